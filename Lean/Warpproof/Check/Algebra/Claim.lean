import Warpproof.Check.Algebra.Goal

/-! What a derivation speaks of. It first finds the finite value of each formula, as an expression of the
field that is never undefined, and then does algebra without side conditions. -/
namespace Warpproof.Algebra
open Lean.Grind

inductive Func | inv | exp | log | sqrt | named (name : String)
  deriving DecidableEq

inductive Total
  | const (value : Rat)
  | parameter (name : String)
  | load (buffer : Nat) (offset : Term)
  | ofInt (value : Term)
  | add (a b : Total) | mul (a b : Total) | max (a b : Total)
  | apply (fn : Func) (a : Total)
  | choose (condition : Term) (yes no : Total)
  /-- `yes` if `test` is positive. -/
  | pick (test yes no : Total)
  | sum (count : Term) (body : Total)
  /-- The largest value of `body` where `mask` holds. Both see the bound variable. -/
  | greatest (count mask : Term) (body : Total)
  deriving DecidableEq

namespace Total

def ratio (numerator : Int) (denominator : Nat) : Total := const (mkRat numerator denominator)
def neg (a : Total) : Total := mul (const (-1)) a
def sub (a b : Total) : Total := add a b.neg
def indicator (condition : Term) : Total := choose condition (const 1) (const 0)
def step (test : Total) : Total := pick test (const 1) (const 0)

def subst (lane : Nat → Term) : Total → Total
  | const value => const value
  | parameter name => parameter name
  | load buffer offset => load buffer (offset.subst lane .sym)
  | ofInt value => ofInt (value.subst lane .sym)
  | add a b => add (a.subst lane) (b.subst lane)
  | mul a b => mul (a.subst lane) (b.subst lane)
  | max a b => max (a.subst lane) (b.subst lane)
  | apply fn a => apply fn (a.subst lane)
  | choose condition yes no => choose (condition.subst lane .sym) (yes.subst lane) (no.subst lane)
  | pick test yes no => pick (test.subst lane) (yes.subst lane) (no.subst lane)
  | sum count body => sum (count.subst lane .sym) (body.subst (Term.under lane))
  | greatest count mask body =>
    greatest (count.subst lane .sym) (mask.subst (Term.under lane) .sym) (body.subst (Term.under lane))

def lift (a : Total) : Total := a.subst fun axis => .lane (axis + 1)

end Total

inductive Sign | positive | nonneg | nonzero
  deriving DecidableEq

inductive Claim
  | holds (condition : Term)
  | equal (a b : Total)
  | sign (sign : Sign) (a : Total)
  | finite (f : Formula Term) (value : Total)
  | infinite (f : Formula Term) (positive : Bool)
  | defined (f : Formula Term)
  | same (f g : Formula Term)
  | refines (wanted actual : Formula Term)
  | implies (premise conclusion : Claim)
  /-- For each value of the bound variable from 0 up to `count`, exclusive. -/
  | all (count : Term) (body : Claim)
  deriving DecidableEq

scoped infixr:25 " ⟹ " => Claim.implies

def Claim.subst (lane : Nat → Term) : Claim → Claim
  | holds condition => holds (condition.subst lane .sym)
  | equal a b => equal (a.subst lane) (b.subst lane)
  | sign s a => sign s (a.subst lane)
  | finite f value => finite (f.subst lane) (value.subst lane)
  | infinite f positive => infinite (f.subst lane) positive
  | defined f => defined (f.subst lane)
  | same f g => same (f.subst lane) (g.subst lane)
  | refines wanted actual => refines (wanted.subst lane) (actual.subst lane)
  | implies premise conclusion => implies (premise.subst lane) (conclusion.subst lane)
  | all count body => all (count.subst lane .sym) (body.subst (Term.under lane))

def Claim.inRange (value count : Term) : Claim := .holds (value.within (.lit 0) count)

/-! ## Meaning -/

structure Model (R : Type) where
  world : World
  data : Nat → Int → R

variable {R : Type} [Reals R]

abbrev real (value : Rat) : R := Field.NormNum.ofRat value

def sumTo (f : Nat → R) : Nat → R
  | 0 => 0
  | count + 1 => sumTo f count + f count

/-- 0 if nothing passes the mask. -/
noncomputable def greatestTo (mask : Nat → Int) (f : Nat → R) (count : Nat) : R :=
  match Fold.max.apply (fun k => if mask k ≠ 0 then .finite (f k) else .infinite false) count with
  | .finite value => value
  | _ => 0

def Func.apply (a : R) : Func → R
  | .inv => a⁻¹
  | .exp => Reals.exp a
  | .log => Reals.log a
  | .sqrt => Reals.sqrt a
  | .named name => Reals.function name a

open Classical in
noncomputable def Total.eval (m : Model R) (lanes : Nat → Int) : Total → R
  | .const value => real value
  | .parameter name => Reals.parameter name
  | .load buffer offset => m.data buffer (offset.eval m.world lanes)
  | .ofInt value => real (value.eval m.world lanes)
  | .add a b => a.eval m lanes + b.eval m lanes
  | .mul a b => a.eval m lanes * b.eval m lanes
  | .max a b => if a.eval m lanes < b.eval m lanes then b.eval m lanes else a.eval m lanes
  | .apply fn a => fn.apply (a.eval m lanes)
  | .choose condition yes no => if condition.eval m.world lanes ≠ 0 then yes.eval m lanes else no.eval m lanes
  | .pick test yes no => if 0 < test.eval m lanes then yes.eval m lanes else no.eval m lanes
  | .sum count body => sumTo (fun k => body.eval m (push k lanes)) (count.eval m.world lanes).toNat
  | .greatest count mask body =>
    greatestTo (fun k => mask.eval m.world (push k lanes)) (fun k => body.eval m (push k lanes))
      (count.eval m.world lanes).toNat

def Sign.Holds (a : R) : Sign → Prop
  | .positive => 0 < a
  | .nonneg => 0 ≤ a
  | .nonzero => a ≠ 0

noncomputable abbrev Model.denote (m : Model R) (lanes : Nat → Int) (f : Formula Term) : Ideal R :=
  f.denote m.world (fun buffer offset => .finite (m.data buffer offset)) lanes

def Claim.Holds (m : Model R) (lanes : Nat → Int) : Claim → Prop
  | .holds condition => condition.Holds m.world lanes
  | .equal a b => a.eval m lanes = b.eval m lanes
  | .sign s a => s.Holds (a.eval m lanes)
  | .finite f value => m.denote lanes f = .finite (value.eval m lanes)
  | .infinite f positive => m.denote lanes f = .infinite positive
  | .defined f => m.denote lanes f ≠ .undefined
  | .same f g => m.denote lanes f = m.denote lanes g
  | .refines wanted actual => (m.denote lanes wanted).Refines (m.denote lanes actual)
  | .implies premise conclusion => premise.Holds m lanes → conclusion.Holds m lanes
  | .all count body => ∀ k < (count.eval m.world lanes).toNat, body.Holds m (push (k : Nat) lanes)

end Warpproof.Algebra
