"""Rules for tensor descriptors, which become masked accesses as they do in Triton for older GPUs."""

import math

from warpproof.spec.dtypes import float_constant
from warpproof.spec.node import node
from warpproof.ttir.builder import Rule, Site, Value
from warpproof.ttir.effects import add_pointer, load, store, update
from warpproof.ttir.types import Type, integer

_REDUCTIONS = ("add", "min", "max", "inc", "dec", "and", "or", "xor")


def _make(site: Site) -> Value:
    base, *sizes = site.take(1 + 2 * len(site.type.shape))
    element = site.type.pointee.shaped(())
    site.require(site.type.kind == "descriptor" and base.type == Type("pointer", element.dtype))
    site.require(all(size.type.kind == "int" and not size.shape for size in sizes))
    is_nan = site.choice("padding", ("zero", "nan"), first=1, default="zero") == "nan"
    if element.kind == "float":
        padding = site.map(element, node("Fn.float", float_constant(element.dtype, math.nan if is_nan else 0.0)))
    else:
        padding = site.constant(element, 0)
    return Value(base.reg, site.type, (padding, *(site.cast(size, 64) for size in sizes)))


def _block(site: Site, descriptor: Value, corner: list[Value]) -> tuple[Value, Value]:
    """The pointers of the block at `corner`, and which of them lie inside the descriptor's extents."""
    shape, rank = descriptor.shape, len(descriptor.shape)
    site.require(descriptor.parts and len(corner) == rank, "needs a descriptor and an index for each of its axes")
    site.require(all(index.type == integer(32) for index in corner))
    extents, strides = descriptor.parts[1 : 1 + rank], descriptor.parts[1 + rank :]
    pointers = site.view(Value(descriptor.reg, Type("pointer", descriptor.type.pointee.dtype)), shape)
    mask = None
    for axis in range(rank):
        line = shape[axis : axis + 1]
        steps = site.cast(site.emit(integer(32, line), "range", 0), 64)
        index = site.arith("add", site.view(site.cast(corner[axis], 64), line), steps)
        above = site.compare("sge", index, site.constant(index.type, 0))
        inside = site.arith("and", above, site.compare("slt", index, site.view(extents[axis], line)))
        inside = site.view(inside, shape, [axis])
        mask = site.arith("and", mask, inside) if mask else inside
        offsets = site.arith("mul", index, site.view(strides[axis], line))
        pointers = add_pointer(site, pointers, site.view(offsets, shape, [axis]))
    assert mask
    return pointers, mask


def _load(site: Site) -> Value:
    descriptor, *corner = site.take(2, 6)
    pointers, mask = _block(site, descriptor, corner)
    return site.reshape(load(site, pointers, mask, site.view(descriptor.parts[0], mask.shape)), site.type.shape)


def _written(site: Site) -> tuple[Value, Value, Value]:
    descriptor, value, *corner = site.take(3, 7)
    pointers, mask = _block(site, descriptor, corner)
    return pointers, site.reshape(value, pointers.shape), mask


def _reduce(site: Site) -> list[Value]:
    kind = site.choice("kind", _REDUCTIONS, first=1)
    if kind in ("inc", "dec"):
        raise site.unsupported(f"an atomic `{kind}` through a descriptor")
    pointers, value, mask = _written(site)
    if kind == "add" and value.type.kind == "float":
        kind = "fadd"
    elif kind in ("min", "max") and site.operands[0].type.dtype.startswith("u"):
        kind = f"u{kind}"
    update(site, kind, pointers, value, mask)
    return []


RULES: dict[str, Rule] = {
    "tt.descriptor_load": _load,
    "tt.descriptor_reduce": _reduce,
    "tt.descriptor_store": lambda site: store(site, *_written(site)),
    "tt.make_tensor_descriptor": _make,
}
