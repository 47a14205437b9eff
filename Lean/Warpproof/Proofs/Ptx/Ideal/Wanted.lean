import Warpproof.Check.Ptx.Ideal.Wanted
import Warpproof.Proofs.Ptx.Ideal.Formula

/-! The forms of the reference's elements mean what the reference says. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R] {m : Model R} {problem : Problem} {data : Object → Nat → Format → R}

/-- The model is one of the problem, for these inputs. -/
structure Problem.Has (problem : Problem) (data : Object → Nat → Format → R) (m : Model R) : Prop where
  reference : m.reference = problem.reference
  memory : m.memory = problem.reference.memory problem.known data
  integer : integerOf problem.tables = problem.reference.integer

section
variable (reference : Reference) (memory : Object → Nat → Format → Ideal R) {stages buffer : Nat} {offset : Int}

theorem contents_other (other : buffer < reference.inputs.length ∨ reference.inputs.length + stages ≤ buffer) :
    reference.contents memory stages buffer offset = reference.contents memory 0 buffer offset := by
  induction stages with
  | zero => rfl
  | succ stages ih => exact (if_pos (by omega)).trans (ih (by omega))

theorem contents_stage {number : Nat} (earlier : number < stages) :
    reference.contents memory stages (reference.inputs.length + number) offset =
      reference.contents memory (number + 1) (reference.inputs.length + number) offset := by
  induction earlier with
  | refl => rfl
  | @step stages earlier ih => rw [Reference.contents, if_pos (by have : number < stages := earlier; omega), ih]

end

namespace Problem.Has

theorem cell (has : problem.Has data m) (object : Object) (offset : Nat) (format : Format) :
    Yields m (problem.cell object offset format) (m.memory object offset format) := by
  refine cached_sound rfl ?_
  have value := congrFun (congrFun (congrFun has.memory object) offset) format
  unfold Reference.memory at value
  split <;> simp only [‹assemble .. = _›] at value
  · exact (ofLiteral_sound _ _).cast value.symm
  · refine .ite (fun inside => ?_) fun outside => .pure (.cast .undefined (value.trans (if_neg outside)).symm)
    exact finiteAtom_sound (.nullary (.cell ..)) (value.trans (if_pos inside)) Sign.holds_any

theorem element (has : problem.Has data m) (stages : Nat) (defined : Bool) (buffer : Nat) (offset : Int)
    (assumed : defined → problem.reference.contents m.memory stages buffer offset ≠ .undefined) :
    Yields m (problem.element stages defined buffer offset) (problem.reference.contents m.memory stages buffer offset) := by
  induction stages using Nat.strongRecOn generalizing defined buffer offset with | ind stages ih
  rw [Problem.element]
  split
  next input found =>
    simp only [contents_other _ _ (.inl (List.getElem?_eq_some_iff.1 found).1), Reference.contents, found]
    exact .ite (fun inside => (has.cell _ _ _).cast (if_pos inside).symm) fun outside =>
      .pure (.cast .undefined (if_neg outside).symm)
  next missing =>
    obtain ⟨number, rfl⟩ := Nat.exists_eq_add_of_le (List.getElem?_eq_none_iff.1 missing)
    simp only [Nat.add_sub_cancel_left]
    by_cases earlier : number < stages
    case neg =>
      rw [contents_other _ _ (.inr (by omega))]
      simp only [Reference.contents, missing, earlier, false_and, dite_false]
      split <;> exact .pure .undefined
    rw [contents_stage _ _ earlier] at assumed ⊢
    have value := Reference.contents.eq_2 problem.reference m.memory (problem.reference.inputs.length + number) offset number
    rw [if_neg (· rfl)] at value
    split <;> simp only [‹problem.reference.stages[number]? = _›] at value
    · split
      next inside =>
        refine cached_sound (by rw [Key.meaning, has.reference, Int.toNat_of_nonneg inside.2.1]) ?_
        rw [value, if_pos inside.2, ← has.integer] at assumed ⊢
        exact (ofFormula_sound (ih number earlier) _ assumed).bind fun _ => share_sound
      next outside => exact .pure (.cast .undefined (value.trans (if_neg (outside ⟨earlier, ·⟩))).symm)
    · exact .pure (.cast .undefined value.symm)

theorem wanted (has : problem.Has data m) {output : Output} {index : List Nat}
    (defined : problem.reference.wanted m.memory output index ≠ .undefined) :
    Yields m (problem.wanted output index) (problem.reference.wanted m.memory output index) := by
  rw [Reference.wanted, ← has.integer] at defined ⊢
  exact ofFormula_sound (has.element _) _ fun _ => defined

end Problem.Has
end Warpproof.Ptx.Normal
