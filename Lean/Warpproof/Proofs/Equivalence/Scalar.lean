import Warpproof.Proofs.Equivalence.Describes
import Warpproof.Proofs.Ttir.Scalar

/-! The closed description of a scalar function's result is true of it. -/
namespace Warpproof.Ttir.Executor.Value
open Ideal

variable {R : Type} [Reals R] {world : World} {contents : Nat → Int → Ideal R} {lanes : Nat → Int}
  {x junk : Scalar (Ideal R)} {value : Value} {operands : List Value} {actual : List (Scalar (Ideal R))} {fn : Fn}
  {reg : Reg} {plain : Bool}

theorem getD_map {α : Type} (field : Value → α) (index : Nat) :
    (operands.map field).getD index (field {}) = field (operands.getD index {}) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map, Option.getD_map]

theorem Describes.toReal (describes : value.Describes world contents lanes x) (signed : Bool) (width : Nat) :
    ((value.toReal signed width).denote world contents lanes).Refines
      (ofRat (if signed then x.signed width else unsigned width (x.signed width) : Int)) := by
  unfold Value.toReal
  split
  next isBool =>
    subst isBool
    refine describes.select (fun truth => .inr ?_) fun truth => .inr ?_ <;> rw [signed_one, truth] <;>
      cases signed <;> rfl
  cases signed <;> simp only [if_true, Bool.false_eq_true, if_false]
  · cases found : value.known.unsigned width
    · exact .undefined _
    · exact provided_refines fun given => (describes.known given).unsigned found ▸ .refl _
  · cases found : value.known.signed width
    · exact .undefined _
    · exact provided_refines fun given => (describes.known given).signed found ▸ .refl _

theorem ofMeaning_describes (meaning : Meaning)
    (operand : ∀ index, (operands.getD index {}).Describes world contents lanes (actual.getD index default)) :
    (ofMeaning operands meaning).Describes world contents lanes (meaning.apply actual) := by
  have plugged := Recipe.plug_refines (formulas := operands.map (·.real)) (operands := actual)
    fun index => (getD_map (·.real) index).symm ▸ (operand index).real
  cases meaning with
  | float recipe => exact describes_real (plugged recipe)
  | test recipe =>
    refine describes_test (select_refines fun one same => ?_)
    have := ofRat_one_ne_zero (R := R)
    rcases plugged recipe with nothing | equal
    · cases one <;> cases same.symm.trans nothing
    · cases one <;> simp [Meaning.apply, isTrue_ofBool, equal, same, indicator, this.symm]
  | ofInteger signed width =>
    refine describes_real (((operand 0).toReal signed width).trans (.inr ?_))
    simp only [Meaning.apply, Scalar.ideal]
    cases actual.getD 0 default <;> simp only [Scalar.signed, unsigned_wrap] <;> rfl

theorem shifted_describes {a b known : Known} {specified : Term} (found : shifted reg a b fn = some (specified, known))
    (left : a.Describes world lanes (actual.getD 0 default)) (right : b.Describes world lanes (actual.getD 1 default))
    (inside : specified.Holds world lanes) : known.Describes world lanes (fn.apply junk actual) := by
  unfold shifted at found
  split at found
  case h_2 => cases found
  rename_i op w
  split at found
  case h_2 => cases found
  rename_i first second
  obtain ⟨_, ⟨⟩⟩ := Option.ite_none_left_eq_some.mp found
  rw [Term.holds_within, right.signed second] at inside
  have specified : op.specified w ((actual.getD 1 default).signed w) = true := by
    cases op <;> first | rfl | exact decide_eq_true inside
  exact Known.describes_exact (by
    simp only [Fn.apply, specified, if_true, signed_int, wrap_wrap, Term.eval, Bin.apply, left.signed first,
      right.signed second])

theorem connect_refines {a b : Value} (left : a.Describes world contents lanes (actual.getD 0 default))
    (right : b.Describes world contents lanes (actual.getD 1 default)) :
    ((connect a b fn).denote world contents lanes).Refines (indicator (fn.apply junk actual).isTrue) := by
  unfold connect
  split
  case h_2 => exact .undefined _
  rename_i op w
  extract_lets entry
  split
  case isFalse => exact .undefined _
  rename_i total
  simp only [Bool.and_eq_true, decide_eq_true_eq] at total
  obtain ⟨rfl, total⟩ := total
  have specified (n : Int) : op.specified 1 n = true := by cases op <;> first | rfl | cases total
  have entries (x y : Int) : ((entry x y).denote world contents lanes).Refines
      (indicator (Scalar.int (wrap 1 (op.apply 1 x y)) : Scalar (Ideal R)).isTrue) := by
    refine .inr ?_
    simp only [entry, indicator, Scalar.isTrue, signed_int, wrap_wrap, Formula.denote, Formula.eval]
    by_cases zero : wrap 1 (op.apply 1 x y) = 0 <;> simp [zero]
  simp only [Fn.apply, specified, if_true, signed_one]
  refine left.select (fun one => ?_) fun one => ?_ <;> refine right.select (fun two => ?_) fun two => ?_ <;>
    rw [one, two] <;> exact entries _ _

/-- A plain signed division has operands on which it is ordinary division. -/
def Divides (world : World) (lanes : Nat → Int) (operands : List Value) (fn : Fn) : Prop :=
  All world lanes (operands.flatMap (·.given)) → ∀ op w, fn = .arith op w → ∀ claim,
    IntOp.precondition w true (((operands.map known).getD 0 .nothing).signed w)
      (((operands.map known).getD 1 .nothing).signed w) op = some claim → claim.Holds world lanes

theorem ofIntegers_describes
    (operand : ∀ index, (operands.getD index {}).Describes world contents lanes (actual.getD index default))
    (required : plain = true → Divides world lanes operands fn) :
    (ofIntegers reg plain operands fn).Describes world contents lanes (fn.apply junk actual) := by
  have flat (given : All world lanes (operands.flatMap (·.given)).eraseDups) :
      All world lanes (operands.flatMap (·.given)) := fun t member => given t (List.mem_eraseDups.mpr member)
  have known (given : All world lanes (operands.flatMap (·.given))) (index : Nat) :
      (operands.getD index {}).known.Describes world lanes (actual.getD index default) := by
    refine (operand index).known fun t member => ?_
    rw [List.getD_eq_getElem?_getD] at member
    cases found : operands[index]? <;> rw [found] at member
    · cases member
    · exact given t (List.mem_flatMap.mpr ⟨_, List.mem_of_getElem? found, member⟩)
  simp only [ofIntegers]
  split
  next found =>
    refine describes_known fun given => ?_
    have ⟨inside, given⟩ := all_cons.mp given
    exact shifted_describes found (known (flat given) 0) (known (flat given) 1) inside
  split
  next found =>
    exact describes_known fun given => Fn.symbolic_describes (unknown := .nothing)
      (fun index => (getD_map (·.known) index).symm ▸ known (flat given) index) trivial
      (required · (flat given)) found
  next => exact describes_test (connect_refines (operand 0) (operand 1))

theorem apply_describes {elem : Elem}
    (operand : ∀ index, (operands.getD index {}).Describes world contents lanes (actual.getD index default))
    (required : plain = true → Divides world lanes operands fn) :
    (apply reg plain elem operands fn).Describes world contents lanes (fn.apply junk actual) := by
  unfold apply
  split
  · exact ofMeaning_describes _ operand
  · exact operand _
  · refine describes_real ((operand 0).select (fun truth => ?_) fun truth => ?_) <;> simp only [Fn.apply, truth]
    · exact (operand 1).real
    · exact (operand 2).real
  · exact ofIntegers_describes operand required

end Warpproof.Ttir.Executor.Value
