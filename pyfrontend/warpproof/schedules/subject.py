"""One reading of a launch, and the user's names for its threads, memory and barriers."""

import math
import os
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from warpproof.errors import Location
from warpproof.ptx.lowered import GlobalObject, Lowered, Triple
from warpproof.ptx.mangling import variable_name
from warpproof.schedules.answers import Actor, Barrier, Meeting, Object

WARP = 32

# These mirror `Spec/Ptx/Instructions/Ledger.lean`, and only choose words.
_NAMED_BARRIERS = 16
_REDUCTIONS = 32
_MBARRIER_CELLS = 256
_ACQUISITION_CELLS = 0x41000
_TOPICS = {
    16: "the cluster's barrier",
    17: "a warp barrier",
    18: "a shuffle",
    19: "a vote",
    23: "the start of the block",
    24: "the end of the block",
    25: "an asynchronous operation",
    26: "an asynchronous operation",
}


def _coordinates(index: int, shape: Triple) -> Triple:
    return index % shape[0], index // shape[0] % shape[1], index // shape[0] // shape[1]


def _brief(point: Triple, shape: Triple) -> str:
    """Without the trailing axes of length 1."""
    rank = max([1, *(axis + 1 for axis, length in enumerate(shape) if length > 1)])
    return str(point[0]) if rank == 1 else f"({', '.join(map(str, point[:rank]))})"


def listed(words: Iterable[object], limit: int = 8) -> str:
    items = list(dict.fromkeys(map(str, words)))
    if len(items) > limit:
        items[limit - 1 :] = [f"{len(items) - limit + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


@dataclass(frozen=True)
class Subject:
    """The defaults claim the most. Each other choice is an assumption that the report lists."""

    lowered: Lowered
    fence_reads: bool = True
    lower_bounds: bool = True
    tensor_in_order: bool = False
    wide_releases: bool = False
    elected_lane: int = 0
    replicas: frozenset[Hashable] = frozenset()
    repeated_stores: bool = False

    @cached_property
    def text(self) -> str:
        return self.lowered.text(
            fence_reads=self.fence_reads,
            elected_lane=self.elected_lane,
            lower_bounds=self.lower_bounds,
            tensor_in_order=self.tensor_in_order,
            wide_releases=self.wide_releases,
            replicas=self.replicas,
            repeated_stores=self.repeated_stores,
        )

    @property
    def elections(self) -> list["Subject"]:
        """Those that all need a theorem."""
        if self.lowered.elects and not self.lowered.switches["representative_election"]:
            return [replace(self, elected_lane=lane) for lane in range(WARP)]
        return [self]

    @property
    def block_size(self) -> int:
        return math.prod(self.lowered.shape.block)

    @property
    def cluster_size(self) -> int:
        """In blocks."""
        return math.prod(self.lowered.shape.cluster)

    @property
    def clusters(self) -> int:
        return math.prod(self.lowered.shape.grid) // self.cluster_size

    def home(self, actor: Actor) -> int:
        return actor.index * self.block_size if actor.kind == "block" else actor.index

    def cluster_of(self, thread: int) -> int:
        return thread // self.block_size // self.cluster_size

    def warp_of(self, thread: int) -> range:
        first = thread - thread % self.block_size % WARP
        return range(first, min(first + WARP, (thread // self.block_size + 1) * self.block_size))

    def block_id(self, block: int) -> Triple:
        """`%ctaid`. Blocks are numbered cluster by cluster."""
        grid, cluster = self.lowered.shape.grid, self.lowered.shape.cluster
        clusters = (grid[0] // cluster[0], grid[1] // cluster[1], grid[2] // cluster[2])
        outer = _coordinates(block // self.cluster_size, clusters)
        inner = _coordinates(block % self.cluster_size, cluster)
        x, y, z = (outer[axis] * cluster[axis] + inner[axis] for axis in range(3))
        return x, y, z

    def thread_id(self, thread: int) -> Triple:
        return _coordinates(thread % self.block_size, self.lowered.shape.block)

    def block_name(self, block: int) -> str:
        return f"block {_brief(self.block_id(block), self.lowered.shape.grid)}"

    def thread_name(self, thread: int) -> str:
        name = _brief(self.thread_id(thread), self.lowered.shape.block)
        return f"thread {name} of {self.block_name(thread // self.block_size)}"

    def threads_name(self, threads: Iterable[int]) -> str:
        """Several threads of a block go by their linear indices, such as `threads 0-63 of block 1`."""
        ordered = sorted(set(threads))
        if len(ordered) == 1:
            return self.thread_name(ordered[0])
        runs: dict[int, list[list[int]]] = {}
        for block, index in (divmod(thread, self.block_size) for thread in ordered):
            own = runs.setdefault(block, [])
            if own and own[-1][1] == index - 1:
                own[-1][1] = index
            else:
                own.append([index, index])
        return listed(
            f"threads {listed((f'{a}-{b}' if a < b else a for a, b in own), 5)} of {self.block_name(block)}"
            for block, own in runs.items()
        )

    def location(self, site: int | None) -> Location | None:
        """`None` for the start and the end of a thread or a block."""
        if site is None or site >= len(self.lowered.sites):
            return None
        place = self.lowered.sites[site]
        return Location(self.lowered.file, place.line, place.column)

    def line(self, site: int | None) -> str:
        location = self.location(site)
        return f"line {location.line}" if location else "the block's exit"

    def sources(self, site: int) -> list[Location]:
        """A relative name is taken to start from the PTX file, if it leads to a file from there."""
        folder = os.path.dirname(self.lowered.file)
        places = self.lowered.sites[site].source
        paths = [os.path.normpath(os.path.join(folder, place.file)) for place in places]
        return [replace(p, file=path) if os.path.isfile(path) else p for p, path in zip(places, paths, strict=True)]

    def described(self, owner: Object) -> GlobalObject | None:
        return self.lowered.objects[owner.index] if owner.kind == "global" else None

    def variable(self, owner: Object, offset: int) -> tuple[str | None, int, int | None]:
        """The name of what holds a byte, the byte's offset in it, and its size."""
        if described := self.described(owner):
            return described.name, offset - described.origin(self.lower_bounds), described.size
        for variable in self.lowered.shared if owner.kind == "shared" else ():
            if variable.offset <= offset < variable.offset + variable.size:
                return variable_name(variable.name), offset - variable.offset, variable.size
        return None, offset, None

    def byte_name(self, owner: Object, offset: int) -> str:
        if owner.kind == "tensor":
            quarter, column = divmod(offset // 128, 512)
            return f"lane {quarter * WARP + offset % 128 // 4}, column {column} of tensor memory"
        if owner.kind == "control":
            if offset < _MBARRIER_CELLS:
                return "tensor memory"
            if offset >= _ACQUISITION_CELLS:
                return "the acquisition of a tensor map"
            return f"the mbarrier `{variable_name(self.lowered.name_shared(offset - _MBARRIER_CELLS))}`"
        name, within, _ = self.variable(owner, offset)
        return f"byte {within} of " + (f"`{name}`" if name else f"{owner.kind} memory")

    def barrier_name(self, barrier: Barrier) -> str:
        if barrier.generation:
            return f"mbarrier `{variable_name(self.lowered.name_shared(barrier.name))}`"
        return f"barrier {barrier.name}" if barrier.name < _NAMED_BARRIERS else "the pair's joint allocation"

    @staticmethod
    def meeting_name(meeting: Meeting) -> str:
        if meeting.topic < _NAMED_BARRIERS or meeting.topic >= _REDUCTIONS:
            return f"barrier {meeting.topic % _REDUCTIONS}"
        return _TOPICS.get(meeting.topic, "an instruction of the whole warp")
