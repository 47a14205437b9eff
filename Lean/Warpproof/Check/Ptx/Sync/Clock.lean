import Warpproof.Check.Ptx.Sync.Stamp

/-! Vector clocks as persistent tries. Soundness needs only that a join invents no stamp, so hashes need no proof. -/
namespace Warpproof.Ptx.Sync

/-- A Patricia trie on the base-4 digits of `Stamp.row`, highest first. `hash` sums the stamps' fingerprints. -/
inductive Clock
  | empty
  | leaf (stamp : Stamp) (hash : UInt64)
  | row (stamps : Row) (hash key : UInt64) (size : UInt32)
  /-- The rows below agree with `key` in all but their low `height` bits. -/
  | node (a b c d : Clock) (hash key : UInt64) (size : UInt32) (height : UInt8)
  deriving Inhabited

namespace Clock

@[inline] def single (stamp : Stamp) : Clock := .leaf stamp stamp.fingerprint

def ofRow (stamps : Row) : Clock :=
  if filled : 0 < stamps.size then
    .row stamps (stamps.sum (·.fingerprint)) stamps[0].row (stamps.sum fun _ => 1).toUInt32
  else .empty

@[inline] def isEmpty : Clock → Bool
  | .empty => true
  | _ => false

@[inline] def hash : Clock → UInt64
  | .empty => 0
  | .leaf _ hash | .row (hash := hash) .. | .node (hash := hash) .. => hash

@[inline] def key : Clock → UInt64
  | .empty => 0
  | .leaf stamp _ => stamp.row
  | .row (key := key) .. | .node (key := key) .. => key

@[inline] def size : Clock → UInt32
  | .empty => 0
  | .leaf .. => 1
  | .row (size := size) .. | .node (size := size) .. => size

@[inline] def height : Clock → UInt8
  | .node (height := height) .. => height
  | _ => 0

@[inline] def digit (key : UInt64) (height : UInt8) : UInt64 := key >>> (height - 2).toUInt64 &&& 3

/-- Calls `found` with the only stamp that can have the key of `stamp`. -/
@[specialize] def lookup {α : Type} (stamp : Stamp) (found : Stamp → α) (missing : α) : Clock → α
  | .empty => missing
  | .leaf other _ => found other
  | .row stamps .. => if inside : stamp.column < stamps.size then found stamps[stamp.column] else missing
  | .node a b c d _ _ _ height =>
    let digit := digit stamp.row height
    if digit < 2 then if digit == 0 then a.lookup stamp found missing else b.lookup stamp found missing
    else if digit == 2 then c.lookup stamp found missing else d.lookup stamp found missing

@[inline] def knows (clock : Clock) (stamp : Stamp) : Bool := clock.lookup stamp (·.covers stamp) false

/-- What the clock says of the actor of `stamp`. -/
def about (clock : Clock) (stamp : Stamp) : Clock :=
  clock.lookup stamp (fun found => if found.actor = stamp.actor then single found else .empty) .empty

/-- The part of the clock that belongs under `index` in a node of this `height`. -/
@[inline] def child (clock : Clock) (height : UInt8) (index : UInt64) : Clock :=
  match clock with
  | .node a b c d _ key _ own =>
    if own == height then if index == 0 then a else if index == 1 then b else if index == 2 then c else d
    else if digit key height == index then clock else .empty
  | _ => if digit clock.key height == index then clock else .empty

/-- Joins two clocks of one row. -/
def joinRow (left right : @& Clock) : Clock :=
  match left, right with
  | .leaf a _, .leaf b _ =>
    if a.key == b.key then if a.epoch < b.epoch then right else left else ofRow ((Row.of a).put b)
  | .leaf a _, .row b .. => if b.has a then right else ofRow (b.put a)
  | .row a .., .leaf b _ => if a.has b then left else ofRow (a.put b)
  | .row a .., .row b .. => if b.all a.has then left else if a.all b.has then right else ofRow (b.foldl Row.put a)
  | _, _ => left

/-- The height of the lowest node that can hold both. -/
@[inline] def commonHeight (left right : Clock) : UInt8 :=
  let height := max left.height right.height
  let difference := left.key ^^^ right.key
  if difference >>> height.toUInt64 == 0 then height else (difference.log2.toUInt8 ||| 1) + 1

/-- Reuses `left` or `right` if it has these children already, which keeps clocks sharing their memory. -/
@[inline] def rebuild (left right a b c d : Clock) (height : UInt8) : Clock :=
  let hash := a.hash + b.hash + c.hash + d.hash
  if hash == left.hash then left
  else if hash == right.hash then right
  else .node a b c d hash (left.key >>> height.toUInt64 <<< height.toUInt64) (a.size + b.size + c.size + d.size) height

/-- Calls `differing` only if there is something to do. -/
@[inline] def joinUsing (differing : Clock → Clock → Clock) (left right : Clock) : Clock :=
  if left.isEmpty then right else if right.isEmpty || left.hash == right.hash then left else differing left right

def joinDiffering : (depth : Nat) → (left right : @& Clock) → Clock
  | 0, left, _ => left
  | depth + 1, left, right =>
    let height := commonHeight left right
    if height == 0 then joinRow left right
    else
      rebuild left right
        (joinUsing (joinDiffering depth) (left.child height 0) (right.child height 0))
        (joinUsing (joinDiffering depth) (left.child height 1) (right.child height 1))
        (joinUsing (joinDiffering depth) (left.child height 2) (right.child height 2))
        (joinUsing (joinDiffering depth) (left.child height 3) (right.child height 3))
        height

/-- Takes time in proportion to the difference between the two. -/
def join (left right : Clock) : Clock := joinUsing (joinDiffering 33) left right

/-- Joins by halves, since neighbours differ least. -/
def joinRange (clocks : @& Array Clock) (first count : Nat) : (depth : Nat) → Clock
  | 0 => .empty
  | depth + 1 =>
    if count ≤ 1 then clocks.getD first .empty
    else
      let half := count / 2
      (joinRange clocks first half depth).join (joinRange clocks (first + half) (count - half) depth)

/-- Drops a clock that repeats one of the last two. -/
def pushNew (clocks : Array Clock) (clock : @& Clock) : Array Clock :=
  if clock.isEmpty || (clocks.getD (clocks.size - 1) .empty).hash == clock.hash ||
    (clocks.getD (clocks.size - 2) .empty).hash == clock.hash then clocks
  else clocks.push clock

/-- Joins the clocks of all `items`. Single stamps of one row, as the lanes of a warp bring, are gathered in `row`. -/
@[specialize] def joinMap {α : Type} (clock : α → Clock) (items : List α) (row : Row := #[])
    (clocks : Array Clock := #[]) : Clock :=
  match items with
  | [] =>
    let clocks := pushNew clocks (ofRow row)
    joinRange clocks 0 clocks.size 64
  | item :: rest =>
    match clock item with
    | .empty => joinMap clock rest row clocks
    | .leaf stamp _ =>
      if row[0]?.any (·.row == stamp.row) then joinMap clock rest (row.put stamp) clocks
      else joinMap clock rest (.of stamp) (pushNew clocks (ofRow row))
    | other => joinMap clock rest row (pushNew clocks other)

/-- Immediate if the two are one object, or have different hashes. -/
def decEq (left right : Clock) : Decidable (left = right) :=
  withPtrEqDecEq left right fun _ =>
    match left, right with
    | .empty, .empty => isTrue rfl
    | .leaf stamp hash, .leaf stamp' hash' => decidable_of_iff (hash = hash' ∧ stamp = stamp') (by simp [and_comm])
    | .row stamps hash key size, .row stamps' hash' key' size' =>
      decidable_of_iff (hash = hash' ∧ key = key' ∧ size = size' ∧ stamps = stamps') (by grind)
    | .node a b c d hash key size height, .node a' b' c' d' hash' key' size' height' =>
      if labels : hash = hash' ∧ key = key' ∧ size = size' ∧ height = height' then
        have := decEq a a'; have := decEq b b'; have := decEq c c'; have := decEq d d'
        decidable_of_iff (a = a' ∧ b = b' ∧ c = c' ∧ d = d') (by simp [labels])
      else isFalse fun same => labels (by cases same; simp)
    | .empty, .leaf .. | .empty, .row .. | .empty, .node .. | .leaf .., .empty | .leaf .., .row .. | .leaf .., .node ..
    | .row .., .empty | .row .., .leaf .. | .row .., .node .. | .node .., .empty | .node .., .leaf ..
    | .node .., .row .. => isFalse (by simp)

instance : DecidableEq Clock := decEq

end Clock

structure Joined where
  left : Clock
  right : Clock
  result : Clock
  correct : result = left.join right

/-- Recent joins. Actors that know the same and learn the same get one result, at the cost of one join. -/
abbrev Memo := Array Joined

def Joined.empty : Joined := ⟨.empty, .empty, .empty, rfl⟩

def Memo.empty : Memo := .replicate 512 .empty

/-- `salt` keeps apart clocks that may be equal without being one object, which would be slow to compare. -/
@[inline] def Memo.join (memo : Memo) (salt : UInt64) (left right : Clock) : Memo × Clock :=
  if left.isEmpty then (memo, right)
  else if right.isEmpty || left.hash == right.hash then (memo, left)
  else
    let slot := (((left.hash + 3 * right.hash) >>> 32 + salt) % 512).toNat
    let entry := memo.getD slot .empty
    if entry.left = left ∧ entry.right = right then (memo, entry.result)
    else
      let result := left.join right
      (memo.setIfInBounds slot ⟨left, right, result, rfl⟩, result)

end Warpproof.Ptx.Sync
