"""The conditions that a mask could test, spelled in the kernel's own names."""

import ast
import itertools
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from warpproof.repairs.code import Function, argument, callee, is_pure, nodes, operands, sliced_axes, unsubscripted
from warpproof.repairs.faults import Lanes
from warpproof.repairs.points import Flags, Numbers
from warpproof.trace.probes import Probe

Values = Mapping[Probe, Numbers]
Axes = tuple[int, ...]

_MAX_EXPRESSIONS = 120
_MAX_INDICES = 20
_MAX_FACTORS = 14
_STRANGER_COST = 6
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq}
_COMPARISONS["!="] = operator.ne
_SIGNS: dict[type[ast.cmpop], tuple[str, ...]] = {
    ast.Lt: ("<", ">="),
    ast.LtE: ("<=", ">", "<"),
    ast.Gt: (">", "<="),
    ast.GtE: (">=", "<"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
}
"""Each with its opposite, and with what it is often a slip for."""
_LIMITS: dict[str, tuple[Callable[..., Any], bool]] = {
    "{} * {}": (operator.mul, True),
    "{} + {}": (operator.add, True),
    "{} - {}": (operator.sub, False),
    "({} + 1) * {}": (lambda a, b: (a + 1) * b, False),
    "{} // {}": (lambda a, b: a // np.maximum(b, 1), False),
}
"""Each with whether it is commutative."""


def _atom(text: str) -> str:
    is_atom = isinstance(ast.parse(text, mode="eval").body, ast.Name | ast.Call | ast.Subscript | ast.Constant)
    return text if is_atom else f"({text})"


@dataclass(frozen=True, eq=False)
class Operand:
    text: str
    axes: Axes
    cost: int
    at: Callable[[Values], Any]

    def spelled(self, axes: Axes, alone: bool = False) -> str:
        """As part of a tensor that has these axes of the access."""
        if self.axes in ((), axes):
            is_loose = any(word in self.text for word in (" & ", " | ", " ^ ", " if ")) and not alone
            return _atom(self.text) if is_loose else self.text
        return f"{_atom(self.text)}[{', '.join(':' if axis in self.axes else 'None' for axis in axes)}]"


@dataclass(frozen=True, eq=False)
class Condition:
    left: Operand
    comparison: str | None = None
    right: Operand | None = None
    is_written: bool = False
    """The kernel tests it, or its opposite, somewhere else."""

    @property
    def cost(self) -> int:
        if self.right is None:
            return self.left.cost + 1
        if self.is_written:
            return 1 + self.left.cost + self.right.cost
        return 3 + self.left.cost + self.right.cost + (self.comparison not in ("<", ">="))

    def spelled(self, axes: Axes) -> str:
        if self.right is None:
            return self.left.spelled(axes, alone=True)
        return f"{self.left.spelled(axes)} {self.comparison} {self.right.spelled(axes)}"

    def at(self, values: Values) -> Flags:
        left = self.left.at(values)
        holds = left != 0 if self.right is None else _COMPARISONS[self.comparison or ""](left, self.right.at(values))
        return np.asarray(holds, dtype=np.bool_)


def expressions_near(function: Function, access: ast.Call) -> list[str]:
    """Those worth a probe, the nearest to the address first."""
    pointer = argument(access, "pointer")
    assert pointer is not None
    found: list[ast.expr] = []
    for source in function.sources(pointer):
        terms = operands(source, ast.Add)
        found += nodes(source, ast.Name)
        found += (unsubscripted(part) for part in nodes(source, ast.BinOp))
        found += (call for call in nodes(source, ast.Call) if callee(call) == "arange")
        for start, stop in itertools.combinations(range(1, len(terms) + 1), 2):
            found.append(ast.parse(" + ".join(map(ast.unparse, terms[start:stop])), mode="eval").body)
    comparisons = nodes(function.node, ast.Compare)
    sides = [unsubscripted(side) for each in comparisons for side in (each.left, *each.comparators)]
    programs = [f"{function.language}.{name}({axis})" for name in ("program_id", "num_programs") for axis in range(3)]
    names = [name for name in nodes(function.node, ast.Name) if function.bindings(name.id) or name.id.isupper()]
    near, tested, others = (
        [ast.unparse(node) for node in part if is_pure(node)] for part in (found, [*sides, *comparisons], names)
    )
    every = [*near[: _MAX_EXPRESSIONS // 2], *programs, *tested, *function.parameters, *others]
    return list(dict.fromkeys(every))[:_MAX_EXPRESSIONS]


def _constant(value: int) -> Operand:
    return Operand(str(value), (), 1, lambda _: value)


def _applied(form: str, function: Callable[..., Any], a: Operand, b: Operand) -> Operand:
    text = form.format(_atom(a.text), _atom(b.text))
    return Operand(text, a.axes, a.cost + b.cost + 1, lambda values: function(a.at(values), b.at(values)))


def _ranges(function: Function, node: ast.expr) -> set[ast.Call]:
    return {call for source in function.sources(node) for call in nodes(source, ast.Call) if callee(call) == "arange"}


class _Layout:
    """Tells vectors apart by the `tl.arange` that they come from. In a square tile, any of them fits either axis."""

    def __init__(self, function: Function, access: ast.Call) -> None:
        self._function, self._line = function, access.lineno
        pointer = argument(access, "pointer") or access
        self._own = _ranges(function, pointer)
        self._axes: dict[ast.Call, set[Axes]] = {}
        for source in function.sources(pointer):
            for part in nodes(source, ast.Subscript):
                for call in _ranges(function, part.value) if isinstance(part.slice, ast.Tuple) else ():
                    self._axes.setdefault(call, set()).add(sliced_axes(part))

    def _ranges_of(self, text: str) -> set[ast.Call]:
        return _ranges(self._function, ast.increment_lineno(ast.parse(text, mode="eval").body, self._line - 1))

    def is_transposed(self, text: str, axes: Axes) -> bool:
        """Whether the address lays this vector along another axis."""
        return any(axes not in self._axes.get(call, {axes}) for call in self._ranges_of(text))

    def is_stranger(self, text: str) -> bool:
        """Whether it counts lanes that the address does not."""
        return text not in map(ast.unparse, self._own) and not self._ranges_of(text) <= self._own


class Vocabulary:
    def __init__(self, function: Function, access: ast.Call, expressions: Sequence[str], lanes: Lanes) -> None:
        self.values = lanes.values
        self.axes = tuple(range(1 + max((axis for probe in lanes.values for axis in probe.axes), default=-1)))
        """Those of the access."""
        layout = _Layout(function, access)
        self._booleans: list[Operand] = []
        self._numbers: list[Operand] = []
        self._varying: set[Operand] = set()
        same_launch = lanes.launches[1:] == lanes.launches[:-1]
        for probe in sorted(lanes.values, key=lambda probe: probe.number):
            text, values = expressions[probe.number], lanes.values[probe]
            if len(probe.axes) == 1 and len(self.axes) == 2 and layout.is_transposed(text, probe.axes):
                continue
            is_short = text.isidentifier() or text.isdigit()
            # In a contiguous tensor a stride equals a size, but it is the size that stays right for any other.
            cost = (1 if is_short else 2) + ("stride" in text.lower()) + _STRANGER_COST * layout.is_stranger(text)
            operand = Operand(text, probe.axes, cost, operator.itemgetter(probe))
            (self._booleans if probe.is_boolean else self._numbers).append(operand)
            if probe.axes or ((values[1:] != values[:-1]) & same_launch).any() or _is_exceptional(values):
                self._varying.add(operand)

    def operand(self, node: ast.expr, axes: Axes | None = None) -> Operand | None:
        text = ast.unparse(node)
        return next((o for o in (*self._numbers, *self._booleans) if o.text == text and axes in (None, o.axes)), None)

    def _written(self, flag: Operand) -> list[Condition]:
        match ast.parse(flag.text, mode="eval").body:
            case ast.Compare(left=left, ops=[comparison], comparators=[right]) if type(comparison) in _SIGNS:
                axes = sliced_axes(left) if isinstance(left, ast.Subscript) else flag.axes
                if (index := self.operand(unsubscripted(left), axes)) and (limit := self.operand(right, ())):
                    return [Condition(index, sign, limit, is_written=True) for sign in _SIGNS[type(comparison)]]
        return [Condition(flag, is_written=True)]

    def conditions(self) -> Iterator[Condition]:
        """Each depends on the lane, the program, the iteration or the data: none turns off a whole launch."""
        yield from (each for flag in self._booleans if flag in self._varying for each in self._written(flag))
        zero, one = _constant(0), _constant(1)
        scalars = [each for each in self._numbers if not each.axes]
        factors = [each for each in scalars if each.text.isidentifier() or "program_id" in each.text][:_MAX_FACTORS]
        limits = [_applied("{} - {}", operator.sub, scalar, one) for scalar in scalars]
        for form, (function, commutes) in _LIMITS.items():
            pairs = itertools.combinations(factors, 2) if commutes else itertools.permutations(factors, 2)
            limits += (_applied(form, function, a, b) for a, b in pairs)
        for number, index in enumerate(each for each in self._numbers if each in self._varying):
            peers = [each for each in self._numbers if each.axes in ((), index.axes) and each is not index]
            yield from (Condition(index, comparison, zero) for comparison in (">=", ">", "==", "!="))
            yield from (Condition(index, comparison, peer) for peer in peers for comparison in ("<", ">=", "<=", "!="))
            if number < _MAX_INDICES:
                yield from (Condition(index, "<", limit) for limit in limits)
                for factor in factors:
                    scaled = _applied("{} * {}", operator.mul, index, factor)
                    yield from (Condition(scaled, "<", limit) for limit in scalars if limit is not factor)


def _is_exceptional(values: Numbers) -> bool:
    """A padding index may be the only one of its launch."""
    return bool(values.min() < 0 <= values.max())
