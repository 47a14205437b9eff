import Warpproof.Spec.Constants
import Warpproof.Spec.Ttir.Text

/-! Reads formulas. Each name in the text stands for the definition of that name. -/
namespace Warpproof

instance : Decode Unary := ⟨Tree.construct "Unary"
  [entry "Unary.neg" Unary.neg, entry "Unary.abs" Unary.abs, entry "Unary.inv" Unary.inv, entry "Unary.exp" Unary.exp,
   entry "Unary.log" Unary.log, entry "Unary.sqrt" Unary.sqrt, entry "Unary.function" Unary.function]⟩

instance : Decode Binary := ⟨Tree.constant "Binary"
  [("add", .add), ("sub", .sub), ("mul", .mul), ("div", .div), ("max", .max), ("min", .min)]⟩

instance : Decode Fold := ⟨Tree.constant "Fold" [("sum", .sum), ("max", .max), ("min", .min)]⟩

instance : Decode Index := ⟨Tree.construct "Index" [entry "Index.number" Index.number, entry "Index.test" Index.test]⟩

def Formula.constructors (I : Type) [Decode I] [Decode (Formula I)] : List (String × Fields (Formula I)) :=
  [entry "Formula.ratio" (@ratio I), entry "Formula.literal" (@literal I), entry "Formula.infinity" (@infinity I),
   entry "Formula.undefined" (@undefined I), entry "Formula.parameter" (@parameter I),
   entry "Formula.load" (@load I), entry "Formula.ofInt" (@ofInt I), entry "Formula.unary" (@unary I),
   entry "Formula.binary" (@binary I), entry "Formula.choose" (@choose I), entry "Formula.ifLess" (@ifLess I),
   entry "Formula.fold" (@fold I)]

def decodeFormula (I : Type) [Decode I] : Nat → Tree → Except String (Formula I)
| 0, _ => .error "nested too deeply"
| depth + 1, tree =>
  let _ : Decode (Formula I) := ⟨decodeFormula I depth⟩
  tree.construct "Formula" (Formula.constructors I)

instance {I : Type} [Decode I] : Decode (Formula I) := ⟨decodeFormula I 1000000⟩

end Warpproof
