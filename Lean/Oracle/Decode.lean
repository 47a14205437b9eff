import Warpproof.Spec.Ttir.Derived
import Warpproof.Spec.Ttir.Launcher
import Warpproof.Check.Reader

/-! Reads kernels and launchers. Theorems do not depend on this: Lean elaborates their text itself. -/
namespace Warpproof.Ttir

def decodeExpr : Tree → Except String Expr
  | .app "Expr.lit" [value] => return .lit (← decode value)
  | .app "Expr.input" [index] => return .input (← decode index)
  | .app "Expr.bound" [index] => return .bound (← decode index)
  | .app "Expr.element" [buffer, width, offset] =>
    return .element (← decode buffer) (← decode width) (← decodeExpr offset)
  | .app "Expr.add" [a, b] => return .add (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.sub" [a, b] => return .sub (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.mul" [a, b] => return .mul (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.div" [a, b] => return .div (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.mod" [a, b] => return .mod (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.min" [a, b] => return .min (← decodeExpr a) (← decodeExpr b)
  | .app "Expr.max" [a, b] => return .max (← decodeExpr a) (← decodeExpr b)
  | other => other.unexpected "Expr"

instance : Decode Expr := ⟨decodeExpr⟩

def decodeCond : Tree → Except String Cond
  | .app "Cond.le" [a, b] => return .le (← decode a) (← decode b)
  | .app "Cond.eq" [a, b] => return .eq (← decode a) (← decode b)
  | .app "Cond.not" [c] => return .not (← decodeCond c)
  | .app "Cond.and" [c, d] => return .and (← decodeCond c) (← decodeCond d)
  | .app "Cond.or" [c, d] => return .or (← decodeCond c) (← decodeCond d)
  | other => other.unexpected "Cond"

instance : Decode Cond := ⟨decodeCond⟩

instance : Decode Predicate := ⟨Tree.constant "Predicate"
  [("eq", .eq), ("ne", .ne), ("slt", .slt), ("sle", .sle), ("sgt", .sgt), ("sge", .sge),
   ("ult", .ult), ("ule", .ule), ("ugt", .ugt), ("uge", .uge)]⟩

instance : Decode Elem where
  decode
    | .app "Elem.int" [width] => return .int (← decode width)
    | .app "Elem.float" [] => return .float
    | .app "Elem.ptr" [] => return .ptr
    | other => other.unexpected "Elem"

instance : Decode Fn where
  decode
    | .app "Fn.const" [width, value] => return .const (← decode width) (← decode value)
    | .app "Fn.arith" [op, width] => return .arith (← decode op) (← decode width)
    | .app "Fn.abs" [width] => return .abs (← decode width)
    | .app "Fn.compare" [predicate, width] => return .compare (← decode predicate) (← decode width)
    | .app "Fn.cast" [signed, source, target] => return .cast (← decode signed) (← decode source) (← decode target)
    | .app "Fn.select" [] => return .select
    | .app "Fn.addptr" [width] => return .addptr (← decode width)
    | .app "Fn.pick" [index] => return .pick (← decode index)
    | .app "Fn.swapIfEqual" [width] => return .swapIfEqual (← decode width)
    | .app "Fn.float" [name] => return .float (← decode name)
    | other => other.unexpected "Fn"

instance : Decode Combiner where
  decode
    | .app "Combiner.mk" [params, body, results] => return .mk (← decode params) (← decode body) (← decode results)
    | other => other.unexpected "Combiner"

instance : Decode Action where
  decode
    | .app "Action.map" [fn, operands] => return .map (← decode fn) (← decode operands)
    | .app "Action.range" [start] => return .range (← decode start)
    | .app "Action.programId" [axis] => return .programId (← decode axis)
    | .app "Action.numPrograms" [axis] => return .numPrograms (← decode axis)
    | .app "Action.view" [source, shape, axes] => return .view (← decode source) (← decode shape) (← decode axes)
    | .app "Action.reshape" [source] => return .reshape (← decode source)
    | .app "Action.join" [even, odd] => return .join (← decode even) (← decode odd)
    | .app "Action.split" [source, side] => return .split (← decode source) (← decode side)
    | .app "Action.gather" [source, shape, axis, indices, width] =>
      return .gather (← decode source) (← decode shape) (← decode axis) (← decode indices) (← decode width)
    | .app "Action.reduce" [sources, shape, axis, combiner, which] =>
      return .reduce (← decode sources) (← decode shape) (← decode axis) (← decode combiner) (← decode which)
    | .app "Action.scan" [sources, axis, reverse, combiner, which] =>
      return .scan (← decode sources) (← decode axis) (← decode reverse) (← decode combiner) (← decode which)
    | .app "Action.dot" [a, b, acc, depth, mul, add] =>
      return .dot (← decode a) (← decode b) (← decode acc) (← decode depth) (← decode mul) (← decode add)
    | .app "Action.load" [atomic, ptr, mask, other] =>
      return .load (← decode atomic) (← decode ptr) (← decode mask) (← decode other)
    | .app "Action.store" [atomic, ptr, value, mask] =>
      return .store (← decode atomic) (← decode ptr) (← decode value) (← decode mask)
    | .app "Action.update" [fn, ptr, operands, mask] =>
      return .update (← decode fn) (← decode ptr) (← decode operands) (← decode mask)
    | .app "Action.assume" [condition] => return .assume (← decode condition)
    | .app "Action.barrier" [] => return .barrier
    | other => other.unexpected "Action"

instance : Decode Op where
  decode
    | .app "Op.mk" [reg, shape, elem, action] =>
      return .mk (← decode reg) (← decode shape) (← decode elem) (← decode action)
    | other => other.unexpected "Op"

instance : Decode (List Op) where
  decode
    | .list ops => ops.mapM decode
    | other => other.unexpected "a list of operations"

instance : Decode Decl where
  decode
    | .app "Decl.mk" [reg, shape, elem] => return .mk (← decode reg) (← decode shape) (← decode elem)
    | other => other.unexpected "Decl"

def decodeBlock : Tree → Except String Block
  | .app "Block.ops" [ops, rest] => return Block.ops (← decode ops) (← decodeBlock rest)
  | .app "Block.branch" [condition, yes, no, results, rest] =>
    return .branch (← decode condition) (← decodeBlock yes) (← decodeBlock no) (← decode results) (← decodeBlock rest)
  | .app "Block.loop" [id, params, inits, test, results, body, rest] =>
    return .loop (← decode id) (← decode params) (← decode inits) (← decodeBlock test)
      (← decode results) (← decodeBlock body) (← decodeBlock rest)
  | .app "Block.forLoop" [id, width, continues, lower, upper, step, types, inits, body, next, rest] =>
    return Block.forLoop (← decode id) (← decode width) (← decode continues) (← decode lower) (← decode upper) (← decode step)
      (← decode types) (← decode inits) (← decodeBlock body) (← decode next) (← decodeBlock rest)
  | .app "Block.yield" [values] => return .yield (← decode values)
  | .app "Block.ret" [] => return .ret
  | other => other.unexpected "Block"

instance : Decode Block := ⟨decodeBlock⟩

instance : Decode Kernel where
  decode
    | .app "Kernel.mk" [params, body] => return .mk (← decode params) (← decode body)
    | other => other.unexpected "Kernel"

instance : Decode Argument where
  decode
    | .app "Argument.int" [width, value] => return .int (← decode width) (← decode value)
    | .app "Argument.pointer" [buffer, offset] => return .pointer (← decode buffer) (← decode offset)
    | .app "Argument.float" [name] => return .float (← decode name)
    | other => other.unexpected "Argument"

instance : Decode Launch where
  decode
    | .app "Launch.mk" [kernel, x, y, z, arguments] =>
      return .mk (← decode kernel) (← decode x) (← decode y) (← decode z) (← decode arguments)
    | other => other.unexpected "Launch"

instance : Decode Command where
  decode
    | .app "Command.clobber" [buffer] => return .clobber (← decode buffer)
    | .app "Command.fill" [buffer, constant] => return .fill (← decode buffer) (← decode constant)
    | .app "Command.launch" [configs] => return .launch (← decode configs)
    | other => other.unexpected "Command"

instance : Decode Path where
  decode
    | .app "Path.mk" [guards, sizes, commands] => return .mk (← decode guards) (← decode sizes) (← decode commands)
    | other => other.unexpected "Path"

instance : Decode Launcher where
  decode
    | .app "Launcher.mk" [contract, paths, rejections] =>
      return .mk (← decode contract) (← decode paths) (← decode rejections)
    | other => other.unexpected "Launcher"

end Warpproof.Ttir
