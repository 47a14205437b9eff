import Warpproof.Spec.Ptx.Micro

/-! A kernel at one launch, as the front end hands it over: one `Instruction` for each PTX instruction, calls inlined.

Registers are numbered from `firstRegister`; `sink` stands for the operand `_`. A 128-bit register is two registers.

Addresses are numbers, laid out by the front end so that nothing overlaps and an overrun falls in a gap.
* Global allocations start at multiples of 2^40 and are their own generic addresses.
* Addresses of the other spaces have 32 bits, and `Space.window` turns them into generic ones.
* A shared variable at `address` lies at `rank * 2^24 + address` for the block of that rank in its cluster, in
  `.shared` and `.cluster` alike. Matrix descriptors reach only addresses below 2^18. -/
namespace Warpproof.Ptx

def sink : Register := 0

/-- Lower registers hold the intermediate results of one instruction. -/
def firstRegister : Register := 8

def Space.window : Space → Nat
  | .generic | .global => 0
  | .shared | .cluster => 0x1000000000
  | .local => 0x2000000000
  | .constant => 0x3000000000
  | .parameter => 0x4000000000

/-- The distance between the shared memories of two blocks of a cluster. -/
def rankStride : Nat := 0x1000000

/-- `[base + offset]`. `.shared` is `.shared::cta`, and `.cluster` is `.shared::cluster`. -/
structure Address where
  space : Space
  base : Operand
  offset : UInt64
  deriving Inhabited

/-- `p` or `!p`. -/
structure Condition where
  predicate : Operand
  negated : Bool
  deriving Inhabited

/-- The `.and`, `.or` or `.xor` of `setp` and `set`, as a function of two predicates, and its second operand. -/
structure Combination where
  function : Fn
  other : Condition

/-- `.any` is for a lane that depends on data: the result is arbitrary. -/
inductive ShuffleMode | up | down | butterfly | index | any
inductive VoteMode | all | any | uniform | ballot
inductive BarrierReduction | count | all | any

/-- How a test of an mbarrier is used. -/
inductive Patience
  /-- It is the test of a polling loop, which blocks until it succeeds. -/
  | block
  /-- A blocking wait follows if it fails, so it may as well fail. -/
  | peek
  /-- It may fail or succeed. -/
  | poll

/-- The last operand of `cp.async`. -/
inductive SourceSize
  | all
  | bytes (count : Operand)
  | ignoreIf (condition : Condition)

/-- One side of a bulk copy. -/
inductive Extent
  | linear (address : Address)
  /-- The box of a tensor map at these coordinates. With `fourRows` (`.tile::gather4`, `.tile::scatter4`) they are
  a column and four rows. -/
  | box (map : Address) (coordinates : List Operand) (fourRows : Bool)
  /-- The same in a kernel that builds tensor maps: one that the launch does not describe is read from memory. -/
  | builtBox (map : Address) (coordinates : List Operand) (fourRows : Bool)

/-- What `tensormap.replace` sets. `extent` is `.global_dim`, and `stride 0` is that of dimension 1. -/
inductive MapField
  | address | rank | elementType | interleave | swizzle | atomicity | fill
  | box (axis : Nat) | extent (axis : Nat) | stride (axis : Nat) | elementStride (axis : Nat)

/-- Matrix A of a tensor-core instruction of the fifth generation. -/
inductive TensorOperand
  | descriptor (value : Operand)
  | tensor (address : Operand) (offset : UInt64)

/-- `.kind::f8f6f4` and `.kind::mxf8f6f4` are `.f8`; `.kind::mxf4` and `.kind::mxf4nvf4` are `.f4`. -/
inductive TensorKind | f16 | tf32 | f8 | i8 | f4
  deriving DecidableEq

/-- What `tcgen05.ld` and `.st` move: `.32x32b.x8` has 32 lanes, 32 bits and 8 repeats. `second` is the column offset
of the second half of `.16x32bx2`, and `packed` is `.pack::16b` or `.unpack::16b`. -/
structure TensorShape where
  lanes : Nat
  bits : Nat
  repeats : Nat
  packed : Bool
  second : Option Nat

inductive Operation
  -- Arithmetic
  /-- Whatever is one `Fn`; unused operands are 0. `mul` adds 0, `neg` subtracts from 0, `not` is `xor` with -1.
  The name of a `Fn.float` is the opcode with its modifiers. -/
  | compute (destination : Register) (function : Fn) (a b c : Operand)
  /-- `cvt` between integer types. -/
  | convert (destination : Register) (target source : Ty) (saturate : Bool) (a : Operand)
  /-- `setp p|q`, where `test` is a `Fn.compare` or a `Fn.float`. -/
  | setPredicate (p q : Register) (test : Fn) (a b : Operand) (combination : Option Combination)
  /-- `set`, which gives `truth` or 0. -/
  | setValue (destination : Register) (truth : UInt64) (test : Fn) (a b : Operand) (combination : Option Combination)
  /-- `slct`: `a` if `test c 0` holds, else `b`. -/
  | selectBySign (destination : Register) (test : Fn) (a b c : Operand)
  /-- `mov d, {parts}` and `mov {parts}, a`, with parts of `bits` bits, the lowest first. -/
  | pack (destination : Register) (bits : UInt64) (parts : List Operand)
  | unpack (parts : List Register) (bits : UInt64) (a : Operand)
  /-- Several `mov`s at once: vectors, 128-bit registers, the arguments and results of a call. -/
  | moves (pairs : List (Register × Operand))
  /-- `bfi`: `field` goes into `base`. -/
  | insertBits (destination : Register) (type : Ty) (field base position length : Operand)
  /-- `add.cc`, `addc`, `sub.cc` and `subc`; with a `product` of `a` and `b`, `mad.cc` and `madc`, which add `c`. -/
  | carrying (destination : Register) (type : Ty) (subtract carryIn carryOut : Bool) (product : Option Fn)
      (a b c : Operand)
  /-- Results that the model leaves open: clocks, `%smid`, floating point with many operands. -/
  | arbitrary (destinations : List Register) (sources : List Operand)
  /-- `cvta.space` and `cvta.to.space`. -/
  | toGeneric (destination : Register) (space : Space) (a : Address)
  | fromGeneric (destination : Register) (space : Space) (a : Operand)
  /-- `isspacep`, `mapa` and `getctarank`; the last two take `.cluster` or `.generic`. -/
  | isSpace (destination : Register) (space : Space) (a : Operand)
  | mapAddress (destination : Register) (a : Address) (rank : Operand)
  | rankOf (destination : Register) (a : Address)
  -- Control
  /-- Hints, prefetches, sleeps, and the fences that order nothing in this model. -/
  | nothing
  | branch (target : Nat)
  | branchIndexed (index : Operand) (targets : List Nat)
  /-- `exit`, and `ret` from the entry. -/
  | exit
  | trap (message : String)
  /-- Has no meaning here, so a run that reaches it proves nothing. -/
  | unsupported (what : String)
  -- Memory: one register for each element, of `size` bytes (8 at most)
  /-- `scope` is that of a `.relaxed`, `.acquire` or `.release` access. -/
  | load (destinations : List Register) (address : Address) (size : Nat) (signed : Bool) (scope : Option Scope)
  | store (address : Address) (values : List Operand) (size : Nat) (scope : Option Scope)
  /-- `atom`, and `red` with no destinations. `size` is that of the whole vector. -/
  | atomic (destinations : List Register) (address : Address) (values : List Operand) (size : Nat) (scope : Scope)
  /-- `fence.proxy.async`, for shared memory, global memory or both. -/
  | proxyFence (shared global : Bool)
  /-- A store to shared memory, or a `stmatrix`, whose threads are taken to hold one value for each address. -/
  | storeReplica (address : Address) (values : List Operand) (size : Nat)
  | storeMatrixReplica (address : Address) (values : List Operand) (rows : Nat)
  /-- A load by a thread that never uses the result: it can fault, but not race. -/
  | probe (address : Address) (size : Nat)
  -- Warps
  | warpSync (mask : Operand)
  /-- A `.sync.aligned` instruction with no other effect, such as `setmaxnreg`. -/
  | converge
  | shuffle (destination inRange : Register) (mode : ShuffleMode) (a b c mask : Operand)
  | vote (destination : Register) (mode : VoteMode) (condition : Condition) (mask : Operand)
  | matchAny (destination : Register) (type : Ty) (a mask : Operand)
  | matchAll (destination same : Register) (type : Ty) (a mask : Operand)
  /-- `redux.sync`, with the function that combines two values. -/
  | reduce (destination : Register) (function : Fn) (a mask : Operand)
  | activeMask (destination : Register)
  | elect (lane chosen : Register) (mask : Operand)
  /-- `mma` and `wmma.mma`, `movmatrix`. -/
  | multiply (destinations : List Register) (sources : List Operand)
  /-- `ldmatrix` and `stmatrix`: each of the first `rows` lanes gives the address of 16 bytes. -/
  | loadMatrix (destinations : List Register) (address : Address) (rows : Nat)
  | storeMatrix (address : Address) (values : List Operand) (rows : Nat)
  /-- `wmma.load` and `wmma.store`: `lines` rows (`.row`) or columns (`.col`) of `length` elements of `bits` bits,
  `stride` elements apart. -/
  | loadFragment (destinations : List Register) (address : Address) (stride : Operand) (lines length bits : Nat)
  | storeFragment (address : Address) (values : List Operand) (stride : Operand) (lines length bits : Nat)
  -- Barriers: `bar` is `barrier` with `.aligned`
  | barrierSync (id : Operand) (count : Option Operand) (aligned : Bool)
  | barrierArrive (id count : Operand) (aligned : Bool)
  | barrierReduce (destination : Register) (reduction : BarrierReduction) (id : Operand) (count : Option Operand)
      (condition : Condition) (aligned : Bool)
  | clusterArrive (release aligned : Bool)
  | clusterWait (aligned : Bool)
  -- mbarriers
  | mbarrierInit (barrier : Address) (count : Operand)
  | mbarrierInvalidate (barrier : Address)
  /-- `bytes` is 0 without `.expect_tx`. `wide` is the scope `.cluster`. -/
  | mbarrierArrive (token : Register) (barrier : Address) (count bytes : Operand) (release wide : Bool)
  | mbarrierExpect (barrier : Address) (bytes : Operand)
  | mbarrierComplete (barrier : Address) (bytes : Operand)
  /-- `test_wait` and `try_wait`; `phase` is a parity or a token. -/
  | mbarrierWait (done : Register) (barrier : Address) (phase : Operand) (acquire : Bool) (patience : Patience)
  -- Asynchronous copies
  | copy (destination source : Address) (size : Nat) (sourceSize : SourceSize)
  /-- The same, but it writes what it read. It is for indices, whose values matter. -/
  | copyData (destination source : Address) (size : Nat) (sourceSize : SourceSize)
  | copyCommit
  | copyWait (pending : Nat)
  | copyWaitAll
  /-- `cp.async.mbarrier.arrive`; `increment` is false with `.noinc`. -/
  | copyArrive (barrier : Address) (increment : Bool)
  /-- `cp.async.bulk{.tensor}` and `cp.reduce.async.bulk` into shared memory. `size` is 0 for a box, and `pair` is
  `.cta_group::2`. -/
  | bulkLoad (destination : Address) (source : Extent) (size : Operand) (barrier : Address) (multicast : Option Operand)
      (pair reduce : Bool)
  /-- The same into global memory. -/
  | bulkStore (destination : Extent) (source : Address) (size : Operand) (reduce : Bool)
  /-- A `bulkStore` in which the other lanes of a warp, if they issue it, repeat lane 0. -/
  | repeatedStore (destination : Extent) (source : Address) (size : Operand)
  | bulkCommit
  | bulkWait (pending : Nat) (readsOnly : Bool)
  /-- `st.async` and `red.async`, with an mbarrier. -/
  | storeAsync (address : Address) (values : List Operand) (size : Nat) (barrier : Address) (reduce : Bool)
  /-- `clusterlaunchcontrol.try_cancel`, and `query_cancel.is_canceled` of the low half of its response. -/
  | tryCancel (response barrier : Address) (multicast : Bool)
  | isCanceled (destination : Register) (response : Operand)
  /-- `tensormap.replace`, `tensormap.cp_fenceproxy` and `fence.proxy.tensormap::generic.acquire`. -/
  | mapReplace (map : Address) (field : MapField) (value : Operand)
  | mapCopy (destination source : Address)
  | mapAcquire (map : Address)
  -- wgmma
  /-- A dense `wgmma.mma_async` of shape `m64nN`. `a` is a descriptor, or else `fragment` holds A. `elementBytes` is
  1 for 8 bits or fewer. -/
  | groupMultiply (accumulators fragment : List Register) (a : Option Operand) (b : Operand) (n elementBytes : Nat)
      (transposeA transposeB : Bool)
  | groupFence
  | groupCommit
  | groupWait (pending : Nat)
  -- tcgen05: `pair` is `.cta_group::2`, and an address in tensor memory is `address + offset`
  | tensorAllocate (slot : Address) (columns : Operand) (pair : Bool)
  | tensorFree (address columns : Operand) (pair : Bool)
  | tensorRelinquish
  | tensorLoad (destinations : List Register) (address : Operand) (offset : UInt64) (shape : TensorShape)
  | tensorStore (address : Operand) (offset : UInt64) (values : List Operand) (shape : TensorShape)
  | tensorWaitLoads
  | tensorWaitStores
  /-- A dense `tcgen05.mma` without `.ws` or `.ashift`. `scales` is empty, or the addresses of A's and B's. -/
  | tensorMultiply (kind : TensorKind) (pair : Bool) (address : Operand) (offset : UInt64) (a : TensorOperand)
      (b shape : Operand) (scales : List (Operand × UInt64)) (disabledLanes : List Operand)
  /-- `tcgen05.cp` of shape `rows`x`bits`b. -/
  | tensorCopy (pair : Bool) (address : Operand) (offset : UInt64) (descriptor : Operand) (rows bits : Nat)
  | tensorCommit (barrier : Address) (multicast : Option Operand)
  deriving Inhabited

structure Instruction where
  guard : Option Condition
  operation : Operation
  deriving Inhabited

structure Shape where
  x : Nat
  y : Nat
  z : Nat
  deriving Inhabited

inductive Axis | x | y | z

/-- The special registers that differ between threads; the others are constants of the launch. -/
inductive SpecialRegister
  | tid (axis : Axis) | ctaid (axis : Axis) | clusterid (axis : Axis) | clusterCtaid (axis : Axis)
  | clusterCtarank | laneid | warpid
  /-- `%lanemask_lt` and its kin. -/
  | lanemask (relation : Relation)
  /-- `clusterCtarank * 2^24`, to which a shared variable's address is added. -/
  | sharedBase

/-- A buffer, a module's variable or a parameter. The one at index `i` is `Object.global i`. -/
structure Allocation where
  name : String
  /-- `.global`, `.constant` or `.parameter`. -/
  space : Space
  address : Nat
  size : Nat
  alignment : Nat
  writable : Bool
  /-- Runs of known bytes, each with its offset. -/
  contents : List (Nat × List Nat)
  /-- The other bytes are 0, not arbitrary. -/
  zeroed : Bool

/-- A shared or local variable. Its offset in `Object.shared` or `Object.local` is its address. -/
structure Variable where
  name : String
  address : Nat
  size : Nat
  alignment : Nat

/-- A tiled tensor map without interleaving, whose element strides are 1. Dimensions are innermost first. -/
structure TensorMap where
  /-- The generic address of the map itself, which must be in an allocation that is not writable. -/
  address : Nat
  /-- The global address of the tensor. -/
  base : Nat
  elementBytes : Nat
  shape : List Nat
  /-- In bytes, one for each dimension. -/
  strides : List Nat
  box : List Nat
  /-- The bytes within which the swizzle permutes: 32, 64, 128, or 0 for none. -/
  swizzle : Nat

structure Launch where
  code : List Instruction
  /-- One more than the highest register. -/
  registers : Nat
  specials : List (Register × SpecialRegister)
  /-- In blocks. -/
  grid : Shape
  block : Shape
  cluster : Shape
  allocations : List Allocation
  shared : List Variable
  locals : List Variable
  tensorMaps : List TensorMap
  bounds : List Bound
  /-- `elect.sync` picks the first lane that takes part from this one on, cyclically. -/
  elected : Nat
  /-- An ordinary read needs a proxy fence before an asynchronous write, as a write does. -/
  fenceReads : Bool
  /-- All `tcgen05.mma` and `.cp` of one thread run in order, and not only the pairs that the ISA lists. So do all
  `tcgen05.ld` and `.st` of one warp. -/
  tensorInOrder : Bool
  /-- An arrival at another block's mbarrier releases even if its scope is `.cta`. The ISA does not promise that. -/
  wideReleases : Bool
  deriving Inhabited

end Warpproof.Ptx
