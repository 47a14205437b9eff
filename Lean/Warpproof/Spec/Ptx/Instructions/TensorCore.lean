import Warpproof.Spec.Ptx.Instructions.Copies
import Warpproof.Spec.Ptx.Instructions.Descriptors
import Warpproof.Spec.Ptx.Instructions.TensorMemory

/-! `tcgen05.mma`, `.cp` and `.commit`, which one thread issues. They run in any order, except that a multiplication
follows the thread's earlier copies, and its earlier multiplications of the same accumulator and shape. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting)

/-- Issues `body` as the newest operation of `pipeline`. It starts after the newest of each of `after`, and is not
known to have ended before its predecessor has. -/
def issuePipelined (pipeline : Pipeline) (after : List Pipeline) (body : Nat → Code)
    (arguments : List Operand := []) : Code :=
  let (pipeline, after) := if setting.tensorInOrder then (.everything, [.everything]) else (pipeline, after)
  [.recall fun ledger =>
    let (ledger, serial) := ledger.draw .tensor
    let operation := Queue.tensor.operation ledger.thread serial
    let follow (pipelines : List Pipeline) :=
      (pipelines.filterMap (List.lookup · ledger.pipelines)).map (await <| milestone ·)
    ({ ledger with pipelines := replaceKey pipeline operation ledger.pipelines },
      [issueAs operation arguments <| follow after ++ body ledger.thread ++ follow ([pipeline].removeAll after) ++
        [.post (milestone operation) .everything 0]])]

def withTensorAddress (address : Operand) (offset : UInt64) (body : Nat → Nat → Code) : Code :=
  withValue address fun base => body (bitField (base + offset) 16 16) (bitField (base + offset) 0 16)

/-- Accesses `lanes` lanes from `lane` on in each quarter, in each of the blocks of these ranks. -/
def useQuarters (thread : Nat) (ranks : List Nat) (lane lanes column columns : Nat) (transfer : Transfer) : Code :=
  if lane % lanes ≠ 0 ∨ 32 < lane + lanes then fault .alignment "the matrix starts at a wrong lane of tensor memory"
  else ranks.flatMap fun rank =>
    useColumns (setting.blockAt thread rank) column columns (quarterRuns lane lanes column columns) transfer

def kindBytes : TensorKind → Nat
  | .f16 => 2
  | .tf32 => 4
  | _ => 1

def withTensorOperand : TensorOperand → ((UInt64 ⊕ Nat × Nat) → Code) → Code
  | .descriptor value, body => withValue value fun descriptor => body (.inl descriptor)
  | .tensor address offset, body => withTensorAddress address offset fun lane column => body (.inr (lane, column))

/-- The columns of scale factors. Their addresses may carry a selector in the bits of the lane. -/
def withScales : List (Operand × UInt64) → (List Nat → Code) → Code
  | [], body => body []
  | (address, offset) :: rest, body =>
    withTensorAddress address offset fun _ column => withScales rest fun columns => body (column :: columns)

/-- A dense multiplication takes 32 bytes of each row along K. In a pair each block holds half the rows of A, of B and
of D. With 128 rows in a block, D has N columns of all lanes. With 64 it has half the lanes of each quarter, or in a
pair N/2 columns of all lanes. A in tensor memory has 8 columns of D's lanes; scale factors have a column for each 32
rows. -/
def tensorMultiply (kind : TensorKind) (pair : Bool) (address : Operand) (offset : UInt64) (a : TensorOperand)
    (b shape : Operand) (scales : List (Operand × UInt64)) (disabledLanes : List Operand) : Code :=
  withTensorAddress address offset fun lane column => withTensorOperand a fun a => withValue b fun b =>
  withValue shape fun shape => withScales scales fun scales => withWords disabledLanes fun disabled =>
    let (m, n) := (16 * bitField shape 24 5, 8 * bitField shape 17 6)
    let blocks := if pair then 2 else 1
    let rows := m / blocks
    let lanes := if rows = 64 ∧ !pair then 16 else 32
    let part (rows : Nat) (bit : UInt64) : MatrixPart :=
      { rows, elementBytes := kindBytes kind, transposed := isTrue (shape >>> bit) }
    if bitField shape 2 1 ≠ 0 ∨ bitField shape 31 1 ≠ 0 then unsupported "a sparse multiplication, or one with K = 96"
    else if disabled.any (· ≠ 0) then unsupported "a multiplication with disabled lanes"
    else if rows ≠ 128 ∧ (rows ≠ 64 ∨ !scales.isEmpty) ∨ n = 0 ∨ 256 < n ∨ n % (8 * blocks) ≠ 0 then
      unsupported s!"a multiplication of shape {m} by {n}"
    else
      let pipeline := Pipeline.accumulator (lane * 0x10000 + column) m n kind
      issuePipelined setting pipeline [pipeline, .copies] fun thread => withRanks setting pair thread fun ranks =>
        let use := useQuarters setting thread ranks
        (match a with
          | .inl descriptor => readMatrix (tensorLayout descriptor) (part rows 15) ranks
          | .inr (lane, column) => use lane lanes column 8 .read) ++
        readMatrix (tensorLayout b) (part (n / blocks) 16) ranks ++
        ((scales.zip [rows, n]).flatMap fun (column, rows) => use 0 32 column ((rows + 31) / 32) .read) ++
        use lane lanes column (if rows = 64 ∧ pair then n / 2 else n) .clobber

/-- `tcgen05.cp` reads a K-major matrix, and repeats one of 32 or 64 rows to fill all lanes. In a pair each block copies
from its own shared memory. -/
def tensorCopy (pair : Bool) (address : Operand) (offset : UInt64) (descriptor : Operand) (rows bits : Nat) : Code :=
  if rows < 32 then unsupported "tcgen05.cp of four rows" else
  withTensorAddress address offset fun lane column => withValue descriptor fun descriptor =>
    issuePipelined setting .copies [] fun thread => withRanks setting pair thread fun ranks =>
      readMatrix (tensorLayout descriptor) { rows, depth := bits / 8 } ranks ++
        useQuarters setting thread ranks lane 32 column (bits / 32) .clobber

/-- `tcgen05.commit` arrives once after all the thread's earlier multiplications, copies and commits; a multicast does
so at the same offset in each block of the mask. -/
def tensorCommit (barrier : Address) (multicast : Option Operand) : Code :=
  withShared barrier fun address =>
    let arrive (addresses : List Nat) :=
      issueAfterAll .tensor (addresses.map (signal setting .cluster · .everything 1 0 0))
    match multicast with
    | none => arrive [address]
    | some mask => withWord mask fun mask => arrive ((setBits mask 16).map (atRank · address))

end Warpproof.Ptx.Instructions
