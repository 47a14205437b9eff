import Warpproof.Check.Ptx.Memory.Claim

/-! What claims, stamps and kins say about real accesses. -/
namespace Warpproof.Ptx
variable {S : Type} {named more : List UInt64} {claim : Claim} {access first second : Access}

/-- `access` is one of those that the claim describes. -/
structure Claim.Covers (named : List UInt64) (claim : Claim) (access : Access) : Prop where
  object : access.object = claim.object
  offset : ∃ k ≤ claim.count, access.offset = claim.offset + claim.stride * k
  size : access.size = claim.size
  writes : access.writes = claim.writes
  manner : access.manner = claim.manner
  value : ∀ value, claim.value = some value → ∃ actual, access.value = some actual ∧ value.Holds named actual

/-- `marks` bears out `Absorbs.absorbs`. -/
def Absorbs.Lawful [Absorbs S] (marks : S → Point → Prop) : Prop :=
  ∀ newer older x, Absorbs.absorbs newer older → marks older x → marks newer x

theorem Claim.Covers.within (covers : claim.Covers named access) :
    claim.offset ≤ access.offset ∧ access.offset + access.size ≤ claim.limit := by
  obtain ⟨k, bounded, offset⟩ := covers.offset
  have := Nat.mul_le_mul_left claim.stride bounded
  simp only [Claim.limit, covers.size]; omega

theorem Claim.Covers.single (covers : claim.Covers named access) (single : claim.count = 0) :
    access.offset = claim.offset ∧ access.offset + access.size = claim.limit := by
  have := covers.within
  simp only [Claim.limit, single, covers.size] at this ⊢; omega

namespace Shadow

def Stores (size phase : Nat) (value : UInt64) (access : Access) : Prop :=
  access.writes ∧ access.manner = {} ∧ access.size = size ∧ access.offset % size = phase ∧ access.value = some value

def Kin.Admits (named : List UInt64) (access : Access) : Kin → Prop
  | .none => True
  | .atomic first count =>
    ∃ block, access.manner.atomic = some ⟨block, first, count⟩ ∧ first ≤ block ∧ block < first + count
  | .constant size phase value => Stores size phase value access
  | .named size phase name => ∃ value, named[name - 1]? = some value ∧ Stores size phase value access

theorem Kin.Admits.mono {kin : Kin} (admits : kin.Admits named access) (longer : named <+: more) :
    kin.Admits more access := by
  cases kin with
  | named =>
    obtain ⟨rest, rfl⟩ := longer
    obtain ⟨value, found, stores⟩ := admits
    exact ⟨value, by grind, stores⟩
  | _ => exact admits

theorem Stores.spare {size phase value object offset} (a : Stores size phase value first)
    (b : Stores size phase value second) : first.conflicts second object offset = false := by
  refine Bool.eq_false_iff.2 fun conflicts => ?_
  simp only [Access.conflicts, Access.touches, Bool.and_eq_true, decide_eq_true_eq] at conflicts
  obtain ⟨⟨⟨⟨⟨_, _, _⟩, _, _, _⟩, _⟩, _⟩, differ⟩ := conflicts
  unfold Stores at a b
  have le {x y : Nat} (congruent : x % size = y % size) (near : x < y + size) : x ≤ y := by
    have := Nat.sub_mod_eq_zero_of_mod_eq congruent
    by_cases x ≤ y
    · assumption
    · rw [Nat.mod_eq_of_lt (by omega)] at this; omega
  have same : first.offset = second.offset := Nat.le_antisymm (le (by omega) (by omega)) (le (by omega) (by omega))
  simp [Access.agrees, Access.leaves, a, b, same] at differ

theorem Kin.shares_iff {a b : Kin} : a.shares b ↔ a ≠ .none ∧ a = b := by cases a <;> simp [Kin.shares, Kin.isNone]

theorem Kin.isNone_iff {kin : Kin} : kin.isNone ↔ kin = .none := by cases kin <;> simp [Kin.isNone]

theorem Kin.spare {a b : Kin} {object offset} (shares : b.shares a) (earlier : a.Admits named first)
    (later : b.Admits named second) : first.conflicts second object offset = false := by
  obtain ⟨proper, rfl⟩ := Kin.shares_iff.1 shares
  cases b with
  | none => exact absurd rfl proper
  | atomic =>
    obtain ⟨_, a, _⟩ := earlier
    obtain ⟨_, b, _⟩ := later
    simp [Access.conflicts, Access.bothAtomic, Reach.includes, *]
  | constant => exact Stores.spare earlier later
  | named =>
    obtain ⟨_, found, earlier⟩ := earlier
    obtain ⟨_, again, later⟩ := later
    cases found.symm.trans again
    exact earlier.spare later

end Shadow
open Shadow

theorem Claim.Covers.kin (covers : claim.Covers named access) : claim.kin.Admits named access := by
  unfold Claim.kin
  split
  next reach atomic =>
    split
    next includes => exact ⟨reach.block, covers.manner ▸ atomic, by simpa [Reach.includes] using includes⟩
    · trivial
  · trivial
  · trivial
  next value hasName plain valued =>
    split
    next fit =>
      simp only [Bool.and_eq_true, Bool.or_eq_true, Bool.not_eq_true', decide_eq_true_eq] at fit
      obtain ⟨actual, stored, holds⟩ := covers.value _ valued
      have stores : Stores claim.size (claim.offset % claim.size) actual access := by
        refine ⟨covers.writes ▸ fit.1.1.1, ?_, covers.size, ?_, stored⟩
        · rw [covers.manner]; cases manner : claim.manner; simp_all
        · obtain single | aligned := fit.2
          · rw [(covers.single single).1]
          · obtain ⟨k, _, offset⟩ := covers.offset
            rw [offset, Nat.add_mod, Nat.mul_mod, aligned]; simp
      cases value with
      | exact => exact (show actual = _ from holds) ▸ stores
      | within _ _ _ name => exact ⟨actual, holds.2.resolve_left fun zero => hasName _ _ _ (by rw [zero]), stores⟩
    · trivial

/-- The fill says no more than is true of what `access` writes, which is all from `low` up to `high`. -/
def Shadow.Fill.Describes (named : List UInt64) (access : Access) (low high : Nat) : Fill → Prop
  | .initial => False
  | .unknown => True
  | .stored offset size value =>
    offset = access.offset ∧ size = access.size ∧ low = offset ∧ high = offset + size ∧ access.manner.atomic = none ∧
      ∃ actual, access.value = some actual ∧ value.Holds named actual

theorem Claim.Covers.fill {low high : Nat} (covers : claim.Covers named access)
    (whole : claim.count = 0 → low = access.offset ∧ high = access.offset + access.size) :
    claim.fill.Describes named access low high := by
  unfold Claim.fill
  split
  next value valued =>
    split
    next fit =>
      simp only [Bool.and_eq_true, decide_eq_true_eq, Option.isNone_iff_eq_none] at fit
      have := covers.single fit.1.1
      have := whole fit.1.1
      have := covers.size
      exact ⟨by omega, by omega, by omega, by omega, covers.manner ▸ fit.1.2, covers.value _ valued⟩
    · trivial
  · trivial

end Warpproof.Ptx
