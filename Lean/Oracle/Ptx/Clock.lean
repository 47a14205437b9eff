import Warpproof.Spec.Ptx.Order

/-! Vector clocks for each `Level` of knowledge. They only suggest races: `Search.lean` has the last word. -/
namespace Warpproof.Ptx.Replay

/-- For each actor's number, how many of its steps are known. Clocks share subtrees, and a join skips equal ones. -/
inductive Clock
  | empty
  | leaf (steps : Nat)
  | node (digest : UInt64) (low high : Clock)
  deriving Inhabited

namespace Clock

def digest : Clock → UInt64
  | .empty => 0
  | .leaf steps => mixHash 1 steps.toUInt64
  | .node digest _ _ => digest

def both (low high : Clock) : Clock := .node (mixHash (low.digest * 3 + 1) high.digest) low high

def topBit : UInt32 := 0x400000

def find (number bit : UInt32) : Clock → Nat
  | .empty => 0
  | .leaf steps => steps
  | .node _ low high => if number &&& bit = 0 then low.find number (bit >>> 1) else high.find number (bit >>> 1)

def steps (clock : Clock) (number : Nat) : Nat := clock.find number.toUInt32 topBit

partial def raiseBelow (clock : Clock) (number bit : UInt32) (steps : Nat) : Clock :=
  if bit = 0 then .leaf (max steps (clock.find 0 0)) else
  let (low, high) := match clock with | .node _ low high => (low, high) | _ => (.empty, .empty)
  if number &&& bit = 0 then both (low.raiseBelow number (bit >>> 1) steps) high
  else both low (high.raiseBelow number (bit >>> 1) steps)

def raise (clock : Clock) (number steps : Nat) : Clock := clock.raiseBelow number.toUInt32 topBit steps

partial def join (a b : Clock) : Clock :=
  match a, b with
  | .empty, _ => b
  | .leaf x, .leaf y => if x < y then b else a
  | .node x low high, .node y low' high' =>
    if x = y then a else
    let joined := both (low.join low') (high.join high')
    if joined.digest = x then a else if joined.digest = y then b else joined
  | _, _ => a

end Clock

/-- What an actor knows of the others, or what a channel carries. -/
structure Clocks where
  ordered : Clock := .empty
  visible : Clock := .empty
  fencedGlobal : Clock := .empty
  fencedShared : Clock := .empty
  deriving Inhabited

namespace Clocks

def level (clocks : Clocks) : Level → Clock
  | .ordered => clocks.ordered
  | .visible => clocks.visible
  | .fenced true => clocks.fencedGlobal
  | .fenced false => clocks.fencedShared

def join (a b : Clocks) : Clocks :=
  ⟨a.ordered.join b.ordered, a.visible.join b.visible, a.fencedGlobal.join b.fencedGlobal,
    a.fencedShared.join b.fencedShared⟩

def raise (clocks : Clocks) (number steps : Nat) : Clocks :=
  { clocks with ordered := clocks.ordered.raise number steps, visible := clocks.visible.raise number steps }

def fence (clocks : Clocks) (number steps : Nat) (global : Bool) : Clocks :=
  let fenced := clocks.visible.raise number steps
  if global then { clocks with fencedGlobal := fenced } else { clocks with fencedShared := fenced }

end Clocks

structure Carried where
  clocks : Clocks := {}
  /-- Of the last sender's clocks. Most senders to one channel know the same, so their joins can be skipped. -/
  ordered : UInt64 := 0
  visible : UInt64 := 0
  deriving Inhabited

/-- Adds a signal from the actor `number`, which has taken `steps` with it. -/
def Carried.add (carried : Carried) (sender : Clocks) (number steps : Nat) (release : Release) : Carried :=
  let old := carried.clocks
  let merged (last : UInt64) (old new : Clock) := (if last = new.digest then old else old.join new).raise number steps
  let ordered := merged carried.ordered old.ordered sender.ordered
  let carried := { carried with ordered := sender.ordered.digest }
  match release with
  | .nothing => { carried with clocks := { old with ordered } }
  | .own =>
    let own (old new : Clock) := if new.steps number = 0 then old else old.raise number (new.steps number)
    { carried with clocks := ⟨ordered, old.visible.raise number steps, own old.fencedGlobal sender.fencedGlobal,
        own old.fencedShared sender.fencedShared⟩ }
  | .everything =>
    { carried with
      visible := sender.visible.digest
      clocks := ⟨ordered, merged carried.visible old.visible sender.visible, old.fencedGlobal.join sender.fencedGlobal,
        old.fencedShared.join sender.fencedShared⟩ }

end Warpproof.Ptx.Replay
