import Warpproof.Spec.Ptx.Instructions.Warp

/-! Tensor memory: 128 lanes of 512 columns of four bytes in each block. An address is `lane * 2^16 + column`. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting) (site : Nat)

/-- The offset in `Object.tensor`. A quarter of the lanes, which is what one warp reaches, lies column by column. -/
def tensorOffset (lane column : Nat) : Nat := (lane / 32 * 512 + column) * 128 + lane % 32 * 4

/-- A rectangle within one quarter. -/
def tensorRuns (lane lanes column columns : Nat) : List (Nat × Nat) :=
  if lanes = 32 then [(tensorOffset lane column, 128 * columns)]
  else (List.range' column columns).map fun column => (tensorOffset lane column, 4 * lanes)

/-- The same rectangle in each quarter. -/
def quarterRuns (lane lanes column columns : Nat) : List (Nat × Nat) :=
  [0, 32, 64, 96].flatMap fun quarter => tensorRuns (quarter + lane) lanes column columns

def tensorAccesses (block : Nat) (runs : List (Nat × Nat)) (transfer : Transfer) (style : Style) : Code :=
  runs.map fun (start, size) => .access (.exactly (.tensor block) start) size transfer style

/-- The groups of 32 columns that these columns lie in. -/
def columnGroups (column columns : Nat) : List Nat := between (column / 32) ((column + columns + 31) / 32)

/-- Accesses `runs`, which lie in these columns. They must be allocated. -/
def useColumns (block column columns : Nat) (runs : List (Nat × Nat)) (transfer : Transfer) : Code :=
  if 512 < column + columns then fault .bounds "the access is past the last column of tensor memory" else
  ((columnGroups column columns).flatMap fun group => withControl block (Control.columns group) 4 fun
    | 0 => fault .bounds "the access is to tensor memory that is not allocated"
    | 1 => fault .lifetime "the access is to tensor memory that has been freed"
    | _ => []) ++ tensorAccesses block runs transfer asynchronously

/-- The ranks of the blocks that an instruction works on: with `.cta_group::2` an even one and the next. -/
def withRanks (pair : Bool) (thread : Nat) (body : List Nat → Code) : Code :=
  let rank := setting.rank thread
  if !pair then body [rank]
  else if setting.clusterSize % 2 ≠ 0 then fault .synchronization "cta_group::2 needs clusters of an even size"
  else body [rank - rank % 2, rank - rank % 2 + 1]

/-- A warp runs `body` as one operation, and waits for it. -/
def collectively (operands : List UInt64) (body : Nat → Code) : Code :=
  wholeWarp setting site operands fun thread =>
    let meeting (serial : Nat) := milestone (Queue.allocation.operation (setting.leader thread) serial)
    [issueForWarp setting .allocation fun _ serial => body thread ++ [.post (meeting serial) .own 0],
     .recall fun ledger => (ledger, [await (meeting ((ledger.progress .allocation).issued - 1))])]

def allocationTag (column columns : Nat) : Nat := columns * 0x10000 + column

def groupMask (column columns : Nat) : Nat := ((1 <<< (columns / 32)) - 1) <<< (column / 32)

def withColumnCount (columns : Operand) (body : Nat → Code) : Code :=
  withWord columns fun columns =>
    if [32, 64, 128, 256, 512].contains columns then body columns
    else fault .lifetime "tensor memory comes in powers of two from 32 to 512 columns"

/-- `tcgen05.alloc` takes the highest columns that are free, so that a kernel which counts on column 0 fails unless it
takes all. With `pair` it waits for a warp of the other block to do the same. Its write of the address needs no proxy
fence: Triton lets TMA overwrite that word without one. -/
def tensorAllocate (slot : Address) (columns : Operand) (pair : Bool) : Code :=
  withShared slot fun slot => withColumnCount columns fun columns =>
  collectively setting site [slot.toUInt64, columns.toUInt64] fun thread => withRanks setting pair thread fun ranks =>
    let block := setting.block thread
    let barrier : Barrier := ⟨setting.blockAt thread (ranks.headD 0), pairBarrier, 0⟩
    let join : Code := if !pair then [] else
      [.arrive t0 barrier .nothing { expected := 2, count := 1 },
       .inspect (.register t0) fun phase => [.wait barrier false (.past phase.toNat)]]
    withControl block Control.relinquished 4 fun relinquished => withControl block Control.allocator 4 fun state =>
      let (used, last) := (state % 0x10000, state / 0x10000)
      if relinquished ≠ 0 then fault .lifetime "tensor memory is allocated after the permit was given up"
      else if last ≠ 0 ∧ last < columns then
        fault .lifetime "an allocation of tensor memory is larger than an earlier one"
      else match (List.range' 0 (512 / columns) columns).reverse.find? (used &&& groupMask · columns = 0) with
        | none => fault .lifetime "the block allocates more tensor memory than there is"
        | some column =>
          setControl block Control.allocator 4 (columns * 0x10000 + (used ||| groupMask column columns)) ::
            (columnGroups column columns).map (fun group =>
              setControl block (Control.columns group) 4 (allocationTag column columns)) ++
            join ++ [.access ((Address.fixed .shared slot).place 4) 4 (.store (.number column)) {}, .fence false]

/-- `tcgen05.dealloc` frees one whole allocation. With `pair`, both blocks must have finished with it. -/
def tensorFree (address columns : Operand) (pair : Bool) : Code :=
  withWord address fun column => withColumnCount columns fun columns =>
  collectively setting site [column.toUInt64, columns.toUInt64] fun thread => withRanks setting pair thread fun ranks =>
    let block := setting.block thread
    let wrong := fault .lifetime "what is freed is not an allocation of tensor memory"
    -- Atomic, so that the two halves of one deallocation do not conflict.
    let ending : Style := { lifetime := true, atomic := if pair then some .cluster else none }
    if 512 ≤ column then wrong else withControl block (Control.columns (column / 32)) 4 fun tag =>
      if tag ≠ allocationTag column columns then wrong else withControl block Control.allocator 4 fun state =>
        setControl block Control.allocator 4 (state - groupMask column columns) ::
          (columnGroups column columns).map (fun group => setControl block (Control.columns group) 4 1) ++
          ranks.flatMap fun rank =>
            tensorAccesses (setting.blockAt thread rank) (quarterRuns 0 32 column columns) .clobber ending

/-- The store is a plain one, so that several warps may make it. -/
def tensorRelinquish : Code :=
  collectively setting site [] fun thread =>
    [.access (.exactly (.control (setting.block thread)) Control.relinquished) 4 (.store 1) {}]

/-- What a block checks once its threads have exited. -/
def checkFreed (block : Nat) : Code :=
  withControl block Control.allocator 4 fun state =>
    if state % 0x10000 = 0 then [] else fault .lifetime "the block exits without freeing its tensor memory"

def awaitUnfinished (ledger : Ledger) (queue : Queue) : Code :=
  (between (ledger.progress queue).awaited (ledger.progress queue).issued).map fun serial =>
    await (milestone (queue.operation (setting.leader ledger.thread) serial))

/-- `tcgen05.ld` and `.st`. Warp `w` of a warpgroup reaches only the lanes from `32 * w` to `32 * w + 31`. -/
def tensorTransfer (queue : Queue) (address : Operand) (offset : UInt64) (shape : TensorShape)
    (transfer : Transfer) : Code :=
  withValue address fun base =>
    let address := lowBits 32 (base + offset)
    wholeWarp setting site [address] fun thread =>
      let (lane, column) := (address.toNat / 0x10000, address.toNat % 0x10000)
      let columns := shape.repeats * shape.bits / 32 * if shape.packed then 2 else 1
      if lane / 32 ≠ setting.warp thread % 4 ∨ 32 < lane % 32 + shape.lanes then
        fault .bounds "the warp reaches outside its own 32 lanes of tensor memory"
      else [issueForWarp setting queue fun ledger serial =>
        (if setting.tensorInOrder then [Queue.tensorLoad, .tensorStore] else []).flatMap
          (awaitUnfinished setting ledger) ++
        ((0 :: shape.second.toList).flatMap fun half =>
          let column := column + half
          useColumns (setting.block thread) column columns (tensorRuns lane shape.lanes column columns) transfer) ++
        [.post (milestone (queue.operation thread serial)) .own 0]]

/-- `tcgen05.wait::ld` and `::st`. Only they order the accesses; to use a loaded register does not. -/
def tensorWait (queue : Queue) : Code :=
  wholeWarp setting site [] fun _ => [.recall fun ledger =>
    (ledger.update queue fun progress => { progress with awaited := progress.issued },
      awaitUnfinished setting ledger queue)]

end Warpproof.Ptx.Instructions
