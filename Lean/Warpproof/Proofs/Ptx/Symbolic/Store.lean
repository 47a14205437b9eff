import Std.Data.HashMap.Lemmas
import Warpproof.Check.Ptx.Symbolic.Store
import Warpproof.Proofs.Ptx.Symbolic.Bytes

/-! The symbolic memory describes the real one. -/
namespace Warpproof.Ptx.Symbolic
open Shadow
variable (inputs : Inputs) (memory : Object → Nat → UInt8)

def Cell.byte (object : Object) (offset : Nat) : Cell → Option UInt8
  | .untouched => some (memory object offset)
  | .lost => none
  | .holds byte => some (.ofNat (byte.value inputs memory))

def Store.Describes (store : Store) (bytes : Object → Nat → Option UInt8) : Prop :=
  ∀ object cells, store.cells object = some cells →
    ∀ offset, bytes object offset = (cells.getD offset .untouched).byte inputs memory object offset

variable {inputs memory} {known : Object → Nat → Option UInt8} {store : Store} {bytes : Object → Nat → Option UInt8}
  {object : Object} {cells : Array Cell} {offset size : Nat}

theorem toNat_ofValue {byte : Byte} : (UInt8.ofNat (byte.value inputs memory)).toNat = byte.value inputs memory :=
  UInt8.toNat_ofNat_of_lt' Byte.value_lt

theorem digit_assemble {byte : Nat → Option UInt8} {value : UInt64} {index : Nat} (short : size ≤ 8)
    (assembled : assemble byte offset size = some value) (inside : index < size) :
    byte (offset + index) = some (.ofNat (digit value.toNat index)) := by
  induction size generalizing offset value index with
  | zero => omega
  | succ size ih =>
    obtain ⟨low, rest, first, others, rfl⟩ := assemble_succ.1 assembled
    have small := low.toNat_lt
    rw [toNat_prepend _ _ (small_of_lt (assemble_lt (by omega) others) short)]
    cases index with
    | zero => simp [digit, first]
    | succ index =>
      rw [Nat.add_comm index, ← Nat.add_assoc, ih (by omega) others (by omega), ← digit_div]
      congr 3
      omega

theorem digit_initial {index : Nat} (inside : index < 8) :
    UInt8.ofNat (digit ((Term.initial object offset).bits inputs memory).toNat index) =
      memory object (offset + index) := by
  obtain ⟨value, assembled⟩ : ∃ value, assemble (fun offset => memory object offset) offset 8 = some value := ⟨_, rfl⟩
  rw [Term.bits, assembled]
  exact (Option.some.inj (digit_assemble (Nat.le_refl 8) assembled inside)).symm

theorem readCell_value (fixed : ∀ offset value, known object offset = some value → memory object offset = value) :
    (cells.getD offset .untouched).byte inputs memory object offset =
      (readCell known object cells offset).map (.ofNat <| ·.value inputs memory) := by
  unfold readCell
  split <;> simp only [*, Cell.byte, Option.map_some, Option.map_none]
  cases given : known object offset with
  | some value => simp [Byte.value, fixed _ _ given]
  | none =>
    simp only [Option.elim_none, Byte.value, digit_initial (Nat.mod_lt offset (by decide))]
    congr 2
    omega

theorem readCells_value (fixed : ∀ offset value, known object offset = some value → memory object offset = value)
    (describes : store.Describes inputs memory bytes) (found : store.cells object = some cells) (short : size ≤ 8) :
    assemble (bytes object) offset size = (readCells known object cells offset size).map (·.bits inputs memory) := by
  induction size generalizing offset with
  | zero => rfl
  | succ size ih =>
    have others := @ih (offset + 1) (by omega)
    rw [assemble, readCells, describes _ _ found, readCell_value fixed, others]
    cases readCell known object cells offset with
    | none => rfl
    | some low =>
      cases read : readCells known object cells (offset + 1) size with
      | none => rfl
      | some rest =>
        rw [read] at others
        have small := small_of_lt (assemble_lt (by omega) others) short
        have := @Byte.value_lt inputs memory low
        refine congrArg some (UInt64.toNat_inj.1 ?_)
        simp only at small ⊢
        rw [toNat_prepend _ _ small, toNat_below, toNat_ofValue]
        omega

theorem getD_fillCells {value : Option Term} {index : Nat} (fits : offset + size ≤ cells.size) :
    (fillCells value offset size cells).getD index .untouched =
      if offset ≤ index ∧ index < offset + size then value.elim .lost (.holds <| byteAt · ((index - offset) % 8))
      else cells.getD index .untouched := by
  induction size generalizing cells with
  | zero => rw [if_neg (by omega)]; rfl
  | succ size ih =>
    rw [fillCells, ih (by simp; omega)]
    simp only [Array.getD_eq_getD_getElem?, Array.getElem?_setIfInBounds]
    grind

theorem getD_writeCells {value : Option Term} {index : Nat} {after}
    (written : writeCells value offset size cells = some after) : after.getD index .untouched =
      if offset ≤ index ∧ index < offset + size then value.elim .lost (.holds <| byteAt · ((index - offset) % 8))
      else cells.getD index .untouched := by
  unfold writeCells at written
  split at written
  · cases written; exact getD_fillCells ‹_›
  split at written <;> cases written
  rw [getD_fillCells (by simp; omega)]
  simp only [Array.getD_eq_getD_getElem?, Array.getElem?_append, Array.getElem?_replicate]
  grind

theorem Store.Describes.write {value : Option Term} {after : Object → Nat → Option UInt8}
    (describes : store.Describes inputs memory bytes)
    (changed : ∀ other index, after other index =
      if object = other ∧ offset ≤ index ∧ index < offset + size then
        value.map fun term => byteOf (term.bits inputs memory) (index - offset)
      else bytes other index) :
    (store.write object offset size value).Describes inputs memory after := by
  intro other cells found index
  simp only [Store.cells, Store.write, Std.HashMap.getD_alter, beq_iff_eq] at found
  rw [changed]
  split at found
  next same =>
    subst same
    rw [← Std.HashMap.getD_eq_getD_getElem?] at found
    obtain ⟨before, held, written⟩ := Option.bind_eq_some_iff.1 found
    simp only [getD_writeCells written, true_and]
    split
    · cases value with
      | none => rfl
      | some term =>
        refine congrArg some (UInt8.toNat_inj.1 ?_)
        rw [toNat_ofValue, value_byteAt, digit, ← toNat_byteOf (Nat.mod_lt _ (by decide))]
        simp only [byteOf, Nat.mod_mod]
    · exact describes _ _ held _
  next different => simpa only [different, false_and, if_false] using describes _ _ found index

theorem Store.Describes.forget {objects : List Object} (describes : store.Describes inputs memory bytes) :
    (store.forget objects).Describes inputs memory bytes := by
  induction objects generalizing store with
  | nil => exact describes
  | cons object rest ih =>
    refine ih fun other cells found => describes other cells ?_
    simp only [Store.cells, Std.HashMap.getD_insert] at found
    split at found
    · cases found
    · exact found

theorem Store.Describes.result {allocation index : Nat} {term : Term}
    (fixed : ∀ object offset value, known object offset = some value → memory object offset = value)
    (describes : store.Describes inputs memory bytes) (read : store.result known allocation offset size = some term)
    (inside : index < size) :
    bytes (.global allocation) (offset + index) = some (byteOf (term.bits inputs memory) index) := by
  unfold Store.result at read
  split at read
  · cases read
  obtain ⟨cells, found, read⟩ := Option.bind_eq_some_iff.1 read
  have assembled := readCells_value (offset := offset) (size := size) (fixed _) describes found (by omega)
  rw [read] at assembled
  rw [digit_assemble (by omega) assembled inside, digit, ← toNat_byteOf (by omega), UInt8.ofNat_toNat]

end Warpproof.Ptx.Symbolic
