import Warpproof.Spec.Ptx.Micro

/-! The initial memory of a replay. -/
namespace Warpproof.Ptx.Replay

/-- What each 4-byte word holds. -/
inductive Pattern
  | word (value : Nat)
  /-- Floats of both signs from 1/8 to 32. Their halves are moderate 16-bit floats too. -/
  | floats (seed : Nat)
  | random (seed : Nat)
  /-- Integers below `limit`, each `words` wide. -/
  | small (seed limit words : Nat)
  deriving Inhabited

def scramble (seed : Nat) (key : UInt64) : UInt64 :=
  let x := (key + seed.toUInt64 + 1) * 0x9e3779b97f4a7c15
  let x := (x ^^^ x >>> 30) * 0xbf58476d1ce4e5b9
  let x := (x ^^^ x >>> 27) * 0x94d049bb133111eb
  x ^^^ x >>> 31

def Pattern.wordAt (pattern : Pattern) (key : UInt64) (index : Nat) : UInt64 :=
  let noise (seed : Nat) := scramble seed (mixHash key index.toUInt64)
  match pattern with
  | .word value => lowBits 32 value.toUInt64
  | .floats seed => let bits := noise seed; (bits &&& 0x83ff83ff) + 0x3e003c00
  | .random seed => lowBits 32 (noise seed)
  | .small seed limit words => if index % words = 0 then noise seed % limit.toUInt64 else 0

/-- The `size` bytes at `offset`, little end first. -/
def bytesOf (byte : Nat → UInt8) (offset size : Nat) : UInt64 :=
  (assemble (fun offset => byte offset) offset size).getD 0

def Pattern.byte (pattern : Pattern) (key : UInt64) (offset : Nat) : UInt8 :=
  byteOf (pattern.wordAt key (offset / 4)) (offset % 4)

/-- A value for a step whose result the semantics leaves open. -/
def Pattern.invent (pattern : Pattern) (key : UInt64) : UInt64 := pattern.wordAt key 0 ||| pattern.wordAt key 1 <<< 32

structure Contents where
  pattern : Pattern
  /-- These bytes take the pattern's place. -/
  chosen : Std.HashMap (Object × Nat) UInt8 := {}

def _root_.Warpproof.Ptx.Bound.element? (bound : Bound) (object : Object) (offset : Nat) : Option Nat :=
  if bound.object = object && bound.offset ≤ offset && offset < bound.offset + bound.count * bound.size then
    some (offset - (offset - bound.offset) % bound.size)
  else none

def _root_.Warpproof.Ptx.Bound.excess (bound : Bound) (value : UInt64) : UInt64 :=
  lowBits (8 * bound.size).toUInt64 (value - bound.least)

/-- A value outside the first bound that covers it is folded into that bound. -/
def Contents.byte (contents : Contents) (bounds : List Bound) (object : Object) (offset : Nat) : UInt8 :=
  let free (offset : Nat) := contents.chosen.getD (object, offset) (contents.pattern.byte (hash object) offset)
  match bounds.findSome? fun bound => (bound.element? object offset).map (bound, ·) with
  | none => free offset
  | some (bound, start) =>
    let excess := bound.excess (bytesOf free start bound.size)
    byteOf (bound.least + if excess ≤ bound.span then excess else excess % (bound.span + 1)) (offset - start)

/-- `World.Admits`, for the integers that hold one byte. Only overlapping bounds or fixed bytes can break it. -/
def admitsAt (bounds : List Bound) (memory : Object → Nat → UInt8) (object : Object) (offset : Nat) : Bool :=
  bounds.all fun bound => (bound.element? object offset).all fun start =>
    bound.excess (bytesOf (memory object) start bound.size) ≤ bound.span

def Contents.inputs (contents : Contents) (bounds : List Bound) (meaning : Interpretation) : Inputs :=
  ⟨contents.byte bounds, fun _ _ => 0, fun point => contents.pattern.invent (hash point), meaning⟩

end Warpproof.Ptx.Replay
