import Warpproof.Spec.Ptx.Instructions.Table

/-! The world of a launch: its threads and blocks, its memory, and what it means for it to be safe. -/
namespace Warpproof.Ptx

def Shape.size (shape : Shape) : Nat := shape.x * shape.y * shape.z

def Shape.along (shape : Shape) : Axis → Nat
  | .x => shape.x
  | .y => shape.y
  | .z => shape.z

/-- A coordinate of the point with this index; x runs fastest. -/
def Shape.coordinate (shape : Shape) (index : Nat) : Axis → Nat
  | .x => index % shape.x
  | .y => index / shape.x % shape.y
  | .z => index / shape.x / shape.y

/-- The instruction starts an operation that may touch shared memory after its thread has exited. -/
def Operation.outlives : Operation → Bool
  | .copy .. | .copyArrive .. | .bulkLoad .. | .bulkStore .. | .storeAsync .. | .tryCancel .. | .groupMultiply ..
  | .tensorAllocate .. | .tensorMultiply .. | .tensorCopy .. | .tensorCommit .. | .copyData .. | .repeatedStore .. => true
  | _ => false

/-- The named barriers that the instruction may use with a thread count. -/
def Operation.countedBarriers : Operation → List Nat
  | .barrierSync id (some _) _ | .barrierArrive id _ _ | .barrierReduce _ _ id (some _) _ _ =>
    match id with
    | .constant id => [id.toUInt32.toNat]
    | .register _ => List.range 16
  | _ => []

namespace Launch
variable (launch : Launch)

def clusters : Shape :=
  ⟨launch.grid.x / launch.cluster.x, launch.grid.y / launch.cluster.y, launch.grid.z / launch.cluster.z⟩

def wellFormed : Bool :=
  0 < launch.block.size ∧ 0 < launch.grid.size ∧ launch.clusters.size * launch.cluster.size = launch.grid.size ∧
    firstRegister ≤ launch.registers

def setting : Setting where
  blockSize := launch.block.size
  clusterSize := launch.cluster.size
  exit := launch.code.length
  elected := launch.elected % 32
  tensorInOrder := launch.tensorInOrder
  wideReleases := launch.wideReleases
  tensorMaps := launch.tensorMaps.filter fun map => launch.allocations.any fun allocation =>
    let start := allocation.space.window + allocation.address
    !allocation.writable ∧ start ≤ map.address ∧ map.address < start + allocation.size
  counted := (launch.code.flatMap (·.operation.countedBarriers)).eraseDups

def special (setting : Setting) (thread : Nat) (register : SpecialRegister) : Nat :=
  let inCluster (axis : Axis) := launch.cluster.coordinate (setting.rank thread) axis
  let cluster (axis : Axis) := launch.clusters.coordinate (setting.block thread / setting.clusterSize) axis
  match register with
  | .tid axis => launch.block.coordinate (thread % setting.blockSize) axis
  | .ctaid axis => cluster axis * launch.cluster.along axis + inCluster axis
  | .clusterid axis => cluster axis
  | .clusterCtaid axis => inCluster axis
  | .clusterCtarank => setting.rank thread
  | .laneid => setting.lane thread
  | .warpid => setting.warp thread
  | .lanemask relation =>
    (sumOver 32 fun lane => (relation.holds u32 lane (setting.lane thread).toUInt64).toUInt64 <<< lane).toNat
  | .sharedBase => setting.rank thread * rankStride

/-- What the addresses of `space` lead to, for the block of this rank. -/
def regions (rank : Nat) (space : Space) : List Region :=
  let setting := launch.setting
  let allocated (space : Space) : List Region :=
    (launch.allocations.zipIdx.filter (·.1.space = space)).map fun (it, index) =>
      ⟨it.address, it.size, fun _ => .global index, 0, it.writable, it.alignment⟩
  let shared (rank : Nat) : List Region := launch.shared.map fun it =>
    let object (thread : Nat) := .shared (setting.blockAt thread rank)
    ⟨rank * rankStride + it.address, it.size, object, it.address, true, it.alignment⟩
  let within : Space → List Region
    | .shared => shared rank
    | .cluster => (rank :: (List.range setting.clusterSize).erase rank).flatMap shared
    | .local => launch.locals.map fun it => ⟨it.address, it.size, .local, it.address, true, it.alignment⟩
    | space => allocated space
  if space ≠ .generic then within space
  else [Space.global, .cluster, .local, .constant, .parameter].flatMap fun space =>
    (within space).map fun region => { region with start := space.window + region.start }

/-- For each allocation, the bytes that it starts with, by offset, and what holds at any other offset. -/
def knownBytes : Array (Std.HashMap Nat (Option UInt8) × Option UInt8) :=
  launch.allocations.toArray.map fun allocation =>
    let given := allocation.contents.flatMap fun (start, bytes) =>
      (bytes.zipIdx start).map fun (byte, offset) => (offset, some byte.toUInt8)
    (.ofList given, if allocation.zeroed then some 0 else none)

def blockStart (block : Nat) : Meeting := ⟨.listed [.block block], Topic.blockStart, 0⟩

def blockExit (setting : Setting) (thread : Nat) : Meeting := ⟨setting.blockParty thread, Topic.blockExit, 0⟩

/-- Every thread ends here, and so do some operations. -/
def finalInstruction (setting : Setting) : Code :=
  [.recall fun ledger => (ledger, match ledger.ending with
    | some meeting => [.post meeting .own 0]
    | none => [.post (blockExit setting ledger.thread) .nothing 0])]

/-- Shared memory lives from a block's start to the exit of its last thread. The block's actor writes all of it at both
ends, so an access from another block or by an operation must be ordered between them. -/
def blockLife (setting : Setting) (block : Nat) : Code :=
  let wipe : Code :=
    launch.shared.map fun it => .access (.exactly (.shared block) it.address) it.size .clobber forLifetime
  (if setting.clusterSize = 1 then [] else wipe ++ [.post (blockStart block) .nothing 0]) ++
    .gather sink (blockExit setting (block * setting.blockSize)) false .nothing :: wipe ++ Instructions.checkFreed block

def world : World Ledger :=
  let setting := launch.setting
  let marked := markedRegisters (launch.code.map (·.operation))
  let companions : Std.HashMap Register Register := .ofList (marked.zipIdx launch.registers)
  let clearMarks : Code := if marked.isEmpty then [] else
    assign busyFrom .move (Instructions.busyMark 0 false) :: (fenceCount :: companions.values).map (assign · .move 0)
  -- Otherwise only a block's own threads reach its shared memory, and they cannot outlive it.
  let mortal := 1 < setting.clusterSize || launch.code.any (·.operation.outlives)
  let exit := if mortal then finalInstruction setting else []
  let spaces := [Space.generic, .global, .constant, .parameter, .local, .shared, .cluster]
  let regions := (Array.range setting.clusterSize).map fun rank => (spaces.map (launch.regions rank)).toArray
  let bytes := launch.knownBytes
  let wellFormed := launch.wellFormed
  { code := (launch.code.mapIdx (Instruction.meaning setting companions)).toArray.push exit
    registers := launch.registers + marked.length
    blocks := max 1 launch.grid.size
    blockSize := setting.blockSize
    clusterSize := setting.clusterSize
    start := fun
      | .thread thread =>
        ({ thread },
          (if setting.clusterSize = 1 then [] else [.gather sink (blockStart (setting.block thread)) false .nothing]) ++
          clearMarks ++ launch.specials.map fun (register, which) =>
            assign register .move (.number (launch.special setting thread which)))
      | .block block =>
        ({ thread := block * setting.blockSize },
          if !wellFormed then unsupported "a launch without threads, or whose clusters do not tile its grid"
          else if mortal then launch.blockLife setting block else [])
      | .operation .. => ({ thread := 0 }, [])
    regions := fun block space => (regions.getD (block % setting.clusterSize) #[]).getD (spaces.idxOf space) []
    known := fun
      | .global index, offset => bytes[index]?.bind fun (given, otherwise) => given.getD offset otherwise
      | .control _, _ => some 0
      | _, _ => none
    bounds := launch.bounds
    fenceReads := launch.fenceReads }

end Launch
end Warpproof.Ptx
