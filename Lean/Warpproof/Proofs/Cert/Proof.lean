import Warpproof.Check.Cert.Proof
import Warpproof.Proofs.Cert.Atom
import Warpproof.Proofs.Cert.Law

/-! A goal whose certificate passes the checker is valid. -/
namespace Warpproof

variable {world : World} {lanes value : Nat → Int} {atoms : List Atom} {facts : List Term} {goal : Goal}

namespace Form

variable {a b : Form}

theorem Holds.left (holds : a.Holds value) : a.left.Holds value := by
  cases a <;> simp_all only [Form.left, holds_trivial, Holds]

theorem Holds.right (holds : a.Holds value) : a.right.Holds value := by
  cases a <;> simp_all only [Form.right, holds_trivial, Holds]

theorem Holds.resolve (either : a.Holds value) (denied : b.Holds value) : (resolve b a).Holds value := by
  cases a <;> simp only [Form.resolve, holds_trivial, Bool.cond_eq_ite, beq_iff_eq]
  split <;> simp_all [Holds]

theorem Holds.alternatives (holds : a.Holds value) : a.alternatives.1.Holds value ∨ a.alternatives.2.Holds value := by
  cases a <;> simp_all only [Form.alternatives, Holds, holds_negative, Poly.eval_neg, and_self, or_self]
  omega

theorem holds_join (either : a.Holds value ∨ b.Holds value) : (a.join b).Holds value := by
  have := @not_holds_of_isAbsurd value a
  have := @not_holds_of_isAbsurd value b
  have := @holds_trivial value
  simp only [join, Bool.cond_eq_ite, Bool.or_eq_true, beq_iff_eq]
  grind

theorem Holds.add (first : a.Holds value) (second : b.Holds value) : (a.add b).Holds value := by
  unfold Form.add
  split <;> simp only [Holds, Poly.eval_add, holds_trivial] at * <;> omega

theorem Holds.mul (first : a.Holds value) (second : b.Holds value) : (a.mul b).Holds value := by
  unfold Form.mul
  split
  · simpa only [Holds, Poly.eval_mul] using Int.mul_nonneg first second
  · exact holds_trivial

theorem Holds.scale {factor : Poly} (holds : a.Holds value) : (a.scale factor).Holds value := by
  cases a <;> simp_all only [Form.scale, holds_trivial, Holds, Poly.eval_mul, Int.mul_zero]

theorem Holds.cut {divisor : Nat} (holds : a.Holds value) : (a.cut divisor).Holds value := by
  simp only [Form.cut]
  repeat' split
  all_goals try exact holds_trivial
  next p _ remainder found small =>
    have same := Poly.eval_of_constant (value := value) found
    simp only [Holds, Poly.eval_sub, Poly.eval_times, Monomial.eval, Int.mul_one] at same holds ⊢
    refine Int.not_lt.mp fun negative => ?_
    have := Int.mul_le_mul_of_nonneg_left (Int.le_sub_one_of_lt negative) (Int.natCast_nonneg divisor)
    omega

theorem Holds.antisymm (first : a.Holds value) (second : b.Holds value) : (a.antisymm b).Holds value := by
  simp only [Form.antisymm, Bool.cond_eq_ite]
  repeat' split
  all_goals try exact holds_trivial
  next cancel =>
    have := congrArg (Poly.eval value) (eq_of_beq cancel)
    simp only [Holds, Poly.eval_add, Poly.eval_zero] at *
    omega

theorem holds_choice (table : Interprets world lanes value 0 atoms) (index : Nat) :
    (choice index atoms[index]?).Holds value := by
  unfold choice
  split
  next found =>
    have := table index _ found
    simp only [Nat.zero_add, Atom.eval] at this
    simp only [Holds, holds_negate, Poly.eval_sub, Poly.eval_atom]
    split at this <;> simp [*]
  next => exact holds_trivial

theorem Holds.congruence (table : Interprets world lanes value 0 atoms) (one two : Nat) (first : a.Holds value)
    (second : b.Holds value) : (congruence one two a b atoms[one]? atoms[two]?).Holds value := by
  simp only [Form.congruence, Bool.cond_eq_ite]
  repeat' split
  all_goals try exact holds_trivial
  next isOne isTwo same =>
    simp only [Bool.and_eq_true, beq_iff_eq] at same
    obtain ⟨⟨symbols, rfl⟩, rfl⟩ := same
    have x := table one _ isOne
    have y := table two _ isTwo
    simp only [Holds, Poly.eval_sub, Poly.eval_atom, Int.sub_eq_zero, Nat.zero_add] at *
    simp only [x, y, Atom.eval, symbols, first, second]

end Form

private theorem holds_getD {terms : List Term} (index : Nat) (all : ∀ t ∈ terms, t.Holds world lanes) :
    (terms.getD index (.lit 1)).Holds world lanes := by
  rw [List.getD_eq_getElem?_getD]
  cases found : terms[index]? with
  | none => exact Term.holds_lit.mpr (by decide)
  | some t => exact all t (List.mem_of_getElem? found)

theorem Proof.infer_holds (table : Interprets world lanes value 0 atoms)
    (ofFacts : ∀ fact ∈ facts, ∀ bound, fact.Holds world bound) (ofHyps : ∀ hyp ∈ goal.hyps, hyp.Holds world lanes)
    (denied : ¬goal.claim.Holds world lanes) (proof : Proof) (known : List (Nat × Form))
    (ofKnown : ∀ entry ∈ known, entry.2.Holds value) : (proof.infer facts atoms goal known).Holds value := by
  have here {t : Term} : t.Holds world lanes → (t.form atoms (Atom.lane atoms)).Holds value :=
    Term.form_holds table fun _ _ found => table.find found
  have anywhere {t : Term} (values : List Poly) (holds : ∀ bound, t.Holds world bound) :
      (t.form atoms (values[·]?)).Holds value :=
    Term.form_holds (bound := fun axis => (values[axis]?.getD .zero).eval value) table
      (fun _ _ found => by rw [found]; rfl) (holds _)
  induction proof generalizing known with
  | hyp index => exact here (holds_getD index ofHyps)
  | denial => exact here (Term.holds_not.mpr denied)
  | fact index values => exact anywhere values fun bound => holds_getD index (ofFacts · · bound)
  | law rule values => exact anywhere values (rule.valid world)
  | choice atom => exact Form.holds_choice table atom
  | congruence one two _ _ first second => exact (first _ ofKnown).congruence table one two (second _ ofKnown)
  | known label =>
    simp only [infer]
    cases found : known.lookup label with
    | none => exact Form.holds_trivial
    | some form =>
      obtain ⟨_, _, rfl, _⟩ := List.lookup_eq_some_iff.mp found
      exact ofKnown (label, form) (by simp)
  | «have» _ _ _ lemma rest => exact rest _ (List.forall_mem_cons.mpr ⟨lemma _ ofKnown, ofKnown⟩)
  | left _ both => exact (both _ ofKnown).left
  | right _ both => exact (both _ ofKnown).right
  | resolve _ _ either denied => exact (either _ ofKnown).resolve (denied _ ofKnown)
  | cases _ _ _ _ either one other =>
    exact Form.holds_join <| (either _ ofKnown).alternatives.imp
      (fun case => one _ (List.forall_mem_cons.mpr ⟨case, ofKnown⟩))
      (fun case => other _ (List.forall_mem_cons.mpr ⟨case, ofKnown⟩))
  | excludedMiddle form => exact (Classical.em _).imp id Form.holds_negate.mpr
  | byContradiction _ p _ absurd =>
    simp only [infer, Bool.cond_eq_ite]
    split
    next isAbsurd =>
      exact Int.not_lt.mp fun negative => Form.not_holds_of_isAbsurd isAbsurd
        (absurd _ (List.forall_mem_cons.mpr ⟨Form.holds_negative.mpr negative, ofKnown⟩))
    next => exact Form.holds_trivial
  | nat n => simp [infer, Form.Holds]
  | add _ _ a b => exact (a _ ofKnown).add (b _ ofKnown)
  | mul _ _ a b => exact (a _ ofKnown).mul (b _ ofKnown)
  | scale _ _ a => exact (a _ ofKnown).scale
  | cut _ _ a => exact (a _ ofKnown).cut
  | antisymm _ _ a b => exact (a _ ofKnown).antisymm (b _ ofKnown)

theorem Proof.sound {proof : Proof} (ordered : Atom.ordered 0 atoms = true)
    (proves : proof.proves facts atoms goal = true) : goal.Valid facts := by
  intro world lanes ofFacts ofHyps
  obtain ⟨value, _, table⟩ := Atom.exists_values (world := world) (lanes := lanes) ordered fun _ => 0
  exact Classical.byContradiction fun denied => Form.not_holds_of_isAbsurd proves
    (proof.infer_holds table ofFacts ofHyps denied [] fun _ absent => nomatch absent)

theorem Cert.sound {cert : Cert} {goals : List Goal} (checked : cert.check facts goals = true) :
    ∀ goal ∈ goals, goal.Valid facts := by
  obtain ⟨atoms, proofs⟩ := cert
  simp only [Cert.check, Bool.and_eq_true] at checked
  obtain ⟨ordered, all⟩ := checked
  fun_induction Proof.proveAll facts atoms goals proofs with
  | case1 => exact fun _ absent => nomatch absent
  | case2 _ _ _ _ ih =>
    rw [Bool.and_eq_true] at all
    exact List.forall_mem_cons.mpr ⟨Proof.sound ordered all.1, ih all.2⟩
  | case3 => cases all

theorem Induction.sound {rule : Induction} (checked : rule.cert.check facts rule.goals = true)
    (ofFacts : ∀ fact ∈ facts, ∀ bound, fact.Holds world bound) : rule.fact.Holds world lanes := by
  let with0 (x : Int) (axis : Nat) := if axis = 0 then x else lanes axis
  have substituted (t : Term) (x : Int) :
      (rule.at t).Holds world (with0 x) ↔ rule.claim.Holds world (with0 (t.eval world (with0 x))) := by
    unfold Term.Holds Induction.at
    rw [Term.eval_subst (inner := world) (innerLanes := with0 (t.eval world (with0 x))) rfl rfl _ fun _ _ => rfl]
    intro axis
    by_cases first : axis = 0 <;> simp [with0, first, Term.eval]
  have base := Cert.sound checked _ (.head _)
  have step := Cert.sound checked _ (.tail _ (.head _))
  have all (n : Nat) : rule.claim.Holds world (with0 n) := by
    induction n with
    | zero => exact (substituted _ 0).mp (base world _ ofFacts fun _ absent => nomatch absent)
    | succ n ih =>
      refine (substituted _ n).mp (step world _ ofFacts ?_)
      simp [ih, Term.holds_le, Term.eval, with0]
  refine Term.holds_or.mpr ((Int.lt_or_le (lanes 0) 0).imp (fun negative => Term.holds_lt.mpr negative) fun nonneg => ?_)
  have same : with0 (lanes 0).toNat = lanes := by
    funext axis
    by_cases first : axis = 0 <;> simp [with0, first, Int.max_eq_left nonneg]
  exact same ▸ all _

end Warpproof
