import Warpproof.Check.Ptx.Ideal.Actual
import Warpproof.Proofs.Ptx.Ideal.Wanted

/-! The form of a term means what the term does over the reals. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R] {m : Model R} {place : Place} {link : Link} {naming : Naming}
  {formAt : Place → Work Form} {a b c : Term}

noncomputable def Place.ideal (m : Model R) (place : Place) : Ideal R := place.term.ideal m.memory place.field

theorem Place.ideal_eq (place : Place) : place.ideal m = if !place.fits then .undefined else
    match place.term with
    | .literal value => (place.field.format.literal (value.toNat >>> (8 * place.field.position))).of
    | .initial object offset => m.memory object (offset + place.field.position) place.field.format
    | .register .. | .arbitrary _ => .undefined
    | .apply _ function a b c => (function.reading place.field).elim .undefined fun reading =>
      reading.recipe.of (ideal m ⟨a, reading.a⟩) (ideal m ⟨b, reading.b⟩) (ideal m ⟨c, reading.c⟩)
    | .splice .. => place.source.elim .undefined (ideal m) := by
  obtain ⟨term, format, position⟩ := place
  conv => lhs; unfold ideal Term.ideal
  simp only [fits, Bool.not_eq_true', decide_eq_false_iff_not, Nat.not_le]
  refine ite_congr rfl (fun _ => rfl) fun _ => ?_
  cases term with
  | literal => simp only [Nat.shiftRight_eq_div_pow, Nat.pow_mul]
  | apply _ function => dsimp only; cases function.reading _ <;> rfl
  | splice => simp only [source, apply_ite (Option.elim · Ideal.undefined (ideal m))]; rfl
  | _ => rfl

noncomputable def Link.ideal (m : Model R) (link : Link) : Ideal R :=
  (link.factor.elim (link.x.ideal m) fun factor => (link.x.ideal m).mul (factor.ideal m)).add (link.z.ideal m)

theorem Link.ideal_of {reading : Reading} (found : Link.of reading a b c = some link) : link.ideal m =
    reading.recipe.of (Place.ideal m ⟨a, reading.a⟩) (Place.ideal m ⟨b, reading.b⟩) (Place.ideal m ⟨c, reading.c⟩) := by
  unfold Link.of at found
  split at found <;> cases found <;> rw [‹reading.recipe = _›] <;> rfl

theorem linkAt_sound (fuel : Nat) (place : Place) :
    Ensures m (linkAt fuel place) fun found => ∀ link, found = some link → link.ideal m = place.ideal m := by
  induction fuel generalizing place with
  | zero => exact .pure nofun
  | succ fuel ih =>
    refine .ite (fun _ => .pure nofun) fun fits => ?_
    rw [place.ideal_eq, if_neg fits]
    split
    next same =>
      refine .read fun _ _ => .ite (fun _ => .pure nofun) fun _ => (readingOf_sound _ _).bind ?_
      rintro _ rfl
      refine .pure fun link found => ?_
      obtain ⟨reading, read, found⟩ := Option.bind_eq_some_iff.1 found
      simp only [same, read, Option.elim, Link.ideal_of found]
    next =>
      split
      next source found =>
        obtain ⟨term, field⟩ := place
        cases term <;> first | cases found | simpa only [found, Option.elim] using ih source
      next => exact .pure nofun

theorem peel_sound (each : ∀ place, Yields m (formAt place) (place.ideal m)) (fuel : Nat) :
    Ensures m (link.peel naming formAt fuel) fun (form, rest) =>
      ∃ x, form.Is m x ∧ x.add (rest.ideal m) = link.ideal m := by
  obtain ⟨x, _ | factor, z⟩ := link
  · refine (linkAt_sound _ _).bind fun found _ => ?_
    cases found
    · exact (each x).bind fun _ is => .pure ⟨_, is, rfl⟩
    · exact (each z).bind fun _ is => .pure ⟨_, is, fold_comm _ _ .sum⟩
  · exact (each x).bind fun _ left => (each factor).bind fun _ right => (mul_sound left right).bind fun _ is =>
      .pure ⟨_, is, rfl⟩

theorem addends_sound (each : ∀ place, Yields m (formAt place) (place.ideal m)) {done : List Form} {y : Ideal R}
    (earlier : Combines m .sum done y) (fuel : Nat) :
    Ensures m (addends naming formAt done link fuel) (Combines m .sum · ((link.ideal m).add y)) := by
  induction fuel generalizing done y link with
  | zero => exact .fail
  | succ fuel ih =>
    refine (peel_sound each fuel).bind fun ⟨form, rest⟩ ⟨x, is, same⟩ => (linkAt_sound _ _).bind fun found next => ?_
    have regroup : (link.ideal m).add y = (rest.ideal m).add (x.add y) := by
      rw [← same, (Algebra.binary_comm x _).1]
      exact fold_assoc _ _ _ .sum
    rw [regroup]
    cases found with
    | some link => exact next link rfl ▸ ih (earlier.cons is)
    | none => exact (each rest).bind fun _ last => .pure ((earlier.cons is).cons last)

theorem ofApplication_sound (each : ∀ place, Yields m (formAt place) (place.ideal m)) (fuel : Nat) (function : Fn)
    (field : Field) : Yields m (ofApplication naming formAt fuel function a b c field) <|
      (function.reading field).elim .undefined fun reading => reading.recipe.of (Place.ideal m ⟨a, reading.a⟩)
        (Place.ideal m ⟨b, reading.b⟩) (Place.ideal m ⟨c, reading.c⟩) := by
  refine (readingOf_sound _ _).bind fun found same => same ▸ ?_
  cases found with
  | none => exact .pure .undefined
  | some reading =>
    dsimp only
    split
    next found =>
      exact (addends_sound each .nil fuel).bind fun _ all => (sum_sound all).bind fun _ total =>
        (share_sound total).cast ((fold_empty _ .sum).trans (Link.ideal_of found))
    next => exact ofRecipe_sound _ fun | 0 | 1 | 2 => each _ | _ + 3 => .pure .undefined

theorem Problem.Has.actual {problem : Problem} {data : Object → Nat → Format → R} (has : problem.Has data m)
    (fuel : Nat) (place : Place) : Yields m (problem.actual fuel place) (place.ideal m) := by
  induction fuel generalizing place with
  | zero => exact .fail
  | succ fuel ih =>
    have value := place.ideal_eq (m := m)
    refine .ite (fun outside => .pure (.cast .undefined (value.trans (if_pos outside)).symm)) fun fits => ?_
    rw [if_neg fits] at value
    obtain ⟨term, field⟩ := place
    cases term with
    | literal => exact (ofLiteral_sound _ _).cast value.symm
    | initial => exact (has.cell _ _ _).cast value.symm
    | register | arbitrary => exact .pure (.cast .undefined value.symm)
    | apply => exact cached_sound rfl ((ofApplication_sound ih _ _ _).cast value.symm)
    | splice =>
      rw [value]
      dsimp only
      cases Place.source _
      · exact .pure .undefined
      · exact ih _

end Warpproof.Ptx.Normal
