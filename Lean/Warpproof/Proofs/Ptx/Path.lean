import Warpproof.Check.Ptx.Path
import Warpproof.Proofs.Ptx.Values.Transfer

/-! A path follows the silent steps of the actor that it describes. -/
namespace Warpproof.Ptx

variable {L : Type} {named more : List UInt64} {path : Path L} {own : Local L} {world : World L} {meaning :
    Interpretation}

structure Path.Holds (named : List UInt64) (path : Path L) (own : Local L) : Prop where
  size : path.registers.size = own.registers.size
  registers : ∀ index, (path.registers.getD index .any).Holds named (own.registers.getD index 0)
  pc : own.pc = path.pc
  todo : own.todo = path.todo

theorem Path.Holds.mono (holds : path.Holds named own) (longer : named <+: more) : path.Holds more own :=
  { holds with registers := fun index => (holds.registers index).mono longer }

theorem Path.Holds.operand (holds : path.Holds named own) (operand : Operand) :
    (operand.abstract path.registers).Holds named (own.value operand) := by
  cases operand
  · exact holds.registers _
  · rfl

theorem Path.Holds.at (holds : path.Holds named own) (pc : Nat) (todo : List (Op L)) :
    Path.Holds named ⟨path.registers, pc, todo⟩ { own with pc, todo } := ⟨holds.size, holds.registers, rfl, rfl⟩

theorem Path.Holds.next (holds : path.Holds named own) (todo : List (Op L)) :
    Path.Holds named { path with todo } { own with todo } := ⟨holds.size, holds.registers, holds.pc, rfl⟩

theorem Path.Holds.set {value : Value} {actual : UInt64} (holds : path.Holds named own) (destination : Register)
    (new : value.Holds named actual) : (path.set destination value).Holds named (own.set destination actual) := by
  refine ⟨by simpa [Path.set, Local.set] using holds.size, fun index => ?_, holds.pc, holds.todo⟩
  have old := holds.registers index
  simp only [Path.set, Local.set, Array.getD_eq_getD_getElem?, Array.getElem?_setIfInBounds, holds.size] at old ⊢
  split
  · split
    · exact new
    · exact Value.any_holds
  · exact old

/-- More is learnt of a register that has not changed. -/
theorem Path.Holds.learn {value : Value} {index : Register} (holds : path.Holds named own)
    (new : value.Holds named (own.value (.register index))) : (path.set index value).Holds named own := by
  have same : own.set index (own.value (.register index)) = own := by
    simp only [Local.set, Local.value, Array.getD_eq_getD_getElem?]
    congr
    ext1 <;> grind
  exact same ▸ holds.set index new

theorem Operand.elimExact_eq {α : Type} {registers : Array Value} {known : UInt64 → α} {unknown} {operand : Operand} :
    operand.elimExact registers known unknown =
      match operand.abstract registers with | .exact value => known value | _ => unknown () := by
  cases operand <;> rfl

theorem Fn.evaluate_eq {function : Fn} {registers a b c} :
    function.evaluate registers a b c =
      function.abstract (a.abstract registers) (b.abstract registers) (c.abstract registers) := by
  simp only [Fn.evaluate, Operand.elimExact_eq]
  cases a.abstract registers <;> cases b.abstract registers <;> cases c.abstract registers <;> try rfl
  simp only [Fn.abstract]
  split <;> simp [*]

/-- A property of an actor's own state that its silent steps keep. -/
def World.Glides (world : World L) (meaning : Interpretation) (P : Local L → Prop) : Prop :=
  ∀ own, P own → world.request own = some .silent → (∀ body rest, own.todo ≠ .recall body :: rest) →
    ∃ answer, P (world.resume meaning own answer)

theorem glide_holds {P : Local L → Prop} {alone careful fuel registers pc todo} (glides : world.Glides meaning P)
    (now : P own)
    (holds : Path.Holds named ⟨registers, pc, todo⟩ own) :
    ∃ own, P own ∧ (glide world.code alone careful fuel registers pc todo).Holds named own := by
  fun_induction glide world.code alone careful fuel registers pc todo generalizing own
  all_goals try exact ⟨own, now, holds⟩
  all_goals
    have at_ : own.pc = _ := holds.pc
    have todo : own.todo = _ := holds.todo
    dsimp only at at_ todo
    obtain ⟨answer, next⟩ := glides own now (by simp_all [World.request, World.action]) (by simp [todo])
    simp only [World.resume, todo] at next
    rename_i ih
    refine ih next ?_
  · exact at_ ▸ holds.at _ _
  · exact (holds.next _).set _
      (Fn.evaluate_eq ▸ Fn.abstract_holds (holds.operand _) (holds.operand _) (holds.operand _) :
        (Fn.evaluate ..).Holds _ _)
  · exact (holds.next _).set _ Value.any_holds
  · exact holds.at _ _
  next predicate _ _ _ value known =>
    have same : own.value predicate = value := by have := holds.operand predicate; rwa [known] at this
    show Path.Holds _ _ (if isTrue (own.value predicate) = _ then _ else _)
    rw [same]
    split <;> exact holds.next _
  next operand body _ value known =>
    have same : own.value operand = value := by have := holds.operand operand; rwa [known] at this
    exact same ▸ holds.next _

theorem Path.join_holds {a b : Path L} (meets : a.meets b) (holds : a.Holds named own ∨ b.Holds named own) :
    (a.join b).Holds named own := by
  simp only [Path.meets, Bool.and_eq_true, List.isEmpty_iff, decide_eq_true_eq] at meets
  obtain ⟨⟨⟨emptyA, emptyB⟩, pc⟩, size⟩ := meets
  have each := holds.imp (fun h => And.intro h.size (And.intro h.pc h.todo)) fun h =>
    And.intro h.size (And.intro h.pc h.todo)
  refine ⟨by simp only [Path.join, Array.size_zipWith]; omega, fun index =>
    ?_, by grind [Path.join], by grind [Path.join]⟩
  have either := holds.imp (·.registers index) (·.registers index)
  by_cases inside : index < a.registers.size
  · have : (a.join b).registers.getD index .any = (a.registers.getD index .any).join (b.registers.getD index .any) := by
      simp [Path.join, Array.getElem?_zipWith, inside, size ▸ inside]
    exact this ▸ Value.join_holds either
  · rw [Array.getD_eq_getD_getElem?, Array.getElem?_eq_none (by simp [Path.join]; omega)]
    exact Value.any_holds

theorem shelve_holds {merges} {path : Path L} {waiting : List (Path L)}
    (holds : path.Holds named own ∨ ∃ other ∈ waiting, other.Holds named own) :
    ∃ other ∈ shelve merges path waiting, other.Holds named own := by
  fun_induction shelve merges path waiting <;> simp only [List.mem_cons, exists_eq_or_imp] at *
  · exact holds
  next other _ _ =>
    have := @Path.join_holds _ named own other path (by simp_all)
    exact (or_assoc.2 holds).imp_left (this ·.symm)
  next ih => exact (or_left_comm.1 holds).imp_right ih

theorem regroup_holds {rank merges} {best : Path L} {passed rest : List (Path L)}
    (holds : best.Holds named own ∨ (∃ path ∈ passed, path.Holds named own) ∨ ∃ path ∈ rest, path.Holds named own) :
    (regroup rank merges best passed rest).1.Holds named own ∨
      ∃ path ∈ (regroup rank merges best passed rest).2, path.Holds named own := by
  fun_induction regroup rank merges best passed rest
  · simpa using holds
  next best _ path _ merged ih =>
    have := @Path.join_holds _ named own best path (by simp_all)
    exact ih (by grind)
  all_goals
    rename_i ih
    refine ih (Or.imp_right (Or.imp_left shelve_holds) ?_)
    simp only [List.mem_cons, exists_eq_or_imp] at holds
    obtain _ | _ | _ | _ := holds <;> simp [*]

end Warpproof.Ptx
