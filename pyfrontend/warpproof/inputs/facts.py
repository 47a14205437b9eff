"""What follows from a set of conditions by intervals alone. It settles most questions without a solver."""

import math
from collections.abc import Iterable
from typing import TypeAlias

from warpproof.inputs.formula import All, AtMost, Equal, Formula, Not, all_of, at_most, less, negate
from warpproof.inputs.polynomial import Atom, Polynomial, apply, polynomial

Interval: TypeAlias = tuple[float, float]
"""Integers, or an infinity."""

ANYTHING: Interval = (-math.inf, math.inf)


def _meet(a: Interval, b: Interval) -> Interval:
    return max(a[0], b[0]), min(a[1], b[1])


def _times(a: Interval, b: Interval) -> Interval:
    corners = [x * y if x and y else 0 for x in a for y in b]
    return min(corners), max(corners)


def _floor(a: float, b: float) -> float:
    if abs(a) == math.inf:
        return a
    return (0 if a >= 0 else -1) if b == math.inf else a // b


def _power_of_2(n: float) -> float:
    return n if n == math.inf else 1 << (int(max(n, 1)) - 1).bit_length()


class Facts:
    def __init__(self, formulas: Iterable[Formula] = ()) -> None:
        self._bounds: dict[Polynomial, Interval] = {}
        self._true: set[Formula] = set()
        self._atoms: dict[Atom, Interval] = {}
        self._known: dict[Formula, Formula] = {}
        for formula in formulas:
            self.add(formula)

    def copy(self) -> "Facts":
        facts = Facts()
        facts._bounds, facts._true = dict(self._bounds), set(self._true)
        return facts

    def add(self, formula: Formula) -> None:
        self._true.add(formula)
        match formula:
            case AtMost(term, value):
                self._bound(term, (-math.inf, value))
                self._bound_factors(term, value)
            case Not(AtMost(term, value)):
                self._bound(term, (value + 1, math.inf))
            case Equal(term, value):
                self._bound(term, (value, value))
            case Not(Equal(term, value)):
                low, high = self.interval(term)
                self._bound(term, (low + (low == value), high - (high == value)))
            case All(parts):
                for part in parts:
                    self.add(part)
        self._known.clear()

    def _bound(self, term: Polynomial, interval: Interval) -> None:
        self._bounds[term] = _meet(self._bounds.get(term, ANYTHING), interval)
        self._atoms.clear()

    def _bound_factors(self, term: Polynomial, high: int) -> None:
        """A bound on a sum of products of positive numbers bounds each of them."""
        if all(factor > 0 and all(self._atom(a)[0] >= 1 for a in part) for part, factor in term.terms.items()):
            for monomial, factor in term.terms.items():
                for atom in monomial:
                    self._bound(polynomial(atom), (1, high // factor))

    def _atom(self, atom: Atom) -> Interval:
        if atom not in self._atoms:
            self._atoms[atom] = _meet(self._by_definition(atom), self._bounds.get(polynomial(atom), ANYTHING))
        return self._atoms[atom]

    def _by_definition(self, atom: Atom) -> Interval:
        match atom.kind, [self.interval(operand) for operand in atom.operands]:
            case "element", _:
                half = 2 ** (atom.numbers[1] - 1)
                return -half, half - 1
            case "min", [a, b]:
                return min(a[0], b[0]), min(a[1], b[1])
            case "max", [a, b]:
                return max(a[0], b[0]), max(a[1], b[1])
            case "mod", [_, b]:
                return 0, b[1] - 1
            case "div", [a, b]:
                corners = [_floor(x, max(y, 1)) for x in a for y in b]
                # A ceiling division of something positive is positive.
                covers = self.interval(atom.operands[0] - atom.operands[1])[0] >= 0
                return max(min(corners), 1) if covers else min(corners), max(corners)
            case "power", [a]:
                return _power_of_2(a[0]), _power_of_2(a[1])
        return ANYTHING

    def interval(self, term: Polynomial) -> Interval:
        if (constant := term.constant) is not None:
            return constant, constant
        low: float = 0
        high: float = 0
        for monomial, factor in term.terms.items():
            part: Interval = (factor, factor)
            for atom in monomial:
                part = _times(part, self._atom(atom))
            low, high = low + part[0], high + part[1]
        scale, primitive = term.primitive
        known = _times((scale, scale), self._bounds.get(primitive, ANYTHING))
        return _meet((low, high), (known[0] + term.offset, known[1] + term.offset))

    def nonnegative(self, term: Polynomial, least: float = -math.inf) -> bool:
        """Whether it is sure that `term >= 0`, given also that no positive atom is below `least`."""
        if self.interval(term)[0] >= 0:
            return True
        lows = {atom: self._atom(atom)[0] for monomial in term.terms for atom in monomial}
        if -math.inf in lows.values():
            return False
        lows = {atom: max(low, least) if low >= 1 else low for atom, low in lows.items()}
        shifted = term.replace(lambda atom: polynomial(atom) + int(lows[atom]))
        return all(factor >= 0 for factor in shifted.terms.values())

    def _below_a_bound(self, term: Polynomial, value: int) -> bool:
        """Whether `term <= value` because a greater product has that bound."""
        if len(term.terms) != 1:
            return False
        (monomial,) = term.terms
        return any(
            high <= value and set(monomial) <= set(next(iter(other.terms))) and self.nonnegative(other - term)
            for other, (_, high) in self._bounds.items()
        )

    def simplify(self, formula: Formula) -> Formula:
        """An equivalent formula without the parts that are known; a `bool` if all of it is."""
        if isinstance(formula, bool):
            return formula
        if formula not in self._known:
            self._known[formula] = self._simplify(formula)
        return self._known[formula]

    def _simplify(self, formula: Formula) -> Formula:
        if formula in self._true or negate(formula) in self._true:
            return formula in self._true
        match formula:
            case Not(part):
                return negate(self.simplify(part))
            case All(parts):
                return all_of(map(self.simplify, parts))
            case AtMost(term, value) if term.atom is not None:
                low, high = self._atom(term.atom)
                return formula if low <= value < high else high <= value
            case AtMost(term, value):
                if self.nonnegative(term - value - 1):
                    return False
                if self.nonnegative(-term + value) or self._below_a_bound(term, value):
                    return True
            case Equal(term, value):
                if self.nonnegative(term - value - 1) or self.nonnegative(-term + value - 1):
                    return False
                if self.interval(term) == (value, value):
                    return True
        return formula

    def knows(self, formula: Formula) -> bool:
        return self.simplify(formula) is True

    def divide(self, dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
        """The quotient and the remainder. The divisor must be positive."""
        quotient, rest = dividend.split(divisor)
        if rest.constant is not None and divisor.constant:
            whole, remainder = divmod(rest.constant, divisor.constant)
            return quotient + whole, polynomial(remainder)
        for shift in (0, 1):
            candidate = rest + divisor * shift
            if self.knows(at_most(0, candidate)) and self.knows(less(candidate, divisor)):
                return quotient - shift, candidate
        if divisor.constant and (common := math.gcd(dividend.primitive[0], divisor.constant)) > 1:
            whole_part, offset = (dividend - dividend.offset).split(polynomial(common))[0], dividend.offset // common
            reduced = apply("div", whole_part + offset, polynomial(divisor.constant // common))
            return reduced, apply("mod", dividend, divisor)
        return apply("div", dividend, divisor), apply("mod", dividend, divisor)
