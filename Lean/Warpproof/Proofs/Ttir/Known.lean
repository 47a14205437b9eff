import Warpproof.Check.Ttir.Control
import Warpproof.Proofs.Ttir.Shape
import Warpproof.Proofs.Ttir.Wrapping

/-! What it means for a symbolic value to describe an actual one. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F]

def Known.Describes (world : World) (lanes : Nat → Int) (x : Scalar F) : Known → Prop
  | .nothing => True
  | .int width _ exact term =>
    x.signed width = wrap width (term.eval world lanes) ∧ (exact = true → x.signed width = term.eval world lanes)
  | .bool condition => condition.Holds world lanes ↔ x.isTrue = true
  | .ptr buffer offset => x = .ptr buffer (offset.eval world lanes)

variable {world : World} {lanes : Nat → Int} {x y : Scalar F} {known other : Known} {w : Nat} {t : Term}

namespace Known

theorem describes_exact {origin : Reg} {exact : Bool} (same : x.signed w = t.eval world lanes) :
    (Known.int w origin exact t).Describes world lanes x :=
  ⟨by rw [← same, wrap_signed], fun _ => same⟩

theorem describes_bits {origin : Reg} (same : x.signed w = wrap w (t.eval world lanes)) :
    (Known.int w origin false t).Describes world lanes x :=
  ⟨same, fun impossible => nomatch impossible⟩

/-- A wrapped result, whose term has the value before wrapping. -/
theorem describes_wrapped {origin : Reg} {exact : Bool} {value : Int} (same : t.eval world lanes = value)
    (fits : exact = true → wrap w value = value) :
    (Known.int w origin exact t).Describes world lanes (.int (wrap w value) : Scalar F) := by
  subst same
  exact ⟨wrap_wrap, fun isExact => wrap_wrap.trans (fits isExact)⟩

theorem describes_map {f : Term → Term} {inner : World} {innerLanes : Nat → Int}
    (same : (f known.term).eval world lanes = known.term.eval inner innerLanes) :
    (known.map f).Describes world lanes x ↔ known.Describes inner innerLanes x := by
  cases known <;> simp only [term] at same <;> simp only [map, Describes, Term.Holds, same]

private theorem eval_bool {condition : Term} (describes : (Known.bool condition).Describes world lanes x)
    (yes : Int) : (Term.ite condition (.lit yes) (.lit 0)).eval world lanes = if x.isTrue then yes else 0 := by
  split
  next isTrue => exact Term.eval_ite_of_holds (describes.mpr isTrue)
  next isFalse => exact Term.eval_ite_of_not_holds (mt describes.mp isFalse)

theorem Describes.signed (describes : known.Describes world lanes x) (found : known.signed w = some t) :
    t.eval world lanes = x.signed w := by
  cases known <;> simp only [Known.signed, bits, Option.ite_none_right_eq_some, Option.some.injEq,
    reduceCtorEq] at found <;> obtain ⟨rfl, rfl⟩ := found
  · split
    next isExact => exact (describes.2 isExact).symm
    next => exact describes.1.symm
  · rw [eval_bool describes, signed_one]

theorem Describes.bits (describes : known.Describes world lanes x) (found : known.bits w = some t) :
    x.signed w = wrap w (t.eval world lanes) := by
  cases known with
  | int =>
    simp only [Known.bits, Option.ite_none_right_eq_some, Option.some.injEq] at found
    obtain ⟨rfl, rfl⟩ := found
    exact describes.1
  | _ => rw [describes.signed found, wrap_signed]

theorem Describes.unsigned (describes : known.Describes world lanes x) (found : known.unsigned w = some t) :
    t.eval world lanes = Warpproof.unsigned w (x.signed w) := by
  unfold Known.unsigned at found
  split at found
  · simp only [Option.ite_none_right_eq_some, Option.some.injEq] at found
    obtain ⟨rfl, rfl⟩ := found
    rw [eval_bool describes, signed_one]
    split <;> rfl
  · obtain ⟨low, bits, rfl⟩ := Option.map_eq_some_iff.mp found
    rw [describes.bits bits, unsigned_wrap]
    rfl

theorem Describes.truth (describes : known.Describes world lanes x) (found : known.truth = some t) :
    t.Holds world lanes ↔ x.isTrue = true := by
  unfold Known.truth at found
  split at found
  · cases found
    exact describes
  · obtain ⟨value, signed, rfl⟩ := Option.map_eq_some_iff.mp found
    simp only [Term.holds_not, Term.holds_eq, describes.signed signed, Term.eval, Scalar.isTrue,
      decide_eq_true_eq]

theorem describes_choose {reg : Reg} {condition : Term}
    (yes : condition.Holds world lanes → known.Describes world lanes x)
    (no : ¬condition.Holds world lanes → other.Describes world lanes x) :
    (choose reg condition known other).Describes world lanes x := by
  unfold choose
  by_cases holds : condition.Holds world lanes
  · have chosen := yes holds
    repeat' split
    all_goals simp_all [Describes, Term.eval_ite_of_holds holds, Term.holds_or, Term.holds_and, Term.holds_not]
  · have chosen := no holds
    repeat' split
    all_goals simp_all [Describes, Term.eval_ite_of_not_holds holds, Term.holds_or, Term.holds_and, Term.holds_not]

theorem Describes.pruned (describes : known.Describes world lanes x) : known.pruned.Describes world lanes x := by
  unfold Known.pruned
  repeat' split
  all_goals trivial

theorem Describes.orElse (describes : known.Describes world lanes x) (fallback : other.Describes world lanes x) :
    (known.orElse other).Describes world lanes x := by
  cases known <;> assumption

end Known

def Sym.Describes (sym : Sym) (world : World) (tensor : Tensor F) : Prop :=
  ∀ lanes lane, sym.shape.Places lanes lane → sym.known.Describes world lanes (tensor.getD lane default)

variable {sym : Sym} {tensor : Tensor F} {shape : Shape} {lane : Nat}

theorem Sym.Describes.as (describes : sym.Describes world tensor) (places : shape.Places lanes lane) :
    (sym.as shape).Describes world lanes (tensor.getD lane default) := by
  unfold Sym.as
  split
  next same => exact describes lanes lane (same ▸ places)
  next => trivial

/-- What the symbol of a register that holds `tensor` stands for. -/
def Elem.meaning (tensor : Tensor F) : Elem → Int → Int
  | .int width, index => (tensor.getD index.toNat default).signed width
  | _, _ => 0

theorem Known.describes_named {reg : Reg} {elem : Elem} (means : world.sym reg = elem.meaning tensor)
    (places : shape.Places lanes lane) :
    (named reg shape elem).Describes world lanes (tensor.getD lane default) := by
  cases elem with
  | int width =>
    have value : (Term.sym reg (shape.position 0)).eval world lanes = (tensor.getD lane default).signed width := by
      simp only [Term.eval, means, places.position, Elem.meaning, Int.toNat_natCast]
    simp only [named]
    split
    next isBool =>
      simp only [Describes, Term.holds_not, Term.holds_eq, value, isBool, Scalar.isTrue, decide_eq_true_eq]
      rfl
    next => exact describes_exact value.symm
  | _ => trivial

/-- Each symbolic value describes the tensor in its place. There may be more tensors. -/
def DescribeAll (world : World) : List Sym → List (Tensor F) → Prop
  | [], _ => True
  | sym :: syms, tensor :: tensors => sym.Describes world tensor ∧ DescribeAll world syms tensors
  | _ :: _, [] => False

end Warpproof.Ttir
