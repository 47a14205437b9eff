import Warpproof.Check.Ptx.Agent

/-! The common case, with few allocations: a lone path that computes and accesses memory, and gives no names. -/
namespace Warpproof.Ptx

variable {L : Type} (world : World L)

@[inline] def Landing.claim (landing : Landing) (home : Nat) (registers : Array Value) (size : Nat)
    (transfer : Transfer)
    (style : Style) (certain : Bool) : Claim :=
  { object := landing.object, offset := landing.offset, stride := landing.stride, count := landing.count, size, certain
    writes := transfer.writes
    value := match transfer with | .store value => some (value.abstract registers) | _ => none
    manner := if style matches ⟨none, false, false⟩ then {} else world.manner home style }

def Place.isExact (registers : Array Value) : Place → Bool
  | .address _ base .. => (base.abstract registers).isExact
  | .exactly .. => true

@[inline] def Claim.observes (claim : Claim) : Bool := !claim.writes && claim.manner.atomic.isNone && claim.size ≤ 8

@[inline] def Memory.content (memory : Memory Stamp) (claim : Claim) (transfer : Transfer) : Content :=
  if transfer matches .load _ && claim.observes then memory.read claim else .unknown

def Content.loaded (world : World L) (claim : Claim) : Content → Value
  | .value stored => stored.truncate claim.size
  | .initial => (world.initial claim).elim (.ofSize claim.size) (·.truncate claim.size)
  | .unknown => .ofSize claim.size

inductive Streamed (L : Type)
  | reached (memory : Memory Stamp) (path : Path L)
  | refused (complaint : Complaint)

def stream (home : Nat) (atlas : Atlas) (view : View) (issuedAt : Option Nat) :
    (fuel : Nat) → Memory Stamp → Array Value → Nat → List (Op L) → Streamed L
  | 0, memory, registers, pc, todo => .reached memory ⟨registers, pc, todo⟩
  | fuel + 1, memory, registers, pc, .access place size transfer style :: rest =>
    let site := issuedAt.getD (pc - 1)
    match place.land atlas home registers size transfer.writes with
    | .error fault => .refused ⟨view.actor, site, .fault fault (place.isExact registers)⟩
    | .ok landing =>
      let claim := landing.claim world home registers size transfer style true
      let content := memory.content claim transfer
      match memory.record view.knows view.stamp site claim with
      | .error clash => .refused ⟨view.actor, site, .clash claim clash⟩
      | .ok memory =>
        let registers := match transfer with
          | .load destination => registers.setIfInBounds destination (content.loaded world claim)
          | _ => registers
        stream home atlas view issuedAt fuel memory registers pc rest
  | fuel + 1, memory, registers, pc, todo =>
    match glide world.code true false fuel registers pc todo with
    | ⟨registers, pc, todo@(.access .. :: _)⟩ => stream home atlas view issuedAt fuel memory registers pc todo
    | path => .reached memory path

end Warpproof.Ptx
