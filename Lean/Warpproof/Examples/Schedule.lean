import Warpproof.Spec.Ttir.Safety

/-! Running a launch on a given schedule, to show that `Launcher.Safe` can fail. These examples use
`Spec/` alone. -/
namespace Warpproof.Examples
open Ttir

/-- Safety speaks of every interpretation of floats, so the dullest one is enough to refute it. -/
scoped instance : Floats Unit := ⟨fun _ _ => .float (), fun _ => 0⟩

/-- Every size is `n`, and memory is zero. -/
def sized (n : Int) : Inputs Unit := ⟨fun _ => n, fun _ _ => .int 0⟩

/-- Gives one step to each program named in turn, unless it has finished. -/
def run (s : State Unit) : List Pid → State Unit
  | [] => s
  | pid :: schedule => match s.programs pid with
    | .done => run s schedule
    | .running .. => run (s.advance pid default) schedule

theorem run_reachable {inputs : Inputs Unit} {start s : State Unit} (reachable : Reachable inputs start s)
    (schedule : List Pid) : Reachable inputs start (run s schedule) := by
  induction schedule generalizing s with
  | nil => exact reachable
  | cons pid schedule ih =>
    rw [run]
    split
    next => exact ih reachable
    next running => exact ih (reachable.step (.program pid default (running ▸ nofun)))

/-- Launches `kernel` on ⌈n / 4⌉ programs, passing it a buffer and the size `n`. -/
def blocksOfFour (kernel : Kernel) : Launch :=
  { kernel, x := .div (.add (.input 0) (.lit 3)) (.lit 4), y := .lit 1, z := .lit 1
    arguments := [.pointer 0 (.lit 0), .int 32 (.input 0)] }

def onlyPath (kernel : Kernel) : Path := ⟨[], [.input 0], [.launch [blocksOfFour kernel]]⟩

/-- Takes any size `n ≥ 1`, with a buffer of `n` elements. -/
def launcherOf (kernel : Kernel) : Launcher := ⟨[.le (.lit 1) (.input 0)], [onlyPath kernel], []⟩

/-- What the programs have done after `schedule`, at size `n`. -/
def logOf (kernel : Kernel) (n : Int) (schedule : List Pid) : List (Pid × Event) :=
  (run (((onlyPath kernel).start (sized n)).begin (sized n) (blocksOfFour kernel) []) schedule).log

/-- If the launcher is safe, no schedule logs a fault or a conflict. -/
theorem log_of_safe {kernel : Kernel} (safe : (launcherOf kernel).Safe) (n : Int) (positive : 1 ≤ n)
    (schedule : List Pid) :
    (∀ entry ∈ logOf kernel n schedule, entry.2.isFault ((onlyPath kernel).size (sized n)) = false) ∧
      ∀ one ∈ logOf kernel n schedule, ∀ two ∈ logOf kernel n schedule,
        one.1 ≠ two.1 → one.2.conflicts two.2 = false :=
  have satisfied : (sized n).Satisfy (launcherOf kernel).contract :=
    List.forall_mem_singleton.mpr fun _ => decide_eq_true positive
  have state := safe.2 _ (.head _) Unit (sized n) satisfied rfl _
    (run_reachable (Reachable.start.step (.launch (blocksOfFour kernel) (fun _ => rfl) rfl (.head _))) schedule)
  ⟨state.1, state.2.1⟩

end Warpproof.Examples
