"""Reads the values that expressions have at one access of a kernel, by loads whose offsets the goal generator gives."""

import ast
import itertools
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from warpproof.errors import Location
from warpproof.trace.patches import patch

_FIRST_LINE = 10**7
_MAX_RANK = 8


@dataclass(frozen=True)
class Probe:
    """A load at the access's own address plus the value of an expression. Its location says which."""

    number: int
    """Of the expression."""
    axes: tuple[int, ...]
    """The axes of the access along which those of the value were laid."""
    is_boolean: bool


def probe_at(location: Location | None) -> Probe | None:
    if location is None or location.line < _FIRST_LINE:
        return None
    bits = (location.column or 1) - 1
    axes = tuple(axis for axis in range(_MAX_RANK) if bits >> axis & 1)
    return Probe(location.line - _FIRST_LINE, axes, bool(bits >> _MAX_RANK))


def _emit(generator: Any, pointer: Any, number: int, text: str) -> None:
    import triton.language as tl

    semantic = generator.semantic
    value = semantic.to_tensor(generator.visit(ast.parse(text, mode="eval").body))
    if not value.dtype.is_int():
        return
    rank = len(pointer.shape)
    for axes in itertools.combinations(range(rank), len(value.shape)):
        if all(extent == 1 or extent == pointer.shape[axis] for extent, axis in zip(value.shape, axes, strict=True)):
            laid = semantic.cast(value, tl.int64)
            for axis in range(rank) if axes else ():
                laid = laid if axis in axes else semantic.expand_dims(laid, axis)
            bits = sum(1 << axis for axis in axes) | value.dtype.is_bool() << _MAX_RANK
            generator.builder.set_loc(generator.file_name, _FIRST_LINE + number, 1 + bits)
            # The compiler neither drops nor merges volatile loads.
            tl.load(semantic.add(pointer, laid, False), volatile=True, _semantic=semantic)


def _is_at(generator: Any, node: Any, access: Location) -> bool:
    """Operators are calls to Triton too, and in `tl.load(p).to(t)` both calls start at one place."""
    if not isinstance(node, ast.Call) or any(isinstance(part, ast.Call) for part in ast.walk(node.func)):
        return False
    line, column = generator.begin_line + node.lineno, generator.begin_col + node.col_offset
    return Location(generator.file_name, line, column) == access


@contextmanager
def probing(access: Location, expressions: Sequence[str]) -> Iterator[None]:
    """Kernels get probes just before the call at `access`. An expression that is no integer there gets none."""
    from triton.compiler.code_generator import CodeGenerator

    call_function = CodeGenerator.call_Function

    def call_with_probes(generator: Any, call: Any, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        if _is_at(generator, call, access):
            location = generator.builder.get_loc()
            address = args[0] if args else keywords["pointer"]
            for number, text in enumerate(expressions):
                with suppress(Exception):
                    _emit(generator, address, number, text)
            generator.builder.set_loc(location)
        return call_function(generator, call, function, args, keywords)

    with ExitStack() as stack:
        patch(stack, CodeGenerator, call_Function=call_with_probes)
        yield
