import Oracle.Formats
import Warpproof.Spec.Values
import Std.Data.HashMap

/-! The interpretation of floats with which the oracle runs kernels. A function's name is
`OPERATION OPERAND_TYPE RESULT_TYPE`, and then whatever else selects its meaning. -/
namespace Warpproof

structure Number where
  format : Format
  value : Float

namespace Number
open Format

abbrev Function := List (Scalar Number) → Scalar Number

def bits (number : Number) : Int := number.format.toBits number.value

def bitsOf : Scalar Number → Int
  | .float number => number.bits
  | .int value | .ptr _ value => value

/-- A scalar of another type, which a cast pointer can deliver, is read by its bits. -/
def read (format : Format) (scalar : Scalar Number) : Float :=
  let reinterpreted (_ : Unit) := format.ofBits (unsigned 64 (bitsOf scalar)).toNat
  match scalar with
  | .float number => if number.format == format then number.value else reinterpreted ()
  | .int 0 => 0
  | _ => reinterpreted ()

def integerWidth (type : String) : Option Nat := if type.startsWith "i" then (type.drop 1).toNat? else none

/-- The series `2/√π · exp(-x²) · Σ 2ⁿ x²ⁿ⁺¹ / (2n+1)!!`, whose terms have one sign. -/
def erf (x : Float) : Float := Id.run do
  if x.abs > 6 then return withSignOf x 1
  let mut term := x
  let mut sum := x
  let mut odd : Float := 1
  while term.abs > sum.abs * 1e-17 do
    odd := odd + 2
    term := term * 2 * x * x / odd
    sum := sum + term
  return sum * (-x * x).exp * 1.1283791670955126

def maxNum (a b : Float) : Float := if a.isNaN || a < b then b else a
def minNum (a b : Float) : Float := if a.isNaN || b < a then b else a
def keepingNaN (f : Float → Float → Float) (a b : Float) : Float := if a.isNaN || b.isNaN then notANumber else f a b
def remainder (a b : Float) : Float := if b.isInf && a.isFinite then a else withSignOf a (a - b * roundToZero (a / b))

/-- By the names of MLIR, libdevice and PTX. -/
def unary : List (String × (Float → Float)) :=
  [("negf neg", (-·)), ("extf truncf fp_to_fp", id), ("absf fabs abs", .abs), ("ceil", .ceil), ("floor", .floor),
   ("round", .round), ("roundeven rint nearbyint", roundToEven), ("trunc", roundToZero),
   ("sqrt precise_sqrt", .sqrt), ("rsqrt", (1 / ·.sqrt)), ("rcp", (1 / ·)), ("cbrt", .cbrt),
   ("exp", .exp), ("exp2 ex2", .exp2), ("expm1", fun x => 2 * (x / 2).sinh * (x / 2).exp),
   ("log", .log), ("log2 lg2", .log2), ("log10", .log10),
   ("log1p", fun x => if x.abs < 0.5 then 2 * (x / (x + 2)).atanh else (1 + x).log),
   ("sin", .sin), ("cos", .cos), ("tan", .tan), ("asin", .asin), ("acos", .acos), ("atan", .atan),
   ("sinh", .sinh), ("cosh", .cosh), ("tanh", .tanh), ("erf", erf)]

def binary : List (String × (Float → Float → Float)) :=
  [("addf", .add), ("subf", .sub), ("mulf", .mul), ("divf precise_divf fdivide", .div), ("remf fmod", remainder),
   ("maxnumf fmax", maxNum), ("minnumf fmin", minNum), ("maximumf", keepingNaN maxNum),
   ("minimumf", keepingNaN minNum), ("powf pow", .pow), ("copysign", fun a b => withSignOf b a), ("atan2", .atan2)]

def relations : List (String × (Float → Float → Bool)) :=
  [("eq", (· == ·)), ("gt", (· > ·)), ("ge", (· ≥ ·)), ("lt", (· < ·)), ("le", (· ≤ ·)),
   ("ne", fun a b => a < b || b < a), ("rd", fun a b => !a.isNaN && !b.isNaN), ("no", fun _ _ => false)]

def comparison (predicate : String) : Option (Float → Float → Bool) :=
  if predicate = "true" || predicate = "false" then some fun _ _ => predicate = "true" else
  (relations.lookup (predicate.drop 1).toString).map fun holds =>
    if predicate.startsWith "u" then fun a b => a.isNaN || b.isNaN || holds a b else holds

/-- The names under which the tables may have the function. -/
def spellings (operation : String) (extra : List String) : List String :=
  let first := extra.headD ""
  if operation = "tt.extern_elementwise" then
    let symbol := ((first.dropPrefix "__nv_").dropPrefix "fast_").toString
    [symbol, (symbol.dropSuffix "f").toString]
  else if operation = "tt.elementwise_inline_asm" then
    match first.splitOn "%20" with
    | instruction :: operands => if String.join operands = "$0,$1;" then (instruction.splitOn ".").take 1 else []
    | [] => []
  else (operation.splitOn ".").drop 1

def find {α : Type} (table : List (String × α)) (names : List String) : Option α :=
  (table.find? fun row => (row.1.splitOn " ").any names.contains).map (·.2)

def between (operation : String) (extra : List String) (source target : Format) : Option Function :=
  let round := (target.rounding (extra = ["rtz"])).get
  let give (x : Float) : Scalar Number := .float ⟨target, round x⟩
  let get (operands : List (Scalar Number)) (index : Nat) := read source (operands.getD index default)
  let names := spellings operation extra
  if operation = "constant" then
    (extra.headD "").toNat?.map fun bits => let value := give (.ofBits bits.toUInt64); fun _ => value
  else if operation = "tt.clampf" then
    let treat := if extra = ["all"] then keepingNaN else id
    some fun xs => give (treat minNum (treat maxNum (get xs 0) (get xs 1)) (get xs 2))
  else if names.contains "fma" then some fun xs => give (get xs 0 * get xs 1 + get xs 2)
  else if let some f := find binary names then some fun xs => give (f (get xs 0) (get xs 1))
  else (find unary names).map fun f xs => give (f (get xs 0))

/-- Conversions saturate, as they do on the GPU. -/
def toInteger (operation : String) (extra : List String) (source : Format) (width : Nat) : Option Function :=
  let get (operands : List (Scalar Number)) (index : Nat) := read source (operands.getD index default)
  let half : Int := 2 ^ (width - 1)
  let tests : List (String × (Float → Bool)) :=
    [("isnan isnand", Float.isNaN), ("isinf isinfd", Float.isInf), ("finite isfinited", Float.isFinite)]
  if operation = "arith.cmpf" then
    (comparison (extra.headD "")).map fun holds xs => .ofBool (holds (get xs 0) (get xs 1))
  else if operation = "arith.fptosi" then some fun xs => .int (max (-half) (min (half - 1) (get xs 0).toInt64.toInt))
  else if operation = "arith.fptoui" then
    some fun xs => .int (wrap width (min (2 * half - 1) (get xs 0).toUInt64.toNat))
  else (find tests (spellings operation extra)).map fun holds xs => .int (if holds (get xs 0) then 1 else 0)

def ofInteger (operation : String) (width : Nat) (target : Format) : Option Function :=
  let round := target.rounding.get
  let convert (view : Int → Float) : Function := fun xs => .float ⟨target, round (view (bitsOf (xs.headD default)))⟩
  if operation = "arith.sitofp" then convert fun n => (wrap width n).toInt64.toFloat
  else if operation = "arith.uitofp" then convert fun n => (unsigned width n).toNat.toUInt64.toFloat
  else none

def meaning (name : String) : Option Function := do
  let operation :: operand :: result :: extra := name.splitOn " " | none
  if operation.endsWith ".bitcast" then
    -- `read` takes an integer by its bits, so the payload of a NaN survives.
    let width := (integerWidth result).getD 64
    return fun xs => .int (wrap width (bitsOf (xs.headD default)))
  match Format.named operand, Format.named result with
  | some source, some target => between operation extra source target
  | some source, none => toInteger operation extra source (← integerWidth result)
  | none, some target => ofInteger operation (← integerWidth operand) target
  | none, none => none

/-- Gives `names` their meanings. Any other function gives zero. -/
@[instance_reducible] def interpretation (names : List String) : Floats Number :=
  let table := Std.HashMap.ofList (names.filterMap fun name => (meaning name).map (name, ·))
  { apply := fun name operands => match table[name]? with
      | some function => function operands
      | none => default
    bits }

end Number
end Warpproof
