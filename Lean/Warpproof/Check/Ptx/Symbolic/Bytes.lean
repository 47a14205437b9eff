import Warpproof.Spec.Ptx.Flow.Term

/-! Terms byte by byte, so that a number stays whole however it is packed, shifted and copied. -/
namespace Warpproof.Ptx.Symbolic

inductive Byte
  | known (value : UInt8)
  | of (source : Term) (index : Nat)

def byteAt (term : @& Term) (index : Nat) : Byte :=
  if 8 ≤ index then .known 0 else
  match term with
  | .literal value => .known (byteOf value index)
  | .splice low start count high => if index < count then byteAt low (start + index) else byteAt high (index - count)
  | term => .of term index

def bytesOf (term : @& Term) (start : Nat) : (count : Nat) → List Byte
  | 0 => []
  | count + 1 => byteAt term start :: bytesOf term (start + 1) count

@[inline] def same (a b : Term) : Bool := (withPtrEqDecEq a b fun _ => inferInstance).decide

/-- Puts a byte below the others. -/
def Byte.below : Byte → Term → Term
  | .known value, .literal rest => .literal (value.toUInt64 + rest * 256)
  | .known value, high@(.splice (.literal rest) 0 count above) =>
    if count < 8 then .splice (.literal (value.toUInt64 + rest * 256)) 0 (count + 1) above
    else .splice (.literal value.toUInt64) 0 1 high
  | .known value, high => .splice (.literal value.toUInt64) 0 1 high
  | .of source index, high@(.splice next start count above) =>
    if start = index + 1 && same source next then .splice source index (count + 1) above
    else .splice source index 1 high
  | .of source index, high => .splice source index 1 high

def ofBytes : List Byte → Term
  | [] => .literal 0
  | byte :: rest => byte.below (ofBytes rest)

def combine (rule : Byte → Byte → Option Byte) : List Byte → List Byte → Option (List Byte)
  | [], [] => some []
  | a :: as, b :: bs => do return (← rule a b) :: (← combine rule as bs)
  | _, _ => none

/-- The sum, the `or` and the `xor` of two bytes, if one is 0. -/
def Byte.either : Byte → Byte → Option Byte
  | .known 0, other | other, .known 0 => some other
  | _, _ => none

def Byte.both : Byte → Byte → Option Byte
  | .known 0, _ | _, .known 0 => some (.known 0)
  | .known 255, other | other, .known 255 => some other
  | _, _ => none

/-- The low `size` bytes of the term, after it has moved up by `distance` bytes. -/
def raised (term : Term) (size distance : Nat) : List Byte :=
  .replicate distance (.known 0) ++ bytesOf term 0 (size - distance)

/-- How many bytes these bits are, if they are whole bytes and no more than `limit`. -/
def wholeBytes (bits : UInt64) (limit : Nat) : Option Nat :=
  if bits.toNat % 8 = 0 ∧ bits.toNat / 8 ≤ limit then some (bits.toNat / 8) else none

/-- The result of a function that only moves whole bytes of its operands. -/
def rearrange (function : Fn) (a b c : Term) : Option (List Byte) :=
  match function, b, c with
  | .extend ⟨bits, false⟩, _, _ => (wholeBytes bits 8).map (bytesOf a 0)
  | .shiftRight ⟨bits, false⟩, .literal amount, _ => do
    let size ← wholeBytes bits 8
    let distance ← wholeBytes amount (size - 1)
    return bytesOf a distance (size - distance)
  | .shiftLeft type, .literal amount, _ => do
    let size ← wholeBytes type.bits 8
    (wholeBytes amount (size - 1)).map (raised a size)
  | .add type, _, _ | .or type, _, _ | .xor type, _, _ =>
    (wholeBytes type.bits 8).bind fun size => combine Byte.either (bytesOf a 0 size) (bytesOf b 0 size)
  | .and type, _, _ => (wholeBytes type.bits 8).bind fun size => combine Byte.both (bytesOf a 0 size) (bytesOf b 0 size)
  | .mulAdd type, .literal factor, _ => do
    let size ← wholeBytes type.bits 8
    let distance ← (List.range size).find? (256 ^ · = factor.toNat)
    combine Byte.either (raised a size distance) (bytesOf c 0 size)
  | .special (.permute mode) _, _, .literal selector =>
    let pick (i : UInt64) : Option Byte :=
      let source := (mode.source selector i).toNat
      if source < 4 then byteAt a source else if source < 8 then byteAt b (source - 4) else none
    do return [← pick 0, ← pick 1, ← pick 2, ← pick 3]
  | _, _, _ => none

def compute (label : Nat) (function : Fn) (a b c : Term) : Term :=
  match function, a, b, c with
  | .float .., _, _, _ => .apply label function a b c
  | .move, _, _, _ => a
  | .select, _, _, .literal predicate => if isTrue predicate then a else b
  | _, .literal x, .literal y, .literal z => (function.exact x y z).elim (.apply label function a b c) .literal
  | _, _, _, _ => (rearrange function a b c).elim (.apply label function a b c) ofBytes

end Warpproof.Ptx.Symbolic
