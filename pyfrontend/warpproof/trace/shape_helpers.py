"""The functions through which PyTorch's Python code questions a symbolic number.

Their module imports SymPy, which takes longer than most traces. It is loaded only if something else in it is needed.
"""

import operator
from collections.abc import Callable
from contextlib import ExitStack
from functools import reduce
from typing import Any

import torch

from warpproof.trace.patches import patch_lazily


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
    patch_lazily(stack, "torch.fx.experimental.symbolic_shapes", _HELPERS)
