import Warpproof.Check.Ptx.Step

/-! The one schedule: cluster after cluster, and within a cluster each agent in turn until it blocks. -/
namespace Warpproof.Ptx

variable {L : Type} (world : World L) (precision : Precision)

/-- More steps than any run takes before its time is up. -/
def fuel : Nat := 1000000000000

structure Round (L : Type) where
  commons : Commons
  /-- The agents that have had their turn, the latest first. -/
  behind : List (Agent L)
  moved : Bool

def turn : (fuel : Nat) → Commons → Agent L → List (Agent L) → (moved : Bool) → Except Complaint (Round L)
  | 0, _, agent, _, _ => .error ⟨agent.view.actor, agent.site, .outOfFuel⟩
  | fuel + 1, commons, agent, behind, moved =>
    match agent.step world precision commons with
    | .moved commons agent => turn fuel commons agent behind true
    | .issued commons agent operation => turn fuel commons agent (operation :: behind) true
    | .blocked commons agent => .ok ⟨commons, agent :: behind, moved⟩
    | .finished commons => .ok ⟨commons, behind, true⟩
    | .failed complaint => .error complaint

def rounds : (fuel : Nat) → (ahead : List (Agent L)) → Round L → Except Complaint Commons
  | 0, _, _ => .error ⟨default, 0, .outOfFuel⟩
  | _ + 1, [], ⟨commons, [], _⟩ => .ok commons
  | _ + 1, [], ⟨_, last :: others, false⟩ =>
    .error ⟨last.view.actor, last.site,
      .deadlock ((last :: others).reverse.map fun agent => (agent.view.actor, agent.site))⟩
  | left + 1, [], ⟨commons, behind, true⟩ => rounds left behind.reverse ⟨commons, [], false⟩
  | left + 1, agent :: ahead, ⟨commons, behind, moved⟩ =>
    match turn world precision fuel commons agent behind moved with
    | .ok round => rounds left ahead round
    | .error complaint => .error complaint

namespace World

def agent (atlas : Atlas) (registers : Array Value) (actor : Actor) (home pc key : Nat) : Agent L :=
  let start := world.start actor
  { path := ⟨registers, pc, start.2⟩, ledger := start.1, home, atlas, view := .start actor key }

/-- A block's own agent, and those of its threads. -/
def agents (block : Nat) : List (Agent L) :=
  let atlas := .of (world.regions block)
  let registers := Array.replicate world.registers Value.any
  let rank := block % world.clusterSize
  world.agent atlas registers (.block block) (block * world.blockSize) world.code.size
    (world.clusterSize * world.blockSize + rank) ::
    (List.range world.blockSize).map fun thread =>
      let index := block * world.blockSize + thread
      world.agent atlas registers (.thread index) index 0 (rank * world.blockSize + thread)

def runCluster (first count : Nat) (commons : Commons) : Except Complaint Commons :=
  let ⟨memory, sync, names, _⟩ := commons
  let commons : Commons :=
    { memory := memory.retire first (first * world.blockSize)
      sync := sync.next count (count * world.blockSize)
      names := { count := names.count }
      keys := world.clusterSize * (world.blockSize + 1) }
  match rounds world precision fuel ((List.range' first count).flatMap world.agents) ⟨commons, [], false⟩ with
  | .error complaint => .error complaint
  | .ok commons =>
    match commons.sync.unsettled with
    | some objection => .error ⟨.block first, world.code.size - 1, .objection objection⟩
    | none => .ok commons

def runClusters : (fuel first : Nat) → Commons → Except Complaint Unit
  | 0, _, _ => .error ⟨default, 0, .outOfFuel⟩
  | fuel + 1, first, commons =>
    if world.blocks ≤ first then .ok ()
    else
      let count := min world.clusterSize (world.blocks - first)
      match world.runCluster precision first count commons with
      | .error complaint => .error complaint
      | .ok commons => runClusters fuel (first + count) commons

def run : Except Complaint Unit :=
  if world.blockSize = 0 then .error ⟨default, 0, .fault ⟨.trap, "a block has no threads"⟩ true⟩
  else world.runClusters precision
    (world.blocks + 1) 0 { memory := .start world.fenceReads precision.fine precision.tracked }

end World

/-- A precision that may get past the trouble. -/
def Precision.after : Trouble → Option Precision
  | .clash claim .readOnly => some { precision with tracked := claim.object :: precision.tracked }
  | .clash claim (.race other ..) =>
    if !precision.fine &&
      (claim.value.isSome && other.writes || claim.count != 0) then some { precision with fine := true }
    else if !precision.splits && !claim.certain then some { precision with splits := true }
    else none
  | .fault _ false | .clash _ .tooLarge => if precision.splits then none else some { precision with splits := true }
  | _ => none

def World.attempt : (tries : Nat) → Precision → Except Complaint Unit
  | 0, precision => world.run precision
  | tries + 1, precision =>
    match world.run precision with
    | .ok () => .ok ()
    | .error complaint => (precision.after complaint.trouble).elim (.error complaint) (attempt tries)

/-- The checker. -/
def World.check : Except Complaint Unit := world.attempt 1000 {}

end Warpproof.Ptx
