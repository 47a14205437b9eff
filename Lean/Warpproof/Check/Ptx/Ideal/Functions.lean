import Warpproof.Check.Ptx.Ideal.Arithmetic

/-! `exp`, `log`, `sqrt` and the functions of which nothing is known. -/
namespace Warpproof.Ptx.Normal
open Work

/-- A function that has a value only for finite operands. -/
@[inline] def onFinite (head : Head) (a : Form) (finite : Polynomial → Work Form) : Work Form :=
  match a with
  | .finite p => finite p
  | .infinite _ => pure (.undefined "a function of an infinity")
  | .undefined _ => pure a
  | .unknown _ => symbolic ⟨head, [a]⟩

def finiteAtom (atom : Atom) (sign : Sign) : Work Form := do
  let number ← define atom sign
  pure (.finite (.atom number))

def function (name : String) (a : Form) : Work Form :=
  onFinite (.function name) a fun p => finiteAtom ⟨.function name, [.finite p]⟩ .any

/-- The atom of which `p` is the logarithm. -/
def State.antilogarithm (state : State) (p : Polynomial) : Option Nat :=
  match state.unfold p with
  | some ⟨.log, [.finite q]⟩ => q.atom?
  | _ => none

/-- An atom that equals `exp p`. -/
def expAtom (p : Polynomial) : Work Nat := do
  match ← inspect (·.antilogarithm p) with
  | some number => pure number
  | none => define ⟨.exp, [.finite p]⟩ .above

/-- `exp` of the sum of the parts, as a power of an atom for each. -/
def expParts : List Polynomial → Work Monomial
  | [] => pure .one
  | part :: parts => do
    let power := part.leading.num
    let number ← expAtom (part.scale (power : Rat)⁻¹)
    let rest ← expParts parts
    pure (.mul (.times number power .one) rest)

/-- A maximum or a logarithm, such as a softmax subtracts from its scores. -/
def State.isShift (state : State) (s : Summand) : Bool :=
  !s.monomial.all fun a _ =>
    match state.atoms[a]? with
    | some ⟨.greatest, _⟩ => false
    | some ⟨.log, [.finite p]⟩ => p.const?.isSome
    | _ => true

/-- Each summand of an exponent gives a factor, except that those of a long score stay together. -/
def State.exponentParts (state : State) (p : Polynomial) : List Polynomial :=
  let score := p.filter (!state.isShift ·)
  if score.length ≤ shortSum then p.map ([·]) else score :: (p.filter state.isShift).map ([·])

def exp (a : Form) : Work Form :=
  match a with
  | .finite p => do
    let parts ← inspect (·.exponentParts p)
    let monomial ← expParts parts
    pure (.finite [⟨1, monomial⟩])
  | .infinite positive => pure (if positive then a else .finite [])
  | .undefined _ => pure a
  | .unknown _ => symbolic ⟨.exp, [a]⟩

def logAtom (defined : Bool) (p : Polynomial) : Work Form := do
  let sign ← signOf p
  let excess ← signOf (p.sub (.const 1))
  if !sign.positive then pure (.undefined "the logarithm of a number that is not positive")
  else if excess = .of 0 then pure (.finite [])
  else if defined || sign = .above then finiteAtom ⟨.log, [.finite p]⟩ excess
  else symbolic ⟨.log, [.finite p]⟩

def logFactor (number : Nat) : Work Form := do
  match ← inspect (·.definition number) with
  | some ⟨.exp, [.finite p]⟩ => pure (.finite p)
  | _ => logAtom true (.atom number)

/-- Of a product of positive atoms. -/
def logFactors : Monomial → Work Form
  | .one => pure (.finite [])
  | .times a k rest => do
    let first ← logFactor a
    let first ← multiplyOut (.const k) first
    let rest ← logFactors rest
    add first rest

def magnitude (value : Rat) : Rat := if value.num < 0 then -value else value

def log (defined : Bool) (a : Form) : Work Form := do
  let a ← condense a
  onFinite .log a fun p => do
    let coefficient := magnitude p.leading
    let factors ← inspect (·.positivePart (p.headD default).monomial)
    let first ← logAtom true (.const coefficient)
    let second ← logFactors factors
    let third ← logAtom defined (p.times (Summand.inv ⟨coefficient, factors⟩))
    let known ← add first second
    add known third

def sqrtAtom (defined : Bool) (p : Polynomial) : Work Form := do
  let sign ← signOf p
  if !sign.positive && !sign.zero then pure (.undefined "the square root of a negative number")
  else if p = [] ∨ p = .const 1 then pure (.finite p)
  else if defined || !sign.negative then finiteAtom ⟨.sqrt, [.finite p]⟩ ⟨false, sign.zero, true⟩
  else symbolic ⟨.sqrt, [.finite p]⟩

/-- A number by whose square a constant is divided, to leave an integer without small square factors. -/
def squarePart (value : Rat) : Rat :=
  let whole := value.num.natAbs * value.den
  mkRat ((List.range 256).foldl (fun best k => if whole % (k * k) = 0 then k else best) 1 : Nat) value.den

def sqrt (defined : Bool) (a : Form) : Work Form :=
  onFinite .sqrt a fun p =>
    match (p.const?.map squarePart).filter (0 < ·.num) with
    | some root => do
      let rest ← sqrtAtom defined (p.scale (root * root)⁻¹)
      multiplyOut (.const root) rest
    | none => sqrtAtom defined p

end Warpproof.Ptx.Normal
