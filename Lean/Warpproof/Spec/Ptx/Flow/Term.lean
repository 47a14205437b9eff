import Warpproof.Spec.Ptx.Flow.Formats
import Warpproof.Spec.Ptx.Micro

/-! A term says how a word is computed. It has two readings: the bits that it gives, and the real number that it would
give if no instruction rounded. -/
namespace Warpproof.Ptx

inductive Term
  | literal (value : UInt64)
  /-- The eight bytes from `offset` on, as the launch starts. -/
  | initial (object : Object) (offset : Nat)
  | register (actor : Actor) (index : Register)
  /-- The open result of the step that comes `delay` steps after `point`. Data may decide how many a branch takes. -/
  | arbitrary (point : Point) (delay : Term)
  /-- The label means nothing: it lets the checker tell terms apart quickly. -/
  | apply (label : Nat) (function : Fn) (a b c : Term)
  /-- `count` bytes of `low` from `start` on, and above them the bytes of `high`. -/
  | splice (low : Term) (start count : Nat) (high : Term)
  deriving DecidableEq, Inhabited

/-- `memory` is what the launch starts with. -/
def Term.bits (inputs : Inputs) (memory : Object → Nat → UInt8) : Term → UInt64
  | .literal value => value
  | .initial object offset => (assemble (fun offset => memory object offset) offset 8).getD 0
  | .register actor index => inputs.registers actor index
  | .arbitrary point delay => inputs.arbitrary ⟨point.actor, (delay.bits inputs memory).toNat + point.index⟩
  | .apply _ function a b c =>
    function.apply inputs.meaning (a.bits inputs memory) (b.bits inputs memory) (c.bits inputs memory)
  | .splice low start count high =>
    .ofNat ((low.bits inputs memory).toNat / 256 ^ start % 256 ^ count + (high.bits inputs memory).toNat * 256 ^ count)

variable {R : Type} [Reals R]

noncomputable def _root_.Warpproof.Recipe.of (recipe : Warpproof.Recipe) (a b c : Ideal R := .undefined) : Ideal R :=
  recipe.eval (fun _ _ => 0) (fun k _ => [a, b, c].getD k .undefined) fun _ => 0

/-- `memory` gives the numbers that the launch starts with. Bits that were made in one format are `undefined` in any
other, except that a `bf16` above two zero bytes is an `f32`. -/
noncomputable def Term.ideal (memory : Object → Nat → Format → Ideal R) (term : Term) (field : Field) : Ideal R :=
  let ⟨format, position⟩ := field
  if 8 < position + format.bytes then .undefined else
  match term with
  | .literal value => (format.literal (value.toNat / 256 ^ position)).of
  | .initial object offset => memory object (offset + position) format
  | .register .. | .arbitrary .. => .undefined
  | .apply _ function a b c =>
    match function.reading field with
    | some reading =>
      reading.recipe.of (a.ideal memory reading.a) (b.ideal memory reading.b) (c.ideal memory reading.c)
    | none => .undefined
  | .splice low start count high =>
    if position + format.bytes ≤ count then low.ideal memory ⟨format, start + position⟩
    else if count ≤ position then high.ideal memory ⟨format, position - count⟩
    else if format = .f32 ∧ position + 2 = count ∧ low matches .literal 0 then high.ideal memory ⟨.bf16, 0⟩
    else .undefined

end Warpproof.Ptx
