import Warpproof.Spec.Ptx.Events

/-! Happens-before, and races. A history lists the events that have run. -/
namespace Warpproof.Ptx

inductive Channel
  | meeting (meeting : Meeting)
  | phase (barrier : Barrier) (phase : Nat)
  deriving DecidableEq, Hashable, Repr, Inhabited

def Event.sends (event : Event) : Option (Channel × Release) :=
  match event.action with
  | .post meeting release _ => some (.meeting meeting, release)
  | .arrive barrier release _ => some (.phase barrier event.phase, release)
  | _ => none

/-- The channel, and whether the event acquires. A wait that passes on a fresh barrier receives nothing. -/
def Event.receives (event : Event) : Option (Channel × Bool) :=
  match event.action with
  | .gather meeting acquire _ => some (.meeting meeting, acquire)
  | .wait barrier acquire (.past phase) => some (.phase barrier phase, acquire)
  | .wait barrier acquire (.parity _) =>
    if event.phase = 0 then none else some (.phase barrier (event.phase - 1), acquire)
  | _ => none

/-- How well an earlier step is known. -/
inductive Level
  /-- It has finished. -/
  | ordered
  /-- Its effects on memory can be seen. -/
  | visible
  /-- They can be seen through the asynchronous proxy too. -/
  | fenced (global : Bool)
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- Whether a signal of `sender` hands on what it knows of the step `known`. -/
def Level.passes (level : Level) (known : Point) (sender : Actor) (release : Release) (acquire : Bool) : Bool :=
  level = .ordered ∨ acquire ∧ (release = .everything ∨ release = .own ∧ known.actor = sender)

/-- `Knows history x level y`: at the point `y`, its actor knows of the step `x`. -/
inductive Knows (history : List Event) (x : Point) : Level → Point → Prop
  | own {level} : level = .ordered ∨ level = .visible → Knows history x level x.next
  | later {level y} : Knows history x level y → Knows history x level y.next
  | issued {level event operation} : event ∈ history → event.action = .issue operation →
      Knows history x level event.point.next → Knows history x level ⟨operation, 0⟩
  | received {level signal receipt channel release acquire} : signal ∈ history → receipt ∈ history →
      signal.sends = some (channel, release) → receipt.receives = some (channel, acquire) →
      level.passes x signal.point.actor release acquire →
      Knows history x level signal.point.next → Knows history x level receipt.point.next
  | fenced {event global} : event ∈ history → event.action = .fence global →
      Knows history x .visible event.point → Knows history x (.fenced global) event.point.next

/-- What `second` must know of `first`. With `fenceReads`, an ordinary read needs a proxy fence as a write does. -/
def Access.needs (fenceReads : Bool) (first second : Access) : Level :=
  if first.manner.lifetime || second.manner.lifetime then .ordered
  else if !first.manner.async && second.manner.async && (first.writes || fenceReads) then .fenced first.object.isGlobal
  else .visible

def Access.bothAtomic (first second : Access) : Bool :=
  match first.manner.atomic, second.manner.atomic with
  | some a, some b => a.includes b && b.includes a
  | _, _ => false

/-- Two plain stores leave the same bits in the byte at `offset`. -/
def Access.agrees (first second : Access) (offset : Nat) : Bool :=
  first.writes && second.writes && first.manner = {} && second.manner = {} &&
    (first.leaves offset).isSome && first.leaves offset = second.leaves offset

def Access.conflicts (first second : Access) (object : Object) (offset : Nat) : Bool :=
  first.touches object offset && second.touches object offset && (first.writes || second.writes) &&
    !first.bothAtomic second && !first.agrees second offset

/-- At one byte, an access is safely before another: the second knows it well enough, or a write lies between. -/
inductive Precedes (fenceReads : Bool) (history : List Event) (object : Object) (offset : Nat) :
    Point × Access → Point × Access → Prop
  | known {x y} : Knows history x.1 (x.2.needs fenceReads y.2) y.1 → Precedes fenceReads history object offset x y
  | overwritten {x y event write} : event ∈ history → event.action = .access write → write.writes →
      write.touches object offset → Precedes fenceReads history object offset x (event.point, write) →
      Precedes fenceReads history object offset (event.point, write) y → Precedes fenceReads history object offset x y

def Race (fenceReads : Bool) (history : List Event) : Prop :=
  ∃ x ∈ history, ∃ y ∈ history, ∃ first second object offset,
    x.point ≠ y.point ∧ x.action = .access first ∧ y.action = .access second ∧ first.conflicts second object offset ∧
    ¬ Precedes fenceReads history object offset (x.point, first) (y.point, second) ∧
    ¬ Precedes fenceReads history object offset (y.point, second) (x.point, first)

end Warpproof.Ptx
