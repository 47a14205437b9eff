import Warpproof.Spec.Ttir.Operations

/-! One step of one program of a grid. -/
namespace Warpproof.Ttir

structure Loop where
  params : List Decl
  test : Block
  results : List Decl
  body : Block
  rest : Block

/-- What happens when the current block yields. `outer` is the registers around that block. -/
inductive Frame (F : Type)
  | afterBranch (outer : Registers F) (results : List Decl) (rest : Block)
  | afterTest (outer : Registers F) (loop : Loop)
  | afterBody (outer : Registers F) (loop : Loop)

inductive Program (F : Type)
  | running (regs : Registers F) (block : Block) (stack : List (Frame F))
  | done

structure Effect (F : Type) where
  next : Program F
  events : List Event := []
  writes : List (Write F) := []

variable {F : Type} [Floats F]

def Registers.bind (regs : Registers F) : List Decl → List (Tensor F) → Registers F
  | decl :: decls, value :: values => Registers.bind ((decl.reg, value) :: regs) decls values
  | _, _ => regs

def Loop.enter (loop : Loop) (outer : Registers F) (values : List (Tensor F)) (stack : List (Frame F)) :
    Program F :=
  .running (outer.bind loop.params values) loop.test (.afterTest outer loop :: stack)

def Program.resume (values : List (Tensor F)) : List (Frame F) → Program F
  | [] => .done
  | .afterBranch outer results rest :: stack => .running (outer.bind results values) rest stack
  | .afterTest outer loop :: stack =>
    if ((values.headD #[]).getD 0 default).isTrue then
      .running (outer.bind loop.results values) loop.body (.afterBody outer loop :: stack)
    else .running (outer.bind loop.results values) loop.rest stack
  | .afterBody outer loop :: stack => loop.enter outer values stack

def Program.step (around : Surroundings F) : Program F → Effect F
  | .done | .running _ .ret _ => { next := .done }
  | .running regs (.op op rest) stack =>
    { next := .running ((op.reg, op.result regs around) :: regs) rest stack
      events := op.events regs
      writes := op.writes regs around }
  | .running regs (.branch condition yes no results rest) stack =>
    let chosen := if (regs.get condition 0).isTrue then yes else no
    { next := .running regs chosen (.afterBranch regs results rest :: stack) }
  | .running regs (.loop _ params inits test results body rest) stack =>
    { next := Loop.enter ⟨params, test, results, body, rest⟩ regs (inits.map regs.tensor) stack }
  | .running regs (.yield values) stack => { next := .resume (values.map regs.tensor) stack }

end Warpproof.Ttir
