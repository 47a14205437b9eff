"""What a launcher returns, and what its reference says that should be."""

from dataclasses import dataclass

from warpproof.spec.expr import Expr
from warpproof.spec.node import Node


@dataclass(frozen=True)
class Returned:
    """A tensor as the launcher leaves it. The element at `i` is at `offset + sum(i[k] * strides[k])`."""

    buffer: int | None
    """None if PyTorch computed it, and not a kernel."""
    offset: Expr
    shape: tuple[Expr, ...]
    strides: tuple[Expr, ...]


@dataclass(frozen=True)
class Output:
    """A returned tensor, with the reference's value of each element."""

    buffer: int
    offset: Expr
    shape: tuple[Expr, ...]
    strides: tuple[Expr, ...]
    formula: Node
    """A `Formula Index` over the initial memory. Outside its folds, `Expr.bound k` is the index on axis `k`."""


@dataclass(frozen=True)
class Reference:
    outputs: tuple[tuple[Output, ...], ...] = ()
    """For each path of the launcher. Empty if there is a `problem`."""
    problem: str | None = None
    """Why there is nothing to prove: the reference cannot be traced, or does not match the launcher."""
