"""Integer expressions in a normal form, so that equal sizes look equal."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache, reduce
from typing import Any, TypeAlias

from warpproof.monomials import without
from warpproof.spec import expr
from warpproof.spec.expr import Expr

CACHED = 2**16
"""Every path of a launcher repeats the arithmetic of the others."""


class Atom(str):
    """What is not a sum or a product. Its text gives it an order that is the same in every process."""

    kind: str
    numbers: tuple[int, ...]
    operands: tuple["Polynomial", ...]

    def __new__(cls, kind: str, numbers: tuple[int, ...] = (), operands: tuple["Polynomial", ...] = ()) -> "Atom":
        parts = [f"{number:04}" for number in numbers] + [operand.text for operand in operands]
        atom = super().__new__(cls, f"{'' if kind == 'input' else kind}({','.join(parts)})")
        atom.kind, atom.numbers, atom.operands = kind, numbers, operands
        return atom

    def to_expr(self) -> Expr:
        operands = [operand.expr for operand in self.operands]
        return _BUILDERS[self.kind](*self.numbers, *operands)


Monomial: TypeAlias = tuple[Atom, ...]

_BUILDERS: dict[str, Callable[..., Expr]] = {
    "input": expr.input_,
    "bound": expr.bound,
    "element": expr.element,
    "div": expr.div,
    "mod": expr.mod,
    "min": expr.min_,
    "max": expr.max_,
}


class Polynomial:
    def __init__(self, terms: Mapping[Monomial, int]) -> None:
        ordered = sorted(terms.items(), key=lambda term: (-len(term[0]), term[0]))
        self.terms = {monomial: factor for monomial, factor in ordered if factor}
        self.text = "+".join(f"{factor}{''.join(monomial)}" for monomial, factor in self.terms.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text or "0"

    def __add__(self, other: "Polynomial | int") -> "Polynomial":
        return _sum(self, other, 1)

    def __sub__(self, other: "Polynomial | int") -> "Polynomial":
        return _sum(self, other, -1)

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        return _product(self, other)

    def __neg__(self) -> "Polynomial":
        return _product(self, -1)

    @property
    def offset(self) -> int:
        return self.terms.get((), 0)

    @cached_property
    def constant(self) -> int | None:
        return None if any(self.terms) else self.offset

    @cached_property
    def atom(self) -> Atom | None:
        """The atom that the whole polynomial is, if it is one."""
        match list(self.terms.items()):
            case [((only,), 1)]:
                return only
        return None

    def atoms(self) -> Iterator[Atom]:
        """Nested ones too."""
        for monomial in self.terms:
            for atom in monomial:
                yield atom
                for operand in atom.operands:
                    yield from operand.atoms()

    def replace(self, value_of: Callable[[Atom], "Polynomial"]) -> "Polynomial":
        total = polynomial(0)
        for monomial, factor in self.terms.items():
            total += reduce(Polynomial.__mul__, map(value_of, monomial), polynomial(factor))
        return total

    @cached_property
    def primitive(self) -> tuple[int, "Polynomial"]:
        """`(k, p)` such that this is `k * p + offset`, with `p` the same for every multiple of it."""
        factors = [factor for monomial, factor in self.terms.items() if monomial]
        scale = math.gcd(*factors) * (1 if factors[0] > 0 else -1)
        return scale, Polynomial({monomial: factor // scale for monomial, factor in self.terms.items() if monomial})

    def split(self, divisor: "Polynomial") -> tuple["Polynomial", "Polynomial"]:
        """`(q, r)` such that this is `q * divisor + r`, by long division on the leading term."""
        leading, leading_factor = next(iter(divisor.terms.items()))
        quotient, rest = polynomial(0), self
        for _ in range(4 * len(self.terms)):
            for monomial, factor in rest.terms.items():
                if factor % leading_factor == 0 and (left := without(monomial, leading)) is not None:
                    step = Polynomial({left: factor // leading_factor})
                    quotient, rest = quotient + step, rest - step * divisor
                    break
            else:
                break
        return quotient, rest

    def sides(self) -> tuple["Polynomial", "Polynomial"]:
        """`(p, q)` without negative factors such that this is `p - q`."""
        positive = Polynomial({monomial: factor for monomial, factor in self.terms.items() if factor > 0})
        return positive, positive - self

    @cached_property
    def expr(self) -> Expr:
        total = expr.lit(0)
        for monomial, factor in sorted(self.terms.items(), key=lambda term: term[1] < 0):
            product = reduce(expr.mul, (atom.to_expr() for atom in monomial), expr.lit(abs(factor)))
            total = expr.add(total, product) if factor > 0 else expr.sub(total, product)
        return total


@lru_cache(maxsize=CACHED)
def _sum(a: Polynomial, b: Polynomial | int, sign: int) -> Polynomial:
    terms = dict(a.terms)
    for monomial, factor in polynomial(b).terms.items():
        terms[monomial] = terms.get(monomial, 0) + sign * factor
    return Polynomial(terms)


@lru_cache(maxsize=CACHED)
def _product(a: Polynomial, b: Polynomial | int) -> Polynomial:
    terms: dict[Monomial, int] = {}
    for right, right_factor in polynomial(b).terms.items():
        for left, left_factor in a.terms.items():
            monomial = tuple(sorted(left + right))
            terms[monomial] = terms.get(monomial, 0) + left_factor * right_factor
    return Polynomial(terms)


@lru_cache(maxsize=CACHED)
def polynomial(value: "Polynomial | Atom | int") -> Polynomial:
    if isinstance(value, Polynomial):
        return value
    return Polynomial({(value,): 1} if isinstance(value, Atom) else {(): int(value)})


def apply(kind: str, *operands: Polynomial) -> Polynomial:
    return polynomial(Atom(kind, (), operands))


def product(factors: "Iterator[Polynomial] | list[Polynomial]") -> Polynomial:
    return reduce(Polynomial.__mul__, factors, polynomial(1))


def from_expr(e: Expr) -> Polynomial:
    args: Any = e.args
    kind = e.head.removeprefix("Expr.")
    if kind == "lit":
        return polynomial(args[0])
    operands = tuple(from_expr(child) for child in expr.children(e))
    match kind:
        case "add":
            return operands[0] + operands[1]
        case "sub":
            return operands[0] - operands[1]
        case "mul":
            return operands[0] * operands[1]
    return polynomial(Atom(kind, tuple(arg for arg in args if isinstance(arg, int)), operands))
