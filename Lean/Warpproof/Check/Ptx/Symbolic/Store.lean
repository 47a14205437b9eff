import Warpproof.Check.Ptx.Symbolic.Bytes

/-! The memory of a symbolic run. -/
namespace Warpproof.Ptx.Symbolic

inductive Cell
  | untouched
  /-- Reads as an arbitrary value. -/
  | lost
  | holds (byte : Byte)

/-- `none` for an object that is not followed any more. -/
abbrev Store := Std.HashMap Object (Option (Array Cell))

/-- An object that is written beyond this offset is dropped. -/
def writeLimit : Nat := 0x8000000

@[inline] def Store.cells (store : Store) (object : Object) : Option (Array Cell) := store.getD object (some #[])

variable (known : Object → Nat → Option UInt8)

def readCell (object : Object) (cells : @& Array Cell) (offset : Nat) : Option Byte :=
  match cells.getD offset .untouched with
  | .holds byte => some byte
  | .lost => none
  | .untouched => some ((known object offset).elim (.of (.initial object (offset - offset % 8)) (offset % 8)) .known)

/-- `none` if a byte is lost. -/
def readCells (object : Object) (cells : @& Array Cell) (offset : Nat) : (size : Nat) → Option Term
  | 0 => some (.literal 0)
  | size + 1 => do return (← readCell known object cells offset).below (← readCells object cells (offset + 1) size)

/-- Sets the `count` cells from `offset` on to the bytes of `value`, which repeat. -/
def fillCells (value : Option Term) (offset : Nat) : (count : Nat) → Array Cell → Array Cell
  | 0, cells => cells
  | count + 1, cells =>
    fillCells value offset count
      (cells.setIfInBounds (offset + count) (value.elim .lost (.holds <| byteAt · (count % 8))))

def writeCells (value : Option Term) (offset size : Nat) (cells : Array Cell) : Option (Array Cell) :=
  if offset + size ≤ cells.size then fillCells value offset size cells
  else if writeLimit < offset + size then none
  else fillCells value offset size (cells ++ .replicate (offset + size - cells.size) .untouched)

def Store.write (store : Store) (object : Object) (offset size : Nat) (value : Option Term) : Store :=
  store.alter object fun cells => some ((cells.getD (some #[])).bind (writeCells value offset size))

def Store.forget (store : Store) (objects : List Object) : Store := objects.foldl (·.insert · none) store

/-- The `size` bytes at `offset` of an allocation, if all are known as terms. -/
def Store.result (store : Store) (allocation offset size : Nat) : Option Term :=
  if 8 < size then none else (store.cells (.global allocation)).bind
    (readCells known (.global allocation) · offset size)

end Warpproof.Ptx.Symbolic
