import Warpproof.Proofs.Ttir.Behaves
import Warpproof.Proofs.Ttir.Head
import Warpproof.Proofs.Ttir.Operation

/-! A block whose notes are accepted does only what is allowed. The proof counts steps, so it needs
no loop to end. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F]

structure Outcome.Holds (outcome : Outcome) (setting : Setting F) (tensors : List (Tensor F)) (world : World) :
    Prop where
  grants : setting.Grants outcome.hyps world
  values : DescribeAll world outcome.values tensors

/-- `stack` behaves when it is resumed with values that `outcome` describes. -/
def Setting.Resumes (setting : Setting F) (steps : Nat) (stack : List (Frame F)) (world : World) (limit : Nat)
    (outcome : Outcome) : Prop :=
  ∀ later tensors, world.Agrees limit later → later.Settles outcome.next (outcome.Holds setting tensors) →
    (Program.resume tensors stack).Behaves setting.admits setting.allowed steps

def Block.Sound (setting : Setting F) (block : Block) : Prop :=
  ∀ {point : Point} {regs : Registers F} {stack : List (Frame F)} {steps : Nat} {world : World},
    world.Settles point.next (point.Holds setting regs) →
    setting.AcceptsAll (block.execute setting.context point).notes →
    setting.Resumes steps stack world point.next (block.execute setting.context point) →
    (Program.running regs block stack).Behaves setting.admits setting.allowed (steps + 1)

variable {setting : Setting F} {world later : World} {steps fewer limit higher : Nat} {stack : List (Frame F)}
  {outcome yes no : Outcome} {notes : List Note} {point : Point} {regs : Registers F} {condition : Term}
  {tensors : List (Tensor F)} {results : List Decl} {rest : Block}

theorem Setting.Resumes.onward (resumes : setting.Resumes steps stack world limit (outcome.after notes))
    (agrees : world.Agrees limit later) (le : limit ≤ higher) (sooner : fewer ≤ steps) :
    setting.Resumes fewer stack later higher outcome :=
  fun last tensors further settled => (resumes last tensors (agrees.trans further le)
    fun _ same => ⟨(settled _ same).grants, (settled _ same).values⟩).mono sooner

theorem Point.Holds.describeAll (holds : point.Holds setting regs world) (values : List Reg) :
    DescribeAll world (values.map point.sym) (values.map regs.tensor) := by
  induction values with
  | nil => trivial
  | cons reg _ ih => exact ⟨holds.regs reg, ih⟩

/-- Learning something that holds in every lane. -/
theorem Point.assuming_settles (settled : world.Settles limit (point.Holds setting regs))
    (holds : world.Settles limit fun later => ∀ lanes, condition.Holds later lanes) (le : limit ≤ higher) :
    world.Settles higher (Point.Holds ⟨point.regs, condition :: point.hyps, higher⟩ setting regs) := fun later agrees =>
  have before := settled later (agrees.mono le)
  ⟨before.grants.cons (holds later (agrees.mono le)), before.regs⟩

theorem Block.yield_sound {values : List Reg} : (Block.yield values).Sound setting :=
  fun settled _ resumes => (resumes _ _ .refl fun later agrees =>
    ⟨(settled later agrees).grants, (settled later agrees).describeAll values⟩).silently fun _ => rfl

theorem Block.ret_sound : Block.ret.Sound setting := fun _ _ _ => Program.done_behaves.silently fun _ => rfl

theorem Block.op_sound {op : Op} (restSound : rest.Sound setting) : (Block.op op rest).Sound setting := by
  intro point regs stack steps world settled accepted resumes around admitted
  have ⟨first, others⟩ := List.forall_mem_append.mp accepted
  have ⟨le, later, agrees, defined⟩ := Op.execute_grows settled first admitted
  exact ⟨Op.events_allowed settled.now first,
    (restSound defined others (resumes.onward agrees le (Nat.le_refl _))).pred⟩

/-! ## Branches -/

theorem joinValues_describe {yes no : List Sym} {taken : Bool}
    (truth : ∀ lanes, condition.Holds world lanes ↔ taken = true)
    (describes : DescribeAll world (if taken then yes else no) tensors) :
    DescribeAll world (joinValues condition results yes no) tensors := by
  fun_induction joinValues condition results yes no generalizing tensors with
  | case1 decl decls yes others no others' ih =>
    obtain _ | ⟨tensor, tensors⟩ := tensors
    · cases taken <;> exact describes.elim
    refine ⟨fun lanes lane places => Known.describes_choose (fun holds => ?_) fun fails => ?_, ih ?_⟩
    · cases (truth lanes).mp holds
      exact describes.1.as places
    · cases Bool.eq_false_iff.mpr (mt (truth lanes).mpr fails)
      exact describes.1.as places
    · cases taken <;> exact describes.2
  | case2 => trivial

theorem joinHyps_granted {hyps : List Term} {taken : Bool} (truth : ∀ lanes, condition.Holds world lanes ↔ taken = true)
    (shared : setting.Grants hyps world) (grants : setting.Grants (if taken then yes else no).hyps world) :
    setting.Grants (joinHyps condition hyps yes no) world := by
  unfold joinHyps
  split
  · exact shared
  refine shared.cons fun lanes => ?_
  simp only [Term.holds_or, Term.holds_all, List.forall_mem_cons, Term.holds_not, truth lanes]
  cases taken
  · exact .inr ⟨nofun, fun hyp member => grants.holds lanes hyp (List.mem_of_mem_take member)⟩
  · exact .inl ⟨rfl, fun hyp member => grants.holds lanes hyp (List.mem_of_mem_take member)⟩

theorem Block.branch_sound {reg : Reg} {yes no : Block} (yesSound : yes.Sound setting) (noSound : no.Sound setting)
    (restSound : rest.Sound setting) : (Block.branch reg yes no results rest).Sound setting := by
  intro point regs stack steps world settled
  rw [Block.execute]
  split
  · exact fun accepted => (settled.now.grants.failure (accepted _ (.head _))).elim
  rename_i condition found
  extract_lets ifYes ifNo joined counted
  intro accepted resumes
  simp only [Outcome.after, Setting.AcceptsAll, List.forall_mem_append] at accepted
  obtain ⟨⟨⟨⟨⟨inYes, inNo⟩, _⟩, _⟩, inBind⟩, inRest⟩ := accepted
  have truth : world.Settles point.next fun later => ∀ lanes, condition.Holds later lanes ↔ (regs.get reg 0).isTrue :=
    fun later agrees _ => ((settled later agrees).describes (shape := []) rfl reg).truth found
  have joins : setting.Resumes steps (.afterBranch regs results rest :: stack) world point.next
      (if (regs.get reg 0).isTrue then ifYes else ifNo) := by
    intro later tensors agrees ended
    have le : point.next ≤ joined.next := Nat.le_max_left ..
    have ended := ended.onward (higher := joined.next) .refl (by split <;> simp only [joined] <;> omega)
    have truth := truth.onward agrees le
    have before := settled.onward agrees le
    have ⟨le', last, agrees', bound⟩ := Point.bind_grows (point := joined) (tensors := tensors)
      (fun last same => ⟨joinHyps_granted (truth last same) (before last same).grants (ended last same).grants,
        (before last same).regs⟩) inBind
      fun last same => joinValues_describe (truth last same)
        (by simpa only [apply_ite Outcome.values] using (ended last same).values)
    exact (restSound bound inRest
      (resumes.onward (agrees.trans agrees' le) (Nat.le_trans le le') (Nat.le_refl _))).pred
  refine .silently (.pred ?_) fun _ => rfl
  by_cases taken : (regs.get reg 0).isTrue = true
  · rw [if_pos taken] at joins ⊢
    exact yesSound (Point.assuming_settles settled (fun later same lanes => (truth later same lanes).mpr taken)
      (Nat.le_refl _)) inYes joins
  · rw [if_neg taken] at joins ⊢
    exact noSound (Point.assuming_settles settled
      (fun later same lanes => Term.holds_not.mpr (mt (truth later same lanes).mp taken)) (Nat.le_max_left ..)) inNo
      fun later tensors agrees => joins later tensors (agrees.mono (Nat.le_max_left ..))

/-! ## Loops -/

theorem DescribeAll.test {values : List Sym} (describes : DescribeAll world values tensors)
    (found : ((values.headD ⟨[], .nothing⟩).as []).truth = some condition) (lanes : Nat → Int) :
    condition.Holds world lanes ↔ ((tensors.headD #[]).getD 0 default).isTrue = true := by
  match values, tensors with
  | [], _ => cases found
  | _ :: _, [] => exact describes.elim
  | _ :: _, _ :: _ => exact (describes.1.as (shape := []) rfl).truth found

theorem Block.loop_sound {id : Reg} {params : List Decl} {inits : List Reg} {test body : Block}
    (testSound : test.Sound setting) (bodySound : body.Sound setting) (restSound : rest.Sound setting) :
    (Block.loop id params inits test results body rest).Sound setting := by
  intro point regs stack steps world settled
  let head := Head.plan setting.context.hints id params (inits.map point.sym)
  let tested := test.execute setting.context (head.point point)
  rw [Block.execute]
  split
  case h_2 => exact fun accepted => (settled.now.grants.failure (accepted _ (.head _))).elim
  rename_i condition checked found
  obtain ⟨fresh, wellScoped⟩ := Bool.and_eq_true_iff.mp checked
  have fresh : point.next ≤ head.id := of_decide_eq_true fresh
  have counter : head.id < head.next := Nat.le_add_right ..
  intro accepted resumes
  simp only [Outcome.after, Setting.AcceptsAll, List.forall_mem_append, List.forall_mem_cons] at accepted
  obtain ⟨⟨⟨⟨⟨⟨_, onEntry⟩, inTest⟩, inBind⟩, inBody⟩, onReturn⟩, inRest⟩ := accepted
  let loop : Loop := ⟨params, test, results, body, rest⟩
  suffices enters : ∀ fewer ≤ steps, ∀ later tensors, world.Agrees point.next later →
      later.Grows point.next head.next ((head.point point).Holds setting (regs.bind params tensors)) →
      (loop.enter regs tensors stack).Behaves setting.admits setting.allowed fewer from
    (enters steps (Nat.le_refl _) world _ .refl (Head.arrive_settles (again := false) wellScoped fresh counter settled
      settled.now.grants (settled.now.describeAll inits) nofun onEntry)).silently fun _ => rfl
  intro fewer
  induction fewer with
  | zero => exact fun _ _ _ _ _ => trivial
  | succ fewer ih =>
    intro sooner arrival _ toArrival ⟨headLe, atHead, toHead, entered⟩
    refine testSound entered inTest fun afterTest tensors pastHead ended => ?_
    have testLe : head.next ≤ max head.next tested.next := Nat.le_max_left ..
    have ended := ended.onward .refl (Nat.le_max_right head.next _)
    have toTest := (toArrival.trans toHead (Nat.le_refl _)).trans pastHead headLe
    have before := settled.onward toTest (Nat.le_trans headLe testLe)
    have ⟨bindLe, afterBind, pastTest, bound⟩ :=
      Point.bind_grows (point := ⟨point.regs, tested.hyps, max head.next tested.next⟩)
        (fun last same => ⟨(ended last same).grants, (before last same).regs⟩) inBind
        fun last same => (ended last same).values
    have truth last same := (ended.onward pastTest bindLe last same).values.test found
    have toBind := toTest.trans pastTest (Nat.le_trans headLe testLe)
    have boundLe := Nat.le_trans headLe (Nat.le_trans testLe bindLe)
    rw [Program.resume]
    split
    next goes =>
      refine (bodySound (Point.assuming_settles bound (fun last same lanes => (truth last same lanes).mpr goes)
        (Nat.le_refl _)) inBody fun afterBody tensors pastBind returned => ?_).pred
      have toBody := toBind.trans pastBind boundLe
      have counted := Head.count_nonneg
        (entered afterBody ((pastHead.trans pastTest testLe).trans pastBind (Nat.le_trans testLe bindLe)))
      exact ih (Nat.le_of_succ_le sooner) afterBody tensors toBody (Head.arrive_settles wellScoped fresh counter
        (settled.onward toBody (Nat.le_refl _)) returned.now.grants returned.now.values (fun _ => counted) onReturn)
    next stops =>
      exact (restSound (Point.assuming_settles bound
        (fun last same lanes => Term.holds_not.mpr (mt (truth last same lanes).mp stops)) (Nat.le_max_left ..)) inRest
        (resumes.onward toBind (Nat.le_trans boundLe (Nat.le_max_left ..)) (Nat.le_of_succ_le sooner))).pred

theorem Block.sound : ∀ block : Block, block.Sound setting
  | .yield _ => yield_sound
  | .ret => ret_sound
  | .op _ rest => op_sound rest.sound
  | .branch _ yes no _ rest => branch_sound yes.sound no.sound rest.sound
  | .loop _ _ _ test _ body rest => loop_sound test.sound body.sound rest.sound

end Warpproof.Ttir
