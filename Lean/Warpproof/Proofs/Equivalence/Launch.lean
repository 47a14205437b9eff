import Warpproof.Check.Equivalence.Verify
import Warpproof.Proofs.Equivalence.Region
import Warpproof.Proofs.Equivalence.Sums

/-! If a launch's duties are met, every schedule of it ends, and leaves memory as its stage says. -/
namespace Warpproof.Ttir.Equivalence
open Executor

variable {R : Type} [Reals R] {inputs : Inputs (Ideal R)} {contents : Nat → Int → Ideal R}
  {start : Memory (Ideal R)} {history : List (Deed R)} {writes : List (Write (Ideal R))} {launch : Launch}
  {result : Result} {sites : List Executor.Site} {site : Executor.Site} {buffer : Nat}

theorem mem_writers : site ∈ writers sites buffer ↔ site ∈ sites ∧ site.kind ≠ .load ∧ site.buffer = buffer := by
  simp only [writers, List.mem_filter, decide_eq_true_eq]

/-- If all writes of an element store the wanted value, it has that once it is written, in whatever order. -/
theorem wrote_alike {offset : Int} {wanted : Ideal R} (wrote : Wrote start history writes)
    (alike : ∀ deed ∈ history, deed.kind ≠ .load → deed.buffer = buffer → deed.offset = offset →
      deed.kind = .store ∧ wanted.Refines deed.value)
    (reached : (∃ deed ∈ history, deed.kind ≠ .load ∧ deed.buffer = buffer ∧ deed.offset = offset) ∨
      wanted.Refines (start buffer offset).ideal) : wanted.Refines (start.after writes buffer offset).ideal := by
  induction wrote with
  | nil => exact reached.resolve_left (by simp)
  | load _ _ _ _ ih => exact ih (List.forall_mem_append.mp alike).1 (reached.imp_left (by grind))
  | store _ _ _ _ _ refines ih =>
    have ⟨earlier, last⟩ := List.forall_mem_append.mp alike
    rw [after_cons]
    split
    next hits => exact (last _ (.head _) nofun hits.1 hits.2).2.trans refines
    next misses => exact ih earlier (reached.imp_left (by grind))
  | add _ _ _ _ _ _ ih =>
    have ⟨earlier, last⟩ := List.forall_mem_append.mp alike
    rw [after_cons]
    split
    next hits => cases (last _ (.head _) nofun hits.1 hits.2).1
    next misses => exact ih earlier (reached.imp_left (by grind))

/-- What one program of the launch does. -/
noncomputable def deedsOf (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) (start : Memory (Ideal R))
    (launch : Launch) (result : Result) (pid : Pid) : List (Deed R) :=
  let scene : Scene R := ⟨inputs, contents, start, launch.grid inputs, pid⟩
  result.plan.deeds scene scene.symbols

theorem deed_site {pid : Pid} {deed : Deed R} (runs : pid.runsIn (launch.grid inputs) = true)
    (member : deed ∈ deedsOf inputs contents start launch result pid) :
    ∃ site ∈ result.sites, ∃ (symbols : Nat → Int → Int) (lanes : Nat → Int),
      (∀ axis ∈ [0, 1, 2], symbols axis 0 = pid.get axis) ∧
      All (inputs.world symbols) lanes (site.hyps ++ launch.gridHyps) ∧
      deed = ⟨site.kind, site.buffer, site.offset.eval (inputs.world symbols) lanes,
        site.value.denote (inputs.world symbols) contents lanes⟩ := by
  obtain ⟨site, member, counters, coordinates, _, _, holds, same⟩ := Plan.mem_deeds.mp member
  have grid := Scene.grants_grid (scene := ⟨inputs, contents, start, launch.grid inputs, pid⟩) runs counters
  exact ⟨site, member, _, _, by simp [padded, Scene.symbols, Pid.get], all_append.mpr ⟨holds, grid _⟩, same⟩

theorem Reaches.deed {offset : Int} (reaches : Reaches inputs launch.gridHyps (writers result.sites buffer) offset) :
    ∃ deed ∈ (Pid.all (launch.grid inputs)).flatMap (deedsOf inputs contents start launch result),
      deed.kind ≠ .load ∧ deed.buffer = buffer ∧ deed.offset = offset := by
  obtain ⟨site, member, x, y, z, counters, coordinates, trips, rank, holds, hits⟩ := reaches
  have ⟨member, writes, inBuffer⟩ := mem_writers.mp member
  have ⟨grid, holds⟩ := all_append.mp holds
  simp only [Launch.gridHyps, All, List.flatMap_cons, List.flatMap_nil, List.cons_append, List.nil_append,
    List.forall_mem_cons, Term.holds_within, Term.holds_le, Launch.extent, Inputs.world_has.closed, Term.var,
    Term.eval] at grid
  simp only [Inputs.world, padded, List.getD_cons_zero, List.getD_cons_succ] at grid
  obtain ⟨inX, fitsX, inY, fitsY, inZ, fitsZ, -⟩ := grid
  obtain ⟨x, rfl⟩ := Int.eq_ofNat_of_zero_le inX.1
  obtain ⟨y, rfl⟩ := Int.eq_ofNat_of_zero_le inY.1
  obtain ⟨z, rfl⟩ := Int.eq_ofNat_of_zero_le inZ.1
  have runs : Pid.runsIn ⟨x, y, z⟩ (launch.grid inputs) = true := decide_eq_true (by simp only [Launch.grid]; omega)
  exact ⟨_, List.mem_flatMap.mpr ⟨_, Pid.mem_all.mpr runs,
    Plan.mem_deeds.mpr ⟨site, member, counters, coordinates, trips, rank, holds, rfl⟩⟩, writes, inBuffer, hits⟩

variable {element : Nat → Formula Term}

theorem Region.duties_sound {region : Region} {account : Account}
    (met : Met inputs contents (region.duties launch.gridHyps result.sites element account))
    (stocked : Stocked inputs contents element start)
    (all : history.Perm ((Pid.all (launch.grid inputs)).flatMap (deedsOf inputs contents start launch result)))
    (wrote : Wrote start history writes) : region.Describes inputs contents (start.after writes) := by
  intro index inside
  have ⟨stores, covers⟩ := List.forall_mem_append.mp met
  refine wrote_alike wrote (fun deed member writing inBuffer hits => ?_) ?_
  · obtain ⟨pid, runs, done⟩ := List.mem_flatMap.mp (all.mem_iff.mp member)
    obtain ⟨site, isSite, _, _, _, holds, rfl⟩ := deed_site (Pid.mem_all.mp runs) done
    obtain ⟨indices, paired⟩ := exists_hinted (mem_writers.mpr ⟨isSite, writing, inBuffer⟩) [] account.indices
    exact Region.stored_sound (fun duty asked => stores duty (List.mem_flatMap.mpr ⟨_, paired, asked⟩))
      Inputs.world_has holds inside hits
  · exact (Region.covered_sound covers stocked (region.placed_lanes.inside.mpr inside)).imp_left fun reaches =>
      reaches.deed.imp fun _ => And.imp_left all.mem_iff.mpr

theorem Region.summed_sound {region : Region} {sums : Sums}
    (met : Met inputs contents (region.summed launch result element sums))
    (stocked : Stocked inputs contents element start)
    (all : history.Perm ((Pid.all (launch.grid inputs)).flatMap (deedsOf inputs contents start launch result)))
    (wrote : Wrote start history writes) : region.Describes inputs contents (start.after writes) := by
  intro index inside
  have ⟨met, value⟩ := List.forall_mem_append.mp met
  have ⟨met, steps⟩ := List.forall_mem_append.mp met
  have ⟨unstored, pinned⟩ := List.forall_mem_append.mp met
  have placed := region.placed_lanes (inputs := inputs) (index := index)
  have inside := placed.inside.mpr inside
  have grown := added_refines (scene := ⟨inputs, contents, start, launch.grid inputs, ⟨0, 0, 0⟩⟩)
    (world := origin inputs) Inputs.world_has inside (fun _ member => pinned _ (List.mem_map_of_mem member)) all wrote
    fun deed member stores inBuffer => by
      obtain ⟨pid, runs, done⟩ := List.mem_flatMap.mp (all.mem_iff.mp member)
      obtain ⟨site, listed, _, _, _, holds, rfl⟩ := deed_site (Pid.mem_all.mp runs) done
      exact unstored _ (List.mem_map_of_mem (List.mem_filter.mpr ⟨listed, decide_eq_true ⟨stores, inBuffer⟩⟩)) _ _
        Inputs.world_has holds rfl
  rw [← placed.formula, ← placed.offset]
  refine (value _ (.head _) (origin inputs) index Inputs.world_has
    (all_append.mpr ⟨Met.chain steps Inputs.world_has inside, inside⟩)).trans (.trans (.binary .add ?_ (.refl _)) grown)
  refine .trans (.inr ?_) (stocked (origin inputs) _ _ Inputs.world_has)
  refine Eq.symm ((Formula.denote_at ..).trans (congrArg (Formula.denote _ _ · _) ?_))
  exact funext fun | 0 | _ + 1 => rfl

theorem Region.accounted_sound {region : Region} {account : Account}
    (met : Met inputs contents (region.accounted launch result element account))
    (stocked : Stocked inputs contents element start)
    (all : history.Perm ((Pid.all (launch.grid inputs)).flatMap (deedsOf inputs contents start launch result)))
    (wrote : Wrote start history writes) : region.Describes inputs contents (start.after writes) := by
  unfold Region.accounted at met
  cases found : account.sums <;> rw [found] at met
  · exact Region.duties_sound met stocked all wrote
  · exact Region.summed_sound met stocked all wrote

structure Knowledge.Describes (known : Knowledge) (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R)
    (memory : Memory (Ideal R)) : Prop where
  intact : ∀ buffer ∈ known.intact, memory buffer = inputs.memory buffer
  element : Stocked inputs contents known.element memory
  regions : ∀ region ∈ known.regions, region.Describes inputs contents memory

theorem Stage.duties_sound {stage : Stage} {known : Knowledge} {hints : Executor.Hints} {accounts : List Account}
    {s : State (Ideal R)} {rest : List Command} {final : Memory (Ideal R) → Prop}
    (met : Met inputs contents
      (stage.duties launch known.element (run launch known.intact known.element hints) accounts))
    (describes : known.Describes inputs contents s.memory)
    (next : ∀ t : State (Ideal R), t.Idle → t.commands = rest →
      (∀ buffer ∉ stage.written, t.memory buffer = s.memory buffer) →
      (∀ region ∈ stage.regions, region.1.Describes inputs contents t.memory) → Ends inputs final t) :
    Ends inputs final (s.begin inputs launch rest) := by
  have ⟨met, ofRegions⟩ := List.forall_mem_append.mp met
  have ⟨met, confined⟩ := List.forall_mem_append.mp met
  have ⟨ofNotes, separate⟩ := List.forall_mem_append.mp met
  have integers : ∀ goal ∈ (run launch known.intact known.element hints).goals, goal.HoldsOn inputs := by
    intro goal member
    obtain ⟨note, noted, same⟩ := List.mem_filterMap.mp member
    cases note <;> cases same
    exact ofNotes _ (List.mem_filterMap.mpr ⟨_, noted, rfl⟩)
  have reals : ∀ goal ∈ (run launch known.intact known.element hints).realGoals, goal.HoldsOn inputs contents := by
    intro goal member
    obtain ⟨note, noted, same⟩ := List.mem_filterMap.mp member
    cases note <;> cases same
    exact ofNotes _ (List.mem_filterMap.mpr ⟨_, noted, rfl⟩)
  refine launch_ends (contents := contents)
    (deedsOf inputs contents s.memory launch (run launch known.intact known.element hints))
    (fun pid runs => run_performs (scene := ⟨inputs, contents, s.memory, _, pid⟩) rfl runs
      ⟨describes.intact, describes.element⟩ integers reals)
    (fun pid runs => run_ordered (scene := ⟨inputs, contents, s.memory, _, pid⟩) rfl runs integers) ?_ ?_
  · intro one two first second different a inOne b inTwo writing loading inBuffer meet
    obtain ⟨write, isWrite, _, _, ofOne, writeHolds, rfl⟩ := deed_site first inOne
    obtain ⟨read, isRead, _, _, ofTwo, readHolds, rfl⟩ := deed_site second inTwo
    have same := apart_sound (separate _ (List.mem_flatMap.mpr ⟨read, List.mem_filter.mpr ⟨isRead,
      decide_eq_true loading⟩, List.mem_map_of_mem (mem_writers.mpr ⟨isWrite, writing, inBuffer⟩)⟩))
      writeHolds readHolds meet
    have equal (axis) (member : axis ∈ [0, 1, 2]) : one.get axis = two.get axis :=
      Int.ofNat_inj.mp ((ofOne axis member).symm.trans ((same axis member).trans (ofTwo axis member)))
    cases one
    cases two
    exact different (Pid.mk.injEq .. ▸ ⟨equal 0 (by decide), equal 1 (by decide), equal 2 (by decide)⟩)
  · intro t history writes idle commands all wrote memory
    refine next t idle commands (fun buffer spared => ?_) fun region member => ?_ <;> rw [memory]
    · refine funext fun offset => wrote.unchanged fun deed member writing inBuffer _ => ?_
      obtain ⟨pid, runs, done⟩ := List.mem_flatMap.mp (all.mem_iff.mp member)
      obtain ⟨site, isSite, _, _, _, holds, rfl⟩ := deed_site (Pid.mem_all.mp runs) done
      subst inBuffer
      exact confined _ (List.mem_map_of_mem (List.mem_filter.mpr ⟨isSite, decide_eq_true ⟨writing, spared⟩⟩)) _ _
        Inputs.world_has holds rfl
    · obtain ⟨account, paired⟩ := exists_hinted member Account.none accounts
      exact Region.accounted_sound (fun duty asked => ofRegions duty (List.mem_flatMap.mpr ⟨_, paired, asked⟩))
        describes.element all wrote

end Warpproof.Ttir.Equivalence
