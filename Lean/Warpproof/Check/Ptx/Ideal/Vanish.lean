import Warpproof.Check.Ptx.Ideal.State

/-! A slower test that a polynomial is 0: it clears denominators, and writes out names and the squares of roots. -/
namespace Warpproof.Ptx.Normal

/-- The monomial divided by a power of an atom, if that leaves no negative power of it. -/
def Monomial.without (atom : Nat) (degree : Nat) : Monomial → Option Monomial
  | .one => none
  | .times a k rest =>
    if a = atom ∧ degree ≤ k then some (if k = degree then rest else .times a (k - degree) rest)
    else (rest.without atom degree).map (.times a k)

/-- A power of the atom, and the polynomial that equals it. -/
def State.equation (state : State) (atom : Nat) : Option (Nat × Polynomial) :=
  match state.definition atom with
  | some ⟨.named, [.finite p]⟩ => some (1, p)
  | some ⟨.sqrt, [.finite p]⟩ => some (2, p)
  | _ => none

/-- The latest atom that can be cleared or written out, and whether it is in a denominator. -/
def State.pivot (state : State) (p : Polynomial) : Option (Nat × Bool) :=
  let factors := (p.flatMap (·.monomial.factors)).filter fun (a, k) =>
    (state.equation a).any fun (degree, _) => k < 0 || degree ≤ k
  (factors.map (·.1)).max?.map fun atom => (atom, factors.any fun (a, k) => a = atom && k < 0)

def Summand.substitute (atom degree : Nat) (value : Polynomial) (s : Summand) : Polynomial :=
  match s.monomial.without atom degree with
  | some rest => value.times ⟨s.coefficient, rest⟩
  | none => [s]

/-- No polynomial is written out into more summands than this. -/
def longExpansion : Nat := 2 ^ 21

def State.vanishes (state : State) : (fuel : Nat) → Polynomial → Bool
  | _, [] => true
  | 0, _ => false
  | fuel + 1, p =>
    match state.pivot p with
    | none => false
    | some (atom, true) => !(state.sign atom).zero && state.vanishes fuel (.mul (.atom atom) p)
    | some (atom, false) =>
      match state.equation atom with
      | none => false
      | some (degree, value) =>
        p.countP (·.monomial.without atom degree |>.isSome) * value.length ≤ longExpansion &&
          state.vanishes fuel (.sum (p.map (Summand.substitute atom degree value)))

def State.meets (state : State) (a b : Form) : Bool :=
  a = b || match a, b with
    | .finite p, .finite q => state.vanishes 64 (p.sub q)
    | _, _ => false

end Warpproof.Ptx.Normal
