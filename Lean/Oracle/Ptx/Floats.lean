import Oracle.Floats
import Oracle.Ptx.Contents

/-! The floating-point instructions as a replay computes them. A function's name is its opcode with its modifiers.
Approximate instructions give the rounded exact result. -/
namespace Warpproof.Ptx.Replay
open Format Number

abbrev FloatFunction := UInt64 → UInt64 → UInt64 → UInt64

/-- A type such as `f32` or `bf16x2`. -/
structure Packing where
  format : Format
  lanes : Nat

def Packing.named (type : String) : Option Packing :=
  let (element, lanes) := if type.endsWith "x2" then ((type.dropEnd 2).toString, 2) else (type, 1)
  (Format.named (if element.startsWith "e" then "f8" ++ element else element)).map (⟨·, lanes⟩)

def Packing.width (packing : Packing) : UInt64 := (1 + packing.format.exponent + packing.format.mantissa).toUInt64

def Packing.read (packing : Packing) (value : UInt64) (lane : UInt64 := 0) : Float :=
  let bits := lowBits packing.width (value >>> (lane * packing.width))
  match packing.format.mantissa with
  | 52 => .ofBits bits
  | 23 => (Float32.ofBits bits.toUInt32).toFloat
  | _ => packing.format.ofBits bits.toNat

/-- Rounds as `words` say. The thunk keeps the set-up out of each call. -/
def Packing.writer (packing : Packing) (words : List String) : Thunk (Float → UInt64) :=
  let round := (packing.format.rounding (words.contains "rz")).get
  let limit : Float → Float :=
    if words.contains "sat" then fun x => minNum (maxNum x 0) 1
    else if words.contains "relu" then fun x => if x < 0 then 0 else x
    else id
  .pure fun x =>
    let x := round (limit x)
    match packing.format.mantissa with
    | 52 => x.toBits
    | 23 => x.toFloat32.toBits.toUInt64
    | _ => (packing.format.toBits x).toUInt64

def integerType (type : String) : Option Ty :=
  if type.startsWith "s" || type.startsWith "u" then (type.drop 1).toNat?.map (⟨·.toUInt64, type.startsWith "s"⟩)
  else none

def arithmetic (root : String) (words : List String) : Option (Float → Float → Float → Float) :=
  let treat := if words.contains "NaN" then keepingNaN else id
  let binary : List (String × (Float → Float → Float)) :=
    [("add", .add), ("sub", .sub), ("mul", .mul), ("div", .div), ("max", treat maxNum), ("min", treat minNum),
     ("copysign", withSignOf)]
  if root = "fma" || root = "mad" then some fun a b c => a * b + c
  else if let some f := find binary [root] then some fun a b c => if words.contains "3" then f (f a b) c else f a b
  else (find unary [root]).map fun f a _ _ => f a

def relation (word : String) : Option (Float → Float → Bool) :=
  if word = "num" then comparison "ord"
  else if word = "nan" then comparison "uno"
  else if word.length = 3 && word.endsWith "u" then comparison ("u" ++ (word.take 2).toString)
  else if word.length = 2 then comparison ("o" ++ word)
  else none

def conversion (target source : String) (words : List String) : Option FloatFunction :=
  let whole :=
    (find [("rni", roundToEven), ("rzi", roundToZero), ("rmi", Float.floor), ("rpi", Float.ceil)] words).getD id
  match Packing.named target, Packing.named source with
  | some target, some source =>
    let write := (target.writer words).get
    if target.lanes = 1 then some fun a _ _ => write (whole (source.read a))
    else if source.lanes = 1 then some fun a b _ => write (source.read a) <<< target.width ||| write (source.read b)
    else some fun a _ _ => write (source.read a 1) <<< target.width ||| write (source.read a)
  | some target, none => (integerType source).map fun type =>
    let write := (target.writer words).get
    fun a _ _ => write (if type.signed then (type.read a).toInt64.toFloat else (type.read a).toFloat)
  | none, some source => (integerType target).map fun type a _ _ =>
    let x := whole (source.read a)
    if type.signed then
      let most := ((1 : UInt64) <<< (type.bits - 1) - 1).toInt64
      (max (-most - 1) (min most x.toInt64)).toUInt64
    else min (type.wrap 0xffffffffffffffff) x.toUInt64
  | none, none => none

/-- `none` for a function whose result the replay cannot vouch for. -/
def floatNamed (name : String) : Option FloatFunction := do
  let root :: words := name.splitOn "." | none
  guard (!words.any ["rm", "rp", "rs", "xorsign", "oob", "abs"].contains)
  let types := words.filter fun word => (Packing.named word).isSome || (integerType word).isSome
  if root = "cvt" then
    let [target, source] := types | none
    return ← conversion target source words
  let [type] := types | none
  let packing ← Packing.named type
  if root = "setp" then
    let holds ← words.findSome? relation
    return fun a b _ => (holds (packing.read a) (packing.read b)).toUInt64
  let f ← arithmetic root words
  let write := (packing.writer words).get
  let lane (a b c index : UInt64) := write (f (packing.read a index) (packing.read b index) (packing.read c index))
  return if packing.lanes = 1 then (lane · · · 0) else fun a b c => lane a b c 0 ||| lane a b c 1 <<< packing.width

/-- Any other function gives noise that depends only on its operands. -/
def meaning : Interpretation := fun function a b c =>
  let real := match function with | .float name _ => floatNamed name | _ => none
  real.elim (scramble 0 (hash (function, a, b, c))) (· a b c)

end Warpproof.Ptx.Replay
