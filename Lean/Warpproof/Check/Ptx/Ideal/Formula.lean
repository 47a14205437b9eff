import Warpproof.Check.Ptx.Ideal.Order

/-! The form of a formula. -/
namespace Warpproof.Ptx.Normal

def unary (naming : Naming) (defined : Bool) (a : Form) : Unary → Work Form
  | .neg => neg a
  | .abs => do greatest [a, ← neg a]
  | .inv => inv defined a
  | .exp => do exp (← abridge naming a)
  | .log => log defined a
  | .sqrt => sqrt defined a
  | .function name => function name a

def binary (naming : Naming) (defined : Bool) (a b : Form) : Binary → Work Form
  | .add => add a b
  | .sub => do add a (← neg b)
  | .mul => mul naming a b
  | .div => do mul naming a (← inv defined b)
  | .max => greater a b
  | .min => lesser a b

def combine (forms : List Form) : Fold → Work Form
  | .sum => sum forms
  | .max => greatest forms
  | .min => least forms

/-- Folds the `count` elements from `first` on, and those before them, which are `done` or `loose`, the last one first.
The elements of a sum that are `ready` as one summand take a shorter way. -/
@[specialize] def collect (op : Fold) (ready : State → Nat → Option Summand) (element : Nat → Work Form) (first : Nat)
    (loose : List Summand) (done : List Form) : (count : Nat) → Work Form
  | 0 => combine (if op = .sum then .finite (.ofLoose loose.reverse) :: done.reverse else done) op
  | count + 1 => do
    match ← Work.inspect fun state => if op = .sum then ready state first else none with
    | some s => collect op ready element (first + 1) (Polynomial.gather s loose) done count
    | none => collect op ready element (first + 1) loose ((← element first) :: done) count

/-- How to read a formula. -/
structure Scope (I : Type) where
  naming : Naming
  integer : (Nat → Int) → I → Int
  /-- It is told whether the element may be assumed not to be undefined. -/
  load : Bool → Nat → Int → Work Form
  /-- The element, if it is known to be one summand. -/
  ready : State → Nat → Int → Option Summand

variable {I : Type}

/-- A product of elements that are ready. -/
def Scope.product (scope : Scope I) (state : State) (bound : Nat → Int) : Formula I → Option Summand
  | .load buffer offset => scope.ready state buffer (scope.integer bound offset)
  | .binary .mul a b =>
    match scope.product state bound a, scope.product state bound b with
    | some s, some t => some (s.mul t)
    | _, _ => none
  | _ => none

def ofFormula (scope : Scope I) (defined : Bool) (bound : Nat → Int) : Formula I → Work Form
  | .const value => pure (.const value)
  | .infinity positive => pure (.infinite positive)
  | .undefined => pure (.undefined "NaN, or an operation that has no meaning over the reals")
  | .parameter name => finiteAtom ⟨.parameter name, []⟩ .any
  | .load buffer offset => scope.load defined buffer (scope.integer bound offset)
  | .ofInt value => pure (.const (scope.integer bound value))
  | .unary op a => do unary scope.naming defined (← ofFormula scope defined bound a) op
  | .binary op a b => do
    let a ← ofFormula scope defined bound a
    let b ← ofFormula scope defined bound b
    binary scope.naming defined a b op
  | .choose condition yes no =>
    if scope.integer bound condition ≠ 0 then ofFormula scope defined bound yes
    else ofFormula scope defined bound no
  | .ifLess a b yes no => do
    let a ← ofFormula scope defined bound a
    let b ← ofFormula scope defined bound b
    let yes ← ofFormula scope false bound yes
    let no ← ofFormula scope false bound no
    ifLess a b yes no
  | .fold op count body =>
    collect op (fun state k => scope.product state (push k bound) body)
      (fun k => ofFormula scope defined (push k bound) body) 0 [] [] (scope.integer bound count).toNat

def ofRecipe (naming : Naming) (operand : Nat → Work Form) (recipe : Warpproof.Recipe) : Work Form :=
  ofFormula ⟨naming, fun _ _ => 0, fun _ k _ => operand k, fun _ _ _ => none⟩ false (fun _ => 0) recipe

def ofLiteral (bits : Nat) (format : Format) : Work Form :=
  cached (.literal bits format) (ofRecipe .never (fun _ => pure (.undefined "")) (format.literal bits))

end Warpproof.Ptx.Normal
