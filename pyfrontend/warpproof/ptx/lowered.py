"""A launch as Lean text, with all that a report needs in order to speak of it in the user's terms."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from warpproof.errors import Location

if TYPE_CHECKING:
    from warpproof.ptx.binding import Binding
    from warpproof.ptx.schema import KernelInput
    from warpproof.ptx.steps import Step

Triple = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Site:
    """Where an instruction of the launch came from. Several may share a line."""

    line: int
    column: int
    text: str
    """The PTX statement on one line."""
    source: tuple[Location, ...] = ()
    """From `.loc`: the innermost position, then each place at which it was inlined."""


@dataclass(frozen=True, slots=True)
class Shape:
    grid: Triple
    block: Triple
    cluster: Triple
    dynamic_shared_bytes: int


@dataclass(frozen=True, slots=True)
class GlobalObject:
    """`Object.global i` is entry `i` of `Lowered.objects`."""

    name: str
    kind: Literal["buffer", "variable", "parameter"]
    size: int | None
    """`None` if input.json does not give it."""
    address: int
    """Of the byte that the user calls 0, in the object's own state space."""
    below: int = 0
    """How far the object extends below that byte when the launch has no `lower_bounds`."""

    def origin(self, lower_bounds: bool = True) -> int:
        """The offset in the object of the byte that the user calls 0."""
        return 0 if lower_bounds else self.below


@dataclass(frozen=True, slots=True)
class SharedVariable:
    name: str
    offset: int
    """In `Object.shared`."""
    size: int


@dataclass(frozen=True, slots=True)
class UnknownScalar:
    """Bytes of a parameter that the kernel loads and that input.json leaves open."""

    parameter: int
    name: str
    offset: int
    size: int
    line: int


@dataclass(frozen=True, slots=True)
class Assumption:
    """Something that narrows the theorem. `key` names a switch of input.json where one applies."""

    key: str
    text: str


@dataclass(frozen=True, slots=True)
class Variant:
    fence_reads: bool
    elected_lane: int
    lower_bounds: bool
    tensor_in_order: bool
    wide_releases: bool
    replicas: frozenset[Hashable] = frozenset()
    repeated_stores: bool = False


@dataclass(frozen=True)
class Lowered:
    file: str
    entry: str
    shape: Shape
    sites: tuple[Site, ...]
    """By instruction index."""
    given: "KernelInput" = field(repr=False)
    binding: "Binding" = field(repr=False)
    steps: "tuple[Step, ...]" = field(repr=False)
    """Likewise."""
    objects: tuple[GlobalObject, ...]
    shared: tuple[SharedVariable, ...]
    unknown_scalars: tuple[UnknownScalar, ...]
    assumptions: tuple[Assumption, ...]
    """Only those that bear on this kernel."""
    switches: Mapping[str, bool]
    """Every key of `switches.SWITCHES`, after the file and the overrides."""
    unused_facts: tuple[str, ...]
    """Trusted facts of input.json that the launch cannot express, each with its JSON path."""
    omitted_maps: tuple[str, ...]
    """Why a tensor map of input.json is left out, with its JSON path. A transfer through it is unsupported."""
    elects: bool
    ordering_lines: tuple[int, ...]
    """Lines that may order threads by way of atomics or flags. The model ignores that, so a race may not be real."""
    render: Callable[[Variant], str] = field(repr=False)
    narrow: "Callable[[int], Lowered | None]" = field(repr=False)
    """For an instruction at which the checker gave up because data decides whether, or how often, it runs: the launch
    with one more branch or loop decided, if `representative_branches` or `bounded_computation_loops` allows that."""

    def text(
        self,
        *,
        fence_reads: bool = False,
        elected_lane: int = 0,
        lower_bounds: bool = True,
        tensor_in_order: bool = False,
        wide_releases: bool = False,
        replicas: frozenset[Hashable] = frozenset(),
        repeated_stores: bool = False,
    ) -> str:
        """The `Launch`. It holds no text of the user's. Without `lower_bounds`, a buffer whose size is not given
        also extends below its pointer. The accesses of the statements in `replicas` are those of replicas.
        With `repeated_stores`, the lanes of a warp may repeat a bulk store of lane 0."""
        rules = tensor_in_order, wide_releases, replicas, repeated_stores
        return self.render(Variant(fence_reads, elected_lane, lower_bounds, *rules))

    def name_shared(self, offset: int) -> str:
        """Such as `full+8`, for a byte or an mbarrier in `Object.shared`."""
        for variable in self.shared:
            if variable.offset <= offset < variable.offset + variable.size:
                return variable.name + (f"+{offset - variable.offset}" if offset > variable.offset else "")
        return f"shared memory at {offset}"
