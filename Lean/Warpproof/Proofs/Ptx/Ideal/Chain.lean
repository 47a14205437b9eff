import Warpproof.Check.Ptx.Ideal.Chain
import Warpproof.Proofs.Ptx.Ideal.Wanted

/-! The form of a chain of additions means their sum. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R] {m : Model R} {place : Place} {link : Link} {naming : Naming} {state : State}
  {formAt : Place → Work Form} {a b c : Term} {problem : Problem} {data : Object → Nat → Format → R}
  {reading : Reading} {loose : Polynomial} {r : R}

noncomputable def Place.ideal (m : Model R) (place : Place) : Ideal R := place.term.ideal m.memory place.field

noncomputable def applied (m : Model R) (a b c : Term) (reading : Reading) : Ideal R :=
  reading.recipe.of (Place.ideal m ⟨a, reading.a⟩) (Place.ideal m ⟨b, reading.b⟩) (Place.ideal m ⟨c, reading.c⟩)

/-- As `Place.ideal`, except that a splice is undefined. -/
noncomputable def Place.plain (m : Model R) (place : Place) : Ideal R :=
  if !fits place.field.format place.field.position then .undefined else
  match place.term with
  | .literal value => (place.field.format.literal (value.toNat >>> (8 * place.field.position))).of
  | .initial object offset => m.memory object (offset + place.field.position) place.field.format
  | .apply _ function a b c => (function.reading place.field).elim .undefined (applied m a b c)
  | _ => .undefined

theorem Place.plain_eq (whole : ∀ low start count high, place.term ≠ .splice low start count high) :
    place.plain m = place.ideal m := by
  obtain ⟨term, format, position⟩ := place
  conv => rhs; unfold ideal Term.ideal
  simp only [plain, fits, Bool.not_eq_true', decide_eq_false_iff_not, Nat.not_le]
  refine ite_congr rfl (fun _ => rfl) fun _ => ?_
  cases term with
  | literal => simp only [Nat.shiftRight_eq_div_pow, Nat.pow_mul]
  | apply _ function => dsimp only; cases function.reading _ <;> rfl
  | splice => exact absurd rfl (whole _ _ _ _)
  | _ => rfl

theorem follow_sound {α : Type} {found : Term → Format → Nat → α} (good : α → Ideal R → Prop)
    (each : ∀ term format position, good (found term format position) (Place.plain m ⟨term, format, position⟩))
    (term : Term) (format : Format) (position : Nat) :
    good (follow found term format position) (Place.ideal m ⟨term, format, position⟩) := by
  have branches {condition : Prop} [Decidable condition] {a b : α} {x y : Ideal R} (yes : good a x) (no : good b y) :
      good (if condition then a else b) (if condition then x else y) := by split <;> assumption
  induction term generalizing format position with
  | splice low start count high first second =>
    have stays := each (.splice low start count high) format position
    rw [show Place.plain m ⟨.splice low start count high, format, position⟩ = .undefined from ite_self _] at stays
    unfold follow Place.ideal Term.ideal
    simp only [fits, Bool.not_eq_true', decide_eq_false_iff_not, Nat.not_le]
    exact branches stays (branches (first _ _) (branches (second _ _) (branches (second _ _) stays)))
  | _ => rw [← Place.plain_eq (by simp)]; exact each _ _ _

theorem Place.plain_source (place : Place) : place.source.plain m = place.ideal m :=
  follow_sound (m := m) (found := fun term format position => Place.mk term ⟨format, position⟩) (plain m · = ·)
    (fun _ _ _ => rfl) place.term place.field.format place.field.position

theorem applied_fused (fused : isFused reading.recipe) : applied m a b c reading =
    ((Place.ideal m ⟨a, reading.a⟩).mul (Place.ideal m ⟨b, reading.b⟩)).add (Place.ideal m ⟨c, reading.c⟩) := by
  unfold isFused at fused
  split at fused
  · rw [applied, ‹reading.recipe = _›]; rfl
  · cases fused

noncomputable def Link.ideal (m : Model R) (link : Link) : Ideal R :=
  (link.factor.elim (link.x.ideal m) fun factor => (link.x.ideal m).mul (factor.ideal m)).add (link.z.ideal m)

theorem Link.ideal_of (found : Link.of reading a b c = some link) : link.ideal m = applied m a b c reading := by
  unfold Link.of at found
  split at found
  · cases found
    exact (applied_fused ‹_›).symm
  · obtain ⟨plain, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
    split at plain
    · rw [applied, ‹reading.recipe = _›]; rfl
    · cases plain

theorem linkAt_sound (place : Place) :
    Ensures m (linkAt place) fun found => ∀ link, found = some link → link.ideal m = place.ideal m := by
  rw [linkAt, ← place.plain_source]
  split
  next same =>
    refine .read fun _ _ => .ite (fun _ => .pure nofun) fun fits => (readingOf_sound _ _).bind ?_
    rintro _ rfl
    refine .pure fun link found => ?_
    obtain ⟨reading, read, found⟩ := Option.bind_eq_some_iff.1 found
    rw [Bool.or_eq_true, not_or] at fits
    simp only [same, Place.plain, if_neg fits.2, read, Option.elim, Link.ideal_of found]
  next => exact .pure nofun

theorem peel_sound (each : ∀ place, Yields m (formAt place) (place.ideal m)) :
    Ensures m (link.peel naming formAt) fun (form, rest) =>
      ∃ x, form.Is m x ∧ x.add (rest.ideal m) = link.ideal m := by
  obtain ⟨x, _ | factor, z⟩ := link
  · refine (linkAt_sound _).bind fun found _ => ?_
    cases found
    · exact (each x).bind fun _ is => .pure ⟨_, is, rfl⟩
    · exact (each z).bind fun _ is => .pure ⟨_, is, add_comm _ _⟩
  · exact (each x).bind fun _ left => (each factor).bind fun _ right => (mul_sound left right).bind fun _ is =>
      .pure ⟨_, is, rfl⟩

/-- The summands and the number at the place add up to `x`. -/
def AddsUp (m : Model R) (parts : List Summand × Place) (x : Ideal R) : Prop :=
  ∃ r, Polynomial.Is m.value parts.1 r ∧ (parts.2.ideal m).add (.finite r) = x

namespace Problem.Has

theorem readyNumber (has : problem.Has data m) (sound : state.Sound m) (term : Term) (field : Field) :
    Ready m (problem.readyNumber state term field) (Place.ideal m ⟨term, field⟩) := by
  refine follow_sound (Ready m) (fun source format position => ?_) _ _ _
  split
  · nofun
  next fits =>
    cases source with
    | initial => rw [Place.plain, if_neg fits]; exact has.freeCell _ _ _
    | literal => rw [Place.plain, if_neg fits]; exact fun _ => sound.recallSummand
    | apply => rw [Place.plain_eq (by simp)]; exact fun _ => sound.recallSummand
    | _ => nofun

theorem products (has : problem.Has data m) (sound : state.Sound m) {function : Fn} (fused : isFused reading.recipe)
    (read : function.reading reading.c = some reading) (inside : fits reading.c.format reading.c.position)
    (gathered : loose.Is m.value r) (term : Term) :
    AddsUp m (problem.products state function reading loose term)
      ((Place.ideal m ⟨term, reading.c⟩).add (.finite r)) := by
  fun_induction Problem.products problem state function reading loose term generalizing r with
  | case1 _ _ a b c s t _ _ ih =>
    obtain ⟨x, first, one⟩ := has.readyNumber sound a reading.a s ‹_›
    obtain ⟨y, second, two⟩ := has.readyNumber sound b reading.b t ‹_›
    rw [← Place.plain_eq (by simp)]
    simp only [Place.plain, inside, read, Option.elim, applied_fused fused, one, two, Bool.not_true, Bool.false_eq_true,
      ↓reduceIte]
    rw [add_comm (Ideal.mul _ _), add_assoc]
    exact ih (.gather (first.mul second) gathered)
  | _ => exact ⟨_, gathered, rfl⟩

theorem shortcut (has : problem.Has data m) (sound : state.Sound m) (gathered : loose.Is m.value r) (place : Place) :
    AddsUp m (problem.shortcut state loose place) ((place.ideal m).add (.finite r)) := by
  fun_cases Problem.shortcut problem state loose place with
  | case1 _ _ _ _ _ _ same reading entry usable =>
    obtain ⟨fused, rfl, inside⟩ := usable
    rw [← place.plain_source, same, Place.plain_eq (by simp)]
    exact has.products sound fused (sound.readings entry).symm inside gathered _
  | _ => exact ⟨_, gathered, rfl⟩

theorem chain (has : problem.Has data m) (each : ∀ place, Yields m (formAt place) (place.ideal m)) {done : List Form}
    {y : Ideal R} (gathered : loose.Is m.value r) (earlier : Combines m .sum done y) (fuel : Nat) :
    Yields m (problem.chain formAt loose done link fuel) (((link.ideal m).add (.finite r)).add y) := by
  induction fuel generalizing loose r done y link with
  | zero => exact .fail
  | succ fuel ih =>
    refine (peel_sound each).bind fun ⟨form, other⟩ ⟨x, is, peeled⟩ =>
      (Ensures.inspect (good := (AddsUp m · _)) fun _ sound => has.shortcut sound gathered other).bind
      fun ⟨loose, rest⟩ ⟨t, more, moved⟩ => (linkAt_sound _).bind fun found next => ?_
    rw [← peeled, add_assoc x, ← moved, add_comm x, add_assoc _ x]
    cases found with
    | some link => exact next link rfl ▸ ih more (earlier.cons is)
    | none =>
      exact (each rest).bind fun _ last =>
        (sum_sound (((earlier.cons is).cons (.finite more.ofLoose)).cons last)).cast (add_assoc _ _ _).symm

end Problem.Has
end Warpproof.Ptx.Normal
