/-! Just enough JSON output; `Lean.Json` would link the whole compiler into the oracle. -/
namespace Warpproof.Json

def array (items : List String) : String := "[" ++ ",".intercalate items ++ "]"

/-- For text without characters that need escaping. -/
def string (text : String) : String := "\"" ++ text ++ "\""

def object (fields : List (String × String)) : String :=
  "{" ++ ",".intercalate (fields.map fun (key, value) => string key ++ ":" ++ value) ++ "}"

def option {α : Type} (encode : α → String) : Option α → String
  | some value => encode value
  | none => "null"

end Warpproof.Json
