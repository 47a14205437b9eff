import Oracle.Ptx.Describe
import Oracle.Ptx.Floats
import Oracle.Ptx.Policy

/-! The state of a replay. Each part has a reference of its own, so that it is updated in place. -/
namespace Warpproof.Ptx.Replay

structure Request where
  policy : Policy
  contents : Contents
  clusters : List Nat
  /-- The instructions that copy bytes in order. The semantics forgets what they write, but a replay need not. -/
  copies : List Nat
  /-- The threads whose branches and addresses are wanted as terms. -/
  traced : List Nat
  /-- Runs of bytes to print at the end: an object, an offset and a size. -/
  dumped : List (Object × Nat × Nat)
  milliseconds : Nat

/-- What decides an instruction's results on hardware, although the semantics leaves them open. Compilers let several
warps compute and store one value, so a replay that invented different ones would see a race that cannot happen. -/
structure Determinants where
  operands : List Operand
  /-- Threads of a block that are this far apart play the same part. -/
  period : Nat

/-- What the replay knows of an actor, beside the actor's own state. -/
structure Runner where
  actor : Actor
  number : Nat
  clocks : Clocks := {}
  /-- By register. -/
  origins : Array Origin
  site : Option Nat := none
  doubt : Option Nat := none
  steered : Bool := false
  /-- The next `guarded` assignments run under a predicate of this origin. -/
  guard : Origin := .fixed
  guarded : Nat := 0
  /-- The last read, if it was of initial memory. -/
  fresh : Option Access := none
  /-- A channel that carries all that the actor knows. -/
  released : Option Channel := none
  received : Option Channel := none
  /-- How many more uses to record. -/
  tracing : Nat := 0
  deriving Inhabited

def Runner.origin (runner : Runner) : Operand → Origin
  | .register index => runner.origins.getD index .fixed
  | .constant _ => .fixed

def Runner.set (runner : Runner) (register : Register) (origin : Origin) : Runner :=
  { runner with origins := runner.origins.setIfInBounds register origin }

def Runner.invents (runner : Runner) : Origin := .invented (runner.site.getD 0)

/-- A value of this origin decides a branch or an address. -/
def Runner.steer (runner : Runner) : Origin → Runner
  | .fixed => runner
  | .invented site => { runner with doubt := runner.doubt.or site }
  | _ => { runner with steered := true }

/-- What a channel carries. -/
structure Mail where
  carried : Carried := {}
  doubt : Option Nat := none
  /-- Of the posted values that are not fixed. -/
  origins : List (Actor × Origin) := []
  phase : Phase := {}

/-- The parts of the state that end with a cluster. -/
structure Cluster where
  ready : IO.Ref (Std.TreeMap Nat Runner)
  atBarriers : IO.Ref (Std.HashMap Barrier (Array Runner))
  /-- With the members from the first one that is still missing. -/
  atMeetings : IO.Ref (Std.HashMap Meeting (List Actor × Array Runner))
  over : IO.Ref (Std.HashSet Meeting)
  mail : IO.Ref (Std.HashMap Channel Mail)
  /-- Whether an actor was stopped, which makes a deadlock meaningless. -/
  stopped : IO.Ref Bool

def Cluster.new : BaseIO Cluster :=
  return ⟨← IO.mkRef {}, ← IO.mkRef {}, ← IO.mkRef {}, ← IO.mkRef {}, ← IO.mkRef {}, ← IO.mkRef false⟩

structure Run (L : Type) where
  world : World L
  system : System (Local L)
  request : Request
  /-- By instruction. -/
  determinants : Array (Option Determinants)
  cluster : Cluster
  /-- Its history is kept empty: no step reads it. -/
  state : IO.Ref (State (Local L))
  /-- The history, oldest first and without the steps that teach nobody anything. -/
  log : IO.Ref (Array Event)
  shadow : IO.Ref Shadow
  floats : IO.Ref (Std.HashMap String (Option FloatFunction))
  /-- With the value that each had. -/
  terms : IO.Ref (Array (Term × UInt64))
  uses : IO.Ref (Array (Nat × Use))
  /-- How often each kind of thing has been examined at each pair of instructions. -/
  seen : IO.Ref (Std.HashMap UInt64 Nat)
  findings : IO.Ref (Array Raw)
  suspicions : IO.Ref (Array Suspicion)
  /-- Whether some finding is free of doubt. -/
  decided : IO.Ref Bool
  /-- Whether the inputs or an invented value decided any branch or address. -/
  steered : IO.Ref Bool
  /-- Counts actors and turns. -/
  numbers : IO.Ref Nat
  turns : IO.Ref Nat
  /-- Counts the steps that are not silent. -/
  events : IO.Ref Nat

/-- Reads without holding on to the contents, which would make the next update copy them. -/
@[noinline] def peek {α β : Type} (ref : IO.Ref α) (read : α → β) : BaseIO β := read <$> ref.get

def next (counter : IO.Ref Nat) : BaseIO Nat := counter.modifyGet fun count => (count, count + 1)

variable {L : Type}

def Run.new (world : World L) (determinants : Array (Option Determinants)) (request : Request) : BaseIO (Run L) :=
  return ⟨world, world.system (request.contents.inputs world.bounds meaning), request, determinants, ← Cluster.new,
    ← IO.mkRef {}, ← IO.mkRef #[], ← IO.mkRef {}, ← IO.mkRef {}, ← IO.mkRef #[], ← IO.mkRef #[], ← IO.mkRef {},
    ← IO.mkRef #[], ← IO.mkRef #[], ← IO.mkRef false, ← IO.mkRef false, ← IO.mkRef 0, ← IO.mkRef 0, ← IO.mkRef 0⟩

/-- Equal for two executions of an instruction that may well have equal results. -/
def Run.fingerprint (run : Run L) (runner : Runner) (own : Local L) : Option UInt64 := do
  let site ← runner.site
  let ⟨operands, period⟩ ← run.determinants.getD site none
  return hash (site, own.home / run.world.blockSize, own.home % run.world.blockSize % period, operands.map own.value)

def Run.mark (run : Run L) (runner : Runner) (index home : Nat) : BaseIO Mark :=
  return ⟨⟨runner.actor, index⟩, runner.number, home, runner.site, ← peek run.log (·.size), runner.doubt,
    runner.steered⟩

/-- Counts one more examination of `key`, and says how many came before. -/
def Run.count (run : Run L) (key : UInt64) (weight : Nat := 1) : BaseIO Nat :=
  run.seen.modifyGet fun seen => let count := seen.getD key 0; (count, seen.insert key (count + weight))

def Run.report (run : Run L) (certain : Bool) (fields : List (String × String)) : BaseIO Unit := do
  run.findings.modify (·.push ⟨Json.object fields⟩)
  if certain then run.decided.set true

def Run.suspect (run : Run L) (suspicion : Suspicion) : BaseIO Unit := do
  if (← run.count (hash (suspicion.slip, suspicion.step.site, suspicion.other.site))) = 0 then
    run.suspicions.modify (·.push suspicion)

def termLimit : Nat := 1000000

/-- Of a value that the inputs decide. -/
@[inline] def Run.term (run : Run L) (value : UInt64) (term : Unit → Term) : BaseIO Origin := do
  if run.request.traced.isEmpty then return .input
  run.terms.modifyGet fun terms =>
    if terms.size < termLimit then (.term terms.size, terms.push (term (), value)) else (.input, terms)

@[inline] def Run.record (run : Run L) (runner : Runner) (home : Nat) (use : Unit → Option Use) : BaseIO Runner := do
  if runner.tracing = 0 then return runner
  let some use := use () | return runner
  run.uses.modify (·.push (home, use))
  return { runner with tracing := runner.tracing - 1 }

end Warpproof.Ptx.Replay
