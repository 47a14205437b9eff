"""What the assumptions on contents come to at one shape."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any

from warpproof.inputs.assume import element_value
from warpproof.inputs.scope import Scope
from warpproof.inputs.solver import Solver, is_quantified
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.node import Node

_MAX_INSTANCES = 2**27
_BATCH = 2**18
_MAX_PINNED = 4096
_SMALL = 2**31
"""Products of two such numbers fit in 64 bits."""


class TooLarge(Exception):
    pass


def buffers_in(cond: Cond) -> set[int]:
    return {index for part in expr.walk(cond) if part.head == "Expr.element" and isinstance(index := part.args[0], int)}


def _last(holds: Callable[[int], bool], least: int, most: int) -> int:
    """The greatest number in the range for which `holds` may be true, if it is false from some number on."""
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if holds(middle) else (least, middle - 1)
    return least


def _extremes(solver: Solver, conds: Sequence[Cond], e: Expr, least: int, most: int) -> tuple[int, int]:
    """Bounds that the solver has shown, or else the ends of the range."""
    high = _last(lambda value: solver.possible([*conds, expr.le(expr.lit(value), e)]), least, most)
    return -_last(lambda value: solver.possible([*conds, expr.le(e, expr.lit(-value))]), -high, -least), high


class Assumed:
    def __init__(self, scope: Scope, inputs: Sequence[int], cells: Mapping[int, Mapping[int, int]]) -> None:
        """`cells` has the values of some tensors, by position among the arguments and by offset."""
        self._scope, self._inputs, self._cells = scope, inputs, cells
        self._tensors = scope.signature.tensors
        self._pins = [expr.eq(expr.input_(index), expr.lit(value)) for index, value in enumerate(inputs)]

    def _storage(self, index: int, dtype: Any) -> Any:
        """With signed values, as `Expr.element` reads them."""
        import numpy

        half = 2 ** ((integer_width(self._tensors[index].dtype) or 0) - 1)
        storage = numpy.zeros(max(self._cells[index]) + 1, dtype)
        storage[list(self._cells[index])] = [
            (value + half) % (2 * half) - half for value in self._cells[index].values()
        ]
        return storage

    def _values(self, e: Node, variables: Mapping[Node, Any], storages: Mapping[int, Any]) -> Any:
        """At many instances at once. Those whose subscripts are out of range read something, and do not use it."""
        import numpy

        if not any(part.head in ("Expr.bound", "Expr.element") for part in expr.walk(e)):
            return expr.evaluate(e, self._inputs)
        parts = [self._values(child, variables, storages) for child in expr.children(e)]
        match e.head.partition(".")[2], e.args:
            case "bound", _:
                return variables[e]
            case "element", (int(index), *_):
                offsets = numpy.clip(numpy.atleast_1d(parts[0]), 0, len(storages[index]) - 1)
                return storages[index][offsets.astype(numpy.int64)]
            case "div" | "mod" as name, _:
                divisor = parts[1] + (parts[1] == 0)
                return parts[0] // divisor if name == "div" else parts[0] % divisor
            case "not" | "and" | "or" as name, _:
                return getattr(numpy, f"logical_{name}")(*parts)
            case "min" | "max" as name, _:
                return getattr(numpy, f"{name}imum")(*parts)
        return getattr(operator, e.head.partition(".")[2])(*parts)

    def breach(self, cond: Cond) -> list[str]:
        """The elements that make it false, if any do. All its tensors must be given. Raises `TooLarge`."""
        import numpy

        parts = list(dict.fromkeys(expr.walk(cond)))
        solver, broken = Solver(self._pins), [expr.not_(cond)]
        if not solver.possible(broken):
            return []
        ends = {v: _extremes(solver, broken, v, -_SMALL, _SMALL) for v in parts if v.head == "Expr.bound"}
        sizes = [most - least + 1 for least, most in ends.values()]
        if (count := math.prod(sizes)) > _MAX_INSTANCES:
            raise TooLarge
        numbers = [*self._inputs, *(expr.constant(part) or 0 for part in parts)]
        numbers += [value for index in buffers_in(cond) for value in self._cells[index].values()]
        dtype = numpy.int64 if max(map(abs, numbers)) < _SMALL else object
        storages = {index: self._storage(index, dtype) for index in buffers_in(cond)}
        for start in range(0, count, _BATCH):
            steps = numpy.unravel_index(numpy.arange(start, min(count, start + _BATCH)), sizes) if sizes else ()
            variables = {v: (step + ends[v][0]).astype(dtype) for v, step in zip(ends, steps, strict=True)}
            if len(wrong := numpy.flatnonzero(numpy.logical_not(self._values(cond, variables, storages)))):
                instance = {v: values[wrong[:1]] for v, values in variables.items()}
                return [self._show(part, instance, storages) for part in parts if part.head == "Expr.element"]
        return []

    def _show(self, element: Expr, instance: Mapping[Node, Any], storages: Mapping[int, Any]) -> str:
        import numpy

        index = element.args[0]
        assert isinstance(index, int)
        offset = int(numpy.ravel(self._values(expr.children(element)[0], instance, storages))[0])
        return f"{self._cells[index].get(offset)} at element {offset} of `{self._tensors[index].name}`"

    def is_possible(self) -> bool:
        """False only if the tensors that are not given can have no contents."""
        rest = [cond for cond in self._scope.contract if buffers_in(cond) - self._cells.keys()]
        shared = {index for cond in rest for index in buffers_in(cond)} & self._cells.keys()
        known = [
            expr.eq(element_value(index, self._tensors[index].dtype, expr.lit(offset)), expr.lit(value))
            for index in shared
            for offset, value in self._cells[index].items()
        ]
        return not rest or not Solver([*self._pins, *known[:_MAX_PINNED], *rest]).contradictory()

    def range_of(self, index: int) -> tuple[int, int] | None:
        """Of every element of a tensor's storage, if the assumptions narrow it."""
        tensor = self._tensors[index]
        shape, strides = ([expr.evaluate(e, self._inputs) for e in part] for part in (tensor.shape, tensor.strides))
        if strides != [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]:
            return None
        # An assumption holds for all subscripts, and so for those of this one element.
        subscripts = [expr.bound(axis) for axis in range(len(shape))]
        conds = [cond for cond in self._scope.contract if index in buffers_in(cond) and is_quantified(cond)]
        for subscript, size in zip(subscripts, shape, strict=True):
            conds += expr.le(expr.lit(0), subscript), expr.lt(subscript, expr.lit(size))
        offset = reduce(expr.add, map(expr.mul, subscripts, tensor.strides), expr.lit(0))
        count = 2 ** (integer_width(tensor.dtype) or 0)
        whole = (-count // 2, count // 2 - 1) if tensor.dtype[0] == "i" else (0, count - 1)
        solver = Solver([*self._pins, *(cond for cond in self._scope.contract if not is_quantified(cond))])
        ends = _extremes(solver, conds, element_value(index, tensor.dtype, offset), *whole)
        return None if ends == whole else ends
