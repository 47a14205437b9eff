import Warpproof.Proofs.Ttir.Sound
import Warpproof.Proofs.Verify

/-! The theorems that every obligation applies. Each hypothesis is a computation, and each
conclusion mentions only `Spec/`. -/
namespace Warpproof.Ttir

variable {path : Path} {launcher : Launcher} {contract : List Cond}

/-- On this path no program, under any schedule, leaves its buffer or does anything undefined. -/
theorem in_bounds_of_check (lemmas : List Lemma) (advice : Advice)
    (checked : path.verify contract Purpose.forBounds lemmas advice = true) : path.StaysInBounds contract :=
  Path.staysInBounds (Path.verify_sound checked fun _ => id)

/-- On this path no two programs of a launch touch one element, unless both read or both are atomic. -/
theorem race_free_of_check (lemmas : List Lemma) (advice : Advice)
    (checked : path.verify contract Purpose.forRaces lemmas advice = true) : path.StaysRaceFree contract :=
  Path.staysRaceFree (Path.verify_sound checked fun _ => id)

/-- Both of the above, and the path never gets stuck. -/
theorem safe_of_check (lemmas : List Lemma) (advice : Advice)
    (checked : (path.launchable && path.verify contract Purpose.forSafety lemmas advice) = true) :
    path.StaysSafe contract :=
  have ⟨launchable, checked⟩ := Bool.and_eq_true_iff.mp checked
  Path.staysSafe launchable (Path.staysInBounds (Path.verify_sound checked fun _ _ => rfl))
    (Path.staysRaceFree (Path.verify_sound checked fun _ _ => rfl))

/-- The tracer missed no input: each one in the contract takes a path or is rejected. -/
theorem covered_of_check (lemmas : List Lemma) (cert : Cert)
    (checked : launcher.verifyCoverage lemmas cert = true) : launcher.Covered :=
  Launcher.covered (valid_without_lemmas (Cert.sound checked _ (List.mem_singleton_self _)))

private theorem whole {wanted : Purpose → Bool} {lemmas : List Lemma} {dossier : Dossier} {claim : Path → Prop}
    (checked : launcher.verify wanted lemmas dossier = true)
    (each : ∀ path advice, (path.launchable && path.verify launcher.contract wanted lemmas advice) = true → claim path) :
    launcher.Covered ∧ ∀ path ∈ launcher.paths, claim path :=
  have ⟨covered, paths⟩ := Bool.and_eq_true_iff.mp checked
  ⟨covered_of_check lemmas _ covered, fun path member => (checkPaths_sound paths path member).elim (each path)⟩

/-- The same three for a whole launcher, with its coverage. -/
theorem Launcher.in_bounds_of_check (lemmas : List Lemma) (dossier : Dossier)
    (checked : launcher.verify Purpose.forBounds lemmas dossier = true) : launcher.InBounds :=
  whole checked fun _ advice checked => Ttir.in_bounds_of_check lemmas advice (Bool.and_eq_true_iff.mp checked).2

theorem Launcher.race_free_of_check (lemmas : List Lemma) (dossier : Dossier)
    (checked : launcher.verify Purpose.forRaces lemmas dossier = true) : launcher.RaceFree :=
  whole checked fun _ advice checked => Ttir.race_free_of_check lemmas advice (Bool.and_eq_true_iff.mp checked).2

theorem Launcher.safe_of_check (lemmas : List Lemma) (dossier : Dossier)
    (checked : launcher.verify Purpose.forSafety lemmas dossier = true) : launcher.Safe :=
  whole checked fun _ => Ttir.safe_of_check lemmas

theorem Launcher.Safe.in_bounds (safe : launcher.Safe) : launcher.InBounds :=
  ⟨safe.1, fun path member F _ inputs satisfied passed s reached =>
    (safe.2 path member F inputs satisfied passed s reached).1⟩

theorem Launcher.Safe.race_free (safe : launcher.Safe) : launcher.RaceFree :=
  ⟨safe.1, fun path member F _ inputs satisfied passed s reached =>
    (safe.2 path member F inputs satisfied passed s reached).2.1⟩

/-- With `all_cons`, gathers the theorems of a launcher's paths. -/
theorem all_nil {claim : Path → Prop} : ∀ path ∈ [], claim path := fun _ absent => nomatch absent

theorem all_cons {claim : Path → Prop} {paths : List Path} (first : claim path) (others : ∀ path ∈ paths, claim path) :
    ∀ each ∈ path :: paths, claim each := List.forall_mem_cons.mpr ⟨first, others⟩

end Warpproof.Ttir
