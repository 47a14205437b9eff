import Warpproof.Check.Algebra.Ring
import Warpproof.Proofs.Algebra.Claim

/-! An expression has the value of its polynomial. -/
namespace Warpproof.Algebra

variable {R : Type} [Reals R] {m : Model R} {lanes : Nat → Int} {value : Nat → R}

def product (value : Nat → R) : Monomial → R
  | [] => 1
  | atom :: rest => value atom * product value rest

theorem product_insert (atom : Nat) (a : Monomial) :
    product value (Monomial.insert atom a) = value atom * product value a := by
  induction a with
  | nil => rfl
  | cons first rest ih => cases h : first.ble atom <;> simp only [Monomial.insert, h, cond, product, ih] <;> grind

theorem product_mul (a b : Monomial) : product value (a.mul b) = product value a * product value b := by
  induction a <;> simp only [Monomial.mul, product, product_insert, *] <;> grind

namespace Polynomial

def eval (value : Nat → R) : Polynomial → R
  | [] => 0
  | (c, a) :: rest => real c * product value a + eval value rest

theorem eval_insert (c : Rat) (a : Monomial) (p : Polynomial) :
    eval value (insert c a p) = real c * product value a + eval value p := by
  induction p with
  | nil => rfl
  | cons first rest ih =>
    simp only [insert]
    split <;> simp only [eval, real_add, *] <;> grind

theorem eval_add (p q : Polynomial) : eval value (add p q) = eval value p + eval value q := by
  induction p with
  | nil => simp only [add, eval]; grind
  | cons first rest ih =>
    simp only [add]
    split <;> simp only [eval, eval_insert, real_zero, *] <;> grind

theorem eval_times (c : Rat) (a : Monomial) (p : Polynomial) :
    eval value (p.map fun term => (c * term.1, a.mul term.2)) = real c * product value a * eval value p := by
  induction p <;> simp only [List.map, eval, real_mul, product_mul, *] <;> grind

theorem eval_mul (p q : Polynomial) : eval value (mul p q) = eval value p * eval value q := by
  induction p <;> simp only [mul, eval, eval_add, eval_times, *] <;> grind

theorem eval_of_zero {p : Polynomial} (zero : ∀ term ∈ p, term.1 = 0) : eval value p = 0 := by
  induction p with
  | nil => rfl
  | cons first rest ih =>
    simp only [eval, zero first (.head _), ih fun term inside => zero term (.tail _ inside), real_zero]
    grind

end Polynomial

theorem Total.eval_polynomial {atoms : List Total} {a : Total} {p : Polynomial} (found : a.polynomial atoms = some p) :
    p.eval (fun index => (atoms.getD index (.const 0)).eval m lanes) = a.eval m lanes := by
  fun_induction Total.polynomial atoms a generalizing p with
  | case1 =>
    cases found
    simp only [Polynomial.eval, product, eval]
    grind
  | case2 a b iha ihb | case3 a b iha ihb =>
    simp only [Option.bind_eq_some_iff, Option.map_eq_some_iff] at found
    obtain ⟨_, ha, _, hb, rfl⟩ := found
    simp only [Polynomial.eval_add, Polynomial.eval_mul, iha ha, ihb hb, eval]
  | case4 atom =>
    obtain ⟨index, position, rfl⟩ := Option.map_eq_some_iff.1 found
    obtain ⟨inside, same, _⟩ := List.idxOf?_eq_some_iff.1 position
    simp only [Polynomial.eval, product, real_one, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem inside, same,
      Option.getD_some]
    grind

theorem Total.eval_of_vanishes {a : Total} (vanishes : a.vanishes = true) : a.eval m lanes = 0 := by
  obtain ⟨p, found, zero⟩ := (Option.any_eq_true _ _).1 vanishes
  rw [← eval_polynomial found]
  exact Polynomial.eval_of_zero (by simpa using zero)

theorem combination_holds {a b : Total} {rows : List (Total × Total × Total)} {claim : Claim}
    (found : combination a b rows = some claim) : claim.Holds m lanes := by
  obtain ⟨vanishes, same⟩ := Option.ite_none_right_eq_some.1 found
  cases same
  have zero := Total.eval_of_vanishes (m := m) (lanes := lanes) vanishes
  clear found vanishes
  induction rows with
  | nil =>
    simp only [List.foldr, Total.eval_sub, Claim.Holds] at zero ⊢
    grind
  | cons row rows ih =>
    refine fun (equal : row.2.1.eval m lanes = row.2.2.eval m lanes) => ih ?_
    rw [List.foldr, Total.eval_sub, Total.eval, Total.eval_sub, equal] at zero
    grind

end Warpproof.Algebra
