"""One call of a `@triton.jit` function: its types and constants as Triton would choose them, and its arguments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import torch
import triton.language as tl
from triton._C.libtriton import native_specialize_impl
from triton._utils import canonicalize_dtype
from triton.tools.tensor_descriptor import TensorDescriptor

from warpproof.inputs.formula import all_of, at_most
from warpproof.inputs.polynomial import Polynomial
from warpproof.trace import arithmetic, shadows
from warpproof.trace.branch import current
from warpproof.trace.compiler import Compiled, Refused, backend, compile_kernel
from warpproof.trace.numbers import SYMBOLIC, term_of, wrap
from warpproof.trace.places import give_up
from warpproof.trace.versions import descriptor_arguments

Position: TypeAlias = tuple[int, ...]


@dataclass
class Specialisation:
    signature: dict[str, Any] = field(default_factory=dict)
    constants: dict[Position, Any] = field(default_factory=dict)
    values: list[tuple[str, Any]] = field(default_factory=list)
    """What is passed at run time, in order, with the name of its parameter."""
    lifted: list[str] = field(default_factory=list)


def _like(original: Sequence[Any], items: list[Any]) -> Any:
    return type(original)(*items) if hasattr(original, "_fields") else tuple(items)


def _settled(value: Any) -> Any:
    if isinstance(value, torch.SymInt):
        return wrap(arithmetic.settle(term_of(value)))
    if isinstance(value, tl.constexpr):
        return tl.constexpr(_fixed(value.value))
    if isinstance(value, tuple):
        return _like(value, [_settled(item) for item in value])
    return bool(value) if isinstance(value, torch.SymBool) else value


def _fixed(value: Any) -> Any:
    if isinstance(value, tuple | list):
        items = [_fixed(item) for item in value]
        return items if isinstance(value, list) else _like(value, items)
    if isinstance(value, SYMBOLIC):
        return {torch.SymInt: int, torch.SymBool: bool, torch.SymFloat: float}[type(value)](value)
    return value


def _integer_type(term: Polynomial) -> str:
    for width in (32, 64):
        if current().decide(all_of([at_most(-(2 ** (width - 1)), term), at_most(term, 2 ** (width - 1) - 1)])):
            return f"i{width}"
    give_up("an integer argument of a kernel may not fit in 64 bits")


def _type(value: Any, parameter: Any, position: Position, result: Specialisation) -> Any:
    if isinstance(value, tuple):
        return _like(value, [_type(item, parameter, (*position, i), result) for i, item in enumerate(value)])
    values = [value]
    if isinstance(value, torch.Tensor):
        kind = ("*k" if parameter.is_const else "*") + canonicalize_dtype(value.dtype)
    elif isinstance(value, TensorDescriptor):
        kind = f"tensordesc<{canonicalize_dtype(value.base.dtype)}{list(_fixed(value.block_shape))}>"
        values = [argument for _, argument in descriptor_arguments(value)]
    elif value is None or (type(value) is int and value == 1 and not parameter.do_not_specialize):
        kind = "constexpr"
    elif isinstance(value, torch.SymInt) or (type(value) is int and abs(value) < 2**63):
        kind = parameter.annotation_type or _integer_type(term_of(value))
    elif isinstance(value, torch.SymFloat | float):
        kind = "fp32"
    elif hasattr(value, "data_ptr"):
        give_up(f"a {type(value).__name__} is passed to a kernel in place of a tensor")
    else:
        kind = native_specialize_impl(backend(), value, False, not parameter.do_not_specialize, False)[0]
    kind = parameter.annotation_type or kind
    if kind == "constexpr":
        result.constants[position] = value
    else:
        result.values += [(parameter.name, item) for item in values]
    return kind


def _specialise(function: Any, bound: dict[str, Any], lift: Sequence[str]) -> Specialisation:
    result = Specialisation(lifted=list(lift))
    for parameter in function.params:
        value = bound[parameter.name]
        if parameter.is_constexpr and parameter.name not in lift:
            result.signature[parameter.name], result.constants[parameter.num,] = "constexpr", _fixed(value)
        else:
            result.signature[parameter.name] = _type(value, parameter, (parameter.num,), result)
    return result


def _constant_key(value: Any) -> Any:
    """`1`, `1.0` and `True` are equal in Python but not to Triton, and two functions may have one name."""
    if isinstance(value, tl.constexpr):
        return _constant_key(value.value)
    if isinstance(value, tuple | list):
        return type(value), *map(_constant_key, value)
    return repr(value) if value is None or isinstance(value, int | float | str | tl.dtype) else id(value)


def constants_key(constants: dict[Position, Any]) -> tuple[Any, ...]:
    return tuple((position, _constant_key(value)) for position, value in constants.items())


class Specialiser:
    """Compiles each specialisation once for all the runs of a launcher."""

    def __init__(self) -> None:
        self._results: dict[Any, tuple[Any, Compiled | Refused]] = {}

    def _attempt(self, function: Any, specialisation: Specialisation) -> Compiled | Refused:
        key = id(function), repr(specialisation.signature), constants_key(specialisation.constants)
        if key not in self._results:
            current().check_time()
            result: Compiled | Refused
            try:
                with shadows.lifted(), torch._C.DisableTorchFunction():
                    lifts = bool(specialisation.lifted)
                    result = compile_kernel(function, specialisation.signature, specialisation.constants, lifts)
            except Refused as refusal:
                result = refusal
            # The objects whose ids are in the key are kept alive.
            self._results[key] = (function, specialisation.constants), result
        return self._results[key][1]

    def compile(self, function: Any, arguments: dict[str, Any]) -> tuple[Specialisation, Compiled]:
        """Sizes declared `tl.constexpr` become run-time values wherever the kernel still compiles."""
        bound = {name: _settled(value) for name, value in arguments.items()}
        symbolic = [p.name for p in function.params if p.is_constexpr and isinstance(bound[p.name], SYMBOLIC)]
        for lift in self._liftings(function, bound, symbolic):
            specialisation = _specialise(function, bound, lift)
            result = self._attempt(function, specialisation)
            if isinstance(result, Compiled):
                return specialisation, result
            # A refusal excuses an input only if Triton gives it for the kernel as it really is.
            if not lift or (result.is_unconditional and result.same_as(self._guess(function, bound, [], lift, 16))):
                raise result.with_traceback(None)
        raise AssertionError("the last attempt lifts nothing")

    def _guess(
        self, function: Any, bound: dict[str, Any], lift: list[str], guessed: list[str], size: int
    ) -> Compiled | Refused:
        guesses = {name: size if isinstance(bound[name], torch.SymInt) else 1.0 for name in guessed}
        return self._attempt(function, _specialise(function, bound | guesses, lift))

    def _liftings(self, function: Any, bound: dict[str, Any], symbolic: list[str]) -> Iterator[list[str]]:
        """All the parameters; those that can be lifted while the others have plausible values; none."""
        yield symbolic
        for size in (1, 16, 64):
            if isinstance(self._guess(function, bound, [], symbolic, size), Compiled):
                lift: list[str] = []
                for name in symbolic:
                    others = [other for other in symbolic if other not in (*lift, name)]
                    if isinstance(self._guess(function, bound, [*lift, name], others, size), Compiled):
                        lift.append(name)
                yield lift
                break
        yield []
