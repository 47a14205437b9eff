import Warpproof.Proofs.Ptx.Schedule.Perform
import Warpproof.Proofs.Ptx.Sync.Clock

/-! Which steps a stamp stands for, and what it means for a clock to hold it. -/
namespace Warpproof.Ptx
open Sync
variable {history : List Event} {event : Event} {stamp newer : Stamp} {x : Point} {K K' : Point → Prop}

def Sync.endsEpoch : Action → Bool
  | .post .. | .arrive .. | .issue _ | .fence _ => true
  | _ => false

def Sync.epochOf (history : List Event) (actor : Actor) : Nat :=
  history.countP fun event => event.point.actor = actor ∧ endsEpoch event.action

theorem Sync.epochOf_cons (actor : Actor) : epochOf (event :: history) actor =
    epochOf history actor + if event.point.actor = actor ∧ endsEpoch event.action then 1 else 0 := by
  simp [epochOf, List.countP_cons]

/-- The stamp's actor has taken the step `x`, in that epoch or before. No fence is marked, as none fences itself. -/
def Stamp.Marks : (history : List Event) → Stamp → Point → Prop
  | [], _, _ => False
  | event :: older, stamp, x => stamp.Marks older x ∨
    event.point = x ∧ x.actor = stamp.actor ∧ epochOf older stamp.actor ≤ stamp.epoch ∧
      ∀ global, event.action ≠ .fence global

theorem Stamp.Marks.cons (marks : stamp.Marks history x) : stamp.Marks (event :: history) x := .inl marks

theorem Stamp.Marks.covered (marks : stamp.Marks history x) (covers : newer.covers stamp) : newer.Marks history x := by
  simp only [Stamp.covers, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at covers
  induction history <;> grind [Stamp.Marks]

theorem Stamp.Marks.ran (marks : stamp.Marks history x) :
    x.actor = stamp.actor ∧ ∃ event ∈ history, event.point = x := by
  induction history <;> grind [Stamp.Marks]

/-- The stamp's epoch is over, so it marks all that it ever will, and `K` holds of that. -/
structure Stamp.Within (history : List Event) (K : Point → Prop) (stamp : Stamp) : Prop where
  over : stamp.epoch < epochOf history stamp.actor
  holds : ∀ x, stamp.Marks history x → K x

theorem Stamp.Within.imp (within : stamp.Within history K) (implies : ∀ x, x.actor = stamp.actor → K x → K' x) :
    stamp.Within history K' :=
  ⟨within.over, fun x marks => implies x marks.ran.1 (within.holds x marks)⟩

theorem Stamp.Within.cons (within : stamp.Within history K) : stamp.Within (event :: history) K := by
  have ⟨over, holds⟩ := within
  exact ⟨by rw [epochOf_cons]; omega, fun x marks => marks.elim (holds x) (by omega)⟩

namespace Sync
variable {knowledge : Knowledge} {lore learnt : Lore} {L L' : Level → Point → Prop}

theorem knows_cons {level y} (knows : Knows history x level y) : Knows (event :: history) x level y :=
  Schedule.knows_mono (List.subset_cons_self ..) knows

theorem knows_ordered {level y} (knows : Knows history x level y) : Knows history x .ordered y := by
  induction knows with
  | own => exact .own (.inl rfl)
  | later _ ih | fenced _ _ _ ih => exact .later ih
  | issued ran issues _ ih => exact .issued ran issues ih
  | received signal receipt sends receives _ _ ih =>
    exact .received signal receipt sends receives (by simp [Level.passes]) ih

abbrev Knowledge.Within (history : List Event) (K : Point → Prop) (knowledge : Knowledge) : Prop :=
  knowledge.All (Stamp.Within history K)

theorem Knowledge.Within.weaken (within : knowledge.Within history K) (implies : ∀ x, K x → K' x) :
    knowledge.Within history K' :=
  Knowledge.All.imp within fun _ within => within.imp fun x _ => implies x

theorem Knowledge.Within.holds (within : knowledge.Within history K) (knows : knowledge.knows stamp)
    (marks : stamp.Marks history x) : K x :=
  have ⟨_, found, covers⟩ := Knowledge.All.knows within knows
  found.holds x (marks.covered covers)

def Lore.Within (history : List Event) (L : Level → Point → Prop) (lore : Lore) : Prop :=
  ∀ level, (lore.get level).Within history (L level)

theorem Lore.Within.mk (ordered : lore.ordered.Within history (L .ordered))
    (visible : lore.visible.Within history (L .visible)) (shared : lore.fencedShared.Within history (L (.fenced false)))
    (global : lore.fencedGlobal.Within history (L (.fenced true))) : lore.Within history L
  | .ordered => ordered
  | .visible => visible
  | .fenced false => shared
  | .fenced true => global

theorem Lore.within_empty : Lore.Within history L {} :=
  .mk Knowledge.all_empty Knowledge.all_empty Knowledge.all_empty Knowledge.all_empty

theorem Lore.Within.weaken (within : lore.Within history L) (implies : ∀ level x, L level x → L' level x) :
    lore.Within history L' :=
  fun level => (within level).weaken (implies level)

theorem Lore.Within.cons (within : lore.Within history L) : lore.Within (event :: history) L :=
  fun level => Knowledge.All.imp (within level) fun _ => .cons

theorem Lore.Within.follow (own : lore.Within history L) (new : learnt.ordered.Within history (L .ordered))
    (memo : Memo) (told : Bool) : (lore.follow memo learnt told).2.Within history L := by
  refine .mk ?_ (own .visible) (own (.fenced false)) (own (.fenced true))
  cases told
  · exact Knowledge.All.merge (own .ordered) new ..
  · exact new

theorem Lore.Within.acquire (own : lore.Within history L) (new : learnt.Within history L)
    (weakest : ∀ x, L .visible x → L .ordered x) (memo : Memo) (told : Bool) :
    (lore.acquire memo learnt told).2.Within history L := by
  have merged level memo salt : ((lore.get level).merge memo salt (learnt.get level)).2.Within history (L level) :=
    Knowledge.All.merge (own level) (new level) memo salt
  simp only [Lore.acquire]
  split
  · exact .mk ((merged .visible ..).weaken weakest) (merged .visible ..) (merged (.fenced false) ..)
      (merged (.fenced true) ..)
  · refine follow ?_ (new .ordered) _ _
    exact .mk (own .ordered) (merged .visible ..) (merged (.fenced false) ..) (merged (.fenced true) ..)

end Sync
end Warpproof.Ptx
