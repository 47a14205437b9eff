"""From a `@triton.jit` function and the types of its arguments to a lowered kernel."""

import ast
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from triton._C.libtriton import ir
from triton.compiler import ASTSource, make_backend
from triton.compiler.errors import CompilationError, CompileTimeAssertionFailure

from warpproof.errors import Location, Unsupported
from warpproof.spec.kernel import Kernel
from warpproof.trace.gpus import A100
from warpproof.trace.versions import definition_of, exact_columns
from warpproof.ttir import lower_text

_TARGET = A100.target
"""Whatever GPU the launcher sees, since for this one Triton turns tensor descriptors into pointers."""

_READ_ONLY = re.compile(r'"(tt\.(load|addptr|splat|broadcast|expand_dims|reshape|trans|func)|arith\.select|s?cf\.\w+)"')
_NARROW_EXTENSION = re.compile(r"arith\.ext[su]i \S+ : (?:tensor<[\dx]+)?i(?:8|16)\b")
_NARROW_CONSTANT = re.compile(r"arith\.constant \S+ : (?:tensor<[\dx]+)?i(?:8|16)\b")


@dataclass(frozen=True)
class Compiled:
    text: str
    source: str

    @property
    def kernel(self) -> Kernel:
        return _lower(self.text, self.source)

    @property
    def written_widths(self) -> frozenset[int]:
        return _written_widths(self.text)


@dataclass(eq=False)
class Refused(Exception):
    """Triton does not compile the kernel for these arguments."""

    message: str
    location: Location | None
    is_assertion: bool
    is_unconditional: bool
    """No condition can keep the compiler from reaching the statement at fault."""

    def same_as(self, other: object) -> bool:
        return isinstance(other, Refused) and (self.message, self.location) == (other.message, other.location)


@lru_cache(maxsize=4096)
def _lower(text: str, source: str) -> Kernel:
    return lower_text(text, source)


@lru_cache(maxsize=4096)
def _written_widths(text: str) -> frozenset[int]:
    """The widths of the integers whose pointers reach any operation that might write or disguise them."""
    if '"tt.func"' not in text:
        return frozenset((8, 16, 32, 64))
    lines = [line for line in text.splitlines() if re.search(r'"\w+\.\w+"\(', line) and not _READ_ONLY.search(line)]
    return frozenset(max(8, int(width)) for line in lines for width in re.findall(r"ptr<i(\d+)", line))


@cache
def backend() -> Any:
    return make_backend(_TARGET)


@cache
def option_names() -> frozenset[str]:
    return frozenset(vars(backend().parse_options({})))


def _is_always_reached(function: Any, line: int) -> bool:
    for statement in function.parse().body[0].body:
        kinds = tuple(map(type, ast.walk(statement)))
        if statement.end_lineno >= line:
            return not any(kind in kinds for kind in (ast.If, ast.IfExp, ast.BoolOp, ast.For, ast.While, ast.ListComp))
        if ast.Return in kinds:
            break
    return False


def refusal_of(function: Any, error: BaseException) -> Refused:
    line, message, is_assertion, in_callee = 1, "", False, False
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, CompilationError):
            in_callee |= cause.src != function.src
            line = line if in_callee else getattr(cause.node, "lineno", line)
            message = cause.error_message or message
        else:
            message = str(cause) or message
        is_assertion |= isinstance(cause, CompileTimeAssertionFailure)
        cause = cause.__cause__
    first_line = next(iter(message.strip().splitlines()), "a static assertion fails" if is_assertion else "an error")
    start = definition_of(function)
    location = Location(start.file, start.line + line - 1)
    is_unconditional = line > 1 and not in_callee and _is_always_reached(function, line)
    return Refused(first_line[:200].rstrip(". "), location, is_assertion, is_unconditional)


def _folds_narrow_constant(before: str, after: str) -> bool:
    """Whether Triton's passes may have hidden the type of a narrow constant, which a lifted size would then widen."""
    folded = len(_NARROW_EXTENSION.findall(before)) - len(_NARROW_EXTENSION.findall(after))
    return folded > 0 and _NARROW_CONSTANT.search(before) is not None


def compile_kernel(
    function: Any, signature: dict[str, Any], constants: dict[tuple[int, ...], Any], lifts: bool = False
) -> Compiled:
    if function.is_gluon():
        raise Unsupported("a Gluon kernel", definition_of(function))
    target = backend()
    # Types that need a later GPU are let through: addresses do not depend on them.
    fp8 = ("fp8e4b15", "fp8e4nv", "fp8e5")
    options = target.parse_options({"debug": False, "sanitize_overflow": False, "supported_fp8_dtypes": fp8})
    context = ir.context()
    ir.load_dialects(context)
    target.load_dialects(context)
    source = ASTSource(function, signature, constants, {})
    try:
        hooks = target.get_codegen_implementation(options)
        with exact_columns():
            module = source.make_ir(_TARGET, options, hooks, target.get_module_map(), context)
        unfolded = module.str() if lifts else ""
        target.make_ttir(module, {}, options, _TARGET.arch)
    except (CompilationError, RuntimeError) as error:
        raise refusal_of(function, error) from None
    if _NARROW_EXTENSION.search(unfolded) and _folds_narrow_constant(unfolded, module.str()):
        raise Refused(
            "a size meets a narrow constant", definition_of(function), is_assertion=False, is_unconditional=False
        )
    # Triton has no flag for the generic form, but prints it for a module that does not verify.
    module.set_attr("generic", ir.builder(context).get_int32_attr(1))
    return Compiled(module.str(), definition_of(function).file)
