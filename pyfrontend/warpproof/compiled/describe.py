"""The input.json of a compiled launch."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from warpproof.compiled.given import Given
from warpproof.errors import Location
from warpproof.spec.compiled import Pointer, PtxLaunch, Scalar, TensorMap

_INTEGERS = {
    "bool": "u8",
    **{f"{name}{bits}": f"{kind}{bits}" for name, kind in (("int", "s"), ("uint", "u")) for bits in (8, 16, 32, 64)},
}
_BOUNDED = ("s32", "u32", "s64", "u64")


@dataclass(frozen=True)
class DescribedLaunch:
    kernel: str
    module: str
    is_gluon: bool
    location: Location | None
    constants: Mapping[str, int | float | bool | str]
    ptx: str
    input: str
    """The text of input.json."""
    open_indices: tuple[str, ...]
    """The tensor arguments of integers whose contents the launch was not given."""


def _parameters(launch: PtxLaunch) -> dict[str, list[Any]]:
    declarations, arguments, descriptors = [], [], []
    for index, parameter in enumerate(launch.parameters):
        place: dict[str, Any] = {"parameter": index}
        match parameter:
            case Scalar(type, value) if value is not None:
                arguments.append(place | {"type": type, "value": value})
            case Pointer(None):
                arguments.append(place | {"type": "pointer", "value": None})
            case Pointer(str(name), offset):
                size = launch.buffers[name].bytes
                pointer = {"type": "pointer", "object": name, "bytes": size, "byte_offset": min(offset, size)}
                # An empty view may start past the end of its storage.
                declarations.append(place | pointer | ({"displacement": offset - size} if offset > size else {}))
            case TensorMap(Pointer(str(name), offset)):
                descriptors.append(
                    place
                    | {"object": name, "bytes": launch.buffers[name].bytes, "base_byte_offset": offset}
                    | {"element_type": parameter.element_type, "global_shape": parameter.shape}
                    | {"global_strides_bytes": parameter.strides, "box_shape": parameter.box}
                    | {"element_strides": [1] * len(parameter.box), "swizzle": parameter.swizzle, "interleave": "none"}
                )
    return {"declarations": declarations, "arguments": arguments, "tma_descriptors": descriptors}


def _memory(launch: PtxLaunch, given: Given) -> dict[str, list[Any]]:
    contents, bounds, preconditions = [], [], []
    for name, buffer in launch.buffers.items():
        type = _INTEGERS.get(buffer.dtype)
        contents += [
            {"object": name, "element_type": type, "byte_offset": at, "values": run} for at, run in buffer.runs
        ]
        if buffer.computed:
            preconditions.append(f"`{name}` is computed before the launch, and its values are not known")
        if buffer.source in given.constrained and not buffer.runs:
            preconditions.append(f"`{buffer.source}` satisfies the assumptions")
            if type in _BOUNDED and (ends := given.ranges.get(buffer.source)):
                bounds.append(
                    {"gather": f"tensor_property:{name}:{type}", "lower_bound": ends[0], "upper_bound": ends[1]}
                )
    read_only = [name for name, buffer in launch.buffers.items() if buffer.read_only]
    return {
        "contents": contents,
        "address_invariants": bounds,
        "read_only_objects": read_only,
        "preconditions": preconditions,
    }


def _text(fields: dict[str, Any]) -> str:
    """With one item of each list to a line."""

    def line(value: Any) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    def part(value: Any) -> str:
        return "[\n  " + ",\n  ".join(map(line, value)) + "]" if isinstance(value, list) else line(value)

    return "{" + ",\n ".join(f"{line(key)}: {part(value)}" for key, value in fields.items() if value) + "}\n"


def describe(launch: PtxLaunch, given: Given) -> DescribedLaunch:
    shape = {"grid_dim": launch.grid, "block_dim": [launch.threads, 1, 1], "dynamic_shared_bytes": launch.shared_bytes}
    if launch.cluster > 1:
        shape["cluster_dim"] = [launch.cluster, 1, 1]
    head: dict[str, Any] = {"schema": "spverify.kernel-input/v1", "entry": launch.kernel, "launch": shape}
    head["replicated_layouts"] = not launch.scatters
    text = _text(head | _parameters(launch) | _memory(launch, given))
    unknown = [each for each in launch.buffers.values() if each.dtype in _INTEGERS and not each.runs]
    indices = tuple(dict.fromkeys(each.source for each in unknown if each.source))
    origin = launch.kernel, launch.module, launch.is_gluon, launch.location
    return DescribedLaunch(*origin, launch.constants, launch.ptx, text, indices)
