"""What the laws of `Check/Algebra/` say.

A law's sorts have a letter for each argument: `t` is a term, `f` a formula, `x` a total expression, `c` a claim, and
a capital is one of those under a binder. `n` is a name, `q` a rational, `s` a sign, `o` a fold's operation, `u` a
function, given as its application to anything, and `-` a number or a truth value.
"""

from collections.abc import Callable
from typing import Any

from warpproof.algebra.deduction import (
    FALSE,
    Fact,
    add,
    assumed_by,
    equal,
    finite,
    for_all,
    has_sign,
    holds,
    implies,
    in_range,
    indicator,
    infinite,
    mul,
    neg,
    negation,
    step,
    sub,
    summed,
)
from warpproof.algebra.formula import (
    ONE,
    UNDEFINED,
    ZERO,
    Formula,
    bound,
    call,
    choose,
    const,
    function,
    infinity,
    load,
    of_int,
    parameter,
    substitute,
)
from warpproof.goals.term import Term, apply, less, lit

Law = tuple[str, Callable[..., list[Formula]]]
"""The sorts, and from the arguments the premises followed by the conclusion."""


def expand(f: Formula) -> Formula:
    """The same formula, with its outermost operation expressed by others."""
    negated = [call("neg", arg) for arg in f.args]
    if f.op == "abs":
        return call("max", f.args[0], negated[0])
    if f.op == "sub":
        return add(f.args[0], negated[1])
    if f.op == "div":
        return mul(f.args[0], inv(f.args[1]))
    if f.op == "min":
        return call("neg", call("max", *negated))
    return call("neg", Formula("fold", "max", f.terms, (negated[0],))) if (f.op, f.param) == ("fold", "min") else f


def embed(t: Term) -> Formula:
    """An integer as a real number, with its outermost operation done on the reals."""
    if t.op == "lit":
        return const(t.params[0])
    if t.op == "ite":
        return choose(t.args[0], of_int(t.args[1]), of_int(t.args[2]))
    return {"add": add, "sub": sub, "mul": mul}[t.op](*map(of_int, t.args)) if t.op in _RING else of_int(t)


def sign_of_term(sign: str, t: Term) -> Term:
    return {"positive": less(lit(0), t), "nonneg": apply("le", lit(0), t), "nonzero": t}[sign]


def inv(x: Formula) -> Formula:
    return call("inv", x)


def exp(x: Formula) -> Formula:
    return call("exp", x)


def log(x: Formula) -> Formula:
    return call("log", x)


def sqrt(x: Formula) -> Formula:
    return call("sqrt", x)


def positive(x: Formula) -> Formula:
    return has_sign("positive", x)


def nonneg(x: Formula) -> Formula:
    return has_sign("nonneg", x)


def nonzero(x: Formula) -> Formula:
    return has_sign("nonzero", x)


def defined(f: Formula) -> Formula:
    return call("defined", f)


def at(term: Term, value: Term) -> Term:
    return substitute(term, {bound(0): value})


def _at(body: Formula, value: Term) -> Formula:
    return body.substitute({bound(0): value})


def _same(f: Formula, g: Formula) -> Formula:
    return call("same", f, g)


def _refines(f: Formula, g: Formula) -> Formula:
    return call("refines", f, g)


def _max(a: Formula, b: Formula) -> Formula:
    return call("max", a, b)


def _greatest(n: Term, mask: Term, x: Formula) -> Formula:
    return Formula("greatest", None, (n, mask), (x,))


def _fold(op: str, n: Term, body: Formula) -> Formula:
    return Formula("fold", op, (n,), (body,))


def _decided(a: Formula, b: Formula, yes: Formula, no: Formula, is_less: bool) -> Formula:
    return _same(call("ifLess", a, b, yes, no), yes if is_less else no)


def _unary(op: str, *signs: str) -> Law:
    return "fx", lambda a, x: [finite(a, x), *(has_sign(sign, x) for sign in signs), finite(call(op, a), call(op, x))]


def _binary(op: str) -> Law:
    return "ffxx", lambda a, b, x, y: [finite(a, x), finite(b, y), finite(call(op, a, b), call(op, x, y))]


def _commutes(op: str) -> Law:
    return "ff", lambda a, b: [_same(call(op, a, b), call(op, b, a))]


def _domain(op: str, sign: str) -> Law:
    return "fx", lambda a, x: [defined(call(op, a)), finite(a, x), has_sign(sign, x)]


def _shift(signed: bool, width: int, places: int, a: Term, amount: Term) -> list[Formula]:
    shifted = Term("machine", ("shrs" if signed else "shru", width), (a, amount))
    quotient = apply("div", a if signed else apply("mod", a, lit(2**width)), lit(2 ** min(width, places)))
    return [holds(apply("eq", amount, lit(places))), holds(apply("eq", shifted, Term("wrap", (width, 0), (quotient,))))]


_RING = ("add", "sub", "mul")

_VALUE: dict[str, Law] = {
    "const": ("q", lambda q: [finite(const(q), const(q))]),
    "parameter": ("n", lambda name: [finite(parameter(name), parameter(name))]),
    "load": ("-t", lambda buffer, t: [finite(load(buffer, t), load(buffer, t))]),
    "ofInt": ("t", lambda t: [finite(of_int(t), of_int(t))]),
    "infinity": ("-", lambda p: [infinite(infinity(p), p)]),
    "neg": ("fx", lambda a, x: [finite(a, x), finite(call("neg", a), neg(x))]),
    "inv": _unary("inv", "nonzero"),
    "exp": _unary("exp"),
    "log": _unary("log", "positive"),
    "sqrt": _unary("sqrt", "nonneg"),
    "function": ("nfx", lambda name, a, x: [finite(a, x), finite(function(name, a), function(name, x))]),
    **{op: _binary(op) for op in ("add", "mul", "max")},
    **{f"{op}Comm": _commutes(op) for op in ("add", "mul", "max")},
    "negInfinite": ("f-", lambda a, p: [infinite(a, p), infinite(call("neg", a), not p)]),
    "expInfinite": ("f", lambda a: [infinite(a, False), finite(exp(a), ZERO)]),
    "addInfinite": ("ff-x", lambda a, b, p, y: [infinite(a, p), finite(b, y), infinite(add(a, b), p)]),
    "addInfinities": ("ff-", lambda a, b, p: [infinite(a, p), infinite(b, p), infinite(add(a, b), p)]),
    "mulInfinite": ("ff-x", lambda a, b, p, y: [infinite(a, p), finite(b, y), positive(y), infinite(mul(a, b), p)]),
    "maxInfinite": ("ff", lambda a, b: [infinite(a, False), _same(_max(a, b), b)]),
    "expand": ("f", lambda a: [_same(a, expand(a))]),
    "last": (
        "otF",
        lambda op, fewer, body: [
            holds(apply("le", lit(0), fewer)),
            _same(
                _fold(op, apply("add", fewer, lit(1)), body),
                call("add" if op == "sum" else op, _fold(op, fewer, body), _at(body, fewer)),
            ),
        ],
    ),
    "chooseYes": ("tff", lambda c, yes, no: [holds(c), _same(choose(c, yes, no), yes)]),
    "chooseNo": ("tff", lambda c, yes, no: [holds(negation(c)), _same(choose(c, yes, no), no)]),
    "less": (
        "ffffxx",
        lambda a, b, u, v, x, y: [finite(a, x), finite(b, y), positive(sub(y, x)), _decided(a, b, u, v, True)],
    ),
    "notLess": (
        "ffffxx",
        lambda a, b, u, v, x, y: [finite(a, x), finite(b, y), nonneg(neg(sub(y, x))), _decided(a, b, u, v, False)],
    ),
    "lessInfinite": ("ffffx-", lambda a, b, u, v, x, p: [finite(a, x), infinite(b, p), _decided(a, b, u, v, p)]),
    "infiniteLess": ("ffff-x", lambda a, b, u, v, p, y: [infinite(a, p), finite(b, y), _decided(a, b, u, v, not p)]),
    "lessInfinities": (
        "ffff--",
        lambda a, b, u, v, p, q: [infinite(a, p), infinite(b, q), _decided(a, b, u, v, q and not p)],
    ),
    "sum": ("tFX", lambda n, body, x: [for_all(n, finite(body, x)), finite(summed(n, body), summed(n, x))]),
    "greatest": (
        "tTFXt",
        lambda n, mask, body, x, witness: [
            for_all(n, implies(holds(mask), finite(body, x))),
            for_all(n, implies(holds(negation(mask)), infinite(body, False))),
            holds(in_range(witness, n)),
            holds(at(mask, witness)),
            finite(_fold("max", n, body), _greatest(n, mask, x)),
        ],
    ),
    "greatestOfNone": ("tF", lambda n, f: [for_all(n, infinite(f, False)), infinite(_fold("max", n, f), False)]),
    "sameFinite": ("ffx", lambda a, b, y: [_same(a, b), finite(b, y), finite(a, y)]),
    "sameInfinite": ("ff-", lambda a, b, p: [_same(a, b), infinite(b, p), infinite(a, p)]),
    "sameDefined": ("ff", lambda a, b: [_same(a, b), defined(a), defined(b)]),
    "equalValue": ("fxx", lambda a, x, y: [finite(a, x), equal(y, x), finite(a, y)]),
    "definedOperand": ("f-", lambda a, index: [defined(a), defined(a.args[index])]),
    "definedBody": ("otF", lambda op, n, body: [defined(_fold(op, n, body)), for_all(n, defined(body))]),
    "definedInv": _domain("inv", "nonzero"),
    "definedLog": _domain("log", "positive"),
    "definedSqrt": _domain("sqrt", "nonneg"),
    "undefined": ("", lambda: [defined(UNDEFINED), holds(FALSE)]),
    "refinesSelf": ("f", lambda a: [_refines(a, a)]),
    "refinesFinite": ("ffx", lambda a, b, x: [finite(a, x), finite(b, x), _refines(a, b)]),
    "refinesInfinite": ("ff-", lambda a, b, p: [infinite(a, p), infinite(b, p), _refines(a, b)]),
    "refinesIfDefined": ("ff", lambda a, b: [implies(defined(a), _refines(a, b)), _refines(a, b)]),
}

_FIELD: dict[str, Law] = {
    "cases": ("tc", lambda c, p: [implies(holds(c), p), implies(holds(negation(c)), p), p]),
    "signCases": ("xc", lambda x, p: [implies(positive(x), p), implies(nonneg(neg(x)), p), p]),
    "absurd": ("c", lambda p: [holds(FALSE), p]),
    "both": ("tt", lambda c, d: [holds(c), holds(d), holds(apply("and", c, d))]),
    "apply": ("cc", lambda p, q: [implies(p, q), p, q]),
    "instance": ("tCt", lambda n, body, value: [for_all(n, body), holds(in_range(value, n)), _at(body, value)]),
    "loadCongr": ("-tt", lambda buffer, s, t: [holds(apply("eq", s, t)), equal(load(buffer, s), load(buffer, t))]),
    "ofIntCongr": ("tt", lambda s, t: [holds(apply("eq", s, t)), equal(of_int(s), of_int(t))]),
    "applyCongr": ("uxx", lambda fn, x, y: [equal(x, y), equal(fn.with_args(x), fn.with_args(y))]),
    "stepCongr": ("xx", lambda x, y: [equal(x, y), equal(step(x), step(y))]),
    "embed": ("t", lambda t: [equal(of_int(t), embed(t))]),
    "shift": ("---tt", _shift),
    "invConst": ("q", lambda q: [equal(inv(const(q)), const(1 / q if q else 0))]),
    "invMul": ("xx", lambda x, y: [equal(inv(mul(x, y)), mul(inv(x), inv(y)))]),
    "invInv": ("x", lambda x: [equal(inv(inv(x)), x)]),
    "invExp": ("x", lambda x: [equal(inv(exp(x)), exp(neg(x)))]),
    "cancel": ("x", lambda x: [nonzero(x), equal(mul(x, inv(x)), ONE)]),
    "expZero": ("", lambda: [equal(exp(ZERO), ONE)]),
    "expAdd": ("xx", lambda x, y: [equal(mul(exp(x), exp(y)), exp(add(x, y)))]),
    "expLog": ("x", lambda x: [positive(x), equal(exp(log(x)), x)]),
    "logExp": ("x", lambda x: [equal(log(exp(x)), x)]),
    "logMul": ("xx", lambda x, y: [positive(x), positive(y), equal(log(mul(x, y)), add(log(x), log(y)))]),
    "sqrtSquare": ("x", lambda x: [nonneg(x), equal(mul(sqrt(x), sqrt(x)), x)]),
    "chooseYes": ("txx", lambda c, x, y: [holds(c), equal(choose(c, x, y), x)]),
    "chooseNo": ("txx", lambda c, x, y: [holds(negation(c)), equal(choose(c, x, y), y)]),
    "indicatorAnd": ("tt", lambda c, d: [equal(mul(indicator(c), indicator(d)), indicator(apply("and", c, d)))]),
    "pickYes": ("xxx", lambda test, x, y: [positive(test), equal(call("pick", test, x, y), x)]),
    "pickNo": ("xxx", lambda test, x, y: [nonneg(neg(test)), equal(call("pick", test, x, y), y)]),
    "pickLinear": ("xxx", lambda test, x, y: [equal(call("pick", test, x, y), add(y, mul(step(test), sub(x, y))))]),
    "stepOfStep": (
        "xxx",
        lambda x, y, t: [
            equal(step(add(x, mul(y, step(t)))), add(step(x), mul(step(t), sub(step(add(x, y)), step(x)))))
        ],
    ),
    "maxPick": ("xx", lambda x, y: [equal(_max(x, y), call("pick", sub(y, x), y, x))]),
    "maxLeft": ("xx", lambda x, y: [nonneg(sub(_max(x, y), x))]),
    "maxRight": ("xx", lambda x, y: [nonneg(sub(_max(x, y), y))]),
    "maxLeast": ("xxx", lambda x, y, z: [nonneg(sub(z, x)), nonneg(sub(z, y)), nonneg(sub(z, _max(x, y)))]),
    "antisymm": ("xx", lambda x, y: [nonneg(sub(y, x)), nonneg(sub(x, y)), equal(x, y)]),
    "signCongr": ("sxx", lambda s, x, y: [equal(x, y), has_sign(s, y), has_sign(s, x)]),
    "signOfInt": ("st", lambda s, t: [holds(sign_of_term(s, t)), has_sign(s, of_int(t))]),
    "signMul": ("sxx", lambda s, x, y: [has_sign(s, x), has_sign(s, y), has_sign(s, mul(x, y))]),
    "signInv": ("sx", lambda s, x: [has_sign(s, x), has_sign(s, inv(x))]),
    "signConst": ("sq", lambda s, q: [has_sign(s, const(q))]),
    "weaken": ("sx", lambda s, x: [positive(x), has_sign(s, x)]),
    "strengthen": ("x", lambda x: [nonneg(x), nonzero(x), positive(x)]),
    "factor": ("xx", lambda x, y: [nonzero(mul(x, y)), nonzero(x)]),
    "addNonneg": ("xx", lambda x, y: [nonneg(x), nonneg(y), nonneg(add(x, y))]),
    "addPositive": ("xx", lambda x, y: [positive(x), nonneg(y), positive(add(x, y))]),
    "square": ("x", lambda x: [nonneg(mul(x, x))]),
    "expPositive": ("x", lambda x: [positive(exp(x))]),
    "logPositive": ("x", lambda x: [positive(sub(x, ONE)), positive(log(x))]),
    "sqrtNonneg": ("x", lambda x: [nonneg(x), nonneg(sqrt(x))]),
    "sqrtPositive": ("x", lambda x: [positive(x), positive(sqrt(x))]),
}

_FOLD: dict[str, Law] = {
    "congr": ("tXX", lambda n, x, y: [for_all(n, equal(x, y)), equal(summed(n, x), summed(n, y))]),
    "add": ("tXX", lambda n, x, y: [equal(summed(n, add(x, y)), add(summed(n, x), summed(n, y)))]),
    "scale": ("txX", lambda n, factor, x: [equal(summed(n, mul(factor, x)), mul(factor, summed(n, x)))]),
    "empty": ("tX", lambda n, x: [holds(apply("le", n, lit(0))), equal(summed(n, x), ZERO)]),
    "last": (
        "ttX",
        lambda n, fewer, x: [
            holds(apply("le", lit(0), fewer)),
            holds(apply("eq", n, apply("add", fewer, lit(1)))),
            equal(summed(n, x), add(summed(fewer, x), _at(x, fewer))),
        ],
    ),
    "ones": ("t", lambda n: [holds(apply("le", lit(0), n)), equal(summed(n, ONE), of_int(n))]),
    "nonneg": ("tX", lambda n, x: [for_all(n, nonneg(x)), nonneg(summed(n, x))]),
    "positive": (
        "tXt",
        lambda n, x, w: [for_all(n, nonneg(x)), holds(in_range(w, n)), positive(_at(x, w)), positive(summed(n, x))],
    ),
    "upper": (
        "tTXt",
        lambda n, mask, x, w: [
            holds(in_range(w, n)),
            holds(at(mask, w)),
            nonneg(sub(_greatest(n, mask, x), _at(x, w))),
        ],
    ),
    "least": (
        "tTXxt",
        lambda n, mask, x, limit, witness: [
            holds(in_range(witness, n)),
            holds(at(mask, witness)),
            for_all(n, implies(holds(mask), nonneg(sub(limit, x)))),
            nonneg(sub(limit, _greatest(n, mask, x))),
        ],
    ),
}

LAWS = {"value": _VALUE, "field": _FIELD, "fold": _FOLD}


def _cite(family: str, name: str, given: tuple[Any, ...]) -> Fact:
    sorts, statement = LAWS[family][name]
    args, premises = given[: len(sorts)], given[len(sorts) :]
    *wanted, conclusion = statement(*args)
    if wanted != [premise.claim for premise in premises]:
        raise AssertionError(f"the law `{name}` is cited with the wrong premises")
    return Fact(conclusion, assumed_by(premises), family, (name, *args), premises)


def value_law(name: str, *given: Any) -> Fact:
    """Takes the law's arguments, and then its premises. So do the other two."""
    return _cite("value", name, given)


def field_law(name: str, *given: Any) -> Fact:
    return _cite("field", name, given)


def fold_law(name: str, *given: Any) -> Fact:
    return _cite("fold", name, given)
