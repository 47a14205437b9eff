/-! Polynomials over numbered atoms, and formulas about their signs. The operations keep a normal
form (atoms descending, monomials ascending), but no proof depends on that. -/
namespace Warpproof

abbrev Monomial := List Nat

def Monomial.eval (value : Nat → Int) : Monomial → Int
  | [] => 1
  | atom :: rest => value atom * Monomial.eval value rest

def Monomial.insert (atom : Nat) : Monomial → Monomial
  | [] => [atom]
  | first :: rest => bif first.ble atom then atom :: first :: rest else first :: Monomial.insert atom rest

def Monomial.mul : Monomial → Monomial → Monomial
  | [], other => other
  | atom :: rest, other => Monomial.insert atom (Monomial.mul rest other)

def Monomial.order : Monomial → Monomial → Ordering
  | [], [] => .eq
  | [], _ => .lt
  | _, [] => .gt
  | a :: as, b :: bs => bif a.beq b then Monomial.order as bs else bif a.ble b then .lt else .gt

inductive Poly | zero | term (coefficient : Int) (monomial : List Nat) (rest : Poly)
  deriving BEq, ReflBEq, LawfulBEq

namespace Poly

def eval (value : Nat → Int) : Poly → Int
  | zero => 0
  | term coefficient monomial rest => coefficient * Monomial.eval value monomial + rest.eval value

def cons (coefficient : Int) (monomial : Monomial) (rest : Poly) : Poly :=
  match coefficient with
  | .ofNat 0 => rest
  | _ => term coefficient monomial rest

def const (value : Int) : Poly := cons value [] zero

def atom (index : Nat) : Poly := term 1 [index] zero

def constant? : Poly → Option Int
  | zero => some 0
  | term value [] zero => some value
  | _ => none

/-- Adds one term, and through `addRest` the later ones. Recursion stays structural, for the kernel. -/
def merge (coefficient : Int) (monomial : Monomial) (addRest : Poly → Poly) : Poly → Poly
  | zero => term coefficient monomial (addRest zero)
  | term c m rest => match Monomial.order monomial m with
    | .lt => term coefficient monomial (addRest (term c m rest))
    | .eq => cons (coefficient + c) m (addRest rest)
    | .gt => term c m (merge coefficient monomial addRest rest)

def add : Poly → Poly → Poly
  | zero, other => other
  | term coefficient monomial rest, other => merge coefficient monomial rest.add other

def times (coefficient : Int) (monomial : Monomial) : Poly → Poly
  | zero => zero
  | term c m rest => term (coefficient * c) (Monomial.mul monomial m) (rest.times coefficient monomial)

def mul : Poly → Poly → Poly
  | zero, _ => zero
  | term coefficient monomial rest, other => (other.times coefficient monomial).add (rest.mul other)

def neg : Poly → Poly
  | zero => zero
  | term coefficient monomial rest => term (-coefficient) monomial rest.neg

def sub (p q : Poly) : Poly := p.add q.neg

/-- Rounds each coefficient down. -/
def divide (divisor : Int) : Poly → Poly
  | zero => zero
  | term coefficient monomial rest => cons (coefficient / divisor) monomial (rest.divide divisor)

def precedes (limit : Nat) : Poly → Bool
  | zero => true
  | term _ monomial rest => monomial.all (Nat.blt · limit) && rest.precedes limit

end Poly

inductive Form | nonneg (p : Poly) | zero (p : Poly) | nonzero (p : Poly) | and (a b : Form) | or (a b : Form)
  deriving BEq, ReflBEq, LawfulBEq

namespace Form

def Holds (value : Nat → Int) : Form → Prop
  | nonneg p => 0 ≤ p.eval value
  | zero p => p.eval value = 0
  | nonzero p => p.eval value ≠ 0
  | and a b => a.Holds value ∧ b.Holds value
  | or a b => a.Holds value ∨ b.Holds value

def trivial : Form := nonneg .zero

def negative (p : Poly) : Form := nonneg ((Poly.const (-1)).sub p)

def negate : Form → Form
  | nonneg p => negative p
  | zero p => nonzero p
  | nonzero p => zero p
  | and a b => or a.negate b.negate
  | or a b => and a.negate b.negate

def isAbsurd : Form → Bool
  | nonneg (.term (.negSucc _) [] .zero) => true
  | _ => false

def precedes (limit : Nat) : Form → Bool
  | nonneg p | zero p | nonzero p => p.precedes limit
  | and a b | or a b => a.precedes limit && b.precedes limit

end Form
end Warpproof
