import Lake
open Lake DSL

package warpproof where
  srcDir := "Lean"
  leanOptions := #[⟨`autoImplicit, false⟩]

@[default_target]
lean_lib Warpproof where
  precompileModules := true

/-- Optimising the decoders' C takes minutes and gains nothing: the work is done in `Warpproof`. -/
lean_lib Oracle where
  moreLeancArgs := #["-O0"]

/-- Hands goals and concrete runs to the Python front end. -/
@[default_target]
lean_exe oracle where
  root := `Oracle.Main
