"""Points that satisfy a set of bounds. An inequality that holds at one of them cannot be refuted, so most wrong
turns of the search end at once."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from warpproof.prove.atoms import varies
from warpproof.prove.poly import Poly

_COUNT = 14
_HIGHEST = 2**62

Point = dict[int, int | None]
"""None where the values of smaller atoms leave no room for this one."""


@cache
def _heights(atom: int) -> list[int]:
    """For each point, how far above its lowest value the atom would like to be."""
    random = Random(atom)
    if varies(atom):
        return [_HIGHEST] * 5 + [0] + [random.choice((0, _HIGHEST)) for _ in range(_COUNT - 6)]
    small, medium = random.randint(1, 6), random.randint(60, 300)
    mixed = [random.choice((0, small, small + 2, medium, medium, _HIGHEST)) for _ in range(_COUNT - 7)]
    return [small, medium, 0, random.choice((0, medium)), random.choice((0, 0, _HIGHEST)), small, small, *mixed]


class Samples:
    """Atoms get their values on demand, each from its bounds, which mention only smaller atoms."""

    def __init__(self, bounds: Callable[[int], Iterable[Poly]], points: list[Point] | None = None) -> None:
        self._bounds = bounds
        self._points: list[Point] = points or [{} for _ in range(_COUNT)]

    def copy(self, bounds: Callable[[int], Iterable[Poly]]) -> "Samples":
        return Samples(bounds, [dict(point) for point in self._points])

    def constrain(self, atom: int, p: Poly) -> None:
        """Forgets the values that a new bound on the atom rules out."""
        for index, point in enumerate(self._points):
            if point.get(atom) is not None and ((value := self._value(p, index)) is None or value < 0):
                self._points[index] = {n: x for n, x in point.items() if n < atom and x is not None}

    def forget(self, atom: int) -> None:
        self._points = [{n: x for n, x in point.items() if n < atom} for point in self._points]

    def allow(self, p: Poly) -> bool:
        """Whether `p` is at least 0 at some point."""
        for index in range(_COUNT):
            value = self._value(p, index)
            if value is not None and value >= 0:
                return True
        return False

    def _value(self, p: Poly, index: int) -> int | None:
        point = self._points[index]
        total = 0
        for monomial, coefficient in p.items():
            for atom in monomial:
                value = point[atom] if atom in point else self._choose(atom, index)
                if value is None:
                    return None
                coefficient *= value
            total += coefficient
        return total

    def _choose(self, atom: int, index: int) -> int | None:
        point = self._points[index]
        low: int | None = None
        high: int | None = None
        curved = []
        point[atom] = None
        for p in self._bounds(atom):
            slope = rest = 0
            for monomial, coefficient in p.items():
                is_slope = bool(monomial) and monomial[0] == atom
                for other in monomial[is_slope:]:
                    if other == atom:
                        curved.append(p)
                        break
                    value = point[other] if other in point else self._choose(other, index)
                    if value is None:
                        return None
                    coefficient *= value
                else:
                    slope, rest = (slope + coefficient, rest) if is_slope else (slope, rest + coefficient)
                    continue
                break
            else:
                if slope > 0:
                    low = -(rest // slope) if low is None else max(low, -(rest // slope))
                elif slope < 0:
                    high = rest // -slope if high is None else min(high, rest // -slope)
                elif rest < 0:
                    return None
        if low is None:
            low = min(-7, 0 if high is None else high)
        wanted = low + _heights(atom)[index] if high is None else min(high, low + _heights(atom)[index])
        for value in (wanted, low) if wanted >= low else ():
            point[atom] = value
            if all((found := self._value(p, index)) is not None and found >= 0 for p in curved):
                return value
        point[atom] = None
        return None
