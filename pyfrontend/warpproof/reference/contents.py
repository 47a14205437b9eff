"""What each storage of the reference holds. A view is read through its strides, so views need no rules."""

from dataclasses import dataclass, replace
from typing import Any

import torch

from warpproof.inputs.assume import element_value
from warpproof.inputs.formula import Formula as Condition
from warpproof.inputs.formula import all_of, equal
from warpproof.inputs.polynomial import Polynomial, from_expr
from warpproof.reference import indices
from warpproof.reference.elements import TRUE, UNDEFINED, Element, choose, integer, literal, select
from warpproof.reference.indices import ONE, ZERO, Index, Substitution
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import TensorInput
from warpproof.trace import arithmetic
from warpproof.trace.memory import identity
from warpproof.trace.numbers import term_of
from warpproof.trace.places import give_up

LARGEST_TABLE = 128


@dataclass(frozen=True)
class Layout:
    shape: Index
    strides: Index
    offset: Polynomial = ZERO

    @staticmethod
    def of(tensor: torch.Tensor) -> "Layout":
        shape, strides = ([settled(n) for n in part] for part in (tensor.shape, tensor.stride()))
        return Layout(shape, strides, settled(tensor.storage_offset()))

    def position(self, index: Index) -> Polynomial:
        return indices.recombined(sum((i * step for i, step in zip(index, self.strides, strict=True)), self.offset))

    def _order(self) -> list[int]:
        """The axes that have several elements, outermost first."""
        left = [axis for axis, size in enumerate(self.shape) if size != ONE]
        order, steps = [], [ONE, ONE]
        while left:
            axis = next((axis for axis in reversed(left) if self.strides[axis] in steps), None)
            if axis is None:
                give_up("a view is taken of a tensor that has gaps and was written in place")
            left.remove(axis)
            order.append(axis)
            size = self.shape[axis]
            steps = [self.strides[axis] * size, self.strides[axis] * arithmetic.maximum(size, ONE)]
        return order[::-1]

    def index_of(self, view: "Layout", index: Index) -> list[Polynomial]:
        """Where an element of a view is in this layout, which covers the storage."""
        result = [ZERO] * len(self.shape)
        axes = list(zip(self.shape, self.strides, strict=True))
        own = zip(index, view.shape, view.strides, strict=True)
        moving = [(i, (size, stride)) for i, size, stride in own if ZERO not in (i, stride)]
        is_permutation = len({axis for _, axis in moving}) == len(moving) and all(axis in axes for _, axis in moving)
        if is_permutation and view.offset == ZERO:
            for i, axis in moving:
                result[axes.index(axis)] = i
            return result
        rest = view.position(index)
        for number in self._order():
            result[number], rest = indices.divide(rest, self.strides[number])
        return result


def settled(size: Any) -> Polynomial:
    return arithmetic.settle(term_of(size))


@dataclass(frozen=True)
class _Stored:
    owner: torch.Tensor
    """Kept alive, so that no other storage gets its identity."""
    layout: Layout
    variables: Index
    element: Element | str
    """A string says why nothing is known."""
    argument: tuple[int, str] | None = None
    """The buffer and its type, while it has its initial contents."""


def table(elements: list[Element], position: Polynomial) -> Element:
    result = elements.pop() if elements else UNDEFINED
    for number, element in reversed(list(enumerate(elements))):
        result = choose(equal(position, number), element, result)
    return result


class Contents:
    def __init__(self) -> None:
        self._stored: dict[int, _Stored] = {}

    def initial(self, buffer: int, dtype: str, offset: Polynomial) -> Element:
        """An element of an argument, by its position in the storage."""
        if integer_width(dtype) is None:
            return Element("load", param=buffer, term=offset)
        value = integer(from_expr(element_value(buffer, dtype, offset.expr)))
        return select(value, TRUE, integer(0)) if dtype == "bool" else value

    def add_argument(self, tensor: torch.Tensor, buffer: int, declared: TensorInput) -> None:
        layout = Layout.of(tensor)
        index = indices.variables(layout.shape)
        element = self.initial(buffer, declared.dtype, layout.position(index))
        self._stored[identity(tensor)] = _Stored(tensor, layout, index, element, (buffer, declared.dtype))

    def knows(self, tensor: torch.Tensor) -> bool:
        return identity(tensor) in self._stored

    def is_initial(self, tensor: torch.Tensor) -> bool:
        return self._stored[identity(tensor)].argument is not None

    def define(self, tensor: torch.Tensor, index: Index, element: Element | str, layout: Layout | None = None) -> None:
        self._stored[identity(tensor)] = _Stored(tensor, layout or Layout.of(tensor), index, element)

    def adopt(self, tensor: torch.Tensor) -> None:
        """Takes in a tensor that was made before the reference was called."""
        if self.knows(tensor):
            return
        if tensor.is_meta:
            give_up("the reference uses a GPU tensor that is neither an argument nor computed from them")
        count = tensor.untyped_storage().nbytes() // tensor.element_size()
        if count > LARGEST_TABLE:
            give_up(f"a constant tensor has more than {LARGEST_TABLE} elements")
        precision = "f64" if tensor.dtype == torch.float64 else "f32"
        values = tensor.detach().as_strided([count], [1], 0).tolist()
        elements = [literal(value, precision) if isinstance(value, float) else integer(int(value)) for value in values]
        layout = Layout([term_of(count)], [ONE])
        index = indices.variables(layout.shape)
        self.define(tensor, index, table(elements, index[0]), layout)

    def _find(self, tensor: torch.Tensor) -> tuple[_Stored, Element]:
        self.adopt(tensor)
        stored = self._stored[identity(tensor)]
        if isinstance(stored.element, str):
            give_up(stored.element)
        if stored.owner.dtype != tensor.dtype:
            give_up("`view` reads the bits of a tensor as another type")
        return stored, stored.element

    def at(self, tensor: torch.Tensor, index: Index) -> Element:
        stored, element = self._find(tensor)
        view = Layout.of(tensor)
        if stored.argument:
            return self.initial(*stored.argument, view.position(index))
        # New variables are surely in range, while `index` may be so only under a condition.
        own = indices.variables(view.shape)
        inner = map(Substitution(own, index).term, stored.layout.index_of(view, own))
        return element.substitute(Substitution(stored.variables, list(inner)))

    def write(self, tensor: torch.Tensor, index: Index, value: Element) -> None:
        """`index` holds the variables of `value`."""
        stored, old = self._find(tensor)
        view = Layout.of(tensor)
        inverse: dict[Polynomial, Polynomial] = {ZERO: ZERO}
        inside: list[Condition] = []
        for target, source in zip(stored.variables, stored.layout.index_of(view, index), strict=True):
            moving = [(i, size) for i, size in zip(index, view.shape, strict=True) if i.atom and i.atom in source.text]
            if not moving:
                inside.append(equal(target, source))
                continue
            i, size = moving[0]
            step, start = source.split(i)
            if i in inverse or "bound" in start.text or (step.constant or 0) < 1:
                give_up("an assignment goes through a view that is neither a slice nor a transposition")
            inverse[i], remainder = indices.divide(target - start, step)
            inside += [indices.within(inverse[i], size), equal(remainder, 0)]
        if not all(i in inverse for i in index):
            give_up("an assignment writes one element several times")
        new = value.substitute(Substitution(index, [inverse[i] for i in index]))
        condition = all_of(part for part in inside if not indices.holds(part))
        self._stored[identity(tensor)] = replace(stored, element=choose(condition, new, old), argument=None)
