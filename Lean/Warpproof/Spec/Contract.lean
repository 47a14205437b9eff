import Warpproof.Spec.Values

/-! What a theorem quantifies over, and the language in which a contract restricts it. -/
namespace Warpproof

/-- The named sizes and integer arguments, by number, and the memory before the launcher runs. -/
structure Inputs (F : Type) where
  ints : Nat → Int
  memory : Memory F

/-- Unbounded integer arithmetic, as the launcher does it in Python. `div` and `mod` agree with
Python's for a positive divisor, and the front end uses no other. -/
inductive Expr
  | lit (value : Int)
  | input (index : Nat)
  /-- A variable of a condition that holds for every value of it. -/
  | bound (index : Nat)
  /-- An element of the initial memory, as a signed integer. -/
  | element (buffer width : Nat) (offset : Expr)
  | add (a b : Expr) | sub (a b : Expr) | mul (a b : Expr) | div (a b : Expr) | mod (a b : Expr)
  | min (a b : Expr) | max (a b : Expr)

inductive Cond
  | le (a b : Expr) | eq (a b : Expr) | not (c : Cond) | and (c d : Cond) | or (c d : Cond)

variable {F : Type} [Floats F]

def Expr.eval (inputs : Inputs F) (bound : Nat → Int) : Expr → Int
  | .lit value => value
  | .input index => inputs.ints index
  | .bound index => bound index
  | .element buffer width offset => (inputs.memory buffer (offset.eval inputs bound)).signed width
  | .add a b => a.eval inputs bound + b.eval inputs bound
  | .sub a b => a.eval inputs bound - b.eval inputs bound
  | .mul a b => a.eval inputs bound * b.eval inputs bound
  | .div a b => a.eval inputs bound / b.eval inputs bound
  | .mod a b => a.eval inputs bound % b.eval inputs bound
  | .min a b => Min.min (a.eval inputs bound) (b.eval inputs bound)
  | .max a b => Max.max (a.eval inputs bound) (b.eval inputs bound)

def Cond.eval (inputs : Inputs F) (bound : Nat → Int) : Cond → Bool
  | .le a b => a.eval inputs bound ≤ b.eval inputs bound
  | .eq a b => a.eval inputs bound = b.eval inputs bound
  | .not c => !c.eval inputs bound
  | .and c d => c.eval inputs bound && d.eval inputs bound
  | .or c d => c.eval inputs bound || d.eval inputs bound

/-- The value of an expression that has no bound variable. -/
def Inputs.value (inputs : Inputs F) (e : Expr) : Int := e.eval inputs fun _ => 0

/-- Each of `guards`, which have no bound variables, is true. -/
def Inputs.pass (inputs : Inputs F) (guards : List Cond) : Bool :=
  guards.all (·.eval inputs fun _ => 0)

/-- Each condition of `contract` is true for all values of its bound variables. -/
def Inputs.Satisfy (inputs : Inputs F) (contract : List Cond) : Prop :=
  ∀ c ∈ contract, ∀ bound, c.eval inputs bound = true

end Warpproof
