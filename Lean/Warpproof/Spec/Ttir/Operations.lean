import Warpproof.Spec.Values
import Warpproof.Spec.Ttir.Syntax

/-! What each operation computes and which memory it touches. -/
namespace Warpproof.Ttir

/-! ## Tensors -/

/-- The elements in row-major order. A position in that order is a lane. -/
abbrev Tensor (F : Type) := Array (Scalar F)

def Shape.size : Shape → Nat
  | [] => 1
  | extent :: inner => extent * Shape.size inner

/-- How many lanes apart two neighbours along `axis` are. -/
def Shape.stride (shape : Shape) (axis : Nat) : Nat := Shape.size (shape.drop (axis + 1))

def Shape.coordinate (shape : Shape) (lane axis : Nat) : Nat :=
  lane / shape.stride axis % shape.getD axis 1

/-- The lane with these coordinates. -/
def Shape.lane : Shape → List Nat → Nat
  | _ :: inner, coordinate :: others => coordinate * Shape.size inner + Shape.lane inner others
  | _, _ => 0

abbrev Registers (F : Type) := List (Reg × Tensor F)

variable {F : Type} [Floats F]

def Registers.tensor (regs : Registers F) (reg : Reg) : Tensor F := (regs.lookup reg).getD #[]

def Registers.get (regs : Registers F) (reg : Reg) (lane : Nat) : Scalar F :=
  (regs.tensor reg).getD lane default

/-- An absent mask enables every lane. -/
def Registers.enables (regs : Registers F) (mask : Option Reg) (lane : Nat) : Bool :=
  mask.all fun reg => (regs.get reg lane).isTrue

/-! ## Scalar functions -/

/-- `junk` stands for any value that Triton leaves unspecified. -/
def Fn.apply (junk : Scalar F) (operands : List (Scalar F)) (fn : Fn) : Scalar F :=
  let a := operands.getD 0 default
  let b := operands.getD 1 default
  let c := operands.getD 2 default
  match fn with
  | .const w value => .int (wrap w value)
  | .arith op w =>
    if op.specified w (b.signed w) then .int (wrap w (op.apply w (a.signed w) (b.signed w))) else junk
  | .abs w => .int (wrap w (a.signed w).natAbs)
  | .compare predicate w => .ofBool (predicate.apply w (a.signed w) (b.signed w))
  | .cast signed source target =>
    .int (wrap target (if signed then a.signed source else unsigned source (a.signed source)))
  | .select => if a.isTrue then b else c
  | .addptr w => match a with
    | .ptr buffer offset => .ptr buffer (offset + b.signed w)
    | _ => default
  | .pick index => operands.getD index default
  | .swapIfEqual w => if a.signed w = b.signed w then c else a
  | .float name => Floats.apply name operands

/-- Combines `rows` from left to right. Each row has one element of each source. -/
def Combiner.fold (combiner : Combiner) (regs : Registers F) (junk : Scalar F) :
    List (List (Scalar F)) → List (Scalar F)
  | [] => []
  | first :: rows => rows.foldl (init := first) fun accumulators row =>
    let entry : Registers F := combiner.params.zip ((accumulators ++ row).map (#[·])) ++ regs
    let exit := combiner.body.foldl (init := entry) fun regs (reg, fn, operands) =>
      (reg, #[fn.apply junk (operands.map (regs.get · 0))]) :: regs
    combiner.results.map (exit.get · 0)

/-! ## Operations -/

/-- A program's place in the grid, or the grid's extents. -/
structure Pid where
  x : Nat
  y : Nat
  z : Nat
  deriving DecidableEq

def Pid.get (pid : Pid) : Nat → Nat
  | 0 => pid.x
  | 1 => pid.y
  | _ => pid.z

/-- What an operation sees besides its registers. `junk` has an arbitrary value for each lane. -/
structure Surroundings (F : Type) where
  pid : Pid
  grid : Pid
  memory : Memory F
  junk : Nat → Scalar F

/-- What is read through a pointer to `elem`. -/
def Memory.read (memory : Memory F) (elem : Elem) : Scalar F → Scalar F
  | .ptr buffer offset => match elem with
    | .int width => .int ((memory buffer offset).signed width)
    | _ => memory buffer offset
  | _ => default

def Scalar.writeThrough (value : Scalar F) : Scalar F → List (Write F)
  | .ptr buffer offset => [⟨buffer, offset, value⟩]
  | _ => []

/-- The writes of the first lanes of `op`, newest first. Lanes take effect in order. -/
def Op.writesBelow (op : Op) (regs : Registers F) (around : Surroundings F) (lanes : Nat) : List (Write F) :=
  (List.range lanes).foldl (init := []) fun earlier lane =>
    match op.action with
    | .store _ ptr value mask =>
      if regs.enables mask lane then Scalar.writeThrough (regs.get value lane) (regs.get ptr lane) ++ earlier
      else earlier
    | .update fn ptr operands mask =>
      if regs.enables mask lane then
        let old := Memory.read (around.memory.after earlier) op.elem (regs.get ptr lane)
        let new := fn.apply (around.junk lane) (old :: operands.map (regs.get · lane))
        Scalar.writeThrough new (regs.get ptr lane) ++ earlier
      else earlier
    | _ => earlier

def Op.writes (op : Op) (regs : Registers F) (around : Surroundings F) : List (Write F) :=
  op.writesBelow regs around op.shape.size

/-- One lane of the result. -/
def Op.valueAt (op : Op) (regs : Registers F) (around : Surroundings F) (lane : Nat) : Scalar F :=
  let junk := around.junk lane
  match op.action with
  | .map fn operands => fn.apply junk (operands.map (regs.get · lane))
  | .range start => .int (wrap 32 (start + lane))
  | .programId axis => .int (around.pid.get axis)
  | .numPrograms axis => .int (around.grid.get axis)
  | .view source shape axes =>
    regs.get source (shape.lane (axes.map (·.elim 0 (op.shape.coordinate lane))))
  | .reshape source => regs.get source lane
  | .join even odd => regs.get (if lane % 2 = 0 then even else odd) (lane / 2)
  | .split source side => regs.get source (2 * lane + side)
  | .gather source shape axis indices width =>
    let coordinates := (List.range op.shape.length).map (op.shape.coordinate lane)
    regs.get source (shape.lane (coordinates.set axis ((regs.get indices lane).signed width).toNat))
  | .reduce sources shape axis combiner which =>
    let extent := shape.getD axis 1
    let stride := shape.stride axis
    let first := lane / stride * extent * stride + lane % stride
    let rows := (List.range extent).map fun k => sources.map (regs.get · (first + k * stride))
    (combiner.fold regs junk rows).getD which default
  | .scan sources axis reverse combiner which =>
    let stride := op.shape.stride axis
    let here := op.shape.coordinate lane axis
    let positions :=
      if reverse then ((List.range (op.shape.getD axis 1)).drop here).reverse else List.range (here + 1)
    let rows := positions.map fun k => sources.map (regs.get · (lane - here * stride + k * stride))
    (combiner.fold regs junk rows).getD which default
  | .dot a b acc depth mul add =>
    let columns := op.shape.reverse.getD 0 1
    let row := lane / columns
    let batch := row / op.shape.reverse.getD 1 1
    (List.range depth).foldl (init := regs.get acc lane) fun sum k =>
      let factors := [regs.get a (row * depth + k), regs.get b ((batch * depth + k) * columns + lane % columns)]
      add.apply junk [sum, mul.apply junk factors]
  | .load _ ptr mask other =>
    if regs.enables mask lane then Memory.read around.memory op.elem (regs.get ptr lane)
    else other.elim junk (regs.get · lane)
  | .update _ ptr _ mask =>
    if regs.enables mask lane then
      Memory.read (around.memory.after (op.writesBelow regs around lane)) op.elem (regs.get ptr lane)
    else junk
  | .store .. | .assume _ | .barrier => default

def Op.result (op : Op) (regs : Registers F) (around : Surroundings F) : Tensor F :=
  ((List.range op.shape.size).map (op.valueAt regs around)).toArray

structure Access where
  buffer : Nat
  offset : Int
  writes : Bool
  atomic : Bool

inductive Event | access (access : Access) | undefined

def Event.through (ptr : Scalar F) (writes atomic : Bool) : Event :=
  match ptr with
  | .ptr buffer offset => .access ⟨buffer, offset, writes, atomic⟩
  | _ => .undefined

/-- What one lane does that matters to safety. -/
def Op.eventAt (op : Op) (regs : Registers F) (lane : Nat) : Option Event :=
  let access ptr mask writes atomic :=
    if regs.enables mask lane then some (Event.through (regs.get ptr lane) writes atomic) else none
  let require (defined : Bool) := if defined then none else some Event.undefined
  match op.action with
  | .load atomic ptr mask _ => access ptr mask false atomic
  | .store atomic ptr _ mask => access ptr mask true atomic
  | .update _ ptr _ mask => access ptr mask true true
  | .map (.arith operation w) operands =>
    let signed index := ((operands.map (regs.get · lane)).getD index default).signed w
    require (operation.defined w (signed 0) (signed 1))
  | .gather _ shape axis indices width =>
    let index := (regs.get indices lane).signed width
    require (0 ≤ index ∧ index < shape.getD axis 0)
  | .assume condition => require (regs.get condition lane).isTrue
  | _ => none

def Op.events (op : Op) (regs : Registers F) : List Event :=
  (List.range op.shape.size).filterMap (op.eventAt regs)

end Warpproof.Ttir
