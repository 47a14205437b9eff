import Warpproof.Check.Ptx.Computes
import Warpproof.Proofs.Ptx.Schedule.Sound
import Warpproof.Proofs.Ptx.Symbolic.Run

/-! Every run that ends leaves the terms of the symbolic run. -/
namespace Warpproof.Ptx
open Symbolic
variable {L : Type} {world : World L} {reference : Reference}

theorem World.compareOneRun_leaves {precision : Precision} (safe : world.Safe) (ran : world.run precision = .ok ())
    (compared : world.compareOneRun reference = .ok ()) :
    ∃ terms, world.Leaves reference terms ∧ reference.compare world.known terms = .ok () := by
  have positive : 0 < world.blockSize := Nat.pos_of_ne_zero fun empty => by simp [World.run, empty] at ran
  unfold World.compareOneRun at compared
  split at compared
  · cases compared
  next shared ended =>
  split at compared
  · cases compared
  next equal =>
  simp only at compared
  split at compared <;> cases compared
  next complete =>
  refine ⟨_, fun inputs admits state reachable done output listed number inside k within => ?_, equal⟩
  obtain ⟨record, recorded, settled⟩ := World.run_settles admits ran
  obtain ⟨last, reached, over, describes⟩ := runAll_ends safe admits positive ended
  obtain ⟨term, read⟩ :=
    Option.isSome_iff_exists.1 (List.all_eq_true.1 (List.all_eq_true.1 complete _ listed) _ (List.mem_range.2 inside))
  rw [System.byte_eq_of_recorded recorded settled reachable done,
    ← System.byte_eq_of_recorded recorded settled reached over, Store.terms, read]
  exact describes.result known_fixed read within

end Warpproof.Ptx
