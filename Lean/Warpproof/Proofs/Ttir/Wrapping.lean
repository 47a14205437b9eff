import Warpproof.Spec.Values

/-! Facts about wrapping integers, and about reading a scalar as one. -/
namespace Warpproof.Ttir

variable {w : Nat} {a b x : Int}

theorem wrap_wrap : wrap w (wrap w x) = wrap w x := Int.bmod_bmod

theorem wrap_zero : wrap w 0 = 0 := Int.zero_bmod

theorem wrap_add : wrap w (wrap w a + wrap w b) = wrap w (a + b) := (Int.add_bmod ..).symm

theorem wrap_sub : wrap w (wrap w a - wrap w b) = wrap w (a - b) := (Int.sub_bmod ..).symm

theorem wrap_mul : wrap w (wrap w a * wrap w b) = wrap w (a * b) := (Int.mul_bmod ..).symm

theorem wrap_eq_self : wrap w x = x ↔ -2 ^ w ≤ 2 * x ∧ 2 * x < 2 ^ w := by
  have positive : 0 < 2 ^ w := Nat.two_pow_pos w
  have cast : ((2 ^ w : Nat) : Int) = 2 ^ w := Int.natCast_pow 2 w
  refine ⟨fun same => ?_, fun _ => Int.bmod_eq_of_le_mul_two (by omega) (by omega)⟩
  have low := Int.le_bmod (x := x) positive
  have high := Int.bmod_lt (x := x) positive
  unfold wrap at same
  omega

theorem two_pow_le {source target : Nat} (le : source ≤ target) : (2 : Int) ^ source ≤ 2 ^ target := by
  exact_mod_cast Nat.pow_le_pow_right (by decide : 0 < 2) le

theorem two_pow_pos (w : Nat) : (0 : Int) < 2 ^ w := Int.pow_pos (by decide)

theorem wrap_of_fits (positive : 0 < w) (fits : -2 ^ (w - 1) ≤ x ∧ x < 2 ^ (w - 1)) : wrap w x = x := by
  obtain ⟨v, rfl⟩ : ∃ v, w = v + 1 := ⟨w - 1, by omega⟩
  rw [Nat.add_sub_cancel] at fits
  rw [wrap_eq_self, Int.pow_succ]
  omega

theorem wrap_widen {source target : Nat} (le : source ≤ target) (fits : wrap source x = x) :
    wrap target x = x := by
  have := two_pow_le le
  rw [wrap_eq_self] at *
  omega

theorem wrap_unsigned {source target : Nat} (lt : source < target) :
    wrap target (unsigned source x) = unsigned source x := by
  have wider : (2 : Int) ^ source * 2 ≤ 2 ^ target := Int.pow_succ .. ▸ two_pow_le lt
  have low := Int.emod_nonneg x (Int.ne_of_gt (two_pow_pos source))
  have high := Int.emod_lt_of_pos x (two_pow_pos source)
  rw [wrap_eq_self, unsigned]
  omega

theorem unsigned_wrap : unsigned w (wrap w x) = x % 2 ^ w := by
  simpa [unsigned, wrap] using Int.bmod_emod (x := x) (m := 2 ^ w)

theorem wrap_div (fits : wrap w a = a) (positive : 0 < b) : wrap w (a / b) = a / b := by
  rw [wrap_eq_self] at *
  have smaller := Int.natAbs_ediv_le_natAbs a b
  by_cases sign : 0 ≤ a
  · have := Int.ediv_nonneg sign (Int.le_of_lt positive)
    omega
  · have := Int.ediv_neg_of_neg_of_pos (Int.not_le.mp sign) positive
    omega

theorem wrap_mod (fits : wrap w b = b) (positive : 0 < b) : wrap w (a % b) = a % b := by
  have low := Int.emod_nonneg a (Int.ne_of_gt positive)
  have high := Int.emod_lt_of_pos a positive
  rw [wrap_eq_self] at *
  omega

theorem toInt_shl (n : Nat) : (BitVec.ofInt w a <<< n).toInt = wrap w (wrap w a * 2 ^ n) := by
  have power : BitVec.twoPow w n = BitVec.ofInt w (2 ^ n) := by
    rw [show (2 : Int) ^ n = (2 ^ n : Nat) from (Int.natCast_pow 2 n).symm, BitVec.ofInt_natCast]
    exact BitVec.eq_of_toNat_eq (by simp only [BitVec.toNat_twoPow, BitVec.toNat_ofNat])
  rw [BitVec.shiftLeft_eq_mul_twoPow, power, ← BitVec.ofInt_mul, BitVec.toInt_ofInt]
  exact Int.bmod_mul_bmod.symm

variable {F : Type} [Floats F]

theorem signed_int : (Scalar.int x : Scalar F).signed w = wrap w x := rfl

theorem wrap_signed {value : Scalar F} : wrap w (value.signed w) = value.signed w := by
  cases value <;> exact wrap_wrap

theorem signed_one (value : Scalar F) : value.signed 1 = if value.isTrue then -1 else 0 := by
  have range := wrap_eq_self.mp (wrap_signed (w := 1) (value := value))
  simp only [Scalar.isTrue, decide_eq_true_eq]
  split <;> omega

theorem isTrue_ofBool {truth : Bool} : (Scalar.ofBool truth : Scalar F).isTrue = truth := by
  cases truth <;> rfl

end Warpproof.Ttir
