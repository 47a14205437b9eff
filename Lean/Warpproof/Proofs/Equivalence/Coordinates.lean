import Warpproof.Proofs.Equivalence.Performs
import Warpproof.Proofs.Ttir.Shape

/-! The lanes that lie along one axis, and the coordinates of each lane. -/
namespace Warpproof.Ttir
open Executor

variable {shape outer inner : Shape} {coordinates others : Nat → Int} {lane extent : Nat} {world : World}

theorem Shape.size_append : Shape.size (outer ++ inner) = outer.size * inner.size := by
  induction outer with
  | nil => exact (Nat.one_mul _).symm
  | cons extent outer ih => simp only [List.cons_append, Shape.size, ih, Nat.mul_assoc]

theorem Shape.Places.congr (places : shape.Places coordinates lane)
    (same : ∀ axis < shape.length, others axis = coordinates axis) : shape.Places others lane := by
  induction shape generalizing coordinates others lane with
  | nil => exact places
  | cons extent inner ih =>
    obtain ⟨first, rest, value, inside, sum, places⟩ := places
    exact ⟨first, rest, (same 0 (Nat.succ_pos _)).trans value, inside, sum,
      ih places fun axis below => same (axis + 1) (Nat.succ_lt_succ below)⟩

theorem Shape.places_append : Shape.Places (outer ++ inner) coordinates lane ↔ ∃ i j, outer.Places coordinates i ∧
    inner.Places (fun axis => coordinates (axis + outer.length)) j ∧ lane = i * inner.size + j := by
  induction outer generalizing coordinates lane with
  | nil => simp [Shape.Places]
  | cons extent outer ih =>
    constructor
    · rintro ⟨first, rest, value, inside, rfl, places⟩
      obtain ⟨i, j, one, two, rfl⟩ := ih.mp places
      exact ⟨_, j, ⟨first, i, value, inside, rfl, one⟩, two, by
        simp only [List.append_eq, Shape.size_append, Nat.add_mul, Nat.mul_assoc, Nat.add_assoc]⟩
    · rintro ⟨_, j, ⟨first, i, value, inside, rfl, one⟩, two, rfl⟩
      exact ⟨first, _, value, inside, by
        simp only [List.append_eq, Shape.size_append, Nat.add_mul, Nat.mul_assoc, Nat.add_assoc],
        ih.mpr ⟨i, j, one, two, rfl⟩⟩

theorem div_mod_of_lt {i j size : Nat} (small : j < size) :
    (i * size + j) / size = i ∧ (i * size + j) % size = j :=
  ⟨by rw [Nat.add_comm, Nat.add_mul_div_right _ _ (Nat.zero_lt_of_lt small), Nat.div_eq_of_lt small, Nat.zero_add],
    by rw [Nat.mul_add_mod_self_right, Nat.mod_eq_of_lt small]⟩

/-- A lane, given its coordinates before an axis, on it and after it. -/
theorem Shape.places_around {i j k : Nat} {after : Nat → Int} (before : outer.Places coordinates i)
    (beyond : inner.Places after j) (inside : k < extent) (low : ∀ axis < outer.length, others axis = coordinates axis)
    (here : others outer.length = k) (high : ∀ axis, others (axis + 1 + outer.length) = after axis) :
    Shape.Places (outer ++ extent :: inner) others ((i * extent + k) * inner.size + j) :=
  Shape.places_append.mpr ⟨i, _, before.congr low,
    ⟨k, j, by simpa only [Nat.zero_add] using here, inside, rfl, beyond.congr fun axis _ => high axis⟩,
    by simp only [Shape.size, Nat.add_mul, Nat.mul_assoc, Nat.add_assoc]⟩

theorem Shape.Places.inserting (places : Shape.Places (outer ++ inner) coordinates lane) {k : Nat}
    (inside : k < extent) :
    Shape.Places (outer ++ extent :: inner) (fun axis => (inserting outer.length axis).eval world (push k coordinates))
      (lane / inner.size * extent * inner.size + lane % inner.size + k * inner.size) := by
  obtain ⟨i, j, before, beyond, rfl⟩ := Shape.places_append.mp places
  rw [(div_mod_of_lt beyond.lt).1, (div_mod_of_lt beyond.lt).2, Nat.add_right_comm, ← Nat.add_mul]
  refine Shape.places_around before beyond inside (fun axis low => ?_) ?_ fun axis => ?_ <;>
    simp only [Executor.inserting, Term.eval]
  · rw [if_pos low]; rfl
  · simp only [Nat.lt_irrefl, if_false, if_true, push]
  · rw [if_neg (by omega), if_neg (by omega), Nat.add_right_comm]; rfl

/-- The lanes of a tensor that differs from this one only along one axis. -/
theorem Shape.Places.overriding (places : Shape.Places (outer ++ extent :: inner) coordinates lane) :
    ∃ i here j : Nat, lane = (i * extent + here) * inner.size + j ∧ here < extent ∧ j < inner.size ∧
      coordinates outer.length = here ∧ ∀ other k : Nat, k < other → Shape.Places (outer ++ other :: inner)
        (fun axis => (overriding outer.length axis).eval world (push k coordinates))
          ((i * other + k) * inner.size + j) := by
  obtain ⟨i, _, before, ⟨here, j, value, inside, rfl, beyond⟩, rfl⟩ := Shape.places_append.mp places
  refine ⟨i, here, j, by simp only [Shape.size, Nat.add_mul, Nat.mul_assoc, Nat.add_assoc], inside, beyond.lt,
    by simpa only [Nat.zero_add] using value, fun other k small => ?_⟩
  refine Shape.places_around before beyond small (fun axis low => ?_) ?_ fun axis => ?_ <;>
    simp only [Executor.overriding, Term.eval]
  · rw [if_neg (by omega)]; rfl
  · simp only [if_true, push]
  · rw [if_neg (by omega)]; rfl

theorem Shape.split_at {axis : Nat} (inside : axis < shape.length) :
    ∃ outer extent inner, shape = outer ++ extent :: inner ∧ axis = outer.length :=
  ⟨shape.take axis, shape[axis], shape.drop (axis + 1), by simp, by simp only [List.length_take]; omega⟩

theorem Shape.stride_at : Shape.stride (outer ++ extent :: inner) outer.length = inner.size := by
  simp [Shape.stride]

theorem Shape.extent_at : List.getD (outer ++ extent :: inner) outer.length 1 = extent := by simp

theorem Shape.places_locate (inside : lane < shape.size) : shape.Places (padded (shape.locate lane)) lane := by
  induction shape generalizing lane with
  | nil => exact Nat.lt_one_iff.mp inside
  | cons extent inner ih =>
    have ⟨first, rest⟩ := Shape.split_lane inside
    exact ⟨_, _, rfl, first, (Nat.div_add_mod' ..).symm, ih rest⟩

theorem Shape.length_locate : (shape.locate lane).length = shape.length := by
  induction shape generalizing lane <;> simp only [Shape.locate, List.length_cons, List.length_nil, *]

theorem Shape.exists_locate {listed : List Int} {axis : Nat} (length : listed.length = shape.length)
    (same : ∀ k, coordinates (axis + k) = padded listed k) (bounds : All world coordinates (shape.bounds axis)) :
    ∃ lane < shape.size, shape.locate lane = listed := by
  induction shape generalizing listed axis with
  | nil => exact ⟨0, Nat.one_pos, (List.eq_nil_of_length_eq_zero length).symm⟩
  | cons extent inner ih =>
    obtain _ | ⟨first, listed⟩ := listed
    · cases length
    have ⟨here, rest⟩ := List.forall_mem_cons.mp bounds
    obtain ⟨lane, small, rfl⟩ := ih (listed := listed) (Nat.succ.inj length)
      (fun k => by rw [Nat.add_assoc, Nat.add_comm 1]; exact same (k + 1)) rest
    have value : coordinates axis = first := same 0
    simp only [Term.holds_within, Term.eval, value] at here
    obtain ⟨first, rfl⟩ := Int.eq_ofNat_of_zero_le here.1
    refine ⟨first * Shape.size inner + lane, ?_, by simp only [Shape.locate, div_mod_of_lt small]⟩
    have := Nat.mul_le_mul_right (Shape.size inner) (show first + 1 ≤ extent by omega)
    rw [Nat.succ_mul] at this
    simp only [Shape.size]
    omega

end Warpproof.Ttir
