"""Named barriers, cluster barriers and mbarriers."""

from warpproof.ptx.instructions.reader import ANY_SHARED, OWN_SHARED, ZERO, Handler, Reader, constant
from warpproof.spec.node import Node, node, option

_REDUCTIONS = {"popc": "count", "and": "all", "or": "any"}


def _cluster_barrier(reader: Reader) -> Node:
    arrives, aligned = reader.need("arrive", "wait") == "arrive", bool(reader.take("aligned"))
    ordering = reader.take(*(("release", "relaxed") if arrives else ("acquire",)))
    reader.operands(0)
    if arrives:
        return node("Operation.clusterArrive", ordering != "relaxed", aligned)
    return node("Operation.clusterWait", aligned)


def _barrier(reader: Reader) -> Node:
    if reader.root == "barrier" and reader.take("cluster"):
        return _cluster_barrier(reader)
    if reader.root == "bar" and reader.take("warp"):
        reader.need("sync")
        return node("Operation.warpSync", reader.source(reader.operands(1)[0], "b32"))
    reader.take("cta")
    action, aligned = reader.need("sync", "arrive", "red"), reader.root == "bar" or bool(reader.take("aligned"))
    if action == "arrive":
        return node("Operation.barrierArrive", *(reader.source(each, "u32") for each in reader.operands(2)), aligned)
    if action == "sync":
        name, *count = (reader.source(each, "u32") for each in reader.operands(1, 2))
        return node("Operation.barrierSync", name, option(count[0] if count else None), aligned)
    reduction = _REDUCTIONS[reader.need(*_REDUCTIONS)]
    type = reader.need("u32" if reduction == "count" else "pred")
    destination, *numbers, condition = reader.operands(3, 4)
    name, *count = (reader.source(each, "u32") for each in numbers)
    return node(
        "Operation.barrierReduce",
        reader.target(destination, type),
        node(f"BarrierReduction.{reduction}"),
        name,
        option(count[0] if count else None),
        reader.condition(condition),
        aligned,
    )


def _is_ordered(reader: Reader, ordering: str) -> bool:
    reader.take("cta", "cluster")
    return reader.take(ordering, "relaxed") != "relaxed"


def _arrive(reader: Reader) -> Node:
    wide = reader.take("cluster") is not None
    expects, release, space = reader.take("expect_tx"), _is_ordered(reader, "release"), reader.space(*ANY_SHARED)
    token, barrier, *amount = reader.operands(3 if expects else 2, 3)
    given = reader.source(amount[0], "u32") if amount else constant(1)
    count, promised = (constant(1), given) if expects else (given, ZERO)
    address = reader.address(barrier, space)
    return node("Operation.mbarrierArrive", reader.target(token, "b64"), address, count, promised, release, wide)


def _wait(reader: Reader, may_suspend: bool) -> Node:
    """`polls` decides how patient it is."""
    type = "u32" if reader.take("parity") else "b64"
    acquire, space = _is_ordered(reader, "acquire"), reader.space(*OWN_SHARED)
    done, barrier, phase, *time_limit = reader.operands(3, 3 + may_suspend)
    if time_limit:
        reader.source(time_limit[0], "u32")
        reader.reads.clear()
    operands = reader.address(barrier, space), reader.source(phase, type)
    return node("Operation.mbarrierWait", reader.target(done, "pred"), *operands, acquire, node("Patience.poll"))


def _mbarrier(reader: Reader) -> Node:
    if reader.take("arrive_drop", "pending_count"):
        raise reader.unsupported()
    action = reader.need("init", "inval", "arrive", "expect_tx", "complete_tx", "test_wait", "try_wait")
    reader.need("b64")
    if action == "arrive":
        return _arrive(reader)
    if action.endswith("wait"):
        return _wait(reader, action == "try_wait")
    if action.endswith("tx"):
        reader.take_all(("relaxed", "cta", "cluster"))
    space = reader.space(*(ANY_SHARED if action.endswith("tx") else OWN_SHARED))
    barrier, *amount = reader.operands(1 if action == "inval" else 2)
    name = {"init": "Init", "inval": "Invalidate", "expect_tx": "Expect", "complete_tx": "Complete"}[action]
    return node(f"Operation.mbarrier{name}", reader.address(barrier, space), *(reader.source(n, "u32") for n in amount))


HANDLERS: dict[str, Handler] = {"bar": _barrier, "barrier": _barrier, "mbarrier": _mbarrier}
