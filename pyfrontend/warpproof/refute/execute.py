"""Runs a path on concrete inputs, by the `Program.step` of `Spec/` in the compiled oracle."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from warpproof.lean.oracle import ask
from warpproof.spec.dtypes import integer_width
from warpproof.spec.encode import path_node
from warpproof.spec.launcher import Launches, Path
from warpproof.spec.node import Node, node, option, pair
from warpproof.ttir.influence import Influence

Program: TypeAlias = tuple[int, int, int]

_GRACE_SECONDS = 2.0
"""The oracle looks at the clock only between steps, and has to print its answer afterwards."""


@dataclass(frozen=True)
class Contents:
    """A buffer's elements."""

    default: int | float = 0
    cells: Mapping[int, int | float] = field(default_factory=dict)

    def __getitem__(self, offset: int) -> int | float:
        return self.cells.get(offset, self.default)


@dataclass(frozen=True)
class Fault:
    launch: int
    """A position among all configurations of all launches of the path."""
    program: Program
    reg: int
    buffer: int | None
    """None for undefined behaviour, such as a division by zero."""
    offset: int
    writes: bool


@dataclass(frozen=True)
class Race:
    """Each pair has the earlier access first."""

    launch: int
    programs: tuple[Program, Program]
    regs: tuple[int, int]
    buffer: int
    offset: int
    writes: tuple[bool, bool]
    equal: bool
    """Both write, and the same value. Never true of floats that were skipped."""
    atomics: bool
    """The launch made an atomic access, so it may hold a lock that the semantics does not credit."""


@dataclass(frozen=True)
class Run:
    faults: tuple[Fault, ...] = ()
    """The first of each register."""
    races: tuple[Race, ...] = ()
    """The first of each pair of registers."""
    finished: bool = False
    """False if time ran out, or if the run was cut short after a finding."""
    buffers: Mapping[int, Contents] = field(default_factory=dict)
    """Those asked for by `dump`, as they were when the run ended."""
    on_path: bool = True
    """False if the inputs fail the path's guards or limits. The contract is not checked."""
    guessed: bool = False
    """An address, mask or branch may depend on floats that were skipped or have no concrete meaning.
    A finding of such a run is no counterexample."""
    meaningless: frozenset[str] = frozenset()
    """The float functions that the run took to be zero."""


def _encode(value: int | float, dtype: str) -> int:
    return int(value) if integer_width(dtype) else int(struct.unpack("<Q", struct.pack("<d", value))[0])


def _decode(bits: int, dtype: str) -> int | float:
    width = integer_width(dtype)
    if width is None:
        return float(struct.unpack("<d", struct.pack("<Q", bits % 2**64))[0])
    least = -(1 << (width - 1)) if dtype.startswith("i") else 0
    return (bits - least) % (1 << width) + least


def _contents_node(contents: Contents, dtype: str) -> Node:
    cells = tuple(pair(offset, _encode(value, dtype)) for offset, value in contents.cells.items())
    return node("Contents.mk", dtype, _encode(contents.default, dtype), cells)


def _dumped(dump: Any, dtype: str) -> Contents:
    return Contents(_decode(dump["default"], dtype), {offset: _decode(bits, dtype) for offset, bits in dump["cells"]})


def _fault(seen: Any) -> Fault:
    return Fault(seen["launch"], tuple(seen["program"]), seen["reg"], seen["buffer"], seen["offset"], seen["writes"])


def _race(seen: Any) -> Race:
    a, b = _fault(seen["first"]), _fault(seen["second"])
    assert a.buffer is not None
    programs, regs, writes = (a.program, b.program), (a.reg, b.reg), (a.writes, b.writes)
    return Race(a.launch, programs, regs, a.buffer, a.offset, writes, seen["equal"], seen["atomics"])


def _is_steered(path: Path, influence: Influence, only: int | None, config: int) -> bool:
    first = 0
    for command in path.commands:
        if isinstance(command, Launches):
            index = config % len(command.configs) if only is None else only - first
            if 0 <= index < len(command.configs) and influence.steers(command.configs[index]):
                return True
            first += len(command.configs)
        else:
            influence.buffers.discard(command.buffer)
            if influence.every_float and not integer_width(path.buffers[command.buffer].dtype):
                influence.buffers.add(command.buffer)
    return False


def execute(
    path: Path,
    inputs: Sequence[int],
    contents: Mapping[int, Contents],
    *,
    only: tuple[int, Sequence[Program]] | None = None,
    config: int = 0,
    timeout: float,
    dump: Sequence[int] = (),
    skip_floats: bool = False,
) -> Run:
    """Runs every program in order, with configuration `config` (modulo their number) of each launch.

    A buffer starts with its `contents`, or zeros, and gets them again whenever it is clobbered.
    With `only = (launch, programs)`, earlier launches are skipped and just these programs run, taking turns.
    The run ends soon after its first fault; with `only`, also after its first race.
    `skip_floats` makes every float zero, which is much quicker where there is a `tl.dot`.
    """
    chosen = None
    if only is not None:
        chosen = pair(only[0], tuple(node("Pid.mk", *program) for program in only[1] if min(program) >= 0))
    memory = tuple(_contents_node(contents.get(index, Contents()), b.dtype) for index, b in enumerate(path.buffers))
    seconds = max(timeout, 0)
    options = (option(chosen), config, skip_floats, round(seconds * 1000), tuple(dump))
    try:
        answer = ask(
            "run", node("Request.mk", path_node(path), tuple(inputs), memory, *options), seconds + _GRACE_SECONDS
        )
    except TimeoutError:
        return Run()
    influence = Influence(frozenset(answer["guessed"]), skip_floats)
    return Run(
        faults=tuple(map(_fault, answer["faults"])),
        races=tuple(map(_race, answer["races"])),
        finished=answer["finished"],
        buffers={b: _dumped(cells, path.buffers[b].dtype) for b, cells in zip(dump, answer["dump"], strict=True)},
        on_path=answer["on_path"],
        guessed=(skip_floats or bool(answer["guessed"]))
        and _is_steered(path, influence, only[0] if only else None, config),
        meaningless=frozenset(answer["guessed"]),
    )
