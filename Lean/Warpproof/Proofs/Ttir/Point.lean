import Warpproof.Check.Ttir.Wanted
import Warpproof.Proofs.Ttir.Known

/-! What the notes of a symbolic execution promise, and what it means to be at a point of one. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F]

/-- The goals on which the symbolic execution itself rests. -/
def Purpose.essential (purpose : Purpose) : Bool := purpose.forBounds && purpose.forRaces

/-- The terms for the program id, the grid and the read-only buffers have their actual values. -/
structure Context.Describes (context : Context) (world : World) (around : Surroundings F) : Prop where
  pid : ∀ axis < 3, wrap 32 (around.pid.get axis) = world.sym axis 0
  grid : ∀ axis < 3, ∀ lanes, wrap 32 (around.grid.get axis) = (context.grid axis).eval world lanes
  memory : ∀ buffer ∈ context.readOnly, ∀ width offset,
    world.mem buffer width offset = (around.memory buffer offset).signed width

/-- One program of one launch. `base` fixes the inputs and the program id; `admits` says what the
program may find around it, and `allowed` what it may do. -/
structure Setting (F : Type) [Floats F] where
  context : Context
  base : World
  admits : Surroundings F → Prop
  allowed : Event → Prop
  wanted : Purpose → Bool
  essential : ∀ purpose : Purpose, purpose.essential = true → wanted purpose = true
  lenient : wanted .defined = false → allowed .undefined
  faithful : ∀ around world, admits around → base.Agrees 3 world → context.Describes world around

def Site.access (site : Site) (world : World) (lanes : Nat → Int) : Access :=
  ⟨site.buffer, site.offset.eval world lanes, site.writes, site.atomic⟩

/-- Wanted goals are true, and the accesses of sites are allowed. -/
def Setting.Accepts (setting : Setting F) : Note → Prop
  | .obligation ⟨purpose, _, goal⟩ => setting.wanted purpose = true → ∀ world lanes, setting.base.Agrees 3 world →
    (∀ hyp ∈ goal.hyps, hyp.Holds world lanes) → goal.claim.Holds world lanes
  | .site site => ∀ world lanes, setting.base.Agrees 3 world → (∀ hyp ∈ site.hyps, hyp.Holds world lanes) →
    setting.allowed (.access (site.access world lanes))
  | .loop .. => True

abbrev Setting.AcceptsAll (setting : Setting F) (notes : List Note) : Prop := ∀ note ∈ notes, setting.Accepts note

/-- The world is one of this program, and `hyps` hold in each of its lanes. -/
structure Setting.Grants (setting : Setting F) (hyps : List Term) (world : World) : Prop where
  base : setting.base.Agrees 3 world
  holds : ∀ lanes, ∀ hyp ∈ hyps, hyp.Holds world lanes

structure Point.Holds (point : Point) (setting : Setting F) (regs : Registers F) (world : World) : Prop where
  grants : setting.Grants point.hyps world
  regs : ∀ reg, (point.sym reg).Describes world (regs.tensor reg)

/-- Some meaning for the symbols from `limit` up to `higher` settles `claim`. -/
def _root_.Warpproof.World.Grows (world : World) (limit higher : Nat) (claim : World → Prop) : Prop :=
  limit ≤ higher ∧ ∃ later, world.Agrees limit later ∧ later.Settles higher claim

variable {setting : Setting F} {world : World} {hyps : List Term} {point : Point} {regs : Registers F}
  {shape : Shape} {lanes : Nat → Int} {lane : Nat} {reg : Reg} {purpose : Purpose} {claim : Term}
  {tensor : Tensor F} {known : Known} {hints : Hints}

namespace Setting.Grants

theorem cons {hyp : Term} (grants : setting.Grants hyps world) (holds : ∀ lanes, hyp.Holds world lanes) :
    setting.Grants (hyp :: hyps) world :=
  ⟨grants.base, fun lanes => List.forall_mem_cons.mpr ⟨holds lanes, grants.holds lanes⟩⟩

theorem inside (grants : setting.Grants hyps world) (places : shape.Places lanes lane) :
    ∀ hyp ∈ shape.bounds 0 ++ hyps, hyp.Holds world lanes :=
  List.forall_mem_append.mpr ⟨places.bounds, grants.holds lanes⟩

theorem goal (grants : setting.Grants hyps world) (places : shape.Places lanes lane)
    (accepted : setting.Accepts (.goal purpose reg (shape.bounds 0 ++ hyps) claim))
    (essential : purpose.essential = true := by rfl) : claim.Holds world lanes :=
  accepted (setting.essential _ essential) world lanes grants.base (grants.inside places)

theorem failure (grants : setting.Grants hyps world) (accepted : setting.Accepts (.failure .wellFormed reg hyps)) :
    False :=
  grants.goal (shape := []) (lanes := fun _ => 0) rfl accepted rfl rfl

end Setting.Grants

theorem Point.Holds.describes (holds : point.Holds setting regs world) (places : shape.Places lanes lane) (reg : Reg) :
    (point.known shape reg).Describes world lanes (regs.get reg lane) :=
  (holds.regs reg).as places

theorem Point.Holds.push {sym : Sym} {next : Nat} (holds : point.Holds setting regs world)
    (describes : sym.Describes world tensor) :
    Point.Holds ⟨(reg, sym) :: point.regs, point.hyps, next⟩ setting ((reg, tensor) :: regs) world := by
  refine ⟨holds.grants, fun other => ?_⟩
  simp only [Point.sym, Registers.tensor, List.lookup_cons]
  cases other == reg
  · exact holds.regs other
  · exact describes

theorem Point.Holds.fresh (holds : point.Holds setting regs world)
    (accepted : setting.AcceptsAll (point.define hints reg shape known).2) :
    point.next ≤ reg ∧ (point.define hints reg shape known).1.next = reg + 1 := by
  unfold Point.define at accepted ⊢
  by_cases stale : reg < point.next
  · simp only [if_pos stale] at accepted
    exact (holds.grants.failure (accepted _ (.head _))).elim
  · simp only [if_neg stale]
    refine ⟨Nat.le_of_not_lt stale, ?_⟩
    repeat' split
    all_goals rfl

theorem Point.Holds.define (holds : point.Holds setting regs world)
    (accepted : setting.AcceptsAll (point.define hints reg shape known).2)
    (describes : Sym.Describes ⟨shape, known⟩ world tensor) :
    (point.define hints reg shape known).1.Holds setting ((reg, tensor) :: regs) world := by
  have fresh := Nat.not_lt_of_le (holds.fresh accepted).1
  simp only [Point.define, if_neg fresh] at accepted ⊢
  split
  next width origin term =>
    split
    next plain =>
      simp only [if_pos plain] at accepted
      refine holds.push fun lanes lane places => Known.describes_exact ((describes lanes lane places).1.trans ?_)
      exact wrap_of_fits (of_decide_eq_true (Bool.and_eq_true_iff.mp plain).2)
        (Term.holds_within.mp (holds.grants.goal places (accepted _ (.head _))))
    next => exact holds.push describes
  next => exact holds.push describes

/-- Defining a register gives its symbol the register's value, on which `known` may rely. -/
theorem Point.define_grows {elem : Elem} (settled : world.Settles point.next (point.Holds setting regs))
    (accepted : setting.AcceptsAll (point.define hints reg shape known).2)
    (describes : world.Settles point.next fun later =>
      later.sym reg = elem.meaning tensor → Sym.Describes ⟨shape, known⟩ later tensor) :
    world.Grows point.next (point.define hints reg shape known).1.next
      ((point.define hints reg shape known).1.Holds setting ((reg, tensor) :: regs)) := by
  have ⟨fresh, next⟩ := settled.now.fresh accepted
  rw [next]
  refine ⟨Nat.le_succ_of_le fresh, world.set reg (elem.meaning tensor), World.agrees_set fresh, fun later agrees => ?_⟩
  have same := (World.agrees_set fresh).trans agrees (Nat.le_succ_of_le fresh)
  exact (settled later same).define accepted (describes later same (World.settles_set later agrees))

/-- Binding yielded values. -/
theorem Point.bind_grows {decls : List Decl} {values : List Sym} {tensors : List (Tensor F)}
    (settled : world.Settles point.next (point.Holds setting regs))
    (accepted : setting.AcceptsAll (point.bind hints decls values).2)
    (describes : world.Settles point.next (DescribeAll · values tensors)) :
    world.Grows point.next (point.bind hints decls values).1.next
      ((point.bind hints decls values).1.Holds setting (regs.bind decls tensors)) := by
  induction decls generalizing point regs world values tensors with
  | nil =>
    cases values
    · exact ⟨Nat.le_refl _, world, .refl, settled⟩
    · exact (settled.now.grants.failure (accepted _ (.head _))).elim
  | cons decl decls ih =>
    match values, tensors with
    | [], _ => exact (settled.now.grants.failure (accepted _ (.head _))).elim
    | _ :: _, [] => exact describes.now.elim
    | value :: values, tensor :: tensors =>
      have ⟨first, others⟩ := List.forall_mem_append.mp accepted
      have ⟨le, later, agrees, defined⟩ := Point.define_grows (elem := decl.elem) (tensor := tensor) settled first
        fun later agrees means lanes lane places =>
          ((describes later agrees).1.as places).orElse (Known.describes_named means places)
      have ⟨le', last, agrees', bound⟩ :=
        ih defined others fun last further => (describes.onward agrees le last further).2
      exact ⟨Nat.le_trans le le', last, agrees.trans agrees' le, bound⟩

end Warpproof.Ttir
