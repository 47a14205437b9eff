import Warpproof.Spec.Ptx.Flow.Fragments
import Warpproof.Spec.Ptx.Instructions.TensorCore

/-! The data of `tcgen05.ld`, `.st` and `.mma`. -/
namespace Warpproof.Ptx.Flow
open Instructions
variable (setting : Setting) (site : Nat)

def cell (block lane column : Nat) (byte := 0) : Place := .exactly (.tensor block) (tensorOffset lane column + byte)

/-- For a lane of the warp and one of its registers: the lane and the column of tensor memory, from the address on. -/
def cellOf : TensorShape → Option (Nat → Nat → Nat × Nat)
  | ⟨32, 32, _, false, none⟩ => some fun lane index => (lane, index)
  | ⟨16, 32, _, false, some second⟩ => some fun lane index => (lane % 16, lane / 16 * second + index)
  | ⟨16, 128, _, false, none⟩ => some fun lane index => (lane / 4 + index % 2 * 8, index / 2 * 4 + lane % 4)
  | ⟨16, 256, _, false, none⟩ =>
    some fun lane index => (lane / 4 + index / 2 % 2 * 8, index / 4 * 8 + lane % 4 * 2 + index % 2)
  | _ => none

/-- The data moves when the instruction starts: until the wait, a safe kernel leaves those cells alone. -/
def tensorTransfer (address : Operand) (offset : UInt64) (shape : TensorShape) (moves : List (Place → Op Ledger)) :
    Option Code :=
  (cellOf shape).map fun cellOf =>
    withTensorAddress address offset fun lane column => wholeWarp setting site [] fun thread =>
      moves.zipIdx.map fun (move, index) =>
        let (down, across) := cellOf (setting.lane thread) index
        move (cell (setting.block thread) (lane + down) (column + across))

/-- The types that an instruction descriptor names by number. -/
def typesOf : TensorKind → List String
  | .f16 => ["f16", "bf16"]
  | .tf32 => ["", "", "tf32"]
  | .f8 => ["e4m3", "e5m2"]
  | _ => []

/-- D must be of `f32`, and neither matrix negated. With 64 rows each quarter of the lanes has 16. -/
def tensorMultiply (accumulates : Condition) (kind : TensorKind) (pair : Bool) (address : Operand) (offset : UInt64)
    (a : TensorOperand) (b shape : Operand) : Code :=
  withTensorAddress address offset fun lane column => withTensorOperand a fun a =>
  withValue b fun b => withLayout (tensorLayout b) fun b => withValue shape fun shape =>
  withValue accumulates.predicate fun predicate =>
    let (m, n) := (16 * bitField shape 24 5, 8 * bitField shape 17 6)
    let blocks := if pair then 2 else 1
    let type (position : UInt64) := (typesOf kind).getD (bitField shape position 3) ""
    let laneOf (row : Nat) := if m = 64 then row / 16 * 32 + row % 16 else row
    let withRows (size : Nat) (body : ((block rank row k : Nat) → Place) → Code) : Code := match a with
      | .inl a => withLayout (tensorLayout a) fun a => body fun _ rank => inShared a rank (isTrue (shape >>> 15)) size
      | .inr (lane, column) =>
        body fun block _ row k => cell block (lane + laneOf row) (column + k * size / 4) (k * size % 4)
    match Product.of (type 7) (type 10) 32, bitField shape 4 2, bitField shape 13 2, pair && m == 128 with
    | some product, 1, 0, false =>
      -- The operation's registers hold a row of A, and then each column of B.
      let line (index : Nat) : Register := 2 + index * product.depth
      let pipeline := Pipeline.accumulator (lane * 0x10000 + column) m n kind
      withRows product.size fun rowsOfA =>
      issuePipelined setting pipeline [pipeline, .copies] (arguments := .replicate (line (n + 1)) 0) fun thread =>
      withRanks setting pair thread fun ranks =>
        (ranks.zipIdx.flatMap fun (rank, half) => (List.range (n / blocks)).flatMap fun j =>
          product.line (line (1 + half * (n / blocks) + j)) (inShared b rank (isTrue (shape >>> 16)) product.size j)) ++
        ranks.flatMap fun rank => (List.range (m / blocks)).flatMap fun row => withThread fun _ =>
          let block := setting.blockAt thread rank
          product.line (line 0) (rowsOfA block rank row) ++ (List.range n).flatMap fun j =>
            let sum := cell block (lane + laneOf row) (column + j)
            (if isTrue predicate = accumulates.negated then assign t0 .move 0 else fetch t0 4 sum) ::
              product.addTo t0 (line 0) (line (1 + j)) ++ [deposit sum 4 (.register t0)]
    | _, _, _, _ => unsupported "the data of a tcgen05.mma of these types, with negation, or of 128 rows in a pair"

end Warpproof.Ptx.Flow
