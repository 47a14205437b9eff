import Warpproof.Proofs.Ptx.Schedule.Orderly
import Warpproof.Proofs.Ptx.Schedule.Perform
import Warpproof.Proofs.Ptx.Schedule.Phase

/-! In every schedule, the history tells the state of each barrier. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {state : State σ} {point : Point} {own : σ} {action : Action}
  {barrier : Barrier} {phase : Nat} {update : Update}

def updateOf (barrier : Barrier) (phase : Nat) (event : Event) : Option Update :=
  match event.action with
  | .arrive target _ update => if target = barrier ∧ event.phase = phase then some update else none
  | _ => none

theorem updateOf_eq_some {event : Event} :
    updateOf barrier phase event = some update ↔ event.Arrives barrier phase update := by
  unfold updateOf Event.Arrives
  split <;> grind

def updates (history : List Event) (barrier : Barrier) (phase : Nat) : List Update :=
  history.filterMap (updateOf barrier phase)

theorem mem_updates {history} :
    update ∈ updates history barrier phase ↔ ∃ event ∈ history, event.Arrives barrier phase update := by
  simp only [updates, List.mem_filterMap, updateOf_eq_some]

theorem updates_split {whole part rest : List Event} (split : whole.Perm (part ++ rest)) (barrier phase) :
    (updates whole barrier phase).Perm (updates part barrier phase ++ updates rest barrier phase) := by
  simpa only [updates, List.filterMap_append] using split.filterMap (updateOf barrier phase)

theorem updates_arrive {release} (phase) :
    updates (state.event point (.arrive barrier release update) :: state.history) barrier phase =
      if (state.tally barrier).phase = phase then update :: updates state.history barrier phase
      else updates state.history barrier phase := by
  split <;> simp [updates, updateOf, State.event, *]

theorem updates_other (other : ∀ release update, action ≠ .arrive barrier release update) (phase) :
    updates (state.event point action :: state.history) barrier phase = updates state.history barrier phase := by
  refine List.filterMap_cons_none (Option.eq_none_iff_forall_ne_some.2 fun update arrives => ?_)
  obtain ⟨release, arrives, _⟩ := updateOf_eq_some.1 arrives
  exact other release update (event_action.symm.trans arrives)

theorem phase_of_arrives (arrives : (state.event point action).Arrives barrier phase update) :
    (state.tally barrier).phase = phase := by
  obtain ⟨release, arrives, rfl⟩ := arrives
  cases event_action.symm.trans arrives
  rfl

/-- `tally` is what a barrier shows after `updates`, which are listed by phase. -/
structure Counted (tally : Tally) (updates : Nat → List Update) : Prop where
  fits : ∀ phase, Fits (updates phase)
  complete : ∀ phase, Complete (updates phase) ↔ phase < tally.phase
  future : ∀ phase, tally.phase < phase → updates phase = []
  sums : Sums tally (updates tally.phase)

theorem Counted.add {tally : Tally} {old} (counted : Counted tally old) (allowed : tally.objection update = none) :
    Counted (tally.add update) fun phase => if tally.phase = phase then update :: old phase else old phase := by
  have fits := (counted.sums.objection_iff (counted.fits _)).1 allowed
  have completes := counted.sums.completes_iff fits
  have allFit (phase) : Fits (if tally.phase = phase then update :: old phase else old phase) := by
    split
    · exact ‹tally.phase = phase› ▸ fits
    · exact counted.fits phase
  have complete := counted.complete
  have future := counted.future
  unfold Tally.add
  split
  · refine ⟨allFit, by grind, by grind, ?_⟩
    simp only [future _ (Nat.lt_succ_self _), Nat.ne_of_lt (Nat.lt_succ_self _), if_false]
    exact ⟨rfl, rfl, rfl, rfl⟩
  · refine ⟨allFit, by grind, by grind, ?_⟩
    obtain ⟨arrived, promised, delivered, _⟩ := counted.sums
    constructor <;> simp [arrived, promised, delivered, Nat.add_comm]

theorem counted (reachable : system.Reachable state) (barrier) :
    Counted (state.tally barrier) (updates state.history barrier) := by
  induction reachable with
  | start =>
    rw [tally_start]
    exact ⟨by simp [updates, Fits], by simp [updates, Complete], fun _ _ => rfl, rfl, rfl, rfl, rfl⟩
  | step _ step ih =>
    cases step with | @move _ _ action _ _ defined =>
    rw [history_perform]
    by_cases arrives : ∃ release update, action = .arrive barrier release update
    · obtain ⟨release, update, rfl⟩ := arrives
      rw [tally_arrive, funext updates_arrive]
      exact ih.add (by simpa [System.fault] using defined)
    · have other release update same := arrives ⟨release, update, same⟩
      rwa [tally_perform other, funext (updates_other other)]

/-- A step leaves a barrier in its phase, unless it is the update that ends it. -/
theorem phase_perform (system : System σ) (state point own action barrier) :
    ((system.perform state point own action).tally barrier).phase = (state.tally barrier).phase ∨
    ((system.perform state point own action).tally barrier).phase = (state.tally barrier).phase + 1 ∧
      ∃ release update, action = .arrive barrier release update ∧ (state.tally barrier).completes update := by
  by_cases arrives : ∃ release update, action = .arrive barrier release update
  · obtain ⟨release, update, rfl⟩ := arrives
    rw [tally_arrive, Tally.add]
    split
    · exact .inr ⟨rfl, release, update, rfl, ‹_›⟩
    · exact .inl rfl
  · exact .inl (by rw [tally_perform fun release update same => arrives ⟨release, update, same⟩])

end Warpproof.Ptx.Schedule
