import Warpproof.Check.Ptx.Memory.Claim
import Warpproof.Check.Ptx.Path

/-! Where an access may land, and what it finds in memory that nothing has written. -/
namespace Warpproof.Ptx

variable {L : Type}

/-- A block's regions, worked out once. -/
structure Atlas where
  (generic global constant parameter «local» shared cluster : List Region)

def Atlas.of (regions : Space → List Region) : Atlas :=
  ⟨regions .generic, regions .global, regions .constant, regions .parameter, regions .local, regions .shared,
    regions .cluster⟩

def Atlas.get (atlas : Atlas) : Space → List Region
  | .generic => atlas.generic
  | .global => atlas.global
  | .constant => atlas.constant
  | .parameter => atlas.parameter
  | .local => atlas.local
  | .shared => atlas.shared
  | .cluster => atlas.cluster

/-- The offsets `offset + stride * k` for `k ≤ count`. -/
structure Landing where
  object : Object
  offset : Nat
  stride : Nat
  count : Nat

/-- The regions from the first that holds the access on. Unlike `List.find?`, this allocates nothing. -/
def holding (address size : Nat) : List Region → List Region
  | [] => []
  | regions@(region :: others) => if region.holds address size then regions else holding address size others

@[inline] def locateOne (thread address size alignment : Nat) (writes : Bool) (regions : List Region) :
    Except Fault Landing :=
  match holding address size regions with
  | [] => .error ⟨.bounds, "the access is out of bounds"⟩
  | region :: _ =>
    if writes && !region.writable then .error ⟨.bounds, "the write is to read-only memory"⟩
    else if address % alignment ≠ 0 ∨ region.alignment < alignment then .error ⟨.alignment, "the access is misaligned"⟩
    else .ok ⟨region.object thread, region.offset + (address - region.start), 0, 0⟩

def locateAll (regions : List Region) (thread : Nat) (addresses : Range) (size alignment : Nat) (writes : Bool) :
    Except Fault Landing :=
  let least := addresses.least.toNat
  let most := least + addresses.stride * addresses.count
  match regions.find? fun region => region.start ≤ most && least + size ≤ region.start + region.size with
  | none => .error ⟨.bounds, "the access is out of bounds"⟩
  | some region =>
    if !(0 ≤ addresses.least && region.holds least size && region.holds most size) then
      .error ⟨.bounds, "the access may be out of bounds"⟩
    else if writes && !region.writable then .error ⟨.bounds, "the write is to read-only memory"⟩
    else if least % alignment ≠ 0 ∨ addresses.stride * min addresses.count 1 % alignment ≠ 0 ∨
      region.alignment < alignment then
      .error ⟨.alignment, "the access may be misaligned"⟩
    else .ok ⟨region.object thread, region.offset + (least - region.start), addresses.stride, addresses.count⟩

@[inline] def Place.land (atlas : Atlas) (home : Nat) (registers : Array Value) (size : Nat) (writes : Bool) :
    Place → Except Fault Landing
  | .exactly object offset => .ok ⟨object, offset, 0, 0⟩
  | .address space base offset bits alignment =>
    match base.abstract registers with
    | .exact base => locateOne home (lowBits bits (base + offset)).toNat size alignment writes (atlas.get space)
    | base =>
      locateAll (atlas.get space) home
        ((base.range.add (Value.exact offset).range).fit 0 (modulus bits)) size alignment writes

def Bound.covers (bound : Bound) (claim : Claim) : Bool :=
  bound.object = claim.object && bound.size = claim.size && 0 < bound.size && bound.offset ≤ claim.offset &&
    (claim.offset - bound.offset) % bound.size = 0 && claim.stride % bound.size = 0 &&
    claim.offset + claim.stride * claim.count < bound.offset + bound.count * bound.size

/-- What a load gets from the bytes that the launch started with, before it is cut to its size. -/
def World.initial (world : World L) (claim : Claim) : Option Value :=
  match if claim.count = 0 then assemble (world.known claim.object) claim.offset claim.size else none with
  | some value => some (.exact value)
  | none => (world.bounds.find? (·.covers claim)).map fun bound => .within bound.least 1 bound.span 0

end Warpproof.Ptx
