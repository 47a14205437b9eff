import Std.Data.HashMap.Basic
import Warpproof.Check.Ptx.Value
import Warpproof.Spec.Ptx.Events

/-! Value numbering. Compilers let every lane store the result of a reduction, and that is no race if the checker can
see that the results are equal. -/
namespace Warpproof.Ptx

/-- How a value was made. -/
inductive Recipe
  | apply (function : Fn) (a b c : Value)
  /-- What memory held at the start. -/
  | initial (object : Object) (offset size : Nat)
  | unknown
  deriving DecidableEq, Hashable

def Value.determinate (value : Value) : Bool := value.same value

def Value.name : Value → Nat
  | .exact _ => 0
  | .within _ _ _ name => name

def Value.rename (name : Nat) : Value → Value
  | .within base stride count _ => .within base stride count name
  | value => value

def Fn.symmetric : Fn → Bool
  | .add _ | .mulAdd _ | .and _ | .or _ | .xor _ | .float _ true => true
  | .min type | .max type => 0 < type.bits && type.bits ≤ 64
  | _ => false

def Recipe.of (function : Fn) (a b c : Value) : Recipe :=
  if function.symmetric && a.name < b.name then .apply function b a c else .apply function a b c

def Recipe.determinate : Recipe → Bool
  | .apply _ a b c => a.determinate && b.determinate && c.determinate
  | .initial .. => true
  | .unknown => false

structure Names where
  count : Nat := 0
  table : Std.HashMap Recipe Nat := {}

/-- Gives `value` the name that its recipe has, or a new one. -/
def Names.label (names : Names) (recipe : Recipe) (value : Value) : Names × Value :=
  let ⟨count, table⟩ := names
  if value.determinate then (⟨count, table⟩, value)
  else if !recipe.determinate then (⟨count + 1, table⟩, value.rename (count + 1))
  else match table[recipe]? with
    | some name => (⟨count, table⟩, value.rename name)
    | none => (⟨count + 1, table.insert recipe (count + 1)⟩, value.rename (count + 1))

end Warpproof.Ptx
