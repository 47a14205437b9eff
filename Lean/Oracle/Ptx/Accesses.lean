import Oracle.Ptx.Run

/-! What a replay does at an access: it looks for races, and follows the value. -/
namespace Warpproof.Ptx.Replay
variable {L : Type}

/-- The searches that one pair of instructions may cost. -/
def searchLimit : Nat := 4

def Run.confirm (run : Run L) (guess : RaceKind) (first second : Record) (offset : Nat) : BaseIO Unit := do
  let mayAgree := first.fingerprint.isSome && first.fingerprint = second.fingerprint
  let certain := first.mark.doubt.isNone && second.mark.doubt.isNone && !mayAgree
  let key := hash (guess, first.mark.site, second.mark.site, first.access.writes, second.access.writes, certain)
  if searchLimit ≤ (← run.count key) then return
  let verdict ← peek run.log fun log =>
    let ordered credit := precedes run.world.fenceReads credit first.access.object offset
      (first.mark.point, first.access) (second.mark.point, second.access) log[first.mark.position:]
    (raceKind first.access second.access ordered).map fun kind =>
      let fences := kind != .fence
      (kind, ordered { fences, relaxed := true }, ordered { fences, relaxed := true, atomics := true })
  let some (kind, ifReleased, ifAtomicsOrder) := verdict | return
  discard (run.count key searchLimit)
  run.report (certain && !ifAtomicsOrder) ["type" ⇒ "race", "kind" ⇒ kind, "first" ⇒ first, "second" ⇒ second,
    "offset" ⇒ offset, "ordered_if_released" ⇒ ifReleased, "ordered_by_atomics" ⇒ ifAtomicsOrder,
    "may_agree" ⇒ mayAgree]

def Clocks.knows (clocks : Clocks) (here earlier : Mark) (level : Level) : Bool :=
  (earlier.number = here.number && !level matches .fenced _) ||
    earlier.point.index < (clocks.level level).steps earlier.number

def Run.lookForRaces (run : Run L) (clocks : Clocks) (second : Record) (visited : List Visited) : BaseIO Unit := do
  for stretch in visited do
    for records in stretch.earlier do
      for first in records do
        if clocks.knows second.mark first.mark (first.access.needs run.world.fenceReads second.access) then continue
        let some offset := conflict first.access second.access stretch.start stretch.stop | continue
        let guess := if first.access.manner.lifetime || second.access.manner.lifetime then .lifetime
          else if clocks.knows second.mark first.mark .visible then .fence else .race
        run.confirm guess first second offset

def Run.initially (run : Run L) (object : Object) (offset size site : Nat) : BaseIO (UInt64 × Origin) := do
  let value := bytesOf (run.system.memory object) offset size
  let bytes := List.range' offset size
  if !run.world.bounds.isEmpty && !bytes.all (admitsAt run.world.bounds run.system.memory object) then
    return (value, .invented site)
  if bytes.all fun offset => (run.world.known object offset).isSome then return (value, .fixed)
  if bytes.any fun offset => (run.world.known object offset).isSome then return (value, .input)
  let origin ← run.term value fun _ => .memory object offset size <|
    run.world.bounds.find? fun bound => bound.size = size && bound.element? object offset = some offset
  return (value, origin)

/-- What hardware would load, if that is known. Everyone who reads the same invented bytes gets the same. -/
def Run.loaded (run : Run L) (site : Nat) (access : Access) (visited : List Visited) : BaseIO (UInt64 × Origin) := do
  let piece (stretch : Visited) : BaseIO (UInt64 × Origin) := do
    let size := stretch.stop - stretch.start
    let some writer := stretch.writer | run.initially access.object stretch.start size site
    let skipped := stretch.start - writer.access.offset
    if let some (object, offset) := writer.source then return ← run.initially object (offset + skipped) size site
    let some stored := writer.access.value
      | let invented := bytesOf (run.request.contents.pattern.byte (hash writer.mark.point)) stretch.start size
        -- Memory that has just been allocated may really hold anything.
        return (invented, if writer.access.manner.lifetime then .input else .invented (writer.mark.site.getD site))
    let value := bytesOf (byteOf stored) skipped size
    let .term _ := writer.origin | return (value, writer.origin)
    let part (function : Fn) (a : Traced) (b : UInt64) : BaseIO Traced := do
      let result := (function.exact a.value b 0).getD 0
      return ⟨result, ← run.term result fun _ => .apply function a ⟨b, .fixed⟩ ⟨0, .fixed⟩⟩
    let shifted ← part (.shiftRight ⟨64, false⟩) ⟨stored, writer.origin⟩ (8 * (skipped % 8)).toUInt64
    return (value, (← part (.extend ⟨(8 * size).toUInt64, false⟩) shifted 0).origin)
  if let [stretch] := visited then return ← piece stretch
  visited.foldlM (init := (0, .fixed)) fun (value, origin) stretch => do
    let (bytes, source) ← piece stretch
    return (value ||| bytes <<< (8 * (stretch.start - access.offset)).toUInt64, origin.join source)

/-- Returns the answer to give if the semantics leaves it open. -/
def Run.access (run : Run L) (runner : Runner) (record : Record) (transfer : Transfer) : BaseIO (Runner × UInt64) := do
  let access := record.access
  let origin := match transfer with
    | .store value => runner.doubt.elim (runner.origin value) .invented
    | _ => .fixed
  let source := runner.fresh.bind fun read =>
    if transfer matches .clobber && read.size = access.size && run.request.copies.contains (runner.site.getD 0) then
      some (read.object, read.offset)
    else none
  let record := { record with origin, source }
  let visited ← run.shadow.modifyGet (·.visit record)
  run.lookForRaces runner.clocks record visited
  match transfer with
  | .load destination =>
    let (value, origin) ← run.loaded (runner.site.getD 0) access visited
    return (runner.set destination origin, value)
  | .read =>
    if !access.object.isGlobal then return (runner, 0)
    return ({ runner with fresh := if visited.all (·.writer.isNone) then access else none }, 0)
  | _ => return (runner, 0)

end Warpproof.Ptx.Replay
