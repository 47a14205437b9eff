import Warpproof.Proofs.Equivalence.Folds

/-! An operation's loads and writes are the deeds of its plan. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols : List Int} {point : Point} {regs : Registers (Ideal R)}
  {around : Surroundings (Ideal R)} {op : Op} {kind : Kind} {ptr : Reg} {mask : Option Reg} {value : Formula Term}
  {hints : Hints} {lane : Nat}

/-- The terms say exactly which lanes are enabled, and where those point. -/
def Aims (world : World) (lanes : Nat → Int) (regs : Registers (Ideal R)) (lane : Nat) (ptr : Reg) (mask : Option Reg)
    (enabled : List Term) (buffer : Nat) (offset : Term) : Prop :=
  (All world lanes enabled ↔ regs.enables mask lane = true) ∧
    (regs.enables mask lane = true → regs.get ptr lane = .ptr buffer (offset.eval world lanes))

theorem Point.Holds.aims (holds : point.Holds scene symbols regs)
    (accepts : scene.Accepts (point.access op kind ptr mask value).2) :
    ∃ buffer offset enabled given, (point.value op.shape ptr).known = .ptr buffer offset ∧
      point.mask op.shape mask = some (enabled, given) ∧ ∀ more lanes lane, op.shape.Places lanes lane →
        Aims (scene.world (symbols ++ more)) lanes regs lane ptr mask enabled buffer offset := by
  simp only [Point.access] at accepts
  split at accepts
  case h_2 => exact (accepts.refused holds.hyps).elim
  rename_i buffer offset enabled given pointer masked
  have ⟨ofMask, ofPointer⟩ := Scene.accepts_append.mp accepts
  refine ⟨buffer, offset, enabled, given, pointer, masked, fun more lanes lane places => ?_⟩
  have inside := holds.inside_shape more places
  have truth : All (scene.world (symbols ++ more)) lanes enabled ↔ regs.enables mask lane = true := by
    cases mask with
    | none => cases masked; exact ⟨fun _ => rfl, fun _ => all_nil⟩
    | some mask =>
      obtain ⟨condition, found, ⟨⟩⟩ := Option.map_eq_some_iff.mp masked
      exact all_one.trans (((holds.describes more places mask).known (ofMask.required inside)).truth found)
  refine ⟨truth, fun on => ?_⟩
  have address := (holds.describes more places ptr).known (ofPointer.required (all_append.mpr ⟨truth.mpr on, inside⟩))
  rwa [pointer] at address

/-- The deeds of an access, lane by lane. -/
theorem Point.Holds.access_deeds (holds : point.Holds scene symbols regs)
    (accepts : scene.Accepts (point.access op kind ptr mask value).2) :
    ∃ deeds : Nat → List (Deed R),
      (point.access op kind ptr mask value).1.deeds scene symbols = (List.range op.shape.size).flatMap deeds ∧
      ∀ lane < op.shape.size, (regs.enables mask lane = false ∧ deeds lane = []) ∨ ∃ buffer offset,
        regs.enables mask lane = true ∧ regs.get ptr lane = .ptr buffer offset ∧ deeds lane =
          [⟨kind, buffer, offset,
            value.denote (scene.world symbols) scene.contents (padded (op.shape.locate lane))⟩] := by
  obtain ⟨buffer, offset, enabled, given, pointer, masked, aims⟩ := holds.aims accepts
  simp only [Point.access, pointer, masked, Plan.deeds]
  refine ⟨_, rfl, fun lane inside => ?_⟩
  have ⟨truth, address⟩ := aims [] _ lane (Shape.places_locate inside)
  rw [List.append_nil] at truth address
  split
  next on => exact .inr ⟨_, _, truth.mp on, address (truth.mp on), rfl⟩
  next off => exact .inl ⟨Bool.eq_false_iff.mpr (mt truth.mpr off), rfl⟩

theorem Point.Holds.stored (holds : point.Holds scene symbols regs) (inside : lane < op.shape.size) (reg : Reg) :
    ((point.value op.shape reg).real.denote (scene.world symbols) scene.contents
      (padded (op.shape.locate lane))).Refines
      (regs.get reg lane).ideal := by
  simpa only [List.append_nil] using (holds.describes [] (Shape.places_locate inside) reg).real

/-- It is enough that each lane's writes carry out its deeds. -/
private theorem wrote_lanes {deeds : Nat → List (Deed R)} {count : Nat}
    (each : ∀ lane < count, ∀ earlier, Wrote around.memory earlier (op.writesBelow regs around lane) →
      Wrote around.memory (earlier ++ deeds lane) (op.writesBelow regs around (lane + 1))) :
    Wrote around.memory ((List.range count).flatMap deeds) (op.writesBelow regs around count) := by
  induction count with
  | zero => exact .nil
  | succ count ih =>
    rw [List.range_succ, List.flatMap_append, List.flatMap_singleton]
    exact each count (Nat.lt_succ_self _) _ (ih fun lane below => each lane (Nat.lt_succ_of_lt below))

private theorem writesBelow_succ : op.writesBelow regs around (lane + 1) =
    match op.action with
    | .store _ ptr value mask =>
      if regs.enables mask lane then
        Scalar.writeThrough (regs.get value lane) (regs.get ptr lane) ++ op.writesBelow regs around lane
      else op.writesBelow regs around lane
    | .update fn ptr operands mask =>
      if regs.enables mask lane then
        Scalar.writeThrough (fn.apply (around.junk lane)
          (Memory.read (around.memory.after (op.writesBelow regs around lane)) op.elem (regs.get ptr lane) ::
            operands.map (regs.get · lane))) (regs.get ptr lane) ++ op.writesBelow regs around lane
      else op.writesBelow regs around lane
    | _ => op.writesBelow regs around lane := by
  rw [Op.writesBelow, List.range_succ, List.foldl_append, ← Op.writesBelow]
  rfl

theorem Point.Holds.wrote (holds : point.Holds scene symbols regs) (accepts : scene.Accepts (point.effect hints op).2) :
    Wrote around.memory ((point.effect hints op).1.deeds scene symbols) (op.writes regs around) := by
  have quiet (same : ∀ lane, op.writesBelow regs around (lane + 1) = op.writesBelow regs around lane) :
      Wrote around.memory [] (op.writes regs around) := by
    unfold Op.writes
    induction op.shape.size with
    | zero => exact .nil
    | succ count ih => rwa [same]
  revert accepts
  unfold Point.effect
  split
  next action =>
    intro accepts
    obtain ⟨deeds, listed, each⟩ := holds.access_deeds accepts
    refine listed ▸ wrote_lanes fun lane inside earlier wrote => ?_
    simp only [writesBelow_succ, action]
    obtain ⟨_, none⟩ | ⟨_, _, _, _, one⟩ := each lane inside
    · rwa [none, List.append_nil]
    · exact one ▸ wrote.load ..
  next => exact fun accepts => (accepts.refused holds.hyps).elim
  next action =>
    intro accepts
    obtain ⟨deeds, listed, each⟩ := holds.access_deeds accepts
    refine listed ▸ wrote_lanes fun lane inside earlier wrote => ?_
    obtain ⟨off, none⟩ | ⟨_, _, on, address, one⟩ := each lane inside
    · simpa only [writesBelow_succ, action, off, none, List.append_nil, Bool.false_eq_true, if_false] using wrote
    · simp only [writesBelow_succ, action, on, address, one, if_true]
      exact .store _ _ _ _ wrote (holds.stored inside _)
  next action =>
    split
    case h_2 => exact fun accepts => (accepts.refused holds.hyps).elim
    rename_i sum float
    intro accepts
    obtain ⟨deeds, listed, each⟩ := holds.access_deeds accepts
    refine listed ▸ wrote_lanes fun lane inside earlier wrote => ?_
    obtain ⟨off, none⟩ | ⟨_, _, on, address, one⟩ := each lane inside
    · simpa only [writesBelow_succ, action, off, none, List.append_nil, Bool.false_eq_true, if_false] using wrote
    · simp only [writesBelow_succ, action, on, address, one, if_true, float, List.map_cons, List.map_nil,
        foldOf_apply sum]
      exact .add _ _ _ _ wrote (holds.stored inside _)
  next action => exact fun _ => quiet fun _ => by simp only [writesBelow_succ, action]
  next _ _ notStore notUpdate _ =>
    refine fun _ => quiet fun _ => ?_
    rw [writesBelow_succ]
    split
    next action => exact (notStore _ _ _ _ action).elim
    next action => exact (notUpdate _ _ _ _ action).elim
    next => rfl

theorem Point.Holds.announces (holds : point.Holds scene symbols regs)
    (accepts : scene.Accepts (point.effect hints op).2) :
    Announces ((point.effect hints op).1.deeds scene symbols) (op.events regs) := by
  intro access member reads
  obtain ⟨lane, inside, happens⟩ := List.mem_filterMap.mp member
  have writing {ptr : Scalar (Ideal R)} {on atomic : Bool}
      (happens : (if on then some (Event.through ptr true atomic) else none) = some (.access access)) : False := by
    cases on <;> cases ptr <;> cases happens
    cases reads
  have undefined {defined : Bool} (happens : (if defined then none else some Event.undefined) = some (.access access)) :
      False := by cases defined <;> cases happens
  obtain ⟨reg, shape, elem, action⟩ := op
  cases action with
  | load atomic ptr mask other =>
    cases atomic
    case true => exact (Scene.Accepts.refused accepts holds.hyps).elim
    obtain ⟨deeds, listed, each⟩ := holds.access_deeds (kind := .load) accepts
    obtain ⟨on, through⟩ := Option.ite_none_right_eq_some.mp happens
    obtain ⟨off, _⟩ | ⟨_, _, _, address, one⟩ := each lane (List.mem_range.mp inside)
    · cases off.symm.trans on
    rw [address] at through
    cases through
    simp only [Point.effect, listed]
    exact ⟨trivial, _, List.mem_flatMap.mpr ⟨lane, inside, one.symm ▸ List.mem_singleton_self _⟩⟩
  | store | update => exact (writing happens).elim
  | gather | assume => exact (undefined happens).elim
  | map fn => cases fn <;> first | exact (undefined happens).elim | cases happens
  | _ => cases happens

end Warpproof.Ttir.Executor
