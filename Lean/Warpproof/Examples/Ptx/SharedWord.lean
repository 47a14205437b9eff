import Warpproof.Examples.Ptx.Run

/-! Two threads that store different values in one word, with nothing between them, have a race. -/
namespace Warpproof.Examples.Ptx
open Warpproof.Ptx

/-- `*out = threadIdx.x;` -/
def sharedWord : World Unit := twoThreads #[[.access (.exactly (.global 0) 0) 4 (.store (.register 0)) {}]]

def Unsynchronized (history : List Event) : Prop :=
  ∀ event ∈ history, event.receives = none ∧ !event.action matches .issue _

theorem actor_eq_of_knows {history x level y} (alone : Unsynchronized history) (knows : Knows history x level y) :
    x.actor = y.actor := by
  induction knows with
  | own => rfl
  | later _ ih => exact ih
  | issued ran issues => simpa [issues] using (alone _ ran).2
  | received _ ran _ receives => cases (alone _ ran).1.symm.trans receives
  | fenced _ _ _ ih => exact ih

theorem actor_eq_of_precedes {fenceReads history object offset x y} (alone : Unsynchronized history)
    (precedes : Precedes fenceReads history object offset x y) : x.1.actor = y.1.actor := by
  induction precedes with
  | known knows => exact actor_eq_of_knows alone knows
  | overwritten _ _ _ _ _ _ first second => exact first.trans second

theorem sharedWord_not_safe : ¬ sharedWord.Safe := fun safe => by
  obtain ⟨state, reachable, history, _⟩ :=
    occurs_run (sharedWord.system zeros) (.replicate 3 (.thread 0) ++ .replicate 3 (.thread 1))
  have alone : Unsynchronized state.history := by rw [history, Unsynchronized]; decide +kernel
  let store (thread : Nat) : Access := ⟨.global 0, 0, 4, true, some thread.toUInt64, {}⟩
  refine (safe zeros nofun state reachable).2.1 ⟨⟨⟨.thread 0, 2⟩, .access (store 0), 0⟩, ?_,
    ⟨⟨.thread 1, 2⟩, .access (store 1), 0⟩, ?_, store 0, store 1, .global 0, 0, by decide, rfl, rfl, by decide,
    (nomatch actor_eq_of_precedes alone ·), (nomatch actor_eq_of_precedes alone ·)⟩
  all_goals rw [history]; decide +kernel

end Warpproof.Examples.Ptx
