import Warpproof.Check.Reader
import Warpproof.Check.Ttir.Operation

/-! Reads the hints of the goal generator. -/
namespace Warpproof.Ttir

instance : Decode Evolution where
  decode
    | .app "Evolution.drifting" [] => .ok .drifting
    | .app "Evolution.arbitrary" [] => .ok .arbitrary
    | .app "Evolution.linear" [step, exact] => return .linear (← decode step) (← decode exact)
    | other => other.unexpected "Evolution"

instance : Decode LoopHint where
  decode
    | .app "LoopHint.mk" [id, params, invariants] => return ⟨← decode id, ← decode params, ← decode invariants⟩
    | other => other.unexpected "LoopHint"

instance : Decode Hints where
  decode
    | .app "Hints.mk" [plain, loops] => return ⟨← decode plain, ← decode loops⟩
    | other => other.unexpected "Hints"

end Warpproof.Ttir
