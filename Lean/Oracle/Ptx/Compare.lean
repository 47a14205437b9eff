import Oracle.Ptx.Describe
import Warpproof.Check.Ptx.Computes
import Warpproof.Spec.Ptx.Flow.Statement

/-! `oracle ptx-compare`: why a launch is not shown to equal its reference, and what it computes instead. -/
namespace Warpproof.Ptx.Replay
open Symbolic

def recipeText : Warpproof.Recipe → String
  | .const value => s!"(Formula.ratio {value.num} {value.den})"
  | .infinity positive => s!"(Formula.infinity {positive})"
  | .load operand _ => s!"(Formula.load {operand} (Index.number (Expr.lit 0)))"
  | .unary op a =>
    let name := match op with
      | .neg => "Unary.neg" | .abs => "Unary.abs" | .inv => "Unary.inv" | .exp => "Unary.exp" | .log => "Unary.log"
      | .sqrt => "Unary.sqrt" | .function name => s!"(Unary.function \\\"{name}\\\")"
    s!"(Formula.unary {name} {recipeText a})"
  | .binary op a b =>
    let name := match op with
      | .add => "add" | .sub => "sub" | .mul => "mul" | .div => "div" | .max => "max" | .min => "min"
    s!"(Formula.binary Binary.{name} {recipeText a} {recipeText b})"
  | .ifLess a b yes no => s!"(Formula.ifLess {recipeText a} {recipeText b} {recipeText yes} {recipeText no})"
  | _ => "Formula.undefined"

def operandsUsed : Warpproof.Recipe → Nat
  | .load operand _ => operand + 1
  | .unary _ a => operandsUsed a
  | .binary _ a b => max (operandsUsed a) (operandsUsed b)
  | .ifLess a b yes no => max (max (operandsUsed a) (operandsUsed b)) (max (operandsUsed yes) (operandsUsed no))
  | _ => 0

structure Listing where
  nodes : Array String := #[]
  numbers : Std.HashMap (Nat × Field) Nat := {}

def emit (items : List String) : StateM Listing Nat :=
  modifyGet fun ⟨nodes, numbers⟩ => (nodes.size, ⟨nodes.push (Json.array items), numbers⟩)

def emitUndefined (why : String) (site : Option Nat := none) : StateM Listing Nat :=
  emit [Json.string "undefined", Json.string why, Json.option toString site]

def formatName (format : Format) : String := Json.string ((Format.types.find? (·.2.1 = format)).elim "pred" (·.1))

def emitFormula (recipe : Warpproof.Recipe) (operands : List Nat) (format : Format) : StateM Listing Nat :=
  emit [Json.string "formula", Json.string (recipeText recipe), Json.array (operands.map toString), formatName format]

/-- Lists the nodes of `Term.ideal`, each after its operands. -/
partial def list (reference : Reference) (term : Ptx.Term) (field : Field) : StateM Listing Nat := do
  let ⟨format, position⟩ := field
  match term with
  | .literal value => emitFormula (format.literal (value.toNat / 256 ^ position)) [] format
  | .initial object offset =>
    match reference.inputs.zipIdx.find? (·.1.has object (offset + position) format) with
    | some (input, buffer) =>
      emit [Json.string "input", toString buffer, toString ((offset + position - input.offset) / format.bytes)]
    | none => emit [Json.string "memory", ("" ⇒ object).2, toString (offset + position), formatName format]
  | .register .. => emitUndefined "a register that was never set"
  | .arbitrary .. => emitUndefined "a result that the model leaves open"
  | .apply label function a b c =>
    if let some number := (← get).numbers[(label, field)]? then return number
    let number ← match function.reading field, a with
      | _, .arbitrary .. => emitUndefined "a result that the model leaves open" (some (label % siteLimit))
      | some ⟨.undefined, _, _, _⟩, _ | none, _ =>
        emitUndefined "an operation that has no meaning over the reals" (some (label % siteLimit))
      | some reading, _ => do
        let used := [(a, reading.a), (b, reading.b), (c, reading.c)].take (operandsUsed reading.recipe)
        emitFormula reading.recipe (← used.mapM fun (term, field) => list reference term field) format
    modifyGet fun ⟨nodes, numbers⟩ => (number, ⟨nodes, numbers.insert (label, field) number⟩)
  | .splice low start count high =>
    if position + format.bytes ≤ count then list reference low ⟨format, start + position⟩
    else if count ≤ position then list reference high ⟨format, position - count⟩
    else if format = .f32 ∧ position + 2 = count ∧ low matches .literal 0 then list reference high ⟨.bf16, 0⟩
    else emitUndefined "a number that is put together from the bytes of others"

def mismatchFields (known : Object → Nat → Option UInt8) (reference : Reference) (shared : Shared)
    (mismatch : Mismatch) : List (String × String) :=
  let named := ["kind" ⇒ "mismatch", "output" ⇒ mismatch.output, "number" ⇒ mismatch.number, "reason" ⇒ mismatch.reason]
  reference.outputs[mismatch.output]?.elim named fun output =>
    let place := output.place (indexOf output.shape mismatch.number)
    let write := shared.writes.find? fun (allocation, offset, size, _) =>
      allocation = output.allocation ∧ offset ≤ place ∧ place < offset + size
    let term := shared.store.terms known output.allocation place output.format.bytes
    named ++ [("site", Json.option (toString ·.2.2.2) write),
      ("nodes", Json.array ((list reference term ⟨output.format, 0⟩).run {}).2.nodes.toList)]

def answerCompare (tree : Tree) : Except String String := do
  let (launch, purpose) : Launch × Purpose ← decode tree
  let world := launch.flowing purpose.details
  let stopped (site : Nat) (reason : String) := ["kind" ⇒ "stopped", "site" ⇒ site, "reason" ⇒ reason]
  return Json.object <| match world.checkAgainst purpose.reference with
    | .ok () => ["kind" ⇒ "equal"]
    | .error (.stopped stop) => stopped stop.site stop.reason
    | .error (.unordered complaint) => stopped complaint.site "the data that moves here is not shown to be in order"
    | .error (.mismatch shared mismatch) => mismatchFields world.known purpose.reference shared mismatch

end Warpproof.Ptx.Replay
