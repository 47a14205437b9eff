import Warpproof.Check.Ptx.Stream
import Warpproof.Check.Ptx.Values.Refine

/-! One step of one agent, beyond those that `glide` takes. Each function gets an agent whose path has already dropped
the operation. -/
namespace Warpproof.Ptx

variable {L : Type} (world : World L) (precision : Precision)

/-- More paths than this are merged even at a loss. -/
def pathLimit : Nat := 16

/-- An actor may run this many instructions while it has several paths. -/
def doubtLimit : Nat := 200000

namespace Agent

@[inline] def value (agent : Agent L) (operand : Operand) : Value := operand.abstract agent.path.registers

@[inline] def set (agent : Agent L) (destination : Register) (value : Value) : Agent L :=
  { agent with path := agent.path.set destination value }

@[inline] def continueWith (agent : Agent L) (todo : List (Op L)) : Agent L :=
  { agent with path := { agent.path with todo } }

/-- Puts a result in a register. A name must stand for a real value, so only a lone path gives names. -/
@[inline] def receive (commons : Commons) (agent : Agent L) (destination : Register) (recipe : Unit → Recipe)
    (value : Value) :
    Outcome L :=
  if precision.fine && agent.others.isEmpty then
    let ⟨memory, sync, names, keys⟩ := commons
    let labelled := names.label (recipe ()) value
    .moved ⟨memory, sync, labelled.1, keys⟩ (agent.set destination labelled.2)
  else .moved commons (agent.set destination value)

def split (agent : Agent L) (destination compared : Register) (relation : Relation) (type : Ty) (other : Value) :
    Agent L :=
  let side outcome :=
    (agent.path.set compared ((agent.value (.register compared)).refine other relation type outcome)).set destination
      (.exact outcome.toUInt64)
  { agent with path := side true, others := side false :: agent.others }

def assign (commons : Commons) (agent : Agent L) (destination : Register) (function : Fn) (a b c : Operand) :
    Outcome L :=
  match precision.splits && agent.others.length < pathLimit, function, a with
  | true, .compare relation type, .register compared =>
    .moved commons (agent.split destination compared relation type (agent.value b))
  | _, _, _ =>
    let (a, b, c) := (agent.value a, agent.value b, agent.value c)
    agent.receive precision commons destination (fun _ => .of function a b c) (function.abstract a b c)

def _root_.Warpproof.Ptx.Content.recipe (claim : Claim) : Content → Recipe
  | .value value => .apply (.extend ⟨(8 * claim.size).toUInt64, false⟩) value (.exact 0) (.exact 0)
  | .initial => if claim.count = 0 then .initial claim.object claim.offset claim.size else .unknown
  | .unknown => .unknown

@[inline] def claim (agent : Agent L) (landing : Landing) (size : Nat) (transfer : Transfer) (style : Style) : Claim :=
  landing.claim world agent.home agent.path.registers size transfer style agent.others.isEmpty

def access (commons : Commons) (agent : Agent L) (place : Place) (size : Nat) (transfer : Transfer) (style : Style) :
    Outcome L :=
  match place.land agent.atlas agent.home agent.path.registers size transfer.writes with
  | .error fault => agent.fail (.fault fault (agent.others.isEmpty && place.isExact agent.path.registers))
  | .ok landing =>
    let claim := agent.claim world landing size transfer style
    let ⟨memory, sync, names, keys⟩ := commons
    let content := memory.content claim transfer
    match memory.record agent.view.knows agent.view.stamp agent.site claim with
    | .error clash => agent.fail (.clash claim clash)
    | .ok memory =>
      match transfer with
      | .load destination =>
        agent.receive precision ⟨memory, sync, names, keys⟩ destination (fun _ => content.recipe claim)
          (content.loaded world claim)
      | _ => .moved ⟨memory, sync, names, keys⟩ agent

def operation (agent : Agent L) (view : View) (arguments : List Operand) (body : List (Op L)) : Agent L :=
  { path := ⟨(arguments.map agent.value).toArray, world.code.size, body⟩
    ledger := agent.ledger, home := agent.home, atlas := agent.atlas, view, issuedAt := some agent.site }

/-- The operations that only an agent with one path may run. A call would borrow the agent, and copy its registers. -/
@[inline] def synchronise (commons : Commons) (agent : Agent L) (op : Op L) : Outcome L :=
  let ⟨memory, sync, names, keys⟩ := commons
  match op with
  | .recall body =>
    let recalled := body agent.ledger
    .moved ⟨memory, sync, names, keys⟩
      ({ agent with ledger := recalled.1 }.continueWith (recalled.2 ++ agent.path.todo))
  | .post meeting release value =>
    match sync.post agent.view meeting release (agent.value value) with
    | .error objection => agent.fail (.objection objection)
    | .ok (sync, view) => .moved ⟨memory, sync, names, keys⟩ { agent with view }
  | .gather destination meeting acquire harvest =>
    match sync.gather agent.view meeting acquire harvest with
    | .error objection => agent.fail (.objection objection)
    | .ok (sync, view, value) =>
      { agent with view }.receive precision ⟨memory, sync, names, keys⟩ destination (fun _ => .unknown) value
  | .arrive destination barrier release update =>
    match sync.arrive agent.view barrier release update agent.site with
    | .error objection => agent.fail (.objection objection)
    | .ok (sync, view, phase) =>
      .moved ⟨memory, sync, names, keys⟩ ({ agent with view }.set destination (.exact phase.toUInt64))
  | .wait barrier acquire condition =>
    match sync.wait agent.view barrier acquire condition agent.site with
    | .error objection => agent.fail (.objection objection)
    | .ok (sync, view) => .moved ⟨memory, sync, names, keys⟩ { agent with view }
  | .issue operation arguments body =>
    match sync.issue agent.view operation keys with
    | .error objection => agent.fail (.objection objection)
    | .ok (sync, view, inherited) =>
      .issued ⟨memory, sync, names, keys + 1⟩ { agent with view } (agent.operation world inherited arguments body)
  | .fence global => .moved ⟨memory, sync, names, keys⟩ { agent with view := agent.view.fence global }
  | _ => agent.fail .outOfFuel

def execute (commons : Commons) (agent : Agent L) : Op L → Outcome L
  | .assign destination function a b c => agent.assign precision commons destination function a b c
  | .havoc destination => agent.receive precision commons destination (fun _ => .unknown) .any
  | .access place size transfer style => agent.access world precision commons place size transfer style
  | .when _ _ body =>
    .moved commons
      { agent with path := { agent.path with todo := body ++ agent.path.todo }, others := agent.path :: agent.others }
  | .inspect operand _ => agent.fail (.unknownOperand operand)
  | .fail fault => agent.fail (.fault fault agent.others.isEmpty)
  | op => if agent.others.isEmpty then agent.synchronise world precision commons op else agent.fail .divergent

def regroup (agent : Agent L) : Agent L :=
  let crowded := !precision.splits || pathLimit ≤ agent.others.length
  let grouped :=
    Ptx.regroup (·.rank world.code) (crowded || world.code.size < ·.rank world.code) agent.path [] agent.others
  { agent with path := grouped.1, others := grouped.2, doubt := if grouped.2.isEmpty then 0 else agent.doubt + 1 }

/-- Between two instructions. -/
def fetch (commons : Commons) (agent : Agent L) : Outcome L :=
  if !agent.path.todo.isEmpty then .moved commons agent
  else if doubtLimit < agent.doubt then agent.fail .unboundedLoop
  else if agent.path.pc < world.code.size then
    .moved commons { agent with path := ⟨agent.path.registers, agent.path.pc + 1, world.code.getD agent.path.pc []⟩ }
  else if agent.others.isEmpty then .finished { commons with sync := commons.sync.finish agent.view.actor }
  else agent.fail .divergent

def _root_.Warpproof.Ptx.Op.blocked (sync : @& Sync) : @& Op L → Bool
  | .gather _ meeting .. => !sync.canGather meeting
  | .wait barrier _ condition => !sync.canWait barrier condition
  | _ => false

@[inline] def glide (agent : Agent L) : Agent L :=
  let ⟨⟨registers, pc, todo⟩, others, ledger, home, atlas, view, issuedAt, doubt⟩ := agent
  let path := Ptx.glide world.code others.isEmpty (precision.fine || precision.splits) 1000000000 registers pc todo
  ⟨path, others, ledger, home, atlas, view, issuedAt, doubt⟩

def advance (commons : Commons) (agent : Agent L) : Outcome L :=
  match agent.path.todo with
  | [] => (agent.regroup world precision).fetch world commons
  | op :: rest =>
    if op.blocked commons.sync then .blocked commons agent
    else (agent.continueWith rest).execute world precision commons op

def step (commons : Commons) (agent : Agent L) : Outcome L :=
  if agent.others.isEmpty && !precision.fine && !precision.splits then
    let ⟨⟨registers, pc, todo⟩, others, ledger, home, atlas, view, issuedAt, doubt⟩ := agent
    let ⟨memory, sync, names, keys⟩ := commons
    match stream world home atlas view issuedAt 1000000000 memory registers pc todo with
    | .refused complaint => .failed complaint
    | .reached memory path =>
      advance world precision ⟨memory, sync, names, keys⟩ ⟨path, others, ledger, home, atlas, view, issuedAt, doubt⟩
  else (agent.glide world precision).advance world precision commons

end Agent
end Warpproof.Ptx
