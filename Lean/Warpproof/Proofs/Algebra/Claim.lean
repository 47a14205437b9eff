import Warpproof.Check.Algebra.Claim
import Warpproof.Proofs.Algebra.Formula

/-! Rational constants, and what substitution does to expressions and claims. -/
namespace Warpproof.Algebra
open Lean.Grind Field.NormNum

variable {R : Type} [Reals R] {m : Model R} {lanes : Nat → Int}

theorem real_zero : (real 0 : R) = 0 := (ofNat_eq 0).symm
theorem real_one : (real 1 : R) = 1 := (ofNat_eq 1).symm
theorem real_add (a b : Rat) : (real (a + b) : R) = real a + real b := ofRat_add a b
theorem real_sub (a b : Rat) : (real (a - b) : R) = real a - real b := ofRat_sub a b
theorem real_mul (a b : Rat) : (real (a * b) : R) = real a * real b := ofRat_mul a b
theorem real_neg (a : Rat) : (real (-a) : R) = -real a := ofRat_neg a
theorem real_inv (a : Rat) : (real a⁻¹ : R) = (real a)⁻¹ := ofRat_inv a

theorem real_pos {a : Rat} (h : 0 < a.num) : (0 : R) < real a := by
  rw [real, ofRat, Field.div_eq_mul_inv]
  exact OrderedRing.mul_pos (OrderedRing.pos_intCast_of_pos _ h)
    (Field.IsOrdered.inv_pos_iff.2 (OrderedRing.pos_natCast_of_pos _ a.den_pos))

theorem real_sign (a : Rat) :
    (0 < a.num ∧ (0 : R) < real a) ∨ (a.num = 0 ∧ (real a : R) = 0) ∨ (a.num < 0 ∧ (real a : R) < 0) := by
  rcases Int.lt_trichotomy 0 a.num with h | h | h
  · exact .inl ⟨h, real_pos h⟩
  · exact .inr (.inl ⟨h.symm, Rat.num_eq_zero.1 h.symm ▸ real_zero⟩)
  · have : (0 : R) < real (-a) := real_pos (by rw [Rat.neg_num]; omega)
    rw [real_neg] at this
    exact .inr (.inr ⟨h, by grind⟩)

namespace Total

theorem eval_neg (a : Total) : a.neg.eval m lanes = -a.eval m lanes := by
  simp only [neg, eval, real_neg, real_one]
  grind

theorem eval_sub (a b : Total) : (a.sub b).eval m lanes = a.eval m lanes - b.eval m lanes := by
  simp only [sub, eval, eval_neg]
  grind

theorem eval_subst (a : Total) (lane : Nat → Term) :
    (a.subst lane).eval m lanes = a.eval m fun axis => (lane axis).eval m.world lanes := by
  induction a generalizing lanes lane with
  | max _ _ a b => rw [subst, eval, a, b, eval]
  | pick _ _ _ test yes no => rw [subst, eval, test, yes, no, eval]
  | _ => simp only [subst, eval, Term.eval_lanes, Term.eval_under, *]

theorem eval_lift (a : Total) (value : Int) : a.lift.eval m (push value lanes) = a.eval m lanes := eval_subst a _

theorem eval_binding (a : Total) (value : Term) :
    (a.subst value.binding).eval m lanes = a.eval m (push (value.eval m.world lanes) lanes) := by
  rw [eval_subst, Term.eval_binding]

end Total

theorem Claim.holds_subst (claim : Claim) (lane : Nat → Term) :
    (claim.subst lane).Holds m lanes ↔ claim.Holds m fun axis => (lane axis).eval m.world lanes := by
  induction claim generalizing lanes lane <;>
    simp only [subst, Holds, Term.Holds, Model.denote, Formula.denote_subst, Total.eval_subst, Term.eval_lanes,
      Term.eval_under, *]

theorem Claim.holds_inRange {value count : Term} : (Claim.inRange value count).Holds m lanes ↔
    ∃ k < (count.eval m.world lanes).toNat, value.eval m.world lanes = (k : Nat) := by
  simp only [inRange, Holds, Term.holds_within, Term.eval]
  exact ⟨fun _ => ⟨(value.eval m.world lanes).toNat, by omega, by omega⟩, fun ⟨_, _, _⟩ => by omega⟩

omit [Reals R] in
theorem holds_binding (t value : Term) : (t.subst value.binding .sym).Holds m.world lanes ↔
    t.Holds m.world (push (value.eval m.world lanes) lanes) := by
  simp only [Term.Holds, Term.eval_lanes, Term.eval_binding]

end Warpproof.Algebra
