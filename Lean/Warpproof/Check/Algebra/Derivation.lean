import Warpproof.Check.Algebra.Step
import Warpproof.Check.Reader
import Warpproof.Spec.FormulaText

/-! Derivations as text. Their steps repeat large expressions, so each expression is a row of its own, and
later rows name it by its number. Nothing here is trusted: whatever the rows decode to is replayed. -/
namespace Warpproof

/-- A row is `(SORT VALUE)`. A number that stands for a string is its position in `names`. -/
structure Derivation where
  names : List String
  rows : List String

instance : Decode Derivation := ⟨Tree.construct "Derivation" [entry "Derivation.mk" Derivation.mk]⟩

namespace Algebra

instance : Decode Sign :=
  ⟨Tree.constant "Sign" [("positive", .positive), ("nonneg", .nonneg), ("nonzero", .nonzero)]⟩

/-- The rows so far. Each sort has its own numbers. -/
structure Rows where
  terms : Array Term := #[]
  formulas : Array (Formula Term) := #[]
  totals : Array Total := #[]
  claims : Array Claim := #[]
  steps : Array Step := #[]

@[instance_reducible] def numbered {α : Type} (earlier : Array α) : Decode α :=
  ⟨fun tree => do (earlier[(← decode tree : Nat)]?).elim (tree.unexpected "an earlier row") .ok⟩

section
variable [Decode String] [Decode Term] [Decode (Formula Term)] [Decode Total] [Decode Claim]

instance : Decode Func := ⟨Tree.construct "Func"
  [entry "inv" Func.inv, entry "exp" Func.exp, entry "log" Func.log, entry "sqrt" Func.sqrt,
   entry "named" Func.named]⟩

instance : Decode ValueLaw := ⟨Tree.construct "ValueLaw"
  [entry "last" ValueLaw.last,
   entry "const" ValueLaw.const, entry "parameter" ValueLaw.parameter, entry "load" ValueLaw.load,
   entry "ofInt" ValueLaw.ofInt, entry "infinity" ValueLaw.infinity, entry "neg" ValueLaw.neg,
   entry "inv" ValueLaw.inv, entry "exp" ValueLaw.exp, entry "log" ValueLaw.log, entry "sqrt" ValueLaw.sqrt,
   entry "function" ValueLaw.function, entry "add" ValueLaw.add, entry "mul" ValueLaw.mul, entry "max" ValueLaw.max,
   entry "negInfinite" ValueLaw.negInfinite, entry "expInfinite" ValueLaw.expInfinite,
   entry "addInfinite" ValueLaw.addInfinite, entry "addInfinities" ValueLaw.addInfinities,
   entry "mulInfinite" ValueLaw.mulInfinite, entry "maxInfinite" ValueLaw.maxInfinite,
   entry "addComm" ValueLaw.addComm, entry "mulComm" ValueLaw.mulComm, entry "maxComm" ValueLaw.maxComm,
   entry "expand" ValueLaw.expand, entry "chooseYes" ValueLaw.chooseYes, entry "chooseNo" ValueLaw.chooseNo,
   entry "less" ValueLaw.less, entry "notLess" ValueLaw.notLess, entry "lessInfinite" ValueLaw.lessInfinite,
   entry "infiniteLess" ValueLaw.infiniteLess, entry "lessInfinities" ValueLaw.lessInfinities,
   entry "sum" ValueLaw.sum, entry "greatest" ValueLaw.greatest, entry "greatestOfNone" ValueLaw.greatestOfNone,
   entry "sameFinite" ValueLaw.sameFinite, entry "sameInfinite" ValueLaw.sameInfinite,
   entry "sameDefined" ValueLaw.sameDefined, entry "equalValue" ValueLaw.equalValue,
   entry "definedOperand" ValueLaw.definedOperand, entry "definedBody" ValueLaw.definedBody,
   entry "definedInv" ValueLaw.definedInv, entry "definedLog" ValueLaw.definedLog,
   entry "definedSqrt" ValueLaw.definedSqrt, entry "undefined" ValueLaw.undefined,
   entry "refinesSelf" ValueLaw.refinesSelf, entry "refinesFinite" ValueLaw.refinesFinite,
   entry "refinesInfinite" ValueLaw.refinesInfinite, entry "refinesIfDefined" ValueLaw.refinesIfDefined]⟩

instance : Decode FieldLaw := ⟨Tree.construct "FieldLaw"
  [entry "both" FieldLaw.both, entry "apply" FieldLaw.apply, entry "shift" FieldLaw.shift,
   entry "cases" FieldLaw.cases, entry "signCases" FieldLaw.signCases, entry "absurd" FieldLaw.absurd,
   entry "instance" FieldLaw.«instance», entry "loadCongr" FieldLaw.loadCongr, entry "ofIntCongr" FieldLaw.ofIntCongr,
   entry "applyCongr" FieldLaw.applyCongr, entry "stepCongr" FieldLaw.stepCongr, entry "embed" FieldLaw.embed,
   entry "invConst" FieldLaw.invConst, entry "invMul" FieldLaw.invMul, entry "invInv" FieldLaw.invInv,
   entry "invExp" FieldLaw.invExp, entry "cancel" FieldLaw.cancel, entry "expZero" FieldLaw.expZero,
   entry "expAdd" FieldLaw.expAdd, entry "expLog" FieldLaw.expLog, entry "logExp" FieldLaw.logExp,
   entry "logMul" FieldLaw.logMul, entry "sqrtSquare" FieldLaw.sqrtSquare, entry "chooseYes" FieldLaw.chooseYes,
   entry "chooseNo" FieldLaw.chooseNo, entry "indicatorAnd" FieldLaw.indicatorAnd, entry "pickYes" FieldLaw.pickYes,
   entry "pickNo" FieldLaw.pickNo, entry "pickLinear" FieldLaw.pickLinear, entry "stepOfStep" FieldLaw.stepOfStep,
   entry "maxPick" FieldLaw.maxPick, entry "maxLeft" FieldLaw.maxLeft, entry "maxRight" FieldLaw.maxRight,
   entry "maxLeast" FieldLaw.maxLeast, entry "antisymm" FieldLaw.antisymm, entry "signCongr" FieldLaw.signCongr,
   entry "signOfInt" FieldLaw.signOfInt, entry "signMul" FieldLaw.signMul, entry "signInv" FieldLaw.signInv,
   entry "signConst" FieldLaw.signConst, entry "weaken" FieldLaw.weaken, entry "strengthen" FieldLaw.strengthen,
   entry "factor" FieldLaw.factor, entry "addNonneg" FieldLaw.addNonneg, entry "addPositive" FieldLaw.addPositive,
   entry "square" FieldLaw.square, entry "expPositive" FieldLaw.expPositive, entry "logPositive" FieldLaw.logPositive,
   entry "sqrtNonneg" FieldLaw.sqrtNonneg, entry "sqrtPositive" FieldLaw.sqrtPositive]⟩

instance : Decode Nest := ⟨Tree.construct "Nest"
  [entry "mk" Nest.mk]⟩

instance : Decode FoldLaw := ⟨Tree.construct "FoldLaw"
  [entry "congr" FoldLaw.congr, entry "add" FoldLaw.add, entry "scale" FoldLaw.scale, entry "empty" FoldLaw.empty,
   entry "last" FoldLaw.last, entry "ones" FoldLaw.ones, entry "nonneg" FoldLaw.nonneg,
   entry "positive" FoldLaw.positive, entry "reindex" FoldLaw.reindex, entry "upper" FoldLaw.upper,
   entry "least" FoldLaw.least]⟩

instance : Decode Step := ⟨Tree.construct "Step"
  [entry "assume" Step.assume, entry "arithmetic" Step.arithmetic, entry "discharge" Step.discharge,
   entry "generalize" Step.generalize, entry "value" Step.value, entry "field" Step.field, entry "fold" Step.fold,
   entry "ring" Step.ring]⟩

def termRow : Tree → Except String Term := Tree.construct "Term"
  [entry "lit" Term.lit, entry "input" Term.input, entry "lane" Term.lane, entry "sym" Term.sym, entry "mem" Term.mem,
   entry "wrap" Term.wrap, entry "bin" Term.bin, entry "not" Term.not, entry "ite" Term.ite]

def totalRow : Tree → Except String Total := Tree.construct "Total"
  [entry "ratio" Total.ratio, entry "parameter" Total.parameter, entry "load" Total.load, entry "ofInt" Total.ofInt,
   entry "add" Total.add, entry "mul" Total.mul, entry "max" Total.max, entry "apply" Total.apply,
   entry "choose" Total.choose, entry "pick" Total.pick, entry "sum" Total.sum, entry "greatest" Total.greatest]

def claimRow : Tree → Except String Claim := Tree.construct "Claim"
  [entry "holds" Claim.holds, entry "equal" Claim.equal, entry "sign" Claim.sign, entry "finite" Claim.finite,
   entry "infinite" Claim.infinite, entry "defined" Claim.defined, entry "same" Claim.same,
   entry "refines" Claim.refines, entry "implies" Claim.implies, entry "all" Claim.all]

def formulaRow : Tree → Except String (Formula Term) :=
  let _ : Decode Unary := ⟨fun
    | .app "Unary.function" [name] => .function <$> decode name
    | other => decode other⟩
  Tree.construct "Formula" <| entry "Formula.parameter" (@Formula.parameter Term) ::
    entry "Formula.unary" (@Formula.unary Term) :: Formula.constructors Term

end

def Rows.add (names : Array String) (rows : Rows) (row : String) : Except String Rows :=
  let _ := numbered names
  let _ := numbered rows.terms
  let _ := numbered rows.formulas
  let _ := numbered rows.totals
  let _ := numbered rows.claims
  match Tree.parse row with
  | .app sort [value] =>
    if sort = "term" then (termRow value).map fun new => { rows with terms := rows.terms.push new }
    else if sort = "formula" then (formulaRow value).map fun new => { rows with formulas := rows.formulas.push new }
    else if sort = "total" then (totalRow value).map fun new => { rows with totals := rows.totals.push new }
    else if sort = "claim" then (claimRow value).map fun new => { rows with claims := rows.claims.push new }
    else (decode value).map fun new => { rows with steps := rows.steps.push new }
  | other => other.unexpected "a row"

end Algebra

def Derivation.steps (derivation : Derivation) : Except String (List Algebra.Step) :=
  (derivation.rows.foldlM (Algebra.Rows.add derivation.names.toArray) {}).map (·.steps.toList)

/-- The integer goals from which the real goal follows, if the derivation is right. -/
def Derivation.goals (derivation : Derivation) (goal : RealGoal) : Option (List Goal) :=
  derivation.steps.toOption.bind (Algebra.check · goal)

end Warpproof
