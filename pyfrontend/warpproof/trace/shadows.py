"""Built-in functions that accept symbolic sizes, placed among the globals of the launcher's modules.

Without them `int(n)` and `len(t)` would fix a size, `min` would branch, and `isinstance(n, int)` would be false.
"""

import builtins
import functools
import math
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any

import torch

from warpproof.trace import arithmetic
from warpproof.trace.numbers import SYMBOLIC, term_of, wrap
from warpproof.trace.operators import leaves
from warpproof.trace.patches import patch
from warpproof.trace.places import is_user_file

_PLAIN = {torch.SymInt: 0, torch.SymFloat: 0.0, torch.SymBool: False}
_ABSENT = object()
_LOGARITHMS = (math.log, math.log2, math.log10)


def _number(value: Any) -> Any:
    return value.item() if isinstance(value, torch.Tensor) else value


def _to_int(value: Any = 0, *base: Any, **options: Any) -> Any:
    value = _number(value)
    if isinstance(value, torch.SymFloat):
        value = math.trunc(value)
    return wrap(term_of(value)) if isinstance(value, torch.SymInt) else int(value, *base, **options)


def _to_float(value: Any = 0.0) -> Any:
    value = _number(value)
    return torch.sym_float(value) if isinstance(value, SYMBOLIC) else float(value)  # type: ignore[no-untyped-call]


def _stand_in(real: type, convert: Callable[..., Any]) -> type:
    class StandIn(type):
        def __call__(cls, *args: Any, **kwargs: Any) -> Any:
            return convert(*args, **kwargs)

        def __instancecheck__(cls, value: Any) -> bool:
            return _isinstance(value, real)

        def __subclasscheck__(cls, other: type) -> bool:
            return issubclass(other, real)

        def __eq__(cls, other: object) -> bool:
            return other is cls or other is real

        def __hash__(cls) -> int:
            return hash(real)

        def __getattr__(cls, name: str) -> Any:
            return getattr(real, name)

    return StandIn(real.__name__, (), {})


def _isinstance(value: Any, kinds: Any) -> bool:
    return isinstance(value, kinds) or (type(value) in _PLAIN and isinstance(_PLAIN[type(value)], kinds))


def _len(value: Any) -> Any:
    return value.shape[0] if isinstance(value, torch.Tensor) and value.dim() else len(value)


def _extreme(plain: Callable[..., Any], symbolic: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*args: Any, **options: Any) -> Any:
        if options or not args:
            return plain(*args, **options)
        values = list(args[0] if len(args) == 1 else args)
        if torch.SymInt in map(type, values) and all(type(value) in (int, torch.SymInt) for value in values):
            return wrap(functools.reduce(symbolic, map(term_of, values)))
        return plain(values)

    return extreme


def _float_function(function: Callable[..., float]) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        has_base = function is math.log and len(args) == 2 and type(args[1]) in (int, float) and args[1] >= 2
        if (len(args) == 1 or has_base) and isinstance(args[0], SYMBOLIC):
            name = function.__name__ + (f"_base_{args[1]}" if has_base else "")
            return wrap(_to_float(args[0]).node.apply(lambda x: function(x, *args[1:]), function in _LOGARITHMS, name))
        return function(*args)

    return call


def _range(*args: Any) -> Any:
    """Only the number of steps is fixed."""
    if torch.SymInt not in map(type, args):
        return range(*args)
    start, stop, step = (0, args[0], 1) if len(args) == 1 else (*args, 1)[:3]
    count = (stop - start + step - 1) // step if step > 0 else (start - stop - step - 1) // -step
    steps = arithmetic.fix(arithmetic.maximum(term_of(count), term_of(0)))
    return [start + index * step for index in range(steps)]


_MATH = ModuleType("math")
vars(_MATH).update(vars(math), **{f.__name__: _float_function(f) for f in (math.sqrt, math.exp, *_LOGARITHMS)})
_TYPES = {"range": _stand_in(range, _range), "int": _stand_in(int, _to_int), "float": _stand_in(float, _to_float)}
_FUNCTIONS = {
    "isinstance": _isinstance,
    "len": _len,
    "min": _extreme(min, arithmetic.minimum),
    "max": _extreme(max, arithmetic.maximum),
}


def _uncached_for_sizes(cached: Any) -> Callable[..., Any]:
    @functools.wraps(cached)
    def call(*args: Any, **kwargs: Any) -> Any:
        symbolic = any(isinstance(leaf, SYMBOLIC) for leaf in leaves([args, list(kwargs.values())]))
        return (cached.__wrapped__ if symbolic else cached)(*args, **kwargs)

    vars(call).update(cache_clear=cached.cache_clear, cache_info=cached.cache_info)
    return call


@functools.cache
def _types_to_shadow(file: str) -> list[str]:
    """Those that the file calls, unless it needs the very object, as in `type(n) is int` or `dtype=int`."""
    try:
        with open(file, encoding="utf-8", errors="replace") as source:
            text = source.read()
    except OSError:
        return []
    needed = r"(?: is | is not |dtype=|dtype = |\.to\(|type\(){0}\b(?!\()"
    return [name for name in _TYPES if f"{name}(" in text and not re.search(needed.format(name), text)]


class _Shadows:
    def __init__(self) -> None:
        self._changes: list[tuple[dict[str, Any], str, Any, Any]] = []
        self._seen: set[str] = set()
        self._packages: set[str] = set()
        self._waiting: dict[str, list[ModuleType]] = {}
        self._count = 0
        self.removed = False

    def scan(self) -> None:
        """Shadows the packages that use Triton."""
        if self._count == len(sys.modules):
            return
        self._count = len(sys.modules)
        for name in sorted(sys.modules.keys() - self._seen):
            self._seen.add(name)
            module = sys.modules[name]
            names = vars(module) if isinstance(module, ModuleType) else {}
            if isinstance(names.get("__file__"), str) and is_user_file(names["__file__"]):
                self.add(module, uses_triton="triton" in names or "tl" in names)

    def add(self, module: ModuleType, uses_triton: bool) -> None:
        package = module.__name__.partition(".")[0]
        self._waiting.setdefault(package, []).append(module)
        if uses_triton or package in self._packages:
            self._packages.add(package)
            for waiting in self._waiting.pop(package):
                self._shadow(vars(waiting))

    def _shadow(self, names: dict[str, Any]) -> None:
        wanted = _FUNCTIONS | {name: _TYPES[name] for name in _types_to_shadow(names.get("__file__") or os.devnull)}
        replacements: dict[str, Any] = {name: value for name, value in wanted.items() if name not in names}
        for name, value in names.items():
            if value is math:
                replacements[name] = _MATH
            elif type(value) is functools._lru_cache_wrapper:
                replacements[name] = _uncached_for_sizes(value)
        self._changes += [(names, name, names.get(name, _ABSENT), value) for name, value in replacements.items()]
        names.update(replacements)

    def remove(self) -> None:
        self.removed = True
        for names, name, original, _ in self._changes:
            if original is _ABSENT:
                names.pop(name, None)
            else:
                names[name] = original

    def restore(self) -> None:
        self.removed = False
        for names, name, _, replacement in self._changes:
            names[name] = replacement


_installed: list[_Shadows] = []


@contextmanager
def lifted() -> Iterator[None]:
    """Kernels share their globals with the launcher, and must be compiled with the real ones."""
    if _installed[-1].removed:
        yield
        return
    _installed[-1].remove()
    try:
        with importing():
            yield
    finally:
        _installed[-1].restore()
        _installed[-1].scan()


_imports: list[None] = []


@contextmanager
def importing() -> Iterator[None]:
    """A module gets its shadows once the outermost import is over, so that it is complete."""
    _imports.append(None)
    try:
        yield
    finally:
        _imports.pop()


def include(module: ModuleType) -> None:
    _installed[-1].scan()
    _installed[-1].add(module, uses_triton=True)


def _hash(number: Any) -> int:
    # einops takes an uncached route if a size has no hash, as it does under PyTorch's own tracing.
    if sys._getframe(1).f_globals.get("__name__", "").startswith("einops"):
        raise TypeError("unhashable type: SymInt")
    return hash(int(number))


def install(stack: ExitStack) -> None:
    shadows = _Shadows()
    _installed.append(shadows)
    stack.callback(_installed.pop)
    stack.callback(shadows.remove)
    real_import = builtins.__import__

    def import_and_shadow(*args: Any, **kwargs: Any) -> Any:
        if _imports:
            return real_import(*args, **kwargs)
        with importing():
            module = real_import(*args, **kwargs)
        shadows.scan()
        return module

    patch(stack, builtins, __import__=import_and_shadow)
    patch(
        stack,
        torch.SymInt,
        __hash__=_hash,
        __invert__=lambda n: -n - 1,
        __divmod__=lambda a, b: (a // b, a % b),
        __rdivmod__=lambda b, a: (a // b, a % b),
        __format__=lambda n, _: repr(n),
        bit_length=lambda n: arithmetic.bit_length(term_of(n)),
    )
