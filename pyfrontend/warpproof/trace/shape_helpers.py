"""The functions through which PyTorch's Python code questions a symbolic number.

Their module imports SymPy, which takes longer than most traces. It is loaded only if something else in it is needed.
"""

import importlib
import operator
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import reduce
from types import ModuleType
from typing import Any

import torch

from warpproof.trace.patches import patch

_MODULE = "torch.fx.experimental.symbolic_shapes"


def _ask(method: str) -> Callable[..., Any]:
    return lambda value, *_, **__: getattr(value.node, method)("", 0) if isinstance(value, torch.SymBool) else value


def _equal(a: Any, b: Any) -> Any:
    if isinstance(a, tuple | list) and isinstance(b, tuple | list):
        return len(a) == len(b) and reduce(operator.and_, map(_equal, a, b), True)
    return a == b


_HELPERS: dict[str, Callable[..., Any]] = {
    "guard_or_false": _ask("guard_or_false"),
    "guard_or_true": _ask("guard_or_true"),
    "guard_size_oblivious": _ask("guard_size_oblivious"),
    "expect_true": _ask("expect_true"),
    "statically_known_true": _ask("statically_known_true"),
    "statically_known_false": lambda value: _ask("statically_known_true")(torch.sym_not(value)),  # type: ignore[no-untyped-call]
    "guard_int": int,
    "sym_eq": _equal,
    "sym_and": lambda *values: reduce(operator.and_, values),
    "sym_or": lambda *values: reduce(operator.or_, values),
    "is_nested_int": lambda _: False,
    "has_guarding_hint": lambda _: True,
    "free_unbacked_symbols": lambda _: (),
    "has_free_unbacked_symbols": lambda _: False,
    "_advise_is_size": lambda _: None,
}


def install(stack: ExitStack) -> None:
    if _MODULE in sys.modules:
        patch(stack, sys.modules[_MODULE], **_HELPERS)
        return
    stand_in = ModuleType(_MODULE)

    def withdraw() -> None:
        if sys.modules.get(_MODULE) is stand_in:
            del sys.modules[_MODULE]

    def load(name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(_MODULE) is stand_in:
            withdraw()
            patch(stack, importlib.import_module(_MODULE), **_HELPERS)
        return getattr(importlib.import_module(_MODULE), name)

    vars(stand_in).update(_HELPERS, __getattr__=load)
    sys.modules[_MODULE] = stand_in
    stack.callback(withdraw)
    if "symbolic_shapes" not in vars(torch.fx.experimental):
        # `import a.b.c` followed by `a.b.c.name` looks here, where only a real import would put it.
        torch.fx.experimental.symbolic_shapes = stand_in
        stack.callback(_forget, stand_in)


def _forget(stand_in: ModuleType) -> None:
    if vars(torch.fx.experimental).get("symbolic_shapes") is stand_in:
        del torch.fx.experimental.symbolic_shapes
