import Warpproof.Check.Ptx.Symbolic.Bytes
import Warpproof.Proofs.Ptx.Memory.Bytes

/-! Taking terms apart into bytes, and putting them together, keeps their values. -/
namespace Warpproof.Ptx.Symbolic
open Shadow

def digit (number index : Nat) : Nat := number / 256 ^ index % 256

section
variable {number index count : Nat}

theorem digit_div : digit (number / 256 ^ count) index = digit number (count + index) := by
  simp [digit, Nat.div_div_eq_div_mul, Nat.pow_add]

theorem digit_mod (below : index < count) : digit (number % 256 ^ count) index = digit number index := by
  obtain ⟨more, rfl⟩ : ∃ more, count = index + (1 + more) := ⟨count - index - 1, by omega⟩
  simp [digit, Nat.pow_add, Nat.mod_mul_right_div_self]

theorem digit_join {high : Nat} : digit (number % 256 ^ count + high * 256 ^ count) index =
    if index < count then digit number index else digit high (index - count) := by
  have positive : 0 < 256 ^ count := Nat.pow_pos (by decide)
  split
  next below => rw [← digit_mod below, Nat.add_mul_mod_self_right, Nat.mod_mod, digit_mod below]
  next =>
    obtain ⟨more, rfl⟩ : ∃ more, index = count + more := ⟨index - count, by omega⟩
    rw [← digit_div, Nat.add_mul_div_right _ _ positive, Nat.mod_div_self]
    simp

theorem digit_high (word : UInt64) (high : 8 ≤ index) : digit word.toNat index = 0 := by
  rw [digit, Nat.div_eq_of_lt (Nat.lt_of_lt_of_le word.toNat_lt (Nat.pow_le_pow_right (n := 256) (by decide) high))]

theorem mod_succ : number % 256 ^ (count + 1) = number % 256 + 256 * (number / 256 % 256 ^ count) := by
  rw [Nat.pow_succ', Nat.mod_mul]

end

variable (inputs : Inputs) (memory : Object → Nat → UInt8)

def Byte.value : Byte → Nat
  | .known value => value.toNat
  | .of source index => digit (source.bits inputs memory).toNat index

def valueOf : List Byte → Nat
  | [] => 0
  | byte :: rest => byte.value inputs memory + 256 * valueOf rest

variable {inputs memory} {term : Term} {byte : Byte} {index start count : Nat}

theorem Byte.value_lt : byte.value inputs memory < 256 := by
  cases byte
  · exact UInt8.toNat_lt _
  · exact Nat.mod_lt _ (by decide)

theorem toNat_splice {low high : Term} : ((Term.splice low start count high).bits inputs memory).toNat =
    ((low.bits inputs memory).toNat / 256 ^ start % 256 ^ count + (high.bits inputs memory).toNat * 256 ^ count) %
      256 ^ 8 := UInt64.toNat_ofNat'

theorem value_byteAt : (byteAt term index).value inputs memory = digit (term.bits inputs memory).toNat index := by
  fun_induction byteAt term index
  next high => exact (digit_high _ high).symm
  next short _ => exact toNat_byteOf (by omega)
  next ih => rw [ih, toNat_splice, digit_mod (by omega), digit_join, if_pos ‹_›, digit_div]
  next ih => rw [ih, toNat_splice, digit_mod (by omega), digit_join, if_neg ‹_›]
  next => rfl

theorem valueOf_bytesOf :
    valueOf inputs memory (bytesOf term start count) = (term.bits inputs memory).toNat / 256 ^ start % 256 ^ count := by
  induction count generalizing start with
  | zero => simp [bytesOf, valueOf, Nat.mod_one]
  | succ count ih => rw [bytesOf, valueOf, ih, value_byteAt, mod_succ, digit, Nat.div_div_eq_div_mul, Nat.pow_succ]

theorem length_bytesOf : (bytesOf term start count).length = count := by
  induction count generalizing start <;> simp [bytesOf, *]

theorem eq_of_same {a b : Term} (equal : same a b = true) : a = b :=
  @of_decide_eq_true _ (withPtrEqDecEq a b fun _ => inferInstance) equal

/-- A run of bytes grows by one at its low end. -/
theorem toNat_longer {low longer high : Term} {first : Nat} (lowest : Nat)
    (grows : (longer.bits inputs memory).toNat / 256 ^ first % 256 ^ (count + 1) =
      lowest + 256 * ((low.bits inputs memory).toNat / 256 ^ start % 256 ^ count)) :
    ((Term.splice longer first (count + 1) high).bits inputs memory).toNat =
      (lowest + 256 * ((Term.splice low start count high).bits inputs memory).toNat) % 2 ^ 64 := by
  rw [toNat_splice, toNat_splice, grows, Nat.pow_succ 256 count, ← Nat.mul_assoc]
  omega

theorem toNat_below :
    ((byte.below term).bits inputs memory).toNat =
      (byte.value inputs memory + 256 * (term.bits inputs memory).toNat) % 2 ^ 64 := by
  have known (value : UInt8) (high : Term) :
    ((Term.splice (.literal value.toUInt64) 0 1 high).bits inputs memory).toNat =
      (value.toNat + 256 * (high.bits inputs memory).toNat) % 2 ^ 64 := by
    have := value.toNat_lt
    rw [toNat_splice]
    simp only [Term.bits, UInt8.toNat_toUInt64]
    omega
  have single (source : Term) (index : Nat) (high : Term) :
    ((Term.splice source index 1 high).bits inputs memory).toNat =
      (digit (source.bits inputs memory).toNat index + 256 * (high.bits inputs memory).toNat) % 2 ^ 64 := by
    rw [toNat_splice, digit, Nat.pow_one, Nat.mul_comm]
  fun_cases Byte.below byte term
  next => simp [Term.bits, Byte.value]; omega
  next value rest count above short =>
    refine toNat_longer _ ?_
    have : (value.toUInt64 + rest * 256).toNat = (value.toNat + 256 * rest.toNat) % 256 ^ 8 := by simp; omega
    have small := value.toNat_lt
    simp only [Term.bits, Nat.pow_zero, Nat.div_one, Byte.value]
    rw [this, Nat.mod_mod_of_dvd _ (Nat.pow_dvd_pow _ short), mod_succ,
      show (value.toNat + 256 * rest.toNat) / 256 = rest.toNat by omega]
    omega
  next => exact known ..
  next => exact known ..
  next joins =>
    simp only [Bool.and_eq_true, decide_eq_true_eq] at joins
    cases eq_of_same joins.2
    refine toNat_longer _ ?_
    rw [mod_succ, joins.1, Nat.div_div_eq_div_mul, Nat.pow_succ]
    rfl
  next => exact single ..
  next => exact single ..

theorem toNat_ofBytes {bytes : List Byte} :
    ((ofBytes bytes).bits inputs memory).toNat = valueOf inputs memory bytes % 2 ^ 64 := by
  induction bytes with
  | nil => rfl
  | cons byte rest ih => rw [ofBytes, toNat_below, ih, valueOf]; omega

end Warpproof.Ptx.Symbolic
