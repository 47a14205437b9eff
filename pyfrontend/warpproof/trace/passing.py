"""The parameters of a kernel's PTX, as Triton's driver fills them."""

from collections.abc import Iterator
from typing import Any, NoReturn

import torch
from triton.runtime import _allocation
from triton.runtime.jit import TensorWrapper

from warpproof.spec.compiled import Parameter, Pointer, Scalar, TensorMap
from warpproof.trace.assembly import Assembly
from warpproof.trace.branch import current
from warpproof.trace.operators import META
from warpproof.trace.places import give_up
from warpproof.trace.values import ValuedMemory
from warpproof.trace.versions import descriptor_arguments, descriptor_sizes

_ELEMENT_TYPES = ("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32", "f64", "bf16", "tf32", "tf32")
"""By the values of `tensormap.replace`, which Triton's metadata uses."""
_SWIZZLES = ("none", "32B", "64B", "128B")


def depends_on_data(what: str) -> NoReturn:
    give_up(f"{what} depends on values that the launcher reads back from the GPU, which --contents does not fix")


def fixed(value: Any, what: str) -> int:
    return depends_on_data(what) if isinstance(value, torch.SymInt) else int(value)


class Passing:
    def __init__(self, memory: ValuedMemory, assembly: Assembly) -> None:
        self.tensors: dict[str, torch.Tensor] = {}
        """One for each buffer."""
        self._memory = memory
        self._assembly = assembly
        self._maps = list(assembly.metadata["tensordesc_meta"] or ())
        self._has_maps = bool(self._maps)

    def _pointer(self, name: str, value: Any) -> Pointer:
        tensor = value.base if isinstance(value, TensorWrapper) else value
        if not isinstance(tensor, torch.Tensor):
            give_up(f"the parameter `{name}` is a pointer, but is given a {type(value).__name__}")
        with torch._C.DisableTorchFunction():
            if not tensor.is_meta:
                raise ValueError(f"the pointer argument `{name}` is a CPU tensor")
            buffer = self._memory.name(tensor, name)
            self.tensors[buffer] = tensor
            return Pointer(buffer, fixed(tensor.storage_offset(), f"the address in `{name}`") * tensor.element_size())

    def _scalar(self, name: str, kind: str, value: Any) -> Scalar:
        if kind[0] not in "iu":
            is_plain = kind in ("fp32", "fp64") and isinstance(value, int | float) and abs(value) < 2.0**127
            return Scalar(kind.replace("fp", "f"), float(value) if is_plain else None)
        number, bits = fixed(value, f"the argument `{name}`"), max(8, int(kind[1:]))
        if self._memory.may_be_address(number):
            give_up(f"the argument `{name}` is an address, but is passed as an integer")
        return Scalar(f"u{bits}", number % 2**bits)

    def _tensor_map(self, name: str, descriptor: Any) -> TensorMap:
        given = self._maps.pop(0)
        is_listed = given["elem_type"] < len(_ELEMENT_TYPES) and given["swizzle"] < len(_SWIZZLES)
        if given.get("is_im2col") or given["fp4_padded"] or not is_listed:
            give_up(f"the descriptor `{name}` is for im2col or for elements smaller than a byte")
        shape, strides, box = (
            tuple(fixed(number, f"the descriptor `{name}`") for number in reversed(numbers))
            for numbers in (descriptor.shape, descriptor.strides, given["block_size"])
        )
        outer = tuple(stride * given["elem_size"] for stride in strides[1:])
        base = self._pointer(name, descriptor.base)
        return TensorMap(base, _ELEMENT_TYPES[given["elem_type"]], shape, outer, box, _SWIZZLES[given["swizzle"]])

    def _flatten(self, name: str, kind: Any, value: Any) -> Iterator[Parameter]:
        if isinstance(kind, tuple):
            for part, item in zip(kind, value, strict=True):
                yield from self._flatten(name, part, item)
        elif kind.startswith("tensordesc"):
            parts = [("map", value), *descriptor_sizes(value)] if self._has_maps else descriptor_arguments(value)
            for part in parts:
                yield from self._flatten(name, *part)
        elif kind == "map":
            yield self._tensor_map(name, value)
        elif kind.startswith("*"):
            yield Pointer(None) if value is None else self._pointer(name, value)
        elif kind != "constexpr":
            yield self._scalar(name, kind, value)

    def _scratch(self, blocks: int) -> Pointer:
        metadata = self._assembly.metadata
        if not (size := blocks * metadata["global_scratch_size"]):
            return Pointer(None)
        allocator = _allocation._allocator.get()
        if isinstance(allocator, _allocation.NullAllocator):
            current().note("The program has given Triton an allocator; the launcher does not, and a kernel needs one.")
            return self._pointer("global_scratch", torch.empty(size, dtype=torch.int8, device=META))
        return self._pointer("global_scratch", allocator(size, metadata["global_scratch_align"], 0))

    def parameters(self, bound: dict[str, Any], blocks: int) -> tuple[Parameter, ...]:
        """The last two are Triton's own: scratch memory for the kernel, and for a profiler."""
        if self._assembly.metadata["profile_scratch_size"]:
            give_up("the kernel is instrumented for a profiler")
        signature = self._assembly.signature
        declared = [each for name, kind in signature.items() for each in self._flatten(name, kind, bound[name])]
        return (*declared, self._scratch(blocks), Pointer(None))
