import Warpproof.Proofs.Ttir.Sites

/-! What holds in every reachable state, whatever the schedule. -/
namespace Warpproof.Ttir

variable {F : Type} [Floats F] {inputs : Inputs F} {path : Path} {contract : List Cond} {readOnly : List Nat}
  {wanted : Purpose → Bool} {s : State F}

theorem Reachable.commands_subset (reachable : Reachable inputs (path.start inputs) s) :
    s.commands ⊆ path.commands := by
  induction reachable with
  | start => exact List.Subset.refl _
  | step _ step ih =>
    cases step with
    | program => exact ih
    | clobber _ _ next | fill _ next | launch _ _ next _ => exact (List.cons_subset.mp (next ▸ ih)).2

/-- `checked` belongs to the current launch. -/
structure State.Explained (s : State F) (checked : Checked inputs readOnly path.sizes wanted) : Prop where
  memory : ∀ buffer ∈ readOnly, s.memory buffer = inputs.memory buffer
  programs : ∀ pid steps,
    (s.programs pid).Behaves (Surroundings.Expected inputs readOnly s.grid pid) (checked.Explains pid) steps
  log : ∀ entry ∈ s.log, checked.Explains entry.1 entry.2

variable {checked : Checked inputs readOnly path.sizes wanted}

theorem State.Explained.advance (explained : s.Explained checked) (isWanted : wanted .wellFormed = true) (pid : Pid)
    (junk : Nat → Scalar F) : (s.advance pid junk).Explained checked := by
  have moves steps := explained.programs pid (steps + 1) ⟨pid, s.grid, s.memory, junk⟩ ⟨rfl, rfl, explained.memory⟩
  refine ⟨fun buffer member => ?_, fun other steps => ?_,
    List.forall_mem_append.mpr ⟨List.forall_mem_map.mpr (moves 0).1, explained.log⟩⟩
  · rw [← explained.memory buffer member]
    funext offset
    simp only [State.advance, Memory.after]
    split
    next write found =>
      obtain ⟨_, reported⟩ := Program.writes_reported (List.mem_of_find?_eq_some found)
      have hits := List.find?_some found
      exact (((moves 0).1 _ reported).spares isWanted ((of_decide_eq_true hits).1 ▸ member)).elim
    next => rfl
  · simp only [State.advance]
    split
    next same => exact same ▸ (moves steps).2
    next => exact explained.programs other steps

theorem State.Explained.overwrite {buffer : Nat} {contents : Int → Scalar F} {rest : List Command}
    (explained : s.Explained checked) (spared : (!readOnly.contains buffer) = true) :
    (s.overwrite buffer contents rest).Explained checked :=
  ⟨fun other member => (if_neg (by rintro rfl; simp [member] at spared)).trans (explained.memory other member),
    explained.programs, explained.log⟩

theorem Path.Discharged.explained (discharged : path.Discharged contract readOnly wanted)
    (essential : ∀ purpose : Purpose, purpose.essential = true → wanted purpose = true)
    (satisfied : inputs.Satisfy contract) (passed : inputs.pass path.guards = true)
    (reachable : Reachable inputs (path.start inputs) s) :
    ∃ checked : Checked inputs readOnly path.sizes wanted, s.Explained checked := by
  induction reachable with
  | start => exact ⟨⟨[], nofun⟩, fun _ _ => rfl, fun _ _ => Program.done_behaves, nofun⟩
  | @step s _ reachable step ih =>
    obtain ⟨checked, explained⟩ := ih
    have listed {command rest} (next : s.commands = command :: rest) : command ∈ path.commands :=
      reachable.commands_subset (next ▸ .head _)
    cases step with
    | program pid junk => exact ⟨checked, explained.advance (essential _ rfl) pid junk⟩
    | clobber _ _ next | fill _ next =>
      exact ⟨checked, explained.overwrite (List.all_eq_true.mp discharged.1 _ (listed next))⟩
    | launch launch _ next chosen =>
      obtain ⟨hints, valid⟩ := discharged.2 launch (List.mem_flatMap.mpr ⟨_, listed next, chosen⟩)
      exact ⟨⟨launch.execute readOnly hints, fun o asked isWanted world lanes has =>
          valid o asked isWanted world lanes (has.pathFacts satisfied passed)⟩,
        explained.memory, fun _ => Launch.behaves _ essential rfl, nofun⟩

end Warpproof.Ttir
