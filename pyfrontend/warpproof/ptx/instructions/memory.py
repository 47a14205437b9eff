"""Loads, stores, atomics, fences and conversions of addresses."""

from warpproof.ptx.instructions.arithmetic import arbitrary
from warpproof.ptx.instructions.reader import ANY_SHARED, NOTHING, SCOPES, SPACES, Handler, Reader
from warpproof.ptx.instructions.tensor_maps import MAP_BYTES, builds_maps
from warpproof.ptx.program import TYPE_BITS, Memory, Value
from warpproof.spec.node import Node, node, option

_TYPES = (*(f"{kind}{bits}" for kind in "bus" for bits in (8, 16, 32, 64)), "b128", "f32", "f64")
_HALVES = ("f16", "bf16", "f16x2", "bf16x2")
_EVICTION = {f"{level}::evict_{when}" for level in ("L1", "L2") for when in ("normal", "unchanged", "first", "last")}
PREFETCH_SIZES = ("L2::64B", "L2::128B", "L2::256B")
_CACHING = {"ca", "cg", "cs", "lu", "cv", "wb", "wt", "L1::no_allocate", *PREFETCH_SIZES, *_EVICTION}
REDUCTIONS = ("and", "or", "xor", "add", "inc", "dec", "min", "max")
COMPLETION = "mbarrier::complete_tx::bytes"


def hinted_operands(reader: Reader, least: int, most: int | None = None) -> list[Value]:
    """The operands, less the cache policy that comes last with `.L2::cache_hint`."""
    if not reader.take("L2::cache_hint"):
        return reader.operands(least, most)
    *operands, policy = reader.operands(least + 1, (most or least) + 1)
    reader.source(policy, "b64")
    return operands


def _lanes(reader: Reader) -> int:
    return int((reader.take("v2", "v4", "v8") or "v1")[1])


def _strength(reader: Reader, ordering: str) -> Node:
    """The scope of a strong access."""
    if reader.take("relaxed", ordering):
        reader.take("mmio")
        return option(node(f"Scope.{SCOPES[reader.need(*SCOPES)]}"))
    reader.take("weak", "volatile")
    return option(None)


def _load(reader: Reader) -> Node:
    space, lanes, type = reader.space(*SPACES), _lanes(reader), reader.need(*_TYPES, *_HALVES)
    scope = _strength(reader, "acquire")
    reader.take_all({"nc", *_CACHING})
    data, address = hinted_operands(reader, 2)
    size, where = min(TYPE_BITS[type] // 8, 8), reader.address(address, space)
    return node("Operation.load", reader.targets(data, type, lanes), where, size, type[0] == "s", scope)


def _store(reader: Reader) -> Node:
    if reader.take("async"):
        return _store_async(reader)
    space, lanes = reader.space("global", "local", *ANY_SHARED), _lanes(reader)
    if reader.take("bulk", "param"):
        raise reader.unsupported()
    type, scope = reader.need(*_TYPES, *_HALVES), _strength(reader, "release")
    reader.take_all(_CACHING)
    address, data = hinted_operands(reader, 2)
    size = min(TYPE_BITS[type] // 8, 8)
    return node("Operation.store", reader.address(address, space), reader.sources(data, type, lanes), size, scope)


def _store_async(reader: Reader) -> Node:
    reduces = reader.root == "red"
    reader.need(COMPLETION)
    if reduces:
        reader.need(*REDUCTIONS)
    reader.take("relaxed" if reduces else "weak")
    reader.take("cluster")
    space, lanes, type = reader.space("shared::cluster"), _lanes(reader), reader.need(*_TYPES)
    address, data, barrier = reader.operands(3)
    where, values = reader.address(address, space), reader.sources(data, type, lanes)
    size = min(TYPE_BITS[type] // 8, 8)
    return node("Operation.storeAsync", where, values, size, reader.address(barrier, space), reduces)


def _atomic(reader: Reader) -> Node:
    returns = reader.root == "atom"
    if not returns and reader.take("async"):
        return _store_async(reader)
    space, lanes, type = reader.space("global", *ANY_SHARED), _lanes(reader), reader.need(*_TYPES, *_HALVES)
    operation = reader.need(*REDUCTIONS, *["cas", "exch"] * returns)
    scope = node(f"Scope.{SCOPES[reader.take(*SCOPES) or 'gpu']}")
    reader.take("relaxed", "acquire", "release", "acq_rel")
    reader.take("noftz")
    operands = hinted_operands(reader, 2 + returns + (operation == "cas"))
    address = reader.address(operands[returns], space)
    values = tuple(value for data in operands[returns + 1 :] for value in reader.sources(data, type, lanes))
    results = reader.targets(operands[0], type, lanes) if returns else ()
    return node("Operation.atomic", results, address, values, lanes * TYPE_BITS[type] // 8, scope)


def _fence(reader: Reader) -> Node:
    if reader.take("proxy"):
        proxy = reader.need("async", "alias", "tensormap::generic")
        if proxy == "async":
            space = reader.space("global", "shared::cta", "shared::cluster")
            reader.operands(0)
            return node("Operation.proxyFence", space != "global", space in ("generic", "global"))
        acquires = proxy != "alias" and reader.need("acquire", "release") == "acquire"
        reader.take(*SCOPES)
        operands = reader.operands(2 if acquires else 0)
        if acquires and builds_maps(reader):
            reader.immediate(operands[1], [MAP_BYTES])
            return node("Operation.mapAcquire", reader.address(operands[0], "generic"))
        # No two addresses alias, and the release of a tensor map is not required.
        return NOTHING
    reader.take("sc", "acq_rel", "acquire", "release")
    reader.take("mbarrier_init", "sync_restrict::shared::cta", "sync_restrict::shared::cluster")
    reader.need(*SCOPES, "gl")
    reader.operands(0)
    return NOTHING


def _prefetch(reader: Reader) -> Node:
    """Neither faults nor changes memory."""
    reader.take_all({"global", "local", "const", "param", "tensormap", "L1", "L2", *_EVICTION})
    reader.bracketed(reader.operands(2 if reader.root == "applypriority" else 1)[0])
    return NOTHING


def _policy(reader: Reader) -> Node:
    reader.take_all({"range", "fractional", "cvt", "global", "L2", "b64", *_EVICTION})
    destination, *sources = reader.operands(1, 4)
    return arbitrary(reader, destination, [each for each in sources if not isinstance(each, Memory)])


def _convert_address(reader: Reader) -> Node:
    inwards, space, type = reader.take("to"), SPACES[reader.need(*SPACES)], reader.need("u64")
    destination, source = reader.operands(2)
    result, name = reader.target(destination, type), node(f"Space.{space}")
    if inwards:
        return node("Operation.fromGeneric", result, name, reader.source(source, type))
    return node("Operation.toGeneric", result, name, reader.pointer(source, space))


def _is_space(reader: Reader) -> Node:
    space = node(f"Space.{SPACES[reader.need(*SPACES)]}")
    destination, source = reader.operands(2)
    return node("Operation.isSpace", reader.target(destination, "pred"), space, reader.source(source, "u64"))


def _in_cluster(reader: Reader) -> Node:
    space, type = reader.space("shared::cluster"), reader.need("u32", "u64")
    destination, source, *rank = reader.operands(3 if reader.root == "mapa" else 2)
    address = reader.pointer(source, space)
    if rank:
        return node("Operation.mapAddress", reader.target(destination, type), address, reader.source(rank[0], "u32"))
    return node("Operation.rankOf", reader.target(destination, "u32"), address)


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("ld", "ldu"), _load),
    **dict.fromkeys(("atom", "red"), _atomic),
    **dict.fromkeys(("fence", "membar"), _fence),
    **dict.fromkeys(("prefetch", "prefetchu", "applypriority"), _prefetch),
    **dict.fromkeys(("mapa", "getctarank"), _in_cluster),
    "st": _store,
    "createpolicy": _policy,
    "cvta": _convert_address,
    "isspacep": _is_space,
}
