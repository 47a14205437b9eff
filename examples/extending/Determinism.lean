import Warpproof.Ptx

/-! A new property of PTX launches, proved once for every launch that the checker accepts. -/
namespace Warpproof.Ptx

/-- On the same inputs, all runs that end leave the same memory. This half would stand in `Spec/`. -/
def World.Deterministic {L : Type} (world : World L) : Prop :=
  ∀ inputs, world.Admits inputs → ∀ one two, let system := world.system inputs
    system.Reachable one → system.Done one → system.Reachable two → system.Done two → system.byte one = system.byte two

theorem World.deterministic_of_check {L : Type} {world : World L} (checked : world.check.toBool) :
    world.Deterministic := by
  intro inputs admits one two _ reachesOne endsOne reachesTwo endsTwo
  cases result : world.check <;> rw [result] at checked
  · cases checked
  obtain ⟨_, ran⟩ := World.attempt_runs result
  obtain ⟨record, recorded, settled⟩ := World.run_settles admits ran
  rw [System.byte_eq_of_recorded recorded settled reachesOne endsOne,
    System.byte_eq_of_recorded recorded settled reachesTwo endsTwo]

/-- A new instruction is a list of micro-operations, and needs no proof: `swap` exchanges a register with memory. -/
def swap (register : Register) (address : Address) : Code :=
  [.access (address.place 4) 4 (.load t0) {}, .access (address.place 4) 4 (.store (.register register)) {},
   assign register .move (.register t0)]

/-- Each of 32 threads swaps its index with the word at `stride` bytes times that index. -/
def swapping (stride : UInt64) : World Ledger :=
  let launch : Launch := { (default : Launch) with
    registers := 10, specials := [(8, .tid .x)], grid := ⟨1, 1, 1⟩, block := ⟨32, 1, 1⟩, cluster := ⟨1, 1, 1⟩
    shared := [⟨"words", 0, 128, 4⟩] }
  { launch.world with
    code := #[[assign 9 (.mulAdd u32) (.register 8) (.constant stride)], swap 8 ⟨.shared, .register 9, 0⟩] }

theorem swapping_deterministic : (swapping 4).Deterministic := World.deterministic_of_check (by native_decide)

-- With one word for all, the checker refuses.
#guard !(swapping 0).check.toBool

#print axioms swapping_deterministic

end Warpproof.Ptx
