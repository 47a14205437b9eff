import Warpproof.Proofs.Ttir.Control
import Warpproof.Proofs.Ttir.Inputs

/-! Each program of a launch does only what the launch's sites describe. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F]

/-- The worlds of the program `pid` are those that agree with this one below 3. -/
def Pid.world (pid : Pid) (inputs : Inputs F) : World := inputs.world fun axis _ => pid.get axis

/-- `access` is one of the site's in the program `pid`. -/
def Site.Performs (site : Site) (inputs : Inputs F) (pid : Pid) (access : Access) : Prop :=
  ∃ world lanes, (pid.world inputs).Agrees 3 world ∧ (∀ hyp ∈ site.hyps, hyp.Holds world lanes) ∧
    access = site.access world lanes

/-- The notes of a launch, whose wanted goals are true on `inputs`. -/
structure Checked (inputs : Inputs F) (readOnly : List Nat) (sizes : List Expr) (wanted : Purpose → Bool) where
  notes : List Note
  holds : ∀ o ∈ launchObligations notes readOnly sizes, wanted o.purpose = true → o.goal.HoldsOn inputs

variable {inputs : Inputs F} {readOnly : List Nat} {sizes : List Expr} {wanted : Purpose → Bool} {world : World}
  {pid : Pid} {launch : Launch}

def Checked.sites (checked : Checked inputs readOnly sizes wanted) : List Site := checked.notes.filterMap Note.site?

def Checked.Explains (checked : Checked inputs readOnly sizes wanted) (pid : Pid) : Event → Prop
  | .access access => ∃ site ∈ checked.sites, site.Performs inputs pid access
  | .undefined => wanted .defined = false

/-- What the program `pid` finds around it while the read-only buffers have their first contents. -/
structure Surroundings.Expected (inputs : Inputs F) (readOnly : List Nat) (grid pid : Pid) (around : Surroundings F) :
    Prop where
  pid : around.pid = pid
  grid : around.grid = grid
  memory : ∀ buffer ∈ readOnly, around.memory buffer = inputs.memory buffer

theorem Launch.gridHyps_hold {lanes : Nat → Int} (runs : pid.runsIn (launch.grid inputs) = true)
    (agrees : (pid.world inputs).Agrees 3 world) : ∀ hyp ∈ launch.gridHyps, hyp.Holds world lanes := by
  have runs := of_decide_eq_true runs
  simp only [Launch.grid] at runs
  simp only [gridHyps, List.flatMap_cons, List.flatMap_nil, List.cons_append, List.nil_append, List.forall_mem_cons,
    Term.holds_within, Term.holds_le, Launch.extent, agrees.has.closed, Term.var, Term.eval, agrees.sym 0 (by decide),
    agrees.sym 1 (by decide), agrees.sym 2 (by decide), Pid.world, Inputs.world, Pid.get, List.not_mem_nil,
    false_imp_iff, implies_true, and_true]
  omega

theorem Launch.context_describes {hints : Hints} {around : Surroundings F}
    (runs : pid.runsIn (launch.grid inputs) = true)
    (expected : around.Expected inputs readOnly (launch.grid inputs) pid)
    (agrees : (pid.world inputs).Agrees 3 world) : Context.Describes ⟨readOnly, launch.extent, hints⟩ world around := by
  have runs := of_decide_eq_true runs
  simp only [Launch.grid] at runs
  refine ⟨fun axis inside => ?_, fun axis _ lanes => ?_, fun buffer member _ _ => ?_⟩
  · rw [agrees.sym axis inside, expected.pid]
    refine wrap_of_fits (by decide) ?_
    unfold Pid.get
    split <;> omega
  · rw [expected.grid]
    obtain _ | _ | _ := axis <;> simp only [Pid.get, Launch.extent, Launch.grid, agrees.has.closed] <;>
      rw [wrap_of_fits (by decide) (by omega)] <;> omega
  · rw [agrees.has.mem, expected.memory buffer member]

theorem Argument.known_describes {reg : Reg} {lanes : Nat → Int} (has : world.Has inputs) (argument : Argument) :
    (argument.known reg).Describes world lanes (argument.value inputs) := by
  cases argument with
  | int width value => exact Known.describes_wrapped (has.closed value) nofun
  | pointer buffer offset => exact congrArg _ (has.closed offset).symm
  | float => trivial

/-- `regs` already holds the arguments; the point learns of them one by one. -/
theorem Point.receive_grows {setting : Setting F} {point : Point} {regs : Registers F} {hints : Hints}
    {params : List Reg} {arguments : List Argument} (has : ∀ world, setting.base.Agrees 3 world → world.Has inputs)
    (settled : world.Settles point.next (point.Holds setting regs))
    (accepted : setting.AcceptsAll (point.receive hints params arguments).2)
    (passed : ∀ reg, point.next ≤ reg →
      regs.tensor reg = Registers.tensor (params.zip (arguments.map (#[·.value inputs]))) reg) :
    ∃ later : World, later.Settles (point.receive hints params arguments).1.next
      ((point.receive hints params arguments).1.Holds setting regs) := by
  induction params generalizing point world arguments with
  | nil => exact ⟨world, settled⟩
  | cons param params ih =>
    obtain _ | ⟨argument, arguments⟩ := arguments
    · exact ⟨world, settled⟩
    have ⟨first, others⟩ := List.forall_mem_append.mp accepted
    have ⟨fresh, next⟩ := settled.now.fresh first
    have value : regs.tensor param = #[argument.value inputs] := (passed param fresh).trans (by simp [Registers.tensor])
    have ⟨_, later, _, defined⟩ := Point.define_grows (elem := .ptr) (tensor := regs.tensor param) settled first
      fun later agrees _ _ lane (only : lane = 0) =>
        only ▸ value ▸ argument.known_describes (has later (settled later agrees).grants.base)
    refine ih (world := later) (fun last same => ⟨(defined last same).grants, fun reg => ?_⟩) others fun reg above => ?_
    · have describes := (defined last same).regs reg
      rw [Registers.tensor, List.lookup_cons] at describes
      split at describes
      next same => exact eq_of_beq same ▸ describes
      next => exact describes
    · have above : param + 1 ≤ reg := Nat.le_trans (Nat.le_of_eq next.symm) above
      rw [passed reg (Nat.le_trans fresh (Nat.le_of_succ_le above))]
      simp only [List.map_cons, List.zip_cons_cons, Registers.tensor, List.lookup_cons,
        beq_false_of_ne (Nat.ne_of_gt above)]

theorem Launch.behaves {hints : Hints} (checked : Checked inputs readOnly sizes wanted)
    (essential : ∀ purpose : Purpose, purpose.essential = true → wanted purpose = true)
    (notes : checked.notes = launch.execute readOnly hints) (steps : Nat) :
    (launch.program inputs pid).Behaves (Surroundings.Expected inputs readOnly (launch.grid inputs) pid)
      (checked.Explains pid) steps := by
  unfold Launch.program
  split
  case isFalse => exact Program.done_behaves
  rename_i runs
  let setting : Setting F :=
    { context := ⟨readOnly, launch.extent, hints⟩, base := pid.world inputs, wanted, essential
      admits := Surroundings.Expected inputs readOnly (launch.grid inputs) pid
      allowed := checked.Explains pid
      lenient := id
      faithful := fun _ _ => Launch.context_describes runs }
  have accepted : setting.AcceptsAll (launch.execute readOnly hints) := by
    rw [← notes]
    intro note member
    cases note with
    | obligation o =>
      refine fun isWanted world lanes agrees => checked.holds o ?_ isWanted world lanes agrees.has
      simp only [launchObligations, List.mem_append]
      exact .inl (.inl (.inl (List.mem_filterMap.mpr ⟨_, member, rfl⟩)))
    | site site =>
      exact fun world lanes agrees holds =>
        ⟨site, List.mem_filterMap.mpr ⟨_, member, rfl⟩, world, lanes, agrees, holds, rfl⟩
    | loop => trivial
  have ⟨inArguments, inBody⟩ := List.forall_mem_append.mp accepted
  have ⟨world, settled⟩ := Point.receive_grows (setting := setting) (world := pid.world inputs)
    (point := ⟨[], launch.gridHyps, 3⟩) (fun _ => World.Agrees.has)
    (fun later agrees => ⟨⟨agrees, fun _ => Launch.gridHyps_hold runs agrees⟩, fun _ _ _ _ => trivial⟩)
    inArguments fun _ _ => rfl
  exact (launch.kernel.body.sound settled inBody fun _ _ _ _ => Program.done_behaves).pred

end Warpproof.Ttir
