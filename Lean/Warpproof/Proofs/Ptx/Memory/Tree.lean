import Warpproof.Check.Ptx.Memory.Tree

/-! A tree behaves as the array that `Tree.get` reads from it. -/
namespace Warpproof.Ptx.Shadow

def Positive (widths : List Nat) : Prop := ∀ width ∈ widths, 0 < width

theorem Positive.tail {width : Nat} {inner : List Nat} (positive : Positive (width :: inner)) : Positive inner :=
  fun _ member => positive _ (.tail _ member)

theorem Positive.span {widths : List Nat} (positive : Positive widths) : 0 < span widths := by
  cases widths with
  | nil => exact Nat.one_pos
  | cons => exact positive _ (.head _)

namespace Tree
variable {α : Type} [Inhabited α] {widths : List Nat} {tree : Tree α} {parts : Array (Tree α)} {low high index : Nat}

@[simp] theorem get_leaf {value : α} : get widths (leaf value) index = value := by simp [get]

theorem part_eq : part parts index = parts[index]?.getD (leaf default) := by grind [part]

theorem part_pad {count : Nat} : part (parts ++ .replicate count (leaf default)) index = part parts index := by
  simp only [part_eq]; grind

theorem part_modifyPart {change : Tree α → Tree α} {other : Nat} :
    part (modifyPart parts index change) other = if index = other then change (part parts other) else part parts other := by
  simp only [modifyPart, part_eq]; grind

/-- Positions in different parts are a whole width apart. -/
theorem apart (a b width : Nat) : a = b ∨ a < b ∧ width * a + width ≤ width * b ∨ b < a ∧ width * b + width ≤ width * a := by
  have step {a b : Nat} (less : a < b) : width * a + width ≤ width * b := Nat.mul_le_mul_left width less
  rcases Nat.lt_trichotomy a b with less | same | more
  · exact .inr (.inl ⟨less, step less⟩)
  · exact .inl same
  · exact .inr (.inr ⟨more, step more⟩)

theorem allParts_sound {test : Tree α → Nat → Nat → Bool} {width other rest : Nat} (inside : rest < width)
    (passed : allParts test width parts index low high) (above : width * index + low ≤ width * other + rest)
    (below : width * other + rest < width * index + high) :
    ∃ low high, test (part parts other) low high ∧ low ≤ rest ∧ rest < high := by
  fun_induction allParts test width parts index low high with
  | case1 index low high last =>
    obtain rfl : index = other := by have := apart index other width; omega
    exact ⟨low, high, passed, by omega, by omega⟩
  | case2 index low high _ ih =>
    rw [Bool.and_eq_true] at passed
    rcases apart index other width with rfl | _ | _
    · exact ⟨low, width, passed.1, by omega, inside⟩
    · exact ih passed.2 (by rw [Nat.mul_succ]; omega) (by rw [Nat.mul_succ]; omega)
    · omega

theorem all_sound {test : α → Bool} (positive : Positive widths) (passed : all test widths tree low high)
    (above : low ≤ index) (below : index < high) : test (get widths tree index) := by
  induction widths generalizing tree low high index with
  | nil => cases tree <;> simpa [all, get] using passed
  | cons width inner ih =>
    cases tree with
    | leaf => simpa [all] using passed
    | node parts =>
      have := Nat.div_add_mod index (span inner)
      have := Nat.div_add_mod low (span inner)
      obtain ⟨_, _, passed, above, below⟩ := allParts_sound (other := index / span inner)
        (Nat.mod_lt index positive.tail.span) passed (by omega) (by omega)
      exact ih positive.tail passed above below

theorem get_map {change : α → α} (positive : Positive widths) (inside : index < span widths) :
    get widths (map change widths tree) index = change (get widths tree index) := by
  induction widths generalizing tree index with
  | nil => cases tree <;> simp [map, get]
  | cons width inner ih =>
    cases tree with
    | leaf => simp [map]
    | node parts =>
      have inside : index < width := inside
      have mapped {parts : Array (Tree α)} {other : Nat} (present : other < parts.size) :
          part (parts.map (map change inner)) other = map change inner (part parts other) := by simp [part, present]
      simp only [map, get]
      rw [← ih positive.tail (Nat.mod_lt _ positive.tail.span)]
      split
      · rw [mapped ((Nat.div_lt_iff_lt_mul positive.tail.span).2 (by omega))]
      · rw [mapped (by have := Nat.div_le_self index (span inner); simp; omega), part_pad]

theorem get_split {width : Nat} {inner : List Nat} (inside : index < width) :
    get inner (part (tree.split width (span inner)) (index / span inner)) (index % span inner) =
      get (width :: inner) tree index := by
  cases tree with
  | node => rfl
  | leaf =>
    have : index / span inner ≤ (width - 1) / span inner := Nat.div_le_div_right (by omega)
    simp [split, part, Nat.lt_succ_of_le this]

theorem get_updateParts {change : Tree α → Nat → Nat → Tree α} {effect : α → α} {width other rest : Nat}
    (inside : rest < width) (proper : low < high) (starts : low < width)
    (changes : ∀ tree low high, low < high → high ≤ width → get widths (change tree low high) rest =
      if low ≤ rest ∧ rest < high then effect (get widths tree rest) else get widths tree rest) :
    get widths (part (updateParts change width parts index low high) other) rest =
      if width * index + low ≤ width * other + rest ∧ width * other + rest < width * index + high
      then effect (get widths (part parts other) rest) else get widths (part parts other) rest := by
  induction high using Nat.strongRecOn generalizing parts index low with | _ high ih
  have first := changes (part parts other) low (min high width) (by omega) (by omega)
  have := apart index other width
  rw [updateParts]
  split
  · simp only [part_modifyPart]; grind
  · rw [ih (high - width) (by omega) (by omega) (by omega)]
    simp only [part_modifyPart, Nat.mul_succ]; grind

theorem get_update {change : List Nat → Tree α → Tree α} {effect : α → α}
    (changes : ∀ widths tree index, Positive widths → index < span widths →
      get widths (change widths tree) index = effect (get widths tree index))
    (positive : Positive widths) (proper : low < high) (fits : high ≤ span widths) (inside : index < span widths) :
    get widths (update change widths tree low high) index =
      if low ≤ index ∧ index < high then effect (get widths tree index) else get widths tree index := by
  induction widths generalizing tree low high index with
  | nil => rw [update, changes _ _ _ positive inside, if_pos (by simp only [span] at fits inside; omega)]
  | cons width inner ih =>
    have within : index < width := inside
    rw [update]
    split
    · rw [changes _ _ _ positive inside, if_pos (by omega)]
    · have rest := Nat.mod_lt index positive.tail.span
      have := Nat.div_add_mod index (span inner)
      have := Nat.div_add_mod low (span inner)
      simp only [get]
      rw [get_updateParts (effect := effect) rest (by omega) (Nat.mod_lt _ positive.tail.span)
        fun _ _ _ proper fits => ih positive.tail proper fits rest, get_split within]
      exact ite_congr (propext (by omega)) (fun _ => rfl) (fun _ => rfl)

end Tree
end Warpproof.Ptx.Shadow
