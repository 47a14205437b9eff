import Warpproof.Proofs.Algebra.FieldLaw
import Warpproof.Proofs.Algebra.ValueLaw

/-! Laws of powers, and of folds over lists. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind Reals

variable {R : Type} [Reals R] {x y : R}

/-- `Algebra.real`, which `grind` would unfold into a quotient of casts. -/
def real (c : Rat) : R := Algebra.real c

theorem real_zero : (real 0 : R) = 0 := Algebra.real_zero
theorem real_one : (real 1 : R) = 1 := Algebra.real_one
theorem real_add (a b : Rat) : (real (a + b) : R) = real a + real b := Algebra.real_add a b
theorem real_sub (a b : Rat) : (real (a - b) : R) = real a - real b := Algebra.real_sub a b
theorem real_mul (a b : Rat) : (real (a * b) : R) = real a * real b := Algebra.real_mul a b
theorem real_neg (a : Rat) : (real (-a) : R) = -real a := Algebra.real_neg a
theorem real_inv (a : Rat) : (real a⁻¹ : R) = (real a)⁻¹ := Algebra.real_inv a
theorem real_power (a : Rat) (k : Int) : (real (a ^ k) : R) = real a ^ k := Lean.Grind.Field.NormNum.ofRat_zpow a k
theorem real_pos {a : Rat} (positive : 0 < a.num) : (0 : R) < real a := Algebra.real_pos positive

theorem real_sign (a : Rat) :
    (0 < a.num ∧ (0 : R) < real a) ∨ (a.num = 0 ∧ (real a : R) = 0) ∨ (a.num < 0 ∧ (real a : R) < 0) :=
  Algebra.real_sign a

theorem real_ne_zero {c : Rat} (nonzero : c ≠ 0) : (real c : R) ≠ 0 := by
  have := real_sign (R := R) c
  have := @Rat.num_eq_zero c
  grind

theorem real_int (k : Int) : (real (k + 1 : Int) : R) = real k + 1 := by
  rw [Rat.intCast_add, real_add]
  exact congrArg _ real_one

theorem power_add {k l : Int} (first : k < 0 → x ≠ 0) (second : l < 0 → x ≠ 0) : x ^ (k + l) = x ^ k * x ^ l := by
  by_cases negative : k < 0 ∨ l < 0
  · exact Lean.Grind.Field.zpow_add (negative.elim first second) k l
  · obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le (a := k) (by omega)
    obtain ⟨l, rfl⟩ := Int.eq_ofNat_of_zero_le (a := l) (by omega)
    simp only [← Int.natCast_add, Lean.Grind.Field.zpow_natCast, Semiring.pow_add]

theorem integer_induction {P : Int → Prop} (zero : P 0) (step : ∀ k, P k ↔ P (k + 1)) (k : Int) : P k := by
  have both (n : Nat) : P n ∧ P (-n) := by
    induction n with
    | zero => exact ⟨zero, zero⟩
    | succ n ih =>
      exact ⟨(step n).1 ih.1, (step _).2 (by rw [show -(n + 1 : Nat) + 1 = -(n : Int) by omega]; exact ih.2)⟩
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg
  · exact (both n).1
  · exact (both n).2

theorem exp_power (x : R) (k : Int) : exp x ^ k = exp (real k * x) := by
  have nonzero : exp x ≠ 0 := by have := exp_pos x; grind
  refine integer_induction (P := fun k => exp x ^ k = exp (real k * x)) ?_ (fun k => ?_) k
  · rw [Lean.Grind.Field.zpow_zero, Rat.intCast_zero, real_zero, Semiring.zero_mul, Algebra.exp_zero]
  · rw [Lean.Grind.Field.zpow_add_one nonzero, real_int, Semiring.right_distrib, Semiring.one_mul, exp_add]
    generalize exp x ^ k = power
    grind

theorem power_pos (positive : 0 < x) (k : Int) : 0 < x ^ k := by
  rw [← exp_log x positive, exp_power]
  exact exp_pos _

theorem log_power (positive : 0 < x) (k : Int) : log (x ^ k) = real k * log x := by
  rw [← Algebra.log_exp (real k * log x), ← exp_power, exp_log x positive]

theorem log_one : log (1 : R) = 0 := by rw [← Algebra.exp_zero, Algebra.log_exp]

theorem zero_power {k : Int} (nonzero : k ≠ 0) : (0 : R) ^ k = 0 := by
  obtain ⟨n, rfl | rfl⟩ := k.eq_nat_or_neg <;> obtain _ | n := n <;> try exact absurd rfl nonzero
  all_goals simp only [Lean.Grind.Field.zpow_neg, Lean.Grind.Field.zpow_natCast, Semiring.pow_succ, Semiring.mul_zero,
    Lean.Grind.Field.inv_zero]

theorem power_double (nonzero : x ≠ 0) (k : Int) : x ^ (2 * k) = (x * x) ^ k := by
  have square : x * x ≠ 0 := by grind
  refine integer_induction (P := fun k => x ^ (2 * k) = (x * x) ^ k) ?_ (fun k => ?_) k
  · simp only [Int.mul_zero, Lean.Grind.Field.zpow_zero]
  · rw [show 2 * (k + 1) = 2 * k + 1 + 1 by omega]
    simp only [Lean.Grind.Field.zpow_add_one nonzero, Lean.Grind.Field.zpow_add_one square]
    generalize x ^ (2 * k) = left, (x * x) ^ k = right
    grind

theorem even_power_pos (nonzero : x ≠ 0) (k : Int) : 0 < x ^ (2 * k) := by
  rw [power_double nonzero]
  exact power_pos (OrderedRing.mul_pos_iff.2 (by grind)) k

theorem sqrt_square (nonneg : 0 ≤ x) : sqrt (x * x) = x := by
  have square := OrderedRing.mul_nonneg nonneg nonneg
  have := sqrt_nonneg _ square
  have := sqrt_mul_self _ square
  have : sqrt (x * x) - x = 0 ∨ sqrt (x * x) + x = 0 := Lean.Grind.Field.of_mul_eq_zero (by grind)
  grind

section
variable (a b c : Ideal R)

theorem neg_neg : a.neg.neg = a := by
  cases a <;> simp [Ideal.neg]
  grind

theorem max_assoc : (a.max b).max c = a.max (b.max c) := by
  rcases a with a | (_ | _) | _ <;> rcases b with b | (_ | _) | _ <;> rcases c with c | (_ | _) | _ <;>
    simp [Ideal.max, Ideal.ifLess] <;> grind

theorem fold_assoc (op : Fold) : op.binary.apply (op.binary.apply a b) c = op.binary.apply a (op.binary.apply b c) := by
  cases op <;> simp only [Fold.binary, Binary.apply, Ideal.min, neg_neg, max_assoc]
  rcases a with a | (_ | _) | _ <;> rcases b with b | (_ | _) | _ <;> rcases c with c | (_ | _) | _ <;>
    simp [Ideal.add] <;> grind

theorem fold_comm (op : Fold) : op.binary.apply a b = op.binary.apply b a := by
  cases op
  · exact (Algebra.binary_comm a b).1
  · exact (Algebra.binary_comm a b).2.2
  · exact congrArg Ideal.neg (Algebra.binary_comm a.neg b.neg).2.2

theorem add_assoc : (a.add b).add c = a.add (b.add c) := fold_assoc a b c .sum

theorem add_comm : a.add b = b.add a := fold_comm a b .sum

theorem fold_empty (op : Fold) : op.binary.apply a op.empty = a := by rw [fold_comm, Ideal.empty_binary]

theorem neg_eq_mul : (Ideal.finite (real (-1))).mul a = a.neg := by
  have := OrderedRing.neg_one_lt_zero (R := R)
  rw [real_neg, real_one]
  cases a <;> simp only [Ideal.mul, Ideal.neg, Ideal.finite.injEq] <;> grind

end

noncomputable def over (op : Fold) (elements : List (Ideal R)) : Ideal R :=
  elements.foldr (fun a b => op.binary.apply a b) op.empty

theorem over_append (op : Fold) (first second : List (Ideal R)) :
    over op (first ++ second) = op.binary.apply (over op first) (over op second) := by
  induction first with
  | nil => exact (Ideal.empty_binary op _).symm
  | cons a rest ih => exact (congrArg (op.binary.apply a ·) ih).trans (fold_assoc ..).symm

theorem over_perm (op : Fold) {first second : List (Ideal R)} (same : first.Perm second) :
    over op first = over op second :=
  same.foldr_eq' (fun a _ b _ c => by rw [← fold_assoc, ← fold_assoc, fold_comm b]) _

end Warpproof.Ptx.Normal
