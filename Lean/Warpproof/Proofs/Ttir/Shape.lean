import Warpproof.Check.Ttir.Operation
import Warpproof.Proofs.Term

/-! Row-major positions against the coordinates in which terms speak of them. -/
namespace Warpproof.Ttir

/-- The first coordinates lie in the shape and are those of `lane`. The others are free. -/
def Shape.Places : Shape → (Nat → Int) → Nat → Prop
  | [], _, lane => lane = 0
  | extent :: inner, coordinates, lane => ∃ first rest : Nat, coordinates 0 = first ∧ first < extent ∧
    lane = first * Shape.size inner + rest ∧ Shape.Places inner (fun axis => coordinates (axis + 1)) rest

variable {shape : Shape} {world : World} {coordinates lanes : Nat → Int} {lane : Nat}

theorem Shape.Places.lt (places : shape.Places coordinates lane) : lane < shape.size := by
  induction shape generalizing coordinates lane with
  | nil => exact places ▸ Nat.one_pos
  | cons extent inner ih =>
    obtain ⟨first, rest, _, inside, rfl, others⟩ := places
    have := ih others
    have := Nat.mul_le_mul_right (Shape.size inner) (Nat.succ_le_of_lt inside)
    rw [Nat.succ_mul] at this
    simp only [Shape.size]
    omega

/-- A lane splits into its first coordinate and a lane of the inner shape. -/
theorem Shape.split_lane {extent : Nat} {inner : Shape} (inside : lane < Shape.size (extent :: inner)) :
    lane / inner.size < extent ∧ lane % inner.size < inner.size := by
  have positive : 0 < inner.size := Nat.pos_of_mul_pos_left (Nat.zero_lt_of_lt inside)
  exact ⟨(Nat.div_lt_iff_lt_mul positive).mpr inside, Nat.mod_lt _ positive⟩

theorem Shape.places_coordinates {position : Term} (inside : lane < shape.size)
    (value : position.eval world lanes = lane) :
    shape.Places (fun axis => ((shape.coordinates position).getD axis (.lit 0)).eval world lanes) lane := by
  induction shape generalizing position lane with
  | nil => exact Nat.lt_one_iff.mp inside
  | cons extent inner ih =>
    cases inner with
    | nil => exact ⟨lane, 0, value, by simpa [Shape.size] using inside, by simp [Shape.size], rfl⟩
    | cons second inner =>
      have ⟨first, rest⟩ := Shape.split_lane inside
      refine ⟨_, _, ?_, first, (Nat.div_add_mod' ..).symm, ih rest ?_⟩
      · simp only [Shape.coordinates, List.getD_cons_zero, Term.eval, Bin.apply, value, Int.natCast_ediv]
      · simp only [Term.eval, Bin.apply, value, Int.natCast_emod]

theorem Shape.exists_places (inside : lane < shape.size) : ∃ coordinates, shape.Places coordinates lane :=
  ⟨_, Shape.places_coordinates (world := ⟨fun _ => 0, fun _ _ _ => 0, fun _ _ => 0⟩) (lanes := fun _ => 0)
    (position := .lit lane) inside rfl⟩

private theorem shifted {axis : Nat} (same : ∀ k, lanes (axis + k) = coordinates k) (k : Nat) :
    lanes (axis + 1 + k) = coordinates (k + 1) := by
  rw [← same, Nat.add_assoc, Nat.add_comm 1]

theorem Shape.Places.bounds_from {axis : Nat} (places : shape.Places coordinates lane)
    (same : ∀ k, lanes (axis + k) = coordinates k) : ∀ hyp ∈ shape.bounds axis, hyp.Holds world lanes := by
  induction shape generalizing coordinates lane axis with
  | nil => exact fun _ absent => nomatch absent
  | cons extent inner ih =>
    obtain ⟨first, rest, value, inside, _, others⟩ := places
    refine List.forall_mem_cons.mpr ⟨?_, ih others (shifted same)⟩
    have : lanes axis = first := (same 0).trans value
    simp only [Term.holds_within, Term.eval]
    omega

theorem Shape.Places.bounds (places : shape.Places lanes lane) : ∀ hyp ∈ shape.bounds 0, hyp.Holds world lanes :=
  places.bounds_from fun k => by rw [Nat.zero_add]

theorem Shape.Places.position_from {axis : Nat} (places : shape.Places coordinates lane)
    (same : ∀ k, lanes (axis + k) = coordinates k) : (shape.position axis).eval world lanes = lane := by
  induction shape generalizing coordinates lane axis with
  | nil => exact places ▸ rfl
  | cons extent inner ih =>
    obtain ⟨first, rest, value, _, rfl, others⟩ := places
    have here : lanes axis = first := (same 0).trans value
    cases inner with
    | nil => simp [Shape.position, Term.eval, Shape.size, here, show rest = 0 from others]
    | cons second inner =>
      simp only [Shape.position, Term.eval, Bin.apply, here, ih others (shifted same), Int.natCast_add,
        Int.natCast_mul]

theorem Shape.Places.position (places : shape.Places lanes lane) : (shape.position 0).eval world lanes = lane :=
  places.position_from fun k => by rw [Nat.zero_add]

/-- Stated with any `outer` multiple of the size added, for the induction. -/
theorem Shape.Places.coordinate {axis extent : Nat} (places : shape.Places coordinates lane)
    (found : shape[axis]? = some extent) (outer : Nat) :
    coordinates axis = shape.coordinate (outer * shape.size + lane) axis ∧
      shape.coordinate (outer * shape.size + lane) axis < extent := by
  induction shape generalizing coordinates lane axis outer with
  | nil => cases found
  | cons head inner ih =>
    obtain ⟨first, rest, value, inside, rfl, others⟩ := places
    rw [Shape.size, ← Nat.add_assoc, ← Nat.mul_assoc, ← Nat.add_mul]
    cases axis with
    | succ axis => exact ih others found _
    | zero =>
      cases found
      have small := others.lt
      have : Shape.coordinate (extent :: inner) ((outer * extent + first) * Shape.size inner + rest) 0 = first := by
        show ((outer * extent + first) * Shape.size inner + rest) / Shape.size inner % extent = first
        rw [Nat.add_comm, Nat.add_mul_div_right _ _ (Nat.zero_lt_of_lt small), Nat.div_eq_of_lt small,
          Nat.zero_add, Nat.mul_add_mod_self_right, Nat.mod_eq_of_lt inside]
      rw [this]
      exact ⟨value, inside⟩

/-- The coordinates that a view's term passes to its source are those of the lane that it reads. -/
theorem Shape.Places.view {source : Shape} {axes : List (Option Nat)} (places : shape.Places lanes lane)
    (fits : viewFits shape source axes = true) :
    source.Places (fun axis => ((axes.map (Option.elim · (Term.lit 0) .lane)).getD axis (.lit 0)).eval world lanes)
      (source.lane (axes.map (·.elim 0 (shape.coordinate lane)))) := by
  induction source generalizing axes with
  | nil => rfl
  | cons extent inner ih =>
    match axes with
    | [] => cases fits
    | none :: axes =>
      simp only [viewFits, Bool.and_eq_true, decide_eq_true_eq] at fits
      exact ⟨0, _, rfl, fits.1, rfl, ih fits.2⟩
    | some axis :: axes =>
      simp only [viewFits, Bool.and_eq_true, beq_iff_eq] at fits
      have found := places.coordinate fits.1 0
      rw [Nat.zero_mul, Nat.zero_add] at found
      exact ⟨_, _, found.1, found.2, rfl, ih fits.2⟩

end Warpproof.Ttir
