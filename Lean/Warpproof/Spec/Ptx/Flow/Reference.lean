import Warpproof.Spec.Ptx.Flow.Term

/-! What the outputs of one launch should be. Offsets and strides in allocations count bytes. -/
namespace Warpproof.Ptx

/-- `count` numbers, one after the other, that the launch starts with. -/
structure Input where
  allocation : Nat
  offset : Nat
  count : Nat
  format : Format
  deriving Inhabited

/-- A tensor that the reference computes on the way, in row-major order. Variable `k` is the index along axis `k`. -/
structure Stage where
  shape : List Nat
  formula : Formula Index

structure Output where
  allocation : Nat
  offset : Nat
  format : Format
  /-- The extent and the stride of each axis. -/
  axes : List (Nat × Nat)
  /-- Variable `k` is the index along axis `k`. -/
  formula : Formula Index

/-- The buffers of a formula are the inputs and then the stages, of which a stage sees only the earlier ones. -/
structure Reference where
  inputs : List Input
  /-- The integer tensors whose contents the launch fixes. `Expr.element` reads them. -/
  tables : List (List Int)
  stages : List Stage
  outputs : List Output

def elementCount (shape : List Nat) : Nat := shape.foldl (· * ·) 1

/-- The index of the element that is `number`th in row-major order. -/
def indexOf : (shape : List Nat) → (number : Nat) → List Nat
  | [], _ => []
  | _ :: inner, number => number / elementCount inner :: indexOf inner (number % elementCount inner)

def variablesOf (index : List Nat) (k : Nat) : Int := index.getD k 0

def Output.shape (output : Output) : List Nat := output.axes.map (·.1)

def Output.place (output : Output) (index : List Nat) : Nat :=
  output.offset + (index.zipWith (· * ·.2) output.axes).sum

def Input.has (input : Input) (object : Object) (offset : Nat) (format : Format) : Bool :=
  object = .global input.allocation ∧ format = input.format ∧ input.offset ≤ offset ∧
    (offset - input.offset) % format.bytes = 0 ∧ (offset - input.offset) / format.bytes < input.count

/-- The integers of a reference involve no floats. -/
local instance noFloats : Floats Unit := ⟨fun _ _ => .int 0, fun _ => 0⟩

def integerOf (tables : Array (Array Int)) (bound : Nat → Int) (index : Index) : Int :=
  index.eval (F := Unit) ⟨fun _ => 0, fun table offset => .int ((tables.getD table #[]).getD offset.toNat 0)⟩ bound

namespace Reference
variable {R : Type} [Reals R] (reference : Reference)

/-- The numbers that the launch starts with: those whose bytes it fixes, and `data` in the rest of the inputs. -/
noncomputable def memory (known : Object → Nat → Option UInt8) (data : Object → Nat → Format → R)
    (object : Object) (offset : Nat) (format : Format) : Ideal R :=
  match assemble (known object) offset format.bytes with
  | some bits => (format.literal bits.toNat).of
  | none => if reference.inputs.any (·.has object offset format) then .finite (data object offset format)
    else .undefined

def integer : (Nat → Int) → Index → Int := integerOf (reference.tables.map List.toArray).toArray

variable (memory : Object → Nat → Format → Ideal R)

/-- The inputs and the first `stages` stages. -/
noncomputable def contents : (stages : Nat) → (buffer : Nat) → (offset : Int) → Ideal R
  | 0, buffer, offset =>
    match reference.inputs[buffer]? with
    | some input =>
      if 0 ≤ offset ∧ offset < input.count then
        memory (.global input.allocation) (input.offset + offset.toNat * input.format.bytes) input.format
      else .undefined
    | none => .undefined
  | stages + 1, buffer, offset =>
    if buffer ≠ reference.inputs.length + stages then contents stages buffer offset else
    match reference.stages[stages]? with
    | some stage =>
      if 0 ≤ offset ∧ offset < elementCount stage.shape then
        stage.formula.eval reference.integer (contents stages) (variablesOf (indexOf stage.shape offset.toNat))
      else .undefined
    | none => .undefined

noncomputable def wanted (output : Output) (index : List Nat) : Ideal R :=
  output.formula.eval reference.integer (reference.contents memory reference.stages.length) (variablesOf index)

/-- `claim` is true of each element of each output, given with its index. -/
def Everywhere (claim : Output → List Nat → Prop) : Prop :=
  ∀ output ∈ reference.outputs, ∀ number < elementCount output.shape, claim output (indexOf output.shape number)

/-- Read over the reals, the terms at the outputs' places equal the reference, for all finite inputs on which the
reference gives no NaN. `terms allocation offset size` holds those bytes at its low end. -/
def Equals (known : Object → Nat → Option UInt8) (terms : Nat → Nat → Nat → Term) : Prop :=
  ∀ (R : Type) [Reals R] (data : Object → Nat → Format → R),
    let memory := reference.memory known data
    (reference.Everywhere fun output index => reference.wanted memory output index ≠ .undefined) →
    reference.Everywhere fun output index =>
      (terms output.allocation (output.place index) output.format.bytes).ideal memory ⟨output.format, 0⟩ =
        reference.wanted memory output index

end Reference

/-- Whatever the inputs, the schedule and the meaning of float instructions, a run that has ended leaves the bits of
the terms in the outputs. -/
def World.Leaves {L : Type} (world : World L) (reference : Reference) (terms : Nat → Nat → Nat → Term) : Prop :=
  ∀ inputs, world.Admits inputs → ∀ state, let system := world.system inputs
    system.Reachable state → system.Done state → reference.Everywhere fun output index =>
      ∀ k < output.format.bytes, system.byte state (.global output.allocation) (output.place index + k) =
        some (byteOf ((terms output.allocation (output.place index) output.format.bytes).bits inputs system.memory) k)

/-- Every run ends, and leaves outputs that would equal the reference if no instruction rounded. -/
def World.Computes {L : Type} (world : World L) (reference : Reference) : Prop :=
  world.Safe ∧ world.Terminates ∧ ∃ terms, world.Leaves reference terms ∧ reference.Equals world.known terms

end Warpproof.Ptx
