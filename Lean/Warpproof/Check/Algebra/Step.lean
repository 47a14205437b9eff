import Warpproof.Check.Algebra.Ring
import Warpproof.Check.Algebra.ValueLaw
import Warpproof.Check.Algebra.FieldLaw
import Warpproof.Check.Algebra.FoldLaw

/-! Natural deduction. What it needs of integers becomes goals, which certificates prove. -/
namespace Warpproof.Algebra

/-- A number names what an earlier step has established. -/
inductive Step
  | assume (claim : Claim)
  /-- Leaves the goal that `claim` follows from `hyps` and the hypotheses of the real goal. -/
  | arithmetic (hyps : List Term) (claim : Term)
  | discharge (assumption : Claim) (fact : Nat)
  /-- Binds a lane, of which nothing is assumed but that it is below `count`. -/
  | generalize (axis : Nat) (count : Term) (fact : Nat)
  | value (law : ValueLaw) (premises : List Nat)
  | field (law : FieldLaw) (premises : List Nat)
  | fold (law : FoldLaw) (premises : List Nat)
  /-- By a linear combination of the equations. -/
  | ring (a b : Total) (factors : List Total) (equations : List Nat)

structure Fact where
  assumptions : List Claim
  claim : Claim

def Fact.apply (rule premise : Fact) : Option Fact :=
  match rule.claim with
  | .implies wanted conclusion =>
    if wanted = premise.claim then
      some ⟨premise.assumptions.filter (· ∉ rule.assumptions) ++ rule.assumptions, conclusion⟩
    else none
  | _ => none

def Fact.applyAll (facts : Array Fact) (rule : Fact) : List Nat → Option Fact
  | [] => some rule
  | first :: others => (facts[first]?.bind rule.apply).bind (Fact.applyAll facts · others)

def ignores (axis : Nat) (claim : Claim) : Bool :=
  claim.subst (fun other => if other = axis then .lit 0 else .lane other) = claim

def Fact.generalize (hyps : List Term) (axis : Nat) (count : Term) (fact : Fact) : Option Fact :=
  let others := fact.assumptions.filter (· ≠ .inRange (.lane axis) count)
  if ((count :: hyps).map Claim.holds ++ others).all (ignores axis) then
    some ⟨others, .all count (fact.claim.subst fun other => .lane (if other = axis then 0 else other + 1))⟩
  else none

def Fact.sides (fact : Fact) : Total × Total :=
  match fact.claim with
  | .equal left right => (left, right)
  | _ => (.const 0, .const 0)

def Step.infer (hyps : List Term) (facts : Array Fact) : Step → Option Fact
  | .assume claim => some ⟨[claim], claim⟩
  | .arithmetic own claim => some ⟨own.map .holds, .holds claim⟩
  | .discharge assumption fact =>
    facts[fact]?.map fun fact => ⟨fact.assumptions.filter (· ≠ assumption), assumption ⟹ fact.claim⟩
  | .generalize axis count fact => facts[fact]?.bind (Fact.generalize hyps axis count)
  | .value law premises => Fact.applyAll facts ⟨[], law.claim⟩ premises
  | .field law premises => Fact.applyAll facts ⟨[], law.claim⟩ premises
  | .fold law premises => Fact.applyAll facts ⟨[], law.claim⟩ premises
  | .ring a b factors equations =>
    (combination a b (factors.zip (equations.filterMap (facts[·]?.map Fact.sides)))).bind fun claim =>
      Fact.applyAll facts ⟨[], claim⟩ equations

def Step.goal (hyps : List Term) : Step → Option Goal
  | .arithmetic own claim => some ⟨own ++ hyps, claim⟩
  | _ => none

/-- What the steps establish, up to the first that is wrong. -/
def replay (hyps : List Term) (facts : Array Fact) : List Step → Array Fact
  | [] => facts
  | step :: later => match step.infer hyps facts with
    | some fact => replay hyps (facts.push fact) later
    | none => facts

/-- The integer goals that are left, if the steps end in the real goal. -/
def check (steps : List Step) (goal : RealGoal) : Option (List Goal) :=
  if (replay goal.hyps #[] steps).back?.any fun last =>
    last.assumptions.isEmpty && last.claim = .refines goal.wanted goal.actual
  then some (steps.filterMap (Step.goal goal.hyps)) else none

end Warpproof.Algebra
