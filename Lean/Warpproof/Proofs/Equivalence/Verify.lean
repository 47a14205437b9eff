import Warpproof.Proofs.Algebra.Sound
import Warpproof.Proofs.Cert.Proof
import Warpproof.Proofs.Equivalence.Launch

/-! If the check of a path passes, every run of it ends with the reference's outputs. -/
namespace Warpproof.Ttir.Equivalence
open Executor

variable {R : Type} [Reals R] {inputs : Inputs (Ideal R)} {contents : Nat → Int → Ideal R} {facts : List Term}
  {known : Knowledge} {memory later : Memory (Ideal R)} {world : World} {lanes : Nat → Int}

/-! ## Duties -/

/-- What makes valid goals true of these inputs and contents. -/
structure Grounds (facts : List Term) (inputs : Inputs (Ideal R)) (contents : Nat → Int → Ideal R) : Prop where
  facts : ∀ world : World, world.Has inputs → ∀ fact ∈ facts, ∀ bound, fact.Holds world bound
  finite : ∀ buffer offset, ∃ value, contents buffer offset = .finite value

theorem integerGoals_sound {duties : List Duty} {derivations : List Derivation} {goals : List Goal}
    (grounds : Grounds facts inputs contents) (found : integerGoals duties derivations = some goals)
    (valid : ∀ goal ∈ goals, goal.Valid facts) : Met inputs contents duties := by
  fun_induction integerGoals duties derivations generalizing goals with
  | case1 => exact fun _ absent => nomatch absent
  | case2 _ _ _ _ _ ih =>
    obtain ⟨_, others, rfl⟩ := Option.map_eq_some_iff.mp found
    have ⟨first, rest⟩ := List.forall_mem_cons.mp valid
    exact List.forall_mem_cons.mpr ⟨fun world lanes has => first world lanes (grounds.facts world has), ih others rest⟩
  | case3 _ _ _ _ _ _ ih =>
    obtain ⟨_, derived, found⟩ := Option.bind_eq_some_iff.mp found
    obtain ⟨_, others, rfl⟩ := Option.map_eq_some_iff.mp found
    have ⟨own, rest⟩ := List.forall_mem_append.mp valid
    exact List.forall_mem_cons.mpr ⟨fun world lanes has =>
      Derivation.sound derived own R world contents lanes grounds.finite (grounds.facts world has), ih others rest⟩
  | case4 => cases found

theorem Evidence.sound {evidence : Evidence} {duties : List Duty} (grounds : Grounds facts inputs contents)
    (checked : evidence.check facts duties = true) : Met inputs contents duties :=
  have ⟨_, found, certified⟩ := (Option.any_eq_true ..).mp checked
  integerGoals_sound grounds found (Cert.sound certified)

/-! ## Commands -/

theorem Knowledge.Describes.overwrite {buffers : List Nat} {formula : Formula Term}
    (describes : known.Describes inputs contents memory) (spared : ∀ buffer ∉ buffers, later buffer = memory buffer)
    (filled : ∀ buffer ∈ buffers, ∀ world lanes offset,
      (formula.denote world contents lanes).Refines (later buffer offset).ideal) :
    (known.overwrite buffers formula).Describes inputs contents later := by
  refine ⟨fun buffer member => ?_, fun world buffer offset has => ?_, fun region member index inside => ?_⟩
  · have ⟨member, outside⟩ := List.mem_filter.mp member
    exact (spared buffer (of_decide_eq_true outside)).trans (describes.intact buffer member)
  · simp only [Knowledge.overwrite]
    split
    next member => exact filled buffer member ..
    next outside => exact (spared buffer outside).symm ▸ describes.element world buffer offset has
  · have ⟨member, outside⟩ := List.mem_filter.mp member
    exact (spared _ (of_decide_eq_true outside)).symm ▸ describes.regions region member index inside

theorem Knowledge.Describes.learn {region : Region} (describes : known.Describes inputs contents memory)
    (holds : region.Describes inputs contents memory) (indices : List Term) :
    (known.learn region indices).Describes inputs contents memory := by
  refine ⟨describes.intact, fun world buffer offset has => ?_, List.forall_mem_cons.mpr ⟨holds, describes.regions⟩⟩
  have before := describes.element world buffer offset has
  have placed := region.placed (indices := listed indices) (lanes := push offset fun _ => 0) has fun _ _ => rfl
  simp only [Knowledge.learn]
  split
  case isFalse => exact before
  rename_i same
  simp only [Formula.denote, Formula.eval]
  split
  case isFalse => exact before
  rename_i all
  have ⟨hits, inside⟩ := List.forall_mem_cons.mp (Term.holds_all.mp all)
  have refines := holds _ (placed.inside.mp inside)
  rwa [← placed.formula, ← placed.offset, Term.holds_eq.mp hits, ← same] at refines

theorem filling_refines (constant : Fn) :
    ((filling constant).denote world contents lanes).Refines (constant.apply default [] : Scalar (Ideal R)).ideal := by
  unfold filling
  split
  case h_2 => exact .undefined _
  split
  case h_2 => exact .undefined _
  rename_i found
  simp only [Fn.apply, Floats.apply_ideal, found]
  exact Recipe.plug_refines (formulas := []) (operands := []) (fun _ => .inl rfl) _

theorem checkCommands_sound {last : Knowledge → Bool} {final : Memory (Ideal R) → Prop} {commands : List Command}
    {stages : List Stage} {s : State (Ideal R)} (grounds : Grounds facts inputs contents)
    (finish : ∀ known memory, last known = true → known.Describes inputs contents memory → final memory)
    (checked : checkCommands facts last known commands stages = true) (idle : s.Idle) (next : s.commands = commands)
    (describes : known.Describes inputs contents s.memory) : Ends inputs final s := by
  induction commands generalizing known stages s with
  | nil => exact .now idle next (finish _ _ checked describes)
  | cons command commands ih =>
    have ⟨first, others⟩ := Bool.and_eq_true_iff.mp checked
    refine .later ?_ fun t step => ?_
    · match command with
      | .clobber _ => exact ⟨_, .clobber default idle next⟩
      | .fill .. => exact ⟨_, .fill idle next⟩
      | .launch (launch :: _) => exact ⟨_, .launch launch idle next (.head _)⟩
      | .launch [] => cases first
    have spared {buffer filled} (other) (outside : other ∉ [buffer]) :
        (s.overwrite buffer filled commands).memory other = s.memory other := if_neg (by simpa using outside)
    cases step with
    | program pid _ running => exact (running (idle pid)).elim
    | clobber _ _ same =>
      cases next.symm.trans same
      exact ih others idle rfl (describes.overwrite spared fun _ _ _ _ _ => .undefined _)
    | fill _ same =>
      cases next.symm.trans same
      refine ih others idle rfl (describes.overwrite spared fun _ member _ _ _ => ?_)
      simp only [State.overwrite, List.mem_singleton.mp member, if_true]
      exact filling_refines _
    | launch launch _ same chosen =>
      cases next.symm.trans same
      obtain ⟨config, paired⟩ := exists_hinted chosen Config.none (stages.headD .none).configs
      have met := Evidence.sound grounds (List.all_eq_true.mp (Bool.and_eq_true_iff.mp first).2 _ paired)
      refine Stage.duties_sound met describes fun t idle next spared regions => ih others idle next ?_
      simp only [Knowledge.after]
      generalize (stages.headD .none).regions = learnt at regions
      induction learnt with
      | nil => exact describes.overwrite spared fun _ _ _ _ _ => .undefined _
      | cons _ _ ih => exact (ih (List.forall_mem_cons.mp regions).2).learn (regions _ (.head _)) _

/-! ## Outputs -/

theorem eval_indexTerm (has : world.Has inputs) (bound : Nat → Int) (index : Index) :
    (indexTerm index).eval world bound = index.eval inputs bound := by
  cases index with
  | number value => exact has.expr value
  | test condition =>
    have truth : (condition.toTerm .lane).Holds world bound ↔ condition.eval inputs bound = true := has.cond condition
    have bit : (condition.toTerm .lane).eval world bound = 1 ∨ (condition.toTerm .lane).eval world bound = 0 := by
      cases condition <;> simp only [Cond.toTerm, Term.eval, Bin.apply] <;> split <;> simp
    simp only [indexTerm, Index.eval, ← truth, Term.Holds]
    omega

theorem addresses_terms {axes : List (Expr × Expr)} {index : List Int} {distance : Int} {first : Nat}
    (addresses : Addresses inputs axes index distance) (has : world.Has inputs)
    (same : ∀ axis, lanes (axis + first) = padded index axis) :
    index.length = axes.length ∧ All world lanes (insideAxes first axes) ∧
      (alongAxes first axes).eval world lanes = distance := by
  induction addresses generalizing first with
  | nil => exact ⟨rfl, Executor.all_nil, rfl⟩
  | @cons _ _ _ i _ _ low high _ ih =>
    have ⟨length, inside, along⟩ := ih (first := first + 1) fun axis =>
      (congrArg lanes (by omega)).trans (same (axis + 1))
    have here : lanes first = i := (congrArg lanes (by omega)).trans (same 0)
    refine ⟨congrArg (· + 1) length, Executor.all_cons.mpr ⟨?_, inside⟩, ?_⟩
    · simpa only [Term.holds_within, Term.eval, has.closed, here] using And.intro low high
    · simp only [alongAxes, Term.eval, Bin.apply, has.closed, here, along]

theorem Region.Describes.matches {output : Output}
    (describes : (Region.ofOutput output).Describes inputs contents memory)
    (initial : ∀ buffer offset, (inputs.memory buffer offset).ideal.Refines (contents buffer offset)) :
    output.Matches inputs memory := by
  intro index distance addresses
  have has : (origin inputs).Has inputs := Inputs.world_has
  have ⟨length, inside, along⟩ := addresses_terms (first := 0) (lanes := padded index) addresses has fun _ => rfl
  have clipped : (Region.ofOutput output).clip (padded index) = padded index := funext fun axis =>
    ite_eq_left_iff.mpr fun beyond => (padded_beyond (length ▸ Nat.le_of_not_lt beyond)).symm
  have refines := describes (padded index) (by rwa [Region.Contains, clipped])
  rw [Region.value, Region.address, clipped] at refines
  simp only [Region.ofOutput, Formula.denote, Formula.eval_map (eval_indexTerm has), Term.eval, Bin.apply, has.closed,
    along] at refines
  exact (Formula.refines_contents initial _).trans refines

/-- The initial floats, with 0 for what is none. -/
def initialContents (inputs : Inputs (Ideal R)) (buffer : Nat) (offset : Int) : Ideal R :=
  match inputs.memory buffer offset with
  | .float value => value
  | _ => .finite 0

theorem initialContents_spec {floats : List Nat} (finite : inputs.Finite floats) (buffer : Nat) (offset : Int) :
    (∃ value, initialContents inputs buffer offset = .finite value) ∧
      (inputs.memory buffer offset).ideal.Refines (initialContents inputs buffer offset) ∧
      (buffer ∈ floats → (initialContents inputs buffer offset).Refines (inputs.memory buffer offset).ideal) := by
  have here := finite buffer offset
  unfold initialContents
  generalize inputs.memory buffer offset = scalar at here
  cases scalar with
  | float => exact ⟨here, .refl _, fun _ => .refl _⟩
  | _ => exact ⟨⟨_, rfl⟩, .undefined _, fun member => (here member).elim⟩

theorem Advice.sound {advice : Advice} {contract : List Cond} {floats : List Nat} {path : Path} {outputs : List Output}
    (checked : advice.check contract floats path outputs = true) : path.Computes contract floats outputs := by
  intro R _ inputs finite satisfied passed
  have ⟨inductions, checked⟩ := Bool.and_eq_true_iff.mp checked
  have initial := initialContents_spec finite
  have grounds : Grounds (path.facts contract ++ advice.inductions.map (·.fact)) inputs (initialContents inputs) :=
    ⟨fun world has => List.forall_mem_append.mpr ⟨has.pathFacts satisfied passed,
      List.forall_mem_map.mpr fun rule member _ =>
        Induction.sound (List.all_eq_true.mp inductions rule member) (has.pathFacts satisfied passed)⟩,
      fun buffer offset => (initial buffer offset).1⟩
  refine checkCommands_sound grounds (fun known memory closed describes output member => ?_) checked (fun _ => rfl) rfl
    ⟨fun _ _ => rfl, fun world buffer offset _ => ?_, fun _ absent => nomatch absent⟩
  · refine Region.Describes.matches ?_ fun buffer offset => (initial buffer offset).2.1
    by_cases established : Region.ofOutput output ∈ known.regions
    · exact describes.regions _ established
    have holds := Evidence.sound grounds closed _
      (List.mem_map_of_mem (List.mem_filter.mpr ⟨List.mem_map_of_mem member, decide_eq_true established⟩))
    exact fun index inside => Region.keeps_sound holds describes.element ((Region.placed_lanes _).inside.mpr inside)
  · simp only [Knowledge.initial]
    split
    next member => exact (initial buffer offset).2.2 member
    next => exact .undefined _

end Warpproof.Ttir.Equivalence
