import Warpproof.Proofs.Ptx.Symbolic.Bytes

/-! The term that `compute` builds has the value of its function. -/
namespace Warpproof.Ptx.Symbolic
open Shadow
variable {inputs : Inputs} {memory : Object → Nat → UInt8} {a b c : Term} {size distance limit : Nat} {bits : UInt64}

/-- The rule gives each byte of `operation`, which carries nothing from one byte to the next. -/
def Bytewise (inputs : Inputs) (memory : Object → Nat → UInt8) (rule : Byte → Byte → Option Byte)
    (operation : Nat → Nat → Nat) : Prop :=
  operation 0 0 = 0 ∧ ∀ x y z p q, rule x y = some z →
    operation (x.value inputs memory + 256 * p) (y.value inputs memory + 256 * q) =
      z.value inputs memory + 256 * operation p q

theorem valueOf_lt {bytes : List Byte} : valueOf inputs memory bytes < 256 ^ bytes.length := by
  induction bytes with
  | nil => simp [valueOf]
  | cons byte rest ih =>
    have := @Byte.value_lt inputs memory byte
    simp only [valueOf, List.length_cons, Nat.pow_succ]
    omega

theorem valueOf_combine {rule operation xs ys zs} (bytewise : Bytewise inputs memory rule operation)
    (combined : combine rule xs ys = some zs) :
    valueOf inputs memory zs = operation (valueOf inputs memory xs) (valueOf inputs memory ys) ∧
      zs.length = ys.length := by
  fun_induction combine rule xs ys generalizing zs
  next => cases combined; exact ⟨bytewise.1.symm, rfl⟩
  next ih =>
    simp only [Option.bind_eq_bind, Option.bind_eq_some_iff, Option.pure_def, Option.some.injEq] at combined
    obtain ⟨z, ruled, rest, others, rfl⟩ := combined
    simp only [valueOf, bytewise.2 _ _ _ _ _ ruled, ih others, List.length_cons, and_self]
  next => cases combined

theorem either_values {x y z : Byte} (ruled : x.either y = some z) :
    x.value inputs memory = 0 ∧ z = y ∨ y.value inputs memory = 0 ∧ z = x := by
  unfold Byte.either at ruled
  split at ruled <;> cases ruled <;> simp [Byte.value]

theorem bytewise_add : Bytewise inputs memory Byte.either (· + ·) :=
  ⟨rfl, fun _ _ _ _ _ ruled => by
    obtain ⟨zero, rfl⟩ | ⟨zero, rfl⟩ := @either_values inputs memory _ _ _ ruled <;> simp only <;> omega⟩

theorem bitwise_split {f : Bool → Bool → Bool} {x y p q : Nat} (zero : f false false = false) (first : x < 256)
    (second : y < 256) :
    Nat.bitwise f (x + 256 * p) (y + 256 * q) = Nat.bitwise f x y + 256 * Nat.bitwise f p q := by
  rw [← Nat.mod_add_div (Nat.bitwise f _ _) (2 ^ 8), Nat.bitwise_mod_two_pow zero, Nat.bitwise_div_two_pow zero]
  congr 2 <;> first | omega | congr 1 <;> omega

theorem bytewise_or : Bytewise inputs memory Byte.either (· ||| ·) :=
  ⟨by simp, fun x y _ p q ruled => (bitwise_split rfl Byte.value_lt Byte.value_lt).trans <| by
    show (x.value inputs memory ||| y.value inputs memory) + 256 * (p ||| q) = _
    obtain ⟨zero, rfl⟩ | ⟨zero, rfl⟩ := @either_values inputs memory _ _ _ ruled <;> simp [zero]⟩

theorem bytewise_xor : Bytewise inputs memory Byte.either (· ^^^ ·) :=
  ⟨by simp, fun x y _ p q ruled => (bitwise_split rfl Byte.value_lt Byte.value_lt).trans <| by
    show (x.value inputs memory ^^^ y.value inputs memory) + 256 * (p ^^^ q) = _
    obtain ⟨zero, rfl⟩ | ⟨zero, rfl⟩ := @either_values inputs memory _ _ _ ruled <;> simp [zero]⟩

theorem bytewise_and : Bytewise inputs memory Byte.both (· &&& ·) :=
  ⟨by simp, fun x y z p q ruled => (bitwise_split rfl Byte.value_lt Byte.value_lt).trans <| by
    show (x.value inputs memory &&& y.value inputs memory) + 256 * (p &&& q) = _
    have full (byte : Byte) : byte.value inputs memory &&& 255 = byte.value inputs memory :=
      Nat.and_two_pow_sub_one_of_lt_two_pow (n := 8) Byte.value_lt
    congr 1
    unfold Byte.both at ruled
    split at ruled <;> cases ruled
    · simp [Byte.value]
    · simp [Byte.value]
    · exact (Nat.and_comm ..).trans (full _)
    · exact full _⟩

theorem wholeBytes_spec (whole : wholeBytes bits limit = some size) : bits.toNat = 8 * size ∧ size ≤ limit := by
  unfold wholeBytes at whole
  split at whole <;> cases whole
  omega

theorem toNat_whole (whole : wholeBytes bits 8 = some size) (word : UInt64) :
    (lowBits bits word).toNat = word.toNat % 256 ^ size := by
  have ⟨_, _⟩ := wholeBytes_spec whole
  rw [toNat_lowBits, modulus_eq, show min bits.toNat 64 = 8 * size by omega, Nat.pow_mul]

theorem mod_whole (whole : wholeBytes bits 8 = some size) (number : Nat) :
    number % 2 ^ 64 % 256 ^ size = number % 256 ^ size :=
  Nat.mod_mod_of_dvd _ (Nat.pow_dvd_pow 256 (wholeBytes_spec whole).2)

theorem valueOf_raised (within : distance ≤ size) :
    valueOf inputs memory (raised a size distance) = (a.bits inputs memory).toNat * 256 ^ distance % 256 ^ size := by
  have zeros (rest : List Byte) : ∀ count, valueOf inputs memory (.replicate count (.known 0) ++ rest) =
      valueOf inputs memory rest * 256 ^ count := fun count => by
    induction count with
    | zero => simp
    | succ count ih => simp [List.replicate_succ, valueOf, ih, Byte.value, Nat.pow_succ]; grind
  rw [raised, zeros, valueOf_bytesOf, Nat.pow_zero, Nat.div_one, ← Nat.mul_mod_mul_right, ← Nat.pow_add,
    Nat.sub_add_cancel within]

theorem amount_spec {amount : UInt64} (whole : wholeBytes bits 8 = some size)
    (moves : wholeBytes amount (size - 1) = some distance) :
    lowBits 32 amount = amount ∧ amount < 64 ∧ 2 ^ (amount.toNat % 64) = 256 ^ distance ∧ distance ≤ size := by
  have ⟨_, _⟩ := wholeBytes_spec whole
  have ⟨_, _⟩ := wholeBytes_spec moves
  refine ⟨UInt64.toNat_inj.1 ?_, UInt64.lt_iff_toNat_lt.2 (by simp; omega), ?_, by omega⟩
  · rw [toNat_whole (size := 4) rfl]; omega
  · rw [show amount.toNat % 64 = 8 * distance by omega, Nat.pow_mul]

theorem combine_low {rule operation bytes} (bytewise : Bytewise inputs memory rule operation)
    (combined : combine rule (bytesOf a 0 size) (bytesOf b 0 size) = some bytes) :
    valueOf inputs memory bytes =
      operation ((a.bits inputs memory).toNat % 256 ^ size) ((b.bits inputs memory).toNat % 256 ^ size) := by
  simpa only [valueOf_bytesOf, Nat.pow_zero, Nat.div_one] using (valueOf_combine bytewise combined).1

theorem combine_sum {xs bytes} {x : Nat} (first : valueOf inputs memory xs = x % 256 ^ size)
    (combined : combine Byte.either xs (bytesOf b 0 size) = some bytes) :
    valueOf inputs memory bytes = (x + (b.bits inputs memory).toNat) % 256 ^ size := by
  have ⟨sum, length⟩ := valueOf_combine (@bytewise_add inputs memory) combined
  rw [length_bytesOf] at length
  rw [← Nat.mod_eq_of_lt (@valueOf_lt inputs memory bytes), length, sum, first, valueOf_bytesOf]
  simp

theorem value_picked {source : UInt64} {byte : Byte}
    (picked : (if source.toNat < 4 then some (byteAt a source.toNat)
      else if source.toNat < 8 then some (byteAt b (source.toNat - 4)) else none) = some byte) :
    source < 8 ∧ (Ty.element ⟨8, false⟩ (b.bits inputs memory <<< 32 ||| lowBits 32 (a.bits inputs memory))
      (source &&& 7)).toNat = byte.value inputs memory := by
  have small : source.toNat < 8 := by grind
  refine ⟨UInt64.lt_iff_toNat_lt.2 small, ?_⟩
  have both : (b.bits inputs memory <<< 32 ||| lowBits 32 (a.bits inputs memory)).toNat =
      ((a.bits inputs memory).toNat % 256 ^ 4 + (b.bits inputs memory).toNat * 256 ^ 4) % 256 ^ 8 := by
    have high : (b.bits inputs memory <<< 32).toNat = 2 ^ 32 * ((b.bits inputs memory).toNat % 2 ^ 32) := by
      simp [Nat.shiftLeft_eq]; omega
    rw [UInt64.toNat_or, high, toNat_whole (size := 4) rfl, ← Nat.two_pow_add_eq_or_of_lt (by omega)]
    omega
  have shift : (8 * (source &&& 7)).toNat % 64 = 8 * source.toNat := by
    have := Nat.and_two_pow_sub_one_of_lt_two_pow (n := 3) small
    simp at this ⊢
    omega
  simp only [Ty.element, Ty.read, Ty.wrap, Bool.false_and, Bool.false_eq_true, if_false]
  rw [toNat_whole (size := 1) rfl, UInt64.toNat_shiftRight, shift, Nat.shiftRight_eq_div_pow, Nat.pow_mul, both]
  refine ((digit_mod small).trans digit_join).trans ?_
  split at picked
  · cases picked; rw [if_pos ‹_›, value_byteAt]
  · cases picked; rw [if_neg ‹_›, value_byteAt]

theorem rearrange_exact {function : Fn} {bytes : List Byte} (rearranged : rearrange function a b c = some bytes) :
    ∃ result, function.exact (a.bits inputs memory) (b.bits inputs memory) (c.bits inputs memory) = some result ∧
      result.toNat = valueOf inputs memory bytes := by
  unfold rearrange at rearranged
  split at rearranged <;>
    simp only [Option.bind_eq_bind, Option.bind_eq_some_iff, Option.map_eq_some_iff, Option.pure_def, Option.some.injEq,
      reduceCtorEq] at rearranged
  · obtain ⟨size, whole, rfl⟩ := rearranged
    exact ⟨_, rfl, by simp [Ty.read, Ty.wrap, toNat_whole whole, valueOf_bytesOf]⟩
  · obtain ⟨size, whole, distance, moves, rfl⟩ := rearranged
    have ⟨low, small, power, within⟩ := amount_spec whole moves
    refine ⟨_, by simp only [Fn.exact, Term.bits, low, small, if_true, Bool.false_eq_true, if_false]; rfl, ?_⟩
    simp only [Ty.read, Ty.wrap, Bool.false_and, Bool.false_eq_true, if_false]
    rw [UInt64.toNat_shiftRight, toNat_whole whole, Nat.shiftRight_eq_div_pow, power, valueOf_bytesOf,
      ← Nat.mod_mul_right_div_self, ← Nat.pow_add, Nat.add_sub_cancel' within]
  · obtain ⟨size, whole, distance, moves, rfl⟩ := rearranged
    have ⟨low, small, power, within⟩ := amount_spec whole moves
    refine ⟨_, by simp only [Fn.exact, Term.bits, low, small, if_true]; rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, UInt64.toNat_shiftLeft, mod_whole whole, Nat.shiftLeft_eq, power,
      valueOf_raised within]
  · obtain ⟨size, whole, combined⟩ := rearranged
    refine ⟨_, rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, UInt64.toNat_add, mod_whole whole]
    exact (combine_sum (by simp [valueOf_bytesOf]) combined).symm
  · obtain ⟨size, whole, combined⟩ := rearranged
    refine ⟨_, rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, combine_low bytewise_or combined, UInt64.toNat_or, ← Nat.pow_mul 2 8,
      Nat.or_mod_two_pow]
  · obtain ⟨size, whole, combined⟩ := rearranged
    refine ⟨_, rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, combine_low bytewise_xor combined, UInt64.toNat_xor, ← Nat.pow_mul 2 8,
      Nat.xor_mod_two_pow]
  · obtain ⟨size, whole, combined⟩ := rearranged
    refine ⟨_, rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, combine_low bytewise_and combined, UInt64.toNat_and, ← Nat.pow_mul 2 8,
      Nat.and_mod_two_pow]
  · obtain ⟨size, whole, distance, found, combined⟩ := rearranged
    have within : distance ≤ size := Nat.le_of_lt (List.mem_range.1 (List.mem_of_find?_eq_some found))
    have power := List.find?_some found
    refine ⟨_, rfl, ?_⟩
    rw [Ty.wrap, toNat_whole whole, combine_sum (valueOf_raised within) combined, of_decide_eq_true power,
      UInt64.toNat_add, UInt64.toNat_mul, Nat.mod_add_mod, mod_whole whole]
    rfl
  · obtain ⟨w, first, x, second, y, third, z, fourth, rfl⟩ := rearranged
    have ⟨s0, v0⟩ := @value_picked inputs memory _ _ _ _ first
    have ⟨s1, v1⟩ := @value_picked inputs memory _ _ _ _ second
    have ⟨s2, v2⟩ := @value_picked inputs memory _ _ _ _ third
    have ⟨s3, v3⟩ := @value_picked inputs memory _ _ _ _ fourth
    have four (term : UInt64 → UInt64) : sumOver 4 term = 0 + term 0 + term 1 + term 2 + term 3 := rfl
    refine ⟨_, rfl, ?_⟩
    simp only [four, Term.bits, s0, s1, s2, s3, if_true, UInt64.toNat_add, UInt64.toNat_shiftLeft, v0, v1, v2, v3,
      valueOf]
    have := @Byte.value_lt inputs memory
    have := @this w; have := @Byte.value_lt inputs memory x
    have := @Byte.value_lt inputs memory y; have := @Byte.value_lt inputs memory z
    simp [Nat.shiftLeft_eq]
    omega

theorem bits_compute {label : Nat} {function : Fn} : (compute label function a b c).bits inputs memory =
    function.apply inputs.meaning (a.bits inputs memory) (b.bits inputs memory) (c.bits inputs memory) := by
  unfold compute
  split
  · rfl
  · rfl
  · split <;> simp [Fn.apply, Fn.exact, Term.bits, *]
  next x y z _ _ _ => cases exact : function.exact x y z <;> simp [Term.bits, Fn.apply, exact]
  · cases rearranged : rearrange function a b c with
    | none => rfl
    | some bytes =>
      obtain ⟨result, exact, value⟩ := @rearrange_exact inputs memory _ _ _ _ _ rearranged
      rw [Fn.apply, exact, Option.elim_some, Option.getD_some, ← UInt64.toNat_inj, toNat_ofBytes, ← value]
      exact Nat.mod_eq_of_lt result.toNat_lt

end Warpproof.Ptx.Symbolic
