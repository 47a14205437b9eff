import Oracle.Ptx.Describe
import Warpproof.Check.Ptx.Run

/-! `oracle ptx-check`: why the checker does not accept a launch. -/
namespace Warpproof.Ptx.Replay

def claimFields (claim : Claim) : List (String × String) :=
  ["object" ⇒ claim.object, "writes" ⇒ claim.writes, "proxy" ⇒ claim.manner.async,
    "certain" ⇒ (claim.certain && claim.count == 0)]

def objectionFields (objection : Sync.Objection) : List (String × String) :=
  let slip (slip : Slip) (barrier : Barrier) (other : Actor) (site : Nat) :=
    ["trouble" ⇒ "phase", "slip" ⇒ slip, "barrier" ⇒ barrier, "other" ⇒ other, "other_site" ⇒ site]
  match objection with
  | .earlyUpdate barrier _ other site => slip .earlyUpdate barrier other site
  | .earlyWait barrier _ other site => slip .earlyWait barrier other site
  | .lateUpdate barrier _ other site => slip .lateUpdate barrier other site
  | .lateWait barrier _ other site => slip .lateWait barrier other site
  | .unsettled barrier .. => ["trouble" ⇒ "phase", "slip" ⇒ Slip.unbalanced, "barrier" ⇒ barrier]
  | .tally barrier _ message =>
    ["trouble" ⇒ "fault", "kind" ⇒ "synchronization", "message" ⇒ message, "barrier" ⇒ barrier]
  | other => ["trouble" ⇒ "objection", "message" ⇒ reprStr other]

def troubleFields : Trouble → List (String × String)
  | .fault fault certain =>
    ["trouble" ⇒ "fault", "kind" ⇒ constructorName fault.kind, "message" ⇒ fault.message, "certain" ⇒ certain]
  | .clash claim (.race other offset needed) =>
    ["trouble" ⇒ "race", "other" ⇒ other.stamp.actor, "other_site" ⇒ other.site, "other_writes" ⇒ other.writes,
      "offset" ⇒ offset, "needs_fence" ⇒ (needed matches .fenced _)] ++ claimFields claim
  | .clash claim _ => ("trouble" ⇒ "untracked") :: claimFields claim
  | .objection objection => objectionFields objection
  | .unknownOperand _ => ["trouble" ⇒ "unknown_operand"]
  | .divergent => ["trouble" ⇒ "divergent"]
  | .unboundedLoop => ["trouble" ⇒ "unbounded_loop"]
  | .outOfFuel => ["trouble" ⇒ "out_of_fuel"]
  | .deadlock _ => ["trouble" ⇒ "deadlock"]

/-- `null` if there is no complaint. -/
def complaint {L : Type} (world : World L) : String :=
  match world.check with
  | .ok () => "null"
  | .error complaint =>
    Json.object (["actor" ⇒ complaint.actor, "site" ⇒ complaint.site] ++ troubleFields complaint.trouble)

end Warpproof.Ptx.Replay
