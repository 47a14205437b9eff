import Warpproof.Check.Ptx.Memory.Tree

/-! A tree behaves as the array that `Tree.get` reads from it. -/
namespace Warpproof.Ptx.Shadow.Tree
variable {α : Type} {tree : Tree α} {parts : Array (Tree α)} {span width low high index other rest : Nat}

/-- The tree has a cell for every index below `span`. -/
inductive Fits : (span : Nat) → Tree α → Prop
  | leaf {span : Nat} {value : α} : Fits span (leaf value)
  | node {span width : Nat} {parts : Array (Tree α)} : 0 < width → width < span → span ≤ parts.size * width →
      (∀ index (present : index < parts.size), Fits width parts[index]) → Fits span (node width parts)

theorem Fits.split {value : α} {length : Nat} (long : 1 < span) : Fits span (split span length (.leaf value)) := by
  have ⟨positive, shorter⟩ : 0 < grain span length ∧ grain span length < span := by simp only [grain]; omega
  refine .node positive shorter ?_ fun _ _ => by simpa using .leaf
  have := Nat.lt_mul_div_succ (span - 1) positive
  rw [Array.size_replicate, Nat.mul_comm]; omega

/-- Positions in different parts are a whole width apart. -/
theorem apart (a b width : Nat) :
    a = b ∨ a < b ∧ width * a + width ≤ width * b ∨ b < a ∧ width * b + width ≤ width * a := by
  have step {a b : Nat} (less : a < b) : width * a + width ≤ width * b := Nat.mul_le_mul_left width less
  rcases Nat.lt_trichotomy a b with less | same | more
  · exact .inr (.inl ⟨less, step less⟩)
  · exact .inl same
  · exact .inr (.inr ⟨more, step more⟩)

theorem allParts_sound {test : Tree α → Nat → Nat → Bool} (inside : rest < width)
    (passed : allParts test width parts index low high) (above : width * index + low ≤ width * other + rest)
    (below : width * other + rest < width * index + high) :
    ∃ (present : other < parts.size) (low high : Nat), test parts[other] low high ∧ low ≤ rest ∧ rest < high := by
  fun_induction allParts test width parts index low high with
  | case1 index low high present last =>
    obtain rfl : index = other := by have := apart index other width; omega
    exact ⟨present, low, high, passed, by omega, by omega⟩
  | case2 index low high present _ ih =>
    rw [Bool.and_eq_true] at passed
    rcases apart index other width with rfl | _ | _
    · exact ⟨present, low, width, passed.1, by omega, inside⟩
    · exact ih passed.2 (by rw [Nat.mul_succ]; omega) (by rw [Nat.mul_succ]; omega)
    · omega
  | case3 => cases passed

theorem size_updateParts {change : Tree α → Nat → Nat → Tree α} :
    (updateParts change width parts index low high).size = parts.size := by
  fun_induction updateParts change width parts index low high <;> simp_all

/-- Each part is kept, or changed from `start` up to `stop`: its share of the range. -/
theorem updateParts_cases {change : Tree α → Nat → Nat → Tree α} (proper : low < high) (starts : low < width)
    (present : other < parts.size) :
    ∃ start stop, stop ≤ width ∧
      (updateParts change width parts index low high)[other]? =
        some (if start < stop then change parts[other] start stop else parts[other]) ∧
      ∀ rest < width, (start ≤ rest ∧ rest < stop ↔
        width * index + low ≤ width * other + rest ∧ width * other + rest < width * index + high) := by
  fun_induction updateParts change width parts index low high with
  | case1 parts index low high last =>
    have := apart index other width
    by_cases index = other
    · exact ⟨low, high, by omega, by grind, by grind⟩
    · exact ⟨0, 0, by omega, by grind, by grind⟩
  | case2 parts index low high more ih =>
    obtain ⟨start, stop, fits, changed, share⟩ := ih (by omega) (by omega) (by simpa using present)
    rw [Nat.mul_succ] at share
    have := apart index other width
    by_cases index = other
    · have := share start
      exact ⟨low, width, by omega, by grind, by grind⟩
    · exact ⟨start, stop, fits, by grind, by grind⟩

variable [Inhabited α]

@[simp] theorem get_leaf {value : α} : get (leaf value) index = value := by simp [get]

theorem get_node (present : index / width < parts.size) :
    get (node width parts) index = get parts[index / width] (index % width) := by rw [get, dif_pos present]

theorem all_sound {test : α → Bool} (fits : Fits span tree) (passed : all test span tree low high)
    (above : low ≤ index) (below : index < high) : test (get tree index) := by
  induction fits generalizing low high index with
  | leaf => simpa [all] using passed
  | @node span width parts positive _ _ _ ih =>
    have := Nat.div_add_mod index width
    have := Nat.div_add_mod low width
    have passed : allParts (all test width) width parts (low / width) (low % width) (high - low + low % width) := by
      rw [all] at passed
      have := allParts.eq_1 (all test width) width parts (low / width) (low % width) (high - low + low % width)
      grind
    obtain ⟨present, _, _, passed, above, below⟩ :=
      allParts_sound (other := index / width) (Nat.mod_lt index positive) passed (by omega) (by omega)
    exact get_node present ▸ ih _ present passed above below

/-- `next` is `tree` with `effect` applied from `low` up to `high`. -/
def Changed (effect : α → α) (span : Nat) (tree next : Tree α) (low high : Nat) : Prop :=
  Fits span next ∧ ∀ index < span,
    get next index = if low ≤ index ∧ index < high then effect (get tree index) else get tree index

theorem map_changed {effect : α → α} (fits : Fits span tree) : Changed effect span tree (map effect tree) 0 span := by
  induction fits with
  | leaf => rw [map]; exact ⟨.leaf, by simp +contextual⟩
  | @node span width parts positive shorter enough _ ih =>
    rw [map]
    refine ⟨.node positive shorter (by simpa using enough) fun _ _ => by simpa using (ih _ _).1, fun index inside => ?_⟩
    have present : index / width < parts.size := (Nat.div_lt_iff_lt_mul positive).2 (by omega)
    have rest := Nat.mod_lt index positive
    rw [get_node (by simpa using present), get_node present, Array.getElem_map, (ih _ present).2 _ rest]
    simp [rest, inside]

theorem update_changed {change : Tree α → Tree α} {effect : α → α}
    (changes : ∀ span tree, Fits span tree → Changed effect span tree (change tree) 0 span) (fits : Fits span tree)
    (proper : low < high) (bounded : high ≤ span) :
    Changed effect span tree (update change span tree low high) low high := by
  induction span using Nat.strongRecOn generalizing tree low high with | _ span ih
  rw [update]
  split
  next whole => exact whole.1 ▸ Nat.le_antisymm whole.2 bounded ▸ changes _ _ fits
  obtain ⟨width, parts, opened, fitted, same⟩ : ∃ width parts, split span (high - low) tree = node width parts ∧
      Fits span (node width parts) ∧ ∀ index < span, get tree index = get (node width parts) index := by
    cases tree with
    | node => exact ⟨_, _, rfl, fits, fun _ _ => rfl⟩
    | leaf value =>
      refine ⟨_, _, rfl, Fits.split (by omega), fun index _ => ?_⟩
      rw [get_node (by simpa using Nat.lt_succ_of_le (Nat.div_le_div_right (by omega)))]; simp
  obtain _ | ⟨positive, shorter, enough, fitted⟩ := fitted
  simp only [opened, shorter, if_true]
  have cases {other} (present : other < parts.size) :=
    updateParts_cases (change := update change width) (index := low / width) (high := high - low + low % width)
      (by omega) (Nat.mod_lt low positive) present
  refine ⟨.node positive shorter (by rwa [size_updateParts]) fun other present => ?_, fun index inside => ?_⟩
  · rw [size_updateParts] at present
    obtain ⟨start, stop, bounded, changed, _⟩ := cases present
    rw [(Array.getElem?_eq_some_iff.1 changed).2]
    split
    next proper => exact (ih width shorter (fitted _ present) proper bounded).1
    · exact fitted _ present
  · have present : index / width < parts.size := (Nat.div_lt_iff_lt_mul positive).2 (by omega)
    have rest := Nat.mod_lt index positive
    obtain ⟨start, stop, bounded, changed, share⟩ := cases present
    have share := share _ rest
    have := Nat.div_add_mod index width
    have := Nat.div_add_mod low width
    rw [same _ inside, get_node (by rwa [size_updateParts]), get_node present, (Array.getElem?_eq_some_iff.1 changed).2]
    by_cases proper : start < stop
    · rw [if_pos proper, (ih width shorter (fitted _ present) proper bounded).2 _ rest]
      exact ite_congr (propext (by omega)) (fun _ => rfl) (fun _ => rfl)
    · rw [if_neg proper, if_neg (by omega)]

end Warpproof.Ptx.Shadow.Tree
