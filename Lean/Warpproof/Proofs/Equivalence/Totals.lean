import Warpproof.Proofs.Equivalence.Sites

/-! Sums of ideal numbers over lists, and over binders each of whose ranges depends on those before it. -/
namespace Warpproof.Ttir.Executor
open Ideal

variable {R : Type} [Reals R] {α β : Type} {items others : List α} {f g : α → Ideal R}

theorem ideal_add_comm (x y : Ideal R) : x.add y = y.add x := by
  rcases x with x | (_ | _) | _ <;> rcases y with y | (_ | _) | _ <;> first | rfl | exact congrArg finite (by grind)

theorem ideal_add_assoc (x y z : Ideal R) : (x.add y).add z = x.add (y.add z) := by
  rcases x with x | (_ | _) | _ <;> rcases y with y | (_ | _) | _ <;> rcases z with z | (_ | _) | _ <;>
    first | rfl | exact congrArg finite (by grind)

theorem ideal_zero_add (x : Ideal R) : (finite 0).add x = x := empty_binary .sum x

theorem ideal_add_zero (x : Ideal R) : x.add (finite 0) = x := (ideal_add_comm ..).trans (ideal_zero_add x)

instance : Std.Commutative (Ideal.add (R := R)) := ⟨ideal_add_comm⟩
instance : Std.Associative (Ideal.add (R := R)) := ⟨ideal_add_assoc⟩

def total (items : List α) (f : α → Ideal R) : Ideal R :=
  match items with
  | [] => finite 0
  | item :: items => (f item).add (total items f)

theorem total_append : total (items ++ others) f = (total items f).add (total others f) := by
  induction items <;> simp only [List.nil_append, List.cons_append, total, ideal_zero_add, ideal_add_assoc, *]

theorem total_one {item : α} : total [item] f = f item := ideal_add_zero _

theorem total_congr (same : ∀ item ∈ items, f item = g item) : total items f = total items g := by
  induction items with
  | nil => rfl
  | cons item items ih => rw [total, total, same _ (.head _), ih fun _ member => same _ (.tail _ member)]

theorem total_zero (zero : ∀ item ∈ items, f item = finite 0) : total items f = finite 0 := by
  induction items with
  | nil => rfl
  | cons item items ih => rw [total, zero _ (.head _), ih fun _ member => zero _ (.tail _ member), ideal_zero_add]

theorem total_map {sources : List β} {change : β → α} :
    total (sources.map change) f = total sources (f <| change ·) := by
  induction sources <;> simp only [List.map_nil, List.map_cons, total, *]

theorem total_flatMap {sources : List β} {change : β → List α} :
    total (sources.flatMap change) f = total sources fun source => total (change source) f := by
  induction sources <;> simp only [List.flatMap_nil, List.flatMap_cons, total_append, total, *]

theorem total_filter {keep : α → Bool} (zero : ∀ item, keep item = false → f item = finite 0) :
    total (items.filter keep) f = total items f := by
  induction items with
  | nil => rfl
  | cons item items ih => cases kept : keep item <;> simp [kept, total, ih, zero, ideal_zero_add]

theorem total_perm (permuted : items.Perm others) : total items f = total others f := by
  induction permuted with
  | nil => rfl
  | cons _ _ ih => simp only [total, ih]
  | swap => simp only [total]; ac_rfl
  | trans _ _ one two => exact one.trans two

theorem total_add : total items (fun item => (f item).add (g item)) = (total items f).add (total items g) := by
  induction items with
  | nil => exact (ideal_zero_add _).symm
  | cons item items ih => simp only [total, ih]; ac_rfl

theorem total_swap {inner : List β} {h : α → β → Ideal R} :
    (total items fun a => total inner (h a)) = total inner fun b => total items (h · b) := by
  induction items with
  | nil => exact (total_zero fun _ _ => rfl).symm
  | cons item items ih => simp only [total, ih, total_add]

theorem total_range {f : Nat → Ideal R} {count : Nat} : total (List.range count) f = Fold.sum.apply f count := by
  induction count with
  | zero => rfl
  | succ count ih => rw [List.range_succ, total_append, total_one, ih]; rfl

theorem total_range_mul {f : Nat → Ideal R} {count size : Nat} :
    total (List.range (count * size)) f =
      total (List.range count) fun i => total (List.range size) (f <| i * size + ·) := by
  induction count with
  | zero => rw [Nat.zero_mul]; rfl
  | succ count ih =>
    rw [Nat.succ_mul, List.range_add, List.range_succ, total_append, total_append, ih, total_one, total_map]

theorem total_single {f : Int → Ideal R} {count : Nat} {only : Int} (zero : ∀ k, k ≠ only → f k = finite 0) :
    total (List.range count) (fun k : Nat => f k) = if 0 ≤ only ∧ only < count then f only else finite 0 := by
  induction count with
  | zero => exact (if_neg (by omega)).symm
  | succ count ih =>
    rw [List.range_succ, total_append, total_one, ih]
    by_cases same : (count : Int) = only
    · rw [if_neg (by omega), if_pos (by omega), ideal_zero_add, same]
    · rw [zero _ same, ideal_add_zero]
      exact ite_congr (propext (by omega)) (fun _ => rfl) fun _ => rfl

/-- The sum of `summand` over the ways of extending `values` with a number below each count. -/
noncomputable def Scene.nested (scene : Scene R) (summand : List Int → Ideal R) : List Term → List Int → Ideal R
  | [], values => summand values
  | count :: counts, values => total (List.range (count.eval (scene.world values) (padded [])).toNat) fun k : Nat =>
    scene.nested summand counts (values ++ [(k : Int)])

variable {scene : Scene R} {summand other : List Int → Ideal R} {counts inner : List Term} {values : List Int}

theorem Scene.nested_congr
    (same : ∀ more : List Int, more.length = counts.length → summand (values ++ more) = other (values ++ more)) :
    scene.nested summand counts values = scene.nested other counts values := by
  induction counts generalizing values with
  | nil => simpa only [List.append_nil, Scene.nested] using same [] rfl
  | cons count counts ih =>
    exact total_congr fun k _ => ih fun more length =>
      List.append_assoc .. ▸ same ([(k : Int)] ++ more) (by simp [length])

theorem Scene.nested_zero
    (zero : ∀ more : List Int, more.length = counts.length → summand (values ++ more) = finite 0) :
    scene.nested summand counts values = finite 0 := by
  rw [Scene.nested_congr (other := fun _ => finite 0) zero]
  clear zero
  induction counts generalizing values with
  | nil => rfl
  | cons count counts ih => exact total_zero fun _ _ => ih

theorem Scene.nested_append :
    scene.nested summand (counts ++ inner) values = scene.nested (scene.nested summand inner) counts values := by
  induction counts generalizing values <;> simp only [List.nil_append, List.cons_append, Scene.nested, *]

theorem Scene.nested_total {h : α → List Int → Ideal R} : scene.nested (fun v => total items (h · v)) counts values =
    total items fun item => scene.nested (h item) counts values := by
  induction counts generalizing values with
  | nil => rfl
  | cons count counts ih => simp only [Scene.nested, ih]; exact total_swap

theorem Scene.nested_lanes {shape : Shape} : scene.nested summand (shape.map fun extent : Nat => .lit extent) values =
    total (List.range shape.size) fun lane => summand (values ++ shape.locate lane) := by
  induction shape generalizing values with
  | nil => exact (total_one.trans (congrArg _ (List.append_nil _))).symm
  | cons extent inner ih =>
    simp only [List.map_cons, Scene.nested, Term.eval, Int.toNat_natCast, ih, Shape.size, total_range_mul]
    refine total_congr fun i _ => total_congr fun j member => ?_
    simp only [Shape.locate, div_mod_of_lt (List.mem_range.mp member), List.append_assoc, List.singleton_append]

open Classical in
/-- The weight of what the site does in one trip of each loop. -/
noncomputable def Site.across (site : Site) (scene : Scene R) (weight : Deed R → Ideal R) (symbols : List Int) :
    Ideal R :=
  total (List.range site.shape.size) fun lane =>
    if All (scene.world symbols) (padded (site.shape.locate lane)) site.hyps then
      weight (site.deed scene symbols (site.shape.locate lane)) else finite 0

/-- Hypotheses that hold in every lane make no difference. -/
private theorem Site.across_assuming {site : Site} {weight : Deed R → Ideal R} {trips hyps : List Term}
    (holds : ∀ lane < site.shape.size, All (scene.world values) (padded (site.shape.locate lane)) hyps) :
    Site.across { site with trips, hyps := hyps ++ site.hyps } scene weight values =
      site.across scene weight values := by
  refine total_congr fun lane member => ?_
  have same := (all_append (others := site.hyps)).trans (and_iff_right (holds lane (List.mem_range.mp member)))
  dsimp only
  split
  next on => rw [if_pos (same.mp on)]; rfl
  next off => rw [if_neg (mt same.mpr off)]

theorem Plan.total_deeds {plan : Plan} {weight : Deed R → Ideal R} : total (plan.deeds scene values) weight =
    total (plan.sites values.length) fun site => scene.nested (site.across scene weight) site.trips values := by
  induction plan generalizing values with
  | skip => rfl
  | access site =>
    rw [Plan.sites, total_one, Scene.nested, Site.across_assuming fun _ inside => (Shape.places_locate inside).bounds,
      Plan.deeds, total_flatMap]
    refine total_congr fun _ _ => ?_
    split
    · exact total_one
    · rfl
  | seq first second one two => rw [Plan.deeds, Plan.sites, total_append, total_append, one, two]
  | guarded conditions body ih =>
    rw [Plan.deeds, Plan.sites, total_map]
    split
    next holds =>
      exact ih.trans (total_congr fun site _ => Scene.nested_congr fun _ _ =>
        (Site.across_assuming fun _ _ => all_outside.mpr holds).symm)
    next fails =>
      exact (total_zero fun site _ => Scene.nested_zero fun _ _ => total_zero fun _ _ =>
        if_neg fun all => fails (all_outside.mp (all_append.mp all).1)).symm
  | loop trips body ih =>
    simp only [Plan.deeds, Plan.sites, total_map, total_flatMap, ih, List.length_append, List.length_singleton,
      Scene.nested]
    refine total_swap.trans (total_congr fun site _ => total_congr fun trip member =>
      Scene.nested_congr fun more _ => ?_)
    refine (Site.across_assuming (hyps := [_]) fun _ _ => all_one.mpr ?_).symm
    rw [List.append_assoc]
    exact holds_during.mpr (by have := List.mem_range.mp member; omega)

end Warpproof.Ttir.Executor
