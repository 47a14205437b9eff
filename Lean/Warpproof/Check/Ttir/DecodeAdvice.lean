import Warpproof.Check.Cert.Decode
import Warpproof.Check.Ttir.DecodeHints
import Warpproof.Check.Ttir.Verify

/-! Reads the advice for a path. -/
namespace Warpproof.Ttir

instance : Decode Advice where
  decode
    | .app _ [readOnly, inductions, launches] => return ⟨← decode readOnly, ← decode inductions, ← decode launches⟩
    | other => other.unexpected "Advice"

def Advice.read : String → Advice := readOr ⟨[], [], []⟩

end Warpproof.Ttir
