"""Rules for the operations that make tensors or move elements between lanes."""

from functools import partial

from warpproof.ttir.builder import Rule, Site, Value, arith_fn, float_fn
from warpproof.ttir.types import integer


def _grid(site: Site, action: str) -> Value:
    site.take(0)
    return site.emit(integer(32), action, "xyz".index(site.choice("axis", ("x", "y", "z"))))


def _range(site: Site) -> Value:
    start, end = site.integer("start"), site.integer("end")
    site.require(site.type == integer(32, (end - start,)), "has a type that does not match its bounds")
    return site.emit(site.type, "range", start)


def _broadcast(site: Site) -> Value:
    (source,) = site.take(1)
    site.require(len(source.shape) == len(site.type.shape), "changes the rank")
    axes = [axis if extent == site.type.shape[axis] else None for axis, extent in enumerate(source.shape)]
    return site.view(source, site.type.shape, axes)


def _expand_dims(site: Site) -> Value:
    (source,) = site.take(1)
    new = site.integer("axis")
    shape = (*source.shape[:new], 1, *source.shape[new:])
    return site.view(source, shape, [axis + (axis >= new) for axis in range(len(source.shape))])


def _transpose(site: Site) -> Value:
    (source,) = site.take(1)
    order = site.integers("order")
    site.require(sorted(order) == list(range(len(source.shape))), "needs a permutation of the axes")
    shape = tuple(source.shape[axis] for axis in order)
    return site.view(source, shape, [order.index(axis) for axis in range(len(order))])


def _unsplat(site: Site) -> Value:
    (source,) = site.take(1)
    return site.view(source, (), [None] * len(source.shape))


def _reshape(site: Site) -> Value:
    site.ignore("allow_reorder")  # `lower.py` has checked that the order cannot matter.
    return site.reshape(site.take(1)[0], site.type.shape)


def _join(site: Site) -> Value:
    even, odd = site.take(2)
    site.require(even.type == odd.type)
    return site.emit(even.type.shaped((*even.shape, 2)), "join", even.reg, odd.reg)


def _split(site: Site) -> list[Value]:
    (source,) = site.take(1)
    site.require(source.shape[-1:] == (2,), "needs a last axis of extent 2")
    return [site.emit(source.type.shaped(source.shape[:-1]), "split", source.reg, side) for side in (0, 1)]


def _concatenate(site: Site) -> Value:
    joined = _join(site)
    site.require(len(joined.shape) == 2, "needs operands of rank 1")
    return site.reshape(site.view(joined, joined.shape[::-1], [1, 0]), (joined.type.size,))


def _gather(site: Site) -> Value:
    source, indices = site.take(2)
    axis = site.integer("axis")
    site.require(indices.type.kind == "int" and 0 <= axis < len(source.shape))
    site.require(source.shape == (*indices.shape[:axis], source.shape[axis], *indices.shape[axis + 1 :]))
    type_ = source.type.shaped(indices.shape)
    return site.emit(type_, "gather", source.reg, source.shape, axis, indices.reg, indices.type.width)


def _dot(site: Site) -> Value:
    a, b, acc = site.take(3)
    site.require(len(a.shape) == len(b.shape) >= 2 and a.type.kind == b.type.kind == acc.type.kind != "pointer")
    site.require(b.shape[:-1] == (*a.shape[:-2], a.shape[-1]) and acc.shape == (*a.shape[:-1], b.shape[-1]))
    if acc.type.kind == "int":
        a, b = site.cast(a, acc.type.width), site.cast(b, acc.type.width)
        mul, add = arith_fn("mul", acc.type.width), arith_fn("add", acc.type.width)
    else:
        if a.type.dtype != b.type.dtype:
            a, b = (site.map(acc.type.shaped(x.shape), float_fn("arith.extf", x.type, acc.type), x) for x in (a, b))
        mul, add = float_fn("arith.mulf", a.type, acc.type), float_fn("arith.addf", acc.type, acc.type)
    return site.emit(acc.type, "dot", a.reg, b.reg, acc.reg, a.shape[-1], mul, add)


def _histogram(site: Site) -> Value:
    """Compares every bin with every element, and counts. An element outside the bins counts nowhere."""
    source, *masks = site.take(1, 2)
    site.require(source.type.kind == site.type.kind == "int" and len(source.shape) == len(site.type.shape) == 1)
    shape = site.type.shape + source.shape
    width = max(32, source.type.width)
    bins = site.view(site.cast(site.emit(integer(32, site.type.shape), "range", 0), width), shape, [0])
    hits = site.compare("eq", bins, site.view(site.cast(source, width, signed=False), shape, [1]))
    for mask in masks:
        hits = site.arith("and", hits, site.view(mask, shape, [1]))
    return site.fold("add", site.cast(hits, site.type.width, signed=False), 1)


RULES: dict[str, Rule] = {
    "tt.broadcast": _broadcast,
    "tt.cat": _concatenate,
    "tt.dot": _dot,
    "tt.expand_dims": _expand_dims,
    "tt.gather": _gather,
    "tt.get_num_programs": partial(_grid, action="numPrograms"),
    "tt.get_program_id": partial(_grid, action="programId"),
    "tt.histogram": _histogram,
    "tt.join": _join,
    "tt.make_range": _range,
    "tt.reshape": _reshape,
    "tt.splat": lambda site: site.view(site.take(1)[0], site.type.shape),
    "tt.split": _split,
    "tt.trans": _transpose,
    "tt.unsplat": _unsplat,
}
