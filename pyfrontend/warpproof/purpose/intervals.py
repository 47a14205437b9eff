"""Evaluates what a kernel computes in intervals that hold both the exact value and every rounded one."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from warpproof.purpose.answers import Applied, Loaded, Meaningless, Part, Stray
from warpproof.spec.node import Node


class Interval(NamedTuple):
    """Finite, or else one infinity, or NaN. `None` stands for a value of which nothing is sure."""

    low: float
    high: float

    @property
    def is_nan(self) -> bool:
        return math.isnan(self.low)


class _Precision(NamedTuple):
    error: float
    """Relative: a few units in the last place, which is what the approximate instructions need."""
    smallest: float
    """Below this a number may be flushed to zero."""
    largest: float


_PRECISIONS = {
    "f64": _Precision(2**-50, 2**-1022, 1e308),
    "f32": _Precision(2**-22, 2**-126, 3.4e38),
    "bf16": _Precision(2**-7, 2**-126, 3.3e38),
    "f16": _Precision(2**-10, 2**-14, 65504),
    "e4m3": _Precision(2**-3, 2**-6, 448),
    "e5m2": _Precision(2**-2, 2**-14, 57344),
}
_PLAIN_DIGITS = 4
"""A constant with no more binary digits than this is meant exactly."""
_EXPONENT_OF_EXPF = [Interval(252, 252), Interval(12582913, 12582913)]
_NAN = Interval(math.nan, math.nan)
_ASCENDING: dict[str, Callable[[float], float]] = {
    "exp": math.exp,
    "log": math.log,
    "sqrt": math.sqrt,
    "erf": math.erf,
    "atan": math.atan,
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "roundeven": round,
}
_BINARY: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "max": max,
    "min": min,
}


def _hull(*values: float) -> Interval | None:
    if any(map(math.isnan, values)):
        return _NAN if all(map(math.isnan, values)) else None
    low, high = float(min(values)), float(max(values))
    return Interval(low, high) if low == high or math.isfinite(high - low) else None


def _unary(name: str, x: Interval | None) -> Interval | None:
    if x is None or x.is_nan:
        return x
    if name == "neg":
        return Interval(-x.high, -x.low)
    if name == "abs":
        return _hull(max(x.low, -x.high, 0), max(-x.low, x.high))
    if name == "inv":
        return None if x.low <= 0 <= x.high else _hull(1 / x.low, 1 / x.high)
    if name in ("log", "sqrt") and x.high < 0:
        return _NAN
    try:
        if name in ("sin", "cos"):
            value, radius = getattr(math, name)((x.low + x.high) / 2), (x.high - x.low) / 2
            return _hull(value - radius, value + radius)
        return _hull(*map(_ASCENDING[name], x)) if name in _ASCENDING else None
    except (ValueError, OverflowError):
        return None


def _binary(name: str, x: Interval | None, y: Interval | None) -> Interval | None:
    if name == "div":
        return _NAN if x == y == (0, 0) else _binary("mul", x, _unary("inv", y))
    # The hardware's `max` and `min` may drop a NaN.
    if x is None or y is None or (name in ("max", "min") and (x.is_nan or y.is_nan)):
        return None
    return _hull(*(_BINARY[name](a, b) for a in x for b in y))


def _choice(a: Interval | None, b: Interval | None, yes: Interval | None, no: Interval | None) -> Interval | None:
    if a is None or b is None or a.is_nan or b.is_nan:
        return None
    if a.high < b.low or a.low >= b.high:
        return yes if a.high < b.low else no
    return _hull(*yes, *no) if yes and no else None


def _apply(formula: Node, operands: Sequence[Interval | None]) -> Interval | None:
    args: Any = formula.args
    match formula.head:
        case "Formula.load":
            return operands[int(args[0])]
        case "Formula.ratio":
            return _hull(args[0] / args[1])
        case "Formula.infinity":
            return _hull(math.inf if args[0] else -math.inf)
        case "Formula.unary":
            name = args[0].args[0] if args[0].args else args[0].head.removeprefix("Unary.")
            return _unary(name, _apply(args[1], operands))
        case "Formula.binary":
            return _binary(args[0].head.removeprefix("Binary."), *(_apply(each, operands) for each in args[1:]))
        case "Formula.ifLess":
            return _choice(*(_apply(each, operands) for each in args))
    return None


def _rounded(x: Interval | None, node: Applied) -> Interval | None:
    precision = _PRECISIONS.get(node.format)
    if x is None or precision is None or not math.isfinite(x.low) or x == (0, 0):
        return x
    if not node.operands and math.ldexp(math.frexp(x.low)[0], _PLAIN_DIGITS).is_integer():
        return x
    size = max(-x.low, x.high)
    if x.low == x.high and x.low.is_integer() and size <= 2**24 and node.format in ("f32", "f64"):
        return x
    slack = size * precision.error + precision.smallest * (min(map(abs, x)) < precision.smallest)
    return Interval(x.low - slack, x.high + slack) if size <= precision.largest else None


def evaluate(nodes: Sequence[Part], read: Callable[[Loaded | Stray], float], rounds: bool) -> Interval | None:
    """The last node. Without `rounds` it is one number, computed in doubles."""
    values: list[Interval | None] = []
    for node in nodes:
        if isinstance(node, Applied):
            operands = [values[operand] for operand in node.operands]
            value = _apply(node.formula, operands)
            if value and math.isfinite(value.low) and operands[1:] == _EXPONENT_OF_EXPF:
                # `expf` subtracts this integer and multiplies it in again, so it may as well be one number.
                value = _hull(math.floor(value.low))
            values.append(_rounded(value, node) if rounds else value)
        else:
            values.append(None if isinstance(node, Meaningless) else _hull(read(node)))
    return values[-1] if values else None
