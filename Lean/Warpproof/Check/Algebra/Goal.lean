import Warpproof.Spec.IdealFloats
import Warpproof.Check.Term

/-! Formulas over terms, and goals about them. A fold binds lane 0 and moves the other lanes up by one. -/
namespace Warpproof

deriving instance DecidableEq for Term

/-- The term, as it reads under `count` more folds. -/
def Term.lift (t : Term) (count : Nat := 1) : Term := t.subst (fun axis => .lane (axis + count)) .sym

/-- A substitution of lanes, as it acts in the body of a fold. -/
def Term.under (lane : Nat → Term) : Nat → Term
  | 0 => .lane 0
  | axis + 1 => (lane axis).lift

/-- The substitution that gives a fold's variable a value. -/
def Term.binding (value : Term) : Nat → Term
  | 0 => value
  | axis + 1 => .lane axis

namespace Formula

noncomputable abbrev denote {R : Type} [Reals R] (world : World) (contents : Nat → Int → Ideal R) (lanes : Nat → Int)
    (f : Formula Term) : Ideal R :=
  f.eval (Term.eval world) contents lanes

def map {I J : Type} (change : I → J) : Formula I → Formula J
  | const value => const value
  | infinity positive => infinity positive
  | undefined => undefined
  | parameter name => parameter name
  | load buffer offset => load buffer (change offset)
  | ofInt value => ofInt (change value)
  | unary op a => unary op (a.map change)
  | binary op a b => binary op (a.map change) (b.map change)
  | choose condition yes no => choose (change condition) (yes.map change) (no.map change)
  | ifLess a b yes no => ifLess (a.map change) (b.map change) (yes.map change) (no.map change)
  | fold op count body => fold op (change count) (body.map change)

/-- Replaces the free lanes. No fold captures a lane of what replaces them. -/
def subst (lane : Nat → Term) : Formula Term → Formula Term
  | const value => const value
  | infinity positive => infinity positive
  | undefined => undefined
  | parameter name => parameter name
  | load buffer offset => load buffer (offset.subst lane .sym)
  | ofInt value => ofInt (value.subst lane .sym)
  | unary op a => unary op (a.subst lane)
  | binary op a b => binary op (a.subst lane) (b.subst lane)
  | choose condition yes no => choose (condition.subst lane .sym) (yes.subst lane) (no.subst lane)
  | ifLess a b yes no => ifLess (a.subst lane) (b.subst lane) (yes.subst lane) (no.subst lane)
  | fold op count body => fold op (count.subst lane .sym) (body.subst (Term.under lane))

/-- The formula at the given coordinates; missing ones are 0. -/
def «at» (f : Formula Term) (coordinates : List Term) : Formula Term := f.subst (coordinates.getD · (.lit 0))

/-- Replaces each load with a formula, in which lane 0 is the offset and no other lane is free. -/
def substLoads (element : Nat → Formula Term) : Formula Term → Formula Term
  | load buffer offset => (element buffer).at [offset]
  | unary op a => unary op (a.substLoads element)
  | binary op a b => binary op (a.substLoads element) (b.substLoads element)
  | choose condition yes no => choose condition (yes.substLoads element) (no.substLoads element)
  | ifLess a b yes no =>
    ifLess (a.substLoads element) (b.substLoads element) (yes.substLoads element) (no.substLoads element)
  | fold op count body => fold op count (body.substLoads element)
  | other => other

end Formula

/-- The recipe, applied to formulas. A missing operand is undefined. -/
def Recipe.plug (operands : List (Formula Term)) : Formula Unit → Formula Term
  | .const value => .const value
  | .infinity positive => .infinity positive
  | .parameter name => .parameter name
  | .load k _ => operands.getD k .undefined
  | .unary op a => .unary op (plug operands a)
  | .binary op a b => .binary op (plug operands a) (plug operands b)
  | .ifLess a b yes no => .ifLess (plug operands a) (plug operands b) (plug operands yes) (plug operands no)
  | _ => .undefined

structure RealGoal where
  hyps : List Term
  wanted : Formula Term
  actual : Formula Term

/-- Where the hypotheses hold and every load is finite, `actual` equals `wanted` unless that is undefined. -/
def RealGoal.Valid (facts : List Term) (goal : RealGoal) : Prop :=
  ∀ (R : Type) [Reals R] (world : World) (contents : Nat → Int → Ideal R) (lanes : Nat → Int),
    (∀ buffer offset, ∃ value, contents buffer offset = .finite value) →
    (∀ fact ∈ facts, ∀ bound, fact.Holds world bound) → (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) →
    (goal.wanted.denote world contents lanes).Refines (goal.actual.denote world contents lanes)

end Warpproof
