import Std.Data.HashSet.Lemmas
import Warpproof.Check.Ptx.Sync.Meetings
import Warpproof.Proofs.Ptx.Sync.Signals

/-! The minutes of a meeting agree with the machine's posts. -/
namespace Warpproof.Ptx.Sync
variable {σ : Type} {system : System σ} {state later : State σ} {named more : List UInt64} {tracked : Actor → Bool}
  {meeting : Meeting} {minutes : Minutes} {party : Party} {actor : Actor} {slot : Nat} {event : Event}
  {finished : Std.HashSet Actor}

/-- The members in the first `count` slots. -/
def membersBelow (party : Party) (count : Nat) : List Actor :=
  ((List.range count).filter (occupied party)).map (memberAt party)

theorem members_eq (party : Party) : party.members = membersBelow party (slotCount party) := by
  have everyone (slots : List Nat) : slots.filter (fun _ => true) = slots := by simp
  cases party with
  | threads => exact congrArg _ (everyone _).symm
  | lanes => rfl
  | listed actors =>
    refine Eq.trans ?_ (congrArg (List.map (memberAt _)) (everyone _).symm)
    exact List.ext_getElem (by simp [Party.members, slotCount]) (by simp +contextual [Party.members, memberAt])

theorem mem_members : actor ∈ party.members ↔
    ∃ slot, slot < slotCount party ∧ occupied party slot ∧ memberAt party slot = actor := by
  simp [members_eq, membersBelow, and_assoc]

theorem of_slot (found : slot? party actor = some slot) :
    slot < slotCount party ∧ occupied party slot ∧ memberAt party slot = actor := by
  cases party with
  | listed actors =>
    have ⟨inside, there, _⟩ := List.idxOf?_eq_some_iff.1 (show actors.idxOf? actor = _ from found)
    simp [slotCount, occupied, memberAt, inside, there]
  | _ => cases actor <;> simp only [slot?, slotCount, occupied, memberAt] at found ⊢ <;> grind

theorem Minutes.below_advance {values} {Q : Nat → Prop} (skipped : ∀ slot, present values party finished slot → Q slot)
    (fuel : Nat) (earlier : ∀ other < slot, Q other) : ∀ other < advance values party finished slot fuel, Q other := by
  induction fuel generalizing slot with
  | zero => exact earlier
  | succ fuel ih =>
    unfold advance
    split
    · exact ih (by grind)
    · exact earlier

def Present (system : System σ) (state : State σ) (meeting : Meeting) (member : Actor) : Prop :=
  state.posts[(meeting, member)]?.isSome ∨ system.finished state member

def sumOf (state : State σ) (meeting : Meeting) (members : List Actor) : UInt64 :=
  (members.map fun member => state.posts[(meeting, member)]?.getD 0).sum

structure Minutes.Sound (system : System σ) (named : List UInt64) (tracked : Actor → Bool) (state : State σ)
    (meeting : Meeting) (minutes : Minutes) : Prop where
  recorded : ∀ slot value, minutes.values.getD slot none = some value →
    ∃ actual, state.posts[(meeting, memberAt meeting.party slot)]? = some actual ∧ value.Holds named actual
  complete : ∀ actor, tracked actor → (slot? meeting.party actor).bind (minutes.values.getD · none) = none →
    state.posts[(meeting, actor)]? = none
  cursor : ∀ slot < minutes.cursor, occupied meeting.party slot →
    Present system state meeting (memberAt meeting.party slot)
  signals : ∀ signal ∈ minutes.signals, signal.Sound state.history (Sends (.meeting meeting))
  outcome : ∀ lore ∈ minutes.outcome, lore.Outcome state.history (.meeting meeting)
  sum : ∀ sum ∈ minutes.sum, sum.Holds named (sumOf state meeting meeting.party.members)

theorem Minutes.fresh_sound (unused : ∀ actor, tracked actor → state.posts[(meeting, actor)]? = none) :
    (fresh meeting.party).Sound system named tracked state meeting where
  recorded := by simp [fresh, Array.getElem?_replicate]; grind
  complete actor tracked _ := unused actor tracked
  cursor := by simp [fresh]
  signals := by simp [fresh]
  outcome := by simp [fresh]
  sum := by simp [fresh]

namespace Minutes.Sound

theorem mono (sound : minutes.Sound system named tracked state meeting) (longer : named <+: more) :
    minutes.Sound system more tracked state meeting :=
  { sound with
    recorded := fun slot value found => (sound.recorded slot value found).imp fun _ => .imp_right (·.mono longer)
    sum := fun sum cached => (sound.sum sum cached).mono longer }

/-- A step that is no post to this meeting. -/
theorem other (sound : minutes.Sound system named tracked state meeting)
    (history : later.history = event :: state.history)
    (posts : ∀ actor : Actor, later.posts[(meeting, actor)]? = state.posts[(meeting, actor)]?)
    (stays : ∀ actor, system.finished state actor → system.finished later actor) :
    minutes.Sound system named tracked later meeting where
  recorded := by simpa only [posts] using sound.recorded
  complete := by simpa only [posts] using sound.complete
  cursor slot passed taken := (sound.cursor slot passed taken).imp (posts _ ▸ ·) (stays _)
  signals signal member := history ▸ (sound.signals signal member).cons
  outcome lore cached := history ▸ (sound.outcome lore cached).cons
  sum := by simpa only [sumOf, posts] using sound.sum

theorem reach (sound : minutes.Sound system named tracked state meeting)
    (done : ∀ actor ∈ finished, system.finished state actor) : ∀ slot < minutes.reach meeting.party finished,
      occupied meeting.party slot → Present system state meeting (memberAt meeting.party slot) := by
  refine below_advance (fun slot present taken => ?_) _ sound.cursor
  simp only [Minutes.present, taken, Bool.not_true, Bool.or_false, Bool.or_eq_true, Bool.and_eq_true,
    Option.isSome_iff_exists] at present
  refine present.imp (fun ⟨value, found⟩ => ?_) (done _ ·.2)
  have ⟨_, posted, _⟩ := sound.recorded slot value found
  exact Option.isSome_of_eq_some posted

theorem over (sound : minutes.Sound system named tracked state meeting)
    (done : ∀ actor ∈ finished, system.finished state actor) (over : minutes.isOver meeting.party finished) :
    ∀ member ∈ meeting.party.members, Present system state meeting member := fun _ belongs =>
  have ⟨slot, inside, taken, member⟩ := mem_members.1 belongs
  member ▸ sound.reach done slot (Nat.lt_of_lt_of_le inside (of_decide_eq_true over)) taken

theorem post {signal : Signal} {value : Value} {actual} (sound : minutes.Sound system named tracked state meeting)
    (history : later.history = event :: state.history) (first : state.posts[(meeting, actor)]? = none)
    (posts : ∀ other : Actor,
      later.posts[(meeting, other)]? = if actor = other then some actual else state.posts[(meeting, other)]?)
    (stays : ∀ actor, system.finished state actor → system.finished later actor)
    (done : ∀ actor ∈ finished, system.finished later actor)
    (found : slot? meeting.party actor = some slot) (free : minutes.values[slot]? = some none)
    (signalled : signal.Sound later.history (Sends (.meeting meeting))) (holds : value.Holds named actual) :
    (minutes.post meeting.party finished slot signal value).Sound system named tracked later meeting := by
  have values other : (minutes.values.setIfInBounds slot (some value)).getD other none =
      if slot = other then some value else minutes.values.getD other none := by
    simp only [Array.getD_eq_getD_getElem?]
    grind
  have member := (of_slot found).2.2
  have noted : Sound system named tracked later meeting
      ⟨minutes.values.setIfInBounds slot (some value), minutes.cursor, signal :: minutes.signals, none, none⟩ := {
    recorded := fun other => by
      have := sound.recorded other
      simp only [values, posts]
      grind
    complete := fun other => by
      have := sound.complete other
      simp only [values, posts]
      cases there : slot? meeting.party other <;> grind
    cursor := fun other passed taken => (sound.cursor other passed taken).imp (by rw [posts]; grind) (stays _)
    signals := List.forall_mem_cons.2 ⟨signalled, fun signal member => history ▸ (sound.signals signal member).cons⟩
    outcome := by simp
    sum := by simp }
  exact { noted with cursor := noted.reach done }

theorem valueOf (sound : minutes.Sound system named tracked state meeting) (member : Actor) (otherwise : Option UInt64)
    (arbitrary : UInt64) : (minutes.valueOf meeting.party tracked member otherwise).Holds named
      ((state.posts[(meeting, member)]?.or otherwise).getD arbitrary) := by
  unfold Minutes.valueOf
  split
  · split
    · rename_i found
      have ⟨slot, there, found⟩ := Option.bind_eq_some_iff.1 found
      have ⟨_, posted, holds⟩ := sound.recorded slot _ found
      rw [(of_slot there).2.2] at posted
      simpa [posted] using holds
    · simp [sound.complete member ‹_› ‹_›, Value.Holds]
    · exact Value.any_holds
  · exact Value.any_holds

theorem partialSum (sound : minutes.Sound system named tracked state meeting) (sum : UInt64) (count : Nat) :
    (minutes.total meeting.party tracked sum count).Holds named
      (sumOf state meeting (membersBelow meeting.party count) + sum) := by
  induction count generalizing sum with
  | zero => simp [Minutes.total, sumOf, membersBelow, Value.Holds]
  | succ slot ih =>
    have holds : ((minutes.values.getD slot none).getD
        (minutes.valueOf meeting.party tracked (memberAt meeting.party slot) (some 0))).Holds named
        (state.posts[(meeting, memberAt meeting.party slot)]?.getD 0) := by
      cases found : minutes.values.getD slot none with
      | none => simpa using sound.valueOf (memberAt meeting.party slot) (some 0) 0
      | some value =>
        have ⟨_, posted, holds⟩ := sound.recorded slot value found
        simpa [posted] using holds
    unfold Minutes.total
    split
    · split
      · rename_i taken _ value exact
        rw [exact, Value.Holds] at holds
        simpa [sumOf, membersBelow, List.range_succ, taken, holds, UInt64.add_assoc] using ih (value + sum)
      · exact Value.any_holds
    · rename_i vacant
      simpa [membersBelow, List.range_succ, vacant] using ih sum

theorem total (sound : minutes.Sound system named tracked state meeting) :
    (minutes.harvest meeting.party tracked .sum).Holds named (sumOf state meeting meeting.party.members) := by
  cases cached : minutes.sum with
  | none => simpa [harvest, cached, members_eq] using sound.partialSum 0 (slotCount meeting.party)
  | some sum => simpa [harvest, cached] using sound.sum sum cached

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
    (minutes.close meeting.party (minutes.outcome.getD (.collect minutes.signals)) harvest
      (minutes.harvest meeting.party tracked harvest)).Sound system named tracked state meeting where
  recorded := sound.recorded
  complete := sound.complete
  cursor slot inside taken := over _ (mem_members.2 ⟨slot, inside, taken, rfl⟩)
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
  have live : (meetings.update meeting change).live[asked]? =
      if meeting = asked then some (change minutes) else meetings.live[asked]? := by
    simp only [find?] at found
    simp only [update, Std.HashMap.getElem?_modify, Std.HashMap.contains_eq_isSome_getElem?]
    cases present : meetings.live[meeting]? <;> grind
  unfold find?
  rw [live]
  by_cases same : meeting = asked <;> simp only [same, ↓reduceIte]
  rfl

/-- Tidying only forgets. -/
theorem find_tidy (found : (meetings.tidy meeting).find? asked = some minutes) :
    meetings.find? asked = some minutes := by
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
