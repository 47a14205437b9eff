"""Chooses what masked-off lanes hold, by following each choice through the source to the reductions that it feeds."""

import ast
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass

from warpproof.repairs.code import Function, argument, callee, nodes
from warpproof.spec.dtypes import integer_width

_IDENTITIES = {
    **dict.fromkeys(("sum", "cumsum", "dot", "xor_sum", "atomic_add"), 0.0),
    **dict.fromkeys(("max", "argmax"), -math.inf),
    **dict.fromkeys(("min", "argmin"), math.inf),
    "cumprod": 1.0,
}
_CHOICES = (0.0, -math.inf, math.inf, 1.0)
_EXACT: dict[str, Callable[[float], float]] = {
    **dict.fromkeys(("to", "cast", "trans", "reshape", "view", "expand_dims", "broadcast_to"), lambda x: x),
    "abs": abs,
    "exp": math.exp,
    "exp2": math.exp2,
    "sqrt": math.sqrt,
    "log": lambda x: math.log(x) if x else -math.inf,
}
_ARITHMETIC: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass(frozen=True)
class _Lane:
    """What a masked-off lane holds. NaN stands for a value that depends on the data."""

    value: float
    is_magnitude: bool = False
    """No other lane is negative."""


def _combined(operation: ast.operator, left: _Lane | None, right: _Lane | None) -> _Lane | None:
    """An operand that does not come from the load is taken to be finite, and positive if it is a factor."""
    if left is None and right is None:
        return None
    is_factor = isinstance(operation, ast.Mult | ast.Div)
    a, b = (1.0 if lane is None else lane.value for lane in (left, right))
    if isinstance(operation, ast.Mult) and 0 in (a, b) and not (math.isinf(a) or math.isinf(b)):
        return _Lane(0.0, left == right)
    if type(operation) not in _ARITHMETIC or (isinstance(operation, ast.Div) and b == 0):
        return _Lane(math.nan)
    value = _ARITHMETIC[type(operation)](a, b)
    is_known = (left and right) or math.isinf(value) or (is_factor and value == 0)
    return _Lane(value if is_known else math.nan)


class _Flow:
    def __init__(self, function: Function, load: ast.Call, fill: float) -> None:
        self._load, self._fill = load, fill
        self._names: dict[str, _Lane | None] = {}
        self.spoiled: dict[ast.Call | ast.BinOp, float] = {}
        """The reductions that the lane disturbs, with their identities, and the integer divisions by it."""
        for statement in nodes(function.node, ast.stmt):
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    self._names[name] = self._lane(value)
                case ast.AugAssign(target=ast.Name(id=name), op=operation, value=value):
                    self._names[name] = self._accumulated(operation, self._names.get(name), self._lane(value))
                case ast.Expr(value=value) | ast.Assign(value=value) | ast.Return(value=ast.expr() as value):
                    self._lane(value)

    @staticmethod
    def _accumulated(operation: ast.operator, total: _Lane | None, part: _Lane | None) -> _Lane | None:
        """Adding nothing leaves an accumulator as the other iterations made it."""
        is_neutral = part is not None and part.value == (1 if isinstance(operation, ast.Mult) else 0)
        return total if is_neutral else _combined(operation, total, part)

    def _lane(self, node: ast.expr) -> _Lane | None:
        match node:
            case ast.Name(id=name):
                return self._names.get(name)
            case ast.Subscript(value=value) | ast.Attribute(value=value, attr="T"):
                return self._lane(value)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return (lane := self._lane(operand)) and _Lane(-lane.value)
            case ast.BinOp(left=left, op=operation, right=right):
                first, second = self._lane(left), self._lane(right)
                if isinstance(operation, ast.FloorDiv | ast.Mod) and second and second.value != 1:
                    self.spoiled[node] = 1.0
                if isinstance(operation, ast.Add) and first is None:
                    return self._accumulated(operation, first, second)
                return _combined(operation, first, second)
            case ast.Call():
                return self._called(node)
        return None

    def _called(self, call: ast.Call) -> _Lane | None:
        if call is self._load:
            return _Lane(self._fill)
        name = callee(call) or ""
        receiver = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        lanes = [lane for operand in (*receiver, *call.args) if (lane := self._lane(operand))]
        if not lanes or name in ("where", "load", "store"):
            return None
        if name in _IDENTITIES:
            identity = 0.0 if lanes[0].is_magnitude and lanes[0].value == 0 and "max" in name else _IDENTITIES[name]
            if all(lane.value != identity for lane in lanes):
                self.spoiled[call] = identity
            return None
        if name in ("maximum", "minimum") and lanes[0].value == _IDENTITIES[name[:3]]:
            return None
        try:
            return _Lane(_EXACT[name](lanes[0].value), name in ("abs", "exp", "exp2", "sqrt") or lanes[0].is_magnitude)
        except (KeyError, ValueError, OverflowError):
            return _Lane(math.nan)


def literal(value: float, dtype: str) -> str:
    width = integer_width(dtype)
    if not math.isinf(value):
        return str(value if width is None else int(value))
    if width is None:
        return f'{"-" * (value < 0)}float("inf")'
    lowest = -(2 ** (width - 1)) if dtype.startswith("i") else 0
    return str(lowest if value < 0 else lowest + 2**width - 1)


def best_fill(function: Function, load: ast.Call) -> float:
    """The one that disturbs the fewest reductions; zero unless another is better."""
    return min(_CHOICES, key=lambda fill: len(_Flow(function, load, fill).spoiled))


def present_fill(load: ast.Call) -> float:
    """NaN if the load has none, or one that is not a plain constant."""
    other = argument(load, "other")
    text = ast.unparse(other).replace("float(", "").replace("math.", "") if other else ""
    try:
        return float(text.replace("'", "").replace(")", ""))
    except ValueError:
        return math.nan


def spoiled_reductions(function: Function, load: ast.Call, fill: float) -> dict[ast.Call, float]:
    spoiled = _Flow(function, load, fill).spoiled
    return {call: identity for call, identity in spoiled.items() if isinstance(call, ast.Call)}
