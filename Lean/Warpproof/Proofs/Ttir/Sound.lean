import Warpproof.Proofs.Ttir.Invariant

/-! The goal generator is sound: valid goals give the properties of `Spec/Ttir/Safety.lean`. -/
namespace Warpproof.Ttir

variable {path : Path} {contract : List Cond} {readOnly : List Nat} {launcher : Launcher}

theorem Path.staysInBounds (h : path.Discharged contract readOnly Purpose.forBounds) :
    path.StaysInBounds contract := by
  intro F _ inputs satisfied passed s reachable entry logged
  have ⟨_, explained⟩ := h.explained (fun _ both => (Bool.and_eq_true_iff.mp both).1) satisfied passed reachable
  exact (explained.log entry logged).inBounds rfl rfl

theorem Path.staysRaceFree (h : path.Discharged contract readOnly Purpose.forRaces) :
    path.StaysRaceFree contract := by
  intro F _ inputs satisfied passed s reachable one first two second
  have ⟨_, explained⟩ := h.explained (fun _ both => (Bool.and_eq_true_iff.mp both).2) satisfied passed reachable
  exact (explained.log one first).raceFree (explained.log two second) fun _ => rfl

theorem Reachable.notStuck {F : Type} [Floats F] {inputs : Inputs F} {s : State F}
    (reachable : Reachable inputs (path.start inputs) s) (launchable : path.launchable = true) : NotStuck inputs s := by
  by_cases idle : s.Idle
  · match next : s.commands with
    | [] => exact .inl ⟨idle, next⟩
    | .clobber _ :: _ => exact .inr ⟨_, .clobber default idle next⟩
    | .fill .. :: _ => exact .inr ⟨_, .fill idle next⟩
    | .launch (launch :: _) :: _ => exact .inr ⟨_, .launch launch idle next (.head _)⟩
    | .launch [] :: _ =>
      cases List.all_eq_true.mp launchable (.launch []) (reachable.commands_subset (next ▸ .head _))
  · have ⟨pid, running⟩ := Classical.not_forall.mp idle
    exact .inr ⟨_, .program pid default running⟩

theorem Path.staysSafe (launchable : path.launchable = true) (b : path.StaysInBounds contract)
    (r : path.StaysRaceFree contract) : path.StaysSafe contract :=
  fun F _ inputs satisfied passed s reachable =>
    ⟨b F inputs satisfied passed s reachable, r F inputs satisfied passed s reachable, reachable.notStuck launchable⟩

theorem Launcher.covered (h : launcher.coverage.Valid (contractFacts launcher.contract)) : launcher.Covered := by
  intro F _ inputs satisfied
  have has := inputs.world_has (sym := fun _ _ => 0)
  obtain ⟨_, member, holds⟩ := Term.holds_any.mp (h _ (fun _ => 0) (has.contractFacts satisfied) nofun)
  obtain ⟨guards, listed, rfl⟩ := List.mem_map.mp member
  exact ⟨guards, listed, (has.guards guards).mp (Term.holds_all.mp holds)⟩

end Warpproof.Ttir
