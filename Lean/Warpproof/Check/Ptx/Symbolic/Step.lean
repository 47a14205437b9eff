import Warpproof.Check.Ptx.Symbolic.Meetings
import Warpproof.Check.Ptx.Symbolic.Store

/-! One step of a run in which values are terms. It looks for no races or faults: the safety checker does. -/
namespace Warpproof.Ptx.Symbolic
variable {L : Type}

/-- A number of steps that data decides. -/
structure Delay where
  term : Term := .literal 0
  most : Nat := 0

/-- An actor that has not finished. -/
structure Runner (L : Type) where
  actor : Actor
  /-- The steps up to the end of its last branch on data, and those since. -/
  delay : Delay
  steps : Nat
  registers : Array Term
  pc : Nat
  todo : List (Op L)
  ledger : L
  home : Nat
  /-- The instruction that issued an operation. -/
  issuedAt : Option Nat

structure Shared where
  store : Store := {}
  meetings : Meetings := {}
  tallies : Std.HashMap Barrier Tally := {}
  finished : Std.HashSet Actor := {}
  labels : Nat := 0
  /-- For reports: each write to an allocation, the newest first, with its offset, size and instruction. -/
  writes : List (Nat × Nat × Nat × Nat) := []

def siteLimit : Nat := 0x400000

structure Stop where
  site : Nat
  reason : String

inductive Outcome (L : Type)
  | moved (shared : Shared) (runner : Runner L)
  | issued (shared : Shared) (runner operation : Runner L)
  /-- It goes on as `taken` if the predicate is as expected, and else has only `rest` left to do. -/
  | forked (shared : Shared) (predicate : Term) (expected : Bool) (taken : Runner L) (rest : List (Op L))
  | blocked (shared : Shared) (runner : Runner L)
  | finished (shared : Shared)
  | stopped (stop : Stop)

namespace Runner
variable (world : World L)

@[inline] def site (runner : Runner L) : Nat := runner.issuedAt.getD (runner.pc - 1)

/-- The label of the next term. For reports, its remainder by `siteLimit` is the instruction. -/
@[inline] def label (runner : Runner L) (shared : Shared) : Nat := shared.labels * siteLimit + runner.site % siteLimit

@[inline] def arbitrary (runner : Runner L) : Term := .arbitrary ⟨runner.actor, runner.steps⟩ runner.delay.term

@[inline] def value (runner : Runner L) : Operand → Term
  | .register index => runner.registers.getD index (.literal 0)
  | .constant value => .literal value

/-- Counts a step, after which `todo` is left. -/
@[inline] def next (runner : Runner L) (todo : List (Op L)) : Runner L :=
  { runner with steps := runner.steps + 1, todo }

@[inline] def receive (runner : Runner L) (todo : List (Op L)) (destination : Register) (value : Term) : Runner L :=
  { runner with steps := runner.steps + 1, todo, registers := runner.registers.setIfInBounds destination value }

def place (runner : @& Runner L) (size : Nat) (writes : Bool) : Place → Except String (Object × Nat)
  | .exactly object offset => .ok (object, offset)
  | .address space base offset bits alignment =>
    match runner.value base with
    | .literal base =>
      (locate (world.regions (runner.home / world.blockSize) space) runner.home (lowBits bits (base + offset)).toNat
        size alignment writes).mapError (·.message)
    | _ => .error "an address depends on data"

@[inline] def write (shared : Shared) (runner : Runner L) (rest : List (Op L)) (object : Object) (offset size : Nat)
    (value : Option Term) : Outcome L :=
  let writes := match object with
    | .global allocation => (allocation, offset, size, runner.site) :: shared.writes
    | _ => shared.writes
  .moved { shared with store := shared.store.write object offset size value, writes } (runner.next rest)

@[inline] def access (shared : Shared) (runner : Runner L) (rest : List (Op L)) (object : Object) (offset size : Nat)
    (style : Style) : Transfer → Outcome L
  | .read => .moved shared (runner.next rest)
  | .clobber => runner.write shared rest object offset size none
  | .store value => runner.write shared rest object offset size
    (if style.atomic.isSome then none else runner.value value)
  | .load destination =>
    match shared.store.cells object with
    | none => .stopped ⟨runner.site, "a buffer that the kernel writes and reads is too large"⟩
    | some cells =>
      match if style.atomic.isNone && size ≤ 8 then readCells world.known object cells offset size else none with
      | some value => .moved shared (runner.receive rest destination value)
      | none =>
        let cut : Fn := .extend ⟨(8 * size).toUInt64, false⟩
        let value := .apply (runner.label shared) cut runner.arbitrary default default
        .moved { shared with labels := shared.labels + 1 } (runner.receive rest destination value)

@[inline] def gather (shared : Shared) (runner : Runner L) (rest : List (Op L)) (destination : Register)
    (meeting : Meeting) (harvest : Harvest) : Outcome L :=
  let meetings := shared.meetings.revise meeting (.call shared.finished meeting (harvest matches .sum))
  let minutes := meetings.minutes meeting
  if !minutes.missing.isEmpty then .blocked { shared with meetings } runner
  else match minutes.harvest runner.arbitrary harvest with
    | some value => .moved { shared with meetings } (runner.receive rest destination value)
    | none => .stopped ⟨runner.site, "a vote depends on data"⟩

@[inline] def execute (shared : Shared) (runner : Runner L) (rest : List (Op L)) : Op L → Outcome L
  | .assign destination function a b c =>
    let value := compute (runner.label shared) function (runner.value a) (runner.value b) (runner.value c)
    .moved { shared with labels := shared.labels + 1 } (runner.receive rest destination value)
  | .havoc destination => .moved shared (runner.receive rest destination runner.arbitrary)
  | .access place size transfer style =>
    match runner.place world size transfer.writes place with
    | .ok (object, offset) => runner.access world shared rest object offset size style transfer
    | .error reason => .stopped ⟨runner.site, reason⟩
  | .jump target => .moved shared { runner.next [] with pc := target }
  | .when predicate expected body =>
    match runner.value predicate with
    | .literal predicate => .moved shared (runner.next (if isTrue predicate = expected then body ++ rest else rest))
    | predicate => .forked shared predicate expected (runner.next (body ++ rest)) rest
  | .inspect value body =>
    match runner.value value with
    | .literal value => .moved shared (runner.next (body value ++ rest))
    | _ => .stopped ⟨runner.site, "an operand that steers the instruction depends on data"⟩
  | .recall body =>
    let recalled := body runner.ledger
    .moved shared { runner.next (recalled.2 ++ rest) with ledger := recalled.1 }
  | .post meeting _ value =>
    .moved { shared with meetings := shared.meetings.revise meeting (.post runner.actor (runner.value value)) }
      (runner.next rest)
  | .gather destination meeting _ harvest => runner.gather shared rest destination meeting harvest
  | .arrive destination barrier _ update =>
    let tally := shared.tallies.getD barrier {}
    .moved { shared with tallies := shared.tallies.insert barrier (tally.add update) }
      (runner.receive rest destination (.literal tally.phase.toUInt64))
  | .wait barrier _ condition =>
    if condition.holds (shared.tallies.getD barrier {}).phase then .moved shared (runner.next rest)
    else .blocked shared runner
  | .issue operation arguments body =>
    let started : Runner L :=
      ⟨operation, {}, 0, (arguments.map runner.value).toArray, world.code.size, body, runner.ledger, runner.home,
        runner.site⟩
    .issued shared (runner.next rest) started
  | .fence _ => .moved shared (runner.next rest)
  | .fail fault => .stopped ⟨runner.site, fault.message⟩

def step (shared : Shared) (runner : Runner L) : Outcome L :=
  match runner.todo with
  | op :: rest => runner.execute world shared rest op
  | [] =>
    if runner.pc < world.code.size then
      .moved shared { runner.next (world.code.getD runner.pc []) with pc := runner.pc + 1 }
    else .finished { shared with finished := shared.finished.insert runner.actor }

end Runner
end Warpproof.Ptx.Symbolic
