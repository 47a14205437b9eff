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

theorem Path.StaysSafe.inBounds (safe : path.StaysSafe contract) : path.StaysInBounds contract :=
  fun F _ inputs satisfied passed s reached => (safe F inputs satisfied passed s reached).1

theorem Path.StaysSafe.raceFree (safe : path.StaysSafe contract) : path.StaysRaceFree contract :=
  fun F _ inputs satisfied passed s reached => (safe F inputs satisfied passed s reached).2.1

/-- With `all_cons`, gathers the theorems of a launcher's paths. -/
theorem all_nil {claim : Path → Prop} : ∀ path ∈ [], claim path := fun _ absent => nomatch absent

theorem all_cons {claim : Path → Prop} {paths : List Path} (first : claim path) (others : ∀ path ∈ paths, claim path) :
    ∀ each ∈ path :: paths, claim each := List.forall_mem_cons.mpr ⟨first, others⟩

end Warpproof.Ttir
