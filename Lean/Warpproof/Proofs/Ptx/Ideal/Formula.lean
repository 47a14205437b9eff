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
  | max => exact greater_sound ha hb
  | min => exact lesser_sound ha hb

theorem combine_sound {op : Fold} (all : Combines m op forms x) : Yields m (combine forms op) x := by
  cases op
  · exact sum_sound all
  · exact greatest_sound all
  · exact least_sound all

/-- If there is a summand, `x` is its value. -/
def Ready (m : Model R) (found : Option Summand) (x : Ideal R) : Prop :=
  ∀ s, found = some s → ∃ r, s.Is m.value r ∧ x = .finite r

theorem collect_other {op : Fold} {ready : State → Nat → Option Summand} {element : Nat → Work Form}
    {values : Nat → Ideal R} {first count : Nat} (other : op ≠ .sum)
    (each : ∀ k < first + count, Yields m (element k) (values k)) (done : Combines m op forms (op.apply values first)) :
    Yields m (collect op ready element first [] forms count) (op.apply values (first + count)) := by
  induction count generalizing first forms with
  | zero => exact combine_sound (by rwa [if_neg other])
  | succ count ih =>
    rw [show first + (count + 1) = first + 1 + count by omega] at each ⊢
    refine .read fun _ _ => ?_
    simp only [if_neg other]
    exact (each first (by omega)).bind fun _ is => ih each ((done.cons is).cast (fold_comm ..))

theorem collect_sum {ready : State → Nat → Option Summand} {element : Nat → Work Form} {values : Nat → Ideal R}
    {first count : Nat} {loose : Polynomial} {r : R}
    (quick : ∀ state k, state.Sound m → Ready m (ready state k) (values k))
    (each : ∀ k < first + count, Yields m (element k) (values k)) (gathered : loose.Is m.value r)
    (done : Combines m .sum forms y) (total : (Ideal.finite r).add y = Fold.sum.apply values first) :
    Yields m (collect .sum ready element first loose forms count) (Fold.sum.apply values (first + count)) := by
  induction count generalizing first forms loose r y with
  | zero =>
    have sorted := (gathered.perm loose.reverse_perm).ofLoose
    exact (sum_sound (.cons (.finite sorted) (done.perm forms.reverse_perm))).cast total
  | succ count ih =>
    rw [show first + (count + 1) = first + 1 + count by omega] at each ⊢
    have next : Fold.sum.apply values (first + 1) = ((Ideal.finite r).add y).add (values first) := by rw [total]; rfl
    refine .read fun state sound => ?_
    split
    next s found =>
      obtain ⟨t, is, same⟩ := quick state first sound s found
      refine ih each (.gather is gathered) done ?_
      rw [next, same, add_comm _ (.finite t), ← add_assoc]
      rfl
    next =>
      refine (each first (by omega)).bind fun _ is => ih each gathered (done.cons is) ?_
      rw [next, add_assoc, add_comm y]
      rfl

variable {I : Type} {scope : Scope I} {contents : Nat → Int → Ideal R}

structure Scope.Sound (m : Model R) (scope : Scope I) (contents : Nat → Int → Ideal R) : Prop where
  load : ∀ (defined : Bool) buffer offset, (defined → contents buffer offset ≠ .undefined) →
    Yields m (scope.load defined buffer offset) (contents buffer offset)
  ready : ∀ state buffer offset, state.Sound m → Ready m (scope.ready state buffer offset) (contents buffer offset)

theorem Scope.Sound.product (reads : scope.Sound m contents) {state : State} (sound : state.Sound m) (bound : Nat → Int)
    (formula : Formula I) :
    Ready m (scope.product state bound formula) (formula.eval scope.integer contents bound) := by
  fun_induction Scope.product scope state bound formula with
  | case1 => exact reads.ready _ _ _ sound
  | case2 a b s t _ _ left right =>
    rintro _ ⟨⟩
    obtain ⟨_, first, one⟩ := left s ‹_›
    obtain ⟨_, second, two⟩ := right t ‹_›
    exact ⟨_, first.mul second, by rw [Formula.eval, one, two]; rfl⟩
  | _ => nofun

theorem ofFormula_sound (reads : scope.Sound m contents) (formula : Formula I) {bound : Nat → Int}
    (assumed : defined → formula.eval scope.integer contents bound ≠ .undefined) :
    Yields m (ofFormula scope defined bound formula) (formula.eval scope.integer contents bound) := by
  induction formula generalizing defined bound with
  | const | ofInt => exact .pure (.const _)
  | infinity => exact .pure .infinite
  | undefined => exact .pure .undefined
  | parameter name => exact finiteAtom_sound (.nullary (.parameter name)) rfl Sign.holds_any
  | load => exact reads.load _ _ _ assumed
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
        rw [Formula.eval, bad]; cases a.eval scope.integer contents bound <;> rfl)).bind fun _ hb =>
      (yes (defined := false) nofun).bind fun _ hy => (no (defined := false) nofun).bind fun _ hn =>
      ifLess_sound ha hb hy hn
  | fold op count body ih =>
    have each (k : Nat) (below : k < 0 + (scope.integer bound count).toNat) :=
      ih (bound := push k bound) fun yes => Algebra.fold_defined (assumed yes) k (by omega)
    rw [Formula.eval, ← Nat.zero_add (Int.toNat _)]
    by_cases sum : op = .sum
    · subst sum
      exact collect_sum (fun _ _ sound => reads.product sound _ body) each .nil .nil
        (fold_empty (.finite 0) .sum)
    · exact collect_other sum each .nil

theorem ofRecipe_sound {operand : Nat → Work Form} {z : Ideal R} (recipe : Warpproof.Recipe)
    (each : ∀ k, Yields m (operand k) ([x, y, z].getD k .undefined)) :
    Yields m (ofRecipe naming operand recipe) (recipe.of x y z) :=
  ofFormula_sound ⟨fun _ k _ _ => each k, by simp [Ready]⟩ recipe nofun

theorem ofLiteral_sound (bits : Nat) (format : Format) :
    Yields m (ofLiteral bits format) (format.literal bits).of :=
  cached_sound rfl <| ofRecipe_sound _ fun | 0 | 1 | 2 | _ + 3 => .pure .undefined

end Warpproof.Ptx.Normal
