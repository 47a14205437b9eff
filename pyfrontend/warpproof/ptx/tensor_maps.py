"""The `tma_descriptors` of input.json."""

from warpproof.ptx.binding import Binding
from warpproof.ptx.errors import wrong
from warpproof.ptx.layout import WINDOWS, Layout
from warpproof.ptx.schema import TmaDescriptor
from warpproof.spec.node import Node, node

_ELEMENT_BYTES = {
    **dict.fromkeys(("u8", "s8", "e4m3", "e5m2"), 1),
    **dict.fromkeys(("u16", "s16", "f16", "bf16"), 2),
    **dict.fromkeys(("u32", "s32", "f32", "tf32"), 4),
    **dict.fromkeys(("u64", "s64", "f64"), 8),
}
_SWIZZLES = {"none": 0, "32B": 32, "64B": 64, "128B": 128, "128B_atom32B": 128, "128B_atom64B": 128}
_VECTORS = ("global_shape", "box_shape", "coordinate_strides_bytes", "global_strides_bytes", "element_strides")
_NEEDED = ("object", "element_type", "global_shape", "box_shape", "element_strides", "swizzle", "interleave")


def _check(given: TmaDescriptor, path: str) -> None:
    """Refuses what `cuTensorMapEncodeTiled` would refuse."""

    def require(holds: bool, key: str, message: str) -> None:
        if not holds:
            raise wrong("inconsistent_tma_descriptor", f"{path}.{key}", message)

    both = given.coordinate_strides_bytes is not None and given.global_strides_bytes is not None
    require(not both, "global_strides_bytes", "give either this or `coordinate_strides_bytes`")
    rank = given.rank
    for key in _VECTORS:
        if (vector := getattr(given, key)) is not None:
            implied = len(vector) + (key == "global_strides_bytes")
            rank = rank or implied
            require(implied == rank, key, f"it has {len(vector)} numbers, but the rank is {rank}")
            require(1 <= implied <= 5, key, "a tensor has 1 to 5 dimensions")
    require(all(size <= 256 for size in given.box_shape or []), "box_shape", "a side has at most 256 elements")
    require(all(size <= 1 << 32 for size in given.global_shape or []), "global_shape", "a side is at most 2^32")
    outer = given.global_strides_bytes or (given.coordinate_strides_bytes or [])[1:]
    key = "global_strides_bytes" if given.global_strides_bytes else "coordinate_strides_bytes"
    require(all(each % 16 == 0 and each < 1 << 40 for each in outer), key, "strides are multiples of 16, below 2^40")
    require(given.base_byte_offset % 16 == 0, "base_byte_offset", "a tensor starts at a multiple of 16 bytes")
    require(given.base_byte_offset < 1 << 40, "base_byte_offset", "it must be below 2^40")
    if given.box_shape and given.element_type in _ELEMENT_BYTES and given.interleave == "none":
        row = given.box_shape[0] * _ELEMENT_BYTES[given.element_type]
        require(row % 16 == 0, "box_shape", f"its rows have {row} bytes, which is no multiple of 16")
        widest = _SWIZZLES[given.swizzle or "none"] or row
        require(row <= widest, "box_shape", f"its rows have {row} bytes, but the swizzle spans {widest}")


def _obstacle(given: TmaDescriptor) -> str | None:
    for key in _NEEDED:
        if getattr(given, key) is None:
            return f"{key} is not given"
    rank = len(given.global_shape or [])
    if given.coordinate_strides_bytes is None and given.global_strides_bytes is None and rank > 1:
        return "global_strides_bytes is not given"
    if given.element_type not in _ELEMENT_BYTES:
        return "element_type is packed, which is not modelled"
    if given.interleave != "none":
        return "interleave is not modelled"
    return "element_strides other than 1 are not modelled" if set(given.element_strides or []) != {1} else None


def tensor_maps(binding: Binding, layout: Layout) -> tuple[tuple[Node, ...], tuple[str, ...]]:
    """The maps that a transfer can use, and why it cannot use the others."""
    maps, omitted = [], []
    for place, (given, path) in binding.descriptors.items():
        _check(given, path)
        if obstacle := _obstacle(given):
            omitted.append(f"{path}.{obstacle}")
            continue
        assert given.object and given.element_type and given.global_shape and given.box_shape and given.swizzle
        buffer, size = binding.buffers[given.object], _ELEMENT_BYTES[given.element_type]
        if (buffer.alignment or 16) < 16:
            message = f"a tensor is aligned to 16 bytes, but `{buffer.name}` only to {buffer.alignment}"
            raise wrong("inconsistent_tma_descriptor", f"{path}.object", message)
        address = WINDOWS["parameter"] + layout.variables[binding.parameters[place.parameter]].address + place.offset
        strides = given.coordinate_strides_bytes or [size, *(given.global_strides_bytes or [])]
        vectors = map(tuple, (given.global_shape, strides, given.box_shape))
        base = layout.buffers[buffer] + given.base_byte_offset
        maps.append(node("TensorMap.mk", address, base, size, *vectors, _SWIZZLES[given.swizzle]))
    return tuple(maps), tuple(omitted)
