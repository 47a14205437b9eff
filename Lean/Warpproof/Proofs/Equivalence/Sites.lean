import Warpproof.Proofs.Equivalence.Coordinates
import Warpproof.Proofs.Equivalence.Point

/-! A plan's deeds are the instances of its sites. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols more : List Int} {lanes : Nat → Int}

theorem all_outside {conditions : List Term} :
    All (scene.world (symbols ++ more)) lanes (conditions.map (·.outside symbols.length)) ↔
      All (scene.world symbols) (padded []) conditions := all_map eval_outside

theorem holds_during {trips : Term} {trip : Int} :
    (Plan.during symbols.length trips).Holds (scene.world (symbols ++ trip :: more)) lanes ↔
      0 ≤ trip ∧ trip < trips.eval (scene.world symbols) (padded []) := by
  rw [Plan.during, Term.holds_within, eval_counter, eval_outside]
  rfl

theorem Plan.mem_deeds {plan : Plan} {symbols : List Int} {deed : Deed R} :
    deed ∈ plan.deeds scene symbols ↔ ∃ site ∈ plan.sites symbols.length, ∃ counters coordinates : List Int,
      counters.length = site.trips.length ∧ coordinates.length = site.shape.length ∧
      All (scene.world (symbols ++ counters)) (padded coordinates) site.hyps ∧
      deed = site.deed scene (symbols ++ counters) coordinates := by
  induction plan generalizing symbols with
  | skip => simp [Plan.deeds, Plan.sites]
  | access site =>
    simp only [Plan.deeds, Plan.sites, List.mem_flatMap, List.mem_range, List.mem_ite_nil_right, List.mem_singleton]
    constructor
    · rintro ⟨lane, inside, enabled, rfl⟩
      refine ⟨_, rfl, [], site.shape.locate lane, rfl, Shape.length_locate, ?_⟩
      rw [List.append_nil]
      exact ⟨all_append.mpr ⟨(Shape.places_locate inside).bounds, enabled⟩, rfl⟩
    · rintro ⟨_, rfl, counters, coordinates, none, length, all, rfl⟩
      obtain rfl := List.eq_nil_of_length_eq_zero none
      rw [List.append_nil] at all ⊢
      obtain ⟨lane, inside, rfl⟩ := Shape.exists_locate length (fun _ => by rw [Nat.zero_add]) (all_append.mp all).1
      exact ⟨lane, inside, (all_append.mp all).2, rfl⟩
  | seq first second one two => simp only [Plan.deeds, Plan.sites, List.mem_append, one, two, or_and_right, exists_or]
  | guarded conditions body ih =>
    simp only [Plan.deeds, Plan.sites, List.mem_ite_nil_right, ih, List.mem_map]
    constructor
    · rintro ⟨holds, site, member, counters, coordinates, depth, rank, all, same⟩
      exact ⟨_, ⟨site, member, rfl⟩, counters, coordinates, depth, rank,
        all_append.mpr ⟨all_outside.mpr holds, all⟩, same⟩
    · rintro ⟨_, ⟨site, member, rfl⟩, counters, coordinates, depth, rank, all, same⟩
      exact ⟨all_outside.mp (all_append.mp all).1, site, member, counters, coordinates, depth, rank,
        (all_append.mp all).2, same⟩
  | loop trips body ih =>
    simp only [Plan.deeds, Plan.sites, List.mem_flatMap, List.mem_range, ih, List.mem_map, List.length_append,
      List.length_singleton, List.append_assoc, List.singleton_append]
    constructor
    · rintro ⟨trip, below, site, member, counters, coordinates, depth, rank, all, same⟩
      exact ⟨_, ⟨site, member, rfl⟩, trip :: counters, coordinates, congrArg Nat.succ depth, rank,
        all_cons.mpr ⟨holds_during.mpr (by omega), all⟩, same⟩
    · rintro ⟨_, ⟨site, member, rfl⟩, _ | ⟨trip, counters⟩, coordinates, depth, rank, all, same⟩
      · cases depth
      have ⟨low, high⟩ := holds_during.mp (all_cons.mp all).1
      obtain ⟨trip, rfl⟩ := Int.eq_ofNat_of_zero_le low
      exact ⟨trip, by omega, site, member, counters, coordinates, Nat.succ.inj depth, rank, (all_cons.mp all).2, same⟩

end Warpproof.Ttir.Executor
