import Warpproof.Check.Cert.Poly

/-! The operations on polynomials and formulas mean what their names say. -/
namespace Warpproof

variable {value other : Nat → Int}

namespace Monomial

theorem eval_insert (atom : Nat) (m : Monomial) : eval value (insert atom m) = value atom * eval value m := by
  induction m with
  | nil => rfl
  | cons first rest ih => cases h : first.ble atom <;> simp only [insert, h, cond, eval, ih, Int.mul_left_comm]

theorem eval_mul (m n : Monomial) : eval value (mul m n) = eval value m * eval value n := by
  induction m <;> simp only [mul, eval, eval_insert, Int.one_mul, Int.mul_assoc, *]

theorem eq_of_order {m n : Monomial} (same : order m n = .eq) : m = n := by
  fun_induction order m n <;> grind [Nat.eq_of_beq_eq_true]

end Monomial

namespace Poly

@[simp] theorem eval_zero : zero.eval value = 0 := rfl

@[simp] theorem eval_cons (c : Int) (m : Monomial) (p : Poly) :
    (cons c m p).eval value = c * Monomial.eval value m + p.eval value := by
  unfold cons
  split <;> simp [eval]

@[simp] theorem eval_const (c : Int) : (const c).eval value = c := by simp [const, Monomial.eval]

@[simp] theorem eval_atom (index : Nat) : (atom index).eval value = value index := by
  simp [atom, eval, Monomial.eval]

theorem eval_of_constant {p : Poly} {c : Int} (found : p.constant? = some c) : p.eval value = c := by
  unfold constant? at found
  split at found <;> simp_all [eval, Monomial.eval]

@[simp] theorem eval_add (p q : Poly) : (p.add q).eval value = p.eval value + q.eval value := by
  induction p generalizing q with
  | zero => simp [add]
  | term c m rest ih =>
    simp only [add]
    induction q with
    | zero => simp [merge, eval, ih]
    | term d n others inner =>
      simp only [merge]
      split
      next => simp only [eval, ih, Int.add_assoc]
      next same =>
        simp only [eval_cons, eval, ih, Monomial.eq_of_order same, Int.add_mul]
        omega
      next =>
        simp only [eval] at inner ⊢
        omega

@[simp] theorem eval_times (c : Int) (m : Monomial) (p : Poly) :
    (p.times c m).eval value = c * Monomial.eval value m * p.eval value := by
  induction p with
  | zero => simp [times]
  | term d n rest ih =>
    simp only [times, eval, ih, Monomial.eval_mul]
    grind

@[simp] theorem eval_mul (p q : Poly) : (p.mul q).eval value = p.eval value * q.eval value := by
  induction p <;> simp [mul, eval, Int.add_mul, *]

@[simp] theorem eval_neg (p : Poly) : p.neg.eval value = -p.eval value := by
  induction p <;> simp [neg, eval, Int.neg_add, Int.neg_mul, *]

@[simp] theorem eval_sub (p q : Poly) : (p.sub q).eval value = p.eval value - q.eval value := by
  simp [sub, Int.sub_eq_add_neg]

theorem eval_congr {limit : Nat} {p : Poly} (same : ∀ atom < limit, value atom = other atom)
    (below : p.precedes limit = true) : p.eval value = p.eval other := by
  have monomial (m : Monomial) (below : m.all (Nat.blt · limit) = true) : m.eval value = m.eval other := by
    induction m <;> simp_all [Monomial.eval]
  induction p with
  | zero => rfl
  | term c m rest ih =>
    simp only [Poly.precedes, Bool.and_eq_true] at below
    simp only [eval, monomial m below.1, ih below.2]

end Poly

namespace Form

@[simp] theorem holds_trivial : trivial.Holds value := Int.le_refl 0

@[simp] theorem holds_negative {p : Poly} : (negative p).Holds value ↔ p.eval value < 0 := by
  simp only [negative, Holds, Poly.eval_sub, Poly.eval_const]
  omega

@[simp] theorem holds_negate {form : Form} : form.negate.Holds value ↔ ¬form.Holds value := by
  induction form <;> simp only [negate, holds_negative, Holds, *] <;> grind

theorem not_holds_of_isAbsurd {form : Form} (absurd : form.isAbsurd = true) : ¬form.Holds value := by
  unfold isAbsurd at absurd
  split at absurd
  · simp only [Holds, Poly.eval, Monomial.eval]
    omega
  · cases absurd

theorem holds_congr {limit : Nat} {form : Form} (same : ∀ atom < limit, value atom = other atom)
    (below : form.precedes limit = true) : form.Holds value ↔ form.Holds other := by
  induction form <;> simp only [Form.precedes, Bool.and_eq_true] at below <;> simp only [Holds]
  case and a b => rw [a below.1, b below.2]
  case or a b => rw [a below.1, b below.2]
  all_goals rw [Poly.eval_congr same below]

end Form
end Warpproof
