import Warpproof.Check.Ptx.Ideal.Polynomial
import Warpproof.Proofs.Ptx.Ideal.Laws

/-! The operations on polynomials are those on their values. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

namespace Runs
variable {α : Type} (le : α → α → Bool) (runs : List (List α))

theorem mergePairs_perm : (mergePairs le runs).flatten.Perm runs.flatten := by
  fun_induction mergePairs le runs with
  | case1 a b rest ih => simpa using (List.merge_perm_append le).append ih
  | case2 => exact .rfl

theorem mergeRounds_perm (rounds : Nat) : (mergeRounds le rounds runs).Perm runs.flatten := by
  fun_induction mergeRounds le rounds runs with
  | case1 _ _ _ _ ih => exact ih.trans (mergePairs_perm ..)
  | case2 => exact .rfl

theorem merge_perm : (merge le runs).Perm runs.flatten := by
  simp only [merge]
  split
  · exact .rfl
  · exact mergeRounds_perm ..

end Runs

variable {R : Type} [Reals R] {value : Nat → R} {x y : R}

namespace Monomial
variable {m n : Monomial}

def eval (value : Nat → R) : Monomial → R
  | one => 1
  | times a k rest => value a ^ k * rest.eval value

/-- It does not divide by 0. -/
def Safe (value : Nat → R) : Monomial → Prop
  | one => True
  | times a k rest => (k < 0 → value a ≠ 0) ∧ rest.Safe value

theorem mul_sound (left : m.Safe value) (right : n.Safe value) :
    (m.mul n).Safe value ∧ (m.mul n).eval value = m.eval value * n.eval value := by
  fun_induction mul m n with
  | case1 => exact ⟨right, (Semiring.one_mul _).symm⟩
  | case2 => exact ⟨left, (Semiring.mul_one _).symm⟩
  | case3 _ _ _ _ _ _ _ ih =>
    obtain ⟨safe, same⟩ := ih left.2 right
    exact ⟨⟨left.1, safe⟩, by rw [eval, same, ← Semiring.mul_assoc]; rfl⟩
  | case4 _ _ _ _ _ _ _ _ ih =>
    obtain ⟨safe, same⟩ := ih left right.2
    exact ⟨⟨right.1, safe⟩, by simp only [eval, same]; grind⟩
  | case5 a k _ b l _ _ _ zero ih =>
    obtain rfl : a = b := by omega
    obtain ⟨safe, same⟩ := ih left.2 right.2
    have := power_add left.1 right.1
    rw [zero, Lean.Grind.Field.zpow_zero] at this
    exact ⟨safe, by simp only [eval, same]; grind⟩
  | case6 a k _ b l _ _ _ _ ih =>
    obtain rfl : a = b := by omega
    obtain ⟨safe, same⟩ := ih left.2 right.2
    refine ⟨⟨fun _ => (show k < 0 ∨ l < 0 by omega).elim left.1 right.1, safe⟩, ?_⟩
    simp only [eval, same, power_add left.1 right.1]
    grind

theorem eval_inv (m : Monomial) : m.inv.eval value = (m.eval value)⁻¹ := by
  induction m <;>
    simp only [inv, eval, Lean.Grind.Field.inv_one, Lean.Grind.Field.inv_mul, Lean.Grind.Field.zpow_neg, *]

theorem nonzero_factors {a : Nat} {k : Int} (nonzero : (times a k m).eval value ≠ 0) :
    (k ≠ 0 → value a ≠ 0) ∧ m.eval value ≠ 0 := by
  refine ⟨fun power zero => nonzero ?_, fun zero => nonzero ?_⟩
  · rw [eval, zero, zero_power power, Semiring.zero_mul]
  · rw [eval, zero, Semiring.mul_zero]

theorem safe_inv (nonzero : m.eval value ≠ 0) : m.inv.Safe value := by
  induction m with
  | one => trivial
  | times a k rest ih =>
    exact ⟨fun _ => (nonzero_factors nonzero).1 (by omega), ih (nonzero_factors nonzero).2⟩

end Monomial

def Summand.eval (value : Nat → R) (s : Summand) : R := real s.coefficient * s.monomial.eval value

def Summand.Is (value : Nat → R) (s : Summand) (x : R) : Prop := s.monomial.Safe value ∧ s.eval value = x

namespace Summand.Is
variable {s t : Summand}

theorem const (c : Rat) : Is value ⟨c, .one⟩ (real c) := ⟨trivial, Semiring.mul_one _⟩

theorem mul (left : s.Is value x) (right : t.Is value y) : (s.mul t).Is value (x * y) := by
  obtain ⟨safe, same⟩ := Monomial.mul_sound left.1 right.1
  refine ⟨safe, ?_⟩
  have one (c : Rat) (unit : isOne c) : (real c : R) = 1 := by
    simp only [isOne, Bool.and_eq_true, decide_eq_true_eq] at unit
    rw [show c = 1 from Rat.ext unit.1 unit.2, real_one]
  have := real_mul (R := R) s.coefficient t.coefficient
  simp only [← left.2, ← right.2, eval, Summand.mul, same]
  grind

theorem inv (is : s.Is value x) (nonzero : x ≠ 0) : s.inv.Is value x⁻¹ := by
  obtain ⟨_, rfl⟩ := is
  refine ⟨Monomial.safe_inv fun zero => nonzero ?_, ?_⟩
  · rw [eval, zero, Semiring.mul_zero]
  · simp only [eval, Summand.inv, real_inv, Monomial.eval_inv, Lean.Grind.Field.inv_mul]

end Summand.Is

namespace Polynomial
variable {p q : Polynomial} {s : Summand}

def eval (value : Nat → R) (p : Polynomial) : R := p.foldr (·.eval value + ·) 0

def Is (value : Nat → R) (p : Polynomial) (x : R) : Prop := (∀ s ∈ p, s.monomial.Safe value) ∧ eval value p = x

theorem leading_ne_zero (p : Polynomial) : p.leading ≠ 0 := by
  unfold leading
  grind

namespace Is

theorem cast (is : Is value p x) (same : x = y) : Is value p y := same ▸ is

theorem unique (first : Is value p x) (second : Is value p y) : x = y := first.2.symm.trans second.2

theorem nil : Is value [] 0 := ⟨nofun, rfl⟩

theorem cons (head : s.Is value x) (tail : Is value p y) : Is value (s :: p) (x + y) :=
  ⟨List.forall_mem_cons.2 ⟨head.1, tail.1⟩, by rw [← head.2, ← tail.2]; rfl⟩

theorem uncons (is : Is value (s :: p) x) : ∃ y z, s.Is value y ∧ Is value p z ∧ x = y + z :=
  ⟨_, _, ⟨is.1 s (.head _), rfl⟩, ⟨fun t inside => is.1 t (.tail _ inside), rfl⟩, is.2.symm⟩

theorem single (is : s.Is value x) : Is value [s] x := (cons is nil).cast (Semiring.add_zero x)

theorem summand (is : Is value [s] x) : s.Is value x := ⟨is.1 s (.head _), (Semiring.add_zero _).symm.trans is.2⟩

@[elab_as_elim] theorem induction {motive : Polynomial → R → Prop} (is : Is value p x) (nil : motive [] 0)
    (cons : ∀ {s p x y}, Summand.Is value s x → Is value p y → motive p y → motive (s :: p) (x + y)) : motive p x := by
  induction p generalizing x with
  | nil => exact Is.nil.unique is ▸ nil
  | cons s p ih =>
    obtain ⟨_, _, head, tail, rfl⟩ := is.uncons
    exact cons head tail (ih tail)

theorem perm (is : Is value p x) (same : q.Perm p) : Is value q x :=
  ⟨fun s inside => is.1 s (same.subset inside), (same.foldr_eq' (by grind) _).trans is.2⟩

theorem append (left : Is value p x) (right : Is value q y) : Is value (p ++ q) (x + y) :=
  left.induction (right.cast (by grind)) fun head _ ih => (cons head ih).cast (by grind)

theorem split (is : Is value (p ++ q) x) : ∃ y z, Is value p y ∧ Is value q z ∧ x = y + z :=
  have ⟨left, right⟩ := List.forall_mem_append.1 is.1
  ⟨_, _, ⟨left, rfl⟩, ⟨right, rfl⟩, is.unique (.append ⟨left, rfl⟩ ⟨right, rfl⟩)⟩

theorem const (c : Rat) : Is value (const c) (real c) := by
  unfold Polynomial.const
  split
  · exact nil.cast (‹c = 0› ▸ real_zero.symm)
  · exact single (.const c)

theorem one : Is value (.const 1) 1 := (const 1).cast real_one

theorem atom (a : Nat) : Is value (atom a) (value a) :=
  single ⟨⟨nofun, trivial⟩, by
    simp only [Summand.eval, Monomial.eval, real_one, Lean.Grind.Field.zpow_one, Semiring.one_mul, Semiring.mul_one]⟩

theorem of_const {c : Rat} (is : Is value p x) (found : p.const? = some c) : x = real c := by
  unfold const? at found
  split at found <;> cases found
  · exact (is.unique nil).trans real_zero.symm
  · exact is.unique (single (.const _))

theorem of_atom {a : Nat} (is : Is value p x) (found : p.atom? = some a) : x = value a := by
  unfold atom? at found
  split at found
  · obtain ⟨⟨rfl, rfl⟩, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
    exact is.unique (atom _)
  · cases found

theorem prepend (head : s.Is value x) (tail : Is value p y) : Is value (prepend s p) (x + y) := by
  unfold Polynomial.prepend
  split
  next t rest =>
    split
    next same =>
      obtain ⟨y, z, second, rest, rfl⟩ := tail.uncons
      have both : real (s.coefficient + t.coefficient) * s.monomial.eval value = x + y := by
        rw [← head.2, ← second.2, real_add, Summand.eval, Summand.eval, same, Semiring.right_distrib]
      dsimp only
      split
      next zero => exact rest.cast (by rw [zero, real_zero] at both; grind)
      next => exact (cons (s := ⟨s.coefficient + t.coefficient, s.monomial⟩) ⟨head.1, both⟩ rest).cast (by grind)
    next => exact cons head tail
  next => exact cons head tail

theorem sum {parts : List Polynomial} (is : Is value parts.flatten x) : Is value (sum parts) x := by
  rw [← List.flatten_filter_not_isEmpty] at is
  unfold Polynomial.sum
  generalize parts.filter _ = parts at is
  split
  · simpa using is
  · have merged := is.perm (Runs.merge_perm (fun s t => s.monomial.precedes t.monomial) _)
    generalize Runs.merge _ _ = all at merged ⊢
    exact merged.induction nil fun head _ ih => prepend head ih

theorem gather (head : s.Is value x) (tail : Is value p y) : Is value (gather s p) (x + y) := by
  unfold Polynomial.gather
  split
  next zero => exact tail.cast (by rw [← head.2, Summand.eval, Rat.num_eq_zero.1 zero, real_zero]; grind)
  next => exact cons head tail

theorem ofLoose (is : Is value p x) : Is value (ofLoose p) x := by
  unfold Polynomial.ofLoose
  split
  · exact is
  · exact sum (by rwa [← List.flatMap_def, List.flatMap_singleton'])

theorem add (left : Is value p x) (right : Is value q y) : Is value (add p q) (x + y) :=
  sum (by simpa using left.append right)

theorem times (is : Is value p y) (factor : s.Is value x) : Is value (times s p) (x * y) := by
  unfold Polynomial.times
  split
  next unit =>
    exact is.cast (by simp only [← factor.2, Summand.eval, unit, real_one, Monomial.eval, Semiring.one_mul])
  next => exact is.induction (nil.cast (by grind)) fun head _ ih => (cons (factor.mul head) ih).cast (by grind)

theorem scale (is : Is value p x) (c : Rat) : Is value (scale c p) (real c * x) := is.times (.const c)

theorem neg (is : Is value p x) : Is value (neg p) (-x) :=
  is.induction (nil.cast (by grind)) fun {s _ _ _} head _ ih =>
    (cons (s := ⟨-s.coefficient, s.monomial⟩) ⟨head.1, rfl⟩ ih).cast
      (by simp only [← head.2, Summand.eval, real_neg]; grind)

theorem sub (left : Is value p x) (right : Is value q y) : Is value (sub p q) (x - y) :=
  (left.add right.neg).cast (by grind)

theorem mul (left : Is value p x) (right : Is value q y) : Is value (mul p q) (x * y) := by
  unfold Polynomial.mul
  split
  · exact right.times left.summand
  · exact (left.times right.summand).cast (by grind)
  · exact sum (left.induction (nil.cast (by grind)) fun head _ ih => ((right.times head).append ih).cast (by grind))

end Is
end Polynomial
end Warpproof.Ptx.Normal
