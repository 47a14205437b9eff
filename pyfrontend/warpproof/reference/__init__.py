"""A launcher's PyTorch reference: its outputs as formulas for every shape, and inputs on which the launcher differs."""

from warpproof.inputs.suite import Entry
from warpproof.spec.launcher import Launcher
from warpproof.spec.reference import Reference
from warpproof.trace import preload


def trace_reference(entry: Entry, launcher: Launcher, deadline: float) -> Reference:
    """Whatever goes wrong becomes the result's `problem`, so that safety is still decided."""
    if entry.is_ttir:
        return Reference(problem="a reference needs a launcher to compare with, and TTIR has none")
    preload()
    from warpproof.reference.matching import match_reference

    return match_reference(entry, launcher, deadline)
