import Warpproof.Check.Cert.Decode
import Warpproof.Check.Ttir.DecodeHints
import Warpproof.Check.Ttir.Verify

/-! Reads what the search found. -/
namespace Warpproof.Ttir

instance : Decode Advice where
  decode
    | .app _ [readOnly, inductions, launches] => return ⟨← decode readOnly, ← decode inductions, ← decode launches⟩
    | other => other.unexpected "Advice"

/-- A string for each path, so that only one of them is being parsed at a time. -/
def Dossier.read (coverage : String) (paths : List String) : Dossier :=
  (readOr ⟨[], []⟩ coverage, paths.map (readOr ⟨[], [], []⟩))

end Warpproof.Ttir
