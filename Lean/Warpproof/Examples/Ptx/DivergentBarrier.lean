import Warpproof.Examples.Ptx.Run
import Warpproof.Proofs.Ptx.Schedule.Within

/-! Two threads that wait for each other at different barriers deadlock. -/
namespace Warpproof.Examples.Ptx
open Warpproof.Ptx Schedule

def meeting (topic : Nat) : Meeting := ⟨.threads 0 2, topic, 0⟩

def sync (topic : Nat) : List (Op Unit) :=
  [.post (meeting topic) .everything (.constant 0), .gather 0 (meeting topic) true .nothing]

/-- `if (threadIdx.x == 0) barrier.sync 0; if (threadIdx.x == 1) barrier.sync 1;` -/
def divergentBarrier : World Unit :=
  twoThreads #[[.when (.register 0) false (sync 0)], [.when (.register 0) true (sync 1)]]

/-- Each thread has run up to its wait. -/
def waiting : View (Local Unit) :=
  run (divergentBarrier.system zeros) (.replicate 4 (.thread 0) ++ .replicate 6 (.thread 1))

def wanted (actor : Actor) : Option Action := (waiting.actor actor).bind (divergentBarrier.request ·.2)

theorem wanted_eq : ∀ actor, wanted actor =
    if actor = .thread 0 then some (.gather (meeting 0) true .nothing)
    else if actor = .thread 1 then some (.gather (meeting 1) true .nothing) else none
  | .thread 0 | .thread 1 | .block 0 => by decide +kernel
  | .thread (_ + 2) | .block (_ + 1) | .operation .. => rfl

/-- A meeting is not over while a member that has not posted to it has more to do. -/
theorem not_over {state topic member} (reachable : (divergentBarrier.system zeros).Reachable state)
    (history : state.history = waiting.history) (actors : (divergentBarrier.system zeros).actor state = waiting.actor)
    (absent : member ∈ (meeting topic).party.members ∧ (wanted member).isSome ∧
      ∀ event ∈ waiting.history, event.point.actor = member → event.sends.all (·.1 ≠ .meeting (meeting topic))) :
    ¬ (divergentBarrier.system zeros).over state (meeting topic) := fun over => by
  obtain ⟨attends, busy, silent⟩ := absent
  rcases over_iff.1 over member attends with posted | finished
  · obtain ⟨_, posted⟩ := Option.isSome_iff_exists.1 posted
    obtain ⟨event, ran, _, posts, same⟩ := post_of_posted reachable posted
    simpa [Event.sends, posts] using silent event (history ▸ ran) same
  · obtain ⟨_, own, here, (idle : divergentBarrier.request own = none)⟩ := finished_iff.1 finished
    simp [wanted, ← actors, here, idle] at busy

theorem divergentBarrier_not_safe : ¬ divergentBarrier.Safe := fun safe => by
  obtain ⟨state, reachable, history, actors⟩ : Occurs _ waiting := occurs_run ..
  refine (safe zeros nofun state reachable).2.2 ⟨fun done => ?_, fun _ step => ?_⟩
  · obtain ⟨⟨index, own⟩, here, wants⟩ := Option.bind_eq_some_iff.1 ((wanted_eq (.thread 0)).trans (if_pos rfl))
    exact done ⟨.thread 0, index⟩ own _ ⟨actors ▸ here, wants⟩
  · cases step with | @move point own action requests enabled =>
    have wants : wanted point.actor = some action := by rw [wanted, ← actors, requests.1]; exact requests.2
    rw [wanted_eq] at wants
    split at wants
    · cases wants
      exact not_over (member := .thread 1) reachable history actors (by decide +kernel) enabled
    · split at wants <;> cases wants
      exact not_over (member := .thread 0) reachable history actors (by decide +kernel) enabled

end Warpproof.Examples.Ptx
