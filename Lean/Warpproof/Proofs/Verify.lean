import Warpproof.Check.Ttir.Verify
import Warpproof.Proofs.Cert.Proof

/-! If the checks pass, the goals are valid. -/
namespace Warpproof.Ttir

variable {facts : List Term} {goal : Goal} {lemmas : List Lemma}

theorem valid_without_lemmas (valid : goal.Valid (facts ++ Lemma.terms lemmas)) : goal.Valid facts :=
  fun world lanes ofFacts => valid world lanes <|
    List.forall_mem_append.mpr ⟨ofFacts, List.forall_mem_map.mpr fun lemma _ => lemma.valid world⟩

theorem checkLaunches_sound {goals : Launch → Hints → List Goal} {launches : List Launch} {advice : List (Hints × Cert)}
    (checked : checkLaunches facts goals launches advice = true) :
    ∀ launch ∈ launches, ∃ hints, ∀ goal ∈ goals launch hints, goal.Valid facts := by
  fun_induction checkLaunches facts goals launches advice with
  | case1 => exact fun _ absent => nomatch absent
  | case2 _ _ hints _ _ ih =>
    rw [Bool.and_eq_true] at checked
    exact List.forall_mem_cons.mpr ⟨⟨hints, Cert.sound checked.1⟩, ih checked.2⟩
  | case3 => cases checked

theorem checkPaths_sound {check : Path → Advice → Bool} {paths : List Path} {advice : List Advice}
    (checked : checkPaths check paths advice = true) : ∀ path ∈ paths, ∃ advice, check path advice = true := by
  fun_induction checkPaths check paths advice with
  | case1 => exact fun _ absent => nomatch absent
  | case2 _ _ first _ ih =>
    rw [Bool.and_eq_true] at checked
    exact List.forall_mem_cons.mpr ⟨⟨first, checked.1⟩, ih checked.2⟩
  | case3 => cases checked

variable {path : Path} {contract : List Cond} {wanted fewer : Purpose → Bool} {advice : Advice}

theorem Path.verify_sound (checked : path.verify contract wanted lemmas advice = true)
    (among : ∀ purpose, fewer purpose = true → wanted purpose = true) :
    path.Discharged contract advice.readOnly fewer := by
  simp only [Path.verify, Bool.and_eq_true, List.all_eq_true] at checked
  refine ⟨checked.1.1, fun launch member => (checkLaunches_sound checked.2 launch member).imp ?_⟩
  intro hints valid o asked isWanted world lanes ofFacts
  refine valid_without_lemmas (valid _ (List.mem_map_of_mem (List.mem_filter.mpr ⟨asked, among _ isWanted⟩))) world lanes ?_
  exact List.forall_mem_append.mpr
    ⟨ofFacts, List.forall_mem_map.mpr fun rule member _ => Induction.sound (checked.1.2 rule member) ofFacts⟩

end Warpproof.Ttir
