"""An entry as one list of instructions, with its names resolved and its calls inlined."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from warpproof.ptx.lowered import Site
from warpproof.ptx.syntax import Real, Variable

SINK = 0
FIRST_REGISTER = 8

TYPE_BITS = {
    "pred": 1,
    **{f"{kind}{bits}": bits for kind in "bus" for bits in (8, 16, 32, 64)},
    **{"b128": 128, "f16": 16, "bf16": 16, "f16x2": 32, "bf16x2": 32, "tf32": 32, "f32": 32, "f64": 64, "f32x2": 64},
}


class Register(Struct, frozen=True):
    index: int
    """A register of 128 bits also has the next index, for its high half."""
    bits: int


class Sink(Struct, frozen=True):
    """The destination `_`."""


class Special(Struct, frozen=True):
    """An undeclared name, such as `%tid.x`."""

    name: str


class Symbol(Struct, frozen=True):
    """The address of a variable or parameter."""

    variable: Variable
    offset: int = 0


class Not(Struct, frozen=True):
    register: Register


class Both(Struct, frozen=True):
    """The destinations `first|second`."""

    first: "Value"
    second: "Value"


class Memory(Struct, frozen=True):
    base: "Value"
    offset: int
    rest: tuple["Value", ...] = ()


class Target(Struct, eq=False):
    """A place between instructions."""

    index: int = -1


Value: TypeAlias = Register | Sink | Special | Symbol | Not | Both | Memory | Target | int | Real | tuple["Value", ...]


class Guard(NamedTuple):
    register: int
    expected: bool


class Instruction(Struct, eq=False):
    opcode: str
    """One that starts with `#` stands for a part of a call, and cannot be written in PTX."""
    operands: list[Value]
    guard: Guard | None
    site: Site
    inlined: bool = False


class Program(Struct):
    items: list[Instruction | Target]
    registers: int = FIRST_REGISTER

    def register(self, bits: int) -> Register:
        register = Register(self.registers, bits)
        self.registers += 2 if bits > 64 else 1
        return register

    def instructions(self) -> list[Instruction]:
        return [item for item in self.items if isinstance(item, Instruction)]


def leaves(values: Iterable[Value]) -> Iterator[Value]:
    for value in values:
        if isinstance(value, Memory):
            yield from leaves((value.base, *value.rest))
        elif isinstance(value, Both):
            yield from leaves((value.first, value.second))
        elif isinstance(value, tuple):
            yield from leaves(value)
        else:
            yield value


def space_of(variable: Variable) -> str | None:
    return next((word for word in variable.qualifiers if word in _SPACES), None)


_SPACES = {"reg", "param", "local", "shared", "global", "const"}
