import Warpproof.Check.Ptx.Values.Transfer
import Warpproof.Proofs.Ptx.Values.Value

/-! `Fn.abstract` holds whatever `Fn.apply` gives. -/
namespace Warpproof.Ptx

variable {named : List UInt64} {p q : Range} {a b c : Value} {type : Ty} {x y z : UInt64} {n m : Int} {i j : Nat}

theorem Range.less_sound {answer} (first : p.Has n) (second : q.Has m) (decided : p.less q = some answer) :
    decide (n < m) = answer := by
  have := first.bounds
  have := second.bounds
  grind [Range.less]

theorem Relation.decide_sound {relation : Relation} {answer} (proper : type.Proper) (first : p.Has (type.toInt x))
    (second : q.Has (type.toInt y)) (decided : relation.decide p q = some answer) :
      relation.holds type x y = answer := by
  have := first.bounds
  have := second.bounds
  have := @Ty.wrap_eq_iff type x y proper
  cases relation <;> simp only [Relation.decide, Relation.holds, Ty.less_iff, Option.map_eq_some_iff] at decided ⊢ <;>
    grind [Range.less]

theorem Range.Has.zeros (has : p.Has i) : 2 ^ p.zeros ∣ i := by
  unfold Range.zeros
  dsimp only
  split
  next divides =>
    exact Nat.dvd_trans (Nat.one_shiftLeft _ ▸ Nat.dvd_of_mod_eq_zero divides) (Int.natCast_dvd_natCast.1 has.divisor)
  · simp

theorem Range.Has.mix {combine : Nat → Nat → Nat} (first : p.Has i) (second : q.Has j)
    (low : ∀ k, combine i j % 2 ^ k = combine (i % 2 ^ k) (j % 2 ^ k)) (zero : combine 0 0 = 0)
    (high : ∀ k, i < 2 ^ k → j < 2 ^ k → combine i j < 2 ^ k) : (p.mix q).Has (combine i j : Nat) := by
  have := first.bounds
  have := second.bounds
  have := @Nat.lt_log2_self (max p.most q.most).toNat
  have := high ((max p.most q.most).toNat.log2 + 1) (by omega) (by omega)
  refine Range.has_multiples (by omega) (by rw [Nat.one_shiftLeft]; omega) (Int.natCast_dvd_natCast.2 ?_)
  rw [Nat.one_shiftLeft, Nat.dvd_iff_mod_eq_zero, low,
    Nat.mod_eq_zero_of_dvd (Nat.dvd_trans (Nat.pow_dvd_pow 2 (Nat.min_le_left ..)) first.zeros),
    Nat.mod_eq_zero_of_dvd (Nat.dvd_trans (Nat.pow_dvd_pow 2 (Nat.min_le_right ..)) second.zeros), zero]

theorem or_le_add (i j : Nat) : i ||| j ≤ i + j := by
  induction i using Nat.strongRecOn generalizing j with | _ i ih
  by_cases zero : i = 0
  · simp [zero]
  have := ih (i / 2) (by omega) (j / 2)
  have := @Nat.or_div_two i j
  have := @Nat.or_mod_two_eq_one i j
  omega

theorem Value.Holds.unsigned (holds : a.Holds named x) (proper : type.Proper) :
    (a.view type.unsigned).Has (type.wrap x).toNat :=
  Ty.toInt_unsigned (type := type.unsigned) rfl ▸ holds.view (type := type.unsigned) proper

theorem wrap_mulAdd (proper : type.Proper) : type.wrap (type.read x * type.read y + z) = type.wrap (x * y + z) := by
  have same x := congrArg UInt64.toNat (@Ty.wrap_read type x proper)
  simp only [Ty.wrap, toNat_lowBits] at same
  refine UInt64.toNat_inj.1 ?_
  simp only [Ty.wrap, toNat_lowBits, UInt64.toNat_add, UInt64.toNat_mul, Nat.mod_add_mod,
    Nat.mod_mod_of_dvd _ modulus_dvd]
  rw [Nat.add_mod, Nat.mul_mod, same, same, ← Nat.mul_mod, ← Nat.add_mod]

theorem toNat_read (nonnegative : 0 ≤ type.toInt x) : type.toInt x = (type.read x).toNat := by
  unfold Ty.toInt at *
  split at nonnegative <;> simp_all only [toInt_toInt64, if_true, Bool.false_eq_true, if_false]
  have := (type.read x).toNat_lt
  omega

theorem Range.Has.quotient {range : Range} {n : Int} {divisor : Nat} (has : range.Has n) (positive : 0 < divisor) :
    (range.quotient divisor).Has (n / divisor) := by
  have above : (0 : Int) < divisor := by omega
  unfold Range.quotient
  split
  next divides =>
    obtain ⟨⟨k, inside, rfl⟩, step, stride⟩ := And.intro has divides
    refine ⟨k, inside, ?_⟩
    simp only [stride, Nat.mul_div_cancel_left _ positive, Int.natCast_mul, Int.mul_assoc]
    exact Int.add_mul_ediv_left _ _ (by omega)
  · exact Range.has_between (Int.ediv_le_ediv above has.bounds.1) (Int.ediv_le_ediv above has.bounds.2)

theorem shiftRight_eq (small : y < 64) :
    (if type.signed then ((type.read x).toInt64 >>> y.toInt64).toUInt64 else type.read x >>> y) =
      .ofInt (type.toInt x / (1 <<< y.toNat : Nat)) := by
  have small : y.toNat < 64 := small
  rw [Nat.one_shiftLeft, Ty.toInt]
  split
  · have amount : (y.toBitVec.smod 64).toNat = y.toNat := by
      have : y.toBitVec.msb = false := by simp [BitVec.msb_eq_decide]; omega
      simp [BitVec.smod_eq, this, show (64#64).msb = false from rfl]; omega
    refine (ofInt_toInt.symm.trans (congrArg _ ?_))
    simp only [Int64.toInt64_toUInt64, ← Int64.toInt_toBitVec, Int64.toBitVec_shiftRight, BitVec.toInt_sshiftRight',
      UInt64.toBitVec_toInt64, amount, Int.shiftRight_eq_div_pow]
  · refine ofInt_toNat.symm.trans (congrArg _ ?_)
    simp [Nat.shiftRight_eq_div_pow, Nat.mod_eq_of_lt small]

/-- Division of numbers that are not negative ignores the signedness. -/
theorem divide_eq (first : 0 ≤ type.toInt x) (second : 0 < type.toInt y) :
    (if type.signed then ((type.read x).toInt64 / (type.read y).toInt64).toUInt64 else type.read x / type.read y) =
      .ofInt (type.toInt x / type.toInt y) ∧
    (if type.signed then ((type.read x).toInt64 % (type.read y).toInt64).toUInt64 else type.read x % type.read y) =
      .ofInt (type.toInt x % type.toInt y) := by
  unfold Ty.toInt at *
  cases signed : type.signed <;> simp only [signed, if_true, Bool.false_eq_true, if_false] at first second ⊢
  · exact ⟨ofInt_toNat.symm.trans (by simp), ofInt_toNat.symm.trans (by simp)⟩
  · refine ⟨ofInt_toInt.symm.trans (congrArg _ ?_), ofInt_toInt.symm.trans (congrArg _ ?_)⟩
    · rw [Int64.toInt64_toUInt64, Int64.toInt_div_of_ne_right _ _ (fun same => by simp [same] at second),
        Int.tdiv_eq_ediv_of_nonneg first]
    · rw [Int64.toInt64_toUInt64, Int64.toInt_mod, Int.tmod_eq_emod_of_nonneg first]

theorem wrap_ne_zero (proper : type.Proper) (positive : 0 < type.toInt y) : type.wrap y ≠ 0 := fun zero => by
  cases signed : type.signed
  · simp [Ty.toInt_unsigned signed, zero] at positive
  · have := type.toInt_signed (x := y) proper signed
    simp only [zero, UInt64.toNat_zero] at this
    omega

theorem Fn.estimate_holds {function : Fn} {meaning} (proper : function.proper) (first : a.Holds named x)
    (second : b.Holds named y) (third : c.Holds named z) :
    (function.estimate a b c).Holds named (function.apply meaning x y z) := by
  cases function
  case special | float => exact Value.any_holds
  case move => exact first
  case select =>
    have : Fn.select.apply meaning x y z = if isTrue z then x else y := by simp only [Fn.apply, Fn.exact]; split <;> rfl
    simp only [this, Fn.estimate]
    split
    · cases third; split <;> assumption
    · exact Value.join_holds (by split <;> simp [*])
  all_goals
    rename Ty => type
    have proper : type.Proper := by simpa [Fn.proper, Ty.Proper] using proper
    have left := first.view proper
    have right := second.view proper
    have leftBounds := left.bounds
    have rightBounds := right.bounds
    simp only [Fn.estimate, Fn.apply, Fn.exact, Option.getD_some]
  case add =>
    obtain ⟨⟨n, p, rfl⟩, m, q, rfl⟩ := And.intro first.range second.range
    exact UInt64.ofInt_add .. ▸ (p.add q).wrap
  case sub =>
    obtain ⟨⟨n, p, rfl⟩, m, q, rfl⟩ := And.intro first.range second.range
    have := (p.add (q.scale (-1))).wrap (named := named) (bits := type.bits)
    rwa [Int.mul_neg_one, UInt64.ofInt_add, UInt64.ofInt_neg, ← UInt64.sub_eq_add_neg] at this
  case mulAdd =>
    obtain ⟨n, has, rfl⟩ := third.range
    rw [← wrap_mulAdd proper, ← Ty.ofInt_toInt, ← Ty.ofInt_toInt, ← UInt64.ofInt_mul, ← UInt64.ofInt_add]
    exact ((left.mul right).add has).wrap
  case mulAddWide =>
    obtain ⟨n, has, rfl⟩ := third.range
    rw [← Ty.ofInt_toInt, ← Ty.ofInt_toInt, ← UInt64.ofInt_mul, ← UInt64.ofInt_add]
    exact ((left.mul right).add has).wrap
  case min | max =>
    rw [← Ty.wrap_read proper, ← Ty.ofInt_toInt]
    refine (Range.has_between ?_ ?_).wrap <;> simp only [Ty.less_iff, decide_eq_true_eq] <;> split <;> omega
  case and =>
    have p := first.unsigned proper
    have q := second.unsigned proper
    have := p.bounds
    have := q.bounds
    have same : (type.wrap (x &&& y)).toNat = (type.wrap x).toNat &&& (type.wrap y).toNat := by
      simp only [Ty.wrap, toNat_lowBits, modulus_eq, UInt64.toNat_and, Nat.and_mod_two_pow]
    have := @Nat.and_le_left (type.wrap x).toNat (type.wrap y).toNat
    have := @Nat.and_le_right (type.wrap x).toNat (type.wrap y).toNat
    refine (Range.has_multiples (by omega) (by omega) (Int.natCast_dvd_natCast.2 ?_)).natural
    rw [same, Nat.one_shiftLeft, Nat.dvd_iff_mod_eq_zero, Nat.and_mod_two_pow, Nat.max_def]
    split
    · simp only [Nat.mod_eq_zero_of_dvd q.zeros, Nat.and_zero]
    · simp only [Nat.mod_eq_zero_of_dvd p.zeros, Nat.zero_and]
  case or =>
    have p := first.unsigned proper
    have q := second.unsigned proper
    have := p.bounds
    have := q.bounds
    have same : (type.wrap (x ||| y)).toNat = (type.wrap x).toNat ||| (type.wrap y).toNat := by
      simp only [Ty.wrap, toNat_lowBits, modulus_eq, UInt64.toNat_or, Nat.or_mod_two_pow]
    have := @Nat.left_le_or (type.wrap x).toNat (type.wrap y).toNat
    have := @Nat.right_le_or (type.wrap x).toNat (type.wrap y).toNat
    have := or_le_add (type.wrap x).toNat (type.wrap y).toNat
    have mixed := p.mix (combine := (· ||| ·)) q (fun _ => Nat.or_mod_two_pow) rfl fun _ => Nat.or_lt_two_pow
    exact ((same ▸ mixed : Range.Has _ (type.wrap (x ||| y)).toNat).clip (by omega) (by omega)).natural
  case xor =>
    have same : (type.wrap (x ^^^ y)).toNat = (type.wrap x).toNat ^^^ (type.wrap y).toNat := by
      simp only [Ty.wrap, toNat_lowBits, modulus_eq, UInt64.toNat_xor, Nat.xor_mod_two_pow]
    exact Range.Has.natural <| same ▸ (first.unsigned proper).mix (combine := (· ^^^ ·)) (second.unsigned proper)
      (fun _ => Nat.xor_mod_two_pow) rfl fun _ => Nat.xor_lt_two_pow
  case shiftLeft =>
    split
    · cases second
      split
      next small =>
        obtain ⟨n, has, rfl⟩ := first.range
        have small : (lowBits 32 y).toNat < 64 := small
        have : UInt64.ofInt n <<< lowBits 32 y = .ofInt n * .ofInt (1 <<< (lowBits 32 y).toNat : Nat) := by
          rw [← ofInt_toNat (x := .ofInt n), ← UInt64.ofInt_mul, ofInt_toNat]
          refine eq_ofInt ?_
          rw [UInt64.toNat_shiftLeft, Nat.mod_eq_of_lt small, Nat.one_shiftLeft, Nat.shiftLeft_eq, ← Int.natCast_mul]
          omega
        rw [Option.getD_some, this, ← UInt64.ofInt_mul]
        exact (has.scale _).wrap
      · rfl
    · exact Value.any_holds
  case shiftRight =>
    split
    · cases second
      split
      next small =>
        have positive : 0 < 1 <<< (lowBits 32 y).toNat := by rw [Nat.one_shiftLeft]; exact Nat.two_pow_pos _
        have := (left.quotient positive).wrap (named := named) (bits := type.bits)
        rw [← shiftRight_eq small] at this
        cases signed :
          type.signed <;> simp only [signed, if_true, Bool.false_eq_true, if_false, Option.getD_some] at this ⊢
        · have narrow : lowBits type.bits (type.read x >>> lowBits 32 y) = type.read x >>> lowBits 32 y := by
            refine UInt64.toNat_inj.1 (toNat_lowBits.trans (Nat.mod_eq_of_lt ?_))
            rw [UInt64.toNat_shiftRight]
            exact Nat.lt_of_le_of_lt (Nat.shiftRight_le ..) (by simpa [Ty.read, Ty.wrap, signed] using lowBits_lt)
          exact narrow ▸ this
        · exact this
      · exact Value.any_holds
    · exact Value.any_holds
  case div =>
    split
    next known =>
      have nonzero := wrap_ne_zero (y := y) proper (by omega)
      have ⟨same, _⟩ := @divide_eq type x y (by omega) (by omega)
      rw [if_neg nonzero, Option.getD_some, same]
      refine (Range.has_between (Int.ediv_nonneg (by omega) (by omega)) (Int.le_ediv_of_mul_le known.2 ?_)).wrap
      have := Int.mul_le_mul_of_nonneg_left rightBounds.1
        (Int.ediv_nonneg (a := type.toInt x) (b := type.toInt y) (by omega) (by omega))
      have := Int.ediv_mul_le (type.toInt x) (b := type.toInt y) (by omega)
      omega
    · exact Value.any_holds
  case rem =>
    split
    next known =>
      have nonzero := wrap_ne_zero (y := y) proper (by omega)
      have ⟨_, same⟩ := @divide_eq type x y (by omega) (by omega)
      rw [if_neg nonzero, Option.getD_some, same]
      have := Int.emod_lt_of_pos (type.toInt x) (b := type.toInt y) (by omega)
      exact (Range.has_between (Int.emod_nonneg _ (by omega)) (by omega)).wrap
    · exact Value.any_holds
  case compare relation _ =>
    cases decided : relation.decide (a.view type) (b.view type) with
    | none => exact
      ⟨⟨(relation.holds type x y).toUInt64, by cases relation.holds type x y <;> decide, by simp⟩, .inl rfl⟩
    | some answer => exact congrArg _ (Relation.decide_sound proper left right decided)
  case extend => exact Ty.ofInt_toInt ▸ left.value

theorem Fn.abstract_holds {function : Fn} {meaning} (first : a.Holds named x) (second : b.Holds named y)
    (third : c.Holds named z) : (function.abstract a b c).Holds named (function.apply meaning x y z) := by
  unfold Fn.abstract
  split
  · cases first; cases second; cases third
    unfold Fn.apply
    cases function.exact x y z
    · exact Value.any_holds
    · rfl
  · unfold Fn.approximate
    split
    · exact Fn.estimate_holds ‹_› first second third
    · exact Value.any_holds

theorem Value.Holds.truncate {size : Nat} (holds : a.Holds named x) :
    (a.truncate size).Holds named (lowBits (8 * size).toUInt64 x) := by
  unfold Value.truncate
  split
  · exact congrArg _ holds
  split
  · subst size; exact holds
  · obtain ⟨n, has, rfl⟩ := holds.range
    exact has.wrap

theorem Value.ofSize_holds {size : Nat} : (Value.ofSize size).Holds named (lowBits (8 * size).toUInt64 x) := by
  have general : (Value.within 0 1 (lowBits (8 * size).toUInt64 0xffffffffffffffff) 0).Holds named
      (lowBits (8 * size).toUInt64 x) := by
    refine ⟨⟨lowBits (8 * size).toUInt64 x, ?_, by simp⟩, .inl rfl⟩
    unfold lowBits
    split
    · rw [show (0xffffffffffffffff : UInt64) = -1 from rfl, UInt64.neg_one_and]
      exact UInt64.and_le_right
    · have := x.toNat_lt
      simp [UInt64.le_iff_toNat_le]; omega
  unfold Value.ofSize
  split
  · split
    · subst size; exact general
    · exact Value.any_holds
  · exact general

end Warpproof.Ptx
