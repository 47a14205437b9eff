"""Finds the program, trips and lane at which a store reaches given indices. A wrong guess fails its goal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from warpproof.algebra.formula import substitute, variables
from warpproof.algebra.integers import Integers, unwrapped
from warpproof.equivalence.execution import Site
from warpproof.goals.term import Term, apply, lane, lit, subterms, var, within
from warpproof.prove import poly
from warpproof.prove.poly import Poly

_FIRST_INDEX = 1000
"""While a site's own lanes are unknowns, the element's indices are the lanes from this one on."""


def given_index(axis: int) -> Term:
    return lane(_FIRST_INDEX + axis)


def binders(site: Site) -> tuple[list[Term], list[Term]]:
    """The program id with the counters, and the coordinates."""
    return [var(symbol) for symbol in range(3 + len(site.trips))], [lane(axis) for axis in range(len(site.shape))]


def _is_given(variable: Term) -> bool:
    return variable.op == "lane" and variable.params[0] >= _FIRST_INDEX


def _is_known(term: Term) -> bool:
    return all(map(_is_given, variables(term)))


def _as_lanes(term: Term) -> Term:
    return substitute(term, {v: lane(v.params[0] - _FIRST_INDEX) for v in variables(term) if _is_given(v)})


@dataclass(frozen=True)
class Inverse:
    """In terms of the indices, which are lanes."""

    values: Mapping[Term, Term]
    """Of each binder."""
    conditions: tuple[Term, ...]
    """What the indices must satisfy because they depend on no binder."""
    steps: tuple[Term, ...]
    """Guesses: bounds on each dividend, and that its quotient and remainder come out as intended."""

    def place(self, term: Term) -> Term:
        return substitute(term, self.values)


class _Solver:
    """Reads each side as digits. A quotient and a remainder by one divisor then give their dividend."""

    def __init__(self, integers: Integers) -> None:
        self._integers = integers
        self.digits: dict[Term, Term] = {}
        self.conditions: list[Term] = []
        self.divisions: list[tuple[Term, Term]] = []
        """The dividend and the divisor of each that was undone, outermost first."""

    def known(self, term: Term) -> Term:
        if term in self.digits:
            return self.digits[term]
        return Term(term.op, term.params, tuple(map(self.known, term.args))) if variables(term) else term

    def _written(self, p: Poly) -> Term:
        return self.known(self._integers.write(p))

    def solve(self, term: Term, target: Term) -> None:
        integers = self._integers
        rest: Poly = {}
        weights: dict[Term, Poly] = {}
        for monomial, coefficient in integers.read(term).items():
            unknowns = [number for number in monomial if not _is_known(self._written(poly.atom(number)))]
            if not unknowns:
                rest[monomial] = coefficient
            elif len(unknowns) == 1:
                digit = integers.write(poly.atom(unknowns[0]))
                weights[digit] = poly.add(weights.get(digit, {}), poly.cofactor({monomial: coefficient}, unknowns[0]))
        if not weights:
            self.conditions.append(apply("eq", target, self._written(rest)))
            return
        left = apply("sub", target, self._written(rest)) if rest else target
        if all(coefficient < 0 for weight in weights.values() for coefficient in weight.values()):
            left, weights = apply("sub", lit(0), left), {digit: poly.neg(weight) for digit, weight in weights.items()}
        for digit in sorted(weights, key=lambda digit: poly.size(weights[digit]), reverse=True):
            if weights[digit] == poly.ONE:
                self.digits[digit], left = left, lit(0)
            else:
                weight = self._written(weights[digit])
                self.digits[digit], left = apply("div", left, weight), apply("mod", left, weight)
        if left is not lit(0):
            self.conditions.append(apply("eq", left, lit(0)))

    def undo_division(self) -> bool:
        pending = [d.args for d in self.digits if d.op in ("div", "mod") and d.args not in self.divisions]
        ready = [(dividend, divisor) for dividend, divisor in pending if _is_known(self.known(divisor))]
        if not ready:
            return False
        # A division whose quotient or remainder is still unknown may get it from another.
        dividend, divisor = max(ready, key=lambda args: (ready.count(args), len(list(subterms(args)))))
        self.divisions.append((dividend, divisor))
        quotient, remainder = (self.digits.get(apply(op, dividend, divisor), lit(0)) for op in ("div", "mod"))
        whole = apply("add", apply("mul", quotient, self.known(divisor)), remainder)
        self.solve(dividend, whole)
        return True


def invert(
    site: Site, equations: Iterable[tuple[Term, Term]], integers: Integers, extents: Sequence[Term] = ()
) -> Inverse:
    """Each equation has a term of the site's binders, and its value in terms of `given_index`."""
    solver = _Solver(integers)
    for term, target in equations:
        solver.solve(unwrapped(term), target)
    while solver.undo_division():
        pass
    symbols, coordinates = binders(site)
    values = {binder: solver.digits.get(binder, lit(0)) for binder in (*symbols, *coordinates)}
    highest = {given_index(axis): apply("sub", extent, lit(1)) for axis, extent in enumerate(extents)}
    bounds, results = [], []
    for dividend, divisor in solver.divisions:
        quotient, remainder = (apply(op, dividend, divisor) for op in ("div", "mod"))
        if quotient in solver.digits and remainder in solver.digits:
            high, low, radix = solver.digits[quotient], solver.digits[remainder], solver.known(divisor)
            limit = apply("mul", apply("add", substitute(high, highest), lit(1)), radix)
            bounds += [within(low, lit(0), radix), within(apply("add", apply("mul", high, radix), low), lit(0), limit)]
            results += [apply("eq", substitute(part, values), solver.digits[part]) for part in (remainder, quotient)]
    return Inverse(
        {binder: _as_lanes(value) for binder, value in values.items()},
        tuple(map(_as_lanes, solver.conditions)),
        tuple(map(_as_lanes, [*bounds, *reversed(results)])),
    )
