import Warpproof.Check.Cert.Law
import Warpproof.Proofs.Term

/-! Every law is true. -/
namespace Warpproof

private theorem wrap_range (bits : Nat) (x : Int) : -2 ^ bits ≤ wrap (bits + 1) x ∧ wrap (bits + 1) x < 2 ^ bits := by
  have positive : 0 < 2 ^ (bits + 1) := Nat.two_pow_pos _
  have low := Int.le_bmod (x := x) positive
  have high := Int.bmod_lt (x := x) positive
  have cast : ((2 ^ (bits + 1) : Nat) : Int) = 2 ^ bits * 2 := by simp [Int.pow_succ]
  unfold wrap
  omega

private theorem wrap_id {bits : Nat} {x : Int} (low : -2 ^ bits ≤ x) (high : x < 2 ^ bits) : wrap (bits + 1) x = x := by
  have cast : ((2 ^ (bits + 1) : Nat) : Int) = 2 ^ bits * 2 := by simp [Int.pow_succ]
  exact Int.bmod_eq_of_le_mul_two (by omega) (by omega)

private theorem division_shrinks {a b : Int} (nonneg : 0 ≤ a) (positive : 0 < b) :
    0 ≤ a / b ∧ a / b ≤ a ∧ 0 ≤ a % b ∧ a % b ≤ a := by
  have quotient := Int.ediv_nonneg nonneg (Int.le_of_lt positive)
  have product := Int.mul_nonneg (Int.le_of_lt positive) quotient
  have := Int.emod_def a b
  exact ⟨quotient, Int.ediv_le_self b nonneg, Int.emod_nonneg a (by omega), by omega⟩

private theorem and_mask (kept spare : Nat) (x : Int) :
    (BitVec.ofInt (kept + spare + 1) x &&& BitVec.ofInt _ (2 ^ kept - 1)).toInt = x % 2 ^ kept := by
  have positive := Nat.two_pow_pos kept
  have smaller : 2 ^ kept * 2 ≤ 2 ^ (kept + spare + 1) := Nat.pow_le_pow_right (n := 2) (i := kept + 1) (by decide) (by omega)
  have mask : (2 : Int) ^ kept - 1 = (2 ^ kept - 1 : Nat) := by simp [Int.natCast_sub positive]
  have low : (BitVec.ofInt (kept + spare + 1) x &&& BitVec.ofInt _ (2 ^ kept - 1)).toNat =
      (BitVec.ofInt (kept + spare + 1) x).toNat % 2 ^ kept := by
    rw [BitVec.toNat_and, mask, BitVec.ofInt_natCast, BitVec.toNat_ofNat, Nat.mod_eq_of_lt (a := 2 ^ kept - 1) (by omega),
      Nat.and_two_pow_sub_one_eq_mod]
  have := Nat.mod_lt (BitVec.ofInt (kept + spare + 1) x).toNat positive
  rw [BitVec.toInt_eq_toNat_of_lt (by omega), low, BitVec.toNat_ofInt, Int.natCast_emod,
    Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega)),
    Int.emod_emod_of_dvd _ (Int.natCast_dvd_natCast.mpr (Nat.pow_dvd_pow 2 (by omega)))]
  simp

theorem Law.valid (law : Law) : law.term.Valid := by
  intro world lanes
  cases law <;> simp only [Law.term, Term.fits, Term.holds_or, Term.holds_and, Term.holds_not, Term.holds_within,
    Term.holds_le, Term.holds_lt, Term.holds_eq, Term.eval, Bin.apply, Nat.add_sub_cancel]
  case division =>
    have := Int.emod_def (lanes 0) (lanes 1)
    have := @Int.emod_nonneg (lanes 0) (lanes 1)
    have := @Int.emod_lt_of_pos (lanes 0) (lanes 1)
    omega
  case min => omega
  case max => omega
  case wrap bits => exact ⟨wrap_range .., Decidable.not_or_of_imp fun fits => wrap_id fits.1 fits.2⟩
  case memory => exact wrap_range ..
  case machine => exact wrap_range ..
  case signedDivision bits =>
    refine Decidable.not_or_of_imp fun ⟨⟨low, high⟩, positive⟩ => ?_
    simp only [IntOp.apply, Int.zero_sub]
    by_cases sign : 0 ≤ lanes 0
    · have := division_shrinks sign positive
      rw [Int.tdiv_eq_ediv_of_nonneg sign, Int.tmod_eq_emod_of_nonneg sign]
      exact .inl ⟨sign, wrap_id (by omega) (by omega), wrap_id (by omega) (by omega)⟩
    · have flipped : 0 ≤ -lanes 0 := by omega
      have := division_shrinks flipped positive
      have : (0 : Int) < 2 ^ bits := Int.pow_pos (by decide)
      have quotient : (lanes 0).tdiv (lanes 1) = -(-lanes 0 / lanes 1) := by
        rw [← Int.tdiv_eq_ediv_of_nonneg flipped, Int.neg_tdiv, Int.neg_neg]
      have remainder : (lanes 0).tmod (lanes 1) = -(-lanes 0 % lanes 1) := by
        rw [← Int.tmod_eq_emod_of_nonneg flipped, Int.neg_tmod, Int.neg_neg]
      rw [quotient, remainder]
      exact .inr ⟨by omega, wrap_id (by omega) (by omega), wrap_id (by omega) (by omega)⟩
  case unsignedDivision bits =>
    refine Decidable.not_or_of_imp fun ⟨⟨low, high⟩, positive, small⟩ => ?_
    have := division_shrinks low (b := lanes 1) positive
    have same {x : Int} (low : 0 ≤ x) (high : x < 2 ^ bits) : unsigned (bits + 1) x = x :=
      Int.emod_eq_of_lt low (by rw [Int.pow_succ]; omega)
    simp only [IntOp.apply, same low high, same (by omega) small]
    exact ⟨wrap_id (by omega) (by omega), wrap_id (by omega) (by omega)⟩
  case lowBits kept spare => exact (BitVec.toInt_bmod_cancel _).trans (and_mask ..)

end Warpproof
