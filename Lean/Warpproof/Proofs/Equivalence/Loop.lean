import Warpproof.Proofs.Equivalence.Result

/-! What it is for an outcome to account for a block, and the induction over a loop's trips. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols : List Int} {point : Point} {regs : Registers (Ideal R)}
  {context : Context} {outcome : Outcome} {later : List (Deed R)} {tensors : List (Tensor (Ideal R))}

theorem Scene.Performs.silently {program next : Program (Ideal R)} {deeds : List (Deed R)}
    (performs : scene.Performs next deeds) (running : program ≠ .done)
    (silent : ∀ around, program.step around = { next }) : scene.Performs program deeds :=
  .step [] deeds running (fun around => silent around ▸ nofun) (fun around _ => silent around ▸ .nil)
    fun around _ => silent around ▸ performs

open Classical in
/-- The block's deeds, and then `later` if it yields. -/
noncomputable def Outcome.deeds (outcome : Outcome) (scene : Scene R) (symbols : List Int) (later : List (Deed R)) :
    List (Deed R) :=
  outcome.plan.deeds scene symbols ++ if All (scene.world symbols) (padded []) outcome.continues then later else []

theorem Outcome.deeds_after {plan : Plan} {notes : List Note} :
    (outcome.after plan notes).deeds scene symbols later =
      plan.deeds scene symbols ++ outcome.deeds scene symbols later := by
  rw [Outcome.deeds, Outcome.deeds, ← List.append_assoc]
  cases plan <;> rfl

theorem Outcome.deeds_yielding (continues : scene.Grants symbols outcome.continues) :
    outcome.deeds scene symbols later = outcome.plan.deeds scene symbols ++ later := by
  rw [Outcome.deeds, if_pos continues.now]

/-- If the frames do `later` with whatever the block may yield, the program does the outcome's deeds. -/
def Outcome.Accounts (outcome : Outcome) (scene : Scene R) (symbols : List Int) (regs : Registers (Ideal R))
    (block : Block) : Prop :=
  ∀ stack later, (∀ tensors, scene.Grants symbols outcome.continues → scene.ShowsAll symbols outcome.values tensors →
      scene.Performs (.resume tensors stack) later) →
    scene.Performs (.running regs block stack) (outcome.deeds scene symbols later)

def Sound (scene : Scene R) (context : Context) (block : Block) : Prop :=
  ∀ ⦃symbols point regs⦄, context.Fits scene symbols → Point.Holds point scene symbols regs →
    scene.Accepts (execute context block point).notes → (execute context block point).Accounts scene symbols regs block

theorem Value.Describes.matching {value template : Value} {again : Bool} {reg : Reg} {hyps : List Term}
    {lanes : Nat → Int} {x : Scalar (Ideal R)}
    (describes : value.Describes (scene.world symbols) scene.contents lanes x)
    (accepts : scene.Accepts (value.matching template again reg hyps)) (granted : All (scene.world symbols) lanes hyps)
    (untested : template.test = .undefined) : template.Describes (scene.world symbols) scene.contents lanes x := by
  have ⟨integer, real⟩ := Scene.accepts_append.mp accepts
  refine ⟨fun _ => ?_, ?_, untested ▸ .undefined _⟩
  · cases found : value.known.matching template.known with
    | none => exact Known.describes_of_matching (value := .nothing) trivial fun claim other => by
                cases known : template.known <;> simp [known, Known.matching] at found other
                rename_i exact _
                cases exact <;> simp at found
    | some claim =>
      rw [found] at integer
      have ⟨holds, given⟩ := all_cons.mp (Scene.Accepts.required integer granted)
      exact Known.describes_of_matching (describes.known given) fun _ other => Option.some.inj (found ▸ other) ▸ holds
  · split at real
    next nothing => exact nothing ▸ .undefined _
    next => exact Ideal.Refines.trans (real _ (.head _) _ lanes scene.world_has granted) describes.real

theorem Carried.untested {decl : Decl} (carried : Carried) : (carried.value decl).test = .undefined := by
  unfold Carried.value
  repeat' split
  all_goals rfl

/-- Arriving from the worlds of `symbols`, where replacing the counter leads to those of `target`. -/
theorem LoopHint.arrives {hint : LoopHint} {params : List Decl} {symbol : Nat} {count : Term} {again : Bool}
    {hyps : List Term} {values : Nat → Item} {target : List Int} (grants : scene.Grants symbols hyps)
    (shows : scene.ShowsAll symbols values tensors)
    (accepts : scene.Accepts (hint.arrive params symbol count again hyps values))
    (leads : ∀ further, ∃ more, ∀ lanes (t : Term),
      (t.replacing symbol count).eval (scene.world (symbols ++ more)) lanes =
      t.eval (scene.world (target ++ further)) lanes) : scene.ShowsAll target (hint.templates params) tensors := by
  intro index fallback further
  obtain ⟨more, same⟩ := leads further
  cases found : params[index]? with
  | none => simpa only [LoopHint.templates, found, Option.elim] using Item.describes_nothing
  | some decl =>
    have accepts : scene.Accepts _ := fun note member =>
      accepts note (List.mem_flatMap.mpr ⟨(decl, index), List.mem_zipIdx_iff_getElem?.mpr found, member⟩)
    simp only [LoopHint.templates, found, Option.elim] at accepts ⊢
    refine fun lanes lane places => (Value.describes_after same).mp ?_
    exact ((shows index fallback more).as places).matching accepts (all_append.mpr ⟨places.bounds, grants more lanes⟩)
      (congrArg (Formula.map _) (Carried.untested _))

/-- `trips` is `count` in the worlds of every trip. -/
def Scene.Counts (scene : Scene R) (symbols : List Int) (trips : Term) (count : Int) : Prop :=
  ∀ more lanes, trips.eval (scene.world (symbols ++ more)) lanes = count

variable {trips : Term} {count trip : Int}

theorem Point.Holds.inside {last : Bool} (holds : point.Holds scene symbols regs)
    (counts : scene.Counts symbols trips count) (low : 0 ≤ trip) (high : if last then trip ≤ count else trip < count) :
    (point.inside trips last).Holds scene (symbols ++ [trip]) regs := by
  refine ⟨by simp [Point.inside, holds.depth], fun more lanes => ?_,
    fun reg more => List.append_assoc .. ▸ holds.regs reg ([trip] ++ more)⟩
  simp only [Point.inside, holds.depth, List.append_assoc, List.singleton_append, all_cons]
  refine ⟨by simpa only [Term.holds_le, eval_counter, Term.eval] using low, ?_, holds.hyps _ _⟩
  cases last <;> simpa [Term.holds_le, Term.holds_lt, eval_counter, counts _ _] using high

/-- The test does nothing but yield, and passes before the last trip is over. -/
theorem Point.Holds.counting {id : Reg} {tested : Outcome} (holds : point.Holds scene symbols regs)
    (counts : scene.Counts symbols trips count) (accepts : scene.Accepts (point.counting id trips tested)) :
    0 ≤ count ∧ tested.plan = .skip ∧ ∀ trip, 0 ≤ trip → trip ≤ count →
      scene.Grants (symbols ++ [trip]) tested.continues ∧
      ∀ tensors, scene.ShowsAll (symbols ++ [trip]) tested.values tensors →
        (((tensors.headD #[]).getD 0 default).isTrue = true ↔ trip < count) := by
  simp only [Point.counting] at accepts
  split at accepts
  case h_2 => exact (accepts.refused holds.hyps).elim
  rename_i condition found skips
  simp only [Scene.accepts_append] at accepts
  obtain ⟨⟨⟨nonneg, passes⟩, fails⟩, determined⟩ := accepts
  have nonneg := all_one.mp (nonneg.required (holds.hyps [] (padded [])))
  rw [Term.holds_le, counts] at nonneg
  refine ⟨nonneg, skips, fun trip low high => ?_⟩
  have head := (holds.inside (last := true) counts low high).hyps
  have determined more lanes := all_append.mp (determined.required (head more lanes))
  refine ⟨fun more lanes => (determined more lanes).2, fun tensors shows => ?_⟩
  have truth := (((shows 0 #[] []).as (shape := []) (lanes := padded []) rfl).known (determined _ _).1).truth found
  rw [List.headD_eq_getD, ← truth]
  refine ⟨fun passed => Int.not_le.mp fun over => ?_, fun before =>
    all_one.mp (passes.required ((holds.inside (last := false) counts low before).hyps [] _))⟩
  refine Term.holds_not.mp (all_one.mp (fails.required (all_cons.mpr ⟨?_, head [] (padded [])⟩))) passed
  rw [Term.holds_eq, holds.depth, List.append_nil, eval_counter, counts]
  omega

theorem Sound.loop {id : Reg} {params results : List Decl} {inits : List Reg} {test body rest : Block}
    (ofTest : Sound scene context test) (ofBody : Sound scene context body) (ofRest : Sound scene context rest) :
    Sound scene context (.loop id params inits test results body rest) := by
  intro symbols ⟨items, hyps, depth⟩ regs fits holds
  obtain rfl : depth = symbols.length := holds.depth
  unfold execute
  extract_lets hint counter trips head tested entered again left listed
  intro accepts stack later resumes
  have ⟨accepts, inRest⟩ := Scene.accepts_append.mp accepts
  have accepts : scene.Accepts _ := (List.forall_mem_cons.mp accepts).2
  simp only [Scene.accepts_append] at accepts
  obtain ⟨⟨⟨⟨⟨⟨⟨⟨onEntry, inHead⟩, inTest⟩, counting⟩, inEntered⟩, inBody⟩, yields⟩, onReturn⟩, inLeft⟩ := accepts
  have counts : scene.Counts symbols trips (hint.trips.eval (scene.world symbols) (padded [])) :=
    fun _ _ => eval_outside _
  have ⟨nonneg, skips, decides⟩ := holds.counting counts counting
  obtain ⟨count, total⟩ := Int.eq_ofNat_of_zero_le nonneg
  rw [Outcome.deeds_after, Plan.deeds, total, Int.toNat_natCast, List.range_eq_range']
  rw [total] at counts decides
  suffices from_trip : ∀ remaining trip : Nat, trip + remaining = count → ∀ tensors,
      scene.ShowsAll (symbols ++ [(trip : Int)]) (hint.templates params) tensors →
      scene.Performs (Loop.enter ⟨params, test, results, body, rest⟩ regs tensors stack)
        (((List.range' trip remaining).flatMap fun (trip : Nat) =>
          again.plan.deeds scene (symbols ++ [(trip : Int)])) ++
          (execute context rest left.1).deeds scene symbols later) by
    refine (from_trip count 0 (Nat.zero_add _) _ ?_).silently nofun fun _ => rfl
    refine LoopHint.arrives holds.hyps (holds.items inits) onEntry fun further => ⟨0 :: further, fun lanes t => ?_⟩
    rw [List.append_assoc]
    exact eval_replacing (count := .lit 0) (fun _ => rfl) lanes t
  have testing {trip : Nat} {tensors deeds} (high : trip ≤ count)
      (shows : scene.ShowsAll (symbols ++ [(trip : Int)]) (hint.templates params) tensors)
      (next : ∀ tensors, scene.ShowsAll (symbols ++ [(trip : Int)]) tested.values tensors → scene.Performs
        (if trip < count then .running (regs.bind results tensors) body
          (.afterBody regs ⟨params, test, results, body, rest⟩ :: stack)
        else .running (regs.bind results tensors) rest stack) deeds) :
      scene.Performs (Loop.enter ⟨params, test, results, body, rest⟩ regs tensors stack) deeds := by
    have ⟨continues, truth⟩ := decides trip (Int.natCast_nonneg _) (Int.ofNat_le.mpr high)
    have inside := holds.inside (last := true) counts (Int.natCast_nonneg trip) (Int.ofNat_le.mpr high)
    have performs := ofTest (fits.deeper trip) (inside.bind shows inHead) inTest
      (.afterTest regs ⟨params, test, results, body, rest⟩ :: stack) deeds fun tensors _ shows => by
        simpa only [Program.resume, truth tensors shows, Int.ofNat_lt] using next tensors shows
    rwa [Outcome.deeds_yielding continues, skips] at performs
  intro remaining
  induction remaining with
  | zero =>
    rintro trip rfl tensors shows
    refine testing (Nat.le_refl _) shows fun tensors shows => ?_
    rw [if_neg (Nat.lt_irrefl _)]
    refine ofRest fits (holds.bind (fun index fallback more lanes lane places => ?_) inLeft) inRest stack later resumes
    refine (Value.describes_after (eval_replacing (counts more))).mpr ?_
    have shown := shows index fallback more.tail lanes lane places
    rwa [List.append_assoc] at shown
  | succ remaining ih =>
    intro trip sum tensors shows
    have before : trip < count := by omega
    refine testing (Nat.le_of_lt before) shows fun tensors shows => ?_
    have inside := holds.inside (last := false) counts (Int.natCast_nonneg trip) (Int.ofNat_lt.mpr before)
    rw [if_pos before, List.range'_succ, List.flatMap_cons, List.append_assoc,
      ← Outcome.deeds_yielding fun more lanes => yields.required (inside.hyps more lanes)]
    refine ofBody (fits.deeper trip) (inside.bind shows inEntered) inBody _ _ fun tensors _ shows =>
      ih (trip + 1) (by omega) tensors
        (LoopHint.arrives inside.hyps shows onReturn fun more => ⟨more, fun lanes t => ?_⟩)
    rw [List.append_assoc, List.append_assoc]
    exact eval_replacing (more := (trip : Int) :: more) (fun _ => congrArg (· + 1) eval_counter) lanes t

end Warpproof.Ttir.Executor
