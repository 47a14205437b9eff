import Warpproof.Proofs.Ptx.Values.Bits
import Warpproof.Spec.Ptx.Machine

/-! Taking a value apart into bytes, and putting it together again. -/
namespace Warpproof.Ptx.Shadow
variable {byte other : Nat → Option UInt8} {offset size : Nat} {value : UInt64}

theorem assemble_succ : assemble byte offset (size + 1) = some value ↔
    ∃ low rest, byte offset = some low ∧ assemble byte (offset + 1) size = some rest ∧
      low.toUInt64 ||| rest <<< 8 = value := by
  simp [assemble, Option.bind_eq_some_iff]

theorem assemble_mono
    (agree : ∀ index low, offset ≤ index → index < offset + size → byte index = some low → other index = some low)
    (assembled : assemble byte offset size = some value) : assemble other offset size = some value := by
  induction size generalizing offset value with
  | zero => exact assembled
  | succ size ih =>
    obtain ⟨low, rest, first, others, joined⟩ := assemble_succ.1 assembled
    exact assemble_succ.2 ⟨low, rest, agree _ _ (by omega) (by omega) first,
      ih (fun _ _ _ _ => agree _ _ (by omega) (by omega)) others, joined⟩

theorem assemble_congr (agree : ∀ index, offset ≤ index → index < offset + size → byte index = other index) :
    assemble byte offset size = assemble other offset size :=
  Option.ext fun _ => ⟨assemble_mono (by grind), assemble_mono (by grind)⟩

theorem toNat_prepend (low : UInt8) (rest : UInt64) (small : rest.toNat < 2 ^ 56) :
    (low.toUInt64 ||| rest <<< 8).toNat = 256 * rest.toNat + low.toNat := by
  have : (rest <<< 8).toNat = 2 ^ 8 * rest.toNat := by simp [Nat.shiftLeft_eq]; omega
  rw [UInt64.toNat_or, this, UInt8.toNat_toUInt64, Nat.or_comm, ← Nat.two_pow_add_eq_or_of_lt low.toNat_lt]

theorem small_of_lt {number : Nat} (less : number < 256 ^ size) (short : size < 8) : number < 2 ^ 56 :=
  Nat.lt_of_lt_of_le less (Nat.pow_le_pow_right (n := 256) (j := 7) (by omega) (by omega))

theorem assemble_lt (short : size ≤ 8) (assembled : assemble byte offset size = some value) :
    value.toNat < 256 ^ size := by
  induction size generalizing offset value with
  | zero => cases assembled; decide
  | succ size ih =>
    obtain ⟨low, rest, _, others, rfl⟩ := assemble_succ.1 assembled
    have less := ih (by omega) others
    have := low.toNat_lt
    rw [toNat_prepend _ _ (small_of_lt less short)]; omega

theorem assemble_digits {number : Nat} (short : size ≤ 8)
    (digits : ∀ index < size, ∃ low, byte (offset + index) = some low ∧ low.toNat = number / 256 ^ index % 256) :
    ∃ value, assemble byte offset size = some value ∧ value.toNat = number % 256 ^ size := by
  induction size generalizing offset number with
  | zero => exact ⟨0, rfl, by simp [Nat.mod_one]⟩
  | succ size ih =>
    obtain ⟨low, first, digit⟩ := digits 0 (by omega)
    obtain ⟨rest, others, high⟩ := ih (offset := offset + 1) (number := number / 256) (by omega) fun index _ => by
      rw [Nat.div_div_eq_div_mul, ← Nat.pow_succ', Nat.add_right_comm]
      exact digits (index + 1) (by omega)
    refine ⟨_, assemble_succ.2 ⟨low, rest, first, others, rfl⟩, ?_⟩
    rw [toNat_prepend _ _ (small_of_lt (assemble_lt (by omega) others) short), Nat.pow_succ', Nat.mod_mul, high, digit]
    omega

theorem toNat_lowBytes (short : size ≤ 8) : (lowBits (8 * size).toUInt64 value).toNat = value.toNat % 256 ^ size := by
  have : min (8 * size).toUInt64.toNat 64 = 8 * size := by simp only [Nat.toUInt64, UInt64.toNat_ofNat']; omega
  rw [toNat_lowBits, modulus_eq, this, Nat.pow_mul]

theorem lowBits_assemble (short : size ≤ 8) (assembled : assemble byte offset size = some value) :
    lowBits (8 * size).toUInt64 value = value :=
  UInt64.toNat_inj.1 (by rw [toNat_lowBytes short, Nat.mod_eq_of_lt (assemble_lt short assembled)])

theorem toNat_byteOf {index : Nat} (short : index < 8) :
    (byteOf value index).toNat = value.toNat / 256 ^ index % 256 := by
  have : (8 * (index % 8)).toUInt64.toNat % 64 = 8 * index := by simp only [Nat.toUInt64, UInt64.toNat_ofNat']; omega
  rw [byteOf, UInt64.toNat_toUInt8, UInt64.toNat_shiftRight, this, Nat.shiftRight_eq_div_pow, Nat.pow_mul]

theorem assemble_byteOf (short : size ≤ 8)
    (bytes : ∀ index, offset ≤ index → index < offset + size → byte index = some (byteOf value (index - offset))) :
    assemble byte offset size = some (lowBits (8 * size).toUInt64 value) := by
  obtain ⟨result, assembled, low⟩ := assemble_digits (byte := byte) (offset := offset) (number := value.toNat) short
    fun index _ => ⟨_, bytes _ (by omega) (by omega), by rw [Nat.add_sub_cancel_left, toNat_byteOf (by omega)]⟩
  rw [assembled, UInt64.toNat_inj.1 (low.trans (toNat_lowBytes short).symm)]

end Warpproof.Ptx.Shadow
