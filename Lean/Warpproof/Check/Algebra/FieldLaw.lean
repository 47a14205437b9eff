import Warpproof.Check.Algebra.Claim

/-! Laws of logic, of functions and of signs. -/
namespace Warpproof.Algebra

/-- An integer as a real number, with its outermost operation done on the reals. -/
def embed : Term → Total
  | .lit value => .const value
  | .bin .add a b => .add (.ofInt a) (.ofInt b)
  | .bin .sub a b => .sub (.ofInt a) (.ofInt b)
  | .bin .mul a b => .mul (.ofInt a) (.ofInt b)
  | .ite condition a b => .choose condition (.ofInt a) (.ofInt b)
  | other => .ofInt other

def Sign.ofTerm (t : Term) : Sign → Term
  | .positive => (Term.lit 0).lt t
  | .nonneg => .bin .le (.lit 0) t
  | .nonzero => t

inductive FieldLaw
  | cases (condition : Term) (claim : Claim) | signCases (x : Total) (claim : Claim) | absurd (claim : Claim)
  | instance (count : Term) (body : Claim) (value : Term) | both (c d : Term) | apply (p q : Claim)
  | loadCongr (buffer : Nat) (s t : Term) | ofIntCongr (s t : Term) | applyCongr (fn : Func) (x y : Total)
  | stepCongr (x y : Total) | embed (t : Term)
  | shift (signed : Bool) (width places : Nat) (a amount : Term)
  | invConst (numerator : Int) (denominator : Nat) | invMul (x y : Total) | invInv (x : Total) | invExp (x : Total)
  | cancel (x : Total) | expZero | expAdd (x y : Total) | expLog (x : Total) | logExp (x : Total)
  | logMul (x y : Total) | sqrtSquare (x : Total)
  | chooseYes (c : Term) (x y : Total) | chooseNo (c : Term) (x y : Total) | indicatorAnd (c d : Term)
  | pickYes (test x y : Total) | pickNo (test x y : Total) | pickLinear (test x y : Total)
  | stepOfStep (x y test : Total) | maxPick (x y : Total)
  | maxLeft (x y : Total) | maxRight (x y : Total) | maxLeast (x y z : Total) | antisymm (x y : Total)
  | signCongr (s : Sign) (x y : Total) | signOfInt (s : Sign) (t : Term) | signMul (s : Sign) (x y : Total)
  | signInv (s : Sign) (x : Total) | signConst (s : Sign) (numerator : Int) (denominator : Nat)
  | weaken (s : Sign) (x : Total) | strengthen (x : Total) | factor (x y : Total)
  | addNonneg (x y : Total) | addPositive (x y : Total) | square (x : Total)
  | expPositive (x : Total) | logPositive (x : Total) | sqrtNonneg (x : Total) | sqrtPositive (x : Total)

open Claim in
def FieldLaw.claim : FieldLaw → Claim
  | cases c p => (holds c ⟹ p) ⟹ (holds c.not ⟹ p) ⟹ p
  | signCases x p => (sign .positive x ⟹ p) ⟹ (sign .nonneg x.neg ⟹ p) ⟹ p
  | absurd p => holds (.lit 0) ⟹ p
  | «instance» n body value => all n body ⟹ inRange value n ⟹ body.subst value.binding
  | both c d => holds c ⟹ holds d ⟹ holds (.bin .and c d)
  | apply p q => (p ⟹ q) ⟹ p ⟹ q
  | loadCongr buffer s t => holds (.bin .eq s t) ⟹ equal (.load buffer s) (.load buffer t)
  | ofIntCongr s t => holds (.bin .eq s t) ⟹ equal (.ofInt s) (.ofInt t)
  | applyCongr fn x y => equal x y ⟹ equal (x.apply fn) (y.apply fn)
  | stepCongr x y => equal x y ⟹ equal x.step y.step
  | embed t => equal (.ofInt t) (Algebra.embed t)
  | shift signed width places a amount =>
    let bits := if signed then a else .bin .mod a (.lit (2 ^ width))
    holds (.bin .eq amount (.lit places)) ⟹
      holds (.bin .eq (.bin (.machine (if signed then .shrs else .shru) width) a amount)
        (.wrap width 0 (.bin .div bits (.lit (2 ^ min width places)))))
  | invConst n d => equal (.apply .inv (.ratio n d)) (.const (mkRat n d)⁻¹)
  | invMul x y => equal ((x.mul y).apply .inv) ((x.apply .inv).mul (y.apply .inv))
  | invInv x => equal ((x.apply .inv).apply .inv) x
  | invExp x => equal ((x.apply .exp).apply .inv) (x.neg.apply .exp)
  | cancel x => sign .nonzero x ⟹ equal (x.mul (x.apply .inv)) (.const 1)
  | expZero => equal (.apply .exp (.const 0)) (.const 1)
  | expAdd x y => equal ((x.apply .exp).mul (y.apply .exp)) ((x.add y).apply .exp)
  | expLog x => sign .positive x ⟹ equal ((x.apply .log).apply .exp) x
  | logExp x => equal ((x.apply .exp).apply .log) x
  | logMul x y =>
    sign .positive x ⟹ sign .positive y ⟹ equal ((x.mul y).apply .log) ((x.apply .log).add (y.apply .log))
  | sqrtSquare x => sign .nonneg x ⟹ equal ((x.apply .sqrt).mul (x.apply .sqrt)) x
  | chooseYes c x y => holds c ⟹ equal (.choose c x y) x
  | chooseNo c x y => holds c.not ⟹ equal (.choose c x y) y
  | indicatorAnd c d => equal ((Total.indicator c).mul (.indicator d)) (.indicator (.bin .and c d))
  | pickYes test x y => sign .positive test ⟹ equal (test.pick x y) x
  | pickNo test x y => sign .nonneg test.neg ⟹ equal (test.pick x y) y
  | pickLinear test x y => equal (test.pick x y) (y.add (test.step.mul (x.sub y)))
  | stepOfStep x y test =>
    equal (x.add (y.mul test.step)).step (x.step.add (test.step.mul ((x.add y).step.sub x.step)))
  | maxPick x y => equal (x.max y) ((y.sub x).pick y x)
  | maxLeft x y => sign .nonneg ((x.max y).sub x)
  | maxRight x y => sign .nonneg ((x.max y).sub y)
  | maxLeast x y z => sign .nonneg (z.sub x) ⟹ sign .nonneg (z.sub y) ⟹ sign .nonneg (z.sub (x.max y))
  | antisymm x y => sign .nonneg (y.sub x) ⟹ sign .nonneg (x.sub y) ⟹ equal x y
  | signCongr s x y => equal x y ⟹ sign s y ⟹ sign s x
  | signOfInt s t => holds (s.ofTerm t) ⟹ sign s (.ofInt t)
  | signMul s x y => sign s x ⟹ sign s y ⟹ sign s (x.mul y)
  | signInv s x => sign s x ⟹ sign s (x.apply .inv)
  | signConst s n d =>
    let value := mkRat n d
    if 0 < value.num ∨ (if value.num = 0 then s = .nonneg else s = .nonzero) then sign s (.const value)
    else holds (.lit 1)
  | weaken s x => sign .positive x ⟹ sign s x
  | strengthen x => sign .nonneg x ⟹ sign .nonzero x ⟹ sign .positive x
  | factor x y => sign .nonzero (x.mul y) ⟹ sign .nonzero x
  | addNonneg x y => sign .nonneg x ⟹ sign .nonneg y ⟹ sign .nonneg (x.add y)
  | addPositive x y => sign .positive x ⟹ sign .nonneg y ⟹ sign .positive (x.add y)
  | square x => sign .nonneg (x.mul x)
  | expPositive x => sign .positive (x.apply .exp)
  | logPositive x => sign .positive (x.sub (.const 1)) ⟹ sign .positive (x.apply .log)
  | sqrtNonneg x => sign .nonneg x ⟹ sign .nonneg (x.apply .sqrt)
  | sqrtPositive x => sign .positive x ⟹ sign .positive (x.apply .sqrt)

end Warpproof.Algebra
