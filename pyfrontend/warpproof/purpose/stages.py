"""Cuts a reference into stages, so that nothing costly is computed twice.

Each tensor of floats that it computes is first a stage. Those whose elements are read once are then written out again.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import torch

from warpproof.inputs.polynomial import Polynomial, polynomial
from warpproof.purpose.tensors import Tensor
from warpproof.purpose.views import View
from warpproof.reference import indices
from warpproof.reference.contents import Contents, Layout
from warpproof.reference.elements import Element, integer
from warpproof.reference.indices import ZERO, Index, Substitution
from warpproof.spec.node import Node, node


def position_in(view: View, index: Index) -> Polynomial:
    return indices.recombined(sum((i * s for i, (_, s) in zip(index, view.axes, strict=True)), polynomial(view.offset)))


def index_at(shape: Sequence[int], position: Polynomial) -> list[Polynomial]:
    """Of the element that has this position in row-major order."""
    index = []
    for extent, step in View.dense(shape).axes:
        digit, position = indices.divide(position, polynomial(step)) if extent > 1 else (ZERO, position)
        index.append(digit)
    return index


@dataclass(frozen=True)
class _Stage:
    shape: tuple[int, ...]
    variables: Index
    element: Element


def _reads(element: Element, loops: Index) -> Iterator[tuple[Element, Index]]:
    """Each read of a stage, with the variables that change around it."""
    if element.op == "stage":
        yield element, loops
    is_loop = element.variable is not None and element.term.constant != 1
    for arg in element.args:
        yield from _reads(arg, [*loops, element.variable] if is_loop and element.variable else loops)


def _is_data(element: Element) -> bool:
    return element.op in ("load", "stage", "fold") or any(map(_is_data, element.args))


class StagedContents(Contents):
    """An element of a stage is an `Element` whose operands are its index."""

    def __init__(self, inputs: Sequence[Tensor], tables: Mapping[int, object]) -> None:
        super().__init__()
        self._inputs, self._tables = inputs, tables
        self._stages: list[_Stage] = []

    def initial(self, buffer: int, dtype: str, offset: Polynomial) -> Element:
        if buffer in self._tables:
            return super().initial(buffer, dtype, offset)
        tensor = self._inputs[buffer]
        view = tensor.view.in_elements(tensor.size, tensor.view.offset).merged()
        return Element("load", param=buffer, term=position_in(view, index_at(view.shape, offset)))

    def define(self, tensor: torch.Tensor, index: Index, element: Element | str, layout: Layout | None = None) -> None:
        shape = [size.constant or 0 for size in (layout or Layout.of(tensor)).shape]
        is_computed = isinstance(element, Element) and element.op not in ("load", "stage") and _is_data(element)
        if isinstance(element, Element) and is_computed and tensor.dtype.is_floating_point and all(shape):
            self._stages.append(_Stage(tuple(shape), index, element))
            element = Element("stage", *map(integer, index), param=len(self._stages) - 1)
        super().define(tensor, index, element, layout)

    def _kept(self, outputs: Sequence[tuple[Index, Element]]) -> list[int]:
        reads = Counter[int]()

        def count(variables: Index, element: Element) -> None:
            for read, loops in _reads(element, [each for each in variables if each != ZERO]):
                own = [arg.term for arg in read.args]
                reads[read.param] += 1 if all(loop in own for loop in loops) else 2

        for output in outputs:
            count(*output)
        for number, stage in reversed(list(enumerate(self._stages))):
            if reads[number]:
                count(stage.variables, stage.element)
        return sorted(number for number, times in reads.items() if times > 1)

    def formulas(self, outputs: Sequence[tuple[Index, Element]]) -> tuple[tuple[Node, ...], list[Node]]:
        """The `Stage`s, and the formula of each output, which is given with the variables of its axes."""
        buffers = {number: len(self._inputs) + at for at, number in enumerate(self._kept(outputs))}

        def written_out(element: Element) -> Element:
            if element.op != "stage":
                args = map(written_out, element.args)
                return Element(element.op, *args, param=element.param, term=element.term, variable=element.variable)
            stage, index = self._stages[element.param], [arg.term for arg in element.args]
            if element.param in buffers:
                return Element("load", param=buffers[element.param], term=position_in(View.dense(stage.shape), index))
            return written_out(stage.element.substitute(Substitution(stage.variables, index)))

        kept = [self._stages[number] for number in buffers]
        stages = tuple(node("Stage.mk", s.shape, written_out(s.element).to_node(s.variables)) for s in kept)
        return stages, [written_out(element).to_node(variables) for variables, element in outputs]
