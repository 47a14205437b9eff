import Warpproof.Check.Equivalence.Plan

/-! Executes one operation on closed descriptions. It does no algebra. -/
namespace Warpproof.Ttir.Executor

/-- A loop's parameter after as many trips as the loop's counter says, in terms of its lanes. -/
inductive Carried
  | unknown
  /-- The value before it wraps. -/
  | integer (term : Term)
  | pointer (buffer : Nat) (offset : Term)
  | real (formula : Formula Term)

structure LoopHint where
  id : Reg
  trips : Term
  params : List Carried

/-- Untrusted advice: a wrong hint makes a goal false, never a theorem. -/
structure Hints where
  /-- Origins of `wrap` terms that never wrap, and signed divisions of non-negative numbers by positive ones. -/
  plain : List Reg
  loops : List LoopHint

structure Context where
  /-- Buffers that still have their initial contents, so that their integers are known. -/
  readOnly : List Nat
  /-- What each buffer holds at the launch's start, with lane 0 for the offset. -/
  element : Nat → Formula Term
  grid : Nat → Term
  hints : Hints

/-- What is known at one point of a program. `hyps` hold in every lane, and `depth` symbols have a meaning. -/
structure Point where
  regs : List (Reg × Item)
  hyps : List Term
  depth : Nat

/-- The fold that a float function repeats. -/
def foldOf : Fn → Option Fold
  | .float name => match Meaning.of name with
    | .float recipe => [Fold.sum, .max, .min].find? fun op => recipe = .binary op.binary Recipe.x Recipe.y
    | _ => none
  | _ => none

def multiplies : Fn → Bool
  | .float name => match Meaning.of name with
    | .float recipe => recipe = .binary .mul Recipe.x Recipe.y
    | _ => false
  | _ => false

def combinerFold : Combiner → Option Fold
  | ⟨[a, b], [(result, fn, operands)], results⟩ =>
    if a ≠ b ∧ operands = [a, b] ∧ results = [result] then foldOf fn else none
  | _ => none

/-- In the body of a fold: the coordinates outside it, with the fold's variable inserted at `axis`. -/
def inserting (axis other : Nat) : Term :=
  .lane (if other < axis then other + 1 else if other = axis then 0 else other)

/-- In the body of a fold: the coordinates outside it, with the fold's variable in place of `axis`. -/
def overriding (axis other : Nat) : Term := .lane (if other = axis then 0 else other + 1)

namespace Point

def item (point : Point) (reg : Reg) : Item := (point.regs.lookup reg).getD {}

def value (point : Point) (shape : Shape) (reg : Reg) : Value := (point.item reg).as shape

def assuming (point : Point) (hyps : List Term) : Point := { point with hyps := hyps ++ point.hyps }

/-- Defines `reg`. If the hints call its origin plain, its range is proved here, once for all its uses. -/
def define (point : Point) (hints : Hints) (reg : Reg) (item : Item) : Point × List Note :=
  let push item : Point := { point with regs := (reg, item) :: point.regs }
  match item.value.known with
  | .int width origin false term =>
    if hints.plain.contains origin && 0 < width then
      (push ⟨item.shape, { item.value with known := .int width origin true term }⟩,
        Note.require .plain origin (item.value.given ++ (item.shape.bounds 0 ++ point.hyps)) [term.fits width])
    else (push item, [])
  | _ => (push item, [])

/-- The conditions under which a lane is enabled, and those under which that is known. -/
def mask (point : Point) (shape : Shape) : Option Reg → Option (List Term × List Term)
  | none => some ([], [])
  | some reg => (point.value shape reg).known.truth.map fun enabled => ([enabled], (point.value shape reg).given)

def loaded (context : Context) (reg : Reg) (buffer : Nat) (offset : Term) : Elem → Value
  | .int width =>
    if context.readOnly.contains buffer then { known := .int width reg true (.mem buffer width offset) } else {}
  | _ => { real := (context.element buffer).at [offset] }

/-- Relies on the goals of `Point.access`. -/
def load (point : Point) (context : Context) (op : Op) (ptr : Reg) (mask other : Option Reg) : Value :=
  match (point.value op.shape ptr).known, point.mask op.shape mask with
  | .ptr buffer offset, some (enabled, _) =>
    let value := loaded context op.reg buffer offset op.elem
    match enabled, other with
    | [], _ => value
    | [condition], some other => .choose op.reg condition value (point.value op.shape other)
    | _, _ => { given := enabled ++ value.given, known := value.known, real := .provided value.real .undefined enabled }
  | _, _ => {}

def reduce (point : Point) (result : Shape) (source : Reg) (shape : Shape) (axis : Nat) (op : Fold) :
    Option (Formula Term) :=
  let extent := shape.getD axis 1
  if axis < shape.length ∧ 0 < extent ∧ result = shape.take axis ++ shape.drop (axis + 1) then
    some (.fold op (.lit extent) ((point.value shape source).real.subst (inserting axis)))
  else none

def scan (point : Point) (shape : Shape) (source : Reg) (axis : Nat) (op : Fold) : Option (Formula Term) :=
  if axis < shape.length then
    some (.fold op (.bin .add (.lane axis) (.lit 1)) ((point.value shape source).real.subst (overriding axis)))
  else none

def dot (point : Point) (result : Shape) (a b acc : Reg) (depth : Nat) : Option (Formula Term) :=
  match result.reverse with
  | columns :: rows :: outer =>
    let left := (point.value (outer.reverse ++ [rows, depth]) a).real.subst (overriding (outer.length + 1))
    let right := (point.value (outer.reverse ++ [depth, columns]) b).real.subst (overriding outer.length)
    some (.binary .add (point.value result acc).real (.fold .sum (.lit depth) (.binary .mul left right)))
  | _ => none

/-- The operation's result, or what kind of operation is not followed. -/
def result (point : Point) (context : Context) (op : Op) : Except String Value :=
  let position := op.shape.position 0
  let real (what : String) (formula : Option (Formula Term)) : Except String Value :=
    formula.elim (.error what) fun real => .ok { real }
  match op.action with
  | .map fn operands =>
    .ok (.apply op.reg (context.hints.plain.contains op.reg) op.elem (operands.map (point.value op.shape)) fn)
  | .range start =>
    .ok { known := .int 32 op.reg (-2 ^ 31 ≤ start ∧ start + op.shape.size ≤ 2 ^ 31)
            (if start = 0 then position else .bin .add (.lit start) position) }
  | .programId axis => .ok (if axis < 3 then { known := .int 32 op.reg true (.var axis) } else {})
  | .numPrograms axis => .ok (if axis < 3 then { known := .int 32 op.reg true (context.grid axis) } else {})
  | .view source [] _ => .ok (point.value [] source)
  | .view source shape axes =>
    .ok (if viewFits op.shape shape axes then (point.value shape source).at (axes.map (·.elim (.lit 0) .lane)) else {})
  | .reshape source =>
    let item := point.item source
    .ok (if op.shape.size ≤ item.shape.size then item.value.at (item.shape.coordinates position) else {})
  | .join even odd =>
    let shape := op.shape.dropLast
    .ok (if op.shape = shape ++ [2] then
      .choose op.reg (.bin .eq (.lane shape.length) (.lit 0)) (point.value shape even) (point.value shape odd) else {})
  | .split source side =>
    .ok (if side < 2 then (point.value (op.shape ++ [2]) source).subst fun axis =>
      if axis = op.shape.length then .lit side else .lane axis else {})
  | .reduce [source] shape axis combiner 0 =>
    real "a reduction other than a sum, maximum or minimum of floats"
      ((combinerFold combiner).bind (point.reduce op.shape source shape axis))
  | .reduce .. => .error "a reduction of several tensors at once"
  | .scan [source] axis false combiner 0 =>
    real "a scan other than a sum, maximum or minimum of floats"
      ((combinerFold combiner).bind (point.scan op.shape source axis))
  | .scan .. => .error "a scan that runs backwards or over several tensors"
  | .dot a b acc depth mul add =>
    real "a matrix product of integers"
      (if multiplies mul ∧ foldOf add = some .sum then point.dot op.shape a b acc depth else none)
  | .load _ ptr mask other => .ok (point.load context op ptr mask other)
  | .gather .. => .error "a gather within a tensor"
  | .update .. | .store .. | .assume _ | .barrier => .ok {}

def access (point : Point) (op : Op) (kind : Kind) (ptr : Reg) (mask : Option Reg) (value : Formula Term) :
    Plan × List Note :=
  let hyps := op.shape.bounds 0 ++ point.hyps
  let pointer := point.value op.shape ptr
  match pointer.known, point.mask op.shape mask with
  | .ptr buffer offset, some (enabled, given) =>
    (.access { reg := op.reg, kind, shape := op.shape, hyps := enabled, buffer, offset, value },
      Note.require .determined op.reg hyps given ++ Note.require .determined op.reg (enabled ++ hyps) pointer.given)
  | _, _ => (.skip, Note.refuse "an address or mask that does not follow from the integer inputs" op.reg point.hyps)

/-- What the operation does to memory, and what must be proved for `Point.result` to hold. -/
def effect (point : Point) (hints : Hints) (op : Op) : Plan × List Note :=
  match op.action with
  | .load false ptr mask _ => point.access op .load ptr mask .undefined
  | .load true .. => (.skip, Note.refuse "an atomic load" op.reg point.hyps)
  | .store _ ptr value mask => point.access op .store ptr mask (point.value op.shape value).real
  | .update fn ptr operands mask =>
    match foldOf fn, op.elem, operands with
    | some .sum, .float, [operand] => point.access op .add ptr mask (point.value op.shape operand).real
    | _, _, _ => (.skip, Note.refuse "an atomic other than an addition of floats" op.reg point.hyps)
  | .map (.arith operation w) operands =>
    let values := operands.map (point.value op.shape)
    let signed index := ((values.map Value.known).getD index .nothing).signed w
    (.skip, if hints.plain.contains op.reg then
      Note.require .plain op.reg (values.flatMap (·.given) ++ (op.shape.bounds 0 ++ point.hyps))
        (IntOp.precondition w true (signed 0) (signed 1) operation).toList else [])
  | _ => (.skip, [])

end Point
end Warpproof.Ttir.Executor
