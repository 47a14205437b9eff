import Warpproof.Spec.Ttir.Launcher

/-! The properties that warpproof proves of a Triton launcher. -/
namespace Warpproof.Ttir

section
variable {F : Type} [Floats F]

def Path.size (path : Path) (inputs : Inputs F) (buffer : Nat) : Int :=
  inputs.value (path.sizes.getD buffer (.lit 0))

/-- Undefined behaviour, or an access outside its buffer. -/
def Event.isFault (size : Nat → Int) : Event → Bool
  | .access a => ¬(0 ≤ a.offset ∧ a.offset < size a.buffer)
  | .undefined => true

/-- Two accesses touch one element, at least one writes, and they are not both atomic. -/
def Event.conflicts : Event → Event → Bool
  | .access a, .access b =>
    a.buffer = b.buffer ∧ a.offset = b.offset ∧ (a.writes ∨ b.writes) ∧ ¬(a.atomic ∧ b.atomic)
  | _, _ => false

def InBounds (path : Path) (inputs : Inputs F) (s : State F) : Prop :=
  ∀ entry ∈ s.log, entry.2.isFault (path.size inputs) = false

def RaceFree (s : State F) : Prop :=
  ∀ one ∈ s.log, ∀ two ∈ s.log, one.1 ≠ two.1 → one.2.conflicts two.2 = false

def NotStuck (inputs : Inputs F) (s : State F) : Prop :=
  (s.Idle ∧ s.commands = []) ∨ ∃ t, Step inputs s t

def Safe (path : Path) (inputs : Inputs F) (s : State F) : Prop :=
  InBounds path inputs s ∧ RaceFree s ∧ NotStuck inputs s

end

/-- `property` holds in every state that the path can reach: for every interpretation of floats,
every input in the contract that takes the path, and every schedule. -/
def Path.Always (path : Path) (contract : List Cond)
    (property : {F : Type} → [Floats F] → Inputs F → State F → Prop) : Prop :=
  ∀ (F : Type) [Floats F] (inputs : Inputs F), inputs.Satisfy contract → inputs.pass path.guards = true →
    ∀ s, Reachable inputs (path.start inputs) s → property inputs s

def Path.StaysInBounds (path : Path) (contract : List Cond) : Prop :=
  path.Always contract fun inputs s => InBounds path inputs s

def Path.StaysRaceFree (path : Path) (contract : List Cond) : Prop :=
  path.Always contract fun _ s => RaceFree s

def Path.StaysSafe (path : Path) (contract : List Cond) : Prop :=
  path.Always contract fun inputs s => Safe path inputs s

/-- Every input in the contract takes one of the paths, or is rejected. -/
def Launcher.Covered (launcher : Launcher) : Prop :=
  ∀ (F : Type) [Floats F] (inputs : Inputs F), inputs.Satisfy launcher.contract →
    ∃ guards ∈ launcher.paths.map (·.guards) ++ launcher.rejections, inputs.pass guards = true

def Launcher.InBounds (launcher : Launcher) : Prop :=
  launcher.Covered ∧ ∀ path ∈ launcher.paths, path.StaysInBounds launcher.contract

def Launcher.RaceFree (launcher : Launcher) : Prop :=
  launcher.Covered ∧ ∀ path ∈ launcher.paths, path.StaysRaceFree launcher.contract

def Launcher.Safe (launcher : Launcher) : Prop :=
  launcher.Covered ∧ ∀ path ∈ launcher.paths, path.StaysSafe launcher.contract

end Warpproof.Ttir
