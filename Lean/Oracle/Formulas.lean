import Oracle.Goals
import Warpproof.Check.Algebra.Goal

/-! Prints formulas. They share the table of terms, in rows of four fields. -/
namespace Warpproof.Ttir.Goals

def formulaRow (op : String) (params terms args : List String) : Printer String := modifyGet fun ⟨rows, index⟩ =>
  let text := Json.array [Json.string op, Json.array params, Json.array terms, Json.array args]
  match index[text]? with
  | some found => (toString found, ⟨rows, index⟩)
  | none => let fresh := rows.size; (toString fresh, ⟨rows.push text, index.insert text fresh⟩)

def unaryNames : List (String × Unary) :=
  [("neg", .neg), ("abs", .abs), ("inv", .inv), ("exp", .exp), ("log", .log), ("sqrt", .sqrt)]

def binaryNames : List (String × Binary) :=
  [("add", .add), ("sub", .sub), ("mul", .mul), ("div", .div), ("max", .max), ("min", .min)]

def formula : Formula Term → Printer String
  | .const value => formulaRow "const" [toString value.num, toString value.den] [] []
  | .infinity positive => formulaRow "infinity" [toString positive] [] []
  | .undefined => formulaRow "undefined" [] [] []
  | .parameter name => formulaRow "parameter" [Json.string name] [] []
  | .load buffer offset => do formulaRow "load" [toString buffer] [← term offset] []
  | .ofInt value => do formulaRow "ofInt" [] [← term value] []
  | .unary (.function name) a => do formulaRow "function" [Json.string name] [] [← formula a]
  | .unary op a => do formulaRow (nameIn unaryNames op) [] [] [← formula a]
  | .binary op a b => do formulaRow (nameIn binaryNames op) [] [] [← formula a, ← formula b]
  | .choose condition yes no => do formulaRow "choose" [] [← term condition] [← formula yes, ← formula no]
  | .ifLess a b yes no => do formulaRow "ifLess" [] [] [← formula a, ← formula b, ← formula yes, ← formula no]
  | .fold op count body => do
    let name := nameIn [("sum", Fold.sum), ("max", .max), ("min", .min)] op
    formulaRow "fold" [Json.string name] [← term count] [← formula body]

def realGoal (goal : RealGoal) : Printer String :=
  return Json.object
    [("hyps", ← each term goal.hyps), ("wanted", ← formula goal.wanted), ("actual", ← formula goal.actual)]

end Warpproof.Ttir.Goals
