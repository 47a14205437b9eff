import Warpproof.Check.Ttir.Goals
import Warpproof.Proofs.Term
import Warpproof.Proofs.Ttir.Wrapping

/-! The terms of a launcher's expressions and conditions mean what those do. -/
namespace Warpproof

variable {F : Type} [Floats F]

/-- The world has these inputs, whatever its symbols mean. -/
structure World.Has (world : World) (inputs : Inputs F) : Prop where
  input : world.input = inputs.ints
  mem : world.mem = fun buffer width offset => (inputs.memory buffer offset).signed width

def Inputs.world (inputs : Inputs F) (sym : Nat → Int → Int) : World :=
  ⟨inputs.ints, fun buffer width offset => (inputs.memory buffer offset).signed width, sym⟩

variable {world : World} {inputs : Inputs F} {lanes : Nat → Int} {bound : Nat → Term} {sym : Nat → Int → Int}
  {contract : List Cond}

theorem Inputs.world_has : (inputs.world sym).Has inputs := ⟨rfl, rfl⟩

theorem World.Agrees.has {limit : Nat} (agrees : (inputs.world sym).Agrees limit world) : world.Has inputs :=
  ⟨agrees.input, agrees.mem⟩

namespace World.Has

theorem expr (has : world.Has inputs) (e : Expr) :
    (e.toTerm bound).eval world lanes = e.eval inputs fun index => (bound index).eval world lanes := by
  induction e <;> simp only [Expr.toTerm, Term.eval, Expr.eval, Bin.apply, has.input, has.mem, Ttir.wrap_signed, *]

theorem cond (has : world.Has inputs) (c : Cond) :
    (c.toTerm bound).Holds world lanes ↔ (c.eval inputs fun index => (bound index).eval world lanes) = true := by
  induction c <;> simp [Cond.toTerm, Cond.eval, Term.holds_le, Term.holds_eq, Term.holds_not, Term.holds_and,
    Term.holds_or, has.expr, *]

theorem closed (has : world.Has inputs) (e : Expr) : e.closed.eval world lanes = inputs.value e := has.expr e

theorem guards (has : world.Has inputs) (guards : List Cond) :
    (∀ guard ∈ guards.map (·.closed), guard.Holds world lanes) ↔ inputs.pass guards = true := by
  simp only [List.forall_mem_map, Cond.closed, has.cond, Inputs.pass, List.all_eq_true, Term.eval]

theorem contractFacts (has : world.Has inputs) (satisfied : inputs.Satisfy contract) :
    ∀ fact ∈ contractFacts contract, ∀ bound, fact.Holds world bound :=
  List.forall_mem_map.mpr fun c member _ => (has.cond c).mpr (satisfied c member _)

theorem pathFacts {path : Ttir.Path} (has : world.Has inputs) (satisfied : inputs.Satisfy contract)
    (passed : inputs.pass path.guards = true) : ∀ fact ∈ path.facts contract, ∀ bound, fact.Holds world bound :=
  List.forall_mem_append.mpr ⟨has.contractFacts satisfied, fun fact member _ => (has.guards _).mpr passed fact member⟩

end World.Has

/-- The goal is true in every world that has these inputs. -/
def Goal.HoldsOn (goal : Goal) (inputs : Inputs F) : Prop :=
  ∀ (world : World) lanes, world.Has inputs → (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) → goal.claim.Holds world lanes

end Warpproof
