"""How the rule for a PyTorch operation is declared, and what it is given."""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from warpproof.inputs.formula import equal
from warpproof.inputs.polynomial import Polynomial
from warpproof.reference.contents import Contents, settled
from warpproof.reference.elements import Element, if_less, integer, literal
from warpproof.reference.indices import ONE, ZERO, Index
from warpproof.trace.branch import current
from warpproof.trace.numbers import float_name
from warpproof.trace.places import give_up

_F = TypeVar("_F", bound=Callable[..., Any])
_LARGEST_POWER = 16

ELEMENTS: dict[str, Callable[..., Element]] = {}
"""Given a `Result` and the operation's arguments, each gives the element at the result's index."""
DEFINITIONS: dict[str, Callable[..., Any]] = {}
"""Operations written in terms of others. `NotImplemented` leaves a call to `ELEMENTS`."""


def _declare(table: dict[str, Any], names: str) -> Callable[[_F], _F]:
    def declare(function: _F) -> _F:
        table.update(dict.fromkeys(names.split(), function))
        return function

    return declare


def element_of(names: str) -> Callable[[_F], _F]:
    return _declare(ELEMENTS, names)


def definition_of(names: str) -> Callable[[_F], _F]:
    return _declare(DEFINITIONS, names)


def shape_of(tensor: torch.Tensor) -> list[Polynomial]:
    return [settled(size) for size in tensor.shape]


def stand_in(number: Any) -> Any:
    """A plain number of a symbolic number's type."""
    return {torch.SymInt: 1, torch.SymFloat: 1.0, torch.SymBool: True}[type(number)]


def power(base: Element, exponent: float) -> Element:
    if exponent < 0:
        return integer(1) / power(base, -exponent)
    if exponent == 0.5:
        return Element("sqrt", base)
    if exponent == int(exponent) and exponent <= _LARGEST_POWER:
        return math.prod([base] * (int(exponent) - 1), start=base) if exponent else integer(1)
    if exponent == int(exponent):
        give_up(f"`pow` has a whole exponent above {_LARGEST_POWER}")
    general = Element("exp", literal(exponent) * Element("log", base))
    return if_less(integer(0), base, general, Element("sqrt", base))


@dataclass(frozen=True)
class Result:
    """The tensor that PyTorch made, and an index into it."""

    contents: Contents
    parameters: Set[str]
    """The names of the floats that the launcher computes from sizes and passes to kernels."""
    dtype: torch.dtype
    shape: Index
    index: Index

    def at(self, tensor: torch.Tensor, index: Index) -> Element:
        return self.contents.at(tensor, index)

    def broadcast(self, tensor: torch.Tensor, shape: Index, index: Index) -> Element:
        skipped = len(shape) - tensor.dim()
        own = [
            i if size == wanted or (size != ONE and current().decide(equal(size, wanted))) else ZERO
            for size, wanted, i in zip(shape_of(tensor), shape[skipped:], index[skipped:], strict=True)
        ]
        return self.at(tensor, own)

    def read(self, operand: Any) -> Element:
        """Of a number, or of a tensor that is broadcast to the result."""
        if isinstance(operand, torch.Tensor):
            return self.broadcast(operand, self.shape, self.index)
        if isinstance(operand, torch.SymFloat):
            return self._float(operand.node.origin)
        if isinstance(operand, complex):
            give_up("a number is complex")
        return self._float(operand) if isinstance(operand, float) else integer(settled(operand))

    def _float(self, origin: Any) -> Element:
        if origin is None:
            give_up("a float that was read from a tensor is used as a number")
        if isinstance(origin, float):
            return literal(origin, "f64" if self.dtype == torch.float64 else "f32")
        if (name := float_name(origin)) in self.parameters:
            return Element("parameter", param=name)
        match origin:
            case Polynomial():
                return integer(origin)
            case "pow", base, float(exponent):
                return power(self._float(base), exponent)
            case "pos", operand:
                return self._float(operand)
            case (
                "add" | "sub" | "mul" | "truediv" | "neg" | "abs" | "min" | "max" | "sqrt" | "exp" | "log",
                *operands,
            ):
                return Element(origin[0].removeprefix("true"), *map(self._float, operands))
        give_up(f"`{origin[0]}` is applied to a float that depends on the sizes")
