"""Runs a traced launcher in the semantics, even past its faults, and gathers all that its caller could see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from warpproof.goals.generate import launches_of
from warpproof.reference import kernels
from warpproof.refute.execute import Contents, execute
from warpproof.repairs.inputs import Input, offsets_of
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Clobber, Command, Fill, IntArgument, Launch, Launches, Path, PointerArgument
from warpproof.spec.node import Node, Value, node

Mode = Literal["strict", "forward", "backward"]
"""`strict` stops at a fault. The others put junk around each buffer, and differ in it and in the order of programs."""

_MARGIN = 2**40
_JUNK: dict[Mode, tuple[int, float]] = {"strict": (1, 37.0), "forward": (1, 37.0), "backward": (2, -29.0)}


@dataclass(frozen=True)
class Visible:
    """The final elements of a tensor."""

    buffer: int
    is_returned: bool
    shape: tuple[int, ...]
    values: NDArray[np.float64]
    defined: NDArray[np.bool_]
    """False where memory is still uninitialised."""
    changed: NDArray[np.bool_]

    def equals(self, other: "Visible") -> NDArray[np.bool_]:
        """Both are computed in double precision, so reordering a sum stays well within this."""
        close = np.isclose(self.values, other.values, rtol=1e-11, atol=1e-9, equal_nan=True)
        return np.where(self.defined, close & other.defined, True)


@dataclass(frozen=True)
class Outcome:
    is_faulty: bool
    tensors: Mapping[str, Visible] | None
    """By a name for the report. None unless the run ended."""
    meaningless: frozenset[str]


def is_opaque(path: Path) -> bool:
    """Whether PyTorch computes something on the way, which a run cannot follow."""
    computes = any(isinstance(command, Clobber) and command.computed for command in path.commands)
    return computes or any(returned.buffer is None for returned in path.returns or ())


def _passed(launch: Launch) -> set[int]:
    return {argument.buffer for argument in launch.arguments if isinstance(argument, PointerArgument)}


def _backward(launch: Launch) -> Launch:
    spare = max(launch.kernel.origins) + 1

    def expanded(part: Any) -> list[Value]:
        match part:
            case Node("Op.mk", (int(reg), shape, elem, Node("Action.programId", (int(axis),)) as action)):
                last = node("Action.map", node("Fn.const", 32, (expr.constant(launch.grid[axis]) or 0) - 1), ())
                first, second = spare + 2 * reg, spare + 2 * reg + 1
                mirror = node("Action.map", node("Fn.arith", node("IntOp.sub"), 32), (first, second))
                steps = ((first, last), (second, action), (reg, mirror))
                return [node("Op.mk", register, shape, elem, step) for register, step in steps]
        return [part]

    def mirrored(value: Value) -> Value:
        return tuple(new for part in value for new in expanded(part)) if isinstance(value, tuple) else value

    return replace(launch, kernel=replace(launch.kernel, value=kernels.rewritten(launch.kernel.value, mirrored)))


def _placed(launch: Launch, given: Input, margin: int) -> Launch:
    arguments = tuple(
        replace(argument, offset=expr.lit(given.value(argument.offset) + margin))
        if isinstance(argument, PointerArgument)
        else replace(argument, value=expr.lit(given.value(argument.value)))
        if isinstance(argument, IntArgument)
        else argument
        for argument in launch.arguments
    )
    x, y, z = (expr.lit(given.value(size)) for size in launch.grid)
    return replace(launch, grid=(x, y, z), arguments=arguments)


def _start(path: Path, given: Input) -> tuple[dict[int, Mapping[int, float]], list[Command]]:
    """What each buffer holds before its first launch, and the commands that are left."""
    cells: dict[int, Mapping[int, float]] = {buffer: contents.cells for buffer, contents in given.contents.items()}
    used: set[int] = set()
    commands: list[Command] = []
    for command in path.commands:
        if isinstance(command, Launches):
            used |= _passed(command.configs[0])
            commands.append(command)
        elif command.buffer in used:
            commands += [command] if isinstance(command, Fill) else []
        elif isinstance(command, Fill) or command.computed:
            buffer = path.buffers[command.buffer]
            random, offsets = Random(buffer.name), range(given.value(buffer.size))
            if isinstance(command, Fill) or integer_width(buffer.dtype):
                cells[command.buffer] = dict.fromkeys(offsets, command.value if isinstance(command, Fill) else 0)
            else:
                cells[command.buffer] = {offset: random.uniform(0.5, 1.5) for offset in offsets}
    return cells, commands


def _visible_parts(path: Path, given: Input) -> dict[str, tuple[int, bool, tuple[int, ...], list[int]]]:
    """All buffers but those that only carry values from one launch to a later one."""
    parts = {}
    for number, returned in enumerate(path.returns or ()):
        if returned.buffer is not None:
            shape, strides = (tuple(map(given.value, part)) for part in (returned.shape, returned.strides))
            offsets = offsets_of(given.value(returned.offset), shape, strides)
            parts[f"output {number}"] = returned.buffer, True, shape, offsets
    outputs = {returned.buffer for returned in path.returns or ()}
    uses = [buffer for launch in launches_of(path) for buffer in _passed(launch)]
    for number, buffer in enumerate(path.buffers):
        is_scratch = uses.count(number) > 1 and bool(outputs) and not is_opaque(path)
        if number in given.contents or not (number in outputs or is_scratch):
            size = given.value(buffer.size)
            parts[f"`{buffer.name}`"] = number, number in outputs, (size,), list(range(size))
    return parts


def run(path: Path, given: Input, mode: Mode, seconds: float) -> Outcome:
    """`path` has one configuration of each launch."""
    margin = 0 if mode == "strict" else _MARGIN
    start, commands = _start(path, given)
    buffers = tuple(replace(b, size=expr.lit(given.value(b.size) + 2 * margin)) for b in path.buffers)
    placed = kernels.with_launches(Path((), (), buffers, tuple(commands)), lambda each: _placed(each, given, margin))
    placed = kernels.with_launches(placed, _backward) if mode == "backward" else kernels.with_junk(placed)
    contents = {
        number: Contents(
            _JUNK[mode][not integer_width(buffer.dtype)],
            {offset + margin: value for offset, value in start.get(number, {}).items()},
        )
        for number, buffer in enumerate(buffers)
    }
    written = range(len(buffers))
    done = execute(kernels.in_doubles(placed), (), contents, timeout=seconds, dump=written)
    if not done.finished or done.faults:
        return Outcome(bool(done.faults or done.races), None, done.meaningless)
    filled = {command.buffer for command in commands if isinstance(command, Fill)}
    tensors = {}
    for name, (buffer, is_returned, shape, offsets) in _visible_parts(path, given).items():
        final, first = done.buffers[buffer], start.get(buffer, {})
        values = np.array([final[offset + margin] for offset in offsets], dtype=np.float64)
        defined = np.array([buffer in filled or offset + margin in final.cells for offset in offsets], dtype=np.bool_)
        before = np.array([first.get(offset, np.nan) for offset in offsets], dtype=np.float64)
        tensors[name] = Visible(buffer, is_returned, shape, values, defined, defined & (values != before))
    return Outcome(bool(done.races), tensors, done.meaningless)
