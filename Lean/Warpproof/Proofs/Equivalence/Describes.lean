import Warpproof.Proofs.Equivalence.Performs
import Warpproof.Proofs.Ttir.Head

/-! What it means for a closed description to be true of a value. -/
namespace Warpproof.Ttir.Executor
open Ideal

variable {R : Type} [Reals R] {world : World} {contents : Nat → Int → Ideal R} {lanes : Nat → Int}
  {x : Scalar (Ideal R)} {value : Value} {terms others : List Term} {t : Term} {yes no : Formula Term}

theorem all_nil : All world lanes [] := nofun

theorem all_cons : All world lanes (t :: terms) ↔ t.Holds world lanes ∧ All world lanes terms := List.forall_mem_cons

theorem all_one : All world lanes [t] ↔ t.Holds world lanes := List.forall_mem_singleton

theorem all_append : All world lanes (terms ++ others) ↔ All world lanes terms ∧ All world lanes others :=
  List.forall_mem_append

theorem all_map {change : Term → Term} {inner : World} {innerLanes : Nat → Int}
    (same : ∀ t, (change t).eval world lanes = t.eval inner innerLanes) :
    All world lanes (terms.map change) ↔ All inner innerLanes terms := by
  simp only [All, List.forall_mem_map, Term.Holds, same]

def indicator (truth : Bool) : Ideal R := if truth then ofRat 1 else ofRat 0

theorem ofRat_one_ne_zero : (ofRat 1 : Ideal R) ≠ ofRat 0 := by
  have one : (Lean.Grind.Field.NormNum.ofRat 1 : R) = 1 := by
    simp only [Lean.Grind.Field.NormNum.ofRat, Rat.num_ofNat, Rat.den_ofNat]
    grind
  have zero : (Lean.Grind.Field.NormNum.ofRat 0 : R) = 0 := by
    simp only [Lean.Grind.Field.NormNum.ofRat, Rat.num_ofNat, Rat.den_ofNat]
    grind
  simp only [ofRat, one, zero, ne_eq, finite.injEq]
  grind

theorem select_cases (test : Formula Term) :
    (Formula.select yes no test).denote world contents lanes = undefined ∨
    test.denote world contents lanes = ofRat 1 ∧
      (Formula.select yes no test).denote world contents lanes = yes.denote world contents lanes ∨
    test.denote world contents lanes = ofRat 0 ∧
      (Formula.select yes no test).denote world contents lanes = no.denote world contents lanes := by
  induction test with
  | const value =>
    unfold Formula.select
    split
    next one => exact .inr (.inl ⟨one ▸ rfl, rfl⟩)
    split
    next zero => exact .inr (.inr ⟨zero ▸ rfl, rfl⟩)
    exact .inl rfl
  | choose condition a b first second =>
    simp only [Formula.select, Formula.denote, Formula.eval]
    split <;> assumption
  | ifLess a b _ _ _ _ first second =>
    simp only [Formula.select, Formula.denote, Formula.eval]
    cases a.eval (Term.eval world) contents lanes <;> cases b.eval (Term.eval world) contents lanes <;>
      simp only [ifLess, true_or] <;> split <;> assumption
  | _ => exact .inl rfl

/-- A choice by a test that is defined is the actual choice. -/
theorem select_refines {test : Formula Term} {truth : Bool}
    (decides : ∀ one : Bool, test.denote world contents lanes = indicator one → one = truth) :
    ((Formula.select yes no test).denote world contents lanes).Refines
      (if truth then yes.denote world contents lanes else no.denote world contents lanes) := by
  rcases select_cases (world := world) (contents := contents) (lanes := lanes) (yes := yes) (no := no) test with
    nothing | ⟨one, same⟩ | ⟨zero, same⟩
  · exact .inl nothing
  · exact .inr (decides true one ▸ same.symm)
  · exact .inr (decides false zero ▸ same.symm)

theorem indicator_refines {one two : Bool} (refines : (indicator one : Ideal R).Refines (indicator two)) :
    one = two := by
  have := ofRat_one_ne_zero (R := R)
  cases one <;> cases two <;> rcases refines with same | same <;>
    first | rfl | exact absurd same this | exact absurd same.symm this | cases same

theorem provided_refines {actual : Ideal R}
    (refines : All world lanes terms → (yes.denote world contents lanes).Refines actual) :
    ((Formula.provided yes .undefined terms).denote world contents lanes).Refines actual := by
  induction terms with
  | nil => exact refines all_nil
  | cons t terms ih =>
    simp only [Formula.provided, Formula.denote, Formula.eval]
    split
    next holds => exact ih fun others => refines (all_cons.mpr ⟨holds, others⟩)
    next => exact .undefined _

structure Value.Describes (value : Value) (world : World) (contents : Nat → Int → Ideal R) (lanes : Nat → Int)
    (x : Scalar (Ideal R)) : Prop where
  known : All world lanes value.given → value.known.Describes world lanes x
  real : (value.real.denote world contents lanes).Refines x.ideal
  test : (value.test.denote world contents lanes).Refines (indicator x.isTrue)

namespace Value

theorem describes_nothing : Describes {} world contents lanes x := ⟨fun _ => trivial, .undefined _, .undefined _⟩

theorem describes_known {known : Known} (describes : All world lanes terms → known.Describes world lanes x) :
    Describes { given := terms, known } world contents lanes x := ⟨describes, .undefined _, .undefined _⟩

theorem describes_real {real : Formula Term} (refines : (real.denote world contents lanes).Refines x.ideal) :
    Describes { real } world contents lanes x := ⟨fun _ => trivial, refines, .undefined _⟩

theorem describes_test {test : Formula Term}
    (refines : (test.denote world contents lanes).Refines (indicator x.isTrue)) :
    Describes { test } world contents lanes x := ⟨fun _ => trivial, .undefined _, refines⟩

theorem Describes.subst {lane : Nat → Term}
    (describes : value.Describes world contents (fun axis => (lane axis).eval world lanes) x) :
    (value.subst lane).Describes world contents lanes x :=
  ⟨fun given => (Known.describes_map (Term.eval_lanes ..)).mpr
      (describes.known ((all_map fun _ => Term.eval_lanes ..).mp given)),
    by simpa only [Value.subst, Formula.denote_subst] using describes.real,
    by simpa only [Value.subst, Formula.denote_subst] using describes.test⟩

theorem describes_after {symbol : Nat} {trips : Term} {inner : World}
    (same : ∀ lanes (t : Term), (t.replacing symbol trips).eval world lanes = t.eval inner lanes) :
    (value.after symbol trips).Describes world contents lanes x ↔ value.Describes inner contents lanes x := by
  have formula (f : Formula Term) : (f.map (·.replacing symbol trips)).denote world contents lanes =
    f.denote inner contents lanes := Formula.eval_map same f
  have known := Known.describes_map (f := (·.replacing symbol trips)) (x := x) (known := value.known) (same lanes _)
  have given := all_map (terms := value.given) (same lanes)
  exact ⟨fun ⟨a, b, c⟩ => ⟨fun all => known.mp (a (given.mpr all)), formula _ ▸ b, formula _ ▸ c⟩,
    fun ⟨a, b, c⟩ => ⟨fun all => known.mpr (a (given.mp all)), (formula _).symm ▸ b, (formula _).symm ▸ c⟩⟩

theorem Describes.select (describes : value.Describes world contents lanes x) {actual : Ideal R}
    (ifTrue : x.isTrue = true → (yes.denote world contents lanes).Refines actual)
    (ifFalse : x.isTrue = false → (no.denote world contents lanes).Refines actual) :
    ((value.select yes no).denote world contents lanes).Refines actual := by
  unfold Value.select
  split
  next condition found =>
    refine provided_refines fun given => ?_
    have truth := (describes.known given).truth found
    simp only [Formula.denote, Formula.eval]
    split
    next holds => exact ifTrue (truth.mp holds)
    next fails => exact ifFalse (Bool.eq_false_iff.mpr (mt truth.mpr fails))
  next =>
    refine (select_refines fun _ same => indicator_refines (same ▸ describes.test)).trans ?_
    cases truth : x.isTrue
    · exact ifFalse truth
    · exact ifTrue truth

theorem describes_choose {reg : Reg} {condition : Term} {yes no : Value}
    (ifTrue : condition.Holds world lanes → yes.Describes world contents lanes x)
    (ifFalse : ¬condition.Holds world lanes → no.Describes world contents lanes x) :
    (choose reg condition yes no).Describes world contents lanes x := by
  refine ⟨fun given => ?_, ?_, .undefined _⟩
  · simp only [choose, All, List.forall_mem_append, List.forall_mem_map, Term.holds_or, Term.holds_not] at given
    exact Known.describes_choose
      (fun holds => (ifTrue holds).known fun t member => (given.1 t member).resolve_left (· holds))
      fun fails => (ifFalse fails).known fun t member => (given.2 t member).resolve_left fails
  · simp only [choose]
    split
    · exact .undefined _
    · simp only [Formula.denote, Formula.eval]
      split
      next holds => exact (ifTrue holds).real
      next fails => exact (ifFalse fails).real

end Value

def Item.Describes (item : Item) (world : World) (contents : Nat → Int → Ideal R) (tensor : Tensor (Ideal R)) : Prop :=
  ∀ lanes lane, item.shape.Places lanes lane → item.value.Describes world contents lanes (tensor.getD lane default)

variable {item : Item} {tensor : Tensor (Ideal R)}

theorem Item.describes_nothing : Item.Describes {} world contents tensor := fun _ _ _ => Value.describes_nothing

theorem Item.Describes.as {shape : Shape} {lane : Nat} (describes : item.Describes world contents tensor)
    (places : shape.Places lanes lane) : (item.as shape).Describes world contents lanes (tensor.getD lane default) := by
  unfold Item.as
  split
  next same => exact describes lanes lane (same ▸ places)
  next => exact Value.describes_nothing

end Warpproof.Ttir.Executor
