import Warpproof.Equivalence
import Warpproof.Examples.MissingMask
import Warpproof.Examples.Ptx.DivergentBarrier
import Warpproof.Examples.Ptx.SharedWord
import Warpproof.Examples.SharedCounter
import Warpproof.Obligation
import Warpproof.Ptx
