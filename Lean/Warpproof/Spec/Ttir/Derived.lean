import Warpproof.Spec.Ttir.Syntax

/-! Control flow whose meaning is given by expanding it. -/
namespace Warpproof.Ttir

def Block.ops : List Op → Block → Block
  | [], rest => rest
  | first :: others, rest => .op first (Block.ops others rest)

/-- The block that also runs `last` at its end, and yields its result ahead of the others. -/
def Block.alsoYielding (last : Op) : Block → Block
  | .op first rest => .op first (rest.alsoYielding last)
  | .branch condition yes no results rest => .branch condition yes no results (rest.alsoYielding last)
  | .loop id params inits test results body rest =>
    .loop id params inits test results body (rest.alsoYielding last)
  | .yield values => .op last (.yield (last.reg :: values))
  | .ret => .ret

def Decl.numbered (first : Reg) : List (Shape × Elem) → List Decl
  | [] => []
  | (shape, elem) :: types => ⟨first, shape, elem⟩ :: Decl.numbered (first + 1) types

/-- `scf.for`. As in compiled code, the induction variable advances by a wrapping addition.
With `n` carried values, the loop uses the registers `id` to `id + 2n + 4`, and `next`. In `body`
and `rest` the induction variable is `id + n + 4`, and the carried values follow it. -/
def Block.forLoop (id : Reg) (width : Nat) (continues : Predicate) (lower upper step : Reg)
    (types : List (Shape × Elem)) (inits : List Reg) (body : Block) (next : Reg) (rest : Block) : Block :=
  let types := ([], .int width) :: types
  let params := Decl.numbered (id + 1) types
  let test := id + 1 + types.length
  .loop id params (lower :: inits)
    (.op ⟨test, [], .int 1, .map (.compare continues width) [id + 1, upper]⟩
      (.yield (test :: params.map (·.reg))))
    (Decl.numbered (test + 1) (([], .int 1) :: types))
    (body.alsoYielding ⟨next, [], .int width, .map (.arith .add width) [test + 2, step]⟩)
    rest

end Warpproof.Ttir
