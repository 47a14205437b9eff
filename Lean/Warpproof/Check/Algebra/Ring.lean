import Warpproof.Check.Algebra.Claim
import Warpproof.Check.Cert.Poly

/-! Decides identities of commutative rings. Whatever is not a constant, a sum or a product is an atom. -/
namespace Warpproof.Algebra

abbrev Polynomial := List (Rat × Monomial)

def Polynomial.insert (coefficient : Rat) (monomial : Monomial) : Polynomial → Polynomial
  | [] => [(coefficient, monomial)]
  | (c, m) :: rest =>
    if m = monomial then (c + coefficient, m) :: rest else (c, m) :: Polynomial.insert coefficient monomial rest

def Polynomial.add : Polynomial → Polynomial → Polynomial
  | [], other => other
  | (c, m) :: rest, other => if c = 0 then Polynomial.add rest other else (Polynomial.add rest other).insert c m

def Polynomial.mul : Polynomial → Polynomial → Polynomial
  | [], _ => []
  | (c, m) :: rest, other =>
    Polynomial.add (other.map fun term => (c * term.1, m.mul term.2)) (Polynomial.mul rest other)

def Total.atoms (found : List Total) : Total → List Total
  | .const _ => found
  | .add a b | .mul a b => b.atoms (a.atoms found)
  | atom => found.insert atom

def Total.polynomial (atoms : List Total) : Total → Option Polynomial
  | .const value => some [(value, [])]
  | .add a b => (a.polynomial atoms).bind fun p => (b.polynomial atoms).map p.add
  | .mul a b => (a.polynomial atoms).bind fun p => (b.polynomial atoms).map p.mul
  | atom => (atoms.idxOf? atom).map fun index => [(1, [index])]

def Total.vanishes (a : Total) : Bool := (a.polynomial (a.atoms [])).any (·.all (·.1 = 0))

/-- `a = b` follows from equations `left = right`, each with a factor, if their multiples add up to it. -/
def combination (a b : Total) (rows : List (Total × Total × Total)) : Option Claim :=
  if (rows.foldr (fun row rest => rest.sub (row.1.mul (row.2.1.sub row.2.2))) (a.sub b)).vanishes
  then some (rows.foldr (fun row rest => .equal row.2.1 row.2.2 ⟹ rest) (.equal a b)) else none

end Warpproof.Algebra
