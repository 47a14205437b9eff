import Warpproof.Spec.Text
import Warpproof.Spec.Ttir.Derived
import Warpproof.Spec.Ttir.Launcher

/-! Reads kernels and launchers. Each name in the text stands for the definition of that name. -/
namespace Warpproof.Ttir

def decodeExpr : Nat → Tree → Except String Expr
| 0, _ => .error "nested too deeply"
| depth + 1, tree =>
  let _ : Decode Expr := ⟨decodeExpr depth⟩
  tree.construct "Expr"
    [entry "Expr.lit" Expr.lit, entry "Expr.input" Expr.input, entry "Expr.bound" Expr.bound,
     entry "Expr.element" Expr.element, entry "Expr.add" Expr.add, entry "Expr.sub" Expr.sub,
     entry "Expr.mul" Expr.mul, entry "Expr.div" Expr.div, entry "Expr.mod" Expr.mod, entry "Expr.min" Expr.min,
     entry "Expr.max" Expr.max]

instance : Decode Expr := ⟨decodeExpr 1000000⟩

def decodeCond : Nat → Tree → Except String Cond
| 0, _ => .error "nested too deeply"
| depth + 1, tree =>
  let _ : Decode Cond := ⟨decodeCond depth⟩
  tree.construct "Cond"
    [entry "Cond.le" Cond.le, entry "Cond.eq" Cond.eq, entry "Cond.not" Cond.not, entry "Cond.and" Cond.and,
     entry "Cond.or" Cond.or]

instance : Decode Cond := ⟨decodeCond 1000000⟩

instance : Decode Predicate := ⟨Tree.constant "Predicate"
  [("eq", .eq), ("ne", .ne), ("slt", .slt), ("sle", .sle), ("sgt", .sgt), ("sge", .sge),
   ("ult", .ult), ("ule", .ule), ("ugt", .ugt), ("uge", .uge)]⟩

instance : Decode Elem := ⟨Tree.construct "Elem"
  [entry "Elem.int" Elem.int, entry "Elem.float" Elem.float, entry "Elem.ptr" Elem.ptr]⟩

instance : Decode Fn := ⟨Tree.construct "Fn"
  [entry "Fn.const" Fn.const, entry "Fn.arith" Fn.arith, entry "Fn.abs" Fn.abs, entry "Fn.compare" Fn.compare,
   entry "Fn.cast" Fn.cast, entry "Fn.select" Fn.select, entry "Fn.addptr" Fn.addptr, entry "Fn.pick" Fn.pick,
   entry "Fn.swapIfEqual" Fn.swapIfEqual, entry "Fn.float" Fn.float]⟩

instance : Decode Combiner := ⟨Tree.construct "Combiner" [entry "Combiner.mk" Combiner.mk]⟩

instance : Decode Action := ⟨Tree.construct "Action"
  [entry "Action.map" Action.map, entry "Action.range" Action.range, entry "Action.programId" Action.programId,
   entry "Action.numPrograms" Action.numPrograms, entry "Action.view" Action.view,
   entry "Action.reshape" Action.reshape, entry "Action.join" Action.join, entry "Action.split" Action.split,
   entry "Action.gather" Action.gather, entry "Action.reduce" Action.reduce, entry "Action.scan" Action.scan,
   entry "Action.dot" Action.dot, entry "Action.load" Action.load, entry "Action.store" Action.store,
   entry "Action.update" Action.update, entry "Action.assume" Action.assume,
   entry "Action.barrier" Action.barrier]⟩

instance : Decode Op := ⟨Tree.construct "Op" [entry "Op.mk" Op.mk]⟩

instance : Decode Decl := ⟨Tree.construct "Decl" [entry "Decl.mk" Decl.mk]⟩

def decodeBlock : Nat → Tree → Except String Block
| 0, _ => .error "nested too deeply"
| depth + 1, tree =>
  let _ : Decode Block := ⟨decodeBlock depth⟩
  tree.construct "Block"
    [entry "Block.ops" Block.ops, entry "Block.branch" Block.branch, entry "Block.loop" Block.loop,
     entry "Block.forLoop" Block.forLoop, entry "Block.yield" Block.yield, entry "Block.ret" Block.ret]

instance : Decode Block := ⟨decodeBlock 1000000⟩

instance : Decode Kernel := ⟨Tree.construct "Kernel" [entry "Kernel.mk" Kernel.mk]⟩

instance : Decode Argument := ⟨Tree.construct "Argument"
  [entry "Argument.int" Argument.int, entry "Argument.pointer" Argument.pointer,
   entry "Argument.float" Argument.float]⟩

section
variable [Decode Kernel]

instance : Decode Launch := ⟨Tree.construct "Launch" [entry "Launch.mk" Launch.mk]⟩

instance : Decode Command := ⟨Tree.construct "Command"
  [entry "Command.clobber" Command.clobber, entry "Command.fill" Command.fill,
   entry "Command.launch" Command.launch]⟩

instance : Decode Path := ⟨Tree.construct "Path" [entry "Path.mk" Path.mk]⟩

instance : Decode Launcher := ⟨Tree.construct "Launcher" [entry "Launcher.mk" Launcher.mk]⟩

end

/-- Covers no input, so no theorem holds of a text that cannot be read. -/
def Launcher.unreadable : Launcher :=
  ⟨[], [], []⟩

/-- In `text`, a number stands for that one of `kernels`. -/
def Launcher.read (kernels text : String) : Launcher :=
  let kernels : List Kernel := readOr [] kernels
  let _ : Decode Kernel := ⟨fun tree => do (kernels[(← decode tree : Nat)]?).elim (tree.unexpected "a kernel") .ok⟩
  readOr .unreadable text

end Warpproof.Ttir
