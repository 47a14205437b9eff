import Warpproof.Check.Equivalence.Execute

/-! What the atomic additions of a launch contribute to one element: for each site, a sum over its binders, which are
the program id, the loop counters and the lane's coordinates. A hint may pin a binder that the element determines, and
then that one is not summed over. -/
namespace Warpproof

def Term.nth (terms : List Term) (index : Nat) : Term := terms.getD index (.lit 0)

/-- Replaces lanes and symbols at once. No fold captures a lane of what replaces them. -/
def Formula.placed (lane symbol : Nat → Term) : Formula Term → Formula Term
  | .load buffer offset => .load buffer (offset.subst lane fun s _ => symbol s)
  | .ofInt value => .ofInt (value.subst lane fun s _ => symbol s)
  | .unary op a => .unary op (placed lane symbol a)
  | .binary op a b => .binary op (placed lane symbol a) (placed lane symbol b)
  | .choose condition yes no =>
    .choose (condition.subst lane fun s _ => symbol s) (placed lane symbol yes) (placed lane symbol no)
  | .ifLess a b yes no =>
    .ifLess (placed lane symbol a) (placed lane symbol b) (placed lane symbol yes) (placed lane symbol no)
  | .fold op count body =>
    .fold op (count.subst lane fun s _ => symbol s) (placed (Term.under lane) (fun s => (symbol s).lift) body)
  | other => other

def Term.placed (t : Term) (symbols coordinates : List Term) : Term :=
  t.subst (Term.nth coordinates) fun symbol _ => Term.nth symbols symbol

namespace Ttir.Executor

/-- Sums `summand` over binders that lie below `counts`. It is given their values, and the number of folds around it. -/
def nestedSum (summand : List Term → Nat → Formula Term) :
    (counts : List Term) → (pins : List (Option Term)) → (values : List Term) → (folds : Nat) → Formula Term
  | [], _, values, folds => summand values folds
  | count :: counts, pins, values, folds =>
    match pins.headD none with
    | some pin =>
      .choose ((pin.lift folds).within (.lit 0) (count.placed values []))
        (nestedSum summand counts pins.tail (values ++ [pin.lift folds]) folds) (.const 0)
    | none =>
      .fold .sum (count.placed values [])
        (nestedSum summand counts pins.tail (values.map (·.lift) ++ [.lane 0]) (folds + 1))

namespace Site

/-- The extent of each binder, in terms of those before it. -/
def counts (site : Site) (launch : Launch) : List Term :=
  [launch.extent 0, launch.extent 1, launch.extent 2] ++
    (site.trips ++ site.shape.map fun (extent : Nat) => .lit extent)

/-- The conditions under which the access whose binders have `values` happens, and happens at `target`. -/
def hits (site : Site) (target : Term) (values : List Term) : List Term :=
  let place (t : Term) := t.placed (values.take (3 + site.trips.length)) (values.drop (3 + site.trips.length))
  .bin .eq (place site.offset) target :: site.hyps.map place

def addend (site : Site) (target : Term) (values : List Term) (folds : Nat) : Formula Term :=
  .choose (.all (site.hits (target.lift folds) values))
    (site.value.placed (Term.nth (values.drop (3 + site.trips.length)))
      (Term.nth (values.take (3 + site.trips.length))))
    (.const 0)

/-- Each pinned binder has its pin's value wherever the site adds to `target`. The binders are the first lanes. -/
def pinned (site : Site) (launch : Launch) (target : Term) (hyps : List Term) (pins : List (Option Term)) : List Goal :=
  let binders := (site.counts launch).length
  let hyps := site.hits (target.lift binders) ((List.range binders).map .lane) ++ hyps.map (·.lift binders)
  (pins.take binders).zipIdx.filterMap fun (pin, index) =>
    pin.map fun pin => ⟨hyps, .bin .eq (.lane index) (pin.lift binders)⟩

end Site

/-- The sites that add to `buffer`. Their `hyps` include that the program lies in the grid. -/
def adders (launch : Launch) (plan : Plan) (buffer : Nat) : List Site :=
  ((Plan.guarded launch.gridHyps plan).sites 3).filter fun site => site.kind = .add ∧ site.buffer = buffer

/-- What `sites` add to the element at `target`. There is a list of pins for each. -/
def added (launch : Launch) (target : Term) : List Site → List (List (Option Term)) → Formula Term
  | [], _ => .const 0
  | site :: sites, pins =>
    .binary .add (nestedSum (site.addend target) (site.counts launch) (pins.headD []) [] 0)
      (added launch target sites pins.tail)

/-- What `added` relies on, for an element of which `hyps` hold. -/
def pinGoals (launch : Launch) (target : Term) (hyps : List Term) : List Site → List (List (Option Term)) → List Goal
  | [], _ => []
  | site :: sites, pins => site.pinned launch target hyps (pins.headD []) ++ pinGoals launch target hyps sites pins.tail

end Ttir.Executor
end Warpproof
