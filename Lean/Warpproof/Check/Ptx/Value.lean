import Warpproof.Spec.Ptx.Arithmetic

/-! What the checker knows of a register or a stored value. -/
namespace Warpproof.Ptx

inductive Value
  | exact (value : UInt64)
  /-- `base + stride * k` for some `k ≤ count`, wrapped. Two values with one name are equal; 0 is no name. -/
  | within (base stride count : UInt64) (name : Nat)
  deriving DecidableEq, Hashable, Repr, Inhabited

def Value.any : Value := .within 0 1 0xffffffffffffffff 0

/-- `named[n]` is the value that the name `n + 1` stands for. -/
def Value.Holds (named : List UInt64) : Value → UInt64 → Prop
  | .exact value, actual => actual = value
  | .within base stride count name, actual =>
    (∃ k ≤ count, actual = base + stride * k) ∧ (name = 0 ∨ named[name - 1]? = some actual)

/-- The two are certainly equal. -/
def Value.same : Value → Value → Bool
  | .exact a, .exact b => a == b
  | .within _ _ _ a, .within _ _ _ b => a != 0 && a == b
  | _, _ => false

variable {named more : List UInt64} {a b : Value} {x y : UInt64}

theorem Value.any_holds : Value.any.Holds named x :=
  ⟨⟨x, by have := x.toNat_lt; simp [UInt64.le_iff_toNat_le]; omega, by simp⟩, .inl rfl⟩

theorem Value.Holds.mono (holds : a.Holds named x) (longer : named <+: more) : a.Holds more x := by
  obtain ⟨rest, rfl⟩ := longer
  cases a with
  | exact => exact holds
  | within => exact ⟨holds.1, holds.2.imp_right fun found => by grind⟩

theorem Value.same_sound (same : a.same b) (first : a.Holds named x) (second : b.Holds named y) : x = y := by
  cases a <;> cases b <;> simp only [Value.same, Value.Holds] at * <;> grind

end Warpproof.Ptx
