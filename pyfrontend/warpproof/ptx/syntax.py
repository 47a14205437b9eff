"""A PTX module as written, before any word has been given a meaning."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from warpproof.errors import Location


@dataclass(frozen=True, slots=True)
class Real:
    """A floating-point literal. `0f...` has 32 `bits`, and all others 64."""

    pattern: int
    bits: int


@dataclass(frozen=True, slots=True)
class Offset:
    name: str
    offset: int


@dataclass(frozen=True, slots=True)
class Negated:
    name: str


@dataclass(frozen=True, slots=True)
class Pair:
    """The destinations `first|second`."""

    first: "Operand"
    second: str


@dataclass(frozen=True, slots=True)
class Address:
    """`[base]`, or with coordinates `[base, {x, y}]`."""

    base: "Operand"
    rest: tuple["Operand", ...]


@dataclass(frozen=True, slots=True)
class Vector:
    items: tuple["Operand", ...]


@dataclass(frozen=True, slots=True)
class Group:
    """The results or arguments of a call."""

    items: tuple["Operand", ...]


@dataclass(frozen=True, slots=True)
class Opaque:
    """An expression that is not evaluated, such as an address in an initialiser."""


Operand: TypeAlias = str | int | Real | Offset | Negated | Pair | Address | Vector | Group | Opaque


@dataclass(slots=True)
class Statement:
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


@dataclass(slots=True, eq=False)
class Variable:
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


@dataclass(slots=True, eq=False)
class Block:
    items: list[Item]


@dataclass(slots=True, eq=False)
class Function:
    name: str
    line: int
    is_entry: bool
    results: list[Variable]
    parameters: list[Variable]
    tuning: dict[str, list[int]]
    body: Block | None


@dataclass
class Module:
    file: str
    header: dict[str, str] = field(default_factory=dict)
    sources: dict[int, str] = field(default_factory=dict)
    """From `.file`."""
    variables: dict[str, Variable] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def at(self, line: int, column: int | None = None) -> Location:
        return Location(self.file, line, column)
