import Warpproof.Proofs.Equivalence.Effect
import Warpproof.Proofs.Equivalence.Scalar

/-! The closed description of an operation's result is true of it. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols more : List Int} {point : Point} {regs : Registers (Ideal R)}
  {around : Surroundings (Ideal R)} {op : Op} {context : Context} {lanes : Nat → Int} {lane : Nat} {shape : Shape}
  {reg : Reg} {elem : Elem}

structure Context.Fits (context : Context) (scene : Scene R) (symbols : List Int) : Prop where
  begins : scene.Begins context.readOnly context.element
  pid : ∀ more, ∀ axis < 3, wrap 32 (scene.pid.get axis) = padded (symbols ++ more) axis
  grid : ∀ axis < 3, ∀ symbols lanes,
    wrap 32 (scene.grid.get axis) = (context.grid axis).eval (scene.world symbols) lanes

theorem Context.Fits.deeper (fits : context.Fits scene symbols) (trip : Int) : context.Fits scene (symbols ++ [trip]) :=
  ⟨fits.begins, fun more => List.append_assoc .. ▸ fits.pid ([trip] ++ more), fits.grid⟩

theorem loaded_describes {buffer : Nat} {offset : Term} {memory : Memory (Ideal R)}
    (begins : scene.Begins context.readOnly context.element)
    (same : memory buffer (offset.eval (scene.world symbols) lanes) =
      scene.start buffer (offset.eval (scene.world symbols) lanes)) :
    (Point.loaded context reg buffer offset elem).Describes (scene.world symbols) scene.contents lanes
      (Memory.read memory elem (.ptr buffer (offset.eval (scene.world symbols) lanes))) := by
  cases elem with
  | int width =>
    simp only [Point.loaded]
    split
    case isFalse => exact Value.describes_nothing
    rename_i readOnly
    refine Value.describes_known fun _ => Known.describes_exact ?_
    simp only [Memory.read, same, begins.integers buffer (List.contains_iff_mem.mp readOnly)]
    rfl
  | _ =>
    refine Value.describes_real ?_
    have only : (fun axis => ([offset].getD axis (.lit 0)).eval (scene.world symbols) lanes) =
        push (offset.eval (scene.world symbols) lanes) fun _ => 0 := funext fun axis => by cases axis <;> rfl
    simp only [Memory.read, same, Formula.denote_at, only]
    exact begins.reals _ _ _ scene.world_has

theorem Point.Holds.load {ptr : Reg} {mask other : Option Reg} {rest : Block} {stack : List (Frame (Ideal R))}
    (holds : point.Holds scene symbols regs) (fits : context.Fits scene symbols) (places : op.shape.Places lanes lane)
    (action : op.action = .load false ptr mask other) (admits : scene.Admits (.running regs (.op op rest) stack) around)
    (accepts : scene.Accepts (point.access op .load ptr mask .undefined).2) :
    (point.load context op ptr mask other).Describes (scene.world (symbols ++ more)) scene.contents lanes
      (op.valueAt regs around lane) := by
  obtain ⟨buffer, offset, enabled, given, pointer, masked, aims⟩ := holds.aims accepts
  have ⟨truth, address⟩ := aims more lanes lane places
  have loaded (on : All (scene.world (symbols ++ more)) lanes enabled) :
      (Point.loaded context op.reg buffer offset op.elem).Describes (scene.world (symbols ++ more)) scene.contents lanes
        (op.valueAt regs around lane) := by
    have on := truth.mp on
    simp only [Op.valueAt, action, on, if_true, address on]
    refine loaded_describes fits.begins (admits.memory ⟨buffer, _, false, false⟩ ?_ rfl)
    exact List.mem_filterMap.mpr ⟨lane, List.mem_range.mpr places.lt, by
      simp only [Op.eventAt, action, on, if_true, address on, Event.through]⟩
  simp only [Point.load, pointer, masked]
  split
  · exact loaded all_nil
  · refine Value.describes_choose (fun on => loaded (all_one.mpr on)) fun off => ?_
    simp only [Op.valueAt, action, if_neg (mt (all_one.mp ∘ truth.mpr) off), Option.elim]
    exact holds.describes more places _
  · exact ⟨fun given => (loaded (all_append.mp given).1).known (all_append.mp given).2,
      provided_refines fun on => (loaded on).real, .undefined _⟩

theorem Point.Holds.operand (holds : point.Holds scene symbols regs) (places : shape.Places lanes lane)
    (operands : List Reg) (index : Nat) :
    ((operands.map (point.value shape)).getD index {}).Describes (scene.world (symbols ++ more)) scene.contents lanes
      ((operands.map (regs.get · lane)).getD index default) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases operands[index]?
  · exact Value.describes_nothing
  · exact holds.describes more places _

private theorem describes_if {condition : Prop} [Decidable condition] {value : Value} {world : World}
    {x : Scalar (Ideal R)} (describes : condition → value.Describes world scene.contents lanes x) :
    (if condition then value else {}).Describes world scene.contents lanes x := by
  split
  next holds => exact describes holds
  next => exact Value.describes_nothing

private theorem describes_formula {what : String} {formula : Option (Formula Term)} {world : World}
    {x : Scalar (Ideal R)}
    (refines : ∀ real, formula = some real → (real.denote world scene.contents lanes).Refines x.ideal) :
    ((formula.elim (Except.error what) fun real => .ok ({ real } : Value)).toOption.getD {}).Describes world
      scene.contents lanes x := by
  cases formula
  · exact Value.describes_nothing
  · exact Value.describes_real (refines _ rfl)

theorem Point.Holds.join {even odd : Reg} (holds : point.Holds scene symbols regs)
    (places : Shape.Places (shape ++ [2]) lanes lane) :
    (Value.choose reg (.bin .eq (.lane shape.length) (.lit 0)) (point.value shape even)
      (point.value shape odd)).Describes
      (scene.world (symbols ++ more)) scene.contents lanes
      (regs.get (if lane % 2 = 0 then even else odd) (lane / 2)) := by
  obtain ⟨i, _, before, ⟨side, _, value, small, rfl, rfl⟩, rfl⟩ := Shape.places_append.mp places
  simp only [Nat.zero_add] at value
  simp only [Shape.size, Nat.mul_one, Nat.add_zero, div_mod_of_lt small]
  refine Value.describes_choose (fun first => ?_) fun second => ?_
  · simp only [Term.holds_eq, Term.eval, value] at first
    exact if_pos (show side = 0 by omega) ▸ holds.describes more before even
  · simp only [Term.holds_eq, Term.eval, value] at second
    exact if_neg (show ¬side = 0 by omega) ▸ holds.describes more before odd

theorem Point.Holds.result {rest : Block} {stack : List (Frame (Ideal R))} (holds : point.Holds scene symbols regs)
    (fits : context.Fits scene symbols) (places : op.shape.Places lanes lane)
    (admits : scene.Admits (.running regs (.op op rest) stack) around)
    (accepts : scene.Accepts (point.effect context.hints op).2) :
    ((point.result context op).toOption.getD {}).Describes (scene.world (symbols ++ more)) scene.contents lanes
      (op.valueAt regs around lane) := by
  obtain ⟨reg, shape, elem, action⟩ := op
  dsimp only at places
  cases action with
  | map fn operands =>
    refine Value.apply_describes (holds.operand places operands) ?_
    rintro plain given operation w rfl claim found
    simp only [Point.effect, plain, if_true, found] at accepts
    exact all_one.mp (accepts.required (all_append.mpr ⟨given, holds.inside_shape more places⟩))
  | range start =>
    refine Value.describes_known fun _ => Known.describes_wrapped ?_ fun fits => wrap_of_fits (by decide) ?_
    · split <;> simp only [Term.eval, Bin.apply, places.position] <;> omega
    · have := places.lt
      have := of_decide_eq_true fits
      dsimp only at this
      omega
  | programId axis =>
    exact describes_if fun inside => Value.describes_known fun _ =>
      Known.describes_exact (by simp only [Op.valueAt, admits.pid]; exact fits.pid more axis inside)
  | numPrograms axis =>
    exact describes_if fun inside => Value.describes_known fun _ =>
      Known.describes_exact (by simp only [Op.valueAt, admits.grid]; exact fits.grid axis inside _ _)
  | view source sourceShape axes =>
    cases sourceShape
    · exact holds.describes more (shape := []) rfl source
    · exact describes_if fun inside => (holds.describes more (places.view inside) source).subst
  | reshape source =>
    exact describes_if fun inside => (holds.regs source more _ _
      (Shape.places_coordinates (Nat.lt_of_lt_of_le places.lt inside) places.position)).subst
  | join even odd => exact describes_if fun (same : shape = _) => holds.join (same ▸ places)
  | split source side =>
    refine describes_if fun small => (holds.describes more ?_ source).subst
    refine Shape.places_append.mpr ⟨lane, side, places.congr fun axis below => ?_,
      ⟨side, 0, ?_, small, by simp [Shape.size], rfl⟩, by simp [Shape.size, Nat.mul_comm]⟩
    · simp only [if_neg (Nat.ne_of_lt below), Term.eval]
    · simp only [Nat.zero_add, if_true, Term.eval]
  | reduce sources sourceShape axis combiner which =>
    match sources, which with
    | [], _ | _ :: _ :: _, _ | [_], _ + 1 => exact Value.describes_nothing
    | [source], 0 =>
      refine describes_formula fun _ found => ?_
      obtain ⟨_, combines, found⟩ := Option.bind_eq_some_iff.mp found
      exact holds.reduce places combines found
  | scan sources axis reverse combiner which =>
    match sources, reverse, which with
    | [], _, _ | _ :: _ :: _, _, _ | [_], true, _ | [_], false, _ + 1 => exact Value.describes_nothing
    | [source], false, 0 =>
      refine describes_formula fun _ found => ?_
      obtain ⟨_, combines, found⟩ := Option.bind_eq_some_iff.mp found
      exact holds.scan places combines found
  | dot a b acc depth mul add =>
    refine describes_formula fun _ found => ?_
    obtain ⟨⟨product, sum⟩, found⟩ := Option.ite_none_right_eq_some.mp found
    exact holds.dot places product sum found
  | load atomic ptr mask other =>
    cases atomic
    · exact holds.load fits places rfl admits accepts
    · exact (Scene.Accepts.refused accepts holds.hyps).elim
  | _ => exact Value.describes_nothing

end Warpproof.Ttir.Executor
