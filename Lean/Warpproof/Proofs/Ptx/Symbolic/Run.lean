import Warpproof.Check.Ptx.Symbolic.Run
import Warpproof.Proofs.Ptx.Run
import Warpproof.Proofs.Ptx.Symbolic.Fork

/-! For every input, a symbolic run that ends stands for a run of the semantics that ends. -/
namespace Warpproof.Ptx.Symbolic
variable {L : Type} {world : World L} {inputs : Inputs} {shared final : Shared} {runners others later : List (Runner L)}

theorem Reaches.perm (reaches : Reaches world inputs shared runners) (same : runners.Perm others) :
    Reaches world inputs shared others :=
  reaches.imp fun _ ⟨roster, describes⟩ => ⟨roster.perm same, describes⟩

theorem run_reaches {fuel runner ahead behind moved} (safe : world.Safe) (admits : world.Admits inputs)
    (ended : run world fuel shared runner ahead behind moved = .ok final)
    (reaches : Reaches world inputs shared (runner :: (ahead ++ (behind ++ later)))) :
    Reaches world inputs final later := by
  fun_induction run world fuel shared runner ahead behind moved
  all_goals try (cases ended; done)
  all_goals
    have sound := reaches.step safe admits
    simp only [‹Runner.step .. = _›, Outcome.Sound] at sound
  next ih => exact ih ended sound
  next ih => exact ih ended (sound.perm (.cons _ List.perm_middle.symm))
  next ih => exact ih ended (sound.rejoin safe admits ‹_›)
  next ih => exact ih ended (sound.perm (.trans (.swap ..) (.cons _ List.perm_middle.symm)))
  next ih => exact ih ended (sound.perm (.cons _ ((List.reverse_perm _).symm.append_right later)))
  next ih => exact ih ended sound
  next ih =>
    exact ih ended (sound.perm ((‹List.reverse _ = _› ▸ (List.reverse_perm _).symm : List.Perm _ (_ ::
      _)).append_right later))
  next => cases ended; simp_all

def runnersFrom (world : World L) (first : Nat) : List (Runner L) :=
  ((List.range' first (world.blocks - first)).flatMap (actorsOf world)).filterMap (boot world)

theorem runFrom_reaches {fuel first} (safe : world.Safe) (admits : world.Admits inputs)
    (ended : runFrom world fuel first shared = .ok final)
    (reaches : Reaches world inputs shared (runnersFrom world first)) : Reaches world inputs final [] := by
  fun_induction runFrom world fuel first shared
  · cases ended
  next over => cases ended; simpa [runnersFrom, Nat.sub_eq_zero_of_le over] using reaches
  · cases ended
  · cases ended
  next first _ _ blocks runner ahead booted _ ran _ ih =>
    have split : runnersFrom world first = runner :: ahead ++ runnersFrom world (first + blocks.length) := by
      rw [← booted, runnersFrom, runnersFrom, ← List.filterMap_append, ← List.flatMap_append]
      simp only [blocks, List.length_range', List.range'_append_1]
      congr 3
      omega
    obtain ⟨state, roster, store, meetings, tallies⟩ := run_reaches safe admits ran (split ▸ reaches)
    exact ih ended ⟨state, roster, store.forget, meetings, tallies⟩

theorem boot_spec {actor : Actor} {runner : Runner L} (booted : boot world actor = some runner) :
    runner.actor = actor ∧ runner.steps = 0 ∧ runner.delay = {} ∧
      world.boot inputs actor = some (runner.local world inputs) := by
  obtain ⟨⟨home, pc⟩, origin, rfl⟩ := Option.map_eq_some_iff.1 booted
  simp [World.boot, origin, Runner.local, Function.comp_def, Term.bits]

theorem start_reaches (positive : 0 < world.blockSize) : Reaches world inputs {} (runnersFrom world 0) := by
  have named (block : Nat) (actor : Actor) :=
    World.actors_agents (world := world) block ▸ world.mem_actors (actor := actor) positive block
  refine ⟨{}, ⟨.start, fun runner member => ?_, ?_, by simp, fun actor exists_ => .inl ?_, ?_⟩, ?_,
    fun meeting => ?_, rfl⟩
  · obtain ⟨actor, _, booted⟩ := List.mem_filterMap.1 member
    obtain ⟨rfl, steps, delay, same⟩ := boot_spec (inputs := inputs) booted
    simp [Schedule.actor_start, World.system, same, steps, Runner.count, delay, Term.bits]
  · rw [runnersFrom, List.Nodup, List.pairwise_map]
    refine List.Pairwise.filterMap (R := (· ≠ ·)) _
      (fun _ _ different _ first _ second => by
        rwa [(boot_spec (inputs := inputs) first).1, (boot_spec (inputs := inputs) second).1]) ?_
    refine List.pairwise_flatMap.2 ⟨fun block _ => ?_, (List.nodup_range' (step := 1)).imp fun _ x first y second => ?_⟩
    · simp only [actorsOf, List.pairwise_cons, List.pairwise_map]
      exact ⟨by simp, List.nodup_range.imp (by simp)⟩
    · have := (named _ _).1 first
      have := (named _ _).1 second
      grind
  · have origin : (world.origin actor).isSome := by simpa [Schedule.actor_start, World.system, World.boot] using exists_
    obtain ⟨runner, booted⟩ : ∃ runner, boot world actor = some runner :=
      Option.isSome_iff_exists.1 (by simpa [boot] using origin)
    refine List.mem_map.2 ⟨runner, List.mem_filterMap.2 ⟨actor, List.mem_flatMap.2 ?_, booted⟩,
      (boot_spec (inputs := inputs) booted).1⟩
    simp only [List.mem_range'_1]
    cases actor <;> simp [World.origin] at origin
    · exact ⟨_, by omega, (named _ _).2 (.inl rfl)⟩
    · exact ⟨_, ⟨Nat.zero_le _, by simpa using (Nat.div_lt_iff_lt_mul positive).2 origin⟩,
        (named _ _).2 (.inr ⟨_, rfl, rfl⟩)⟩
  · intro runner member
    obtain ⟨_, _, booted⟩ := List.mem_filterMap.1 member
    simp [Delay.Bounded, (boot_spec (inputs := inputs) booted).2.2.1, Term.bits]
  · intro object cells found offset
    obtain rfl : #[] = cells := by simpa [Store.cells] using found
    simp [System.byte, Cell.byte]
  · simpa [Meetings.minutes] using Minutes.fresh_describe

theorem runAll_ends (safe : world.Safe) (admits : world.Admits inputs) (positive : 0 < world.blockSize)
    (ended : runAll world = .ok final) :
    ∃ state, (world.system inputs).Reachable state ∧ (world.system inputs).Done state ∧
      final.store.Describes inputs (world.system inputs).memory ((world.system inputs).byte state) :=
  (runFrom_reaches safe admits ended (start_reaches positive)).imp fun _ ⟨roster, describes⟩ =>
    ⟨roster.reachable, roster.done, describes.store⟩

end Warpproof.Ptx.Symbolic
