import Warpproof.Proofs.Ptx.Schedule.Within

/-! Accesses that conflict run in the recorded order, so a read sees what it sees in the record. -/
namespace Warpproof.Ptx.Schedule
variable {σ : Type} {system : System σ} {record state before : State σ} {point : Point} {own : σ}
  {first second : Access} {object : Object} {offset : Nat}

theorem conflicts_comm : first.conflicts second object offset = second.conflicts first object offset := by
  have atomic : first.bothAtomic second = second.bothAtomic first := by
    unfold Access.bothAtomic
    cases first.manner.atomic <;> cases second.manner.atomic <;> simp [Bool.and_comm]
  have agrees : first.agrees second offset = second.agrees first offset := by
    unfold Access.agrees
    grind
  simp only [Access.conflicts, atomic, agrees, Bool.and_comm (first.touches ..), Bool.or_comm first.writes]

theorem conflicts_of_leaves_ne (writes : first.writes) (touches : first.touches object offset)
    (alsoTouches : second.touches object offset) (differ : first.leaves offset ≠ second.leaves offset) :
    first.conflicts second object offset := by
  have : first.bothAtomic second = false := by
    unfold Access.bothAtomic
    split <;> simp_all [Access.leaves]
  simp [Access.conflicts, Access.agrees, *]

theorem conflicts_of_observes (writes : first.writes) (touches : first.touches object offset)
    (alsoTouches : second.touches object offset) (observes : second.observes) :
    first.conflicts second object offset := by
  simp only [Access.observes, Bool.and_eq_true, Bool.not_eq_true', Option.isNone_iff_eq_none] at observes
  simp [Access.conflicts, Access.agrees, Access.bothAtomic, *]

/-- No step of `state` has run before one that precedes it in the record. -/
def InOrder (system : System σ) (record state : State σ) : Prop :=
  state.history.Pairwise fun later earlier => ∀ object offset first second,
    ¬ Precedes system.fenceReads record.history object offset (later.point, first) (earlier.point, second)

theorem InOrder.perform {action} (ordered : InOrder system record state) (closed : Closed system record state)
    (requests : system.Requests state point own action) :
    InOrder system record (system.perform state point own action) := by
  rw [InOrder, history_perform]
  refine .cons (fun earlier ran _ _ _ _ precedes => not_reached_next requests.1 ?_) ordered
  simpa only [event_point] using (closed.precedes precedes (reached_of_mem closed.reachable ran).of_next).1

/-- A byte depends only on which of the writes to it have run. -/
theorem InOrder.byte_eq (ordered : InOrder system record state) (within : Within system record state)
    (recorded : system.Recorded before) (leads : Leads system record before)
    (same : ∀ event write, event.action = .access write → write.writes → write.touches object offset →
      (event ∈ before.history ↔ event ∈ state.history)) :
    system.byte before object offset = system.byte state object offset := by
  rw [Schedule.byte_eq within.reachable, Schedule.byte_eq (reachable_of_recorded recorded),
    findSome?_eq ((separated within.recorded).sublist leads.suffix.sublist) ordered]
  · intro event _ leaves
    obtain ⟨write, accesses, writes, touches, _⟩ := written_eq_some.1 leaves
    exact same event write accesses writes touches
  · intro later earlier _ _ laterLeaves earlierLeaves separated reversed
    obtain ⟨second, secondIs, _, alsoTouches, rfl⟩ := written_eq_some.1 laterLeaves
    obtain ⟨first, firstIs, writes, touches, rfl⟩ := written_eq_some.1 earlierLeaves
    exact Decidable.by_contra fun differ => reversed _ _ _ _ <|
      separated _ _ _ _ firstIs secondIs (conflicts_of_leaves_ne writes touches alsoTouches (Ne.symm differ))

theorem InOrder.byte_read {read} (ordered : InOrder system record state) (closed : Closed system record state)
    (requests : system.Requests state point own (.access read))
    (takes : Takes system record before point own (.access read)) (observes : read.observes)
    (reads : read.touches object offset) : system.byte before object offset = system.byte state object offset := by
  refine ordered.byte_eq closed.toWithin takes.recorded takes.leads fun event write accesses writes touches => ?_
  have conflicts := conflicts_of_observes writes touches reads observes
  have subset := takes.leads.suffix.subset
  constructor <;> intro ran
  · have precedes := precedes_mono subset (takes.orderly event ran write object offset accesses conflicts)
    exact closed.ran_of_reached (subset ran) (closed.precedes precedes (reached_of_requests requests)).1
  · obtain ⟨newer, split⟩ := history_perform ▸ takes.rest.suffix
    have pairwise : (newer ++ _).Pairwise _ := split ▸ separated closed.recorded
    rcases List.mem_append.1 (split ▸ closed.subset ran) with later | earlier
    · have precedes := (List.pairwise_append.1 pairwise).2.2 event later _ List.mem_cons_self read write object offset
        rfl accesses (conflicts_comm ▸ conflicts)
      exact absurd (closed.precedes (split ▸ precedes) (reached_of_mem closed.reachable ran).of_next).1
        (not_reached_next requests.1)
    · exact (List.mem_cons.1 earlier).resolve_left fun same => closed.not_ran requests (same ▸ ran)

theorem assemble_congr {left right : Nat → Option UInt8} {size}
    (same : ∀ index, offset ≤ index → index < offset + size → left index = right index) :
    assemble left offset size = assemble right offset size := by
  induction size generalizing offset with
  | zero => rfl
  | succ size ih =>
    rw [assemble, assemble, same offset (by omega) (by omega), ih fun index _ _ => same index (by omega) (by omega)]

theorem Closed.no_race (closed : Closed system record state) : ¬ Race system.fenceReads state.history := by
  intro ⟨x, xRan, y, yRan, first, second, object, offset, different, firstIs, secondIs, conflicts, notBefore, notAfter⟩
  rcases pairwise_either (separated closed.recorded) (closed.subset xRan) (closed.subset yRan) with rfl | after | before
  · exact different rfl
  · exact notAfter (closed.precedes (after _ _ _ _ secondIs firstIs (conflicts_comm ▸ conflicts))
      (reached_of_mem closed.reachable xRan).of_next).2
  · exact notBefore (closed.precedes (before _ _ _ _ firstIs secondIs conflicts)
      (reached_of_mem closed.reachable yRan).of_next).2

end Warpproof.Ptx.Schedule
