import Warpproof.Spec.Ttir.Safety
import Warpproof.Proofs.Ttir.Launch

/-! What the goals about sites say of the events that the sites explain. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F] {inputs : Inputs F} {readOnly : List Nat} {sizes : List Expr} {wanted : Purpose → Bool}
  {checked : Checked inputs readOnly sizes wanted} {pid other : Pid} {event second : Event}

theorem Checked.Explains.spares {buffer : Nat} {offset : Int} {atomic : Bool}
    (explains : checked.Explains pid (.access ⟨buffer, offset, true, atomic⟩)) (isWanted : wanted .wellFormed = true) :
    buffer ∉ readOnly := by
  intro protects
  obtain ⟨site, member, world, lanes, agrees, holds, same⟩ := explains
  obtain ⟨rfl, _, writes, _⟩ := Access.mk.inj same
  refine checked.holds ⟨.wellFormed, site.reg, site.hyps, .lit 0⟩ ?_ isWanted world lanes agrees.has holds rfl
  simp only [launchObligations, List.mem_append]
  exact .inl (.inl (.inr (List.mem_map.mpr ⟨site, List.mem_filter.mpr ⟨member, by simp [← writes, protects]⟩, rfl⟩)))

theorem Checked.Explains.inBounds (explains : checked.Explains pid event) (bounds : wanted .bounds = true)
    (defined : wanted .defined = true) :
    event.isFault (fun buffer => inputs.value (sizes.getD buffer (.lit 0))) = false := by
  cases event with
  | undefined => cases defined.symm.trans explains
  | access access =>
    obtain ⟨site, member, world, lanes, agrees, holds, rfl⟩ := explains
    have asked : site.inBounds sizes ∈ launchObligations checked.notes readOnly sizes :=
      List.mem_append_left _ (List.mem_append_right _ (List.mem_map_of_mem member))
    have inside := Term.holds_within.mp (checked.holds _ asked bounds world lanes agrees.has holds)
    rw [agrees.has.closed] at inside
    exact decide_eq_false (not_not_intro inside)

/-! ## Races -/

theorem raceObligations_complete {sites : List Site} {a b : Site} (first : a ∈ sites) (second : b ∈ sites)
    (forward : a.mayConflict b = true) (backward : b.mayConflict a = true) :
    a.disjoint b ∈ raceObligations sites ∨ b.disjoint a ∈ raceObligations sites := by
  induction sites with
  | nil => cases first
  | cons site sites ih =>
    rcases List.mem_cons.mp first with rfl | laterFirst
    · exact .inl (List.mem_append_left _ (List.mem_map_of_mem (List.mem_filter.mpr ⟨second, forward⟩)))
    rcases List.mem_cons.mp second with rfl | laterSecond
    · exact .inr (List.mem_append_left _ (List.mem_map_of_mem (List.mem_filter.mpr ⟨first, backward⟩)))
    exact (ih laterFirst laterSecond).imp (List.mem_append_right _) (List.mem_append_right _)

/-- `even` at the even numbers and `odd` at the odd ones. -/
private def interleave {α : Type} (even odd : Nat → α) (n : Nat) : α := if n % 2 = 0 then even (n / 2) else odd (n / 2)

private theorem interleave_even {α : Type} {even odd : Nat → α} (n : Nat) : interleave even odd (2 * n) = even n := by
  simp [interleave]

private theorem interleave_odd {α : Type} {even odd : Nat → α} (n : Nat) : interleave even odd (2 * n + 1) = odd n := by
  rw [interleave, if_neg (by omega), show (2 * n + 1) / 2 = n by omega]

/-- The two programs' worlds are merged into one, in which the goal speaks of both. -/
theorem Site.same_program {a b : Site} {one two : Access} (disjoint : (a.disjoint b).goal.HoldsOn inputs)
    (first : a.Performs inputs pid one) (second : b.Performs inputs other two) (meet : one.offset = two.offset) :
    pid = other := by
  obtain ⟨left, leftLanes, leftAgrees, leftHolds, rfl⟩ := first
  obtain ⟨right, rightLanes, rightAgrees, rightHolds, rfl⟩ := second
  let world := inputs.world (interleave left.sym right.sym)
  let lanes := interleave leftLanes rightLanes
  have ofLeft (t : Term) : (t.copy 0).eval world lanes = t.eval left leftLanes := by
    refine Term.eval_subst (world := world) leftAgrees.input.symm leftAgrees.mem.symm
      (fun axis => ?_) (fun symbol _ => ?_) t
    · exact interleave_even axis
    · exact congrFun (interleave_even (even := left.sym) symbol) _
  have ofRight (t : Term) : (t.copy 1).eval world lanes = t.eval right rightLanes := by
    refine Term.eval_subst (world := world) rightAgrees.input.symm rightAgrees.mem.symm
      (fun axis => ?_) (fun symbol _ => ?_) t
    · exact interleave_odd axis
    · exact congrFun (interleave_odd (odd := right.sym) symbol) _
  have claim := disjoint world lanes Inputs.world_has <| by
    simp only [Site.disjoint, List.forall_mem_cons, List.forall_mem_append, List.forall_mem_map, Term.holds_eq]
    simp only [Term.Holds, ofLeft, ofRight]
    exact ⟨⟨meet, leftHolds⟩, rightHolds⟩
  have same (axis : Nat) (member : axis ∈ [0, 1, 2]) (inside : axis < 3 := by decide) :
      pid.get axis = other.get axis := by
    have equal := (ofLeft (.var axis)).symm.trans
      ((Term.holds_eq.mp (Term.holds_all.mp claim _ (List.mem_map_of_mem member))).trans (ofRight (.var axis)))
    simp only [Term.var, Term.eval, leftAgrees.sym axis inside, rightAgrees.sym axis inside] at equal
    exact Int.ofNat_inj.mp equal
  cases pid
  cases other
  exact Pid.mk.injEq .. ▸ ⟨same 0 (by decide), same 1 (by decide), same 2 (by decide)⟩

theorem Checked.Explains.raceFree (explains : checked.Explains pid event) (also : checked.Explains other second)
    (races : ∀ reg, wanted (.race reg) = true) (different : pid ≠ other) : event.conflicts second = false := by
  obtain one | _ := event
  case undefined => rfl
  obtain two | _ := second
  case undefined => rfl
  refine decide_eq_false fun conflict => different ?_
  obtain ⟨a, first, performsOne⟩ := explains
  obtain ⟨b, second, performsTwo⟩ := also
  have may : a.mayConflict b = true ∧ b.mayConflict a = true := by
    obtain ⟨_, _, _, _, rfl⟩ := performsOne
    obtain ⟨_, _, _, _, rfl⟩ := performsTwo
    simp only [Site.access] at conflict
    grind [Site.mayConflict]
  rcases raceObligations_complete first second may.1 may.2 with asked | asked
  · exact Site.same_program (checked.holds _ (List.mem_append_right _ asked) (races _)) performsOne performsTwo
      conflict.2.1
  · exact (Site.same_program (checked.holds _ (List.mem_append_right _ asked) (races _)) performsTwo performsOne
      conflict.2.1.symm).symm

end Warpproof.Ttir
