import Oracle.Ptx.Contents

/-! Which of the actors that can move goes next. An actor keeps its turn until it signals or blocks. -/
namespace Warpproof.Ptx.Replay

inductive Order
  | roundRobin
  /-- The lowest thread that can move. -/
  | lowest
  | highest
  | random (seed : Nat)
  /-- Each warp has a random priority for the whole run. -/
  | warps (seed : Nat)

structure Policy where
  order : Order
  /-- Asynchronous operations run only when no thread but the starved ones can, instead of at once. -/
  late : Bool
  /-- Threads, each range as its first and its length. -/
  rushed : List (Nat × Nat)
  starved : List (Nat × Nat)

def ranks : Nat := 0x100000

/-- The actor with the lowest key moves. `turn` counts the keys so far; a `tired` actor may be spinning. -/
def Policy.key (policy : Policy) (blockSize : Nat) (actor : Actor) (turn : Nat) (tired : Bool) : Nat :=
  let among (ranges : List (Nat × Nat)) (thread : Nat) :=
    ranges.any fun (first, count) => first ≤ thread && thread < first + count
  let tier := match actor with
    | .block _ => 0
    | .operation .. => if policy.late then 3 else 0
    | .thread thread => if among policy.rushed thread then 1 else if among policy.starved thread then 4 else 2
  let rank := match policy.order, actor with
    | .random seed, _ => (scramble seed turn.toUInt64 >>> 32).toNat
    | .lowest, .thread thread => thread
    | .highest, .thread thread => ranks - 1 - thread % ranks
    | .highest, _ => ranks - 1 - turn % ranks
    | .warps seed, .thread thread =>
      (scramble seed (thread / blockSize * 32 + thread % blockSize / 32).toUInt64 >>> 32).toNat
    | _, _ => 0
  (if tired then 5 * ranks else tier * ranks + rank % ranks) * 0x1000000000 + turn

end Warpproof.Ptx.Replay
