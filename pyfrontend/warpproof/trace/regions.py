"""The guards of a leaf of the decision tree, without repetition, and the union of two leaves."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from warpproof.inputs.formula import All, AtMost, Formula, Not, negate
from warpproof.inputs.polynomial import Polynomial

Outcome = TypeVar("Outcome", bound=Hashable)
_Range: TypeAlias = tuple[float, float]
_EVERYTHING: _Range = (-math.inf, math.inf)


@dataclass
class Region:
    ranges: dict[Polynomial | Formula, _Range]
    """A polynomial's bounds, or a formula's truth as bounds on 0 or 1."""

    @staticmethod
    def of(guards: Iterable[Formula]) -> "Region":
        ranges: dict[Polynomial | Formula, _Range] = {}
        pending = list(guards)[::-1]
        while pending:
            guard = pending.pop()
            if isinstance(guard, All):
                pending += guard.parts[::-1]
            elif guard is not True:
                atom = guard.part if isinstance(guard, Not) else guard
                key, edge = (atom.term, atom.value) if isinstance(atom, AtMost) else (atom, 0)
                low, high = ranges.get(key, _EVERYTHING)
                ranges[key] = (max(low, edge + 1), high) if isinstance(guard, Not) else (low, min(high, edge))
        return Region(ranges)

    def guards(self) -> list[Formula]:
        guards = []
        for key, (low, high) in self.ranges.items():
            if low > -math.inf:
                guards.append(negate(AtMost(key, int(low) - 1) if isinstance(key, Polynomial) else key))
            if high < math.inf:
                guards.append(AtMost(key, int(high)) if isinstance(key, Polynomial) else key)
        return guards

    def union(self, other: "Region") -> "Region | None":
        """None unless the union is a region."""
        sides = {
            key: (self.ranges.get(key, _EVERYTHING), other.ranges.get(key, _EVERYTHING))
            for key in self.ranges | other.ranges
        }
        different = [key for key, (mine, theirs) in sides.items() if mine != theirs]
        for outer, side in ((self, 0), (other, 1)):
            if all(_contains(sides[key][side], sides[key][1 - side]) for key in different):
                return outer
        if len(different) != 1:
            return None
        first, second = sorted(sides[different[0]])
        if first[1] + 1 < second[0]:
            return None
        ranges = self.ranges | {different[0]: (first[0], max(first[1], second[1]))}
        return Region({key: bounds for key, bounds in ranges.items() if bounds != _EVERYTHING})


def _contains(outer: _Range, inner: _Range) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def merge(leaves: Iterable[tuple[Outcome, Region]]) -> list[tuple[Outcome, Region]]:
    """Joins neighbouring leaves that have the same outcome."""
    groups: dict[Outcome, list[Region]] = {}
    for outcome, region in leaves:
        regions = groups.setdefault(outcome, [])
        position = 0
        while position < len(regions):
            if (union := regions[position].union(region)) is None:
                position += 1
            else:
                del regions[position]
                region, position = union, 0
        regions.append(region)
    return [(outcome, region) for outcome, regions in groups.items() for region in regions]
