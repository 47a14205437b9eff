import Warpproof.Check.Ptx.Value
import Warpproof.Spec.Ptx.Order

/-! An access as the checker knows it, and what the shadow memory keeps of one. -/
namespace Warpproof.Ptx

/-- The real offset is `offset + stride * k` for some `k ≤ count`. -/
structure Claim where
  object : Object
  offset : Nat
  stride : Nat := 0
  count : Nat := 0
  size : Nat
  writes : Bool
  value : Option Value := none
  manner : Manner := {}
  /-- False if the access may not happen at all. -/
  certain : Bool := true
  deriving Repr, Inhabited

/-- Just past the last byte that the access may touch. -/
@[inline] def Claim.limit (claim : Claim) : Nat := claim.offset + claim.stride * claim.count + claim.size

/-- A stamp stands for some steps of the run. -/
class Absorbs (S : Type) where
  /-- `newer` stands for every step that `older` stands for, so it is enough to remember `newer`. -/
  absorbs : (newer older : S) → Bool

/-- Earlier accesses that have one stamp and one manner. `site` is that of the latest. -/
structure Entry (S : Type) where
  stamp : S
  site : Nat
  writes : Bool
  manner : Manner
  deriving Repr

/-- Why an access was refused. -/
inductive Clash (S : Type)
  /-- It may meet `other` in the byte at `offset`, and does not know it at the level `needed`. -/
  | race (other : Entry S) (offset : Nat) (needed : Level)
  /-- It writes to an object that was taken as read-only. Start again with that object tracked. -/
  | readOnly
  /-- Its object belongs to a cluster that has finished. -/
  | retired
  | tooLarge
  deriving Repr

/-- What a load gets. -/
inductive Content
  /-- The bytes that the launch started with. -/
  | initial
  /-- The low bytes of `value`. -/
  | value (value : Value)
  | unknown
  deriving Repr, Inhabited

namespace Shadow

/-- A family of accesses of which no two conflict. -/
inductive Kin
  | none
  /-- Atomics whose scope is these blocks, made by one of them. -/
  | atomic (first count : Nat)
  /-- Plain stores of one value, at offsets that leave the remainder `phase` when divided by `size`. -/
  | constant (size phase : Nat) (value : UInt64)
  | named (size phase name : Nat)
  deriving DecidableEq, Repr

@[inline] def Kin.isNone : Kin → Bool
  | .none => true
  | _ => false

@[inline] def Kin.shares (a b : Kin) : Bool := !a.isNone && a = b

/-- What a byte holds. -/
inductive Fill
  | initial
  | unknown
  /-- Its share of the latest store of `size` bytes at `offset`. -/
  | stored (offset size : Nat) (value : Value)

end Shadow

def Claim.kin (claim : Claim) : Shadow.Kin :=
  match claim.manner.atomic, claim.value with
  | some reach, _ => if reach.includes reach then .atomic reach.first reach.count else .none
  | none, none | none, some (.within _ _ _ 0) => .none
  | none, some value =>
    if claim.writes && !claim.manner.async && !claim.manner.lifetime &&
        (claim.count = 0 || claim.stride % claim.size = 0) then
      match value with
      | .exact value => .constant claim.size (claim.offset % claim.size) value
      | .within _ _ _ name => .named claim.size (claim.offset % claim.size) name
    else .none

/-- The value says nothing of its low `size` bytes, so it is not worth keeping. -/
@[inline] def Value.idle (size : Nat) : Value → Bool
  | .exact _ => false
  | .within _ stride count name => name == 0 && stride == 1 && lowBits (8 * size.toUInt64) 0xffffffffffffffff ≤ count

/-- What a write leaves. -/
def Claim.fill (claim : Claim) : Shadow.Fill :=
  match claim.value with
  | some value =>
    if claim.count = 0 && claim.manner.atomic.isNone && !value.idle claim.size then
      .stored claim.offset claim.size value
    else .unknown
  | none => .unknown

end Warpproof.Ptx
