import Warpproof.Spec.Ttir.Text
import Warpproof.Check.Ttir.DecodeAdvice
import Warpproof.Proofs.Lemma
import Warpproof.Soundness

/-! What a generated obligation imports. -/
