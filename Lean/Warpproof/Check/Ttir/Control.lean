import Warpproof.Check.Ttir.Operation

/-! Symbolic execution of branches and loops. Each block is visited once. -/
namespace Warpproof.Ttir

/-- What is known when a block yields. After a return, `hyps` are contradictory. -/
structure Outcome where
  values : List Sym
  hyps : List Term
  next : Nat
  notes : List Note

def Outcome.after (notes : List Note) (outcome : Outcome) : Outcome :=
  { outcome with notes := notes ++ outcome.notes }

def Point.assuming (point : Point) (hyp : Term) : Point := { point with hyps := hyp :: point.hyps }

/-- Binds yielded values. One of which nothing is known gets its register's symbol. -/
def Point.bind (point : Point) (hints : Hints) : List Decl → List Sym → Point × List Note
  | [], [] => (point, [])
  | decl :: decls, value :: values =>
    let known := (value.as decl.shape).orElse (.named decl.reg decl.shape decl.elem)
    match point.define hints decl.reg decl.shape known with
    | (point, first) => match point.bind hints decls values with
      | (point, others) => (point, first ++ others)
  | _, _ => (point, [.failure .wellFormed point.next point.hyps])

/-- The values after a branch on `condition`. -/
def joinValues (condition : Term) : List Decl → List Sym → List Sym → List Sym
  | decl :: decls, yes :: others, no :: others' =>
    ⟨decl.shape, Known.choose decl.reg condition (yes.as decl.shape) (no.as decl.shape)⟩ ::
      joinValues condition decls others others'
  | _, _, _ => []

/-- What a branch has learned besides the `shared` hypotheses and its own condition. -/
def Outcome.learned (outcome : Outcome) (shared : Nat) : List Term :=
  outcome.hyps.take (outcome.hyps.length - shared - 1)

def joinHyps (condition : Term) (hyps : List Term) (yes no : Outcome) : List Term :=
  match yes.learned hyps.length, no.learned hyps.length with
  | [], [] => hyps
  | ifYes, ifNo => .bin .or (Term.all (condition :: ifYes)) (Term.all (.not condition :: ifNo)) :: hyps

/-! ## Loops

A loop's head is described by templates and invariants over ghosts: the symbols from the loop's id
up to its last parameter. Each arrival at the head supplies a value for each ghost, and must match
the description under those values. Neither the templates nor those values are trusted. -/

def _root_.Warpproof.Term.symbolsBelow (limit : Nat) : Term → Bool
  | .lit _ | .input _ | .lane _ => true
  | .sym symbol a => symbol < limit && a.symbolsBelow limit
  | .mem _ _ a | .wrap _ _ a | .not a => a.symbolsBelow limit
  | .bin _ a b => a.symbolsBelow limit && b.symbolsBelow limit
  | .ite c a b => c.symbolsBelow limit && a.symbolsBelow limit && b.symbolsBelow limit

def Known.term : Known → Term
  | .nothing => .lit 0
  | .int _ _ _ term | .bool term | .ptr _ term => term

def Evolution.template (id : Reg) (decl : Decl) (first : Known) : Evolution → Known
  | .arbitrary => .nothing
  | .drifting => match decl.shape, decl.elem, first with
    | [], .int width, _ => if width = 1 then .nothing else .int width decl.reg true (.var decl.reg)
    | _, _, .int width _ _ start => .int width decl.reg false (.bin .add start (.var decl.reg))
    | _, _, .ptr buffer start => .ptr buffer (.bin .add start (.var decl.reg))
    | _, _, _ => .nothing
  | .linear step exact => match first with
    | .int width _ _ start => .int width decl.reg exact (.bin .add start (.bin .mul (.var id) step))
    | .ptr buffer start => .ptr buffer (.bin .add start (.bin .mul (.var id) step))
    | _ => .nothing

def templates (id : Reg) : List Decl → List Sym → List Evolution → List Sym
  | decl :: decls, first :: firsts, evolutions =>
    ⟨decl.shape, (evolutions.headD .drifting).template id decl (first.as decl.shape)⟩ ::
      templates id decls firsts evolutions.tail
  | _, _, _ => []

/-- The ghost of each parameter when the parameters have `values`. -/
def ghostValues : List Decl → List Sym → List Sym → List (Nat × Term)
  | decl :: decls, first :: firsts, value :: values =>
    (decl.reg, match decl.shape, decl.elem with
      | [], .int width => (value.known.signed width).getD (.lit 0)
      | _, _ => .bin .sub value.known.term first.known.term) :: ghostValues decls firsts values
  | _, _, _ => []

/-- Replaces the ghosts, which are the symbols from `id` on. -/
def _root_.Warpproof.Term.arriving (t : Term) (id : Reg) (ghosts : List (Nat × Term)) : Term :=
  t.subst .lane fun symbol index =>
    if symbol < id then .sym symbol index else ((ghosts.lookup symbol).getD (.lit 0)).at []

/-- A condition under which `template` describes what `value` does; none if it always does. -/
def Known.matching (value : Known) : Known → Option Term
  | .nothing => none
  | .int width _ true term => some ((value.signed width).elim (.lit 0) (.bin .eq · term))
  | .int width _ false term => some ((value.bits width).elim (.lit 0) (.bin .eq · term))
  | .ptr buffer offset => some <| match value with
    | .ptr other actual => if other = buffer then .bin .eq actual offset else .lit 0
    | _ => .lit 0
  | .bool _ => some (.lit 0)

def matchTemplates (again : Bool) (hyps : List Term) (arrive : Term → Term) :
    List Decl → List Sym → List Sym → List Note
  | [], [], [] => []
  | decl :: decls, template :: templates, value :: values =>
    let others := matchTemplates again hyps arrive decls templates values
    match (value.as template.shape).matching (template.known.map arrive) with
    | some claim => .goal (.evolution again) decl.reg (Shape.bounds 0 template.shape ++ hyps) claim :: others
    | none => others
  | _, _, _ => [.failure .wellFormed 0 hyps]

structure Head where
  id : Reg
  params : List Decl
  first : List Sym
  templates : List Sym
  invariants : List Term
  /-- The first symbol after the ghosts. -/
  next : Nat

def Head.plan (hints : Hints) (id : Reg) (params : List Decl) (first : List Sym) : Head :=
  let hint := (hints.loops.find? (·.id == id)).getD ⟨id, [], []⟩
  { id, params, first
    templates := Ttir.templates id params first hint.params
    invariants := hint.invariants
    next := id + 1 + params.length }

def Head.wellScoped (head : Head) : Bool :=
  head.templates.all (·.known.term.symbolsBelow head.next) && head.invariants.all (·.symbolsBelow head.next)

/-- The goals of arriving at the head with `values`: on entry, or `again` after an iteration. -/
def Head.arrive (head : Head) (again : Bool) (hyps : List Term) (values : List Sym) : List Note :=
  let count : Term := if again then .bin .add (.var head.id) (.lit 1) else .lit 0
  let arrive (t : Term) := t.arriving head.id ((head.id, count) :: ghostValues head.params head.first values)
  matchTemplates again hyps arrive head.params head.templates values ++
    head.invariants.zipIdx.map fun (invariant, index) => .goal (.invariant again index) head.id hyps (arrive invariant)

def bindTemplates (regs : List (Reg × Sym)) : List Decl → List Sym → List (Reg × Sym)
  | decl :: decls, template :: templates => bindTemplates ((decl.reg, template) :: regs) decls templates
  | _, _ => regs

def Head.point (head : Head) (outer : Point) : Point :=
  { regs := bindTemplates outer.regs head.params head.templates
    hyps := head.invariants ++ .bin .le (.lit 0) (.var head.id) :: outer.hyps
    next := head.next }

def Block.execute (context : Context) : Block → Point → Outcome
  | .yield values, point => ⟨values.map point.sym, point.hyps, point.next, []⟩
  | .ret, point => ⟨[], .lit 0 :: point.hyps, point.next, []⟩
  | .op operation rest, point =>
    match operation.execute context point with
    | (point, notes) => (rest.execute context point).after notes
  | .branch condition yes no results rest, point =>
    match (point.known [] condition).truth with
    | none => ⟨[], point.hyps, point.next, [.failure .wellFormed condition point.hyps]⟩
    | some condition =>
      let yes := yes.execute context (point.assuming condition)
      let no := no.execute context ⟨point.regs, .not condition :: point.hyps, max point.next yes.next⟩
      let joined : Point := ⟨point.regs, joinHyps condition point.hyps yes no, max point.next (max yes.next no.next)⟩
      let counted (outcome : Outcome) :=
        if outcome.values.length = results.length then [] else [Note.failure .wellFormed no.next outcome.hyps]
      match joined.bind context.hints results (joinValues condition results yes.values no.values) with
      | (point, notes) =>
        (rest.execute context point).after (yes.notes ++ no.notes ++ counted yes ++ counted no ++ notes)
  | .loop id params inits test results body rest, point =>
    let head := Head.plan context.hints id params (inits.map point.sym)
    let tested := test.execute context (head.point point)
    let condition := ((tested.values.headD ⟨[], .nothing⟩).as []).truth
    match decide (point.next ≤ id) && head.wellScoped, condition with
    | true, some condition =>
      match Point.bind ⟨point.regs, tested.hyps, max head.next tested.next⟩ context.hints results tested.values with
      | (bound, notes) =>
        let again := body.execute context (bound.assuming condition)
        (rest.execute context ⟨bound.regs, .not condition :: bound.hyps, max bound.next again.next⟩).after
          (.loop id params head.first head.templates again.values condition ::
            head.arrive false point.hyps head.first ++ tested.notes ++ notes ++ again.notes ++
            head.arrive true again.hyps again.values)
    | _, _ => ⟨[], point.hyps, point.next, [.failure .wellFormed id point.hyps]⟩

end Warpproof.Ttir
