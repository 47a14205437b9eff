import Warpproof.Check.Ptx.Ideal.Names

/-! Sums, products and quotients of forms. -/
namespace Warpproof.Ptx.Normal
open Work

/-- An operation whose operands may swap. -/
def commutative (head : Head) (a b : Form) : Work Form :=
  if hash a ≤ hash b then symbolic ⟨head, [a, b]⟩ else symbolic ⟨head, [b, a]⟩

def add (a b : Form) : Work Form :=
  match a, b with
  | .finite p, .finite q => pure (.finite (p.add q))
  | .undefined cause, _ | _, .undefined cause => pure (.undefined cause)
  | .finite _, .infinite positive | .infinite positive, .finite _ => pure (.infinite positive)
  | .infinite one, .infinite two => pure (if one = two then a else .undefined "inf - inf")
  | .finite [], other | other, .finite [] => pure other
  | _, _ => commutative .add a b

def Form.isFinite : Form → Bool
  | .finite _ => true
  | _ => false

def Form.polynomial : Form → Polynomial
  | .finite p => p
  | _ => []

def addEach (total : Form) : List Form → Work Form
  | [] => pure total
  | form :: rest => do addEach (← add total form) rest

def sum (forms : List Form) : Work Form :=
  if forms.all Form.isFinite then pure (.finite (.sum (forms.map Form.polynomial))) else addEach (.finite []) forms

/-- A product that equals 1, and takes the even powers of the roots of constants out of the monomial. -/
def State.rootCorrection (state : State) : Monomial → Option Summand
  | .one => none
  | .times a k rest =>
    if k = 1 then state.rootCorrection rest else
    match state.atoms[a]? with
    | some ⟨.sqrt, [.finite [⟨c, .one⟩]]⟩ =>
      if 0 < c.num then some ⟨c ^ (k / 2), .times a (-(2 * (k / 2))) .one⟩ else none
    | _ => state.rootCorrection rest

def ofSummand (s : Summand) : Work Form := inspect fun state =>
  match state.rootCorrection s.monomial with
  | some correction => .finite [s.mul correction]
  | none => .finite [s]

def mulInfinite (p : Polynomial) (positive : Bool) : Work Form := do
  let sign ← signOf p
  if sign = .above then pure (.infinite positive)
  else if sign = .of (-1) then pure (.infinite !positive)
  else if sign = .of 0 then pure (.undefined "0 * inf")
  else symbolic ⟨.mul, [.finite p, .infinite positive]⟩

def multiplyOut (a b : Form) : Work Form :=
  match a, b with
  | .finite [s], .finite [t] => ofSummand (s.mul t)
  | .finite p, .finite q => pure (.finite (p.mul q))
  | .undefined cause, _ | _, .undefined cause => pure (.undefined cause)
  | .finite p, .infinite positive | .infinite positive, .finite p => mulInfinite p positive
  | .infinite one, .infinite two => pure (.infinite (one == two))
  | _, _ => commutative .mul a b

/-- No product of two sums is multiplied out into more summands than this. -/
def longProduct : Nat := 2 ^ 14

def mul (naming : Naming) (a b : Form) : Work Form := do
  let naming := if shortSum < min a.size b.size ∧ longProduct < a.size * b.size then .always else naming
  let a ← abridge naming a
  let b ← abridge naming b
  multiplyOut a b

def neg (a : Form) : Work Form :=
  match a with
  | .finite p => pure (.finite p.neg)
  | _ => multiplyOut (.const (-1)) a

def learnNonzero : Monomial → Work Unit
  | .one => pure ()
  | .times a k rest => do
    (if k = 0 then pure () else learn a .nonzero)
    learnNonzero rest

def invSummand (defined : Bool) (s : Summand) : Work Form := do
  (if defined then learnNonzero s.monomial else pure ())
  let safe ← inspect fun state => s.coefficient ≠ 0 && s.monomial.all fun a _ => !(state.sign a).zero
  if safe then ofSummand s.inv else symbolic ⟨.inv, [.finite [s]]⟩

/-- With `defined`, here and in other operations, the result may be assumed not to be undefined. -/
def inv (defined : Bool) (a : Form) : Work Form := do
  match ← condense a with
  | .finite [] => pure (.undefined "a division by 0")
  | .finite [s] => invSummand defined s
  | .infinite _ => pure (.finite [])
  | .undefined cause => pure (.undefined cause)
  | other => symbolic ⟨.inv, [other]⟩

end Warpproof.Ptx.Normal
