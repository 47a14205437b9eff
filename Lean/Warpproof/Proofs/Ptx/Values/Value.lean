import Warpproof.Proofs.Ptx.Values.Bits
import Warpproof.Proofs.Ptx.Values.Range

/-! From values to ranges and back. -/
namespace Warpproof.Ptx

variable {named : List UInt64} {r : Range} {a b : Value} {type : Ty} {bits x : UInt64} {n : Int}

theorem ofInt_progression {least : Int} {stride k : Nat} :
    UInt64.ofInt (least + stride * k) = .ofInt least + .ofNat stride * .ofNat k := by
  have cast (m : Nat) : UInt64.ofInt m = .ofNat m := (eq_ofInt (by simp only [UInt64.toNat_ofNat']; omega)).symm
  rw [UInt64.ofInt_add, UInt64.ofInt_mul, cast, cast]

theorem Value.Holds.range (holds : a.Holds named x) : ∃ n, a.range.Has n ∧ x = .ofInt n := by
  cases a with
  | exact value => exact ⟨_, ⟨0, Nat.le_refl _, rfl⟩, by simpa [Value.range, Value.Holds, ofInt_toInt] using holds⟩
  | within base stride count =>
    obtain ⟨⟨k, le, rfl⟩, _⟩ := holds
    exact ⟨_, ⟨k.toNat, le, rfl⟩, by simp only [Value.range, ofInt_progression, ofInt_toInt, UInt64.ofNat_toNat]⟩

theorem Range.Has.value (has : r.Has n) : r.value.Holds named (.ofInt n) := by
  unfold Range.value
  split
  · exact congrArg _ (has.single ‹_›)
  obtain ⟨k, le, rfl⟩ := has
  exact ⟨⟨.ofNat k, by simp only [UInt64.le_iff_toNat_le, UInt64.toNat_ofNat']; omega, ofInt_progression⟩, .inl rfl⟩

theorem Range.Has.natural (has : r.Has x.toNat) : r.value.Holds named x := ofInt_toNat (x := x) ▸ has.value

theorem Range.Has.lowBits (has : r.Has n) : (r.fit 0 (modulus bits)).Has (lowBits bits (.ofInt n)).toNat :=
  has.fit (dvd_of_eq (Int.dvd_add (@lowBits_congruent bits (.ofInt n)) (@ofInt_congruent bits n)) (by omega)) (by omega)
    (by have := @lowBits_lt bits (.ofInt n); omega)

theorem Range.Has.wrap (has : r.Has n) : (r.wrap bits).Holds named (Ptx.lowBits bits (.ofInt n)) :=
  has.lowBits.natural

theorem Value.Holds.view (holds : a.Holds named x) (proper : type.Proper) : (a.view type).Has (type.toInt x) := by
  obtain ⟨n, has, rfl⟩ := holds.range
  have ⟨congruent, above, below⟩ := type.toInt_spec (x := .ofInt n) proper
  exact has.fit (dvd_of_eq (Int.dvd_add congruent (@ofInt_congruent type.bits n)) (by omega)) above below

theorem Value.join_holds (holds : a.Holds named x ∨ b.Holds named x) : (a.join b).Holds named x := by
  unfold Value.join
  split
  · grind
  split
  · exact Value.any_holds
  rcases holds with holds | holds <;> obtain ⟨n, has, rfl⟩ := holds.range
  · exact (Range.has_union (.inl has)).value
  · exact (Range.has_union (.inr has)).value

end Warpproof.Ptx
