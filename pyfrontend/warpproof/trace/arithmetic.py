"""Python's integer operations on polynomials, branching where the result has no single form.

`next_power_of_2(n)` stays an atom of kind `power` until its value is needed, so that comparing it with a
constant costs two paths and not thirty. `settle` removes such atoms; none reaches a guard or the solver.
"""

import itertools
from collections.abc import Callable
from functools import lru_cache

from warpproof.inputs.formula import AtMost, Equal, Formula, Not, all_of, any_of, at_most, equal, negate
from warpproof.inputs.polynomial import CACHED, Atom, Polynomial, apply, polynomial
from warpproof.trace.branch import current, is_pending
from warpproof.trace.places import give_up, here

_MAX_VALUES = 64
"""A number that Python needs as a plain `int` gets a path for each value if it has no more than these."""
_SAMPLES = 2
"""Otherwise only its least few values are followed."""
_WIDEST = 2**64


def next_power_of_2(n: Polynomial) -> Polynomial:
    if n.atom is not None and n.atom.kind == "power":
        return n
    n = settle(n)
    if not current().decide(at_most(1, n)):
        return polynomial(0)
    return apply("power", n) if n.constant is None else polynomial(1 << (n.constant - 1).bit_length())


def _exponent(n: Polynomial) -> int:
    """The least `k` with `n <= 2**k`."""
    for exponent in range(128):
        if current().decide(at_most(n, 1 << exponent)):
            return exponent
    give_up("a number of more than 128 bits")


def bit_length(n: Polynomial) -> int:
    return _exponent(absolute(settle(n)) + 1)


def settle(term: Polynomial) -> Polynomial:
    return term.replace(_settle_atom) if is_pending(term) else term


def _settle_atom(atom: Atom) -> Polynomial:
    if "power" not in atom:
        return polynomial(atom)
    if atom.kind == "power":
        return polynomial(1 << _exponent(atom.operands[0]))
    a, b = atom.operands
    if atom.kind in ("min", "max"):
        return settle(b if current().decide(le(b, a) if atom.kind == "min" else le(a, b)) else a)
    return divide(settle(a), settle(b))[atom.kind == "mod"]


@lru_cache(maxsize=CACHED)
def _against_constant(formula: Formula) -> Formula | None:
    """The formula without pending powers, if that takes no decision."""
    match formula:
        case bool():
            return formula
        case Not(part):
            inner = _against_constant(part)
            return None if inner is None else negate(inner)
        case AtMost(term) | Equal(term) if not is_pending(term):
            return formula
        case Equal(term, value) if term.atom is not None:
            return _joined(all_of, [at_most(term, value), at_most(value, term)])
        case AtMost(term, value) if (atom := term.atom) is not None:
            if atom.kind == "power":
                return value >= 1 and at_most(atom.operands[0], 1 << (value.bit_length() - 1))
            if atom.kind in ("min", "max"):
                return _joined(any_of if atom.kind == "min" else all_of, [at_most(x, value) for x in atom.operands])
    return None


def _joined(join: Callable[[list[Formula]], Formula], formulas: list[Formula]) -> Formula | None:
    parts = [part for part in map(_against_constant, formulas) if part is not None]
    return join(parts) if len(parts) == len(formulas) else None


def le(a: Polynomial, b: Polynomial) -> Formula:
    formula = _against_constant(at_most(a, b))
    return at_most(settle(a), settle(b)) if formula is None else formula


def eq(a: Polynomial, b: Polynomial) -> Formula:
    formula = _against_constant(equal(a, b))
    return equal(settle(a), settle(b)) if formula is None else formula


def _surely_at_most(a: Polynomial, b: Polynomial) -> bool:
    pending = is_pending(a) or is_pending(b)
    return current().facts.knows(at_most(a, b)) if pending else current().implied(at_most(a, b))


def _extreme(kind: str, a: Polynomial, b: Polynomial) -> Polynomial:
    # A constant comes last, where it wins ties.
    a, b = sorted((a, b), key=lambda term: (term.constant is not None, term.text))
    facts = current().facts
    for test in (lambda x, y: facts.knows(at_most(x, y)), _surely_at_most):
        for winner, loser in ((b, a), (a, b)):
            if test(winner, loser) if kind == "min" else test(loser, winner):
                return winner
    return apply(kind, a, b)


def minimum(a: Polynomial, b: Polynomial) -> Polynomial:
    return _extreme("min", a, b)


def maximum(a: Polynomial, b: Polynomial) -> Polynomial:
    return _extreme("max", a, b)


def absolute(a: Polynomial) -> Polynomial:
    return maximum(a, -a)


def divide(a: Polynomial, b: Polynomial) -> tuple[Polynomial, Polynomial]:
    branch = current()
    if not branch.decide(le(polynomial(1), b)):
        if branch.decide(eq(b, polynomial(0))):
            raise ZeroDivisionError("integer division or modulo by zero")
        quotient, remainder = divide(-a, -b)
        return quotient, -remainder
    quotient, remainder = branch.facts.divide(a, b)
    low, high = branch.facts.interval(quotient)
    if low == high and remainder.constant is None:
        return polynomial(int(low)), a - b * int(low)
    return quotient, remainder


def _least(term: Polynomial) -> int:
    branch = current()
    lowest, highest = branch.facts.interval(term)
    low, high = int(max(lowest, -_WIDEST)), int(min(highest, _WIDEST))
    step = 1
    while low + step < high and not branch.possible(at_most(term, low + step - 1)):
        low, step = low + step, 2 * step
    high = min(high, low + step)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if branch.possible(at_most(term, middle)) else (middle + 1, high)
    return low


def fix(term: Polynomial) -> int:
    """The value on this path, for code that needs a plain `int`. Other values get other paths."""
    term = settle(term)
    if term.constant is not None:
        return term.constant
    branch = current()
    scale, base = term.primitive
    too_many = None
    for attempt in itertools.count():
        value = _least(base)
        if too_many is None:
            too_many = branch.possible(at_most(value + _MAX_VALUES, base))
        if too_many and (attempt == _SAMPLES or value < -_MAX_VALUES):
            branch.give_up(
                f"the launcher needs `{branch.tree.show(base)}` as a plain integer, and it has too many values to"
                " follow each; fix it in the argument's shape, or bound it with an assumption",
                here(),
            )
        if branch.decide(at_most(base, value)) and branch.decide(at_most(value, base)):
            break
    return scale * value + term.offset
