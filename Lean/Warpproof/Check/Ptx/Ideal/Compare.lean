import Warpproof.Check.Ptx.Ideal.Actual
import Warpproof.Check.Ptx.Ideal.Describe
import Warpproof.Check.Ptx.Ideal.Vanish

/-! Decides that the terms in the outputs equal the reference over the reals, one element at a time. -/
namespace Warpproof.Ptx

/-- The first element that does not meet: the `number`th of an output, in row-major order. -/
structure Mismatch where
  output : Nat
  number : Nat
  reason : String

namespace Normal.Problem
open Work
variable (problem : Problem) (terms : Nat → Nat → Nat → Term) (output : Output)

/-- Why the element does not meet. The reference goes first, since the kernel relies on what it defines and names. -/
def objection (number : Nat) : Work (Option String) := do
  let index := indexOf output.shape number
  match ← problem.wanted output index with
  | .undefined cause => pure (some s!"the reference is undefined ({cause})")
  | wanted =>
    let actual ← problem.actual (2 ^ 30) false
      ⟨terms output.allocation (output.place index) output.format.bytes, output.format, 0⟩
    inspect fun state =>
      if state.meets actual wanted then none
      else some (state.contrast problem.reference.inputs problem.free actual wanted)

/-- Compares up to `count` elements from `number` on, and stops early when the tables are full: that is at a multiple
of what the first element needs, so that starting afresh costs little. Gives the first element that has not met. -/
def batch (limit : Option Nat) (number : Nat) : (count : Nat) → Work (Nat × Option String)
  | 0 => pure (number, none)
  | count + 1 => do
    match ← problem.objection terms output number with
    | some reason => pure (number, some reason)
    | none =>
      let weight ← inspect (·.weight)
      let limit := limit.getD (4 * weight + 1000000)
      if limit < weight then pure (number + 1, none) else batch (some limit) (number + 1) count

def batches (position : Nat) (number : Nat) : (fuel : Nat) → Except Mismatch Unit
  | 0 => .error ⟨position, number, "the comparison does not advance"⟩
  | fuel + 1 =>
    if elementCount output.shape ≤ number then .ok () else
    match (problem.batch terms output none number (elementCount output.shape - number) {}).1 with
    | .ok (next, none) _ => batches position next fuel
    | .ok (next, some reason) _ => .error ⟨position, next, reason⟩
    | .error reason _ => .error ⟨position, number, reason⟩

end Normal.Problem

/-- Names make the comparison faster. Where they hide too much, it starts again without them. -/
def Reference.compareOutput (reference : Reference) (known : Object → Nat → Option UInt8)
    (terms : Nat → Nat → Nat → Term) (output : Output) (position : Nat) : Except Mismatch Unit :=
  let attempt (names : Bool) :=
    (Normal.Problem.of reference known names).batches terms output position 0 (elementCount output.shape + 1)
  match attempt true with
  | .ok _ => .ok ()
  | .error first => (attempt false).mapError fun second => if first.number < second.number then second else first

def Reference.compare (reference : Reference) (known : Object → Nat → Option UInt8)
    (terms : Nat → Nat → Nat → Term) : Except Mismatch Unit :=
  reference.outputs.zipIdx.forM fun (output, position) => reference.compareOutput known terms output position

end Warpproof.Ptx
