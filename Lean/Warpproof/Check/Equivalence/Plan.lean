import Warpproof.Check.Equivalence.Value

/-! What the executor finds: the accesses of a program in order, and the goals on which that account rests. -/
namespace Warpproof.Ttir.Executor

inductive Kind | load | store | add
  deriving DecidableEq

/-- An operation's accesses: one for each program, trip of each enclosing loop and lane for which `hyps` hold. -/
structure Site where
  reg : Reg
  kind : Kind
  shape : Shape
  /-- The trip count of each enclosing loop, outermost first. -/
  trips : List Term := []
  hyps : List Term
  buffer : Nat
  offset : Term
  /-- What is stored or added. -/
  value : Formula Term

/-- In a plan, a site's `hyps` are only its mask. -/
inductive Plan
  | skip
  | access (site : Site)
  | seq (first second : Plan)
  | guarded (conditions : List Term) (body : Plan)
  | loop (trips : Term) (body : Plan)

/-- Why an integer goal is asked. -/
inductive Reason
  /-- The executor cannot follow this, so the goal says that it is never reached. -/
  | unsupported (what : String)
  /-- A register that the hints call plain neither wraps nor divides a negative number. -/
  | plain
  /-- An address or a condition does not depend on junk. -/
  | determined
  /-- A loop's parameter has its hinted form, on entry or after one more trip. -/
  | carried (again : Bool)
  | trips
  /-- A load does not read what this program's operation `store` has written. -/
  | order (store : Reg)

inductive Note
  | integer (reason : Reason) (reg : Reg) (goal : Goal)
  /-- The loop's parameter `reg` refines its hinted formula, on entry or after one more trip. -/
  | real (again : Bool) (reg : Reg) (goal : RealGoal)
  /-- Nothing is known of this operation's result, which matters only if it is used. -/
  | unknown (reg : Reg) (what : String)
  /-- Only for finding hints: the parameters before the loop and after a trip, and its test. -/
  | loop (id : Reg) (counter : Nat) (params : List Decl) (first again : List Value) (test : Option Term)

def Note.require (reason : Reason) (reg : Reg) (hyps claims : List Term) : List Note :=
  claims.map fun claim => .integer reason reg ⟨hyps, claim⟩

def Note.refuse (what : String) (reg : Reg) (hyps : List Term) : List Note :=
  Note.require (.unsupported what) reg hyps [.lit 0]

/-- The counter `depth` is that of one of the trips. -/
def Plan.during (depth : Nat) (trips : Term) : Term := (Term.var depth).within (.lit 0) (trips.outside depth)

/-- `depth` is the number of symbols that have a meaning around the plan. -/
def Plan.sites (depth : Nat) : Plan → List Site
  | .skip => []
  | .access site => [{ site with trips := [], hyps := site.shape.bounds 0 ++ site.hyps }]
  | .seq first second => first.sites depth ++ second.sites depth
  | .guarded conditions body =>
    (body.sites depth).map fun site => { site with hyps := conditions.map (·.outside depth) ++ site.hyps }
  | .loop trips body =>
    (body.sites (depth + 1)).map fun site =>
      { site with trips := trips :: site.trips, hyps := Plan.during depth trips :: site.hyps }

/-- The term as one of two accesses sees it. They share the symbols below `depth`, and take turns with the rest. -/
def _root_.Warpproof.Term.side (t : Term) (depth side : Nat) : Term :=
  t.subst (fun axis => .lane (2 * axis + side)) fun symbol _ =>
    .var (if symbol < depth then symbol else depth + 2 * (symbol - depth) + side)

/-- Where `later` holds, no load of `reads` meets a write of `writes`. -/
def Note.apart (depth : Nat) (hyps later : List Term) (writes reads : List Site) : List Note :=
  (writes.filter (·.kind ≠ .load)).flatMap fun write =>
    (reads.filter fun read => read.kind = .load ∧ write.buffer = read.buffer).map fun read =>
      .integer (.order write.reg) read.reg
        ⟨later ++ (hyps ++ write.hyps).map (·.side depth 0) ++ read.hyps.map (·.side depth 1),
          .not (.bin .eq (write.offset.side depth 0) (read.offset.side depth 1))⟩

/-- The goals that say that a program never loads an element that it has written. -/
def Plan.order (depth : Nat) (hyps : List Term) : Plan → List Note
  | .skip | .access _ => []
  | .seq first second =>
    first.order depth hyps ++ second.order depth hyps ++
      Note.apart depth hyps [] (first.sites depth) (second.sites depth)
  | .guarded conditions body => body.order depth (conditions.map (·.outside depth) ++ hyps)
  | .loop trips body =>
    let sites := (Plan.loop trips body).sites depth
    body.order (depth + 1) (Plan.during depth trips :: hyps) ++
      Note.apart depth hyps [(Term.var depth).lt (.var (depth + 1))] sites sites

end Warpproof.Ttir.Executor
