import Warpproof.Spec.Formula

/-! The number that a float constant stands for. A kernel holds `1e-5` and `log2 e` only after rounding,
and read exactly they would equal nothing in its reference. -/
namespace Warpproof.Constant

/-- The largest power of two that is at most `x`, which is positive. -/
def scale (x : Rat) : Rat :=
  let guess : Rat := 2 ^ x.num.toNat.log2 / 2 ^ x.den.log2
  if guess ≤ x then guess else guess / 2

/-- The nearest number with `precision` significant bits; a tie goes to the even one. -/
def round (precision : Nat) (x : Rat) : Rat :=
  let unit := scale x * 2 / 2 ^ precision
  let above := x / unit + 1 / 2
  (if above.den = 1 then above.floor / 2 * 2 else above.floor : Int) * unit

/-- The continued fraction of `x`, cut off after `depth` divisions. -/
def convergent : Nat → Rat → Rat
  | 0, x => x.floor
  | depth + 1, x => x.floor + (convergent depth (x - x.floor)⁻¹)⁻¹

variable {I : Type}

/-- `log2 e`, `log 2`, `sqrt 2` and the product that attention folds into one constant, each after its first digits. -/
def irrationals : List (Rat × Formula I) :=
  [(1.44269504088896340736, .unary .inv (.unary .log (.const 2))),
   (0.69314718055994530942, .unary .log (.const 2)),
   (1.41421356237309504880, .unary .sqrt (.const 2)),
   (2.04027889319357896350, .binary .mul (.unary .sqrt (.const 2)) (.unary .inv (.unary .log (.const 2))))]

/-- A number that rounds to the same float as the positive `x`: one of `irrationals` times a power of two,
or else the first convergent that does. -/
def ideal (precision : Nat) (x : Rat) : Formula I :=
  let x := round precision x
  match (irrationals (I := I)).find? fun row => round precision row.1 / scale row.1 = x / scale x with
  | some (digits, formula) => .binary .mul (.const (scale x / scale digits)) formula
  | none => .const <| ((List.range 80).findSome? fun depth =>
      Option.guard (fun near => 0 < near ∧ round precision near = x) (convergent depth x)).getD x

end Constant

/-- The constant of this type whose value, as a double, has these bits. -/
def Formula.literal {I : Type} (type : String) (bits : Nat) : Formula I :=
  let positive := bits < 2 ^ 63
  let exponent := bits / 2 ^ 52 % 2048
  let fraction := bits % 2 ^ 52
  let magnitude := mkRat (if exponent = 0 then 2 * fraction else (2 ^ 52 + fraction) * 2 ^ exponent : Nat) (2 ^ 1075)
  if exponent = 2047 then if fraction = 0 then .infinity positive else .undefined
  else if magnitude = 0 then .const 0
  else
    let value := Constant.ideal (if type = "f64" then 53 else 24) magnitude
    if positive then value else .unary .neg value

end Warpproof
