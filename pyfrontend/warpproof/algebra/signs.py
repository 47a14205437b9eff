"""Proves that an expression is positive, nonneg or nonzero."""

from collections.abc import Iterator
from fractions import Fraction

from warpproof.algebra import given
from warpproof.algebra.deduction import (
    Fact,
    add,
    assume,
    conjunction,
    discharge,
    generalize,
    in_range,
    neg,
    negation,
    ring,
    sub,
)
from warpproof.algebra.formula import ONE, Formula, bound, const, substitute
from warpproof.algebra.laws import at, field_law, fold_law, nonneg, positive, sign_of_term
from warpproof.algebra.polynomial import expanded, plus, written
from warpproof.algebra.scope import Scope
from warpproof.goals.term import Term, apply, lane, lit


def restated(x: Formula, fact: Fact, *rows: tuple[Formula, Fact]) -> Fact:
    """`x` has the fact's sign, since ring identities and the rows make it equal to the fact's expression."""
    if x is fact.right:
        return fact
    return field_law("signCongr", fact.claim.param, x, fact.right, ring(x, fact.right, *rows), fact)


def added(x: Formula, first: Fact, second: Fact, *rows: tuple[Formula, Fact]) -> Fact:
    """`x` has the first fact's sign, since it is the sum of both, and the second is nonneg."""
    law = "addPositive" if first.claim.param == "positive" else "addNonneg"
    return restated(x, field_law(law, first.right, second.right, first, second), *rows)


def sign_cases(x: Formula, yes: Fact, no: Fact) -> Fact:
    return field_law("signCases", x, yes.claim, discharge(positive(x), yes), discharge(nonneg(neg(x)), no))


def constant_sign(sign: str, x: Formula) -> Fact | None:
    value = written(expanded(x)).param
    if value > 0 or sign == ("nonzero" if value else "nonneg"):
        return restated(x, field_law("signConst", sign, value))
    return None


def witness(scope: Scope, count: Term, mask: Term) -> Term:
    """A value of the bound variable that passes the mask, if any does; a guess."""
    variable = lane(scope.fresh)
    first = scope.work.integers.first(variable, at(mask, variable))
    is_needless = first is not lit(0) and scope.prove(apply("and", in_range(lit(0), count), at(mask, lit(0))))
    return lit(0) if is_needless else first


def witnessed(scope: Scope, greatest: Formula) -> tuple[Term, Fact, Fact] | None:
    """A value of its variable, that this is in range, and that it passes the mask."""
    count, mask = greatest.terms
    first = witness(scope, count, mask)
    inside = scope.prove(in_range(first, count), hard=True)
    passes = inside and scope.prove(at(mask, first), hard=True)
    return (first, inside, passes) if inside and passes else None


def by_comparisons(scope: Scope, sign: str, x: Formula) -> Fact | None:
    """For a positive multiple of something whose sign the scope assumes, plus a constant that is not negative."""
    p = expanded(x)
    for claim in (claim for claim in scope.claims if claim.op == "sign"):
        known = expanded(claim.args[0])
        ratio = next((p.get(m, 0) / c for m, c in known.items() if m), 0)
        rest = written(plus(p, known, -ratio))
        if ratio <= 0 or rest.op != "const" or rest.param < 0:
            continue
        factor = field_law("signConst", claim.param, ratio)
        scaled = field_law("signMul", claim.param, factor.right, *claim.args, factor, assume(claim))
        if rest.param > 0:
            return _weakened(
                sign, added(x, field_law("signConst", "positive", rest.param), _weakened("nonneg", scaled))
            )
        if claim.param in (sign, "positive"):
            return _weakened(sign, restated(x, scaled))
    return None


def prove_sign(scope: Scope, sign: str, x: Formula) -> Fact | None:
    if set(expanded(x)) <= {()}:
        return constant_sign(sign, x)
    return scope.once(
        (sign, x), lambda: scope.by_cases(lambda where: next(filter(None, _attempts(where, sign, x)), None))
    )


def _attempts(scope: Scope, sign: str, x: Formula) -> Iterator[Fact | None]:
    if x.op == "choose":
        is_true, reason = scope.decide(x.terms[0])
        equation = field_law("chooseYes" if is_true else "chooseNo", *x.terms, *x.args, reason)
        fact = prove_sign(scope, sign, equation.right)
        yield fact and restated(x, fact, (ONE, equation))
        return
    yield by_comparisons(scope, sign, x)
    yield _by_structure(scope, sign, x)
    if sign == "nonzero" or x.op in ("exp", "log"):
        fact = _by_structure(scope, "positive", x)
        yield fact and _weakened(sign, fact)
    for known in given.about(scope, (sign, "positive"), x):
        same = scope.work.equal(scope, x, known.right)
        yield same and _weakened(sign, restated(x, known, (ONE, same)))
    if sign == "nonzero" and x.op != "mul":
        # A kernel's denominator is often the reference's times a shift's exponential.
        factored = scope.work.normal(scope, x)
        fact = prove_sign(scope, sign, factored.right) if factored.right.op == "mul" else None
        yield fact and restated(x, fact, (ONE, factored))
    if sign == "positive":
        for known in given.about(scope, ("nonzero",), x):
            if (weak := prove_sign(scope, "nonneg", x)) and (same := scope.work.equal(scope, x, known.right)):
                yield field_law("strengthen", x, weak, restated(x, known, (ONE, same)))


def _weakened(sign: str, fact: Fact) -> Fact:
    return fact if fact.claim.param == sign else field_law("weaken", sign, fact.right, fact)


def _by_structure(scope: Scope, sign: str, x: Formula) -> Fact | None:
    if x.op == "ofInt":
        reason = scope.prove(sign_of_term(sign, x.terms[0]))
        return reason and field_law("signOfInt", sign, x.terms[0], reason)
    if x.op == "mul" and sign == "nonneg" and x.args[0] is x.args[1]:
        return field_law("square", x.args[0])
    if x.op == "mul":
        first = prove_sign(scope, sign, x.args[0])
        second = first and prove_sign(scope, sign, x.args[1])
        return second and field_law("signMul", sign, *x.args, first, second)
    if x.op == "inv":
        inner = prove_sign(scope, sign, x.args[0])
        return inner and field_law("signInv", sign, *x.args, inner)
    if x.op == "pick":
        return _of_pick(scope, sign, x)
    if sign == "nonzero":
        return None
    if x.op == "exp" and sign == "positive":
        return field_law("expPositive", *x.args)
    if x.op == "log" and sign == "positive":
        inner = prove_sign(scope, sign, sub(x.args[0], ONE))
        return inner and field_law("logPositive", *x.args, inner)
    if x.op == "sqrt":
        inner = prove_sign(scope, sign, x.args[0])
        return inner and field_law(f"sqrt{sign.title()}", *x.args, inner)
    prove = {"add": _of_addition, "max": _of_max, "fold": _of_sum, "greatest": _of_greatest}.get(x.op)
    return prove(scope, sign, x) if prove else None


def _of_addition(scope: Scope, sign: str, x: Formula) -> Fact | None:
    for a, b in (x.args, x.args[::-1]):
        if (second := prove_sign(scope, "nonneg", b)) and (first := prove_sign(scope, sign, a)):
            return added(x, first, second)
    return None


def _of_pick(scope: Scope, sign: str, x: Formula) -> Fact | None:
    branches = []
    for law, claim, value in (
        ("pickYes", positive(x.args[0]), x.args[1]),
        ("pickNo", nonneg(neg(x.args[0])), x.args[2]),
    ):
        if not (fact := prove_sign(scope.supposing(claim), sign, value)):
            return None
        branches.append(restated(x, fact, (ONE, field_law(law, *x.args, assume(claim)))))
    return sign_cases(x.args[0], *branches)


def _of_max(scope: Scope, sign: str, x: Formula) -> Fact | None:
    gaps = [field_law(law, *x.args) for law in ("maxLeft", "maxRight")]
    if sign == "nonneg" and not expanded(add(*x.args)):
        twice, half = added(add(x, x), gaps[0], gaps[1]), field_law("signConst", sign, Fraction(1, 2))
        return restated(x, field_law("signMul", sign, half.right, twice.right, half, twice))
    for arg, gap in zip(x.args, gaps, strict=True):
        if fact := prove_sign(scope, sign, arg):
            return added(x, fact, gap)
    return None


def _of_greatest(scope: Scope, sign: str, x: Formula) -> Fact | None:
    found = witnessed(scope, x)
    fact = found and prove_sign(scope, sign, x.body_at(found[0]))
    return added(x, fact, fold_law("upper", *x.terms, *x.args, *found)) if found and fact else None


def _support(body: Formula) -> list[Term]:
    """Conditions on the bound variable without which the body is zero."""
    if body.op == "choose" and const(0) in body.args:
        is_yes = body.args[1] is const(0)
        return [body.terms[0] if is_yes else negation(body.terms[0]), *_support(body.args[not is_yes])]
    if body.op == "fold":
        # A tile has a term where its last lane has one.
        last = apply("sub", body.terms[0], lit(1))
        return [substitute(condition, {bound(0): last, bound(1): bound(0)}) for condition in _support(body.args[0])]
    return [condition for arg in body.args for condition in _support(arg)] if body.op == "mul" else []


def _of_sum(scope: Scope, sign: str, x: Formula) -> Fact | None:
    (count,), (body,) = x.terms, x.args
    inner, variable = scope.enter(count)
    if not (each := prove_sign(inner, "nonneg", x.body_at(variable))):
        return None
    each = generalize(variable, count, each)
    if sign == "nonneg":
        return fold_law("nonneg", count, body, each)
    first = witness(scope, count, conjunction(_support(body)))
    inside = scope.prove(in_range(first, count), hard=True)
    term = inside and prove_sign(scope, sign, x.body_at(first))
    return term and fold_law("positive", count, body, first, each, inside, term)
