import Warpproof.Spec.Ptx.Instructions.Basic

/-! The bytes of shared memory that a matrix descriptor of `wgmma` or `tcgen05` stands for. -/
namespace Warpproof.Ptx.Instructions

def bitField (word : UInt64) (position length : UInt64) : Nat := (lowBits length (word >>> position)).toNat

structure MatrixLayout where
  start : Nat
  leading : Nat
  stride : Nat
  /-- The bytes of one swizzled row: 32, 64, 128, or 16 without a swizzle. -/
  width : Nat
  /-- The bytes that the swizzle moves as one: 16, or 32 for `128B_atom32B`. -/
  atom : Nat

/-- Both kinds of descriptor hold the start and the two offsets in units of 16 bytes. -/
def MatrixLayout.read (descriptor : UInt64) (swizzle : Option (Nat × Nat)) : Except String MatrixLayout :=
  match swizzle with
  | none => .error "a matrix descriptor with an unknown swizzle"
  | some (width, atom) =>
    if bitField descriptor 49 4 ≠ 0 then .error "a matrix descriptor with a base offset or an absolute leading address"
    else
      .ok ⟨16 * bitField descriptor 0 14, 16 * bitField descriptor 16 14, 16 * bitField descriptor 32 14, width, atom⟩

def groupLayout (descriptor : UInt64) : Except String MatrixLayout :=
  MatrixLayout.read descriptor ([(0, 16, 16), (1, 128, 16), (2, 64, 16), (3, 32, 16)].lookup (bitField descriptor 62 2))

def tensorLayout (descriptor : UInt64) : Except String MatrixLayout :=
  if bitField descriptor 46 3 ≠ 1 then .error "a matrix descriptor that is not of tcgen05's version"
  else MatrixLayout.read descriptor
    ([(0, 16, 16), (1, 128, 32), (2, 128, 16), (4, 64, 16), (6, 32, 16)].lookup (bitField descriptor 61 3))

/-- Which part of a matrix an instruction reads: `rows` rows (of M or N) from `first` on, `depth` bytes along K. -/
structure MatrixPart where
  first : Nat := 0
  rows : Nat
  depth : Nat := 32
  elementBytes : Nat := 1
  /-- M or N is the contiguous dimension, not K. -/
  transposed : Bool := false

namespace MatrixLayout
variable (layout : MatrixLayout)

/-- The ISA's canonical layouts: the address of element `k` of a row.
* K-major: eight rows lie `width` apart, and such groups `stride` apart. Without a swizzle, the next piece along K is
  `leading` away.
* MN-major: eight values of K (four with atoms of 32 bytes) lie `width` apart. With a swizzle such groups are `stride`
  apart, and the next `width` bytes along M or N are `leading` away; without one it is the other way round. -/
def address (transposed : Bool) (elementBytes row k : Nat) : Nat :=
  let plain := layout.width = 16
  swizzled layout.width layout.atom <| layout.start +
    if !transposed then
      let byte := k * elementBytes
      row % 8 * layout.width + row / 8 * layout.stride + byte % 16 + byte / 16 * if plain then layout.leading else 16
    else
      let (alongK, across) := if plain then (layout.leading, layout.stride) else (layout.stride, layout.leading)
      let (group, byte) := (128 / layout.atom, row * elementBytes)
      k % group * layout.width + k / group * alongK + byte % layout.width + byte / layout.width * across

/-- The address of each piece of 16 bytes. -/
def pieces (part : MatrixPart) : List Nat :=
  if !part.transposed then
    (List.range' part.first part.rows).flatMap fun row =>
      (List.range' 0 (part.depth / 16) 16).map (layout.address false 1 row)
  else
    (List.range (part.depth / part.elementBytes)).flatMap fun k =>
      (List.range' (part.first * part.elementBytes) (part.rows * part.elementBytes / 16) 16).map
        (layout.address true 1 · k)

def runs (part : MatrixPart) : List (Nat × Nat) :=
  coalesce ((layout.pieces part).mergeSort.map (·, 16))

end MatrixLayout

/-- Reads a matrix through the asynchronous proxy, in each of the blocks of these ranks. -/
def readMatrix (layout : Except String MatrixLayout) (part : MatrixPart) (ranks : List Nat) : Code :=
  match layout with
  | .error what => unsupported what
  | .ok layout =>
    if layout.atom = 32 ∧ !part.transposed then unsupported "a K-major matrix with swizzle atoms of 32 bytes"
    else if part.transposed ∧ part.rows * part.elementBytes % 16 ≠ 0 then
      unsupported "an MN-major matrix with a ragged edge"
    else (layout.runs part).flatMap fun (start, size) => ranks.map fun rank =>
      .access ((Address.fixed .cluster (rank * rankStride + start)).place 16) size .read asynchronously

end Warpproof.Ptx.Instructions
