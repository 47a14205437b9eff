import Warpproof.Spec.Ttir.Program

/-! What one program may do, whatever the others do to memory between its steps. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F]

/-- For this many steps, each in surroundings that `admits` accepts, every event is `allowed`. -/
def Program.Behaves (admits : Surroundings F → Prop) (allowed : Event → Prop) : Nat → Program F → Prop
  | 0, _ => True
  | steps + 1, program => ∀ around, admits around →
    (∀ event ∈ (program.step around).events, allowed event) ∧
      Program.Behaves admits allowed steps (program.step around).next

variable {admits : Surroundings F → Prop} {allowed : Event → Prop} {steps more : Nat} {program : Program F}

theorem Program.Behaves.mono (behaves : program.Behaves admits allowed more) (le : steps ≤ more) :
    program.Behaves admits allowed steps := by
  induction steps generalizing program more with
  | zero => trivial
  | succ steps ih =>
    obtain ⟨more, rfl⟩ : ∃ fewer, more = fewer + 1 := ⟨more - 1, by omega⟩
    exact fun around admitted => (behaves around admitted).imp_right (ih · (Nat.le_of_succ_le_succ le))

theorem Program.Behaves.pred (behaves : program.Behaves admits allowed (steps + 1)) :
    program.Behaves admits allowed steps := behaves.mono (Nat.le_succ _)

theorem Program.Behaves.silently {next : Program F} (behaves : next.Behaves admits allowed steps)
    (silent : ∀ around, program.step around = { next }) : program.Behaves admits allowed (steps + 1) := by
  intro around _
  rw [silent]
  exact ⟨fun _ absent => (nomatch absent), behaves⟩

theorem Program.done_behaves : (Program.done : Program F).Behaves admits allowed steps := by
  induction steps with
  | zero => trivial
  | succ _ ih => exact ih.silently fun _ => rfl

/-- A lane that writes reports a writing access to the same buffer. -/
theorem Op.writesBelow_reported {op : Op} {regs : Registers F} {around : Surroundings F} {write : Write F}
    {lanes : Nat} (member : write ∈ op.writesBelow regs around lanes) :
    ∃ lane < lanes, ∃ atomic, op.eventAt regs lane = some (.access ⟨write.buffer, write.offset, true, atomic⟩) := by
  induction lanes with
  | zero => cases member
  | succ lanes ih =>
    have earlier (member : write ∈ op.writesBelow regs around lanes) :=
      (ih member).imp fun _ => And.imp_left Nat.lt_succ_of_lt
    have through {value ptr : Scalar F} (atomic : Bool) (member : write ∈ Scalar.writeThrough value ptr) :
        Event.through ptr true atomic = .access ⟨write.buffer, write.offset, true, atomic⟩ := by
      cases ptr <;> simp only [Scalar.writeThrough, List.mem_singleton, List.not_mem_nil] at member
      rw [member]
      rfl
    rw [Op.writesBelow, List.range_succ, List.foldl_append, ← Op.writesBelow, List.foldl_cons,
      List.foldl_nil] at member
    split at member
    case h_3 => exact earlier member
    all_goals
      rename_i action
      split at member
      case isFalse => exact earlier member
      rename_i enabled
      refine (List.mem_append.mp member).elim (fun here => ⟨lanes, Nat.lt_succ_self _, ?_⟩) earlier
      simp only [Op.eventAt, action, enabled, if_true]
      exact ⟨_, congrArg some (through _ here)⟩

theorem Program.writes_reported {around : Surroundings F} {write : Write F}
    (member : write ∈ (program.step around).writes) :
    ∃ atomic, .access ⟨write.buffer, write.offset, true, atomic⟩ ∈ (program.step around).events := by
  match program with
  | .running regs (.op op _) _ =>
    obtain ⟨lane, inside, atomic, event⟩ := Op.writesBelow_reported member
    exact ⟨atomic, List.mem_filterMap.mpr ⟨lane, List.mem_range.mpr inside, event⟩⟩
  | .done | .running _ .ret _ | .running _ (.yield _) _ | .running _ (.branch ..) _ | .running _ (.loop ..) _ =>
    cases member

end Warpproof.Ttir
