import Warpproof.Check.Cert.Atom
import Warpproof.Proofs.Cert.Poly

/-! An ordered table of atoms has values in every world, and reading a term keeps its value. -/
namespace Warpproof

open Classical in
noncomputable def Atom.eval (atom : Atom) (world : World) (lanes value : Nat → Int) : Int :=
  let a := atom.first.eval value
  let b := atom.second.eval value
  match atom.symbol with
  | .input index => world.input index
  | .lane axis => lanes axis
  | .sym symbol => world.sym symbol a
  | .mem buffer width => wrap width (world.mem buffer width a)
  | .wrap width => wrap width a
  | .bin op => op.apply a b
  | .ite condition => if condition.Holds value then a else b

/-- `value` gives each atom of the table, whose first has the number `index`, its meaning. -/
def Interprets (world : World) (lanes value : Nat → Int) (index : Nat) (atoms : List Atom) : Prop :=
  ∀ k atom, atoms[k]? = some atom → value (index + k) = atom.eval world lanes value

variable {world : World} {lanes value other bound : Nat → Int} {atoms : List Atom} {index : Nat}

theorem Atom.eval_congr {atom : Atom} (same : ∀ k < index, value k = other k) (below : atom.precedes index = true) :
    atom.eval world lanes value = atom.eval world lanes other := by
  simp only [Atom.precedes, Bool.and_eq_true] at below
  simp only [Atom.eval, Poly.eval_congr same below.1.1, Poly.eval_congr same below.1.2]
  split <;> try rfl
  next condition found =>
    rw [found] at below
    rw [propext (Form.holds_congr same below.2)]

theorem Atom.exists_values (ordered : Atom.ordered index atoms = true) (earlier : Nat → Int) :
    ∃ value, (∀ k < index, value k = earlier k) ∧ Interprets world lanes value index atoms := by
  induction atoms generalizing index earlier with
  | nil => exact ⟨earlier, fun _ _ => rfl, fun _ _ found => nomatch found⟩
  | cons atom later ih =>
    simp only [Atom.ordered, Bool.and_eq_true] at ordered
    obtain ⟨value, same, rest⟩ := ih ordered.2 fun k => if k = index then atom.eval world lanes earlier else earlier k
    have kept (k) (below : k < index) : value k = earlier k := (same k (by omega)).trans (if_neg (by omega))
    refine ⟨value, kept, fun k found isFound => ?_⟩
    cases k with
    | zero =>
      cases isFound
      rw [Atom.eval_congr kept ordered.1]
      exact (same index (Nat.lt_succ_self _)).trans (if_pos rfl)
    | succ k => rw [← rest k found isFound, Nat.add_assoc, Nat.add_comm 1]

theorem Interprets.find {atom : Atom} {p : Poly} (table : Interprets world lanes value index atoms)
    (found : atom.find index atoms = some p) : p.eval value = atom.eval world lanes value := by
  induction atoms generalizing index with
  | nil => cases found
  | cons first later ih =>
    simp only [Atom.find, Bool.cond_eq_ite] at found
    split at found
    next same =>
      cases found
      rw [Poly.eval_atom, ← eq_of_beq same]
      exact table 0 first rfl
    next => exact ih (fun k a h => by rw [← table (k + 1) a h, Nat.add_assoc, Nat.add_comm 1]) found

def Reading.Is (value : Nat → Int) (x : Int) : Reading → Prop
  | .number p => p.eval value = x
  | .truth form => (form.Holds value → x = 1) ∧ (¬form.Holds value → x = 0)

variable {a b r : Reading} {x y : Int} {p q : Poly}

theorem Reading.Is.form (is : a.Is value x) : a.form.Holds value ↔ x ≠ 0 := by
  cases a <;> simp only [Reading.Is, Reading.form, Form.Holds] at * <;> grind

theorem Reading.Is.poly (table : Interprets world lanes value 0 atoms) (is : a.Is value x)
    (found : a.poly atoms = some p) : p.eval value = x := by
  cases a with
  | number => cases found; exact is
  | truth form =>
    simp only [table.find found, Atom.eval, Poly.eval_const, Poly.eval_zero]
    split
    next holds => exact (is.1 holds).symm
    next fails => exact (is.2 fails).symm

theorem Interprets.number {atom : Atom} (table : Interprets world lanes value 0 atoms)
    (found : (atom.find 0 atoms).map .number = some r) : r.Is value (atom.eval world lanes value) := by
  obtain ⟨p, isP, rfl⟩ := Option.map_eq_some_iff.mp found
  exact table.find isP

theorem Bin.arithmetic_is {op : Bin} (table : Interprets world lanes value 0 atoms)
    (found : op.arithmetic atoms p q = some r) : r.Is value (op.apply (p.eval value) (q.eval value)) := by
  unfold Bin.arithmetic at found
  split at found
  case h_6 =>
    split at found
    next isA isB =>
      cases found
      simp only [Reading.Is, Poly.eval_const, Poly.eval_of_constant isA, Poly.eval_of_constant isB]
    next => exact table.number found
  all_goals
    cases found
    simp only [Reading.Is, Bin.apply, Form.Holds, Poly.eval_add, Poly.eval_sub, Poly.eval_mul]
  all_goals split <;> omega

theorem Bin.read_is {op : Bin} (table : Interprets world lanes value 0 atoms) (isA : a.Is value x)
    (isB : b.Is value y) (found : op.read atoms a b = some r) : r.Is value (op.apply x y) := by
  unfold Bin.read at found
  split at found
  case h_3 =>
    simp only [Option.bind_eq_some_iff] at found
    obtain ⟨p, isP, q, isQ, found⟩ := found
    rw [← isA.poly table isP, ← isB.poly table isQ]
    exact Bin.arithmetic_is table found
  all_goals
    cases found
    simp only [Reading.Is, Bin.apply, Form.Holds, isA.form, isB.form]
    split <;> omega

theorem Symbol.read_is {symbol : Symbol} {argument : Option Reading} (table : Interprets world lanes value 0 atoms)
    (is : ∀ {a}, argument = some a → a.Is value x) (found : symbol.read atoms argument = some r) :
    ∃ p : Poly, p.eval value = x ∧ r.Is value (Atom.eval ⟨symbol, p, .zero⟩ world lanes value) := by
  simp only [Symbol.read, Option.bind_eq_some_iff] at found
  obtain ⟨a, isA, p, isP, found⟩ := found
  exact ⟨p, (is isA).poly table isP, table.number found⟩

theorem Term.read_is {lane : Nat → Option Poly} {t : Term} (table : Interprets world lanes value 0 atoms)
    (ofLane : ∀ axis p, lane axis = some p → p.eval value = bound axis) (found : t.read atoms lane = some r) :
    r.Is value (t.eval world bound) := by
  induction t generalizing r with
  | lit => cases found; exact Poly.eval_const _
  | input => exact table.number found
  | lane axis =>
    obtain ⟨p, isP, rfl⟩ := Option.map_eq_some_iff.mp found
    exact ofLane axis p isP
  | sym _ _ ih | mem _ _ _ ih | wrap _ _ _ ih =>
    obtain ⟨p, same, is⟩ := Symbol.read_is table ih found
    simpa only [Atom.eval, same, Term.eval] using is
  | bin op a b first second =>
    simp only [Term.read, Option.bind_eq_some_iff] at found
    obtain ⟨a, isA, b, isB, found⟩ := found
    exact Bin.read_is table (first isA) (second isB) found
  | not a ih =>
    obtain ⟨a, isA, rfl⟩ := Option.map_eq_some_iff.mp found
    simp only [Reading.Is, Form.holds_negate, (ih isA).form, Term.eval]
    split <;> omega
  | ite _ _ _ condition yes no =>
    simp only [Term.read, Option.bind_eq_some_iff] at found
    obtain ⟨c, isC, p, ⟨a, isA, isP⟩, q, ⟨b, isB, isQ⟩, found⟩ := found
    have is := table.number found
    simpa only [Atom.eval, (condition isC).form, (yes isA).poly table isP, (no isB).poly table isQ, Term.eval] using is

theorem Term.form_holds {lane : Nat → Option Poly} {t : Term} (table : Interprets world lanes value 0 atoms)
    (ofLane : ∀ axis p, lane axis = some p → p.eval value = bound axis) (holds : t.Holds world bound) :
    (t.form atoms lane).Holds value := by
  unfold Term.form
  cases found : t.read atoms lane with
  | none => exact Form.holds_trivial
  | some r => exact (Term.read_is table ofLane found).form.mpr holds

end Warpproof
