"""A PTX module as written, before any word has been given a meaning."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from warpproof.errors import Location


class Real(Struct, frozen=True):
    """A floating-point literal. `0f...` has 32 `bits`, and all others 64."""

    pattern: int
    bits: int


class Offset(Struct, frozen=True):
    name: str
    offset: int


class Negated(Struct, frozen=True):
    name: str


class Pair(Struct, frozen=True):
    """The destinations `first|second`."""

    first: "Operand"
    second: str


class Address(Struct, frozen=True):
    """`[base]`, or with coordinates `[base, {x, y}]`."""

    base: "Operand"
    rest: tuple["Operand", ...]


class Vector(Struct, frozen=True):
    items: tuple["Operand", ...]


class Group(Struct, frozen=True):
    """The results or arguments of a call."""

    items: tuple["Operand", ...]


class Opaque(Struct, frozen=True):
    """An expression that is not evaluated, such as an address in an initialiser."""


Operand: TypeAlias = str | int | Real | Offset | Negated | Pair | Address | Vector | Group | Opaque


class Statement(Struct):
    opcode: str
    """With all its modifiers."""
    operands: list[Operand]
    guard: str | Negated | None
    line: int
    column: int
    text: str


class Label(NamedTuple):
    name: str
    line: int


class Directive(NamedTuple):
    """`.loc`, or the list of targets that follows a label."""

    text: str
    line: int


class Variable(Struct, eq=False):
    name: str
    line: int
    count: int | None
    """`%r<5>` declares five."""
    extents: list[int | None]
    initial: Operand | None
    qualifiers: tuple[str, ...] = ()
    """Without their dots."""
    alignment: int | None = None


Item: TypeAlias = "Statement | Label | Directive | Variable | Block"


class Block(Struct, eq=False):
    items: list[Item]


class Function(Struct, eq=False):
    name: str
    line: int
    is_entry: bool
    results: list[Variable]
    parameters: list[Variable]
    tuning: dict[str, list[int]]
    body: Block | None


class Module(Struct):
    file: str
    header: dict[str, str] = {}
    sources: dict[int, str] = {}
    """From `.file`."""
    variables: dict[str, Variable] = {}
    functions: dict[str, Function] = {}

    def at(self, line: int, column: int | None = None) -> Location:
        return Location(self.file, line, column)
