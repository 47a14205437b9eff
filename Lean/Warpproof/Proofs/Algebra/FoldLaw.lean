import Warpproof.Check.Algebra.FoldLaw
import Warpproof.Proofs.Algebra.Folds

/-! The laws of sums and maxima are true. Reindexing counts the pairs of matching summands in two ways. -/
namespace Warpproof.Algebra

variable {R : Type} [Reals R] {m : Model R} {world : World} {lanes p q : Nat → Int} {counts : List Term}
  {f g : (Nat → Int) → R}

def sumOver (world : World) (f : (Nat → Int) → R) : List Term → (Nat → Int) → R
  | [], lanes => f lanes
  | count :: inner, lanes => sumTo (fun k => sumOver world f inner (push k lanes)) (count.eval world lanes).toNat

/-- The nested sums visit `p`. -/
def Visits (world : World) (p : Nat → Int) : List Term → (Nat → Int) → Prop
  | [], lanes => p = lanes
  | count :: inner, lanes => ∃ k < (count.eval world lanes).toNat, Visits world p inner (push (k : Nat) lanes)

theorem Visits.outer (visits : Visits world p counts lanes) (axis : Nat) : p (axis + counts.length) = lanes axis := by
  induction counts generalizing lanes axis with
  | nil => exact congrFun visits axis
  | cons count inner ih =>
    obtain ⟨k, _, visits⟩ := visits
    exact (congrArg p (by simp only [List.length_cons]; omega)).trans (ih visits (axis + 1))

theorem visits_of_inRanges (ranges : (inRanges counts).Holds world p) :
    Visits world p counts fun axis => p (axis + counts.length) := by
  induction counts with
  | nil => rfl
  | cons count inner ih =>
    simp only [inRanges, Term.holds_and, Term.holds_within, Term.eval_lift, Term.eval] at ranges
    refine ⟨(p inner.length).toNat, by simp only [List.length_cons]; omega, ?_⟩
    refine (congrArg _ (funext fun axis => ?_)).mp (ih ranges.2)
    cases axis <;> simp only [push, List.length_cons, Nat.zero_add]
    · omega
    · exact congrArg p (by omega)

theorem sumOver_congr (same : ∀ p, Visits world p counts lanes → f p = g p) :
    sumOver world f counts lanes = sumOver world g counts lanes := by
  induction counts generalizing lanes with
  | nil => exact same _ rfl
  | cons count inner ih => exact sumTo_congr fun k below => ih fun p visits => same p ⟨k, below, visits⟩

theorem sumOver_zero (zero : ∀ p, Visits world p counts lanes → f p = 0) : sumOver world f counts lanes = 0 := by
  induction counts generalizing lanes with
  | nil => exact zero _ rfl
  | cons count inner ih => exact sumTo_zero fun k below => ih fun p visits => zero p ⟨k, below, visits⟩

theorem sumOver_single (visited : Visits world q counts lanes) (zero : ∀ p, Visits world p counts lanes → p ≠ q → f p = 0) :
    sumOver world f counts lanes = f q := by
  induction counts generalizing lanes with
  | nil => exact congrArg f (Eq.symm visited)
  | cons count inner ih =>
    obtain ⟨i, below, visited⟩ := visited
    refine (sumTo_single below fun k inside other => ?_).trans (ih visited fun p visits => zero p ⟨i, below, visits⟩)
    refine sumOver_zero fun p visits => zero p ⟨k, inside, visits⟩ fun same => ?_
    have one := visits.outer 0
    have two := visited.outer 0
    simp only [same, push] at one two
    omega

theorem sumOver_add : sumOver world (fun p => f p + g p) counts lanes =
    sumOver world f counts lanes + sumOver world g counts lanes := by
  induction counts generalizing lanes <;> simp only [sumOver, sumTo_add, *]

theorem sumOver_swap (h : (Nat → Int) → (Nat → Int) → R) (others : List Term) (start : Nat → Int) :
    sumOver world (fun p => sumOver world (h p) others start) counts lanes =
      sumOver world (fun q => sumOver world (h · q) counts lanes) others start := by
  induction counts generalizing lanes with
  | nil => rfl
  | cons count inner ih =>
    simp only [sumOver, ih]
    induction (count.eval world lanes).toNat with
    | zero => exact (sumOver_zero fun _ _ => rfl).symm
    | succ n more => simp only [sumTo, more, sumOver_add]

namespace Nest
variable {source target : Nest} {there back : List Term}

def Has (nest : Nest) (world : World) (lanes p : Nat → Int) : Prop :=
  Visits world p nest.counts lanes ∧ nest.mask.Holds world p

def move (source target : Nest) (there : List Term) (world : World) (p : Nat → Int) : Nat → Int :=
  fun axis => (carry source target there axis).eval world p

theorem everywhere_holds {claim : Claim} (each : (source.everywhere claim).Holds m lanes)
    (has : source.Has m.world lanes p) : claim.Holds m p := by
  obtain ⟨counts, mask, body⟩ := source
  obtain ⟨visits, on⟩ := has
  induction counts generalizing lanes with
  | nil => cases visits; exact each on
  | cons count inner ih =>
    obtain ⟨k, below, visits⟩ := visits
    exact ih (each k below) visits on

theorem move_outer (axis : Nat) :
    move source target there world p (axis + target.counts.length) = p (axis + source.counts.length) := by
  simp only [move, carry, if_neg (Nat.not_lt.2 (Nat.le_add_left _ _)), Nat.add_sub_cancel, Term.eval]

theorem embeds_holds (embeds : (source.embeds target there back).Holds m lanes) (has : source.Has m.world lanes p) :
    target.Has m.world lanes (move source target there m.world p) ∧
      move target source back m.world (move source target there m.world p) = p := by
  have all := Term.holds_all.1 (everywhere_holds embeds has)
  simp only [List.forall_mem_cons, List.forall_mem_map, List.mem_range, Term.holds_eq] at all
  simp only [Term.Holds, Term.eval_lanes] at all
  refine ⟨⟨?_, all.2.1⟩, funext fun axis => ?_⟩
  · have visits := visits_of_inRanges (p := move source target there m.world p) all.1
    simpa only [move_outer, has.1.outer] using visits
  · by_cases own : axis < source.counts.length
    · exact (congrArg (Term.eval _ _) (if_pos own)).trans (all.2.2 axis own)
    · rw [show axis = axis - source.counts.length + source.counts.length by omega, move_outer, move_outer]

open Classical in
theorem eval_total (nest : Nest) : nest.total.eval m lanes =
    sumOver m.world (fun p => if nest.mask.Holds m.world p then nest.body.eval m p else 0) nest.counts lanes := by
  obtain ⟨counts, mask, body⟩ := nest
  simp only [total]
  induction counts generalizing lanes with
  | nil =>
    simp only [List.foldr, Total.indicator, Total.eval, sumOver, Term.Holds, real_zero, real_one]
    grind
  | cons count inner ih => simp only [List.foldr, Total.eval, sumOver, ih]

open Classical in
/-- Each summand is a sum over the other nest, of which one term is not zero. -/
theorem spread (embeds : (source.embeds target there back).Holds m lanes) : source.total.eval m lanes =
    sumOver m.world (fun p => sumOver m.world (fun q =>
      if source.mask.Holds m.world p ∧ q = move source target there m.world p then source.body.eval m p else 0)
      target.counts lanes) source.counts lanes := by
  refine (eval_total source).trans (sumOver_congr fun p visits => ?_)
  by_cases on : source.mask.Holds m.world p
  · rw [sumOver_single (embeds_holds embeds ⟨visits, on⟩).1.1 fun _ _ other => if_neg (other ·.2), if_pos on,
      if_pos ⟨on, rfl⟩]
  · rw [if_neg on, sumOver_zero fun _ _ => if_neg (on ·.1)]

theorem reindex_holds : (FoldLaw.reindex source target there back).claim.Holds m lanes := by
  intro forth home bodies
  show source.total.eval m lanes = target.total.eval m lanes
  rw [spread forth, spread home, sumOver_swap]
  refine sumOver_congr fun q inTarget => sumOver_congr fun p inSource => ?_
  by_cases pair : source.mask.Holds m.world p ∧ q = move source target there m.world p
  · obtain ⟨on, rfl⟩ := pair
    have ⟨has, undone⟩ := embeds_holds forth ⟨inSource, on⟩
    rw [if_pos ⟨on, rfl⟩, if_pos ⟨has.2, undone.symm⟩]
    exact Eq.trans (everywhere_holds bodies ⟨inSource, on⟩) (Total.eval_subst _ _)
  · rw [if_neg pair, if_neg]
    rintro ⟨on, rfl⟩
    have ⟨has, undone⟩ := embeds_holds home ⟨inTarget, on⟩
    exact pair ⟨has.2, undone.symm⟩

end Nest

theorem FoldLaw.holds (law : FoldLaw) : law.claim.Holds m lanes := by
  cases law with
  | congr => exact sumTo_congr
  | add => exact sumTo_add
  | reindex => exact Nest.reindex_holds
  | nonneg => exact fun each => (sumTo_nonneg each).1
  | scale count factor x => simp only [claim, Claim.Holds, Total.eval, Total.eval_lift, sumTo_scale]
  | empty count x =>
    intro none
    have : (count.eval m.world lanes).toNat = 0 := Int.toNat_eq_zero.2 (Term.holds_le.1 none)
    simp only [Claim.Holds, Total.eval, this, sumTo, real_zero]
  | last count fewer x =>
    intro nonneg next
    obtain ⟨n, value⟩ := Int.eq_ofNat_of_zero_le (Term.holds_le.1 nonneg)
    have next : count.eval m.world lanes = fewer.eval m.world lanes + 1 := Term.holds_eq.1 next
    simp only [Claim.Holds, Total.eval, Total.eval_binding, next, value, Int.toNat_natCast_add_one, Int.toNat_natCast,
      sumTo]
  | ones count =>
    intro nonneg
    simp only [Claim.Holds, Total.eval, real_one, sumTo_one, Int.toNat_of_nonneg (Term.holds_le.1 nonneg)]
  | positive count x witness =>
    intro each inside positive
    obtain ⟨k, below, value⟩ := Claim.holds_inRange.1 inside
    have := (sumTo_nonneg each).2 k below
    simp only [Claim.Holds, Sign.Holds, Total.eval_binding, value, Total.eval] at positive ⊢
    grind
  | upper count mask x witness =>
    intro inside on
    obtain ⟨k, below, value⟩ := Claim.holds_inRange.1 inside
    have on := value ▸ (holds_binding mask witness).1 on
    have := (greatestTo_spec (mask := fun k => mask.eval m.world (push k lanes))
      (fun k => x.eval m (push k lanes)) below on).2.2 k below on
    simp only [Claim.Holds, Sign.Holds, Total.eval_sub, Total.eval_binding, value, Total.eval]
    grind
  | least count mask x limit witness =>
    intro inside on each
    obtain ⟨k, below, value⟩ := Claim.holds_inRange.1 inside
    have on := value ▸ (holds_binding mask witness).1 on
    obtain ⟨i, below, live, attained⟩ := (greatestTo_spec (mask := fun k => mask.eval m.world (push k lanes))
      (fun k => x.eval m (push k lanes)) below on).2.1
    simpa only [Claim.Holds, Total.eval_sub, Total.eval_lift, Total.eval, attained] using each i below live

end Warpproof.Algebra
