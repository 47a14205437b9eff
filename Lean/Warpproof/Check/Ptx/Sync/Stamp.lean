import Warpproof.Spec.Ptx.Events

/-! Names for stretches of an actor's steps, and the arrays in which clocks keep those of one warp. -/
namespace Warpproof.Ptx

/-- An actor's steps up to the end of an epoch. Each post, arrival, issue and fence ends one. -/
structure Stamp where
  actor : Actor
  epoch : Nat
  /-- Where clocks keep the actor. Two actors with one key make them forget. -/
  key : UInt64
  deriving DecidableEq, Hashable, Repr, Inhabited

namespace Stamp

@[inline] def covers (stamp other : Stamp) : Bool :=
  stamp.key == other.key && other.epoch ≤ stamp.epoch && stamp.actor == other.actor

@[inline] def row (stamp : Stamp) : UInt64 := stamp.key >>> 5

@[inline] def column (stamp : Stamp) : Nat := (stamp.key &&& 31).toNat

/-- Mixed well enough that sums of these tell sets of stamps apart. -/
@[inline] def fingerprint (stamp : Stamp) : UInt64 :=
  let scramble (bits : UInt64) := (bits ^^^ bits >>> 31) * 0xd6e8feb86659fd93
  scramble (scramble (scramble (stamp.key + 1) + stamp.epoch.toUInt64))

end Stamp

/-- The stamps of one `Stamp.row`, by column. A column that has none repeats a stamp of another. -/
abbrev Sync.Row := Array Stamp

namespace Sync.Row

@[inline] def of (stamp : Stamp) : Row := .replicate 32 stamp

@[inline] def has (row : Row) (stamp : Stamp) : Bool :=
  if inside : stamp.column < row.size then row[stamp.column].key == stamp.key && stamp.epoch ≤ row[stamp.column].epoch
  else false

@[inline] def put (row : Row) (stamp : Stamp) : Row :=
  if row.has stamp then row else row.setIfInBounds stamp.column stamp

@[inline] def sum (row : Row) (measure : Stamp → UInt64) : UInt64 :=
  go row.size (Nat.le_refl _) 0
where
  @[specialize] go : (count : Nat) → count ≤ row.size → UInt64 → UInt64
    | 0, _, sum => sum
    | column + 1, inside, sum =>
      go column (Nat.le_of_lt inside) (if row[column].column = column then sum + measure row[column] else sum)

end Sync.Row
end Warpproof.Ptx
