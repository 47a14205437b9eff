import Warpproof.Spec.Contract
import Warpproof.Spec.Ttir.Program

/-! A launcher, and the `Step` relation that interleaves the programs of its launches. -/
namespace Warpproof.Ttir

inductive Argument
  | int (width : Nat) (value : Expr)
  | pointer (buffer : Nat) (offset : Expr)
  /-- A float, given by the name of a constant. -/
  | float (name : String)

structure Launch where
  kernel : Kernel
  x : Expr
  y : Expr
  z : Expr
  arguments : List Argument

/-- What a launcher does, in stream order. -/
inductive Command
  /-- Gives the buffer arbitrary contents: an allocation, or a write by PyTorch. -/
  | clobber (buffer : Nat)
  /-- Sets every element to a constant. -/
  | fill (buffer : Nat) (constant : Fn)
  /-- Launches any one of `configs`: an autotuner may pick whichever it likes. -/
  | launch (configs : List Launch)

/-- What the launcher does on the inputs that pass `guards`. `sizes` has the number of elements
of each buffer. -/
structure Path where
  guards : List Cond
  sizes : List Expr
  commands : List Command

structure Launcher where
  contract : List Cond
  paths : List Path
  /-- The guards under which the launcher, Triton or CUDA refuses the input. -/
  rejections : List (List Cond)

structure State (F : Type) where
  commands : List Command
  memory : Memory F
  grid : Pid
  programs : Pid → Program F
  /-- Everything that the programs of the current launch have done. -/
  log : List (Pid × Event)

variable {F : Type} [Floats F]

def Argument.value (inputs : Inputs F) : Argument → Scalar F
  | .int width value => .int (wrap width (inputs.value value))
  | .pointer buffer offset => .ptr buffer (inputs.value offset)
  | .float name => Floats.apply name []

def Launch.grid (launch : Launch) (inputs : Inputs F) : Pid :=
  ⟨(inputs.value launch.x).toNat, (inputs.value launch.y).toNat, (inputs.value launch.z).toNat⟩

/-- CUDA starts no program of a grid that is beyond its limits. -/
def Pid.runsIn (pid grid : Pid) : Bool :=
  pid.x < grid.x ∧ pid.y < grid.y ∧ pid.z < grid.z ∧ grid.x < 2 ^ 31 ∧ grid.y ≤ 65535 ∧ grid.z ≤ 65535

def Launch.program (launch : Launch) (inputs : Inputs F) (pid : Pid) : Program F :=
  if pid.runsIn (launch.grid inputs) then
    .running (launch.kernel.params.zip (launch.arguments.map (#[·.value inputs]))) launch.kernel.body []
  else .done

def Path.start (path : Path) (inputs : Inputs F) : State F :=
  { commands := path.commands, memory := inputs.memory, grid := ⟨0, 0, 0⟩, programs := fun _ => .done, log := [] }

def State.Idle (s : State F) : Prop := ∀ pid, s.programs pid = .done

def State.advance (s : State F) (pid : Pid) (junk : Nat → Scalar F) : State F :=
  let effect := (s.programs pid).step ⟨pid, s.grid, s.memory, junk⟩
  { s with
    memory := s.memory.after effect.writes
    programs := fun other => if other = pid then effect.next else s.programs other
    log := effect.events.map (pid, ·) ++ s.log }

def State.overwrite (s : State F) (buffer : Nat) (contents : Int → Scalar F) (rest : List Command) : State F :=
  { s with commands := rest, memory := fun other => if other = buffer then contents else s.memory other }

def State.begin (s : State F) (inputs : Inputs F) (launch : Launch) (rest : List Command) : State F :=
  { s with commands := rest, grid := launch.grid inputs, programs := launch.program inputs, log := [] }

/-- Any unfinished program may move, with any junk. A command waits for all programs to finish.
A fault is logged and stops nothing, so no theorem holds because execution ended early. -/
inductive Step (inputs : Inputs F) : State F → State F → Prop
  | program {s} (pid junk) : s.programs pid ≠ .done → Step inputs s (s.advance pid junk)
  | clobber {s buffer rest} (contents) : s.Idle → s.commands = .clobber buffer :: rest →
      Step inputs s (s.overwrite buffer contents rest)
  | fill {s buffer constant rest} : s.Idle → s.commands = .fill buffer constant :: rest →
      Step inputs s (s.overwrite buffer (fun _ => constant.apply default []) rest)
  | launch {s configs rest} (launch) : s.Idle → s.commands = .launch configs :: rest → launch ∈ configs →
      Step inputs s (s.begin inputs launch rest)

inductive Reachable (inputs : Inputs F) (start : State F) : State F → Prop
  | start : Reachable inputs start start
  | step {s t} : Reachable inputs start s → Step inputs s t → Reachable inputs start t

end Warpproof.Ttir
