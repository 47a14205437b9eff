import Warpproof.Check.Ptx.Values.Range

/-! Each operation on ranges keeps the members that it should. -/
namespace Warpproof.Ptx.Range

def Has (range : Range) (n : Int) : Prop := ∃ k : Nat, k ≤ range.count ∧ n = range.least + range.stride * k

variable {range a b : Range} {n m : Int}

theorem Has.bounds (has : range.Has n) : range.least ≤ n ∧ n ≤ range.most := by
  obtain ⟨k, le, rfl⟩ := has
  have := Nat.mul_le_mul_left range.stride le
  simp only [most, ← Int.natCast_mul]
  omega

theorem Has.dvd (has : range.Has n) : (range.stride : Int) ∣ n - range.least := by
  obtain ⟨k, _, rfl⟩ := has
  exact ⟨k, by omega⟩

theorem has_of_dvd {least most : Int} {stride : Nat} (low : least ≤ n) (high : n - least ≤ most)
    (divides : (stride : Int) ∣ n - least) : Has ⟨least, stride, most.toNat / stride⟩ n := by
  obtain ⟨d, same⟩ := Int.eq_ofNat_of_zero_le (a := n - least) (by omega)
  rw [same, Int.natCast_dvd_natCast] at divides
  refine ⟨d / stride, Nat.div_le_div_right (by omega), ?_⟩
  simp only [← Int.natCast_mul, Nat.mul_div_cancel' divides]
  omega

theorem has_between {least most : Int} (low : least ≤ n) (high : n ≤ most) : (between least most).Has n :=
  ⟨(n - least).toNat, by simp only [between]; omega, by simp only [between]; omega⟩

theorem has_multiples {stride : Nat} {most : Int} (low : 0 ≤ n) (high : n ≤ most) (divides : (stride : Int) ∣ n) :
    (multiples stride most).Has n := has_of_dvd low (by omega) (by simpa)

theorem Has.add (first : a.Has n) (second : b.Has m) : (a.add b).Has (n + m) := by
  obtain ⟨i, hi, rfl⟩ := first
  obtain ⟨j, hj, rfl⟩ := second
  refine ⟨a.stride / a.stride.gcd b.stride * i + b.stride / a.stride.gcd b.stride * j,
    Nat.add_le_add (Nat.mul_le_mul_left _ hi) (Nat.mul_le_mul_left _ hj), ?_⟩
  simp only [Range.add, ← Int.natCast_mul, Nat.mul_add, ← Nat.mul_assoc, Nat.mul_div_cancel' (Nat.gcd_dvd_left ..),
    Nat.mul_div_cancel' (Nat.gcd_dvd_right ..)]
  omega

theorem Has.scale (has : range.Has n) (factor : Int) : (range.scale factor).Has (n * factor) := by
  obtain ⟨k, le, rfl⟩ := has
  by_cases negative : factor < 0
  · refine ⟨range.count - k, Nat.sub_le .., ?_⟩
    simp only [Range.scale, negative, if_true, most, Int.natCast_mul, Int.natCast_sub le,
      show (factor.natAbs : Int) = -factor by omega]
    grind
  · refine ⟨k, le, ?_⟩
    simp only [Range.scale, negative, if_false, Int.natCast_mul, show (factor.natAbs : Int) = factor by omega]
    grind

theorem Has.single (has : range.Has n) (single : range.count = 0 ∨ range.stride = 0) : n = range.least := by
  have := has.bounds
  rcases single with h | h <;> simp [most, h] at this <;> omega

theorem Has.mul (first : a.Has n) (second : b.Has m) : (a.mul b).Has (n * m) := by
  unfold Range.mul
  split
  · exact second.single (.inl ‹_›) ▸ first.scale m
  split
  · exact Int.mul_comm .. ▸ first.single (.inl ‹_›) ▸ second.scale n
  have := first.bounds
  have := second.bounds
  have small : (n * m).natAbs ≤ max a.least.natAbs a.most.natAbs * max b.least.natAbs b.most.natAbs :=
    Int.natAbs_mul .. ▸ Nat.mul_le_mul (by omega) (by omega)
  refine has_between ?_ (by omega)
  split
  · exact Int.mul_nonneg (by omega) (by omega)
  · omega

theorem has_union (has : a.Has n ∨ b.Has n) : (a.union b).Has n := by
  have gap : (((a.stride.gcd b.stride).gcd (a.least - b.least).natAbs : Nat) : Int) ∣ a.least - b.least :=
    Int.ofNat_dvd_left.2 (Nat.gcd_dvd_right ..)
  have left := Int.natCast_dvd_natCast.2 <|
    Nat.dvd_trans (Nat.gcd_dvd_left (a.stride.gcd b.stride) (a.least - b.least).natAbs) (Nat.gcd_dvd_left ..)
  have right := Int.natCast_dvd_natCast.2 <|
    Nat.dvd_trans (Nat.gcd_dvd_left (a.stride.gcd b.stride) (a.least - b.least).natAbs) (Nat.gcd_dvd_right ..)
  rcases has with has | has <;> have :=
    has.bounds <;> refine has_of_dvd (by omega) (by omega) ?_ <;> rw [Int.min_def] <;> split
  · exact Int.dvd_trans left has.dvd
  · exact (show n - a.least + (a.least - b.least) = n - b.least by omega) ▸ Int.dvd_add (Int.dvd_trans left has.dvd) gap
  · exact (show n - b.least - (a.least - b.least) = n - a.least by omega) ▸
      Int.dvd_sub (Int.dvd_trans right has.dvd) gap
  · exact Int.dvd_trans right has.dvd

theorem Has.clip {low high : Int} (has : range.Has n) (above : low ≤ n) (below : n ≤ high) :
    (range.clip low high).Has n := by
  obtain ⟨k, le, rfl⟩ := has
  by_cases zero : range.stride = 0
  · exact ⟨0, Nat.zero_le _, by simp [Range.clip, zero]⟩
  rw [← Int.natCast_mul] at above below
  have first : ((low - range.least).toNat + range.stride - 1) / range.stride ≤ k :=
    Nat.le_of_lt_succ (Nat.div_lt_of_lt_mul (by rw [Nat.mul_succ]; omega))
  have last : k ≤ (high - range.least).toNat / range.stride :=
    (Nat.le_div_iff_mul_le (by omega)).2 (by rw [Nat.mul_comm]; omega)
  refine ⟨k - ((low - range.least).toNat + range.stride - 1) / range.stride, by simp only [Range.clip]; omega, ?_⟩
  simp only [Range.clip, Int.natCast_sub first, Int.mul_sub]
  omega

theorem Has.fit {low : Int} {modulus : Nat} (has : range.Has n) (congruent : (modulus : Int) ∣ m - n) (above : low ≤ m)
    (below : m < low + modulus) : (range.fit low modulus).Has m := by
  have positive : (0 : Int) < modulus := by omega
  unfold Range.fit
  dsimp only
  split
  next fits =>
    obtain ⟨k, le, rfl⟩ := has
    have moved : Has { range with least := low + (range.least - low) % modulus } _ := ⟨k, le, rfl⟩
    have bounds := moved.bounds
    have := Int.emod_nonneg (range.least - low) (Int.ne_of_gt positive)
    refine ⟨k, le, ?_⟩
    dsimp only at bounds ⊢
    have := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs
      (Int.dvd_add congruent (Int.dvd_self_sub_emod (x := range.least - low))) (by omega)
    omega
  next =>
    have step : (0 : Int) < range.stride.gcd modulus := by
      have := Nat.gcd_pos_of_pos_right range.stride (n := modulus) (by omega)
      omega
    have divides : (range.stride.gcd modulus : Int) ∣ m - range.least :=
      (show m - n + (n - range.least) = m - range.least by omega) ▸
        Int.dvd_add (Int.dvd_trans (Int.natCast_dvd_natCast.2 (Nat.gcd_dvd_right ..)) congruent)
          (Int.dvd_trans (Int.natCast_dvd_natCast.2 (Nat.gcd_dvd_left ..)) has.dvd)
    have skew : (m - low) % range.stride.gcd modulus = (range.least - low) % range.stride.gcd modulus :=
      Int.emod_eq_emod_iff_emod_sub_eq_zero.2 (Int.emod_eq_zero_of_dvd (by
        rwa [show m - low - (range.least - low) = m - range.least by omega]))
    rw [← skew]
    have split := Int.emod_add_mul_ediv (m - low) (range.stride.gcd modulus)
    have := Int.mul_nonneg (Int.le_of_lt step) (Int.ediv_nonneg (a := m - low) (by omega) (Int.le_of_lt step))
    exact has_of_dvd (by omega) (by omega) ⟨(m - low) / range.stride.gcd modulus, by omega⟩

theorem Has.divisor (has : range.Has n) : (range.divisor : Int) ∣ n := by
  obtain ⟨k, _, rfl⟩ := has
  exact Int.dvd_add (Int.ofNat_dvd_left.2 (Nat.gcd_dvd_right ..))
    (Int.dvd_trans (Int.natCast_dvd_natCast.2 (Nat.gcd_dvd_left ..)) (Int.dvd_mul_right ..))

end Warpproof.Ptx.Range
