"""Parsed MLIR, in the structure of its generic form."""

from dataclasses import dataclass, field
from typing import TypeAlias

from warpproof.errors import InputError, Location
from warpproof.ttir.types import Type


@dataclass(frozen=True)
class Place:
    """An MLIR location: a position, an alias, or other places from the innermost outwards."""

    position: Location | None = None
    alias: str | None = None
    name: str | None = None
    frames: tuple["Place", ...] = ()


Attribute: TypeAlias = str | tuple["Attribute", ...] | dict[str, "Attribute"]
"""A literal is its text without its type, a string is its contents, and a unit attribute is `true`."""


@dataclass(frozen=True)
class Argument:
    name: str
    type: Type
    place: Place | None = None


@dataclass
class Block:
    label: str
    arguments: list[Argument]
    operations: list["Operation"]


Region: TypeAlias = list[Block]


@dataclass
class Operation:
    name: str
    at: Location
    """In the text of the IR."""
    operands: list[str] = field(default_factory=list)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    types: list[Type] = field(default_factory=list)
    """Of the results."""
    regions: list[Region] = field(default_factory=list)
    successors: list[str] = field(default_factory=list)
    place: Place | None = None
    results: list[str] = field(default_factory=list)

    def malformed(self, problem: str) -> InputError:
        return InputError(f"column {self.at.column}: `{self.name}` {problem}", self.at)


@dataclass(frozen=True)
class Module:
    functions: dict[str, Operation]
    places: dict[str, Place]
    """What each location alias stands for."""
