"""Polynomials with rational coefficients, whose atoms are whatever is not a constant, a sum or a product."""

import zlib
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, reduce

from warpproof.algebra import deduction
from warpproof.algebra.deduction import Fact, ring
from warpproof.algebra.formula import ONE, ZERO, Formula, const
from warpproof.goals.term import Term
from warpproof.monomials import without

Monomial = tuple[Formula, ...]
Polynomial = dict[Monomial, Fraction]
"""Never changed once it is built."""


@lru_cache(maxsize=1 << 17)
def _digest(part: Formula | Term, anonymous: bool) -> int:
    if isinstance(part, Term):
        head = "variable" if anonymous and part.op in ("lane", "bound") else (part.op, part.params)
        return zlib.crc32(repr((head, [_digest(arg, anonymous) for arg in part.args])).encode())
    children: list[Formula | Term] = [*part.terms, *part.args]
    return zlib.crc32(repr((part.op, part.param, [_digest(child, anonymous) for child in children])).encode())


@lru_cache(maxsize=1 << 16)
def rank(atom: Formula) -> tuple[int, int]:
    """An order that is the same in every run, and that renaming variables hardly disturbs."""
    return _digest(atom, True), _digest(atom, False)


def monomial(atoms: Iterable[Formula]) -> Monomial:
    return tuple(sorted(atoms, key=rank))


def plus(p: Polynomial, q: Polynomial, scale: Fraction | int = 1) -> Polynomial:
    result = dict(p)
    for m, c in q.items():
        if value := result.get(m, 0) + scale * c:
            result[m] = value
        else:
            result.pop(m, None)
    return result


def times(p: Polynomial, q: Polynomial) -> Polynomial:
    result: Polynomial = {}
    for m, c in p.items():
        for n, d in q.items():
            key = monomial(m + n) if m and n else m or n
            result[key] = result.get(key, 0) + c * d
    return {m: c for m, c in result.items() if c}


@lru_cache(maxsize=1 << 14)
def expanded(x: Formula) -> Polynomial:
    if x.op == "const":
        return {(): x.param} if x.param else {}
    if x.op in ("add", "mul"):
        a, b = map(expanded, x.args)
        return plus(a, b) if x.op == "add" else times(a, b)
    return {(x,): Fraction(1)}


def product(atoms: Iterable[Formula]) -> Formula:
    first, *others = [*atoms] or [ONE]
    return reduce(deduction.mul, others, first)


def written(p: Polynomial) -> Formula:
    """The same polynomial always gives the same expression."""
    order = sorted(p, key=lambda m: [rank(atom) for atom in m])
    terms = [product(m if p[m] == 1 else (const(p[m]), *m)) for m in order]
    return reduce(deduction.add, terms) if terms else ZERO


def atoms_of(p: Polynomial) -> list[Formula]:
    return list(dict.fromkeys(atom for m in p for atom in m))


def quotient(p: Polynomial, divisor: Monomial) -> Polynomial:
    """Of the terms that it divides."""
    return {rest: c for m, c in p.items() if (rest := without(m, divisor)) is not None}


def common_factor(p: Polynomial) -> Monomial:
    common: Monomial = ()
    for atom in next(iter(p), ()):
        if all(without(m, (*common, atom)) is not None for m in p):
            common = (*common, atom)
    return common


def parted(p: Polynomial, test: Callable[[Monomial], bool]) -> tuple[Polynomial, Polynomial]:
    """The terms that pass, and the others."""
    return {m: c for m, c in p.items() if test(m)}, {m: c for m, c in p.items() if not test(m)}


class Rewriting:
    """An expression, and a polynomial that the equations used so far make equal to it."""

    def __init__(self, start: Formula) -> None:
        self.now = expanded(start)
        self._start = start
        self._rows: list[tuple[Formula, Fact]] = []

    def use(self, equation: Fact, factor: Polynomial) -> None:
        """Trades `factor * left` for `factor * right`."""
        self._rows.append((written(factor), equation))
        self.now = plus(self.now, times(factor, plus(expanded(equation.right), expanded(equation.left), -1)))

    def replace(self, *equations: Fact) -> "Rewriting":
        """Each left side is a product of atoms, which does not divide a term of its right side."""
        for equation in equations:
            (divisor,) = expanded(equation.left)
            while equation.left is not equation.right and (factor := quotient(self.now, divisor)):
                self.use(equation, factor)
        return self

    def done(self, result: Formula | None = None) -> Fact:
        """`result` is another way to write the polynomial."""
        return ring(self._start, result or written(self.now), *self._rows)
