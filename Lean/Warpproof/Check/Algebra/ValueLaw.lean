import Warpproof.Check.Algebra.Claim

/-! Laws that give the value of a formula from those of its parts, and say what follows if it is defined. -/
namespace Warpproof.Algebra

/-- The same formula, with its outermost operation expressed by others. -/
def expand : Formula Term → Formula Term
  | .unary .abs a => .binary .max a (.unary .neg a)
  | .binary .sub a b => .binary .add a (.unary .neg b)
  | .binary .div a b => .binary .mul a (.unary .inv b)
  | .binary .min a b => .unary .neg (.binary .max (.unary .neg a) (.unary .neg b))
  | .fold .min count body => .unary .neg (.fold .max count (.unary .neg body))
  | other => other

/-- The operands without which the formula is undefined. -/
def operands : Formula Term → List (Formula Term)
  | .unary _ a => [a]
  | .binary _ a b | .ifLess a b _ _ => [a, b]
  | _ => []

/-- `a`, `b`, `yes` and `no` are formulas, and `x` and `y` the values of the first two. -/
inductive ValueLaw
  | const (numerator : Int) (denominator : Nat) | parameter (name : String) | load (buffer : Nat) (offset : Term)
  | ofInt (value : Term) | infinity (positive : Bool)
  | neg (a : Formula Term) (x : Total) | inv (a : Formula Term) (x : Total) | exp (a : Formula Term) (x : Total)
  | log (a : Formula Term) (x : Total) | sqrt (a : Formula Term) (x : Total)
  | function (name : String) (a : Formula Term) (x : Total)
  | add (a b : Formula Term) (x y : Total) | mul (a b : Formula Term) (x y : Total)
  | max (a b : Formula Term) (x y : Total)
  | negInfinite (a : Formula Term) (positive : Bool) | expInfinite (a : Formula Term)
  | addInfinite (a b : Formula Term) (positive : Bool) (y : Total)
  | addInfinities (a b : Formula Term) (positive : Bool)
  | mulInfinite (a b : Formula Term) (positive : Bool) (y : Total) | maxInfinite (a b : Formula Term)
  | addComm (a b : Formula Term) | mulComm (a b : Formula Term) | maxComm (a b : Formula Term)
  | expand (a : Formula Term) | last (op : Fold) (fewer : Term) (body : Formula Term)
  | chooseYes (condition : Term) (yes no : Formula Term) | chooseNo (condition : Term) (yes no : Formula Term)
  | less (a b yes no : Formula Term) (x y : Total) | notLess (a b yes no : Formula Term) (x y : Total)
  | lessInfinite (a b yes no : Formula Term) (x : Total) (positive : Bool)
  | infiniteLess (a b yes no : Formula Term) (positive : Bool) (y : Total)
  | lessInfinities (a b yes no : Formula Term) (one two : Bool)
  | sum (count : Term) (body : Formula Term) (x : Total)
  | greatest (count mask : Term) (body : Formula Term) (x : Total) (witness : Term)
  | greatestOfNone (count : Term) (body : Formula Term)
  | sameFinite (a b : Formula Term) (y : Total) | sameInfinite (a b : Formula Term) (positive : Bool)
  | sameDefined (a b : Formula Term) | equalValue (a : Formula Term) (x y : Total)
  | definedOperand (a : Formula Term) (index : Nat) | definedBody (op : Fold) (count : Term) (body : Formula Term)
  | definedInv (a : Formula Term) (x : Total) | definedLog (a : Formula Term) (x : Total)
  | definedSqrt (a : Formula Term) (x : Total) | undefined
  | refinesSelf (a : Formula Term) | refinesFinite (a b : Formula Term) (x : Total)
  | refinesInfinite (a b : Formula Term) (positive : Bool) | refinesIfDefined (a b : Formula Term)

open Claim in
def ValueLaw.claim : ValueLaw → Claim
  | const numerator denominator => finite (.ratio numerator denominator) (.ratio numerator denominator)
  | parameter name => finite (.parameter name) (.parameter name)
  | load buffer offset => finite (.load buffer offset) (.load buffer offset)
  | ofInt value => finite (.ofInt value) (.ofInt value)
  | infinity positive => infinite (.infinity positive) positive
  | neg a x => finite a x ⟹ finite (.unary .neg a) x.neg
  | inv a x => finite a x ⟹ sign .nonzero x ⟹ finite (.unary .inv a) (x.apply .inv)
  | exp a x => finite a x ⟹ finite (.unary .exp a) (x.apply .exp)
  | log a x => finite a x ⟹ sign .positive x ⟹ finite (.unary .log a) (x.apply .log)
  | sqrt a x => finite a x ⟹ sign .nonneg x ⟹ finite (.unary .sqrt a) (x.apply .sqrt)
  | function name a x => finite a x ⟹ finite (.unary (.function name) a) (x.apply (.named name))
  | add a b x y => finite a x ⟹ finite b y ⟹ finite (.binary .add a b) (x.add y)
  | mul a b x y => finite a x ⟹ finite b y ⟹ finite (.binary .mul a b) (x.mul y)
  | max a b x y => finite a x ⟹ finite b y ⟹ finite (.binary .max a b) (x.max y)
  | negInfinite a p => infinite a p ⟹ infinite (.unary .neg a) (!p)
  | expInfinite a => infinite a false ⟹ finite (.unary .exp a) (.const 0)
  | addInfinite a b p y => infinite a p ⟹ finite b y ⟹ infinite (.binary .add a b) p
  | addInfinities a b p => infinite a p ⟹ infinite b p ⟹ infinite (.binary .add a b) p
  | mulInfinite a b p y => infinite a p ⟹ finite b y ⟹ sign .positive y ⟹ infinite (.binary .mul a b) p
  | maxInfinite a b => infinite a false ⟹ same (.binary .max a b) b
  | addComm a b => same (.binary .add a b) (.binary .add b a)
  | mulComm a b => same (.binary .mul a b) (.binary .mul b a)
  | maxComm a b => same (.binary .max a b) (.binary .max b a)
  | expand a => same a (Algebra.expand a)
  | last op fewer body => holds (.bin .le (.lit 0) fewer) ⟹
    same (.fold op (.bin .add fewer (.lit 1)) body) (.binary op.binary (.fold op fewer body) (body.subst fewer.binding))
  | chooseYes c yes no => holds c ⟹ same (.choose c yes no) yes
  | chooseNo c yes no => holds c.not ⟹ same (.choose c yes no) no
  | less a b yes no x y => finite a x ⟹ finite b y ⟹ sign .positive (y.sub x) ⟹ same (.ifLess a b yes no) yes
  | notLess a b yes no x y => finite a x ⟹ finite b y ⟹ sign .nonneg (y.sub x).neg ⟹ same (.ifLess a b yes no) no
  | lessInfinite a b yes no x p => finite a x ⟹ infinite b p ⟹ same (.ifLess a b yes no) (if p then yes else no)
  | infiniteLess a b yes no p y => infinite a p ⟹ finite b y ⟹ same (.ifLess a b yes no) (if p then no else yes)
  | lessInfinities a b yes no p q =>
    infinite a p ⟹ infinite b q ⟹ same (.ifLess a b yes no) (if !p && q then yes else no)
  | sum n body x => all n (finite body x) ⟹ finite (.fold .sum n body) (.sum n x)
  | greatest n mask body x witness =>
    all n (holds mask ⟹ finite body x) ⟹ all n (holds mask.not ⟹ infinite body false) ⟹
      inRange witness n ⟹ holds (mask.subst witness.binding .sym) ⟹ finite (.fold .max n body) (.greatest n mask x)
  | greatestOfNone n body => all n (infinite body false) ⟹ infinite (.fold .max n body) false
  | sameFinite a b y => same a b ⟹ finite b y ⟹ finite a y
  | sameInfinite a b p => same a b ⟹ infinite b p ⟹ infinite a p
  | sameDefined a b => same a b ⟹ defined a ⟹ defined b
  | equalValue a x y => finite a x ⟹ equal y x ⟹ finite a y
  | definedOperand a index => defined a ⟹ defined ((operands a).getD index a)
  | definedBody op n body => defined (.fold op n body) ⟹ all n (defined body)
  | definedInv a x => defined (.unary .inv a) ⟹ finite a x ⟹ sign .nonzero x
  | definedLog a x => defined (.unary .log a) ⟹ finite a x ⟹ sign .positive x
  | definedSqrt a x => defined (.unary .sqrt a) ⟹ finite a x ⟹ sign .nonneg x
  | undefined => defined .undefined ⟹ holds (.lit 0)
  | refinesSelf a => refines a a
  | refinesFinite a b x => finite a x ⟹ finite b x ⟹ refines a b
  | refinesInfinite a b p => infinite a p ⟹ infinite b p ⟹ refines a b
  | refinesIfDefined a b => (defined a ⟹ refines a b) ⟹ refines a b

end Warpproof.Algebra
