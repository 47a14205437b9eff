/-! The numbers that equivalence is stated over. Rounding and overflow are not modelled. -/
namespace Warpproof
open Lean.Grind

/-- An ordered field with `exp`, `log` and `sqrt`. The real numbers are one, whatever `function` and
`parameter` are, so a theorem about every instance is a theorem about them. -/
class Reals (R : Type) extends Field R, LE R, LT R, Std.IsLinearOrder R, Std.LawfulOrderLT R, OrderedRing R where
  exp : R → R
  log : R → R
  sqrt : R → R
  /-- `erf`, `sin` and the like, by name. Nothing is assumed of them. -/
  function : String → R → R
  /-- The launcher's float arguments, by name. -/
  parameter : String → R
  exp_add : ∀ a b, exp (a + b) = exp a * exp b
  exp_pos : ∀ a, 0 < exp a
  one_lt_exp : ∀ a, 0 < a → 1 < exp a
  exp_log : ∀ a, 0 < a → exp (log a) = a
  sqrt_nonneg : ∀ a, 0 ≤ a → 0 ≤ sqrt a
  sqrt_mul_self : ∀ a, 0 ≤ a → sqrt a * sqrt a = a

/-- A float without rounding. `undefined` stands for NaN, and for whatever has no meaning here. -/
inductive Ideal (R : Type)
  | finite (value : R)
  | infinite (positive : Bool)
  | undefined

/-! Every operation gives `undefined` if an operand is. -/
namespace Ideal
open Classical
variable {R : Type} [Reals R]

def ofRat (value : Rat) : Ideal R := finite (Field.NormNum.ofRat value)

def neg : Ideal R → Ideal R
  | finite a => finite (-a)
  | infinite positive => infinite (!positive)
  | undefined => undefined

def add : Ideal R → Ideal R → Ideal R
  | finite a, finite b => finite (a + b)
  | finite _, infinite positive | infinite positive, finite _ => infinite positive
  | infinite one, infinite two => if one = two then infinite one else undefined
  | _, _ => undefined

noncomputable def mul : Ideal R → Ideal R → Ideal R
  | finite a, finite b => finite (a * b)
  | finite a, infinite positive | infinite positive, finite a =>
    if 0 < a then infinite positive else if a < 0 then infinite (!positive) else undefined
  | infinite one, infinite two => infinite (one == two)
  | _, _ => undefined

noncomputable def inv : Ideal R → Ideal R
  | finite a => if a = 0 then undefined else finite a⁻¹
  | infinite _ => finite 0
  | undefined => undefined

def exp : Ideal R → Ideal R
  | finite a => finite (Reals.exp a)
  | infinite positive => if positive then infinite true else finite 0
  | undefined => undefined

noncomputable def log : Ideal R → Ideal R
  | finite a => if 0 < a then finite (Reals.log a) else undefined
  | _ => undefined

noncomputable def sqrt : Ideal R → Ideal R
  | finite a => if 0 ≤ a then finite (Reals.sqrt a) else undefined
  | _ => undefined

def function (name : String) : Ideal R → Ideal R
  | finite a => finite (Reals.function name a)
  | _ => undefined

/-- `yes` if `a < b`, else `no`. The one that is not chosen may be undefined. -/
noncomputable def ifLess (a b yes no : Ideal R) : Ideal R :=
  match a, b with
  | finite a, finite b => if a < b then yes else no
  | finite _, infinite positive => if positive then yes else no
  | infinite positive, finite _ => if positive then no else yes
  | infinite one, infinite two => if !one && two then yes else no
  | _, _ => undefined

noncomputable def max (a b : Ideal R) : Ideal R := ifLess a b b a

noncomputable def min (a b : Ideal R) : Ideal R := (max a.neg b.neg).neg

/-- `actual` equals `wanted`, unless that is undefined. -/
def Refines (wanted actual : Ideal R) : Prop := wanted = undefined ∨ actual = wanted

end Ideal
end Warpproof
