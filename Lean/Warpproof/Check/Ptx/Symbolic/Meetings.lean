import Std.Data.HashSet.Basic
import Warpproof.Spec.Ptx.Flow.Term

/-! The meetings of a symbolic run. -/
namespace Warpproof.Ptx.Symbolic

structure Minutes where
  posts : Std.HashMap Actor Term := {}
  /-- All other members have posted or finished. -/
  missing : List Actor
  /-- The sum of the posts, once it has been asked for. -/
  sum : Option UInt64 := none

abbrev Meetings := Std.HashMap Meeting Minutes

def Minutes.fresh (meeting : Meeting) : Minutes := { missing := meeting.party.members }

@[inline] def Meetings.minutes (meetings : Meetings) (meeting : Meeting) : Minutes :=
  match meetings[meeting]? with
  | some minutes => minutes
  | none => .fresh meeting

@[inline] def Meetings.revise (meetings : Meetings) (meeting : Meeting) (change : Minutes → Minutes) : Meetings :=
  meetings.alter meeting fun
    | some minutes => some (change minutes)
    | none => some (change (.fresh meeting))

def Minutes.post (actor : Actor) (value : Term) (minutes : Minutes) : Minutes :=
  ⟨minutes.posts.insert actor value, minutes.missing, none⟩

/-- `none` if a post depends on data. -/
def sumOf (posts : @& Std.HashMap Actor Term) : List Actor → Option UInt64
  | [] => some 0
  | member :: rest =>
    match posts.getD member (.literal 0) with
    | .literal value => (sumOf posts rest).map (value + ·)
    | _ => none

/-- Strikes off who has come, and takes the sum if all have and it is `wanted`. -/
def Minutes.call (finished : @& Std.HashSet Actor) (meeting : Meeting) (wanted : Bool) (minutes : Minutes) : Minutes :=
  let missing := minutes.missing.dropWhile fun member => minutes.posts.contains member || finished.contains member
  ⟨minutes.posts, missing,
    if wanted && missing.isEmpty && minutes.sum.isNone then sumOf minutes.posts meeting.party.members else minutes.sum⟩

def Minutes.harvest (minutes : Minutes) (arbitrary : Term) : Harvest → Option Term
  | .nothing => some arbitrary
  | .postedBy member otherwise => some ((minutes.posts[member]?.or (otherwise.map .literal)).getD arbitrary)
  | .sum => minutes.sum.map .literal

end Warpproof.Ptx.Symbolic
