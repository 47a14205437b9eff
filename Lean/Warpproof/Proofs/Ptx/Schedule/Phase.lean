import Warpproof.Spec.Ptx.Machine

/-! The updates of one phase of a barrier, taken in any order. -/
namespace Warpproof.Ptx.Schedule

def total (amount : Update → Nat) (updates : List Update) : Nat := (updates.map amount).sum

@[simp] theorem total_nil {amount} : total amount [] = 0 := rfl

@[simp] theorem total_cons {amount update updates} :
    total amount (update :: updates) = amount update + total amount updates := by
  simp [total]

theorem total_split {whole part rest : List Update} (split : whole.Perm (part ++ rest)) (amount) :
    total amount whole = total amount part + total amount rest := by
  simp [total, (split.map amount).sum_nat]

theorem total_eq_zero {amount updates} : total amount updates = 0 ↔ ∀ update ∈ updates, amount update = 0 := by
  induction updates <;> simp [*]

/-- The barrier objects to none of these updates. -/
def Fits (updates : List Update) : Prop :=
  ∀ update ∈ updates, update.expected ≠ 0 ∧ (∀ other ∈ updates, other.expected = update.expected) ∧
    total (·.count) updates ≤ update.expected ∧ total (·.promised) updates < 1048576 ∧
    total (·.delivered) updates < 1048576

/-- These updates end a phase. -/
def Complete (updates : List Update) : Prop :=
  (∃ update ∈ updates, total (·.count) updates = update.expected) ∧
    total (·.promised) updates = total (·.delivered) updates

/-- `tally` adds up `updates`. -/
structure Sums (tally : Tally) (updates : List Update) : Prop where
  arrived : tally.arrived = total (·.count) updates
  promised : tally.promised = total (·.promised) updates
  delivered : tally.delivered = total (·.delivered) updates
  expected : tally.expected = (updates.head?.map (·.expected)).getD 0

variable {tally : Tally} {update : Update} {updates whole part rest : List Update}

theorem Sums.expected_eq (sums : Sums tally updates) (fits : Fits updates) (member : update ∈ updates) :
    tally.expected = update.expected := by
  cases updates with
  | nil => cases member
  | cons first _ => exact sums.expected.trans ((fits update member).2.1 first List.mem_cons_self)

theorem objection_eq_none : tally.objection update = none ↔
    update.expected ≠ 0 ∧ (tally.expected = 0 ∨ tally.expected = update.expected) ∧
      tally.arrived + update.count ≤ update.expected ∧ tally.promised + update.promised < 1048576 ∧
      tally.delivered + update.delivered < 1048576 := by
  unfold Tally.objection
  repeat' split
  all_goals simp only [reduceCtorEq, false_iff, true_iff]; omega

theorem Sums.objection_iff (sums : Sums tally updates) (fits : Fits updates) :
    tally.objection update = none ↔ Fits (update :: updates) := by
  rw [objection_eq_none, sums.arrived, sums.promised, sums.delivered]
  constructor
  · intro allowed
    have same : ∀ other ∈ update :: updates, other.expected = update.expected :=
      List.forall_mem_cons.2 ⟨rfl, fun other member => by
        have := sums.expected_eq fits member
        have := (fits other member).1
        omega⟩
    intro other member
    simp only [same other member, total_cons]
    exact ⟨allowed.1, same, by omega⟩
  · intro allFit
    obtain ⟨positive, same, limits⟩ := allFit update List.mem_cons_self
    simp only [total_cons] at limits
    refine ⟨positive, ?_, by omega⟩
    cases updates with
    | nil => exact .inl sums.expected
    | cons first _ => exact .inr (sums.expected.trans (same first (by simp)))

theorem Fits.complete_iff (fits : Fits updates) (member : update ∈ updates) : Complete updates ↔
    total (·.count) updates = update.expected ∧ total (·.promised) updates = total (·.delivered) updates :=
  and_congr_left' ⟨fun ⟨other, also, full⟩ => full.trans ((fits update member).2.1 other also), (⟨update, member, ·⟩)⟩

theorem Sums.completes_iff (sums : Sums tally updates) (fits : Fits (update :: updates)) :
    tally.completes update ↔ Complete (update :: updates) := by
  simp only [fits.complete_iff List.mem_cons_self, Tally.completes, decide_eq_true_eq, total_cons, sums.arrived,
    sums.promised, sums.delivered]
  omega

theorem Fits.left (fits : Fits whole) (split : whole.Perm (part ++ rest)) : Fits part := by
  have subset {update} (member : update ∈ part) := split.mem_iff.2 (List.mem_append_left _ member)
  intro update member
  obtain ⟨positive, same, limits⟩ := fits update (subset member)
  simp only [total_split split] at limits
  exact ⟨positive, fun other also => same other (subset also), by omega⟩

theorem Complete.perm (complete : Complete whole) (perm : whole.Perm part) : Complete part := by
  simpa only [Complete, total, (perm.map _).sum_nat, perm.mem_iff] using complete

/-- Updates that end a phase leave no arrival over. -/
theorem Fits.full (fits : Fits whole) (split : whole.Perm (part ++ rest)) (complete : Complete part) :
    (∃ update ∈ whole, total (·.count) whole = update.expected) ∧ total (·.count) rest = 0 := by
  obtain ⟨⟨update, member, full⟩, _⟩ := complete
  have member := split.mem_iff.2 (List.mem_append_left _ member)
  have := (fits update member).2.2.1
  have := total_split split (·.count)
  exact ⟨⟨update, member, by omega⟩, by omega⟩

end Warpproof.Ptx.Schedule
