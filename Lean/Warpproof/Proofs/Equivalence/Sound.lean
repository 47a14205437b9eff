import Warpproof.Proofs.Equivalence.Control
import Warpproof.Proofs.Equivalence.Order
import Warpproof.Proofs.Ttir.Launch

/-! If its goals are true, the executor's plan is what each program of the launch does. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {launch : Launch} {readOnly : List Nat} {element : Nat → Formula Term}
  {hints : Hints}

theorem Scene.agrees (more : List Int) :
    (scene.pid.world scene.inputs).Agrees 3 (scene.world (scene.symbols ++ more)) :=
  ⟨rfl, rfl, fun | 0, _ | 1, _ | 2, _ => rfl⟩

theorem Scene.grants_grid (runs : scene.pid.runsIn (launch.grid scene.inputs) = true) :
    scene.Grants scene.symbols launch.gridHyps := fun more _ => Launch.gridHyps_hold runs (scene.agrees more)

theorem Scene.fits (grid : scene.grid = launch.grid scene.inputs) (runs : scene.pid.runsIn scene.grid = true)
    (begins : scene.Begins readOnly element) :
    Context.Fits ⟨readOnly, element, launch.extent, hints⟩ scene scene.symbols := by
  have describes more := Launch.context_describes (hints := ⟨[], []⟩) (readOnly := [])
    (around := ⟨scene.pid, scene.grid, scene.start, fun _ => default⟩) (grid ▸ runs) ⟨rfl, grid, nofun⟩
    (scene.agrees more)
  refine ⟨begins, fun more => (describes more).pid, fun axis inside symbols lanes => ?_⟩
  refine ((describes []).grid axis inside lanes).trans ?_
  obtain _ | _ | _ := axis <;> simp only [Launch.extent, scene.world_has.closed]

theorem Point.Holds.receive {point : Point} {symbols : List Int} {params : List Reg} {arguments : List Argument}
    (holds : point.Holds scene symbols []) (accepts : scene.Accepts (point.receive hints params arguments).2) :
    (point.receive hints params arguments).1.Holds scene symbols
      (params.zip (arguments.map (#[·.value scene.inputs]))) := by
  induction params generalizing arguments with
  | nil => exact holds
  | cons param params ih =>
    obtain _ | ⟨argument, arguments⟩ := arguments
    · exact holds
    have ⟨first, others⟩ := Scene.accepts_append.mp accepts
    refine (ih others).define (fun more lanes lane (only : lane = 0) => ?_) first
    subst only
    have known := Argument.known_describes (reg := param) (lanes := lanes)
      (scene.world_has (symbols := symbols ++ more)) argument
    cases argument with
    | float name => exact Value.ofMeaning_describes (actual := []) _ fun _ => Value.describes_nothing
    | _ => exact Value.describes_known fun _ => known

/-- Each program in the grid does the deeds of the plan and ends, if its loads find the launch's first memory. -/
theorem run_performs (grid : scene.grid = launch.grid scene.inputs) (runs : scene.pid.runsIn scene.grid = true)
    (begins : scene.Begins readOnly element)
    (integers : ∀ goal ∈ (run launch readOnly element hints).goals, goal.HoldsOn scene.inputs)
    (reals : ∀ goal ∈ (run launch readOnly element hints).realGoals, goal.HoldsOn scene.inputs scene.contents) :
    scene.Performs (launch.program scene.inputs scene.pid)
      ((run launch readOnly element hints).plan.deeds scene scene.symbols) := by
  have accepts : scene.Accepts (run launch readOnly element hints).notes := fun note member => by
    cases note with
    | integer => exact integers _ (List.mem_filterMap.mpr ⟨_, member, rfl⟩)
    | real => exact reals _ (List.mem_filterMap.mpr ⟨_, member, rfl⟩)
    | _ => trivial
  have ⟨inArguments, inBody⟩ := Scene.accepts_append.mp (Scene.accepts_append.mp accepts).1
  have start : Point.Holds ⟨[], launch.gridHyps, 3⟩ scene scene.symbols [] :=
    ⟨rfl, scene.grants_grid (grid ▸ runs), fun _ _ => Item.describes_nothing⟩
  have performs := sound _ (scene.fits grid runs begins) (start.receive inArguments) inBody [] [] fun _ _ _ => .done
  rw [Outcome.deeds, ite_self, List.append_nil] at performs
  rwa [Launch.program, if_pos (grid ▸ runs)]

private theorem order_integer {plan : Plan} {depth : Nat} {hyps : List Term} {note : Note}
    (member : note ∈ plan.order depth hyps) : ∃ reason reg goal, note = .integer reason reg goal := by
  have apart {depth hyps later writes reads} (member : note ∈ Note.apart depth hyps later writes reads) :
      ∃ reason reg goal, note = .integer reason reg goal := by
    obtain ⟨_, _, member⟩ := List.mem_flatMap.mp member
    obtain ⟨_, _, rfl⟩ := List.mem_map.mp member
    exact ⟨_, _, _, rfl⟩
  induction plan generalizing depth hyps with
  | skip | access => cases member
  | seq _ _ one two => exact (List.mem_append.mp member).elim (fun m => (List.mem_append.mp m).elim one two) apart
  | guarded _ _ ih => exact ih member
  | loop _ _ ih => exact (List.mem_append.mp member).elim ih apart

/-- A program never loads an element that it has written. -/
theorem run_ordered (grid : scene.grid = launch.grid scene.inputs) (runs : scene.pid.runsIn scene.grid = true)
    (integers : ∀ goal ∈ (run launch readOnly element hints).goals, goal.HoldsOn scene.inputs) :
    ((run launch readOnly element hints).plan.deeds scene scene.symbols).Pairwise Deed.Spares := by
  refine Plan.ordered (scene.grants_grid (grid ▸ runs)) fun note member => ?_
  obtain ⟨_, _, goal, rfl⟩ := order_integer member
  exact integers goal (List.mem_filterMap.mpr ⟨_, List.mem_append_right _ member, rfl⟩)

end Warpproof.Ttir.Executor
