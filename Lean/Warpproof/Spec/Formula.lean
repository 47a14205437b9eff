import Warpproof.Spec.Contract
import Warpproof.Spec.Reals

/-! Formulas: what one element of a tensor is, in terms of the elements of others. -/
namespace Warpproof

inductive Unary | neg | abs | inv | exp | log | sqrt | function (name : String)
  deriving DecidableEq

inductive Binary | add | sub | mul | div | max | min
  deriving DecidableEq

inductive Fold | sum | max | min
  deriving DecidableEq

/-- `I` is the language of integers. Its variables are de Bruijn indices: in the body of a fold,
variable 0 is the fold's own, and variable `k + 1` is what `k` is outside. -/
inductive Formula (I : Type)
  | const (value : Rat)
  | infinity (positive : Bool)
  | undefined
  | parameter (name : String)
  | load (buffer : Nat) (offset : I)
  | ofInt (value : I)
  | unary (op : Unary) (a : Formula I)
  | binary (op : Binary) (a b : Formula I)
  /-- `yes` if the condition is not 0. -/
  | choose (condition : I) (yes no : Formula I)
  | ifLess (a b yes no : Formula I)
  /-- Combines `body` at 0, 1, … up to `count`, exclusive. -/
  | fold (op : Fold) (count : I) (body : Formula I)
  deriving DecidableEq

def Formula.ratio {I : Type} (numerator : Int) (denominator : Nat) : Formula I := .const (mkRat numerator denominator)

/-- The variables in the body of a fold. -/
def push (value : Int) (bound : Nat → Int) : Nat → Int
  | 0 => value
  | k + 1 => bound k

variable {R : Type} [Reals R]

noncomputable def Unary.apply (a : Ideal R) : Unary → Ideal R
  | .neg => a.neg
  | .abs => a.max a.neg
  | .inv => a.inv
  | .exp => a.exp
  | .log => a.log
  | .sqrt => a.sqrt
  | .function name => a.function name

noncomputable def Binary.apply (a b : Ideal R) : Binary → Ideal R
  | .add => a.add b
  | .sub => a.add b.neg
  | .mul => a.mul b
  | .div => a.mul b.inv
  | .max => a.max b
  | .min => a.min b

def Fold.binary : Fold → Binary
  | .sum => .add
  | .max => .max
  | .min => .min

def Fold.empty : Fold → Ideal R
  | .sum => .finite 0
  | .max => .infinite false
  | .min => .infinite true

noncomputable def Fold.apply (op : Fold) (element : Nat → Ideal R) : Nat → Ideal R
  | 0 => op.empty
  | count + 1 => op.binary.apply (op.apply element count) (element count)

noncomputable def Formula.eval {I : Type} (integer : (Nat → Int) → I → Int) (contents : Nat → Int → Ideal R)
    (bound : Nat → Int) : Formula I → Ideal R
  | .const value => .ofRat value
  | .infinity positive => .infinite positive
  | .undefined => .undefined
  | .parameter name => .finite (Reals.parameter name)
  | .load buffer offset => contents buffer (integer bound offset)
  | .ofInt value => .ofRat (integer bound value)
  | .unary op a => op.apply (a.eval integer contents bound)
  | .binary op a b => op.apply (a.eval integer contents bound) (b.eval integer contents bound)
  | .choose condition yes no =>
    if integer bound condition ≠ 0 then yes.eval integer contents bound else no.eval integer contents bound
  | .ifLess a b yes no =>
    .ifLess (a.eval integer contents bound) (b.eval integer contents bound)
      (yes.eval integer contents bound) (no.eval integer contents bound)
  | .fold op count body => op.apply (fun k => body.eval integer contents (push k bound)) (integer bound count).toNat

/-- The integers of a reference. Its variables are `Expr.bound`, and a test is 1 or 0. -/
inductive Index | number (value : Expr) | test (condition : Cond)

def Index.eval {F : Type} [Floats F] (inputs : Inputs F) (bound : Nat → Int) : Index → Int
  | .number value => value.eval inputs bound
  | .test condition => if condition.eval inputs bound then 1 else 0

def Scalar.ideal : Scalar (Ideal R) → Ideal R
  | .float value => value
  | _ => .undefined

end Warpproof
