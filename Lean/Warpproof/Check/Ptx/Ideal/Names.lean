import Warpproof.Check.Ptx.Ideal.State

/-! Atoms that stand for sums. -/
namespace Warpproof.Ptx.Normal
open Work

/-- What becomes of a long sum that is multiplied. A name keeps `(x - mean)²` short, and hides what is in the mean. -/
inductive Naming
  | never
  /-- It takes its name if it has one. -/
  | reuse
  | always
  deriving DecidableEq

/-- Sums of at most this many summands are always multiplied out. -/
def shortSum : Nat := 8

def State.positivePart (state : State) (m : Monomial) : Monomial := m.filter (state.sign · = .above)

/-- What a sum is divided by before it is named. The multiples of a sum by positive atoms share one name, and so the
maximum that a softmax subtracts cancels. -/
def State.unit (state : State) (p : Polynomial) : Summand := ⟨p.leading, state.positivePart (p.headD default).monomial⟩

/-- The polynomial as at most one summand. -/
def name (p : Polynomial) : Work Form :=
  if p.length ≤ 1 then pure (.finite p) else cached (.name p) do
    let unit ← inspect (·.unit p)
    let rest := p.times unit.inv
    let sign ← signOf rest
    let number ← define ⟨.named, [.finite rest]⟩ sign
    pure (.finite (.times unit (.atom number)))

def condense (form : Form) : Work Form :=
  match form with
  | .finite p => name p
  | _ => pure form

def State.hasName (state : State) (p : Polynomial) : Bool :=
  (state.recall (.name p)).isSome || state.numbers.contains ⟨.named, [.finite (p.times (state.unit p).inv)]⟩

def abridgeWhole (naming : Naming) (p : Polynomial) : Work Form := do
  let wanted ← inspect fun state => naming = .always || state.hasName p
  if wanted then name p else pure (.finite p)

/-- The first name in the polynomial that is no denominator. -/
def State.firstName (state : State) (p : Polynomial) : Option Nat :=
  p.findSome? (·.monomial.find? fun a k => k = 1 && state.atoms[a]? matches some ⟨.named, _⟩)

/-- With `w` the name of `Σ x`, writes `Σ (x - c w)²` as a multiple of `Σ x²` and one of `w²`: that is how a kernel
finds a variance in one pass. -/
def State.moments (state : State) (p : Polynomial) (number : Nat) : Option (Polynomial × Polynomial) :=
  match state.definition number with
  | some ⟨.named, [.finite total]⟩ => do
    let named := Polynomial.atom number
    let probe := Monomial.mul (.times number 1 .one) (total.headD default).monomial
    let cross ← p.find? (·.monomial = probe)
    let folded := p.add (.scale cross.coefficient (named.mul (named.sub total)))
    let isSquare (s : Summand) : Bool := s.monomial = .times number 2 .one
    if folded.length < p.length then some (folded.filter (!isSquare ·), folded.filter isSquare) else none
  | _ => none

def abridgeVariance (naming : Naming) (p : Polynomial) (number : Nat) : Work Form := do
  match ← inspect (·.moments p number) with
  | some (squares, rest) =>
    match ← abridgeWhole naming squares with
    | .finite short => pure (.finite (short.add rest))
    | _ => pure (.finite p)
  | none => abridgeWhole naming p

def abridge (naming : Naming) (form : Form) : Work Form :=
  match form with
  | .finite p =>
    if naming = .never ∨ p.length ≤ shortSum then pure form else do
    match ← inspect (·.firstName p) with
    | some number => cached (.variance p) (abridgeVariance naming p number)
    | none => abridgeWhole naming p
  | _ => pure form

end Warpproof.Ptx.Normal
