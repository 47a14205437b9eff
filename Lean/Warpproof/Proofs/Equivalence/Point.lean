import Warpproof.Proofs.Equivalence.Describes

/-! What it means for a point to describe a program's registers, and how points grow. -/
namespace Warpproof.Ttir.Executor

variable {R : Type} [Reals R] {scene : Scene R} {symbols more : List Int} {lanes : Nat → Int} {point : Point}
  {regs : Registers (Ideal R)} {notes others : List Note} {hyps : List Term} {hints : Hints} {reg : Reg}

/-! ## Worlds -/

theorem padded_append {index : Nat} (below : index < symbols.length) :
    padded (symbols ++ more) index = padded symbols index := by
  simp only [padded, List.getD_eq_getElem?_getD, List.getElem?_append_left below]

theorem padded_beyond {index : Nat} (beyond : symbols.length ≤ index) : padded symbols index = 0 := by
  simp only [padded, List.getD_eq_getElem?_getD, List.getElem?_eq_none beyond, Option.getD_none]

theorem Scene.world_has : (scene.world symbols).Has scene.inputs := Inputs.world_has

/-- Substitution, between two worlds of one scene. -/
theorem eval_subst {lane : Nat → Term} {symbol : Nat → Term → Term} {inner : Nat → Int} {world : World}
    (has : world.Has scene.inputs) (ofLane : ∀ axis, (lane axis).eval world lanes = inner axis)
    (ofSymbol : ∀ s index, (symbol s index).eval world lanes = padded symbols s) (t : Term) :
    (t.subst lane symbol).eval world lanes = t.eval (scene.world symbols) inner :=
  Term.eval_subst (inner := scene.world symbols) has.input has.mem ofLane ofSymbol t

theorem eval_outside (t : Term) :
    (t.outside symbols.length).eval (scene.world (symbols ++ more)) lanes =
      t.eval (scene.world symbols) (padded []) := by
  refine eval_subst scene.world_has (fun _ => by rfl) (fun symbol _ => ?_) t
  split
  next below => exact padded_append below
  next beyond => exact (padded_beyond (Nat.le_of_not_lt beyond)).symm

theorem eval_counter {trip : Int} :
    (Term.var symbols.length).eval (scene.world (symbols ++ trip :: more)) lanes = trip := by
  simp [Term.var, Term.eval, Scene.world, Inputs.world, padded]

/-- Replacing a loop's counter is going to the world of another trip. -/
theorem eval_replacing {count : Term} {trip : Int}
    (value : ∀ lanes, count.eval (scene.world (symbols ++ more)) lanes = trip) (lanes : Nat → Int) (t : Term) :
    (t.replacing symbols.length count).eval (scene.world (symbols ++ more)) lanes =
      t.eval (scene.world (symbols ++ trip :: more.tail)) lanes := by
  refine eval_subst scene.world_has (fun _ => by rfl) (fun symbol _ => ?_) t
  split
  next same => exact same ▸ (value lanes).trans (eval_counter (scene := scene) (lanes := lanes)).symm
  next other =>
    show padded _ symbol = padded _ symbol
    simp only [padded, List.getD_eq_getElem?_getD, List.getElem?_append]
    split
    · rfl
    · obtain ⟨k, same⟩ : ∃ k, symbol - symbols.length = k + 1 := ⟨symbol - symbols.length - 1, by omega⟩
      simp only [same, List.getElem?_cons_succ, List.getElem?_tail]

/-- The terms hold in every lane, whatever the counters of loops further in. -/
def Scene.Grants (scene : Scene R) (symbols : List Int) (hyps : List Term) : Prop :=
  ∀ more lanes, All (scene.world (symbols ++ more)) lanes hyps

theorem Scene.Grants.now (grants : scene.Grants symbols hyps) : All (scene.world symbols) lanes hyps := by
  simpa only [List.append_nil] using grants [] lanes

theorem Scene.Grants.append {first : List Term} (one : scene.Grants symbols first) (two : scene.Grants symbols hyps) :
    scene.Grants symbols (first ++ hyps) := fun more lanes => all_append.mpr ⟨one more lanes, two more lanes⟩

/-! ## Notes -/

def Note.Holds (scene : Scene R) : Note → Prop
  | .integer _ _ goal => goal.HoldsOn scene.inputs
  | .real _ _ goal => goal.HoldsOn scene.inputs scene.contents
  | _ => True

def Scene.Accepts (scene : Scene R) (notes : List Note) : Prop := ∀ note ∈ notes, note.Holds scene

theorem Scene.accepts_append : scene.Accepts (notes ++ others) ↔ scene.Accepts notes ∧ scene.Accepts others :=
  List.forall_mem_append

theorem Scene.Accepts.required {reason : Reason} {claims : List Term}
    (accepts : scene.Accepts (Note.require reason reg hyps claims)) (granted : All (scene.world symbols) lanes hyps) :
    All (scene.world symbols) lanes claims :=
  fun _ member => accepts _ (List.mem_map_of_mem member) _ lanes scene.world_has granted

theorem Scene.Accepts.refused {what : String} (accepts : scene.Accepts (Note.refuse what reg hyps))
    (grants : scene.Grants symbols hyps) : False :=
  all_one.mp (accepts.required (grants [] fun _ => 0)) rfl

/-! ## Points -/

/-- The item describes the tensor, whatever the counters of loops further in. -/
def Scene.Shows (scene : Scene R) (symbols : List Int) (item : Item) (tensor : Tensor (Ideal R)) : Prop :=
  ∀ more, item.Describes (scene.world (symbols ++ more)) scene.contents tensor

/-- Each item describes the tensor in its place, or anything at all if there is none. -/
def Scene.ShowsAll (scene : Scene R) (symbols : List Int) (items : Nat → Item) (tensors : List (Tensor (Ideal R))) :
    Prop := ∀ index fallback, scene.Shows symbols (items index) (tensors.getD index fallback)

structure Point.Holds (point : Point) (scene : Scene R) (symbols : List Int) (regs : Registers (Ideal R)) : Prop where
  depth : point.depth = symbols.length
  hyps : scene.Grants symbols point.hyps
  regs : ∀ reg, scene.Shows symbols (point.item reg) (regs.tensor reg)

namespace Point.Holds
variable {shape : Shape} {lane : Nat}

theorem describes (holds : point.Holds scene symbols regs) (more : List Int) (places : shape.Places lanes lane)
    (reg : Reg) :
    (point.value shape reg).Describes (scene.world (symbols ++ more)) scene.contents lanes (regs.get reg lane) :=
  (holds.regs reg more).as places

theorem inside_shape (holds : point.Holds scene symbols regs) (more : List Int) (places : shape.Places lanes lane) :
    All (scene.world (symbols ++ more)) lanes (shape.bounds 0 ++ point.hyps) :=
  all_append.mpr ⟨places.bounds, holds.hyps more lanes⟩

theorem assuming (holds : point.Holds scene symbols regs) (grants : scene.Grants symbols hyps) :
    (point.assuming hyps).Holds scene symbols regs := ⟨holds.depth, grants.append holds.hyps, holds.regs⟩

theorem items (holds : point.Holds scene symbols regs) (listed : List Reg) :
    scene.ShowsAll symbols (point.items listed) (listed.map regs.tensor) := by
  intro index fallback
  simp only [Point.items, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases listed[index]?
  · exact fun _ => Item.describes_nothing
  · exact holds.regs _

theorem define {item : Item} {tensor : Tensor (Ideal R)} (holds : point.Holds scene symbols regs)
    (shows : scene.Shows symbols item tensor) (accepts : scene.Accepts (point.define hints reg item).2) :
    (point.define hints reg item).1.Holds scene symbols ((reg, tensor) :: regs) := by
  have push {item : Item} (shows : scene.Shows symbols item tensor) :
      Point.Holds { point with regs := (reg, item) :: point.regs } scene symbols ((reg, tensor) :: regs) := by
    refine ⟨holds.depth, holds.hyps, fun other => ?_⟩
    simp only [Point.item, Registers.tensor, List.lookup_cons]
    cases other == reg
    · exact holds.regs other
    · exact shows
  revert accepts
  simp only [Point.define]
  split
  case h_2 => exact fun _ => push shows
  rename_i width origin term inexact
  split
  case isFalse => exact fun _ => push shows
  rename_i plain
  refine fun accepts => push fun more lanes lane places => ?_
  have describes := shows more lanes lane places
  refine ⟨fun given => Known.describes_exact ?_, describes.real, describes.test⟩
  have fits := all_one.mp (accepts.required (all_append.mpr ⟨given, holds.inside_shape more places⟩))
  rw [Term.fits, Term.holds_within] at fits
  have bits := describes.known given
  rw [inexact] at bits
  exact bits.1.trans (wrap_of_fits (of_decide_eq_true (Bool.and_eq_true _ _ ▸ plain).2) fits)

theorem bind {decls : List Decl} {items : Nat → Item} {tensors : List (Tensor (Ideal R))}
    (holds : point.Holds scene symbols regs) (shows : scene.ShowsAll symbols items tensors)
    (accepts : scene.Accepts (point.bind hints decls items).2) :
    (point.bind hints decls items).1.Holds scene symbols (regs.bind decls tensors) := by
  induction decls generalizing point regs items tensors with
  | nil => exact holds
  | cons decl decls ih =>
    have ⟨first, others⟩ := Scene.accepts_append.mp accepts
    cases tensors with
    | cons tensor tensors => exact ih (holds.define (shows 0 #[]) first) (fun index => shows (index + 1)) others
    | nil =>
      have defined := holds.define (tensor := regs.tensor decl.reg) (shows 0 _) first
      have unchanged : (point.define hints decl.reg (items 0)).1.Holds scene symbols regs := by
        refine ⟨defined.depth, defined.hyps, fun reg => ?_⟩
        have shown := defined.regs reg
        rw [Registers.tensor, List.lookup_cons] at shown
        split at shown
        next same => exact eq_of_beq same ▸ shown
        next => exact shown
      have := ih (tensors := []) unchanged (fun index => shows (index + 1)) others
      cases decls <;> exact this

end Point.Holds
end Warpproof.Ttir.Executor
