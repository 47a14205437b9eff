import Warpproof.Check.Algebra.Goal
import Warpproof.Proofs.Term

/-! Every operation respects refinement, and substitution commutes with evaluation. -/
namespace Warpproof

variable {R : Type} [Reals R] {world : World} {contents : Nat → Int → Ideal R} {lanes : Nat → Int}

namespace Ideal
variable {a a' b b' c c' d d' : Ideal R}

omit [Reals R] in
theorem Refines.refl (a : Ideal R) : a.Refines a := .inr rfl

omit [Reals R] in
theorem Refines.undefined (a : Ideal R) : Refines undefined a := .inl rfl

omit [Reals R] in
theorem Refines.trans (first : a.Refines b) (second : b.Refines c) : a.Refines c := by
  rcases first with rfl | rfl
  · exact .inl rfl
  · exact second

theorem unary_undefined (op : Unary) : op.apply (undefined : Ideal R) = undefined := by cases op <;> rfl

theorem binary_undefined_left (op : Binary) (b : Ideal R) : op.apply undefined b = undefined := by
  cases op <;> rfl

theorem binary_undefined_right (op : Binary) (a : Ideal R) : op.apply a undefined = undefined := by
  cases op <;> cases a <;> rfl

theorem Refines.unary (op : Unary) (h : a.Refines a') : (op.apply a).Refines (op.apply a') := by
  rcases h with rfl | rfl
  · exact .inl (unary_undefined op)
  · exact .refl _

theorem Refines.binary (op : Binary) (ha : a.Refines a') (hb : b.Refines b') :
    (op.apply a b).Refines (op.apply a' b') := by
  rcases ha with rfl | rfl
  · exact .inl (binary_undefined_left op b)
  rcases hb with rfl | rfl
  · exact .inl (binary_undefined_right op _)
  · exact .refl _

theorem Refines.ifLess (ha : a.Refines a') (hb : b.Refines b') (hc : c.Refines c') (hd : d.Refines d') :
    (ifLess a b c d).Refines (ifLess a' b' c' d') := by
  rcases ha with rfl | rfl
  · exact .inl rfl
  rcases hb with rfl | rfl
  · exact .inl (by cases a' <;> rfl)
  cases a' <;> cases b' <;> simp only [Ideal.ifLess] <;> first | exact .refl _ | (split <;> assumption)

theorem Refines.fold (op : Fold) {f g : Nat → Ideal R} {count : Nat} (h : ∀ k < count, (f k).Refines (g k)) :
    (op.apply f count).Refines (op.apply g count) := by
  induction count with
  | zero => exact .refl _
  | succ n ih => exact .binary _ (ih fun k below => h k (by omega)) (h n (by omega))

/-- A reduction may start from its first element. -/
theorem empty_binary (op : Fold) (a : Ideal R) : op.binary.apply op.empty a = a := by
  cases op <;> rcases a with a | (_ | _) | _ <;>
    simp [Fold.binary, Fold.empty, Binary.apply, add, max, min, ifLess, neg] <;> grind

end Ideal

namespace Term

theorem eval_lanes (t : Term) (lane : Nat → Term) :
    (t.subst lane .sym).eval world lanes = t.eval world fun axis => (lane axis).eval world lanes :=
  eval_subst rfl rfl (fun _ => rfl) (fun _ _ => rfl) t

theorem eval_lift (t : Term) (count : Nat) :
    (t.lift count).eval world lanes = t.eval world fun axis => lanes (axis + count) := eval_lanes t _

theorem eval_under (lane : Nat → Term) (value : Int) :
    (fun axis => (under lane axis).eval world (push value lanes)) =
      push value fun axis => (lane axis).eval world lanes := by
  funext axis
  cases axis with
  | zero => rfl
  | succ axis => exact eval_lift _ 1

theorem eval_binding (value : Term) :
    (fun axis => (binding value axis).eval world lanes) = push (value.eval world lanes) lanes := by
  funext axis
  cases axis <;> rfl

end Term

namespace Formula

theorem eval_map {I J : Type} {change : I → J} {one : (Nat → Int) → I → Int} {two : (Nat → Int) → J → Int}
    (same : ∀ bound i, two bound (change i) = one bound i) (f : Formula I) :
    (f.map change).eval two contents lanes = f.eval one contents lanes := by
  induction f generalizing lanes <;> simp only [map, eval, *]

theorem denote_subst (f : Formula Term) (lane : Nat → Term) :
    (f.subst lane).denote world contents lanes = f.denote world contents fun axis => (lane axis).eval world lanes := by
  unfold denote
  induction f generalizing lanes lane <;> simp only [subst, eval, Term.eval_lanes, Term.eval_under, *]

theorem denote_at (f : Formula Term) (coordinates : List Term) : (f.at coordinates).denote world contents lanes =
    f.denote world contents fun axis => (coordinates.getD axis (.lit 0)).eval world lanes := denote_subst f _

theorem denote_substLoads (f : Formula Term) (element : Nat → Formula Term) :
    (f.substLoads element).denote world contents lanes =
      f.denote world (fun buffer offset => (element buffer).denote world contents (push offset fun _ => 0)) lanes := by
  induction f generalizing lanes with
  | load buffer offset =>
    refine (denote_at _ _).trans (congrArg (denote world contents · _) (funext fun axis => ?_))
    cases axis <;> rfl
  | _ => simp_all only [substLoads, denote, eval]

theorem refines_contents {I : Type} {integer : (Nat → Int) → I → Int} {other : Nat → Int → Ideal R}
    (h : ∀ buffer offset, (contents buffer offset).Refines (other buffer offset)) (f : Formula I) :
    (f.eval integer contents lanes).Refines (f.eval integer other lanes) := by
  induction f generalizing lanes with
  | load => exact h _ _
  | unary op _ ih => exact .unary op ih
  | binary op _ _ iha ihb => exact .binary op iha ihb
  | choose _ _ _ yes no => simp only [eval]; split <;> first | exact yes | exact no
  | ifLess _ _ _ _ a b yes no => exact .ifLess a b yes no
  | fold op _ _ ih => exact .fold op fun _ _ => ih
  | _ => exact .refl _

end Formula

/-- If each operand refines its formula, the result refines the recipe's. -/
theorem Recipe.plug_refines {formulas : List (Formula Term)} {operands : List (Scalar (Ideal R))}
    (h : ∀ k, ((formulas.getD k .undefined).denote world contents lanes).Refines (operands.getD k default).ideal)
    (recipe : Recipe) : ((Recipe.plug formulas recipe).denote world contents lanes).Refines (recipe.apply operands) := by
  induction recipe with
  | load k => exact h k
  | unary op _ ih => exact .unary op ih
  | binary op _ _ iha ihb => exact .binary op iha ihb
  | ifLess _ _ _ _ a b yes no => exact .ifLess a b yes no
  | const | infinity | parameter => exact .refl _
  | _ => exact .undefined _

theorem Floats.apply_ideal (name : String) (operands : List (Scalar (Ideal R))) :
    Floats.apply name operands = (Meaning.of name).apply operands := rfl

end Warpproof
