import Warpproof.Spec.Integers

/-! Reads data from the text that the front end prints, which is also valid Lean. Decoding a string
is a hundred times quicker than elaborating it. A kernel-only obligation uses none of this. -/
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

/-- Strings have no escapes, and `--` starts a comment. Malformed text gives a tree that nothing decodes. -/
def parse (source : String) : Tree := Id.run do
  let mut items : List Tree := []
  let mut outer : List (List Tree) := []
  let mut token := ""
  let mut quoted := false
  let mut inComment := false
  for c in (source.push ' ').toList do
    if inComment then inComment := c != '\n'
    else if !quoted && c == '-' && token == "-" then
      token := ""
      inComment := true
    else if c == '"' then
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

/-- A constructor of `type` without arguments. -/
def Tree.constant {α : Type} (type : String) (names : List (String × α)) (tree : Tree) : Except String α :=
  match tree with
  | .app head [] => (names.lookup (head.drop (type.length + 1)).toString).elim (tree.unexpected type) .ok
  | _ => tree.unexpected type

instance : Decode IntOp := ⟨Tree.constant "IntOp" IntOp.names⟩

/-! Decoders as tables of constructors. Matching on strings and lists instead compiles to enormous C. -/

abbrev Fields (α : Type) := List Tree → Except String α

/-- `φ` is a function that ends in `α`, and all its arguments can be decoded. -/
class Constructs (α φ : Type) where
  read : φ → Fields α

instance {α : Type} : Constructs α α :=
  ⟨fun value fields => if fields.isEmpty then .ok value else .error "too many arguments"⟩

@[noinline, nospecialize] def readField {α β φ : Type} (first : Decode β) (others : Constructs α φ) (make : β → φ) :
    Fields α
  | field :: fields => do others.read (make (← first.decode field)) fields
  | [] => .error "too few arguments"

instance {α β φ : Type} [first : Decode β] [others : Constructs α φ] : Constructs α (β → φ) :=
  ⟨readField first others⟩

@[noinline, nospecialize] def entry {α φ : Type} [Constructs α φ] (name : String) (make : φ) : String × Fields α :=
  (name, Constructs.read make)

/-- Applies the function that `table` gives for the tree's head. -/
@[noinline, nospecialize] def Tree.construct {α : Type} (expected : String) (table : List (String × Fields α))
    (tree : Tree) : Except String α :=
  match tree with
  | .app head fields => (table.lookup head).elim (tree.unexpected expected) (· fields)
  | _ => tree.unexpected expected

/-- What `source` denotes, or `default` if it is malformed. -/
def readOr {α : Type} [Decode α] (default : α) (source : String) : α :=
  (decode (Tree.parse source)).toOption.getD default

end Warpproof
