import Warpproof.Check.Ptx.Ideal.Order
import Warpproof.Proofs.Ptx.Ideal.Functions

/-! The maxima, minima and comparisons of forms are those of their meanings. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind Classical

variable {R : Type} [Reals R] {m : Model R} {state : State} {a b yes no : Form} {x y z w : Ideal R} {p q : Polynomial}
  {r : R} {forms : List Form}

theorem max_self (x : Ideal R) : x.max x = x := by cases x <;> simp [Ideal.max, Ideal.ifLess]

theorem dominates_sound (ha : a.Is m x) (hb : b.Is m y) (dominates : a.dominates b) : x.max y = x := by
  have same (equal : a = b) : x.max y = x := by rw [hb.unique (equal ▸ ha), max_self]
  unfold Form.dominates at dominates
  split at dominates
  · cases ha; rfl
  · cases hb; exact fold_empty x .max
  · cases ha; cases hb; rfl
  · split at dominates
    next c d left right =>
      obtain ⟨ha⟩ := ha; obtain ⟨hb⟩ := hb
      have := real_sign (R := R) (c - d)
      rw [real_sub, ← ha.of_const left, ← hb.of_const right] at this
      exact if_neg (by grind)
    next => exact same (congrArg _ (of_decide_eq_true dominates))
  · exact same (of_decide_eq_true dominates)

theorem enlist_sound (is : a.Is m x) (all : Combines m .max forms y) : Combines m .max (enlist a forms) (x.max y) := by
  refine all.induction (.cons is .nil) fun {b _ y z} head tail ih => ?_
  rw [enlist]
  change Combines m .max _ (x.max (y.max z))
  split
  next first =>
    rw [← max_assoc, (Algebra.binary_comm x y).2.2, dominates_sound head is first]
    exact .cons head tail
  split
  next second => rwa [← max_assoc, dominates_sound is head second]
  next => exact .cons is (.cons head tail)

theorem State.Sound.members (sound : state.Sound m) (is : a.Is m x) : Combines m .max (state.members a) x := by
  unfold State.members
  split
  next found =>
    cases is with
    | finite is => exact sound.unfold is found
    | _ => cases found
  next => exact .single is

theorem membersOf_sound {done : List (List Form)} (earlier : Combines m .max done.flatten x)
    (all : Combines m .max forms y) : Ensures m (membersOf done forms) (Combines m .max ·.flatten (x.max y)) := by
  induction forms generalizing done x y with
  | nil => exact .pure (earlier.cast (all.2 ▸ (fold_empty x .max).symm))
  | cons form rest ih =>
    obtain ⟨y, z, head, tail, rfl⟩ := all.uncons
    refine (condense_sound head).bind fun _ head => .read fun state sound => ?_
    refine (ih (done := _ :: done) ((sound.members head).append earlier) tail).mono fun _ all => all.cast ?_
    rw [fold_comm y]
    exact max_assoc ..

theorem finite_greatest (all : Combines m .max forms x) :
    forms.all Form.isFinite → (forms = [] ∧ x = .infinite false) ∨ ∃ r, x = .finite r := by
  refine all.induction (fun _ => .inl ⟨rfl, rfl⟩) fun head _ ih finite => .inr ?_
  rw [List.all_cons, Bool.and_eq_true] at finite
  cases head with
  | finite =>
    obtain ⟨_, rfl⟩ | ⟨_, rfl⟩ := ih finite.2
    · exact ⟨_, rfl⟩
    · exact ⟨_, (apply_ite Ideal.finite ..).symm⟩
  | _ => cases finite.1

theorem greatestAtom_sound (all : Combines m .max forms x) : Yields m (greatestAtom forms) x := by
  unfold greatestAtom
  split
  · exact .pure (.cast .infinite all.2)
  · exact .pure all.only
  · refine .ite (fun finite => ?_) fun _ => symbolic_sound (atom := ⟨.greatest, forms⟩) all
    obtain ⟨empty, _⟩ | ⟨_, same⟩ := finite_greatest all finite
    · contradiction
    · exact finiteAtom_sound (atom := ⟨.greatest, forms⟩) all same Sign.holds_any

theorem greatest_sound (all : Combines m .max forms x) : Yields m (greatest forms) x := by
  have all : Combines m .max (forms.filter (· ≠ .infinite false)) x := by
    refine all.induction .nil fun {a _ _ y} head _ ih => ?_
    by_cases bottom : a = .infinite false
    · subst bottom; cases head
      exact ih.cast (Ideal.empty_binary .max y).symm
    · rw [List.filter_cons_of_pos (by simpa)]
      exact .cons head ih
  unfold greatest
  split
  next same => exact .pure (same ▸ all).only
  next =>
    refine (membersOf_sound (done := []) .nil all).bind fun runs all => greatestAtom_sound ?_
    have merged := (all.cast (Ideal.empty_binary .max x)).perm (Runs.merge_perm (fun a b => a.rank ≤ b.rank) runs)
    generalize Runs.merge _ runs = members at merged ⊢
    exact merged.induction .nil fun head _ ih => enlist_sound head ih

theorem negEach_sound (all : Combines m .min forms x) : Ensures m (negEach forms) (Combines m .max · x.neg) :=
  all.induction (.pure .nil) fun head _ ih =>
    (neg_sound head).bind fun _ head => ih.bind fun _ tail => .pure ((tail.cons head).cast (neg_neg _).symm)

theorem least_sound (all : Combines m .min forms x) : Yields m (least forms) x :=
  (negEach_sound all).bind fun _ all => (greatest_sound all).bind fun _ top => (neg_sound top).cast (neg_neg x)

theorem State.Sound.tested (sound : state.Sound m) (is : p.Is m.value r) (found : state.tested p = some q) :
    ∃ t, q.Is m.value t ∧ r = if 0 < t then 1 else 0 := by
  unfold State.tested at found
  split at found
  next unfolded =>
    obtain ⟨same, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
    have step := same ▸ sound.unfold is unfolded
    obtain ⟨safe⟩ := step.1 (.finite q) (.tail _ (.head _))
    have := (Atom.Is.ifLess (.finite .nil) (.finite safe) (.finite .one) (.finite .nil)).2.symm.trans step.2
    exact ⟨_, safe, (Ideal.finite.inj ((apply_ite Ideal.finite ..).trans this)).symm⟩
  next => cases found

theorem Monomial.Safe.filter {value : Nat → R} {monomial : Monomial} (safe : monomial.Safe value) (test : Nat → Bool) :
    (monomial.filter test).Safe value := by
  induction monomial <;> grind [Monomial.filter, Monomial.Safe]

theorem State.Sound.isIndicator (sound : state.Sound m) {fuel : Nat} (is : p.Is m.value r)
    (passes : state.isIndicator fuel p) : r = 0 ∨ r = 1 := by
  fun_induction State.isIndicator state fuel p generalizing r with
  | case1 _ c a k rest others first second =>
    generalize (⟨c, .times a k rest⟩ :: others : Polynomial) = p at *
    simp only [Bool.and_eq_true, decide_eq_true_eq, Option.isSome_iff_exists] at passes
    obtain ⟨⟨_, found⟩, ⟨same, low⟩, high⟩ := passes
    obtain ⟨_, _, step⟩ := sound.tested (.atom a) found
    have off : Polynomial.Is m.value (p.filter (·.monomial.all fun b _ => b ≠ a)) _ :=
      ⟨fun s inside => is.1 s (List.mem_filter.1 inside).1, rfl⟩
    have on : Polynomial.Is m.value (p.map fun s => ⟨s.coefficient, s.monomial.filter (· ≠ a)⟩) _ :=
      ⟨List.forall_mem_map.2 fun s inside => (is.1 s inside).filter _, rfl⟩
    have whole := off.add (.mul (.atom a) (on.ofLoose.sub off))
    rw [← same] at whole
    have := is.unique whole
    have := first off low
    have := second on.ofLoose high
    grind only
  | case2 =>
    obtain rfl | rfl := decide_eq_true_iff.1 passes
    · exact .inl (is.unique .nil)
    · exact .inr (is.unique .one)

theorem indicator_sound (is : a.Is m x) : Ensures m (Work.inspect (·.indicator a)) fun found =>
    ∀ p, found = some p → ∃ r, p.Is m.value r ∧ x = .finite r ∧ (r = 0 ∨ r = 1) := by
  refine .inspect fun state sound p found => ?_
  cases is with
  | finite is =>
    obtain ⟨passes, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
    exact ⟨_, is, rfl, sound.isIndicator is passes⟩
  | _ => cases found

theorem State.Sound.capped (sound : state.Sound m) (is : p.Is m.value r) {c : Rat}
    (found : state.capped p = some (c, a)) : ∃ x, a.Is m x ∧ (Ideal.finite (real c)).max x = .finite (-r) := by
  unfold State.capped at found
  split at found
  next unfolded =>
    obtain ⟨_, constant, ⟨⟩⟩ := Option.map_eq_some_iff.1 found
    obtain ⟨_, _, ⟨first⟩, rest, same⟩ := Combines.uncons (op := .max) (sound.unfold is.neg unfolded)
    exact ⟨_, rest.only, first.of_const constant ▸ same.symm⟩
  next => cases found

theorem atLeast_sound (low : Rat) (is : p.Is m.value r) :
    Yields m (atLeast low p) ((Ideal.finite (real low)).max (.finite r)) := by
  refine .read fun state sound => ?_
  split
  next c t found =>
    obtain ⟨capped, ordered⟩ := Option.filter_eq_some_iff.1 found
    obtain ⟨x, member, same⟩ := sound.capped is capped
    have ordered : real low + real c ≤ (0 : R) := by
      have := real_sign (R := R) (low + c)
      have := decide_eq_true_iff.1 ordered
      grind [real_add]
    refine (neg_sound member).bind fun _ t => (greatest_sound (.cons (.const low) (.single t))).bind fun _ t =>
      (neg_sound t).bind fun _ t => (greatest_sound (.cons (.const c) (.single t))).bind fun _ t =>
      (neg_sound t).cast ?_
    rcases x with x | (_ | _) | _ <;>
      simp [Fold.binary, Binary.apply, Ideal.max, Ideal.neg, Ideal.ifLess, ← apply_ite Ideal.finite] at same ⊢ <;> grind
  next => exact greatest_sound (.cons (.const low) (.single (.finite is)))

theorem greaterNumber_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (greaterNumber a b) (x.max y) := by
  have plain := greatest_sound (.cons ha (.single hb))
  unfold greaterNumber
  split
  · obtain ⟨left⟩ := ha; obtain ⟨right⟩ := hb
    split
    · exact left.of_const ‹_› ▸ atLeast_sound _ right
    · exact right.of_const ‹_› ▸ (atLeast_sound _ left).cast (fold_comm _ _ .max)
    · exact plain
  · exact plain

theorem greater_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (greater a b) (x.max y) := by
  refine (indicator_sound ha).bind fun _ first => (indicator_sound hb).bind fun _ second => ?_
  split
  · obtain ⟨_, left, rfl, _⟩ := first _ rfl
    obtain ⟨_, right, rfl, _⟩ := second _ rfl
    have := OrderedRing.zero_lt_one (R := R)
    refine .pure (.cast (.finite ((left.add right).sub (left.mul right))) ?_)
    simp only [Ideal.max, Ideal.ifLess, ← apply_ite Ideal.finite, Ideal.finite.injEq]
    grind
  · exact greaterNumber_sound ha hb

theorem lesser_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (lesser a b) (x.min y) := by
  refine (indicator_sound ha).bind fun _ first => (indicator_sound hb).bind fun _ second => ?_
  split
  · obtain ⟨_, left, rfl, _⟩ := first _ rfl
    obtain ⟨_, right, rfl, _⟩ := second _ rfl
    have := OrderedRing.zero_lt_one (R := R)
    refine .pure (.cast (.finite (left.mul right)) ?_)
    simp only [Ideal.min, Ideal.max, Ideal.neg, Ideal.ifLess, ← apply_ite Ideal.finite, Ideal.finite.injEq]
    grind
  · exact least_sound (.cons ha (.single hb))

theorem branch_sound (is : p.Is m.value r) (hy : yes.Is m x) (hn : no.Is m y) :
    Yields m (branch p yes no) (if 0 < r then x else y) := by
  unfold branch
  split
  next one two =>
    obtain @⟨_, x, first⟩ := hy; obtain @⟨_, y, second⟩ := hn
    have gap := first.sub second
    refine .ite (fun same => ?_) fun _ => ?_
    · generalize (one.sub two).leading * p.leading⁻¹ = ratio at same ⊢
      have multiple := gap.unique (same ▸ is.scale ratio)
      have := real_sign (R := R) ratio
      have := @OrderedRing.mul_pos_iff R _ _ _ _ _ _ (real ratio) r
      have := @OrderedRing.mul_pos_iff R _ _ _ _ _ _ (real ratio) (-r)
      refine .ite (fun _ => (greatest_sound (.cons (.finite first) (.single (.finite second)))).cast ?_)
        fun _ => (least_sound (.cons (.finite first) (.single (.finite second)))).cast ?_
      all_goals
        simp only [Fold.binary, Binary.apply, Ideal.min, Ideal.max, Ideal.neg, Ideal.ifLess, ← apply_ite Ideal.finite,
          Ideal.finite.injEq]
        grind
    · have step := (Atom.Is.ifLess (.finite .nil) (.finite is) (.finite .one) (.finite .nil)).cast
        (apply_ite Ideal.finite ..).symm
      have := OrderedRing.zero_lt_one (R := R)
      refine (define_sound step (by grind [Sign.Holds, Sign.atLeast])).bind fun number same => ?_
      rw [← apply_ite Ideal.finite]
      exact .pure (.finite ((second.add (.mul (.atom number) gap)).cast (by grind)))
  next => exact symbolic_sound (.ifLess (.finite .nil) (.finite is) hy hn)

theorem blend_sound (is : p.Is m.value r) (hy : yes.Is m x) (hn : no.Is m y) :
    Yields m (blend p yes no) (if 0 < r then x else y) := by
  refine (indicator_sound (.finite is)).bind fun _ indicator => ?_
  split
  · obtain ⟨_, _, ⟨⟩, _⟩ := indicator _ rfl
    obtain ⟨first⟩ := hy; obtain ⟨second⟩ := hn
    have := OrderedRing.zero_lt_one (R := R)
    rw [← apply_ite Ideal.finite]
    exact .pure (.finite ((second.add (is.mul (first.sub second))).cast (by grind)))
  · exact (branch_sound (is.scale _) hy hn).cast (by simp only [real_inv, inv_mul_pos_iff (magnitude_pos p)])

theorem ifPositive_sound (is : p.Is m.value r) (hy : yes.Is m x) (hn : no.Is m y) :
    Yields m (ifPositive p yes no) (if 0 < r then x else y) := by
  have := OrderedRing.zero_lt_one (R := R)
  refine (signOf_sound is).bind fun sign holds => .ite (fun _ => ?_) fun _ => .ite (fun above => ?_) fun _ =>
    .read fun state sound => ?_
  · exact .pure (hn.cast (if_neg (by grind [Sign.Holds])).symm)
  · exact .pure (hy.cast (if_pos (Sign.holds_above.1 (above ▸ holds))).symm)
  split
  next found =>
    obtain ⟨_, tested, same⟩ := sound.tested is found
    exact (branch_sound tested hy hn).cast (by grind)
  refine .read fun state sound => ?_
  split
  next found =>
    obtain ⟨_, tested, same⟩ := sound.tested (.sub .one is) found
    exact (branch_sound tested hn hy).cast (by grind)
  next => exact blend_sound is hy hn

theorem ifLess_sound (ha : a.Is m x) (hb : b.Is m y) (hy : yes.Is m z) (hn : no.Is m w) :
    Yields m (ifLess a b yes no) (x.ifLess y z w) := by
  unfold ifLess
  split
  · obtain ⟨ha⟩ := ha; obtain ⟨hb⟩ := hb
    exact (ifPositive_sound (hb.sub ha) hy hn).cast (by simp only [Ideal.ifLess]; grind)
  · cases ha; exact .pure .undefined
  · cases hb; exact .pure (.cast .undefined (by cases x <;> rfl))
  iterate 3 cases ha; cases hb; exact .pure (by rw [Ideal.ifLess]; split <;> assumption)
  · exact symbolic_sound (.ifLess ha hb hy hn)

end Warpproof.Ptx.Normal
