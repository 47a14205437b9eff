import Warpproof.Check.Ptx.Sync.Anchored
import Warpproof.Check.Ptx.Sync.Objection
import Warpproof.Check.Ptx.Sync.View
import Warpproof.Spec.Ptx.Machine

/-! The checker's record of one counting barrier, and the tests that its phases cannot mix in another schedule. -/
namespace Warpproof.Ptx.Sync

/-- An update of a barrier, or a wait on it. -/
structure Visit where
  stamp : Stamp
  site : Nat
  deriving Inhabited

/-- The updates of a phase that has ended. -/
structure Roll where
  visits : List Visit := []
  /-- The last clock that was found to know them all. It spares those who share it the test. -/
  witness : Clock := .empty
  witnessed : witness.isEmpty ∨ visits.all (witness.knows ·.stamp) := by exact .inl rfl

instance : Inhabited Roll := ⟨{}⟩

/-- Fails with an update that `view` does not know to have run. -/
@[inline] def Roll.check (roll : Roll) (view : View) : Except Visit Roll :=
  let common := view.lore.ordered.common
  if !roll.witness.isEmpty ∧ roll.witness = common then .ok roll
  else if all : roll.visits.all (common.knows ·.stamp) then .ok ⟨roll.visits, common, .inr all⟩
  else
    match roll.visits.find? (!view.knows .ordered ·.stamp) with
    | some visit => .error visit
    | none => .ok roll

/-- The lists before `last` are about the open phase. -/
structure Gate where
  tally : Tally := {}
  signals : List Signal := []
  /-- The signals with a positive count. -/
  arrivals : List Signal := []
  updates : List Visit := []
  /-- The updates that are not anchored. -/
  loose : List Visit := []
  /-- The waits for a parity that have passed. -/
  waits : List Visit := []
  last : Roll := {}
  beforeLast : Roll := {}
  /-- What the latest phases hand on, newest first. -/
  outcomes : List Lore := []
  deriving Inhabited

namespace Gate

def phasesKept : Nat := 16

@[inline] def record (gate : Gate) (signal : Signal) (update : Update) (site : Nat) : Gate :=
  let visit : Visit := ⟨signal.stamp, site⟩
  { gate with
    signals := signal :: gate.signals
    arrivals := if 0 < update.count then signal :: gate.arrivals else gate.arrivals
    updates := visit :: gate.updates
    loose := if update.anchored then gate.loose else visit :: gate.loose }

/-- A loose update that no arrival knows of. -/
def straggler (gate : Gate) : Option Visit :=
  if gate.loose.isEmpty then none
  else
    let known := Knowledge.collect gate.arrivals .ordered
    gate.loose.find? (!known.knows ·.stamp)

/-- Ends the open phase. -/
def close (gate : Gate) (barrier : Barrier) : Except Objection Gate :=
  let phase := gate.tally.phase
  let outcome := Lore.collect gate.signals
  match gate.straggler, gate.waits.find? (!outcome.ordered.knows ·.stamp) with
  | some visit, _ => .error (.lateUpdate barrier phase visit.stamp.actor visit.site)
  | none, some visit => .error (.lateWait barrier phase visit.stamp.actor visit.site)
  | none, none =>
    .ok { tally := { phase := phase + 1 }, last := { visits := gate.updates }, beforeLast := gate.last
          outcomes := outcome :: if phase % phasesKept = 0 then gate.outcomes.take phasesKept else gate.outcomes }

def arrive (gate : Gate) (view : View) (barrier : Barrier) (release : Release) (update : Update) (site : Nat) :
    Except Objection Gate :=
  match gate.tally.objection update, gate.last.check view with
  | some message, _ => .error (.tally barrier gate.tally.phase message)
  | none, .error visit => .error (.earlyUpdate barrier gate.tally.phase visit.stamp.actor visit.site)
  | none, .ok last =>
    let gate := { gate with last }.record (view.signal release) update site
    if gate.tally.completes update then gate.close barrier else .ok { gate with tally := gate.tally.add update }

@[inline] def waitForParity (gate : Gate) (view : View) (barrier : Barrier) (site : Nat) : Except Objection Gate :=
  match gate.beforeLast.check view with
  | .error visit => .error (.earlyWait barrier gate.tally.phase visit.stamp.actor visit.site)
  | .ok beforeLast => .ok { gate with beforeLast, waits := ⟨view.stamp, site⟩ :: gate.waits }

/-- Receives from the phase that ended `age` phases before the last. One that is no longer kept teaches nothing. -/
@[inline] def receive (gate : Gate) (view : View) (memo : Memo) (barrier : Barrier) (acquire : Bool) (age : Nat) :
    Memo × View :=
  match gate.outcomes[age]? with
  | some outcome => view.receive memo (phaseTag barrier (gate.tally.phase - 1 - age)) acquire outcome
  | none => (memo, view)

def settled (gate : Gate) : Bool := gate.tally.expected = 0 ∨ gate.tally.arrived < gate.tally.expected

end Gate
end Warpproof.Ptx.Sync
