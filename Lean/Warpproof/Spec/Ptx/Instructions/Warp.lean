import Warpproof.Spec.Ptx.Instructions.Basic

/-! Instructions that the lanes of a warp run together. Lanes are not in lockstep: they meet only here. Of these
instructions only `bar.warp.sync` makes memory visible. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting)

/-- The next meeting of the lanes in `mask`, which must name the thread. `body` gets the thread too. -/
def meet (mask : UInt32) (topic : Nat) (body : Nat → Meeting → Code) : Op Ledger :=
  .recall fun ledger =>
    let thread := ledger.thread
    let lanes := setting.lanes thread
    let mask := mask &&& lanes
    let meeting (round : Nat) : Meeting := ⟨.lanes (setting.leader thread) mask, topic, round⟩
    if mask = lanes then ({ ledger with warpRounds := ledger.warpRounds + 1 }, body thread (meeting ledger.warpRounds))
    else if mask >>> (setting.lane thread).toUInt32 &&& 1 = 0 then
      (ledger, fault .synchronization "the lane is not in its own member mask")
    else
      let round := (ledger.laneRounds.lookup mask).getD 0
      ({ ledger with laneRounds := replaceKey mask (round + 1) ledger.laneRounds }, body thread (meeting round))

def meetMasked (mask : Operand) (topic : Nat) (body : Nat → Meeting → Code) : Code :=
  withValue mask fun mask => [meet setting mask.toUInt32 topic body]

def laneBit (thread : Nat) : UInt64 := 1 <<< (setting.lane thread).toUInt64

/-- The 26 bits by which lanes compare an instruction and its operands. -/
def fingerprint (site : Nat) (operands : List UInt64) : UInt64 :=
  lowBits 26 (site.toUInt64 + operands.foldl (fun hash value => (hash ^^^ value) * 0x9e3779b97f4a7c15 + 1) 0 >>> 38)

/-- The lanes that have not exited meet, and must bring one `token`. `body` gets the thread and their mask. Each adds
its token to a sum, and all are equal exactly if each is the mean. -/
def converge (token : UInt64) (body : Nat → UInt32 → Code) : Op Ledger :=
  meet setting 0xffffffff Topic.converge fun thread meeting =>
    [.post meeting .nothing (.constant (token <<< 32 + laneBit setting thread)), .gather t0 meeting false .sum,
     .inspect (.register t0) fun sum =>
      let live := sum.toUInt32
      let count := if live = 0xffffffff then 32 else sumOver 32 fun lane => sum >>> lane &&& 1
      if sum >>> 32 = count * token then body thread live
      else fault .synchronization "the lanes of a warp are at different aligned instructions, or differ in an operand"]

/-- `.aligned`: all lanes that have not exited run the same instruction. -/
def aligned (site : Nat) : Op Ledger := converge setting (fingerprint site []) fun _ _ => []

/-- `.aligned`, for an instruction that needs all 32 lanes and the same `operands` in each. -/
def wholeWarp (site : Nat) (operands : List UInt64) (body : Nat → Code) : Code :=
  [converge setting (fingerprint site operands) fun thread live =>
    if live = 0xffffffff then body thread else fault .synchronization "the instruction needs all 32 lanes of its warp"]

/-- Every lane counts the operation, and lane 0 issues it. `body` gets the ledger as it was, and the number. -/
def issueForWarp (queue : Queue) (body : Ledger → Nat → Code) : Op Ledger :=
  .recall fun before =>
    let (ledger, serial) := before.draw queue
    if setting.lane ledger.thread ≠ 0 then (ledger, [])
    else (ledger, [issueAs (queue.operation ledger.thread serial) [] (body before serial)])

def warpSync (mask : Operand) : Code :=
  meetMasked setting mask Topic.warpSync fun _ meeting => [.post meeting .everything 0, await meeting]

/-- The lane that `shfl.sync` reads, unless it is out of range. `c` holds the clamp and the mask of a segment. -/
def shuffleSource (mode : ShuffleMode) (lane b c : Nat) : Option Nat :=
  let b := b % 32
  let segment := c / 256 % 32
  let first := lane &&& segment
  let limit := first ||| c % 32 &&& (31 - segment)
  let upTo (source : Nat) := if source ≤ limit then some source else none
  match mode with
  | .up => if limit + b ≤ lane then some (lane - b) else none
  | .down => upTo (lane + b)
  | .butterfly => upTo (lane ^^^ b)
  | .index | .any => upTo (first ||| b &&& (31 - segment))

/-- A lane whose source is out of range keeps its own value. A source that takes no part gives an arbitrary one. -/
def shuffle (destination inRange : Register) (mode : ShuffleMode) (a b c mask : Operand) : Code :=
  if mode matches .any then
    meetMasked setting mask Topic.shuffle fun _ meeting =>
      [.post meeting .nothing a, .gather sink meeting false .nothing, .havoc destination, .havoc inRange]
  else withWord b fun b => withWord c fun c => meetMasked setting mask Topic.shuffle fun thread meeting =>
    let source := shuffleSource mode (setting.lane thread) b c
    let member := source.elim thread (setting.leader thread + ·)
    .post meeting .nothing a :: .gather destination meeting false (.postedBy (.thread member) none) ::
      if inRange = sink then [] else [assign inRange .move (.constant source.isSome.toUInt64)]

/-- The low half of the sum has the lanes that say yes, and the high half those that say no. -/
def vote (destination : Register) (mode : VoteMode) (condition : Condition) (mask : Operand) : Code :=
  let sum := Operand.register t0
  let result := match mode with
    | .ballot => [assign destination (.extend u32) sum]
    | .any => [assign destination (.compare .ne u32) sum 0]
    | .all => [assign destination (.compare .le u64) sum 0xffffffff]
    | .uniform =>
      [assign t1 (.compare .eq u32) sum 0, assign t2 (.compare .le u64) sum 0xffffffff,
       assign destination (.or u1) (.register t1) (.register t2)]
  meetMasked setting mask Topic.vote fun thread meeting =>
    let yes := Operand.constant (laneBit setting thread)
    let no := Operand.constant (laneBit setting thread <<< 32)
    let (ifSet, ifClear) := if condition.negated then (no, yes) else (yes, no)
    assign t0 .select ifSet ifClear condition.predicate ::
      .post meeting .nothing sum :: .gather t0 meeting false .sum :: result

/-- Finds the lanes of `mask` that have not exited. -/
def withMembers (mask : UInt64) (body : Nat → Nat → Code) : Op Ledger :=
  meet setting mask.toUInt32 Topic.vote fun thread meeting =>
    [.post meeting .nothing (.constant (laneBit setting thread)), .gather t0 meeting false .sum,
     .inspect (.register t0) fun members => body thread members.toNat]

/-- Runs `step` for each member's position and lane, with its `a` in `t0`; then `finish` with their mask. -/
def overMembers (a mask : Operand) (step : Nat → Nat → Code) (finish : Nat → Code) : Code :=
  withValue mask fun mask => [withMembers setting mask fun thread members =>
    [meet setting mask.toUInt32 Topic.shuffle fun _ meeting =>
      .post meeting .nothing a :: ((setBits members 32).zipIdx.flatMap fun (lane, position) =>
        .gather t0 meeting false (.postedBy (.thread (setting.leader thread + lane)) none) :: step position lane) ++
      finish members]]

/-- Leaves in `t1` the mask of the lanes whose `a` equals this lane's. -/
def matching (type : Ty) (a mask : Operand) : (Nat → Code) → Code :=
  overMembers setting a mask fun position lane =>
    [assign t0 (.compare .eq type) (.register t0) a,
     assign t1 (.mulAdd u32) (.register t0) (.number (1 <<< lane)) (if position = 0 then 0 else .register t1)]

def matchAny (destination : Register) (type : Ty) (a mask : Operand) : Code :=
  matching setting type a mask fun _ => [assign destination .move (.register t1)]

def matchAll (destination same : Register) (type : Ty) (a mask : Operand) : Code :=
  matching setting type a mask fun members =>
    [assign t0 (.compare .eq u32) (.register t1) (.number members),
     assign destination .select (.number members) 0 (.register t0), assign same .move (.register t0)]

def reduce (destination : Register) (function : Fn) (a mask : Operand) : Code :=
  overMembers setting a mask
    (fun position _ =>
      -- A float reduction may change even a lone value, by `.abs` or by making a NaN canonical.
      if position ≠ 0 then [assign t1 function (.register t1) (.register t0)]
      else if function matches .float .. then [assign t1 function (.register t0) (.register t0)]
      else [assign t1 .move (.register t0)])
    fun _ => [assign destination .move (.register t1)]

/-- Which other lanes happen to run an instruction at the same time is up to the scheduler. -/
def activeMask (destination : Register) : Code :=
  withThread fun thread => [.havoc t0, assign destination (.or u32) (.register t0) (.constant (laneBit setting thread))]

def firstFrom (members start : Nat) : Nat :=
  ((List.range 32).find? fun step => members.testBit ((start + step) % 32)).elim 0 fun step => (start + step) % 32

def elect (lane chosen : Register) (mask : Operand) : Code :=
  withValue mask fun mask => [withMembers setting mask fun thread members =>
    let elected := if members.testBit setting.elected then setting.elected else firstFrom members setting.elected
    [assign lane .move (.number elected), assign chosen .move (.constant (elected == setting.lane thread).toUInt64)]]

/-- `mma`, `wmma.mma` and `movmatrix` touch only registers. -/
def multiply (site : Nat) (destinations : List Register) : Code :=
  wholeWarp setting site [] (fun _ => []) ++ destinations.map .havoc

/-- `ldmatrix` and `stmatrix`. Each row of 16 bytes is accessed by the lane that gives its address. -/
def matrixRows (site : Nat) (address : Address) (rows : Nat) (transfer : Transfer) : Code :=
  let row : Code := [.access (address.place 16) 16 transfer {}]
  wholeWarp setting site [] fun thread => if setting.lane thread < rows then row else []

/-- `wmma.load` and `wmma.store`. The ISA does not say which lane has which element, so lane 0 accesses them all. The
matrix is aligned to 32 bytes and its lines to 16, or to the size of a line if that is less. -/
def fragment (site : Nat) (address : Address) (stride : Operand) (lines length bits : Nat)
    (transfer : Transfer) : Code :=
  withValue address.base fun base => withWord stride fun stride =>
  wholeWarp setting site [base, stride.toUInt64] fun thread =>
    let size := length * bits / 8
    if stride * bits % (8 * min 16 size) ≠ 0 then fault .alignment "the stride of the matrix is misaligned"
    else if setting.lane thread ≠ 0 then []
    else (coalesce ((List.range lines).map fun line => (line * stride * bits / 8, size))).map fun (start, bytes) =>
      .access ((address.plus start).place (if start = 0 then min 32 size else 1)) bytes transfer {}

end Warpproof.Ptx.Instructions
