import Warpproof.Check.Ptx.Value

/-! Arithmetic progressions of integers, in which the checker computes with values that it does not know. -/
namespace Warpproof.Ptx

/-- `least + stride * k` for `k ≤ count`. -/
structure Range where
  least : Int
  stride : Nat
  count : Nat
  deriving Repr, Inhabited

namespace Range

def most (range : Range) : Int := range.least + range.stride * range.count

def between (least most : Int) : Range := ⟨least, 1, (most - least).toNat⟩

/-- The multiples of `stride` from 0 to `most`. -/
def multiples (stride : Nat) (most : Int) : Range := ⟨0, stride, most.toNat / stride⟩

def add (a b : Range) : Range :=
  let stride := a.stride.gcd b.stride
  ⟨a.least + b.least, stride, a.stride / stride * a.count + b.stride / stride * b.count⟩

def scale (range : Range) (factor : Int) : Range :=
  ⟨(if factor < 0 then range.most else range.least) * factor, range.stride * factor.natAbs, range.count⟩

def mul (a b : Range) : Range :=
  if b.count = 0 then a.scale b.least
  else if a.count = 0 then b.scale a.least
  else
    let largest := max a.least.natAbs a.most.natAbs * max b.least.natAbs b.most.natAbs
    between (if 0 ≤ a.least ∧ 0 ≤ b.least then 0 else -largest) largest

def union (a b : Range) : Range :=
  let least := min a.least b.least
  let stride := (a.stride.gcd b.stride).gcd (a.least - b.least).natAbs
  ⟨least, stride, (max a.most b.most - least).toNat / stride⟩

/-- Those members that lie from `low` to `high`, if there are any. -/
def clip (range : Range) (low high : Int) : Range :=
  let skipped := ((low - range.least).toNat + range.stride - 1) / range.stride
  ⟨range.least + range.stride * skipped, range.stride,
    min range.count ((high - range.least).toNat / range.stride) - skipped⟩

/-- The members, each moved by a multiple of `modulus` into `low ≤ n < low + modulus`. -/
def fit (range : Range) (low : Int) (modulus : Nat) : Range :=
  let moved := { range with least := low + (range.least - low) % modulus }
  if moved.most < low + modulus then moved
  else
    let stride := range.stride.gcd modulus
    let skew := (range.least - low) % stride
    ⟨low + skew, stride, (modulus - 1 - skew).toNat / stride⟩

/-- It divides every member. -/
def divisor (range : Range) : Nat := range.stride.gcd range.least.natAbs

def value (range : Range) : Value :=
  if range.count = 0 ∨ range.stride = 0 then .exact (.ofInt range.least)
  else .within (.ofInt range.least) (.ofNat range.stride) (.ofNat (min range.count 0xffffffffffffffff)) 0

end Range

/-- Integers that are congruent to the value. -/
def Value.range : Value → Range
  | .exact value => ⟨value.toInt64.toInt, 0, 0⟩
  | .within base stride count _ => ⟨base.toInt64.toInt, stride.toNat, count.toNat⟩

def modulus (bits : UInt64) : Nat := 1 <<< min bits.toNat 64

def Ty.lowest (type : Ty) : Int := if type.signed then -(modulus type.bits / 2 : Nat) else 0

/-- The value, read as `type`. -/
def Value.view (value : Value) (type : Ty) : Range := value.range.fit type.lowest (modulus type.bits)

def Range.wrap (range : Range) (bits : UInt64) : Value := (range.fit 0 (modulus bits)).value

def Value.join (a b : Value) : Value :=
  if a = b then a else if a = .any ∨ b = .any then .any else (a.range.union b.range).value

end Warpproof.Ptx
