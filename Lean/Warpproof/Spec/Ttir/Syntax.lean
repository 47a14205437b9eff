import Warpproof.Spec.Integers

/-! The syntax of Triton IR. -/
namespace Warpproof.Ttir

/-- An SSA value. The register that an operation defines also identifies that operation. -/
abbrev Reg := Nat

/-- A tensor's extents; `[]` for a scalar. -/
abbrev Shape := List Nat

inductive Elem | int (width : Nat) | float | ptr

/-- A function of scalars. Widths are those of the integer operands. -/
inductive Fn
  | const (width : Nat) (value : Int)
  | arith (op : IntOp) (width : Nat)
  | abs (width : Nat)
  | compare (predicate : Predicate) (width : Nat)
  /-- Extension or truncation. -/
  | cast (signed : Bool) (source target : Nat)
  | select
  | addptr (width : Nat)
  /-- The operand with this number, unchanged. -/
  | pick (index : Nat)
  /-- Of `old expected new`: `new` if `old` is `expected`, else `old`. -/
  | swapIfEqual (width : Nat)
  | float (name : String)

/-- The region of a reduction or scan: its parameters (the accumulators, then the new elements),
its assignments, and the new accumulators. -/
structure Combiner where
  params : List Reg
  body : List (Reg × Fn × List Reg)
  results : List Reg

/-- What an operation does. Its lanes are the elements of its shape. -/
inductive Action
  | map (fn : Fn) (operands : List Reg)
  | range (start : Int)
  | programId (axis : Nat)
  | numPrograms (axis : Nat)
  /-- Splat, broadcast, expand_dims and trans: coordinate `k` in the source is coordinate
  `axes[k]` of the result, or 0 for `none`. -/
  | view (source : Reg) (shape : Shape) (axes : List (Option Nat))
  | reshape (source : Reg)
  /-- Interleaves two tensors along a new last axis; `split` takes one of them back out. -/
  | join (even odd : Reg)
  | split (source : Reg) (side : Nat)
  | gather (source : Reg) (shape : Shape) (axis : Nat) (indices : Reg) (width : Nat)
  /-- Result number `which` of reducing `sources`, each of `shape`, along `axis`. -/
  | reduce (sources : List Reg) (shape : Shape) (axis : Nat) (combiner : Combiner) (which : Nat)
  | scan (sources : List Reg) (axis : Nat) (reverse : Bool) (combiner : Combiner) (which : Nat)
  | dot (a b acc : Reg) (depth : Nat) (mul add : Fn)
  | load (atomic : Bool) (ptr : Reg) (mask other : Option Reg)
  | store (atomic : Bool) (ptr value : Reg) (mask : Option Reg)
  /-- Atomically replaces `old` with `fn (old :: operands)`, and gives `old`. -/
  | update (fn : Fn) (ptr : Reg) (operands : List Reg) (mask : Option Reg)
  /-- Undefined behaviour unless the condition is true. -/
  | assume (condition : Reg)
  /-- Orders the threads inside one program, which this semantics runs in lockstep. -/
  | barrier

structure Op where
  reg : Reg
  shape : Shape
  elem : Elem
  action : Action

/-- A register that a block's values are bound to. -/
structure Decl where
  reg : Reg
  shape : Shape
  elem : Elem

/-- A region. Registers defined inside one end with it, except for the values that it yields. -/
inductive Block
  | op (op : Op) (rest : Block)
  | branch (condition : Reg) (yes no : Block) (results : List Decl) (rest : Block)
  /-- `scf.while`. `test` sees `params` and yields `results`, of which the first says whether to
  go on. `body` and `rest` see `results`, and `body` yields the next `params`. -/
  | loop (id : Reg) (params : List Decl) (inits : List Reg) (test : Block) (results : List Decl)
      (body rest : Block)
  | yield (values : List Reg)
  /-- Ends the program, however deeply it is nested. -/
  | ret

structure Kernel where
  params : List Reg
  body : Block

end Warpproof.Ttir
