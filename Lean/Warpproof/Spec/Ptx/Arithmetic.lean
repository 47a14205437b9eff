/-! Functions of registers. A register holds 64 bits; each function reads only the bits of its type. -/
namespace Warpproof.Ptx

/-- An integer type of 1 to 64 bits. A predicate has 1. -/
structure Ty where
  bits : UInt64
  signed : Bool
  deriving DecidableEq, Hashable, Repr, Inhabited

def lowBits (bits value : UInt64) : UInt64 := if bits < 64 then value &&& ((1 <<< bits) - 1) else value

def Ty.wrap (type : Ty) (value : UInt64) : UInt64 := lowBits type.bits value

/-- The value, extended to 64 bits. -/
def Ty.read (type : Ty) (value : UInt64) : UInt64 :=
  let low := type.wrap value
  if type.signed && type.bits < 64 && 1 <<< (type.bits - 1) ≤ low then low - 1 <<< type.bits else low

def Ty.less (type : Ty) (a b : UInt64) : Bool :=
  if type.signed then (type.read a).toInt64 < (type.read b).toInt64 else type.read a < type.read b

def Ty.toInt (type : Ty) (value : UInt64) : Int :=
  if type.signed then (type.read value).toInt64.toInt else (type.read value).toNat

def isTrue (predicate : UInt64) : Bool := predicate &&& 1 != 0

inductive Relation | eq | ne | lt | le | gt | ge
  deriving DecidableEq, Hashable, Repr, Inhabited

def Relation.holds (type : Ty) (a b : UInt64) : Relation → Bool
  | .eq => type.wrap a == type.wrap b
  | .ne => type.wrap a != type.wrap b
  | .lt => type.less a b
  | .le => !type.less b a
  | .gt => type.less b a
  | .ge => !type.less a b

/-- The modes of `prmt`: none, `.f4e`, `.b4e`, `.rc8`, `.ecl`, `.ecr` and `.rc16`. -/
inductive PermuteMode | general | forward | backward | replicate8 | clampLeft | clampRight | replicate16
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- Which of the eight bytes becomes byte `i`. Bit 3 asks for its sign instead. -/
def PermuteMode.source (selector i : UInt64) : PermuteMode → UInt64
  | .general => selector >>> (4 * i) &&& 15
  | .forward => (selector &&& 3) + i
  | .backward => (selector &&& 3) - i &&& 7
  | .replicate8 => selector &&& 3
  | .clampLeft => max (selector &&& 3) i
  | .clampRight => min (selector &&& 3) i
  | .replicate16 => (selector &&& 1) * 2 + (i &&& 1)

/-- Rarer functions. The checker only evaluates them, so a new one needs no proof. -/
inductive Special
  /-- `mul.hi` and `mad.hi`: the high half of `a * b`, plus `c`. -/
  | mulHigh
  /-- `mul24` and `mad24`. -/
  | mul24 (high : Bool)
  | abs
  /-- `sad`. -/
  | distance
  /-- `add.sat` and `sub.sat`. -/
  | addSaturated | subSaturated
  /-- `a`, clamped to the range of `target` and extended to 64 bits. -/
  | saturate (target : Ty)
  /-- The carry out of `a + b + c`, and the borrow of `a - b - c`, where `c` is one bit. -/
  | carry | borrow
  /-- `popc`, `clz`, `brev` and `bfind`. -/
  | countOnes | leadingZeros | reverse | findHighest (shiftAmount : Bool)
  /-- `bfe`. -/
  | extractBits
  /-- `bmsk` and `szext`. -/
  | bitMask (clamp : Bool) | extendFrom (clamp : Bool)
  /-- `shf`. -/
  | funnel (left clamp : Bool)
  /-- `prmt`. -/
  | permute (mode : PermuteMode)
  /-- `lop3`. -/
  | logic (table : UInt64)
  /-- `dp4a`, and `dp2a.lo` or `.hi`. The type is that of `a`. -/
  | dot4 (signedB : Bool) | dot2 (signedB high : Bool)
  deriving DecidableEq, Hashable, Repr, Inhabited

def Ty.clamp (type : Ty) (value : Int) : UInt64 :=
  let values : Int := (1 <<< type.bits.toNat : Nat)
  let least := if type.signed then -(values / 2) else 0
  .ofInt (max least (min value (least + values - 1)))

/-- `term 0 + ... + term (count - 1)`. -/
@[inline] def sumOver (count : UInt64) (term : UInt64 → UInt64) : UInt64 :=
  count.toNat.fold (fun i _ sum => sum + term i.toUInt64) 0

/-- Element `index` of a word that holds several of `type`, extended to 64 bits. -/
def Ty.element (type : Ty) (word index : UInt64) : UInt64 := type.read (word >>> (type.bits * index))

def Special.exact (type : Ty) (a b c : UInt64) (function : Special) : Option UInt64 :=
  let limited (clamp : Bool) (amount : UInt64) := if clamp then min (lowBits 32 amount) 32 else amount &&& 31
  some <| match function with
  | .mulHigh =>
    type.wrap <| c + if type.bits ≤ 32 then (type.read a * type.read b) >>> type.bits
      else .ofInt ((type.toInt a * type.toInt b) >>> type.bits.toNat)
  | .mul24 high =>
    let narrow : Ty := ⟨24, type.signed⟩
    type.wrap (c + (narrow.read a * narrow.read b) >>> (if high then 16 else 0))
  | .abs => type.wrap (if type.less a 0 then 0 - a else a)
  | .distance => type.wrap (c + if type.less a b then b - a else a - b)
  | .addSaturated => type.wrap (type.clamp (type.toInt a + type.toInt b))
  | .subSaturated => type.wrap (type.clamp (type.toInt a - type.toInt b))
  | .saturate target => target.clamp (type.toInt a)
  | .carry => (((type.wrap a).toNat + (type.wrap b).toNat + (c &&& 1).toNat) >>> type.bits.toNat).toUInt64
  | .borrow => (decide ((type.wrap a).toNat < (type.wrap b).toNat + (c &&& 1).toNat)).toUInt64
  | .countOnes => sumOver type.bits fun i => a >>> i &&& 1
  | .leadingZeros => if type.wrap a = 0 then type.bits else type.bits - 1 - (type.wrap a).log2
  | .reverse => sumOver type.bits fun i => (a >>> i &&& 1) <<< (type.bits - 1 - i)
  | .findHighest shiftAmount =>
    let bits := type.wrap (if type.less a 0 then ~~~a else a)
    if bits = 0 then 0xffffffff else if shiftAmount then type.bits - 1 - bits.log2 else bits.log2
  | .extractBits =>
    let position := min (b &&& 255) type.bits
    let length := min (c &&& 255) (type.bits - position)
    if c &&& 255 = 0 then 0
    else if length = 0 then type.wrap (if type.less a 0 then ~~~0 else 0)
    else type.wrap (Ty.read ⟨length, type.signed⟩ (a >>> position))
  | .bitMask clamp => type.wrap (lowBits (limited clamp b) (~~~0) <<< limited clamp a)
  | .extendFrom clamp => if limited clamp b = 0 then 0 else type.wrap (Ty.read ⟨limited clamp b, type.signed⟩ a)
  | .funnel left clamp =>
    let both := b <<< 32 ||| lowBits 32 a
    if left then (both <<< limited clamp c) >>> 32 else lowBits 32 (both >>> limited clamp c)
  | .permute mode =>
    sumOver 4 fun i =>
      let source := mode.source c i
      let byte := Ty.element ⟨8, false⟩ (b <<< 32 ||| lowBits 32 a) (source &&& 7)
      (if source < 8 then byte else byte / 128 * 255) <<< (8 * i)
  | .logic table =>
    type.wrap <| sumOver 8 fun row =>
      let literal (bit x : UInt64) := if row &&& bit = 0 then ~~~x else x
      if isTrue (table >>> row) then literal 4 a &&& literal 2 b &&& literal 1 c else 0
  | .dot4 signedB => lowBits 32 (c + sumOver 4 fun i => Ty.element ⟨8, type.signed⟩ a i * Ty.element ⟨8, signedB⟩ b i)
  | .dot2 signedB high =>
    lowBits 32 <| c + sumOver 2 fun i =>
      Ty.element ⟨16, type.signed⟩ a i * Ty.element ⟨8, signedB⟩ b (if high then i + 2 else i)

/-- A function of three values `a`, `b` and `c`, some of which it may ignore. -/
inductive Fn
  | move
  /-- `a` if the predicate `c` holds, else `b`. -/
  | select
  | add (type : Ty) | sub (type : Ty)
  /-- The low half of `a * b + c`. -/
  | mulAdd (type : Ty)
  /-- `a * b + c`, where `c` and the result are twice as wide as `type`. -/
  | mulAddWide (type : Ty)
  | div (type : Ty) | rem (type : Ty) | min (type : Ty) | max (type : Ty)
  | and (type : Ty) | or (type : Ty) | xor (type : Ty)
  | shiftLeft (type : Ty) | shiftRight (type : Ty)
  | compare (relation : Relation) (type : Ty)
  /-- `a`, read as `type` and extended to 64 bits. -/
  | extend (type : Ty)
  | special (function : Special) (type : Ty)
  /-- Floating point. A theorem holds for every meaning; if `commutes`, for those in which `a` and `b` may swap. -/
  | float (name : String) (commutes : Bool)
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- The result, where the PTX ISA fixes it and no floating point is involved. -/
@[inline] def Fn.exact (a b c : UInt64) : Fn → Option UInt64
  | .move => a
  | .select => if isTrue c then a else b
  | .add type => type.wrap (a + b)
  | .sub type => type.wrap (a - b)
  | .mulAdd type => type.wrap (a * b + c)
  | .mulAddWide type => lowBits (2 * type.bits) (type.read a * type.read b + c)
  | .div type =>
    if type.wrap b = 0 then none
    else type.wrap
      (if type.signed then ((type.read a).toInt64 / (type.read b).toInt64).toUInt64 else type.read a / type.read b)
  | .rem type =>
    if type.wrap b = 0 then none
    else type.wrap
      (if type.signed then ((type.read a).toInt64 % (type.read b).toInt64).toUInt64 else type.read a % type.read b)
  | .min type => type.wrap (if type.less b a then b else a)
  | .max type => type.wrap (if type.less a b then b else a)
  | .and type => type.wrap (a &&& b)
  | .or type => type.wrap (a ||| b)
  | .xor type => type.wrap (a ^^^ b)
  | .shiftLeft type => if lowBits 32 b < 64 then type.wrap (a <<< lowBits 32 b) else some 0
  | .shiftRight type =>
    let amount := lowBits 32 b
    if type.signed then type.wrap ((type.read a).toInt64 >>> (if amount < 64 then amount else 63).toInt64).toUInt64
    else if amount < 64 then type.read a >>> amount else some 0
  | .compare relation type => (relation.holds type a b).toUInt64
  | .extend type => type.read a
  | .special function type => function.exact type a b c
  | .float _ _ => none

def Fn.commutes : Fn → Bool
  | .float _ commutes => commutes
  | _ => false

/-- Gives every result that `Fn.exact` leaves open. -/
abbrev Interpretation := Fn → UInt64 → UInt64 → UInt64 → UInt64

def Fn.apply (meaning : Interpretation) (function : Fn) (a b c : UInt64) : UInt64 :=
  (function.exact a b c).getD (if function.commutes && b < a then meaning function b a c else meaning function a b c)

end Warpproof.Ptx
