import Std.Data.HashMap
import Warpproof.Spec.Ptx.Order

/-! Decides `Precedes` on a finished stretch of history, by applying the rules of `Knows` in the order of the events. -/
namespace Warpproof.Ptx.Replay

/-- What to credit beyond the specification, in order to say why a race is one. -/
structure Credit where
  /-- Every visible access counts as fenced. -/
  fences : Bool := false
  /-- Every signal releases and acquires. -/
  relaxed : Bool := false
  /-- An atomic access learns what the earlier atomic writes to its address knew. -/
  atomics : Bool := false

/-- Who knows of one step, and how well. -/
structure Spread where
  step : Point
  access : Access
  actors : Std.HashMap Actor (List Level)
  channels : Std.HashMap Channel (List Level) := {}
  flags : Std.HashMap (Object × Nat) (List Level) := {}

def Spread.start (step : Point) (access : Access) : Spread :=
  { step, access, actors := {(step.actor, [.ordered, .visible])} }

private def learn {κ : Type} [BEq κ] [Hashable κ] (known : Std.HashMap κ (List Level)) (key : κ)
    (levels : List Level) : Std.HashMap κ (List Level) :=
  if levels.isEmpty then known else known.alter key fun old => some (levels.foldl (·.insert ·) (old.getD []))

def Spread.after (credit : Credit) (spread : Spread) (event : Event) : Spread :=
  let actor := event.point.actor
  let known := spread.actors.getD actor []
  if let some (channel, release) := event.sends then
    let passed := known.filter fun level => credit.relaxed || level.passes spread.step actor release true
    { spread with channels := learn spread.channels channel passed }
  else if let some (channel, acquire) := event.receives then
    let passed := (spread.channels.getD channel []).filter fun level => credit.relaxed || acquire || level = .ordered
    { spread with actors := learn spread.actors actor passed }
  else match event.action with
    | .issue operation => { spread with actors := learn spread.actors operation known }
    | .fence global =>
      if known.contains .visible then { spread with actors := learn spread.actors actor [.fenced global] } else spread
    | .access access =>
      if !credit.atomics || access.manner.atomic.isNone then spread else
      let flag := (access.object, access.offset)
      let published := spread.flags.getD flag []
      let spread := { spread with actors := learn spread.actors actor published }
      if access.writes then { spread with flags := learn spread.flags flag known } else spread
    | _ => spread

def Spread.reaches (fenceReads : Bool) (credit : Credit) (spread : Spread) (actor : Actor) (access : Access) : Bool :=
  let needed := match spread.access.needs fenceReads access with
    | .fenced global => if credit.fences then .visible else .fenced global
    | level => level
  (spread.actors.getD actor []).contains needed

/-- Whether the access `first` precedes `second` at one byte. `between` holds the events between them, oldest first. -/
def precedes (fenceReads : Bool) (credit : Credit) (object : Object) (offset : Nat) (first second : Point × Access)
    (between : Subarray Event) : Bool := Id.run do
  -- One for `first`, and one for each write to the byte that it precedes.
  let mut spreads := #[Spread.start first.1 first.2]
  for event in between do
    let mut overwriting := none
    if let .access write := event.action then
      if write.writes && write.touches object offset &&
          spreads.any (·.reaches fenceReads credit event.point.actor write) then
        overwriting := some (Spread.start event.point write)
    spreads := spreads.map (·.after credit event)
    if let some spread := overwriting then spreads := spreads.push spread
  return spreads.any (·.reaches fenceReads credit second.1.actor second.2)

inductive RaceKind | race | fence | lifetime
  deriving DecidableEq, Hashable, Inhabited

/-- `none` if the two conflicting accesses are in order. `ordered` is `precedes` for them. -/
def raceKind (first second : Access) (ordered : Credit → Bool) : Option RaceKind :=
  if ordered {} then none
  else if first.manner.lifetime || second.manner.lifetime then some .lifetime
  else if ordered { fences := true } then some .fence
  else some .race

end Warpproof.Ptx.Replay
