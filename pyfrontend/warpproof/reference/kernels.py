"""Variants of a path's kernels: without rounding, with nudged constants, with junk, or without one store."""

import math
import struct
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from warpproof.spec.dtypes import float_constant, integer_width
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import FloatArgument, Launch, Launches, Path
from warpproof.spec.node import Node, Value, node, option
from warpproof.ttir.influence import Influence

_PRECISIONS = {"f64": 53, "f32": 24, "f16": 11, "bf16": 8, "f8E4M3FN": 4, "f8E5M2": 3, "f8e4m3": 4, "f8e5m2": 3}
_JUNK = 3.0


class Operation(NamedTuple):
    reg: int
    shape: tuple[int, ...]
    elem: Node
    action: Any

    @property
    def weight(self) -> int:
        """In scalar operations."""
        return math.prod(self.shape) * (int(self.action.args[3]) if self.action.head == "Action.dot" else 1)


def parts(value: Value) -> Iterator[Value]:
    pending = [value]
    while pending:
        yield (value := pending.pop())
        pending += reversed(value.args if isinstance(value, Node) else value if isinstance(value, tuple) else ())


def operations(kernel: Kernel) -> list[Operation]:
    found: list[Any] = [part.args for part in parts(kernel.value) if isinstance(part, Node) and part.head == "Op.mk"]
    return [Operation(*args) for args in found]


def from_bits(bits: int) -> float:
    return float(struct.unpack("<d", struct.pack("<Q", bits))[0])


def constant_in(name: Value) -> tuple[str, float] | None:
    """Its type and value, if it is the name of a float constant."""
    words = name.split(" ") if isinstance(name, str) else []
    return (words[1], from_bits(int(words[3]))) if words[:1] == ["constant"] else None


def rounded_constants(kernel: Kernel) -> list[str]:
    """The names of those that use most of their type's bits, and so probably stand for another number."""
    names = []
    for name in dict.fromkeys(part for part in parts(kernel.value) if isinstance(part, str)):
        dtype, value = constant_in(name) or ("", 0.0)
        if math.isfinite(value) and math.ldexp(math.frexp(value)[0], _PRECISIONS.get(dtype, 0) // 2) % 1:
            names.append(name)
    return names


def rewritten(value: Value, change: Callable[[Value], Value]) -> Any:
    if isinstance(value, Node):
        value = Node(value.head, rewritten(value.args, change))
    elif isinstance(value, tuple):
        value = tuple([rewritten(item, change) for item in value])
    return change(value)


def with_launches(path: Path, change: Callable[[Launch], Launch]) -> Path:
    commands = [Launches(tuple(map(change, c.configs))) if isinstance(c, Launches) else c for c in path.commands]
    return replace(path, commands=tuple(commands))


def with_config(path: Path, config: int) -> Path:
    """Each launch keeps only that configuration, modulo their number."""
    commands = [
        Launches((c.configs[config % len(c.configs)],)) if isinstance(c, Launches) else c for c in path.commands
    ]
    return replace(path, commands=tuple(commands))


def in_doubles(path: Path, nudge: Callable[[int], int] = lambda _: 0) -> Path:
    """Every float is a double. Rounded constant `k` of a kernel moves by `nudge(k)` units in its last place."""

    def widened(launch: Launch) -> Launch:
        nudges = {name: nudge(number) for number, name in enumerate(rounded_constants(launch.kernel))}

        def rename(name: Value) -> Value:
            if not isinstance(name, str):
                return name
            if constant := constant_in(name):
                unit = 2.0 ** (1 - _PRECISIONS.get(constant[0], 1))
                return float_constant("f64", constant[1] * (1 + nudges.get(name, 0) * unit))
            return " ".join("f64" if word in _PRECISIONS else word for word in name.split(" "))

        arguments = tuple(replace(a, dtype="f64") if isinstance(a, FloatArgument) else a for a in launch.arguments)
        kernel = replace(launch.kernel, value=rewritten(launch.kernel.value, rename))
        return replace(launch, kernel=kernel, arguments=arguments)

    buffers = tuple(buffer if integer_width(buffer.dtype) else replace(buffer, dtype="f64") for buffer in path.buffers)
    return replace(with_launches(path, widened), buffers=buffers)


def pointer_targets(launch: Launch) -> Callable[[int], set[int]]:
    """The buffers that a register may point into."""
    influence = Influence(frozenset())
    influence.steers(launch)
    return influence.targets


def with_junk(path: Path) -> Path:
    """A masked-off lane of a load without `other` may hold anything. The oracle's zero would hide that."""

    def filled(launch: Launch) -> Launch:
        targets, spare = pointer_targets(launch), max(launch.kernel.origins) + 1

        def expanded(part: Any) -> list[Value]:
            match part:
                case Node("Op.mk", (int(reg), shape, elem, Node("Action.load", (atomic, int(ptr), mask, other)))):
                    dtype = next((path.buffers[buffer].dtype for buffer in sorted(targets(ptr))), None)
                    if mask != other == option(None) and dtype in _PRECISIONS:
                        junk = node("Action.map", node("Fn.float", float_constant(dtype, _JUNK)), ())
                        load = node("Action.load", atomic, ptr, mask, option(spare + reg))
                        return [node("Op.mk", spare + reg, shape, elem, junk), node("Op.mk", reg, shape, elem, load)]
            return [part]

        def fill(value: Value) -> Value:
            return tuple(new for part in value for new in expanded(part)) if isinstance(value, tuple) else value

        return replace(launch, kernel=replace(launch.kernel, value=rewritten(launch.kernel.value, fill)))

    return with_launches(path, filled)


def without_store(path: Path, launch: Launch, reg: int) -> Path:
    def drop(part: Value) -> Value:
        is_it = isinstance(part, Node) and part.head == "Op.mk" and part.args[0] == reg
        return node("Op.mk", *part.args[:3], node("Action.barrier")) if is_it and isinstance(part, Node) else part

    reduced = replace(launch, kernel=replace(launch.kernel, value=rewritten(launch.kernel.value, drop)))
    return with_launches(path, lambda each: reduced if each is launch else each)


def literals_in(formula: Node) -> Iterator[tuple[str, float]]:
    """The float constants of a reference, with their types."""
    for part in parts(formula):
        match part:
            case Node("Formula.literal", (str(dtype), int(bits))):
                yield dtype, from_bits(bits)
