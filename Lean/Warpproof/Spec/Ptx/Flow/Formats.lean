import Warpproof.Spec.IdealFloats
import Warpproof.Spec.Ptx.Arithmetic

/-! What bits and float instructions mean over the reals. -/
namespace Warpproof.Ptx

/-- A way to read some bytes as a number. A predicate is 1 or 0. -/
inductive Format | f16 | bf16 | f32 | f64 | e4m3 | e5m2 | integer (bytes : Nat) (signed : Bool) | predicate
  deriving DecidableEq, Hashable, Repr, Inhabited

def Format.bytes : Format → Nat
  | .f16 | .bf16 => 2
  | .f32 => 4
  | .f64 => 8
  | .e4m3 | .e5m2 | .predicate => 1
  | .integer bytes _ => bytes

/-- The double that equals a float with these widths of exponent and fraction, as its bits. -/
def asDouble (exponentBits fractionBits bits : Nat) (hasInfinity := true) : Nat :=
  let fraction := bits % 2 ^ fractionBits
  let exponent := bits / 2 ^ fractionBits % 2 ^ exponentBits
  let significand := if exponent = 0 then 2 * fraction else 2 ^ fractionBits + fraction
  let magnitude :=
    if exponent = 2 ^ exponentBits - 1 ∧ (hasInfinity ∨ fraction = 2 ^ fractionBits - 1) then 2047 * 2 ^ 52 + fraction
    else if significand = 0 then 0
    else (1023 + exponent + significand.log2 - fractionBits - 2 ^ (exponentBits - 1)) * 2 ^ 52 +
      significand * 2 ^ (52 - significand.log2)
  bits / 2 ^ (exponentBits + fractionBits) % 2 * 2 ^ 63 + magnitude

/-- The number in the low bytes of `bits`. -/
def Format.literal (bits : Nat) : Format → Warpproof.Recipe
  | .f16 => .literal "f16" (asDouble 5 10 bits)
  | .bf16 => .literal "bf16" (asDouble 8 7 bits)
  | .f32 => .literal "f32" (asDouble 8 23 bits)
  | .f64 => .literal "f64" (bits % 2 ^ 64)
  | .e4m3 => .literal "f8" (asDouble 4 3 bits false)
  | .e5m2 => .literal "f8" (asDouble 5 2 bits)
  | .integer bytes signed => .const (Ty.toInt ⟨(8 * bytes).toUInt64, signed⟩ bits.toUInt64)
  | .predicate => .const (bits % 2 : Nat)

/-- PTX's types: the format of an element, and how many there are. -/
def Format.types : List (String × Format × Nat) :=
  [("f16", .f16, 1), ("f16x2", .f16, 2), ("bf16", .bf16, 1), ("bf16x2", .bf16, 2), ("f32", .f32, 1), ("f32x2", .f32, 2),
   ("tf32", .f32, 1), ("f64", .f64, 1), ("e4m3", .e4m3, 1), ("e4m3x2", .e4m3, 2), ("e5m2", .e5m2, 1),
   ("e5m2x2", .e5m2, 2)] ++
  [1, 2, 4, 8].flatMap fun bytes =>
    [(s!"s{8 * bytes}", .integer bytes true, 1), (s!"u{8 * bytes}", .integer bytes false, 1)]

/-- The number that starts `position` bytes from the low end of a word. -/
structure Field where
  format : Format
  position : Nat
  deriving DecidableEq, Hashable, Repr, Inhabited

/-- One number of a result is `recipe` of these numbers of the three operands. -/
structure Reading where
  recipe : Warpproof.Recipe
  a : Field
  b : Field
  c : Field

namespace Opcode
open Warpproof.Recipe

/-- Each of PTX's names, with the one in `Recipe.table`. `mma` is one step of a tensor core's sum, and the last
five are for `Detail.routine`. -/
def operations : List (String × String) :=
  [("add", "addf"), ("sub", "subf"), ("mul", "mulf"), ("div", "divf"), ("fma", "fma"), ("mad", "fma"), ("mma", "fma"),
   ("neg", "negf"), ("abs", "absf"), ("max", "fmax"), ("min", "fmin"), ("sqrt", "sqrt"), ("rsqrt", "rsqrt"),
   ("ex2", "exp2"), ("lg2", "log2"), ("tanh", "tanh"), ("sin", "sin"), ("cos", "cos"), ("cvt", "extf")] ++
  ["erf", "log", "log1p", "expm1", "atan"].map fun routine => (routine, routine)

/-- `Detail` explains `powerOfTwo` and `residue`. -/
def base : (root : String) → Warpproof.Recipe
  | "rcp" => .unary .inv x
  | "powerOfTwo" => .unary .exp (.binary .mul (.binary .sub x (.const 12583039)) log2)
  | "residue" => z
  | root => find table (operations.lookup root).toList

/-- What a modifier does to a result. `3` marks a `min` or `max` of three operands. -/
def modify (root : String) (result : Warpproof.Recipe) (word : String) : Warpproof.Recipe :=
  if ["rn", "rna", "rz", "rm", "rp", "ftz", "approx", "full", "satfinite", "NaN"].contains word then result
  else match word, [("rni", "roundeven"), ("rzi", "trunc"), ("rmi", "floor"), ("rpi", "ceil")].lookup word with
    | "relu", _ => .binary .max result (.const 0)
    | "sat", _ => .binary .min (.binary .max result (.const 0)) (.const 1)
    | "3", _ => if root = "max" then .binary .max result z
      else if root = "min" then .binary .min result z else .undefined
    | _, some name => .unary (.function name) result
    | _, none => .undefined

/-- `name` is an opcode with its modifiers, as in `fma.rn.f16x2`. -/
def reading (name : String) (field : Field) : Option Reading := do
  let root :: words := name.splitOn "." | none
  let types := words.filterMap (List.lookup · Format.types)
  let modifiers := words.filter fun word => (Format.types.lookup word).isNone
  let (format, count) :: sources := types | none
  if root = "setp" then
    guard (field = ⟨.predicate, 0⟩ ∧ count = 1)
    let relation := ((modifiers.headD "").dropSuffix "u").toString
    return ⟨find comparisons [if relation = "ne" then "one" else "o" ++ relation], ⟨format, 0⟩, ⟨format, 0⟩, field⟩
  let index := field.position / format.bytes
  guard (field = ⟨format, index * format.bytes⟩ ∧ index < count ∧ !format matches .integer ..)
  let recipe := modifiers.foldl (modify root) (base root)
  match sources with
  | [] => return ⟨recipe, field, field, field⟩
  | [(source, sourceCount)] =>
    let narrow : Field := ⟨source, index * source.bytes⟩
    if sourceCount = count then return ⟨recipe, narrow, if root = "fma" then narrow else field, field⟩
    -- `cvt.f16x2.f32 d, a, b` puts `b` in the low half.
    guard (root = "cvt" ∧ sourceCount = 1)
    return ⟨modifiers.foldl (modify root) (if index = 0 then y else x), ⟨source, 0⟩, ⟨source, 0⟩, field⟩
  | [(a, 1), (b, 1)] => return ⟨recipe, ⟨a, 0⟩, ⟨b, 0⟩, field⟩
  | _ => none

end Opcode

open Warpproof.Recipe in
/-- Integer arithmetic on data has no reading: it wraps. -/
def Fn.reading (field : Field) : Fn → Option Reading
  | .float name _ => Opcode.reading name field
  | .select => some ⟨.ifLess (.const 0) z x y, field, field, ⟨.predicate, 0⟩⟩
  | .and ⟨1, _⟩ => logical (.binary .min x y)
  | .or ⟨1, _⟩ => logical (.binary .max x y)
  | .xor ⟨1, _⟩ => logical (.unary .abs (.binary .sub x y))
  | .extend ⟨bits, signed⟩ =>
    if 8 * (field.position + field.format.bytes) ≤ bits.toNat then some ⟨x, field, field, field⟩
    else if bits % 8 = 0 ∧ field = ⟨.integer field.format.bytes signed, 0⟩ then
      some ⟨x, ⟨.integer (bits.toNat / 8) signed, 0⟩, field, field⟩
    else none
  | _ => none
where logical (recipe : Warpproof.Recipe) : Option Reading :=
  if field = ⟨.predicate, 0⟩ then some ⟨recipe, field, field, field⟩ else none

end Warpproof.Ptx
