import Warpproof.Spec.Ttir.Text
import Oracle.Json
import Warpproof.Check.Ttir.DecodeHints
import Warpproof.Check.Ttir.Goals
import Std.Data.HashMap

/-! Prints the generator's goals. Terms go in a table, each distinct one once, after its subterms. -/
namespace Warpproof.Ttir.Goals

structure Table where
  rows : Array String := #[]
  index : Std.HashMap String Nat := {}

abbrev Printer := StateM Table

def row (op : String) (params args : List String) : Printer String := modifyGet fun ⟨rows, index⟩ =>
  let text := Json.array [Json.string op, Json.array params, Json.array args]
  match index[text]? with
  | some found => (toString found, ⟨rows, index⟩)
  | none => let fresh := rows.size; (toString fresh, ⟨rows.push text, index.insert text fresh⟩)

def nameIn {α : Type} [BEq α] (names : List (String × α)) (value : α) : String :=
  (names.find? (·.2 == value)).elim "" (·.1)

def term : Term → Printer String
  | .lit value => row "lit" [toString value] []
  | .input index => row "input" [toString index] []
  | .lane axis => row "lane" [toString axis] []
  | .sym symbol index => do row "sym" [toString symbol] [← term index]
  | .mem buffer width offset => do row "mem" [toString buffer, toString width] [← term offset]
  | .wrap width origin a => do row "wrap" [toString width, toString origin] [← term a]
  | .bin (.machine op width) a b => do
    row "machine" [Json.string (nameIn IntOp.names op), toString width] [← term a, ← term b]
  | .bin op a b => do row (nameIn Bin.names op) [] [← term a, ← term b]
  | .not a => do row "not" [] [← term a]
  | .ite condition a b => do row "ite" [] [← term condition, ← term a, ← term b]

def each {α : Type} (print : α → Printer String) (items : List α) : Printer String :=
  Json.array <$> items.mapM print

def purpose : Purpose → List (String × String)
  | .wellFormed => [("purpose", Json.string "well_formed")]
  | .plain => [("purpose", Json.string "plain")]
  | .pointer => [("purpose", Json.string "pointer")]
  | .evolution again => [("purpose", Json.string "evolution"), ("again", toString again)]
  | .invariant again index =>
    [("purpose", Json.string "invariant"), ("again", toString again), ("other", toString index)]
  | .defined => [("purpose", Json.string "defined")]
  | .bounds => [("purpose", Json.string "bounds")]
  | .race other => [("purpose", Json.string "race"), ("other", toString other)]
  | .coverage => [("purpose", Json.string "coverage")]

def obligation (o : Obligation) : Printer String :=
  return Json.object <| purpose o.purpose ++
    [("reg", toString o.reg), ("hyps", ← each term o.goal.hyps), ("claim", ← term o.goal.claim)]

def site (s : Site) : Printer String :=
  return Json.object [("reg", toString s.reg), ("hyps", ← each term s.hyps), ("buffer", toString s.buffer),
    ("offset", ← term s.offset), ("writes", toString s.writes), ("atomic", toString s.atomic)]

def value (sym : Sym) : Printer String := do
  let described kind (width : Nat) (t : Term) : Printer String :=
    return Json.object [("kind", Json.string kind), ("width", toString width), ("term", ← term t),
      ("scalar", toString sym.shape.isEmpty)]
  match sym.known with
  | .int width _ _ t => described "int" width t
  | .ptr _ t => described "pointer" 64 t
  | _ => return "null"

def loops (notes : List Note) : Printer String :=
  Json.array <$> notes.filterMapM fun
    | .loop id _ first head again test =>
      return Json.object [("id", toString id), ("first", ← each value first), ("head", ← each value head),
        ("again", ← each value again), ("test", ← test.elim (pure "null") term)]
    | _ => pure none

def launch (path : Path) (readOnly : List Nat) (launch : Launch) (hints : Hints) : Printer String := do
  let notes := launch.execute readOnly hints
  return Json.object [("obligations", ← each obligation (launchObligations notes readOnly path.sizes)),
    ("sites", ← each site (notes.filterMap Note.site?)), ("loops", ← loops notes)]

def print (fields : Printer (List (String × String))) : String :=
  let (fields, table) := fields.run {}
  Json.object (("terms", Json.array table.rows.toList) :: fields)

/-- The request is `(goals contract path readOnly hints)`, with hints for each launch. -/
def ofPath : Tree → Except String String
  | .app "goals" [contract, path, readOnly, hints] => do
    let contract ← decode contract
    let path : Path ← decode path
    let readOnly ← decode readOnly
    let hints : List Hints ← decode hints
    return print do
      return [("facts", ← each term (path.facts contract)),
        ("launches", ← each (fun (l, h) => launch path readOnly l h) (path.launches.zip hints))]
  | other => other.unexpected "a request for goals"

def ofCoverage (request : Tree) : Except String String := do
  let launcher : Launcher ← decode request
  return print do
    return [("facts", ← each term (contractFacts launcher.contract)), ("claim", ← term launcher.coverage.claim)]

end Warpproof.Ttir.Goals
