import Warpproof.Proofs.Ptx.Schedule.History
import Warpproof.Proofs.Ptx.Schedule.Tallies

/-! What the conditions on each step of the recorded run say about the whole of it. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {record state : State σ} {point : Point} {own : σ} {action : Action}
  {barrier : Barrier} {phase : Nat} {update : Update}

theorem reachable_of_recorded (recorded : system.Recorded state) : system.Reachable state := by
  induction recorded with
  | start => exact .start
  | step _ requests enabled defined _ ih => exact ih.step (.move requests enabled defined)

theorem subset_perform : state.history ⊆ (system.perform state point own action).history := by simp

/-- If `earlier` and `later` are accesses that conflict, the first is safely before the second. -/
def Separated (fenceReads : Bool) (history : List Event) (later earlier : Event) : Prop :=
  ∀ first second object offset, earlier.action = .access first → later.action = .access second →
    first.conflicts second object offset →
    Precedes fenceReads history object offset (earlier.point, first) (later.point, second)

theorem separated (recorded : system.Recorded record) :
    record.history.Pairwise (Separated system.fenceReads record.history) := by
  induction recorded with
  | start => exact .nil
  | step _ _ _ _ orderly ih =>
    rw [history_perform]
    refine .cons (fun earlier ran first second object offset firstIs secondIs conflicts => ?_) (ih.imp ?_)
    · cases event_action.symm.trans secondIs
      exact precedes_mono (List.subset_cons_self ..) (orderly earlier ran first object offset firstIs conflicts)
    · intro _ _ separated first second object offset firstIs secondIs conflicts
      exact precedes_mono (List.subset_cons_self ..) (separated first second object offset firstIs secondIs conflicts)

/-- Only members post to a meeting, and each of them once. -/
theorem posted_once (recorded : system.Recorded record) {event meeting release value} (ran : event ∈ record.history)
    (posts : event.action = .post meeting release value) : event.point.actor ∈ meeting.party.members ∧
      ∀ other ∈ record.history, ∀ release value, other.action = .post meeting release value →
        other.point.actor = event.point.actor → other = event := by
  induction recorded with
  | start => simp at ran
  | @step state point _ action recorded _ _ _ orderly ih =>
    have first {release value} (posting : action = .post meeting release value) {other release value}
        (earlier : other ∈ state.history) (posts : other.action = .post meeting release value) :
        other.point.actor ≠ point.actor := fun same => by
      subst posting
      have posted := posted_of_post (reachable_of_recorded recorded) earlier posts
      rw [same, ← Std.HashMap.contains_eq_isSome_getElem?, orderly.2] at posted
      cases posted
    simp only [history_perform, List.forall_mem_cons, event_action, event_point]
    rcases List.mem_cons.1 (history_perform ▸ ran) with rfl | ran
    · rw [event_action] at posts
      rw [event_point]
      exact ⟨(posts ▸ orderly : system.Orderly state point (.post ..)).1, fun _ _ _ _ => rfl,
        fun _ ran _ _ also same => absurd same (first posts ran also)⟩
    · exact ⟨(ih ran).1, fun _ _ posting same => absurd same.symm (first posting ran posts), (ih ran).2⟩

/-- A phase that is over gets no more updates, and no more waits pass during it. -/
theorem endsInOrder_cons (over : phase < (state.tally barrier).phase) (ends : EndsInOrder state.history barrier phase) :
    EndsInOrder (state.event point action :: state.history) barrier phase := by
  constructor
  · refine List.forall_mem_cons.2 ⟨fun _ arrives => absurd (phase_of_arrives arrives) (by omega), ?_⟩
    intro loose ran update arrives unanchored
    obtain ⟨arrival, ran, update, arrives, counts, knows⟩ := ends.1 loose ran update arrives unanchored
    exact ⟨arrival, .tail _ ran, update, arrives, counts, knows_mono (List.subset_cons_self ..) knows⟩
  · refine List.forall_mem_cons.2 ⟨fun _ _ waits during => ?_, fun wait ran acquire odd waits during => ?_⟩
    · cases event_action.symm.trans waits
      exact absurd during (Nat.ne_of_gt over)
    · obtain ⟨arrival, ran, update, arrives, knows⟩ := ends.2 wait ran acquire odd waits during
      exact ⟨arrival, .tail _ ran, update, arrives, knows_mono (List.subset_cons_self ..) knows⟩

theorem endsInOrder (recorded : system.Recorded record) (over : phase < (record.tally barrier).phase) :
    EndsInOrder record.history barrier phase := by
  induction recorded with
  | start => simp [tally_start] at over
  | @step state point own action _ _ _ _ orderly ih =>
    rw [history_perform]
    by_cases already : phase < (state.tally barrier).phase
    · exact endsInOrder_cons already (ih already)
    · rcases phase_perform system state point own action barrier with same | ⟨next, _, _, rfl, completes⟩
      · omega
      · obtain rfl : phase = (state.tally barrier).phase := by omega
        exact orderly.2 completes

/-- The recorded run passes through a state on its way to `record`. -/
inductive Leads (system : System σ) (record : State σ) : State σ → Prop
  | here : Leads system record record
  | step {state : State σ} {point : Point} {own : σ} {action : Action} :
      system.Requests state point own action → system.enabled state action →
      system.fault state action = none → system.Orderly state point action →
      Leads system record (system.perform state point own action) → Leads system record state

theorem leads_start (recorded : system.Recorded state) (leads : Leads system record state) :
    Leads system record {} := by
  induction recorded with
  | start => exact leads
  | step _ requests enabled defined orderly ih => exact ih (.step requests enabled defined orderly leads)

theorem Leads.suffix (leads : Leads system record state) : state.history <:+ record.history := by
  induction leads with
  | here => exact List.suffix_rfl
  | step _ _ _ _ _ ih => exact (List.suffix_cons ..).trans (history_perform ▸ ih)

/-- The updates of a phase that is over have all run. -/
theorem Leads.update_ran (leads : Leads system record state) (over : phase < (state.tally barrier).phase) {event}
    (ran : event ∈ record.history) (arrives : event.Arrives barrier phase update) : event ∈ state.history := by
  induction leads with
  | here => exact ran
  | @step state point own action _ _ _ _ _ ih =>
    have := phase_perform system state point own action barrier
    rcases List.mem_cons.1 (history_perform ▸ ih (by omega)) with rfl | ran
    · exact absurd (phase_of_arrives arrives) (by omega)
    · exact ran

theorem Leads.phase_le (leads : Leads system record state) (barrier) :
    (state.tally barrier).phase ≤ (record.tally barrier).phase := by
  induction leads with
  | here => exact Nat.le_refl _
  | @step state point own action _ _ _ _ _ ih =>
    have := phase_perform system state point own action barrier
    omega

/-- In the state `before`, the recorded run takes this step. -/
structure Takes (system : System σ) (record before : State σ) (point : Point) (own : σ) (action : Action) : Prop where
  recorded : system.Recorded before
  requests : system.Requests before point own action
  enabled : system.enabled before action
  defined : system.fault before action = none
  orderly : system.Orderly before point action
  rest : Leads system record (system.perform before point own action)

variable {before : State σ}

theorem Takes.leads (takes : Takes system record before point own action) : Leads system record before :=
  .step takes.requests takes.enabled takes.defined takes.orderly takes.rest

theorem Takes.ran (takes : Takes system record before point own action) : before.event point action ∈ record.history :=
  takes.rest.suffix.subset (by simp)

/-- An actor stays as it is until the recorded run moves it. -/
theorem Leads.next (leads : Leads system record state) (recorded : system.Recorded state)
    (here : system.actor state point.actor = some (point.index, own)) :
    system.actor record point.actor = some (point.index, own) ∨
      ∃ before action, Takes system record before point own action := by
  induction leads with
  | here => exact .inl here
  | @step state moved mover action requests enabled defined orderly rest ih =>
    by_cases same : moved.actor = point.actor
    · obtain ⟨rfl, rfl⟩ : moved = point ∧ mover = own := by
        have := requests.1
        cases moved; cases point; grind
      exact .inr ⟨state, action, recorded, requests, enabled, defined, orderly, rest⟩
    · refine ih (recorded.step requests enabled defined orderly) ?_
      rw [actor_perform, if_neg same, if_neg fun issues => by simp [absent_of_issue defined issues] at here, here]

end Warpproof.Ptx.Schedule
