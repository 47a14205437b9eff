import Warpproof.Check.Ptx.Sync.Lore

/-! No operation on clocks invents a stamp: what holds of all that go in holds of all that come out. -/
namespace Warpproof.Ptx.Sync
variable {P Q : Stamp → Prop}

def Row.All (P : Stamp → Prop) (row : Row) : Prop := ∀ stamp ∈ row, P stamp

theorem Row.all_of {stamp} (holds : P stamp) : (of stamp).All P := by simp [All, of, holds]

theorem Row.All.put {row : Row} {stamp} (all : row.All P) (holds : P stamp) : (row.put stamp).All P := by
  unfold Row.put
  split
  · exact all
  · exact fun other member => (Array.mem_or_eq_of_mem_setIfInBounds member).elim (all other) (· ▸ holds)

theorem Row.All.putAll {row other : Row} (first : row.All P) (second : other.All P) : (other.foldl Row.put row).All P :=
  Array.foldl_induction (fun _ row => Row.All P row) first fun _ _ all => all.put (second _ (Array.getElem_mem _))

def Clock.All (P : Stamp → Prop) : Clock → Prop
  | .empty => True
  | .leaf stamp _ => P stamp
  | .row stamps .. => stamps.All P
  | .node a b c d .. => a.All P ∧ b.All P ∧ c.All P ∧ d.All P

theorem Clock.all_ite {condition : Prop} [Decidable condition] {yes no : Clock} (first : yes.All P)
    (second : no.All P) : (if condition then yes else no).All P := by
  split <;> assumption

theorem Clock.all_empty : Clock.empty.All P := trivial

theorem Clock.all_ofRow {stamps : Row} (all : stamps.All P) : (ofRow stamps).All P := by
  unfold ofRow
  split
  · exact all
  · trivial

namespace Clock.All
variable {clock left right : Clock}

theorem imp (all : clock.All P) (implies : ∀ stamp, P stamp → Q stamp) : clock.All Q := by
  induction clock <;> simp_all [All, Row.All]

theorem lookup {α : Type} {R : α → Prop} {found missing} (all : clock.All P) (stamp : Stamp)
    (present : ∀ other, P other → R (found other)) (absent : R missing) : R (clock.lookup stamp found missing) := by
  induction clock <;> grind [Clock.lookup, All, Row.All]

theorem knows {stamp} (all : clock.All P) : clock.knows stamp → ∃ found, P found ∧ found.covers stamp :=
  all.lookup (R := (· = true → _)) stamp (fun found holds covers => ⟨found, holds, covers⟩) (by simp)

theorem about (all : clock.All P) (stamp : Stamp) :
    (clock.about stamp).All fun found => P found ∧ found.actor = stamp.actor :=
  all.lookup stamp (fun found holds => by split <;> simp [single, All, *]) all_empty

theorem child (all : clock.All P) (height : UInt8) (index : UInt64) : (clock.child height index).All P := by
  cases clock with
  | empty | leaf | row => exact all_ite all all_empty
  | node => exact all_ite (all_ite all.1 (all_ite all.2.1 (all_ite all.2.2.1 all.2.2.2))) (all_ite all all_empty)

theorem joinRow (first : left.All P) (second : right.All P) : (left.joinRow right).All P := by
  unfold Clock.joinRow
  split
  · exact all_ite (all_ite second first) (all_ofRow ((Row.all_of first).put second))
  · exact all_ite second (all_ofRow (Row.All.put second first))
  · exact all_ite first (all_ofRow (Row.All.put first second))
  · exact all_ite first (all_ite second (all_ofRow (Row.All.putAll first second)))
  · exact first

theorem joinUsing {differing} (first : left.All P) (second : right.All P) (both : (differing left right).All P) :
    (Clock.joinUsing differing left right).All P :=
  all_ite second (all_ite first both)

theorem joinDiffering (first : left.All P) (second : right.All P) (depth : Nat) :
    (Clock.joinDiffering depth left right).All P := by
  induction depth generalizing left right with
  | zero => exact first
  | succ depth ih =>
    have part height index := joinUsing (differing := Clock.joinDiffering depth) (first.child height index)
      (second.child height index) (ih (first.child height index) (second.child height index))
    unfold Clock.joinDiffering
    exact all_ite (first.joinRow second) (all_ite first (all_ite second ⟨part _ _, part _ _, part _ _, part _ _⟩))

theorem join (first : left.All P) (second : right.All P) : (left.join right).All P :=
  joinUsing first second (joinDiffering first second _)

end Clock.All

theorem Clock.all_joinRange {clocks : Array Clock} (all : ∀ clock ∈ clocks, clock.All P) (first count depth : Nat) :
    (joinRange clocks first count depth).All P := by
  induction depth generalizing first count with
  | zero => trivial
  | succ depth ih =>
    refine all_ite ?_ ((ih ..).join (ih ..))
    unfold Array.getD
    split
    · exact all _ (Array.getElem_mem _)
    · trivial

theorem Clock.all_pushNew {clocks : Array Clock} {new : Clock} (all : ∀ clock ∈ clocks, clock.All P)
    (holds : new.All P) : ∀ clock ∈ pushNew clocks new, clock.All P := by
  unfold pushNew
  split <;> grind

theorem Clock.all_joinMap {α : Type} {clock : α → Clock} {items : List α} {row : Row} {clocks : Array Clock}
    (all : ∀ item ∈ items, (clock item).All P) (gathered : row.All P := by simp [Row.All])
    (earlier : ∀ clock ∈ clocks, clock.All P := by simp) : (joinMap clock items row clocks).All P := by
  induction items generalizing row clocks with
  | nil => exact all_joinRange (all_pushNew earlier (all_ofRow gathered)) ..
  | cons item rest ih =>
    have ⟨first, rest⟩ := List.forall_mem_cons.1 all
    unfold joinMap
    generalize clock item = new at first
    cases new with
    | empty => exact ih rest gathered earlier
    | leaf =>
      exact all_ite (ih rest (gathered.put first) earlier)
        (ih rest (Row.all_of first) (all_pushNew earlier (all_ofRow gathered)))
    | _ => exact ih rest gathered (all_pushNew earlier first)

theorem Memo.all_join {left right : Clock} (memo : Memo) (salt : UInt64) (first : left.All P) (second : right.All P) :
    (memo.join salt left right).2.All P := by
  simp only [Memo.join, apply_ite Prod.snd]
  refine Clock.all_ite second (Clock.all_ite first ?_)
  split
  · rename_i hit
    rw [Joined.correct, hit.1, hit.2]
    exact first.join second
  · exact first.join second

def Knowledge.All (P : Stamp → Prop) (knowledge : Knowledge) : Prop := knowledge.common.All P ∧ knowledge.personal.All P

theorem Knowledge.all_empty : Knowledge.All P {} := ⟨trivial, trivial⟩

namespace Knowledge.All
variable {knowledge learnt : Knowledge}

theorem imp (all : knowledge.All P) (implies : ∀ stamp, P stamp → Q stamp) : knowledge.All Q :=
  ⟨all.1.imp implies, all.2.imp implies⟩

theorem knows {stamp} (all : knowledge.All P) (knows : knowledge.knows stamp) :
    ∃ found, P found ∧ found.covers stamp := by
  simp only [Knowledge.knows, Bool.or_eq_true] at knows
  exact knows.elim all.1.knows all.2.knows

theorem add {stamp} (all : knowledge.All P) (holds : P stamp) : (knowledge.add (.single stamp)).All P :=
  ⟨all.1, all.2.join (right := .single stamp) holds⟩

theorem merge (first : knowledge.All P) (second : learnt.All P) (memo : Memo) (salt : UInt64) :
    (knowledge.merge memo salt learnt).2.All P := by
  have common := memo.all_join salt second.1 first.1
  have personal (memo : Memo) := memo.all_join salt second.2 first.2
  simp only [Knowledge.merge, combine]
  split
  · exact first
  · split
    · exact ⟨common, personal _⟩
    · exact ⟨Memo.all_join _ _ common (personal _), trivial⟩

end Knowledge.All

theorem Knowledge.all_collect {signals : List Signal} {level : Level}
    (all : ∀ signal ∈ signals, (signal.relayed level (·.common)).All P ∧ (signal.relayed level (·.personal)).All P ∧
      (signal.own level).All P) : (collect signals level).All P := by
  unfold collect
  split
  · have ⟨common, personal, own⟩ := all _ List.mem_cons_self
    exact ⟨common, personal.join own⟩
  · exact ⟨(Clock.all_joinMap (all · · |>.1)).join
      ((Clock.all_joinMap (all · · |>.2.1)).join (Clock.all_joinMap (all · · |>.2.2))), trivial⟩

end Warpproof.Ptx.Sync
