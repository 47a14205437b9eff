"""Guesses which values of one fold's variables go with which of another's, from the elements that both read."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice

from warpproof.algebra.deduction import in_range
from warpproof.algebra.formula import Formula, substitute, variables
from warpproof.algebra.scope import Scope
from warpproof.goals.term import Term, apply, lit, subterms
from warpproof.prove import poly
from warpproof.prove.poly import Poly

Equation = tuple[Term, Term]
"""A term in the unknowns, and what it might equal."""
Solution = dict[Term, Term]

_MAX_GUESSES = 4


def accesses(x: Formula) -> list[tuple[Hashable, Term]]:
    """Each buffer that is read, with the offset; and each integer that becomes a real."""
    parts = list(x.parts())
    found: list[tuple[Hashable, Term]] = [(part.param, part.terms[0]) for part in parts if part.op == "load"]
    integers = subterms(term for part in parts for term in part.terms)
    found += [(term.params[0], term.args[0]) for term in integers if term.op == "mem"]
    return found + [("ofInt", part.terms[0]) for part in parts if part.op == "ofInt"]


def shared_accesses(pattern: Formula, x: Formula) -> list[Equation]:
    others = accesses(x)
    return [(offset, other) for buffer, offset in accesses(pattern) for same, other in others if same == buffer]


def solutions(scope: Scope, unknowns: Sequence[Term], equations: Iterable[Equation]) -> Iterator[Solution]:
    """The likeliest first. An unknown that no equation determines is 0."""
    seen: set[tuple[Term, ...]] = set()
    for solution in islice(_extend(scope, unknowns, list(dict.fromkeys(equations)), {}), 6 * _MAX_GUESSES):
        if (key := tuple(solution[unknown] for unknown in unknowns)) not in seen and len(seen) < _MAX_GUESSES:
            seen.add(key)
            yield solution


def _extend(scope: Scope, unknowns: Sequence[Term], equations: list[Equation], known: Solution) -> Iterator[Solution]:
    left = [unknown for unknown in unknowns if unknown not in known]
    options = [
        found for pattern, value in equations if (found := _linear(scope, left, substitute(pattern, known), value))
    ]
    if not options:
        yield known | dict.fromkeys(left, lit(0))

    def doubt(option: tuple[dict[Term, Poly], Poly, Poly]) -> tuple[int, ...]:
        slopes, moving, fixed = option
        return len(slopes), -len(scope.work.integers.variables(moving)), len(fixed)

    for slopes, moving, fixed in sorted(options, key=doubt):
        stride = next(iter(slopes.values())) if len(slopes) == 1 else poly.content(*slopes.values())
        if moving and not poly.divide(moving, stride)[0]:
            stride = poly.ONE
        weights = {unknown: poly.divide(slope, stride)[0] for unknown, slope in slopes.items()}
        shift = poly.divide(fixed, stride)[0]
        if shift and scope.prove(apply("eq", scope.work.integers.write(fixed), lit(0))):
            shift = {}
        for start in [shift, {}] if shift else [{}]:
            digits = _digits(scope, poly.add(poly.divide(moving, stride)[0], start), weights)
            yield from _extend(scope, unknowns, equations, known | digits)


def _linear(
    scope: Scope, unknowns: list[Term], pattern: Term, value: Term
) -> tuple[dict[Term, Poly], Poly, Poly] | None:
    """The equation as `sum of slope * unknown = moving + fixed`, where only `moving` depends on the scope's binders.
    What depends on folds further in is left out."""
    integers = scope.work.integers
    present = [unknown for unknown in unknowns if unknown in variables(pattern)]
    rest = poly.sub(integers.read(value), integers.read(pattern))
    rest = {m: c for m, c in rest.items() if all(v.op != "bound" for v in integers.variables([m]))}
    slopes = {}
    for unknown in present:
        if slope := poly.neg(poly.cofactor(rest, *poly.atoms_of(integers.read(unknown)))):
            slopes[unknown] = slope
            rest = poly.add(rest, poly.mul(slope, integers.read(unknown)))
    if not slopes or any(integers.variables(p).intersection(unknowns) for p in (rest, *slopes.values())):
        return None
    own = {variable for variable, _ in scope.binders}
    moving = {m: c for m, c in rest.items() if integers.variables([m]) & own}
    return slopes, moving, poly.sub(rest, moving)


def _digits(scope: Scope, value: Poly, weights: dict[Term, Poly]) -> Solution:
    """Solves `sum of weight * unknown = value`, where each weight exceeds all that the smaller ones add."""
    integers = scope.work.integers
    digits = {}
    for unknown in sorted(weights, key=lambda unknown: poly.size(weights[unknown]), reverse=True):
        quotient, remainder = poly.divide(value, weights[unknown])
        weight, left = integers.write(weights[unknown]), integers.write(remainder)
        if remainder and not scope.prove(in_range(left, weight)):
            quotient = poly.add(quotient, integers.read(apply("div", left, weight)))
            remainder = integers.read(apply("mod", left, weight))
        digits[unknown], value = integers.write(quotient), remainder
    return digits
