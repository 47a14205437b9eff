import Warpproof.Proofs.Equivalence.Sites

/-! If the goals of order are true, a program never loads an element that it has written. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols first second : List Int} {hyps : List Term}

/-- Takes turns between two sequences. -/
def alternating (even odd : Nat → Int) (index : Nat) : Int :=
  if index % 2 = 0 then even (index / 2) else odd (index / 2)

theorem alternating_side {even odd : Nat → Int} {side : Nat} (index : Nat) (small : side < 2) :
    alternating even odd (2 * index + side) = (if side = 0 then even else odd) index := by
  rw [alternating, show (2 * index + side) % 2 = side by omega, show (2 * index + side) / 2 = index by omega]
  split <;> rfl

/-- The world in which two accesses, with counters of their own, are compared. -/
noncomputable def Scene.both (scene : Scene R) (symbols first second : List Int) : World :=
  scene.inputs.world fun symbol _ =>
    if symbol < symbols.length then padded symbols symbol
    else alternating (padded first) (padded second) (symbol - symbols.length)

theorem eval_side {side : Nat} {even odd : Nat → Int} (small : side < 2) (t : Term) :
    (t.side symbols.length side).eval (scene.both symbols first second) (alternating even odd) =
      t.eval (scene.world (symbols ++ if side = 0 then first else second)) (if side = 0 then even else odd) := by
  refine eval_subst (world := scene.both symbols first second) Inputs.world_has
    (fun axis => by exact alternating_side axis small) (fun symbol _ => ?_) t
  simp only [Term.var, Term.eval, Scene.both, Inputs.world]
  split
  next below => simp only [padded_append below]
  next beyond =>
    rw [if_neg (by omega), Nat.add_assoc, Nat.add_sub_cancel_left, alternating_side _ small]
    split <;> simp only [padded, List.getD_eq_getElem?_getD, List.getElem?_append_right (Nat.le_of_not_lt beyond)]

theorem Scene.Accepts.apart {later : List Term} {writes reads : List Site} {write read : Site} {one two : List Int}
    (accepts : scene.Accepts (Note.apart symbols.length hyps later writes reads)) (grants : scene.Grants symbols hyps)
    (writing : write ∈ writes) (reading : read ∈ reads)
    (follows : ∀ lanes, All (scene.both symbols first second) lanes later)
    (written : All (scene.world (symbols ++ first)) (padded one) write.hyps)
    (loaded : All (scene.world (symbols ++ second)) (padded two) read.hyps) :
    (write.deed scene (symbols ++ first) one).Spares (read.deed scene (symbols ++ second) two) := by
  intro isWrite isLoad buffer
  have left := eval_side (scene := scene) (symbols := symbols) (first := first) (second := second)
    (even := padded one) (odd := padded two) (side := 0) (by decide)
  have right := eval_side (scene := scene) (symbols := symbols) (first := first) (second := second)
    (even := padded one) (odd := padded two) (side := 1) (by decide)
  have goal := accepts _ (List.mem_flatMap.mpr ⟨write, List.mem_filter.mpr ⟨writing, decide_eq_true isWrite⟩,
    List.mem_map_of_mem (List.mem_filter.mpr ⟨reading, decide_eq_true ⟨isLoad, buffer⟩⟩)⟩)
  have differ := goal (scene.both symbols first second) (alternating (padded one) (padded two)) Inputs.world_has
    (all_append.mpr ⟨all_append.mpr ⟨follows _, (all_map left).mpr (all_append.mpr ⟨grants _ _, written⟩)⟩,
      (all_map right).mpr loaded⟩)
  rwa [Term.holds_not, Term.holds_eq, left, right] at differ

theorem Plan.ordered {plan : Plan} (grants : scene.Grants symbols hyps)
    (accepts : scene.Accepts (plan.order symbols.length hyps)) : (plan.deeds scene symbols).Pairwise Deed.Spares := by
  induction plan generalizing symbols hyps with
  | skip => exact .nil
  | access site =>
    refine List.pairwise_of_forall_mem_list fun a one b two isWrite isLoad => ?_
    obtain ⟨_, same, _, _, _, _, _, rfl⟩ := Plan.mem_deeds.mp one
    obtain ⟨_, other, _, _, _, _, _, rfl⟩ := Plan.mem_deeds.mp two
    cases List.mem_singleton.mp same
    cases List.mem_singleton.mp other
    exact absurd isLoad isWrite
  | seq first second ofFirst ofSecond =>
    simp only [Plan.order, Scene.accepts_append] at accepts
    refine List.pairwise_append.mpr ⟨ofFirst grants accepts.1.1, ofSecond grants accepts.1.2, fun a one b two => ?_⟩
    obtain ⟨write, writing, _, _, _, _, written, rfl⟩ := Plan.mem_deeds.mp one
    obtain ⟨read, reading, _, _, _, _, loaded, rfl⟩ := Plan.mem_deeds.mp two
    exact accepts.2.apart grants writing reading (fun _ => all_nil) written loaded
  | guarded conditions body ih =>
    rw [Plan.deeds]
    split
    next holds => exact ih (Scene.Grants.append (fun _ _ => all_outside.mpr holds) grants) accepts
    next => exact .nil
  | loop trips body ih =>
    have ⟨inBody, across⟩ := Scene.accepts_append.mp accepts
    have during {trip : Nat} (member : trip ∈ List.range (trips.eval (scene.world symbols) (padded [])).toNat)
        more lanes :
        (Plan.during symbols.length trips).Holds (scene.world (symbols ++ (trip : Int) :: more)) lanes :=
      holds_during.mpr (by have := List.mem_range.mp member; omega)
    refine List.pairwise_flatMap.mpr ⟨fun trip member => ?_, List.pairwise_lt_range.imp_of_mem ?_⟩
    · refine ih (hyps := Plan.during symbols.length trips :: hyps) (fun more lanes => ?_) (by simpa using inBody)
      rw [List.append_assoc]
      exact all_cons.mpr ⟨during member more lanes, grants _ _⟩
    · intro early late inEarly inLate before a one b two
      obtain ⟨write, writing, _, _, _, _, written, rfl⟩ := Plan.mem_deeds.mp one
      obtain ⟨read, reading, _, _, _, _, loaded, rfl⟩ := Plan.mem_deeds.mp two
      simp only [List.length_append, List.length_singleton, List.append_assoc, List.singleton_append]
        at writing reading written loaded ⊢
      let looped (site : Site) : Site :=
        { site with trips := trips :: site.trips, hyps := Plan.during symbols.length trips :: site.hyps }
      refine across.apart (write := looped write) (read := looped read) grants
        (List.mem_map_of_mem writing) (List.mem_map_of_mem reading)
        (fun _ => all_one.mpr ?_) (all_cons.mpr ⟨during inEarly _ _, written⟩)
        (all_cons.mpr ⟨during inLate _ _, loaded⟩)
      simpa [Term.holds_lt, Term.var, Term.eval, Scene.both, Inputs.world, alternating, padded,
        Nat.not_lt.mpr (Nat.le_succ symbols.length)] using before

end Warpproof.Ttir.Executor
