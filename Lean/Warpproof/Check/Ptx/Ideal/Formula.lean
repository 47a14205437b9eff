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
  | .max => greatest [a, b]
  | .min => least [a, b]

def combine (forms : List Form) : Fold → Work Form
  | .sum => sum forms
  | .max => greatest forms
  | .min => least forms

/-- Puts the `count` elements from `first` on before `done`, the last one first. -/
@[specialize] def collect (element : Nat → Work Form) (first : Nat) (done : List Form) : (count : Nat) → Work (List Form)
  | 0 => pure done
  | count + 1 => do collect element (first + 1) ((← element first) :: done) count

@[specialize] def ofFormula {I : Type} (naming : Naming) (integer : (Nat → Int) → I → Int)
    (load : Bool → Nat → Int → Work Form) (defined : Bool) (bound : Nat → Int) : Formula I → Work Form
  | .const value => pure (.const value)
  | .infinity positive => pure (.infinite positive)
  | .undefined => pure (.undefined "NaN, or an operation that has no meaning over the reals")
  | .parameter name => finiteAtom ⟨.parameter name, []⟩ .any
  | .load buffer offset => load defined buffer (integer bound offset)
  | .ofInt value => pure (.const (integer bound value))
  | .unary op a => do unary naming defined (← ofFormula naming integer load defined bound a) op
  | .binary op a b => do
    let a ← ofFormula naming integer load defined bound a
    let b ← ofFormula naming integer load defined bound b
    binary naming defined a b op
  | .choose condition yes no =>
    if integer bound condition ≠ 0 then ofFormula naming integer load defined bound yes
    else ofFormula naming integer load defined bound no
  | .ifLess a b yes no => do
    let a ← ofFormula naming integer load defined bound a
    let b ← ofFormula naming integer load defined bound b
    let yes ← ofFormula naming integer load false bound yes
    let no ← ofFormula naming integer load false bound no
    ifLess a b yes no
  | .fold op count body => do
    let forms ← collect (fun k => ofFormula naming integer load defined (push k bound) body) 0 []
      (integer bound count).toNat
    combine forms.reverse op

def ofRecipe (naming : Naming) (operand : Nat → Work Form) (recipe : Warpproof.Recipe) : Work Form :=
  ofFormula naming (fun _ _ => 0) (fun _ k _ => operand k) false (fun _ => 0) recipe

def ofLiteral (bits : Nat) (format : Format) : Work Form :=
  cached (.literal bits format) (ofRecipe .never (fun _ => pure (.undefined "")) (format.literal bits))

end Warpproof.Ptx.Normal
