import Warpproof.Check.Ptx.Ideal.Formula
import Warpproof.Proofs.Ptx.Ideal.Order

/-! The form of a formula means what the formula does. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R] {m : Model R} {a b : Form} {x y : Ideal R} {forms : List Form} {defined : Bool}
  {naming : Naming}

theorem unary_sound (op : Unary) (is : a.Is m x) (assumed : defined → op.apply x ≠ .undefined) :
    Yields m (unary naming defined a op) (op.apply x) := by
  cases op with
  | neg => exact neg_sound is
  | abs => exact (neg_sound is).bind fun _ opposite => greatest_sound (.cons is (.single opposite))
  | inv => exact inv_sound is assumed
  | exp => exact (abridge_sound is).bind fun _ => exp_sound
  | log => exact log_sound is assumed
  | sqrt => exact sqrt_sound is assumed
  | function name => exact function_sound name is

theorem binary_sound (op : Binary) (ha : a.Is m x) (hb : b.Is m y) (assumed : defined → op.apply x y ≠ .undefined) :
    Yields m (binary naming defined a b op) (op.apply x y) := by
  cases op with
  | add => exact add_sound ha hb
  | sub => exact (neg_sound hb).bind fun _ => add_sound ha
  | mul => exact mul_sound ha hb
  | div =>
    refine (inv_sound hb fun yes bad => assumed yes ?_).bind fun _ => mul_sound ha
    rw [Binary.apply, bad]
    exact Ideal.binary_undefined_right .mul x
  | max => exact greatest_sound (.cons ha (.single hb))
  | min => exact least_sound (.cons ha (.single hb))

theorem combine_sound {op : Fold} (all : Combines m op forms x) : Yields m (combine forms op) x := by
  cases op
  · exact sum_sound all
  · exact greatest_sound all
  · exact least_sound all

theorem collect_sound {op : Fold} {element : Nat → Work Form} {values : Nat → Ideal R} {first count : Nat}
    (each : ∀ k < first + count, Yields m (element k) (values k)) (done : Combines m op forms (op.apply values first)) :
    Ensures m (collect element first forms count) (Combines m op · (op.apply values (first + count))) := by
  induction count generalizing first forms with
  | zero => exact .pure done
  | succ count ih =>
    rw [show first + (count + 1) = first + 1 + count by omega] at each ⊢
    exact (each first (by omega)).bind fun _ is => ih each ((done.cons is).cast (fold_comm ..))

theorem ofFormula_sound {I : Type} {integer : (Nat → Int) → I → Int} {load : Bool → Nat → Int → Work Form}
    {contents : Nat → Int → Ideal R}
    (loads : ∀ (defined : Bool) buffer offset, (defined → contents buffer offset ≠ .undefined) →
      Yields m (load defined buffer offset) (contents buffer offset))
    (formula : Formula I) {bound : Nat → Int} (assumed : defined → formula.eval integer contents bound ≠ .undefined) :
    Yields m (ofFormula naming integer load defined bound formula) (formula.eval integer contents bound) := by
  induction formula generalizing defined bound with
  | const | ofInt => exact .pure (.const _)
  | infinity => exact .pure .infinite
  | undefined => exact .pure .undefined
  | parameter name => exact finiteAtom_sound (.nullary (.parameter name)) rfl Sign.holds_any
  | load => exact loads _ _ _ assumed
  | unary op _ ih =>
    exact (ih fun yes bad => assumed yes (by rw [Formula.eval, bad, Ideal.unary_undefined])).bind fun _ is =>
      unary_sound op is assumed
  | binary op _ _ left right =>
    exact (left fun yes bad => assumed yes (by rw [Formula.eval, bad, Ideal.binary_undefined_left])).bind fun _ ha =>
      (right fun yes bad => assumed yes (by rw [Formula.eval, bad, Ideal.binary_undefined_right])).bind fun _ hb =>
      binary_sound op ha hb assumed
  | choose _ _ _ yes no =>
    rw [Formula.eval] at assumed ⊢
    refine .ite (fun chosen => ?_) fun other => ?_
    · rw [if_pos chosen] at assumed ⊢
      exact yes assumed
    · rw [if_neg other] at assumed ⊢
      exact no assumed
  | ifLess a _ _ _ left right yes no =>
    exact (left fun yes bad => assumed yes (by rw [Formula.eval, bad]; rfl)).bind fun _ ha =>
      (right fun yes bad => assumed yes (by
        rw [Formula.eval, bad]; cases a.eval integer contents bound <;> rfl)).bind fun _ hb =>
      (yes (defined := false) nofun).bind fun _ hy => (no (defined := false) nofun).bind fun _ hn =>
      ifLess_sound ha hb hy hn
  | fold op count body ih =>
    refine (collect_sound (op := op) (values := fun k => body.eval integer contents (push k bound))
      (fun k below => ih fun yes => Algebra.fold_defined (assumed yes) k (by omega)) .nil).bind fun _ all => ?_
    rw [Nat.zero_add] at all
    exact combine_sound (all.perm (List.reverse_perm _))

theorem ofRecipe_sound {operand : Nat → Work Form} {z : Ideal R} (recipe : Warpproof.Recipe)
    (each : ∀ k, Yields m (operand k) ([x, y, z].getD k .undefined)) :
    Yields m (ofRecipe naming operand recipe) (recipe.of x y z) :=
  ofFormula_sound (fun _ k _ _ => each k) recipe nofun

theorem ofLiteral_sound (bits : Nat) (format : Format) :
    Yields m (ofLiteral bits format) (format.literal bits).of :=
  cached_sound rfl <| ofRecipe_sound _ fun | 0 | 1 | 2 | _ + 3 => .pure .undefined

end Warpproof.Ptx.Normal
