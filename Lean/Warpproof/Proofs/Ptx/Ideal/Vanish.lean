import Warpproof.Check.Ptx.Ideal.Vanish
import Warpproof.Proofs.Ptx.Ideal.State

/-! Forms that meet mean the same. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

variable {R : Type} [Reals R] {m : Model R} {state : State} {atom degree : Nat} {p : Polynomial} {r : R}

theorem Monomial.without_sound {value : Nat → R} {whole rest : Monomial} (safe : whole.Safe value)
    (found : whole.without atom degree = some rest) :
    rest.Safe value ∧ whole.eval value = rest.eval value * value atom ^ (degree : Int) := by
  induction whole generalizing rest with
  | one => cases found
  | times a k others ih =>
    rw [without] at found
    split at found
    next here =>
      obtain ⟨rfl, enough⟩ := here
      cases found
      split
      next same => exact ⟨safe.2, by rw [eval, same, CommSemiring.mul_comm]⟩
      next =>
        have parts := @power_add R _ (value a) (k - degree) degree (by omega) (by omega)
        rw [Int.sub_add_cancel] at parts
        exact ⟨⟨by omega, safe.2⟩, by simp only [eval, parts]; grind⟩
    next =>
      obtain ⟨_, later, rfl⟩ := Option.map_eq_some_iff.1 found
      obtain ⟨others, same⟩ := ih safe.2 later
      exact ⟨⟨safe.1, others⟩, by simp only [eval, same, Semiring.mul_assoc]⟩

theorem State.Sound.equation (sound : state.Sound m) (found : state.equation atom = some (degree, p)) :
    p.Is m.value (m.value atom ^ (degree : Int)) := by
  unfold State.equation at found
  split at found <;> cases found <;> obtain ⟨r, is, same⟩ := (sound.definition ‹_›).operand <;> refine is.cast ?_
  · exact (Ideal.finite.inj same).trans (Lean.Grind.Field.zpow_one _).symm
  · simp only [Head.apply, List.getD_cons_zero, Ideal.sqrt] at same
    split at same
    · rw [← Ideal.finite.inj same, Lean.Grind.Field.zpow_natCast, Semiring.pow_two, Reals.sqrt_mul_self r ‹_›]
    · cases same

theorem Summand.Is.substitute {s : Summand} (is : s.Is m.value r)
    (equal : p.Is m.value (m.value atom ^ (degree : Int))) : (s.substitute atom degree p).Is m.value r := by
  unfold Summand.substitute
  split
  next rest found =>
    obtain ⟨safe, same⟩ := Monomial.without_sound is.1 found
    exact (equal.times (s := ⟨_, rest⟩) ⟨safe, rfl⟩).cast (by simp only [← is.2, eval, same, Semiring.mul_assoc])
  next => exact .single is

theorem State.Sound.vanishes (sound : state.Sound m) {fuel : Nat} (is : p.Is m.value r)
    (vanishes : state.vanishes fuel p) : r = 0 := by
  fun_induction State.vanishes state fuel p generalizing r with
  | case1 => exact is.unique .nil
  | case2 | case3 | case5 => cases vanishes
  | case4 _ _ _ atom _ ih =>
    simp only [Bool.and_eq_true, Bool.not_eq_true'] at vanishes
    exact (Lean.Grind.Field.of_mul_eq_zero (ih (.mul (.atom atom) is) vanishes.2)).resolve_left
      ((sound.sign atom).ne_zero vanishes.1)
  | case6 _ _ _ _ _ _ _ found ih =>
    exact ih (.sum (is.induction .nil fun head _ tail => (head.substitute (sound.equation found)).append tail))
      (Bool.and_eq_true_iff.1 vanishes).2

theorem State.Sound.meets (sound : state.Sound m) {a b : Form} {x y : Ideal R} (ha : a.Is m x) (hb : b.Is m y)
    (meets : state.meets a b) : x = y := by
  obtain same | equal := Bool.or_eq_true_iff.1 meets
  · exact ha.unique (decide_eq_true_iff.1 same ▸ hb)
  · split at equal
    · obtain ⟨ha⟩ := ha; obtain ⟨hb⟩ := hb
      exact congrArg _ (AddCommGroup.sub_eq_zero_iff.1 (sound.vanishes (ha.sub hb) equal))
    · cases equal

end Warpproof.Ptx.Normal
