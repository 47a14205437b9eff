import Warpproof.Spec.Integers

/-! Values and memory. Floats are elements of any type, with any meaning for their operations. -/
namespace Warpproof

/-- A pointer names its buffer, so no offset leads from one buffer into another. Offsets count
elements. -/
inductive Scalar (F : Type)
  | int (value : Int)
  | float (value : F)
  | ptr (buffer : Nat) (offset : Int)

instance {F : Type} : Inhabited (Scalar F) := ⟨.int 0⟩

/-- An interpretation of floating point. Safety theorems hold for every one. -/
class Floats (F : Type) where
  /-- A named operation with a float among its operands or as its result. -/
  apply : String → List (Scalar F) → Scalar F
  /-- What a float looks like when it is read as an integer. -/
  bits : F → Int

variable {F : Type} [Floats F]

def Scalar.signed (width : Nat) : Scalar F → Int
  | .int value => wrap width value
  | .float value => wrap width (Floats.bits value)
  | .ptr _ offset => wrap width offset

def Scalar.isTrue (x : Scalar F) : Bool := x.signed 1 ≠ 0

def Scalar.ofBool (b : Bool) : Scalar F := .int (if b then -1 else 0)

/-- The contents of every buffer at every offset. Being a function, it is sparse. -/
abbrev Memory (F : Type) := Nat → Int → Scalar F

structure Write (F : Type) where
  buffer : Nat
  offset : Int
  value : Scalar F

/-- Memory after `writes`, which lists the newest first. -/
def Memory.after (memory : Memory F) (writes : List (Write F)) : Memory F := fun buffer offset =>
  match writes.find? fun write => write.buffer = buffer ∧ write.offset = offset with
  | some write => write.value
  | none => memory buffer offset

end Warpproof
