import Warpproof.Proofs.Equivalence.Loop

/-! The executor accounts for every block. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols : List Int} {context : Context} {rest : Block}
  {condition : Term}

theorem Sound.op {op : Op} (ofRest : Sound scene context rest) : Sound scene context (.op op rest) := by
  intro symbols point regs fits holds accepts stack later resumes
  have ⟨accepts, inRest⟩ := Scene.accepts_append.mp accepts
  have ⟨accepts, inDefinition⟩ := Scene.accepts_append.mp accepts
  have inEffect := (Scene.accepts_append.mp accepts).2
  rw [execute, Outcome.deeds_after]
  refine .step _ _ nofun (fun _ => holds.announces inEffect) (fun _ _ => holds.wrote inEffect) fun around admits => ?_
  refine ofRest fits (holds.define (fun more lanes lane places => ?_) inDefinition) inRest stack later resumes
  have value : (op.result regs around).getD lane default = op.valueAt regs around lane := by
    simp [Op.result, show lane < op.shape.size from places.lt]
  exact value ▸ holds.result fits places admits inEffect

private theorem never {world : World} {lanes : Nat → Int} : ¬All world lanes [.lit 0] := fun all => all_one.mp all rfl

theorem all_joinContinues {world : World} {lanes : Nat → Int} {yes no : List Term} :
    All world lanes (joinContinues condition yes no) ↔
      condition.Holds world lanes ∧ All world lanes yes ∨ ¬condition.Holds world lanes ∧ All world lanes no := by
  unfold joinContinues
  split
  next always => simp only [always, all_nil, and_true, Classical.em]
  split
  next returns => simp only [returns, never, all_cons (terms := no), Term.holds_not, and_false, false_or]
  split
  next returns => simp only [returns, never, all_cons (terms := yes), and_false, or_false]
  rw [all_one, Term.holds_or, Term.holds_all, Term.holds_all, ← Term.holds_not]
  exact or_congr all_cons all_cons

theorem joinItems_shows {results : List Decl} {yes no : Outcome} {tensors : List (Tensor (Ideal R))} {truth : Bool}
    (decided : ∀ more lanes, condition.Holds (scene.world (symbols ++ more)) lanes ↔ truth = true)
    (continues : scene.Grants symbols (if truth then yes else no).continues)
    (shows : scene.ShowsAll symbols (if truth then yes else no).values tensors) :
    scene.ShowsAll symbols (joinItems condition results yes no) tensors := by
  intro index fallback
  have shows := shows index fallback
  have continues := continues [] (padded [])
  unfold joinItems
  split
  next returns =>
    cases truth
    · exact shows
    · exact (never (returns ▸ continues)).elim
  split
  next returns =>
    cases truth
    · exact (never (returns ▸ continues)).elim
    · exact shows
  cases results[index]?
  · exact fun _ => Item.describes_nothing
  refine fun more lanes lane places => Value.describes_choose (fun holds => ?_) fun fails => ?_
  · rw [if_pos ((decided more lanes).mp holds)] at shows
    exact (shows more).as places
  · rw [if_neg (mt (decided more lanes).mpr fails)] at shows
    exact (shows more).as places

open Classical in
theorem Sound.branch {reg : Reg} {yes no : Block} {results : List Decl} (ofYes : Sound scene context yes)
    (ofNo : Sound scene context no) (ofRest : Sound scene context rest) :
    Sound scene context (.branch reg yes no results rest) := by
  intro symbols point regs fits holds
  unfold execute
  split
  · exact fun accepts => (Scene.Accepts.refused accepts holds.hyps).elim
  rename_i condition found
  extract_lets ifYes ifNo continues bound after
  intro accepts stack later resumes
  simp only [Scene.accepts_append] at accepts
  obtain ⟨⟨⟨⟨determined, inYes⟩, inNo⟩, inBound⟩, inRest⟩ := accepts
  have decided more lanes := ((holds.describes more (shape := []) (lanes := lanes) rfl reg).known
    (determined.required (holds.hyps more lanes))).truth found
  generalize chosen : (regs.get reg 0).isTrue = truth at decided
  have joined more lanes : All (scene.world (symbols ++ more)) lanes continues ↔
      All (scene.world (symbols ++ more)) lanes (if truth then ifYes else ifNo).continues := by
    cases truth <;> simp [continues, all_joinContinues, decided]
  have accounts : (if truth then ifYes else ifNo).Accounts scene symbols regs (if truth then yes else no) := by
    cases truth
    · exact ofNo fits (holds.assuming fun _ _ => all_one.mpr (by simp [Term.holds_not, decided])) inNo
    · exact ofYes fits (holds.assuming fun _ _ => all_one.mpr (by simp [decided])) inYes
  have performs := accounts (.afterBranch regs results rest :: stack) (after.deeds scene symbols later)
    fun tensors yields shows =>
      have grants : scene.Grants symbols continues := fun more lanes => (joined more lanes).mpr (yields more lanes)
      ofRest fits ((holds.assuming grants).bind (joinItems_shows decided yields shows) inBound) inRest stack later
        fun tensors further => resumes tensors (grants.append further)
  refine Scene.Performs.silently (Eq.mp (congrArg _ ?_) performs) nofun fun _ => by simp only [Program.step, chosen]
  have decided := decided [] (padded [])
  have joined := joined [] (padded [])
  rw [List.append_nil] at decided joined
  by_cases yields : All (scene.world symbols) (padded []) (if truth then ifYes else ifNo).continues <;>
    cases truth <;> simp only [Bool.false_eq_true, if_true, if_false] at yields joined <;>
    simp [Outcome.deeds, Plan.deeds, all_append, all_one, Term.holds_not, decided, joined, yields] <;>
    exact ite_congr (by simp [all_append, joined, yields]) (fun _ => rfl) fun _ => rfl

theorem sound (block : Block) : Sound scene context block := by
  induction block with
  | op _ _ ofRest => exact ofRest.op
  | branch _ _ _ _ _ ofYes ofNo ofRest => exact .branch ofYes ofNo ofRest
  | loop _ _ _ _ _ _ _ ofTest ofBody ofRest => exact .loop ofTest ofBody ofRest
  | yield values =>
    intro symbols point regs _ holds _ stack later resumes
    rw [Outcome.deeds_yielding fun _ _ => all_nil]
    exact (resumes _ (fun _ _ => all_nil) (holds.items values)).silently nofun fun _ => rfl
  | ret =>
    intro symbols point regs _ _ _ stack later _
    rw [execute, Outcome.deeds, if_neg never]
    exact Scene.Performs.done.silently nofun fun _ => rfl

end Warpproof.Ttir.Executor
