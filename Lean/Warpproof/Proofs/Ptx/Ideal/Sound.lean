import Warpproof.Check.Ptx.Ideal.Compare
import Warpproof.Proofs.Ptx.Ideal.Actual
import Warpproof.Proofs.Ptx.Ideal.Vanish

/-! Terms that pass the comparison equal the reference. -/
namespace Warpproof.Ptx
namespace Normal

variable {R : Type} [Reals R] {m : Model R} {problem : Problem} {data : Object → Nat → Format → R}
  {terms : Nat → Nat → Nat → Term} {output : Output} {memory : Object → Nat → Format → Ideal R}

/-- The element equals the reference's, unless that is undefined. -/
def Meets (reference : Reference) (memory : Object → Nat → Format → Ideal R) (terms : Nat → Nat → Nat → Term)
    (output : Output) (number : Nat) : Prop :=
  let index := indexOf output.shape number
  (terms output.allocation (output.place index) output.format.bytes).ideal memory ⟨output.format, 0⟩ =
    reference.wanted memory output index

def Defined (reference : Reference) (memory : Object → Nat → Format → Ideal R) (output : Output) : Prop :=
  ∀ number < elementCount output.shape, reference.wanted memory output (indexOf output.shape number) ≠ .undefined

theorem Problem.Has.objection (has : problem.Has data m) (defined : Defined problem.reference m.memory output)
    {number : Nat} (inside : number < elementCount output.shape) :
    Ensures m (problem.objection terms output number)
      (· = none → Meets problem.reference m.memory terms output number) := by
  refine (has.wanted (defined number inside)).bind fun wanted is => ?_
  split
  · exact .pure nofun
  · refine (has.actual _ _ _).bind fun _ actual => .inspect fun state sound none => ?_
    split at none
    · exact sound.meets actual is ‹_›
    · cases none

theorem Problem.Has.batch (has : problem.Has data m) (defined : Defined problem.reference m.memory output)
    {limit : Option Nat} {number count : Nat} (inside : number + count ≤ elementCount output.shape)
    (earlier : ∀ k < number, Meets problem.reference m.memory terms output k) :
    Ensures m (problem.batch terms output limit number count)
      (∀ k < ·.1, Meets problem.reference m.memory terms output k) := by
  induction count generalizing limit number with
  | zero => exact .pure earlier
  | succ count ih =>
    refine (has.objection defined (by omega)).bind fun objection meets => ?_
    cases objection with
    | some => exact .pure earlier
    | none =>
      have earlier := Nat.forall_lt_succ_right.2 ⟨earlier, meets rfl⟩
      exact .read fun _ _ => .ite (fun _ => .pure earlier) fun _ => ih (by omega) earlier

theorem batches_sound (tables : integerOf problem.tables = problem.reference.integer)
    (free : problem.free = problem.reference.inputs.filter (isFree problem.known))
    (starts : memory = problem.reference.memory problem.known data) (defined : Defined problem.reference memory output)
    {position number fuel : Nat} (earlier : ∀ k < number, Meets problem.reference memory terms output k)
    (passes : problem.batches terms output position number fuel = .ok ()) :
    ∀ k < elementCount output.shape, Meets problem.reference memory terms output k := by
  fun_induction Problem.batches problem terms output position number fuel with
  | case1 | case4 | case5 => cases passes
  | case2 => exact fun k below => earlier k (by omega)
  | case3 number _ _ _ after ran ih =>
    have has : problem.Has data
        ⟨problem.reference, memory, solution memory (problem.cells memory) after.atoms.toList⟩ :=
      ⟨rfl, starts, tables, free, fun _ => solution_cell⟩
    exact ih (has.batch defined (by omega) earlier _ _ _ ran (solution_agrees _ _ _ _) .empty).2 passes

theorem passes_each {α ε : Type} {check : α → Except ε Unit} {items : List α} (passes : items.forM check = .ok ()) :
    ∀ item ∈ items, check item = .ok () := by
  induction items with
  | nil => nofun
  | cons first rest ih =>
    rw [List.forM] at passes
    cases result : check first <;> rw [result] at passes
    · cases passes
    · exact List.forall_mem_cons.2 ⟨result, ih passes⟩

end Normal

theorem Reference.equals_of_compare {reference : Reference} {known : Object → Nat → Option UInt8}
    {terms : Nat → Nat → Nat → Term} (passes : reference.compare known terms = .ok ()) :
    reference.Equals known terms := by
  intro R _ data memory defined output listed
  obtain ⟨position, found⟩ := List.getElem?_of_mem listed
  have passes := Normal.passes_each passes (output, position) (List.mem_zipIdx_iff_getElem?.2 found)
  have attempt {names : Bool} {fuel : Nat} := Normal.batches_sound (terms := terms) (position := position)
    (fuel := fuel) (problem := .of reference known names) (data := data) (number := 0)
    rfl rfl rfl (defined output listed) nofun
  simp only [compareOutput] at passes
  split at passes
  · exact attempt ‹_›
  · cases second : Normal.Problem.batches .. <;> rw [second] at passes
    · cases passes
    · exact attempt second

end Warpproof.Ptx
