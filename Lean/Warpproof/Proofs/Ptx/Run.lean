import Warpproof.Check.Ptx.Run
import Warpproof.Proofs.Ptx.Step

/-! A run of the checker that ends without complaint stands for an orderly run that ends settled. -/
namespace Warpproof.Ptx

variable {L : Type} {world : World L} {inputs : Inputs} {precision : Precision} {commons : Commons}
  {agents others later : List (Agent L)}

theorem Follows.perm (follows : Follows world inputs commons agents) (same : agents.Perm others) :
    Follows world inputs commons others :=
  have ⟨named, state, mirror, names⟩ := follows
  ⟨named, state, mirror.perm same, names⟩

theorem turn_follows {fuel agent behind moved round} (admits : world.Admits inputs)
    (ended : turn world precision fuel commons agent behind moved = .ok round)
    (follows : Follows world inputs commons (agent :: (behind ++ later))) :
    Follows world inputs round.commons (round.behind ++ later) := by
  induction fuel generalizing commons agent behind moved with
  | zero => cases ended
  | succ fuel ih =>
    have sound := follows.step (precision := precision) admits
    unfold turn at ended
    split at ended <;> simp only [*, Outcome.Sound, -follows] at sound
    · exact ih ended sound
    · exact ih ended sound
    · cases ended; exact sound
    · cases ended; exact sound
    · cases ended

theorem rounds_follows {fuel ahead} {round : Round L} (admits : world.Admits inputs)
    (ended : rounds world precision fuel ahead round = .ok commons)
    (follows : Follows world inputs round.commons (ahead ++ (round.behind ++ later))) :
      Follows world inputs commons later := by
  fun_induction rounds world precision fuel ahead round
  · cases ended
  · cases ended; exact follows
  · cases ended
  next ih => exact ih ended (follows.perm (by simpa using (List.reverse_perm _).symm.append_right later))
  next turned ih =>
    exact ih ended <| (turn_follows admits turned (follows.perm (.cons _ (List.perm_append_comm_assoc ..)))).perm
      (List.perm_append_comm_assoc ..)
  · cases ended

/-- The agents of the blocks from `first` on. -/
def World.agentsFrom (world : World L) (first : Nat) : List (Agent L) :=
  (List.range' first (world.blocks - first)).flatMap world.agents

theorem World.runCluster_follows {first count next} (admits : world.Admits inputs)
    (inside : first + count ≤ world.blocks)
    (ended : world.runCluster precision first count commons = .ok next) (settled : commons.sync.unsettled = none)
    (follows : Follows world inputs commons (world.agentsFrom first)) :
    Follows world inputs next (world.agentsFrom (first + count)) ∧ next.sync.unsettled = none := by
  simp only [World.runCluster] at ended
  split at ended
  · cases ended
  next ran =>
  split at ended <;> cases ended
  refine ⟨rounds_follows admits ran ?_, ‹_›⟩
  obtain ⟨named, state, mirror, names⟩ := follows
  refine ⟨named, state, ?_, names.count, by simp⟩
  have split :
    world.agentsFrom first = (List.range' first count).flatMap world.agents ++ world.agentsFrom (first + count) := by
    rw [World.agentsFrom, World.agentsFrom, ← List.flatMap_append, List.range'_append_1]
    congr 2
    omega
  exact split ▸ mirror.next settled ..

theorem World.runClusters_settles {fuel first} (admits : world.Admits inputs)
    (ended : world.runClusters precision fuel first commons = .ok ()) (settled : commons.sync.unsettled = none)
    (follows : Follows world inputs commons (world.agentsFrom first)) :
    ∃ record, (world.system inputs).Recorded record ∧ (world.system inputs).Settled record := by
  fun_induction World.runClusters world precision fuel first commons
  · cases ended
  next over =>
    obtain ⟨_, state, mirror, _⟩ := follows
    rw [World.agentsFrom, Nat.sub_eq_zero_of_le over] at mirror
    exact ⟨state, mirror.recorded, mirror.settled settled⟩
  · cases ended
  next count _ ran ih =>
    have ⟨follows, settled⟩ := World.runCluster_follows admits (by omega) ran settled follows
    exact ih ended settled follows

theorem World.actors_agents (block : Nat) : (world.agents block).map (·.view.actor) =
    .block block :: (List.range world.blockSize).map fun thread => .thread (block * world.blockSize + thread) := by
  simp only [World.agents, List.map_cons, List.map_map]
  rfl

theorem World.mem_actors {actor : Actor} (positive : 0 < world.blockSize) (block : Nat) :
    actor ∈ (world.agents block).map (·.view.actor) ↔
      actor = .block block ∨ ∃ index, index / world.blockSize = block ∧ actor = .thread index := by
  simp only [World.actors_agents, List.mem_cons, List.mem_map, List.mem_range]
  refine or_congr_right ⟨fun ⟨thread, below, same⟩ => ⟨_, ?_, same.symm⟩, fun ⟨index, inside, same⟩ =>
    ⟨index % world.blockSize, Nat.mod_lt _ positive, by rw [same, ← inside, Nat.div_add_mod']⟩⟩
  exact Nat.div_eq_of_lt_le (Nat.le_add_right ..) (by rw [Nat.succ_mul]; omega)

theorem World.agent_matches {actor home pc key block} (origin : world.origin actor = some (home, pc))
    (inside : home / world.blockSize = block) :
    (world.agent (.of (world.regions block)) (.replicate world.registers .any) actor home pc key).Matches world inputs
      [] {} := by
  refine ⟨0, _,
    by simp only [Schedule.actor_start, World.system, World.boot, World.agent, View.start, View.actor, origin]; rfl,
    View.start_sound .., ⟨rfl, rfl, inside ▸ rfl⟩, .inl ⟨by simp [World.agent], fun index => ?_, rfl, rfl⟩⟩
  have : (Array.replicate world.registers Value.any).getD index .any = .any := by
    rw [Array.getD_eq_getD_getElem?, Array.getElem?_replicate]; split <;> rfl
  simp only [World.agent, this]
  exact Value.any_holds

theorem World.start_follows (positive : 0 < world.blockSize) :
    Follows world inputs { memory := .start world.fenceReads precision.fine precision.tracked }
      (world.agentsFrom 0) := by
  refine ⟨[], {}, Mirror.start (fun agent member => ?_) ?_ fun actor booted => ?_, rfl, by simp⟩
  · obtain ⟨block, inside, member⟩ := List.mem_flatMap.1 member
    have inside : block < world.blocks := by simpa [List.mem_range'_1] using inside
    simp only [World.agents, List.mem_cons, List.mem_map, List.mem_range] at member
    obtain rfl | ⟨thread, below, rfl⟩ := member
    · exact World.agent_matches (by simp [World.origin, inside]) (Nat.mul_div_cancel _ positive)
    · have home : (block * world.blockSize + thread) / world.blockSize = block :=
        Nat.div_eq_of_lt_le (Nat.le_add_right ..) (by rw [Nat.succ_mul]; omega)
      exact World.agent_matches (by simp [World.origin, (Nat.div_lt_iff_lt_mul positive).1 (home ▸ inside)]) home
  · rw [World.agentsFrom, List.map_flatMap, List.Nodup, List.pairwise_flatMap]
    refine ⟨fun block _ => ?_, (List.nodup_range' (step := 1)).imp fun different x first y second => ?_⟩
    · simp only [World.actors_agents, List.pairwise_cons, List.pairwise_map]
      exact ⟨by simp, List.nodup_range.imp (by simp)⟩
    · rw [World.mem_actors positive] at first second
      grind
  · simp only [World.agentsFrom, List.map_flatMap, List.mem_flatMap, World.mem_actors positive, List.mem_range'_1]
    cases actor <;> simp [World.origin] at booted
    · exact ⟨_, by omega, .inl rfl⟩
    · exact ⟨_, ⟨Nat.zero_le _, by simpa using (Nat.div_lt_iff_lt_mul positive).2 booted⟩, .inr ⟨_, rfl, rfl⟩⟩

theorem World.run_settles (admits : world.Admits inputs) (ended : world.run precision = .ok ()) :
    ∃ record, (world.system inputs).Recorded record ∧ (world.system inputs).Settled record := by
  unfold World.run at ended
  split at ended
  · cases ended
  · exact World.runClusters_settles admits ended (by simp [Sync.unsettled]) (World.start_follows (by omega))

theorem World.attempt_runs {tries} (ended : world.attempt tries precision = .ok ()) :
    ∃ precision, world.run precision = .ok () := by
  induction tries generalizing precision with
  | zero => exact ⟨_, ended⟩
  | succ tries ih =>
    unfold World.attempt at ended
    split at ended
    · exact ⟨_, ‹_›⟩
    · cases after : precision.after _ <;> rw [after] at ended
      · cases ended
      · exact ih ended

end Warpproof.Ptx
