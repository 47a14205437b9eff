import Warpproof.Check.Ptx.Address
import Warpproof.Proofs.Ptx.Path

/-! A landing covers the real access, and `World.initial` the real contents. -/
namespace Warpproof.Ptx

variable {L : Type} {named : List UInt64} {path : Path L} {own : Local L} {world : World L} {landing : Landing}

theorem Atlas.get_of {regions space} : (Atlas.of regions).get space = regions space := by cases space <;> rfl

theorem head_holding {address size regions} :
    (holding address size regions).head? = regions.find? (·.holds address size) := by
  induction regions <;> grind [holding]

theorem locateAll_sound {regions thread size alignment writes} {addresses : Range} {address : Nat}
    (found : locateAll regions thread addresses size alignment writes = .ok landing) (has : addresses.Has address) :
    ∃ k ≤ landing.count,
      locate regions thread address size alignment writes =
        .ok (landing.object, landing.offset + landing.stride * k) := by
  obtain ⟨k, le, same⟩ := has
  have within := Nat.mul_le_mul_left addresses.stride le
  simp only [locateAll] at found
  split at found
  · cases found
  next region first =>
  split at found
  · cases found
  next inside =>
  split at found
  · cases found
  next writable =>
  split at found
  · cases found
  next aligned =>
  cases found
  simp only [Region.holds, Bool.not_eq_true, Bool.not_eq_false', Bool.and_eq_true, decide_eq_true_eq] at inside
  have same : address = addresses.least.toNat + addresses.stride * k := by rw [← Int.natCast_mul] at same; omega
  have located : regions.find? (·.holds address size) = some region := by
    obtain ⟨_, before, after, split, others⟩ := List.find?_eq_some_iff_append.1 first
    refine List.find?_eq_some_iff_append.2 ⟨by simp only [Region.holds, Bool.and_eq_true, decide_eq_true_eq]; omega,
      before, after, split, fun other member => ?_⟩
    have := others other member
    simp only [Region.holds, Bool.not_eq_true', Bool.and_eq_false_iff, decide_eq_false_iff_not] at this ⊢
    omega
  have multiple : address % alignment = 0 := by
    simp only [not_or, Decidable.not_not] at aligned
    refine Nat.mod_eq_zero_of_dvd (same ▸ Nat.dvd_add (Nat.dvd_of_mod_eq_zero aligned.1) ?_)
    by_cases zero : k = 0
    · simp [zero]
    · exact Nat.dvd_mul_right_of_dvd
        (Nat.dvd_of_mod_eq_zero (by simpa [show min addresses.count 1 = 1 by omega] using aligned.2.1)) _
  refine ⟨k, le, ?_⟩
  simp only [locate, located, writable]
  rw [if_neg (by simp), if_neg (by omega)]
  congr 2
  omega

theorem Place.land_sound {place : Place} {size writes} (holds : path.Holds named own)
    (found : place.land (.of (world.regions (own.home / world.blockSize))) own.home path.registers size writes =
      .ok landing) :
    ∃ k ≤ landing.count, world.place own size writes place =
      .ok (landing.object, landing.offset + landing.stride * k) := by
  cases place with
  | exactly => cases found; exact ⟨0, Nat.le_refl _, rfl⟩
  | address space base offset bits alignment =>
    have value := holds.operand base
    simp only [Place.land, Atlas.get_of] at found
    simp only [World.place]
    split at found
    next known =>
      rw [known] at value
      rw [show own.value base = _ from value]
      simp only [locate, ← head_holding]
      unfold locateOne at found
      exact ⟨0, Nat.zero_le _, by grind⟩
    · obtain ⟨n, first, same⟩ := value.range
      obtain ⟨m, second, other⟩ := (show (Value.exact offset).Holds named offset from rfl).range
      have := (first.add second).lowBits (bits := bits)
      rw [UInt64.ofInt_add, ← same, ← other] at this
      exact locateAll_sound found this

theorem assemble_known {known : Nat → Option UInt8} {other : Nat → UInt8} {offset size value}
    (found : assemble known offset size = some value) :
    assemble (fun offset => some ((known offset).getD (other offset))) offset size = some value := by
  induction size generalizing offset value with
  | zero => exact found
  | succ size ih =>
    simp only [assemble, bind, Option.bind_eq_some_iff] at found ⊢
    obtain ⟨byte, first, rest, others, result⟩ := found
    exact ⟨byte, by simp [first], rest, ih others, result⟩

theorem assemble_total (byte : Nat → UInt8) (offset size : Nat) :
    ∃ value, assemble (fun offset => some (byte offset)) offset size = some value := by
  induction size generalizing offset with
  | zero => exact ⟨_, rfl⟩
  | succ size ih => exact (ih (offset + 1)).elim fun _ found => ⟨_, by simp only [assemble, found]; rfl⟩

theorem lowBits_lowBits {bits x} : lowBits bits (lowBits bits x) = lowBits bits x := lowBits_eq lowBits_congruent

theorem World.initial_sound {inputs : Inputs} {claim : Claim} {value : Value} {k : Nat} {actual : UInt64}
    (admits : world.Admits inputs) (found : world.initial claim = some value) (le : k ≤ claim.count)
    (real : assemble (fun offset => (world.system inputs).memory claim.object offset)
      (claim.offset + claim.stride * k) claim.size = some actual) :
    (value.truncate claim.size).Holds named (lowBits (8 * claim.size).toUInt64 actual) := by
  unfold World.initial at found
  split at found
  next known =>
    split at known
    · obtain rfl : k = 0 := by omega
      cases found
      cases (assemble_known known).symm.trans real
      rfl
    · cases known
  obtain ⟨bound, first, rfl⟩ := Option.map_eq_some_iff.1 found
  have covers := List.find?_some first
  simp only [Bound.covers, Bool.and_eq_true, decide_eq_true_eq] at covers
  obtain ⟨⟨⟨⟨⟨⟨object, size⟩, positive⟩, above⟩, aligned⟩, stride⟩, below⟩ := covers
  have within := Nat.mul_le_mul_left claim.stride le
  obtain ⟨index, place⟩ :=
    Nat.dvd_add (Nat.dvd_of_mod_eq_zero aligned) (Nat.dvd_mul_right_of_dvd (Nat.dvd_of_mod_eq_zero stride) k)
  rw [Nat.mul_comm bound.size] at place
  obtain ⟨step, small, content⟩ := admits bound (List.mem_of_find?_eq_some first) index
    (Nat.lt_of_mul_lt_mul_right (a := bound.size) (by omega))
  rw [show bound.offset + index * bound.size = claim.offset + claim.stride * k by omega, object, size, real] at content
  rw [Option.some.inj content, lowBits_lowBits]
  exact Value.Holds.truncate ⟨⟨step, small, by simp⟩, .inl rfl⟩

end Warpproof.Ptx
