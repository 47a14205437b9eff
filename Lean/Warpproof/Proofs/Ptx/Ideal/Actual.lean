import Warpproof.Check.Ptx.Ideal.Actual
import Warpproof.Proofs.Ptx.Ideal.Chain

/-! The form of a term means what the term does over the reals. -/
namespace Warpproof.Ptx.Normal.Problem.Has

variable {R : Type} [Reals R] {m : Model R} {problem : Problem} {data : Object → Nat → Format → R}

theorem application (has : problem.Has data m) {formAt : Bool → Place → Work Form}
    (each : ∀ keep place, Yields m (formAt keep place) (place.ideal m)) {fuel : Nat} {keep : Bool} {function : Fn}
    {a b c : Term} {field : Field} : Yields m (problem.application formAt fuel keep function a b c field)
      ((function.reading field).elim .undefined (applied m a b c)) := by
  refine (readingOf_sound _ _).bind fun found same => same ▸ ?_
  cases found with
  | none => exact .pure .undefined
  | some reading =>
    dsimp only
    split
    next found =>
      have chain := (has.chain (each true) .nil .nil fuel).cast
        ((fold_empty _ .sum).trans ((fold_empty _ .sum).trans (Link.ideal_of found)))
      exact chain.bind fun _ total => .ite (fun _ => share_sound total) fun _ => .pure total
    next => exact ofRecipe_sound _ fun | 0 | 1 | 2 => each _ _ | _ + 3 => .pure .undefined

theorem actual (has : problem.Has data m) (fuel : Nat) (keep : Bool) (place : Place) :
    Yields m (problem.actual fuel keep place) (place.ideal m) := by
  induction fuel generalizing keep place with
  | zero => exact .fail
  | succ fuel ih =>
    rw [Problem.actual, ← place.plain_source]
    obtain ⟨term, field⟩ := place.source
    refine .ite (fun outside => .pure (.cast .undefined (if_pos outside).symm)) fun fits => ?_
    cases term with
    | literal => exact (ofLiteral_sound _ _).cast (if_neg fits).symm
    | initial => exact (has.cell _ _ _).cast (if_neg fits).symm
    | apply =>
      exact .ite (fun _ => cached_sound (Place.plain_eq (place := ⟨_, _⟩) (by simp)).symm
        ((has.application ih).cast (if_neg fits).symm)) fun _ => (has.application ih).cast (if_neg fits).symm
    | _ => exact .pure (.cast .undefined (if_neg fits).symm)

end Warpproof.Ptx.Normal.Problem.Has
