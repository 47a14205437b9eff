import Warpproof.Check.Ptx.Ideal.Wanted
import Warpproof.Proofs.Ptx.Ideal.Formula

/-! The forms of the reference's elements mean what the reference says. -/
namespace Warpproof.Ptx.Normal

variable {R : Type} [Reals R] {m : Model R} {problem : Problem} {data : Object → Nat → Format → R}

/-- What the atoms that are in no table mean. -/
def Problem.cells (problem : Problem) (memory : Object → Nat → Format → Ideal R) (number : Nat) : Ideal R :=
  memory (.global (cellOf problem.free number).1.allocation) (cellOf problem.free number).2
    (cellOf problem.free number).1.format

/-- The model is one of the problem, for these inputs. -/
structure Problem.Has (problem : Problem) (data : Object → Nat → Format → R) (m : Model R) : Prop where
  reference : m.reference = problem.reference
  memory : m.memory = problem.reference.memory problem.known data
  integer : integerOf problem.tables = problem.reference.integer
  free : problem.free = problem.reference.inputs.filter (isFree problem.known)
  cells : ∀ number, firstCell ≤ number → m.atoms number = problem.cells m.memory number

section
variable (reference : Reference) (memory : Object → Nat → Format → Ideal R) {stages buffer : Nat} {offset : Int}

theorem contents_other (other : buffer < reference.inputs.length ∨ reference.inputs.length + stages ≤ buffer) :
    reference.contents memory stages buffer offset = reference.contents memory 0 buffer offset := by
  induction stages with
  | zero => rfl
  | succ stages ih => exact (if_pos (by omega)).trans (ih (by omega))

theorem contents_stage {number : Nat} (earlier : number < stages) :
    reference.contents memory stages (reference.inputs.length + number) offset =
      reference.contents memory (number + 1) (reference.inputs.length + number) offset := by
  induction earlier with
  | refl => rfl
  | @step stages earlier ih => rw [Reference.contents, if_pos (by have : number < stages := earlier; omega), ih]

end

theorem memory_free {reference : Reference} {known : Object → Nat → Option UInt8} {input : Input} {object : Object}
    {offset : Nat} {format : Format} (listed : input ∈ reference.inputs) (free : isFree known input)
    (holds : input.has object offset format) :
    reference.memory known data object offset format = .finite (data object offset format) := by
  obtain ⟨rfl, rfl, after, aligned, inside⟩ := of_decide_eq_true holds
  simp only [isFree, Bool.and_eq_true, Nat.all_eq_finRange_all, List.all_eq_true, Option.isNone_iff_eq_none] at free
  have unknown := free.2 ⟨_, inside⟩ (List.mem_finRange _)
  rw [Nat.div_mul_cancel (Nat.dvd_of_mod_eq_zero aligned), Nat.add_sub_cancel' after] at unknown
  simp only [Reference.memory, unknown]
  exact if_pos (List.any_eq_true.2 ⟨input, listed, holds⟩)

namespace Problem.Has

theorem freeCell (has : problem.Has data m) (object : Object) (offset : Nat) (format : Format) :
    Ready m (problem.freeCell object offset format) (m.memory object offset format) := by
  intro s found
  obtain ⟨inside, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 found
  have holds := List.findIdx_getElem (w := inside)
  generalize problem.free.findIdx _ = position at inside holds
  have value := has.cells (firstCell + (offset * problem.free.length + position)) (by omega)
  have quotient : (offset * problem.free.length + position) / problem.free.length = offset := by
    rw [Nat.mul_comm, Nat.mul_add_div (by omega), Nat.div_eq_of_lt inside, Nat.add_zero]
  simp only [Problem.cells, cellOf, Nat.add_sub_cancel_left, Nat.mul_add_mod_of_lt inside, quotient,
    ← List.getElem_eq_getD (h := inside)] at value
  have listed := List.getElem_mem inside
  generalize problem.free[position] = input at value holds listed
  obtain ⟨listed, free⟩ := List.mem_filter.1 (has.free ▸ listed)
  have finite := memory_free (data := data) listed free holds
  obtain ⟨rfl, rfl, _⟩ := of_decide_eq_true holds
  rw [← has.memory] at finite
  exact ⟨_, (Polynomial.Is.atom _).summand, by rw [value_of_finite (value.trans finite), finite]⟩

theorem cell (has : problem.Has data m) (object : Object) (offset : Nat) (format : Format) :
    Yields m (problem.cell object offset format) (m.memory object offset format) := by
  unfold Problem.cell
  split
  next s found =>
    obtain ⟨_, is, same⟩ := has.freeCell _ _ _ s found
    exact .pure (.cast (.finite (.single is)) same.symm)
  refine cached_sound rfl ?_
  have value := congrFun (congrFun (congrFun has.memory object) offset) format
  unfold Reference.memory at value
  split <;> simp only [‹assemble .. = _›] at value
  · exact (ofLiteral_sound _ _).cast value.symm
  · refine .ite (fun inside => ?_) fun outside => .pure (.cast .undefined (value.trans (if_neg outside)).symm)
    exact finiteAtom_sound (.nullary (.cell ..)) (value.trans (if_pos inside)) Sign.holds_any

theorem readyElement (has : problem.Has data m) (stages : Nat) (state : State) (buffer : Nat) (offset : Int)
    (sound : state.Sound m) :
    Ready m (problem.readyElement stages state buffer offset)
      (problem.reference.contents m.memory stages buffer offset) := by
  simp only [Problem.readyElement, inInput]
  split
  next input =>
    simp only [contents_other _ _ (.inl input), Reference.contents, List.getElem?_eq_getElem input]
    split
    · exact has.freeCell _ _ _
    · nofun
  next stage =>
    obtain ⟨number, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt stage)
    rw [Nat.add_sub_cancel_left]
    split
    next inside =>
      intro s found
      have := sound.recallSummand found
      rwa [Key.meaning, has.reference, Int.toNat_of_nonneg inside.2, ← contents_stage _ _ inside.1] at this
    next => nofun

theorem element (has : problem.Has data m) (stages : Nat) (defined : Bool) (buffer : Nat) (offset : Int)
    (assumed : defined → problem.reference.contents m.memory stages buffer offset ≠ .undefined) :
    Yields m (problem.element stages defined buffer offset)
      (problem.reference.contents m.memory stages buffer offset) := by
  induction stages using Nat.strongRecOn generalizing defined buffer offset with | ind stages ih
  rw [Problem.element]
  split
  next input found =>
    simp only [contents_other _ _ (.inl (List.getElem?_eq_some_iff.1 found).1), Reference.contents, found]
    exact .ite (fun inside => (has.cell _ _ _).cast (if_pos inside).symm) fun outside =>
      .pure (.cast .undefined (if_neg outside).symm)
  next missing =>
    obtain ⟨number, rfl⟩ := Nat.exists_eq_add_of_le (List.getElem?_eq_none_iff.1 missing)
    simp only [Nat.add_sub_cancel_left]
    by_cases earlier : number < stages
    case neg =>
      rw [contents_other _ _ (.inr (by omega))]
      simp only [Reference.contents, missing, earlier, false_and, dite_false]
      split <;> exact .pure .undefined
    rw [contents_stage _ _ earlier] at assumed ⊢
    have value :=
      Reference.contents.eq_2 problem.reference m.memory (problem.reference.inputs.length + number) offset number
    rw [if_neg (· rfl)] at value
    split <;> simp only [‹problem.reference.stages[number]? = _›] at value
    · split
      next inside =>
        refine cached_sound (by rw [Key.meaning, has.reference, Int.toNat_of_nonneg inside.2.1]) ?_
        rw [value, if_pos inside.2, ← has.integer] at assumed ⊢
        exact (ofFormula_sound (scope := problem.scope _ _) ⟨ih number earlier, has.readyElement _⟩ _ assumed).bind
          fun _ => share_sound
      next outside => exact .pure (.cast .undefined (value.trans (if_neg (outside ⟨earlier, ·⟩))).symm)
    · exact .pure (.cast .undefined value.symm)

theorem wanted (has : problem.Has data m) {output : Output} {index : List Nat}
    (defined : problem.reference.wanted m.memory output index ≠ .undefined) :
    Yields m (problem.wanted output index) (problem.reference.wanted m.memory output index) := by
  rw [Reference.wanted, ← has.integer] at defined ⊢
  exact ofFormula_sound (scope := problem.scope _ _) ⟨has.element _, has.readyElement _⟩ _ fun _ => defined

end Problem.Has
end Warpproof.Ptx.Normal
