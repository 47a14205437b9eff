import Warpproof.Check.Ptx.Ideal.Formula

/-! The forms of what a launch starts with, and of the elements of its reference. -/
namespace Warpproof.Ptx.Normal

structure Problem where
  reference : Reference
  known : Object → Nat → Option UInt8
  /-- Those of the reference. -/
  tables : Array (Array Int)
  /-- Whether the reference names the long sums that it multiplies, and the kernel reuses those names. -/
  names : Bool

namespace Problem
variable (problem : Problem)

def cell (object : Object) (offset : Nat) (format : Format) : Work Form :=
  cached (.cell object offset format) <|
    match assemble (problem.known object) offset format.bytes with
    | some bits => ofLiteral bits.toNat format
    | none =>
      if problem.reference.inputs.any (·.has object offset format) then
        finiteAtom ⟨.cell object offset format, []⟩ .any
      else pure (.undefined "memory that is no element of an input")

def input (input : Input) (offset : Int) : Work Form :=
  if 0 ≤ offset ∧ offset < input.count then
    problem.cell (.global input.allocation) (input.offset + offset.toNat * input.format.bytes) input.format
  else pure (.undefined "an index outside an input")

@[inline] def formula (load : Bool → Nat → Int → Work Form) (defined : Bool) (index : List Nat) (formula : Formula Index) :
    Work Form :=
  ofFormula (if problem.names then .always else .never) (integerOf problem.tables) load defined (variablesOf index)
    formula

/-- An element of an input, or of one of the first `stages` stages. -/
def element (stages : Nat) (defined : Bool) (buffer : Nat) (offset : Int) : Work Form :=
  match problem.reference.inputs[buffer]? with
  | some input => problem.input input offset
  | none =>
    let number := buffer - problem.reference.inputs.length
    match problem.reference.stages[number]? with
    | some stage =>
      if _ : number < stages ∧ 0 ≤ offset ∧ offset < elementCount stage.shape then
        cached (.element number offset.toNat) do
          share (← problem.formula (element number) defined (indexOf stage.shape offset.toNat) stage.formula)
      else pure (.undefined "an index outside a tensor")
    | none => pure (.undefined "a tensor that does not exist")
termination_by stages
decreasing_by omega

def wanted (output : Output) (index : List Nat) : Work Form :=
  problem.formula (problem.element problem.reference.stages.length) true index output.formula

end Problem
end Warpproof.Ptx.Normal
