"""Formulas, and facts that remember how they were derived. Each rule is one of `Check/Cert/Proof.lean`."""

from collections.abc import Iterator
from math import gcd
from typing import Any, Literal

from warpproof.prove import poly
from warpproof.prove.poly import Poly

Kind = Literal["nonneg", "zero", "nonzero", "and", "or"]
_DUAL: dict[Kind, Kind] = {"zero": "nonzero", "nonzero": "zero", "and": "or", "or": "and"}


class Form:
    """A sign of `poly`, or a connective of two `parts`."""

    __slots__ = ("kind", "poly", "parts")

    def __init__(self, kind: Kind, p: Poly, parts: tuple["Form", ...] = ()) -> None:
        self.kind, self.poly, self.parts = kind, p, parts

    def negate(self) -> "Form":
        if self.kind == "nonneg":
            return Form("nonneg", poly.negative(self.poly))
        return Form(_DUAL[self.kind], self.poly, tuple(part.negate() for part in self.parts))

    def alternatives(self) -> tuple["Form", ...]:
        if self.kind == "nonzero":
            return Form("nonneg", poly.shift(self.poly, -1)), Form("nonneg", poly.negative(self.poly))
        return self.parts

    def key(self) -> object:
        return self.kind, poly.key(self.poly), tuple(part.key() for part in self.parts)

    def polys(self) -> Iterator[Poly]:
        if not self.parts:
            yield self.poly
        for part in self.parts:
            yield from part.polys()

    def atoms(self) -> set[int]:
        return {number for p in self.polys() for monomial in p for number in monomial}

    @property
    def is_absurd(self) -> bool:
        return self.kind == "nonneg" and len(self.poly) == 1 and self.poly.get((), 0) < 0


class Fact(Form):
    """`args` are those of the rule, in Lean's order. A rule that binds a label has its assumptions first."""

    __slots__ = ("rule", "args", "_assumptions")

    def __init__(self, kind: Kind, p: Poly, rule: str, args: tuple[Any, ...], parts: tuple[Form, ...] = ()) -> None:
        self.kind, self.poly, self.parts, self.rule, self.args = kind, p, parts, rule, args
        self._assumptions: frozenset[Fact] | None = None

    def premises(self) -> list["Fact"]:
        return [arg for arg in self.args if isinstance(arg, Fact)]

    def assumptions(self) -> frozenset["Fact"]:
        """Those that it rests on and does not discharge."""
        if self._assumptions is None:
            found = frozenset([self] if self.rule == "known" else [])
            for premise in self.premises():
                if below := premise.assumptions():
                    found = found | below if found else below
            if self.rule in ("cases", "byContradiction"):
                found = found.difference(self.args[0])
            self._assumptions = found
        return self._assumptions


def stated(form: Form, rule: str, *args: Any) -> Fact:
    return Fact(form.kind, form.poly, rule, args, form.parts)


def assumption(form: Form) -> Fact:
    return stated(form, "known")


def nat(value: int) -> Fact:
    return Fact("nonneg", poly.const(value), "nat", (value,))


ZERO = nat(0)
ONE = nat(1)


def conjuncts(fact: Fact) -> Iterator[Fact]:
    if fact.kind == "and":
        yield from conjuncts(stated(fact.parts[0], "left", fact))
        yield from conjuncts(stated(fact.parts[1], "right", fact))
    else:
        yield fact


def add(a: Fact, b: Fact) -> Fact:
    return Fact("zero" if a.kind == b.kind == "zero" else "nonneg", poly.add(a.poly, b.poly), "add", (a, b))


def mul(a: Fact, b: Fact) -> Fact:
    if a.poly == poly.ONE:
        return b
    return a if b.poly == poly.ONE else Fact("nonneg", poly.mul(a.poly, b.poly), "mul", (a, b))


def scale(factor: Poly, equation: Fact) -> Fact:
    if factor == poly.ONE:
        return equation
    return Fact("zero", poly.mul(factor, equation.poly), "scale", (factor, equation))


def sides(equation: Fact) -> tuple[Fact, Fact]:
    """`0 <= p` and `0 <= -p`."""
    return add(ZERO, equation), add(ZERO, scale({(): -1}, equation))


def tighten(fact: Fact) -> Fact:
    """Divides by the common factor of the coefficients, which rounds the constant down."""
    divisor = gcd(*[coefficient for monomial, coefficient in fact.poly.items() if monomial])
    if divisor <= 1:
        return fact
    quotient = {monomial: value for monomial, coefficient in fact.poly.items() if (value := coefficient // divisor)}
    return Fact("nonneg", quotient, "cut", (divisor, fact))


def antisymm(above: Fact, below: Fact) -> Fact:
    return Fact("zero", above.poly, "antisymm", (above, below))


def by_contradiction(p: Poly, denial: Fact, absurd: Fact) -> Fact:
    return Fact("nonneg", p, "byContradiction", ((denial,), p, absurd))


def cases(either: Fact, assumed: tuple[Fact, Fact], left: Fact, right: Fact) -> Fact:
    """Both branches must conclude the same, unless one is absurd."""
    for case, branch in zip(assumed, (left, right), strict=True):
        if branch.is_absurd and case not in branch.assumptions():
            return branch
    return stated(right if left.is_absurd else left, "cases", assumed, either, left, right)


def alternatives(either: Fact) -> tuple[Fact, Fact]:
    first, second = either.alternatives()
    return assumption(first), assumption(second)


def excluded_middle(form: Form) -> Fact:
    holds = Form(form.kind, form.poly, form.parts)
    return Fact("or", {}, "excludedMiddle", (holds,), (holds, holds.negate()))


def derived_from(facts: list[Fact]) -> Iterator[Fact]:
    """Each step of the derivations, once."""
    seen = set(facts)
    stack = list(facts)
    while stack:
        fact = stack.pop()
        yield fact
        for premise in fact.premises():
            if premise not in seen:
                seen.add(premise)
                stack.append(premise)
