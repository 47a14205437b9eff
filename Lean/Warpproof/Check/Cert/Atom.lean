import Warpproof.Check.Term
import Warpproof.Check.Cert.Poly

/-! Reads a term as a polynomial or a formula. Whatever is not `+ - *` or a connective is an atom,
which the certificate lists in a table. -/
namespace Warpproof

inductive Symbol
  | input (index : Nat) | lane (axis : Nat) | sym (symbol : Nat) | mem (buffer width : Nat)
  | wrap (width : Nat) | bin (op : Bin) | ite (condition : Form)
  deriving BEq, ReflBEq, LawfulBEq

/-- An argument that the symbol does not take is zero. -/
structure Atom where
  symbol : Symbol
  first : Poly
  second : Poly
  deriving BEq, ReflBEq, LawfulBEq

def Atom.precedes (limit : Nat) (atom : Atom) : Bool :=
  atom.first.precedes limit && atom.second.precedes limit &&
    match atom.symbol with
    | .ite condition => condition.precedes limit
    | _ => true

/-- Each atom mentions only earlier ones; the first has the number `index`. -/
def Atom.ordered (index : Nat) : List Atom → Bool
  | [] => true
  | atom :: later => atom.precedes index && Atom.ordered (index + 1) later

def Atom.find (atom : Atom) (index : Nat) : List Atom → Option Poly
  | [] => none
  | first :: later => bif first == atom then some (.atom index) else atom.find (index + 1) later

inductive Reading | number (p : Poly) | truth (form : Form)

def Reading.poly (atoms : List Atom) : Reading → Option Poly
  | .number p => some p
  | .truth form => Atom.find ⟨.ite form, .const 1, .zero⟩ 0 atoms

def Reading.form : Reading → Form
  | .number p => .nonzero p
  | .truth form => form

def Bin.arithmetic (atoms : List Atom) (p q : Poly) : Bin → Option Reading
  | .add => some (.number (p.add q))
  | .sub => some (.number (p.sub q))
  | .mul => some (.number (p.mul q))
  | .le => some (.truth (.nonneg (q.sub p)))
  | .eq => some (.truth (.zero (p.sub q)))
  | op => match p.constant?, q.constant? with
    | some a, some b => some (.number (.const (op.apply a b)))
    | _, _ => (Atom.find ⟨.bin op, p, q⟩ 0 atoms).map .number

def Bin.read (atoms : List Atom) (a b : Reading) : Bin → Option Reading
  | .and => some (.truth (.and a.form b.form))
  | .or => some (.truth (.or a.form b.form))
  | op => (a.poly atoms).bind fun p => (b.poly atoms).bind fun q => op.arithmetic atoms p q

def Symbol.read (symbol : Symbol) (atoms : List Atom) (argument : Option Reading) : Option Reading :=
  argument.bind fun a => (a.poly atoms).bind fun p => (Atom.find ⟨symbol, p, .zero⟩ 0 atoms).map .number

/-- `lane` reads the lanes: as atoms in a goal, and as chosen values in a fact. -/
def Term.read (atoms : List Atom) (lane : Nat → Option Poly) : Term → Option Reading
  | .lit value => some (.number (.const value))
  | .input index => (Atom.find ⟨.input index, .zero, .zero⟩ 0 atoms).map .number
  | .lane axis => (lane axis).map .number
  | .sym symbol index => (Symbol.sym symbol).read atoms (index.read atoms lane)
  | .mem buffer width offset => (Symbol.mem buffer width).read atoms (offset.read atoms lane)
  | .wrap width _ a => (Symbol.wrap width).read atoms (a.read atoms lane)
  | .bin op a b => (a.read atoms lane).bind fun a => (b.read atoms lane).bind fun b => op.read atoms a b
  | .not a => (a.read atoms lane).map fun a => .truth a.form.negate
  | .ite condition a b =>
    (condition.read atoms lane).bind fun condition =>
      ((a.read atoms lane).bind (·.poly atoms)).bind fun p =>
        ((b.read atoms lane).bind (·.poly atoms)).bind fun q =>
          (Atom.find ⟨.ite condition.form, p, q⟩ 0 atoms).map .number

/-- A formula that holds if the term does. -/
def Term.form (t : Term) (atoms : List Atom) (lane : Nat → Option Poly) : Form :=
  (t.read atoms lane).elim .trivial (·.form)

end Warpproof
