"""A concrete input on which patches are tried."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from warpproof.refute.execute import Contents, Program
from warpproof.report.wording import assignments
from warpproof.spec import expr
from warpproof.spec.expr import Expr
from warpproof.spec.launcher import Path


@dataclass(frozen=True, eq=False)
class Input:
    dims: Mapping[str, int]
    contents: Mapping[int, Contents]
    """Of the tensor arguments, by buffer."""
    config: int = 0
    """Which of an autotuner's configurations runs."""
    is_small: bool = True
    """Whether the whole launcher can be run on it."""
    programs: tuple[Program, ...] = ()
    """Those that a counterexample names."""
    constrained: Sequence[int] = field(default=(), repr=False)
    """The buffers whose contents the contract speaks of."""

    def value(self, e: Expr) -> int:
        return expr.evaluate(e, list(self.dims.values()), lambda b, at: int(self.contents.get(b, Contents())[at]))

    def takes(self, path: Path) -> bool:
        return all(map(self.value, path.guards))

    def __str__(self) -> str:
        return assignments(self.dims)


def offsets_of(start: int, shape: Sequence[int], strides: Sequence[int]) -> list[int]:
    """Of a tensor's elements, in row-major order."""
    return [start + sum(map(int.__mul__, index, strides)) for index in itertools.product(*map(range, shape))]
