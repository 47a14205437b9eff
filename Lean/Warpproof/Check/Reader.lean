import Warpproof.Check.Term

/-! Reads data from the text that the front end prints, which is also valid Lean. Decoding a string
is far quicker than elaborating it. Only untrusted advice enters a theorem this way. -/
namespace Warpproof

inductive Tree
  | int (value : Int)
  | text (value : String)
  | list (items : List Tree)
  | app (head : String) (args : List Tree)
  deriving Inhabited

namespace Tree

/-- `(f a b)` is an application, and `(x)` is `x`. -/
private def close (items : List Tree) : Tree :=
  match items with
  | .app head [] :: args => .app head args
  | [item] => item
  | _ => .app "" items

private def word (token : String) : Tree := token.toInt?.elim (.app token []) .int

/-- Strings have no escapes. Malformed text gives a tree that nothing decodes. -/
def parse (source : String) : Tree := Id.run do
  let mut items : List Tree := []
  let mut outer : List (List Tree) := []
  let mut token := ""
  let mut quoted := false
  for c in (source.push ' ').toList do
    if c == '"' then
      if quoted then items := .text token :: items
      token := ""
      quoted := !quoted
    else if quoted || !(c.isWhitespace || c == ',' || c == '(' || c == ')' || c == '[' || c == ']') then
      token := token.push c
    else
      if !token.isEmpty then
        items := word token :: items
        token := ""
      if c == '(' || c == '[' then
        outer := items :: outer
        items := []
      else if c == ')' || c == ']' then
        items := (if c == ')' then close items.reverse else .list items.reverse) :: outer.headD []
        outer := outer.tail
  return if outer.isEmpty then close items.reverse else .app "" []

def unexpected {α : Type} (expected : String) (tree : Tree) : Except String α :=
  .error <| match tree with
    | .app head args => s!"expected {expected}, found `{head}` with {args.length} arguments"
    | _ => s!"expected {expected}"

end Tree

class Decode (α : Type) where
  decode : Tree → Except String α

export Decode (decode)

instance : Decode Tree := ⟨.ok⟩
instance : Decode Int := ⟨fun | .int value => .ok value | other => other.unexpected "an integer"⟩
instance : Decode Nat := ⟨fun | .int (.ofNat value) => .ok value | other => other.unexpected "a natural number"⟩
instance : Decode String := ⟨fun | .text value => .ok value | other => other.unexpected "a string"⟩

instance : Decode Bool where
  decode
    | .app "true" [] => .ok true
    | .app "false" [] => .ok false
    | other => other.unexpected "Bool"

instance {α : Type} [Decode α] : Decode (List α) where
  decode
    | .list items => items.mapM decode
    | other => other.unexpected "a list"

instance {α : Type} [Decode α] : Decode (Option α) where
  decode
    | .app "none" [] => .ok none
    | .app "some" [value] => some <$> decode value
    | other => other.unexpected "Option"

instance {α β : Type} [Decode α] [Decode β] : Decode (α × β) where
  decode
    | .app "Prod.mk" [first, second] => return (← decode first, ← decode second)
    | other => other.unexpected "a pair"

def IntOp.names : List (String × IntOp) :=
  [("add", .add), ("sub", .sub), ("mul", .mul), ("mulhiu", .mulhiu), ("divs", .divs), ("divu", .divu),
   ("rems", .rems), ("remu", .remu), ("and", .and), ("or", .or), ("xor", .xor), ("shl", .shl), ("shrs", .shrs),
   ("shru", .shru), ("mins", .mins), ("minu", .minu), ("maxs", .maxs), ("maxu", .maxu)]

def Bin.names : List (String × Bin) :=
  [("add", .add), ("sub", .sub), ("mul", .mul), ("div", .div), ("mod", .mod), ("min", .min), ("max", .max),
   ("le", .le), ("eq", .eq), ("and", .and), ("or", .or)]

/-- A constructor of `type` without arguments. -/
def Tree.constant {α : Type} (type : String) (names : List (String × α)) (tree : Tree) : Except String α :=
  match tree with
  | .app head [] => (names.lookup (head.drop (type.length + 1)).toString).elim (tree.unexpected type) .ok
  | _ => tree.unexpected type

instance : Decode IntOp := ⟨Tree.constant "IntOp" IntOp.names⟩

instance : Decode Bin where
  decode
    | .app "Bin.machine" [op, width] => return .machine (← decode op) (← decode width)
    | other => other.constant "Bin" Bin.names

def Term.decode : Tree → Except String Term
  | .app "Term.lit" [value] => .lit <$> Decode.decode value
  | .app "Term.input" [index] => .input <$> Decode.decode index
  | .app "Term.lane" [axis] => .lane <$> Decode.decode axis
  | .app "Term.sym" [symbol, index] => return .sym (← Decode.decode symbol) (← Term.decode index)
  | .app "Term.mem" [buffer, width, offset] =>
    return .mem (← Decode.decode buffer) (← Decode.decode width) (← Term.decode offset)
  | .app "Term.wrap" [width, origin, a] =>
    return .wrap (← Decode.decode width) (← Decode.decode origin) (← Term.decode a)
  | .app "Term.bin" [op, a, b] => return .bin (← Decode.decode op) (← Term.decode a) (← Term.decode b)
  | .app "Term.not" [a] => .not <$> Term.decode a
  | .app "Term.ite" [condition, a, b] => return .ite (← Term.decode condition) (← Term.decode a) (← Term.decode b)
  | other => other.unexpected "Term"

instance : Decode Term := ⟨Term.decode⟩

/-- What `source` denotes, or `default`, with which no check succeeds. -/
def readOr {α : Type} [Decode α] (default : α) (source : String) : α :=
  (decode (Tree.parse source)).toOption.getD default

end Warpproof
