import Warpproof.Spec.Constants

/-! What the float operations of a kernel mean over the reals. An operation's name is
`OPERATION OPERAND_TYPE RESULT_TYPE`, and then whatever else selects its meaning. -/
namespace Warpproof

/-- A function of floats: a formula in which buffer `k` stands for operand `k`. -/
abbrev Recipe := Formula Unit

inductive Meaning
  | float (recipe : Recipe)
  /-- True if the recipe gives 1. -/
  | test (recipe : Recipe)
  | ofInteger (signed : Bool) (width : Nat)

namespace Recipe

def x : Recipe := .load 0 ()
def y : Recipe := .load 1 ()
def z : Recipe := .load 2 ()
def log2 : Recipe := .unary .log (.const 2)

/-- By the names of MLIR and libdevice. A cast changes nothing. -/
def table : List (String × Recipe) :=
  [("extf truncf fp_to_fp", x), ("negf", .unary .neg x), ("absf fabs", .unary .abs x),
   ("addf", .binary .add x y), ("subf", .binary .sub x y), ("mulf", .binary .mul x y),
   ("divf precise_divf fdivide", .binary .div x y), ("fma", .binary .add (.binary .mul x y) z),
   ("maxnumf maximumf fmax", .binary .max x y), ("minnumf minimumf fmin", .binary .min x y),
   ("clampf", .binary .min (.binary .max x y) z),
   ("sqrt precise_sqrt", .unary .sqrt x), ("rsqrt", .unary .inv (.unary .sqrt x)),
   ("exp", .unary .exp x), ("exp2", .unary .exp (.binary .mul x log2)),
   ("expm1", .binary .sub (.unary .exp x) (.const 1)),
   ("log", .unary .log x), ("log2", .binary .div (.unary .log x) log2),
   ("log1p", .unary .log (.binary .add (.const 1) x)),
   ("tanh", .binary .sub (.const 1)
     (.binary .div (.const 2) (.binary .add (.unary .exp (.binary .mul (.const 2) x)) (.const 1)))),
   ("roundeven rint nearbyint", .unary (.function "roundeven") x)] ++
  ["erf", "sin", "cos", "atan", "floor", "ceil", "round", "trunc"].map fun name => (name, .unary (.function name) x)

/-- A predicate starts with `o` or `u`, which matters only for NaN. -/
def comparisons : List (String × Recipe) :=
  let yes : Recipe := .const 1
  let no : Recipe := .const 0
  [("olt ult", .ifLess x y yes no), ("oge uge", .ifLess x y no yes),
   ("ogt ugt", .ifLess y x yes no), ("ole ule", .ifLess y x no yes),
   ("oeq ueq", .ifLess x y no (.ifLess y x no yes)), ("one une", .ifLess x y yes (.ifLess y x yes no))]

def find (table : List (String × Recipe)) (names : List String) : Recipe :=
  (table.find? fun row => (row.1.splitOn " ").any names.contains).elim .undefined (·.2)

end Recipe

/-- An operation that is not listed gives `undefined`. -/
def Meaning.of (name : String) : Meaning :=
  let words := name.splitOn " "
  let operation := words.getD 0 ""
  let type := words.getD 1 ""
  let extra := words.getD 3 ""
  if operation = "constant" then .float (extra.toNat?.elim .undefined (.literal type))
  else if operation = "argument" then .float (.parameter extra)
  else if operation = "arith.cmpf" then .test (.find Recipe.comparisons [extra])
  else if operation = "arith.sitofp" ∨ operation = "arith.uitofp" then
    (type.drop 1).toNat?.elim (.float .undefined) (.ofInteger (operation = "arith.sitofp"))
  else if operation = "tt.extern_elementwise" then
    let symbol := ((extra.dropPrefix "__nv_").dropPrefix "fast_").toString
    .float (.find Recipe.table [symbol, (symbol.dropSuffix "f").toString])
  else .float (.find Recipe.table ((operation.splitOn ".").drop 1))

variable {R : Type} [Reals R]

noncomputable def Recipe.apply (recipe : Recipe) (operands : List (Scalar (Ideal R))) : Ideal R :=
  Formula.eval (fun _ _ => 0) (fun k _ => (operands.getD k default).ideal) (fun _ => 0) recipe

open Classical in
noncomputable def Meaning.apply (operands : List (Scalar (Ideal R))) : Meaning → Scalar (Ideal R)
  | .float recipe => .float (recipe.apply operands)
  | .test recipe => .ofBool (recipe.apply operands = .ofRat 1)
  | .ofInteger signed width =>
    let value := match operands.getD 0 default with
      | .int value | .ptr _ value => value
      | .float _ => 0
    .float (.ofRat (if signed then wrap width value else unsigned width value : Int))

/-- A real number has no bits, so the checker knows nothing of an integer that is made from them. -/
noncomputable instance : Floats (Ideal R) where
  apply name operands := (Meaning.of name).apply operands
  bits _ := 0

/-- A reference's formula, over the launcher's inputs. -/
noncomputable def Formula.value (formula : Formula Index) (inputs : Inputs (Ideal R)) (bound : Nat → Int) : Ideal R :=
  formula.eval (Index.eval inputs) (fun buffer offset => (inputs.memory buffer offset).ideal) bound

end Warpproof
