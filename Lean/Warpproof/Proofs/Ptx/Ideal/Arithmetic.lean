import Warpproof.Check.Ptx.Ideal.Arithmetic
import Warpproof.Proofs.Ptx.Ideal.Names

/-! The sums, products and quotients of forms are those of their meanings. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

variable {R : Type} [Reals R] {m : Model R} {state : State} {a b : Form} {x y : Ideal R} {p : Polynomial} {r : R}
  {s : Summand} {forms : List Form} {defined : Bool} {naming : Naming}

theorem commutative_sound {head : Head} (ha : a.Is m x) (hb : b.Is m y)
    (swaps : head.apply m.memory [y, x] = head.apply m.memory [x, y]) :
    Yields m (commutative head a b) (head.apply m.memory [x, y]) :=
  .ite (fun _ => symbolic_sound (.binary head ha hb)) fun _ => symbolic_sound ((Atom.Is.binary head hb ha).cast swaps)

theorem Form.Is.of_zero (is : (Form.finite []).Is m x) : x = .finite 0 := is.eval.symm

theorem add_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (add a b) (x.add y) := by
  unfold add
  split
  · cases ha; cases hb; exact .pure (.finite (.add ‹_› ‹_›))
  · cases ha; exact .pure .undefined
  · cases hb; exact .pure (.cast .undefined (Ideal.binary_undefined_right .add x).symm)
  · cases ha; cases hb; exact .pure .infinite
  · cases ha; cases hb; exact .pure .infinite
  · cases ha; cases hb; exact .pure (by rw [Ideal.add]; split <;> constructor)
  · exact .pure (hb.cast (ha.of_zero ▸ (Ideal.empty_binary .sum y).symm))
  · exact .pure (ha.cast (hb.of_zero ▸ (fold_empty x .sum).symm))
  · exact commutative_sound ha hb (add_comm y x)

theorem addEach_sound (ha : a.Is m x) (all : Combines m .sum forms y) : Yields m (addEach a forms) (x.add y) := by
  induction forms generalizing a x y with
  | nil => exact .pure (ha.cast (all.2 ▸ (fold_empty x .sum).symm))
  | cons form rest ih =>
    obtain ⟨_, _, head, tail, rfl⟩ := all.uncons
    exact (add_sound ha head).bind fun _ total => (ih total tail).cast (add_assoc ..)

theorem sum_sound (all : Combines m .sum forms x) : Yields m (sum forms) x := by
  refine .ite (fun finite => .pure ?_) fun _ => (addEach_sound (.finite .nil) all).cast (Ideal.empty_binary .sum x)
  suffices forms.all Form.isFinite →
      ∃ r, Polynomial.Is m.value (forms.map Form.polynomial).flatten r ∧ .finite r = x from
    have ⟨_, is, same⟩ := this finite
    .cast (.finite is.sum) same
  refine all.induction (fun _ => ⟨0, .nil, rfl⟩) fun head _ ih finite => ?_
  rw [List.all_cons, Bool.and_eq_true] at finite
  obtain ⟨_, rest, rfl⟩ := ih finite.2
  cases head with
  | finite is => exact ⟨_, is.append rest, rfl⟩
  | _ => cases finite.1

theorem State.Sound.rootCorrection (sound : state.Sound m) {monomial : Monomial}
    (found : state.rootCorrection monomial = some s) : s.Is m.value 1 := by
  fun_induction State.rootCorrection state monomial with
  | case1 | case4 => cases found
  | case2 _ _ ih | case5 _ _ _ _ _ ih => exact ih found
  | case3 a k _ _ c entry positive =>
    cases found
    obtain ⟨_, is, root⟩ := (sound.atoms entry).operand
    obtain rfl := is.of_const rfl
    have positive := real_pos (R := R) positive
    have nonneg : (0 : R) ≤ real c := by grind
    have value : m.value a = Reals.sqrt (real c) := value_of_finite (root.symm.trans (if_pos nonneg))
    have nonzero : m.value a ≠ 0 := by have := Algebra.sqrt_pos positive; grind
    refine ⟨⟨fun _ => nonzero, trivial⟩, ?_⟩
    have power := power_pos positive (k / 2)
    rw [Summand.eval, Monomial.eval, Monomial.eval, Lean.Grind.Field.zpow_neg, power_double nonzero, value,
      Reals.sqrt_mul_self _ nonneg, real_power, Semiring.mul_one]
    exact Lean.Grind.Field.mul_inv_cancel (Std.ne_of_lt power).symm

theorem ofSummand_sound (is : s.Is m.value r) : Yields m (ofSummand s) (.finite r) := by
  refine .inspect fun state sound => ?_
  split
  next found => exact .finite ((Polynomial.Is.single (is.mul (sound.rootCorrection found))).cast (Semiring.mul_one r))
  next => exact .finite (.single is)

theorem mulInfinite_sound (is : p.Is m.value r) (positive : Bool) :
    Yields m (mulInfinite p positive) ((Ideal.finite r).mul (.infinite positive)) := by
  refine (signOf_sound is).bind fun sign holds => .ite ?_ fun _ => .ite ?_ fun _ => .ite ?_ fun _ =>
    symbolic_sound (.binary .mul (.finite is) .infinite)
  all_goals
    rintro rfl
    simp only [Sign.holds_above, Sign.holds_below, Sign.holds_zero] at holds
    exact .pure (.cast (by constructor) (by simp only [Ideal.mul]; grind))

theorem multiplyOut_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (multiplyOut a b) (x.mul y) := by
  unfold multiplyOut
  split
  · obtain ⟨left⟩ := ha; obtain ⟨right⟩ := hb; exact ofSummand_sound (left.summand.mul right.summand)
  · cases ha; cases hb; exact .pure (.finite (.mul ‹_› ‹_›))
  · cases ha; exact .pure .undefined
  · cases hb; exact .pure (.cast .undefined (Ideal.binary_undefined_right .mul x).symm)
  · cases ha; cases hb; exact mulInfinite_sound ‹_› _
  · cases ha; cases hb; exact mulInfinite_sound ‹_› _
  · cases ha; cases hb; exact .pure .infinite
  · exact commutative_sound ha hb (Algebra.binary_comm y x).2.1

theorem mul_sound (ha : a.Is m x) (hb : b.Is m y) : Yields m (mul naming a b) (x.mul y) :=
  (abridge_sound ha).bind fun _ ha => (abridge_sound hb).bind fun _ hb => multiplyOut_sound ha hb

theorem neg_sound (is : a.Is m x) : Yields m (neg a) x.neg := by
  unfold neg
  split
  · obtain ⟨is⟩ := is; exact .pure (.finite is.neg)
  · exact (multiplyOut_sound (.const (-1)) is).cast (neg_eq_mul x)

theorem learnNonzero_sound {monomial : Monomial} (nonzero : monomial.eval m.value ≠ 0) :
    Ensures m (learnNonzero monomial) fun _ => True := by
  induction monomial with
  | one => exact .pure trivial
  | times a k rest ih =>
    obtain ⟨first, others⟩ := Monomial.nonzero_factors nonzero
    refine .bind (.ite (fun _ => .pure trivial) fun power => learn_sound (finite_of_value (first power)) ?_)
      fun _ _ => ih others
    simp [Sign.Holds, Sign.nonzero, first power]

theorem State.Sound.nonzero (sound : state.Sound m) {monomial : Monomial}
    (each : monomial.all fun a _ => !(state.sign a).zero) : monomial.eval m.value ≠ 0 := by
  refine (Monomial.sign_holds sound.sign monomial).ne_zero ?_
  induction monomial <;> grind [Monomial.all, Monomial.sign, Sign.above, Sign.mul, Sign.pow]

theorem invSummand_sound (is : s.Is m.value r) (assumed : defined → (Ideal.finite r).inv ≠ .undefined) :
    Yields m (invSummand defined s) (Ideal.finite r).inv := by
  refine .bind (.ite (fun yes => learnNonzero_sound fun zero => assumed yes (if_pos ?_)) fun _ => .pure trivial)
    fun _ _ => .read fun state sound => .ite (fun safe => ?_) fun _ =>
    symbolic_sound (.unary .inv (.finite (.single is)))
  · rw [← is.2, Summand.eval, zero, Semiring.mul_zero]
  · simp only [Bool.and_eq_true, decide_eq_true_eq] at safe
    have nonzero : r ≠ 0 := fun zero =>
      (Lean.Grind.Field.of_mul_eq_zero (is.2.trans zero)).elim (real_ne_zero safe.1) (sound.nonzero safe.2)
    exact (ofSummand_sound (is.inv nonzero)).cast (if_neg nonzero).symm

theorem inv_sound (is : a.Is m x) (assumed : defined → x.inv ≠ .undefined) : Yields m (inv defined a) x.inv := by
  refine (condense_sound is).bind fun a is => ?_
  split
  · exact .pure (.cast .undefined (is.of_zero ▸ (if_pos rfl).symm))
  · obtain ⟨single⟩ := is; exact invSummand_sound single.summand assumed
  · cases is; exact .pure (.finite .nil)
  · cases is; exact .pure .undefined
  · exact symbolic_sound (.unary .inv is)

end Warpproof.Ptx.Normal
