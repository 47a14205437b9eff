import Warpproof.Proofs.Equivalence.Totals

/-! Reductions, scans and matrix products refine their folds. -/
namespace Warpproof.Ttir.Executor
open Ideal

variable {R : Type} [Reals R] {scene : Scene R} {symbols more : List Int} {lanes : Nat → Int} {lane : Nat}
  {point : Point} {regs : Registers (Ideal R)} {around : Surroundings (Ideal R)} {fn : Fn} {op : Fold}
  {junk a b : Scalar (Ideal R)} {combiner : Combiner} {formula : Formula Term} {reg : Reg} {elem : Elem}

theorem foldOf_apply (found : foldOf fn = some op) :
    fn.apply junk [a, b] = .float (op.binary.apply a.ideal b.ideal) := by
  unfold foldOf at found
  split at found
  case h_2 => cases found
  split at found
  case h_2 => cases found
  rename_i meaning
  have same := List.find?_some found
  simp only [Fn.apply, Floats.apply_ideal, meaning, of_decide_eq_true same]
  rfl

theorem multiplies_apply (found : multiplies fn = true) : fn.apply junk [a, b] = .float (a.ideal.mul b.ideal) := by
  unfold multiplies at found
  split at found
  case h_2 => cases found
  split at found
  case h_2 => cases found
  rename_i meaning
  simp only [Fn.apply, Floats.apply_ideal, meaning, of_decide_eq_true found]
  rfl

theorem combinerFold_apply (found : combinerFold combiner = some op) (element : Nat → Scalar (Ideal R)) (count : Nat) :
    ((combiner.fold regs junk ((List.range (count + 1)).map fun k => [element k])).getD 0 default).ideal =
      op.apply (fun k => (element k).ideal) (count + 1) := by
  unfold combinerFold at found
  split at found
  case h_2 => cases found
  rename_i left right result fn operands results
  obtain ⟨⟨distinct, rfl, rfl⟩, folds⟩ := Option.ite_none_right_eq_some.mp found
  suffices ∃ x, Combiner.fold ⟨[left, right], [(result, fn, [left, right])], [result]⟩ regs junk
      ((List.range (count + 1)).map fun k => [element k]) = [x] ∧
      x.ideal = op.apply (fun k => (element k).ideal) (count + 1) by
    obtain ⟨x, single, value⟩ := this
    rw [single]
    exact value
  simp only [List.range_succ_eq_map (n := count), List.map_cons, Combiner.fold]
  induction count with
  | zero => exact ⟨_, rfl, (empty_binary ..).symm⟩
  | succ count ih =>
    obtain ⟨x, single, value⟩ := ih
    refine ⟨.float (op.binary.apply x.ideal (element (count + 1)).ideal), ?_, by rw [value]; rfl⟩
    rw [List.range_succ, List.map_append, List.map_append, List.foldl_append, single]
    simp [Registers.get, Registers.tensor, List.lookup_cons, beq_false_of_ne distinct.symm, foldOf_apply folds]

theorem Point.Holds.folded {shape : Shape} {source : Reg} {change : Nat → Term} {bound : Nat → Int}
    (holds : point.Holds scene symbols regs)
    (places : shape.Places (fun axis => (change axis).eval (scene.world (symbols ++ more)) bound) lane) :
    (((point.value shape source).real.subst change).denote (scene.world (symbols ++ more)) scene.contents bound).Refines
      (regs.get source lane).ideal := ((holds.describes more places source).subst).real

theorem Point.Holds.reduce {result shape : Shape} {source : Reg} {axis : Nat} (holds : point.Holds scene symbols regs)
    (places : result.Places lanes lane) (combines : combinerFold combiner = some op)
    (found : point.reduce result source shape axis op = some formula) :
    (formula.denote (scene.world (symbols ++ more)) scene.contents lanes).Refines
      (Op.valueAt ⟨reg, result, elem, .reduce [source] shape axis combiner 0⟩ regs around lane).ideal := by
  obtain ⟨⟨inside, positive, rfl⟩, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp found
  obtain ⟨outer, extent, inner, rfl, rfl⟩ := Shape.split_at inside
  rw [Shape.extent_at] at positive
  obtain ⟨count, rfl⟩ : ∃ count, extent = count + 1 := ⟨extent - 1, by omega⟩
  have places : Shape.Places (outer ++ inner) lanes lane := by simpa using places
  simp only [Op.valueAt, Shape.extent_at, Shape.stride_at, List.map_cons, List.map_nil, combinerFold_apply combines,
    Formula.denote, Formula.eval, Term.eval, Int.toNat_natCast]
  exact .fold op fun k below => holds.folded (places.inserting below)

theorem Point.Holds.scan {shape : Shape} {source : Reg} {axis : Nat} (holds : point.Holds scene symbols regs)
    (places : shape.Places lanes lane) (combines : combinerFold combiner = some op)
    (found : point.scan shape source axis op = some formula) :
    (formula.denote (scene.world (symbols ++ more)) scene.contents lanes).Refines
      (Op.valueAt ⟨reg, shape, elem, .scan [source] axis false combiner 0⟩ regs around lane).ideal := by
  obtain ⟨inside, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp found
  obtain ⟨outer, extent, inner, rfl, rfl⟩ := Shape.split_at inside
  obtain ⟨i, here, j, rfl, small, smaller, value, along⟩ := places.overriding (world := scene.world (symbols ++ more))
  have count : ((here : Int) + 1).toNat = here + 1 := by omega
  have moved (k : Nat) : (i * extent + here) * Shape.size inner + j - here * Shape.size inner + k * Shape.size inner =
      (i * extent + k) * Shape.size inner + j := by
    simp only [Nat.add_mul]
    omega
  simp only [Op.valueAt, Shape.coordinate, Shape.extent_at, Shape.stride_at, (div_mod_of_lt smaller).1,
    (div_mod_of_lt small).2, Bool.false_eq_true, if_false, List.map_cons, List.map_nil, combinerFold_apply combines,
    Formula.denote, Formula.eval, Term.eval, Bin.apply, value, count, moved]
  exact .fold op fun k below => holds.folded (along extent k (by omega))

private theorem accumulated (start : Scalar (Ideal R)) (addend : Nat → Ideal R) (count : Nat) :
    ((List.range count).foldl (fun sum k => .float (sum.ideal.add (addend k))) start).ideal =
      start.ideal.add (Fold.sum.apply addend count) := by
  induction count with
  | zero => exact (ideal_add_zero _).symm
  | succ count ih =>
    rw [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil, ih]
    exact ideal_add_assoc ..

theorem Point.Holds.dot {shape : Shape} {a b acc : Reg} {depth : Nat} {mul add : Fn}
    (holds : point.Holds scene symbols regs) (places : shape.Places lanes lane) (product : multiplies mul = true)
    (sum : foldOf add = some .sum) (found : point.dot shape a b acc depth = some formula) :
    (formula.denote (scene.world (symbols ++ more)) scene.contents lanes).Refines
      (Op.valueAt ⟨reg, shape, elem, .dot a b acc depth mul add⟩ regs around lane).ideal := by
  unfold Point.dot at found
  split at found
  case h_2 => cases found
  rename_i columns rows outer reversed
  cases found
  simp only [Op.valueAt, reversed, List.getD_cons_zero, List.getD_cons_succ, foldOf_apply sum,
    multiplies_apply product, Fold.binary, Binary.apply, accumulated]
  refine .binary .add (holds.describes more places acc).real
    (.fold .sum fun k (below : k < depth) => .binary .mul ?_ ?_)
  · have places : Shape.Places ((outer.reverse ++ [rows]) ++ [columns]) lanes lane := by
      simpa [List.reverse_eq_iff.mp reversed] using places
    obtain ⟨row, here, j, rfl, small, zero, _, along⟩ := places.overriding (world := scene.world (symbols ++ more))
    obtain rfl : j = 0 := Nat.lt_one_iff.mp zero
    exact holds.folded (by simpa [Shape.size, (div_mod_of_lt small).1] using along depth k below)
  · have places : Shape.Places (outer.reverse ++ rows :: [columns]) lanes lane := by
      simpa [List.reverse_eq_iff.mp reversed] using places
    obtain ⟨batch, here, j, rfl, small, smaller, _, along⟩ := places.overriding (world := scene.world (symbols ++ more))
    simp only [Shape.size, Nat.mul_one, List.length_reverse] at smaller along ⊢
    rw [(div_mod_of_lt smaller).1, (div_mod_of_lt smaller).2, (div_mod_of_lt small).1]
    exact holds.folded (along depth k below)

end Warpproof.Ttir.Executor
