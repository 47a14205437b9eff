"""Asynchronous copies: cp.async, bulk and tensor copies, and launch control."""

from warpproof.ptx.instructions.memory import COMPLETION, PREFETCH_SIZES, REDUCTIONS, hinted_operands
from warpproof.ptx.instructions.reader import ANY_SHARED, NOTHING, OWN_SHARED, SPACES, ZERO, Handler, Reader
from warpproof.ptx.instructions.tensor_maps import builds_maps
from warpproof.ptx.program import Not, Register, Value
from warpproof.spec.node import Node, node, option

_RANKS = ("1d", "2d", "3d", "4d", "5d")
_REDUCED_TYPES = ("f16", "bf16", "b32", "u32", "s32", "s64", "u64", "b64", "f32", "f64", "noftz")


def _groups(reader: Reader, bulk: bool) -> Node | None:
    action = reader.take("commit_group", "wait_group", *["wait_all"] * (not bulk))
    if action == "wait_group":
        reads_only = [bool(reader.take("read"))] if bulk else []
        pending = reader.immediate(reader.operands(1)[0])
        return node("Operation.bulkWait" if bulk else "Operation.copyWait", pending, *reads_only)
    if action:
        reader.operands(0)
        return node("Operation." + ("copyWaitAll" if action == "wait_all" else "bulkCommit" if bulk else "copyCommit"))
    return None


def _small_copy(reader: Reader) -> Node:
    sizes = (16,) if reader.need("ca", "cg") == "cg" else (4, 8, 16)
    reader.need(*OWN_SHARED)
    reader.need("global")
    reader.take(*PREFETCH_SIZES)
    destination, source, size, *limit = hinted_operands(reader, 3, 4)
    if not limit:
        taken = node("SourceSize.all")
    elif isinstance(limit[0], Not) or (isinstance(limit[0], Register) and limit[0].bits == 1):
        taken = node("SourceSize.ignoreIf", reader.condition(limit[0]))
    else:
        taken = node("SourceSize.bytes", reader.source(limit[0], "u32"))
    addresses = reader.address(destination, "shared"), reader.address(source, "global")
    return node("Operation.copy", *addresses, reader.immediate(size, sizes), taken)


def _bulk_copy(reader: Reader, reduces: bool) -> Node:
    rank = int(reader.need(*_RANKS)[0]) if reader.take("tensor") else None
    if reader.take("prefetch"):
        reader.take_all(("L2", "global", "tile", "tile::gather4"))
        hinted_operands(reader, 1 if rank else 2)
        return NOTHING
    into, out_of = (SPACES[reader.need("global", *ANY_SHARED)] for _ in range(2))
    loads = into != "global"
    if (out_of != "global" and rank) if loads else out_of != "shared":
        raise reader.unsupported()
    reader.need(COMPLETION if loads else "bulk_group")
    if reduces:
        reader.need(*REDUCTIONS)
        reader.take_all(_REDUCED_TYPES)
    four_rows = bool(rank) and reader.take("tile", "tile::gather4" if loads else "tile::scatter4") not in (None, "tile")
    multicast = loads and bool(reader.take("multicast::cluster"))
    pair = loads and reader.take("cta_group::1", "cta_group::2") == "cta_group::2"
    destination, source, *rest = hinted_operands(reader, 2 + (not rank) + loads + multicast)
    size = ZERO if rank else reader.source(rest.pop(0), "u32")

    def extent(operand: Value, space: str) -> Node:
        if not rank:
            return node("Extent.linear", reader.address(operand, space))
        box = reader.bracketed(operand, 1)
        coordinates = reader.sources(box.rest[0], "s32", 5 if four_rows else rank)
        form = "Extent.builtBox" if builds_maps(reader) else "Extent.box"
        return node(form, reader.pointer(box.base, "generic", box.offset), coordinates, four_rows)

    if not loads:
        return node("Operation.bulkStore", extent(destination, into), reader.address(source, out_of), size, reduces)
    mask = option(reader.source(rest[1], "b16") if multicast else None)
    # With `.cta_group::2` the barrier may be the other block's, wherever the data goes.
    barrier = reader.address(rest[0], "cluster" if pair else into)
    sides = reader.address(destination, into), extent(source, out_of)
    return node("Operation.bulkLoad", *sides, size, barrier, mask, pair, reduces)


def _copy(reader: Reader) -> Node:
    reduces = bool(reader.take("reduce"))
    reader.need("async")
    if reduces:
        reader.need("bulk")
        return _bulk_copy(reader, reduces)
    if reader.take("bulk"):
        return _groups(reader, bulk=True) or _bulk_copy(reader, reduces)
    if reader.take("mbarrier"):
        reader.need("arrive")
        reader.need("b64")
        increment, space = not reader.take("noinc"), reader.space(*OWN_SHARED)
        return node("Operation.copyArrive", reader.address(reader.operands(1)[0], space), increment)
    return _groups(reader, bulk=False) or _small_copy(reader)


def _launch_control(reader: Reader) -> Node:
    reader.need("b128")
    if reader.need("try_cancel", "query_cancel") == "try_cancel":
        reader.need("async")
        reader.need(COMPLETION)
        space, multicast = reader.space("shared::cta"), bool(reader.take("multicast::cluster::all"))
        return node("Operation.tryCancel", *(reader.address(each, space) for each in reader.operands(2)), multicast)
    query = reader.need("is_canceled", "get_first_ctaid", *(f"get_first_ctaid::{axis}" for axis in "xyz"))
    type, lanes = reader.need("pred" if query == "is_canceled" else "b32"), 4 if reader.take("v4") else 1
    destination, response = reader.operands(2)
    halves, results = reader.sources(response, "b128", 1), reader.targets(destination, type, lanes)
    if query == "is_canceled":
        return node("Operation.isCanceled", results[0], halves[0])
    return node("Operation.arbitrary", results, halves)


HANDLERS: dict[str, Handler] = {"cp": _copy, "clusterlaunchcontrol": _launch_control}
