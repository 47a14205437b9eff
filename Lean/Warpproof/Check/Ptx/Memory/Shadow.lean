import Std.Data.HashMap.Basic
import Warpproof.Check.Ptx.Memory.Cell
import Warpproof.Check.Ptx.Memory.Tree
import Warpproof.Spec.Ptx.Machine

/-! The shadow memory: for each byte, what it holds and which accesses the next one must follow. -/
namespace Warpproof.Ptx
variable {S : Type}

namespace Shadow

inductive Slot (S : Type)
  | untouched
  /-- Has only been read, and nothing was noted of that. -/
  | readOnly
  | retired
  | tracked (cells : Tree (Cell S))

/-- Not inlined, because so large a literal would be parsed at each use. -/
@[noinline] def globalSpan : Nat := 2 ^ 46

/-- No offset in the object may reach this. -/
@[inline] def span (object : Object) : Nat := if object.isGlobal then globalSpan else 524288

@[noinline] def Visit.permitted (visit : Visit S) (span : Nat) (cells : @& Tree (Cell S)) (low high : Nat) : Bool :=
  cells.all (·.allows visit) span low high

/-- Finds, by halving, a byte that does not permit the visit. -/
def Visit.clash (visit : Visit S) (span : Nat) (cells : Tree (Cell S)) (low high : Nat) : Clash S :=
  if low + 1 < high then
    let middle := (low + high) / 2
    if visit.permitted span cells low middle then visit.clash span cells middle high
    else visit.clash span cells low middle
  else
    let other := ((cells.get low).objection visit).getD visit.entry
    .race other low (visit.needs other)
termination_by high - low

@[specialize] def Visit.apply [Absorbs S] (visit : Visit S) (span : Nat) (cells : Tree (Cell S)) (low high : Nat) :
    Tree (Cell S) :=
  if visit.overwrites && visit.kin.isNone then
    -- Every byte gets the same cell, so parts that were split join again.
    let whole := .leaf (.fresh visit [])
    cells.update (fun _ => whole) span low high
  else cells.update (·.map (·.store visit)) span low high

@[inline] def Slot.apply [Absorbs S] (visit : Visit S) (span low high : Nat) : Slot S → Slot S
  | .tracked cells => .tracked (visit.apply span cells low high)
  | slot => slot

def Fill.byte (offset : Nat) : Fill → Option UInt8
  | .stored start _ (.exact value) => some (byteOf value (offset - start))
  | _ => none

@[inline] def Fill.isInitial : Fill → Bool
  | .initial => true
  | _ => false

@[inline] def Fill.isFrom (offset size : Nat) : Fill → Bool
  | .stored start length _ => start = offset && length = size
  | _ => false

/-- The value of bytes that are each known exactly. -/
@[noinline] def gather (cells : Tree (Cell S)) (low size : Nat) : Content :=
  match assemble (fun offset => (cells.get offset).fill.byte offset) low size with
  | some value => .value (.exact value)
  | none => .unknown

def read (span : Nat) (cells : @& Tree (Cell S)) (claim : @& Claim) : Content :=
  let low := claim.offset
  let high := claim.limit
  if claim.size = 0 || span < high then .unknown
  else match (cells.get low).fill with
    | .unknown => .unknown
    | .initial => if cells.all (·.fill.isInitial) span low high then .initial else .unknown
    | .stored _ _ value =>
      if claim.count ≠ 0 || 8 < claim.size then .unknown
      else if cells.all (·.fill.isFrom low claim.size) span low high then .value value
      else gather cells low claim.size

end Shadow
open Shadow

structure Memory (S : Type) where
  slots : Std.HashMap Object (Slot S)
  fenceReads : Bool
  /-- A claim with gaps is taken place by place if it has no more places than this, and else as if it had no gaps. -/
  places : Nat
  /-- The blocks and threads below these numbers have finished. -/
  blocks : Nat := 0
  threads : Nat := 0

namespace Memory

/-- A global object is taken as read-only if its first access is a read, unless it is among `tracked`. -/
def start (fenceReads fine : Bool) (tracked : List Object) : Memory S :=
  { slots := tracked.foldl (·.insert · (.tracked (.leaf default))) {}, fenceReads, places := if fine then 65536 else 8 }

def finished (blocks threads : Nat) : Object → Bool
  | .global _ => false
  | .shared block | .tensor block | .control block => block < blocks
  | .local thread => thread < threads

@[inline] def slot (memory : Memory S) (object : Object) : Slot S :=
  match memory.slots.getD object .untouched with
  | .untouched => if finished memory.blocks memory.threads object then .retired else .untouched
  | slot => slot

/-- Drops the objects of the first `blocks` blocks and `threads` threads. Later accesses to them are refused. -/
def retire (memory : Memory S) (blocks threads : Nat) : Memory S :=
  { memory with
    slots := memory.slots.filter fun object _ => !finished blocks threads object
    blocks := max memory.blocks blocks
    threads := max memory.threads threads }

def read (memory : Memory S) (claim : Claim) : Content :=
  match memory.slot claim.object with
  | .untouched | .readOnly => .initial
  | .retired => .unknown
  | .tracked cells => Shadow.read (span claim.object) cells claim

@[noinline] def set (memory : Memory S) (object : Object) (slot : Slot S) : Memory S :=
  { memory with slots := memory.slots.insert object slot }

variable [Absorbs S]

/-- The cells are taken out of the map, so that they change in place. -/
@[specialize] def note (memory : Memory S) (visit : Visit S) (object : Object) (low high : Nat) : Memory S :=
  { memory with slots := memory.slots.modify object (·.apply visit (span object) low high) }

/-- Checks and notes a visit to the bytes from `low` up to `high` of an object whose cells are `cells`. -/
@[inline] def enter (memory : Memory S) (visit : Visit S) (object : Object) (cells : Tree (Cell S)) (low high : Nat) :
    Except (Clash S) (Memory S) :=
  if span object < high then .error .tooLarge
  else if visit.permitted (span object) cells low high then .ok (memory.note visit object low high)
  else .error (visit.clash (span object) cells low high)

@[inline] def visit (memory : Memory S) (visit : Visit S) (object : Object) (low high : Nat) :
    Except (Clash S) (Memory S) :=
  if high ≤ low then .ok memory
  else match memory.slot object with
  | .retired => .error .retired
  | .readOnly => if visit.entry.writes then .error .readOnly else .ok memory
  | .untouched =>
    if object.isGlobal && !visit.entry.writes then .ok (memory.set object .readOnly)
    else (memory.set object (.tracked (.leaf default))).enter visit object (.leaf default) low high
  | .tracked cells => memory.enter visit object cells low high

/-- Visits the first `count` places of a claim. -/
@[specialize] def visitEach (memory : Memory S) (visit : Visit S) (claim : Claim) :
    (count : Nat) → Except (Clash S) (Memory S)
  | 0 => .ok memory
  | count + 1 =>
    let low := claim.offset + claim.stride * count
    match memory.visit visit claim.object low (low + claim.size) with
    | .ok memory => memory.visitEach visit claim count
    | .error clash => .error clash

@[inline] def _root_.Warpproof.Ptx.Claim.visit (claim : Claim) (fenceReads : Bool) (knows : Level → S → Bool)
    (stamp : S) (site : Nat) : Visit S :=
  ⟨⟨stamp, site, claim.writes, claim.manner⟩, claim.kin, claim.fill, knows, fenceReads, claim.object.isGlobal,
    claim.certain && claim.count = 0⟩

/-- Checks that an access follows all that it conflicts with, and notes it. `knows` speaks for the accessing actor. -/
@[inline] def record (memory : Memory S) (knows : Level → S → Bool) (stamp : S) (site : Nat) (claim : Claim) :
    Except (Clash S) (Memory S) :=
  if claim.object.isGlobal && !claim.writes && memory.slot claim.object matches .readOnly then .ok memory
  else
    let visit := claim.visit memory.fenceReads knows stamp site
    if claim.count ≠ 0 && claim.size < claim.stride && claim.count < memory.places then
      memory.visitEach visit claim (claim.count + 1)
    else memory.visit visit claim.object claim.offset claim.limit

end Memory
end Warpproof.Ptx
