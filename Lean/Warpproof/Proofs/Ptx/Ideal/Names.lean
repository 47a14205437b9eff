import Warpproof.Check.Ptx.Ideal.Names
import Warpproof.Proofs.Ptx.Ideal.State

/-! Naming a sum does not change what a form means. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

variable {R : Type} [Reals R] {m : Model R} {state : State} {a : Form} {x : Ideal R} {p : Polynomial} {r : R}
  {naming : Naming}

/-- Each atom is positive. -/
def Monomial.Positive (value : Nat → R) : Monomial → Prop
  | .one => True
  | .times a _ rest => 0 < value a ∧ rest.Positive value

theorem Monomial.Positive.sound {monomial : Monomial} (positive : monomial.Positive m.value) :
    monomial.Safe m.value ∧ 0 < monomial.eval m.value := by
  induction monomial with
  | one => exact ⟨trivial, OrderedRing.zero_lt_one⟩
  | times a k rest ih =>
    obtain ⟨first, others⟩ := positive
    exact ⟨⟨by grind, (ih others).1⟩, OrderedRing.mul_pos (power_pos first k) (ih others).2⟩

theorem State.Sound.positivePart (sound : state.Sound m) (monomial : Monomial) :
    (state.positivePart monomial).Positive m.value := by
  induction monomial with
  | one => trivial
  | times a k rest ih =>
    simp only [State.positivePart, Monomial.filter, decide_eq_true_eq]
    split
    next above => exact ⟨Sign.holds_above.1 (above ▸ sound.sign a), ih⟩
    next => exact ih

theorem name_sound (is : p.Is m.value r) : Yields m (name p) (.finite r) := by
  refine .ite (fun _ => .pure (.finite is)) fun _ => cached_sound (congrArg _ is.2) <| .read fun state sound => ?_
  obtain ⟨safe, positive⟩ := (sound.positivePart (p.headD default).monomial).sound
  have nonzero : (state.unit p).eval m.value ≠ 0 := fun zero =>
    (Lean.Grind.Field.of_mul_eq_zero zero).elim (real_ne_zero p.leading_ne_zero) (by grind [State.unit])
  have unit : (state.unit p).Is m.value _ := ⟨safe, rfl⟩
  have rest := is.times (unit.inv nonzero)
  refine (signOf_sound rest).bind fun _ holds => (define_sound (.unary .named (.finite rest)) holds).bind ?_
  exact fun number same => .pure (.finite (((Polynomial.Is.atom number).times unit).cast (by grind)))

theorem condense_sound (is : a.Is m x) : Yields m (condense a) x := by
  cases is with
  | finite is => exact name_sound is
  | _ => exact .pure (by constructor)

theorem abridgeWhole_sound (is : p.Is m.value r) : Yields m (abridgeWhole naming p) (.finite r) :=
  .read fun _ _ => .ite (fun _ => name_sound is) fun _ => .pure (.finite is)

theorem State.Sound.moments (sound : state.Sound m) (is : p.Is m.value r) {number : Nat} {squares rest : Polynomial}
    (found : state.moments p number = some (squares, rest)) : Polynomial.Is m.value (squares ++ rest) r := by
  unfold State.moments at found
  split at found
  next entry =>
    obtain ⟨_, total, ⟨⟩⟩ := (sound.definition entry).operand
    obtain ⟨cross, _, shorter⟩ := Option.bind_eq_some_iff.1 found
    obtain ⟨_, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 shorter
    have folded := is.add (((Polynomial.Is.atom number).mul (.sub (.atom number) total)).scale cross.coefficient)
    exact (folded.perm (List.perm_append_comm.trans (List.filter_append_perm ..))).cast (by grind)
  next => cases found

theorem abridgeVariance_sound (is : p.Is m.value r) (number : Nat) :
    Yields m (abridgeVariance naming p number) (.finite r) := by
  refine .read fun state sound => ?_
  split
  next found =>
    obtain ⟨_, _, squares, rest, same⟩ := (sound.moments is found).split
    refine (abridgeWhole_sound squares).bind fun _ short => ?_
    split
    · obtain ⟨abridged⟩ := short
      exact .pure (.finite ((abridged.add rest).cast same.symm))
    · exact .pure (.finite is)
  next => exact abridgeWhole_sound is

theorem abridge_sound (ha : a.Is m x) : Yields m (abridge naming a) x := by
  cases ha with
  | finite is =>
    refine .ite (fun _ => .pure (.finite is)) fun _ => .read fun _ _ => ?_
    split
    · exact cached_sound (congrArg _ is.2) (abridgeVariance_sound is _)
    · exact abridgeWhole_sound is
  | _ => exact .pure (by constructor)

end Warpproof.Ptx.Normal
