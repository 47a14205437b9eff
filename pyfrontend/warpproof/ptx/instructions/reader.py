"""Reads the modifiers and operands of one instruction, and notes the registers that it reads and writes."""

import functools
from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from msgspec import Struct

from warpproof.errors import Location
from warpproof.ptx.errors import BadInput, NotModelled, malformed
from warpproof.ptx.layout import WINDOWS, Layout
from warpproof.ptx.lowered import Shape
from warpproof.ptx.program import (
    SINK,
    TYPE_BITS,
    Both,
    Instruction,
    Memory,
    Not,
    Program,
    Register,
    Sink,
    Special,
    Symbol,
    Value,
)
from warpproof.ptx.specials import CONSTANTS, THREAD_REGISTERS, is_unpredictable
from warpproof.ptx.syntax import Real
from warpproof.ptx.variables import real_bits
from warpproof.spec.node import Node, node

Handler: TypeAlias = Callable[["Reader"], Node | list[Node]]

SPACES = {
    "global": "global",
    "const": "constant",
    "param": "parameter",
    "param::entry": "parameter",
    "local": "local",
    "shared": "shared",
    "shared::cta": "shared",
    "shared::cluster": "cluster",
}
OWN_SHARED = ("shared", "shared::cta")
ANY_SHARED = (*OWN_SHARED, "shared::cluster")
SCOPES = {"cta": "block", "cluster": "cluster", "gpu": "device", "sys": "device"}


def constant(value: int) -> Node:
    return node("Operand.constant", signed(value))


def register(index: int) -> Node:
    return node("Operand.register", index)


def signed(value: int) -> int:
    """The shortest way to write a `UInt64`."""
    return (value + (1 << 63)) % (1 << 64) - (1 << 63)


@functools.cache
def ty(type: str) -> Node:
    return node("Ty.mk", TYPE_BITS[type], type[0] == "s")


def compute(destination: int, function: Node, *operands: Node) -> Node:
    return node("Operation.compute", destination, function, *operands, *[ZERO] * (3 - len(operands)))


ZERO = constant(0)
MOVE = node("Fn.move")
SELECT = node("Fn.select")
NOTHING = node("Operation.nothing")


class Context(Struct):
    file: str
    program: Program
    layout: Layout
    shape: Shape
    explicit_cluster: bool
    specials: dict[Node, int] = {}
    """The register that holds each `SpecialRegister` in use."""

    def special(self, which: Node) -> Node:
        if which not in self.specials:
            self.specials[which] = self.program.register(32).index
        return register(self.specials[which])


class Reader:
    def __init__(self, context: Context, instruction: Instruction) -> None:
        self.context = context
        self.instruction = instruction
        self.root, *self.words = instruction.opcode.split(".")
        """A handler takes the words that it understands. Any that is left stops the check."""
        self.reads: list[int] = []
        self.writes: list[int] = []

    def _location(self) -> Location:
        return Location(self.context.file, self.instruction.site.line, self.instruction.site.column)

    def malformed(self, message: str) -> BadInput:
        return malformed(f"`{self.instruction.opcode}` {message}", self._location())

    def unsupported(self, what: str = "") -> NotModelled:
        message = f"`{self.instruction.opcode}`{' ' * bool(what)}{what} is not modelled"
        return NotModelled("unsupported_ptx_instruction", message, self._location())

    def finish(self) -> None:
        """Handlers call this before they read operands, whose number may depend on a word that is not understood."""
        if self.words:
            raise self.unsupported(f"with `.{self.words[0]}`")

    def take(self, *choices: str) -> str | None:
        for word in self.words:
            if word in choices:
                self.words.remove(word)
                return word
        return None

    def take_all(self, choices: Collection[str]) -> list[str]:
        taken = [word for word in self.words if word in choices]
        self.words = [word for word in self.words if word not in choices]
        return taken

    def need(self, *choices: str) -> str:
        if word := self.take(*choices):
            return word
        listed = ", ".join(f"`.{choice}`" for choice in choices[:8]) + " ..." * (len(choices) > 8)
        raise self.unsupported(f"without {'one of ' * (len(choices) > 1)}{listed}")

    def space(self, *choices: str) -> str:
        word = self.take(*choices)
        return SPACES[word] if word else "generic"

    def operands(self, least: int, most: int | None = None) -> list[Value]:
        self.finish()
        operands = self.instruction.operands
        if not least <= len(operands) <= (most or least):
            expected = f"{least} to {most}" if most and most > least else str(least)
            raise self.malformed(f"takes {expected} operands, not {len(operands)}")
        return operands

    def _check(self, value: Register, type: str | None) -> int:
        bits = TYPE_BITS[type] if type else min(value.bits, 64)
        if value.bits < bits or (value.bits == 1) != (bits == 1) or (value.bits > 64) != (bits > 64):
            raise self.malformed(f"has a register of {value.bits} bits in place of one of {bits}")
        return value.index

    def target(self, value: Value, type: str | None = None) -> int:
        if isinstance(value, tuple) and len(value) == 1:
            value = value[0]
        if isinstance(value, Sink):
            return SINK
        if not isinstance(value, Register):
            raise self._misplaced(value, "a register to write")
        self.writes.append(self._check(value, type))
        return value.index

    def source(self, value: Value, type: str | None = None) -> Node:
        if isinstance(value, tuple) and len(value) == 1:
            value = value[0]
        if isinstance(value, Register):
            self.reads.append(self._check(value, type))
            return register(value.index)
        bits = TYPE_BITS[type] if type else 64
        if isinstance(value, int):
            if type in ("f32", "f64") and value:
                raise self.unsupported("with an integer in place of a float")
            return constant(int(value != 0) if bits == 1 else value % (1 << bits))
        if isinstance(value, Real) and (pattern := real_bits(value, bits if type else value.bits)) is not None:
            return constant(pattern)
        if isinstance(value, Special) and value.name in THREAD_REGISTERS:
            return self.context.special(THREAD_REGISTERS[value.name])
        if isinstance(value, Special) and value.name in CONSTANTS:
            return constant(CONSTANTS[value.name](self.context.shape))
        if value == Special("%is_explicit_cluster"):
            return constant(self.context.explicit_cluster)
        if isinstance(value, Symbol) and (start := self.symbol(value))[0] == ZERO:
            return constant(start[1])
        raise self._misplaced(value, "a register or a number")

    def _misplaced(self, value: Value, expected: str) -> BadInput | NotModelled:
        if isinstance(value, Special):
            if is_unpredictable(value.name) or value.name in ("%tid", "%ntid", "%ctaid", "%nctaid"):
                return self.unsupported(f"with `{value.name}`")
            if value.name not in THREAD_REGISTERS and value.name not in CONSTANTS:
                return self.malformed(f"uses `{value.name}`, which is not declared")
        if isinstance(value, Symbol | Not) and expected != "a register to write":
            return self.unsupported("with such an operand")
        return self.malformed(f"has a wrong operand in place of {expected}")

    def elements(self, value: Value, count: int | None = None) -> Sequence[Value]:
        items = value if isinstance(value, tuple) else (value,)
        if count is not None and len(items) != count:
            raise self.malformed(f"has a vector of {len(items)} in place of one of {count}")
        return items

    def _halves(self, items: Sequence[Value], type: str | None) -> tuple[Sequence[Value], str | None]:
        if type != "b128":
            return items, type
        halves: list[Value] = []
        for item in items:
            if isinstance(item, Register):
                halves += Register(self._check(item, type), 64), Register(item.index + 1, 64)
            elif isinstance(item, Sink):
                halves += item, item
            else:
                raise self._misplaced(item, "a register of 128 bits")
        return halves, "b64"

    def targets(self, value: Value, type: str | None = None, count: int | None = None) -> tuple[int, ...]:
        """A register of 128 bits gives its two halves, here and in `sources`."""
        items, type = self._halves(self.elements(value, count), type)
        return tuple(self.target(item, type) for item in items)

    def sources(self, value: Value, type: str | None = None, count: int | None = None) -> tuple[Node, ...]:
        items, type = self._halves(self.elements(value, count), type)
        return tuple(self.source(item, type) for item in items)

    def two_targets(self, value: Value, type: str) -> tuple[int, int]:
        """`d` or `d|p`."""
        if isinstance(value, Both):
            return self.target(value.first, type), self.target(value.second, "pred")
        return self.target(value, type), SINK

    def immediate(self, value: Value, allowed: Collection[int] = range(1 << 32)) -> int:
        if not isinstance(value, int):
            raise self._misplaced(value, "a literal integer")
        if value not in allowed:
            raise self.malformed(f"cannot take {value} there")
        return value

    def condition(self, value: Value) -> Node:
        negated = isinstance(value, Not)
        return node("Condition.mk", self.source(value.register if isinstance(value, Not) else value, "pred"), negated)

    def symbol(self, symbol: Symbol) -> tuple[Node, int]:
        """A base and an offset that add up to the address in the variable's own space."""
        place = self.context.layout.variables[symbol.variable]
        moves = place.space == "shared" and self.context.shape.cluster != (1, 1, 1)
        base = self.context.special(node("SpecialRegister.sharedBase")) if moves else ZERO
        return base, place.address + symbol.offset

    def pointer(self, base: Value, space: str, offset: int = 0) -> Node:
        """An `Address`, from an operand without brackets."""
        if isinstance(base, Symbol):
            home = self.context.layout.variables[base.variable].space
            if space not in ("generic", home) and (space, home) != ("cluster", "shared"):
                raise self.malformed(f"cannot reach `{base.variable.name}`, which is {home} memory")
            operand, start = self.symbol(base)
            offset += start + (WINDOWS[home] if space == "generic" else 0)
        else:
            if isinstance(base, Register) and base.bits == 32 and space in ("generic", "global"):
                raise self.unsupported(f"with a {space} address of 32 bits")
            operand = self.source(base, "b32" if isinstance(base, Register) else None)
        return node("Address.mk", node(f"Space.{space}"), operand, signed(offset))

    def bracketed(self, value: Value, parts: int = 0) -> Memory:
        if not isinstance(value, Memory) or len(value.rest) != parts:
            raise self.malformed(f"needs {'[map, {coordinates}]' if parts else 'an address in brackets'}")
        return value

    def address(self, value: Value, space: str) -> Node:
        memory = self.bracketed(value)
        return self.pointer(memory.base, space, memory.offset)
