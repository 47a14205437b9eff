import Warpproof.Check.Ptx.Memory.Shadow
import Warpproof.Proofs.Ptx.Memory.Cell
import Warpproof.Proofs.Ptx.Memory.Tree
import Warpproof.Proofs.Ptx.Values.Value

/-! The invariant of one object's cells, and how a visit keeps it. -/
namespace Warpproof.Ptx.Shadow
open Schedule
variable {σ S : Type} {system : System σ} {marks later : S → Point → Prop} {named more : List UInt64}
  {state next : State σ} {object : Object} {cells : Tree (Cell S)} {visit : Visit S} {low high offset : Nat}
  {point : Point} {own : σ} {access : Access}

theorem Visit.apply_changed [Absorbs S] {span : Nat} (shape : cells.Fits span) (proper : low < high)
    (fits : high ≤ span) :
    Tree.Changed (·.after visit) span cells (visit.apply span cells low high) low high := by
  unfold Visit.apply Cell.after
  split
  · exact Tree.update_changed (fun _ _ _ => ⟨.leaf, by simp +contextual⟩) shape proper fits
  · exact Tree.update_changed (fun _ _ => Tree.map_changed) shape proper fits

/-- `latest offset size` is the value of the latest store at that place. It ties the bytes of one store together. -/
def Fill.Holds (named : List UInt64) (latest : Nat → Nat → UInt64) (initial : UInt8) (offset : Nat)
    (byte : Option UInt8) : Fill → Prop
  | .initial => byte = some initial
  | .unknown => True
  | .stored start size value =>
    start ≤ offset ∧ offset < start + size ∧ value.Holds named (latest start size) ∧
      byte = some (byteOf (latest start size) (offset - start))

theorem Fill.Holds.mono {fill : Fill} {latest initial byte} (holds : fill.Holds named latest initial offset byte)
    (longer : named <+: more) : fill.Holds more latest initial offset byte := by
  cases fill with
  | stored => exact ⟨holds.1, holds.2.1, holds.2.2.1.mono longer, holds.2.2.2⟩
  | _ => exact holds

theorem Fill.Holds.join {fill other : Fill} {latest initial byte}
    (holds : fill.Holds named latest initial offset byte ∨ other.Holds named latest initial offset byte) :
    (fill.join other).Holds named latest initial offset byte := by
  unfold Fill.join
  split
  next a _ _ b =>
    split
    · simp only [Fill.Holds] at holds ⊢
      have := @Value.join_holds named a b
      grind
    · trivial
  · trivial

def scene (system : System σ) (marks : S → Point → Prop) (named : List UInt64) (state : State σ) (object : Object)
    (offset : Nat) : Scene S := ⟨system.fenceReads, state.history, marks, named, object, offset⟩

def Tracks (system : System σ) (marks : S → Point → Prop) (named : List UInt64) (state : State σ) (object : Object)
    (cells : Tree (Cell S)) : Prop :=
  cells.Fits (span object) ∧ ∃ latest, ∀ offset < span object,
    (cells.get offset).fill.Holds named latest (system.memory object offset) offset
      (system.byte state object offset) ∧
    ∀ x, (scene system marks named state object offset).Past x →
      (scene system marks named state object offset).Accounts (cells.get offset) x

theorem past_perform {action : Action} {x : Point × Access} :
    (scene system later more (system.perform state point own action) object offset).Past x ↔
      (scene system marks named state object offset).Past x ∨
        x.1 = point ∧ action = .access x.2 ∧ x.2.touches object offset := by
  simp only [Scene.Past, scene, history_perform, List.mem_cons, exists_eq_or_imp, event_point, event_action]
  grind

/-- Between the two states nothing touched the object. -/
structure Spared (system : System σ) (object : Object) (state next : State σ) : Prop where
  history : state.history ⊆ next.history
  bytes : ∀ offset, system.byte next object offset = system.byte state object offset
  quiet : ∀ event ∈ next.history, ∀ access offset, event.action = .access access → access.touches object offset →
    event ∈ state.history

theorem Spared.refl : Spared system object state state := ⟨fun _ ran => ran, fun _ => rfl, fun _ ran _ _ _ _ => ran⟩

theorem Spared.perform {action : Action}
    (misses : ∀ access offset, action = .access access → ¬ access.touches object offset) :
    Spared system object state (system.perform state point own action) where
  history := by simp
  bytes offset := by
    rw [byte_perform]
    cases action with
    | access access => simp [written, misses access offset rfl]
    | _ => rfl
  quiet event ran access offset := by
    have := misses access offset
    have := @event_action σ state point action
    rw [history_perform] at ran
    grind

theorem Tracks.mono (tracks : Tracks system marks named state object cells) (spared : Spared system object state next)
    (grown : ∀ s x, marks s x → later s x) (longer : named <+: more) : Tracks system later more next object cells := by
  obtain ⟨shape, latest, tracks⟩ := tracks
  refine ⟨shape, latest, fun offset inside => ?_⟩
  obtain ⟨holds, accounts⟩ := tracks offset inside
  refine ⟨spared.bytes offset ▸ holds.mono longer, fun x ⟨⟨event, ran, point, action⟩, touches⟩ => ?_⟩
  exact (accounts x ⟨⟨event, spared.quiet event ran _ _ action touches, point, action⟩, touches⟩).mono
    { history := spared.history, marks := grown, named := longer }

variable [Absorbs S]

theorem Tracks.skip (tracks : Tracks system marks named state object cells) (unsure : visit.sure = false)
    (lawful : Absorbs.Lawful marks) (proper : low < high) (fits : high ≤ span object) :
    Tracks system marks named state object (visit.apply (span object) cells low high) := by
  obtain ⟨shape, latest, tracks⟩ := tracks
  have changed := visit.apply_changed shape proper fits
  refine ⟨changed.1, latest, fun offset inside => ?_⟩
  obtain ⟨holds, accounts⟩ := tracks offset inside
  rw [changed.2 offset inside]
  dsimp only
  split
  · refine ⟨?_, fun x past => Cell.after_unsure unsure ▸ (accounts x past).add lawful⟩
    simp only [Cell.fill_after, Visit.leaves, unsure]
    split
    · exact holds
    · exact .join (.inl holds)
  · exact ⟨holds, accounts⟩

/-- The visit to the bytes from `low` up to `high` is made for `access`, at `point`. -/
structure Visit.Serves (system : System σ) (marks : S → Point → Prop) (named : List UInt64) (state : State σ)
    (visit : Visit S) (point : Point) (access : Access) (low high : Nat) : Prop where
  enters : ∀ offset, (scene system marks named state access.object offset).Enters visit (point, access)
  within : low ≤ access.offset ∧ access.offset + access.size ≤ high
  sure : visit.sure → low = access.offset ∧ high = access.offset + access.size
  fill : visit.fill.Describes named access low high

omit [Absorbs S] in
theorem Tracks.precedes {x : Point × Access} (tracks : Tracks system marks named state access.object cells)
    (serves : visit.Serves system marks named state point access low high) (fits : high ≤ span access.object)
    (permitted : visit.permitted (span access.object) cells low high)
    (past : (scene system marks named state access.object offset).Past x)
    (conflicts : x.2.conflicts access access.object offset) :
    Precedes system.fenceReads state.history access.object offset x (point, access) := by
  obtain ⟨shape, _, tracks⟩ := tracks
  have : low ≤ offset ∧ offset < high := by
    have := serves.within
    simp only [Access.conflicts, Access.touches] at conflicts
    grind
  exact (serves.enters offset).allows past ((tracks offset (by omega)).2 x past)
    (Tree.all_sound shape permitted this.1 this.2) conflicts

def latestAfter (access : Access) (latest : Nat → Nat → UInt64) (offset size : Nat) : UInt64 :=
  if access.writes ∧ offset = access.offset ∧ size = access.size then access.value.getD 0 else latest offset size

omit [Absorbs S] in
theorem Visit.Serves.holds {fill : Fill} {latest initial byte}
    (serves : visit.Serves system marks named state point access low high)
    (holds : fill.Holds named latest initial offset byte) :
    (if low ≤ offset ∧ offset < high then visit.leaves fill else fill).Holds named (latestAfter access latest) initial
      offset (if access.writes ∧ access.touches access.object offset then access.leaves offset else byte) := by
  have writes : access.writes = visit.entry.writes := (serves.enters offset).writes
  have touches : access.touches access.object offset ↔
      access.offset ≤ offset ∧ offset < access.offset + access.size := by
    simp [Access.touches]
  have ⟨_, within, sure, describes⟩ := serves
  by_cases hit : access.writes ∧ access.touches access.object offset
  · have left : visit.fill.Holds named (latestAfter access latest) initial offset (access.leaves offset) := by
      cases fill : visit.fill <;> simp only [fill, Fill.Describes, Fill.Holds] at describes ⊢
      obtain ⟨rfl, rfl, _, _, plain, actual, value, holds⟩ := describes
      simp [latestAfter, Access.leaves, hit.1, plain, value, holds, touches.1 hit.2]
    rw [if_pos hit, if_pos (by have := touches.1 hit.2; omega)]
    simp only [Visit.leaves, ← writes, hit.1, Bool.not_true, Bool.false_eq_true, if_false]
    split
    · exact left
    · exact .join (.inr left)
  · have kept : fill.Holds named (latestAfter access latest) initial offset byte := by
      cases fill with
      | stored => simp only [Fill.Holds, latestAfter] at holds ⊢; grind
      | _ => exact holds
    rw [if_neg hit]
    unfold Visit.leaves
    repeat' split
    · exact kept
    · grind
    · exact .join (.inl kept)
    · exact kept

theorem Tracks.apply (tracks : Tracks system marks named state access.object cells)
    (serves : visit.Serves system marks named state point access low high) (proper : low < high)
    (fits : high ≤ span access.object) (permitted : visit.permitted (span access.object) cells low high)
    (grown : ∀ s x, marks s x → later s x) (lawful : Absorbs.Lawful later) (marked : later visit.entry.stamp point) :
    Tracks system later named (system.perform state point own (.access access)) access.object
      (visit.apply (span access.object) cells low high) := by
  obtain ⟨shape, latest, tracks⟩ := tracks
  have changed := visit.apply_changed shape proper fits
  refine ⟨changed.1, latestAfter access latest, fun offset inside => ?_⟩
  obtain ⟨holds, accounts⟩ := tracks offset inside
  rw [changed.2 offset inside]
  dsimp only
  constructor
  · have := serves.holds holds
    rw [apply_ite Cell.fill, Cell.fill_after, byte_perform, written, apply_ite (Option.getD · _)]
    exact this
  · have grows : (scene system marks named state access.object offset).Grows
        (scene system later named (system.perform state point own (.access access)) access.object offset) :=
      { history := by simp [scene], marks := grown, named := List.prefix_rfl }
    intro x past
    rw [past_perform (marks := marks) (named := named)] at past
    split
    next visited =>
      refine (serves.enters offset).after grows lawful marked
        (Tree.all_sound shape permitted visited.1 visited.2) (fun sure => ?_)
        (past.imp (fun past => ⟨past, accounts x past⟩) (by grind))
      have := serves.sure sure
      exact (past_perform (marks := marks) (named := named)).2 (.inr ⟨rfl, rfl, by simp [Access.touches]; omega⟩)
    · refine (accounts x (past.resolve_right ?_)).mono grows
      have := serves.within
      simp only [Access.touches]
      grind

end Warpproof.Ptx.Shadow
