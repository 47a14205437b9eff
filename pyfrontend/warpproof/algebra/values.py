"""Finds whether a formula is finite or infinite, and its value as an expression that is never undefined."""

from collections.abc import Callable

from warpproof.algebra import given
from warpproof.algebra.deduction import (
    FALSE,
    TRUE,
    Fact,
    assume,
    chain,
    discharge,
    finite,
    generalize,
    holds,
    in_range,
    infinite,
    is_masked_load,
    neg,
    negation,
    ring,
    sub,
)
from warpproof.algebra.formula import ZERO, Formula, bound, call, choose, substitute
from warpproof.algebra.laws import expand, field_law, nonneg, positive, value_law
from warpproof.algebra.polynomial import expanded
from warpproof.algebra.scope import Leaf, Scope, Stuck, Tree, cases
from warpproof.algebra.signs import constant_sign, sign_cases, witness
from warpproof.goals.term import Term, apply, lit

_DOMAINS = {"inv": "nonzero", "log": "positive", "sqrt": "nonneg"}
_OUTSIDE = {
    "inv": "a divisor may be zero",
    "log": "the argument of a logarithm may not be positive",
    "sqrt": "the argument of a square root may be negative",
}


def value_of(scope: Scope, f: Formula, defined: Fact | None = None) -> Fact:
    """That the formula is `finite` or `infinite`. `defined` says that it is defined. Raises `Split` and `Stuck`."""
    return scope.recall(("value", f)) or scope.keep(("value", f), _value(scope, f, defined))


def is_finite(fact: Fact) -> bool:
    return fact.claim.op == "finite"


def revalued(fact: Fact, equation: Fact) -> Fact:
    """The equation has the old value on its right."""
    if equation.left is equation.right:
        return fact
    return value_law("equalValue", fact.left, fact.right, equation.left, fact, equation)


def _outcome(fact: Fact) -> Formula | bool:
    return fact.right if is_finite(fact) else bool(fact.claim.param)


def _carried(same: Fact, fact: Fact) -> Fact:
    law = "sameFinite" if is_finite(fact) else "sameInfinite"
    return value_law(law, same.left, same.right, _outcome(fact), same, fact)


def _through(scope: Scope, same: Fact, defined: Fact | None) -> Fact:
    defined = defined and value_law("sameDefined", same.left, same.right, same, defined)
    return _carried(same, value_of(scope, same.right, defined))


def _value(scope: Scope, f: Formula, defined: Fact | None) -> Fact:
    if not f.args:
        return _leaf(scope, f, defined)
    fewer = scope.work.last_trips.get(f.terms[0]) if f.op == "fold" else None
    if fewer and (counted := scope.prove(apply("le", lit(0), fewer))):
        return _through(scope, value_law("last", f.param, fewer, *f.args, counted), defined)
    if expand(f) is not f:
        return _through(scope, value_law("expand", f), defined)
    if is_masked_load(f):
        return _masked_load(scope, f)
    if f.op == "choose":
        is_true, reason = scope.decide(f.terms[0])
        return _through(scope, value_law("chooseYes" if is_true else "chooseNo", *f.terms, *f.args, reason), defined)
    if f.op == "fold":
        return _fold(scope, f, defined)
    operands = [
        value_of(scope, arg, defined and value_law("definedOperand", f, index, defined))
        for index, arg in enumerate(f.args[:2])
    ]
    if f.op == "ifLess":
        return _comparison(scope, f, defined, *operands)
    return _unary(scope, f, defined, *operands) if len(operands) == 1 else _binary(scope, f, *operands)


def _leaf(scope: Scope, f: Formula, defined: Fact | None) -> Fact:
    if f.op != "undefined":
        return value_law(f.op, *(() if f.param is None else (f.param,)), *f.terms)
    absurd = given.note(scope, value_law("undefined", defined)) if defined else given.absurdity(scope)
    if absurd is None:
        raise Stuck("the result depends on a value that is arbitrary, or that has no meaning over the reals")
    return field_law("absurd", finite(f, ZERO), absurd)


def _masked_load(scope: Scope, f: Formula) -> Fact:
    """It is finite either way, so the mask need not be decided."""
    (mask,) = f.terms
    branches = []
    for law, condition in (("chooseYes", mask), ("chooseNo", negation(mask))):
        given_mask = (mask, *f.args, assume(holds(condition)))
        branches.append(revalued(_through(scope, value_law(law, *given_mask), None), field_law(law, *given_mask)))
    return cases(mask, *branches)


def _unary(scope: Scope, f: Formula, defined: Fact | None, operand: Fact) -> Fact:
    a, x = operand.left, operand.right
    if not is_finite(operand):
        if f.op == "neg":
            return value_law("negInfinite", a, _outcome(operand), operand)
        if f.op == "exp" and not _outcome(operand):
            return value_law("expInfinite", a, operand)
        raise Stuck(f"the argument of `{f.param or f.op}` is infinite", a)
    if f.op not in _DOMAINS:
        return value_law(f.op, *(() if f.param is None else (f.param,)), a, x, operand)
    if defined:
        inside: Fact | None = given.note(scope, value_law(f"defined{f.op.title()}", a, x, defined, operand))
    else:
        inside = scope.work.sign(scope, _DOMAINS[f.op], x)
    if inside is None:
        raise Stuck(_OUTSIDE[f.op], x)
    return value_law(f.op, a, x, operand, inside)


def _binary(scope: Scope, f: Formula, first: Fact, second: Fact) -> Fact:
    a, b = f.args
    x, y = _outcome(first), _outcome(second)
    if is_finite(first) and is_finite(second):
        return value_law(f.op, a, b, x, y, first, second)
    if is_finite(first):
        return _carried(value_law(f"{f.op}Comm", a, b), _binary(scope, f.with_args(b, a), second, first))
    if f.op == "max" and x is False:
        return _carried(value_law("maxInfinite", a, b, first), second)
    if f.op == "add" and is_finite(second):
        return value_law("addInfinite", a, b, x, y, first, second)
    if f.op == "add" and x is y:
        return value_law("addInfinities", a, b, x, first, second)
    if f.op == "mul" and is_finite(second) and (sign := scope.work.sign(scope, "positive", second.right)):
        return value_law("mulInfinite", a, b, x, y, first, second, sign)
    raise Stuck("an operation on an infinite value may give NaN", f)


def _comparison(scope: Scope, f: Formula, defined: Fact | None, first: Fact, second: Fact) -> Fact:
    def decided(where: Scope, law: str, *reasons: Fact) -> Fact:
        same = value_law(law, *f.args, _outcome(first), _outcome(second), first, second, *reasons)
        return _through(where, same, defined)

    if not (is_finite(first) and is_finite(second)):
        return decided(
            scope, "lessInfinite" if is_finite(first) else "infiniteLess" if is_finite(second) else "lessInfinities"
        )
    test = sub(second.right, first.right)
    if set(expanded(test)) <= {()}:
        if reason := constant_sign("positive", test):
            return decided(scope, "less", reason)
        if reason := constant_sign("nonneg", neg(test)):
            return decided(scope, "notLess", reason)
    reasons = [assume(positive(test)), assume(nonneg(neg(test)))]
    yes, no = (decided(scope.supposing(r.claim), law, r) for law, r in zip(("less", "notLess"), reasons, strict=True))
    if not (is_finite(yes) and is_finite(no)):
        raise Stuck("whether a value is infinite depends on a comparison of floats", f)
    picked = call("pick", test, yes.right, no.right)
    yes = revalued(yes, field_law("pickYes", *picked.args, reasons[0]))
    return sign_cases(test, yes, revalued(no, field_law("pickNo", *picked.args, reasons[1])))


def _merged(tree: Tree[Fact]) -> Formula | None:
    """One expression that has the value of each finite leaf."""
    if isinstance(tree, Leaf):
        return tree.result.right if is_finite(tree.result) else None
    yes, no = _merged(tree.yes), _merged(tree.no)
    return choose(tree.condition, yes, no) if yes and no and yes is not no else yes or no


def _selected(leaf: Leaf[Fact], merged: Formula) -> Fact:
    equation = ring(merged, merged)
    while (x := equation.right) is not leaf.result.right:
        is_true, reason = leaf.scope.decide(x.terms[0])
        equation = chain(equation, field_law("chooseYes" if is_true else "chooseNo", *x.terms, *x.args, reason))
    return revalued(leaf.result, equation)


def _mask(tree: Tree[Fact]) -> Term:
    """Where the leaves are finite."""
    if isinstance(tree, Leaf):
        return TRUE if is_finite(tree.result) else FALSE
    yes, no = _mask(tree.yes), _mask(tree.no)
    sides = ((tree.condition, yes), (negation(tree.condition), no))
    live = [case if mask is TRUE else apply("and", case, mask) for case, mask in sides if mask is not FALSE]
    return yes if yes is no else live[0] if len(live) == 1 else apply("or", *live)


def _fold(scope: Scope, f: Formula, defined: Fact | None) -> Fact:
    (count,), (body,) = f.terms, f.args
    inner, variable = scope.enter(count)
    opened = f.body_at(variable)
    if defined:
        defined = given.instance(value_law("definedBody", f.param, count, body, defined), variable, inner)
    is_empty = scope.prove(apply("le", count, lit(0)))

    def term(where: Scope) -> Fact:
        if is_empty:
            return where.absurd(finite(opened, ZERO) if f.param == "sum" else infinite(opened, False))
        return value_of(where, opened, defined)

    tree = inner.tree(variable, term)
    merged = _merged(tree) or ZERO
    closed = merged.substitute({variable: bound(0)})

    def everywhere(prove: Callable[[Leaf[Fact]], Fact], condition: Term | None = None) -> Fact:
        fact = tree.join(prove)
        return generalize(variable, count, discharge(holds(condition), fact) if condition else fact)

    def live(leaf: Leaf[Fact], condition: Term = TRUE) -> Fact:
        if is_finite(leaf.result):
            return _selected(leaf, merged)
        return leaf.scope.given(condition).absurd(finite(opened, merged))

    def dead(leaf: Leaf[Fact], condition: Term | None = None) -> Fact:
        if leaf.result.claim is infinite(opened, False):
            return leaf.result
        return (leaf.scope.given(condition) if condition else leaf.scope).absurd(infinite(opened, False))

    if f.param == "sum":
        if not all(is_finite(leaf.result) for leaf in tree.leaves()):
            raise Stuck("a sum may have an infinite term", f)
        return value_law("sum", count, body, closed, everywhere(live))
    mask = _mask(tree)
    closed_mask = substitute(mask, {variable: bound(0)})
    first = witness(scope, count, closed_mask)
    conditions = (in_range(first, count), substitute(mask, {variable: first}))
    if mask is FALSE or not scope.decide(apply("and", *conditions))[0]:
        return value_law("greatestOfNone", count, body, everywhere(dead))
    alive = everywhere(lambda leaf: live(leaf, mask), mask)
    others = everywhere(lambda leaf: dead(leaf, negation(mask)), negation(mask))
    return value_law(
        "greatest", count, closed_mask, body, closed, first, alive, others, *map(scope.require, conditions)
    )
