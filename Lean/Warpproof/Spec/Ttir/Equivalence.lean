import Warpproof.Spec.IdealFloats
import Warpproof.Spec.Ttir.Safety

/-! What it means for a launcher to compute its reference, over the reals. -/
namespace Warpproof.Ttir

/-- A tensor that the launcher returns, and what the reference says of its elements. -/
structure Output where
  buffer : Nat
  offset : Expr
  /-- The extent and the stride of each axis. -/
  axes : List (Expr × Expr)
  /-- Variable `k` is the index along axis `k`. Loads read the memory before the launcher runs. -/
  formula : Formula Index

structure Reference where
  /-- The buffers of the arguments that hold floats. -/
  floats : List Nat
  /-- For each of the launcher's paths. -/
  outputs : List (List Output)

section
variable {F : Type} [Floats F]

/-- Every run from this state is finite and carries out all commands, and then `final` is true of memory. -/
inductive Ends (inputs : Inputs F) (final : Memory F → Prop) : State F → Prop
  | now {s} : s.Idle → s.commands = [] → final s.memory → Ends inputs final s
  | later {s} : (∃ t, Step inputs s t) → (∀ t, Step inputs s t → Ends inputs final t) → Ends inputs final s

/-- The element at `index` lies inside the axes, `distance` elements after their first. -/
inductive Addresses (inputs : Inputs F) : List (Expr × Expr) → (index : List Int) → (distance : Int) → Prop
  | nil : Addresses inputs [] [] 0
  | cons {extent stride axes i index distance} : 0 ≤ i → i < inputs.value extent →
      Addresses inputs axes index distance →
      Addresses inputs ((extent, stride) :: axes) (i :: index) (i * inputs.value stride + distance)

end

variable {R : Type} [Reals R]

/-- No input is infinite or NaN, and the buffers in `floats` hold floats. -/
def _root_.Warpproof.Inputs.Finite (inputs : Inputs (Ideal R)) (floats : List Nat) : Prop :=
  ∀ buffer offset, match inputs.memory buffer offset with
    | .float value => ∃ real, value = .finite real
    | _ => buffer ∉ floats

/-- Each element equals the reference's, unless that is undefined. -/
def Output.Matches (output : Output) (inputs : Inputs (Ideal R)) (memory : Memory (Ideal R)) : Prop :=
  ∀ index distance, Addresses inputs output.axes index distance →
    (output.formula.value inputs (index.getD · 0)).Refines
      (memory output.buffer (inputs.value output.offset + distance)).ideal

/-- For all finite inputs in the contract that take the path, every schedule ends with these outputs. -/
def Path.Computes (path : Path) (contract : List Cond) (floats : List Nat) (outputs : List Output) : Prop :=
  ∀ (R : Type) [Reals R] (inputs : Inputs (Ideal R)), inputs.Finite floats → inputs.Satisfy contract →
    inputs.pass path.guards = true →
    Ends inputs (fun memory => ∀ output ∈ outputs, output.Matches inputs memory) (path.start inputs)

def Launcher.Equivalent (launcher : Launcher) (reference : Reference) : Prop :=
  launcher.Covered ∧ launcher.paths.length = reference.outputs.length ∧
    ∀ pair ∈ launcher.paths.zip reference.outputs, pair.1.Computes launcher.contract reference.floats pair.2

end Warpproof.Ttir
