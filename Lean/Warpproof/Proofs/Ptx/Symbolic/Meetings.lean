import Std.Data.HashMap.Lemmas
import Std.Data.HashSet.Lemmas
import Warpproof.Check.Ptx.Symbolic.Meetings

/-! The minutes of a meeting describe its posts. -/
namespace Warpproof.Ptx.Symbolic
variable {bits : Term → UInt64} {posts : Actor → Option UInt64} {finished : Std.HashSet Actor} {meeting : Meeting}
  {minutes : Minutes}

structure Minutes.Describe (bits : Term → UInt64) (posts : Actor → Option UInt64) (finished : Std.HashSet Actor)
    (meeting : Meeting) (minutes : Minutes) : Prop where
  posted : ∀ actor, posts actor = minutes.posts[actor]?.map bits
  present : ∀ member ∈ meeting.party.members, member ∈ minutes.missing ∨ member ∈ minutes.posts ∨ member ∈ finished
  sum : ∀ sum, minutes.sum = some sum → (meeting.party.members.map fun member => (posts member).getD 0).sum = sum

theorem Meetings.minutes_revise {meetings : Meetings} {other : Meeting} {change : Minutes → Minutes} :
    (meetings.revise meeting change).minutes other =
      if meeting = other then change (meetings.minutes meeting) else meetings.minutes other := by
  simp only [Meetings.minutes, Meetings.revise, Std.HashMap.getElem?_alter, beq_iff_eq]
  by_cases same : meeting = other
  · simp only [if_pos same]; cases meetings[meeting]? <;> rfl
  · simp only [if_neg same]

theorem Minutes.fresh_describe : (Minutes.fresh meeting).Describe bits (fun _ => none) finished meeting :=
  ⟨by simp [Minutes.fresh], fun _ => .inl, nofun⟩

theorem Minutes.Describe.post {actor : Actor} {value : Term}
    (describes : minutes.Describe bits posts finished meeting) :
    (minutes.post actor value).Describe bits (fun other => if actor = other then bits value else posts other) finished
      meeting where
  posted other := by
    simp only [Minutes.post, Std.HashMap.getElem?_insert, beq_iff_eq, describes.posted]
    split <;> rfl
  present member named := by
    have := describes.present member named
    simp only [Minutes.post, Std.HashMap.mem_insert]
    grind
  sum := nofun

theorem Minutes.Describe.finish {actor : Actor} (describes : minutes.Describe bits posts finished meeting) :
    minutes.Describe bits posts (finished.insert actor) meeting :=
  ⟨describes.posted, fun member named => by have := describes.present member named; grind, describes.sum⟩

theorem sumOf_spec {terms : Std.HashMap Actor Term} {members : List Actor} {sum : UInt64}
    (literal : ∀ value, bits (.literal value) = value) (summed : sumOf terms members = some sum) :
    (members.map fun member => (terms[member]?.map bits).getD 0).sum = sum := by
  fun_induction sumOf terms members generalizing sum
  next => cases summed; rfl
  next member _ value found ih =>
    obtain ⟨others, rest, rfl⟩ := Option.map_eq_some_iff.1 summed
    rw [List.map_cons, List.sum_cons, ih rest, ← literal 0, Option.getD_map, ← Std.HashMap.getD_eq_getD_getElem?, found,
      literal]
  next => cases summed

theorem Minutes.Describe.call {wanted : Bool} (literal : ∀ value, bits (.literal value) = value)
    (describes : minutes.Describe bits posts finished meeting) :
    (minutes.call finished meeting wanted).Describe bits posts finished meeting where
  posted := describes.posted
  present member named := by
    have dropped (test : Actor → Bool) (list : List Actor) :
      member ∈ list → member ∈ list.dropWhile test ∨ test member := by
      induction list <;> grind [List.dropWhile]
    obtain missing | other := describes.present member named
    · exact (dropped _ _ missing).imp_right (by simp [Minutes.call])
    · exact .inr other
  sum sum summed := by
    simp only [Minutes.call] at summed
    split at summed
    · simpa only [describes.posted] using sumOf_spec literal summed
    · exact describes.sum sum summed

end Warpproof.Ptx.Symbolic
