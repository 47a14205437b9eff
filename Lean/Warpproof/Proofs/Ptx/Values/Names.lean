import Std.Data.HashMap.Lemmas
import Warpproof.Check.Ptx.Values.Names
import Warpproof.Proofs.Ptx.Values.Bits
import Warpproof.Spec.Ptx.Machine

/-! Values with one recipe are equal. -/
namespace Warpproof.Ptx

variable {meaning : Interpretation} {memory : Object → Nat → UInt8} {named more : List UInt64} {recipe : Recipe}
  {a b c : Value} {x y z : UInt64}

def Recipe.Makes (meaning : Interpretation) (memory : Object → Nat → UInt8) (named : List UInt64) (result : UInt64) :
    Recipe → Prop
  | .apply function a b c =>
    ∃ x y z, a.Holds named x ∧ b.Holds named y ∧ c.Holds named z ∧ result = function.apply meaning x y z
  | .initial object offset size =>
    (assemble (fun offset => memory object offset) offset size).map (lowBits (8 * size).toUInt64) = some result
  | .unknown => True

theorem Recipe.Makes.mono (makes : recipe.Makes meaning memory named x) (longer : named <+: more) :
    recipe.Makes meaning memory more x := by
  cases recipe with
  | apply =>
    obtain ⟨x, y, z, first, second, third, same⟩ := makes
    exact ⟨x, y, z, first.mono longer, second.mono longer, third.mono longer, same⟩
  | _ => exact makes

theorem Recipe.Makes.unique (determinate : recipe.determinate) (first : recipe.Makes meaning memory named x)
    (second : recipe.Makes meaning memory named y) : x = y := by
  cases recipe with
  | apply =>
    simp only [Recipe.determinate, Value.determinate, Bool.and_eq_true] at determinate
    obtain ⟨_, _, _, a, b, c, rfl⟩ := first
    obtain ⟨_, _, _, a', b', c', rfl⟩ := second
    rw [Value.same_sound determinate.1.1 a a', Value.same_sound determinate.1.2 b b',
      Value.same_sound determinate.2 c c']
  | initial => exact Option.some.inj (first.symm.trans second)
  | unknown => cases determinate

theorem Fn.apply_comm {function : Fn} (symmetric : function.symmetric) :
    function.apply meaning x y z = function.apply meaning y x z := by
  unfold Fn.symmetric at symmetric
  split at symmetric <;> simp only [Fn.apply, Fn.exact, Option.getD_some]
  · rw [UInt64.add_comm]
  · rw [UInt64.mul_comm]
  · rw [UInt64.and_comm]
  · rw [UInt64.or_comm]
  · rw [UInt64.xor_comm]
  · simp only [Option.getD_none, Fn.commutes, Bool.true_and, decide_eq_true_eq]; grind
  iterate 2
    rw [Ty.wrap_eq_iff (by simpa [Ty.Proper] using symmetric)]
    simp only [Ty.less_iff, decide_eq_true_eq]
    split <;> split <;> omega
  · cases symmetric

theorem Recipe.of_makes {function : Fn} (first : a.Holds named x) (second : b.Holds named y) (third : c.Holds named z) :
    (Recipe.of function a b c).Makes meaning memory named (function.apply meaning x y z) := by
  unfold Recipe.of
  split
  · exact ⟨y, x, z, second, first, third, Fn.apply_comm (by simp_all)⟩
  · exact ⟨x, y, z, first, second, third, rfl⟩

structure Names.Sound (meaning : Interpretation) (memory : Object → Nat → UInt8) (named : List UInt64) (names : Names) :
    Prop where
  count : names.count = named.length
  table : ∀ (recipe : Recipe) (name : Nat), names.table[recipe]? = some name →
    ∃ x, named[name - 1]? = some x ∧ recipe.Makes meaning memory named x

theorem Value.Holds.rename {name : Nat} (holds : a.Holds named x) (found : named[name - 1]? = some x) :
    (a.rename name).Holds named x := by
  cases a with
  | exact => exact holds
  | within => exact ⟨holds.1, .inr found⟩

theorem Names.Sound.label {names : Names} (sound : names.Sound meaning memory named) (holds : a.Holds named x)
    (makes : recipe.Makes meaning memory named x) :
    ∃ more, named <+: more ∧ (names.label recipe a).1.Sound meaning memory more ∧
      (names.label recipe a).2.Holds more x := by
  obtain ⟨count, table⟩ := names
  obtain ⟨rfl : count = _, entries⟩ := sound
  have longer := List.prefix_append named [x]
  have old recipe name found :
    ∃ y, (named ++ [x])[name - 1]? = some y ∧ Recipe.Makes meaning memory (named ++ [x]) y recipe :=
    have ⟨y, at_, makes⟩ := entries recipe name found
    ⟨y, by grind, makes.mono longer⟩
  have fresh : (a.rename (named.length + 1)).Holds (named ++ [x]) x := (holds.mono longer).rename (by simp)
  simp only [Names.label]
  split
  · exact ⟨named, List.prefix_rfl, ⟨rfl, entries⟩, holds⟩
  split
  · exact ⟨_, longer, ⟨by simp, old⟩, fresh⟩
  split
  next name found =>
    have ⟨y, at_, made⟩ := entries _ _ found
    exact ⟨named, List.prefix_rfl, ⟨rfl, entries⟩, holds.rename (made.unique (by simp_all) makes ▸ at_)⟩
  · refine ⟨_, longer, ⟨by simp, fun other name found => ?_⟩, fresh⟩
    simp only [Std.HashMap.getElem?_insert, beq_iff_eq] at found
    split at found
    · cases found; subst other; exact ⟨x, by simp, makes.mono longer⟩
    · exact old _ _ found

end Warpproof.Ptx
