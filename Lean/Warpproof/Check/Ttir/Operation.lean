import Warpproof.Check.Ttir.Symbolic

/-! Symbolic execution of one operation. Symbols 0 to 2 are the program id; any other symbol is the
register of the same number, which is why registers must be defined in increasing order. -/
namespace Warpproof.Ttir

/-- How a loop parameter evolves. -/
inductive Evolution
  /-- A scalar integer is an unknown; anything else is its first value plus one. -/
  | drifting
  | arbitrary
  /-- Its first value plus `step` for each iteration; if `exact`, without wrapping. -/
  | linear (step : Term) (exact : Bool)

/-- In a loop's invariants, the symbol `id` counts iterations. -/
structure LoopHint where
  id : Reg
  params : List Evolution
  invariants : List Term

/-- Untrusted advice: a wrong hint makes a goal false, never a theorem. -/
structure Hints where
  /-- Registers whose arithmetic neither wraps nor divides a negative number. -/
  plain : List Reg
  loops : List LoopHint

structure Context where
  /-- Buffers that the path never writes, so that they keep their initial contents. -/
  readOnly : List Nat
  grid : Nat → Term
  hints : Hints

/-- What is known at one point of a program. `hyps` hold in every lane, and no symbol from `next`
on has a meaning yet. -/
structure Point where
  regs : List (Reg × Sym)
  hyps : List Term
  next : Nat

/-- An operation's accesses: one for each lane and world in which `hyps` hold. -/
structure Site where
  reg : Reg
  hyps : List Term
  buffer : Nat
  offset : Term
  writes : Bool
  atomic : Bool

/-- Why a goal is asked. All but `bounds`, `defined` and `race` keep the symbolic execution right. -/
inductive Purpose
  | wellFormed | plain | pointer
  /-- The parameter `reg` takes its hinted form, on entry or after an iteration. -/
  | evolution (again : Bool)
  | invariant (again : Bool) (index : Nat)
  | defined | bounds
  | race (other : Reg)
  | coverage

structure Obligation where
  purpose : Purpose
  reg : Reg
  goal : Goal

inductive Note
  | obligation (obligation : Obligation)
  | site (site : Site)
  /-- A loop's parameters before it, at its head and after an iteration, and its test. Only for
  finding hints. -/
  | loop (id : Reg) (params : List Decl) (first head again : List Sym) (test : Option Term)

def Note.goal (purpose : Purpose) (reg : Reg) (hyps : List Term) (claim : Term) : Note :=
  .obligation ⟨purpose, reg, hyps, claim⟩

/-- Gives up on this point, unless it cannot be reached. -/
def Note.failure (purpose : Purpose) (reg : Reg) (hyps : List Term) : Note := .goal purpose reg hyps (.lit 0)

/-- The lane lies in `shape`, whose first axis has the number `axis`. -/
def Shape.bounds (axis : Nat) : Shape → List Term
  | [] => []
  | extent :: inner => (Term.lane axis).within (.lit 0) (.lit extent) :: Shape.bounds (axis + 1) inner

/-- The lane's position in row-major order. -/
def Shape.position (axis : Nat) : Shape → Term
  | [] => .lit 0
  | [_] => .lane axis
  | _ :: inner => .bin .add (.bin .mul (.lane axis) (.lit (Shape.size inner))) (Shape.position (axis + 1) inner)

/-- The coordinates of `position`, which lies in the shape. -/
def Shape.coordinates (position : Term) : Shape → List Term
  | [] => []
  | [_] => [position]
  | _ :: inner =>
    .bin .div position (.lit (Shape.size inner)) ::
      Shape.coordinates (.bin .mod position (.lit (Shape.size inner))) inner

/-- The register described by its own symbol. -/
def Known.named (reg : Reg) (shape : Shape) : Elem → Known
  | .int width =>
    let value := Term.sym reg (Shape.position 0 shape)
    if width = 1 then .bool (.not (.bin .eq value (.lit 0))) else .int width reg false value
  | _ => .nothing

def Known.orElse (known unknown : Known) : Known :=
  match known with
  | .nothing => unknown
  | known => known

def Point.sym (point : Point) (reg : Reg) : Sym := (point.regs.lookup reg).getD ⟨[], .nothing⟩

def Sym.as (sym : Sym) (shape : Shape) : Known := if sym.shape = shape then sym.known else .nothing

def Point.known (point : Point) (shape : Shape) (reg : Reg) : Known := (point.sym reg).as shape

def Point.enabled (point : Point) (shape : Shape) : Option Reg → Option Term
  | none => some (.lit 1)
  | some mask => (point.known shape mask).truth

/-- A view's coordinates stay inside its source. -/
def viewFits (result : Shape) : Shape → List (Option Nat) → Bool
  | [], [] => true
  | extent :: shape, none :: axes => 0 < extent && viewFits result shape axes
  | extent :: shape, some axis :: axes => result[axis]? == some extent && viewFits result shape axes
  | _, _ => false

/-- The source's element at `position`, given that this is below `limit`. -/
def Sym.element (source : Sym) (position : Term) (limit : Nat) : Known :=
  if limit ≤ source.shape.size then source.known.map (·.at (source.shape.coordinates position)) else .nothing

def Op.symbolic (op : Op) (context : Context) (point : Point) (plain : Bool) (unknown : Known) : Option Known :=
  let position := Shape.position 0 op.shape
  match op.action with
  | .map fn operands => fn.symbolic op.reg plain unknown (operands.map (point.known op.shape))
  | .range start =>
    some (.int 32 op.reg (-2 ^ 31 ≤ start ∧ start + op.shape.size ≤ 2 ^ 31)
      (if start = 0 then position else .bin .add (.lit start) position))
  | .programId axis => if axis < 3 then some (.int 32 op.reg true (.var axis)) else none
  | .numPrograms axis => if axis < 3 then some (.int 32 op.reg true (context.grid axis)) else none
  | .view source [] _ => some (point.known [] source)
  | .view source shape axes =>
    if viewFits op.shape shape axes then
      some ((point.known shape source).map (·.at (axes.map (·.elim (.lit 0) .lane))))
    else none
  | .reshape source => some ((point.sym source).element position op.shape.size)
  | .load _ ptr mask other =>
    match op.elem, point.known op.shape ptr with
    | .int width, .ptr buffer offset =>
      if context.readOnly.contains buffer then
        let loaded := Known.int width op.reg true (.mem buffer width offset)
        match mask with
        | none => some loaded
        | some _ => (point.enabled op.shape mask).map fun enabled =>
          Known.choose op.reg enabled loaded (other.elim unknown (point.known op.shape))
      else none
    | _, _ => none
  | _ => none

/-- What the operation must establish for `Op.symbolic` to hold and for no lane to be undefined. -/
def Op.precondition (op : Op) (point : Point) (plain : Bool) : Option Term :=
  let known := point.known op.shape
  match op.action with
  | .map (.arith operation w) operands =>
    let signed index := ((operands.map known).getD index .nothing).signed w
    IntOp.precondition w plain (signed 0) (signed 1) operation
  | .gather _ shape axis indices width =>
    some (((known indices).signed width).elim (.lit 0) (·.within (.lit 0) (.lit (shape.getD axis 0))))
  | .assume condition => some ((known condition).truth.getD (.lit 0))
  | _ => none

def Point.site (point : Point) (reg : Reg) (shape : Shape) (hyps : List Term) (ptr : Reg) (mask : Option Reg)
    (writes atomic : Bool) : List Note :=
  let hyps := match mask.bind fun mask => (point.known shape mask).truth with
    | some enabled => enabled :: hyps
    | none => hyps
  match point.known shape ptr with
  | .ptr buffer offset => [.site ⟨reg, hyps, buffer, offset, writes, atomic⟩]
  | _ => [.failure .pointer reg hyps]

def Op.sites (op : Op) (point : Point) (hyps : List Term) : List Note :=
  let site := point.site op.reg op.shape hyps
  match op.action with
  | .load atomic ptr mask _ => site ptr mask false atomic
  | .store atomic ptr _ mask => site ptr mask true atomic
  | .update _ ptr _ mask => site ptr mask true true
  | _ => []

/-- Defines `reg`. If the hints call it plain, its range is proved here, once for all its uses. -/
def Point.define (point : Point) (hints : Hints) (reg : Reg) (shape : Shape) (known : Known) : Point × List Note :=
  let push known : Point := ⟨(reg, ⟨shape, known⟩) :: point.regs, point.hyps, reg + 1⟩
  if reg < point.next then (point, [.failure .wellFormed reg point.hyps]) else
  match known with
  | .int width origin false term =>
    if hints.plain.contains reg && 0 < width then
      (push (.int width origin true term), [.goal .plain reg (Shape.bounds 0 shape ++ point.hyps) (term.fits width)])
    else (push known, [])
  | _ => (push known, [])

/-- What is left of `budget` after one unit for each node. -/
def _root_.Warpproof.Term.spend : Term → Nat → Nat
  | _, 0 => 0
  | .lit _, budget + 1 | .input _, budget + 1 | .lane _, budget + 1 => budget
  | .sym _ a, budget + 1 | .mem _ _ a, budget + 1 | .wrap _ _ a, budget + 1 | .not a, budget + 1 => a.spend budget
  | .bin _ a b, budget + 1 => b.spend (a.spend budget)
  | .ite c a b, budget + 1 => b.spend (a.spend (c.spend budget))

/-- Forgets a huge choice. Each stage of a sorting network would double its term. -/
def Known.pruned (known : Known) : Known :=
  match known with
  | .int _ _ _ term@(.ite ..) => if term.spend 4000 = 0 then .nothing else known
  | _ => known

def Op.execute (op : Op) (context : Context) (point : Point) : Point × List Note :=
  let plain := context.hints.plain.contains op.reg
  let unknown := Known.named op.reg op.shape op.elem
  let known := ((op.symbolic context point plain unknown).getD .nothing).pruned.orElse unknown
  let hyps := Shape.bounds 0 op.shape ++ point.hyps
  let required := match op.precondition point plain with
    | some claim => [Note.goal (if plain then .plain else .defined) op.reg hyps claim]
    | none => []
  match point.define context.hints op.reg op.shape known with
  | (after, notes) => (after, required ++ op.sites point hyps ++ notes)

end Warpproof.Ttir
