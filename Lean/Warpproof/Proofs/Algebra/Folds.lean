import Warpproof.Proofs.Algebra.Claim

/-! Finite sums and maxima. -/
namespace Warpproof.Algebra

variable {R : Type} [Reals R] {f g : Nat → R} {n : Nat}

theorem sumTo_congr (same : ∀ k < n, f k = g k) : sumTo f n = sumTo g n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sumTo, sumTo, ih fun k _ => same k (by omega), same n (by omega)]

theorem sumTo_add : sumTo (fun k => f k + g k) n = sumTo f n + sumTo g n := by
  induction n <;> simp only [sumTo, *] <;> grind

theorem sumTo_scale (c : R) : sumTo (fun k => c * f k) n = c * sumTo f n := by
  induction n <;> simp only [sumTo, *] <;> grind

theorem sumTo_zero (zero : ∀ k < n, f k = 0) : sumTo f n = 0 := by
  rw [sumTo_congr zero]
  clear zero
  induction n <;> simp only [sumTo, *] <;> grind

theorem sumTo_single {i : Nat} (below : i < n) (zero : ∀ k < n, k ≠ i → f k = 0) : sumTo f n = f i := by
  induction n with
  | zero => omega
  | succ n ih =>
    by_cases last : i = n
    · rw [sumTo, sumTo_zero fun k _ => zero k (by omega) (by omega)]
      grind
    · rw [sumTo, ih (by omega) fun k _ => zero k (by omega), zero n (by omega) (by omega)]
      grind

theorem sumTo_one : sumTo (fun _ => (1 : R)) n = real ((n : Int) : Rat) := by
  induction n with
  | zero => exact real_zero.symm
  | succ n ih => rw [sumTo, ih, Int.natCast_succ, Rat.intCast_add, real_add]; exact congrArg _ real_one.symm

theorem sumTo_nonneg (nonneg : ∀ k < n, 0 ≤ f k) : 0 ≤ sumTo f n ∧ ∀ k < n, f k ≤ sumTo f n := by
  induction n with
  | zero => simp only [sumTo]; grind
  | succ n ih =>
    have ⟨total, each⟩ := ih fun k _ => nonneg k (by omega)
    have := nonneg n (by omega)
    simp only [sumTo]
    refine ⟨by grind, fun k _ => ?_⟩
    by_cases last : k = n
    · grind
    · have := each k (by omega)
      grind

theorem fold_congr {op : Fold} {f g : Nat → Ideal R} (same : ∀ k < n, f k = g k) : op.apply f n = op.apply g n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Fold.apply, Fold.apply, ih fun k _ => same k (by omega), same n (by omega)]

theorem fold_sum : Fold.sum.apply (fun k => .finite (f k)) n = .finite (sumTo f n) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Fold.apply, ih]; rfl

theorem fold_min (f : Nat → Ideal R) : Fold.min.apply f n = (Fold.max.apply (fun k => (f k).neg) n).neg := by
  have twice (a : Ideal R) : a.neg.neg = a := by cases a <;> simp [Ideal.neg] <;> grind
  induction n with
  | zero => rfl
  | succ n ih => simp only [Fold.apply, ih, Fold.binary, Binary.apply, Ideal.min, twice]

theorem fold_defined {op : Fold} {f : Nat → Ideal R} (defined : op.apply f n ≠ .undefined) :
    ∀ k < n, f k ≠ .undefined := by
  induction n with
  | zero => omega
  | succ n ih =>
    intro k below undefined
    by_cases last : k = n
    · exact defined (by rw [Fold.apply, ← last, undefined, Ideal.binary_undefined_right])
    · exact ih (fun h => defined (by rw [Fold.apply, h, Ideal.binary_undefined_left])) k (by omega) undefined

theorem fold_max_bottom : Fold.max.apply (fun _ => (.infinite false : Ideal R)) n = .infinite false := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Fold.apply, ih]; rfl

noncomputable abbrev masked (mask : Nat → Int) (f : Nat → R) (k : Nat) : Ideal R :=
  if mask k ≠ 0 then .finite (f k) else .infinite false

theorem fold_max (mask : Nat → Int) (f : Nat → R) (n : Nat) :
    (Fold.max.apply (masked mask f) n = .infinite false ∧ ∀ k < n, mask k = 0) ∨
    ∃ i < n, mask i ≠ 0 ∧ Fold.max.apply (masked mask f) n = .finite (f i) ∧ ∀ k < n, mask k ≠ 0 → f k ≤ f i := by
  induction n with
  | zero => exact .inl ⟨rfl, by omega⟩
  | succ n ih =>
    have split (k : Nat) : k < n + 1 ↔ k < n ∨ k = n := by omega
    rw [Fold.apply]
    by_cases on : mask n = 0
    · rw [show masked mask f n = .infinite false from if_neg (by omega)]
      rcases ih with ⟨value, none⟩ | ⟨i, below, live, value, most⟩ <;> rw [value]
      · exact .inl ⟨rfl, by grind⟩
      · exact .inr ⟨i, by omega, live, rfl, by grind⟩
    · rw [show masked mask f n = .finite (f n) from if_pos on]
      rcases ih with ⟨value, none⟩ | ⟨i, below, live, value, most⟩ <;> rw [value]
      · exact .inr ⟨n, by omega, on, rfl, by grind⟩
      · by_cases larger : f i < f n
        · exact .inr ⟨n, by omega, on, if_pos larger, by grind⟩
        · exact .inr ⟨i, by omega, live, if_neg larger, by grind⟩

theorem greatestTo_spec {mask : Nat → Int} (f : Nat → R) {witness : Nat} (below : witness < n) (on : mask witness ≠ 0) :
    Fold.max.apply (masked mask f) n = .finite (greatestTo mask f n) ∧
    (∃ i < n, mask i ≠ 0 ∧ greatestTo mask f n = f i) ∧ ∀ k < n, mask k ≠ 0 → f k ≤ greatestTo mask f n := by
  rcases fold_max mask f n with ⟨_, none⟩ | ⟨i, inside, live, value, most⟩
  · exact absurd (none _ below) on
  · have : greatestTo mask f n = f i := by
      unfold masked at value
      simp only [greatestTo, value]
    rw [this]
    exact ⟨value, ⟨i, inside, live, rfl⟩, most⟩

end Warpproof.Algebra
