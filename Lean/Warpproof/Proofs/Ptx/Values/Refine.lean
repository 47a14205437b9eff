import Warpproof.Check.Ptx.Values.Refine
import Warpproof.Proofs.Ptx.Values.Value

namespace Warpproof.Ptx

variable {named : List UInt64} {own other : Range} {a b : Value} {relation : Relation} {type : Ty} {x y : UInt64}

theorem Relation.narrow_has (proper : type.Proper) (first : own.Has (type.toInt x))
    (second : other.Has (type.toInt y)) :
    (relation.narrow own other (relation.holds type x y)).Has (type.toInt x) := by
  have := first.bounds
  have := second.bounds
  have single := fun count => second.single (.inl count)
  have := @Ty.wrap_eq_iff type x y proper
  cases outcome : relation.holds type x y <;> cases relation <;> simp only [Relation.narrow] <;>
    simp only [Relation.holds, Ty.less_iff] at outcome <;> (try split) <;>
    first | exact first | exact first.clip (by grind) (by grind)

theorem Value.Holds.refine (first : a.Holds named x) (second : b.Holds named y) :
    (a.refine b relation type (relation.holds type x y)).Holds named x := by
  unfold Value.refine
  split
  next fits =>
    have proper : type.Proper := ⟨fits.1, fits.2.1⟩
    have narrowed := relation.narrow_has proper (first.view proper) (second.view proper)
    obtain ⟨n, has, rfl⟩ := first.range
    have := has.bounds
    have congruent :=
      Int.dvd_neg.2 (Int.dvd_add (type.toInt_spec (x := .ofInt n) proper).1 (@ofInt_congruent type.bits n))
    exact (narrowed.fit (dvd_of_eq congruent (by omega)) this.1 (by omega)).value
  · exact first

end Warpproof.Ptx
