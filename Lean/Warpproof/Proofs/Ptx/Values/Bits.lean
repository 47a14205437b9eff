import Warpproof.Check.Ptx.Values.Range

/-! Registers as integers. -/
namespace Warpproof.Ptx

variable {type : Ty} {bits x y : UInt64} {n : Int}

theorem dvd_of_eq {d a b : Int} (divides : d ∣ a) (same : a = b) : d ∣ b := same ▸ divides

theorem modulus_eq : modulus bits = 2 ^ min bits.toNat 64 := Nat.one_shiftLeft _

theorem modulus_pos : 0 < modulus bits := modulus_eq ▸ Nat.two_pow_pos _

theorem modulus_dvd : modulus bits ∣ 2 ^ 64 := modulus_eq ▸ Nat.pow_dvd_pow 2 (Nat.min_le_right ..)

theorem toNat_one_shiftLeft (small : bits < 64) : ((1 : UInt64) <<< bits).toNat = 2 ^ bits.toNat := by
  have small : bits.toNat < 64 := small
  simp only [UInt64.toNat_shiftLeft, UInt64.toNat_one, Nat.one_shiftLeft, Nat.mod_eq_of_lt small]
  exact Nat.mod_eq_of_lt (Nat.pow_lt_pow_right (by omega) small)

theorem toNat_lowBits : (lowBits bits x).toNat = x.toNat % modulus bits := by
  unfold lowBits
  split
  next small =>
    have power := toNat_one_shiftLeft small
    have small : bits.toNat < 64 := small
    rw [UInt64.toNat_and, UInt64.toNat_sub_of_le _ _ (by rw [UInt64.le_iff_toNat_le, power]; exact Nat.two_pow_pos _),
      power,
      modulus_eq, Nat.min_eq_left (by omega)]
    exact Nat.and_two_pow_sub_one_eq_mod ..
  next large =>
    have large : ¬ bits.toNat < 64 := large
    rw [modulus_eq, Nat.min_eq_right (by omega), Nat.mod_eq_of_lt x.toNat_lt]

theorem toNat_ofInt : ((UInt64.ofInt n).toNat : Int) = n % 2 ^ 64 := by
  simp only [UInt64.ofInt, UInt64.toNat_ofNat']
  omega

theorem eq_ofInt (congruent : (x.toNat : Int) % 2 ^ 64 = n % 2 ^ 64) : x = .ofInt n :=
  UInt64.toNat_inj.1 (by have := @toNat_ofInt n; have := x.toNat_lt; omega)

theorem ofInt_toNat : UInt64.ofInt x.toNat = x := (eq_ofInt rfl).symm

theorem toInt_toInt64 : x.toInt64.toInt = if x.toNat < 2 ^ 63 then (x.toNat : Int) else x.toNat - 2 ^ 64 := by
  rw [← Int64.toInt_toBitVec, UInt64.toBitVec_toInt64, BitVec.toInt_eq_toNat_cond, UInt64.toNat_toBitVec]
  omega

theorem ofInt_toInt : UInt64.ofInt x.toInt64.toInt = x := (eq_ofInt (by rw [toInt_toInt64]; omega)).symm

theorem ofInt_congruent : (modulus bits : Int) ∣ (UInt64.ofInt n).toNat - n :=
  Int.dvd_trans (Int.natCast_dvd_natCast.2 modulus_dvd) (by have := @toNat_ofInt n; omega)

theorem lowBits_congruent : (modulus bits : Int) ∣ (lowBits bits x).toNat - x.toNat := by
  rw [toNat_lowBits, Int.natCast_emod]
  exact Int.dvd_emod_sub_self

theorem lowBits_lt : (lowBits bits x).toNat < modulus bits := toNat_lowBits ▸ Nat.mod_lt _ modulus_pos

def Ty.Proper (type : Ty) : Prop := 0 < type.bits ∧ type.bits ≤ 64

theorem Ty.ofInt_toInt : UInt64.ofInt (type.toInt x) = type.read x := by
  unfold Ty.toInt
  split
  · exact Ptx.ofInt_toInt
  · exact ofInt_toNat

theorem Ty.toInt_unsigned (unsigned : type.signed = false) : type.toInt x = (type.wrap x).toNat := by
  simp [Ty.toInt, Ty.read, unsigned]

theorem Ty.toInt_signed (proper : type.Proper) (signed : type.signed) :
    modulus type.bits % 2 = 0 ∧ type.toInt x =
      if (type.wrap x).toNat < modulus type.bits / 2 then ((type.wrap x).toNat : Int)
      else (type.wrap x).toNat - modulus type.bits := by
  have low : 0 < type.bits.toNat := proper.1
  have high : type.bits.toNat ≤ 64 := proper.2
  have double : modulus type.bits = 2 * 2 ^ (type.bits.toNat - 1) := by
    rw [modulus_eq, Nat.min_eq_left high, ← Nat.pow_succ']; congr 1; omega
  have below : (type.wrap x).toNat < _ := lowBits_lt
  refine ⟨by omega, ?_⟩
  simp only [Ty.toInt, signed, if_true, toInt_toInt64, Ty.read, Bool.true_and, Bool.and_eq_true, decide_eq_true_eq]
  by_cases small : type.bits < 64
  · have whole := toNat_one_shiftLeft small
    have less : (type.bits - 1).toNat = type.bits.toNat - 1 := UInt64.toNat_sub_of_le _ _ low
    have small' : type.bits.toNat < 64 := small
    have half := toNat_one_shiftLeft (bits := type.bits - 1) (show (type.bits - 1).toNat < 64 by omega)
    have : 2 ^ type.bits.toNat ≤ 2 ^ 63 := Nat.pow_le_pow_right (by omega) (by omega)
    have : modulus type.bits = 2 ^ type.bits.toNat := by rw [modulus_eq, Nat.min_eq_left high]
    rw [less] at half
    simp only [small, true_and, UInt64.le_iff_toNat_le, half, apply_ite UInt64.toNat, UInt64.toNat_sub, whole]
    repeat' split
    all_goals omega
  · have : type.bits.toNat = 64 := by have : ¬ type.bits.toNat < 64 := small; omega
    simp only [small, false_and, if_false]
    rw [this] at double
    omega

theorem Ty.toInt_spec (proper : type.Proper) :
    (modulus type.bits : Int) ∣ type.toInt x - x.toNat ∧ type.lowest ≤ type.toInt x ∧
      type.toInt x < type.lowest + modulus type.bits := by
  have below : (type.wrap x).toNat < _ := lowBits_lt
  have congruent : _ ∣ ((type.wrap x).toNat : Int) - _ := lowBits_congruent
  cases signed : type.signed
  · simp only [Ty.toInt_unsigned signed, Ty.lowest, signed]
    exact ⟨congruent, by simp, by simp; omega⟩
  · have ⟨even, value⟩ := type.toInt_signed (x := x) proper signed
    simp only [Ty.lowest, signed, if_true]
    refine ⟨?_, by omega, by omega⟩
    rw [value]
    split
    · exact congruent
    · exact dvd_of_eq (Int.dvd_sub congruent (Int.dvd_refl _)) (by omega)

theorem lowBits_eq (congruent : (modulus bits : Int) ∣ x.toNat - y.toNat) : lowBits bits x = lowBits bits y := by
  have := Int.emod_eq_emod_iff_emod_sub_eq_zero.2 (Int.emod_eq_zero_of_dvd congruent)
  exact UInt64.toNat_inj.1 (by simp only [toNat_lowBits]; omega)

theorem Ty.wrap_read (proper : type.Proper) : type.wrap (type.read x) = type.wrap x := by
  refine lowBits_eq ?_
  have := Int.dvd_add (@ofInt_congruent type.bits (type.toInt x)) (type.toInt_spec (x := x) proper).1
  rw [Ty.ofInt_toInt] at this
  exact dvd_of_eq this (by omega)

theorem Ty.less_iff : type.less x y = decide (type.toInt x < type.toInt y) := by
  unfold Ty.less Ty.toInt
  split <;> simp [Int64.lt_iff_toInt_lt, UInt64.lt_iff_toNat_lt]

theorem Ty.wrap_eq_iff (proper : type.Proper) : type.wrap x = type.wrap y ↔ type.toInt x = type.toInt y := by
  refine ⟨fun same => by simp only [Ty.toInt, Ty.read, same], fun same => ?_⟩
  rw [← Ty.wrap_read proper, ← Ty.ofInt_toInt, same, Ty.ofInt_toInt, Ty.wrap_read proper]

end Warpproof.Ptx
