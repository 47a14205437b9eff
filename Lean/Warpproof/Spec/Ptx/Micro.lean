import Warpproof.Spec.Ptx.Arithmetic
import Warpproof.Spec.Ptx.Machine

/-! The small language in which instructions are given their meaning, and how one actor runs it. -/
namespace Warpproof.Ptx

abbrev Register := Nat

inductive Operand
  | register (index : Register)
  | constant (value : UInt64)
  deriving DecidableEq, Repr, Inhabited

inductive Space | generic | global | constant | parameter | «local» | shared | cluster
  deriving DecidableEq, Repr, Inhabited

/-- The addresses `start ≤ address < start + size` of a state space, and the bytes that they stand for. -/
structure Region where
  start : Nat
  size : Nat
  /-- By the thread that makes the access. -/
  object : Nat → Object
  offset : Nat
  writable : Bool
  /-- The most that an access can count on, whatever the address looks like. -/
  alignment : Nat

inductive Place
  /-- The low `bits` bits of `base + offset`, which must be a multiple of `alignment`. -/
  | address (space : Space) (base : Operand) (offset bits : UInt64) (alignment : Nat)
  | exactly (object : Object) (offset : Nat)

inductive Transfer
  | load (destination : Register)
  | store (value : Operand)
  /-- A read whose value is not kept. -/
  | read
  /-- A write of arbitrary bytes. -/
  | clobber

def Transfer.writes : Transfer → Bool
  | .store _ | .clobber => true
  | _ => false

inductive Scope | block | cluster | device
  deriving DecidableEq, Repr, Inhabited

/-- A `Manner`, before it is known which block makes the access. -/
structure Style where
  atomic : Option Scope := none
  async : Bool := false
  lifetime : Bool := false

/-- `L` is an actor's ledger: the rounds of its meetings, its unfinished operations and the like. -/
inductive Op (L : Type)
  | assign (destination : Register) (function : Fn) (a b c : Operand)
  | havoc (destination : Register)
  | access (place : Place) (size : Nat) (transfer : Transfer) (style : Style)
  /-- Drops the rest of the instruction. -/
  | jump (target : Nat)
  | when (predicate : Operand) (expected : Bool) (body : List (Op L))
  | inspect (value : Operand) (body : UInt64 → List (Op L))
  | recall (body : L → L × List (Op L))
  | post (meeting : Meeting) (release : Release) (value : Operand)
  | gather (destination : Register) (meeting : Meeting) (acquire : Bool) (harvest : Harvest)
  | arrive (destination : Register) (barrier : Barrier) (release : Release) (update : Update)
  | wait (barrier : Barrier) (acquire : Bool) (condition : Until)
  /-- The operation's registers are `arguments`, and its ledger a copy of the issuer's. -/
  | issue (operation : Actor) (arguments : List Operand) (body : List (Op L))
  | fence (global : Bool)
  | fail (fault : Fault)

/-- Each of `count` integers of `size` bytes, from `offset` on, starts as `least + k` for some `k ≤ span`, wrapped. -/
structure Bound where
  object : Object
  offset : Nat
  size : Nat
  count : Nat
  least : UInt64
  span : UInt64
  deriving Repr

/-- A launch whose instructions have been given their meaning. -/
structure World (L : Type) where
  /-- A thread that runs past the end has finished. -/
  code : Array (List (Op L))
  registers : Nat
  blocks : Nat
  /-- Threads in a block. -/
  blockSize : Nat
  /-- Blocks in a cluster. -/
  clusterSize : Nat
  /-- What a thread does before its first instruction, and all that a block does. -/
  start : Actor → L × List (Op L)
  /-- By block. -/
  regions : Nat → Space → List Region
  /-- The bytes that the launch fixes. -/
  known : Object → Nat → Option UInt8
  bounds : List Bound
  fenceReads : Bool

/-- All that a launch leaves open. -/
structure Inputs where
  memory : Object → Nat → UInt8
  registers : Actor → Register → UInt64
  arbitrary : Point → UInt64
  meaning : Interpretation

structure Local (L : Type) where
  registers : Array UInt64
  /-- The next instruction. -/
  pc : Nat
  /-- The rest of the current one. -/
  todo : List (Op L)
  ledger : L
  /-- The thread whose view of memory this actor has. -/
  home : Nat

variable {L : Type}

def Local.value (own : Local L) : Operand → UInt64
  | .register index => own.registers.getD index 0
  | .constant value => value

def Local.set (own : Local L) (destination : Register) (value : UInt64) : Local L :=
  { own with registers := own.registers.setIfInBounds destination value }

def Region.holds (region : Region) (address size : Nat) : Bool :=
  region.start ≤ address && address + size ≤ region.start + region.size

def locate (regions : List Region) (thread address size alignment : Nat) (writes : Bool) :
    Except Fault (Object × Nat) :=
  match regions.find? (·.holds address size) with
  | none => .error ⟨.bounds, "the access is out of bounds"⟩
  | some region =>
    if writes && !region.writable then .error ⟨.bounds, "the write is to read-only memory"⟩
    else if address % alignment ≠ 0 ∨ region.alignment < alignment then .error ⟨.alignment, "the access is misaligned"⟩
    else .ok (region.object thread, region.offset + (address - region.start))

namespace World
variable (world : World L)

def manner (home : Nat) (style : Style) : Manner :=
  let reach scope : Reach :=
    let block := home / world.blockSize
    match scope with
    | .block => ⟨block, block, 1⟩
    | .cluster => ⟨block, block - block % world.clusterSize, world.clusterSize⟩
    | Scope.device => ⟨block, 0, world.blocks⟩
  ⟨style.atomic.map reach, style.async, style.lifetime⟩

def place (own : Local L) (size : Nat) (writes : Bool) : Place → Except Fault (Object × Nat)
  | .exactly object offset => .ok (object, offset)
  | .address space base offset bits alignment =>
    locate (world.regions (own.home / world.blockSize) space) own.home (lowBits bits (own.value base + offset)).toNat
      size alignment writes

def action (own : Local L) : Op L → Action
  | .access place size transfer style =>
    match world.place own size transfer.writes place with
    | .error fault => .fail fault
    | .ok (object, offset) =>
      let value := match transfer with | .store value => some (own.value value) | _ => none
      .access ⟨object, offset, size, transfer.writes, value, world.manner own.home style⟩
  | .post meeting release value => .post meeting release (own.value value)
  | .gather _ meeting acquire harvest => .gather meeting acquire harvest
  | .arrive _ barrier release update => .arrive barrier release update
  | .wait barrier acquire condition => .wait barrier acquire condition
  | .issue operation _ _ => .issue operation
  | .fence global => .fence global
  | .fail fault => .fail fault
  | _ => .silent

def request (own : Local L) : Option Action :=
  match own.todo with
  | op :: _ => some (world.action own op)
  | [] => if own.pc < world.code.size then some .silent else none

def resume (meaning : Interpretation) (own : Local L) (answer : UInt64) : Local L :=
  match own.todo with
  | [] => { own with pc := own.pc + 1, todo := world.code.getD own.pc [] }
  | op :: rest =>
    let own := { own with todo := rest }
    match op with
    | .assign destination function a b c =>
      own.set destination (function.apply meaning (own.value a) (own.value b) (own.value c))
    | .havoc destination | .gather destination .. | .arrive destination .. => own.set destination answer
    | .access _ size (.load destination) _ => own.set destination (lowBits (8 * size).toUInt64 answer)
    | .jump target => { own with pc := target, todo := [] }
    | .when predicate expected body =>
      if isTrue (own.value predicate) = expected then { own with todo := body ++ rest } else own
    | .inspect value body => { own with todo := body (own.value value) ++ rest }
    | .recall body => let (ledger, ops) := body own.ledger; { own with ledger, todo := ops ++ rest }
    | _ => own

def spawn (own : Local L) : Local L :=
  match own.todo with
  | .issue _ arguments body :: _ =>
    { own with registers := (arguments.map own.value).toArray, pc := world.code.size, todo := body }
  | _ => own

/-- The home thread and the first instruction of each actor that exists from the start. -/
def origin : Actor → Option (Nat × Nat)
  | .thread index => if index < world.blocks * world.blockSize then some (index, 0) else none
  | .block index => if index < world.blocks then some (index * world.blockSize, world.code.size) else none
  | .operation .. => none

def boot (inputs : Inputs) (actor : Actor) : Option (Local L) :=
  (world.origin actor).map fun (home, pc) =>
    let (ledger, todo) := world.start actor
    ⟨.ofFn (n := world.registers) (inputs.registers actor ·), pc, todo, ledger, home⟩

def system (inputs : Inputs) : System (Local L) where
  boot := world.boot inputs
  request := world.request
  resume := world.resume inputs.meaning
  spawn := world.spawn
  memory object offset := (world.known object offset).getD (inputs.memory object offset)
  arbitrary := inputs.arbitrary
  fenceReads := world.fenceReads

/-- The contract: memory starts within the launch's bounds. -/
def Admits (inputs : Inputs) : Prop :=
  ∀ bound ∈ world.bounds, ∀ index < bound.count, ∃ k ≤ bound.span,
    assemble (fun offset => (world.system inputs).memory bound.object offset)
      (bound.offset + index * bound.size) bound.size =
      some (lowBits (8 * bound.size).toUInt64 (bound.least + k))

/-- For all inputs and in every schedule: no undefined behaviour, no race and no deadlock. -/
def Safe : Prop :=
  ∀ inputs, world.Admits inputs → ∀ state, (world.system inputs).Reachable state → (world.system inputs).Safe state

/-- No schedule goes on for ever, so no thread spins while the others hang. -/
def Terminates : Prop :=
  ∀ inputs, world.Admits inputs → ∃ limit, ∀ state, (world.system inputs).Reachable state → state.history.length ≤ limit

end World
end Warpproof.Ptx
