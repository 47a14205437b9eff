import Warpproof.Proofs.Ptx.Schedule.Invariant

/-! One orderly schedule stands for all. -/
namespace Warpproof.Ptx.System
open Schedule
variable {σ : Type} {system : System σ} {record state : State σ}

/-- If one run takes orderly steps only and ends settled, no schedule has a fault, a race or a deadlock. -/
theorem safe_of_recorded (recorded : system.Recorded record) (settled : system.Settled record)
    (reachable : system.Reachable state) : system.Safe state := by
  have closed := (invariant recorded settled reachable).1
  refine ⟨fun ⟨_, _, _, requests, faults⟩ => ?_, closed.no_race, fun ⟨unfinished, stopped⟩ => unfinished ?_⟩
  · simp [closed.defined requests] at faults
  · intro _ _ _ requests
    obtain ⟨_, takes⟩ := closed.takes requests
    exact closed.not_ran requests (closed.all_ran stopped takes.ran)

/-- No schedule takes more steps than that run, so every schedule ends. -/
theorem length_le_of_recorded (recorded : system.Recorded record) (settled : system.Settled record)
    (reachable : system.Reachable state) : state.history.length ≤ record.history.length := by
  obtain ⟨_, split, _⟩ := (invariant recorded settled reachable).1.split
  simp [split.length_eq]

/-- Every schedule leaves in memory what that run leaves. -/
theorem byte_eq_of_recorded (recorded : system.Recorded record) (settled : system.Settled record)
    (reachable : system.Reachable state) (done : system.Done state) : system.byte state = system.byte record := by
  obtain ⟨closed, ordered⟩ := invariant recorded settled reachable
  have allRan := closed.all_ran fun | _, .move requests _ _ => done _ _ _ requests
  funext object offset
  exact (ordered.byte_eq closed.toWithin recorded .here fun _ _ _ _ _ => ⟨(allRan ·), (closed.subset ·)⟩).symm

end Warpproof.Ptx.System
