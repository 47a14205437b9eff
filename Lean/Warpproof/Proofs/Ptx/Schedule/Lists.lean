/-! Facts about lists that hold the same things in different orders. -/
namespace Warpproof.Ptx.Schedule
variable {α β : Type}

theorem exists_rest {part whole : List α} (nodup : part.Nodup) (wholeNodup : whole.Nodup) (subset : part ⊆ whole) :
    ∃ rest, whole.Perm (part ++ rest) ∧ ∀ a, a ∈ rest ↔ a ∈ whole ∧ a ∉ part := by
  classical
  refine ⟨whole.filter (· ∉ part), ?_, by simp⟩
  refine (List.perm_ext_iff_of_nodup wholeNodup ?_).2 fun a => ?_
  · exact List.nodup_append.2 ⟨nodup, wholeNodup.filter _, by grind⟩
  · have := @subset a
    grind

theorem pairwise_either {related : α → α → Prop} {list : List α} (pairwise : list.Pairwise related) {a b : α}
    (first : a ∈ list) (second : b ∈ list) : a = b ∨ related a b ∨ related b a := by
  induction pairwise <;> grind

theorem findSome?_first {related : α → α → Prop} {f : α → Option β} {list : List α} {x : β}
    (pairwise : list.Pairwise related) (found : list.findSome? f = some x) :
    ∃ a ∈ list, f a = some x ∧ ∀ b ∈ list, ∀ y, f b = some y → a = b ∨ related a b := by
  obtain ⟨front, a, back, rfl, value, skipped⟩ := List.findSome?_eq_some_iff.1 found
  have later := (List.pairwise_cons.1 (List.pairwise_append.1 pairwise).2.1).1
  exact ⟨a, by simp, value, by grind⟩

/-- Two searches find the same, if candidates that the lists hold in opposite orders give the same. -/
theorem findSome?_eq {inLeft inRight : α → α → Prop} {f : α → Option β} {left right : List α}
    (leftOrder : left.Pairwise inLeft) (rightOrder : right.Pairwise inRight)
    (same : ∀ a x, f a = some x → (a ∈ left ↔ a ∈ right))
    (agree : ∀ a b x y, f a = some x → f b = some y → inLeft a b → inRight b a → x = y) :
    left.findSome? f = right.findSome? f := by
  cases first : left.findSome? f with
  | none =>
    refine (List.findSome?_eq_none_iff.2 fun a member => Option.eq_none_iff_forall_ne_some.2 fun x value => ?_).symm
    simp [List.findSome?_eq_none_iff.1 first a ((same a x value).2 member)] at value
  | some x =>
    obtain ⟨a, member, value, aFirst⟩ := findSome?_first leftOrder first
    have member := (same a x value).1 member
    cases second : right.findSome? f with
    | none => simp [List.findSome?_eq_none_iff.1 second a member] at value
    | some y =>
      obtain ⟨b, otherMember, otherValue, bFirst⟩ := findSome?_first rightOrder second
      rcases aFirst b ((same b y otherValue).2 otherMember) y otherValue with rfl | before
      · rw [← value, otherValue]
      rcases bFirst a member x value with rfl | after
      · rw [← value, otherValue]
      rw [agree a b x y value otherValue before after]

end Warpproof.Ptx.Schedule
