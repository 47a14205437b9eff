"""Index variables, and arithmetic that uses their ranges to keep `//` and `%` out of offsets."""

from collections.abc import Mapping, Sequence

from warpproof.inputs.formula import All, AtMost, Equal, Not, all_of, at_most, atoms, equal, less, negate
from warpproof.inputs.formula import Formula as Condition
from warpproof.inputs.polynomial import Atom, Polynomial, apply, polynomial
from warpproof.trace.branch import current

ZERO, ONE = polynomial(0), polynomial(1)
Index = Sequence[Polynomial]

_SIZES: list[Polynomial] = []
"""Of each variable of the run in progress."""


def forget_variables() -> None:
    _SIZES.clear()


def variable(size: Polynomial) -> Polynomial:
    """A new one, which is at least 0 and below `size` wherever its value matters."""
    _SIZES.append(size)
    return polynomial(Atom("bound", (len(_SIZES) - 1,)))


def variables(shape: Index) -> list[Polynomial]:
    return [ZERO if size == ONE else variable(size) for size in shape]


def within(index: Polynomial, size: Polynomial) -> Condition:
    return all_of([at_most(0, index), less(index, size)])


def holds(condition: Condition) -> bool:
    """Whether it is sure, for every value of its variables."""
    used = sorted({atom for atom in atoms(condition) if atom.kind == "bound"})
    ranges = [within(polynomial(atom), _SIZES[atom.numbers[0]]) for atom in used]
    return not current().possible(all_of([*ranges, negate(condition)]))


def divide(dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    """The quotient and the remainder. The divisor must be positive."""
    quotient, rest = dividend.split(divisor)
    if divisor.constant:
        whole = rest.offset // divisor.constant
        quotient, rest = quotient + whole, rest - divisor * whole
    if rest == ZERO:
        return quotient, rest
    for shift in (0, 1):
        if holds(within(rest + divisor * shift, divisor)):
            return quotient - shift, rest + divisor * shift
    return quotient + apply("div", rest, divisor), apply("mod", rest, divisor)


def extreme(kind: str, a: Polynomial, b: Polynomial) -> Polynomial:
    for low, high in ((a, b), (b, a)):
        if holds(at_most(low, high)):
            return low if kind == "min" else high
    return apply(kind, a, b)


def recombined(term: Polynomial) -> Polynomial:
    """With `a` for each `a // d * d + a % d`."""
    for atom in sorted({atom for monomial in term.terms for atom in monomial if atom.kind == "mod"}):
        dividend, divisor = atom.operands
        quotient = apply("div", dividend, divisor)
        factor, _ = term.split(polynomial(atom))
        whole = term + factor * (dividend - divisor * quotient - polynomial(atom))
        if factor != ZERO and not any(quotient.atom in monomial for monomial in whole.terms):
            return recombined(whole)
    return term


class Substitution:
    def __init__(self, variables: Index, values: Index) -> None:
        pairs = zip(variables, values, strict=True)
        self._values: Mapping[Atom, Polynomial] = {old.atom: new for old, new in pairs if old.atom}

    def term(self, term: Polynomial) -> Polynomial:
        if not any(variable in term.text for variable in self._values):
            return term
        return recombined(term.replace(self._atom))

    def _atom(self, atom: Atom) -> Polynomial:
        operands = tuple(map(self.term, atom.operands))
        if operands == atom.operands:
            return self._values.get(atom, polynomial(atom))
        if atom.kind in ("div", "mod"):
            return divide(*operands)[atom.kind == "mod"]
        if atom.kind in ("min", "max"):
            return extreme(atom.kind, *operands)
        return polynomial(Atom(atom.kind, atom.numbers, operands))

    def condition(self, condition: Condition) -> Condition:
        match condition:
            case AtMost(term, value):
                return at_most(self.term(term), value)
            case Equal(term, value):
                return equal(self.term(term), value)
            case Not(part):
                return negate(self.condition(part))
            case All(parts):
                return all_of(map(self.condition, parts))
        return condition
