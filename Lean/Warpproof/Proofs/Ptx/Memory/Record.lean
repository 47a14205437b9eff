import Warpproof.Proofs.Ptx.Memory.Cells
import Warpproof.Proofs.Ptx.Schedule.Orderly

/-! The invariant of the shadow memory. Every step keeps it, and an access that is recorded is orderly. -/
namespace Warpproof.Ptx
open Shadow Schedule
variable {σ S : Type} {system : System σ} {marks later : S → Point → Prop} {named more : List UInt64}
  {memory next : Memory S} {state after : State σ} {point : Point} {claim : Claim} {access : Access} {object : Object}
  {visit : Visit S} {low high : Nat} {slot : Slot S}

namespace Shadow

/-- The object holds what it started with, and whatever has touched it satisfies `allowed`. -/
def Pristine (system : System σ) (state : State σ) (object : Object) (allowed : Access → Prop) : Prop :=
  ∀ offset, system.byte state object offset = some (system.memory object offset) ∧
    ∀ event ∈ state.history, ∀ access, event.action = .access access → access.touches object offset → allowed access

def Slot.Sound (system : System σ) (marks : S → Point → Prop) (named : List UInt64) (state : State σ)
    (object : Object) : Slot S → Prop
  | .untouched => Pristine system state object fun _ => False
  | .readOnly => Pristine system state object (·.writes = false)
  | .retired => True
  | .tracked cells => Tracks system marks named state object cells

theorem Pristine.readOnly (pristine : Pristine system state object fun _ => False) :
    Pristine system state object (·.writes = false) :=
  fun offset => ⟨(pristine offset).1, fun event ran access action touches =>
    ((pristine offset).2 event ran access action touches).elim⟩

theorem Pristine.tracks (pristine : Pristine system state object fun _ => False) :
    Tracks system marks named state object (.leaf default) :=
  ⟨.leaf, fun _ _ => 0, fun offset _ => ⟨by rw [Tree.get_leaf]; exact (pristine offset).1,
    fun _ ⟨⟨event, ran, _, action⟩, touches⟩ => ((pristine offset).2 event ran _ action touches).elim⟩⟩

theorem Slot.Sound.mono (sound : slot.Sound system marks named state object) (spared : Spared system object state after)
    (grown : ∀ s x, marks s x → later s x) (longer : named <+: more) : slot.Sound system later more after object := by
  cases slot with
  | retired => trivial
  | tracked => exact Tracks.mono sound spared grown longer
  | untouched | readOnly =>
    exact fun offset => ⟨spared.bytes offset ▸ (sound offset).1, fun event ran access action touches =>
      (sound offset).2 event (spared.quiet event ran access offset action touches) access action touches⟩

/-- What a visit that succeeds makes of the object's slot. -/
inductive Visit.Turns [Absorbs S] (visit : Visit S) (object : Object) (low high : Nat) : Slot S → Slot S → Prop
  | empty {slot : Slot S} : high ≤ low → Turns visit object low high slot slot
  | read {slot : Slot S} : visit.entry.writes = false → slot = .untouched ∨ slot = .readOnly →
      Turns visit object low high slot .readOnly
  | noted {slot : Slot S} {cells : Tree (Cell S)} :
      slot = .tracked cells ∨ slot = .untouched ∧ cells = .leaf default → low < high →
      high ≤ span object → visit.permitted (span object) cells low high →
      Turns visit object low high slot (.tracked (visit.apply (span object) cells low high))

theorem Slot.Sound.readOnly (sound : slot.Sound system marks named state object)
    (unwritten : slot = .untouched ∨ slot = .readOnly) : Pristine system state object (·.writes = false) := by
  obtain rfl | rfl := unwritten
  · exact Pristine.readOnly sound
  · exact sound

theorem Slot.Sound.tracks {cells} (sound : slot.Sound system marks named state object)
    (present : slot = .tracked cells ∨ slot = .untouched ∧ cells = .leaf default) :
    Tracks system marks named state object cells := by
  obtain rfl | ⟨rfl, rfl⟩ := present
  · exact sound
  · exact Pristine.tracks sound

end Shadow

/-- `marks s x` says that the stamp `s` stands for the step `x`. -/
structure Memory.Sound (system : System σ) (marks : S → Point → Prop) (named : List UInt64) (memory : Memory S)
    (state : State σ) : Prop where
  fenceReads : memory.fenceReads = system.fenceReads
  slots : ∀ object, (memory.slot object).Sound system marks named state object

namespace Memory

theorem slot_set {other : Object} (proper : slot ≠ .untouched) :
    (memory.set object slot).slot other = if object = other then slot else memory.slot other := by
  simp only [Memory.slot, set, Std.HashMap.getD_insert, beq_iff_eq]
  by_cases same : object = other <;> simp only [same, if_true, if_false]
  rfl

theorem start_sound (fine : Bool) (tracked : List Object) :
    (start system.fenceReads fine tracked).Sound system marks named {} := by
  refine ⟨rfl, fun object => ?_⟩
  have pristine : Pristine system {} object fun _ => False := fun _ => ⟨by simp [System.byte], nofun⟩
  have blank (slots : Std.HashMap Object (Slot S))
      (before : (slots.getD object .untouched).Sound system marks named {} object) :
      ((tracked.foldl (·.insert · (.tracked (.leaf default))) slots).getD object .untouched).Sound
        system marks named {} object := by
    induction tracked generalizing slots with
    | nil => exact before
    | cons _ _ ih =>
      apply ih
      rw [Std.HashMap.getD_insert]
      split
      · exact pristine.tracks
      · exact before
  unfold Memory.slot
  split
  · split
    · trivial
    · exact pristine
  · exact blank {} (by rw [Std.HashMap.getD_empty]; exact pristine)

theorem Sound.mono (sound : memory.Sound system marks named state) (grown : ∀ s x, marks s x → later s x)
    (longer : named <+: more) : memory.Sound system later more state :=
  ⟨sound.fenceReads, fun object => (sound.slots object).mono .refl grown longer⟩

theorem Sound.retire (sound : memory.Sound system marks named state) (blocks threads : Nat) :
    (memory.retire blocks threads).Sound system marks named state := by
  refine ⟨sound.fenceReads, fun object => ?_⟩
  have either : finished (max memory.blocks blocks) (max memory.threads threads) object =
      (finished memory.blocks memory.threads object || finished blocks threads object) := by
    cases object <;> simp only [finished] <;> grind
  have : (memory.retire blocks threads).slot object =
      if finished blocks threads object then .retired else memory.slot object := by
    simp only [Memory.retire, Memory.slot, Std.HashMap.getD_eq_getD_getElem?, Std.HashMap.getElem?_filter', either]
    cases memory.slots[object]? <;> cases finished blocks threads object <;> simp [Option.filter]
  rw [this]
  split
  · trivial
  · exact sound.slots object

theorem Sound.other (sound : memory.Sound system marks named state) (point : Point) (own : σ) {action : Action}
    (other : ∀ access, action ≠ .access access) :
    memory.Sound system marks named (system.perform state point own action) :=
  ⟨sound.fenceReads, fun object => (sound.slots object).mono (.perform fun access _ same => (other access same).elim)
    (fun _ _ => id) List.prefix_rfl⟩

variable [Absorbs S]

theorem slot_note {cells : Tree (Cell S)} {other : Object} (present : memory.slot object = .tracked cells) :
    (memory.note visit object low high).slot other =
      if object = other then .tracked (visit.apply (span object) cells low high) else memory.slot other := by
  simp only [Memory.slot, note, Std.HashMap.getD_eq_getD_getElem?, Std.HashMap.getElem?_modify, beq_iff_eq] at present ⊢
  by_cases same : object = other <;> simp only [same, if_true, if_false]
  case neg => rfl
  have found : memory.slots[other]? = some (.tracked cells) := by
    cases found : memory.slots[other]? <;> simp only [same, found, Option.getD] at present <;> grind
  rw [found]; rfl

theorem enter_ok {cells : Tree (Cell S)} (entered : memory.enter visit object cells low high = .ok next) :
    high ≤ span object ∧ visit.permitted (span object) cells low high ∧ next = memory.note visit object low high := by
  unfold enter at entered; grind

theorem visit_ok (visited : memory.visit visit object low high = .ok next) :
    next.fenceReads = memory.fenceReads ∧ (∀ other, object ≠ other → next.slot other = memory.slot other) ∧
      visit.Turns object low high (memory.slot object) (next.slot object) := by
  unfold Memory.visit at visited
  split at visited
  next empty => cases visited; exact ⟨rfl, fun _ _ => rfl, .empty empty⟩
  split at visited
  · cases visited
  next found =>
    split at visited <;> cases visited
    exact ⟨rfl, fun _ _ => rfl, found ▸ .read (by grind) (.inr rfl)⟩
  next found =>
    split at visited
    · cases visited
      refine ⟨rfl, fun other differs => by simp [slot_set, differs], ?_⟩
      rw [slot_set (by simp), if_pos rfl]
      exact .read (by grind) (.inl found)
    · obtain ⟨fits, permitted, rfl⟩ := enter_ok visited
      have present :=
        (slot_set (memory := memory) (slot := .tracked (.leaf default)) nofun).trans (if_pos (Eq.refl object))
      refine ⟨rfl, fun other differs => by simp [slot_note present, slot_set, differs], ?_⟩
      rw [slot_note present, if_pos rfl]
      exact .noted (.inr ⟨found, rfl⟩) (by omega) fits permitted
  next found =>
    obtain ⟨fits, permitted, rfl⟩ := enter_ok visited
    refine ⟨rfl, fun other differs => by simp [slot_note found, differs], ?_⟩
    rw [slot_note found, if_pos rfl]
    exact .noted (.inl found) (by omega) fits permitted

theorem Sound.visit_skip (sound : memory.Sound system marks named state)
    (visited : memory.visit visit object low high = .ok next) (unsure : visit.sure = false)
    (lawful : Absorbs.Lawful marks) : next.Sound system marks named state := by
  obtain ⟨fenceReads, others, turns⟩ := visit_ok visited
  refine ⟨fenceReads.trans sound.fenceReads, fun other => ?_⟩
  have before := sound.slots other
  by_cases same : object = other
  · subst same
    generalize memory.slot object = old, next.slot object = new at turns before
    cases turns with
    | empty => exact before
    | read _ unwritten => exact before.readOnly unwritten
    | noted present proper fits => exact (before.tracks present).skip unsure lawful proper fits
  · exact others other same ▸ before

theorem Sound.visit_orderly (sound : memory.Sound system marks named state)
    (visited : memory.visit visit access.object low high = .ok next)
    (serves : visit.Serves system marks named state point access low high) :
    system.Orderly state point (.access access) := by
  intro event ran first object offset action conflicts
  have ⟨touches, touched, writes⟩ :
      first.touches object offset ∧ access.touches object offset ∧ (first.writes ∨ access.writes) := by
    simp only [Access.conflicts] at conflicts; grind
  obtain ⟨rfl, _⟩ := of_decide_eq_true touched
  have turns := (visit_ok visited).2.2
  have before := sound.slots access.object
  generalize memory.slot access.object = old, next.slot access.object = new at turns before
  cases turns with
  | empty => have := serves.within; omega
  | read reads unwritten =>
    have := (before.readOnly unwritten offset).2 event ran first action touches
    have : access.writes = _ := (serves.enters offset).writes
    grind
  | noted present _ fits permitted =>
    exact (before.tracks present).precedes serves fits permitted ⟨⟨event, ran, rfl, action⟩, touches⟩ conflicts

theorem Sound.visit_perform (sound : memory.Sound system marks named state)
    (visited : memory.visit visit access.object low high = .ok next)
    (serves : visit.Serves system marks named state point access low high) (grown : ∀ s x, marks s x → later s x)
    (lawful : Absorbs.Lawful later) (marked : later visit.entry.stamp point) (own : σ) :
    next.Sound system later named (system.perform state point own (.access access)) := by
  obtain ⟨fenceReads, others, turns⟩ := visit_ok visited
  refine ⟨fenceReads.trans sound.fenceReads, fun object => ?_⟩
  have before := sound.slots object
  by_cases same : access.object = object
  · subst same
    generalize memory.slot access.object = old, next.slot access.object = new at turns before
    cases turns with
    | empty =>
      have := serves.within
      exact before.mono (.perform (by simp only [Access.touches]; grind)) grown List.prefix_rfl
    | read reads unwritten =>
      have reads : access.writes = false := (serves.enters 0).writes.trans reads
      intro offset
      simpa [byte_perform, written, reads] using before.readOnly unwritten offset
    | noted present proper fits permitted =>
      exact (before.tracks present).apply serves proper fits permitted grown lawful marked
  · rw [others object same]
    exact before.mono (.perform (by simp only [Access.touches]; grind)) grown List.prefix_rfl

theorem Sound.each_skip {count : Nat} (sound : memory.Sound system marks named state)
    (visited : memory.visitEach visit claim count = .ok next) (unsure : visit.sure = false)
    (lawful : Absorbs.Lawful marks) : next.Sound system marks named state := by
  induction count generalizing memory with
  | zero => cases visited; exact sound
  | succ count ih =>
    simp only [visitEach] at visited
    split at visited
    next first => exact ih (sound.visit_skip first unsure lawful) visited
    · cases visited

/-- The visits to the other places are like those for an access that did not happen. -/
theorem Sound.each_split {count k : Nat} (sound : memory.Sound system marks named state)
    (visited : memory.visitEach visit claim count = .ok next) (unsure : visit.sure = false)
    (lawful : Absorbs.Lawful marks) (among : k < count) :
    ∃ before after : Memory S, before.Sound system marks named state ∧
      before.visit visit claim.object (claim.offset + claim.stride * k) (claim.offset + claim.stride * k + claim.size) =
        .ok after ∧ after.visitEach visit claim k = .ok next := by
  induction count generalizing memory with
  | zero => omega
  | succ count ih =>
    simp only [visitEach] at visited
    split at visited
    next first =>
      by_cases same : k = count
      · exact same ▸ ⟨_, _, sound, first, visited⟩
      · exact ih (sound.visit_skip first unsure lawful) visited (by omega)
    · cases visited

variable {knows : Level → S → Bool} {stamp : S} {site : Nat}

theorem record_ok (recorded : memory.record knows stamp site claim = .ok next) :
    claim.count ≠ 0 ∧
        memory.visitEach (claim.visit memory.fenceReads knows stamp site) claim (claim.count + 1) = .ok next ∨
      memory.visit (claim.visit memory.fenceReads knows stamp site) claim.object claim.offset claim.limit =
        .ok next := by
  by_cases ignored : claim.writes = false ∧ memory.slot claim.object = .readOnly ∧ claim.object.isGlobal
  · simp only [Memory.record, ignored] at recorded
    exact .inr (by simpa [Memory.visit, Claim.visit, ignored] using recorded)
  · simp only [Memory.record] at recorded
    grind

/-- The access did not happen. -/
theorem Sound.skip (sound : memory.Sound system marks named state)
    (recorded : memory.record knows stamp site claim = .ok next) (uncertain : claim.certain = false)
    (lawful : Absorbs.Lawful marks) : next.Sound system marks named state := by
  obtain ⟨_, visited⟩ | visited := record_ok recorded
  · exact sound.each_skip visited (by simp [Claim.visit, uncertain]) lawful
  · exact sound.visit_skip visited (by simp [Claim.visit, uncertain]) lawful

/-- `knows` need only be right about the steps that have run, so `marks` may already hold of `point`. -/
theorem Sound.record (sound : memory.Sound system marks named state)
    (recorded : memory.record knows stamp site claim = .ok next) (covers : claim.Covers named access)
    (known : ∀ event ∈ state.history, ∀ level s, marks s event.point → knows level s →
      Knows state.history event.point level point)
    (grown : ∀ s x, marks s x → later s x) (lawful : Absorbs.Lawful marks) (stays : Absorbs.Lawful later)
    (marked : later stamp point) (own : σ) :
    system.Orderly state point (.access access) ∧
      next.Sound system later named (system.perform state point own (.access access)) := by
  have serves {low high} (within : low ≤ access.offset ∧ access.offset + access.size ≤ high)
      (whole : claim.count = 0 → low = access.offset ∧ high = access.offset + access.size) :
      (claim.visit memory.fenceReads knows stamp site).Serves system marks named state point access low high :=
    { enters _ :=
        ⟨covers.writes, covers.manner, covers.kin, sound.fenceReads, congrArg Object.isGlobal covers.object.symm, known⟩
      within
      sure sure := whole (by simp_all [Claim.visit])
      fill := covers.fill whole }
  obtain ⟨several, visited⟩ | visited := record_ok recorded
  · have unsure : (claim.visit memory.fenceReads knows stamp site).sure = false := by simp [Claim.visit, several]
    obtain ⟨k, bounded, offset⟩ := covers.offset
    obtain ⟨_, _, sound, visited, rest⟩ := sound.each_split visited unsure lawful (Nat.lt_succ_of_le bounded)
    rw [← offset, ← covers.size, ← covers.object] at visited
    have serves := serves ⟨Nat.le_refl _, Nat.le_refl _⟩ fun _ => ⟨rfl, rfl⟩
    exact ⟨sound.visit_orderly visited serves,
      (sound.visit_perform visited serves grown stays marked own).each_skip rest unsure stays⟩
  · rw [← covers.object] at visited
    have serves := serves covers.within fun single => by have := covers.single single; omega
    exact ⟨sound.visit_orderly visited serves, sound.visit_perform visited serves grown stays marked own⟩

end Memory
end Warpproof.Ptx
