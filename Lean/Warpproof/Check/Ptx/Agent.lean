import Warpproof.Check.Ptx.Address
import Warpproof.Check.Ptx.Memory.Shadow
import Warpproof.Check.Ptx.Sync.Cluster
import Warpproof.Check.Ptx.Values.Names

/-! The checker's state: an agent for each live actor, and what they have in common. -/
namespace Warpproof.Ptx

variable {L : Type}

/-- How hard the checker tries. Every choice is sound. -/
structure Precision where
  /-- Name unknown values, and follow strided accesses place by place. -/
  fine : Bool := false
  /-- Fork at a comparison of an unknown integer, so that each side knows more of it. -/
  splits : Bool := false
  /-- Global objects that are read before they are written. -/
  tracked : List Object := []

structure Agent (L : Type) where
  path : Path L
  /-- The other ways that the actor may have gone. -/
  others : List (Path L) := []
  ledger : L
  home : Nat
  atlas : Atlas
  view : View
  /-- The instruction that issued an operation. -/
  issuedAt : Option Nat := none
  /-- The instructions run since the actor last had one path. -/
  doubt : Nat := 0

def Agent.site (agent : Agent L) : Nat := agent.issuedAt.getD (agent.path.pc - 1)

instance : Absorbs Stamp := ⟨Stamp.covers⟩

structure Commons where
  memory : Memory Stamp
  sync : Sync := {}
  names : Names := {}
  /-- The actors that the cluster has had so far. -/
  keys : Nat := 0

inductive Trouble
  /-- `certain`: on the only path, and at an address that is known exactly. -/
  | fault (fault : Fault) (certain : Bool)
  | clash (claim : Claim) (clash : Clash Stamp)
  | objection (objection : Sync.Objection)
  /-- An operand that decides how actors synchronise is not known. -/
  | unknownOperand (operand : Operand)
  /-- Unknown data decides whether the actor synchronises here. -/
  | divergent
  /-- Unknown data decides when a loop ends. -/
  | unboundedLoop
  | outOfFuel
  /-- These actors wait, at these instructions, and none can move. -/
  | deadlock (waiting : List (Actor × Nat))

structure Complaint where
  actor : Actor
  site : Nat
  trouble : Trouble

inductive Outcome (L : Type)
  | moved (commons : Commons) (agent : Agent L)
  | issued (commons : Commons) (agent operation : Agent L)
  | blocked (commons : Commons) (agent : Agent L)
  | finished (commons : Commons)
  | failed (complaint : Complaint)

@[noinline] def Agent.fail (agent : Agent L) (trouble : Trouble) : Outcome L :=
  .failed ⟨agent.view.actor, agent.site, trouble⟩

end Warpproof.Ptx
