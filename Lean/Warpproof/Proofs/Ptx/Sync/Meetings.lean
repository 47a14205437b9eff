import Std.Data.HashSet.Lemmas
import Warpproof.Check.Ptx.Sync.Meetings
import Warpproof.Proofs.Ptx.Sync.Signals

/-! The minutes of a meeting agree with the machine's posts. -/
namespace Warpproof.Ptx.Sync
variable {σ : Type} {system : System σ} {state later : State σ} {named more : List UInt64} {tracked : Actor → Bool}
  {meeting : Meeting} {minutes : Minutes} {party : Party} {actor : Actor} {slot : Nat} {event : Event}
  {finished : Std.HashSet Actor}

theorem mem_of_slot (found : slot? party actor = some slot) : actor ∈ party.members := by
  unfold slot? at found
  split at found
  · simp only [Party.members, List.mem_map, List.mem_range]
    exact ⟨slot, by grind⟩
  · simp only [Party.members, List.mem_map, List.mem_filter, List.mem_range]
    exact ⟨slot, by grind⟩
  · exact List.isSome_idxOf?.1 (Option.isSome_of_eq_some found)
  · contradiction

theorem eq_of_slot {other} (first : slot? party actor = some slot) (second : slot? party other = some slot) : actor = other := by
  cases party with
  | listed actors =>
    have ⟨_, first, _⟩ := List.idxOf?_eq_some_iff.1 (show actors.idxOf? actor = _ from first)
    have ⟨_, second, _⟩ := List.idxOf?_eq_some_iff.1 (show actors.idxOf? other = _ from second)
    exact first.symm.trans second
  | _ => cases actor <;> cases other <;> simp_all [slot?] <;> omega

theorem Minutes.posted_set {values : Array (Option Value)} {value other} (found : slot? party actor = some slot)
    (free : values[slot]? = some none) : posted (values.setIfInBounds slot (some value)) party other =
      if actor = other then some value else posted values party other := by
  have same := eq_of_slot (other := other) found
  cases there : slot? party other <;> simp [posted, there] <;> grind

def Present (system : System σ) (state : State σ) (meeting : Meeting) (member : Actor) : Prop :=
  state.posts[(meeting, member)]?.isSome ∨ system.finished state member

def total (state : State σ) (meeting : Meeting) (members : List Actor) : UInt64 :=
  (members.map fun member => state.posts[(meeting, member)]?.getD 0).sum

structure Minutes.Sound (system : System σ) (named : List UInt64) (tracked : Actor → Bool) (state : State σ)
    (meeting : Meeting) (minutes : Minutes) : Prop where
  recorded : ∀ actor value, posted minutes.values meeting.party actor = some value →
    ∃ actual, state.posts[(meeting, actor)]? = some actual ∧ value.Holds named actual
  complete : ∀ actor, tracked actor → posted minutes.values meeting.party actor = none →
    state.posts[(meeting, actor)]? = none
  waiting : ∀ member ∈ meeting.party.members, member ∈ minutes.waiting ∨ Present system state meeting member
  signals : ∀ signal ∈ minutes.signals, signal.Sound state.history (Sends (.meeting meeting))
  outcome : ∀ lore ∈ minutes.outcome, lore.Outcome state.history (.meeting meeting)
  sum : ∀ sum ∈ minutes.sum, sum.Holds named (total state meeting meeting.party.members)

theorem Minutes.fresh_sound (unused : ∀ actor, tracked actor → state.posts[(meeting, actor)]? = none) :
    (fresh meeting.party).Sound system named tracked state meeting where
  recorded actor value found := by
    cases there : slot? meeting.party actor <;> simp [posted, fresh, there] at found
    grind
  complete actor tracked _ := unused actor tracked
  waiting _ := .inl
  signals := by simp [fresh]
  outcome := by simp [fresh]
  sum := by simp [fresh]

theorem Minutes.add_holds {left right : Value} {a b : UInt64} (first : left.Holds named a) (second : right.Holds named b) :
    (add left right).Holds named (a + b) := by
  unfold add
  split
  · simp_all [Value.Holds]
  · exact Value.any_holds

namespace Minutes.Sound

theorem mono (sound : minutes.Sound system named tracked state meeting) (longer : named <+: more) :
    minutes.Sound system more tracked state meeting :=
  { sound with
    recorded := fun actor value found => (sound.recorded actor value found).imp fun _ => .imp_right (·.mono longer)
    sum := fun sum cached => (sound.sum sum cached).mono longer }

/-- A step that is no post to this meeting. -/
theorem other (sound : minutes.Sound system named tracked state meeting) (history : later.history = event :: state.history)
    (posts : ∀ actor : Actor, later.posts[(meeting, actor)]? = state.posts[(meeting, actor)]?)
    (stays : ∀ actor, system.finished state actor → system.finished later actor) :
    minutes.Sound system named tracked later meeting where
  recorded := by simpa only [posts] using sound.recorded
  complete := by simpa only [posts] using sound.complete
  waiting member belongs := (sound.waiting member belongs).imp_right (.imp (posts member ▸ ·) (stays member))
  signals signal member := history ▸ (sound.signals signal member).cons
  outcome lore cached := history ▸ (sound.outcome lore cached).cons
  sum := by simpa only [total, posts] using sound.sum

theorem present (sound : minutes.Sound system named tracked state meeting)
    (done : ∀ actor ∈ finished, system.finished state actor)
    (present : present minutes.values meeting.party finished actor) : Present system state meeting actor := by
  simp only [Minutes.present, Bool.or_eq_true, Option.isSome_iff_exists] at present
  refine present.imp (fun ⟨value, found⟩ => ?_) (done actor)
  have ⟨_, posted, _⟩ := sound.recorded actor value found
  exact Option.isSome_of_eq_some posted

theorem over (sound : minutes.Sound system named tracked state meeting)
    (done : ∀ actor ∈ finished, system.finished state actor) (nobody : minutes.absentee meeting.party finished = none) :
    ∀ member ∈ meeting.party.members, Present system state meeting member := fun member belongs =>
  (sound.waiting member belongs).elim
    (fun waiting => sound.present done (by simpa using List.find?_eq_none.1 nobody member waiting)) id

theorem post {signal : Signal} {value : Value} {actual} (sound : minutes.Sound system named tracked state meeting)
    (history : later.history = event :: state.history)
    (posts : ∀ other, later.posts[(meeting, other)]? = if actor = other then some actual else state.posts[(meeting, other)]?)
    (stays : ∀ actor, system.finished state actor → system.finished later actor)
    (done : ∀ actor ∈ finished, system.finished later actor)
    (found : slot? meeting.party actor = some slot) (free : minutes.values[slot]? = some none)
    (signalled : signal.Sound later.history (Sends (.meeting meeting))) (holds : value.Holds named actual) :
    (minutes.post meeting.party finished slot signal value).Sound system named tracked later meeting := by
  have noted : Sound system named tracked later meeting
      ⟨minutes.values.setIfInBounds slot (some value), minutes.waiting, signal :: minutes.signals, none, none⟩ := {
    recorded := fun other => by
      have := sound.recorded other
      simp only [posted_set found free, posts]
      grind
    complete := fun other => by
      have := sound.complete other
      simp only [posted_set found free, posts]
      grind
    waiting := fun member belongs =>
      (sound.waiting member belongs).imp_right (.imp (by rw [posts]; grind) (stays member))
    signals := List.forall_mem_cons.2 ⟨signalled, fun signal member => history ▸ (sound.signals signal member).cons⟩
    outcome := by simp
    sum := by simp }
  refine { noted with waiting := fun member belongs => (noted.waiting member belongs).elim (fun waiting => ?_) .inr }
  rw [← List.takeWhile_append_dropWhile (l := minutes.waiting), List.mem_append] at waiting
  exact waiting.symm.imp_right fun dropped => noted.present done (List.all_eq_true.1 List.all_takeWhile _ dropped)

theorem valueOf (sound : minutes.Sound system named tracked state meeting) (member : Actor) (otherwise : Option UInt64)
    (arbitrary : UInt64) : (minutes.valueOf meeting.party tracked member otherwise).Holds named
      ((state.posts[(meeting, member)]?.or otherwise).getD arbitrary) := by
  unfold Minutes.valueOf
  split
  · split
    · rename_i found
      have ⟨_, posted, holds⟩ := sound.recorded member _ found
      simpa [posted] using holds
    · simp [sound.complete member ‹_› ‹_›, Value.Holds]
    · exact Value.any_holds
  · exact Value.any_holds

theorem total (sound : minutes.Sound system named tracked state meeting) :
    (minutes.harvest meeting.party tracked .sum).Holds named (total state meeting meeting.party.members) := by
  simp only [harvest]
  split
  · exact sound.sum _ ‹_›
  · generalize meeting.party.members = members
    induction members with
    | nil => rfl
    | cons member _ ih => exact add_holds (by simpa using sound.valueOf member (some 0) 0) ih

theorem harvest (sound : minutes.Sound system named tracked state meeting) (acquire : Bool) (harvest : Harvest)
    (arbitrary : UInt64) : (minutes.harvest meeting.party tracked harvest).Holds named
      ((system.answer state (.gather meeting acquire harvest)).getD arbitrary) := by
  cases harvest with
  | nothing => exact Value.any_holds
  | postedBy => exact sound.valueOf ..
  | sum => simpa only [System.answer, Std.HashMap.getD_eq_getD_getElem?] using! sound.total

theorem collected (sound : minutes.Sound system named tracked state meeting) :
    (minutes.outcome.getD (.collect minutes.signals)).Outcome state.history (.meeting meeting) := by
  cases cached : minutes.outcome
  · exact Lore.outcome_collect sound.signals
  · exact sound.outcome _ cached

theorem close (sound : minutes.Sound system named tracked state meeting)
    (over : ∀ member ∈ meeting.party.members, Present system state meeting member) (harvest : Harvest) :
    (minutes.close (minutes.outcome.getD (.collect minutes.signals)) harvest
      (minutes.harvest meeting.party tracked harvest)).Sound system named tracked state meeting where
  recorded := sound.recorded
  complete := sound.complete
  waiting member belongs := .inr (over member belongs)
  signals := by simp [Minutes.close]
  outcome _ cached := Option.some.inj cached ▸ sound.collected
  sum := by
    cases harvest with
    | sum => exact fun _ cached => Option.some.inj cached ▸ sound.total
    | _ => exact sound.sum

end Minutes.Sound

namespace Meetings
variable {meetings : Meetings} {asked : Meeting}

theorem find_empty : find? {} meeting = some (.fresh meeting.party) := by simp [find?, seriesOf]

theorem find_insert :
    (meetings.insert meeting minutes).find? asked = if meeting = asked then some minutes else meetings.find? asked := by
  by_cases same : meeting = asked <;> simp [find?, insert, seriesOf, Std.HashMap.getElem?_insert, same]
  rfl

theorem find_update {change} (found : meetings.find? meeting = some minutes) :
    (meetings.update meeting change).find? asked =
      if meeting = asked then some (change minutes) else meetings.find? asked := by
  by_cases same : meeting = asked
  · subst same
    cases live : meetings.live[meeting]? <;> simp_all [find?, update, -getElem?_eq_none_iff]
  · simp [find?, update, seriesOf, Std.HashMap.getElem?_alter, same]
    rfl

/-- Tidying only forgets. -/
theorem find_tidy (found : (meetings.tidy meeting).find? asked = some minutes) : meetings.find? asked = some minutes := by
  obtain ⟨party, topic, round⟩ := meeting
  obtain ⟨party', topic', round'⟩ := asked
  simp only [tidy] at found
  split at found
  · exact found
  · simp only [Bool.false_eq_true, ↓reduceIte] at found
    split at found <;>
      simp only [find?, seriesOf, Std.HashMap.getD_insert, Std.HashMap.getElem?_erase, beq_iff_eq, Prod.mk.injEq,
        Meeting.mk.injEq] at found ⊢ <;> grind

end Meetings
end Warpproof.Ptx.Sync
