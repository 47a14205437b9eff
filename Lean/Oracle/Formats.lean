/-! Binary floating-point formats. A value of any of them is held in a double. -/
namespace Warpproof

structure Format where
  exponent : Nat
  mantissa : Nat
  /-- False if the largest exponent holds ordinary numbers, and one NaN. -/
  hasInfinity : Bool := true
  deriving BEq

namespace Format

def named : String → Option Format
  | "f64" => some { exponent := 11, mantissa := 52 }
  | "f32" => some { exponent := 8, mantissa := 23 }
  | "f16" => some { exponent := 5, mantissa := 10 }
  | "bf16" => some { exponent := 8, mantissa := 7 }
  | "f8E5M2" | "f8e5m2" => some { exponent := 5, mantissa := 2 }
  | "f8E4M3FN" | "f8e4m3" => some { exponent := 4, mantissa := 3, hasInfinity := false }
  | _ => none

def infinity : Float := 1 / 0
def notANumber : Float := 0 / 0
def isNegative (x : Float) : Bool := x.toBits >>> 63 = 1
def withSignOf (sign magnitude : Float) : Float := if isNegative sign then -magnitude.abs else magnitude.abs

def roundToEven (x : Float) : Float :=
  let units : Float := 4503599627370496
  if x.abs < units then withSignOf x (x.abs + units - units) else x

def roundToZero (x : Float) : Float := withSignOf x x.abs.floor

variable (format : Format)

def signBit : Nat := 1 <<< (format.exponent + format.mantissa)
def leastExponent : Int := 2 - (1 <<< (format.exponent - 1) : Nat)

/-- The first pattern of bits that is no finite number. -/
def finiteLimit : Nat := format.signBit - if format.hasInfinity then 1 <<< format.mantissa else 1

def ofBits (bits : Nat) : Float :=
  let pattern := bits % format.signBit
  let steps := (pattern >>> format.mantissa) - 1
  let magnitude :=
    if pattern < format.finiteLimit then
      (pattern - steps <<< format.mantissa).toUInt64.toFloat.scaleB (format.leastExponent + steps - format.mantissa)
    else if format.hasInfinity && pattern = format.finiteLimit then infinity
    else notANumber
  if bits / format.signBit % 2 = 1 then -magnitude else magnitude

def exponentOf (x : Float) : Int := if x == 0 then format.leastExponent else max (x.frExp.2 - 1) format.leastExponent

def toBits (x : Float) : Nat :=
  if x.isNaN then format.signBit - 1 else
  (if isNegative x then format.signBit else 0) + if x.isInf then format.finiteLimit else
    let exponent := format.exponentOf x
    let significand := (x.abs.scaleB (format.mantissa - exponent)).toUInt64.toNat
    (exponent - format.leastExponent).toNat <<< format.mantissa + significand

/-- The function that rounds to the format; the thunk keeps its set-up out of each call. As on
NVIDIA's GPUs, an 8-bit format saturates. -/
def rounding (towardsZero : Bool := false) : Thunk (Float → Float) :=
  if format.mantissa = 52 then .pure id
  else if format.mantissa = 23 && !towardsZero then .pure (·.toFloat32.toFloat)
  else
    let largest := format.ofBits (format.finiteLimit - 1)
    let saturates := format.signBit = 128
    .pure fun x =>
      if x.isNaN || (x.isInf && !saturates) then x else
      let scale := format.mantissa - format.exponentOf x
      let rounded := ((if towardsZero then roundToZero else roundToEven) (x.scaleB scale)).scaleB (-scale)
      if rounded.abs ≤ largest then rounded else withSignOf x (if saturates || towardsZero then largest else infinity)

end Format
end Warpproof
