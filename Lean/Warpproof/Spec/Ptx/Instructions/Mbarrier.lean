import Warpproof.Spec.Ptx.Instructions.Basic

/-! mbarriers. The counts are a `Barrier` of the machine. The eight bytes in shared memory hold a word that says which,
and every use reads it, so a use must come after `init` and before `inval`, any other write, and the block's exit. -/
namespace Warpproof.Ptx.Instructions
variable (setting : Setting)

/-- Counts of arrivals and of bytes stay below this. -/
def countLimit : Nat := 0x100000

def mbarrierTag : UInt64 := 0x6d62

/-- The product spreads the fields over all bytes, so that a write to some of them spoils the tag. -/
def mbarrierWord (generation count : Nat) : UInt64 :=
  (mbarrierTag <<< 48 + generation.toUInt64 <<< 20 + count.toUInt64) * 0x9e3779b97f4a7c15

/-- The generation and the count. The factor is the inverse of the one above. -/
def readMbarrierWord (word : UInt64) : Option (Nat × Nat) :=
  let fields := word * 0xf1de83e19937733d
  if fields >>> 48 = mbarrierTag then some ((lowBits 28 (fields >>> 20)).toNat, (lowBits 20 fields).toNat) else none

def mbarrierAccess (space : Space) (address : Nat) (transfer : Transfer) : Op Ledger :=
  .access ((Address.fixed space address).place 8) 8 transfer forLifetime

/-- The live mbarrier at a `.shared` or `.cluster` address, and the arrivals that it expects. -/
def withMbarrier (space : Space) (address : Nat) (body : Barrier → Nat → Code) : Code :=
  [mbarrierAccess space address (.load t0), .inspect (.register t0) fun word =>
    match readMbarrierWord word with
    | none => fault .lifetime "the mbarrier is not initialised, or has been invalidated or overwritten"
    | some (generation, expected) => withThread fun thread =>
      body ⟨setting.blockAt thread (address / rankStride), address % rankStride, generation⟩ expected]

/-- An update that changes nothing is only a use. -/
def signal (space : Space) (address : Nat) (release : Release) (count promised delivered : Nat)
    (token : Register := sink) : Code :=
  withMbarrier setting space address fun barrier expected =>
    if count + promised + delivered = 0 then []
    else [.arrive token barrier release ⟨expected, count, promised, delivered⟩]

/-- The `complete_tx` that ends an asynchronous operation. It makes only that operation's accesses visible. -/
def deliver (address bytes : Nat) : Code := signal setting .cluster address .own 0 0 bytes

/-- A generic address may name a barrier of any block of the cluster. -/
def signalSpace (barrier : Address) : Space := if barrier.space = .shared then .shared else .cluster

/-- To initialise a live mbarrier is undefined. -/
def mbarrierInit (barrier : Address) (count : Operand) : Code :=
  withShared barrier fun address => withWord count fun count => withThread fun thread =>
    let block := setting.block thread
    let cell := Control.mbarrier (address % rankStride)
    if count = 0 ∨ countLimit ≤ count then fault .synchronization "the mbarrier's count is out of range" else
    mbarrierAccess .shared address .clobber :: withControl block cell 8 fun state =>
      let generation := state / 2 + 1
      if state % 2 = 1 then fault .lifetime "the mbarrier is initialised again without having been invalidated"
      else [setControl block cell 8 (2 * generation + 1),
        mbarrierAccess .shared address (.store (.constant (mbarrierWord generation count)))]

def mbarrierInvalidate (barrier : Address) : Code :=
  withShared barrier fun address => withMbarrier setting .shared address fun barrier _ =>
    [mbarrierAccess .shared address (.store 0),
     setControl barrier.block (Control.mbarrier barrier.name) 8 (2 * barrier.generation)]

/-- The token is the number of the phase. A release of scope `.cta` makes nothing visible to another block. -/
def mbarrierArrive (token : Register) (barrier : Address) (count bytes : Operand) (release wide : Bool) : Code :=
  withShared barrier fun address => withWord count fun count => withWord bytes fun bytes =>
    if count = 0 then fault .synchronization "an arrival's count must be positive"
    else withThread fun thread =>
      let reaches := wide || setting.wideReleases || address / rankStride = setting.rank thread
      signal setting (signalSpace barrier) address
        (if release && reaches then .everything else .nothing) count bytes 0 token

/-- `expect_tx` and `complete_tx` by themselves are relaxed. -/
def mbarrierExpect (barrier : Address) (bytes : Operand) : Code :=
  withShared barrier fun address => withWord bytes fun bytes =>
    signal setting (signalSpace barrier) address .nothing 0 bytes 0

def mbarrierComplete (barrier : Address) (bytes : Operand) : Code :=
  withShared barrier fun address => withWord bytes fun bytes =>
    signal setting (signalSpace barrier) address .nothing 0 0 bytes

/-- A test succeeds once the phase of that parity is over. Only a block's own barriers can be tested. -/
def mbarrierWait (done : Register) (barrier : Address) (phase : Operand) (acquire : Bool)
    (patience : Patience) : Code :=
  withShared barrier fun address => withMbarrier setting .shared address fun barrier _ =>
    let succeed := withValue phase fun phase => [.wait barrier acquire (.parity (isTrue phase)), assign done .move 1]
    match patience with
    | .block => succeed
    | .peek => [assign done .move 0]
    | .poll => [.havoc t1, .when (.register t1) true succeed, .when (.register t1) false [assign done .move 0]]

end Warpproof.Ptx.Instructions
