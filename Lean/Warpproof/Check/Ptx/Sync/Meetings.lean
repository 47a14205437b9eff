import Std.Data.HashSet.Basic
import Warpproof.Check.Ptx.Sync.Lore
import Warpproof.Check.Ptx.Value

/-! The checker's record of meetings. -/
namespace Warpproof.Ptx.Sync

def slotCount : @& Party → Nat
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

@[inline] def occupied : Party → (slot : Nat) → Bool
  | .lanes _ mask, slot => mask.toNat.testBit slot
  | _, _ => true

def memberAt : @& Party → (slot : @& Nat) → Actor
  | .threads first _, slot | .lanes first _, slot => .thread (first + slot)
  | .listed actors, slot => actors.getD slot default

/-- One meeting. -/
structure Minutes where
  /-- By slot. -/
  values : Array (Option Value)
  /-- The members in the slots below this have posted or finished. -/
  cursor : Nat := 0
  signals : List Signal := []
  /-- What the signals hand on, once somebody has gathered. -/
  outcome : Option Lore := none
  sum : Option Value := none
  deriving Inhabited

namespace Minutes

def fresh (party : @& Party) : Minutes := { values := .replicate (slotCount party) none }

@[inline] def present (values : Array (Option Value)) (party : Party) (finished : Std.HashSet Actor) (slot : Nat) :
    Bool :=
  (values.getD slot none).isSome || !occupied party slot || !finished.isEmpty && finished.contains (memberAt party slot)

/-- Skips up to `fuel` slots that hold nobody up. -/
def advance (values : @& Array (Option Value)) (party : @& Party) (finished : @& Std.HashSet Actor) (slot : Nat) :
    (fuel : Nat) → Nat
  | 0 => slot
  | fuel + 1 => if present values party finished slot then advance values party finished (slot + 1) fuel else slot

/-- The first slot that holds the meeting up. That is the cursor, unless its member has finished since the last post. -/
@[inline] def reach (minutes : Minutes) (party : Party) (finished : Std.HashSet Actor) : Nat :=
  advance minutes.values party finished minutes.cursor (minutes.values.size - minutes.cursor)

@[inline] def isOver (minutes : Minutes) (party : Party) (finished : Std.HashSet Actor) : Bool :=
  slotCount party ≤ minutes.reach party finished

def post (minutes : Minutes) (party : @& Party) (finished : @& Std.HashSet Actor) (slot : @& Nat) (signal : Signal)
    (value : Value) : Minutes :=
  let ⟨values, cursor, signals, _, _⟩ := minutes
  let noted : Minutes := { values := values.setIfInBounds slot (some value), cursor, signals := signal :: signals }
  { noted with cursor := noted.reach party finished }

/-- What `member` posted, or else `otherwise`. Only the posts of `tracked` actors are on record. -/
@[inline] def valueOf (minutes : Minutes) (party : Party) (tracked : Actor → Bool) (member : Actor)
    (otherwise : Option UInt64) : Value :=
  if tracked member then
    match (slot? party member).bind (minutes.values.getD · none), otherwise with
    | some value, _ => value
    | none, some value => .exact value
    | none, none => .any
  else .any

/-- Adds what was posted in the first `count` slots to `sum`. -/
@[specialize] def total (minutes : Minutes) (party : Party) (tracked : Actor → Bool) (sum : UInt64) :
    (count : Nat) → Value
  | 0 => .exact sum
  | slot + 1 =>
    if occupied party slot then
      match (minutes.values.getD slot none).getD (minutes.valueOf party tracked (memberAt party slot) (some 0)) with
      | .exact value => total minutes party tracked (value + sum) slot
      | _ => .any
    else total minutes party tracked sum slot

@[inline] def harvest (minutes : Minutes) (party : Party) (tracked : Actor → Bool) : Harvest → Value
  | .nothing => .any
  | .postedBy member otherwise => minutes.valueOf party tracked member otherwise
  | .sum => minutes.sum.getD (minutes.total party tracked 0 (slotCount party))

/-- Keeps what a gather has worked out, for the next one. -/
def close (minutes : Minutes) (party : Party) (outcome : Lore) (harvest : Harvest) (value : Value) : Minutes :=
  { values := minutes.values, cursor := slotCount party, outcome := some outcome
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

def seriesOf (meetings : Meetings) (meeting : Meeting) : Series :=
  meetings.series.getD (meeting.party, meeting.topic) {}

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

def insert (meetings : Meetings) (meeting : Meeting) (minutes : Minutes) : Meetings :=
  let ⟨live, series⟩ := meetings
  ⟨live.insert meeting minutes, series⟩

/-- Changes the minutes in place, as their array may be long. -/
@[inline] def update (meetings : Meetings) (meeting : Meeting) (change : Minutes → Minutes) : Meetings :=
  let ⟨live, series⟩ := meetings
  let live := if live.contains meeting then live else live.insert meeting (.fresh meeting.party)
  ⟨live.modify meeting change, series⟩

end Meetings
end Warpproof.Ptx.Sync
