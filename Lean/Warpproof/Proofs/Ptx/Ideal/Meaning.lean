import Warpproof.Check.Ptx.Ideal.State
import Warpproof.Proofs.Ptx.Ideal.Sign

/-! What forms and atoms mean. Whatever a table holds, there are values of its atoms that agree with it. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R]

/-- The values of the atoms in a polynomial. -/
def finitePart (atoms : Nat → Ideal R) (number : Nat) : R :=
  match atoms number with
  | .finite x => x
  | _ => 0

def Form.eval (atoms : Nat → Ideal R) : Form → Ideal R
  | .finite p => .finite (p.eval (finitePart atoms))
  | .infinite positive => .infinite positive
  | .undefined _ => .undefined
  | .unknown number => atoms number

noncomputable def Head.apply (memory : Object → Nat → Format → Ideal R) (operands : List (Ideal R)) (head : Head) :
    Ideal R :=
  let operand (k : Nat) := operands.getD k .undefined
  match head with
  | .cell object offset format => memory object offset format
  | .parameter name => .finite (Reals.parameter name)
  | .named => operand 0
  | .add => (operand 0).add (operand 1)
  | .mul => (operand 0).mul (operand 1)
  | .inv => (operand 0).inv
  | .exp => (operand 0).exp
  | .log => (operand 0).log
  | .sqrt => (operand 0).sqrt
  | .function name => (operand 0).function name
  | .ifLess => (operand 0).ifLess (operand 1) (operand 2) (operand 3)
  | .greatest => over .max operands

noncomputable def Atom.eval (memory : Object → Nat → Format → Ideal R) (atoms : Nat → Ideal R) (atom : Atom) :
    Ideal R :=
  atom.head.apply memory (atom.operands.map (Form.eval atoms))

theorem Form.eval_below {one two : Nat → Ideal R} {count : Nat} {form : Form}
    (same : ∀ a, a < count ∨ firstCell ≤ a → one a = two a) (below : form.below count) :
    form.eval one = form.eval two := by
  have monomial (m : Monomial) (below : m.all fun a _ => a < count ∨ firstCell ≤ a) :
      m.eval (finitePart one) = m.eval (finitePart two) := by
    induction m <;> simp_all [Monomial.all, Monomial.eval, finitePart]
  cases form with
  | finite p => induction p <;> simp_all [eval, Form.below, Polynomial.eval, Summand.eval]
  | unknown a => exact same a (.inl (of_decide_eq_true below))
  | _ => rfl

structure Model (R : Type) where
  reference : Reference
  memory : Object → Nat → Format → Ideal R
  atoms : Nat → Ideal R

abbrev Model.value (m : Model R) : Nat → R := finitePart m.atoms

/-- Each atom of the table that speaks only of earlier ones has the value that the table gives it. -/
def Model.Agrees (m : Model R) (table : List Atom) : Prop :=
  ∀ number atom, table[number]? = some atom → number < firstCell → atom.operands.all (·.below number) →
    m.atoms number = atom.eval m.memory m.atoms

/-- `cells` gives the atoms that are in no table. -/
noncomputable def solution (memory : Object → Nat → Format → Ideal R) (cells : Nat → Ideal R) (table : List Atom)
    (number : Nat) : Ideal R :=
  if firstCell ≤ number then cells number else
  table[number]?.elim .undefined
    (Atom.eval memory fun a => if _ : a < number then solution memory cells table a else cells a)

theorem solution_cell {memory : Object → Nat → Format → Ideal R} {cells : Nat → Ideal R} {table : List Atom}
    {number : Nat} (cell : firstCell ≤ number) : solution memory cells table number = cells number := by
  rw [solution, if_pos cell]

theorem solution_agrees (reference : Reference) (memory : Object → Nat → Format → Ideal R) (cells : Nat → Ideal R)
    (table : List Atom) : Model.Agrees ⟨reference, memory, solution memory cells table⟩ table := by
  intro number atom found listed below
  dsimp only
  rw [solution, if_neg (by omega), found]
  refine congrArg (atom.head.apply memory) (List.map_congr_left fun form inside =>
    Form.eval_below (fun a allowed => ?_) (List.all_eq_true.1 below form inside))
  split
  · rfl
  · exact (solution_cell (by omega)).symm

inductive Form.Is (m : Model R) : Form → Ideal R → Prop
  | finite {p : Polynomial} {x : R} : p.Is m.value x → Is m (.finite p) (.finite x)
  | infinite {positive : Bool} : Is m (.infinite positive) (.infinite positive)
  | undefined {cause : String} : Is m (.undefined cause) .undefined
  | unknown {number : Nat} : Is m (.unknown number) (m.atoms number)

variable {m : Model R} {a b c d : Form} {x y z w : Ideal R} {forms others : List Form} {op : Fold} {head : Head}

theorem Form.Is.eval (is : a.Is m x) : a.eval m.atoms = x := by
  cases is with
  | finite is => exact congrArg _ is.2
  | _ => rfl

theorem Form.Is.cast (is : a.Is m x) (same : x = y) : a.Is m y := same ▸ is

theorem Form.Is.unique (first : a.Is m x) (second : a.Is m y) : x = y := first.eval.symm.trans second.eval

theorem Form.Is.const (c : Rat) : (Form.const c).Is m (.finite (real c)) := .finite (.const c)

/-- None of them divides by 0. -/
def AllSafe (m : Model R) (forms : List Form) : Prop := ∀ form ∈ forms, form.Is m (form.eval m.atoms)

def Atom.Is (m : Model R) (atom : Atom) (x : Ideal R) : Prop := AllSafe m atom.operands ∧ atom.eval m.memory m.atoms = x

namespace Atom.Is

theorem nullary (head : Head) : Is m ⟨head, []⟩ (head.apply m.memory []) := ⟨nofun, rfl⟩

theorem unary (head : Head) (ha : a.Is m x) : Is m ⟨head, [a]⟩ (head.apply m.memory [x]) := by
  simp [Is, AllSafe, eval, ha.eval, ha]

theorem binary (head : Head) (ha : a.Is m x) (hb : b.Is m y) : Is m ⟨head, [a, b]⟩ (head.apply m.memory [x, y]) := by
  simp [Is, AllSafe, eval, ha.eval, hb.eval, ha, hb]

theorem ifLess (ha : a.Is m x) (hb : b.Is m y) (hc : c.Is m z) (hd : d.Is m w) :
    Is m ⟨.ifLess, [a, b, c, d]⟩ (x.ifLess y z w) := by
  simp [Is, AllSafe, eval, Head.apply, ha.eval, hb.eval, hc.eval, hd.eval, ha, hb, hc, hd]

theorem cast {atom : Atom} (is : atom.Is m x) (same : x = y) : atom.Is m y := same ▸ is

theorem operand {p : Polynomial} (is : Is m ⟨head, [.finite p]⟩ x) :
    ∃ r, p.Is m.value r ∧ head.apply m.memory [.finite r] = x := by
  obtain ⟨safe⟩ := is.1 _ (.head _)
  exact ⟨_, safe, is.2⟩

end Atom.Is

/-- `x` is the sum, the maximum or the minimum of the forms. -/
def Combines (m : Model R) (op : Fold) (forms : List Form) (x : Ideal R) : Prop :=
  AllSafe m forms ∧ over op (forms.map (Form.eval m.atoms)) = x

namespace Combines

theorem cast (all : Combines m op forms x) (same : x = y) : Combines m op forms y := same ▸ all

theorem nil : Combines m op [] op.empty := ⟨nofun, rfl⟩

theorem cons (head : a.Is m x) (tail : Combines m op forms y) : Combines m op (a :: forms) (op.binary.apply x y) :=
  ⟨List.forall_mem_cons.2 ⟨head.cast head.eval.symm, tail.1⟩, by rw [← head.eval, ← tail.2]; rfl⟩

theorem uncons (all : Combines m op (a :: forms) x) :
    ∃ y z, a.Is m y ∧ Combines m op forms z ∧ x = op.binary.apply y z :=
  ⟨_, _, all.1 a (.head _), ⟨fun form inside => all.1 form (.tail _ inside), rfl⟩, all.2.symm⟩

theorem single (is : a.Is m x) : Combines m op [a] x := (cons is nil).cast (fold_empty ..)

theorem only (all : Combines m op [a] x) : a.Is m x := (all.1 a (.head _)).cast ((fold_empty ..).symm.trans all.2)

@[elab_as_elim] theorem induction {motive : List Form → Ideal R → Prop} (all : Combines m op forms x)
    (nil : motive [] op.empty)
    (cons : ∀ {a forms x y}, Form.Is m a x → Combines m op forms y → motive forms y →
      motive (a :: forms) (op.binary.apply x y)) : motive forms x := by
  induction forms generalizing x with
  | nil => exact all.2 ▸ nil
  | cons a forms ih =>
    obtain ⟨_, _, head, tail, rfl⟩ := all.uncons
    exact cons head tail (ih tail)

theorem append (left : Combines m op forms x) (right : Combines m op others y) :
    Combines m op (forms ++ others) (op.binary.apply x y) :=
  ⟨List.forall_mem_append.2 ⟨left.1, right.1⟩, by rw [List.map_append, over_append, left.2, right.2]⟩

theorem perm (all : Combines m op forms x) (same : others.Perm forms) : Combines m op others x :=
  ⟨fun form inside => all.1 form (same.subset inside), (over_perm op (same.map _)).trans all.2⟩

end Combines
end Warpproof.Ptx.Normal
