import Warpproof.Check.Equivalence.Operation
import Warpproof.Check.Ttir.Goals

/-! Executes branches, loops and whole programs on closed descriptions. Each block is visited once. -/
namespace Warpproof.Ttir.Executor

structure Outcome where
  /-- What the block yields, by position. -/
  values : Nat → Item
  /-- The block yields if all of these hold. Otherwise the program returns inside it. -/
  continues : List Term
  plan : Plan
  notes : List Note

def Plan.andThen : Plan → Plan → Plan
  | .skip, second => second
  | first, second => .seq first second

def Outcome.after (outcome : Outcome) (plan : Plan) (notes : List Note) : Outcome :=
  { outcome with plan := plan.andThen outcome.plan, notes := notes ++ outcome.notes }

def Outcome.refused (what : String) (reg : Reg) (point : Point) : Outcome :=
  ⟨fun _ => {}, [], .skip, Note.refuse what reg point.hyps⟩

def Point.items (point : Point) (regs : List Reg) (index : Nat) : Item := regs[index]?.elim {} point.item

def Point.bind (point : Point) (hints : Hints) : List Decl → (Nat → Item) → Point × List Note
  | [], _ => (point, [])
  | decl :: decls, values =>
    let first := point.define hints decl.reg (values 0)
    let others := first.1.bind hints decls fun index => values (index + 1)
    (others.1, first.2 ++ others.2)

/-! ## Branches -/

def joinContinues (condition : Term) (yes no : List Term) : List Term :=
  if yes = [] ∧ no = [] then []
  else if yes = [.lit 0] then .not condition :: no
  else if no = [.lit 0] then condition :: yes
  else [.bin .or (.all (condition :: yes)) (.all (.not condition :: no))]

def joinItems (condition : Term) (results : List Decl) (yes no : Outcome) (index : Nat) : Item :=
  if yes.continues = [.lit 0] then no.values index
  else if no.continues = [.lit 0] then yes.values index
  else results[index]?.elim {} fun decl =>
    ⟨decl.shape, .choose decl.reg condition ((yes.values index).as decl.shape) ((no.values index).as decl.shape)⟩

/-! ## Loops -/

def Carried.value (decl : Decl) : Carried → Value
  | .unknown => {}
  | .integer term => match decl.elem with
    | .int width => { known := .int width decl.reg false term }
    | _ => {}
  | .pointer buffer offset => { known := .ptr buffer offset }
  | .real formula => { real := formula }

/-- What the hint says of each parameter. -/
def LoopHint.templates (hint : LoopHint) (params : List Decl) (index : Nat) : Item :=
  params[index]?.elim {} fun decl => ⟨decl.shape, (hint.params.getD index .unknown).value decl⟩

/-- The goals under which `template` describes whatever `value` does. -/
def Value.matching (value template : Value) (again : Bool) (reg : Reg) (hyps : List Term) : List Note :=
  (value.known.matching template.known).elim [] (Note.require (.carried again) reg hyps <| · :: value.given) ++
    if template.real = .undefined then [] else [.real again reg ⟨hyps, template.real, value.real⟩]

/-- The goals of arriving at the loop's head with `values`, when its counter `symbol` becomes `count`. -/
def LoopHint.arrive (hint : LoopHint) (params : List Decl) (symbol : Nat) (count : Term) (again : Bool)
    (hyps : List Term) (values : Nat → Item) : List Note :=
  params.zipIdx.flatMap fun (decl, index) =>
    ((values index).as decl.shape).matching ((hint.templates params index).value.after symbol count) again decl.reg
      (decl.shape.bounds 0 ++ hyps)

def Hints.loop (hints : Hints) (id : Reg) : LoopHint := (hints.loops.find? (·.id == id)).getD ⟨id, .lit 0, []⟩

/-- Inside a loop, where the counter lies between 0 and `trips`; it reaches that only at the `last` test. -/
def Point.inside (point : Point) (trips : Term) (last : Bool) : Point :=
  let counter := Term.var point.depth
  ⟨point.regs, .bin .le (.lit 0) counter :: (if last then .bin .le counter trips else counter.lt trips) :: point.hyps,
    point.depth + 1⟩

/-- The goals that the test, which yielded `tested`, passes exactly `trips` times. -/
def Point.counting (point : Point) (id : Reg) (trips : Term) (tested : Outcome) : List Note :=
  let test := (tested.values 0).as []
  let head := (point.inside trips true).hyps
  match test.known.truth, tested.plan with
  | some condition, .skip =>
    Note.require .trips id point.hyps [.bin .le (.lit 0) trips] ++
      Note.require .trips id (point.inside trips false).hyps [condition] ++
      Note.require .trips id (.bin .eq (.var point.depth) trips :: head) [.not condition] ++
      Note.require .determined id head (test.given ++ tested.continues)
  | _, _ => Note.refuse "a loop whose test does not follow from its counter" id point.hyps

def execute (context : Context) : Block → Point → Outcome
  | .yield values, point => ⟨point.items values, [], .skip, []⟩
  | .ret, _ => ⟨fun _ => {}, [.lit 0], .skip, []⟩
  | .op op rest, point =>
    let effect := point.effect context.hints op
    let result := point.result context op
    let defined := point.define context.hints op.reg ⟨op.shape, result.toOption.getD {}⟩
    let remarks := match result with
      | .error what => [Note.unknown op.reg what]
      | .ok _ => []
    (execute context rest defined.1).after effect.1 (remarks ++ effect.2 ++ defined.2)
  | .branch reg yes no results rest, point =>
    match (point.value [] reg).known.truth with
    | none => .refused "a branch whose condition does not follow from the integer inputs" reg point
    | some condition =>
      let yes := execute context yes (point.assuming [condition])
      let no := execute context no (point.assuming [.not condition])
      let continues := joinContinues condition yes.continues no.continues
      let bound := (point.assuming continues).bind context.hints results (joinItems condition results yes no)
      let rest := execute context rest bound.1
      ⟨rest.values, continues ++ rest.continues,
        .seq (.guarded [condition] yes.plan) (.seq (.guarded [.not condition] no.plan) (.guarded continues rest.plan)),
        Note.require .determined reg point.hyps (point.value [] reg).given ++ yes.notes ++ no.notes ++ bound.2 ++
          rest.notes⟩
  | .loop id params inits test results body rest, point =>
    let hint := context.hints.loop id
    let counter := point.depth
    let trips := hint.trips.outside counter
    let head := (point.inside trips true).bind context.hints params (hint.templates params)
    let tested := execute context test head.1
    let entered := (point.inside trips false).bind context.hints results tested.values
    let again := execute context body entered.1
    let left := point.bind context.hints results fun index =>
      ⟨(tested.values index).shape, (tested.values index).value.after counter trips⟩
    let listed (values : Nat → Item) := params.zipIdx.map fun (decl, index) => (values index).as decl.shape
    (execute context rest left.1).after (.loop hint.trips again.plan)
      (.loop id counter params (listed (point.items inits)) (listed again.values)
          ((tested.values 0).as []).known.truth ::
        (hint.arrive params counter (.lit 0) false point.hyps (point.items inits) ++ head.2 ++ tested.notes ++
          point.counting id trips tested ++ entered.2 ++ again.notes ++
          Note.require (.unsupported "a return inside a loop") id (point.inside trips false).hyps again.continues ++
          hint.arrive params counter (.bin .add (.var counter) (.lit 1)) true (point.inside trips false).hyps
            again.values ++ left.2))

/-! ## Programs -/

def argumentValue (reg : Reg) : Argument → Value
  | .float name => .ofMeaning [] (.of name)
  | other => { known := other.known reg }

/-- Defines the last parameter first, since the first one of a name is the one that counts. -/
def Point.receive (point : Point) (hints : Hints) : List Reg → List Argument → Point × List Note
  | reg :: regs, argument :: arguments =>
    let others := point.receive hints regs arguments
    let first := others.1.define hints reg ⟨[], argumentValue reg argument⟩
    (first.1, first.2 ++ others.2)
  | _, _ => (point, [])

structure Result where
  plan : Plan
  notes : List Note

/-- What each program of `launch` does. -/
def run (launch : Launch) (readOnly : List Nat) (element : Nat → Formula Term) (hints : Hints) : Result :=
  let received := Point.receive ⟨[], launch.gridHyps, 3⟩ hints launch.kernel.params launch.arguments
  let outcome := execute ⟨readOnly, element, launch.extent, hints⟩ launch.kernel.body received.1
  ⟨outcome.plan, received.2 ++ outcome.notes ++ outcome.plan.order 3 launch.gridHyps⟩

def Result.goals (result : Result) : List Goal :=
  result.notes.filterMap fun | .integer _ _ goal => some goal | _ => none

def Result.realGoals (result : Result) : List RealGoal :=
  result.notes.filterMap fun | .real _ _ goal => some goal | _ => none

/-- Their `hyps` leave out that the program lies in the grid. -/
def Result.sites (result : Result) : List Site := result.plan.sites 3

end Warpproof.Ttir.Executor
