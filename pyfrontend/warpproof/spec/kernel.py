"""A lowered kernel: the Lean value, and what is needed to talk about it in the source's terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from warpproof.errors import Location
from warpproof.spec.node import Node


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Literal["int", "float", "pointer"]
    dtype: str
    """The MLIR scalar type, such as `i32` or `bf16`; for a pointer, what it points to."""


@dataclass(frozen=True)
class Origin:
    """Where a register comes from."""

    operation: str
    """The TTIR operation, such as `tt.load`; `argument` for a parameter of the kernel."""
    name: str | None
    """The source variable, where the IR records one."""
    location: Location | None
    """The innermost place in the user's code; failing that, the line of the TTIR."""


@dataclass(frozen=True)
class Kernel:
    name: str
    parameters: tuple[Parameter, ...]
    value: Node
    """A `Ttir.Kernel`. Its registers are defined in increasing order, starting at 3."""
    origins: Mapping[int, Origin]
    """For every register and loop id."""
    unchecked: tuple[str, ...] = ()
    """A sentence for each kind of promise that the compiler trusts and no theorem covers, with its lines."""
