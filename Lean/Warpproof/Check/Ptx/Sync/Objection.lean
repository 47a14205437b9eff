import Warpproof.Spec.Ptx.Events

namespace Warpproof.Ptx.Sync

/-- Why a synchronising step is not accepted. `other` took its step at the instruction `site`. -/
inductive Objection
  | outsideCluster (actor : Actor)
  | barrierOutsideCluster (barrier : Barrier)
  | notMember (meeting : Meeting)
  | postedTwice (meeting : Meeting)
  /-- The meeting is so many rounds old that its record is gone. -/
  | retired (meeting : Meeting)
  /-- The gather or the wait cannot run yet. -/
  | blocked
  | notOperation (actor : Actor)
  | issuedTwice (operation : Actor)
  /-- `Tally.objection`: the update is undefined. -/
  | tally (barrier : Barrier) (phase : Nat) (message : String)
  /-- This update of `phase` may come before `other`'s update of the phase before. -/
  | earlyUpdate (barrier : Barrier) (phase : Nat) (other : Actor) (site : Nat)
  /-- This wait, during `phase`, may come before `other`'s update of `phase - 2`, and so pass on an older phase. -/
  | earlyWait (barrier : Barrier) (phase : Nat) (other : Actor) (site : Nat)
  /-- `phase` may end before `other`'s update, which neither arrives nor only delivers bytes. -/
  | lateUpdate (barrier : Barrier) (phase : Nat) (other : Actor) (site : Nat)
  /-- `phase` may end before `other`'s wait, which would then find the parity flipped back. -/
  | lateWait (barrier : Barrier) (phase : Nat) (other : Actor) (site : Nat)
  /-- `phase` stays open although it has all its arrivals: its bytes do not balance. -/
  | unsettled (barrier : Barrier) (phase promised delivered : Nat)
  deriving DecidableEq, Repr, Inhabited

end Warpproof.Ptx.Sync
