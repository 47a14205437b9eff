/-! An array that is split only as finely as its accesses demand, so a wide access costs little more than a narrow one. -/
namespace Warpproof.Ptx.Shadow

/-- Every operation takes `widths`: the length of the whole, then of its parts, of their parts, and so on. -/
inductive Tree (α : Type)
  | leaf (value : α)
  | node (parts : Array (Tree α))

@[inline] def span : (widths : List Nat) → Nat
  | [] => 1
  | width :: _ => width

namespace Tree
variable {α : Type} [Inhabited α]

instance : Inhabited (Tree α) := ⟨leaf default⟩

@[inline] def part (parts : Array (Tree α)) (index : Nat) : Tree α :=
  if h : index < parts.size then parts[index] else leaf default

def get : (widths : List Nat) → Tree α → Nat → α
  | _, leaf value, _ => value
  | [], node _, _ => default
  | _ :: inner, node parts, index => get inner (part parts (index / span inner)) (index % span inner)

/-- `low` and `high` count from the start of the part `index`. -/
@[specialize] def allParts (test : Tree α → Nat → Nat → Bool) (width : Nat) (parts : Array (Tree α))
    (index low high : Nat) : Bool :=
  if high ≤ width ∨ width = 0 then test (part parts index) low high
  else test (part parts index) low width && allParts test width parts (index + 1) 0 (high - width)
termination_by high

/-- Whether `test` holds from `low` up to `high`, which must be greater. -/
@[specialize] def all (test : α → Bool) : (widths : List Nat) → Tree α → (low high : Nat) → Bool
  | _, leaf value, _, _ => test value
  | [], node _, _, _ => test default
  | _ :: inner, node parts, low, high =>
    let start := low % span inner
    allParts (fun tree low high => all test inner tree low high) (span inner) parts (low / span inner) start
      (high - low + start)

@[specialize] def map (change : α → α) : (widths : List Nat) → Tree α → Tree α
  | _, leaf value => leaf (change value)
  | [], node _ => leaf (change default)
  | width :: inner, node parts =>
    -- No node is ever short of parts; padding spares the proofs an invariant.
    let parts := if width ≤ parts.size * span inner then parts else parts ++ .replicate width (leaf default)
    node (parts.map fun tree => map change inner tree)

@[inline] def modifyPart (parts : Array (Tree α)) (index : Nat) (change : Tree α → Tree α) : Array (Tree α) :=
  (if index < parts.size then parts else parts ++ .replicate (index + 1) (leaf default)).modify index change

@[specialize] def updateParts (change : Tree α → Nat → Nat → Tree α) (width : Nat) (parts : Array (Tree α))
    (index low high : Nat) : Array (Tree α) :=
  let parts := modifyPart parts index (change · low (min high width))
  if high ≤ width ∨ width = 0 then parts else updateParts change width parts (index + 1) 0 (high - width)
termination_by high

@[inline] def split (width inner : Nat) : Tree α → Array (Tree α)
  | node parts => parts
  | tree => .replicate ((width - 1) / inner + 1) tree

/-- Applies `change` to the largest subtrees that lie between `low` and `high`, which must be greater. -/
@[specialize] def update (change : List Nat → Tree α → Tree α) :
    (widths : List Nat) → Tree α → (low high : Nat) → Tree α
  | [], tree, _, _ => change [] tree
  | widths@(width :: inner), tree, low, high =>
    if low = 0 ∧ width ≤ high then change widths tree
    else
      let start := low % span inner
      node (updateParts (fun tree low high => update change inner tree low high) (span inner)
        (tree.split width (span inner)) (low / span inner) start (high - low + start))

end Tree
end Warpproof.Ptx.Shadow
