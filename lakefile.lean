import Lake
open Lake DSL

package warpproof where
  srcDir := "Lean"
  leanOptions := #[⟨`autoImplicit, false⟩]

@[default_target]
lean_lib Warpproof

lean_lib Oracle

/-- Hands goals and concrete runs to the Python front end. -/
@[default_target]
lean_exe oracle where
  root := `Oracle.Main
