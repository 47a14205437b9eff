import Oracle.Formulas
import Warpproof.Check.Equivalence.DecodeAdvice
import Warpproof.Spec.Ttir.ReferenceText

/-! Prints what the checker of equivalence finds and asks. -/
namespace Warpproof.Ttir.Equivalence.Print
open Goals (Printer term each formula realGoal)

def numbers (items : List Nat) : String := Json.array (items.map toString)

def named (reason : String) (details : List (String × String) := []) : List (String × String) :=
  ("reason", Json.string reason) :: details

def aim : Aim → List (String × String)
  | .executor (.unsupported what) => named "unsupported" [("what", Json.string what)]
  | .executor .plain => named "plain"
  | .executor .determined => named "determined"
  | .executor (.carried again) => named "carried" [("again", toString again)]
  | .executor .trips => named "trips"
  | .executor (.order _) => named "order"
  | .apart => named "apart"
  | .confined => named "confined"
  | .indices => named "indices"
  | .value => named "value"
  | .written => named "written"
  | .kept => named "kept"

def duty : Duty → Printer String
  | .integer why reg goal =>
    return Json.object <| ("reg", toString reg) ::
      ("goal", Json.object [("hyps", ← each term goal.hyps), ("claim", ← term goal.claim)]) :: aim why
  | .real why reg goal => return Json.object (("reg", toString reg) :: ("goal", ← realGoal goal) :: aim why)

def site (s : Executor.Site) : Printer String :=
  let kind := Goals.nameIn [("load", .load), ("store", .store), ("add", .add)] s.kind
  return Json.object [("reg", toString s.reg), ("kind", Json.string kind), ("shape", numbers s.shape),
    ("trips", ← each term s.trips), ("hyps", ← each term s.hyps), ("buffer", toString s.buffer),
    ("offset", ← term s.offset), ("value", ← formula s.value)]

def optional (t : Option Term) : Printer String := t.elim (pure "null") term

def value (v : Executor.Value) : Printer String :=
  let (kind, t, buffer) : String × Option Term × Nat := match v.known with
    | .nothing => ("nothing", none, 0)
    | .int _ _ _ t => ("int", t, 0)
    | .bool t => ("bool", t, 0)
    | .ptr buffer t => ("ptr", t, buffer)
  return Json.object
    [("kind", Json.string kind), ("term", ← optional t), ("buffer", toString buffer), ("real", ← formula v.real)]

def parameter (decl : Decl) : String :=
  let elem := match decl.elem with | .int _ => "int" | .float => "float" | .ptr => "ptr"
  Json.object [("reg", toString decl.reg), ("shape", numbers decl.shape), ("elem", Json.string elem)]

def loops (notes : List Executor.Note) : Printer String :=
  Json.array <$> notes.filterMapM fun
    | .loop id counter params first again test =>
      return Json.object [("id", toString id), ("counter", toString counter),
        ("params", Json.array (params.map parameter)), ("first", ← each value first), ("again", ← each value again),
        ("test", ← optional test)]
    | _ => pure none

def unknown (notes : List Executor.Note) : String :=
  Json.array <| notes.filterMap fun
    | .unknown reg what => Json.object [("reg", toString reg), ("what", Json.string what)]
    | _ => none

def region (r : Region) : Printer String :=
  return Json.object [("buffer", toString r.buffer), ("rank", toString r.rank), ("inside", ← each term r.inside),
    ("offset", ← term r.offset), ("formula", ← formula r.formula)]

def launch (known : Knowledge) (stage : Stage) (launch : Launch) : Printer String :=
  let config := stage.configs.headD .none
  let result := Executor.run launch known.intact known.element config.hints
  return Json.object [("duties", ← each duty (stage.duties launch known.element result config.accounts)),
    ("sites", ← each site result.sites), ("loops", ← loops result.notes), ("unknown", unknown result.notes),
    ("grid", ← each term launch.gridHyps)]

/-- Prints what happens after the commands `before`: in each of `launches`, and if the path ended there. -/
def answer (floats intact : List Nat) (before : List (Command × Stage)) (launches : List (Launch × Stage))
    (outputs : List Output) : String :=
  let known := before.foldl (fun known (command, stage) => known.after stage command) (Knowledge.initial floats intact)
  Goals.print do
    return [("launches", ← each (fun (one, stage) => launch known stage one) launches),
      ("outputs", ← each region (outputs.map .ofOutput)), ("closing", ← each duty (known.closing outputs))]

def ofRequest : Tree → Except String String := Tree.construct "a request" [entry "equivalence" answer]

end Warpproof.Ttir.Equivalence.Print
