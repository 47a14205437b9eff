import Warpproof.Check.Ptx.Ideal.Functions
import Warpproof.Proofs.Ptx.Ideal.Arithmetic

/-! `exp`, `log` and `sqrt` of forms are those of their meanings. -/
namespace Warpproof.Ptx.Normal
open Lean.Grind

variable {R : Type} [Reals R] {m : Model R} {state : State} {a : Form} {x : Ideal R} {p : Polynomial} {r : R}
  {defined : Bool} {sign : Sign}

theorem onFinite_sound {head : Head} {finite : Polynomial → Work Form} (is : a.Is m x)
    (infinite : ∀ positive, head.apply m.memory [.infinite positive] = .undefined)
    (undefined : head.apply m.memory [.undefined] = .undefined)
    (each : ∀ p r, p.Is m.value r → x = .finite r → Yields m (finite p) (head.apply m.memory [.finite r])) :
    Yields m (onFinite head a finite) (head.apply m.memory [x]) := by
  cases is with
  | finite is => exact each _ _ is rfl
  | infinite => exact .pure (.cast .undefined (infinite _).symm)
  | undefined => exact .pure (.cast .undefined undefined.symm)
  | unknown => exact symbolic_sound (.unary head .unknown)

theorem finiteAtom_sound {atom : Atom} (is : atom.Is m x) (finite : x = .finite r) (holds : sign.Holds r) :
    Yields m (finiteAtom atom sign) x :=
  finite ▸ (define_sound (is.cast finite) holds).bind fun number same => .pure (.finite (.cast (.atom number) same))

theorem function_sound (name : String) (is : a.Is m x) : Yields m (function name a) (x.function name) :=
  onFinite_sound is (fun _ => rfl) rfl fun _ _ is _ => finiteAtom_sound (.unary _ (.finite is)) rfl Sign.holds_any

theorem expAtom_sound (is : p.Is m.value r) : Ensures m (expAtom p) (m.value · = Reals.exp r) := by
  refine .read fun state sound => ?_
  split
  next found =>
    unfold State.antilogarithm at found
    split at found
    next unfolded =>
      obtain ⟨_, operand, same⟩ := (sound.unfold is unfolded).operand
      obtain rfl := operand.of_atom found
      simp only [Head.apply, List.getD_cons_zero, Ideal.log] at same
      split at same <;> cases same
      exact .pure (Reals.exp_log _ ‹_›).symm
    next => cases found
  next => exact define_sound (.unary .exp (.finite is)) (Sign.holds_above.2 (Reals.exp_pos r))

theorem expParts_sound {parts : List Polynomial} (is : Polynomial.Is m.value parts.flatten r) :
    Ensures m (expParts parts) fun monomial => monomial.Safe m.value ∧ monomial.eval m.value = Reals.exp r := by
  induction parts generalizing r with
  | nil => exact .pure ⟨trivial, Polynomial.Is.nil.unique is ▸ Algebra.exp_zero.symm⟩
  | cons part parts ih =>
    obtain ⟨x, y, first, others, rfl⟩ := is.split
    refine (expAtom_sound (first.scale _)).bind fun number same => (ih others).bind fun rest ⟨safe, value⟩ => .pure ?_
    have nonzero : m.value number ≠ 0 := same ▸ (Std.ne_of_lt (Reals.exp_pos (R := R) _)).symm
    have power : (real part.leading.num : R) ≠ 0 := real_ne_zero (by simpa using part.leading_ne_zero)
    refine (Monomial.mul_sound (m := .times _ _ .one) ⟨fun _ => nonzero, trivial⟩ safe).imp_right (·.trans ?_)
    rw [Monomial.eval, Monomial.eval, same, value, exp_power, real_inv, ← Semiring.mul_assoc,
      Lean.Grind.Field.mul_inv_cancel power, Semiring.one_mul, Semiring.mul_one, Reals.exp_add]

theorem exponentParts_perm : (state.exponentParts p).flatten.Perm p := by
  have singles (q : Polynomial) : (q.map ([·])).flatten = q := List.flatMap_singleton' q
  simp only [State.exponentParts]
  split
  · rw [singles]
  · rw [List.flatten_cons, singles]
    exact List.perm_append_comm.trans (List.filter_append_perm ..)

theorem exp_sound (is : a.Is m x) : Yields m (exp a) x.exp := by
  cases is with
  | finite is =>
    refine .read fun _ _ => (expParts_sound (is.perm exponentParts_perm)).bind fun _ ⟨safe, same⟩ => ?_
    exact .pure (.finite (.single ⟨safe, by rw [Summand.eval, same, real_one, Semiring.one_mul]⟩))
  | @infinite positive => cases positive <;> first | exact .pure .infinite | exact .pure (.finite .nil)
  | undefined => exact .pure .undefined
  | unknown => exact symbolic_sound (.unary .exp .unknown)

theorem Sign.Holds.log (holds : sign.Holds (r - 1)) (positive : 0 < r) : sign.Holds (Reals.log r) := by
  have := Reals.exp_log r positive
  have := @Algebra.exp_lt R _ (Reals.log r) 0
  have := @Algebra.exp_lt R _ 0 (Reals.log r)
  have := Algebra.exp_zero (R := R)
  grind [Sign.Holds]

theorem logAtom_sound (is : p.Is m.value r) (assumed : defined → 0 < r) :
    Yields m (logAtom defined p) (Ideal.finite r).log := by
  refine (signOf_sound is).bind fun sign holds => (signOf_sound (is.sub .one)).bind fun excess exceeds =>
    .ite (fun _ => ?_) fun _ => .ite (fun one => ?_) fun _ => .ite (fun _ => ?_) fun _ =>
    symbolic_sound (.unary .log (.finite is))
  · exact .pure (.cast .undefined (if_neg (by grind [Sign.Holds])).symm)
  · obtain rfl : r = 1 := by have := Sign.holds_zero.1 (one ▸ exceeds); grind
    exact .pure (.cast (.finite .nil) (by rw [Ideal.log, if_pos OrderedRing.zero_lt_one, log_one]))
  · have positive : 0 < r := by have := @Sign.holds_above R _ r; grind
    exact finiteAtom_sound (.unary .log (.finite is)) (if_pos positive) (exceeds.log positive)

theorem logAtom_positive (is : p.Is m.value r) (positive : 0 < r) : Yields m (logAtom true p) (.finite (Reals.log r)) :=
  (logAtom_sound is fun _ => positive).cast (if_pos positive)

theorem logFactor_sound {number : Nat} (positive : 0 < m.value number) :
    Yields m (logFactor number) (.finite (Reals.log (m.value number))) := by
  refine .read fun state sound => ?_
  split
  next found =>
    obtain ⟨r, is, same⟩ := (sound.definition found).operand
    exact .pure (.finite (is.cast (Ideal.finite.inj same ▸ (Algebra.log_exp r).symm)))
  next => exact logAtom_positive (.atom number) positive

theorem logFactors_sound {monomial : Monomial} (positive : monomial.Positive m.value) :
    Yields m (logFactors monomial) (.finite (Reals.log (monomial.eval m.value))) := by
  induction monomial with
  | one => exact .pure (.finite (.cast .nil log_one.symm))
  | times a k rest ih =>
    refine (logFactor_sound positive.1).bind fun _ first => (multiplyOut_sound (.const k) first).bind fun _ first =>
      (ih positive.2).bind fun _ others => (add_sound first others).cast ?_
    rw [Monomial.eval, Algebra.log_mul (power_pos positive.1 k) positive.2.sound.2, log_power positive.1]
    rfl

theorem magnitude_pos (p : Polynomial) : (0 : R) < real (magnitude p.leading) := by
  have := mt Rat.num_eq_zero.1 p.leading_ne_zero
  refine real_pos ?_
  unfold magnitude
  split
  · rw [Rat.neg_num]; omega
  · omega

theorem inv_mul_pos_iff {u : R} (positive : 0 < u) : 0 < u⁻¹ * r ↔ 0 < r := by
  have := Lean.Grind.Field.IsOrdered.mul_lt_mul_iff_of_pos_left (a := 0) (b := r)
    (Lean.Grind.Field.IsOrdered.inv_pos_iff.2 positive)
  rwa [Semiring.mul_zero] at this

theorem log_sound (ha : a.Is m x) (assumed : defined → x.log ≠ .undefined) : Yields m (log defined a) x.log := by
  refine (condense_sound ha).bind fun _ short => onFinite_sound (head := .log) short (fun _ => rfl) rfl ?_
  rintro p r is rfl
  refine .read fun state sound => ?_
  have factors := sound.positivePart (p.headD default).monomial
  have coefficient := magnitude_pos (R := R) p
  have positive := OrderedRing.mul_pos coefficient factors.sound.2
  generalize state.positivePart _ = monomial at factors positive ⊢
  have unit : Summand.Is m.value ⟨magnitude p.leading, monomial⟩ (real _ * _) := ⟨factors.sound.1, rfl⟩
  have rest := is.times (unit.inv (Std.ne_of_lt positive).symm)
  have same := inv_mul_pos_iff (r := r) positive
  refine (logAtom_positive (.const _) coefficient).bind fun _ first => (logFactors_sound factors).bind fun _ second =>
    (logAtom_sound rest fun yes => same.2 (Classical.byContradiction fun no => assumed yes (if_neg no))).bind
    fun _ third => (add_sound first second).bind fun _ known => (add_sound known third).cast ?_
  simp only [Head.apply, List.getD_cons_zero, Ideal.log]
  by_cases inside : 0 < r
  · rw [if_pos inside, if_pos (same.2 inside)]
    simp only [Ideal.add, ← Algebra.log_mul coefficient factors.sound.2, ← Algebra.log_mul positive (same.2 inside)]
    rw [← Semiring.mul_assoc, Lean.Grind.Field.mul_inv_cancel (Std.ne_of_lt positive).symm, Semiring.one_mul]
  · rw [if_neg inside, if_neg (mt same.1 inside)]
    rfl

theorem sqrtAtom_sound (is : p.Is m.value r) (assumed : defined → 0 ≤ r) :
    Yields m (sqrtAtom defined p) (Ideal.finite r).sqrt := by
  refine (signOf_sound is).bind fun sign holds => .ite (fun _ => ?_) fun _ => .ite (fun plain => ?_) fun _ =>
    .ite (fun _ => ?_) fun _ => symbolic_sound (.unary .sqrt (.finite is))
  · exact .pure (.cast .undefined (if_neg (by grind [Sign.Holds])).symm)
  · have plain : r = 0 ∨ r = 1 := by
      obtain rfl | rfl := plain
      · exact .inl (is.unique .nil)
      · exact .inr (is.unique .one)
    have nonneg : 0 ≤ r := by have := OrderedRing.zero_lt_one (R := R); grind
    have root := sqrt_square nonneg
    rw [show r * r = r by grind] at root
    exact .pure (.cast (.finite is) (by rw [Ideal.sqrt, if_pos nonneg, root]))
  · have nonneg : 0 ≤ r := by grind [Sign.Holds]
    have := Reals.sqrt_nonneg r nonneg
    have := @Algebra.sqrt_pos R _ r
    exact finiteAtom_sound (.unary .sqrt (.finite is)) (if_pos nonneg) (by grind [Sign.Holds])

theorem sqrt_scaled {root : R} (positive : 0 < root) (r : R) :
    (Ideal.finite root).mul (Ideal.finite ((root * root)⁻¹ * r)).sqrt = (Ideal.finite r).sqrt := by
  have square := OrderedRing.mul_pos positive positive
  have same : 0 ≤ (root * root)⁻¹ * r ↔ 0 ≤ r := by have := inv_mul_pos_iff (r := -r) square; grind
  have back : root * root * ((root * root)⁻¹ * r) = r := by
    rw [← Semiring.mul_assoc, Lean.Grind.Field.mul_inv_cancel (Std.ne_of_lt square).symm, Semiring.one_mul]
  generalize (root * root)⁻¹ * r = rest at same back
  rw [Ideal.sqrt, Ideal.sqrt]
  by_cases nonneg : 0 ≤ rest
  · rw [if_pos nonneg, if_pos (same.1 nonneg)]
    have := Reals.sqrt_mul_self rest nonneg
    have product := sqrt_square (OrderedRing.mul_nonneg (Std.le_of_lt positive) (Reals.sqrt_nonneg _ nonneg))
    rw [show root * Reals.sqrt rest * (root * Reals.sqrt rest) = r by grind] at product
    exact congrArg _ product.symm
  · rw [if_neg nonneg, if_neg (mt same.2 nonneg)]
    rfl

theorem sqrt_sound (ha : a.Is m x) (assumed : defined → x.sqrt ≠ .undefined) : Yields m (sqrt defined a) x.sqrt := by
  have nonneg {r : R} (has : (Ideal.finite r).sqrt ≠ .undefined) : 0 ≤ r :=
    Classical.byContradiction fun no => has (if_neg no)
  refine onFinite_sound (head := .sqrt) ha (fun _ => rfl) rfl ?_
  rintro p r is rfl
  split
  next root found =>
    have scaled := sqrt_scaled (real_pos (of_decide_eq_true (Option.filter_eq_some_iff.1 found).2)) r
    rw [← real_mul, ← real_inv] at scaled
    refine (sqrtAtom_sound (is.scale _) fun yes => nonneg fun bad => assumed yes ?_).bind fun _ rest =>
      (multiplyOut_sound (.const root) rest).cast scaled
    rw [← scaled, bad]
    rfl
  next => exact sqrtAtom_sound is fun yes => nonneg (assumed yes)

end Warpproof.Ptx.Normal
