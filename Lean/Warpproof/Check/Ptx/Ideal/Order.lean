import Warpproof.Check.Ptx.Ideal.Functions

/-! Maxima, minima and comparisons of forms. -/
namespace Warpproof.Ptx.Normal
open Work

/-- Plainly, the maximum of the two is `a`. -/
def Form.dominates (a b : Form) : Bool :=
  match a, b with
  | .undefined _, _ | _, .infinite false | .infinite true, .finite _ => true
  | .finite p, .finite q =>
    match p.const?, q.const? with
    | some c, some d => 0 ≤ (c - d).num
    | _, _ => p = q
  | _, _ => a = b

/-- Sorts the forms that may dominate others to the front. -/
def Form.rank (form : Form) : UInt64 :=
  match form with
  | .finite (⟨_, .times ..⟩ :: _) | .finite (_ :: _ :: _) | .unknown _ => hash form ||| 1
  | _ => 0

def enlist (a : Form) : List Form → List Form
  | [] => [a]
  | b :: rest => if b.dominates a then b :: rest else if a.dominates b then enlist a rest else a :: b :: rest

/-- Forms whose maximum this is. -/
def State.members (state : State) (form : Form) : List Form :=
  match state.unfold form.polynomial with
  | some ⟨.greatest, members⟩ => members
  | _ => [form]

def membersOf (done : List (List Form)) : List Form → Work (List (List Form))
  | [] => pure done
  | form :: rest => do
    let form ← condense form
    let members ← inspect (·.members form)
    membersOf (members :: done) rest

def greatestAtom (members : List Form) : Work Form :=
  match members with
  | [] => pure (.infinite false)
  | [form] => pure form
  | _ => if members.all Form.isFinite then finiteAtom ⟨.greatest, members⟩ .any else symbolic ⟨.greatest, members⟩

def greatest (forms : List Form) : Work Form :=
  match forms.filter (· ≠ .infinite false) with
  | [form] => pure form
  | forms => do
    let runs ← membersOf [] forms
    greatestAtom ((Runs.merge (fun a b => a.rank ≤ b.rank) runs).foldr enlist [])

def negEach : List Form → Work (List Form)
  | [] => pure []
  | form :: rest => do
    let form ← neg form
    let rest ← negEach rest
    pure (form :: rest)

def least (forms : List Form) : Work Form := do
  let opposites ← negEach forms
  let top ← greatest opposites
  neg top

/-- 1 if `p` is positive, else 0. -/
def Atom.step (p : Polynomial) : Atom := ⟨.ifLess, [.finite [], .finite p, .const 1, .finite []]⟩

/-- The polynomial whose step `p` is. -/
def State.tested (state : State) (p : Polynomial) : Option Polynomial :=
  match state.unfold p with
  | some atom@⟨_, [_, .finite q, _, _]⟩ => if atom = .step q then some q else none
  | _ => none

/-- The polynomial is 0 or 1, as it is for each value of the at most `fuel` steps that it is made of. -/
def State.isIndicator (state : State) : (fuel : Nat) → Polynomial → Bool
  | fuel + 1, p@(⟨_, .times a _ _⟩ :: _) =>
    (state.tested (.atom a)).isSome &&
      let off := p.filter (·.monomial.all fun b _ => b ≠ a)
      let on := Polynomial.ofLoose (p.map fun s => ⟨s.coefficient, s.monomial.filter (· ≠ a)⟩)
      p = Polynomial.add off (.mul (.atom a) (on.sub off)) && state.isIndicator fuel off && state.isIndicator fuel on
  | _, p => p = [] ∨ p = .const 1

def State.indicator (state : State) (form : Form) : Option Polynomial :=
  match form with
  | .finite p => if state.isIndicator 6 p then some p else none
  | _ => none

/-- The constant `c` and the form `t`, if `p` is `-max c t`. -/
def State.capped (state : State) (p : Polynomial) : Option (Rat × Form) :=
  match state.unfold p.neg with
  | some ⟨.greatest, [.finite q, t]⟩ => q.const?.map (·, t)
  | _ => none

/-- The maximum of a constant and `p`. A clamp takes its lower bound first. -/
def atLeast (low : Rat) (p : Polynomial) : Work Form := do
  match ← inspect fun state => (state.capped p).filter fun (c, _) => (low + c).num ≤ 0 with
  | some (c, t) => do neg (← greatest [.const c, ← neg (← greatest [.const low, ← neg t])])
  | none => greatest [.const low, .finite p]

def greaterNumber (a b : Form) : Work Form :=
  match a, b with
  | .finite p, .finite q =>
    match p.const?, q.const? with
    | some low, _ => atLeast low q
    | _, some low => atLeast low p
    | _, _ => greatest [a, b]
  | _, _ => greatest [a, b]

/-- Of two predicates, the maximum is their disjunction. -/
def greater (a b : Form) : Work Form := do
  match ← inspect (·.indicator a), ← inspect (·.indicator b) with
  | some p, some q => pure (.finite ((p.add q).sub (p.mul q)))
  | _, _ => greaterNumber a b

def lesser (a b : Form) : Work Form := do
  match ← inspect (·.indicator a), ← inspect (·.indicator b) with
  | some p, some q => pure (.finite (p.mul q))
  | _, _ => least [a, b]

/-- `yes` if `p` is positive, else `no`. Where the two differ by a multiple of `p`, that is a maximum or a minimum. -/
def branch (p : Polynomial) (yes no : Form) : Work Form :=
  match yes, no with
  | .finite y, .finite n =>
    let gap := y.sub n
    let ratio := gap.leading * p.leading⁻¹
    if gap = p.scale ratio then if 0 < ratio.num then greatest [yes, no] else least [yes, no]
    else do
      let step ← define (.step p) .atLeast
      pure (.finite (n.add (.mul (.atom step) gap)))
  | _, _ => symbolic ⟨.ifLess, [.finite [], .finite p, yes, no]⟩

/-- As `branch`, where `p` may be a predicate that is made of several steps. -/
def blend (p : Polynomial) (yes no : Form) : Work Form := do
  match ← inspect (·.indicator (.finite p)), yes, no with
  | some _, .finite y, .finite n => pure (.finite (n.add (p.mul (y.sub n))))
  | _, _, _ => branch (p.scale (magnitude p.leading)⁻¹) yes no

def ifPositive (p : Polynomial) (yes no : Form) : Work Form := do
  let sign ← signOf p
  if !sign.positive then pure no else if sign = .above then pure yes else
  match ← inspect (·.tested p) with
  | some q => branch q yes no
  | none =>
    match ← inspect (·.tested (.sub (.const 1) p)) with
    | some q => branch q no yes
    | none => blend p yes no

def ifLess (a b yes no : Form) : Work Form :=
  match a, b with
  | .finite p, .finite q => ifPositive (q.sub p) yes no
  | .undefined cause, _ | _, .undefined cause => pure (.undefined cause)
  | .finite _, .infinite positive => pure (if positive then yes else no)
  | .infinite positive, .finite _ => pure (if positive then no else yes)
  | .infinite one, .infinite two => pure (if !one && two then yes else no)
  | _, _ => symbolic ⟨.ifLess, [a, b, yes, no]⟩

end Warpproof.Ptx.Normal
