import Warpproof.Check.Ptx.Ideal.Chain

/-! The form of a term. -/
namespace Warpproof.Ptx.Normal

def unreadable : Fn → String
  | .float name _ => s!"the result of {name}, which has no meaning over the reals as it is read"
  | _ => "the result of integer arithmetic on data"

namespace Problem
variable (problem : Problem)

def application (formAt : Bool → Place → Work Form) (fuel : Nat) (keep : Bool) (function : Fn) (a b c : Term)
    (field : Field) : Work Form := do
  match ← readingOf function field with
  | none => pure (.undefined (unreadable function))
  | some reading =>
    match Link.of reading a b c with
    | some link =>
      let total ← problem.chain (formAt true) [] [] link fuel
      if keep then share total else pure total
    | none =>
      let keep := keep || !reading.recipe matches .load ..
      ofRecipe problem.naming (recipe := reading.recipe) fun
        | 0 => formAt keep ⟨a, reading.a⟩
        | 1 => formAt keep ⟨b, reading.b⟩
        | 2 => formAt keep ⟨c, reading.c⟩
        | _ => pure (.undefined (unreadable function))

/-- `keep` is false for an output and for what is cast to it, since nothing else is likely to need their forms. -/
def actual : (fuel : Nat) → (keep : Bool) → Place → Work Form
  | 0, _, _ => .fail "a term is too deep"
  | fuel + 1, keep, place =>
    let ⟨term, field⟩ := place.source
    if !fits field.format field.position then pure (.undefined "bytes outside a word") else
    match term with
    | .literal value => ofLiteral (value.toNat >>> (8 * field.position)) field.format
    | .initial object offset => problem.cell object (offset + field.position) field.format
    | .register .. | .arbitrary .. => pure (.undefined "an uninitialised or unspecified value")
    | .apply _ function a b c =>
      if keep then cached (.term term field) (problem.application (actual fuel) fuel true function a b c field)
      else problem.application (actual fuel) fuel false function a b c field
    | .splice .. => pure (.undefined "bytes of different values")

end Problem
end Warpproof.Ptx.Normal
