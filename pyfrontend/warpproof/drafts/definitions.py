"""Finds the source of a function without running any of the user's code."""

import ast
import importlib.machinery
import sys
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import InputError, Location
from warpproof.inputs.files import read_text, suggestion

_MAX_STEPS = 20


@dataclass(frozen=True)
class Definition:
    function: ast.FunctionDef
    file: Path
    is_forward: bool = False
    """It is reached through the `apply` of an autograd function, which takes its arguments by position."""


def _module_file(name: str, folders: list[str]) -> Path | None:
    origin = None
    for part in name.split("."):
        if (spec := importlib.machinery.PathFinder.find_spec(part, folders)) is None:
            return None
        origin, folders = spec.origin, list(spec.submodule_search_locations or ())
    return Path(origin) if origin and origin.endswith(".py") else None


def _parsed(file: Path) -> ast.Module:
    try:
        return ast.parse(read_text(file))
    except (SyntaxError, ValueError) as error:
        place = Location(str(file), getattr(error, "lineno", None) or 1)
        raise InputError(f"SyntaxError: {error.args[0]}", place) from None


def _bindings(body: list[ast.stmt]) -> dict[str, ast.stmt]:
    found: dict[str, ast.stmt] = {}
    for statement in body:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                found[name] = statement
            case ast.ImportFrom(_, aliases):
                found |= {alias.asname or alias.name: statement for alias in aliases}
            case ast.If() | ast.Try():
                found |= _bindings(statement.orelse) | _bindings(statement.body)
    return found


def definition_in(file: Path, name: str, steps: int = _MAX_STEPS) -> Definition | None:
    """Follows imports and plain aliases."""
    first, *rest = name.split(".")
    match _bindings(_parsed(file).body).get(first) if steps else None:
        case ast.FunctionDef() as function if not rest:
            return Definition(function, file)
        case ast.ClassDef(body=body) if len(rest) == 1:
            method = _bindings(body).get("forward" if rest == ["apply"] else rest[0])
            return Definition(method, file, rest == ["apply"]) if isinstance(method, ast.FunctionDef) else None
        case ast.Assign(value=ast.Name() | ast.Attribute() as value):
            return definition_in(file, ".".join([ast.unparse(value), *rest]), steps - 1)
        case ast.ImportFrom(module, aliases, level):
            original = next(alias.name for alias in aliases if (alias.asname or alias.name) == first)
            folders = [str(file.resolve().parents[level - 1])] if level else [str(file.parent), ".", *sys.path]
            source = _module_file(module or "__init__", folders)
            return definition_in(source, ".".join([original, *rest]), steps - 1) if source else None
    return None


def definition_of(target: str) -> Definition:
    source, _, name = target.rpartition(":")
    file = Path(source) if source.endswith(".py") else _module_file(source, [*sys.path, "."])
    if file is None:
        raise InputError(f"cannot find the source of the module {source}")
    if (found := definition_in(file, name)) is None:
        raise InputError(f"{source} has no function `{name}`{suggestion(name, _bindings(_parsed(file).body))}")
    if any(
        ast.unparse(decorator).partition("(")[0] in ("triton.jit", "jit") for decorator in found.function.decorator_list
    ):
        raise InputError(f"{target} is a kernel; name the Python function that launches it")
    return found
