import Oracle.Ptx.Clock
import Oracle.Ptx.Origin

/-! Notices where another schedule could put a barrier operation into another phase. That is no fault by itself, but it
explains one, and says whom to delay in order to get one. -/
namespace Warpproof.Ptx.Replay

inductive Slip
  /-- An update is not ordered after an update of the phase before, so it could be counted there. -/
  | earlyUpdate
  /-- A wait is not ordered after an update two phases back, so it could pass on that phase's parity. -/
  | earlyWait
  /-- A wait is not ordered before the end of the next phase, so it could miss its own. -/
  | lateWait
  /-- The phase can end without this update. -/
  | lateUpdate
  /-- All arrivals came, but the bytes never balanced. -/
  | unbalanced
  deriving DecidableEq, Hashable, Inhabited

structure Suspicion where
  slip : Slip
  barrier : Barrier
  tally : Tally
  step : Mark
  /-- The update that `step` is not ordered with. -/
  other : Mark

structure Updated where
  mark : Mark
  update : Update
  known : Clock

/-- What happened during one phase, newest first. -/
structure Phase where
  updates : List Updated := []
  waits : List Mark := []

/-- `known` is the clock of the actor at `here`. -/
def Mark.orderedBefore (earlier here : Mark) (known : Clock) : Bool :=
  earlier.number = here.number || earlier.point.index < known.steps earlier.number

def Phase.unknownAt (phase : Phase) (here : Mark) (known : Clock) : Option Mark :=
  (phase.updates.find? (!·.mark.orderedBefore here known)).map (·.mark)

/-- The steps that the end of the phase does not wait for. `known` is all that its updates knew. -/
def Phase.stragglers (phase : Phase) (known : Clock) : List (Slip × Mark) :=
  let waits := phase.waits.filter fun wait => known.steps wait.number ≤ wait.point.index
  let loose := phase.updates.filter fun each =>
    each.update.count = 0 && (0 < each.update.promised || each.update.delivered = 0) &&
      !phase.updates.any fun arrival => 0 < arrival.update.count && each.mark.orderedBefore arrival.mark arrival.known
  waits.map (.lateWait, ·) ++ loose.map (.lateUpdate, ·.mark)

end Warpproof.Ptx.Replay
