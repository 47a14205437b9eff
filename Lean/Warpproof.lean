import Warpproof.Spec.Ttir.Derived
import Warpproof.Spec.Ttir.Safety
import Warpproof.Check.Ttir.Goals
import Warpproof.Check.Ttir.Wanted
