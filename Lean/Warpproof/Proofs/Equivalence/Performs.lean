import Warpproof.Check.Equivalence.Execute
import Warpproof.Proofs.Algebra.Formula
import Warpproof.Proofs.Ttir.Inputs

/-! What a plan says that a program does, and what it is for a program to do that and end. -/
namespace Warpproof

variable {R : Type} [Reals R]

/-- The goal is true of these contents in every world that has these inputs. -/
def RealGoal.HoldsOn (goal : RealGoal) (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) : Prop :=
  ∀ (world : World) lanes, world.Has inputs → (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) →
    (goal.wanted.denote world contents lanes).Refines (goal.actual.denote world contents lanes)

namespace Ttir

/-- The coordinates of a lane. -/
def Shape.locate : Shape → Nat → List Int
  | [], _ => []
  | _ :: inner, lane => ((lane / Shape.size inner : Nat) : Int) :: Shape.locate inner (lane % Shape.size inner)

namespace Executor

/-- One access of one lane. What it stores or adds refines `value`. -/
structure Deed (R : Type) where
  kind : Kind
  buffer : Nat
  offset : Int
  value : Ideal R

/-- One program of one launch. Formulas load from `contents`; `start` is the memory when the launch begins. -/
structure Scene (R : Type) where
  inputs : Inputs (Ideal R)
  contents : Nat → Int → Ideal R
  start : Memory (Ideal R)
  grid : Pid
  pid : Pid

/-- The listed numbers, and then zeros. -/
def padded (numbers : List Int) (index : Nat) : Int := numbers.getD index 0

/-- `symbols` are the program id, and then the counter of each enclosing loop. -/
noncomputable def Scene.world (scene : Scene R) (symbols : List Int) : World :=
  scene.inputs.world fun symbol _ => padded symbols symbol

def Scene.symbols (scene : Scene R) : List Int := [scene.pid.x, scene.pid.y, scene.pid.z]

/-- All the terms hold. -/
def All (world : World) (lanes : Nat → Int) (terms : List Term) : Prop := ∀ t ∈ terms, t.Holds world lanes

noncomputable def Site.deed (site : Site) (scene : Scene R) (symbols coordinates : List Int) : Deed R :=
  ⟨site.kind, site.buffer, site.offset.eval (scene.world symbols) (padded coordinates),
    site.value.denote (scene.world symbols) scene.contents (padded coordinates)⟩

open Classical in
/-- The deeds in the order in which they happen. -/
noncomputable def Plan.deeds (scene : Scene R) (symbols : List Int) : Plan → List (Deed R)
  | .skip => []
  | .access site => (List.range site.shape.size).flatMap fun lane =>
    if All (scene.world symbols) (padded (site.shape.locate lane)) site.hyps then
      [site.deed scene symbols (site.shape.locate lane)] else []
  | .seq first second => first.deeds scene symbols ++ second.deeds scene symbols
  | .guarded conditions body =>
    if All (scene.world symbols) (padded []) conditions then body.deeds scene symbols else []
  | .loop trips body => (List.range (trips.eval (scene.world symbols) (padded [])).toNat).flatMap fun (trip : Nat) =>
    body.deeds scene (symbols ++ [(trip : Int)])

/-- The writes, newest first, carry out the deeds, oldest first, on `memory`. -/
inductive Wrote (memory : Memory (Ideal R)) : List (Deed R) → List (Write (Ideal R)) → Prop
  | nil : Wrote memory [] []
  | load {deeds writes} (buffer offset wanted) : Wrote memory deeds writes →
      Wrote memory (deeds ++ [⟨.load, buffer, offset, wanted⟩]) writes
  | store {deeds writes} (buffer offset wanted) (value : Scalar (Ideal R)) : Wrote memory deeds writes →
      Ideal.Refines wanted value.ideal →
      Wrote memory (deeds ++ [⟨.store, buffer, offset, wanted⟩]) (⟨buffer, offset, value⟩ :: writes)
  | add {deeds writes} (buffer offset wanted) (value : Ideal R) : Wrote memory deeds writes →
      Ideal.Refines wanted value →
      Wrote memory (deeds ++ [⟨.add, buffer, offset, wanted⟩])
        (⟨buffer, offset, .float ((memory.after writes buffer offset).ideal.add value)⟩ :: writes)

/-- The program's next step finds, wherever it loads, what was there when the launch began. -/
structure Scene.Admits (scene : Scene R) (program : Program (Ideal R)) (around : Surroundings (Ideal R)) : Prop where
  pid : around.pid = scene.pid
  grid : around.grid = scene.grid
  memory : ∀ access, .access access ∈ (program.step around).events → access.writes = false →
    around.memory access.buffer access.offset = scene.start access.buffer access.offset

/-- Each load among `events` is a plain one, and is among `deeds`. -/
def Announces (deeds : List (Deed R)) (events : List Event) : Prop :=
  ∀ access, .access access ∈ events → access.writes = false →
    access.atomic = false ∧ ∃ value, ⟨.load, access.buffer, access.offset, value⟩ ∈ deeds

/-- In admitted surroundings, whatever their junk, the program does exactly these deeds and ends. -/
inductive Scene.Performs (scene : Scene R) : Program (Ideal R) → List (Deed R) → Prop
  | done : scene.Performs .done []
  | step {program : Program (Ideal R)} (now later : List (Deed R)) (running : program ≠ .done)
      (loads : ∀ around, Announces now (program.step around).events)
      (writes : ∀ around, scene.Admits program around → Wrote around.memory now (program.step around).writes)
      (next : ∀ around, scene.Admits program around → scene.Performs (program.step around).next later) :
      scene.Performs program (now ++ later)

/-- `later` does not load what `earlier` writes. -/
def Deed.Spares (earlier later : Deed R) : Prop :=
  earlier.kind ≠ .load → later.kind = .load → earlier.buffer = later.buffer → earlier.offset ≠ later.offset

/-- The memory at the launch's start is what the executor was told. -/
structure Scene.Begins (scene : Scene R) (readOnly : List Nat) (element : Nat → Formula Term) : Prop where
  integers : ∀ buffer ∈ readOnly, scene.start buffer = scene.inputs.memory buffer
  reals : ∀ (world : World) buffer offset, world.Has scene.inputs →
    ((element buffer).denote world scene.contents (push offset fun _ => 0)).Refines (scene.start buffer offset).ideal

end Executor
end Ttir
end Warpproof
