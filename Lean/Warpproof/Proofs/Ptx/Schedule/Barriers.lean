import Warpproof.Proofs.Ptx.Schedule.Within

/-! Every update and every wait finds its barrier in the phase that the record shows. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {record state before : State σ} {point : Point} {own : σ}
  {barrier : Barrier} {phase : Nat} {update : Update}

theorem Within.split (within : Within system record state) : ∃ rest, record.history.Perm (state.history ++ rest) ∧
    ∀ event, event ∈ rest ↔ event ∈ record.history ∧ event ∉ state.history :=
  exists_rest (history_nodup within.reachable) (history_nodup within.recordReachable) within.subset

/-- No schedule ends a phase that the record leaves open. -/
theorem Within.phase_le (within : Within system record state) (barrier) :
    (state.tally barrier).phase ≤ (record.tally barrier).phase := by
  refine Nat.le_of_not_lt fun over => ?_
  obtain ⟨_, split, _⟩ := within.split
  have last := counted within.recordReachable barrier
  obtain ⟨⟨update, member, full⟩, _⟩ :=
    (last.fits _).full (updates_split split ..) (((counted within.reachable barrier).complete _).2 over)
  have := last.sums.expected_eq (last.fits _) member
  have := last.sums.arrived
  have := (last.fits _ update member).1
  have := within.settled.2 barrier
  omega

/-- A phase that the record ends is over once its updates have run. -/
theorem Within.phase_over (within : Within system record state) (ends : phase < (record.tally barrier).phase)
    (ran : ∀ event ∈ record.history, ∀ update, event.Arrives barrier phase update → event ∈ state.history) :
    phase < (state.tally barrier).phase := by
  obtain ⟨rest, split, missing⟩ := within.split
  have none : updates rest barrier phase = [] := List.eq_nil_iff_forall_not_mem.2 fun update member => by
    obtain ⟨event, member, arrives⟩ := mem_updates.1 member
    exact ((missing event).1 member).2 (ran event ((missing event).1 member).1 update arrives)
  have same := updates_split split barrier phase
  rw [none, List.append_nil] at same
  exact ((counted within.reachable barrier).complete _).1
    ((((counted within.recordReachable barrier).complete _).2 ends).perm same)

/-- A phase is not over before its updates have run. -/
theorem Closed.update_ran (closed : Closed system record state) (over : phase < (state.tally barrier).phase) {event}
    (recorded : event ∈ record.history) (arrives : event.Arrives barrier phase update) : event ∈ state.history := by
  obtain ⟨rest, split, missing⟩ := closed.split
  have split := updates_split split barrier phase
  have ends := Nat.lt_of_lt_of_le over (closed.phase_le barrier)
  have last := counted closed.recordReachable barrier
  have complete := ((counted closed.reachable barrier).complete _).2 over
  -- The arrivals have all run, and with them the updates that they know of.
  have noArrival := total_eq_zero.1 ((last.fits _).full split complete).2
  have delivers : ∀ update ∈ updates rest barrier phase, update.promised = 0 ∧ 0 < update.delivered := by
    intro update member
    have anchored : update.anchored := Decidable.by_contra fun unanchored => by
      obtain ⟨loose, absent, arrives⟩ := mem_updates.1 member
      obtain ⟨recorded, absent⟩ := (missing loose).1 absent
      obtain ⟨arrival, also, other, arrives, counts, knows⟩ :=
        (endsInOrder closed.recorded ends).1 loose recorded update arrives (by simpa using unanchored)
      have ran : arrival ∈ state.history := Decidable.by_contra fun absent =>
        Nat.ne_of_gt counts (noArrival other (mem_updates.2 ⟨arrival, (missing _).2 ⟨also, absent⟩, arrives⟩))
      exact absent (closed.ran_of_knows recorded knows (reached_of_mem closed.reachable ran))
    simpa [Update.anchored, noArrival update member] using anchored
  -- What is left only delivers bytes, and the bytes balance already.
  have noPromise := total_eq_zero.2 fun update member => (delivers update member).1
  have noDelivery : total (·.delivered) (updates rest barrier phase) = 0 := by
    have balance := ((last.complete _).2 ends).2
    simp only [total_split split, complete.2, noPromise] at balance
    omega
  refine Decidable.by_contra fun absent => ?_
  have member := mem_updates.2 ⟨event, (missing _).2 ⟨recorded, absent⟩, arrives⟩
  exact Nat.ne_of_gt (delivers update member).2 (total_eq_zero.1 noDelivery update member)

theorem Within.phase_over_of_ran (within : Within system record state) (leads : Leads system record before)
    (over : phase < (before.tally barrier).phase)
    (ran : ∀ event ∈ before.history, ∀ update, event.Arrives barrier phase update → event ∈ state.history) :
    phase < (state.tally barrier).phase :=
  within.phase_over (Nat.lt_of_lt_of_le over (leads.phase_le barrier))
    fun event recorded update arrives => ran event (leads.update_ran over recorded arrives) update arrives

theorem Within.phase_mono (within : Within system record state) (leads : Leads system record before)
    (subset : before.history ⊆ state.history) (barrier) : (before.tally barrier).phase ≤ (state.tally barrier).phase :=
  Nat.le_of_not_lt fun over => Nat.lt_irrefl _ (within.phase_over_of_ran leads over fun _ ran _ _ => subset ran)

theorem Closed.phase_over_of_knows (closed : Closed system record state) (leads : Leads system record before)
    (over : phase < (before.tally barrier).phase) (knows : KnowsPhase before.history point barrier phase)
    (reached : Reached system state point) : phase < (state.tally barrier).phase :=
  have subset := leads.suffix.subset
  closed.phase_over_of_ran leads over fun event ran update arrives =>
    closed.ran_of_knows (subset ran) (knows_mono subset (knows event ran update arrives)) reached

theorem Closed.arrive_phase (closed : Closed system record state) {release}
    (requests : system.Requests state point own (.arrive barrier release update))
    (takes : Takes system record before point own (.arrive barrier release update)) :
    (state.tally barrier).phase = (before.tally barrier).phase := by
  have notLater : ¬ (before.tally barrier).phase < (state.tally barrier).phase :=
    fun over => closed.not_ran requests (closed.update_ran over takes.ran ⟨release, rfl, rfl⟩)
  have notEarlier (positive : 0 < (before.tally barrier).phase) :=
    closed.phase_over_of_knows takes.leads (by omega) (takes.orderly.1 positive) (reached_of_requests requests)
  omega

theorem Closed.arrive_allowed (closed : Closed system record state) {release}
    (requests : system.Requests state point own (.arrive barrier release update))
    (takes : Takes system record before point own (.arrive barrier release update)) :
    (state.tally barrier).objection update = none := by
  have now := counted closed.reachable barrier
  obtain ⟨_, split, _⟩ := exists_rest (List.nodup_cons.2 ⟨closed.not_ran requests, history_nodup closed.reachable⟩)
    (history_nodup closed.recordReachable) (List.cons_subset.2 ⟨takes.ran, closed.subset⟩)
  have fits := ((counted closed.recordReachable barrier).fits (state.tally barrier).phase).left (updates_split split ..)
  refine (now.sums.objection_iff (now.fits _)).2 ?_
  simpa [updates, updateOf, State.event, closed.arrive_phase requests takes] using fits

/-- The phase in which a wait for a parity passes cannot end before it. -/
theorem Closed.wait_phase_le (closed : Closed system record state) {acquire odd}
    (requests : system.Requests state point own (.wait barrier acquire (.parity odd)))
    (takes : Takes system record before point own (.wait barrier acquire (.parity odd))) :
    (state.tally barrier).phase ≤ (before.tally barrier).phase := by
  refine Nat.le_of_not_lt fun over => closed.not_ran (before := before) requests ?_
  obtain ⟨arrival, recorded, _, arrives, knows⟩ :=
    (endsInOrder closed.recorded (Nat.lt_of_lt_of_le over (closed.phase_le barrier))).2 _ takes.ran acquire odd rfl rfl
  exact closed.ran_of_knows takes.ran knows (reached_of_mem closed.reachable (closed.update_ran over recorded arrives))

theorem Closed.wait_phase (closed : Closed system record state) {acquire odd}
    (requests : system.Requests state point own (.wait barrier acquire (.parity odd)))
    (takes : Takes system record before point own (.wait barrier acquire (.parity odd)))
    (enabled : system.enabled state (.wait barrier acquire (.parity odd))) :
    (state.tally barrier).phase = (before.tally barrier).phase := by
  have notLater := closed.wait_phase_le requests takes
  have atMostOneEarlier (late : 1 < (before.tally barrier).phase) :=
    closed.phase_over_of_knows takes.leads (by omega) (takes.orderly late) (reached_of_requests requests)
  have recorded := takes.enabled
  cases odd <;> simp [System.enabled, Until.holds] at enabled recorded <;> omega

end Warpproof.Ptx.Schedule
