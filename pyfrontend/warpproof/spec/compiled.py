"""A kernel that Triton compiled to PTX, with what the launcher passed it at one shape."""

from collections.abc import Mapping
from dataclasses import dataclass

from warpproof.errors import Location, Unsupported


@dataclass(frozen=True)
class Scalar:
    type: str
    """As in input.json."""
    value: int | float | None
    """`None` if it may have any."""


@dataclass(frozen=True)
class Pointer:
    buffer: str | None
    """`None` for the null pointer."""
    offset: int = 0
    """In bytes."""


@dataclass(frozen=True)
class TensorMap:
    """One that the host builds. Dimensions are innermost first."""

    base: Pointer
    element_type: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In bytes, without the innermost."""
    box: tuple[int, ...]
    swizzle: str


Parameter = Scalar | Pointer | TensorMap


@dataclass(frozen=True)
class Allocation:
    """A storage as a launch finds it."""

    bytes: int
    dtype: str
    """PyTorch's name."""
    runs: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """The integers that are known, each run with the offset of its first byte."""
    source: str | None = None
    """The tensor argument from which all its elements come."""
    computed: bool = False
    """Something has computed those elements that are not known, so they need not be arbitrary."""
    read_only: bool = False
    """What is known of it is kept for later launches."""


@dataclass(frozen=True)
class PtxLaunch:
    kernel: str
    module: str
    is_gluon: bool
    location: Location | None
    constants: Mapping[str, int | float | bool | str]
    ptx: str
    scatters: bool
    """Its author, and not only a layout, chooses addresses in shared memory."""
    grid: tuple[int, int, int]
    """In blocks."""
    threads: int
    cluster: int
    shared_bytes: int
    parameters: tuple[Parameter, ...]
    buffers: Mapping[str, Allocation]


@dataclass(frozen=True)
class PtxTrace:
    launches: tuple[PtxLaunch, ...]
    assumptions: tuple[str, ...]
    gaps: tuple[Unsupported, ...]
    """Why some launches may be missing."""
