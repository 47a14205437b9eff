import Std.Data.HashMap.Basic
import Warpproof.Spec.Ptx.Order

/-! The small-step semantics: any actor whose next action is enabled may take it. Nothing here knows of instructions. -/
namespace Warpproof.Ptx

/-- A launch with all its inputs chosen. `σ` is what one actor keeps to itself. -/
structure System (σ : Type) where
  /-- The actors that exist from the start. -/
  boot : Actor → Option σ
  /-- `none` once the actor has finished. -/
  request : σ → Option Action
  resume : σ → UInt64 → σ
  /-- The operation that an actor starts when it requests `issue`. -/
  spawn : σ → σ
  memory : Object → Nat → UInt8
  /-- The answer to a step whose result is left open. -/
  arbitrary : Point → UInt64
  fenceReads : Bool

/-- A counting barrier: its phase, and the totals of the updates in that phase. -/
structure Tally where
  phase : Nat := 0
  /-- 0 until the phase has an update. -/
  expected : Nat := 0
  arrived : Nat := 0
  promised : Nat := 0
  delivered : Nat := 0
  deriving DecidableEq, Repr, Inhabited

def Tally.objection (tally : Tally) (update : Update) : Option String :=
  if update.expected = 0 then some "the barrier expects no arrivals"
  else if tally.expected ≠ 0 ∧ tally.expected ≠ update.expected then some "one phase of the barrier has two counts"
  else if update.expected < tally.arrived + update.count then some "the barrier gets more arrivals than it expects"
  else if 1048576 ≤ tally.promised + update.promised ∨ 1048576 ≤ tally.delivered + update.delivered then
    some "the barrier's byte count overflows"
  else none

def Tally.completes (tally : Tally) (update : Update) : Bool :=
  tally.arrived + update.count = update.expected ∧ tally.promised + update.promised = tally.delivered + update.delivered

def Tally.add (tally : Tally) (update : Update) : Tally :=
  if tally.completes update then { phase := tally.phase + 1 }
  else ⟨tally.phase, update.expected, tally.arrived + update.count, tally.promised + update.promised,
    tally.delivered + update.delivered⟩

def Until.holds (phase : Nat) : Until → Bool
  | .parity odd => (phase % 2 == 1) != odd
  | .past awaited => awaited < phase

/-- The maps hold only what has changed since the start. -/
structure State (σ : Type) where
  /-- Newest first. -/
  history : List Event := []
  /-- The steps that each actor has taken, and its own state. -/
  actors : Std.HashMap Actor (Nat × σ) := {}
  /-- `none` reads as an arbitrary byte. -/
  memory : Std.HashMap (Object × Nat) (Option UInt8) := {}
  tallies : Std.HashMap Barrier Tally := {}
  posts : Std.HashMap (Meeting × Actor) UInt64 := {}

namespace System
variable {σ : Type} (system : System σ) (state : State σ)

def actor (actor : Actor) : Option (Nat × σ) := state.actors[actor]?.or ((system.boot actor).map (0, ·))

def finished (actor : Actor) : Bool := (system.actor state actor).any fun (_, own) => (system.request own).isNone

def byte (object : Object) (offset : Nat) : Option UInt8 :=
  state.memory.getD (object, offset) (some (system.memory object offset))

def _root_.Warpproof.Ptx.State.tally (barrier : Barrier) : Tally := state.tallies.getD barrier {}

/-- `size` bytes, little end first. -/
def _root_.Warpproof.Ptx.assemble (byte : Nat → Option UInt8) (offset : Nat) : (size : Nat) → Option UInt64
  | 0 => some 0
  | size + 1 => do return (← byte offset).toUInt64 ||| (← assemble byte (offset + 1) size) <<< 8

def over (meeting : Meeting) : Bool :=
  meeting.party.members.all fun member => state.posts.contains (meeting, member) || system.finished state member

def enabled : Action → Bool
  | .gather meeting _ _ => system.over state meeting
  | .wait barrier _ condition => condition.holds (state.tally barrier).phase
  | _ => true

def fault : Action → Option Fault
  | .fail fault => some fault
  | .arrive barrier _ update => ((state.tally barrier).objection update).map (⟨.synchronization, ·⟩)
  | .issue operation => (system.actor state operation).map fun _ => ⟨.synchronization, "an operation is issued twice"⟩
  | _ => none

/-- `none` stands for an arbitrary value. -/
def answer : Action → Option UInt64
  | .access access =>
    if access.observes then assemble (system.byte state access.object) access.offset access.size else none
  | .gather meeting _ (.postedBy member otherwise) => state.posts[(meeting, member)]?.or otherwise
  | .gather meeting _ .sum => some (meeting.party.members.map fun member => state.posts.getD (meeting, member) 0).sum
  | .arrive barrier _ _ => some (state.tally barrier).phase.toUInt64
  | _ => none

def _root_.Warpproof.Ptx.State.event (point : Point) (action : Action) : Event :=
  match action with
  | .arrive barrier _ _ | .wait barrier _ (.parity _) => ⟨point, action, (state.tally barrier).phase⟩
  | _ => ⟨point, action, 0⟩

def _root_.Warpproof.Ptx.Access.write (access : Access) (memory : Std.HashMap (Object × Nat) (Option UInt8)) :=
  (List.range' access.offset access.size).foldl (init := memory) fun memory offset =>
    memory.insert (access.object, offset) (access.leaves offset)

/-- What `action` changes, apart from the history and the actor that takes it. -/
def effect (actor : Actor) (own : σ) : Action → State σ
  | .access access => if access.writes then { state with memory := access.write state.memory } else state
  | .post meeting _ value => { state with posts := state.posts.insert (meeting, actor) value }
  | .arrive barrier _ update =>
    let tally := (state.tally barrier).add update
    { state with tallies := state.tallies.insert barrier tally }
  | .issue operation => { state with actors := state.actors.insert operation (0, system.spawn own) }
  | _ => state

def perform (point : Point) (own : σ) (action : Action) : State σ :=
  let event := state.event point action
  let answer := (system.answer state action).getD (system.arbitrary point)
  let state := system.effect state point.actor own action
  { state with
    history := event :: state.history
    actors := state.actors.insert point.actor (point.index + 1, system.resume own answer) }

/-- The actor at `point` is in the state `own`, and wants to take `action`. -/
def Requests (point : Point) (own : σ) (action : Action) : Prop :=
  system.actor state point.actor = some (point.index, own) ∧ system.request own = some action

inductive Step : State σ → Prop
  | move {point own action} : system.Requests state point own action → system.enabled state action →
      system.fault state action = none → Step (system.perform state point own action)

inductive Reachable : State σ → Prop
  | start : Reachable {}
  | step {state next} : Reachable state → system.Step state next → Reachable next

/-- Some actor's next step is undefined. -/
def Faulty : Prop := ∃ point own action, system.Requests state point own action ∧ (system.fault state action).isSome

def Done : Prop := ∀ point own action, ¬ system.Requests state point own action

/-- Work remains, and nothing can move. -/
def Stuck : Prop := ¬ system.Done state ∧ ∀ next, ¬ system.Step state next

def Safe : Prop := ¬ system.Faulty state ∧ ¬ Race system.fenceReads state.history ∧ ¬ system.Stuck state

end System
end Warpproof.Ptx
