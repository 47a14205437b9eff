import Warpproof.Check.Cert.Decode
import Warpproof.Check.Ttir.DecodeHints
import Warpproof.Check.Ttir.Verify

/-! Reads what the search found. -/
namespace Warpproof.Ttir

instance : Decode Advice where
  decode
    | .app _ [readOnly, inductions, launches] => return ⟨← decode readOnly, ← decode inductions, ← decode launches⟩
    | other => other.unexpected "Advice"

def Dossier.read : String → Dossier := readOr (⟨[], []⟩, [])

end Warpproof.Ttir
