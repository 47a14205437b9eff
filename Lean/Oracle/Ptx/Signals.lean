import Oracle.Ptx.Run

/-! What a replay does at a signal: it hands on knowledge, and wakes those who waited for it. -/
namespace Warpproof.Ptx.Replay
variable {L : Type}

def Run.schedule (run : Run L) (runner : Runner) (tired : Bool := false) : BaseIO Unit := do
  let key := run.request.policy.key run.world.blockSize runner.actor (← next run.turns) tired
  run.cluster.ready.modify (·.insert key runner)

def Run.mailOf (run : Run L) (channel : Channel) : BaseIO Mail := peek run.cluster.mail (·.getD channel {})

def Run.hasCome (run : Run L) (state : State (Local L)) (meeting : Meeting) (member : Actor) : Bool :=
  state.posts.contains (meeting, member) || run.system.finished state member

/-- Wakes those at `meeting` if nobody is missing any more. -/
def Run.review (run : Run L) (meeting : Meeting) : BaseIO Unit := do
  let some missing ← peek run.cluster.atMeetings (·[meeting]?.map (·.1)) | return
  let missing ← peek run.state fun state => missing.dropWhile (run.hasCome state meeting)
  if missing.isEmpty then
    let woken ← run.cluster.atMeetings.modifyGet fun parked => ((parked.getD meeting ([], #[])).2, parked.erase meeting)
    woken.forM (run.schedule ·)
  else run.cluster.atMeetings.modify (·.modify meeting fun (_, runners) => (missing, runners))

def Run.retire (run : Run L) (actor : Actor) : BaseIO Unit := do
  let awaiting ← peek run.cluster.atMeetings <| Std.HashMap.fold (init := []) fun found meeting (missing, _) =>
    if missing.head? = some actor then meeting :: found else found
  awaiting.forM run.review

/-- `System.enabled`. It takes as long as the party is large, and a meeting that is over stays so. -/
def Run.enabled (run : Run L) (action : Action) : BaseIO Bool := do
  let .gather meeting _ _ := action | peek run.state (run.system.enabled · action)
  if ← peek run.cluster.over (·.contains meeting) then return true
  if ← peek run.cluster.atMeetings (·.contains meeting) then return false
  let over ← peek run.state (run.system.enabled · action)
  if over then run.cluster.over.modify (·.insert meeting)
  return over

def Run.park (run : Run L) (runner : Runner) : Action → BaseIO Unit
  | .wait barrier _ _ => run.cluster.atBarriers.modify (·.alter barrier fun parked => (parked.getD #[]).push runner)
  | .gather meeting _ _ => do
    run.cluster.atMeetings.modify <| (·.alter meeting fun
      | some (missing, runners) => some (missing, runners.push runner)
      | none => some (meeting.party.members, #[runner]))
    run.review meeting
  | _ => pure ()

def Run.send (run : Run L) (runner : Runner) (mark : Mark) (channel : Channel) (release : Release) (origin : Origin) :
    BaseIO Runner := do
  let mail ← run.mailOf channel
  let mail := { mail with
    carried := mail.carried.add runner.clocks runner.number (mark.point.index + 1) release
    doubt := mail.doubt.or runner.doubt
    origins := if origin = .fixed then mail.origins else (runner.actor, origin) :: mail.origins }
  run.cluster.mail.modify (·.insert channel mail)
  return { runner with released := if release = .everything then channel else none }

def Run.receive (run : Run L) (runner : Runner) (channel : Channel) (acquire : Bool) : BaseIO Runner := do
  let mail ← run.mailOf channel
  let carried := mail.carried.clocks
  let clocks :=
    if !acquire then { runner.clocks with ordered := runner.clocks.ordered.join carried.ordered }
    else if runner.released = some channel then carried
    else runner.clocks.join carried
  return { runner with clocks, doubt := runner.doubt.or mail.doubt, released := none, received := channel }

def Run.harvested (run : Run L) (runner : Runner) (meeting : Meeting) : Harvest → BaseIO Origin
  | .nothing => return .fixed
  | .sum => return (← run.mailOf (.meeting meeting)).origins.foldl (·.join ·.2) .fixed
  | .postedBy member otherwise => do
    if otherwise.isNone && !(← peek run.state (·.posts.contains (meeting, member))) then return runner.invents
    return ((← run.mailOf (.meeting meeting)).origins.lookup member).getD .fixed

/-- Suspects `step` unless it knows every update of `phase`. -/
def Run.expectPhase (run : Run L) (runner : Runner) (slip : Slip) (step : Mark) (barrier : Barrier) (phase : Nat) :
    BaseIO Unit := do
  if runner.received = some (.phase barrier phase) then return
  if let some other := (← run.mailOf (.phase barrier phase)).phase.unknownAt step runner.clocks.ordered then
    run.suspect ⟨slip, barrier, ← peek run.state (·.tally barrier), step, other⟩

def Run.notePhase (run : Run L) (channel : Channel) (change : Phase → Phase) : BaseIO Unit :=
  run.cluster.mail.modify (·.alter channel fun mail =>
    let mail := mail.getD {}
    some { mail with phase := change mail.phase })

def Run.waitForParity (run : Run L) (runner : Runner) (mark : Mark) (barrier : Barrier) (phase : Nat) :
    BaseIO Unit := do
  if 1 < phase then run.expectPhase runner .earlyWait mark barrier (phase - 2)
  run.notePhase (.phase barrier phase) fun seen => { seen with waits := mark :: seen.waits }

/-- After `send`, and before the barrier changes. -/
def Run.update (run : Run L) (runner : Runner) (mark : Mark) (barrier : Barrier) (update : Update) : BaseIO Unit := do
  let tally ← peek run.state (·.tally barrier)
  let channel := Channel.phase barrier tally.phase
  if 0 < tally.phase then run.expectPhase runner .earlyUpdate mark barrier (tally.phase - 1)
  run.notePhase channel fun seen => { seen with updates := ⟨mark, update, runner.clocks.ordered⟩ :: seen.updates }
  if tally.completes update then
    let mail ← run.mailOf channel
    for (slip, step) in mail.phase.stragglers mail.carried.clocks.ordered do
      run.suspect ⟨slip, barrier, { tally with expected := update.expected }, step, mark⟩
    let woken ← run.cluster.atBarriers.modifyGet fun parked => (parked.getD barrier #[], parked.erase barrier)
    woken.forM (run.schedule ·)

end Warpproof.Ptx.Replay
