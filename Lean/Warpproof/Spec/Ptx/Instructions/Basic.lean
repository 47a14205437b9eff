import Warpproof.Spec.Ptx.Instructions.Ledger

/-! The vocabulary in which instructions are defined. -/
namespace Warpproof.Ptx

abbrev Code := List (Op Ledger)

/-- What instructions need to know of their launch. -/
structure Setting where
  blockSize : Nat
  clusterSize : Nat
  /-- The index of the instruction that ends every thread. -/
  exit : Nat
  elected : Nat
  tensorInOrder : Bool
  wideReleases : Bool
  tensorMaps : List TensorMap
  /-- The named barriers that some instruction may use with a thread count. -/
  counted : List Nat
  /-- Copies move their data, as equivalence needs. Otherwise they leave arbitrary bytes. -/
  carries : Bool := false

namespace Setting
variable (setting : Setting) (thread : Nat)

def block : Nat := thread / setting.blockSize
def rank : Nat := setting.block thread % setting.clusterSize
def lane : Nat := thread % setting.blockSize % 32
def warp : Nat := thread % setting.blockSize / 32
/-- Lane 0 of the thread's warp. -/
def leader : Nat := thread - setting.lane thread
/-- The block of this rank in the thread's cluster. -/
def blockAt (rank : Nat) : Nat := setting.block thread - setting.rank thread + rank
def blockParty : Party := .threads (thread - thread % setting.blockSize) setting.blockSize

/-- The lanes that the thread's warp has. The last warp of a block may be short. -/
def lanes : UInt32 := (lowBits (min 32 (setting.blockSize - 32 * setting.warp thread)).toUInt64 0xffffffff).toUInt32

end Setting

/-! Registers below `firstRegister`. An operation has only `sink` and `t0`. -/
def t0 : Register := 1
def t1 : Register := 2
def t2 : Register := 3
def t3 : Register := 4
/-- How many `wgmma.fence` have run. -/
def fenceCount : Register := 5
/-- The least mark of a register that a `wgmma` still uses. -/
def busyFrom : Register := 6
def carryFlag : Register := 7

instance {n : Nat} : OfNat Operand n := ⟨.constant (OfNat.ofNat n)⟩
def Operand.number (value : Nat) : Operand := .constant value.toUInt64

def u1 : Ty := ⟨1, false⟩
def u32 : Ty := ⟨32, false⟩
def s32 : Ty := ⟨32, true⟩
def u64 : Ty := ⟨64, false⟩

def assign (destination : Register) (function : Fn) (a : Operand) (b c : Operand := 0) : Op Ledger :=
  .assign destination function a b c

def fault (kind : FaultKind) (message : String) : Code := [.fail ⟨kind, message⟩]

/-- Whatever has no meaning here is a fault, so that it never passes. -/
def unsupported (what : String) : Code := fault .trap ("unsupported: " ++ what)

/-- Runs `body` if the comparison holds. The operands may depend on data. -/
def whenever (a : Operand) (relation : Relation) (type : Ty) (b : Operand) (body : Code) : Code :=
  [assign t0 (.compare relation type) a b, .when (.register t0) true body]

def withValue (operand : Operand) (body : UInt64 → Code) : Code :=
  match operand with
  | .constant value => body value
  | register => [.inspect register body]

/-- The low 32 bits of `operand`. -/
def withWord (operand : Operand) (body : Nat → Code) : Code := withValue operand fun value => body value.toUInt32.toNat

def withWords : List Operand → (List Nat → Code) → Code
  | [], body => body []
  | operand :: rest, body => withWord operand fun word => withWords rest fun words => body (word :: words)

def withThread (body : Nat → Code) : Code := [.recall fun ledger => (ledger, body ledger.thread)]

def Space.bits : Space → UInt64
  | .generic | .global => 64
  | _ => 32

def Address.place (address : Address) (alignment : Nat) : Place :=
  .address address.space address.base address.offset address.space.bits alignment

def Address.plus (address : Address) (bytes : Nat) : Address :=
  { address with offset := address.offset + bytes.toUInt64 }

def Address.fixed (space : Space) (address : Nat) : Address := ⟨space, .number address, 0⟩

/-- The generic address that `address` stands for. -/
def withGeneric (address : Address) (body : Nat → Code) : Code :=
  withValue address.base fun base =>
    body (address.space.window + (lowBits address.space.bits (base + address.offset)).toNat)

/-- The `.cluster` address that `address` stands for, which must be in shared memory. -/
def withShared (address : Address) (body : Nat → Code) : Code :=
  withValue address.base fun base =>
    let value := base + address.offset
    if address.space matches .shared | .cluster then body value.toUInt32.toNat
    else if address.space = .generic ∧ (value - Space.shared.window.toUInt64) >>> 32 = 0 then body value.toUInt32.toNat
    else fault .bounds "the address is not in shared memory"

def asynchronously : Style := { async := true }
def forLifetime : Style := { lifetime := true }

/-- Accesses that only move data need order alone: the rules on visibility are applied where no data moves. -/
def fetch (destination : Register) (size : Nat) (place : Place) : Op Ledger :=
  .access place size (.load destination) forLifetime

def deposit (place : Place) (size : Nat) (value : Operand) : Op Ledger := .access place size (.store value) forLifetime

/-- Without a source the bytes are zeros. -/
def relay (size : Nat) (source : Option Place) (destination : Place) : Code :=
  match source with
  | some source => [fetch t0 size source, deposit destination size (.register t0)]
  | none => [deposit destination size 0]

/-- In rows of `width` bytes, the number of an address's line of 128 bytes picks the permutation of the atoms. -/
def swizzled (width atom address : Nat) : Nat := address ^^^ address / 128 % (width / atom) * atom

/-- Reads `size` bytes of what the hardware remembers of `block`. -/
def withControl (block offset size : Nat) (body : Nat → Code) : Code :=
  [.access (.exactly (.control block) offset) size (.load t0) forLifetime,
   .inspect (.register t0) fun word => body word.toNat]

def setControl (block offset size value : Nat) : Op Ledger :=
  .access (.exactly (.control block) offset) size (.store (.number value)) forLifetime

/-- Joins each run `(start, size)` to the one before it, if it starts where that one ends. -/
def coalesce (runs : List (Nat × Nat)) : List (Nat × Nat) :=
  runs.foldr (init := []) fun (start, size) joined =>
    match joined with
    | (next, more) :: rest => if start + size = next then (start, size + more) :: rest else (start, size) :: joined
    | [] => [(start, size)]

/-! Asynchronous operations. Each is an actor, and tells of its end at a meeting of its own. -/

/-- How an operation names the operand at `index` of its `issue`. -/
def argument (index : Nat) : Operand := .register (2 + index)

def issueAs (operation : Actor) (arguments : List Operand) (body : Code) : Op Ledger :=
  .issue operation (0 :: 0 :: arguments) body

def milestone (operation : Actor) (topic : Nat := Topic.finished) : Meeting := ⟨.listed [operation], topic, 0⟩

def await (meeting : Meeting) : Op Ledger := .gather sink meeting true .nothing

/-- Takes the next number of `queue`. -/
def Ledger.draw (ledger : Ledger) (queue : Queue) : Ledger × Nat :=
  (ledger.update queue fun progress => { progress with issued := progress.issued + 1 }, (ledger.progress queue).issued)

def Queue.operation (queue : Queue) (issuer serial : Nat) : Actor := .operation issuer queue.index serial

def issueOn (queue : Queue) (arguments : List Operand) (body : Actor → Code) : Code :=
  [.recall fun ledger =>
    let (ledger, serial) := ledger.draw queue
    let operation := queue.operation ledger.thread serial
    (ledger, [issueAs operation arguments (body operation)])]

def between (first last : Nat) : List Nat := List.range' first (last - first)

/-- `commit_group` closes a group of operations, which may be empty. -/
def commitGroup (queue : Queue) : Code :=
  [.recall fun ledger =>
    (ledger.update queue fun progress => { progress with commits := progress.issued :: progress.commits }, [])]

/-- `wait_group` waits for all groups but the `pending` newest. `wait` gets the thread and each operation's number. -/
def waitGroup (queue : Queue) (pending : Nat) (wait : Nat → Nat → Meeting) : Code :=
  [.recall fun ledger =>
    let progress := ledger.progress queue
    let last := max progress.awaited (progress.commits.getD pending 0)
    (ledger.update queue fun _ => { progress with awaited := last, commits := progress.commits.take pending },
      (between progress.awaited last).map fun serial => await (wait ledger.thread serial))]

/-- Issues one operation for each of `bodies`, which runs after all earlier operations of `queue`. -/
def issueAfterAll (queue : Queue) (bodies : List Code) : Code :=
  if bodies.isEmpty then [] else
  [.recall fun ledger =>
    let progress := ledger.progress queue
    -- The range starts with the last operations issued here, which stand for all before them.
    let earlier := (between (max progress.covered progress.awaited) progress.issued).map fun serial =>
      await (milestone (queue.operation ledger.thread serial))
    let next := { progress with covered := progress.issued, issued := progress.issued + bodies.length }
    (ledger.update queue fun _ => next,
      (bodies.zipIdx progress.issued).map fun (body, serial) =>
        let operation := queue.operation ledger.thread serial
        issueAs operation [] (earlier ++ body ++ [.post (milestone operation) .everything 0]))]

def setBits (mask count : Nat) : List Nat := (List.range count).filter mask.testBit

end Warpproof.Ptx
