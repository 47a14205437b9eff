"""What a front end learns of a launcher: `Spec/Ttir/Launcher.lean`, with the names that reports need."""

from dataclasses import dataclass

from warpproof.errors import Location
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.kernel import Kernel
from warpproof.spec.reference import Reference, Returned

GRID_LIMITS = (2**31 - 1, 65535, 65535)
"""CUDA starts no program of a larger grid."""


@dataclass(frozen=True)
class Buffer:
    """One storage."""

    name: str
    """The argument's name; for an allocation, the launcher's variable if known, else the kernel's parameter."""
    dtype: str
    """As in `--arg`, such as `f32` or `u8`."""
    size: Expr
    """In elements."""


@dataclass(frozen=True)
class TensorInput:
    """A tensor argument. The first buffers of every path are the storages of these, in order."""

    name: str
    dtype: str
    shape: tuple[Expr, ...]
    strides: tuple[Expr, ...]
    size: Expr
    """Of its storage, in elements."""


@dataclass(frozen=True)
class IntArgument:
    width: int
    value: Expr


@dataclass(frozen=True)
class PointerArgument:
    buffer: int
    offset: Expr


@dataclass(frozen=True)
class FloatArgument:
    dtype: str
    value: float | None
    """None if it depends on the inputs."""
    name: str | None = None
    """With a reference, such a float has a name that no different float has."""


Argument = IntArgument | PointerArgument | FloatArgument


@dataclass(frozen=True)
class Launch:
    kernel: Kernel
    grid: tuple[Expr, Expr, Expr]
    arguments: tuple[Argument, ...]
    """One for each of `kernel.parameters`."""
    constants: tuple[tuple[str, int | float | bool | str], ...] = ()
    """The `tl.constexpr` parameters, such as `BLOCK_M`."""
    module: str = ""
    location: Location | None = None
    lifted: tuple[str, ...] = ()
    """The `tl.constexpr` parameters that are run-time values here, since they depend on the inputs."""


@dataclass(frozen=True)
class Launches:
    """One call of a kernel, with every configuration that its autotuner may choose."""

    configs: tuple[Launch, ...]


@dataclass(frozen=True)
class Clobber:
    """The buffer gets contents of which nothing is known."""

    buffer: int
    computed: bool
    """False for uninitialised memory; true if PyTorch computed the contents."""


@dataclass(frozen=True)
class Fill:
    buffer: int
    value: int | float


Command = Launches | Clobber | Fill


@dataclass(frozen=True)
class Path:
    guards: tuple[Cond, ...]
    """Everything beyond the contract that holds on this path, `limits` aside."""
    limits: tuple[Cond, ...]
    """That each allocation has at most `max_elements` elements."""
    buffers: tuple[Buffer, ...]
    commands: tuple[Command, ...]
    returns: tuple[Returned, ...] | None = None
    """The tensors in the launcher's result. They are recorded only for an entry with a reference."""


@dataclass(frozen=True)
class Rejection:
    """Inputs outside the scope: the launcher, Triton or CUDA refuses them, or an allocation is too big."""

    guards: tuple[Cond, ...]
    reason: str
    """A sentence for the report, which names the condition and the place."""


@dataclass(frozen=True)
class Launcher:
    inputs: tuple[str, ...]
    """The names of `Expr.input 0`, `Expr.input 1` and so on."""
    tensors: tuple[TensorInput, ...]
    contract: tuple[Cond, ...]
    """The ranges of the inputs and the user's assumptions, `limits` aside."""
    limits: tuple[Cond, ...]
    """That each argument has at most `max_elements` elements."""
    paths: tuple[Path, ...]
    rejections: tuple[Rejection, ...]
    assumptions: tuple[str, ...]
    """Sentences on whatever else narrows the theorem, such as the device."""
    gaps: tuple[str, ...] = ()
    """Why some inputs have neither a path nor a rejection. With any, the launcher cannot be proved."""
    reference: Reference | None = None
