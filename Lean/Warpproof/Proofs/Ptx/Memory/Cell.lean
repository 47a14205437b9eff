import Warpproof.Check.Ptx.Memory.Cell
import Warpproof.Proofs.Ptx.Memory.Claim
import Warpproof.Proofs.Ptx.Schedule.Perform

/-! A cell accounts for every access to its byte, so an access that it allows follows all that it conflicts with. -/
namespace Warpproof.Ptx.Shadow

/-- One byte at one moment. -/
structure Scene (S : Type) where
  fenceReads : Bool
  history : List Event
  marks : S → Point → Prop
  named : List UInt64
  object : Object
  offset : Nat

variable {S : Type} {scene next : Scene S} {x y : Point × Access} {entry : Entry S} {entries : List (Entry S)}
  {cell : Cell S} {visit : Visit S}

theorem Visit.sparesAll_eq : visit.sparesAll entries = entries.all visit.spares := by
  cases entries <;> rfl

namespace Scene

def Past (scene : Scene S) (x : Point × Access) : Prop :=
  (∃ event ∈ scene.history, event.point = x.1 ∧ event.action = .access x.2) ∧ x.2.touches scene.object scene.offset

abbrev Before (scene : Scene S) := Precedes scene.fenceReads scene.history scene.object scene.offset

def Stands (scene : Scene S) (entry : Entry S) (x : Point × Access) : Prop :=
  scene.marks entry.stamp x.1 ∧ x.2.writes = entry.writes ∧ x.2.manner = entry.manner

def Lists (scene : Scene S) (entries : List (Entry S)) (x : Point × Access) : Prop :=
  ∃ entry ∈ entries, scene.Stands entry x

/-- To follow the entries is to follow `x`. -/
def Guards (scene : Scene S) (entries : List (Entry S)) (x : Point × Access) : Prop :=
  ∃ w, scene.Past w ∧ scene.Lists entries w ∧ (x = w ∨ w.2.writes ∧ scene.Before x w)

inductive Accounts (scene : Scene S) (cell : Cell S) (x : Point × Access) : Prop
  | read : scene.Lists cell.reads x → x.2.writes = false → Accounts scene cell x
  | crowd : scene.Lists cell.crowd x → cell.kin.Admits scene.named x.2 → Accounts scene cell x
  | other : scene.Lists cell.others x → Accounts scene cell x
  | last {entry kin older} : cell.last = .written entry kin older → scene.Guards [entry] x →
      kin.Admits scene.named x.2 ∨ scene.Guards older x → Accounts scene cell x

/-- The same byte, later. -/
structure Grows (scene next : Scene S) : Prop where
  history : scene.history ⊆ next.history
  marks : ∀ s x, scene.marks s x → next.marks s x
  named : scene.named <+: next.named
  fenceReads : next.fenceReads = scene.fenceReads := by rfl
  object : next.object = scene.object := by rfl
  offset : next.offset = scene.offset := by rfl

theorem Past.mono (past : scene.Past x) (grows : scene.Grows next) : next.Past x :=
  have ⟨⟨event, ran, rest⟩, touches⟩ := past
  ⟨⟨event, grows.history ran, rest⟩, grows.object ▸ grows.offset ▸ touches⟩

theorem Grows.before (grows : scene.Grows next) (before : scene.Before x y) : next.Before x y := by
  rw [Before, grows.fenceReads, grows.object, grows.offset]
  exact Schedule.precedes_mono grows.history before

theorem Lists.mono (lists : scene.Lists entries x) (grows : scene.Grows next) : next.Lists entries x :=
  have ⟨entry, member, marked, rest⟩ := lists
  ⟨entry, member, grows.marks _ _ marked, rest⟩

theorem Guards.mono (guards : scene.Guards entries x) (grows : scene.Grows next) : next.Guards entries x :=
  have ⟨w, past, lists, behind⟩ := guards
  ⟨w, past.mono grows, lists.mono grows, behind.imp_right (.imp_right grows.before)⟩

theorem Accounts.mono (accounts : scene.Accounts cell x) (grows : scene.Grows next) : next.Accounts cell x := by
  cases accounts with
  | read lists reads => exact .read (lists.mono grows) reads
  | crowd lists admits => exact .crowd (lists.mono grows) (admits.mono grows.named)
  | other lists => exact .other (lists.mono grows)
  | last last guards older => exact .last last (guards.mono grows) (older.imp (·.mono grows.named) (·.mono grows))

theorem Lists.subset {more : List (Entry S)} (lists : scene.Lists entries x) (subset : entries ⊆ more) :
    scene.Lists more x :=
  have ⟨entry, member, stands⟩ := lists
  ⟨entry, subset member, stands⟩

theorem Accounts.guards (accounts : scene.Accounts cell x) (past : scene.Past x) : scene.Guards cell.entries x := by
  have listed {entries} (lists : scene.Lists entries x) (subset : entries ⊆ cell.crowd ++ (cell.others ++ cell.reads)) :
      scene.Guards cell.entries x :=
    ⟨x, past, (lists.subset subset).subset (by unfold Cell.entries Last.cons; split <;> simp), .inl rfl⟩
  cases accounts with
  | read lists | crowd lists | other lists => exact listed lists (by intro _ member; simp [member])
  | last last guards =>
    obtain ⟨w, past, lists, behind⟩ := guards
    exact ⟨w, past, lists.subset (by simp [Cell.entries, Last.cons, last]), behind⟩

/-- The visit is made for the access `y`. -/
structure Enters (scene : Scene S) (visit : Visit S) (y : Point × Access) : Prop where
  writes : y.2.writes = visit.entry.writes
  manner : y.2.manner = visit.entry.manner
  kin : visit.kin.Admits scene.named y.2
  fenceReads : visit.fenceReads = scene.fenceReads
  global : visit.global = scene.object.isGlobal
  known : ∀ event ∈ scene.history, ∀ level s, scene.marks s event.point → visit.knows level s →
    Knows scene.history event.point level y.1

theorem Enters.follows (enters : scene.Enters visit y) (past : scene.Past x) (stands : scene.Stands entry x)
    (follows : visit.follows entry) : scene.Before x y := by
  obtain ⟨⟨event, ran, point, _⟩, touches⟩ := past
  have object : x.2.object = scene.object := (of_decide_eq_true touches).1
  have needs : x.2.needs scene.fenceReads y.2 = visit.needs entry := by
    simp only [Access.needs, Visit.needs, stands.2, enters.manner, enters.fenceReads, enters.global, object]
    cases scene.object.isGlobal <;> rfl
  exact .known (needs ▸ point ▸ enters.known event ran _ _ (point ▸ stands.1) follows)

theorem Enters.guards (enters : scene.Enters visit y) (guards : scene.Guards entries x)
    (follows : entries.all visit.follows) : scene.Before x y := by
  obtain ⟨w, past, ⟨entry, member, stands⟩, behind⟩ := guards
  have before := enters.follows past stands (List.all_eq_true.1 follows entry member)
  obtain rfl | ⟨writes, behind⟩ := behind
  · exact before
  · obtain ⟨point, write⟩ := w
    obtain ⟨⟨event, ran, rfl, action⟩, touches⟩ := past
    exact .overwritten ran action writes touches behind before

theorem Enters.spares (enters : scene.Enters visit y) (past : scene.Past x) (lists : scene.Lists entries x)
    (spares : entries.all visit.spares) (conflicts : x.2.conflicts y.2 scene.object scene.offset) :
    scene.Before x y := by
  obtain ⟨entry, member, stands⟩ := lists
  have spares := List.all_eq_true.1 spares entry member
  refine enters.follows past stands ((Bool.or_eq_true _ _ ▸ spares).resolve_left ?_)
  simp only [Access.conflicts, Access.bothAtomic, stands.2, enters.writes, enters.manner] at conflicts
  unfold Visit.commutes
  grind

theorem Enters.allows (enters : scene.Enters visit y) (past : scene.Past x) (accounts : scene.Accounts cell x)
    (allows : cell.allows visit) (conflicts : x.2.conflicts y.2 scene.object scene.offset) : scene.Before x y := by
  simp only [Cell.allows, Visit.sparesAll_eq, Bool.and_eq_true, Bool.or_eq_true] at allows
  obtain ⟨⟨⟨last, others⟩, reads⟩, crowd⟩ := allows
  have stranger {kin : Kin} (admits : kin.Admits scene.named x.2) : ¬ visit.kin.shares kin := fun shares => by
    simp [Kin.spare shares admits enters.kin] at conflicts
  cases accounts with
  | read lists read =>
    refine enters.spares past lists (reads.resolve_left fun _ => ?_) conflicts
    simp_all [Access.conflicts, enters.writes]
  | crowd lists admits => exact enters.spares past lists (crowd.resolve_left (stranger admits)) conflicts
  | other lists => exact enters.spares past lists others conflicts
  | last written guards older =>
    simp only [written, Last.allows, Bool.and_eq_true, Bool.or_eq_true] at last
    obtain follows | ⟨shares, follows⟩ := last
    · exact enters.guards guards (by simpa using follows)
    · exact enters.guards (older.resolve_left (stranger · shares)) follows

end Scene

theorem Cell.follows_entries (allows : cell.allows visit) (overwrites : visit.overwrites) (yields : cell.yields visit) :
    cell.entries.all visit.follows := by
  simp only [Visit.overwrites, Bool.and_eq_true, Option.isNone_iff_eq_none] at overwrites
  have spares : visit.spares = visit.follows := by
    funext entry; simp [Visit.spares, Visit.commutes, overwrites]
  simp only [Cell.allows, Visit.sparesAll_eq, spares, overwrites] at allows
  unfold Cell.yields at yields
  unfold Cell.entries
  cases last : cell.last <;>
    simp only [last, Last.cons, Last.allows, Last.kin, List.all_cons, List.all_append] at allows yields ⊢ <;> grind

namespace Scene
variable [Absorbs S]

theorem Lists.push (lawful : Absorbs.Lawful scene.marks) (lists : scene.Lists (entry :: entries) x) :
    scene.Lists (push entry entries) x := by
  unfold Shadow.push
  split
  · exact lists
  · split
    next head _ absorbs =>
      have := lawful entry.stamp head.stamp x.1
      simp only [Lists, Stands] at lists ⊢
      grind
    · exact lists

theorem Lists.keep (lawful : Absorbs.Lawful scene.marks) (lists : scene.Lists entries x) :
    scene.Lists (Shadow.push entry entries) x := (lists.subset (List.subset_cons_self ..)).push lawful

theorem Lists.flush {crowd : List (Entry S)} (lawful : Absorbs.Lawful scene.marks)
    (lists : scene.Lists crowd x ∨ scene.Lists entries x) :
    scene.Lists (crowd.foldl (fun others entry => Shadow.push entry others) entries) x := by
  induction crowd generalizing entries with
  | nil => simpa [Lists] using lists
  | cons head rest ih =>
    have : scene.Lists rest x ∨ scene.Lists (head :: entries) x := by simp only [Lists] at lists ⊢; grind
    exact ih (this.imp_right (·.push lawful))

theorem Accounts.add (lawful : Absorbs.Lawful scene.marks) (accounts : scene.Accounts cell x) :
    scene.Accounts (cell.add visit) x := by
  obtain ⟨fill, last, reads, crowd, kin, others⟩ := cell
  simp only [Cell.add]
  repeat' split
  all_goals cases accounts with
  | read lists reads => first | exact .read lists reads | exact .read (lists.keep lawful) reads
  | crowd lists admits =>
    first
    | exact .crowd lists admits
    | exact .crowd (lists.keep lawful) admits
    | exact .other (.flush lawful (.inl lists))
  | other lists =>
    first | exact .other lists | exact .other (lists.keep lawful) | exact .other (.flush lawful (.inr lists))
  | last last guards older => exact .last last guards older

theorem Stands.add (lawful : Absorbs.Lawful scene.marks) (stands : scene.Stands visit.entry y)
    (admits : visit.kin.Admits scene.named y.2) : scene.Accounts (cell.add visit) y := by
  have lists {entries} : scene.Lists (visit.entry :: entries) y := ⟨_, .head _, stands⟩
  obtain ⟨fill, last, reads, crowd, kin, others⟩ := cell
  simp only [Cell.add]
  repeat' split
  next same => exact .crowd (lists.push lawful) (same ▸ admits)
  · exact .crowd lists admits
  · exact .other (lists.push lawful)
  · exact .read (lists.push lawful) (by simp_all [Stands])

end Scene

/-- What a visit makes of each cell. -/
def Cell.after [Absorbs S] (visit : Visit S) (cell : Cell S) : Cell S :=
  if visit.overwrites && visit.kin.isNone then .fresh visit [] else cell.store visit

theorem Cell.after_cases [Absorbs S] (visit : Visit S) (cell : Cell S) : cell.after visit = cell.add visit ∨
    visit.overwrites ∧ cell.yields visit ∧
      ∃ older, cell.after visit = .fresh visit older ∧ (visit.kin = .none ∨ older = cell.entries) := by
  unfold Cell.after Cell.store
  split
  next plain =>
    rw [Bool.and_eq_true] at plain
    exact .inr ⟨plain.1, by simp [Cell.yields, Kin.shares, plain.2], [], rfl, .inl (Kin.isNone_iff.1 plain.2)⟩
  · split
    next both => rw [Bool.and_eq_true] at both; exact .inr ⟨both.1, both.2, _, rfl, .inr rfl⟩
    · exact .inl rfl

theorem Cell.after_unsure [Absorbs S] (unsure : visit.sure = false) : cell.after visit = cell.add visit :=
  (cell.after_cases visit).resolve_right (by simp [Visit.overwrites, unsure])

theorem Cell.fill_after [Absorbs S] : (cell.after visit).fill = visit.leaves cell.fill := by
  obtain added | ⟨overwrites, _, _, fresh, _⟩ := cell.after_cases visit
  · rw [added]; cases cell; simp only [Cell.add]; (repeat' split) <;> simp_all [Visit.leaves]
  · simp_all [Cell.fresh, Visit.leaves, Visit.overwrites]

/-- After `y` has run, the new cell accounts for it and for all that came before. -/
theorem Scene.Enters.after [Absorbs S] (enters : scene.Enters visit y) (grows : scene.Grows next)
    (lawful : Absorbs.Lawful next.marks) (marked : next.marks visit.entry.stamp y.1) (allows : cell.allows visit)
    (touches : visit.sure → next.Past y) (accounts : scene.Past x ∧ scene.Accounts cell x ∨ x = y) :
    next.Accounts (cell.after visit) x := by
  have stands : next.Stands visit.entry y := ⟨marked, enters.writes, enters.manner⟩
  have admits := enters.kin.mono grows.named
  obtain added | ⟨overwrites, yields, older, fresh, kept⟩ := cell.after_cases visit
  · rw [added]
    obtain ⟨_, accounts⟩ | rfl := accounts
    · exact (accounts.mono grows).add lawful
    · exact stands.add lawful admits
  · have follows := Cell.follows_entries allows overwrites yields
    simp only [Visit.overwrites, Bool.and_eq_true] at overwrites
    have ran := touches overwrites.1.1
    have lists : next.Lists [visit.entry] y := ⟨_, .head _, stands⟩
    rw [fresh]
    obtain ⟨past, accounts⟩ | rfl := accounts
    · have guards := accounts.guards past
      refine .last rfl
        ⟨y, ran, lists, .inr ⟨enters.writes ▸ overwrites.1.2, grows.before (enters.guards guards follows)⟩⟩ ?_
      exact kept.imp (fun none => by rw [none]; trivial) fun same => by rw [same]; exact guards.mono grows
    · exact .last rfl ⟨x, ran, lists, .inl rfl⟩ (.inl admits)

end Warpproof.Ptx.Shadow
