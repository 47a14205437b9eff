import Warpproof.Spec.Ptx.Events

/-! Vector clocks as persistent tries. Soundness needs only that a join invents no stamp, so hashes need no proof. -/
namespace Warpproof.Ptx

/-- An actor's steps up to the end of an epoch. Each post, arrival, issue and fence ends one. -/
structure Stamp where
  actor : Actor
  epoch : Nat
  /-- Where clocks keep the actor. Two actors with one key make them forget. -/
  key : UInt64
  deriving DecidableEq, Hashable, Repr, Inhabited

@[inline] def Stamp.covers (stamp other : Stamp) : Bool :=
  stamp.key == other.key && other.epoch ≤ stamp.epoch && stamp.actor == other.actor

namespace Sync

/-- A Patricia trie on base-4 digits, highest first, so that a warp's lanes share a subtree. -/
inductive Clock
  | empty
  | leaf (stamp : Stamp) (hash : UInt64)
  /-- The keys below agree with `key` in all but their low `height` bits. `hash` is the sum of the leaves' hashes. -/
  | node (a b c d : Clock) (hash key : UInt64) (size : UInt32) (height : UInt8)
  deriving Inhabited

namespace Clock

def single (stamp : Stamp) : Clock :=
  let scramble (bits : UInt64) := (bits ^^^ bits >>> 31) * 0xd6e8feb86659fd93
  .leaf stamp (scramble (scramble (scramble (stamp.key + 1) + stamp.epoch.toUInt64)))

@[inline] def isEmpty : Clock → Bool
  | .empty => true
  | _ => false

@[inline] def hash : Clock → UInt64
  | .empty => 0
  | .leaf _ hash | .node (hash := hash) .. => hash

@[inline] def key : Clock → UInt64
  | .empty => 0
  | .leaf stamp _ => stamp.key
  | .node (key := key) .. => key

@[inline] def size : Clock → UInt32
  | .empty => 0
  | .leaf .. => 1
  | .node (size := size) .. => size

@[inline] def height : Clock → UInt8
  | .node (height := height) .. => height
  | _ => 0

@[inline] def epoch : Clock → Nat
  | .leaf stamp _ => stamp.epoch
  | _ => 0

@[inline] def digit (key : UInt64) (height : UInt8) : UInt64 := key >>> (height - 2).toUInt64 &&& 3

/-- The only leaf that can hold `key`, or the empty clock. -/
def find (key : UInt64) : @& Clock → Clock
  | .node a b c d _ _ _ height =>
    let digit := digit key height
    if digit < 2 then if digit == 0 then a.find key else b.find key
    else if digit == 2 then c.find key else d.find key
  | clock => clock

def knows (clock : @& Clock) (stamp : @& Stamp) : Bool :=
  match clock.find stamp.key with
  | .leaf found _ => found.covers stamp
  | _ => false

/-- What the clock says of the actor of `stamp`. -/
def about (clock : Clock) (stamp : Stamp) : Clock :=
  match clock.find stamp.key with
  | .leaf found hash => if found.actor = stamp.actor then .leaf found hash else .empty
  | _ => .empty

/-- The part of the clock that belongs under `index` in a node of this `height`. -/
@[inline] def child (clock : Clock) (height : UInt8) (index : UInt64) : Clock :=
  match clock with
  | .empty => .empty
  | .leaf stamp _ => if digit stamp.key height == index then clock else .empty
  | .node a b c d _ key _ own =>
    if own == height then if index == 0 then a else if index == 1 then b else if index == 2 then c else d
    else if digit key height == index then clock else .empty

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
    if height == 0 then if left.epoch < right.epoch then right else left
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
    else (joinRange clocks first (count / 2) depth).join (joinRange clocks (first + count / 2) (count - count / 2) depth)

/-- Drops a clock that repeats one of the last two. -/
@[inline] def pushNew (clocks : Array Clock) (clock : Clock) : Array Clock :=
  if clock.isEmpty || (clocks.getD (clocks.size - 1) .empty).hash == clock.hash ||
    (clocks.getD (clocks.size - 2) .empty).hash == clock.hash then clocks
  else clocks.push clock

@[inline] def joinMap {α : Type} (clock : α → Clock) (items : List α) : Clock :=
  let clocks := items.foldl (fun clocks item => pushNew clocks (clock item)) #[]
  joinRange clocks 0 clocks.size 64

/-- Immediate if the two are one object, or have different hashes. -/
def decEq (left right : Clock) : Decidable (left = right) :=
  withPtrEqDecEq left right fun _ =>
    match left, right with
    | .empty, .empty => isTrue rfl
    | .leaf stamp hash, .leaf stamp' hash' => decidable_of_iff (hash = hash' ∧ stamp = stamp') (by simp [and_comm])
    | .node a b c d hash key size height, .node a' b' c' d' hash' key' size' height' =>
      if labels : hash = hash' ∧ key = key' ∧ size = size' ∧ height = height' then
        have := decEq a a'; have := decEq b b'; have := decEq c c'; have := decEq d d'
        decidable_of_iff (a = a' ∧ b = b' ∧ c = c' ∧ d = d') (by simp [labels])
      else isFalse fun same => labels (by cases same; simp)
    | .empty, .leaf .. | .empty, .node .. | .leaf .., .empty | .leaf .., .node .. | .node .., .empty
    | .node .., .leaf .. => isFalse nofun

instance : DecidableEq Clock := decEq

end Clock

structure Joined where
  left : Clock
  right : Clock
  result : Clock
  correct : result = left.join right

/-- Recent joins. Actors that know the same and learn the same get one result, at the cost of one join. -/
structure Memo where
  entries : Array Joined := .replicate 512 ⟨.empty, .empty, .empty, rfl⟩
  deriving Inhabited

/-- `salt` keeps apart clocks that may be equal without being one object, which would be slow to compare. -/
@[inline] def Memo.join (memo : Memo) (salt : UInt64) (left right : Clock) : Memo × Clock :=
  if left.isEmpty then (memo, right)
  else if right.isEmpty || left.hash == right.hash then (memo, left)
  else
    let slot := (((left.hash + 3 * right.hash) >>> 32 + salt) % 512).toNat
    let entry := memo.entries.getD slot ⟨.empty, .empty, .empty, rfl⟩
    if entry.left = left ∧ entry.right = right then (memo, entry.result)
    else
      let result := left.join right
      (⟨memo.entries.setIfInBounds slot ⟨left, right, result, rfl⟩⟩, result)

end Sync
end Warpproof.Ptx
