import Warpproof.Check.Algebra.Derivation
import Warpproof.Check.Cert.Proof
import Warpproof.Check.Equivalence.Region

/-! Follows what is known of memory through a path's commands, and checks the proof of each duty. -/
namespace Warpproof.Ttir.Equivalence
open Executor

/-- What is known of memory between two commands. -/
structure Knowledge where
  /-- Buffers that have their initial contents. -/
  intact : List Nat
  /-- By buffer, with lane 0 for the offset. -/
  element : Nat → Formula Term
  regions : List Region

def Knowledge.initial (floats intact : List Nat) : Knowledge :=
  ⟨intact, fun buffer => if buffer ∈ floats then .load buffer (.lane 0) else .undefined, []⟩

/-- After `buffers` were overwritten, and each of their elements now refines `formula`. -/
def Knowledge.overwrite (known : Knowledge) (buffers : List Nat) (formula : Formula Term) : Knowledge :=
  ⟨known.intact.filter (· ∉ buffers), fun buffer => if buffer ∈ buffers then formula else known.element buffer,
    known.regions.filter (·.buffer ∉ buffers)⟩

/-- `indices` are a guess at those of the element whose offset is lane 0. -/
def Knowledge.learn (known : Knowledge) (region : Region) (indices : List Term) : Knowledge :=
  let own := region.at (listed indices)
  { known with
    regions := region :: known.regions
    element := fun buffer =>
      if buffer = region.buffer then
        .choose (Term.all (.bin .eq own.offset (.lane 0) :: own.inside)) own.formula (known.element buffer)
      else known.element buffer }

def filling : Fn → Formula Term
  | .float name => match Meaning.of name with
    | .float recipe => Recipe.plug [] recipe
    | _ => .undefined
  | _ => .undefined

/-- A derivation of each real goal, and a certificate of the integer goals, those of the derivations in their place. -/
structure Evidence where
  derivations : List Derivation
  cert : Cert

structure Config where
  hints : Executor.Hints
  /-- For each region of the stage. -/
  accounts : List Account
  evidence : Evidence

/-- Untrusted advice on one launch command. -/
structure Stage where
  written : List Nat
  /-- What every configuration establishes, each with the indices for `Knowledge.learn`. -/
  regions : List (Region × List Term)
  configs : List Config

def Evidence.none : Evidence := ⟨[], ⟨[], []⟩⟩
def Config.none : Config := ⟨⟨[], []⟩, [], .none⟩
def Stage.none : Stage := ⟨[], [], []⟩

def Knowledge.after (known : Knowledge) (stage : Stage) : Command → Knowledge
  | .clobber buffer => known.overwrite [buffer] .undefined
  | .fill buffer constant => known.overwrite [buffer] (filling constant)
  | .launch _ =>
    stage.regions.foldr (fun (region, indices) known => known.learn region indices)
      (known.overwrite stage.written .undefined)

def Duty.ofNote : Executor.Note → Option Duty
  | .integer reason reg goal => some (.integer (.executor reason) reg goal)
  | .real again reg goal => some (.real (.executor (.carried again)) reg goal)
  | _ => none

def Stage.duties (stage : Stage) (launch : Launch) (element : Nat → Formula Term) (result : Result)
    (accounts : List Account) : List Duty :=
  let sites := result.sites
  let grid := launch.gridHyps
  result.notes.filterMap Duty.ofNote ++
    ((sites.filter (·.kind = .load)).flatMap fun read => (writers sites read.buffer).map (apart grid · read)) ++
    ((sites.filter fun site => site.kind ≠ .load ∧ site.buffer ∉ stage.written).map fun site =>
      .integer .confined site.reg ⟨site.hyps ++ grid, .lit 0⟩) ++
    (hinted Account.none stage.regions accounts).flatMap fun (region, account) =>
      region.1.accounted launch result element account

/-- The outputs that no launch established. -/
def Knowledge.closing (known : Knowledge) (outputs : List Output) : List Duty :=
  ((outputs.map Region.ofOutput).filter (· ∉ known.regions)).map fun region =>
    region.keeps known.element (region.at .lane).inside

def integerGoals : List Duty → List Derivation → Option (List Goal)
  | [], _ => some []
  | .integer _ _ goal :: duties, derivations => (integerGoals duties derivations).map (goal :: ·)
  | .real _ _ goal :: duties, derivation :: others =>
    (derivation.goals goal).bind fun own => (integerGoals duties others).map (own ++ ·)
  | .real .. :: _, [] => none

def Evidence.check (evidence : Evidence) (facts : List Term) (duties : List Duty) : Bool :=
  (integerGoals duties evidence.derivations).any (evidence.cert.check facts)

def Stage.check (stage : Stage) (facts : List Term) (known : Knowledge) : Command → Bool
  | .launch configs => !configs.isEmpty && (hinted Config.none configs stage.configs).all fun (launch, config) =>
    config.evidence.check facts <|
      stage.duties launch known.element (run launch known.intact known.element config.hints) config.accounts
  | _ => true

/-- There is a stage for each command, though only a launch uses it. -/
def checkCommands (facts : List Term) (last : Knowledge → Bool) (known : Knowledge) : List Command → List Stage → Bool
  | [], _ => last known
  | command :: commands, stages =>
    (stages.headD .none).check facts known command &&
      checkCommands facts last (known.after (stages.headD .none) command) commands stages.tail

/-- Everything that the search found for one path. None of it is trusted. -/
structure Advice where
  intact : List Nat
  inductions : List Induction
  stages : List Stage
  closing : Evidence

def Advice.none : Advice := ⟨[], [], [], .none⟩

def Advice.check (advice : Advice) (contract : List Cond) (floats : List Nat) (path : Path) (outputs : List Output) :
    Bool :=
  let given := path.facts contract
  let facts := given ++ advice.inductions.map (·.fact)
  advice.inductions.all (fun rule => rule.cert.check given rule.goals) &&
    checkCommands facts (fun known => advice.closing.check facts (known.closing outputs))
      (.initial floats advice.intact) path.commands advice.stages

def verify (launcher : Launcher) (reference : Reference) (advice : List Advice) : Bool :=
  launcher.paths.length = reference.outputs.length &&
    (hinted Advice.none (launcher.paths.zip reference.outputs) advice).all fun ((path, outputs), advice) =>
      advice.check launcher.contract reference.floats path outputs

end Warpproof.Ttir.Equivalence
