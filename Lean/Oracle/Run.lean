import Warpproof.Spec.Ttir.Text
import Oracle.Json
import Oracle.Machine

/-! `oracle run`: executes a path on concrete inputs, and prints its faults, races and memory. -/
namespace Warpproof.Ttir.Run

/-- A buffer's elements. A float is written as the bits of a double. -/
structure Contents where
  dtype : String
  blank : Int
  cells : List (Int × Int)

structure Request where
  path : Path
  ints : List Int
  /-- One for each buffer. -/
  contents : List Contents
  /-- A position in the list of all configurations of all launches, and the programs to run of it. -/
  only : Option (Nat × List Pid)
  config : Nat
  skipFloats : Bool
  milliseconds : Nat
  dump : List Nat

instance : Decode Pid := ⟨Tree.construct "Pid" [entry "Pid.mk" Pid.mk]⟩
instance : Decode Contents := ⟨Tree.construct "Contents" [entry "Contents.mk" Contents.mk]⟩
instance : Decode Request := ⟨Tree.construct "a request to run" [entry "Request.mk" Request.mk]⟩

def Contents.store (contents : Contents) : Store :=
  let scalar : Int → Scalar Number := match Format.named contents.dtype with
    | some format => let round := format.rounding.get; fun bits => .float ⟨format, round (.ofBits bits.toNat.toUInt64)⟩
    | none => .int
  ⟨scalar contents.blank, .ofList (contents.cells.map fun (offset, value) => (offset, scalar value))⟩

section
variable [Floats Number]

def runLaunch (request : Request) (inputs : Inputs Number) (deadline index : Nat) (launch : Launch)
    (machine : Machine) : BaseIO Machine := do
  let grid := launch.grid inputs
  let chosen := request.only.map (·.2.eraseDups)
  let sizes := (Array.range request.path.sizes.length).map (request.path.size inputs)
  let setting : Setting :=
    { sizes, grid, deadline, launch := index, skipFloats := request.skipFloats, stopsAtRaces := chosen.isSome
      watchesRaces := 1 < chosen.elim (grid.x * grid.y * grid.z) (·.length) }
  let start (pid : Pid) := (pid, launch.program inputs pid)
  let mut machine := { machine with history := sizes.map fun _ => {} }
  if let some pids := chosen then return ← machine.interleave setting (pids.map start)
  if Pid.runsIn ⟨0, 0, 0⟩ grid then
    for position in [0 : grid.x * grid.y * grid.z] do
      let pid : Pid := ⟨position / grid.z / grid.y, position / grid.z % grid.y, position % grid.z⟩
      machine ← machine.interleave setting [start pid]
      if machine.stopped then break
  return machine

/-- A clobbered buffer gets the contents that the request gives for it. Specialising this to the caller's
interpretation would rebuild that interpretation's table for every float. -/
@[nospecialize] def runPath (request : Request) (inputs : Inputs Number) (initial : Array Store) (deadline : Nat) :
    BaseIO Machine := do
  let mut machine : Machine := { stores := initial }
  let mut first := 0
  for command in request.path.commands do
    match command with
    | .clobber buffer => machine := { machine with stores := machine.stores.set! buffer (initial.getD buffer {}) }
    | .fill buffer constant =>
      machine := { machine with stores := machine.stores.set! buffer { blank := constant.apply default [] } }
    | .launch configs =>
      let index := request.only.elim (first + request.config % configs.length) (·.1)
      if let some launch := configs[index - first]? then
        machine ← runLaunch request inputs deadline index launch machine
        if machine.stopped || request.only.isSome then break
      first := first + configs.length
  return machine

end

def Sighting.json (sighting : Sighting) : String :=
  Json.object <| [("launch", toString sighting.launch), ("reg", toString sighting.reg),
    ("program", toString [sighting.pid.x, sighting.pid.y, sighting.pid.z])] ++ match sighting.event with
    | .access a => [("buffer", toString a.buffer), ("offset", toString a.offset), ("writes", toString a.writes)]
    | .undefined => [("buffer", "null"), ("offset", "0"), ("writes", "false")]

def raceJson (findings : Findings) : Sighting × Sighting → String
  | (first, second) =>
    let equal := first.stored.isSome && first.stored.map Number.bitsOf == second.stored.map Number.bitsOf
    Json.object [("first", first.json), ("second", second.json), ("equal", toString equal),
      ("atomics", toString (findings.atomic.contains first.launch))]

def Store.json (store : Store) (dtype : String) : String :=
  let print : Scalar Number → String := match Format.named dtype with
    | some format => fun scalar => toString (Number.read format scalar).toBits
    | none => fun scalar => toString (Number.bitsOf scalar)
  Json.object [("default", print store.blank),
    ("cells", Json.array (store.cells.toList.map fun (offset, value) => Json.array [toString offset, print value]))]

/-- The names of float functions are the strings with a space in them. -/
partial def floatNames (found : Std.HashMap String Unit) : Tree → Std.HashMap String Unit
  | .text name => if name.contains ' ' then found.insert name () else found
  | .list items | .app _ items => items.foldl floatNames found
  | .int _ => found

def answer (tree : Tree) : ExceptT String BaseIO String := do
  let request : Request ← .mk (pure (decode tree))
  let deadline := (← IO.monoMsNow) + request.milliseconds
  let (known, guessed) := (floatNames {} tree).keys.partition fun name =>
    !request.skipFloats && (Number.meaning name).isSome
  let _ := Number.interpretation known
  let initial := (request.contents.map Contents.store).toArray
  let inputs : Inputs Number := ⟨(request.ints.getD · 0), memoryOf initial⟩
  let machine ← runPath request inputs initial deadline
  let dump buffer := (machine.stores.getD buffer {}).json (request.contents[buffer]?.elim "" (·.dtype))
  return Json.object [("faults", Json.array (machine.findings.faults.toList.map Sighting.json)),
    ("races", Json.array (machine.findings.races.toList.map (raceJson machine.findings))),
    ("finished", toString !machine.stopped), ("on_path", toString (inputs.pass request.path.guards)),
    ("guessed", Json.array (guessed.map Json.string)), ("dump", Json.array (request.dump.map dump))]

end Warpproof.Ttir.Run
