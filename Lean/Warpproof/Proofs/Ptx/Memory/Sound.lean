import Warpproof.Proofs.Ptx.Memory.Bytes
import Warpproof.Proofs.Ptx.Memory.Record

/-! The shadow memory is right about what a load gets. -/
namespace Warpproof.Ptx
open Shadow
variable {σ S : Type} {system : System σ} {marks : S → Point → Prop} {named : List UInt64} {memory : Memory S}
  {state : State σ} {claim : Claim} {access : Access} {cells : Tree (Cell S)}

def Content.Holds (system : System σ) (named : List UInt64) (state : State σ) (access : Access) : Content → Prop
  | .initial => ∀ offset, access.offset ≤ offset → offset < access.offset + access.size →
      system.byte state access.object offset = some (system.memory access.object offset)
  | .value known => ∃ actual, known.Holds named actual ∧
      assemble (system.byte state access.object) access.offset access.size =
        some (lowBits (8 * access.size).toUInt64 actual)
  | .unknown => True

theorem Shadow.Tracks.read (tracks : Tracks system marks named state access.object cells)
    (covers : claim.Covers named access) :
    (Shadow.read (span access.object) cells claim).Holds system named state access := by
  obtain ⟨shape, latest, tracks⟩ := tracks
  have within := covers.within
  have size := covers.size
  simp only [Shadow.read]
  split
  · trivial
  rename_i fits
  simp only [Bool.or_eq_true, decide_eq_true_eq, not_or] at fits
  have holds offset (below : offset < claim.limit) := (tracks offset (by omega)).1
  split
  · trivial
  · split
    next all =>
      intro offset _ _
      have initial := Tree.all_sound (index := offset) shape all (by omega) (by omega)
      have holds := holds offset (by omega)
      unfold Fill.isInitial at initial
      grind [Fill.Holds]
    · trivial
  rename_i value first
  split
  · trivial
  rename_i scalar
  simp only [Bool.or_eq_true, decide_eq_true_eq, not_or] at scalar
  obtain ⟨start, _⟩ := covers.single (by omega)
  split
  next all =>
    have from' offset := Tree.all_sound (index := offset) shape all
    refine ⟨latest claim.offset claim.size, ?_, assemble_byteOf (by omega) fun offset _ _ => ?_⟩
    · have same := from' claim.offset (by omega) (by omega)
      have holds := holds claim.offset (by omega)
      simp only [first, Fill.isFrom, Fill.Holds] at same holds
      grind
    · have same := from' offset (by omega) (by omega)
      have holds := holds offset (by omega)
      unfold Fill.isFrom at same
      grind [Fill.Holds]
  · unfold gather
    split
    next exact assembled =>
      rw [← start, ← size] at assembled
      refine ⟨exact, rfl, ?_⟩
      rw [lowBits_assemble (by omega) assembled]
      refine assemble_mono (fun offset byte _ _ known => ?_) assembled
      have holds := holds offset (by omega)
      unfold Fill.byte at known
      grind [Fill.Holds, Value.Holds]
    · trivial

namespace Memory

theorem Sound.read (sound : memory.Sound system marks named state) (covers : claim.Covers named access) :
    (memory.read claim).Holds system named state access := by
  have slot := sound.slots access.object
  rw [Memory.read, ← covers.object]
  generalize memory.slot access.object = found at slot
  cases found with
  | untouched | readOnly => exact fun offset _ _ => (slot offset).1
  | retired => trivial
  | tracked => exact Tracks.read slot covers

theorem Sound.read_initial (sound : memory.Sound system marks named state) (read : memory.read claim = .initial)
    (covers : claim.Covers named access) (observes : access.observes) :
    system.answer state (.access access) =
      assemble (fun offset => system.memory access.object offset) access.offset access.size := by
  have holds := sound.read covers
  rw [read] at holds
  rw [System.answer, if_pos observes]
  exact assemble_congr holds

theorem Sound.read_value {value : Value} (sound : memory.Sound system marks named state)
    (read : memory.read claim = .value value) (covers : claim.Covers named access) (observes : access.observes) :
    ∃ actual, value.Holds named actual ∧
      system.answer state (.access access) = some (lowBits (8 * access.size).toUInt64 actual) := by
  have holds := sound.read covers
  rw [read] at holds
  rw [System.answer, if_pos observes]
  exact holds

end Memory
end Warpproof.Ptx
