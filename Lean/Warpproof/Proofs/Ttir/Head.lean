import Warpproof.Proofs.Ttir.Point

/-! Arriving at a loop's head: the ghosts take the values that the arrival supplies. -/
namespace Warpproof

variable {world later : World} {lanes : Nat → Int} {id limit : Nat} {ghosts : List (Nat × Term)} {t : Term}

theorem Term.eval_of_symbolsBelow (below : t.symbolsBelow limit = true) (agrees : world.Agrees limit later) :
    t.eval later lanes = t.eval world lanes := by
  induction t <;> simp only [symbolsBelow, Bool.and_eq_true, decide_eq_true_eq] at below <;>
    simp only [eval, agrees.input, agrees.mem, agrees.sym, *]

def World.arrived (world : World) (id : Nat) (ghosts : List (Nat × Term)) : World :=
  { world with
    sym := fun symbol index =>
      if symbol < id then world.sym symbol index else ((ghosts.lookup symbol).getD (.lit 0)).eval world fun _ => 0 }

theorem World.agrees_arrived : world.Agrees id (world.arrived id ghosts) :=
  ⟨rfl, rfl, fun _ below => funext fun _ => if_pos below⟩

theorem Term.eval_arriving (below : t.symbolsBelow limit = true)
    (agrees : (world.arrived id ghosts).Agrees limit later) :
    (t.arriving id ghosts).eval world lanes = t.eval later lanes := by
  rw [eval_of_symbolsBelow below agrees]
  refine eval_subst (world := world) (inner := world.arrived id ghosts) (lane := .lane) rfl rfl (fun _ => rfl)
    (fun symbol index => ?_) t
  simp only [World.arrived]
  split
  · rfl
  · exact eval_at ..

namespace Ttir

variable {F : Type} [Floats F] {setting : Setting F} {hyps : List Term} {again : Bool} {values : List Sym}
  {tensors : List (Tensor F)} {regs : Registers F} {outer : Point} {head : Head}

theorem Known.describes_of_matching {value template : Known} {x : Scalar F}
    (describes : value.Describes world lanes x)
    (matched : ∀ claim, value.matching template = some claim → claim.Holds world lanes) :
    template.Describes world lanes x := by
  match template with
  | .nothing => trivial
  | .bool _ => exact absurd rfl (matched _ rfl)
  | .int width _ true _ =>
    have same := matched _ rfl
    cases found : value.signed width <;> rw [found] at same
    · exact absurd rfl same
    · exact describes_exact ((describes.signed found).symm.trans (Term.holds_eq.mp same))
  | .int width _ false _ =>
    have same := matched _ rfl
    cases found : value.bits width <;> rw [found] at same
    · exact absurd rfl same
    · exact describes_bits (Term.holds_eq.mp same ▸ describes.bits found)
  | .ptr buffer _ =>
    have same := matched _ rfl
    repeat' split at same
    next equal => rwa [Describes, ← Term.holds_eq.mp same, ← equal]
    all_goals exact absurd rfl same

/-- Parameters that match their templates in `world` are described by them in `later`. -/
theorem bindTemplates_holds {arrive : Term → Term} {params : List Decl} {templates : List Sym}
    (grants : setting.Grants hyps world) (describes : DescribeAll world values tensors)
    (accepted : setting.AcceptsAll (matchTemplates again hyps arrive params templates values))
    (arrives : ∀ template ∈ templates, ∀ lanes,
      (arrive template.known.term).eval world lanes = template.known.term.eval later lanes)
    (holds : outer.Holds setting regs later) :
    Point.Holds ⟨bindTemplates outer.regs params templates, outer.hyps, outer.next⟩ setting
      (regs.bind params tensors) later := by
  induction params generalizing outer regs tensors templates values with
  | nil => exact holds
  | cons decl decls ih =>
    match templates, values, tensors with
    | [], _, _ | _ :: _, [], _ => exact (grants.failure (accepted _ (.head _))).elim
    | _ :: _, _ :: _, [] => exact describes.elim
    | template :: templates, value :: values, tensor :: tensors =>
      have ⟨first, others⟩ := List.forall_mem_cons.mp arrives
      simp only [matchTemplates] at accepted
      refine ih (outer := ⟨(decl.reg, template) :: outer.regs, outer.hyps, outer.next⟩) describes.2 ?_ others
        (holds.push fun lanes lane places => (Known.describes_map (first lanes)).mp ?_)
      · split at accepted
        · exact (List.forall_mem_cons.mp accepted).2
        · exact accepted
      · refine Known.describes_of_matching (describes.1.as places) fun _ found => ?_
        rw [found] at accepted
        exact grants.goal places (accepted _ (.head _))

theorem Head.arrive_settles (wellScoped : head.wellScoped = true) (fresh : outer.next ≤ head.id)
    (counter : head.id < head.next) (settled : world.Settles outer.next (outer.Holds setting regs))
    (grants : setting.Grants hyps world) (describes : DescribeAll world values tensors)
    (counted : again = true → 0 ≤ world.sym head.id 0)
    (accepted : setting.AcceptsAll (head.arrive again hyps values)) :
    world.Grows outer.next head.next ((head.point outer).Holds setting (regs.bind head.params tensors)) := by
  simp only [Head.wellScoped, Bool.and_eq_true, List.all_eq_true] at wellScoped
  have le : outer.next ≤ head.next := Nat.le_trans fresh (Nat.le_of_lt counter)
  let count : Term := if again then .bin .add (.var head.id) (.lit 1) else .lit 0
  let ghosts := (head.id, count) :: ghostValues head.params head.first values
  have arrived : world.Agrees outer.next (world.arrived head.id ghosts) := World.agrees_arrived.mono fresh
  refine ⟨le, _, arrived, fun later agrees => ?_⟩
  have holds := settled later (arrived.trans agrees le)
  have ⟨matched, invariant⟩ := List.forall_mem_append.mp accepted
  have bound := bindTemplates_holds grants describes matched
    (fun template member _ => Term.eval_arriving (wellScoped.1 template member) agrees) holds
  refine ⟨⟨holds.grants.base, fun lanes => List.forall_mem_append.mpr
    ⟨fun hyp member => ?_, List.forall_mem_cons.mpr ⟨?_, holds.grants.holds lanes⟩⟩⟩, bound.regs⟩
  · obtain ⟨index, found⟩ := List.getElem?_of_mem member
    rw [Term.Holds, ← Term.eval_arriving (wellScoped.2 hyp member) agrees]
    exact grants.goal (shape := []) rfl
      (invariant _ (List.mem_map.mpr ⟨(hyp, index), List.mem_zipIdx_iff_getElem?.mpr found, rfl⟩))
  · simp only [Term.holds_le, Term.var, Term.eval, agrees.sym _ counter, World.arrived, Nat.lt_irrefl, if_false,
      ghosts, List.lookup_cons_self, Option.getD_some, count]
    split
    next isAgain => exact Int.le_add_one (counted isAgain)
    next => exact Int.le_refl 0

theorem Head.count_nonneg (holds : (head.point outer).Holds setting regs world) : 0 ≤ world.sym head.id 0 :=
  Term.holds_le.mp (holds.grants.holds (fun _ => 0) _ (List.mem_append_right _ (.head _)))

end Ttir
end Warpproof
