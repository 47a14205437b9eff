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

/-- The rounds of one party on one topic. -/
structure Series where
  /-- A lower round that is not live may have been retired. -/
  floor : Nat := 0
  /-- The live rounds that are over, oldest first. -/
  over : List Nat := []
  deriving Inhabited

structure Meetings where
  live : Std.HashMap Meeting Minutes := {}
  series : Std.HashMap (Party × Nat) Series := {}
  deriving Inhabited

namespace Meetings

def seriesOf (meetings : Meetings) (meeting : Meeting) : Series := meetings.series.getD (meeting.party, meeting.topic) {}

/-- `none` if the meeting may have been retired. -/
@[inline] def find? (meetings : Meetings) (meeting : Meeting) : Option Minutes :=
  match meetings.live[meeting]? with
  | none => if meeting.round < (meetings.seriesOf meeting).floor then none else some (.fresh meeting.party)
  | found => found

def roundsKept : Nat := 4

/-- `meeting` is over. Threads gather one round before they post to the next, so an older one can be retired.
Operations are awaited by others, and at any time. -/
def tidy (meetings : Meetings) (meeting : Meeting) : Meetings :=
  if meeting.party matches .listed _ then meetings
  else
    let ⟨floor, over⟩ := meetings.seriesOf meeting
    let ⟨live, series⟩ := meetings
    let key := (meeting.party, meeting.topic)
    if over.length < roundsKept then ⟨live, series.insert key ⟨floor, over ++ [meeting.round]⟩⟩
    else
      let round := over.headD 0
      ⟨live.erase { meeting with round }, series.insert key ⟨max floor (round + 1), over.tail ++ [meeting.round]⟩⟩

@[inline] def insert (meetings : Meetings) (meeting : Meeting) (minutes : Minutes) : Meetings :=
  let ⟨live, series⟩ := meetings
  ⟨live.insert meeting minutes, series⟩

/-- Changes the minutes in place, as their array may be long. -/
@[inline] def update (meetings : Meetings) (meeting : Meeting) (change : Minutes → Minutes) : Meetings :=
  let ⟨live, series⟩ := meetings
  ⟨live.alter meeting fun
    | some minutes => some (change minutes)
    | none => some (change (.fresh meeting.party)), series⟩

end Meetings
end Warpproof.Ptx.Sync
