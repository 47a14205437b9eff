import Warpproof.Check.Algebra.Derivation
import Warpproof.Proofs.Algebra.Ring
import Warpproof.Proofs.Algebra.ValueLaw
import Warpproof.Proofs.Algebra.FieldLaw
import Warpproof.Proofs.Algebra.FoldLaw

/-! A real goal is valid if a derivation ends in it, and the integer goals that it leaves are valid. -/
namespace Warpproof.Algebra

variable {R : Type} [Reals R] {m : Model R} {hyps : List Term} {facts : Array Fact} {fact rule premise : Fact}

def Fact.Valid (m : Model R) (hyps : List Term) (fact : Fact) : Prop :=
  ∀ lanes, (∀ hyp ∈ hyps, hyp.Holds m.world lanes) → (∀ assumption ∈ fact.assumptions, assumption.Holds m lanes) →
    fact.claim.Holds m lanes

theorem Fact.apply_valid (ofRule : rule.Valid m hyps) (ofPremise : premise.Valid m hyps)
    (found : rule.apply premise = some fact) : fact.Valid m hyps := by
  unfold Fact.apply at found
  split at found
  · next wanted conclusion shape =>
    obtain ⟨rfl, same⟩ := Option.ite_none_right_eq_some.1 found
    cases same
    intro lanes base assumed
    have implication := ofRule lanes base fun a inside => assumed a (List.mem_append_right _ inside)
    rw [shape] at implication
    exact implication (ofPremise lanes base fun a inside => assumed a (by grind))
  · cases found

theorem Fact.applyAll_valid (earlier : ∀ fact ∈ facts, fact.Valid m hyps) (ofRule : rule.Valid m hyps)
    {premises : List Nat} (found : Fact.applyAll facts rule premises = some fact) : fact.Valid m hyps := by
  induction premises generalizing rule with
  | nil => cases found; exact ofRule
  | cons first others ih =>
    simp only [Fact.applyAll, Option.bind_eq_some_iff] at found
    obtain ⟨next, ⟨premise, named, applied⟩, rest⟩ := found
    exact ih (apply_valid ofRule (earlier _ (Array.mem_of_getElem? named)) applied) rest

def update (lanes : Nat → Int) (axis : Nat) (value : Int) : Nat → Int :=
  fun other => if other = axis then value else lanes other

theorem zeroed (world : World) (lanes : Nat → Int) (axis : Nat) (value : Int) :
    (fun other => (if other = axis then Term.lit 0 else .lane other).eval world (update lanes axis value)) =
      fun other => (if other = axis then Term.lit 0 else .lane other).eval world lanes := by
  funext other
  split <;> simp [Term.eval, update, *]

theorem holds_of_ignores {claim : Claim} {axis : Nat} {lanes : Nat → Int} (ignored : ignores axis claim = true)
    (value : Int) (holds : claim.Holds m lanes) : claim.Holds m (update lanes axis value) := by
  rw [← of_decide_eq_true ignored, Claim.holds_subst] at holds ⊢
  rwa [zeroed]

theorem Fact.generalize_valid {axis : Nat} {count : Term} (valid : premise.Valid m hyps)
    (found : premise.generalize hyps axis count = some fact) : fact.Valid m hyps := by
  obtain ⟨fresh, same⟩ := Option.ite_none_right_eq_some.1 found
  cases same
  simp only [List.all_eq_true, List.forall_mem_append, List.forall_mem_map, List.forall_mem_cons] at fresh
  obtain ⟨⟨ofCount, ofHyps⟩, ofOthers⟩ := fresh
  intro lanes base assumed k below
  have counted : count.eval m.world (update lanes axis k) = count.eval m.world lanes := by
    rw [← Claim.holds.inj (of_decide_eq_true ofCount), Term.eval_lanes, Term.eval_lanes, zeroed]
  rw [Claim.holds_subst, show (fun other => Term.eval m.world (push k lanes) _) = update lanes axis k from
    funext fun other => by simp only [Term.eval, update]; split <;> rfl]
  refine valid _ (fun hyp inside => holds_of_ignores (ofHyps hyp inside) k (base hyp inside)) fun a inside => ?_
  by_cases range : a = .inRange (.lane axis) count
  · rw [range, Claim.holds_inRange, counted]
    exact ⟨k, below, if_pos rfl⟩
  · have kept : a ∈ premise.assumptions.filter (· ≠ .inRange (.lane axis) count) :=
      List.mem_filter.2 ⟨inside, decide_eq_true range⟩
    exact holds_of_ignores (ofOthers a kept) k (assumed a kept)

def Closed (world : World) (goal : Goal) : Prop :=
  ∀ lanes, (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) → goal.claim.Holds world lanes

theorem Step.infer_valid {step : Step} (earlier : ∀ fact ∈ facts, fact.Valid m hyps)
    (closed : ∀ goal, step.goal hyps = some goal → Closed m.world goal) (found : step.infer hyps facts = some fact) :
    fact.Valid m hyps := by
  cases step with
  | assume claim => cases found; exact fun _ _ assumed => assumed _ (.head _)
  | arithmetic own claim =>
    cases found
    exact fun lanes base assumed => closed _ rfl lanes <| List.forall_mem_append.2
      ⟨fun _ inside => assumed _ (List.mem_map_of_mem (f := Claim.holds) inside), base⟩
  | discharge assumption index =>
    obtain ⟨premise, named, rfl⟩ := Option.map_eq_some_iff.1 found
    refine fun lanes base assumed holds => earlier _ (Array.mem_of_getElem? named) lanes base fun a inside => ?_
    by_cases same : a = assumption
    · exact same ▸ holds
    · exact assumed a (List.mem_filter.2 ⟨inside, decide_eq_true same⟩)
  | generalize axis count index =>
    obtain ⟨premise, named, generalized⟩ := Option.bind_eq_some_iff.1 found
    exact Fact.generalize_valid (earlier _ (Array.mem_of_getElem? named)) generalized
  | value law | field law | fold law => exact Fact.applyAll_valid earlier (fun _ _ _ => law.holds) found
  | ring =>
    obtain ⟨claim, combined, applied⟩ := Option.bind_eq_some_iff.1 found
    exact Fact.applyAll_valid earlier (fun _ _ _ => combination_holds combined) applied

theorem replay_valid {steps : List Step} (earlier : ∀ fact ∈ facts, fact.Valid m hyps)
    (closed : ∀ step ∈ steps, ∀ goal, step.goal hyps = some goal → Closed m.world goal) :
    ∀ fact ∈ replay hyps facts steps, fact.Valid m hyps := by
  induction steps generalizing facts with
  | nil => exact earlier
  | cons step later ih =>
    rw [List.forall_mem_cons] at closed
    unfold replay
    split
    · next found =>
      exact ih (fun _ inside => (Array.mem_push.1 inside).elim (earlier _)
        (· ▸ Step.infer_valid earlier closed.1 found)) closed.2
    · exact earlier

theorem check_sound {steps : List Step} {goal : RealGoal} {goals : List Goal} {facts : List Term}
    (checked : check steps goal = some goals) (valid : ∀ g ∈ goals, g.Valid facts) : goal.Valid facts := by
  intro R _ world contents lanes finite ofFacts ofHyps
  obtain ⟨data, rfl⟩ : ∃ data : Nat → Int → R, contents = fun buffer offset => .finite (data buffer offset) :=
    ⟨fun buffer offset => (finite buffer offset).choose, by funext buffer offset; exact (finite _ _).choose_spec⟩
  obtain ⟨ends, same⟩ := Option.ite_none_right_eq_some.1 checked
  cases same
  simp only [Option.any_eq_true, Bool.and_eq_true, List.isEmpty_iff, decide_eq_true_eq] at ends
  obtain ⟨last, isLast, closed, claim⟩ := ends
  have holds := replay_valid (m := ⟨world, data⟩) (by simp)
    (fun step inside g left lanes => valid g (List.mem_filterMap.2 ⟨step, inside, left⟩) world lanes ofFacts)
    last (Array.mem_of_back? isLast) lanes ofHyps (by simp [closed])
  rwa [claim] at holds

end Algebra

theorem Derivation.sound {derivation : Derivation} {goal : RealGoal} {goals : List Goal} {facts : List Term}
    (checked : derivation.goals goal = some goals) (valid : ∀ g ∈ goals, g.Valid facts) : goal.Valid facts :=
  have ⟨_, _, replayed⟩ := Option.bind_eq_some_iff.1 checked
  Algebra.check_sound replayed valid

end Warpproof
