import Warpproof.Spec.Ptx.Launch
import Warpproof.Spec.Ptx.Text

namespace Warpproof.Ptx

/-- What "proved" means of PTX: the text is a launch, and for all inputs every schedule of it is safe and ends. -/
def SafeText (text : String) : Prop :=
  ∃ launch : Launch, decode (Tree.parse text) = .ok launch ∧ launch.world.Safe ∧ launch.world.Terminates

end Warpproof.Ptx
