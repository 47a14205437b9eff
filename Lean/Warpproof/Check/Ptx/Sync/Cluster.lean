import Warpproof.Check.Ptx.Sync.Gate
import Warpproof.Check.Ptx.Sync.Meetings

/-! The synchronising steps of one cluster. Each either is shown to be enabled, defined and orderly, or is refused. -/
namespace Warpproof.Ptx
open Sync

/-- The blocks and threads below these numbers, and the operations of those threads. -/
structure Sync.Frontier where
  blocks : Nat := 0
  threads : Nat := 0
  deriving Inhabited

@[inline] def Sync.Frontier.contains (frontier : Frontier) : Actor → Bool
  | .block index => index < frontier.blocks
  | .thread index | .operation index _ _ => index < frontier.threads

structure Sync where
  /-- The clusters before this one. -/
  past : Frontier := {}
  /-- Those and this one. -/
  begun : Frontier := {}
  meetings : Meetings := {}
  gates : Std.HashMap Barrier Gate := {}
  issued : Std.HashSet Actor := {}
  finished : Std.HashSet Actor := {}
  memo : Memo := .empty
  deriving Inhabited

namespace Sync

/-- Starts afresh, for a cluster of the next `blocks` blocks and `threads` threads. `{}` precedes the first cluster. -/
def next (sync : Sync) (blocks threads : Nat) : Sync :=
  { past := sync.begun, begun := ⟨sync.begun.blocks + blocks, sync.begun.threads + threads⟩ }

@[inline] def inside (sync : Sync) (actor : Actor) : Bool := !sync.past.contains actor && sync.begun.contains actor

@[inline] def owns (sync : Sync) (barrier : Barrier) : Bool :=
  sync.past.blocks ≤ barrier.block && barrier.block < sync.begun.blocks

@[inline] def gate (sync : Sync) (barrier : Barrier) : Gate := sync.gates.getD barrier {}

def finish (sync : Sync) (actor : Actor) : Sync := { sync with finished := sync.finished.insert actor }

/-- A member that has neither posted nor finished. One outside the cluster never will. -/
def absentee (sync : Sync) (meeting : Meeting) : Option Actor := do
  let minutes ← sync.meetings.find? meeting
  guard (!minutes.isOver meeting.party sync.finished)
  return memberAt meeting.party (minutes.reach meeting.party sync.finished)

/-- `gather` would not answer `blocked`. -/
def canGather (sync : @& Sync) (meeting : @& Meeting) : Bool :=
  (sync.meetings.find? meeting).all (·.isOver meeting.party sync.finished)

/-- `wait` would not answer `blocked`. -/
def canWait (sync : @& Sync) (barrier : @& Barrier) (condition : @& Until) : Bool :=
  !sync.owns barrier || condition.holds (sync.gate barrier).tally.phase

/-- Why `actor` may not post, or else its slot. -/
@[inline] def seat (sync : Sync) (actor : Actor) (meeting : Meeting) : Except Objection Nat :=
  match slot? meeting.party actor, sync.meetings.find? meeting with
  | none, _ => .error (.notMember meeting)
  | _, none => .error (.retired meeting)
  | some slot, some minutes =>
    if !sync.inside actor then .error (.outsideCluster actor)
    else if !(minutes.values[slot]? matches some none) then .error (.postedTwice meeting)
    else .ok slot

@[inline] def post (sync : Sync) (view : View) (meeting : Meeting) (release : Release) (value : Value) :
    Except Objection (Sync × View) :=
  match sync.seat view.actor meeting with
  | .error objection => .error objection
  | .ok slot =>
    let ⟨past, begun, meetings, gates, issued, finished, memo⟩ := sync
    let meetings := meetings.update meeting (·.post meeting.party finished slot (view.signal release) value)
    .ok (⟨past, begun, meetings, gates, issued, finished, memo⟩, view.afterSignal (meetingTag meeting) release)

@[inline] def gather (sync : Sync) (view : View) (meeting : Meeting) (acquire : Bool) (harvest : Harvest) :
    Except Objection (Sync × View × Value) :=
  let ⟨past, begun, meetings, gates, issued, finished, memo⟩ := sync
  match meetings.find? meeting with
  | none => .error (.retired meeting)
  | some minutes =>
    if !minutes.isOver meeting.party finished then .error .blocked
    else
      let outcome := minutes.outcome.getD (.collect minutes.signals)
      let value := minutes.harvest meeting.party (!past.contains ·) harvest
      let meetings :=
        if minutes.outcome.isNone then
          (meetings.insert meeting (minutes.close meeting.party outcome harvest value)).tidy meeting
        else if harvest matches .sum && minutes.sum.isNone then
          meetings.insert meeting (minutes.close meeting.party outcome harvest value)
        else meetings
      let (memo, view) := view.receive memo (meetingTag meeting) acquire outcome
      .ok (⟨past, begun, meetings, gates, issued, finished, memo⟩, view, value)

/-- Also gives the phase that the update fell in. -/
def arrive (sync : Sync) (view : View) (barrier : Barrier) (release : Release) (update : Update) (site : Nat) :
    Except Objection (Sync × View × Nat) :=
  if !sync.owns barrier then .error (.barrierOutsideCluster barrier)
  else
    let gate := sync.gate barrier
    let phase := gate.tally.phase
    match gate.arrive view barrier release update site with
    | .error objection => .error objection
    | .ok gate =>
      .ok ({ sync with gates := sync.gates.insert barrier gate },
        view.afterSignal (phaseTag barrier phase) release, phase)

@[inline] def wait (sync : Sync) (view : View) (barrier : Barrier) (acquire : Bool) (condition : Until) (site : Nat) :
    Except Objection (Sync × View) :=
  let gate := sync.gate barrier
  if !sync.owns barrier then .error (.barrierOutsideCluster barrier)
  else if !condition.holds gate.tally.phase then .error .blocked
  else
    let ⟨past, begun, meetings, gates, issued, finished, memo⟩ := sync
    match condition with
    | .past phase =>
      let (memo, view) := gate.receive view memo barrier acquire (gate.tally.phase - 1 - phase)
      .ok (⟨past, begun, meetings, gates, issued, finished, memo⟩, view)
    | .parity _ =>
      match gate.waitForParity view barrier site with
      | .error objection => .error objection
      | .ok after =>
        let (memo, view) := gate.receive view memo barrier acquire 0
        .ok (⟨past, begun, meetings, gates.insert barrier after, issued, finished, memo⟩, view)

/-- Gives the issuer's view, then the operation's. `key` is as for `View.start`. -/
def issue (sync : Sync) (view : View) (operation : Actor) (key : Nat) : Except Objection (Sync × View × View) :=
  if !(operation matches .operation ..) then .error (.notOperation operation)
  else if !sync.inside operation then .error (.outsideCluster operation)
  else if sync.issued.contains operation then .error (.issuedTwice operation)
  else .ok ({ sync with issued := sync.issued.insert operation }, view.afterIssue, view.inherit operation key)

/-- `none` if every barrier may be left as it is. -/
def unsettled (sync : Sync) : Option Objection :=
  (sync.gates.toList.find? (!·.2.settled)).map fun (barrier, gate) =>
    .unsettled barrier gate.tally.phase gate.tally.promised gate.tally.delivered

end Sync
end Warpproof.Ptx
