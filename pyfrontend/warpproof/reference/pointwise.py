"""Elementwise operations, casts and new tensors."""

import math
import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from warpproof.inputs.formula import at_most, equal, less, negate
from warpproof.inputs.polynomial import Polynomial, polynomial
from warpproof.reference import indices
from warpproof.reference.elements import (
    FALSE,
    TRUE,
    UNDEFINED,
    Element,
    by_cases,
    choose,
    function,
    if_equal,
    if_less,
    integer,
    literal,
    select,
    test,
)
from warpproof.reference.rules import ELEMENTS, Result, element_of, power, stand_in
from warpproof.trace.numbers import SYMBOLIC
from warpproof.trace.places import give_up

_0, _1, _2 = integer(0), integer(1), integer(2)
_LOG_2 = Element("log", _2)


def _exp(x: Element) -> Element:
    return Element("exp", x)


def _log(x: Element) -> Element:
    return Element("log", x)


def _tanh(x: Element) -> Element:
    return _1 - _2 / (_exp(_2 * x) + _1)


def _is_float(operand: Any) -> bool:
    if isinstance(operand, torch.Tensor):
        return operand.dtype.is_floating_point
    return isinstance(operand, float | torch.SymFloat)


def _wrapped(value: Polynomial, dtype: torch.dtype) -> Element:
    if dtype == torch.bool:
        return test(negate(equal(value, 0)))
    least, count = torch.iinfo(dtype).min, polynomial(2 ** torch.iinfo(dtype).bits)
    if indices.holds(indices.within(value - least, count)):
        return integer(value)
    return integer(indices.divide(value - least, count)[1] + least)


def _exactly(out: Result, operation: Callable[..., Polynomial], *operands: Element) -> Element:
    return by_cases(lambda *values: _wrapped(operation(*values), out.dtype), *operands)


def _widens(source: torch.dtype, target: torch.dtype) -> bool:
    return source == torch.bool or (target.is_signed and source.itemsize < target.itemsize)


def cast(out: Result, operand: Any) -> Element:
    value = out.read(operand)
    if out.dtype.is_floating_point or getattr(operand, "dtype", None) == out.dtype:
        return value
    if isinstance(operand, torch.Tensor) and not _is_float(operand) and _widens(operand.dtype, out.dtype):
        return value
    if out.dtype == torch.bool:
        return select(value, TRUE, FALSE)
    return function("trunc", value) if _is_float(operand) else _exactly(out, lambda same: same, value)


@element_of("to type type_as float half bfloat16 double int long short char byte bool clone contiguous cpu cuda")
def _converted(out: Result, x: torch.Tensor, *_: Any, **__: Any) -> Element:
    return cast(out, x)


def _real(names: str, formula: Callable[[Element], Element]) -> None:
    element_of(names)(lambda out, x: formula(out.read(x)))


_real("exp", _exp)
_real("exp2 special_exp2", lambda x: _exp(x * _LOG_2))
_real("expm1", lambda x: _exp(x) - _1)
_real("log", _log)
_real("log2", lambda x: _log(x) / _LOG_2)
_real("log10", lambda x: _log(x) / _log(integer(10)))
_real("log1p", lambda x: _log(_1 + x))
_real("sqrt", lambda x: Element("sqrt", x))
_real("rsqrt", lambda x: Element("inv", Element("sqrt", x)))
_real("reciprocal", lambda x: Element("inv", x))
_real("tanh", _tanh)
_real("sigmoid special_expit", lambda x: _1 / (_1 + _exp(-x)))
_real("silu", lambda x: x / (_1 + _exp(-x)))
_real("log_sigmoid logsigmoid", lambda x: -_log(_1 + _exp(-x)))
_real("mish", lambda x: x * _tanh(_log(_1 + _exp(x))))
_real("sign sgn", lambda x: if_less(_0, x, _1, if_less(x, _0, integer(-1), _0)))
_real("erf special_erf", lambda x: function("erf", x))
_real("sin", lambda x: function("sin", x))
_real("cos", lambda x: function("cos", x))
_real("atan", lambda x: function("atan", x))


def _rounding(name: str) -> Callable[..., Element]:
    return lambda out, x: function(name, out.read(x)) if _is_float(x) else out.read(x)


ELEMENTS.update({name: _rounding(name) for name in ("floor", "ceil", "trunc")}, round=_rounding("roundeven"))


@element_of("gelu")
def _gelu(out: Result, x: torch.Tensor, approximate: str = "none") -> Element:
    value = out.read(x)
    if approximate == "tanh":
        inner = _tanh(out.read(math.sqrt(2 / math.pi)) * (value + out.read(0.044715) * value * value * value))
    else:
        inner = function("erf", value * out.read(math.sqrt(0.5)))
    return literal(0.5) * value * (_1 + inner)


@element_of("softplus")
def _softplus(out: Result, x: torch.Tensor, beta: Any = 1, threshold: Any = 20) -> Element:
    value, scale = out.read(x), out.read(beta)
    return if_less(out.read(threshold), value * scale, value, _log(_1 + _exp(value * scale)) / scale)


@element_of("leaky_relu")
def _leaky_relu(out: Result, x: torch.Tensor, negative_slope: Any = 0.01) -> Element:
    return if_less(_0, value := out.read(x), value, value * out.read(negative_slope))


@element_of("elu")
def _elu(out: Result, x: torch.Tensor, alpha: Any = 1) -> Element:
    return if_less(_0, value := out.read(x), value, out.read(alpha) * (_exp(value) - _1))


def _arithmetic(out: Result, operation: Callable[..., Any], *operands: Element) -> Element:
    """`operation` serves both for reals and for polynomials."""
    return operation(*operands) if out.dtype.is_floating_point else _exactly(out, operation, *operands)


def _scaled(out: Result, operand: Any, alpha: Any) -> Element:
    if type(alpha) is int and alpha == 1:
        return out.read(operand)
    return _arithmetic(out, operator.mul, out.read(alpha), out.read(operand))


@element_of("add")
def _add(out: Result, x: Any, other: Any, *, alpha: Any = 1) -> Element:
    return _arithmetic(out, operator.add, out.read(x), _scaled(out, other, alpha))


@element_of("sub subtract")
def _sub(out: Result, x: Any, other: Any, *, alpha: Any = 1) -> Element:
    return _arithmetic(out, operator.sub, out.read(x), _scaled(out, other, alpha))


@element_of("mul multiply")
def _mul(out: Result, x: Any, other: Any) -> Element:
    return _arithmetic(out, operator.mul, out.read(x), out.read(other))


@element_of("neg negative")
def _neg(out: Result, x: Any) -> Element:
    return _arithmetic(out, operator.neg, out.read(x))


@element_of("square")
def _square(out: Result, x: Any) -> Element:
    return _mul(out, x, x)


@element_of("abs absolute")
def _abs(out: Result, x: Any) -> Element:
    if out.dtype.is_floating_point:
        return Element("abs", out.read(x))
    return _exactly(out, lambda value: indices.extreme("max", value, -value), out.read(x))


def _divided(dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    if not indices.holds(at_most(1, divisor)):
        give_up("an integer tensor is divided by a number that need not be positive")
    return indices.divide(dividend, divisor)


@element_of("div divide truediv true_divide")
def _div(out: Result, x: Any, other: Any, *, rounding_mode: str | None = None) -> Element:
    a, b = cast(out, x), cast(out, other)
    if out.dtype.is_floating_point:
        return function(rounding_mode, a / b) if rounding_mode else a / b
    down = _exactly(out, lambda p, q: _divided(p, q)[0], a, b)
    if rounding_mode == "floor":
        return down
    return by_cases(lambda p, q: choose(at_most(0, p), down, integer(-_divided(-p, q)[0])), a, b)


@element_of("floordiv floor_divide")
def _floor_divide(out: Result, x: Any, other: Any) -> Element:
    return _div(out, x, other, rounding_mode="floor")


@element_of("mod remainder")
def _remainder(out: Result, x: Any, other: Any) -> Element:
    if out.dtype.is_floating_point:
        return out.read(x) - out.read(other) * _floor_divide(out, x, other)
    return _exactly(out, lambda p, q: _divided(p, q)[1], cast(out, x), cast(out, other))


@element_of("pow")
def _pow(out: Result, x: Any, exponent: Any) -> Element:
    if not out.dtype.is_floating_point and type(exponent) is int:
        return _exactly(out, lambda value: math.prod([value] * exponent, start=polynomial(1)), out.read(x))
    if out.dtype.is_floating_point and isinstance(exponent, int | float):
        return power(out.read(x), exponent)
    if out.dtype.is_floating_point and isinstance(x, int | float) and x > 0:
        return _exp(out.read(exponent) * _log(out.read(x)))
    give_up("`pow` needs a constant exponent, or a positive constant base")


def extreme(out: Result, kind: str, a: Element, b: Element) -> Element:
    if out.dtype.is_floating_point or not (a.is_exact and b.is_exact):
        return Element(kind, a, b)
    return _exactly(out, lambda p, q: indices.extreme(kind, p, q), a, b)


@element_of("clamp clip")
def _clamp(out: Result, x: Any, min: Any = None, max: Any = None) -> Element:
    value = cast(out, x) if min is None else extreme(out, "max", cast(out, x), cast(out, min))
    return value if max is None else extreme(out, "min", value, cast(out, max))


element_of("maximum fmax")(lambda out, x, other: _clamp(out, x, other))
element_of("minimum fmin")(lambda out, x, other: _clamp(out, x, None, other))
element_of("clamp_min")(lambda out, x, min: _clamp(out, x, min))
element_of("clamp_max")(lambda out, x, max: _clamp(out, x, None, max))
element_of("relu")(lambda out, x: _clamp(out, x, 0))
element_of("relu6")(lambda out, x: _clamp(out, x, 0, 6))
element_of("hardtanh")(lambda out, x, min_val=-1.0, max_val=1.0: _clamp(out, x, min_val, max_val))


def _comparison(is_equality: bool, swapped: bool = False, negated: bool = False) -> Callable[..., Element]:
    yes, no = (FALSE, TRUE) if negated else (TRUE, FALSE)

    def compare(out: Result, x: Any, other: Any) -> Element:
        common = replace(out, dtype=torch.result_type(x, stand_in(other) if isinstance(other, SYMBOLIC) else other))
        a, b = (cast(common, operand) for operand in ((other, x) if swapped else (x, other)))
        if not (a.is_exact and b.is_exact):
            return (if_equal if is_equality else if_less)(a, b, yes, no)
        return by_cases(lambda p, q: choose((equal if is_equality else less)(p, q), yes, no), a, b)

    return compare


element_of("eq")(_comparison(True))
element_of("ne not_equal")(_comparison(True, negated=True))
element_of("lt less")(_comparison(False))
element_of("ge greater_equal")(_comparison(False, negated=True))
element_of("gt greater")(_comparison(False, swapped=True))
element_of("le less_equal")(_comparison(False, swapped=True, negated=True))


def _truth(out: Result, operand: Any, negated: bool = False) -> Element:
    return select(out.read(operand), *((FALSE, TRUE) if negated else (TRUE, FALSE)))


def _low_bits(a: Polynomial, b: Polynomial) -> Polynomial:
    for value, mask in ((a, b.constant), (b, a.constant)):
        lowest = (mask or 1) & -(mask or 1)
        if mask is not None and mask >= 0 and (mask + lowest) & mask == 0:
            shifted = indices.divide(value, polynomial(lowest))[0]
            return indices.divide(shifted, polynomial(mask // lowest + 1))[1] * lowest
    give_up("`&` on integers needs a constant mask of adjacent bits")


@element_of("and bitwise_and logical_and")
def _and(out: Result, x: Any, other: Any) -> Element:
    if out.dtype == torch.bool:
        return select(out.read(x), _truth(out, other), FALSE)
    return _exactly(out, _low_bits, out.read(x), out.read(other))


def _logical(out: Result, x: Any, yes: Element, no: Element) -> Element:
    if out.dtype != torch.bool:
        give_up("`|` or `^` is applied to integers")
    return select(out.read(x), yes, no)


element_of("or bitwise_or logical_or")(lambda out, x, other: _logical(out, x, TRUE, _truth(out, other)))
element_of("xor bitwise_xor logical_xor")(
    lambda out, x, other: _logical(out, x, _truth(out, other, negated=True), _truth(out, other))
)


@element_of("invert bitwise_not logical_not")
def _not(out: Result, x: Any) -> Element:
    return _truth(out, x, negated=True) if out.dtype == torch.bool else _exactly(out, lambda p: -p - 1, out.read(x))


def _shift(move: Callable[[Polynomial, Polynomial], Polynomial]) -> Callable[..., Element]:
    def shift(out: Result, x: Any, other: Any) -> Element:
        bits = torch.iinfo(out.dtype).bits

        def by(value: Polynomial, amount: Polynomial) -> Element:
            if not indices.holds(indices.within(amount, polynomial(bits))):
                give_up("a shift's amount need not be below the width of its type")
            last, *others = (k for k in reversed(range(bits)) if not indices.holds(negate(equal(amount, k))))
            result = _wrapped(move(value, polynomial(2**last)), out.dtype)
            for k in others:
                result = choose(equal(amount, k), _wrapped(move(value, polynomial(2**k)), out.dtype), result)
            return result

        return by_cases(by, cast(out, x), cast(out, other))

    return shift


element_of("lshift bitwise_left_shift")(_shift(operator.mul))
element_of("rshift bitwise_right_shift")(_shift(lambda value, factor: indices.divide(value, factor)[0]))


@element_of("where")
def _where(out: Result, condition: torch.Tensor, input: Any, other: Any) -> Element:
    if condition.dtype != torch.bool:
        give_up("the condition of `where` is not Boolean")
    return select(out.read(condition), cast(out, input), cast(out, other))


element_of("Tensor.where")(lambda out, x, condition, other: _where(out, condition, x, other))
element_of("masked_fill")(lambda out, x, mask, value: _where(out, mask, value, x))


@element_of("tril")
def _tril(out: Result, x: torch.Tensor, diagonal: Any = 0) -> Element:
    return choose(at_most(out.index[-1] - out.index[-2], out.read(diagonal).term), out.read(x), _0)


@element_of("triu")
def _triu(out: Result, x: torch.Tensor, diagonal: Any = 0) -> Element:
    return choose(at_most(out.read(diagonal).term, out.index[-1] - out.index[-2]), out.read(x), _0)


element_of("zeros zeros_like new_zeros")(lambda out, *_, **__: _0)
element_of("ones ones_like new_ones")(lambda out, *_, **__: _1)
element_of("empty empty_like new_empty")(lambda out, *_, **__: UNDEFINED)
element_of("full full_like")(lambda out, size, fill_value, **_: cast(out, fill_value))
element_of("new_full")(lambda out, x, size, fill_value, **_: cast(out, fill_value))
element_of("eye")(lambda out, *_, **__: test(equal(*out.index)))


@element_of("arange")
def _arange(out: Result, *bounds: Any, start: Any = 0, step: Any = 1, **_: Any) -> Element:
    if len(bounds) > 1 or (bounds and "end" in _):
        start, step = bounds[0], bounds[2] if len(bounds) > 2 else step
    first, by = out.read(start), out.read(step)
    if not (first.is_exact and by.is_exact):
        return _arithmetic(out, lambda a, b, i: a + b * i, first, by, integer(out.index[0]))
    value = by_cases(lambda a, b: integer(a + b * out.index[0]), first, by)
    return value if out.dtype.is_floating_point else _exactly(out, lambda same: same, value)
