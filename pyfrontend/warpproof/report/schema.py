"""The report of a check, as Python values and as JSON. `docs/cli.md` describes each field."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from warpproof.errors import Location

Status = Literal["proved", "refuted", "inconclusive"]
Kind = Literal["bounds", "race", "deadlock", "synchronization", "lifetime", "fence", "not_equivalent"]


class Step(Struct, kw_only=True):
    """What a thread, an asynchronous operation or a block of a PTX launch does in a counterexample."""

    action: str
    """`read`, `write`, `atomic`, `arrival`, `wait`, `lifetime` (a block starts or exits) or `fault`."""
    block: list[int]
    thread: list[int] | None
    """`None` for the block itself."""
    warp: int | None = None
    """Of `thread`, within its block."""
    asynchronous: bool = False
    """The step is that of an operation which the thread issued."""
    line: int | None = None
    """In the PTX file."""
    instruction: str | None = None
    source: list[Location] = []
    """The innermost position, then each place at which it was inlined."""
    bytes: int | None = None
    threads: list[int] = []
    """In a deadlock, the linear indices of all threads of the block that wait at this instruction."""


class Place(Struct, kw_only=True):
    """A byte of a PTX launch's memory."""

    space: str
    """`global` (also constants and parameters), `shared`, `local`, `tensor`, or `control` for hidden state."""
    name: str | None
    """Of the buffer or the variable."""
    block: list[int] | None
    """That owns it."""
    offset: int
    size: int | None
    """Of the buffer or the variable, in bytes."""


class BarrierState(Struct, kw_only=True):
    name: str
    block: list[int]
    phase: int
    arrived: int
    expected: int | None
    """`None` while the phase has had no update."""
    bytes_expected: int
    bytes_delivered: int


class Counterexample(Struct, kw_only=True):
    dims: dict[str, int] = {}
    """Every named dimension and symbolic integer."""
    tensors: dict[str, Any] = {}
    """The contents that matter, by argument."""
    programs: list[list[int]] = []
    """The id of the faulting program, or of both racing programs."""
    constants: dict[str, int | float | bool | str] = {}
    """The kernel's `tl.constexpr` parameters, such as `BLOCK_M`."""
    kernel: str | None = None
    buffer: str | None = None
    index: int | None = None
    """Of the offending element in the buffer's storage."""
    size: int | None = None
    """Of the buffer's storage, in elements."""
    steps: list[Step] = []
    """This field and the rest are for PTX. The two accesses of a race are in the order in which they ran."""
    address: Place | None = None
    barriers: list[BarrierState] = []
    lines: list[list[int]] = []
    """The PTX lines of each occurrence of the fault."""
    schedule: str | None = None
    contents: str | None = None
    """What the replay had in memory, apart from `tensors`."""


class Related(Struct, kw_only=True):
    """A second place that takes part in a fault, such as the other access of a race."""

    message: str
    location: Location | None = None


class Mismatch(Struct, kw_only=True):
    """An element of an output that is not the reference's. Both values are computed in double precision."""

    output: int
    """A position among the returned tensors."""
    index: list[int]
    actual: float | str | None
    """`"nan"`, `"inf"` or `"-inf"` if it is not finite; `None` if the element is never written."""
    expected: float


class Tile(Struct, kw_only=True):
    """The lanes of one access of one program, or those of them that lie near the offending one."""

    program: list[int]
    shape: list[int]
    lane: list[int]
    """The offending one."""
    axes: list[int]
    """The one or two along which `offsets` runs. On the others it stays at `lane`."""
    first: list[int]
    """The lane of the first offset."""
    offsets: list[list[int]]
    enabled: list[list[bool]]


class Picture(Struct, kw_only=True):
    """What `--html` draws of a fault in a Triton kernel. It illustrates the replay, and is no evidence."""

    tiles: list[Tile]
    shape: list[int] = []
    """Of the tensor, if it is an argument."""
    strides: list[int] = []


class Finding(Struct, kw_only=True):
    kind: Kind
    message: str
    location: Location | None = None
    counterexample: Counterexample | None = None
    hint: str | None = None
    related: list[Related] = []
    label: str | None = None
    """A few words to print beside the carets."""
    code: str | None = None
    """For PTX, a stable name that is finer than `kind`."""
    mismatch: Mismatch | None = None
    picture: Picture | None = None
    """Not in the JSON, which its thousands of numbers would swamp."""


class KernelResult(Struct, kw_only=True):
    name: str
    status: Status
    module: str = ""
    """The Python module that defines the kernel."""
    reason: str | None = None
    """Why the status is `inconclusive`."""


class Obligations(Struct, kw_only=True):
    total: int = 0
    proved: int = 0
    by: dict[str, int] = {}
    """How many goals each method closed."""


class Theorem(Struct, kw_only=True):
    name: str
    file: str
    axioms: list[str] = []


class WrapsAt(Struct, kw_only=True):
    """Sizes beyond the scope at which an integer wraps and an access goes wrong."""

    dims: dict[str, int]
    elements: int
    """Of the largest tensor."""
    location: Location | None = None


class CompiledLaunch(Struct, kw_only=True):
    """A launch that Triton compiled to PTX at one shape."""

    kernel: str
    target: str
    dims: dict[str, int]
    constants: dict[str, int | float | bool | str]
    """The `tl.constexpr` parameters, and options such as `num_warps`."""
    status: Status
    reason: str | None = None
    ptx: str
    """This file and `input` are kept."""
    input: str
    location: Location | None = None
    """Of the launch in Python."""


class Stage(Struct, kw_only=True):
    seconds: float = 0.0
    peak_mib: float = 0.0


class Result(Struct, kw_only=True):
    name: str
    status: Status
    checks: dict[str, Status] = {}
    kernels: list[KernelResult] = []
    findings: list[Finding] = []
    obligations: Obligations = msgspec.field(default_factory=Obligations)
    theorems: list[Theorem] = []
    assumptions: list[str] = []
    reason: str | None = None
    """Why the status is `inconclusive`."""
    code: str | None = None
    """A stable name for `reason`, where it has one."""
    seconds: float = 0.0
    expect: Status = "proved"
    cached: bool = False
    inputs: list[str] = []
    """The names over which the theorems range."""
    scope: list[str] = []
    """The user's `assume` expressions and the limit on elements."""
    warnings: list[str] = []
    wraps_at: WrapsAt | None = None
    unchecked: list[str] = []
    """Sentences on what no theorem covers."""
    open_goals: list[str] = []
    """Readable statements of the goals that were neither proved nor refuted."""
    goal_files: list[str] = []
    """The files to which the open goals were written."""
    stages: dict[str, Stage] = {}
    input_error: bool = False
    """Whether `reason` describes a mistake in what the user gave."""
    location: Location | None = None
    """The place that `reason` is about."""
    peak_mib: float = 0.0
    """The largest resident memory of the worker and its children together."""
    compiled: list[CompiledLaunch] = []
    all_shapes: bool = True
    """If false, only the shape in `compiled` is covered."""


class Report(Struct, kw_only=True):
    schema: str = "warpproof.report/v1"
    results: list[Result] = []

    @property
    def exit_code(self) -> int:
        """0 if every status is the expected one; else 2 for bad input, 1 for a wrong verdict, 3 for none."""
        if any(result.input_error for result in self.results):
            return 2
        surprises = {result.status for result in self.results if result.status != result.expect}
        if not surprises:
            return 0
        return 3 if surprises == {"inconclusive"} else 1

    def to_json(self) -> str:
        report = msgspec.to_builtins(self)
        for result in report["results"]:
            for finding in result["findings"]:
                del finding["picture"]
        return msgspec.json.format(msgspec.json.encode(report), indent=2).decode()
