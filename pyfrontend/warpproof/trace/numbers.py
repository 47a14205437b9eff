"""The nodes inside `torch.SymInt`, `SymBool` and `SymFloat`.

PyTorch's own are built on SymPy, which is slow to import and rewrites guards. It accepts any object with these methods.
"""

import itertools
import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any

import torch

from warpproof.inputs.formula import Formula, all_of, any_of, at_most, negate
from warpproof.inputs.polynomial import Polynomial, polynomial, product
from warpproof.trace import arithmetic, layouts
from warpproof.trace.branch import current
from warpproof.trace.places import give_up

SYMBOLIC = (torch.SymInt, torch.SymBool, torch.SymFloat)
_ZERO, _ONE = polynomial(0), polynomial(1)
_EXACT_IN_A_DOUBLE = 2**53
_LOGARITHMS_ASCEND_TO = 2**40
"""Up to here the logarithms of neighbouring integers differ by far more than their rounding errors."""


class _Node:
    shape_env = None
    hint = None

    def is_int(self) -> bool:
        return isinstance(self, IntNode)

    def is_bool(self) -> bool:
        return isinstance(self, BoolNode)

    def is_float(self) -> bool:
        return isinstance(self, FloatNode)

    def is_nested_int(self) -> bool:
        return False

    def is_constant(self) -> bool:
        return False

    def is_symbolic(self) -> bool:
        return not self.is_constant()

    def has_hint(self) -> bool:
        return False

    def wrap_int(self, value: int) -> "IntNode":
        return IntNode(polynomial(value))

    def wrap_bool(self, value: bool) -> "BoolNode":
        return BoolNode(value)

    def wrap_float(self, value: float) -> "FloatNode":
        whole = math.isfinite(value) and value == int(value)
        return FloatNode(lambda: value, (polynomial(int(value)), _ONE) if whole else None, origin=float(value))

    def clone(self) -> "_Node":
        return self

    def _graph_repr(self) -> Any:
        return str(self)

    def str(self) -> Any:
        return self._graph_repr()


class BoolNode(_Node):
    def __init__(self, formula: Formula) -> None:
        self.formula = formula

    def __repr__(self) -> str:
        return current().tree.show(self.formula)

    def is_constant(self) -> bool:
        return isinstance(self.formula, bool)

    def guard_bool(self, *_place: object) -> bool:
        return current().decide(self.formula)

    bool_ = expect_true = guard_size_oblivious = guard_bool

    def guard_or_false(self, *_place: object) -> bool:
        return layouts.decide(self.formula)

    guard_or_true = guard_or_false

    def statically_known_true(self, *_place: object) -> bool:
        return current().facts.knows(self.formula)

    def sym_and(self, other: "BoolNode") -> "BoolNode":
        return BoolNode(all_of([self.formula, other.formula]))

    def sym_or(self, other: "BoolNode") -> "BoolNode":
        return BoolNode(any_of([self.formula, other.formula]))

    and_, or_ = sym_and, sym_or

    def sym_not(self) -> "BoolNode":
        return BoolNode(negate(self.formula))

    def sym_ite(self, yes: _Node, no: _Node) -> _Node:
        return yes if self.guard_bool() else no

    def eq(self, other: "BoolNode | IntNode") -> "BoolNode":
        theirs = other.guard_bool() if isinstance(other, BoolNode) else other.guard_int()
        return BoolNode(self.formula if theirs == 1 else theirs == 0 and negate(self.formula))

    def ne(self, other: "BoolNode | IntNode") -> "BoolNode":
        return self.eq(other).sym_not()

    def sym_float(self) -> "FloatNode":
        return self.wrap_float(float(self.guard_bool()))


def _term(node: "IntNode | BoolNode") -> Polynomial:
    return node.term if isinstance(node, IntNode) else polynomial(int(node.guard_bool()))


def _on_terms(operation: Callable[[Polynomial, Polynomial], Polynomial]) -> Callable[..., "IntNode"]:
    return lambda self, other: IntNode(operation(self.term, _term(other)))


def _comparison(operation: Callable[[Polynomial, Polynomial], Formula]) -> Callable[..., BoolNode]:
    return lambda self, other: BoolNode(operation(self.term, _term(other)))


def _on_values(operation: Callable[[int, int], int]) -> Callable[..., "IntNode"]:
    return _on_terms(lambda a, b: polynomial(operation(arithmetic.fix(a), arithmetic.fix(b))))


def _layout(test: Callable[[Sequence[Polynomial], Sequence[Polynomial]], Formula]) -> Callable[..., BoolNode]:
    return lambda _, sizes, strides: BoolNode(test([size.term for size in sizes], [step.term for step in strides]))


def _bitwise_and(a: Polynomial, b: Polynomial) -> Polynomial:
    for value, other in ((a, b), (b, a)):
        mask = other.constant
        if mask is not None and mask >= 0 and mask & (mask + 1) == 0:
            return arithmetic.divide(value, polynomial(mask + 1))[1]
        if mask is not None and mask < 0 and ~mask & -mask == 0:
            return arithmetic.divide(value, polynomial(-mask))[0] * -mask
        if other == value - 1 and current().decide(arithmetic.le(_ONE, value)):
            power = arithmetic.settle(arithmetic.next_power_of_2(value))
            if current().decide(arithmetic.eq(value, power)):
                return _ZERO
            return unknown_between(_ONE, value - 1)
    return polynomial(arithmetic.fix(a) & arithmetic.fix(b))


def _power(a: Polynomial, b: Polynomial) -> Polynomial:
    exponent = arithmetic.fix(b)
    return product([a] * exponent) if a.constant is None else polynomial(a.constant**exponent)


class IntNode(_Node):
    def __init__(self, term: Polynomial) -> None:
        self.term = term

    def __repr__(self) -> str:
        return current().tree.show(self.term)

    def is_constant(self) -> bool:
        return self.term.constant is not None

    def maybe_as_int(self) -> int | None:
        return self.term.constant

    def guard_int(self, *_place: object) -> int:
        return arithmetic.fix(self.term)

    int_ = guard_int

    add = _on_terms(operator.add)
    sub = _on_terms(operator.sub)
    mul = _on_terms(operator.mul)
    floordiv = int_floordiv = _on_terms(lambda a, b: arithmetic.divide(a, b)[0])
    mod = _on_terms(lambda a, b: arithmetic.divide(a, b)[1])
    sym_min = _on_terms(arithmetic.minimum)
    sym_max = _on_terms(arithmetic.maximum)
    pow = pow_by_natural = _on_terms(_power)
    lshift = _on_terms(lambda a, b: a * (1 << arithmetic.fix(b)))
    rshift = _on_terms(lambda a, b: arithmetic.divide(a, polynomial(1 << arithmetic.fix(b)))[0])
    bitwise_and = _on_terms(_bitwise_and)
    bitwise_or = _on_values(operator.or_)
    bitwise_xor = _on_values(operator.xor)

    eq = _comparison(arithmetic.eq)
    ne = _comparison(lambda a, b: negate(arithmetic.eq(a, b)))
    le = _comparison(arithmetic.le)
    ge = _comparison(lambda a, b: arithmetic.le(b, a))
    lt = _comparison(lambda a, b: negate(arithmetic.le(b, a)))
    gt = _comparison(lambda a, b: negate(arithmetic.le(a, b)))

    is_contiguous = _layout(layouts.is_contiguous)
    is_channels_last_contiguous_2d = is_channels_last_contiguous_3d = _layout(layouts.is_channels_last)
    is_channels_last_strides_2d = is_channels_last_strides_3d = _layout(layouts.prefers_channels_last)
    is_non_overlapping_and_dense = _layout(layouts.is_dense)

    def neg(self) -> "IntNode":
        return IntNode(-self.term)

    def abs(self) -> "IntNode":
        return IntNode(arithmetic.absolute(self.term))

    def pos(self, *_digits: object) -> "IntNode":
        return self

    ceil = floor = trunc = round = pos

    def sym_sum(self, others: Sequence["IntNode"]) -> "IntNode":
        return IntNode(sum((other.term for other in others), _ZERO))

    def sym_float(self) -> "FloatNode":
        return FloatNode(lambda: float(self.guard_int()), (self.term, _ONE), origin=self.term)

    def int_truediv(self, other: "IntNode") -> "FloatNode":
        return self.sym_float().float_truediv(other.sym_float())

    truediv = int_truediv


def _float_operation(operation: Callable[..., float]) -> Callable[..., "FloatNode"]:
    return lambda *nodes: FloatNode(
        lambda: operation(*(node.guard_float() for node in nodes)), origin=_applied(operation.__name__, *nodes)
    )


def _applied(name: str, *nodes: "FloatNode") -> Any:
    origins = [getattr(node, "origin", None) for node in nodes]
    return None if any(origin is None for origin in origins) else (name, *origins)


def float_name(origin: Any) -> str:
    """One word, which differs between any two origins."""
    if isinstance(origin, tuple):
        return f"{origin[0]}({','.join(map(float_name, origin[1:]))})"
    return f"[{arithmetic.settle(origin).text}]" if isinstance(origin, Polynomial) else repr(origin)


def _float_comparison(name: str) -> Callable[..., BoolNode]:
    def compare(self: "FloatNode", other: "FloatNode") -> BoolNode:
        a, b = self.whole(), other.whole()
        result: BoolNode = unknown_bool() if a is None or b is None else getattr(IntNode(a), name)(IntNode(b))
        return result

    return compare


class FloatNode(_Node):
    """A float that depends on the inputs. Asking for its value fixes them."""

    def __init__(
        self,
        value: Callable[[], float],
        ratio: tuple[Polynomial, Polynomial] | None = None,
        logarithm: tuple["FloatNode", Callable[[float], float]] | None = None,
        origin: Any = None,
    ) -> None:
        self.origin = origin
        """How it was computed, if that is known: a float, a polynomial, or a function's name and its operands."""
        self._value = value
        self._ratio = ratio
        self._logarithm = logarithm

    def __repr__(self) -> str:
        return "a float"

    def guard_float(self, *_place: object) -> float:
        return self._value()

    def bool_(self) -> bool:
        return self.ne(self.wrap_float(0.0)).guard_bool()

    def _exact_ratio(self) -> tuple[Polynomial, Polynomial] | None:
        """Rounding never takes a quotient of such small integers across an integer."""
        parts = [arithmetic.settle(part) for part in self._ratio or ()]
        small = all_of(at_most(signed, _EXACT_IN_A_DOUBLE) for part in parts for signed in (part, -part))
        return (parts[0], parts[1]) if parts and current().implied(small) else None

    def whole(self) -> Polynomial | None:
        ratio = self._exact_ratio()
        return ratio[0] if ratio and ratio[1] == _ONE else None

    def float_truediv(self, other: "FloatNode") -> "FloatNode":
        a, b = self.whole(), other.whole()
        if b is not None and current().decide(arithmetic.eq(b, _ZERO)):
            raise ZeroDivisionError("division by zero")
        ratio, origin = None if a is None or b is None else (a, b), _applied("truediv", self, other)
        return FloatNode(lambda: self.guard_float() / other.guard_float(), ratio, origin=origin)

    truediv = float_truediv
    add = _float_operation(operator.add)
    sub = _float_operation(operator.sub)
    mul = _float_operation(operator.mul)
    mod = _float_operation(operator.mod)
    pow = float_pow = _float_operation(operator.pow)
    neg = _float_operation(operator.neg)
    pos = sym_float = _float_operation(operator.pos)
    abs = _float_operation(operator.abs)
    sym_min = _float_operation(min)
    sym_max = _float_operation(max)
    sym_sqrt = _float_operation(math.sqrt)
    eq, ne, le, ge, lt, gt = map(_float_comparison, ("eq", "ne", "le", "ge", "lt", "gt"))

    def apply(self, function: Callable[[float], float], is_logarithm: bool, name: str) -> "FloatNode":
        """`is_logarithm` promises a base of at least 2."""
        logarithm = (self, function) if is_logarithm else None
        return FloatNode(lambda: function(self.guard_float()), None, logarithm, _applied(name, self))

    def _rounded(self, rounding: Callable[[float], int]) -> IntNode:
        """A logarithm gets a path for each result, not for each operand.

        The ranges come from the floating-point function itself: `ceil(log(2**29, 2))` is 30.
        """
        if self._logarithm is not None and (n := self._logarithm[0].whole()) is not None:
            function, operands = self._logarithm[1], range(1, _LOGARITHMS_ASCEND_TO + 1)
            if current().decide(all_of([arithmetic.le(_ONE, n), arithmetic.le(n, polynomial(operands[-1]))])):
                for result in itertools.count():
                    last = bisect_right(operands, result, key=lambda operand: rounding(function(operand)))
                    if current().decide(arithmetic.le(n, polynomial(last))):
                        return self.wrap_int(result)
        return self.wrap_int(rounding(self.guard_float()))

    def floor(self) -> IntNode:
        if ratio := self._exact_ratio():
            return IntNode(arithmetic.divide(*ratio)[0])
        return self._rounded(math.floor)

    def ceil(self) -> IntNode:
        if (ratio := self._exact_ratio()) and current().decide(arithmetic.le(_ONE, ratio[1])):
            return IntNode(arithmetic.divide(ratio[0] + ratio[1] - 1, ratio[1])[0])
        return self._rounded(math.ceil)

    def trunc(self) -> IntNode:
        if ratio := self._exact_ratio():
            return self.floor() if current().decide(arithmetic.le(_ZERO, ratio[0] * ratio[1])) else self.ceil()
        return self._rounded(math.trunc)

    def round(self, digits: int | None = None) -> _Node:
        if digits is not None:
            return self.wrap_float(round(self.guard_float(), digits))
        whole = self.whole()
        return self._rounded(round) if whole is None else IntNode(whole)


def unknown_between(low: Polynomial, high: Polynomial) -> Polynomial:
    """Any integer in a range that is not empty."""
    return arithmetic.maximum(low, arithmetic.minimum(current().unknown(64), high))


def unknown_bool() -> BoolNode:
    return BoolNode(negate(at_most(current().unknown(8), 0)))


def unknown_float() -> Any:
    return wrap(FloatNode(lambda: give_up("the launcher needs the value of a float that the GPU computed")))


def wrap(value: Polynomial | _Node) -> Any:
    """As the launcher sees it."""
    if isinstance(value, Polynomial):
        return torch.SymInt(IntNode(value)) if value.constant is None else value.constant  # type: ignore[no-untyped-call]
    if isinstance(value, BoolNode):
        return value.formula if isinstance(value.formula, bool) else torch.SymBool(value)  # type: ignore[no-untyped-call]
    return torch.SymFloat(value)  # type: ignore[no-untyped-call]


def term_of(value: Any) -> Polynomial:
    return _term(value.node) if isinstance(value, torch.SymInt | torch.SymBool) else polynomial(operator.index(value))
