/-! An array that is split only as finely as its accesses demand, so that wide accesses are cheap. -/
namespace Warpproof.Ptx.Shadow

/-- A tree does not know its length, `span`. Parts are always shorter: the tests for that only show termination. -/
inductive Tree (α : Type)
  | leaf (value : α)
  /-- Each part is `width` long. -/
  | node (width : Nat) (parts : Array (Tree α))

namespace Tree
variable {α : Type}

@[specialize] def get [Inhabited α] (tree : @& Tree α) (index : Nat) : α :=
  match tree with
  | leaf value => value
  | node width parts => if h : index / width < parts.size then get parts[index / width] (index % width) else default

/-- `low` and `high` count from the start of the part `index`. -/
@[specialize] def allParts (test : Tree α → Nat → Nat → Bool) (width : Nat) (parts : @& Array (Tree α))
    (index low high : Nat) : Bool :=
  if h : index < parts.size then
    if high ≤ width then test parts[index] low high
    else test parts[index] low width && allParts test width parts (index + 1) 0 (high - width)
  else false
termination_by parts.size - index

/-- Whether `test` holds from `low` up to `high`, which must be greater. -/
@[specialize] def all (test : α → Bool) (span : Nat) (tree : @& Tree α) (low high : Nat) : Bool :=
  match tree with
  | leaf value => test value
  | node width parts =>
    let start := low % width
    let stop := high - low + start
    let index := low / width
    if h : width < span ∧ index < parts.size then
      if stop ≤ width then all test width parts[index] start stop
      else allParts (all test width) width parts index start stop
    else false
termination_by span

@[specialize] def map (change : α → α) : Tree α → Tree α
  | leaf value => leaf (change value)
  | node width parts => node width (parts.map (map change))

@[specialize] def updateParts (change : Tree α → Nat → Nat → Tree α) (width : Nat) (parts : Array (Tree α))
    (index low high : Nat) : Array (Tree α) :=
  if high ≤ width ∨ width = 0 then parts.modify index (change · low high)
  else updateParts change width (parts.modify index (change · low width)) (index + 1) 0 (high - width)
termination_by high

/-- How wide to make the parts for an access of `length`: as wide as the access, so that others like it find their
cell in one step, but never so narrow that there are more than 512. -/
def grain (span length : Nat) : Nat :=
  let wanted := if 1024 < span then 1024 else ((1 : UInt64) <<< length.toUInt64.log2).toNat
  max 1 (min (max wanted (span / 512)) (span / 2))

@[noinline] def split (span length : Nat) (tree : Tree α) : Tree α :=
  match tree with
  | leaf _ => let width := grain span length; node width (.replicate ((span - 1) / width + 1) tree)
  | node .. => tree

/-- Applies `change` to the largest subtrees that lie between `low` and `high`, which must be greater. -/
@[specialize] def update (change : Tree α → Tree α) (span : Nat) (tree : Tree α) (low high : Nat) : Tree α :=
  if low = 0 ∧ span ≤ high then change tree
  else match tree.split span (high - low) with
    | leaf value => leaf value
    | node width parts =>
      let start := low % width
      let stop := high - low + start
      if width < span then node width (updateParts (update change width) width parts (low / width) start stop)
      else node width parts
termination_by span

end Tree
end Warpproof.Ptx.Shadow
