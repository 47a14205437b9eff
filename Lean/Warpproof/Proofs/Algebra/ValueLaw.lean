import Warpproof.Check.Algebra.ValueLaw
import Warpproof.Proofs.Algebra.Folds

/-! The laws about the values of formulas are true. -/
namespace Warpproof.Algebra

variable {R : Type} [Reals R] {m : Model R} {lanes : Nat → Int}

theorem denote_expand (a : Formula Term) : m.denote lanes a = m.denote lanes (expand a) := by
  unfold expand
  split <;> first | rfl | exact fold_min _

theorem operands_defined {a b : Formula Term} (part : b ∈ operands a) (undefined : m.denote lanes b = .undefined) :
    m.denote lanes a = .undefined := by
  simp only [Model.denote, Formula.denote] at undefined ⊢
  have strict (a yes no : Ideal R) : a.ifLess .undefined yes no = .undefined := by cases a <;> rfl
  unfold operands at part
  split at part <;> simp only [List.mem_cons, List.not_mem_nil, or_false] at part
  · simp only [Formula.eval, ← part, undefined, Ideal.unary_undefined]
  · rcases part with rfl | rfl <;>
      simp only [Formula.eval, undefined, Ideal.binary_undefined_left, Ideal.binary_undefined_right]
  · rcases part with rfl | rfl <;> simp only [Formula.eval, undefined]
    · rfl
    · exact strict _ _ _

theorem binary_comm (a b : Ideal R) : a.add b = b.add a ∧ a.mul b = b.mul a ∧ a.max b = b.max a := by
  rcases a with a | (_ | _) | _ <;> rcases b with b | (_ | _) | _ <;>
    simp [Ideal.add, Ideal.mul, Ideal.max, Ideal.ifLess] <;> grind

theorem ValueLaw.holds (law : ValueLaw) : law.claim.Holds m lanes := by
  cases law with
  | expand a => exact denote_expand a
  | last op fewer body =>
    intro nonneg
    obtain ⟨n, value⟩ := Int.eq_ofNat_of_zero_le (Term.holds_le.1 nonneg)
    have element := Formula.denote_subst (world := m.world) (contents := fun b o => .finite (m.data b o))
      (lanes := lanes) body fewer.binding
    simp only [Formula.denote, Term.eval_binding] at element
    simp only [Claim.Holds, Model.denote, Formula.denote, Formula.eval, element, Term.eval, Bin.apply, value,
      Int.toNat_natCast_add_one, Int.toNat_natCast, Fold.apply]
  | addComm => exact (binary_comm _ _).1
  | mulComm => exact (binary_comm _ _).2.1
  | maxComm => exact (binary_comm _ _).2.2
  | sum => exact fun each => (fold_congr each).trans fold_sum
  | greatestOfNone => exact fun each => (fold_congr each).trans fold_max_bottom
  | definedBody => exact fold_defined
  | greatest count mask body x witness =>
    intro live dead inside on
    obtain ⟨k, below, value⟩ := Claim.holds_inRange.1 inside
    have on := (holds_binding mask witness).1 on
    rw [value] at on
    refine (fold_congr fun k below => ?_).trans
      (greatestTo_spec (mask := fun k => mask.eval m.world (push k lanes)) _ below on).1
    unfold masked
    split
    · exact live k below ‹_›
    · exact dead k below (Term.holds_not.2 ‹_›)
  | definedOperand a index =>
    intro defined undefined
    rw [List.getD_eq_getElem?_getD] at undefined
    cases found : (operands a)[index]? <;> rw [found] at undefined
    · exact defined undefined
    · exact defined (operands_defined (List.mem_of_getElem? found) undefined)
  | maxInfinite a b =>
    intro (bottom : m.denote lanes a = _)
    exact (congrArg (Ideal.max · _) bottom).trans (Ideal.empty_binary .max _)
  | refinesIfDefined a b => exact fun h => (Classical.em _).elim .inl h
  | chooseYes => exact fun h => if_pos h
  | chooseNo => exact fun h => if_neg (Term.holds_not.1 h)
  | lessInfinite _ _ _ _ _ p | infiniteLess _ _ _ _ p =>
    cases p <;> simp +contextual [claim, Claim.Holds, Model.denote, Formula.denote, Formula.eval, Ideal.ifLess]
  | lessInfinities _ _ _ _ p q =>
    cases p <;> cases q <;>
      simp +contextual [claim, Claim.Holds, Model.denote, Formula.denote, Formula.eval, Ideal.ifLess]
  | definedInv | definedLog | definedSqrt =>
    simp only [claim, Claim.Holds, Model.denote, Formula.denote, Formula.eval, Unary.apply, Sign.Holds]
    intro defined value
    simp only [value, Ideal.inv, Ideal.log, Ideal.sqrt] at defined
    grind
  | const | parameter | load | ofInt | infinity => rfl
  | _ =>
    simp +contextual only [claim, Claim.Holds, Model.denote, Formula.denote, Formula.eval, Unary.apply, Binary.apply,
      Sign.Holds, Total.eval, Total.eval_neg, Total.eval_sub, Func.apply, Ideal.neg, Ideal.inv, Ideal.exp, Ideal.log,
      Ideal.sqrt, Ideal.function, Ideal.add, Ideal.mul, Ideal.max, Ideal.ifLess, Ideal.Refines, real_zero,
      implies_true, or_true] <;> grind

end Warpproof.Algebra
