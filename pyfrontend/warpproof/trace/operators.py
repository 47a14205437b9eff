"""PyTorch's operators on meta tensors: the shapes of their results, and what they allocate and write."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

import torch
from torch._decomp import decomposition_table, meta_table
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from warpproof.inputs.polynomial import Polynomial, polynomial, product
from warpproof.trace import arithmetic, layouts, shortcuts, views
from warpproof.trace.branch import current
from warpproof.trace.memory import COMPUTED, Contents, Memory, identity
from warpproof.trace.numbers import SYMBOLIC, term_of, unknown_between, unknown_bool, wrap
from warpproof.trace.places import give_up

aten = torch.ops.aten
META = torch.device("meta")

_NATIVE = {"empty", "empty_strided", "as_strided", "as_strided_", "detach", "view_as_real", "view_as_complex"}
"""Their C++ code takes symbolic sizes."""
_EMPTY = {"empty", "empty_like", "empty_strided", "empty_permuted", "new_empty", "new_empty_strided"}
_STRIDED = {"empty_strided", "new_empty_strided"}
_FILLS: dict[str, Callable[[Sequence[Any]], Any]] = {
    **dict.fromkeys(("zeros", "zeros_like", "new_zeros", "zero_"), lambda _: 0),
    **dict.fromkeys(("ones", "ones_like", "new_ones"), lambda _: 1),
    **dict.fromkeys(("full", "full_like", "fill_"), lambda args: args[1]),
    "new_full": lambda args: args[2],
}
_RESIZING = {"resize_", "resize_as_", "set_", "_resize_output_"}
_UNDECLARED_VIEWS = {"_unsafe_view", "unsafe_split", "unsafe_chunk", "unsafe_split_with_sizes"}
_UNDECLARED_WRITERS = {"native_batch_norm", "cudnn_batch_norm", "batch_norm_update_stats", "rrelu_with_noise"}
_LARGEST_ON_HOST = 2**20


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple | list):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def tensors_of(value: Any) -> list[torch.Tensor]:
    return [leaf for leaf in leaves(value) if isinstance(leaf, torch.Tensor)]


def _is_symbolic(value: Any) -> bool:
    return value._has_symbolic_sizes_strides if isinstance(value, torch.Tensor) else isinstance(value, SYMBOLIC)


def name_of(func: Any) -> str:
    return str(func.overloadpacket.__name__)


def written_by(func: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> list[torch.Tensor]:
    if torch.Tag.inplace_view in func.tags:
        return []
    if name_of(func) in _UNDECLARED_WRITERS:
        return tensors_of(args[1:])
    values = [
        args[position] if position < len(args) else kwargs.get(parameter.name)
        for position, parameter in enumerate(func._schema.arguments)
        if parameter.alias_info is not None and parameter.alias_info.is_write
    ]
    return tensors_of(values)


def _stored(value: Any, dtype: torch.dtype) -> int | float | None:
    """What an element holds after it is set to `value`, if that is plain."""
    if type(value) not in (bool, int, float) or dtype.is_complex:
        return None
    if dtype == torch.bool:
        return int(bool(value))
    if dtype.is_floating_point:
        return float(value)
    return int(value) if math.isfinite(value) and torch.iinfo(dtype).min <= value <= torch.iinfo(dtype).max else None


def _numel(tensor: torch.Tensor) -> Polynomial:
    return product(views.sizes(tensor))


def _extent(tensor: torch.Tensor) -> Polynomial:
    """The size of the least storage that holds it."""
    pairs = zip(views.sizes(tensor), views.strides(tensor), strict=True)
    extent = sum(((size - 1) * stride for size, stride in pairs), polynomial(1))
    empty = extent != _numel(tensor) and current().decide(arithmetic.eq(_numel(tensor), polynomial(0)))
    return polynomial(0) if empty else extent


def _is_widening(source: torch.dtype, target: torch.dtype) -> bool:
    signed = (torch.int8, torch.int16, torch.int32, torch.int64)
    return source == target or (source in signed and target in signed and source.itemsize <= target.itemsize)


class Operators(TorchDispatchMode):
    def __init__(self, memory: Memory, device: AbstractContextManager[Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._device = device
        self._memory = memory
        self._inside = False

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        # Skipping it would import it.
        return False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = dict(kwargs or {})
        if self._inside:
            return self._shape(func, args, kwargs)
        current().check_time()
        if func.namespace not in ("aten", "prims", "profiler"):
            return self._custom(func, args, kwargs)
        with torch._C.DisableTorchFunction():
            if torch._C._dispatch_has_kernel_for_dispatch_key(func.name(), "CompositeImplicitAutograd"):
                return self._composite(func, args, kwargs)
            if self._is_on_host(func, args, kwargs):
                return func(*args, **kwargs)
            self._inside = True
            try:
                return self._run(func, args, kwargs)
            finally:
                self._inside = False

    def _composite(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        """Its schema need not say what it aliases, so the operators that it is made of are followed."""
        with self:
            try:
                return func.decompose(*args, **kwargs)
            except RuntimeError as error:
                if "symbolic" not in str(error) or func not in decomposition_table:
                    raise
            return decomposition_table[func](*args, **kwargs)

    def _custom(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        """Runs the operator's own code, since its rule for shapes would hide the kernels that it launches."""
        definition = torch._library.custom_ops.OPDEFS.get(func.name())
        implementations = definition._backend_fns if definition else {}
        if (implementation := implementations.get("cuda", implementations.get(None))) is None:
            give_up(f"the operator {func.name()} is not written in Python")
        with self, self._device:
            return implementation(*args, **kwargs)

    @staticmethod
    def _is_on_host(func: Any, args: Any, kwargs: dict[str, Any]) -> bool:
        """Small CPU tensors are real, so that arithmetic on them has its values."""
        values = list(leaves([args, list(kwargs.values())]))
        if torch.Tag.nondeterministic_seeded in func.tags:
            return False
        if kwargs.get("device") == META or any(map(_is_symbolic, values)) or any(t.is_meta for t in tensors_of(values)):
            return False
        return not (name_of(func) in (*_EMPTY, *_FILLS) and args and isinstance(args[0], list)) or (
            math.prod(args[0]) <= _LARGEST_ON_HOST
        )

    def _run(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        name, memory = name_of(func), self._memory
        if name in _RESIZING:
            give_up(f"`{name}` changes a tensor's storage")
        if name == "_local_scalar_dense":
            return memory.item(args[0])
        if name in ("equal", "allclose"):
            return bool(wrap(unknown_bool()))
        written = written_by(func, args, kwargs)
        if not all(tensor.is_meta for tensor in written):
            give_up(f"`{name}` writes data from the GPU, or of symbolic size, into a CPU tensor")
        if name in ("index", "index_put", "index_put_", "_index_put_impl_"):
            args = (args[0], self._without_masks(args[1]), *args[2:])
        if not all(tensor.is_meta for tensor in tensors_of([args, list(kwargs.values())])):
            args, kwargs = tree_map_only(torch.Tensor, self._on_device, (args, kwargs))
        if any(parameter.name == "device" for parameter in func._schema.arguments if parameter.kwarg_only):
            kwargs["device"] = META
            kwargs.pop("pin_memory", None)
        operands = tensors_of([args, list(kwargs.values())])
        before = [views.sizes(tensor) for tensor in written]
        result = self._shape_carefully(func, args, kwargs)
        if before != [views.sizes(tensor) for tensor in written]:
            give_up(f"`{name}` resizes its `out` tensor")
        for tensor in written:
            whole = name in _FILLS and self._covers_storage(tensor)
            memory.write(tensor, Contents(constant=_stored(_FILLS[name](args), tensor.dtype)) if whole else COMPUTED)
        if name in _UNDECLARED_VIEWS or any(value.alias_info is not None for value in func._schema.returns):
            if not {identity(tensor) for tensor in tensors_of(result)} <= {identity(tensor) for tensor in operands}:
                give_up(f"cannot tell which storage the result of `{name}` shares")
            return result
        if isinstance(result, torch.Tensor):
            return self._allocate(name, args, operands, result)
        return tree_map_only(torch.Tensor, lambda tensor: self._allocate(name, args, operands, tensor), result)

    @staticmethod
    def _on_device(tensor: torch.Tensor) -> torch.Tensor:
        if tensor.is_meta or tensor.dim() == 0:
            return tensor
        return torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype, device=META)

    def _without_masks(self, indices: Sequence[torch.Tensor | None]) -> list[torch.Tensor | None]:
        result: list[torch.Tensor | None] = []
        for index in indices:
            if index is None or index.dtype not in (torch.bool, torch.uint8):
                result.append(index)
            else:
                result += [torch.empty([_count_up_to(index)], dtype=torch.int64, device=META)] * index.dim()
        return result

    def _covers_storage(self, tensor: torch.Tensor) -> bool:
        sizes = views.sizes(tensor)
        return (
            views.strides(tensor) == layouts.contiguous_strides(sizes)
            and term_of(tensor.storage_offset()).constant == 0
            and product(sizes) == self._memory.storage(tensor).size
        )

    def _allocate(self, name: str, args: Any, operands: list[torch.Tensor], tensor: torch.Tensor) -> torch.Tensor:
        shared = self._memory.knows(tensor) or any(identity(tensor) == identity(other) for other in operands)
        if shared or not tensor.is_meta or term_of(tensor.storage_offset()).constant != 0:
            # A decomposition may return its operand or a part of a temporary; the real operator does neither.
            with self:
                tensor = torch.empty_like(tensor, device=META)
        size = _extent(tensor) if name in _STRIDED else _numel(tensor)
        self._memory.allocate(tensor, size, self._contents(name, args, tensor))
        return tensor

    def _contents(self, name: str, args: Any, result: torch.Tensor) -> Contents:
        if name in _EMPTY:
            return Contents(uninitialised=True)
        if name in _FILLS:
            return Contents(constant=_stored(_FILLS[name](args), result.dtype))
        source = args[0] if args else None
        if not isinstance(source, torch.Tensor) or not source.is_meta:
            return COMPUTED
        if name == "count_nonzero" or (name == "sum" and source.dtype == torch.bool and result.dtype == torch.int64):
            return Contents(between=(polynomial(0), _numel(source)))
        if name in ("clone", "_to_copy") and source.dtype.is_floating_point and result.dtype.is_floating_point:
            is_known = self._memory.contents(source).constant is not None
            if not is_known and views.strides(source) == views.strides(result):
                return self._memory.cast(source)
        if name in ("clone", "_to_copy") and _is_widening(source.dtype, result.dtype):
            contents = self._memory.contents(source)
            if contents.copy_of is None:
                return replace(contents, uninitialised=False, cast_of=None)
            if views.strides(source) == views.strides(result):
                buffer, start = contents.copy_of
                return Contents(copy_of=(buffer, start + term_of(source.storage_offset())))
        return COMPUTED

    def _shape_carefully(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if name_of(func) not in views.SHAPED_BY_SMALL_SIZES:
            try:
                return self._shape(func, args, kwargs)
            except (RuntimeError, ValueError, IndexError, AssertionError):
                pass  # It may yet broadcast a size that is 1.
        with layouts.exactly():
            return self._shape(func, args, kwargs)

    def _shape(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        name = name_of(func)
        if func in _DATA_DEPENDENT:
            return _DATA_DEPENDENT[func](*args, **kwargs)
        if name == "_local_scalar_dense" and args[0].is_meta:
            give_up("an operator whose result has a size that depends on data")
        if name not in _NATIVE and (result := shortcuts.result_of(name, func, args, kwargs)) is not None:
            return result
        if name in _NATIVE or not any(map(_is_symbolic, leaves([args, list(kwargs.values())]))):
            return func(*args, **kwargs)
        rule = views.RULES.get(func) or meta_table.get(func) or decomposition_table.get(func)
        rule = rule or getattr(func, "prim_meta_impl", None)
        with self:
            result = rule(*args, **kwargs) if rule else func.decompose(*args, **kwargs)
        return func(*args, **kwargs) if result is NotImplemented else result


def _count_up_to(tensor: torch.Tensor) -> Any:
    return wrap(unknown_between(polynomial(0), _numel(tensor)))


def _nonzero(tensor: torch.Tensor) -> torch.Tensor:
    count = _count_up_to(tensor)
    return torch.empty_strided([count, tensor.dim()], [1, count], dtype=torch.int64, device=META)


def _masked_select(tensor: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    size = product(map(term_of, torch.broadcast_shapes(tensor.shape, mask.shape)))  # type: ignore[no-untyped-call]
    return torch.empty([wrap(unknown_between(polynomial(0), size))], dtype=tensor.dtype, device=META)


def _any_length(least: Any) -> Any:
    return wrap(arithmetic.maximum(term_of(least), current().unknown(64)))


def _repeat_interleave(repeats: torch.Tensor, output_size: Any = None) -> torch.Tensor:
    return torch.empty([_any_length(0) if output_size is None else output_size], dtype=repeats.dtype, device=META)


def _bincount(_: torch.Tensor, weights: torch.Tensor | None = None, minlength: Any = 0) -> torch.Tensor:
    dtype = torch.int64 if weights is None else torch.float32 if weights.dtype == torch.float32 else torch.float64
    return torch.empty([_any_length(minlength)], dtype=dtype, device=META)


_DATA_DEPENDENT: dict[Any, Callable[..., torch.Tensor]] = {
    aten.nonzero.default: _nonzero,
    aten.masked_select.default: _masked_select,
    aten.repeat_interleave.Tensor: _repeat_interleave,
    aten.bincount.default: _bincount,
}
