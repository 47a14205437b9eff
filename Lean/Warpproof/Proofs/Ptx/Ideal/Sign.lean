import Warpproof.Check.Ptx.Ideal.Sign
import Warpproof.Proofs.Ptx.Ideal.Polynomial

/-! The test of signs is right. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

variable {R : Type} [Reals R] {value : Nat → R} {x y : R} {s t : Sign} {signs : Nat → Sign}

def Sign.Holds (s : Sign) (x : R) : Prop := (x < 0 → s.negative) ∧ (x = 0 → s.zero) ∧ (0 < x → s.positive)

namespace Sign

theorem holds_any : any.Holds x := by simp [Holds, any]

theorem holds_above : above.Holds x ↔ 0 < x := by simp only [Holds, above]; grind

theorem holds_of (c : Rat) : (of c).Holds (real c : R) := by
  have := real_sign (R := R) c
  simp only [Holds, of, decide_eq_true_eq]
  grind

theorem holds_zero : (of 0).Holds x ↔ x = 0 := by
  rw [show of 0 = ⟨false, true, false⟩ by decide, Holds]
  grind

theorem holds_below : (of (-1)).Holds x ↔ x < 0 := by
  rw [show of (-1) = ⟨true, false, false⟩ by decide, Holds]
  grind

namespace Holds

theorem ne_zero (holds : s.Holds x) (never : s.zero = false) : x ≠ 0 := by grind [Holds]

theorem meet (first : s.Holds x) (second : t.Holds x) : (s.meet t).Holds x := by grind [Holds, Sign.meet]

theorem add (left : s.Holds x) (right : t.Holds y) : (s.add t).Holds (x + y) := by
  have : x < 0 ∨ x = 0 ∨ 0 < x := by grind
  have : y < 0 ∨ y = 0 ∨ 0 < y := by grind
  simp only [Holds, Sign.add, Bool.or_eq_true, Bool.and_eq_true] at *
  refine ⟨?_, ?_, ?_⟩ <;> grind

theorem mul (left : s.Holds x) (right : t.Holds y) : (s.mul t).Holds (x * y) := by
  simp only [Holds, Sign.mul, Bool.or_eq_true, Bool.and_eq_true] at *
  refine ⟨fun negative => ?_, fun zero => ?_, fun positive => ?_⟩
  · rcases (OrderedRing.mul_pos_iff (a := -x) (b := y)).1 (by grind) with h | h
    · exact .inl ⟨left.1 (by grind), right.2.2 h.2⟩
    · exact .inr ⟨left.2.2 (by grind), right.1 h.2⟩
  · exact (Lean.Grind.Field.of_mul_eq_zero zero).imp left.2.1 right.2.1
  · exact (OrderedRing.mul_pos_iff.1 positive).imp (.imp left.2.2 right.2.2) (.imp left.1 right.1)

theorem pow (holds : s.Holds x) (k : Int) : (s.pow k).Holds (x ^ k) := by
  by_cases zero : x = 0
  · by_cases trivial : k = 0
    · have := OrderedRing.zero_lt_one (R := R)
      simp only [trivial, Sign.pow, Lean.Grind.Field.zpow_zero, Holds]
      grind
    · rw [zero, zero_power trivial]
      grind [Holds, Sign.pow]
  have positive := even_power_pos zero (k / 2)
  unfold Sign.pow
  split
  · rw [show 2 * (k / 2) = k by omega] at positive
    generalize x ^ k = power at positive
    grind [Holds]
  · rw [show k = 2 * (k / 2) + 1 by omega, Lean.Grind.Field.zpow_add_one zero]
    simpa [Sign.mul, above] using (holds_above.2 positive).mul holds

end Holds
end Sign

theorem Monomial.sign_holds (each : ∀ a, (signs a).Holds (value a)) (m : Monomial) :
    (m.sign signs).Holds (m.eval value) := by
  induction m with
  | one => exact Sign.holds_above.2 OrderedRing.zero_lt_one
  | times a k rest ih => exact ((each a).pow k).mul ih

theorem Polynomial.Is.sign {p : Polynomial} (is : p.Is value x) (each : ∀ a, (signs a).Holds (value a)) :
    (p.sign signs).Holds x :=
  is.induction (Sign.holds_zero.2 rfl) fun head _ ih =>
    .add (head.2 ▸ (Sign.holds_of _).mul (Monomial.sign_holds each _)) ih

end Warpproof.Ptx.Normal
