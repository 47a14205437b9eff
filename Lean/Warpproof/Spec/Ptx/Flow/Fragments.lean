import Warpproof.Spec.Ptx.Flow.Formats
import Warpproof.Spec.Ptx.Instructions.Scalar
import Warpproof.Spec.Ptx.Instructions.Warpgroup

/-! The data of `ldmatrix`, `stmatrix`, `mma` and `wgmma`, whose matrices are spread over the registers of a warp. -/
namespace Warpproof.Ptx.Flow
open Instructions
variable (setting : Setting) (site : Nat)

/-- Lanes hand each other registers through 32 bytes each, which lie past the end of tensor memory. -/
def tray (thread lane byte : Nat) : Place :=
  .exactly (.tensor (setting.block thread)) (0x40000 + (32 * setting.warp thread + lane) * 32 + byte)

def fillTray (values : List Operand) (thread : Nat) : Code :=
  values.zipIdx.map fun (value, index) => deposit (tray setting thread (setting.lane thread) (4 * index)) 4 value

/-- All lanes run `first`, and then all run `second`. -/
def inTurn (first second : Nat → Code) : Code := wholeWarp setting site [] first ++ wholeWarp setting site [] second

/-- Runs `body` on each element of the row whose address this lane gives: on its place in memory and in a tray.
Register `j` of lane `4 * r + c` holds elements `2 * c` and `2 * c + 1` of row `r` of matrix `j`. -/
def overRow (address : Address) (rows : Nat) (transposed : Bool) (body : Place → Place → Code) (thread : Nat) : Code :=
  let lane := setting.lane thread
  if rows ≤ lane then [] else (List.range 8).flatMap fun element =>
    let (row, column) := if transposed then (element, lane % 8) else (lane % 8, element)
    body ((address.plus (2 * element)).place 2) (tray setting thread (4 * row + column / 2) (lane / 8 * 4 + column % 2
      * 2))

def loadMatrix (destinations : List Register) (address : Address) (rows : Nat) (transposed : Bool) : Code :=
  inTurn setting site (overRow setting address rows transposed fun memory held => relay 2 memory held) fun thread =>
    destinations.zipIdx.map fun (register, index) =>
      fetch register 4 (tray setting thread (setting.lane thread) (4 * index))

def storeMatrix (address : Address) (values : List Operand) (rows : Nat) (transposed : Bool) : Code :=
  inTurn setting site (fillTray setting values)
    (overRow setting address rows transposed fun memory held => relay 2 held memory)

/-- A sum of `depth` products of elements of `size` bytes, taken one `step` at a time. -/
structure Product where
  step : Fn
  size : Nat
  depth : Nat

/-- For rows of `bytes` bytes, and elements of the types `a` and `b`. -/
def Product.of (a b : String) (bytes : Nat) : Option Product := do
  let (first, 1) ← Format.types.lookup a | none
  let (second, 1) ← Format.types.lookup b | none
  guard (first.bytes = second.bytes ∧ bytes ≤ 32)
  return ⟨.float s!"mma.f32.{a}.{b}" false, first.bytes, bytes / first.bytes⟩

/-- Loads a row of A, or a column of B, into the registers from `first` on. -/
def Product.line (product : Product) (first : Register) (place : Nat → Place) : Code :=
  (List.range product.depth).map fun k => fetch (first + k) product.size (place k)

def Product.addTo (product : Product) (sum row column : Register) : Code :=
  (List.range product.depth).map fun k =>
    assign sum product.step (.register (row + k)) (.register (column + k)) (.register sum)

/-- The registers that `mma` and `wgmma` need beyond the kernel's own: three lines, and four sums. -/
def spareRegisters := 100

/-- Adds A times B to the lane's part of 16 rows. Of each eight columns, lane `4 * r + c` holds columns `2 * c` and
`2 * c + 1` of row `r`, and then those of row `r + 8`. `a` takes a row and `k`, and `b` a column and `k`. -/
def Product.accumulate (product : Product) (spare : Register) (lane : Nat) (a b : Nat → Nat → Place)
    (sums : Array Register) : Code :=
  let (upper, lower, column) := (spare, spare + 32, spare + 64)
  product.line upper (a (lane / 4)) ++ product.line lower (a (lane / 4 + 8)) ++
    (List.range (sums.size / 4)).flatMap fun group => [0, 1].flatMap fun next =>
      product.line column (b (8 * group + lane % 4 * 2 + next)) ++
        product.addTo (sums.getD (4 * group + next) sink) upper column ++
        product.addTo (sums.getD (4 * group + 2 + next) sink) lower column

/-- Lane `4 * r + c` holds bytes `4 * c` to `4 * c + 3` of each 16 of line `r`. `register` takes the number of those
16. -/
def held (size thread : Nat) (register : Nat → Nat) (line k : Nat) : Place :=
  let byte := k * size
  tray setting thread (4 * line + byte % 16 / 4) (4 * register (byte / 16) + byte % 4)

/-- The registers of A take turns between the upper and the lower eight rows. -/
def heldA (size thread row : Nat) : Nat → Place := held setting size thread (2 * · + row / 8) (row % 8)

def multiply (spare : Register) (destinations : List Register) (sources : List Operand) (k : Nat) (a b : String) :
    Option Code := do
  let product ← Product.of a b (k * (← Format.types.lookup a).1.bytes)
  let parts := k * product.size / 16
  guard (k * product.size = 16 * parts ∧ destinations.length = 4 ∧ sources.length = 3 * parts + 4)
  let sums := List.range' (spare + 96) 4
  return inTurn setting site (fillTray setting (sources.take (3 * parts))) fun thread =>
    sums.zipWith (assign · .move ·) (sources.drop (3 * parts)) ++
      product.accumulate spare (setting.lane thread) (heldA setting product.size thread)
        (held setting product.size thread (2 * parts + ·)) sums.toArray ++
      destinations.zipWith (assign · .move <| .register ·) sums

def withLayout (layout : Except String MatrixLayout) (body : MatrixLayout → Code) : Code :=
  match layout with
  | .ok layout => body layout
  | .error what => unsupported what

def inShared (layout : MatrixLayout) (rank : Nat) (transposed : Bool) (size row k : Nat) : Place :=
  (Address.fixed .cluster (rank * rankStride + layout.address transposed size row k)).place 1

/-- The result is computed when the instruction starts. Any later moment gives the same, since until the wait a safe
kernel neither touches the registers nor writes the matrices. -/
def groupMultiply (spare : Register) (product : Product) (accumulates : Condition)
    (accumulators fragment : List Register)
    (a : Option Operand) (b : Operand) (n : Nat) (transposeA transposeB : Bool) : Code :=
  let compute (rows : Nat → Nat → Nat → Place) := withValue b fun b => withLayout (groupLayout b) fun b =>
    inTurn setting site (fillTray setting (fragment.map .register)) fun thread =>
      .when accumulates.predicate accumulates.negated (accumulators.map (assign · .move 0)) ::
        product.accumulate spare (setting.lane thread) (rows thread)
          (inShared b (setting.rank thread) transposeB product.size) accumulators.toArray
  (match a with
    | none => compute (heldA setting product.size)
    | some a => withValue a fun a => withLayout (groupLayout a) fun a => compute fun thread row =>
      inShared a (setting.rank thread) transposeA product.size (setting.warp thread % 4 * 16 + row)) ++
  Instructions.groupMultiply setting site id [] [] a b n product.size transposeA transposeB

end Warpproof.Ptx.Flow
