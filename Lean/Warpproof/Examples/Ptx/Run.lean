import Warpproof.Proofs.Ptx.Schedule.Perform
import Warpproof.Spec.Ptx.Micro

/-! Runs a schedule in a form that Lean's kernel can evaluate, which it cannot do with the hash maps of a `State`. -/
namespace Warpproof.Examples.Ptx
open Warpproof.Ptx Schedule
variable {σ : Type} (system : System σ)

/-- Two parts of a `State`. -/
structure View (σ : Type) where
  history : List Event
  actor : Actor → Option (Nat × σ)

/-- The actions that never block or fault, and whose answer is arbitrary. -/
def oblivious : Action → Bool
  | .silent | .post .. => true
  | .access access => access.writes
  | _ => false

/-- `actor` takes its next step, if that is oblivious. -/
def move (view : View σ) (actor : Actor) : View σ :=
  match view.actor actor with
  | none => view
  | some (index, own) =>
    match (system.request own).filter oblivious with
    | none => view
    | some action =>
      let next := system.resume own (system.arbitrary ⟨actor, index⟩)
      ⟨⟨⟨actor, index⟩, action, 0⟩ :: view.history,
        fun other => if actor = other then some (index + 1, next) else view.actor other⟩

def run (schedule : List Actor) : View σ :=
  schedule.foldl (move system) ⟨[], fun actor => (system.boot actor).map (0, ·)⟩

def Occurs (view : View σ) : Prop :=
  ∃ state, system.Reachable state ∧ state.history = view.history ∧ system.actor state = view.actor

theorem occurs_move {view : View σ} (occurs : Occurs system view) (actor) : Occurs system (move system view actor) := by
  unfold move
  split
  · exact occurs
  next index own here =>
  split
  · exact occurs
  next action wants =>
  obtain ⟨wants, simple⟩ := Option.filter_eq_some_iff.1 wants
  obtain ⟨state, reachable, history, actors⟩ := occurs
  obtain ⟨enabled, defined, answer, event, noIssue⟩ : system.enabled state action ∧ system.fault state action = none ∧
      system.answer state action = none ∧ state.event ⟨actor, index⟩ action = ⟨⟨actor, index⟩, action, 0⟩ ∧
      ∀ operation, action ≠ .issue operation := by
    cases action <;> simp_all [oblivious, System.enabled, System.fault, System.answer, State.event, Access.observes]
  refine ⟨_, reachable.step (.move (point := ⟨actor, index⟩) ⟨actors ▸ here, wants⟩ enabled defined), ?_, ?_⟩
  · rw [history_perform, event, history]
  · funext other
    simp only [actor_perform, answer, noIssue, actors, if_false, Option.getD_none]

theorem occurs_run (schedule : List Actor) : Occurs system (run system schedule) :=
  List.foldlRecOn schedule _ ⟨{}, .start, rfl, funext actor_start⟩
    fun _ occurs actor _ => occurs_move system occurs actor

/-- One block of two threads, each with its number in register 0. -/
def twoThreads (code : Array (List (Op Unit))) : World Unit where
  code
  registers := 1
  blocks := 1
  blockSize := 2
  clusterSize := 1
  start
    | .thread index => ((), [.assign 0 .move (.constant index.toUInt64) (.constant 0) (.constant 0)])
    | _ => ((), [])
  regions _ _ := []
  known _ _ := none
  bounds := []
  fenceReads := false

def zeros : Inputs := ⟨fun _ _ => 0, fun _ _ => 0, fun _ => 0, fun _ _ _ _ => 0⟩

end Warpproof.Examples.Ptx
