import Warpproof.Check.Ptx.Values.Range

/-! What the outcome of a comparison tells of its first operand. -/
namespace Warpproof.Ptx

/-- Narrows `own`, given that `relation` between it and `other` came out as `outcome`. -/
def Relation.narrow (own other : Range) : Relation → (outcome : Bool) → Range
  | .lt, true | .ge, false => own.clip own.least (other.most - 1)
  | .le, true | .gt, false => own.clip own.least other.most
  | .gt, true | .le, false => own.clip (other.least + 1) own.most
  | .ge, true | .lt, false => own.clip other.least own.most
  | .eq, true | .ne, false => own.clip other.least other.most
  | .ne, true | .eq, false =>
    if other.most ≤ own.least ∧ other.count = 0 then own.clip (other.least + 1) own.most else own

def Value.refine (own other : Value) (relation : Relation) (type : Ty) (outcome : Bool) : Value :=
  -- The bits that the comparison reads must determine the whole register.
  if 0 < type.bits ∧ type.bits ≤ 64 ∧ own.range.most < own.range.least + modulus type.bits then
    ((relation.narrow (own.view type) (other.view type) outcome).fit own.range.least (modulus type.bits)).value
  else own

end Warpproof.Ptx
