import Oracle.Ptx.Describe
import Oracle.Ptx.Floats
import Oracle.Ptx.Contents

/-! `oracle ptx-explore`: visits every state that `Step` reaches from one input, and decides `System.Safe` for each.
It shares no clock and no shadow memory with the replay or the checker. -/
namespace Warpproof.Ptx.Replay.Explore
variable {L : Type}

structure Request where
  contents : Contents
  /-- Branch only at arrivals and at waits for a parity. Any other step commutes with all steps that it does not race
  with, and a race shows in the history whichever access came first. -/
  reduced : Bool
  states : Nat

structure Node (L : Type) where
  /-- Its history is in `log`. -/
  state : State (Local L) := {}
  log : Array Event := #[]
  /-- The actors that have not finished. -/
  live : List Actor
  /-- The instruction that each operation came from, and that each access was made by. -/
  issued : Std.HashMap Actor (Option Nat) := {}
  accesses : List (Point × Access × Nat × Option Nat) := []
  /-- The sum of a hash of each event with its answer. Without a race, these decide all of the state. -/
  digest : UInt64 := 0

def Node.site (node : Node L) (actor : Actor) (own : Local L) : Option Nat :=
  match actor with
  | .thread _ => if own.pc = 0 then none else some (own.pc - 1)
  | .block _ => none
  | .operation .. => node.issued.getD actor none

abbrev Violation := List (String × String)

def Node.race (system : System (Local L)) (node : Node L) (point : Point) (second : Access) (site : Option Nat) :
    Option Violation :=
  node.accesses.findSome? fun (earlier, first, position, earlierSite) =>
    if first.object != second.object || !(first.writes || second.writes) then none else
    let start := max first.offset second.offset
    let stop := min (first.offset + first.size) (second.offset + second.size)
    let ordered offset credit :=
      precedes system.fenceReads credit first.object offset (earlier, first) (point, second) node.log[position + 1:]
    -- Whether one access knows the other does not depend on the byte.
    let spread := node.log[position + 1:].foldl (·.after {} ·) (Spread.start earlier first)
    if stop ≤ start || spread.reaches system.fenceReads {} point.actor second then none else
    (List.range' start (stop - start)).findSome? fun offset =>
      if !first.conflicts second first.object offset then none else
      (raceKind first second (ordered offset)).map fun kind =>
        ["kind" ⇒ kind, "actors" ⇒ [earlier.actor, point.actor], "sites" ⇒ [earlierSite, site], "object" ⇒ first.object,
          "offset" ⇒ offset]

def Node.perform (system : System (Local L)) (node : Node L) (point : Point) (own : Local L) (action : Action) :
    Except Violation (Node L) := do
  let site := node.site point.actor own
  if let some fault := system.fault node.state action then
    throw ["kind" ⇒ constructorName fault.kind, "message" ⇒ fault.message, "actors" ⇒ [point.actor], "sites" ⇒ [site]]
  let event := node.state.event point action
  let digest := node.digest + scramble 0 (hash (point, event.phase, system.answer node.state action))
  let mut node := node
  if let .access access := action then
    if let some race := node.race system point access site then throw race
    node := { node with accesses := (point, access, node.log.size, site) :: node.accesses }
  if let .issue operation := action then
    node := { node with live := operation :: node.live, issued := node.issued.insert operation site }
  let log := if action matches .silent then node.log else node.log.push event
  return { node with digest, log, state := { system.perform node.state point own action with history := [] } }

/-- The steps that one actor may take eagerly before the exploration gives up. -/
def eagerLimit : Nat := 1000000

/-- Takes the steps at which nothing branches. `none` if there is no end to them. -/
def Node.settle (system : System (Local L)) (reduced : Bool) (node : Node L) : Except Violation (Option (Node L)) := do
  let mut node := node
  let mut fuel := eagerLimit
  repeat
    let before := fuel
    for actor in node.live do
      repeat
        let some (index, own) := system.actor node.state actor | break
        let some action := system.request own
          | node := { node with live := node.live.erase actor }
            break
        let eager := match action with
          | .silent | .fail _ => true
          | .arrive .. | .wait _ _ (.parity _) => false
          | _ => reduced
        if !eager || !system.enabled node.state action then break
        if fuel = 0 then return none
        fuel := fuel - 1
        node ← node.perform system ⟨actor, index⟩ own action
    if fuel = before then break
  return node

def Node.requests (system : System (Local L)) (node : Node L) : List (Point × Local L × Action) :=
  node.live.filterMap fun actor => do
    let (index, own) ← system.actor node.state actor
    return (⟨actor, index⟩, own, ← system.request own)

/-- The number of states, and whether they were all. -/
def search (system : System (Local L)) (request : Request) (actors : List Actor) : Except Violation (Nat × Bool) := do
  let some start ← Node.settle system request.reduced { live := actors } | return (0, false)
  let mut pending := [start]
  let mut seen : Std.HashSet UInt64 := {start.digest}
  repeat
    let node :: rest := pending | break
    pending := rest
    if request.states < seen.size then return (seen.size, false)
    let requests := node.requests system
    let moves := requests.filter fun (_, _, action) => system.enabled node.state action
    if moves.isEmpty && !requests.isEmpty then
      throw ["kind" ⇒ "deadlock", "actors" ⇒ requests.map (·.1.actor),
        "sites" ⇒ requests.map fun (point, own, _) => node.site point.actor own]
    for (point, own, action) in moves do
      let some next ← (← node.perform system point own action).settle system request.reduced | return (seen.size, false)
      if !seen.contains next.digest then
        seen := seen.insert next.digest
        pending := next :: pending
  return (seen.size, true)

def explore (world : World L) (request : Request) : String :=
  let system := world.system (request.contents.inputs world.bounds meaning)
  let actors :=
    (List.range world.blocks).map Actor.block ++ (List.range (world.blocks * world.blockSize)).map Actor.thread
  Json.object <| match search system request actors with
    | .ok (states, complete) => ["verdict" ⇒ if complete then "safe" else "unfinished", "states" ⇒ states]
    | .error violation => ("verdict" ⇒ "violation") :: violation

end Warpproof.Ptx.Replay.Explore
