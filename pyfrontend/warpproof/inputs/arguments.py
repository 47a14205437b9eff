"""The argument language: `f32[M,2*N]`, `f32[M,N] strides(S,1)`, `i32`, literals and tuples of these."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from warpproof.errors import InputError
from warpproof.inputs.expressions import Reader, parse
from warpproof.inputs.facts import Facts
from warpproof.inputs.files import suggestion
from warpproof.inputs.formula import at_most, from_cond
from warpproof.inputs.polynomial import from_expr, polynomial, product
from warpproof.spec import expr
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.launcher import TensorInput

DTYPES = {
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    "bool": "bool",
    **{f"i{width}": f"int{width}" for width in (8, 16, 32, 64)},
    **{f"u{width}": f"uint{width}" for width in (8, 16, 32, 64)},
}
"""With PyTorch's name for each."""

_INTEGERS = {"i32": 32, "i64": 64}


def _as_python(text: str) -> str:
    """Writes `f32[]` as `f32[()]` and `f32[M] strides(S)` as `f32[M].strides(S)`, outside quotes."""
    parts = re.split(r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")""", text)
    parts[::2] = [re.sub(r"\]\s*(?=\w+\s*\()", "].", re.sub(r"\b\[\s*\]", "[()]", part)) for part in parts[::2]]
    return "".join(parts)


@dataclass(frozen=True)
class TensorValue:
    index: int
    """In `Signature.tensors`."""


@dataclass(frozen=True)
class IntegerValue:
    index: int
    """In `Signature.inputs`."""


@dataclass
class Signature:
    """The arguments of one entry, and the integers that they are over."""

    values: dict[str, Any] = field(default_factory=dict)
    """Constants, `TensorValue`s and `IntegerValue`s, perhaps inside tuples and lists."""
    inputs: list[str] = field(default_factory=list)
    tensors: list[TensorInput] = field(default_factory=list)
    ranges: list[Cond] = field(default_factory=list)
    facts: Facts = field(default_factory=Facts)

    def require(self, cond: Cond) -> None:
        formula = from_cond(cond)
        if not self.facts.knows(formula):
            self.ranges.append(cond)
            self.facts.add(formula)

    def _input(self, name: str) -> int:
        if name not in self.inputs:
            self.inputs.append(name)
        return self.inputs.index(name)

    def dimension(self, name: str) -> Expr:
        value = expr.input_(self._input(name))
        self.require(expr.le(expr.lit(1), value))
        return value

    def integer(self, name: str, width: int) -> IntegerValue:
        index = self._input(name)
        self.require(expr.le(expr.lit(-(2 ** (width - 1))), expr.input_(index)))
        self.require(expr.le(expr.input_(index), expr.lit(2 ** (width - 1) - 1)))
        return IntegerValue(index)

    def read(self, name: str, value: Any, where: str) -> Any:
        if isinstance(value, list | tuple):
            return type(value)(self.read(f"{name}_{i}", item, where) for i, item in enumerate(value))
        if not isinstance(value, str):
            return value
        where = f"{where} = '{value}'"
        return self._value(name, parse(_as_python(value), where), where)

    def _value(self, name: str, tree: ast.expr, where: str) -> Any:
        match tree:
            case ast.Name(kind) if kind in _INTEGERS:
                return self.integer(name, _INTEGERS[kind])
            case ast.Name("inf" | "nan") | ast.UnaryOp(ast.USub(), ast.Name("inf")):
                return float(ast.unparse(tree))
            case ast.Attribute(ast.Name("torch"), dtype) if dtype in DTYPES.values():
                return DtypeValue(dtype)
            case ast.Subscript():
                return self._tensor(name, tree, None, where)
            case ast.Call(ast.Attribute(ast.Subscript() as tensor, "strides"), strides, []):
                return self._tensor(name, tensor, strides, where)
            case ast.Call(ast.Attribute(ast.Subscript(), other)):
                raise InputError(f"{where}: only `strides(...)` may follow a tensor, not `{other}(...)` like this")
            case ast.Tuple(items) | ast.List(items):
                values = [self._value(f"{name}_{i}", item, where) for i, item in enumerate(items)]
                return tuple(values) if isinstance(tree, ast.Tuple) else values
        try:
            return ast.literal_eval(tree)
        except (ValueError, TypeError):
            hint = ""
            if isinstance(tree, ast.Name):
                hint = suggestion(tree.id, ["None", "True", "False"]) or f"; a string needs quotes: \"'{tree.id}'\""
                hint = f"; a tensor needs a shape, such as {tree.id}[N]" if tree.id in DTYPES else hint
            raise InputError(f"{where}: expected a tensor such as f32[M,N], i32, i64 or a literal{hint}") from None

    def _tensor(self, name: str, tree: ast.Subscript, strides: list[ast.expr] | None, where: str) -> TensorValue:
        reader = Reader(where, self.facts, self.dimension)
        dtype = ast.unparse(tree.value)
        if dtype not in DTYPES:
            reader.fail(f"unknown element type `{dtype}`; the types are {', '.join(DTYPES)}")
        dimensions = tree.slice.elts if isinstance(tree.slice, ast.Tuple) else [tree.slice]
        shape = [self._at_least(1, dimension, "dimension", reader) for dimension in dimensions]
        sizes = [from_expr(size) for size in shape]
        if strides is None:
            steps = [product(sizes[axis + 1 :]) for axis in range(len(sizes))]
        elif len(strides) == len(shape):
            steps = [from_expr(self._at_least(0, stride, "stride", reader)) for stride in strides]
            for step in steps:  # Along an extent of 1, nothing else bounds it.
                self.require(expr.le(step.expr, expr.lit(2**63 - 1)))
        else:
            reader.fail(f"{len(shape)} dimensions, but {len(strides)} strides")
        extent = sum(((size - 1) * step for size, step in zip(sizes, steps, strict=True)), polynomial(1))
        self.tensors.append(TensorInput(name, dtype, tuple(shape), tuple(step.expr for step in steps), extent.expr))
        return TensorValue(len(self.tensors) - 1)

    def _at_least(self, least: int, tree: ast.expr, what: str, reader: Reader) -> Expr:
        value = reader.integer(tree)
        if self.facts.simplify(at_most(least, from_expr(value))) is False:
            reader.fail(f"the {what} `{ast.unparse(tree)}` is below {least}")
        self.require(expr.le(expr.lit(least), value))
        return value


@dataclass(frozen=True)
class DtypeValue:
    name: str
    """PyTorch's."""


def read_arguments(args: Mapping[str, Any]) -> Signature:
    signature = Signature()
    for name, value in args.items():
        signature.values[name] = signature.read(name, value, f"argument {name}")
    return signature
