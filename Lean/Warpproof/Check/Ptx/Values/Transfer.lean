import Warpproof.Check.Ptx.Values.Range

/-! What is known of a function's result, given what is known of its arguments. -/
namespace Warpproof.Ptx

/-- Whether `a < b`, if all members agree. -/
def Range.less (a b : Range) : Option Bool :=
  if a.most < b.least then some true else if b.most ≤ a.least then some false else none

def Relation.decide (a b : Range) : Relation → Option Bool
  | .eq => if a.most < b.least ∨ b.most < a.least then some false else none
  | .ne => if a.most < b.least ∨ b.most < a.least then some true else none
  | .lt => a.less b
  | .le => (b.less a).map not
  | .gt => b.less a
  | .ge => (a.less b).map not

def Ty.unsigned (type : Ty) : Ty := ⟨type.bits, false⟩

/-- The exponent of a power of two that divides every member. -/
def Range.zeros (range : Range) : Nat :=
  let zeros := (range.divisor.gcd (1 <<< 64)).log2
  if range.divisor % 1 <<< zeros = 0 then zeros else 0

/-- Where the `or` and the `xor` of two natural numbers lie. -/
def Range.mix (a b : Range) : Range :=
  .multiples (1 <<< min a.zeros b.zeros) ((1 <<< ((max a.most b.most).toNat.log2 + 1) : Nat) - 1)

def Range.quotient (range : Range) (divisor : Nat) : Range :=
  if divisor ∣ range.stride then ⟨range.least / divisor, range.stride / divisor, range.count⟩
  else .between (range.least / divisor) (range.most / divisor)

def Fn.estimate (a b c : Value) : Fn → Value
  | .move => a
  | .select => match c with
    | .exact c => if isTrue c then a else b
    | _ => a.join b
  | .add type => (a.range.add b.range).wrap type.bits
  | .sub type => (a.range.add (b.range.scale (-1))).wrap type.bits
  | .mulAdd type => (((a.view type).mul (b.view type)).add c.range).wrap type.bits
  | .mulAddWide type => (((a.view type).mul (b.view type)).add c.range).wrap (2 * type.bits)
  | .min type =>
    (Range.between (Min.min (a.view type).least (b.view type).least)
      (Min.min (a.view type).most (b.view type).most)).wrap type.bits
  | .max type =>
    (Range.between (Max.max (a.view type).least (b.view type).least)
      (Max.max (a.view type).most (b.view type).most)).wrap type.bits
  | .and type =>
    let (a, b) := (a.view type.unsigned, b.view type.unsigned)
    (Range.multiples (1 <<< Max.max a.zeros b.zeros) (Min.min a.most b.most)).value
  | .or type =>
    let (a, b) := (a.view type.unsigned, b.view type.unsigned)
    ((a.mix b).clip (Max.max a.least b.least) (a.most + b.most)).value
  | .xor type => ((a.view type.unsigned).mix (b.view type.unsigned)).value
  | .shiftLeft type => match b with
    | .exact b =>
      if lowBits 32 b < 64 then (a.range.scale (1 <<< (lowBits 32 b).toNat : Nat)).wrap type.bits else .exact 0
    | _ => .any
  | .shiftRight type => match b with
    | .exact b =>
      if lowBits 32 b < 64 then ((a.view type).quotient (1 <<< (lowBits 32 b).toNat)).wrap type.bits else .any
    | _ => .any
  | .div type =>
    if 0 ≤ (a.view type).least ∧ 0 < (b.view type).least then
      (Range.between 0 ((a.view type).most / (b.view type).least)).wrap type.bits
    else .any
  | .rem type =>
    if 0 ≤ (a.view type).least ∧ 0 < (b.view type).least then (Range.between 0 ((b.view type).most - 1)).wrap type.bits
    else .any
  | .compare relation type => (relation.decide (a.view type) (b.view type)).elim (.within 0 1 1 0) (.exact ·.toUInt64)
  | .extend type => (a.view type).value
  | .special .. | .float .. => .any

def Fn.proper : Fn → Bool
  | .add type | .sub type | .mulAdd type | .mulAddWide type | .div type | .rem type | .min type | .max type | .and type
  | .or type | .xor type | .shiftLeft type | .shiftRight type | .compare _ type | .extend type =>
    0 < type.bits && type.bits ≤ 64
  | _ => true

@[noinline] def Fn.approximate (function : Fn) (a b c : Value) : Value :=
  if function.proper then function.estimate a b c else .any

def Fn.abstract (function : Fn) : Value → Value → Value → Value
  | .exact a, .exact b, .exact c => (function.exact a b c).elim .any .exact
  | a, b, c => function.approximate a b c

/-- The low `size` bytes of the value. -/
def Value.truncate (value : Value) (size : Nat) : Value :=
  match value with
  | .exact value => .exact (lowBits (8 * size).toUInt64 value)
  | _ => if size = 8 then value else value.range.wrap (8 * size).toUInt64

/-- Any value of `size` bytes. -/
def Value.ofSize (size : Nat) : Value :=
  if 4 ≤ size then if size = 4 then .within 0 1 0xffffffff 0 else .any
  else .within 0 1 (lowBits (8 * size).toUInt64 0xffffffffffffffff) 0

end Warpproof.Ptx
