import Warpproof.Check.Cert.Decode
import Warpproof.Check.Equivalence.DecodeHints
import Warpproof.Check.Equivalence.Verify

/-! Reads what the search found for a proof of equivalence. -/
namespace Warpproof.Ttir.Equivalence

instance : Decode Region := ⟨Tree.construct "Region" [entry "Region.mk" Region.mk]⟩

instance : Decode Witness := ⟨Tree.construct "Witness" [entry "Witness.mk" Witness.mk]⟩

instance : Decode Account := ⟨Tree.construct "Account"
  [entry "Account.mk" fun indices witnesses => Account.mk indices witnesses none,
   entry "Account.sums" fun pins steps => Account.mk [] [] (some ⟨pins, steps⟩)]⟩

instance : Decode Evidence := ⟨Tree.construct "Evidence" [entry "Evidence.mk" Evidence.mk]⟩

instance : Decode Config := ⟨Tree.construct "Config" [entry "Config.mk" Config.mk]⟩

instance : Decode Stage := ⟨Tree.construct "Stage" [entry "Stage.mk" Stage.mk]⟩

instance : Decode Advice := ⟨Tree.construct "Advice" [entry "Advice.mk" Advice.mk]⟩

/-- A string for each path. -/
def Advice.read (paths : List String) : List Advice := paths.map (readOr .none)

end Warpproof.Ttir.Equivalence
