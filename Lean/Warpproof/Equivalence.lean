import Warpproof.Check.Equivalence.DecodeAdvice
import Warpproof.Proofs.Equivalence.Verify
import Warpproof.Spec.Ttir.ReferenceText

/-! The theorem that an obligation with a reference applies. Its conclusion mentions only `Spec/`. -/
namespace Warpproof.Ttir

/-- Over the reals, for all finite inputs in the contract, every schedule of the launcher ends, and each element of
each output then equals the reference's wherever that is defined. -/
theorem Launcher.equivalent_of_check {launcher : Launcher} {reference : Reference} (advice : List Equivalence.Advice)
    (covered : launcher.Covered) (checked : Equivalence.verify launcher reference advice = true) :
    launcher.Equivalent reference :=
  have ⟨length, paths⟩ := Bool.and_eq_true_iff.mp checked
  ⟨covered, of_decide_eq_true length, fun _ member =>
    (Equivalence.exists_hinted member .none advice).elim fun _ paired =>
      Equivalence.Advice.sound (List.all_eq_true.mp paths _ paired)⟩

end Warpproof.Ttir
