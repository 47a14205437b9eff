import Oracle.Floats
import Warpproof.Spec.Ttir.Safety

/-! Runs the programs of one launch by `Program.step`, over a memory of hash maps, and watches their events. -/
namespace Warpproof.Ttir.Run

structure Store where
  blank : Scalar Number := default
  cells : Std.HashMap Int (Scalar Number) := {}
  deriving Inhabited

def memoryOf (stores : Array Store) : Memory Number := fun buffer offset =>
  match stores[buffer]? with
  | some store => store.cells.getD offset store.blank
  | none => default

/-- `writes` has the newest first. -/
def write (stores : Array Store) (writes : List (Write Number)) : Array Store :=
  writes.reverse.foldl (init := stores) fun stores ⟨buffer, offset, value⟩ =>
    stores.modify buffer fun store => { store with cells := store.cells.insert offset value }

/-- An event, and who caused it. -/
structure Sighting where
  launch : Nat
  pid : Pid
  reg : Reg
  event : Event
  /-- What a write left in memory, if the run computed it. -/
  stored : Option (Scalar Number)

structure Findings where
  faults : Array Sighting := #[]
  races : Array (Sighting × Sighting) := #[]
  /-- The launches that have made an atomic access. -/
  atomic : List Nat := []

/-- For each buffer and offset, up to two programs for each register that has touched it. -/
abbrev History := Array (Std.HashMap Int (List Sighting))

structure Machine where
  stores : Array Store
  history : History := #[]
  findings : Findings := {}
  /-- How many more steps to take, once something has been found. -/
  grace : Option Nat := none
  stopped : Bool := false

structure Setting where
  sizes : Array Int
  launch : Nat
  grid : Pid
  deadline : Nat
  skipFloats : Bool
  watchesRaces : Bool
  stopsAtRaces : Bool

def Findings.addFault (findings : Findings) (new : Sighting) : Findings :=
  if findings.faults.any fun old => old.launch = new.launch && old.reg = new.reg then findings
  else { findings with faults := findings.faults.push new }

def Findings.addRace (findings : Findings) (first second : Sighting) : Findings :=
  let isKnown := findings.races.any fun (a, b) =>
    a.launch = first.launch && min a.reg b.reg = min first.reg second.reg && max a.reg b.reg = max first.reg second.reg
  if isKnown then findings else { findings with races := findings.races.push (first, second) }

def Machine.observe (setting : Setting) (pid : Pid) (op : Op) (machine : Machine) (event : Event) : Machine := Id.run do
  let ⟨stores, history, findings, grace, stopped⟩ := machine
  let mut findings := findings
  let mut history := history
  let sighting : Sighting := ⟨setting.launch, pid, op.reg, event, none⟩
  if event.isFault (setting.sizes.getD · 0) then findings := findings.addFault sighting
  if let .access access := event then
    if access.atomic && !findings.atomic.contains setting.launch then
      findings := { findings with atomic := setting.launch :: findings.atomic }
    if setting.watchesRaces then
      let isComputed := access.writes && !(setting.skipFloats && op.elem matches .float)
      let stored := if isComputed then some (memoryOf stores access.buffer access.offset) else none
      let sighting := { sighting with stored }
      let earlier := (history.getD access.buffer {}).getD access.offset []
      for other in earlier do
        if other.pid ≠ pid && other.event.conflicts event then findings := findings.addRace other sighting
      let alike := earlier.filter (·.reg = op.reg)
      if alike.length < 2 && alike.all (·.pid ≠ pid) then
        history := history.modify access.buffer (·.insert access.offset (sighting :: earlier))
  return ⟨stores, history, findings, grace, stopped⟩

variable [Floats Number]

def Machine.step (setting : Setting) (pid : Pid) (machine : Machine) (op : Op) (regs : Registers Number) :
    Tensor Number × Machine :=
  let effect := (Program.running regs (.op op .ret) []).step ⟨pid, setting.grid, memoryOf machine.stores, default⟩
  let machine := { machine with stores := write machine.stores effect.writes }
  let result := match effect.next with
    | .running regs .. => regs.tensor op.reg
    | .done => #[]
  (result, effect.events.foldl (Machine.observe setting pid op) machine)

/-- Whether the operation only computes floats. -/
def isFloatArithmetic (op : Op) : Bool :=
  op.elem matches .float && !(op.action matches .load .. | .store .. | .update .. | .gather ..)

/-- The lanes of an atomic update take effect in order, and `Op.result` replays all earlier ones for each.
For a large one, stepping one lane at a time gives the same result in linear time. -/
def Machine.perform (setting : Setting) (pid : Pid) (machine : Machine) (op : Op) (regs : Registers Number) :
    Tensor Number × Machine :=
  match op.action with
  | .update _ ptr operands mask =>
    if op.shape.size ≤ 32 then machine.step setting pid op regs else
    (List.range op.shape.size).foldl (init := (#[], machine)) fun (olds, machine) lane =>
      let slice := (ptr :: mask.toList ++ operands).map fun reg => (reg, #[regs.get reg lane])
      let (old, machine) := machine.step setting pid { op with shape := [] } slice
      (olds ++ old, machine)
  | _ => if setting.skipFloats && isFloatArithmetic op then (#[], machine) else machine.step setting pid op regs

def stepsAfterFinding := 1000

/-- The next step of a program counts once more for every thousand scalar operations in it. -/
def weight : Program Number → Nat
  | .running _ (.op op _) _ => 1 + op.shape.size * (if let .dot _ _ _ depth .. := op.action then depth else 1) / 1000
  | _ => 1

def Machine.tick (setting : Setting) (now weight : Nat) (machine : Machine) : Machine :=
  let hasFound := !machine.findings.faults.isEmpty || (setting.stopsAtRaces && !machine.findings.races.isEmpty)
  let grace := if hasFound then some (machine.grace.getD stepsAfterFinding - weight) else none
  { machine with grace, stopped := grace == some 0 || setting.deadline < now }

/-- Lets one program take up to `steps` steps. -/
def Machine.advance (setting : Setting) (pid : Pid) :
    (steps : Nat) → Machine → Program Number → BaseIO (Machine × Program Number)
  | 0, machine, program | _, machine, program@.done => pure (machine, program)
  | steps + 1, machine, program => do
    let machine := machine.tick setting (← IO.monoMsNow) (weight program)
    if machine.stopped then return (machine, program)
    match program with
    | .running regs (.op op rest) stack =>
      let (result, machine) := machine.perform setting pid op regs
      advance setting pid steps machine (.running ((op.reg, result) :: regs) rest stack)
    | _ => advance setting pid steps machine (program.step ⟨pid, setting.grid, default, default⟩).next

def stepsInTurn := 200

/-- The programs take turns, so that a long loop in one does not hide what another does early. -/
partial def Machine.interleave (setting : Setting) (machine : Machine) : List (Pid × Program Number) → BaseIO Machine
  | [] => pure machine
  | (pid, program) :: waiting => do
    let (machine, program) ← machine.advance setting pid stepsInTurn program
    if machine.stopped then return machine
    machine.interleave setting (if program matches .done then waiting else waiting ++ [(pid, program)])

end Warpproof.Ttir.Run
