"""Inequalities with each monomial read as an unknown of its own, decided over the rationals by the simplex method."""

from functools import reduce
from math import gcd

from warpproof.prove import derivation
from warpproof.prove.derivation import Fact
from warpproof.prove.poly import Monomial

_Unknown = Monomial | int
"""A number stands for the value of that fact, and the empty monomial for 1."""
_Row = tuple[int, dict[_Unknown, int]]
"""A positive denominator and a sum. Never changed once it is built."""
_PIVOTS = 400


def _substituted(row: _Row, unknown: _Unknown, value: _Row) -> _Row:
    (denominator, terms), (scale, addends) = row, value
    factor = terms[unknown]
    total = {other: coefficient * scale for other, coefficient in terms.items() if other != unknown}
    for other, coefficient in addends.items():
        total[other] = total.get(other, 0) + factor * coefficient
    common = gcd(denominator * scale, *total.values())
    return denominator * scale // common, {other: c // common for other, c in total.items() if c}


class Relaxation:
    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self._rows: dict[_Unknown, _Row] = {}
        """Each unknown that has none is 0 at the current point."""

    def add(self, fact: Fact) -> None:
        row: _Row = 1, dict(fact.poly.items())
        for monomial in fact.poly:
            if monomial in self._rows:
                row = _substituted(row, monomial, self._rows[monomial])
        self._rows[len(self.facts)] = row
        self.facts.append(fact)

    def point(self) -> dict[Monomial, float]:
        """After `refute` has failed, it satisfies the facts. A monomial that is left out is 0."""
        values = {m: terms.get((), 0) / d for m, (d, terms) in self._rows.items() if isinstance(m, tuple)}
        return values | {(): 1.0}

    def refute(self) -> Fact | None:
        """A sum of multiples of the facts that is a negative constant. Bland's rule chooses the pivots."""
        for _ in range(_PIVOTS):
            failing = [n for n, (_, terms) in self._rows.items() if isinstance(n, int) and terms.get((), 0) < 0]
            if not failing:
                break
            denominator, terms = self._rows[number := min(failing)]
            free = [unknown for unknown in terms if isinstance(unknown, tuple) and unknown]
            rising = [unknown for unknown, c in terms.items() if isinstance(unknown, int) and c > 0]
            if not free and not rising:
                weights = {number: denominator} | {n: -c for n, c in terms.items() if isinstance(n, int)}
                multiples = (derivation.mul(derivation.nat(weight), self.facts[n]) for n, weight in weights.items())
                return reduce(derivation.add, multiples)
            self._pivot(number, max(free) if free else min(rising))
        return None

    def _pivot(self, leaving: int, entering: _Unknown) -> None:
        denominator, terms = self._rows.pop(leaving)
        sign = 1 if terms[entering] > 0 else -1
        rest = {unknown: -sign * c for unknown, c in terms.items() if unknown != entering}
        value = abs(terms[entering]), rest | {leaving: sign * denominator}
        for unknown, row in self._rows.items():
            if entering in row[1]:
                self._rows[unknown] = _substituted(row, entering, value)
        self._rows[entering] = value
