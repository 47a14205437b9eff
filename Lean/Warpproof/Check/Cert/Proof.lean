import Warpproof.Check.Cert.Atom
import Warpproof.Check.Cert.Law

/-! Certificates: derivations of a contradiction from a goal's hypotheses and its denied claim. -/
namespace Warpproof

inductive Proof
  | hyp (index : Nat)
  | denial
  | fact (index : Nat) (values : List Poly)
  | law (law : Law) (values : List Poly)
  /-- The two cases of an `ite` atom. -/
  | choice (atom : Nat)
  /-- Two atoms are equal, given that their arguments are. -/
  | congruence (one two : Nat) (first second : Proof)
  | known (label : Nat)
  | have (label : Nat) (lemma rest : Proof)
  | left (both : Proof) | right (both : Proof)
  /-- From `a ∨ b` and `¬a`. -/
  | resolve (either denied : Proof)
  /-- Each branch knows its case as `label`. They agree, unless one is absurd. -/
  | cases (label : Nat) (either left right : Proof)
  | excludedMiddle (form : Form)
  /-- `0 ≤ p`, since `p < 0`, known as `label`, is absurd. -/
  | byContradiction (label : Nat) (p : Poly) (absurd : Proof)
  | nat (value : Nat)
  | add (a b : Proof) | mul (a b : Proof)
  /-- An equation times any polynomial. -/
  | scale (factor : Poly) (equation : Proof)
  /-- An inequality divided by a factor of its coefficients, with the constant rounded down. -/
  | cut (divisor : Nat) (inequality : Proof)
  | antisymm (above below : Proof)

namespace Form

def left : Form → Form
  | and a _ => a
  | _ => trivial

def right : Form → Form
  | and _ b => b
  | _ => trivial

def resolve (denied : Form) : Form → Form
  | or a b => bif a == denied.negate then b else trivial
  | _ => trivial

def alternatives : Form → Form × Form
  | or a b => (a, b)
  | nonzero p => (negative p.neg, negative p)
  | other => (other, other)

def join (a b : Form) : Form := bif a.isAbsurd then b else bif b.isAbsurd || a == b then a else trivial

def add : Form → Form → Form
  | zero p, zero q => zero (p.add q)
  | nonneg p, nonneg q | nonneg p, zero q | zero p, nonneg q => nonneg (p.add q)
  | _, _ => trivial

def mul : Form → Form → Form
  | nonneg p, nonneg q => nonneg (p.mul q)
  | _, _ => trivial

def scale (factor : Poly) : Form → Form
  | zero p => zero (factor.mul p)
  | _ => trivial

def cut (divisor : Nat) : Form → Form
  | nonneg p =>
    let quotient := p.divide divisor
    match (p.sub (quotient.times divisor [])).constant? with
    | some remainder => if remainder < divisor ∧ 0 < divisor then nonneg quotient else trivial
    | none => trivial
  | _ => trivial

def antisymm : Form → Form → Form
  | nonneg p, nonneg q => bif p.add q == .zero then zero p else trivial
  | _, _ => trivial

def choice (index : Nat) : Option Atom → Form
  | some ⟨.ite condition, yes, no⟩ =>
    or (and condition (zero ((Poly.atom index).sub yes))) (and condition.negate (zero ((Poly.atom index).sub no)))
  | _ => trivial

def congruence (one two : Nat) (first second : Form) : Option Atom → Option Atom → Form
  | some a, some b =>
    bif a.symbol == b.symbol && first == zero (a.first.sub b.first) && second == zero (a.second.sub b.second)
    then zero ((Poly.atom one).sub (.atom two)) else trivial
  | _, _ => trivial

end Form

def Atom.lane (atoms : List Atom) (axis : Nat) : Option Poly := Atom.find ⟨.lane axis, .zero, .zero⟩ 0 atoms

/-- What the proof establishes. A step that is misapplied establishes `0 ≤ 0`. -/
def Proof.infer (facts : List Term) (atoms : List Atom) (goal : Goal) : Proof → List (Nat × Form) → Form
  | .hyp index, _ => (goal.hyps.getD index (.lit 1)).form atoms (Atom.lane atoms)
  | .denial, _ => (Term.not goal.claim).form atoms (Atom.lane atoms)
  | .fact index values, _ => (facts.getD index (.lit 1)).form atoms (values[·]?)
  | .law rule values, _ => rule.term.form atoms (values[·]?)
  | .choice atom, _ => .choice atom atoms[atom]?
  | .congruence one two first second, earlier =>
    .congruence one two (first.infer facts atoms goal earlier) (second.infer facts atoms goal earlier) atoms[one]? atoms[two]?
  | .known label, earlier => (earlier.lookup label).getD .trivial
  | .have label lemma rest, earlier => rest.infer facts atoms goal ((label, lemma.infer facts atoms goal earlier) :: earlier)
  | .left both, earlier => (both.infer facts atoms goal earlier).left
  | .right both, earlier => (both.infer facts atoms goal earlier).right
  | .resolve either denied, earlier => .resolve (denied.infer facts atoms goal earlier) (either.infer facts atoms goal earlier)
  | .cases label either one other, earlier =>
    match (either.infer facts atoms goal earlier).alternatives with
    | (a, b) => (one.infer facts atoms goal ((label, a) :: earlier)).join (other.infer facts atoms goal ((label, b) :: earlier))
  | .excludedMiddle form, _ => .or form form.negate
  | .byContradiction label p absurd, earlier =>
    bif (absurd.infer facts atoms goal ((label, .negative p) :: earlier)).isAbsurd then .nonneg p else .trivial
  | .nat value, _ => .nonneg (.const value)
  | .add a b, earlier => (a.infer facts atoms goal earlier).add (b.infer facts atoms goal earlier)
  | .mul a b, earlier => (a.infer facts atoms goal earlier).mul (b.infer facts atoms goal earlier)
  | .scale factor equation, earlier => (equation.infer facts atoms goal earlier).scale factor
  | .cut divisor inequality, earlier => (inequality.infer facts atoms goal earlier).cut divisor
  | .antisymm above below, earlier => (above.infer facts atoms goal earlier).antisymm (below.infer facts atoms goal earlier)

def Proof.proves (proof : Proof) (facts : List Term) (atoms : List Atom) (goal : Goal) : Bool :=
  (proof.infer facts atoms goal []).isAbsurd

/-- Proofs of several goals, which share one table of atoms. -/
structure Cert where
  atoms : List Atom
  proofs : List Proof

def Proof.proveAll (facts : List Term) (atoms : List Atom) : List Goal → List Proof → Bool
  | [], _ => true
  | goal :: goals, proof :: proofs => proof.proves facts atoms goal && Proof.proveAll facts atoms goals proofs
  | _, [] => false

def Cert.check (cert : Cert) (facts : List Term) (goals : List Goal) : Bool :=
  Atom.ordered 0 cert.atoms && Proof.proveAll facts cert.atoms goals cert.proofs

/-- A new fact, by induction on its lane 0. The certificate proves the base and the step. -/
structure Induction where
  claim : Term
  cert : Cert

def Induction.at (induction : Induction) (value : Term) : Term :=
  induction.claim.subst (fun axis => if axis = 0 then value else .lane axis) .sym

def Induction.goals (induction : Induction) : List Goal :=
  [⟨[], induction.at (.lit 0)⟩,
   ⟨[.bin .le (.lit 0) (.lane 0), induction.claim], induction.at (.bin .add (.lane 0) (.lit 1))⟩]

def Induction.fact (induction : Induction) : Term := .bin .or ((Term.lane 0).lt (.lit 0)) induction.claim

end Warpproof
