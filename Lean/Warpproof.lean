import Warpproof.Examples.MissingMask
import Warpproof.Examples.SharedCounter
import Warpproof.Obligation
