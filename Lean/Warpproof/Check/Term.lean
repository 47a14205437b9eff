import Warpproof.Spec.Integers

/-! The language of goals: integer terms, in which a condition is a term that is not 0. -/
namespace Warpproof

inductive Bin
  | add | sub | mul | div | mod | min | max | le | eq | and | or
  /-- A machine operation that has no plainer form. Its operands and its result are signed. -/
  | machine (op : IntOp) (width : Nat)
  deriving DecidableEq

inductive Term
  | lit (value : Int)
  | input (index : Nat)
  /-- A coordinate of the lane under discussion; in a fact, a bound variable. -/
  | lane (axis : Nat)
  /-- An unknown of one program: element `index` of the tensor that `symbol` stands for. -/
  | sym (symbol : Nat) (index : Term)
  /-- An element of the initial memory, as a signed integer. -/
  | mem (buffer width : Nat) (offset : Term)
  /-- `origin` is the register whose value may wrap. It has no effect on the value. -/
  | wrap (width origin : Nat) (a : Term)
  | bin (op : Bin) (a b : Term)
  | not (a : Term)
  | ite (condition a b : Term)

structure World where
  input : Nat → Int
  /-- By buffer, width and offset. -/
  mem : Nat → Nat → Int → Int
  sym : Nat → Int → Int

def Bin.apply (a b : Int) : Bin → Int
  | .add => a + b
  | .sub => a - b
  | .mul => a * b
  | .div => a / b
  | .mod => a % b
  | .min => Min.min a b
  | .max => Max.max a b
  | .le => if a ≤ b then 1 else 0
  | .eq => if a = b then 1 else 0
  | .and => if a ≠ 0 ∧ b ≠ 0 then 1 else 0
  | .or => if a ≠ 0 ∨ b ≠ 0 then 1 else 0
  | .machine op width => wrap width (op.apply width a b)

def Term.eval (world : World) (lanes : Nat → Int) : Term → Int
  | .lit value => value
  | .input index => world.input index
  | .lane axis => lanes axis
  | .sym symbol index => world.sym symbol (index.eval world lanes)
  | .mem buffer width offset => Warpproof.wrap width (world.mem buffer width (offset.eval world lanes))
  | .wrap width _ a => Warpproof.wrap width (a.eval world lanes)
  | .bin op a b => op.apply (a.eval world lanes) (b.eval world lanes)
  | .not a => if a.eval world lanes = 0 then 1 else 0
  | .ite condition a b => if condition.eval world lanes ≠ 0 then a.eval world lanes else b.eval world lanes

def Term.Holds (world : World) (lanes : Nat → Int) (t : Term) : Prop := t.eval world lanes ≠ 0

/-- Replaces each lane, and each symbol given its already substituted index. -/
def Term.subst (lane : Nat → Term) (sym : Nat → Term → Term) : Term → Term
  | .lit value => .lit value
  | .input index => .input index
  | .lane axis => lane axis
  | .sym symbol index => sym symbol (index.subst lane sym)
  | .mem buffer width offset => .mem buffer width (offset.subst lane sym)
  | .wrap width origin a => .wrap width origin (a.subst lane sym)
  | .bin op a b => .bin op (a.subst lane sym) (b.subst lane sym)
  | .not a => .not (a.subst lane sym)
  | .ite condition a b => .ite (condition.subst lane sym) (a.subst lane sym) (b.subst lane sym)

/-- The term at the given coordinates; missing ones are 0. -/
def Term.at (t : Term) (coordinates : List Term) : Term :=
  t.subst (coordinates.getD · (.lit 0)) .sym

def Term.var (symbol : Nat) : Term := .sym symbol (.lit 0)
def Term.lt (a b : Term) : Term := .not (.bin .le b a)

/-- `low ≤ t < high`. -/
def Term.within (t low high : Term) : Term := .bin .and (.bin .le low t) (t.lt high)

/-- `t` is a signed value of this width. -/
def Term.fits (t : Term) (width : Nat) : Term := t.within (.lit (-2 ^ (width - 1))) (.lit (2 ^ (width - 1)))

def Term.all : List Term → Term
  | [] => .lit 1
  | t :: ts => .bin .and t (Term.all ts)

def Term.any : List Term → Term
  | [] => .lit 0
  | t :: ts => .bin .or t (Term.any ts)

structure Goal where
  hyps : List Term
  claim : Term

/-- The claim follows from the hypotheses and from `facts`, which hold for all lanes. -/
def Goal.Valid (facts : List Term) (goal : Goal) : Prop :=
  ∀ world lanes, (∀ fact ∈ facts, ∀ bound, fact.Holds world bound) →
    (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) → goal.claim.Holds world lanes

/-- True in every world. A lemma that a tactic proves has this form. -/
def Term.Valid (t : Term) : Prop := ∀ world lanes, t.Holds world lanes

end Warpproof
