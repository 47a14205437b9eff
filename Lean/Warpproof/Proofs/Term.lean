import Warpproof.Check.Term

/-! When terms hold, what substitution does to them, and how worlds grow. -/
namespace Warpproof

variable {world later last : World} {lanes : Nat → Int} {a b : Term}

namespace Term

theorem holds_lit {value : Int} : (lit value).Holds world lanes ↔ value ≠ 0 := Iff.rfl

theorem holds_le : (bin .le a b).Holds world lanes ↔ a.eval world lanes ≤ b.eval world lanes := by
  simp [Holds, eval, Bin.apply]

theorem holds_eq : (bin .eq a b).Holds world lanes ↔ a.eval world lanes = b.eval world lanes := by
  simp [Holds, eval, Bin.apply]

theorem holds_and : (bin .and a b).Holds world lanes ↔ a.Holds world lanes ∧ b.Holds world lanes := by
  simp [Holds, eval, Bin.apply]

theorem holds_or : (bin .or a b).Holds world lanes ↔ a.Holds world lanes ∨ b.Holds world lanes := by
  simp only [Holds, eval, Bin.apply]
  split <;> omega

theorem holds_not : (not a).Holds world lanes ↔ ¬a.Holds world lanes := by
  simp [Holds, eval]

theorem holds_lt : (a.lt b).Holds world lanes ↔ a.eval world lanes < b.eval world lanes := by
  simp only [lt, holds_not, holds_le, Int.not_le]

theorem holds_within {t : Term} : (t.within a b).Holds world lanes ↔
    a.eval world lanes ≤ t.eval world lanes ∧ t.eval world lanes < b.eval world lanes := by
  simp only [within, holds_and, holds_le, holds_lt]

theorem holds_all {ts : List Term} : (all ts).Holds world lanes ↔ ∀ t ∈ ts, t.Holds world lanes := by
  induction ts <;> simp [all, holds_lit, holds_and, *]

theorem holds_any {ts : List Term} : (any ts).Holds world lanes ↔ ∃ t ∈ ts, t.Holds world lanes := by
  induction ts <;> simp [any, holds_lit, holds_or, *]

theorem eval_ite_of_holds {condition : Term} (holds : condition.Holds world lanes) :
    (ite condition a b).eval world lanes = a.eval world lanes := if_pos holds

theorem eval_ite_of_not_holds {condition : Term} (fails : ¬condition.Holds world lanes) :
    (ite condition a b).eval world lanes = b.eval world lanes := if_neg fails

/-- Substituting into a term is evaluating it where lanes and symbols have the substituted values. -/
theorem eval_subst {lane : Nat → Term} {symbol : Nat → Term → Term} {inner : World} {innerLanes : Nat → Int}
    (input : world.input = inner.input) (mem : world.mem = inner.mem)
    (ofLane : ∀ axis, (lane axis).eval world lanes = innerLanes axis)
    (ofSymbol : ∀ s index, (symbol s index).eval world lanes = inner.sym s (index.eval world lanes))
    (t : Term) : (t.subst lane symbol).eval world lanes = t.eval inner innerLanes := by
  induction t <;> simp only [subst, eval, *]

theorem eval_at (t : Term) (coordinates : List Term) : (t.at coordinates).eval world lanes =
    t.eval world fun axis => (coordinates.getD axis (.lit 0)).eval world lanes :=
  eval_subst rfl rfl (fun _ => rfl) (fun _ _ => rfl) t

end Term

namespace World

/-- The worlds differ only in symbols from `limit` on. -/
structure Agrees (limit : Nat) (world later : World) : Prop where
  input : later.input = world.input
  mem : later.mem = world.mem
  sym : ∀ symbol < limit, later.sym symbol = world.sym symbol

variable {limit higher : Nat} {claim : World → Prop}

theorem Agrees.refl : world.Agrees limit world := ⟨rfl, rfl, fun _ _ => rfl⟩

theorem Agrees.trans (first : world.Agrees limit later) (second : later.Agrees higher last)
    (le : limit ≤ higher) : world.Agrees limit last :=
  ⟨second.input.trans first.input, second.mem.trans first.mem,
    fun symbol below => (second.sym symbol (Nat.lt_of_lt_of_le below le)).trans (first.sym symbol below)⟩

theorem Agrees.mono (agrees : world.Agrees higher later) (le : limit ≤ higher) : world.Agrees limit later :=
  Agrees.refl.trans agrees le

/-- `claim` is true whatever the symbols from `limit` on come to mean. This replaces a syntactic
freshness condition. -/
def Settles (world : World) (limit : Nat) (claim : World → Prop) : Prop :=
  ∀ later, world.Agrees limit later → claim later

theorem Settles.now (settled : world.Settles limit claim) : claim world := settled world .refl

theorem Settles.onward (settled : world.Settles limit claim) (agrees : world.Agrees limit later)
    (le : limit ≤ higher) : later.Settles higher claim :=
  fun _ further => settled _ (agrees.trans further le)

def set (world : World) (symbol : Nat) (meaning : Int → Int) : World :=
  { world with sym := fun other => if other = symbol then meaning else world.sym other }

theorem agrees_set {symbol : Nat} {meaning : Int → Int} (fresh : limit ≤ symbol) :
    world.Agrees limit (world.set symbol meaning) :=
  ⟨rfl, rfl, fun _ below => if_neg (by omega)⟩

theorem settles_set {symbol : Nat} {meaning : Int → Int} :
    (world.set symbol meaning).Settles (symbol + 1) (·.sym symbol = meaning) :=
  fun _ agrees => (agrees.sym symbol (Nat.lt_succ_self _)).trans (if_pos rfl)

end World
end Warpproof
