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

/-- Rarer functions. The checker only evaluates them, so a new one needs no proof. -/
inductive Special
  | mulHigh
  deriving DecidableEq, Hashable, Repr, Inhabited

def Special.exact (type : Ty) (a b _c : UInt64) : Special → Option UInt64
  | .mulHigh => some (type.wrap (.ofInt (type.toInt a * type.toInt b >>> type.bits.toNat)))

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
    else type.wrap (if type.signed then ((type.read a).toInt64 / (type.read b).toInt64).toUInt64 else type.read a / type.read b)
  | .rem type =>
    if type.wrap b = 0 then none
    else type.wrap (if type.signed then ((type.read a).toInt64 % (type.read b).toInt64).toUInt64 else type.read a % type.read b)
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
