import Warpproof.Spec.Ptx.Events

/-! The one notion that the checker shares with the conditions of an orderly schedule. -/
namespace Warpproof.Ptx

/-- An update that the phase cannot end without: an arrival, or a pure `complete_tx`. -/
def Update.anchored (update : Update) : Bool := 0 < update.count ∨ update.promised = 0 ∧ 0 < update.delivered

end Warpproof.Ptx
