/-! Polynomials over numbered atoms, whose powers may be negative. Their order matters only for completeness. -/
namespace Warpproof.Ptx.Normal

namespace Runs
variable {α : Type}

@[specialize] def ascending (le : α → α → Bool) : List α → Bool
  | a :: rest@(b :: _) => le a b && ascending le rest
  | _ => true

def mergePairs (le : α → α → Bool) : List (List α) → List (List α)
  | a :: b :: rest => a.merge b le :: mergePairs le rest
  | runs => runs

def mergeRounds (le : α → α → Bool) : Nat → List (List α) → List α
  | rounds + 1, runs@(_ :: _ :: _) => mergeRounds le rounds (mergePairs le runs)
  | _, runs => runs.flatten

/-- Joins sorted lists into one. -/
@[inline] def merge (le : α → α → Bool) (runs : List (List α)) : List α :=
  let joined := runs.flatten
  if ascending le joined then joined else mergeRounds le 64 runs

end Runs

/-- Atoms ascend, and no power is 0. -/
inductive Monomial | one | times (atom : Nat) (power : Int) (rest : Monomial)
  deriving DecidableEq, Hashable, Inhabited

namespace Monomial

def mul : Monomial → Monomial → Monomial
  | one, other | other, one => other
  | left@_h:(times a k more), right@_g:(times b l rest) =>
    if a < b then times a k (mul more right)
    else if b < a then times b l (mul left rest)
    else if k + l = 0 then mul more rest
    else times a (k + l) (mul more rest)
termination_by left right => sizeOf left + sizeOf right
decreasing_by all_goals subst_vars; simp only [times.sizeOf_spec]; omega

def inv : Monomial → Monomial
  | one => one
  | times a k rest => times a (-k) rest.inv

/-- The lexicographic order of the powers. Multiplying both sides by a monomial does not change it. -/
def precedes : Monomial → Monomial → Bool
  | one, one => true
  | one, times _ l _ => l < 0
  | times _ k _, one => 0 < k
  | times a k more, times b l rest =>
    if a < b then 0 < k else if b < a then l < 0 else if k = l then precedes more rest else l < k

@[specialize] def all (test : Nat → Int → Bool) : Monomial → Bool
  | one => true
  | times a k rest => test a k && rest.all test

@[specialize] def filter (test : Nat → Bool) : Monomial → Monomial
  | one => one
  | times a k rest => if test a then times a k (rest.filter test) else rest.filter test

@[specialize] def find? (test : Nat → Int → Bool) : Monomial → Option Nat
  | one => none
  | times a k rest => if test a k then some a else rest.find? test

def factors : Monomial → List (Nat × Int)
  | one => []
  | times a k rest => (a, k) :: rest.factors

end Monomial

structure Summand where
  coefficient : Rat
  monomial : Monomial
  deriving DecidableEq, Hashable, Inhabited

@[inline] def isOne (value : Rat) : Bool := value.num = 1 && value.den = 1

/-- Most coefficients are 1, and a product of rationals costs two greatest common divisors. -/
def Summand.mul (s t : Summand) : Summand :=
  ⟨if isOne s.coefficient then t.coefficient else if isOne t.coefficient then s.coefficient
    else s.coefficient * t.coefficient, s.monomial.mul t.monomial⟩

def Summand.inv (s : Summand) : Summand := ⟨s.coefficient⁻¹, s.monomial.inv⟩

/-- Sorted by `Monomial.precedes`, with no monomial twice and no coefficient 0. -/
abbrev Polynomial := List Summand

namespace Polynomial

def const (value : Rat) : Polynomial := if value = 0 then [] else [⟨value, .one⟩]

def atom (number : Nat) (power : Int := 1) : Polynomial := [⟨1, .times number power .one⟩]

def const? : Polynomial → Option Rat
  | [] => some 0
  | [⟨value, .one⟩] => some value
  | _ => none

def atom? : Polynomial → Option Nat
  | [⟨coefficient, .times number power .one⟩] => if coefficient = 1 ∧ power = 1 then some number else none
  | _ => none

/-- The first coefficient. It is never 0. -/
def leading (p : Polynomial) : Rat :=
  match p with
  | s :: _ => if s.coefficient = 0 then 1 else s.coefficient
  | [] => 1

def prepend (s : Summand) (p : Polynomial) : Polynomial :=
  match p with
  | t :: rest =>
    if s.monomial = t.monomial then
      let coefficient := s.coefficient + t.coefficient
      if coefficient = 0 then rest else ⟨coefficient, s.monomial⟩ :: rest
    else s :: p
  | [] => [s]

def sum (parts : List Polynomial) : Polynomial :=
  match parts.filter (!·.isEmpty) with
  | [p] => p
  | parts => (Runs.merge (fun s t => s.monomial.precedes t.monomial) parts).foldr prepend []

/-- Adds a summand to a list in no order. -/
@[inline] def gather (s : Summand) (loose : List Summand) : List Summand :=
  if s.coefficient.num = 0 then loose else s :: loose

def ofLoose (loose : List Summand) : Polynomial :=
  if Runs.ascending (fun s t => !t.monomial.precedes s.monomial) loose then loose else sum (loose.map ([·]))

def add (p q : Polynomial) : Polynomial := sum [p, q]

def times (s : Summand) (p : Polynomial) : Polynomial :=
  if s.monomial = .one ∧ s.coefficient = 1 then p else p.map s.mul

def scale (factor : Rat) (p : Polynomial) : Polynomial := times ⟨factor, .one⟩ p

def neg (p : Polynomial) : Polynomial := p.map fun s => ⟨-s.coefficient, s.monomial⟩

def sub (p q : Polynomial) : Polynomial := add p (neg q)

def mul (p q : Polynomial) : Polynomial :=
  match p, q with
  | [s], _ => times s q
  | _, [s] => times s p
  | _, _ => sum (p.map (times · q))

end Polynomial
end Warpproof.Ptx.Normal
