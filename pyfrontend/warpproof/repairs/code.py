"""What a repair needs to know of a kernel's source: its accesses, its names and where they get their values."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from warpproof.errors import Location

_Node = TypeVar("_Node", bound=ast.AST)
_PARAMETERS = {"load": ("pointer", "mask", "other"), "store": ("pointer", "value", "mask")}
_ATOMIC_PARAMETERS = ("pointer", "val", "mask")
_PURE_CALLS = ("arange", "program_id", "num_programs", "cdiv", "minimum", "maximum", "min", "max", "to")


@lru_cache(maxsize=64)
def parse(text: str) -> ast.Module:
    return ast.parse(text.encode())


def without_kernels(text: str) -> ast.Module:
    """The module, with nothing in the bodies of its `jit` functions."""
    tree = ast.parse(text.encode())
    for function in nodes(tree, ast.FunctionDef):
        if any(callee(d) == "jit" or ast.unparse(d).rpartition(".")[2] == "jit" for d in function.decorator_list):
            function.body = []
    return tree


def nodes(tree: ast.AST, kind: type[_Node]) -> list[_Node]:
    """In the order in which they end, which is about that of their evaluation."""
    found = [node for node in ast.walk(tree) if isinstance(node, kind)]
    return sorted(found, key=lambda node: (getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)))


def callee(node: ast.AST) -> str | None:
    """The last part of the name that is called."""
    return getattr(node.func, "attr", getattr(node.func, "id", None)) if isinstance(node, ast.Call) else None


def names_in(node: ast.AST) -> set[str]:
    return {name.id for name in nodes(node, ast.Name)}


def operands(node: ast.expr, *operators: type[ast.AST]) -> list[ast.expr]:
    """Of a chain such as `a & b & c`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, operators):
        return [*operands(node.left, *operators), *operands(node.right, *operators)]
    if isinstance(node, ast.BoolOp) and isinstance(node.op, operators):
        return [part for value in node.values for part in operands(value, *operators)]
    return [node]


def is_pure(node: ast.expr) -> bool:
    """Whether it is index arithmetic, which can be evaluated a second time."""
    return all(callee(call) in _PURE_CALLS for call in nodes(node, ast.Call))


def unsubscripted(node: ast.expr) -> ast.expr:
    return unsubscripted(node.value) if isinstance(node, ast.Subscript) else node


def sliced_axes(node: ast.Subscript) -> tuple[int, ...]:
    """Those of `x[:, None]` along which `x` lies."""
    indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return tuple(axis for axis, index in enumerate(indices) if isinstance(index, ast.Slice))


def is_access(node: ast.AST) -> bool:
    name = callee(node) or ""
    return name in _PARAMETERS or (name.startswith("atomic_") and name != "atomic_cas")


def parameters_of(access: ast.Call) -> tuple[str, ...]:
    name = (callee(access) or "").replace("atomic_load", "load").replace("atomic_store", "store")
    return _PARAMETERS.get(name, _ATOMIC_PARAMETERS)


def argument(access: ast.Call, name: str) -> ast.expr | None:
    """None also if the argument is `None`."""
    given = dict(zip(parameters_of(access), access.args, strict=False)) | {k.arg: k.value for k in access.keywords}
    found = given.get(name)
    return None if isinstance(found, ast.Constant) and found.value is None else found


@dataclass(frozen=True)
class Function:
    """A kernel, or a function that one calls."""

    file: Path
    text: str
    """Of the whole file."""
    node: ast.FunctionDef

    @staticmethod
    def around(file: Path, text: str, line: int) -> "Function | None":
        inside = (f for f in nodes(parse(text), ast.FunctionDef) if f.lineno <= line <= (f.end_lineno or 0))
        return next((Function(file, text, node) for node in inside), None)

    def starting_at(self, location: Location, kind: type[_Node]) -> list[_Node]:
        """Innermost first."""
        place = (location.line, (location.column or 1) - 1)
        return [n for n in nodes(self.node, kind) if (getattr(n, "lineno", 0), getattr(n, "col_offset", 0)) == place]

    @cached_property
    def language(self) -> str:
        """The name under which it uses `triton.language`."""
        uses = (call.func for call in nodes(self.node, ast.Call) if is_access(call) or callee(call) == "program_id")
        return next((ast.unparse(use.value) for use in uses if isinstance(use, ast.Attribute)), "tl")

    @cached_property
    def parameters(self) -> list[str]:
        return [parameter.arg for parameter in nodes(self.node.args, ast.arg)]

    def bindings(self, name: str) -> list[ast.Name]:
        return [each for each in nodes(self.node, ast.Name) if each.id == name and isinstance(each.ctx, ast.Store)]

    def uses(self, name: str) -> list[ast.Name]:
        return [each for each in nodes(self.node, ast.Name) if each.id == name and isinstance(each.ctx, ast.Load)]

    def definition(self, use: ast.Name) -> ast.Assign | None:
        """The last binding before the statement of the use, if it is a plain assignment."""
        earlier = [
            statement
            for statement in nodes(self.node, ast.stmt)
            if isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign)
            and (statement.end_lineno or 0) < use.lineno
            and any(name.id == use.id and isinstance(name.ctx, ast.Store) for name in nodes(statement, ast.Name))
        ]
        match earlier:
            case [*_, ast.Assign(targets=[ast.Name()]) as last]:
                return last
        return None

    def sources(self, node: ast.expr) -> Iterator[ast.expr]:
        """The expression, then those that define its names, nearest first."""
        found = [node]
        for each in found:
            yield each
            definitions = filter(None, map(self.definition, nodes(each, ast.Name)))
            found += dict.fromkeys(definition.value for definition in definitions if definition.value not in found)

    def has_value_since(self, names: set[str], first: int, last: int) -> bool:
        """Whether none of them is bound in these lines."""
        return not any(first <= binding.lineno <= last for name in names for binding in self.bindings(name))
