import Std.Data.HashSet.Lemmas
import Warpproof.Check.Ptx.Symbolic.Step
import Warpproof.Proofs.Ptx.Schedule.History

/-! The runners of a symbolic run are the actors of a real one. -/
namespace Warpproof.Ptx.Symbolic
open Schedule
variable {L : Type} {world : World L} {inputs : Inputs}

abbrev bitsIn (world : World L) (inputs : Inputs) : Term → UInt64 := Term.bits inputs (world.system inputs).memory

def Runner.local (world : World L) (inputs : Inputs) (runner : Runner L) : Local L :=
  ⟨runner.registers.map (bitsIn world inputs), runner.pc, runner.todo, runner.ledger, runner.home⟩

def Runner.count (world : World L) (inputs : Inputs) (runner : Runner L) : Nat :=
  (bitsIn world inputs runner.delay.term).toNat + runner.steps

def Runner.point (world : World L) (inputs : Inputs) (runner : Runner L) : Point :=
  ⟨runner.actor, runner.count world inputs⟩

def Delay.Bounded (world : World L) (inputs : Inputs) (delay : Delay) : Prop :=
  (bitsIn world inputs delay.term).toNat ≤ delay.most

structure Roster (world : World L) (inputs : Inputs) (finished : Std.HashSet Actor) (runners : List (Runner L))
    (state : State (Local L)) : Prop where
  reachable : (world.system inputs).Reachable state
  live : ∀ runner ∈ runners,
    (world.system inputs).actor state runner.actor = some (runner.count world inputs, runner.local world inputs)
  distinct : (runners.map (·.actor)).Nodup
  ended : ∀ actor ∈ finished, (world.system inputs).finished state actor
  covers : ∀ actor, ((world.system inputs).actor state actor).isSome → actor ∈ runners.map (·.actor) ∨ actor ∈ finished
  bounded : ∀ runner ∈ runners, runner.delay.Bounded world inputs

variable {finished : Std.HashSet Actor} {runner moved : Runner L} {runners others started : List (Runner L)}
  {state : State (Local L)} {action : Action}

theorem Roster.perm (roster : Roster world inputs finished runners state) (same : runners.Perm others) :
    Roster world inputs finished others state :=
  ⟨roster.reachable, fun _ member => roster.live _ (same.mem_iff.2 member), (same.map _).nodup_iff.1 roster.distinct,
    roster.ended, fun actor exists_ => (roster.covers actor exists_).imp_left (same.map _).mem_iff.1,
    fun _ member => roster.bounded _ (same.mem_iff.2 member)⟩

/-- No fault needs to be looked for, since the world is safe. `started` holds the operation that the step issues. -/
theorem Roster.move (safe : world.Safe) (admits : world.Admits inputs)
    (roster : Roster world inputs finished (runner :: others) state)
    (requests : world.request (runner.local world inputs) = some action)
    (enabled : (world.system inputs).enabled state action)
    (point : moved.point world inputs = (runner.point world inputs).next) (delay : moved.delay = runner.delay)
    (resumes : moved.local world inputs = world.resume inputs.meaning (runner.local world inputs)
      (((world.system inputs).answer state action).getD (inputs.arbitrary (runner.point world inputs))))
    (issues : started = [] ∧ (∀ actor, action ≠ .issue actor) ∨ ∃ operation, started = [operation] ∧
      action = .issue operation.actor ∧ operation.steps = 0 ∧ operation.delay = {} ∧
      operation.local world inputs = world.spawn (runner.local world inputs)) :
    Roster world inputs finished (moved :: (started ++ others))
      ((world.system inputs).perform state (runner.point world inputs) (runner.local world inputs) action) := by
  have here := roster.live runner List.mem_cons_self
  have asks : (world.system inputs).Requests state (runner.point world inputs) (runner.local world inputs) action :=
    ⟨here, requests⟩
  have defined : (world.system inputs).fault state action = none :=
    Option.not_isSome_iff_eq_none.1 fun faults => (safe inputs admits state roster.reachable).1 ⟨_, _, _, asks, faults⟩
  have absent {actor} := @absent_of_issue _ (world.system inputs) state action actor defined
  obtain ⟨actor, steps⟩ : moved.actor = runner.actor ∧ moved.count world inputs = runner.count world inputs + 1 := by
    simpa [Runner.point, Point.next] using point
  have after (other : Actor) : (world.system inputs).actor
      ((world.system inputs).perform state (runner.point world inputs) (runner.local world inputs) action) other =
      if runner.actor = other then some (moved.count world inputs, moved.local world inputs)
      else if action = .issue other then some (0, world.spawn (runner.local world inputs))
      else (world.system inputs).actor state other := by
    rw [actor_perform, steps, resumes]; rfl
  have live := roster.live
  have distinct := roster.distinct
  have covers := roster.covers
  have bounded := roster.bounded
  have fresh (operation : Runner L) : operation.steps = 0 → operation.delay = {} →
      operation.count world inputs = 0 ∧ operation.delay.Bounded world inputs := by
    simp +contextual [Runner.count, Delay.Bounded, Term.bits]
  refine ⟨roster.reachable.step (.move asks enabled defined), ?_, ?_, fun other over => ?_, ?_, ?_⟩
  · simp only [after]
    obtain ⟨rfl, _⟩ | ⟨_, rfl, _⟩ := issues <;> grind
  · obtain ⟨rfl, _⟩ | ⟨_, rfl, _⟩ := issues <;> grind
  · have ended := roster.ended other over
    have busy : (world.system inputs).request (runner.local world inputs) = some action := requests
    simp only [System.finished, after] at ended ⊢
    grind
  · simp only [after]
    obtain ⟨rfl, _⟩ | ⟨_, rfl, _⟩ := issues <;> grind
  · obtain ⟨rfl, _⟩ | ⟨_, rfl, _⟩ := issues <;> grind

theorem Roster.finish (roster : Roster world inputs finished (runner :: others) state)
    (idle : world.request (runner.local world inputs) = none) :
    Roster world inputs (finished.insert runner.actor) others state := by
  refine ⟨roster.reachable, fun _ member => roster.live _ (.tail _ member), (List.nodup_cons.1 roster.distinct).2,
    fun actor over => ?_, fun actor exists_ => by have := roster.covers actor exists_; grind,
    fun _ member => roster.bounded _ (.tail _ member)⟩
  obtain same | before := Std.HashSet.mem_insert.1 over
  · rw [System.finished, ← eq_of_beq same, roster.live runner List.mem_cons_self]
    exact Option.isNone_iff_eq_none.2 idle
  · exact roster.ended actor before

theorem Roster.done (roster : Roster world inputs finished [] state) : (world.system inputs).Done state := by
  intro point own action ⟨here, requests⟩
  have ended := roster.ended _ ((roster.covers point.actor (by simp [here])).resolve_left (by simp))
  simp [System.finished, here, requests] at ended

end Warpproof.Ptx.Symbolic
