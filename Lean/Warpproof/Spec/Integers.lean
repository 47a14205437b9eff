/-! Machine integers. A value of width `w` is an `Int`, read as two's complement. -/
namespace Warpproof

/-- The signed value of the low `width` bits of `x`. -/
def wrap (width : Nat) (x : Int) : Int := x.bmod (2 ^ width)

/-- The unsigned value of the low `width` bits of `x`. -/
def unsigned (width : Nat) (x : Int) : Int := x % 2 ^ width

/-- Binary operations; a final `s` or `u` says how the operands are read. -/
inductive IntOp
  | add | sub | mul | mulhiu | divs | divu | rems | remu
  | and | or | xor | shl | shrs | shru | mins | minu | maxs | maxu
  deriving DecidableEq, Repr

/-- The result on signed operands, before it is wrapped to the width. -/
def IntOp.apply (w : Nat) (a b : Int) : IntOp → Int
  | .add => a + b
  | .sub => a - b
  | .mul => a * b
  | .mulhiu => unsigned w a * unsigned w b / 2 ^ w
  | .divs => a.tdiv b
  | .divu => unsigned w a / unsigned w b
  | .rems => a.tmod b
  | .remu => unsigned w a % unsigned w b
  | .and => (BitVec.ofInt w a &&& BitVec.ofInt w b).toInt
  | .or => (BitVec.ofInt w a ||| BitVec.ofInt w b).toInt
  | .xor => (BitVec.ofInt w a ^^^ BitVec.ofInt w b).toInt
  | .shl => (BitVec.ofInt w a <<< min w b.toNat).toInt
  | .shrs => a >>> min w b.toNat
  | .shru => unsigned w a >>> min w b.toNat
  | .mins => min a b
  | .minu => min (unsigned w a) (unsigned w b)
  | .maxs => max a b
  | .maxu => max (unsigned w a) (unsigned w b)

/-- Division by zero and signed division that overflows are undefined behaviour. -/
def IntOp.defined (w : Nat) (a b : Int) : IntOp → Bool
  | .divs | .rems => b ≠ 0 ∧ ¬(b = -1 ∧ a = -2 ^ (w - 1))
  | .divu | .remu => b ≠ 0
  | _ => true

/-- A shift by the width or more gives an arbitrary value. -/
def IntOp.specified (w : Nat) (b : Int) : IntOp → Bool
  | .shl | .shrs | .shru => 0 ≤ b ∧ b < w
  | _ => true

inductive Predicate | eq | ne | slt | sle | sgt | sge | ult | ule | ugt | uge

def Predicate.apply (w : Nat) (a b : Int) : Predicate → Bool
  | .eq => a = b
  | .ne => a ≠ b
  | .slt => a < b
  | .sle => a ≤ b
  | .sgt => a > b
  | .sge => a ≥ b
  | .ult => unsigned w a < unsigned w b
  | .ule => unsigned w a ≤ unsigned w b
  | .ugt => unsigned w a > unsigned w b
  | .uge => unsigned w a ≥ unsigned w b

end Warpproof
