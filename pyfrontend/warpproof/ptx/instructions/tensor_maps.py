"""Tensor maps that the kernel builds."""

from warpproof.ptx.instructions.reader import SCOPES, Handler, Reader, constant
from warpproof.spec.node import Node, node

_PLAIN = {"global_address": "address", "rank": "rank"}
_BY_AXIS = {"box_dim": "box", "global_dim": "extent", "global_stride": "stride", "element_stride": "elementStride"}
_CHOICES = {
    "elemtype": ("elementType", 16),
    "interleave_layout": ("interleave", 3),
    "swizzle_mode": ("swizzle", 5),
    "swizzle_atomicity": ("atomicity", 4),
    "fill_mode": ("fill", 2),
}
MAP_BYTES = 128


def builds_maps(reader: Reader) -> bool:
    return any(each.opcode.startswith("tensormap.") for each in reader.context.program.instructions())


def _replace(reader: Reader) -> Node:
    reader.need("tile")
    reader.need("b1024")
    name, space = reader.need(*_PLAIN, *_BY_AXIS, *_CHOICES), reader.space("global", "shared::cta")
    type = reader.need("b64" if name in ("global_address", "global_stride") else "b32")
    address, *axis, value = reader.operands(2 + (name in _BY_AXIS))
    if name in _CHOICES:
        field, count = _CHOICES[name]
        given = constant(reader.immediate(value, range(count)))
    else:
        field, given = (_PLAIN | _BY_AXIS)[name], reader.source(value, type)
    ordinal = [reader.immediate(each, range(5)) for each in axis]
    return node("Operation.mapReplace", reader.address(address, space), node(f"MapField.{field}", *ordinal), given)


def _tensor_map(reader: Reader) -> Node:
    if reader.need("replace", "cp_fenceproxy") == "replace":
        return _replace(reader)
    for word in ("global", "shared::cta", "tensormap::generic", "release", "sync", "aligned"):
        reader.need(word)
    reader.need(*SCOPES)
    destination, source, size = reader.operands(3)
    reader.immediate(size, [MAP_BYTES])
    return node("Operation.mapCopy", reader.address(destination, "global"), reader.address(source, "shared"))


HANDLERS: dict[str, Handler] = {"tensormap": _tensor_map}
