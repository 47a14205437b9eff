"""Collects a kernel's registers and statements, and gives each rule its view of one operation."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from warpproof.errors import Location, Unsupported
from warpproof.spec import node as lean
from warpproof.spec.kernel import Origin
from warpproof.spec.node import Node, node
from warpproof.ttir.promises import Promises, hint_of
from warpproof.ttir.syntax import Operation
from warpproof.ttir.types import Type, integer

FIRST_REGISTER = 3
"""The goal generator names the program id by 0, 1 and 2."""

_MOST_REGISTERS = 100_000

# Attributes that choose how the hardware does something, or that this semantics leaves open anyway.
_WITHOUT_BEARING = frozenset(
    """addrSpace arg_attrs cache cacheModifier cachePolicy efficient_layout evict evictionPolicy fastmath
    inputPrecision isVolatile libname libpath llvm.loop_annotation maxNumImpreciseAcc op_bundle_sizes
    op_bundle_tags res_attrs sem tt.disallow_acc_multi_buffer tt.flatten tt.loop_unroll_factor tt.num_stages
    tt.warp_specialize""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Value:
    reg: int
    type: Type
    parts: tuple["Value", ...] = ()
    """Of a descriptor, whose `reg` is its base: the padding, then the extents, then the strides."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.type.shape

    @property
    def decl(self) -> Node:
        return node("Decl.mk", self.reg, self.shape, self.type.elem)


def registers(values: Sequence[Value]) -> tuple[int, ...]:
    return tuple(value.reg for value in values)


@dataclass
class Builder:
    origins: dict[int, Origin] = field(default_factory=dict)
    statements: list[Node] = field(default_factory=list)
    """Of the open block: `Op.mk`, and control flow that lacks its last argument, `rest`."""
    promises: Promises = field(default_factory=Promises)

    def fresh(self, origin: Origin) -> int:
        if len(self.origins) >= _MOST_REGISTERS:
            raise Unsupported(f"the kernel has more than {_MOST_REGISTERS} operations", origin.location)
        reg = FIRST_REGISTER + len(self.origins)
        self.origins[reg] = origin
        return reg

    @contextmanager
    def nested(self) -> Iterator[list[Node]]:
        outer, self.statements = self.statements, []
        yield self.statements
        self.statements = outer


def close_block(statements: Sequence[Node], yielded: Sequence[Value] | None) -> Node:
    """The `Block` of `statements`. With nothing yielded, it ends the program."""
    block = node("Block.ret") if yielded is None else node("Block.yield", registers(yielded))
    ops: list[Node] = []
    for statement in reversed(statements):
        if statement.head == "Op.mk":
            ops.append(statement)
        else:
            block = node(statement.head, *statement.args, _prepend(ops[::-1], block))
            ops = []
    return _prepend(ops[::-1], block)


def _prepend(ops: list[Node], block: Node) -> Node:
    return node("Block.ops", tuple(ops), block) if ops else block


@dataclass
class Site:
    """One operation while it is lowered."""

    builder: Builder
    operation: Operation
    operands: list[Value]
    origin: Origin
    _read: set[str] = field(default_factory=set)

    def unsupported(self, what: str) -> Unsupported:
        location: Location | None = self.origin.location
        return Unsupported(f"{what} has no meaning in the semantics", location)

    def require(self, condition: object, problem: str = "has operands or results of the wrong type") -> None:
        if not condition:
            raise self.operation.malformed(problem)

    def take(self, least: int, most: int | None = None) -> list[Value]:
        self.require(least <= len(self.operands) <= (most or least), f"cannot have {len(self.operands)} operands")
        return self.operands

    @property
    def type(self) -> Type:
        """Of the only result."""
        self.require(len(self.operation.types) == 1, "needs exactly one result")
        return self.operation.types[0]

    def text(self, name: str, default: str | None = None) -> str:
        self._read.add(name)
        value = self.operation.attributes.get(name, default)
        if not isinstance(value, str):
            raise self.operation.malformed(f"needs the attribute `{name}`")
        return value

    def flag(self, name: str) -> bool:
        return self.choice(name, ("false", "true"), default="false") == "true"

    def integer(self, name: str, default: int | None = None) -> int:
        text = self.text(name, None if default is None else str(default))
        self.require(re.fullmatch(r"-?[0-9]{1,20}", text), f"needs an integer for `{name}`")
        return int(text)

    def integers(self, name: str) -> list[int]:
        return [int(item) for item in re.findall(r"-?[0-9]{1,20}", self.text(name).partition(":")[2])]

    def choice(self, name: str, cases: Sequence[str], first: int = 0, default: str | None = None) -> str:
        """An enumeration, which the generic form prints as a number counted from `first`."""
        text = self.text(name, default)
        numbered = {str(first + index): case for index, case in enumerate(cases)}
        if numbered.get(text, text) not in cases:
            raise self.unsupported(f"`{self.operation.name}` with `{name} = {text}`")
        return numbered.get(text, text)

    def ignore(self, *names: str) -> None:
        self._read.update(names)

    def check_attributes(self) -> None:
        """Called after the rule: an attribute that it did not read may change the meaning."""
        for name, value in self.operation.attributes.items():
            no_flags = name in ("overflowFlags", "overflow") and str(value).endswith("<none>")
            if not (name in self._read or name in _WITHOUT_BEARING or no_flags or hint_of(name)):
                shown = name if value == "true" else f"{name} = {value}"
                raise self.unsupported(f"`{self.operation.name}` with `{shown}`")
        self.builder.promises.note(self.operation, self.origin.location)

    def declare(self, type_: Type) -> Value:
        return Value(self.builder.fresh(self.origin), type_)

    def emit(self, type_: Type, action: str, *arguments: lean.Value) -> Value:
        value = self.declare(type_)
        op = node("Op.mk", value.reg, type_.shape, type_.elem, node(f"Action.{action}", *arguments))
        self.builder.statements.append(op)
        return value

    def map(self, type_: Type, fn: Node, *operands: Value) -> Value:
        self.require(all(operand.shape == type_.shape for operand in operands), "has operands of the wrong shape")
        return self.emit(type_, "map", fn, registers(operands))

    def constant(self, type_: Type, value: int) -> Value:
        return self.map(type_, node("Fn.const", type_.width, value))

    def arith(self, op: str, a: Value, b: Value) -> Value:
        return self.map(a.type, arith_fn(op, a.type.width), a, b)

    def compare(self, predicate: str, a: Value, b: Value) -> Value:
        return self.map(integer(1, a.shape), node("Fn.compare", node(f"Predicate.{predicate}"), a.type.width), a, b)

    def cast(self, value: Value, width: int, signed: bool = True) -> Value:
        if value.type.width == width:
            return value
        return self.map(integer(width, value.shape), node("Fn.cast", signed, value.type.width, width), value)

    def view(self, source: Value, shape: tuple[int, ...], axes: Sequence[int | None] = ()) -> Value:
        """Axis `k` of `source` runs along `axes[k]` of the result. With no axes, a splat."""
        fits = len(axes) == len(source.shape) and all(
            extent == 1 if axis is None else shape[axis : axis + 1] == (extent,)
            for extent, axis in zip(source.shape, axes, strict=True)
        )
        self.require(fits, "has a result whose shape does not fit its operand")
        return self.emit(source.type.shaped(shape), "view", source.reg, source.shape, tuple(map(lean.option, axes)))

    def reshape(self, source: Value, shape: tuple[int, ...]) -> Value:
        type_ = source.type.shaped(shape)
        self.require(type_.size == source.type.size, "changes the number of elements")
        return source if shape == source.shape else self.emit(type_, "reshape", source.reg)

    def fold(self, op: str, source: Value, axis: int) -> Value:
        """Reduces along `axis` by an integer operation."""
        a, b, result = (self.declare(source.type.shaped(())).reg for _ in range(3))
        step = lean.pair(result, lean.pair(arith_fn(op, source.type.width), (a, b)))
        combiner = node("Combiner.mk", (a, b), (step,), (result,))
        type_ = source.type.shaped(source.shape[:axis] + source.shape[axis + 1 :])
        return self.emit(type_, "reduce", (source.reg,), source.shape, axis, combiner, 0)


Rule: TypeAlias = Callable[[Site], Value | list[Value]]


def arith_fn(op: str, width: int) -> Node:
    return node("Fn.arith", node(f"IntOp.{op}"), width)


def float_fn(op: str, operand: Type, result: Type, *extra: str) -> Node:
    return node("Fn.float", " ".join([op, operand.dtype, result.dtype, *extra]))
