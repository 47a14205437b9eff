/-! What the actors of a launch can do to each other. Every PTX instruction comes down to these actions. -/
namespace Warpproof.Ptx

/-- Blocks are numbered cluster by cluster, and threads block by block. -/
inductive Actor
  /-- Stands for the hardware that gives a block its memory and takes it away again. -/
  | block (index : Nat)
  | thread (index : Nat)
  /-- An asynchronous copy, multiplication or arrival. -/
  | operation (issuer queue serial : Nat)
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- The moment at which an actor has taken `index` steps. It also names the step that starts there. -/
structure Point where
  actor : Actor
  index : Nat
  deriving DecidableEq, Hashable, Repr, Inhabited

def Point.next (point : Point) : Point := ⟨point.actor, point.index + 1⟩

/-- An array of bytes. Different objects never overlap. -/
inductive Object
  /-- A buffer, a module's variable or a parameter. -/
  | global (index : Nat)
  | shared (block : Nat)
  | tensor (block : Nat)
  /-- What the hardware remembers of a block's barriers and allocations. No address leads here. -/
  | control (block : Nat)
  | «local» (thread : Nat)
  deriving DecidableEq, Hashable, Repr, Inhabited

def Object.isGlobal : Object → Bool
  | .global _ => true
  | _ => false

/-- An atomic access by `block`, whose scope is the `count` blocks from `first` on. -/
structure Reach where
  block : Nat
  first : Nat
  count : Nat
  deriving DecidableEq, Repr, Inhabited

def Reach.includes (reach other : Reach) : Bool := reach.first ≤ other.block && other.block < reach.first + reach.count

structure Manner where
  atomic : Option Reach := none
  /-- Made through the asynchronous proxy. -/
  async : Bool := false
  /-- Starts or ends the life of what it touches, so it needs order but no visibility. -/
  lifetime : Bool := false
  deriving DecidableEq, Repr, Inhabited

structure Access where
  object : Object
  offset : Nat
  size : Nat
  writes : Bool
  /-- What a write leaves, little end first and repeated every 8 bytes. `none` leaves arbitrary bytes. -/
  value : Option UInt64 := none
  manner : Manner := {}
  deriving DecidableEq, Repr, Inhabited

def Access.touches (access : Access) (object : Object) (offset : Nat) : Bool :=
  access.object = object ∧ access.offset ≤ offset ∧ offset < access.offset + access.size

def byteOf (value : UInt64) (index : Nat) : UInt8 := (value >>> (8 * (index % 8)).toUInt64).toUInt8

/-- The byte that a write leaves at `offset`. Atomics run in any order, so what they leave is arbitrary. -/
def Access.leaves (access : Access) (offset : Nat) : Option UInt8 :=
  if access.manner.atomic.isSome then none else access.value.map (byteOf · (offset - access.offset))

/-- Whether the actor learns what the memory holds. Any other access is answered with an arbitrary value. -/
def Access.observes (access : Access) : Bool := !access.writes && access.manner.atomic.isNone && access.size ≤ 8

inductive Party
  | threads (first count : Nat)
  /-- Thread `first + i` for each bit `i` of `mask`. -/
  | lanes (first : Nat) (mask : UInt32)
  | listed (actors : List Actor)
  deriving DecidableEq, Hashable, Repr, Inhabited

def Party.members : Party → List Actor
  | .threads first count => (List.range count).map fun i => .thread (first + i)
  | .lanes first mask => ((List.range 32).filter mask.toNat.testBit).map fun i => .thread (first + i)
  | .listed actors => actors

/-- A rendezvous of actors that are known in advance. It is over when each has posted to it or has finished. -/
structure Meeting where
  party : Party
  topic : Nat
  round : Nat
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- What an actor takes away from a meeting. -/
inductive Harvest
  | nothing
  /-- What `member` posted, or else `otherwise`; `none` is an arbitrary value. -/
  | postedBy (member : Actor) (otherwise : Option UInt64)
  | sum
  deriving DecidableEq, Repr, Inhabited

/-- A barrier that counts arrivals, whoever makes them. Each `mbarrier.init` starts a new generation. -/
structure Barrier where
  block : Nat
  name : Nat
  generation : Nat
  deriving DecidableEq, Hashable, Repr, Inhabited

structure Update where
  /-- The arrivals that end a phase. -/
  expected : Nat
  count : Nat
  /-- Bytes of `expect_tx`. -/
  promised : Nat := 0
  /-- Bytes of `complete_tx`. -/
  delivered : Nat := 0
  deriving DecidableEq, Repr, Inhabited

inductive Until
  /-- The barrier's current phase is odd if `odd` is false, and even if it is true. -/
  | parity (odd : Bool)
  | past (phase : Nat)
  deriving DecidableEq, Repr, Inhabited

/-- Which accesses a signal makes visible. Every signal gives order. -/
inductive Release
  | nothing
  /-- Those of the signalling actor alone, as when a bulk copy completes. -/
  | own
  | everything
  deriving DecidableEq, Repr, Inhabited

inductive FaultKind | bounds | alignment | synchronization | lifetime | race | trap
  deriving DecidableEq, Repr, Inhabited

/-- Undefined behaviour. -/
structure Fault where
  kind : FaultKind
  message : String
  deriving DecidableEq, Repr, Inhabited

inductive Action
  | silent
  | fail (fault : Fault)
  | access (access : Access)
  | post (meeting : Meeting) (release : Release) (value : UInt64)
  | gather (meeting : Meeting) (acquire : Bool) (harvest : Harvest)
  /-- Answered with the phase that it fell in. -/
  | arrive (barrier : Barrier) (release : Release) (update : Update)
  | wait (barrier : Barrier) (acquire : Bool) (condition : Until)
  | issue (operation : Actor)
  /-- `fence.proxy.async`, for global memory or for the rest. -/
  | fence (global : Bool)
  deriving DecidableEq, Repr, Inhabited

structure Event where
  point : Point
  action : Action
  /-- The phase in which an arrival, or a wait for a parity, found its barrier; otherwise 0. -/
  phase : Nat
  deriving DecidableEq, Repr, Inhabited

end Warpproof.Ptx
