import Warpproof.Proofs.Ptx.Schedule.Barriers
import Warpproof.Proofs.Ptx.Schedule.Memory

/-! Whatever step a schedule takes is a step of the record, with the same answer; and one is always enabled. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {record state before : State σ} {point : Point} {own : σ} {action : Action}

theorem Closed.event_eq (closed : Closed system record state) (requests : system.Requests state point own action)
    (takes : Takes system record before point own action) (enabled : system.enabled state action) :
    state.event point action = before.event point action := by
  unfold State.event
  split
  · rw [closed.arrive_phase requests takes]
  · rw [closed.wait_phase requests takes enabled]
  · rfl

theorem Closed.answer_eq (closed : Closed system record state) (ordered : InOrder system record state)
    (requests : system.Requests state point own action) (takes : Takes system record before point own action)
    (enabled : system.enabled state action) : system.answer state action = system.answer before action := by
  cases action with
  | access read =>
    refine ite_congr rfl (fun observes => assemble_congr fun offset low high => ?_) fun _ => rfl
    exact (ordered.byte_read closed requests takes observes (by simp [Access.touches, low, high])).symm
  | gather meeting _ harvest =>
    have same := closed.posts_eq (closed.earlier takes) (meeting := meeting) enabled takes.enabled
    cases harvest <;> simp only [System.answer, Std.HashMap.getD_eq_getD_getElem?, same]
  | arrive => simp only [System.answer, closed.arrive_phase requests takes]
  | _ => rfl

theorem Closed.signal_ran (closed : Closed system record state) (enabled : system.enabled state action)
    {signal channel acquire release} (recorded : signal ∈ record.history)
    (receives : (state.event point action).receives = some (channel, acquire))
    (sends : signal.sends = some (channel, release)) : signal ∈ state.history := by
  have ready : match channel with
      | .meeting meeting => system.over state meeting = true
      | .phase barrier phase => phase < (state.tally barrier).phase := by
    rw [Event.receives, event_action] at receives
    split at receives
    · cases receives; exact enabled
    · cases receives; exact of_decide_eq_true enabled
    · split at receives <;> cases receives
      exact Nat.sub_one_lt ‹_›
    · cases receives
  unfold Event.sends at sends
  split at sends <;> cases sends
  · exact closed.post_ran ready recorded ‹_›
  · exact closed.update_ran ready recorded ⟨_, ‹_›, rfl⟩

theorem Closed.perform (closed : Closed system record state) (ordered : InOrder system record state)
    (requests : system.Requests state point own action) (enabled : system.enabled state action)
    (defined : system.fault state action = none) : Closed system record (system.perform state point own action) := by
  obtain ⟨before, takes⟩ := closed.takes requests
  refine ⟨⟨closed.recorded, closed.settled, closed.reachable.step (.move requests enabled defined), ?_, ?_⟩, ?_⟩
  · rw [history_perform, closed.event_eq requests takes enabled]
    exact List.cons_subset.2 ⟨takes.ran, closed.subset⟩
  · intro actor place here
    rw [actor_perform, closed.answer_eq ordered requests takes enabled] at here
    by_cases changed : point.actor = actor ∨ action = .issue actor
    · refine ⟨_, takes.recorded.step takes.requests takes.enabled takes.defined takes.orderly, takes.rest, ?_⟩
      rw [actor_perform]
      grind
    · rw [if_neg (changed ∘ .inl), if_neg (changed ∘ .inr)] at here
      exact closed.visits actor place here
  · intro receipt ran signal recorded _ _ _ receives sends
    refine subset_perform ?_
    rcases List.mem_cons.1 (history_perform ▸ ran) with rfl | ran
    · exact closed.signal_ran enabled recorded receives sends
    · exact closed.heard receipt ran signal recorded _ _ _ receives sends

theorem invariant (recorded : system.Recorded record) (settled : system.Settled record)
    (reachable : system.Reachable state) : Closed system record state ∧ InOrder system record state := by
  induction reachable with
  | start =>
    refine ⟨⟨⟨recorded, settled, .start, List.nil_subset _, fun _ _ here => ?_⟩, nofun⟩, .nil⟩
    exact ⟨{}, .start, leads_start recorded .here, here⟩
  | step _ step ih =>
    cases step with | move requests enabled defined =>
    exact ⟨ih.1.perform ih.2 requests enabled defined, ih.2.perform ih.1 requests⟩

theorem Closed.defined (closed : Closed system record state) (requests : system.Requests state point own action) :
    system.fault state action = none := by
  obtain ⟨before, takes⟩ := closed.takes requests
  cases action with
  | fail => exact takes.defined
  | arrive => simp [System.fault, closed.arrive_allowed requests takes]
  | issue operation =>
    refine Option.map_eq_none_iff.2 (Option.eq_none_iff_forall_ne_some.2 fun (index, other) here => ?_)
    obtain ⟨unbooted, once⟩ := issued_once closed.recordReachable _ takes.ran event_action
    obtain ⟨event, ran, issues⟩ := ((reached_zero_iff closed.reachable operation).1
      ⟨index, other, here, Nat.zero_le _⟩).resolve_left (by simp [unbooted])
    exact closed.not_ran requests (once event (closed.subset ran) issues ▸ ran)
  | _ => rfl

/-- The first step of the record that has not run can be taken. -/
theorem Closed.step_of_takes (closed : Closed system record state) (takes : Takes system record before point own action)
    (subset : before.history ⊆ state.history) (absent : before.event point action ∉ state.history) :
    ∃ next, system.Step state next := by
  have earlier := closed.earlier takes
  obtain ⟨index, mine, here, beyond⟩ :=
    reached_mono earlier.reachable closed.reachable subset (reached_of_requests takes.requests)
  obtain rfl : point.index = index := Decidable.by_contra fun further =>
    absent (closed.ran_of_reached takes.ran (event_point.symm ▸ ⟨index, mine, here, Nat.lt_of_le_of_ne beyond further⟩))
  obtain ⟨wanted, wants⟩ := Option.ne_none_iff_exists'.1 fun idle : system.request mine = none =>
    absent (closed.ran_of_finished takes.ran (event_point.symm ▸ finished_iff.2 ⟨_, _, here, idle⟩))
  have requests : system.Requests state point mine wanted := ⟨here, wants⟩
  obtain ⟨_, also⟩ := closed.takes requests
  have same := eq_of_point_eq closed.recordReachable also.ran takes.ran (by simp)
  obtain rfl : wanted = action := by simpa using congrArg Event.action same
  refine ⟨_, .move requests ?_ (closed.defined requests)⟩
  have enabled := takes.enabled
  cases wanted with
  | gather => exact closed.over_mono earlier subset enabled
  | wait barrier _ condition =>
    have notEarlier := closed.phase_mono takes.leads subset barrier
    cases condition with
    | past => exact decide_eq_true (Nat.lt_of_lt_of_le (of_decide_eq_true enabled) notEarlier)
    | parity =>
      have notLater := Nat.le_trans (closed.wait_phase_le requests also) (Nat.le_of_eq (congrArg Event.phase same))
      rwa [System.enabled, Nat.le_antisymm notLater notEarlier]
  | _ => rfl

/-- A schedule stops only when it has run the whole record. -/
theorem Closed.all_ran (closed : Closed system record state) (stopped : ∀ next, ¬ system.Step state next) :
    record.history ⊆ state.history := by
  suffices ∀ before, Leads system record before → system.Recorded before → before.history ⊆ state.history →
      record.history ⊆ state.history from this {} (leads_start closed.recorded .here) .start (List.nil_subset _)
  intro before leads recorded subset
  induction leads with
  | here => exact subset
  | step requests enabled defined orderly rest ih =>
    refine ih (recorded.step requests enabled defined orderly) ?_
    rw [history_perform]
    refine List.cons_subset.2 ⟨Decidable.by_contra fun absent => ?_, subset⟩
    exact (closed.step_of_takes ⟨recorded, requests, enabled, defined, orderly, rest⟩ subset absent).elim stopped

end Warpproof.Ptx.Schedule
