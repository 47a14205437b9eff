import Warpproof.Proofs.Ptx.Run
import Warpproof.Proofs.Ptx.Schedule.Sound
import Warpproof.Spec.Ptx.Statement

/-! The theorem that every PTX obligation applies. Its hypothesis is a computation, and its conclusion mentions only
`Spec/`. -/
namespace Warpproof.Ptx

/-- If the checker has no complaint about one schedule, then for all inputs every schedule ends, and none has undefined
behaviour, a race or a deadlock. -/
theorem World.safe_of_check {L : Type} {world : World L} (checked : world.check = .ok ()) :
    world.Safe ∧ world.Terminates :=
  have ⟨_, ran⟩ := World.attempt_runs checked
  ⟨fun _ admits _ reached => (World.run_settles admits ran).elim fun _ ⟨recorded, settled⟩ =>
      System.safe_of_recorded recorded settled reached,
    fun _ admits => (World.run_settles admits ran).elim fun record ⟨recorded, settled⟩ =>
      ⟨record.history.length, fun _ => System.length_le_of_recorded recorded settled⟩⟩

def checkText (text : String) : Bool :=
  match (decode (Tree.parse text) : Except String Launch) with
  | .ok launch => launch.world.check.toBool
  | .error _ => false

/-- The same for a launch that is given as text. -/
theorem safe_of_check {text : String} (checked : checkText text = true) : SafeText text := by
  unfold checkText at checked
  split at checked
  next launch decoded =>
    cases result : launch.world.check <;> rw [result] at checked
    · cases checked
    · exact ⟨launch, decoded, World.safe_of_check result⟩
  · cases checked

end Warpproof.Ptx
