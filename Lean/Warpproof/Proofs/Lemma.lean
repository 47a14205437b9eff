import Warpproof.Check.Ttir.Verify
import Warpproof.Proofs.Term

/-! Turns a statement that a tactic has proved, about integers or bit vectors, into a `Lemma`. Each
translation unfolds to the statement as a person would write it. -/
namespace Warpproof

variable {world : World} {lanes : Nat → Int}

/-- Reads the connectives, and leaves comparisons to `atom`. What is neither is `False`. -/
def Term.Means (atom : Bool → Term → Term → Prop) : Term → Prop
  | .bin .le a b => atom false a b
  | .bin .eq a b => atom true a b
  | .bin .and a b => a.Means atom ∧ b.Means atom
  | .bin .or a b => a.Means atom ∨ b.Means atom
  | .not a => ¬a.Means atom
  | _ => False

def Term.compares (operand : Term → Bool) : Term → Bool
  | .bin .le a b | .bin .eq a b => operand a && operand b
  | .bin .and a b | .bin .or a b => a.compares operand && b.compares operand
  | .not a => a.compares operand
  | _ => false

theorem Term.means_iff {operand : Term → Bool} {atom : Bool → Term → Term → Prop} {t : Term}
    (ofAtom : ∀ equal a b, operand a = true → operand b = true → (atom equal a b ↔
      if equal then a.eval world lanes = b.eval world lanes else a.eval world lanes ≤ b.eval world lanes))
    (formed : t.compares operand = true) : t.Means atom ↔ t.Holds world lanes := by
  fun_induction Term.compares operand t <;>
    simp_all [Means, holds_le, holds_eq, holds_and, holds_or, holds_not]

def Term.isPolynomial : Term → Bool
  | .lit _ | .lane _ => true
  | .bin .add a b | .bin .sub a b | .bin .mul a b => a.isPolynomial && b.isPolynomial
  | _ => false

def Term.integer (x : Nat → Int) : Term → Int
  | .lit value => value
  | .lane axis => x axis
  | .bin .add a b => a.integer x + b.integer x
  | .bin .sub a b => a.integer x - b.integer x
  | .bin .mul a b => a.integer x * b.integer x
  | _ => 0

def Lemma.ofIntegers (t : Term)
    (proof : ∀ x, t.Means fun equal a b => bif equal then a.integer x = b.integer x else a.integer x ≤ b.integer x)
    (formed : t.compares Term.isPolynomial = true := by decide) : Lemma where
  term := t
  valid world lanes := by
    have same (a : Term) (formed : a.isPolynomial = true) : a.integer lanes = a.eval world lanes := by
      fun_induction Term.isPolynomial a <;> simp_all [Term.integer, Term.eval, Bin.apply]
    refine (Term.means_iff (fun equal a b first second => ?_) formed).mp (proof lanes)
    cases equal <;> simp [same a first, same b second]

def Term.isBitwise (width count : Nat) : Term → Bool
  | .lit value => Warpproof.wrap width value = value
  | .lane axis => axis < count
  | .bin (.machine .and w) a b | .bin (.machine .or w) a b | .bin (.machine .xor w) a b =>
    w = width && a.isBitwise width count && b.isBitwise width count
  | .bin .mod a (.lit divisor) => a.isBitwise width count && 0 ≤ divisor && Warpproof.wrap width divisor = divisor
  | .bin .div a (.lit divisor) => a.isBitwise width count && (2 ^ divisor.toNat.log2 : Nat) = divisor
  | _ => false

def Term.vector {width : Nat} (x : Nat → BitVec width) : Term → BitVec width
  | .lit value => .ofInt width value
  | .lane axis => x axis
  | .bin (.machine .and _) a b => a.vector x &&& b.vector x
  | .bin (.machine .or _) a b => a.vector x ||| b.vector x
  | .bin (.machine .xor _) a b => a.vector x ^^^ b.vector x
  | .bin .mod a (.lit divisor) => (a.vector x).smod (.ofInt width divisor)
  | .bin .div a (.lit divisor) => (a.vector x).sshiftRight divisor.toNat.log2
  | _ => 0

private theorem toInt_vector {width count : Nat} {t : Term} (fit : ∀ axis < count, wrap width (lanes axis) = lanes axis)
    (formed : t.isBitwise width count = true) :
    (t.vector fun axis => BitVec.ofInt width (lanes axis)).toInt = t.eval world lanes := by
  have ofInt (x : Int) : (BitVec.ofInt width x).toInt = wrap width x := BitVec.toInt_ofInt x
  have stable (x : BitVec width) : wrap width x.toInt = x.toInt := BitVec.toInt_bmod_cancel x
  fun_induction Term.isBitwise width count t <;> try simp only [Bool.and_eq_true, decide_eq_true_eq] at formed
  case case1 => exact (ofInt _).trans formed
  case case2 => exact (ofInt _).trans (fit _ formed)
  case case6 ih =>
    simp only [Term.vector, BitVec.toInt_smod, ofInt, formed.2, ih formed.1.1, Term.eval, Bin.apply,
      Int.fmod_eq_emod_of_nonneg _ formed.1.2]
  case case7 ih =>
    simp only [Term.vector, BitVec.toInt_sshiftRight, Int.shiftRight_eq_div_pow, formed.2, ih formed.1, Term.eval, Bin.apply]
  case case8 => cases formed
  all_goals
    rename_i first second
    obtain ⟨⟨rfl, a⟩, b⟩ := formed
    simp only [Term.vector, Term.eval, Bin.apply, IntOp.apply, ← first a, ← second b, BitVec.ofInt_toInt, stable]

/-- `t` holds wherever its first `count` lanes are values of `bits + 1` bits. -/
def Lemma.ofBits (bits count : Nat) (t : Term)
    (proof : ∀ x : Nat → BitVec (bits + 1), t.Means fun equal a b =>
      bif equal then a.vector x = b.vector x else (a.vector x).sle (b.vector x) = true)
    (formed : t.compares (Term.isBitwise (bits + 1) count) = true := by decide) : Lemma where
  term := .bin .or (.not (Term.all ((List.range count).map fun axis => (Term.lane axis).fits (bits + 1)))) t
  valid world lanes := by
    refine Term.holds_or.mpr (Classical.or_iff_not_imp_left.mpr fun all => ?_)
    simp only [Term.holds_not, Classical.not_not, Term.holds_all, List.forall_mem_map, List.mem_range, Term.fits,
      Term.holds_within, Term.eval, Nat.add_sub_cancel] at all
    have cast : ((2 ^ (bits + 1) : Nat) : Int) = 2 ^ bits * 2 := by simp [Int.pow_succ]
    have fit (axis) (below : axis < count) : wrap (bits + 1) (lanes axis) = lanes axis :=
      have := all axis below
      Int.bmod_eq_of_le_mul_two (by omega) (by omega)
    refine (Term.means_iff (fun equal a b first second => ?_) formed).mp (proof fun axis => .ofInt _ (lanes axis))
    rw [← toInt_vector fit first, ← toInt_vector fit second]
    cases equal <;> simp [BitVec.sle_iff_toInt_le, BitVec.toInt_inj]

end Warpproof
