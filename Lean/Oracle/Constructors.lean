import Warpproof.Check.Reader

/-! Decoders as tables of constructors. Matching on strings and lists instead compiles to enormous C. -/
namespace Warpproof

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

end Warpproof
