"""Integer polynomials over numbered atoms. A polynomial is never changed once it is built."""

from collections.abc import Iterable
from math import gcd
from typing import TypeAlias

from warpproof.monomials import without

Monomial: TypeAlias = tuple[int, ...]
"""Atoms in descending order, so that the largest monomial starts with the largest atom."""
Poly: TypeAlias = dict[Monomial, int]
Key: TypeAlias = frozenset[tuple[Monomial, int]]

ONE: Poly = {(): 1}


def const(value: int) -> Poly:
    return {(): value} if value else {}


def atom(number: int) -> Poly:
    return {(number,): 1}


def key(p: Poly) -> Key:
    return frozenset(p.items())


def constant(p: Poly) -> int | None:
    return 0 if not p else p.get(()) if len(p) == 1 else None


def as_atom(p: Poly) -> int | None:
    if len(p) == 1:
        ((monomial, coefficient),) = p.items()
        if coefficient == 1 and len(monomial) == 1:
            return monomial[0]
    return None


def atoms_of(p: Poly) -> set[int]:
    return {number for monomial in p for number in monomial}


def degree(p: Poly) -> int:
    return max(map(len, p), default=0)


def add(p: Poly, q: Poly, times: int = 1) -> Poly:
    total = dict(p)
    for monomial, coefficient in q.items():
        if value := total.get(monomial, 0) + times * coefficient:
            total[monomial] = value
        else:
            total.pop(monomial, None)
    return total


def sub(p: Poly, q: Poly) -> Poly:
    return add(p, q, -1)


def shift(p: Poly, value: int) -> Poly:
    return add(p, ONE, value)


def neg(p: Poly) -> Poly:
    return {monomial: -coefficient for monomial, coefficient in p.items()}


def negative(p: Poly) -> Poly:
    """Is at least 0 exactly when `p` is below 0."""
    return add({(): -1}, p, -1)


def _product(m: Monomial, n: Monomial) -> Monomial:
    return tuple(sorted(m + n, reverse=True)) if m and n else m or n


def mul(p: Poly, q: Poly) -> Poly:
    if len(p) == 1:
        ((m, c),) = p.items()
        return {_product(m, n): c * d for n, d in q.items()} if m else {n: c * d for n, d in q.items()}
    total: Poly = {}
    for m, c in p.items():
        for n, d in q.items():
            monomial = _product(m, n)
            total[monomial] = total.get(monomial, 0) + c * d
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def cofactor(p: Poly, number: int) -> Poly:
    """The terms that contain the atom, each divided by it once."""
    result = {}
    for monomial, coefficient in p.items():
        if number in monomial:
            position = monomial.index(number)
            result[monomial[:position] + monomial[position + 1 :]] = coefficient
    return result


def divide(p: Poly, divisor: Poly) -> tuple[Poly, Poly]:
    """`(u, v)` with `p = divisor * u + v`. A term that does not divide exactly stays whole in `v`."""
    lead = max(divisor)
    leading = divisor[lead]
    quotient: Poly = {}
    remainder: Poly = {}
    rest = dict(p)
    while rest:
        monomial = max(rest)
        factor = without(monomial, lead) if rest[monomial] % leading == 0 else None
        if factor is None:
            remainder[monomial] = rest.pop(monomial)
        elif len(divisor) == 1:
            quotient[factor] = rest.pop(monomial) // leading
        else:
            quotient[factor] = rest[monomial] // leading
            rest = sub(rest, mul({factor: quotient[factor]}, divisor))
    return quotient, remainder


def common_monomial(monomials: Iterable[Monomial]) -> Monomial:
    first, *others = monomials
    common = first
    for monomial in others:
        if not common:
            break
        common = tuple(n for i, n in enumerate(common) if common[: i + 1].count(n) <= monomial.count(n))
    return common


def content(*polys: Poly) -> Poly:
    """The largest single term that divides every term."""
    coefficients = (coefficient for p in polys for coefficient in p.values())
    return {common_monomial(monomial for p in polys for monomial in p): gcd(*coefficients)}


def substitute(p: Poly, number: int, value: Poly) -> Poly:
    while factor := cofactor(p, number):
        p = add(p, mul(factor, sub(value, atom(number))))
    return p


def size(p: Poly) -> tuple[int, int, int]:
    """Orders strides from the innermost to the outermost, as far as their form shows."""
    return degree(p), sum(map(abs, p.values())), len(p)
