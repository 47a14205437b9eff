import Warpproof.Proofs.Ttir.Point
import Warpproof.Proofs.Ttir.Scalar

/-! Executing one operation symbolically accounts for its result and for its events. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F] {setting : Setting F} {world : World} {point : Point} {regs : Registers F}
  {op : Op} {around : Surroundings F} {shape : Shape} {lanes : Nat → Int} {lane : Nat} {plain : Bool}
  {unknown known : Known} {event : Event}

theorem Point.Holds.operand (holds : point.Holds setting regs world) (places : shape.Places lanes lane)
    (operands : List Reg) (index : Nat) :
    ((operands.map (point.known shape)).getD index .nothing).Describes world lanes
      ((operands.map (regs.get · lane)).getD index default) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases operands[index]?
  · trivial
  · exact holds.describes places _

theorem Op.symbolic_describes {context : Context} (holds : point.Holds setting regs world)
    (faithful : context.Describes world around) (places : op.shape.Places lanes lane)
    (fallback : unknown.Describes world lanes (op.valueAt regs around lane))
    (required : plain = true → ∀ claim, op.precondition point true = some claim → claim.Holds world lanes)
    (found : op.symbolic context point plain unknown = some known) :
    known.Describes world lanes (op.valueAt regs around lane) := by
  obtain ⟨reg, shape, elem, action⟩ := op
  dsimp only at places
  cases action with
  | map fn operands =>
    refine Fn.symbolic_describes (holds.operand places operands) fallback ?_ found
    rintro isPlain operation w rfl
    exact required isPlain
  | range start =>
    cases found
    refine Known.describes_wrapped ?_ fun fits => wrap_of_fits (by decide) ?_
    · split <;> simp only [Term.eval, Bin.apply, places.position] <;> omega
    · have := places.lt
      have := of_decide_eq_true fits
      dsimp only at this
      omega
  | programId axis =>
    obtain ⟨inside, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp found
    exact Known.describes_exact (faithful.pid axis inside)
  | numPrograms axis =>
    obtain ⟨inside, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp found
    exact Known.describes_exact (faithful.grid axis inside lanes)
  | view source sourceShape axes =>
    cases sourceShape
    · cases found
      exact holds.describes (shape := []) rfl source
    · obtain ⟨fits, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp found
      exact (Known.describes_map (Term.eval_at ..)).mpr (holds.describes (places.view fits) source)
  | reshape source =>
    cases found
    unfold Sym.element
    split
    next fits =>
      exact (Known.describes_map (Term.eval_at ..)).mpr
        (holds.regs source _ _ (Shape.places_coordinates (Nat.lt_of_lt_of_le places.lt fits) places.position))
    next => trivial
  | load atomic ptr mask other =>
    simp only [Op.symbolic] at found
    split at found
    case h_2 => cases found
    rename_i width buffer offset pointer
    obtain ⟨readOnly, found⟩ := Option.ite_none_right_eq_some.mp found
    have address := holds.describes places ptr
    rw [pointer, Known.Describes] at address
    have loaded : (Known.int width reg true (.mem buffer width offset)).Describes world lanes
        (Memory.read around.memory (.int width) (regs.get ptr lane)) := by
      refine Known.describes_exact ?_
      simp only [address, Memory.read, signed_int, Term.eval,
        faithful.memory buffer (List.contains_iff_mem.mp readOnly)]
    cases mask with
    | none => cases found; exact loaded
    | some mask =>
      obtain ⟨enabled, truth, rfl⟩ := Option.map_eq_some_iff.mp found
      have truth : _ ↔ regs.enables (some mask) lane = true := (holds.describes places mask).truth truth
      refine Known.describes_choose (fun on => ?_) fun off => ?_
      · simpa only [Op.valueAt, if_pos (truth.mp on)] using loaded
      · cases other with
        | none => exact fallback
        | some other =>
          simpa only [Op.valueAt, if_neg (mt truth.mpr off), Option.elim] using holds.describes places other
  | _ => cases found

/-- An access through `ptr` is one of its site's. -/
theorem Point.Holds.access {reg ptr : Reg} {mask : Option Reg} {writes atomic : Bool}
    (holds : point.Holds setting regs world) (places : shape.Places lanes lane)
    (accepted : setting.AcceptsAll (point.site reg shape (shape.bounds 0 ++ point.hyps) ptr mask writes atomic))
    (happens : (if regs.enables mask lane then some (Event.through (regs.get ptr lane) writes atomic) else none) =
      some event) : setting.allowed event := by
  obtain ⟨enabled, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp happens
  have address := holds.describes places ptr
  unfold Point.site at accepted
  extract_lets hyps at accepted
  have granted : ∀ hyp ∈ hyps, hyp.Holds world lanes := by
    unfold hyps
    split
    next truth =>
      obtain ⟨mask, rfl, known⟩ := Option.bind_eq_some_iff.mp truth
      exact List.forall_mem_cons.mpr
        ⟨((holds.describes places mask).truth known).mpr enabled, holds.grants.inside places⟩
    next => exact holds.grants.inside places
  split at accepted
  next pointer =>
    rw [pointer, Known.Describes] at address
    rw [address]
    exact accepted _ (.head _) world lanes holds.grants.base granted
  next => exact absurd rfl (accepted _ (.head _) (setting.essential _ rfl) world lanes holds.grants.base granted)

theorem Op.event_allowed (holds : point.Holds setting regs world) (places : op.shape.Places lanes lane)
    (accepted : setting.AcceptsAll (op.sites point (op.shape.bounds 0 ++ point.hyps)))
    (required : setting.allowed .undefined ∨
      ∀ claim, op.precondition point plain = some claim → claim.Holds world lanes)
    (happens : op.eventAt regs lane = some event) : setting.allowed event := by
  have require {defined : Bool} (happens : (if defined then none else some Event.undefined) = some event)
      (enough : (∀ claim, op.precondition point plain = some claim → claim.Holds world lanes) → defined = true) :
      setting.allowed event := by
    obtain ⟨undefined, ⟨⟩⟩ := Option.ite_none_left_eq_some.mp happens
    exact required.resolve_right (mt enough undefined)
  obtain ⟨reg, shape, elem, action⟩ := op
  dsimp only at places
  cases action with
  | load | store | update => exact holds.access places accepted happens
  | map fn operands =>
    cases fn with
    | arith =>
      exact require happens
        (IntOp.defined_of_precondition (holds.operand places operands 0) (holds.operand places operands 1))
    | _ => cases happens
  | gather source sourceShape axis indices width =>
    refine require happens fun required => ?_
    have inside := required _ rfl
    cases index : (point.known shape indices).signed width <;> simp only [index, Option.elim] at inside
    · exact absurd rfl inside
    · rw [Term.holds_within, (holds.describes places indices).signed index] at inside
      exact decide_eq_true inside
  | assume condition =>
    refine require happens fun required => ?_
    have assumed := required _ rfl
    cases truth : (point.known shape condition).truth <;> simp only [truth, Option.getD] at assumed
    · exact absurd rfl assumed
    · exact ((holds.describes places condition).truth truth).mp assumed
  | _ => cases happens

private theorem Op.precondition_holds {claim : Term} (holds : point.Holds setting regs world)
    (places : op.shape.Places lanes lane) (accepted : setting.AcceptsAll (op.execute setting.context point).2)
    (wanted : setting.wanted (if setting.context.hints.plain.contains op.reg then .plain else .defined) = true)
    (found : op.precondition point (setting.context.hints.plain.contains op.reg) = some claim) :
    claim.Holds world lanes := by
  simp only [Op.execute, found] at accepted
  exact accepted _ (.head _) wanted world lanes holds.grants.base (holds.grants.inside places)

theorem Op.events_allowed (holds : point.Holds setting regs world)
    (accepted : setting.AcceptsAll (op.execute setting.context point).2) :
    ∀ event ∈ op.events regs, setting.allowed event := by
  intro event member
  obtain ⟨lane, inside, happens⟩ := List.mem_filterMap.mp member
  obtain ⟨lanes, places⟩ := Shape.exists_places (List.mem_range.mp inside)
  refine Op.event_allowed (plain := setting.context.hints.plain.contains op.reg) holds places
    (List.forall_mem_append.mp (List.forall_mem_append.mp accepted).1).2 ?_ happens
  cases wanted : setting.wanted .defined
  · exact .inl (setting.lenient wanted)
  · refine .inr fun _ => Op.precondition_holds holds places accepted ?_
    split
    · exact setting.essential _ rfl
    · exact wanted

theorem Op.execute_grows (settled : world.Settles point.next (point.Holds setting regs))
    (accepted : setting.AcceptsAll (op.execute setting.context point).2) (admitted : setting.admits around) :
    world.Grows point.next (op.execute setting.context point).1.next
      ((op.execute setting.context point).1.Holds setting ((op.reg, op.result regs around) :: regs)) := by
  refine Point.define_grows (elem := op.elem) settled (List.forall_mem_append.mp accepted).2
    fun later agrees means lanes lane places => ?_
  have holds := settled later agrees
  have fallback := Known.describes_named means places
  have value : (op.result regs around).getD lane default = op.valueAt regs around lane := by
    simp [Op.result, show lane < op.shape.size from places.lt]
  rw [value] at fallback ⊢
  refine .orElse (.pruned ?_) fallback
  cases found : op.symbolic .. with
  | none => trivial
  | some known =>
    refine Op.symbolic_describes holds (setting.faithful _ _ admitted holds.grants.base) places fallback
      (fun plain claim required => ?_) found
    exact Op.precondition_holds holds places accepted (if_pos plain ▸ setting.essential _ rfl) (plain ▸ required)

end Warpproof.Ttir
