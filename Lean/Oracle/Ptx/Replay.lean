import Oracle.Ptx.Accesses
import Oracle.Ptx.Signals

/-! `oracle ptx-replay`: runs one schedule of a launch on one input by the specification's own steps, cluster after
cluster. Where the semantics leaves an answer open the replay chooses one as it goes; no point is visited twice, so the
choices make up one `Inputs.arbitrary`. -/
namespace Warpproof.Ptx.Replay
variable {L : Type}

/-- Why the replay may skip `perform` for a silent step. -/
theorem perform_silent {σ : Type} (system : System σ) (state : State σ) (point : Point) (own : σ) :
    system.perform state point own .silent = { state with
      history := ⟨point, .silent, 0⟩ :: state.history
      actors := state.actors.insert point.actor (point.index + 1, system.resume own (system.arbitrary point)) } := rfl

def Run.float (run : Run L) (name : String) : BaseIO (Option FloatFunction) := do
  if let some known ← peek run.floats (·[name]?) then return known
  let function := floatNamed name
  run.floats.modify (·.insert name function)
  return function

/-- The registers that `body` sets, if it does nothing else. -/
def destinations (body : List (Op L)) : Option (List Register) :=
  body.mapM fun | .assign destination .. | .havoc destination => some destination | _ => none

def Runner.assign (runner : Runner) (destination : Register) (origin : Origin) : Runner :=
  if runner.guarded = 0 then runner.set destination origin
  else { runner with guarded := runner.guarded - 1 }.set destination (origin.join runner.guard)

def Run.silently (run : Run L) (runner : Runner) (own : Local L) (index : Nat) : BaseIO (Runner × Local L) := do
  let resume (own : Local L) := run.system.resume own 0
  match own.todo with
  | [] =>
    let site := if runner.actor matches .thread _ then some own.pc else runner.site
    return ({ runner with site }, resume own)
  | .assign destination function a b c :: _ =>
    let (x, y, z) : Traced × Traced × Traced :=
      (⟨own.value a, runner.origin a⟩, ⟨own.value b, runner.origin b⟩, ⟨own.value c, runner.origin c⟩)
    let real ← match function with | .float name _ => run.float name | _ => pure none
    let isReal := real.isSome || (function.exact x.value y.value z.value).isSome
    let own := real.elim (resume own) fun real => run.world.resume (fun _ => real) own 0
    let origin ← match (x.origin.join y.origin).join z.origin, isReal with
      | _, false => pure runner.invents
      | .input, _ => run.term (own.value (.register destination)) fun _ => .apply function x y z
      | origin, _ => pure origin
    return (runner.assign destination origin, own)
  | .havoc destination :: _ =>
    let origin := runner.invents
    let answer := (run.fingerprint runner own).elim (run.system.arbitrary ⟨runner.actor, index⟩) fun key =>
      run.request.contents.pattern.invent (mixHash key destination.toUInt64)
    return (runner.assign destination origin, run.system.resume own answer)
  | .when predicate expected body :: _ =>
    let origin := runner.origin predicate
    if origin = .fixed then return (runner, resume own)
    let value := own.value predicate
    let runner ← run.record runner own.home fun _ => some (.branch runner.site ⟨value, origin⟩)
    let some written := destinations body | return (runner.steer origin, resume own)
    if isTrue value = expected then return ({ runner with guard := origin, guarded := written.length }, resume own)
    let skip (runner : Runner) (register : Register) :=
      runner.set register (origin.join (runner.origin (.register register)))
    return (written.foldl skip runner, resume own)
  | .inspect operand _ :: _ =>
    let value : Traced := ⟨own.value operand, runner.origin operand⟩
    if value.origin = .fixed then return (runner, resume own)
    let runner ← run.record runner own.home fun _ => some (.inspection runner.site value)
    return (runner.steer value.origin, resume own)
  | _ => return (runner, resume own)

def Runner.addressOrigin (runner : Runner) : Option (Op L) → Origin
  | some (.access (.address _ base ..) ..) => runner.origin base
  | _ => .fixed

/-- Takes note of the address that the actor is about to use. -/
def Run.addressing (run : Run L) (runner : Runner) (own : Local L) : BaseIO Runner := do
  let some op@(.access place size transfer style) := own.todo.head? | return runner
  let runner ← run.record runner own.home fun _ => (Address.of run.world own runner.origin place).map
    (.access runner.site · size transfer.writes style.atomic.isSome)
  let origin := runner.addressOrigin (some op)
  return runner.steer origin

def Run.stop (run : Run L) (runner : Runner) (own : Local L) (mark : Mark) (action : Action) (fault : Fault) :
    BaseIO Unit := do
  run.cluster.stopped.set true
  let kind := constructorName fault.kind
  if 0 < (← run.count (hash (kind, fault.message, mark.site, mark.doubt.isSome))) then return
  let place := match own.todo with
    | .access place size transfer _ :: _ =>
      ["address" ⇒ Address.of run.world own runner.origin place, "size" ⇒ size, "writes" ⇒ transfer.writes]
    | _ => []
  let barrier ← peek run.state fun state => synchronizationFields state.tally action
  run.report mark.doubt.isNone
    (["type" ⇒ "fault", "kind" ⇒ kind, "message" ⇒ fault.message, "step" ⇒ mark] ++ place ++ barrier)

/-- Follows a step that is about to be performed. Returns the answer to give if the semantics leaves it open. -/
def Run.observe (run : Run L) (runner : Runner) (own : Local L) (mark : Mark) (event : Event) :
    BaseIO (Runner × UInt64) := do
  let some op := own.todo.head? | return (runner, 0)
  let steps := mark.point.index + 1
  let mut runner := runner
  if let .wait barrier _ (.parity _) := event.action then run.waitForParity runner mark barrier event.phase
  if let some (channel, acquire) := event.receives then runner ← run.receive runner channel acquire
  if let some (channel, release) := event.sends then
    let origin := match op with | .post _ _ value => runner.origin value | _ => .fixed
    runner ← run.send runner mark channel release origin
  match op, event.action with
  | .access _ _ transfer _, .access access =>
    let indirect := runner.addressOrigin (some op) != .fixed
    run.access runner { mark, access, indirect, fingerprint := run.fingerprint runner own } transfer
  | .gather destination meeting _ harvest, _ =>
    let origin ← run.harvested runner meeting harvest
    return (runner.set destination origin, run.system.arbitrary mark.point)
  | .arrive destination barrier _ update, _ =>
    run.update runner mark barrier update
    return (runner.set destination .fixed, 0)
  | .issue operation arguments _, _ =>
    run.schedule {
      actor := operation, number := ← next run.numbers, clocks := runner.clocks.raise runner.number steps
      origins := (arguments.map runner.origin).toArray, site := runner.site, doubt := runner.doubt
      steered := runner.steered, fresh := if runner.actor matches .operation .. then runner.fresh else none }
    return (runner, 0)
  | .fence global, _ =>
    return ({ runner with clocks := runner.clocks.fence runner.number steps global, released := none }, 0)
  | _, _ => return (runner, 0)

/-- Takes an actor's registers out of the state, so that they are updated in place. What it requests stays there. -/
def takeOut (actor : Actor) (state : State (Local L)) : Option (Nat × Local L) × State (Local L) :=
  match state.actors[actor]? with
  | some (index, own) =>
    (some (index, own), { state with actors := state.actors.insert actor (index, { own with registers := #[] }) })
  | none => (none, state)

def Run.putBack (run : Run L) (runner : Runner) (own : Local L) (index : Nat) : BaseIO Unit := do
  if runner.steered || runner.doubt.isSome then run.steered.set true
  run.state.modify fun state => { state with actors := state.actors.insert runner.actor (index, own) }

/-- The steps after which an actor that has neither signalled nor blocked lets the others move. -/
def turnLength : Nat := 200000

/-- One turn of an actor. -/
partial def Run.advance (run : Run L) (runner : Runner) (own : Local L) (index limit : Nat) : BaseIO Unit := do
  let some action := run.system.request own
    | run.putBack runner { own with registers := #[] } index
      run.retire runner.actor
  if limit ≤ index && own.todo.isEmpty then
    run.putBack runner own index
    -- It may be waiting for a value that the replay will never invent.
    return ← if runner.doubt.isSome then run.cluster.stopped.set true else run.schedule runner (tired := true)
  if action matches .silent then
    let (runner, own) ← run.silently runner own index
    return ← run.advance runner own (index + 1) limit
  if !(← run.enabled action) then
    run.putBack runner own index
    return ← run.park runner action
  let runner ← run.addressing runner own
  let mark ← run.mark runner index own.home
  if let some fault ← peek run.state (run.system.fault · action) then
    run.stop runner own mark action fault
    return ← run.putBack runner own index
  let event ← peek run.state (·.event mark.point action)
  let (runner, answer) ← run.observe runner own mark event
  let isPlainRead := match action with | .access access => !access.writes && access.manner.atomic.isNone | _ => false
  if !isPlainRead then run.log.modify (·.push event)
  run.events.modify (· + 1)
  let system := { run.system with arbitrary := fun _ => answer }
  run.state.modify fun state => { system.perform state mark.point own action with history := [] }
  if let .post meeting _ _ := action then run.review meeting
  if action matches .post .. | .arrive .. | .issue _ then return ← run.schedule runner
  let some (index, own) ← run.state.modifyGet (takeOut runner.actor) | return
  run.advance runner own index limit

def Run.reportDeadlock (run : Run L) : BaseIO Unit := do
  let parked := (← run.cluster.atBarriers.get).values.toArray.flatten ++
    (← run.cluster.atMeetings.get).values.toArray.flatMap (·.2)
  if parked.isEmpty || (← run.cluster.stopped.get) then return
  let state ← run.state.get
  let mut waiting : Array Raw := #[]
  let mut described : Std.HashSet Meeting := {}
  for runner in parked.qsort (·.number < ·.number) do
    let some (index, own) := state.actors[runner.actor]? | continue
    let some action := run.system.request own | continue
    -- The queues are the replay's own; only the specification can say that nothing moves.
    if run.system.enabled state action then return
    let mut fields := ("step" ⇒ (← run.mark runner index own.home)) :: synchronizationFields state.tally action
    if let .gather meeting _ _ := action then
      if !described.contains meeting then
        described := described.insert meeting
        fields := ("missing" ⇒ meeting.party.members.filter (!run.hasCome state meeting ·)) :: fields
    waiting := waiting.push ⟨Json.object fields⟩
  run.report (parked.all (·.doubt.isNone)) ["type" ⇒ "deadlock", "waiting" ⇒ waiting.toList]

def Run.suspectOpenPhases (run : Run L) : BaseIO Unit := do
  for (barrier, tally) in ← peek run.state (·.tallies.toList) do
    if tally.expected ≠ 0 && tally.arrived = tally.expected then
      let updates := (← run.mailOf (.phase barrier tally.phase)).phase.updates
      if let (some last, some first) := (updates.head?, updates.getLast?) then
        run.suspect ⟨.unbalanced, barrier, tally, last.mark, first.mark⟩

/-- Bounds the memory of a run. -/
def eventLimit : Nat := 4000000
def useLimit : Nat := 2000

/-- False if the budget ended the run. -/
def Run.runCluster (run : Run L) (index deadline : Nat) : BaseIO Bool := do
  let run := { run with cluster := ← Cluster.new }
  let world := run.world
  -- No other cluster can reach what this forgets.
  run.state.modify fun state => { memory := state.memory }
  for block in [index * world.clusterSize : (index + 1) * world.clusterSize] do
    for actor in .block block :: (List.range' (block * world.blockSize) world.blockSize).map Actor.thread do
      let some own := run.system.boot actor | continue
      let tracing := if run.request.traced.any (actor = .thread ·) then useLimit else 0
      let runner : Runner :=
        { actor, number := ← next run.numbers, origins := .replicate world.registers .fixed, tracing }
      run.putBack runner own 0
      run.schedule runner
  repeat
    let some runner ← run.cluster.ready.modifyGet fun ready =>
        match ready.minEntry? with
        | some (key, runner) => (some runner, ready.erase key)
        | none => (none, ready)
      | break
    if deadline < (← IO.monoMsNow) || eventLimit < (← run.events.get) then return false
    if let some (index, own) ← run.state.modifyGet (takeOut runner.actor) then
      run.advance runner own index (index + turnLength)
  if !(← run.cluster.stopped.get) then run.suspectOpenPhases
  run.reportDeadlock
  return true

/-- The terms that `uses` mention, each with its number and its value. -/
def neededTerms (terms : Array (Term × UInt64)) (uses : List Use) : List Raw := Id.run do
  let mut needed := Array.replicate terms.size false
  let need (needed : Array Bool) (value : Traced) :=
    match value.origin with | .term number => needed.setIfInBounds number true | _ => needed
  for use in uses do
    needed := need needed <| match use with
      | .branch _ value | .inspection _ value => value
      | .access _ address .. => address.base
  let mut found := []
  for number in (List.range terms.size).reverse do
    if needed[number]! then
      let (term, value) := terms[number]!
      found := ⟨Json.object ["number" ⇒ number, "value" ⇒ value, "term" ⇒ term]⟩ :: found
      if let .apply _ a b c := term then needed := [a, b, c].foldl need needed
  return found

/-- Once there is a fault beyond doubt, three clusters are enough, or fewer if they are long. -/
def replay (world : World L) (determinants : Array (Option Determinants)) (request : Request) : BaseIO String := do
  let run ← Run.new world determinants request
  let deadline := (← IO.monoMsNow) + request.milliseconds
  let mut complete := true
  let mut clusters := 0
  for cluster in request.clusters do
    complete ← run.runCluster cluster deadline
    clusters := clusters + 1
    let enough := 3 ≤ clusters || 50000 < (← run.events.get)
    if !complete || (enough && (← run.decided.get)) then break
  let uses := (← run.uses.get).toList
  let memory ← peek run.state fun state => request.dumped.map fun (object, offset, size) =>
    (List.range' offset size).map fun offset => (run.system.byte state object offset).map UInt8.toNat
  return Json.object ["memory" ⇒ memory, "findings" ⇒ (← run.findings.get).toList,
    "suspicions" ⇒ (← run.suspicions.get).toList, "complete" ⇒ complete, "clusters" ⇒ clusters,
    "steered" ⇒ (← run.steered.get), "events" ⇒ (← run.events.get),
    "uses" ⇒ uses.map fun (thread, use) => Raw.mk (Json.object ["thread" ⇒ thread, "use" ⇒ use]),
    "terms" ⇒ neededTerms (← run.terms.get) (uses.map (·.2))]

end Warpproof.Ptx.Replay
