import Warpproof.Check.Algebra.Claim

/-! Laws of sums and of maxima. -/
namespace Warpproof.Algebra

/-- Nested sums, the outermost first, of `body` where `mask` holds. -/
structure Nest where
  counts : List Term
  mask : Term
  body : Total

def Nest.total (nest : Nest) : Total := nest.counts.foldr .sum ((Total.indicator nest.mask).mul nest.body)

/-- Each variable of nested sums is in its range. -/
def inRanges : List Term → Term
  | [] => .lit 1
  | count :: inner =>
    .bin .and ((Term.lane inner.length).within (.lit 0) (count.lift (inner.length + 1))) (inRanges inner)

/-- Carries a term from the body of `target` to that of `source`, given the target's variables, the innermost first. -/
def carry (source target : Nest) (values : List Term) (axis : Nat) : Term :=
  if axis < target.counts.length then values.getD axis (.lit 0)
  else .lane (axis - target.counts.length + source.counts.length)

def Nest.everywhere (nest : Nest) (claim : Claim) : Claim := nest.counts.foldr .all (.holds nest.mask ⟹ claim)

/-- `there` maps each summand of `source` to one of `target`, and `back` undoes that. -/
def Nest.embeds (source target : Nest) (there back : List Term) : Claim :=
  let carried (t : Term) := t.subst (carry source target there) .sym
  source.everywhere <| .holds <| .all <| carried (inRanges target.counts) :: carried target.mask ::
    (List.range source.counts.length).map fun axis => .bin .eq (carried (back.getD axis (.lit 0))) (.lane axis)

inductive FoldLaw
  | congr (count : Term) (x y : Total) | add (count : Term) (x y : Total) | scale (count : Term) (factor x : Total)
  | empty (count : Term) (x : Total) | last (count fewer : Term) (x : Total) | ones (count : Term)
  | nonneg (count : Term) (x : Total) | positive (count : Term) (x : Total) (witness : Term)
  /-- Covers tiling, masking, shifting and exchanging sums. -/
  | reindex (source target : Nest) (there back : List Term)
  | upper (count mask : Term) (x : Total) (value : Term)
  | least (count mask : Term) (x limit : Total) (witness : Term)

open Claim in
def FoldLaw.claim : FoldLaw → Claim
  | congr n x y => all n (equal x y) ⟹ equal (.sum n x) (.sum n y)
  | add n x y => equal (.sum n (x.add y)) (.add (.sum n x) (.sum n y))
  | scale n factor x => equal (.sum n (factor.lift.mul x)) (factor.mul (.sum n x))
  | empty n x => holds (.bin .le n (.lit 0)) ⟹ equal (.sum n x) (.const 0)
  | last n fewer x => holds (.bin .le (.lit 0) fewer) ⟹ holds (.bin .eq n (.bin .add fewer (.lit 1))) ⟹
    equal (.sum n x) (.add (.sum fewer x) (x.subst fewer.binding))
  | ones n => holds (.bin .le (.lit 0) n) ⟹ equal (.sum n (.const 1)) (.ofInt n)
  | nonneg n x => all n (sign .nonneg x) ⟹ sign .nonneg (.sum n x)
  | positive n x witness =>
    all n (sign .nonneg x) ⟹ inRange witness n ⟹ sign .positive (x.subst witness.binding) ⟹ sign .positive (.sum n x)
  | reindex source target there back => source.embeds target there back ⟹ target.embeds source back there ⟹
    source.everywhere (equal source.body (target.body.subst (carry source target there))) ⟹
      equal source.total target.total
  | upper n mask x value => inRange value n ⟹ holds (mask.subst value.binding .sym) ⟹
    sign .nonneg ((Total.greatest n mask x).sub (x.subst value.binding))
  | least n mask x limit witness => inRange witness n ⟹ holds (mask.subst witness.binding .sym) ⟹
    all n (holds mask ⟹ sign .nonneg (limit.lift.sub x)) ⟹ sign .nonneg (limit.sub (.greatest n mask x))

end Warpproof.Algebra
