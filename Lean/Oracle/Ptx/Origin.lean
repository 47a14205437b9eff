import Warpproof.Spec.Ptx.Micro

/-! Where the values of a replay come from, so that it can say whether hardware could do the same. -/
namespace Warpproof.Ptx.Replay

inductive Origin
  /-- The same for all inputs. -/
  | fixed
  /-- Computed from initial memory. -/
  | input
  /-- Likewise, by the term with this number. -/
  | term (number : Nat)
  /-- The semantics left the value open at the instruction `site`, and the replay made one up. -/
  | invented (site : Nat)
  deriving DecidableEq, Inhabited

/-- Of a value that depends on both. -/
def Origin.join : Origin → Origin → Origin
  | .invented site, _ | _, .invented site => .invented site
  | .fixed, .fixed => .fixed
  | _, _ => .input

def Origin.doubt : Origin → Option Nat
  | .invented site => some site
  | _ => none

/-- An operand of a term: the value that it had, and the term that it is, if any. -/
structure Traced where
  value : UInt64
  origin : Origin
  deriving Inhabited

inductive Term
  | memory (object : Object) (offset size : Nat) (bound : Option Bound)
  | apply (function : Fn) (a b c : Traced)
  deriving Inhabited

/-- A step of the run, and who took it. -/
structure Mark where
  point : Point
  /-- The actor's number in clocks. -/
  number : Nat
  home : Nat
  site : Option Nat
  /-- The length of the log before the step. -/
  position : Nat
  /-- An instruction whose invented result decided a branch or an address on the way here. -/
  doubt : Option Nat
  /-- Whether the inputs decided one of the actor's own branches or addresses. -/
  steered : Bool
  deriving Inhabited

/-- Where an access went, in the kernel's terms. -/
structure Address where
  space : Space
  base : Traced
  address : Nat
  bits : Nat
  alignment : Nat
  /-- The start and the size of the region that holds the address, or else of the nearest, and what it stands for. -/
  region : Option (Nat × Nat × Object × Nat)

/-- A place where a traced thread uses a value in a way that a solver may want to change. -/
inductive Use
  | branch (site : Option Nat) (predicate : Traced)
  | inspection (site : Option Nat) (value : Traced)
  | access (site : Option Nat) (address : Address) (size : Nat) (writes atomic : Bool)

def Address.of {L : Type} (world : World L) (own : Local L) (origin : Operand → Origin) : Place → Option Address
  | .exactly .. => none
  | .address space base offset bits alignment =>
    let address := (lowBits bits (own.value base + offset)).toNat
    let distance (region : Region) := (region.start - address) + (address + 1 - (region.start + region.size))
    let nearest := (world.regions (own.home / world.blockSize) space).foldl (init := none) fun best region =>
      if best.all (distance region < distance ·) then some region else best
    some ⟨space, ⟨own.value base, origin base⟩, address, bits.toNat, alignment,
      nearest.map fun region => (region.start, region.size, region.object own.home, region.offset)⟩

end Warpproof.Ptx.Replay
