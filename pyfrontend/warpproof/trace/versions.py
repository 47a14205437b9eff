"""What differs between the versions of Triton that work."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import triton
from triton.compiler.code_generator import CodeGenerator
from triton.runtime import jit

from warpproof.errors import InputError, Location
from warpproof.trace.patches import patch

OLDEST, NEWEST = (3, 6), (3, 9)


def require_supported() -> None:
    """Tracing relies on Triton's internals, and is trusted, so an unknown version is refused."""
    if not OLDEST <= tuple(map(int, triton.__version__.split(".")[:2])) <= NEWEST:
        wanted = " to ".join(".".join(map(str, version)) for version in (OLDEST, NEWEST))
        raise InputError(f"launchers need Triton {wanted}, not {triton.__version__}; PTX and TTIR need none")


def _def_line(function: Any) -> tuple[int, str]:
    lines = enumerate(function.raw_src, function.starting_line_number)
    return next((number, line) for number, line in lines if line.lstrip().startswith("def "))


def definition_of(function: Any) -> Location:
    return Location(function.fn.__code__.co_filename, _def_line(function)[0])


def descriptor_arguments(descriptor: Any) -> list[tuple[str, Any]]:
    """The type and the value of each parameter that a descriptor becomes on a GPU without tensor maps."""
    flags = [descriptor.padding == "nan"]
    if hasattr(descriptor, "round_f32_to_tf32"):
        flags.append(descriptor.round_f32_to_tf32)
    sizes = [("i64", size) for size in (*descriptor.shape, *descriptor.strides)]
    return [("*", descriptor.base), *sizes, *(("i1", flag) for flag in flags), *descriptor_sizes(descriptor)]


def descriptor_sizes(descriptor: Any) -> list[tuple[str, Any]]:
    """The parameters that follow a descriptor on every GPU."""
    return [*(("i32", size) for size in descriptor.shape), *(("i64", stride) for stride in descriptor.strides)]


@contextmanager
def exact_columns() -> Iterator[None]:
    """Older versions count columns from 0 in the dedented source, and put an operation at its last operand."""
    if "begin_col" in inspect.signature(CodeGenerator.__init__).parameters:
        yield
        return
    parse, visit = jit.JITCallable.parse, CodeGenerator.visit

    def parse_in_place(function: Any) -> ast.AST:
        tree: ast.AST = parse(function)
        shift = 1 + _def_line(function)[1].index("def ")
        for node in ast.walk(tree):
            if isinstance(node, ast.expr | ast.stmt):
                node.col_offset += shift
        return tree

    def visit_and_return(generator: Any, node: ast.AST) -> Any:
        place = generator.builder.get_loc()
        result = visit(generator, node)
        generator.builder.set_loc(place)
        return result

    with ExitStack() as stack:
        patch(stack, jit.JITCallable, parse=parse_in_place)
        patch(stack, CodeGenerator, visit=visit_and_return, begin_col=0)
        yield
