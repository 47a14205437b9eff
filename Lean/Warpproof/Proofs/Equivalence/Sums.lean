import Warpproof.Check.Equivalence.Sums
import Warpproof.Proofs.Equivalence.Schedule
import Warpproof.Proofs.Equivalence.Sound
import Warpproof.Proofs.Equivalence.Totals

/-! After a launch that only adds to a buffer, an element has grown by `added`, whatever the schedule. -/
namespace Warpproof.Ttir.Executor
open Ideal

variable {R : Type} [Reals R] {scene : Scene R} {world : World} {lanes bound : Nat → Int} {buffer : Nat} {offset : Int}
  {site : Site} {launch : Launch} {target : Term} {hyps : List Term}

/-- What the deed adds to one element. -/
def Deed.share (buffer : Nat) (offset : Int) (deed : Deed R) : Ideal R :=
  if deed.kind = .add ∧ deed.buffer = buffer ∧ deed.offset = offset then deed.value else finite 0

theorem Wrote.grown {memory : Memory (Ideal R)} {history : List (Deed R)} {writes : List (Write (Ideal R))}
    (wrote : Wrote memory history writes) (adds : ∀ deed ∈ history, deed.kind = .store → deed.buffer ≠ buffer) :
    ((memory buffer offset).ideal.add (total history (Deed.share buffer offset))).Refines
      (memory.after writes buffer offset).ideal := by
  induction wrote with
  | nil => exact .inr (ideal_add_zero _).symm
  | load _ _ _ _ ih =>
    simpa [total_append, total_one, Deed.share, ideal_add_zero] using ih (List.forall_mem_append.mp adds).1
  | store _ _ _ _ _ _ ih =>
    have ⟨earlier, last⟩ := List.forall_mem_append.mp adds
    rw [after_cons, if_neg fun hits => last _ (.head _) rfl hits.1]
    simpa [total_append, total_one, Deed.share, ideal_add_zero] using ih earlier
  | add _ _ _ _ _ refines ih =>
    have ih := ih (List.forall_mem_append.mp adds).1
    simp only [after_cons, total_append, total_one, Deed.share, true_and]
    split
    next hits =>
      rw [← ideal_add_assoc, hits.1, hits.2]
      exact .binary .add ih refines
    next => rwa [ideal_add_zero]

theorem eval_nth {terms : List Term} (index : Nat) :
    (Term.nth terms index).eval world bound = padded (terms.map (·.eval world bound)) index := by
  simp only [Term.nth, padded, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases terms[index]? <;> rfl

theorem eval_placed {symbols coordinates : List Term} (has : world.Has scene.inputs) (t : Term) :
    (t.placed symbols coordinates).eval world bound =
      t.eval (scene.world (symbols.map (·.eval world bound))) (padded (coordinates.map (·.eval world bound))) :=
  eval_subst has eval_nth (fun symbol _ => eval_nth symbol) t

theorem denote_placed {lane symbol : Nat → Term} {symbols : List Int} (has : world.Has scene.inputs)
    (ofSymbol : ∀ s, (symbol s).eval world bound = padded symbols s) (f : Formula Term) :
    (f.placed lane symbol).denote world scene.contents bound =
      f.denote (scene.world symbols) scene.contents fun axis => (lane axis).eval world bound := by
  induction f generalizing lane symbol bound with
  | fold op count body ih =>
    simp only [Formula.placed, Formula.denote, Formula.eval, eval_subst has (fun _ => rfl) fun s _ => ofSymbol s]
    exact congrArg (op.apply · _) (funext fun k =>
      (ih fun s => (Term.eval_lift _ 1).trans (ofSymbol s)).trans (by rw [Term.eval_under]))
  | _ =>
    have term := eval_subst (lane := lane) (symbol := fun s _ => symbol s) has (fun _ => rfl) fun s _ => ofSymbol s
    simp_all only [Formula.placed, Formula.denote, Formula.eval, implies_true]

theorem denote_zero {contents : Nat → Int → Ideal R} :
    (Formula.const 0 : Formula Term).denote world contents bound = finite 0 := by
  simp only [Formula.denote, Formula.eval, ofRat, Lean.Grind.Field.NormNum.ofRat, Rat.num_ofNat, Rat.den_ofNat]
  grind

theorem denote_nestedSum {summand : List Term → Nat → Formula Term} {meaning : List Int → Ideal R}
    {counts values : List Term}
    {pins : List (Option Term)} {folds : Nat} (has : world.Has scene.inputs)
    (means : ∀ values folds bound, (fun axis => bound (axis + folds)) = lanes →
      (summand values folds).denote world scene.contents bound = meaning (values.map (·.eval world bound)))
    (outer : (fun axis => bound (axis + folds)) = lanes)
    (pinned : ∀ more : List Int, more.length = counts.length → ∀ index < counts.length, ∀ pin,
      pins[index]? = some (some pin) → padded more index ≠ pin.eval world lanes →
      meaning (values.map (·.eval world bound) ++ more) = finite 0) :
    (nestedSum summand counts pins values folds).denote world scene.contents bound =
      scene.nested meaning counts (values.map (·.eval world bound)) := by
  induction counts generalizing pins values folds bound with
  | nil => exact means _ _ _ outer
  | cons count counts ih =>
    have deeper (value : Int) {values' : List Term} {folds' : Nat} {bound' : Nat → Int}
        (outer : (fun axis => bound' (axis + folds')) = lanes)
        (same : values'.map (·.eval world bound') = values.map (·.eval world bound) ++ [value]) :
        (nestedSum summand counts pins.tail values' folds').denote world scene.contents bound' =
          scene.nested meaning counts (values.map (·.eval world bound) ++ [value]) := by
      refine same ▸ ih outer fun more length index below pin found differs => ?_
      rw [same, List.append_assoc]
      exact pinned (value :: more) (congrArg Nat.succ length) (index + 1) (Nat.succ_lt_succ below) pin
        (List.getElem?_tail ▸ found) differs
    have extent := eval_placed (symbols := values) (coordinates := []) (bound := bound) has count
    rw [nestedSum, Scene.nested]
    split
    next pin found =>
      have value : (pin.lift folds).eval world bound = pin.eval world lanes := by rw [Term.eval_lift, outer]
      rw [total_single (f := fun k => scene.nested meaning counts (_ ++ [k])) (only := pin.eval world lanes)
        fun k differs => Scene.nested_zero fun more length => List.append_assoc .. ▸
          pinned ([k] ++ more) (by simp [length]) 0 (Nat.succ_pos _) pin (by cases pins <;> simp_all) differs]
      refine ite_congr (propext (Term.holds_within.trans ?_))
        (fun _ => deeper _ outer (by simp [value])) fun _ => denote_zero
      rw [value, extent]
      simp only [Term.eval, List.map_nil]
      omega
    next =>
      simp only [total_range, Formula.denote, Formula.eval, extent, List.map_nil]
      refine congrArg (Fold.sum.apply · _) (funext fun k => deeper k outer ?_)
      simp [Term.eval_lift, Term.eval, push]

/-- The access whose binders have `values` happens, at `offset`. -/
def Site.Hits (site : Site) (scene : Scene R) (offset : Int) (values : List Int) : Prop :=
  site.offset.eval (scene.world (values.take (3 + site.trips.length)))
    (padded (values.drop (3 + site.trips.length))) = offset ∧
    All (scene.world (values.take (3 + site.trips.length))) (padded (values.drop (3 + site.trips.length))) site.hyps

open Classical in
noncomputable def Site.adds (site : Site) (scene : Scene R) (offset : Int) (values : List Int) : Ideal R :=
  if site.Hits scene offset values then
    (site.deed scene (values.take (3 + site.trips.length)) (values.drop (3 + site.trips.length))).value
  else finite 0

theorem Site.all_hits {values : List Term} (has : world.Has scene.inputs) : All world bound (site.hits target values) ↔
    site.Hits scene (target.eval world bound) (values.map (·.eval world bound)) := by
  simp only [Site.hits, all_cons, Term.holds_eq, all_map (eval_placed has), eval_placed has, Site.Hits, List.map_take,
    List.map_drop]

theorem Site.denote_sum {pins : List (Option Term)} (has : world.Has scene.inputs) (granted : All world lanes hyps)
    (goals : ∀ goal ∈ site.pinned launch target hyps pins, goal.HoldsOn scene.inputs) :
    (nestedSum (site.addend target) (site.counts launch) pins [] 0).denote world scene.contents lanes =
      scene.nested (site.adds scene (target.eval world lanes)) (site.counts launch) [] := by
  refine denote_nestedSum (lanes := lanes) (values := []) has (fun values folds bound outer => ?_) rfl
    fun more length index below pin found differs => if_neg fun hits => differs ?_
  · have hits := site.all_hits (target := target.lift folds) (values := values) (bound := bound) has
    rw [Term.eval_lift, outer] at hits
    by_cases on : site.Hits scene (target.eval world lanes) (values.map (·.eval world bound))
    · rw [Site.adds, if_pos on]
      refine (if_pos (Term.holds_all.mpr (hits.mpr on))).trans ((denote_placed has eval_nth _).trans ?_)
      simp only [eval_nth, List.map_take, List.map_drop, Site.deed]
    · rw [Site.adds, if_neg on]
      exact (if_neg (mt (hits.mp ∘ Term.holds_all.mp) on)).trans denote_zero
  · let both (axis : Nat) := if axis < more.length then padded more axis else lanes (axis - more.length)
    have lifted (t : Term) : (t.lift (site.counts launch).length).eval world both = t.eval world lanes := by
      simp only [Term.eval_lift, ← length, both, Nat.add_sub_cancel, if_neg (Nat.not_lt.mpr (Nat.le_add_left ..))]
    have binders : ((List.range (site.counts launch).length).map Term.lane).map (·.eval world both) = more :=
      List.ext_getElem (by simp [length]) fun _ _ inside => by simp [Term.eval, both, inside, padded]
    have equal := goals _ (List.mem_filterMap.mpr ⟨(some pin, index),
      List.mem_zipIdx_iff_getElem?.mpr ((List.getElem?_take_of_lt below).trans found), rfl⟩) world both has
      (all_append.mpr ⟨(site.all_hits has).mpr (by rwa [lifted, binders]), (all_map lifted).mpr granted⟩)
    rw [Term.holds_eq, lifted] at equal
    exact (if_pos (length ▸ below)).symm.trans equal

theorem denote_added {sites : List Site} {pins : List (List (Option Term))} (has : world.Has scene.inputs)
    (granted : All world lanes hyps)
    (goals : ∀ goal ∈ pinGoals launch target hyps sites pins, goal.HoldsOn scene.inputs) :
    (added launch target sites pins).denote world scene.contents lanes =
      total sites fun site => scene.nested (site.adds scene (target.eval world lanes)) (site.counts launch) [] := by
  induction sites generalizing pins with
  | nil => exact denote_zero
  | cons site sites ih =>
    have ⟨first, others⟩ := List.forall_mem_append.mp goals
    rw [total, ← ih others, ← site.denote_sum has granted first]
    rfl

theorem Plan.deeds_of_pid {plan : Plan} {pid : Pid} {symbols : List Int} :
    plan.deeds { scene with pid } symbols = plan.deeds scene symbols := by
  induction plan generalizing symbols <;> simp only [Plan.deeds, *] <;> rfl

/-- The deeds of all programs are those of every point of the grid that passes its hypotheses. -/
theorem total_programs {plan : Plan} {weight : Deed R → Ideal R} :
    total ((Pid.all (launch.grid scene.inputs)).flatMap fun pid =>
      plan.deeds { scene with pid } [pid.x, pid.y, pid.z]) weight =
      scene.nested (fun symbols => total ((Plan.guarded launch.gridHyps plan).deeds scene symbols) weight)
        [launch.extent 0, launch.extent 1, launch.extent 2] [] := by
  simp only [total_flatMap, Plan.deeds_of_pid, Pid.all]
  split
  next limits =>
    simp only [total_flatMap, total_map, Scene.nested, Launch.extent, scene.world_has.closed]
    refine total_congr fun x inX => total_congr fun y inY => total_congr fun z inZ => ?_
    have runs : Pid.runsIn ⟨x, y, z⟩ (launch.grid scene.inputs) = true :=
      decide_eq_true ⟨List.mem_range.mp inX, List.mem_range.mp inY, List.mem_range.mp inZ, limits⟩
    exact congrArg (total · _) (if_pos (Scene.grants_grid (scene := { scene with pid := ⟨x, y, z⟩ }) runs).now).symm
  next beyond =>
    refine (Scene.nested_zero fun _ _ => ?_).symm
    rw [Plan.deeds, if_neg fun all => beyond ?_]
    · rfl
    simp only [Launch.gridHyps, List.flatMap_cons, List.cons_append, List.nil_append, all_cons, Term.holds_le,
      Launch.extent, scene.world_has.closed, Term.eval] at all
    simp only [Launch.grid]
    omega

theorem total_share {plan : Plan} :
    total ((Pid.all (launch.grid scene.inputs)).flatMap fun pid => plan.deeds { scene with pid } [pid.x, pid.y, pid.z])
      (Deed.share buffer offset) =
    total (adders launch plan buffer) fun site => scene.nested (site.adds scene offset) (site.counts launch) [] := by
  rw [total_programs, Scene.nested_congr
    (other := fun symbols => total ((Plan.guarded launch.gridHyps plan).sites 3) fun site =>
      scene.nested (site.across scene (Deed.share buffer offset)) site.trips symbols)
    fun symbols three => Plan.total_deeds.trans (by rw [List.nil_append, three]; rfl), Scene.nested_total]
  refine (total_filter fun site other => ?_).symm.trans (total_congr fun site member => ?_)
  · have other := of_decide_eq_false other
    refine Scene.nested_zero fun _ _ => Scene.nested_zero fun _ _ => total_zero fun _ _ => ?_
    split
    · exact if_neg fun hits => other ⟨hits.1, hits.2.1⟩
    · rfl
  have ⟨adds, here⟩ := of_decide_eq_true (List.mem_filter.mp member).2
  rw [Site.counts, Scene.nested_append]
  refine Scene.nested_congr fun pid three => ?_
  rw [Scene.nested_append]
  refine Scene.nested_congr fun counters depth => ?_
  have length : ([] ++ pid ++ counters).length = 3 + site.trips.length := by simp [three, depth]
  rw [Scene.nested_lanes]
  refine total_congr fun lane _ => ?_
  simp only [Site.adds, Site.Hits, List.take_left' length, List.drop_left' length, Deed.share,
    Site.deed, adds, here, true_and]
  grind

/-- `history` has the deeds of all programs, none of which stores to the buffer. -/
theorem added_refines {plan : Plan} {pins : List (List (Option Term))} {history : List (Deed R)}
    {writes : List (Write (Ideal R))} (has : world.Has scene.inputs) (granted : All world lanes hyps)
    (goals : ∀ goal ∈ pinGoals launch target hyps (adders launch plan buffer) pins, goal.HoldsOn scene.inputs)
    (permuted : history.Perm
      ((Pid.all (launch.grid scene.inputs)).flatMap fun pid => plan.deeds { scene with pid } [pid.x, pid.y, pid.z]))
    (wrote : Wrote scene.start history writes) (adds : ∀ deed ∈ history, deed.kind = .store → deed.buffer ≠ buffer) :
    ((scene.start buffer (target.eval world lanes)).ideal.add
      ((added launch target (adders launch plan buffer) pins).denote world scene.contents lanes)).Refines
      (scene.start.after writes buffer (target.eval world lanes)).ideal := by
  rw [denote_added has granted goals, ← total_share, ← total_perm permuted]
  exact wrote.grown adds

end Warpproof.Ttir.Executor
