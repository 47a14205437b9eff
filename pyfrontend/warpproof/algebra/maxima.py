"""Equates maxima, by finding each element of one among the elements of the other."""

from warpproof.algebra.deduction import Fact, discharge, generalize, holds, in_range, sub
from warpproof.algebra.formula import ONE, ZERO, Formula, const
from warpproof.algebra.indices import shared_accesses, solutions
from warpproof.algebra.laws import at, field_law, fold_law
from warpproof.algebra.normal import normal
from warpproof.algebra.samples import resembles
from warpproof.algebra.scope import Scope
from warpproof.algebra.signs import added, restated, witnessed
from warpproof.goals.term import Term, apply, lane, lit
from warpproof.prove import poly

MAXIMA = ("max", "greatest")
_MAX_UNROLLED = 9


def equal_maxima(scope: Scope, x: Formula, y: Formula) -> Fact | None:
    below = _at_most(scope, x, y)
    above = below and _at_most(scope, y, x)
    return above and field_law("antisymm", x, y, below, above)


def _at_most(scope: Scope, x: Formula, limit: Formula) -> Fact | None:
    def prove(where: Scope) -> Fact | None:
        equation = normal(where, x)
        fact = _all_at_most(where, equation.right, limit)
        return fact and restated(sub(limit, x), fact, (const(-1), equation))

    return scope.by_cases(prove)


def _all_at_most(scope: Scope, x: Formula, limit: Formula) -> Fact | None:
    if x.op not in MAXIMA or x is limit or (limit.op == "max" and x in limit.args):
        return _among(scope, x, limit)
    if x.op == "max":
        first = _at_most(scope, x.args[0], limit)
        second = first and _at_most(scope, x.args[1], limit)
        return second and field_law("maxLeast", *x.args, limit, first, second)
    count, mask = x.terms
    inner, variable = scope.enter(count)
    found = witnessed(scope, x)
    size = poly.constant(scope.work.integers.read(count)) or 0
    is_unrolled = size <= min(_MAX_UNROLLED, len(_elements(limit)))

    def bounded(where: Scope) -> Fact | None:
        """If the limit spells the elements out, each is a case of its own."""
        for value in range(size - 1 if is_unrolled else 0):
            if where.decide(apply("le", variable, lit(value)))[0]:
                break
        return _at_most(where, x.body_at(variable), limit)

    each = found and inner.given(at(mask, variable)).by_cases(bounded)
    if not (found and each):
        return None
    each = generalize(variable, count, discharge(holds(at(mask, variable)), each))
    return fold_law("least", count, mask, *x.args, limit, *found, each)


def _opened(scope: Scope, x: Formula) -> tuple[list[Term], Formula]:
    """The variables of maxima that are nested in each other, and the innermost body."""
    unknowns: list[Term] = []
    while inner := next((part for part in _elements(x) if part.op == "greatest"), None):
        unknowns.append(lane(scope.fresh + len(unknowns)))
        x = inner.body_at(unknowns[-1])
    return unknowns, x


def _elements(x: Formula) -> list[Formula]:
    is_transparent = x.op in ("choose", "max") or (x.op == "mul" and x.args[0] is const(-1))
    return [element for arg in x.args for element in _elements(arg)] if is_transparent else [x]


def _among(scope: Scope, element: Formula, limit: Formula) -> Fact | None:
    """That `limit - element` is nonneg. Raises `Split`."""
    equation = normal(scope, limit)
    top, gap = equation.right, sub(limit, element)
    if element is ZERO and (fact := scope.work.sign(scope, "nonneg", limit)):
        return restated(gap, fact)
    if top is element or top.op not in MAXIMA:
        same = scope.work.equal(scope, top, element) if resembles(top, element) else None
        return same and restated(gap, field_law("signConst", "nonneg", ZERO.param), (ONE, equation), (ONE, same))
    if top.op == "max":
        for arg, law in sorted(zip(top.args, ("maxLeft", "maxRight"), strict=True), key=lambda p: p[0] is not element):
            if fact := _among(scope, element, arg):
                return added(gap, fact, field_law(law, *top.args), (ONE, equation))
        return None
    count, mask = top.terms
    unknowns, body = _opened(scope, top)
    guesses = solutions(scope, unknowns, shared_accesses(body, element))
    for value in dict.fromkeys(guess[unknowns[0]] for guess in guesses):
        conditions = (in_range(value, count), at(mask, value))
        if scope.decide(apply("and", *conditions))[0] and (fact := _among(scope, element, top.body_at(value))):
            upper = fold_law("upper", count, mask, *top.args, value, *map(scope.require, conditions))
            return added(gap, fact, upper, (ONE, equation))
    return None
