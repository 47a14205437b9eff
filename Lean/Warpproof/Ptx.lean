import Warpproof.Proofs.Ptx.Computes
import Warpproof.Proofs.Ptx.Ideal.Sound
import Warpproof.Spec.Ptx.Flow.Statement

/-! The theorems that PTX obligations apply. Their hypotheses are computations, and their conclusions mention only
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

/-- If one symbolic run meets the reference, and the checker has no complaint, then every run ends with outputs that
equal the reference over the reals. -/
theorem World.computes_of_check {L : Type} {world : World L} {reference : Reference}
    (checked : world.checkAgainst reference = .ok ()) : world.Computes reference := by
  unfold World.checkAgainst at checked
  cases compared : world.compareOneRun reference <;> rw [compared] at checked
  · cases checked
  cases ordered : world.check <;> rw [ordered] at checked
  · cases checked
  have ⟨safe, terminates⟩ := World.safe_of_check ordered
  have ⟨_, ran⟩ := World.attempt_runs ordered
  have ⟨terms, leaves, equal⟩ := World.compareOneRun_leaves safe ran compared
  exact ⟨safe, terminates, terms, leaves, Reference.equals_of_compare equal⟩

def compareText (launchText purposeText : String) : Bool :=
  match (decode (Tree.parse launchText) : Except String Launch),
    (decode (Tree.parse purposeText) : Except String Purpose) with
  | .ok launch, .ok purpose => ((launch.flowing purpose.details).checkAgainst purpose.reference).toBool
  | _, _ => false

/-- The same for a safe launch and a purpose that are given as text. -/
theorem computes_of_check {launchText purposeText : String} (safe : SafeText launchText)
    (checked : compareText launchText purposeText = true) : ComputesText launchText purposeText := by
  unfold compareText at checked
  split at checked
  next launch purpose first second =>
    cases result : (launch.flowing purpose.details).checkAgainst purpose.reference <;> rw [result] at checked
    · cases checked
    · exact ⟨safe, launch, purpose, first, second, World.computes_of_check result⟩
  · cases checked

end Warpproof.Ptx
