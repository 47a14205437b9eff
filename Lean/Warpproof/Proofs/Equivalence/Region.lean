import Warpproof.Check.Equivalence.Region
import Warpproof.Proofs.Equivalence.Sound

/-! What a region says of memory, and what the duties about it say of a launch's deeds. -/
namespace Warpproof.Ttir.Equivalence
open Executor

variable {R : Type} [Reals R] {inputs : Inputs (Ideal R)} {contents : Nat → Int → Ideal R} {world : World}
  {lanes index : Nat → Int} {region : Region} {hyps grid : List Term} {aim : Aim} {reg : Reg}

def Duty.Holds (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) : Duty → Prop
  | .integer _ _ goal => goal.HoldsOn inputs
  | .real _ _ goal => goal.HoldsOn inputs contents

def Met (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) (duties : List Duty) : Prop :=
  ∀ duty ∈ duties, duty.Holds inputs contents

theorem Met.chain {claims : List Term} (met : Met inputs contents (Duty.chain aim reg hyps claims))
    (has : world.Has inputs) (given : All world lanes hyps) : All world lanes claims := by
  induction claims generalizing hyps with
  | nil => exact Executor.all_nil
  | cons claim claims ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.mp met
    have holds := first world lanes has given
    exact Executor.all_cons.mpr ⟨holds, ih others (Executor.all_cons.mpr ⟨holds, given⟩)⟩

theorem exists_hinted {α β : Type} {item : α} {items : List α} (member : item ∈ items) (default : β) (hints : List β) :
    ∃ hint, (item, hint) ∈ hinted default items hints := by
  induction member generalizing hints with
  | head => exact ⟨_, .head _⟩
  | tail _ _ ih => exact (ih hints.tail).imp fun _ => .tail _

/-! ## Regions -/

/-- The world in which a region is read. -/
noncomputable def origin (inputs : Inputs (Ideal R)) : World := inputs.world fun _ _ => 0

def Region.clip (region : Region) (index : Nat → Int) (axis : Nat) : Int := if axis < region.rank then index axis else 0

def Region.Contains (region : Region) (inputs : Inputs (Ideal R)) (index : Nat → Int) : Prop :=
  All (origin inputs) (region.clip index) region.inside

noncomputable def Region.address (region : Region) (inputs : Inputs (Ideal R)) (index : Nat → Int) : Int :=
  region.offset.eval (origin inputs) (region.clip index)

noncomputable def Region.value (region : Region) (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R)
    (index : Nat → Int) : Ideal R :=
  region.formula.denote (origin inputs) contents (region.clip index)

def Region.Describes (region : Region) (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R)
    (memory : Memory (Ideal R)) : Prop :=
  ∀ index, region.Contains inputs index →
    (region.value inputs contents index).Refines (memory region.buffer (region.address inputs index)).ideal

/-- In this world and these lanes, `placed` is the region at `index`. -/
structure Region.Placed (region placed : Region) (inputs : Inputs (Ideal R)) (world : World) (lanes index : Nat → Int) :
    Prop where
  inside : All world lanes placed.inside ↔ region.Contains inputs index
  offset : placed.offset.eval world lanes = region.address inputs index
  formula : ∀ contents, placed.formula.denote world contents lanes = region.value inputs contents index

theorem Region.placed {indices : Nat → Term} (region : Region) (has : world.Has inputs)
    (same : ∀ axis < region.rank, (indices axis).eval world lanes = index axis) :
    region.Placed (region.at indices) inputs world lanes index := by
  have plain (lanes) (t : Term) : (withoutSymbols t).eval world lanes = t.eval (origin inputs) lanes :=
    Term.eval_subst (inner := origin inputs) has.input has.mem (fun _ => rfl) (fun _ _ => rfl) t
  have clipped : (fun axis => (if axis < region.rank then indices axis else .lit 0).eval world lanes) =
      region.clip index := by
    funext axis
    unfold Region.clip
    split
    next below => exact same axis below
    next => rfl
  have place (t : Term) :=
    (Term.eval_lanes (withoutSymbols t) _).trans ((plain _ t).trans (congrArg (t.eval _) clipped))
  refine ⟨all_map place, place _, fun contents => ?_⟩
  exact (Formula.denote_subst ..).trans (clipped ▸ Formula.eval_map plain _)

/-! ## Stores -/

/-- `index` below `rank`, and then `lanes`. -/
private def stacked (rank : Nat) (index lanes : Nat → Int) (axis : Nat) : Int :=
  if axis < rank then index axis else lanes (axis - rank)

/-- An access of a writing site to an element of the region stores that element's value. -/
theorem Region.stored_sound {site : Executor.Site} {indices : List Term}
    (met : Met inputs contents (region.stored grid site indices)) (has : world.Has inputs)
    (runs : All world lanes (site.hyps ++ grid)) (inside : region.Contains inputs index)
    (hits : site.offset.eval world lanes = region.address inputs index) :
    site.kind = .store ∧ (region.value inputs contents index).Refines (site.value.denote world contents lanes) := by
  simp only [Region.stored] at met
  split at met
  case isFalse => exact (met _ (.head _) world lanes has runs rfl).elim
  have ⟨value, determined⟩ := List.forall_mem_cons.mp met
  have lifted (t : Term) : (t.lift region.rank).eval world (stacked region.rank index lanes) = t.eval world lanes := by
    rw [Term.eval_lift]
    exact congrArg (t.eval world) (funext fun axis => by rw [stacked, if_neg (by omega), Nat.add_sub_cancel])
  have placed := region.placed (indices := .lane) (lanes := stacked region.rank index lanes) (index := index) has
    fun _ below => if_pos below
  have equal := Met.chain determined has <| all_append.mpr
    ⟨Executor.all_cons.mpr ⟨Term.holds_eq.mpr (by rw [lifted, placed.offset, hits]), placed.inside.mpr inside⟩,
      (all_map lifted).mpr runs⟩
  have own := region.placed (indices := listed indices) (lanes := lanes) (index := index) has fun axis below => by
    have := Term.holds_eq.mp (equal _ (List.mem_map_of_mem (List.mem_range.mpr below)))
    exact (lifted _).symm.trans (this.symm.trans (if_pos below))
  exact ⟨‹_›, own.formula contents ▸ value world lanes has (all_append.mpr ⟨own.inside.mpr inside, runs⟩)⟩

/-! ## Coverage -/

/-- In some program of the grid, one of the sites touches this offset. -/
def Reaches (inputs : Inputs (Ideal R)) (grid : List Term) (sites : List Executor.Site) (offset : Int) : Prop :=
  ∃ site ∈ sites, ∃ (x y z : Int) (counters coordinates : List Int),
    let world := inputs.world fun symbol _ => padded (x :: y :: z :: counters) symbol
    counters.length = site.trips.length ∧ coordinates.length = site.shape.length ∧
      All world (padded coordinates) (grid ++ site.hyps) ∧ site.offset.eval world (padded coordinates) = offset

theorem eval_listed (terms : List Term) (position : Nat) :
    (listed terms position).eval world lanes = padded (terms.map (·.eval world lanes)) position := by
  simp only [listed, padded, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases terms[position]? <;> rfl

theorem Witness.duties_sound {witness : Witness} {sites : List Executor.Site} {offset : Term}
    (met : Met inputs contents (witness.duties grid sites offset hyps)) (has : world.Has inputs)
    (given : All world lanes hyps) : Reaches inputs grid sites (offset.eval world lanes) := by
  unfold Witness.duties at met
  split at met
  case h_2 => exact (met _ (.head _) world lanes has given rfl).elim
  rename_i site found
  have ⟨found, lengths⟩ := Option.filter_eq_some_iff.mp found
  have lengths := of_decide_eq_true lengths
  have ⟨runs, hits⟩ := all_append.mp (all_append.mp (met.chain has given)).2
  let value (t : Term) := t.eval world lanes
  have place (t : Term) := Term.eval_subst (world := world) (lanes := lanes) (lane := listed witness.coordinates)
    (symbol := fun symbol _ => listed (witness.x :: witness.y :: witness.z :: witness.counters) symbol)
    (inner := inputs.world fun symbol _ =>
      padded ((witness.x :: witness.y :: witness.z :: witness.counters).map value) symbol)
    has.input has.mem (eval_listed _) (fun symbol _ => eval_listed _ symbol) t
  exact ⟨site, List.mem_of_getElem? found, value witness.x, value witness.y, value witness.z,
    witness.counters.map value, witness.coordinates.map value, (List.length_map _).trans lengths.1,
    (List.length_map _).trans lengths.2, (all_map place).mp runs,
    (place _).symm.trans (Term.holds_eq.mp (all_one.mp hits))⟩

/-- Each buffer holds what `element` says. -/
def Stocked (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) (element : Nat → Formula Term)
    (memory : Memory (Ideal R)) : Prop :=
  ∀ (world : World) buffer offset, world.Has inputs →
    ((element buffer).denote world contents (push offset fun _ => 0)).Refines (memory buffer offset).ideal

variable {element : Nat → Formula Term} {memory : Memory (Ideal R)}

theorem Region.placed_lanes (region : Region) : region.Placed (region.at .lane) inputs (origin inputs) index index :=
  region.placed Inputs.world_has fun _ _ => rfl

theorem Region.keeps_sound (holds : (region.keeps element hyps).Holds inputs contents)
    (stocked : Stocked inputs contents element memory) (given : All (origin inputs) index hyps) :
    (region.value inputs contents index).Refines (memory region.buffer (region.address inputs index)).ideal := by
  have placed := region.placed_lanes (inputs := inputs) (index := index)
  have refines := holds (origin inputs) index Inputs.world_has given
  rw [placed.formula, Formula.denote_at] at refines
  refine refines.trans ?_
  have same : (fun axis => ([(region.at .lane).offset].getD axis (.lit 0)).eval (origin inputs) index) =
      push (region.address inputs index) fun _ => 0 := funext fun | 0 => placed.offset | _ + 1 => rfl
  exact same ▸ stocked _ _ _ Inputs.world_has

/-- Each element is touched by one of the sites, or had its value before. -/
theorem Region.covered_sound {sites : List Executor.Site} {witnesses : List Witness}
    (met : Met inputs contents (region.covered grid sites element hyps witnesses))
    (stocked : Stocked inputs contents element memory) (given : All (origin inputs) index hyps) :
    Reaches inputs grid sites (region.address inputs index) ∨
      (region.value inputs contents index).Refines (memory region.buffer (region.address inputs index)).ideal := by
  have offset := (region.placed_lanes (inputs := inputs) (index := index)).offset
  induction witnesses generalizing hyps with
  | nil => exact .inr (Region.keeps_sound (met _ (.head _)) stocked given)
  | cons witness witnesses ih =>
    simp only [Region.covered] at met
    split at met
    · exact .inl (offset ▸ Witness.duties_sound met Inputs.world_has given)
    have ⟨first, others⟩ := List.forall_mem_append.mp met
    by_cases holds : witness.condition.Holds (origin inputs) index
    · exact .inl (offset ▸ Witness.duties_sound first Inputs.world_has (Executor.all_cons.mpr ⟨holds, given⟩))
    · exact ih others (Executor.all_cons.mpr ⟨Term.holds_not.mpr holds, given⟩)

/-! ## Two programs -/

private def alternate {α : Type} (even odd : Nat → α) (n : Nat) : α := if n % 2 = 0 then even (n / 2) else odd (n / 2)

/-- Where the two sites meet at an element, both worlds have the same program id. -/
theorem apart_sound {write read : Executor.Site} {left right : Nat → Int → Int} {others : Nat → Int}
    (holds : (apart grid write read).Holds inputs contents)
    (writes : All (inputs.world left) lanes (write.hyps ++ grid))
    (reads : All (inputs.world right) others (read.hyps ++ grid))
    (meet : write.offset.eval (inputs.world left) lanes = read.offset.eval (inputs.world right) others) :
    ∀ axis ∈ [0, 1, 2], left axis 0 = right axis 0 := by
  have even {α : Type} (a b : Nat → α) (n : Nat) : alternate a b (2 * n) = a n := by simp [alternate]
  have odd {α : Type} (a b : Nat → α) (n : Nat) : alternate a b (2 * n + 1) = b n := by
    rw [alternate, if_neg (by omega), show (2 * n + 1) / 2 = n by omega]
  let world := inputs.world (alternate left right)
  have ofLeft (t : Term) : (t.copy 0).eval world (alternate lanes others) = t.eval (inputs.world left) lanes := by
    refine Term.eval_subst (world := world) (inner := inputs.world left) rfl rfl (fun axis => ?_) (fun s _ => ?_) t
    · exact even lanes others axis
    · exact congrFun (even left right s) _
  have ofRight (t : Term) : (t.copy 1).eval world (alternate lanes others) = t.eval (inputs.world right) others := by
    refine Term.eval_subst (world := world) (inner := inputs.world right) rfl rfl (fun axis => ?_) (fun s _ => ?_) t
    · exact odd lanes others axis
    · exact congrFun (odd left right s) _
  have claim := holds world (alternate lanes others) Inputs.world_has <| all_append.mpr
    ⟨Executor.all_cons.mpr ⟨Term.holds_eq.mpr (by rw [ofLeft, ofRight, meet]), (all_map ofLeft).mpr writes⟩,
      (all_map ofRight).mpr reads⟩
  intro axis member
  exact (ofLeft (.var axis)).symm.trans
    ((Term.holds_eq.mp (Term.holds_all.mp claim _ (List.mem_map_of_mem member))).trans (ofRight (.var axis)))

end Warpproof.Ttir.Equivalence
