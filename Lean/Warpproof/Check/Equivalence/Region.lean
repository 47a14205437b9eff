import Warpproof.Check.Equivalence.Sums
import Warpproof.Spec.Ttir.Equivalence

/-! What a launch leaves in a buffer: every store writes the wanted value, and every element is stored or kept. -/
namespace Warpproof.Ttir.Equivalence
open Executor

/-- What a duty is for, beyond the executor's reasons. -/
inductive Aim
  | executor (reason : Reason)
  /-- No program loads what another writes. -/
  | apart
  /-- Only the hinted buffers are written. -/
  | confined
  /-- A store's offset determines the hinted indices. -/
  | indices
  | value
  /-- Some lane of some program stores the element. -/
  | written
  /-- An element that nothing stores was right before. -/
  | kept

inductive Duty
  | integer (aim : Aim) (reg : Reg) (goal : Goal)
  | real (aim : Aim) (reg : Reg) (goal : RealGoal)

/-- Each claim may rely on those before it. -/
def Duty.chain (aim : Aim) (reg : Reg) (hyps : List Term) : List Term → List Duty
  | [] => []
  | claim :: claims => .integer aim reg ⟨hyps, claim⟩ :: Duty.chain aim reg (claim :: hyps) claims

/-- Pairs each item with a hint, whatever their number. -/
def hinted {α β : Type} (default : β) : List α → List β → List (α × β)
  | [], _ => []
  | item :: items, hints => (item, hints.headD default) :: hinted default items hints.tail

/-- Elements of a buffer and their values, by indices, which are the lanes below `rank`. -/
structure Region where
  buffer : Nat
  rank : Nat
  inside : List Term
  offset : Term
  formula : Formula Term
  deriving DecidableEq

def indexTerm : Index → Term
  | .number value => value.toTerm .lane
  | .test condition => condition.toTerm .lane

def insideAxes (axis : Nat) : List (Expr × Expr) → List Term
  | [] => []
  | (extent, _) :: axes => (Term.lane axis).within (.lit 0) extent.closed :: insideAxes (axis + 1) axes

def alongAxes (axis : Nat) : List (Expr × Expr) → Term
  | [] => .lit 0
  | (_, stride) :: axes => .bin .add (.bin .mul (.lane axis) stride.closed) (alongAxes (axis + 1) axes)

def Region.ofOutput (output : Output) : Region :=
  ⟨output.buffer, output.axes.length, insideAxes 0 output.axes,
    .bin .add output.offset.closed (alongAxes 0 output.axes), output.formula.map indexTerm⟩

/-- A region means the same in every program, so its symbols count as 0. -/
def withoutSymbols (t : Term) : Term := t.subst .lane fun _ _ => .lit 0

def Region.at (region : Region) (indices : Nat → Term) : Region :=
  let lane axis := if axis < region.rank then indices axis else .lit 0
  let place (t : Term) := (withoutSymbols t).subst lane .sym
  { region with
    inside := region.inside.map place
    offset := place region.offset
    formula := (region.formula.map withoutSymbols).subst lane }

def listed (terms : List Term) (index : Nat) : Term := terms.getD index (.lit 0)

/-- The site stores the element at `indices`, if any of the region's, and stores its value. -/
def Region.stored (region : Region) (grid : List Term) (site : Executor.Site) (indices : List Term) : List Duty :=
  let hyps := site.hyps ++ grid
  let met := region.at .lane
  let own := region.at (listed indices)
  if site.kind = .store then
    .real .value site.reg ⟨own.inside ++ hyps, own.formula, site.value⟩ ::
      Duty.chain .indices site.reg
        (.bin .eq (site.offset.lift region.rank) met.offset :: met.inside ++ hyps.map (·.lift region.rank))
        ((List.range region.rank).map fun axis => .bin .eq (.lane axis) ((listed indices axis).lift region.rank))
  else [.integer (.executor (.unsupported "an atomic addition to an output")) site.reg ⟨hyps, .lit 0⟩]

/-- The lane that stores an element for which `condition` holds, in terms of the element's indices. -/
structure Witness where
  condition : Term
  /-- Among the sites that write the region's buffer. -/
  site : Nat
  x : Term
  y : Term
  z : Term
  counters : List Term
  coordinates : List Term
  /-- Claims that are proved first, to help with the others. -/
  steps : List Term

def Witness.place (witness : Witness) (t : Term) : Term :=
  t.subst (listed witness.coordinates) fun symbol _ =>
    listed (witness.x :: witness.y :: witness.z :: witness.counters) symbol

def Witness.duties (witness : Witness) (grid : List Term) (sites : List Executor.Site) (offset : Term)
    (hyps : List Term) : List Duty :=
  match sites[witness.site]?.filter fun site =>
    witness.counters.length = site.trips.length ∧ witness.coordinates.length = site.shape.length with
  | some site => Duty.chain .written site.reg hyps <|
    witness.steps ++ ((grid ++ site.hyps).map witness.place ++ [.bin .eq (witness.place site.offset) offset])
  | none => [.integer .written 0 ⟨hyps, .lit 0⟩]

/-- Where `hyps` hold, the region's element already has its value. -/
def Region.keeps (region : Region) (element : Nat → Formula Term) (hyps : List Term) : Duty :=
  let met := region.at .lane
  .real .kept 0 ⟨hyps, met.formula, (element region.buffer).at [met.offset]⟩

def Region.covered (region : Region) (grid : List Term) (sites : List Executor.Site) (element : Nat → Formula Term)
    (hyps : List Term) : List Witness → List Duty
  | [] => [region.keeps element hyps]
  | witness :: others =>
    let offset := (region.at .lane).offset
    if witness.condition = .lit 1 then witness.duties grid sites offset hyps
    else witness.duties grid sites offset (witness.condition :: hyps) ++
      region.covered grid sites element (.not witness.condition :: hyps) others

/-- Untrusted advice on a region that is only added to. -/
structure Sums where
  /-- For each site that adds to the region's buffer, in terms of the element's indices. -/
  pins : List (List (Option Term))
  /-- Claims about the indices that are proved first, to help with the sum. -/
  steps : List Term

/-- Untrusted advice on one region and one configuration of a launch. -/
structure Account where
  /-- For each site that writes the region's buffer. -/
  indices : List (List Term)
  witnesses : List Witness
  /-- If given, the rest is ignored. -/
  sums : Option Sums

def Account.none : Account := ⟨[], [], .none⟩

def writers (sites : List Executor.Site) (buffer : Nat) : List Executor.Site :=
  sites.filter fun site => site.kind ≠ .load ∧ site.buffer = buffer

def Region.duties (region : Region) (grid : List Term) (sites : List Executor.Site) (element : Nat → Formula Term)
    (account : Account) : List Duty :=
  let own := writers sites region.buffer
  (hinted [] own account.indices).flatMap (fun (site, indices) => region.stored grid site indices) ++
    region.covered grid own element (region.at .lane).inside account.witnesses

/-- Nothing stores to the buffer, and each element's value is what it held plus all that is added to it. -/
def Region.summed (region : Region) (launch : Launch) (result : Result) (element : Nat → Formula Term) (sums : Sums) :
    List Duty :=
  let met := region.at .lane
  let sites := adders launch result.plan region.buffer
  let reg := (sites.map (·.reg)).headD 0
  ((result.sites.filter fun site => site.kind = .store ∧ site.buffer = region.buffer).map fun site =>
      .integer (.executor (.unsupported "a store to a tensor that is also added to")) site.reg
        ⟨site.hyps ++ launch.gridHyps, .lit 0⟩) ++
    (pinGoals launch met.offset met.inside sites sums.pins).map (.integer .indices reg) ++
    Duty.chain .written reg met.inside sums.steps ++
    [.real .value reg ⟨sums.steps ++ met.inside, met.formula,
      .binary .add ((element region.buffer).at [met.offset]) (added launch met.offset sites sums.pins)⟩]

def Region.accounted (region : Region) (launch : Launch) (result : Result) (element : Nat → Formula Term)
    (account : Account) : List Duty :=
  account.sums.elim (region.duties launch.gridHyps result.sites element account) (region.summed launch result element)

/-- If one program loads what another writes, they are the same program. -/
def apart (grid : List Term) (write read : Executor.Site) : Duty :=
  .integer .apart read.reg
    ⟨.bin .eq (write.offset.copy 0) (read.offset.copy 1) :: (write.hyps ++ grid).map (·.copy 0) ++
        (read.hyps ++ grid).map (·.copy 1),
      Term.all ([0, 1, 2].map fun axis => .bin .eq ((Term.var axis).copy 0) ((Term.var axis).copy 1))⟩

end Warpproof.Ttir.Equivalence
