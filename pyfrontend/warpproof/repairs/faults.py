"""Gathers, over all the inputs so far, the lanes of one access that a mask must turn off and those it should keep."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

import numpy as np

from warpproof.errors import Location
from warpproof.repairs.points import Flags, Numbers, Touches
from warpproof.trace.probes import Probe

Launch = Sequence[Touches]


def _contested(mine: Touches, theirs: Touches) -> Flags:
    """Where another program touches the same element in a way that races."""
    conflicts = mine.buffer == theirs.buffer and (mine.writes or theirs.writes) and not (mine.atomic and theirs.atomic)
    if not conflicts or not len(theirs.offsets) or not len(mine.offsets):
        return np.zeros(len(mine.offsets), dtype=np.bool_)
    order = np.lexsort((theirs.programs, theirs.offsets))
    offsets, programs = theirs.offsets[order], theirs.programs[order]
    first, after = (np.searchsorted(offsets, mine.offsets, side) for side in ("left", "right"))
    lowest, highest = programs[np.minimum(first, len(offsets) - 1)], programs[after - 1]
    contested: Flags = (first < after) & ((lowest != mine.programs) | (highest != mine.programs)) & ~mine.outside
    return contested


@dataclass(frozen=True)
class Fault:
    """An access of the source that goes wrong on some input."""

    location: Location
    dtype: str
    rival: Location | None = None
    """Another access that it races with, if that is its only fault."""
    wraps: Sequence[tuple[str, Location]] = ()
    """The operations that overflow in the faulty lanes, innermost first."""


def _trusted(launch: Launch, reported: Set[Location]) -> list[Touches]:
    return [each for each in launch if each.location and (each.is_exact or each.location in reported)]


def _wraps(touches: Touches, wrong: Flags) -> list[tuple[str, Location]]:
    origins = (origin for origin, where in touches.overflows if (where & wrong).any())
    return [(origin.operation, origin.location) for origin in origins if origin.location]


def first_faults(launches: Sequence[Launch], reported: Set[Location]) -> list[Fault]:
    """The first access that is out of bounds or races with itself; failing that, both of the first pair that race.

    An access that depends on unknown values counts only if a check has `reported` it.
    """
    alone: dict[Location, list[tuple[Touches, Flags]]] = {}
    pair: list[Fault] = []
    for launch in (_trusted(launch, reported) for launch in launches):
        for mine in launch:
            assert mine.location
            wrong = mine.outside.copy()
            for theirs in launch:
                if theirs.location == mine.location:
                    wrong |= _contested(mine, theirs)
                elif not pair and theirs.location and (contested := _contested(mine, theirs)).any():
                    sides = ((mine.location, theirs.location), (theirs.location, mine.location))
                    pair = [Fault(a, mine.dtype, b, _wraps(mine, contested)) for a, b in sides]
            if wrong.any():
                alone.setdefault(mine.location, []).append((mine, wrong))
    for location in sorted(alone, key=lambda each: (each.file, each.line, each.column or 0))[:1]:
        wraps = dict.fromkeys(wrap for touches, wrong in alone[location] for wrap in _wraps(touches, wrong))
        return [Fault(location, alone[location][0][0].dtype, wraps=list(wraps))]
    return pair


@dataclass(frozen=True)
class Lanes:
    """Of one access, in all launches together."""

    launches: Numbers
    elements: Numbers
    """Equal for the lanes of a launch that touch the same element."""
    programs: Numbers
    forbidden: Flags
    """Out of bounds, or racing with another access."""
    shared: Flags
    """Racing with the same access of another program. At most one program may keep such an element."""
    values: Mapping[Probe, Numbers]

    def clashes(self, kept: Flags) -> Iterator[tuple[int, int]]:
        """One pair of racing lanes for each element that two programs still touch."""
        lanes = np.flatnonzero(kept & self.shared)
        lanes = lanes[np.lexsort((self.programs[lanes], self.elements[lanes]))]
        a, b = lanes[:-1], lanes[1:]
        racing = (self.elements[a] == self.elements[b]) & (self.programs[a] != self.programs[b])
        return zip(a[racing].tolist(), b[racing].tolist(), strict=True)


def lanes_of(launches: Sequence[Launch], fault: Fault) -> Lanes | None:
    """None if no probe was placed."""
    parts = [(n, each) for n, launch in enumerate(launches) for each in launch if each.location == fault.location]
    parts = [(number, touches) for number, touches in parts if len(touches.offsets)]
    probes = [probe for probe in parts[0][1].probed if all(probe in t.probed for _, t in parts)] if parts else []
    if not probes:
        return None

    def contested(number: int, mine: Touches, rival: Location | None) -> Flags:
        found = [_contested(mine, theirs) for theirs in launches[number] if rival and theirs.location == rival]
        return np.asarray(np.any([np.zeros_like(mine.outside), *found], axis=0), dtype=np.bool_)

    numbers = np.concatenate([np.full(len(touches.offsets), number) for number, touches in parts])
    offsets = np.concatenate([touches.offsets for _, touches in parts])
    return Lanes(
        launches=numbers,
        elements=(numbers << 48) + offsets,
        programs=np.concatenate([touches.programs for _, touches in parts]),
        forbidden=np.concatenate([each.outside | contested(number, each, fault.rival) for number, each in parts]),
        shared=np.concatenate([contested(number, each, fault.location) for number, each in parts]),
        values={probe: np.concatenate([touches.probed[probe] for _, touches in parts]) for probe in probes},
    )
