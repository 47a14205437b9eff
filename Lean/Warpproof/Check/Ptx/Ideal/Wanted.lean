import Warpproof.Check.Ptx.Ideal.Formula

/-! The forms of what a launch starts with, and of the elements of its reference. -/
namespace Warpproof.Ptx.Normal

structure Problem where
  reference : Reference
  known : Object → Nat → Option UInt8
  /-- Those of the reference. -/
  tables : Array (Array Int)
  /-- Inputs of which the launch fixes no element. The atoms of their elements are computed, not looked up. -/
  free : List Input
  /-- Whether the reference names the long sums that it multiplies, and the kernel reuses those names. -/
  names : Bool

/-- A huge input is not searched. -/
def isFree (known : Object → Nat → Option UInt8) (input : Input) : Bool :=
  input.count ≤ 2 ^ 24 && input.count.all fun k _ =>
    (assemble (known (.global input.allocation)) (input.offset + k * input.format.bytes) input.format.bytes).isNone

namespace Problem

def of (reference : Reference) (known : Object → Nat → Option UInt8) (names : Bool) : Problem :=
  ⟨reference, known, (reference.tables.map List.toArray).toArray, reference.inputs.filter (isFree known), names⟩

variable (problem : Problem)

@[inline] def freeCell (object : Object) (offset : Nat) (format : Format) : Option Summand :=
  let position := problem.free.findIdx (·.has object offset format)
  let count := problem.free.length
  if position < count then some ⟨1, .times (firstCell + (offset * count + position)) 1 .one⟩ else none

def cell (object : Object) (offset : Nat) (format : Format) : Work Form :=
  match problem.freeCell object offset format with
  | some s => pure (.finite [s])
  | none => cached (.cell object offset format) <|
    match assemble (problem.known object) offset format.bytes with
    | some bits => ofLiteral bits.toNat format
    | none =>
      if problem.reference.inputs.any (·.has object offset format) then
        finiteAtom ⟨.cell object offset format, []⟩ .any
      else pure (.undefined "memory that is no element of an input")

/-- Calls `read` with the place of an element. -/
@[inline] def inInput {α : Type} (input : Input) (offset : Int) (read : Object → Nat → Format → α) (outside : α) : α :=
  if 0 ≤ offset ∧ offset < input.count then
    read (.global input.allocation) (input.offset + offset.toNat * input.format.bytes) input.format
  else outside

def readyElement (stages : Nat) (state : State) (buffer : Nat) (offset : Int) : Option Summand :=
  let inputs := problem.reference.inputs
  if _ : buffer < inputs.length then inInput inputs[buffer] offset problem.freeCell none
  else if buffer - inputs.length < stages ∧ 0 ≤ offset then
    state.recallSummand (.element (buffer - inputs.length) offset.toNat)
  else none

@[inline] def scope (stages : Nat) (load : Bool → Nat → Int → Work Form) : Scope Index :=
  ⟨if problem.names then .always else .never, integerOf problem.tables, load, problem.readyElement stages⟩

/-- An element of an input, or of one of the first `stages` stages. -/
def element (stages : Nat) (defined : Bool) (buffer : Nat) (offset : Int) : Work Form :=
  match problem.reference.inputs[buffer]? with
  | some input => inInput input offset problem.cell (pure (.undefined "an index outside an input"))
  | none =>
    let number := buffer - problem.reference.inputs.length
    match problem.reference.stages[number]? with
    | some stage =>
      if _ : number < stages ∧ 0 ≤ offset ∧ offset < elementCount stage.shape then
        cached (.element number offset.toNat) do
          let index := indexOf stage.shape offset.toNat
          share (← ofFormula (problem.scope number (element number)) defined (variablesOf index) stage.formula)
      else pure (.undefined "an index outside a tensor")
    | none => pure (.undefined "a tensor that does not exist")
termination_by stages
decreasing_by omega

def wanted (output : Output) (index : List Nat) : Work Form :=
  let stages := problem.reference.stages.length
  ofFormula (problem.scope stages (problem.element stages)) true (variablesOf index) output.formula

end Problem
end Warpproof.Ptx.Normal
