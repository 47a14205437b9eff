"""Finding the user's function."""

import importlib
import importlib.machinery
import importlib.util
import inspect
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any

from triton.runtime.jit import KernelInterface

from warpproof.errors import InputError, Location
from warpproof.inputs.files import read_text, suggestion
from warpproof.inputs.suite import Entry
from warpproof.trace import shadows
from warpproof.trace.places import raised_at, summary


def _load_file(path: Path, stack: ExitStack) -> ModuleType:
    read_text(path)
    path = path.resolve()
    # As when Python runs a script, its neighbours can be imported.
    sys.path.insert(0, str(path.parent))
    stack.callback(sys.path.remove, str(path.parent))
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec is not None
    module = importlib.util.module_from_spec(spec)
    if path.stem not in sys.modules and path.stem not in sys.stdlib_module_names:
        sys.modules[path.stem] = module
        stack.callback(sys.modules.pop, path.stem, None)
    exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    return module


def _load_module(entry: Entry, source: str, stack: ExitStack) -> ModuleType:
    try:
        if source.endswith(".py"):
            return _load_file(entry.resolve(source), stack)
        sys.path.append(str(Path(entry.root).resolve()))
        stack.callback(sys.path.remove, sys.path[-1])
        return importlib.import_module(source)
    except InputError:
        raise
    except SyntaxError as error:
        raise InputError(f"SyntaxError: {error.msg}", Location(error.filename or source, error.lineno or 1)) from None
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot import {source}: {summary(error)}", raised_at(error)) from None


def _check_arguments(function: Callable[..., Any], entry: Entry, name: str) -> None:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return
    parameters = signature.parameters
    if not any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters.values()):
        for given in entry.args:
            if given not in parameters:
                hint = suggestion(given, parameters) or f"; its parameters are {', '.join(parameters) or 'none'}"
                raise InputError(f"{entry.target}: `{name}` has no parameter `{given}`{hint}")
    required = [
        p for p in parameters.values() if p.default is p.empty and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
    ]
    if missing := [f"`{parameter.name}`" for parameter in required if parameter.name not in entry.args]:
        raise InputError(f"{entry.target}: no argument is given for {', '.join(missing)}")


def _by_keyword(function: Callable[..., Any]) -> Callable[..., Any]:
    """Passes arguments by position where it can: decorators and `Function.apply` often need that."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return function

    def call(**values: Any) -> Any:
        args = []
        for parameter in signature.parameters.values():
            if parameter.name not in values or parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD):
                break
            value = values.pop(parameter.name)
            args += list(value) if parameter.kind == parameter.VAR_POSITIONAL else [value]
        return function(*args, **values)

    return call


def find_target(entry: Entry, stack: ExitStack) -> Callable[..., Any]:
    source, _, name = entry.target.rpartition(":")
    with shadows.importing():
        module = _load_module(entry, source, stack)
    function: Any = module
    for part in name.split("."):
        if not hasattr(function, part):
            raise InputError(f"{source} has no function `{name}`{suggestion(part, dir(function))}")
        function = getattr(function, part)
    if isinstance(function, KernelInterface):
        raise InputError(f"{entry.target} is a kernel; name the Python function that launches it")
    if not callable(function):
        raise InputError(f"{entry.target} is not a function")
    shadows.include(module)
    return function  # type: ignore[no-any-return]


def called_with_args(function: Callable[..., Any], entry: Entry) -> Callable[..., Any]:
    """It takes the entry's arguments by keyword."""
    _check_arguments(function, entry, entry.target.rpartition(":")[2])
    return _by_keyword(function)


def load_target(entry: Entry, stack: ExitStack) -> Callable[..., Any]:
    return called_with_args(find_target(entry, stack), entry)
