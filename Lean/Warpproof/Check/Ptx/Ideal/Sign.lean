import Warpproof.Check.Ptx.Ideal.Polynomial

/-! A cheap test of signs. -/
namespace Warpproof.Ptx.Normal

/-- The signs that a number may have. -/
structure Sign where
  negative : Bool
  zero : Bool
  positive : Bool
  deriving DecidableEq

namespace Sign

def any : Sign := ⟨true, true, true⟩
def above : Sign := ⟨false, false, true⟩
def atLeast : Sign := ⟨false, true, true⟩
def nonzero : Sign := ⟨true, false, true⟩

def of (value : Rat) : Sign := ⟨value.num < 0, value.num = 0, 0 < value.num⟩

def meet (s t : Sign) : Sign := ⟨s.negative && t.negative, s.zero && t.zero, s.positive && t.positive⟩

def add (s t : Sign) : Sign :=
  ⟨s.negative || t.negative, s.zero && t.zero || s.negative && t.positive || s.positive && t.negative,
    s.positive || t.positive⟩

def mul (s t : Sign) : Sign :=
  ⟨s.negative && t.positive || s.positive && t.negative, s.zero || t.zero,
    s.positive && t.positive || s.negative && t.negative⟩

def pow (s : Sign) (power : Int) : Sign := if power % 2 = 0 then ⟨false, s.zero, true⟩ else s

end Sign

def Monomial.sign (signs : Nat → Sign) : Monomial → Sign
  | .one => .above
  | .times a k rest => ((signs a).pow k).mul (rest.sign signs)

def Polynomial.sign (signs : Nat → Sign) (p : Polynomial) : Sign :=
  p.foldr (fun s rest => ((Sign.of s.coefficient).mul (s.monomial.sign signs)).add rest) (.of 0)

end Warpproof.Ptx.Normal
