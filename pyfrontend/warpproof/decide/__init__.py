"""From a traced launcher to its verdict: search, refutation, the Lean file and its audit."""

from warpproof.decide.verdict import decide
from warpproof.obligation.names import obligation_file

__all__ = ["decide", "obligation_file"]
