import Warpproof.Spec.Ptx.Instructions.Mbarrier
import Warpproof.Spec.Ptx.Instructions.Scalar
import Warpproof.Spec.Ptx.Instructions.TensorMaps

/-! Asynchronous copies. Each is an operation that runs at any time between its issue and the wait for it, in no order
with the others. What it writes is arbitrary, unless the setting `carries`. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting)

/-- The operation's view of `address`, whose base it was given as its argument `index`. -/
def passed (address : Address) (index : Nat) : Address := { address with base := argument index }

/-- `cp.async` reads as many bytes as its last operand says, and fills the rest with zeros. That operand may depend on
data, and the checker joins alternatives only between instructions; so such a copy ends in the final instruction. -/
def copy (destination source : Address) (size : Nat) (sourceSize : SourceSize) (keepsValues := false) : Code :=
  let move (bytes : Nat) : Code :=
    if setting.carries then
      let unit := bytes.gcd 4
      (List.range' 0 (size / unit) unit).flatMap fun offset =>
        let place (address : Address) := (address.plus offset).place 1
        relay unit (if offset < bytes then place (passed source 1) else none) (place (passed destination 0))
    else if keepsValues ∧ bytes % 4 = 0 then (List.range (size / 4)).flatMap fun index =>
      let place (address : Address) := elementPlace address 4 (size / 4) index
      [if 4 * index < bytes then .access (place (passed source 1)) 4 (.load t0) {} else assign t0 .move 0,
       .access (place (passed destination 0)) 4 (.store (.register t0)) {}]
    else (if bytes = 0 then [] else [.access ((passed source 1).place size) bytes .read {}]) ++
      [.access ((passed destination 0).place size) size .clobber {}]
  let leave (bytes : Nat) : Code := move bytes ++ [.jump setting.exit]
  let start (extra : Operand) (cases : Code) := issueOn .copy [destination.base, source.base, extra] fun operation =>
    (.recall fun ledger => ({ ledger with ending := milestone operation }, [])) :: cases
  match sourceSize with
  | .all =>
    let whole := move size
    issueOn .copy [destination.base, source.base] fun operation => whole ++ [.post (milestone operation) .own 0]
  | .ignoreIf condition => start condition.predicate (.when (argument 2) condition.negated (leave size) :: leave 0)
  | .bytes count =>
    let exactly (bytes : Nat) := whenever (argument 2) .eq u32 (.number bytes) (leave bytes)
    let tooMany := whenever (argument 2) .gt u32 (.number size)
      (fault .bounds "the source of the copy is larger than its destination")
    start count (exactly size ++ tooMany ++ (between 1 size).flatMap exactly ++ leave 0)

def copyWait (pending : Nat) : Code :=
  waitGroup .copy pending fun thread serial => milestone (Queue.copy.operation thread serial)

/-- `cp.async.mbarrier.arrive` arrives once the thread's earlier copies are done. Without `.noinc` it first raises the
pending count, so that it only holds the phase open; a byte that is promised and delivered does the same. -/
def copyArrive (barrier : Address) (increment : Bool) : Code :=
  withShared barrier fun address =>
    if increment then
      signal setting .shared address .nothing 0 1 0 ++
        issueAfterAll .copy [signal setting .shared address .everything 0 0 1]
    else issueAfterAll .copy [signal setting .shared address .everything 1 0 0]

/-- The runs of bytes that a box covers, without what lies outside the tensor. -/
def boxRuns (map : TensorMap) (corner : List Int) : List (Nat × Nat) :=
  let clipped := (corner.zip (map.box.zip map.shape)).map fun (start, box, extent) =>
    (start.toNat, min extent (start + box).toNat)
  match clipped.zip map.strides with
  | [] => []
  | ((first, last), _) :: outer =>
    let row := if first < last then [(map.base + first * map.elementBytes, (last - first) * map.elementBytes)] else []
    outer.foldl (init := row) fun runs ((first, last), stride) =>
      coalesce ((between first last).flatMap fun index => runs.map fun (start, size) => (start + index * stride, size))

/-- The global address of each element of a box, in the order of shared memory; `none` is outside the tensor. -/
def boxElements (map : TensorMap) (corner : List Int) : List (Option Nat) :=
  (corner.zip (map.box.zip (map.shape.zip map.strides))).foldl (init := [some map.base])
    fun inner (start, box, extent, stride) => (List.range box).flatMap fun (step : Nat) =>
      let index := start + step
      inner.map fun address => if 0 ≤ index ∧ index < extent then address.map (· + index.toNat * stride) else none

/-- `size` bytes of a bulk copy: where they are in its `Extent`, and their address on the dense side. -/
structure Piece where
  size : Nat
  outer : Option Place
  dense : Nat

/-- The side of a bulk copy that `Extent` describes. -/
structure Footprint where
  accesses : Transfer → Style → Code
  /-- The size of the other side, which is dense. -/
  bytes : Nat
  /-- The alignment of the other side. -/
  alignment : Nat
  /-- The operation's read of its tensor map, if the kernel could change that meanwhile. -/
  consult : Code := []
  /-- By the address at which the dense side starts. -/
  pieces : Nat → List Piece

def extentBase : Extent → Operand
  | .linear address => address.base
  | .box .. | .builtBox .. => 0

/-- A box starts at a multiple of 16 bytes in the tensor, and of 128 in shared memory. There it takes its full size
even if part of it is outside the tensor, and a swizzle only permutes the bytes of each row. -/
def withBox (map : TensorMap) (coordinates : List Operand) (fourRows stores : Bool) (body : Footprint → Code) : Code :=
  withWords coordinates fun words =>
    let corner := words.map fun word => s32.toInt word.toUInt64
    let corners := if fourRows then corner.tail.map ([corner.headD 0, ·]) else [corner]
    if corners.any fun corner => [map.shape.length, map.box.length, map.strides.length].any (· ≠ corner.length) then
      unsupported "a tensor map whose rank is not that of the instruction"
    else if map.strides.head? ≠ some map.elementBytes then unsupported "a tensor whose innermost dimension has gaps"
    else if map.swizzle ≠ 0 ∧ map.box.headD 0 * map.elementBytes ≠ map.swizzle then
      unsupported "a box whose rows are not as wide as its swizzle"
    else if corner.headD 0 * map.elementBytes % 16 ≠ 0 then
      fault .alignment "the box does not start at a multiple of 16 bytes"
    else if stores ∧ corner.any (· < 0) then fault .bounds "a store's box starts at a negative coordinate"
    else
      let accesses transfer style : Code := (corners.flatMap (boxRuns map)).map fun (start, size) =>
        .access ((Address.fixed .global start).place 1) size transfer style
      let pieces (start : Nat) := (corners.flatMap (boxElements map)).zipIdx.map fun (address, index) =>
        ⟨map.elementBytes, address.map fun address => (Address.fixed .global address).place 1,
          swizzled (max 16 map.swizzle) 16 (start + index * map.elementBytes)⟩
      body { accesses, pieces, bytes := corners.length * map.box.foldl (· * ·) map.elementBytes, alignment := 128 }

/-- Linear copies move multiples of 16 bytes between addresses aligned to 16; the operation's argument 0 is the base. -/
def withFootprint (extent : Extent) (size : Operand) (stores : Bool) (body : Footprint → Code) : Code :=
  match extent with
  | .linear address => withWord size fun bytes =>
    if bytes % 16 ≠ 0 then fault .alignment "the size of a bulk copy must be a multiple of 16"
    else body {
      accesses transfer style := [.access ((passed address 0).place 16) bytes transfer style]
      pieces start := (List.range' 0 (bytes / 8) 8).map fun offset =>
        ⟨8, ((passed address 0).plus offset).place 1, start + offset⟩
      bytes, alignment := 16 }
  | .box map coordinates fourRows | .builtBox map coordinates fourRows => withGeneric map fun address =>
    match setting.tensorMaps.find? (·.address = address) with
    | some map => withBox map coordinates fourRows stores body
    | none =>
      if extent matches .box .. then
        unsupported "a tensor map that the launch does not describe, or that lies in writable memory"
      else withBuiltMap setting address fun map => withBox map coordinates fourRows stores fun footprint =>
        body { footprint with consult := [.access ((Address.fixed .global address).place 64) mapBytes .read {}] }

/-- A reduction is a relaxed atomic on each element. -/
def bulkStyle (reduce : Bool) (scope : Scope) : Style := { async := true, atomic := if reduce then scope else none }

def atRank (rank address : Nat) : Nat := rank * rankStride + address % rankStride

/-- A copy into shared memory ends with `complete_tx` on a barrier of the block that it wrote to, or with `pair` of that
block's peer. A multicast does so at the same offsets in each block of the mask; with `pair` it signals the block of
each pair whose rank is odd or even as the barrier's is. -/
def bulkLoad (destination : Address) (source : Extent) (size : Operand) (barrier : Address) (multicast : Option Operand)
    (pair reduce : Bool) : Code :=
  withShared destination fun target => withShared barrier fun barrier =>
  withFootprint setting source size false fun footprint =>
    let send (space : Space) (target barrier : Nat) := issueOn .signalling [extentBase source] fun _ =>
      let place := (Address.fixed space target).place footprint.alignment
      let move :=
        if setting.carries then (footprint.pieces target).flatMap fun piece =>
          relay piece.size piece.outer ((Address.fixed space piece.dense).place 1)
        else footprint.accesses .read asynchronously ++
          [.access place footprint.bytes .clobber (bulkStyle reduce .cluster)]
      footprint.consult ++ move ++ deliver setting barrier footprint.bytes
    let group := if pair then 2 else 1
    match multicast with
    | some mask => withWord mask fun mask => (setBits mask 16).flatMap fun rank =>
      send .cluster (atRank rank target) (atRank (rank - rank % group + barrier / rankStride % group) barrier)
    | none =>
      if target / rankStride / group = barrier / rankStride / group then send (signalSpace destination) target barrier
      else fault .synchronization "the copy's mbarrier is not in the block that it writes to"

/-- A copy into global memory belongs to a bulk group. -/
def bulkStore (destination : Extent) (source : Address) (size : Operand) (reduce : Bool) : Code :=
  withFootprint setting destination size true fun footprint =>
  issueOn .bulk [extentBase destination, source.base] fun operation =>
    let sourceRead := .post (milestone operation Topic.sourceRead) .own 0
    let move :=
      if setting.carries then withShared (passed source 1) fun start =>
        ((footprint.pieces start).flatMap fun piece =>
          piece.outer.toList.flatMap (relay piece.size ((Address.fixed .cluster piece.dense).place 1))) ++ [sourceRead]
      else .access ((passed source 1).place footprint.alignment) footprint.bytes .read asynchronously :: sourceRead ::
        footprint.accesses .clobber (bulkStyle reduce .device)
    footprint.consult ++ move ++ [.post (milestone operation) .own 0]

/-- With `.read` the wait frees the sources, and says nothing of the writes. -/
def bulkWait (pending : Nat) (readsOnly : Bool) : Code :=
  if !readsOnly then waitGroup .bulk pending fun thread serial => milestone (Queue.bulk.operation thread serial) else
  [.recall fun ledger =>
    let progress := ledger.progress .bulk
    let first := max progress.covered progress.awaited
    let last := max first (progress.commits.getD pending 0)
    (ledger.update .bulk fun _ => { progress with covered := last },
      (between first last).map fun serial =>
        await (milestone (Queue.bulk.operation ledger.thread serial) Topic.sourceRead))]

/-- `st.async` and `red.async` write to a block of the cluster, and deliver their bytes to a barrier of that block. -/
def storeAsync (address : Address) (values : List Operand) (size : Nat) (barrier : Address) (reduce : Bool) : Code :=
  withShared address fun target => withShared barrier fun barrier =>
    if target / rankStride ≠ barrier / rankStride then
      fault .synchronization "the store's mbarrier is not in the block that it writes to"
    else issueOn .signalling values fun _ =>
      let scope := if reduce then some .cluster else none
      store (.fixed .cluster target) ((List.range values.length).map argument) size scope ++
        deliver setting barrier (size * values.length)

/-- `clusterlaunchcontrol.try_cancel` always fails here, so every block of the grid runs. Its response is 16 zeros. -/
def tryCancel (response barrier : Address) (multicast : Bool) : Code :=
  withShared response fun response => withShared barrier fun barrier =>
    let answer (space : Space) (response barrier : Nat) := issueOn .signalling [] fun _ =>
      .access ((Address.fixed space response).place 16) 16 (.store 0) asynchronously ::
        signal setting space barrier .own 0 0 16
    if !multicast then answer .shared response barrier
    else (List.range setting.clusterSize).flatMap fun rank =>
      answer .cluster (atRank rank response) (atRank rank barrier)

def isCanceled (destination : Register) (response : Operand) : Code :=
  [assign destination (.compare .ne u64) response 0]

end Warpproof.Ptx.Instructions
