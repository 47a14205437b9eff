import Warpproof.Check.Ptx.Symbolic.Fork
import Warpproof.Proofs.Ptx.Symbolic.Step

/-! Whichever arm of a branch the inputs take, the merged runner is where that arm leads. -/
namespace Warpproof.Ptx.Symbolic
variable {L : Type} {world : World L} {inputs : Inputs} {shared next final : Shared} {one other merged : Runner L}
  {others : List (Runner L)} {predicate : Term} {expected : Bool}

/-- All that quiet steps leave alone. -/
def lasting (shared : Shared) (runner : Runner L) : Shared × Actor × L × Nat :=
  ({ shared with labels := 0 }, runner.actor, runner.ledger, runner.home)

def Outcome.Keeps (before : Shared × Actor × L × Nat) : Outcome L → Prop
  | .moved shared runner | .forked shared _ _ runner _ => lasting shared runner = before
  | _ => True

theorem Runner.step_keeps (quiet : one.isQuiet) : (one.step world shared).Keeps (lasting shared one) := by
  unfold Runner.isQuiet at quiet
  split at quiet <;> first | cases quiet; done | simp only [Runner.step, ‹one.todo = _›, Runner.execute, Runner.access]
  all_goals repeat' split
  all_goals trivial

theorem rejoin_keeps {fork fuel}
    (joined : rejoin world fork fuel shared predicate expected one other = some (final, merged))
    (alike : (lasting shared other).2 = (lasting shared one).2) : lasting final merged = lasting shared one := by
  fun_induction rejoin world fork fuel shared predicate expected one other generalizing final merged
  all_goals try (cases joined; done)
  next => cases joined; rfl
  next ih => exact (ih joined alike.symm).trans (Prod.ext rfl alike)
  next quiet _ _ stepped ih =>
    have kept := stepped ▸ Runner.step_keeps (by simpa using quiet)
    exact (ih joined (alike.trans (congrArg (·.2) kept).symm)).trans kept
  next quiet _ _ _ _ _ stepped _ _ inner ihInner ih =>
    have kept := (ihInner inner rfl).trans
      (stepped ▸ Runner.step_keeps (by simpa using quiet) : Outcome.Keeps _ (.forked ..))
    exact (ih joined (alike.trans (congrArg (·.2) kept).symm)).trans kept

theorem Reaches.relabel {runners : List (Runner L)} (reaches : Reaches world inputs shared runners)
    (same : { next with labels := 0 } = { shared with labels := 0 }) : Reaches world inputs next runners := by
  obtain ⟨state, roster, store, meetings, tallies⟩ := reaches
  cases next; cases shared; cases same
  exact ⟨state, roster, store, meetings, tallies⟩

/-- A runner may give way to any that stands for the same actor in the same state. -/
theorem Reaches.replace (reaches : Reaches world inputs shared (one :: others)) (actor : merged.actor = one.actor)
    (own : merged.local world inputs = one.local world inputs)
    (count : one.delay.Bounded world inputs →
      merged.count world inputs = one.count world inputs ∧ merged.delay.Bounded world inputs) :
    Reaches world inputs shared (merged :: others) := by
  obtain ⟨state, ⟨reachable, live, distinct, ended, covers, bounded⟩, describes⟩ := reaches
  exact ⟨state, ⟨reachable, by grind, by grind, ended, by grind, by grind⟩, describes⟩

theorem bits_select {label : Nat} {a b : Term} : bitsIn world inputs (.apply label .select a b predicate) =
    bitsIn world inputs (if isTrue (bitsIn world inputs predicate) then a else b) := by
  simp only [Term.bits, Fn.apply, Fn.exact]
  split <;> rfl

theorem Runner.bits_allSteps {label : Nat} (bounded : one.delay.Bounded world inputs)
    (small : one.mostSteps < UInt64.size) :
    (bitsIn world inputs (one.allSteps label)).toNat = one.count world inputs ∧
      one.count world inputs ≤ one.mostSteps := by
  simp [Runner.allSteps, bitsIn, Term.bits, Fn.apply, Fn.exact, Ty.wrap, lowBits, Runner.count, Delay.Bounded,
    Runner.mostSteps, UInt64.size] at *
  omega

theorem Reaches.merge {label : Nat} (meets : one.meets other) (small : max one.mostSteps other.mostSteps < UInt64.size)
    (alike : (lasting shared other).2 = (lasting shared one).2)
    (reaches : Reaches world inputs shared
      ((if isTrue (bitsIn world inputs predicate) then one else other) :: others)) :
    Reaches world inputs shared (one.merge label predicate other :: others) := by
  simp only [Runner.meets, Bool.and_eq_true, List.isEmpty_iff, decide_eq_true_eq] at meets
  simp only [lasting, Prod.mk.injEq] at alike
  refine reaches.replace (by split <;> simp [Runner.merge, alike]) ?_ fun bounded => ?_
  · have registers : (one.merge label predicate other).registers.map (bitsIn world inputs) =
        (if isTrue (bitsIn world inputs predicate) then one else other).registers.map (bitsIn world inputs) := by
      ext index inside
      · split <;> simp [Runner.merge, meets]
      · have : index < other.registers.size := by simpa [Runner.merge, meets] using inside
        simp only [Runner.merge, Array.getElem_map, Array.getElem_mapIdx, same, Array.getD, this, dite_true]
        split
        · split <;> simp_all
        · rw [bits_select]; split <;> rfl
    simp only [Runner.local, registers]
    split <;> simp [Runner.merge, meets, alike]
  · have steps := Runner.bits_allSteps (label := label) bounded (by split <;> omega)
    simp only [Runner.count, Delay.Bounded, Runner.merge, bits_select] at steps ⊢
    split <;> simp only [*, if_true, Bool.false_eq_true, if_false] at steps <;> omega

theorem Reaches.rejoin {fork fuel} (safe : world.Safe) (admits : world.Admits inputs)
    (joined : rejoin world fork fuel shared predicate expected one other = some (final, merged))
    (reaches : Reaches world inputs shared
      ((if isTrue (bitsIn world inputs predicate) = expected then one else other) :: others))
    (alike : (lasting shared other).2 = (lasting shared one).2 := by rfl) :
    Reaches world inputs final (merged :: others) := by
  fun_induction Symbolic.rejoin world fork fuel shared predicate expected one other generalizing final merged
  all_goals try (cases joined; done)
  next meeting small =>
    cases joined
    obtain ⟨meets, rfl⟩ := meeting
    exact (reaches.merge meets small alike).relabel rfl
  next ih => exact ih joined (by grind) alike.symm
  next quiet _ _ stepped ih =>
    have kept := stepped ▸ Runner.step_keeps (by simpa using quiet)
    refine ih joined ?_ (alike.trans (congrArg (·.2) kept).symm)
    split at reaches
    · rw [if_pos ‹_›]; exact (stepped ▸ reaches.step safe admits : Outcome.Sound _ _ _ (.moved ..))
    · rw [if_neg ‹_›]; exact reaches.relabel (congrArg (·.1) kept)
  next quiet _ _ _ _ _ stepped _ _ inner ihInner ih =>
    have kept := (rejoin_keeps inner rfl).trans
      (stepped ▸ Runner.step_keeps (by simpa using quiet) : Outcome.Keeps _ (.forked ..))
    refine ih joined ?_ (alike.trans (congrArg (·.2) kept).symm)
    split at reaches
    · rw [if_pos ‹_›]; exact ihInner inner (stepped ▸ reaches.step safe admits : Outcome.Sound _ _ _ (.forked ..)) rfl
    · rw [if_neg ‹_›]; exact reaches.relabel (congrArg (·.1) kept)

end Warpproof.Ptx.Symbolic
