import Std.Data.HashSet.Basic
import Warpproof.Check.Ptx.Sync.Lore
import Warpproof.Check.Ptx.Value

/-! The checker's record of meetings. -/
namespace Warpproof.Ptx.Sync

def slotCount : Party → Nat
  | .threads _ count => count
  | .lanes .. => 32
  | .listed actors => actors.length

/-- Where a member's post is kept. -/
@[inline] def slot? : Party → Actor → Option Nat
  | .threads first count, .thread index => if first ≤ index ∧ index < first + count then some (index - first) else none
  | .lanes first mask, .thread index =>
    if first ≤ index ∧ index < first + 32 ∧ mask.toNat.testBit (index - first) then some (index - first) else none
  | .listed actors, actor => actors.idxOf? actor
  | _, _ => none

/-- One meeting. -/
structure Minutes where
  /-- By slot. -/
  values : Array (Option Value)
  /-- Every other member has posted or finished. -/
  waiting : List Actor
  signals : List Signal := []
  /-- What the signals hand on, once somebody has gathered. -/
  outcome : Option Lore := none
  sum : Option Value := none
  deriving Inhabited

namespace Minutes

def fresh (party : Party) : Minutes := { values := .replicate (slotCount party) none, waiting := party.members }

def posted (values : @& Array (Option Value)) (party : @& Party) (actor : @& Actor) : Option Value :=
  (slot? party actor).bind (values.getD · none)

@[inline] def present (values : Array (Option Value)) (party : Party) (finished : Std.HashSet Actor) (actor : Actor) :=
  (posted values party actor).isSome || finished.contains actor

/-- A member that holds the meeting up. It is the first in `waiting`, unless that has finished since the last post. -/
def absentee (minutes : Minutes) (party : Party) (finished : Std.HashSet Actor) : Option Actor :=
  minutes.waiting.find? (!present minutes.values party finished ·)

def post (minutes : Minutes) (party : Party) (finished : Std.HashSet Actor) (slot : Nat) (signal : Signal)
    (value : Value) : Minutes :=
  let ⟨values, waiting, signals, _, _⟩ := minutes
  let values := values.setIfInBounds slot (some value)
  { values, waiting := waiting.dropWhile (present values party finished), signals := signal :: signals }

/-- What `member` posted, or else `otherwise`. Only the posts of `tracked` actors are on record. -/
@[inline] def valueOf (minutes : Minutes) (party : Party) (tracked : Actor → Bool) (member : Actor)
    (otherwise : Option UInt64) : Value :=
  if tracked member then
    match posted minutes.values party member, otherwise with
    | some value, _ => value
    | none, some value => .exact value
    | none, none => .any
  else .any

def add : Value → Value → Value
  | .exact left, .exact right => .exact (left + right)
  | _, _ => .any

@[inline] def harvest (minutes : Minutes) (party : Party) (tracked : Actor → Bool) : Harvest → Value
  | .nothing => .any
  | .postedBy member otherwise => minutes.valueOf party tracked member otherwise
  | .sum =>
    match minutes.sum with
    | some sum => sum
    | none => party.members.foldr (fun member => add (minutes.valueOf party tracked member (some 0))) (.exact 0)

/-- Keeps what a gather has worked out, for the next one. -/
def close (minutes : Minutes) (outcome : Lore) (harvest : Harvest) (value : Value) : Minutes :=
  { values := minutes.values, waiting := [], outcome := some outcome
    sum := if harvest matches .sum then some value else minutes.sum }

end Minutes

structure Meetings where
  live : Std.HashMap Meeting Minutes := {}
  /-- By party and topic: a lower round that is not live may have been retired. -/
  floors : Std.HashMap (Party × Nat) Nat := {}
  deriving Inhabited

namespace Meetings

def floor (meetings : Meetings) (meeting : Meeting) : Nat := meetings.floors.getD (meeting.party, meeting.topic) 0

/-- `none` if the meeting may have been retired. -/
@[inline] def find? (meetings : Meetings) (meeting : Meeting) : Option Minutes :=
  match meetings.live[meeting]? with
  | none => if meeting.round < meetings.floor meeting then none else some (.fresh meeting.party)
  | found => found

def retire (meetings : Meetings) (meeting : Meeting) : Meetings :=
  let floor := max (meetings.floor meeting) (meeting.round + 1)
  let ⟨live, floors⟩ := meetings
  ⟨live.erase meeting, floors.insert (meeting.party, meeting.topic) floor⟩

def roundsKept : Nat := 64

/-- When `meeting` begins, an old round of it that has been gathered is unlikely to be needed again. -/
def tidy (meetings : Meetings) (meeting : Meeting) : Meetings :=
  let old := { meeting with round := meeting.round - roundsKept }
  if roundsKept ≤ meeting.round && meetings.live[old]?.any (·.outcome.isSome) then meetings.retire old else meetings

@[inline] def insert (meetings : Meetings) (meeting : Meeting) (minutes : Minutes) : Meetings :=
  let ⟨live, floors⟩ := meetings
  ⟨live.insert meeting minutes, floors⟩

/-- Changes the minutes in place, as their array may be long. -/
@[inline] def update (meetings : Meetings) (meeting : Meeting) (change : Minutes → Minutes) : Meetings :=
  let ⟨live, floors⟩ := meetings
  ⟨live.alter meeting fun
    | some minutes => some (change minutes)
    | none => some (change (.fresh meeting.party)), floors⟩

end Meetings
end Warpproof.Ptx.Sync
