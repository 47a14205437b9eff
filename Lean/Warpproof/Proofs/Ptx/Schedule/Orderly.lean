import Warpproof.Check.Ptx.Sync.Anchored
import Warpproof.Spec.Ptx.Machine

/-! The conditions under which one schedule stands for all. Each looks only at the past, so one pass checks them. -/
namespace Warpproof.Ptx

/-- `event` is the update `update` of `barrier`, and fell in `phase`. -/
def Event.Arrives (event : Event) (barrier : Barrier) (phase : Nat) (update : Update) : Prop :=
  ∃ release, event.action = .arrive barrier release update ∧ event.phase = phase

/-- At `point`, every update of this phase of `barrier` is known to have run. -/
def KnowsPhase (history : List Event) (point : Point) (barrier : Barrier) (phase : Nat) : Prop :=
  ∀ event ∈ history, ∀ update, event.Arrives barrier phase update → Knows history event.point .ordered point

/-- The phase cannot end before all its updates have run, nor before the waits that passed during it. -/
def EndsInOrder (history : List Event) (barrier : Barrier) (phase : Nat) : Prop :=
  (∀ loose ∈ history, ∀ update, loose.Arrives barrier phase update → update.anchored = false →
    ∃ arrival ∈ history, ∃ update, arrival.Arrives barrier phase update ∧ 0 < update.count ∧
      Knows history loose.point .ordered arrival.point.next) ∧
  (∀ wait ∈ history, ∀ acquire odd, wait.action = .wait barrier acquire (.parity odd) → wait.phase = phase →
    ∃ arrival ∈ history, ∃ update, arrival.Arrives barrier phase update ∧
      Knows history wait.point .ordered arrival.point.next)

namespace System
variable {σ : Type} (system : System σ)

/-- What must hold of `action`, taken at `point` in `state`. -/
def Orderly (state : State σ) (point : Point) (action : Action) : Prop :=
  match action with
  | .access second =>
    ∀ event ∈ state.history, ∀ first object offset, event.action = .access first →
      first.conflicts second object offset →
      Precedes system.fenceReads state.history object offset (event.point, first) (point, second)
  | .post meeting _ _ =>
    point.actor ∈ meeting.party.members ∧ state.posts.contains (meeting, point.actor) = false
  | .arrive barrier _ update =>
    let tally := state.tally barrier
    (0 < tally.phase → KnowsPhase state.history point barrier (tally.phase - 1)) ∧
    (tally.completes update → EndsInOrder (state.event point action :: state.history) barrier tally.phase)
  | .wait barrier _ (.parity _) =>
    let phase := (state.tally barrier).phase
    1 < phase → KnowsPhase state.history point barrier (phase - 2)
  | _ => True

/-- The states that some schedule reaches by orderly steps alone. -/
inductive Recorded : State σ → Prop
  | start : Recorded {}
  | step {state point own action} : Recorded state → system.Requests state point own action →
      system.enabled state action → system.fault state action = none → system.Orderly state point action →
      Recorded (system.perform state point own action)

/-- Everything has finished, and no other order of its updates could have ended a phase that is still open. -/
def Settled (state : State σ) : Prop :=
  system.Done state ∧
    ∀ barrier, (state.tally barrier).expected = 0 ∨ (state.tally barrier).arrived < (state.tally barrier).expected

end System
end Warpproof.Ptx
