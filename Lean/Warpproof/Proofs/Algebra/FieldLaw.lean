import Warpproof.Check.Algebra.FieldLaw
import Warpproof.Proofs.Algebra.Claim

/-! The laws of functions and signs follow from those of `Reals`. -/
namespace Warpproof.Algebra
open Lean.Grind Reals

variable {R : Type} [Reals R] {m : Model R} {lanes : Nat → Int}

theorem exp_zero : exp (0 : R) = 1 := by
  have := exp_add (0 : R) 0
  have : exp (0 : R) ≠ 0 := by have := exp_pos (0 : R); grind
  rw [show (0 : R) + 0 = 0 by grind] at *
  grind

theorem exp_neg (a : R) : (exp a)⁻¹ = exp (-a) := by
  have product := exp_add a (-a)
  rw [show a + -a = 0 by grind, exp_zero] at product
  grind

theorem exp_lt {a b : R} (less : a < b) : exp a < exp b := by
  have grown := OrderedRing.mul_lt_mul_of_pos_left (one_lt_exp (b - a) (by grind)) (exp_pos a)
  rwa [← exp_add, Semiring.mul_one, show a + (b - a) = b by grind] at grown

theorem log_exp (a : R) : log (exp a) = a := by
  have := exp_log _ (exp_pos a)
  have := @exp_lt R _ a (log (exp a))
  have := @exp_lt R _ (log (exp a)) a
  grind

theorem log_mul {a b : R} (ha : 0 < a) (hb : 0 < b) : log (a * b) = log a + log b := by
  rw [← log_exp (log a + log b), exp_add, exp_log a ha, exp_log b hb]

theorem log_pos {a : R} (large : 1 < a) : 0 < log a := by
  have := exp_log a (by grind)
  have := @exp_lt R _ (log a) 0
  have := exp_zero (R := R)
  grind

theorem sqrt_pos {a : R} (positive : 0 < a) : 0 < sqrt a := by
  have := sqrt_nonneg a (by grind)
  have square := sqrt_mul_self a (by grind)
  have : sqrt a ≠ 0 := fun zero => by rw [zero] at square; grind
  grind

theorem eval_embed (t : Term) : (Total.ofInt t).eval m lanes = (embed t).eval m lanes := by
  unfold embed
  split <;> simp only [Total.eval, Term.eval, Bin.apply, Rat.intCast_add, Rat.intCast_sub, Rat.intCast_mul, real_add,
    real_sub, real_mul, Total.eval_sub]
  split <;> rfl

theorem FieldLaw.holds (law : FieldLaw) : law.claim.Holds m lanes := by
  cases law with
  | cases c p => exact fun yes no => (Classical.em _).elim yes (no ∘ Term.holds_not.2)
  | absurd => exact fun zero => (zero rfl).elim
  | «instance» count body value =>
    intro each inside
    obtain ⟨k, below, same⟩ := Claim.holds_inRange.1 inside
    rw [Claim.holds_subst, Term.eval_binding, same]
    exact each k below
  | both => exact fun c d => Term.holds_and.2 ⟨c, d⟩
  | apply => exact id
  | embed t => exact eval_embed t
  | shift signed width places a amount =>
    intro literal
    have literal : amount.eval m.world lanes = places := Term.holds_eq.1 literal
    refine Term.holds_eq.2 ?_
    cases signed <;> simp [Term.eval, Bin.apply, IntOp.apply, literal, unsigned, Int.shiftRight_eq_div_pow]
  | invConst => exact (real_inv _).symm
  | invMul => exact Field.inv_mul _ _
  | invInv => exact Field.inv_inv _
  | invExp x => exact (exp_neg _).trans (congrArg exp (Total.eval_neg x).symm)
  | cancel => exact fun nonzero => (Field.mul_inv_cancel nonzero).trans real_one.symm
  | expZero => exact (congrArg exp real_zero).trans (exp_zero.trans real_one.symm)
  | expAdd => exact (exp_add _ _).symm
  | expLog => exact exp_log _
  | logExp => exact log_exp _
  | logMul => exact log_mul
  | sqrtSquare => exact sqrt_mul_self _
  | expPositive => exact exp_pos _
  | sqrtNonneg => exact sqrt_nonneg _
  | sqrtPositive => exact sqrt_pos
  | logPositive x =>
    refine fun large => log_pos ?_
    simp only [Claim.Holds, Sign.Holds, Total.eval_sub, Total.eval, real_one] at large
    grind
  | chooseYes => exact fun h => if_pos h
  | chooseNo => exact fun h => if_neg (Term.holds_not.1 h)
  | square x => exact (Semiring.pow_two (x.eval m lanes) ▸ OrderedRing.sq_nonneg : 0 ≤ x.eval m lanes * x.eval m lanes)
  | signMul s x y =>
    cases s
    · exact OrderedRing.mul_pos
    · exact OrderedRing.mul_nonneg
    · exact fun hx hy zero => (Field.of_mul_eq_zero zero).elim hx hy
  | signInv s x =>
    cases s
    · exact Field.IsOrdered.inv_pos_iff.2
    · exact Field.IsOrdered.inv_nonneg_iff.2
    · exact fun nonzero zero => nonzero (Field.inv_eq_zero_iff.1 zero)
  | signConst s n d =>
    have := real_sign (R := R) (mkRat n d)
    simp only [claim]
    by_cases true : 0 < (mkRat n d).num ∨ (if (mkRat n d).num = 0 then s = .nonneg else s = .nonzero)
    · rw [if_pos true]
      cases s <;> simp only [Claim.Holds, Sign.Holds, Total.eval] <;> grind
    · rw [if_neg true]
      exact Int.one_ne_zero
  | signOfInt s t =>
    have := real_sign (R := R) (t.eval m.world lanes)
    rw [Rat.num_intCast] at this
    cases s <;> simp only [claim, Claim.Holds, Sign.ofTerm, Term.holds_lt, Term.holds_le, Sign.Holds, Total.eval] <;>
      simp only [Term.Holds, Term.eval] <;> grind
  | signCongr s => exact fun (same : _ = _) h => (congrArg s.Holds same).mpr h
  | weaken s => cases s <;> simp only [claim, Claim.Holds, Sign.Holds] <;> grind
  | maxPick x y =>
    have gap := Total.eval_sub (m := m) (lanes := lanes) y x
    simp only [claim, Claim.Holds, Total.eval]
    grind
  | stepOfStep x y test =>
    have congr {a b : Total} (same : a.eval m lanes = b.eval m lanes) : a.step.eval m lanes = b.step.eval m lanes := by
      simp only [Total.step, Total.eval]
      rw [same]
    have either : test.step.eval m lanes = 0 ∨ test.step.eval m lanes = 1 := by
      simp only [Total.step, Total.eval, real_zero, real_one]
      grind
    simp only [claim, Claim.Holds, Total.eval, Total.eval_sub]
    rcases either with value | value
    · rw [congr (b := x) (by simp only [Total.eval, value]; grind), value]
      grind
    · rw [congr (b := x.add y) (by simp only [Total.eval, value]; grind), value]
      grind
  | _ =>
    simp only [claim, Claim.Holds, Sign.Holds, Total.eval, Total.eval_neg, Total.eval_sub, Total.step, Total.indicator,
      Term.holds_eq, Term.eval, Bin.apply, real_zero, real_one] <;> grind

end Warpproof.Algebra
