"""What the lanes of a warp do together: shuffles, votes, and the matrix instructions that finish at once."""

import re

from warpproof.ptx.instructions.arithmetic import uninterpreted
from warpproof.ptx.instructions.reader import OWN_SHARED, Handler, Reader, constant, ty
from warpproof.ptx.program import Both, leaves
from warpproof.spec.node import Node, node

_SHUFFLES = {"up": "up", "down": "down", "bfly": "butterfly", "idx": "index"}
_VOTES = {"all": "all", "any": "any", "uni": "uniform", "ballot": "ballot"}
_ELEMENT_BITS = {"f64": 64, "f32": 32, "s32": 32, "tf32": 32, "f16": 16, "bf16": 16, "s8": 8, "u8": 8, "s4": 4, "u4": 4}
_ELEMENT_BITS |= {"b1": 1}
_PRODUCT_WORDS = {
    *_ELEMENT_BITS,
    *("e4m3", "e5m2", "e3m2", "e2m3", "e2m1", "ue8m0", "ue4m3", "row", "col", "satfinite", "xor", "and", "popc"),
    *("rn", "rz", "rm", "rp", "sp", "sp::ordered_metadata", "block_scale"),
    *(f"kind::{kind}" for kind in ("f8f6f4", "mxf8f6f4", "mxf4", "mxf4nvf4")),
    *(f"scale_vec::{size}X" for size in "124"),
}


def take_aligned(reader: Reader) -> None:
    reader.need("sync")
    reader.take("aligned")


def take_shape(reader: Reader) -> tuple[int, int, int]:
    """`.m16n8k16`."""
    for word in reader.words:
        if shape := re.fullmatch(r"m([1-9]\d?)n([1-9]\d{0,2})k([1-9]\d{0,2})", word):
            reader.take(word)
            return int(shape[1]), int(shape[2]), int(shape[3])
    raise reader.unsupported("without a shape")


def _shuffle(reader: Reader) -> Node:
    reader.need("sync")
    type, mode = reader.need("b32"), node(f"ShuffleMode.{_SHUFFLES[reader.need(*_SHUFFLES)]}")
    destination, *sources = reader.operands(5)
    operands = [reader.source(source, type) for source in sources]
    return node("Operation.shuffle", *reader.two_targets(destination, type), mode, *operands)


def _vote(reader: Reader) -> Node:
    reader.need("sync")
    mode = _VOTES[reader.need(*_VOTES)]
    type = reader.need("b32" if mode == "ballot" else "pred")
    destination, condition, mask = reader.operands(3)
    operands = reader.condition(condition), reader.source(mask, "b32")
    return node("Operation.vote", reader.target(destination, type), node(f"VoteMode.{mode}"), *operands)


def _match(reader: Reader) -> Node:
    reader.need("sync")
    mode, type = reader.need("any", "all"), reader.need("b32", "b64")
    destination, a, mask = reader.operands(3)
    results = reader.two_targets(destination, "b32") if mode == "all" else (reader.target(destination, "b32"),)
    return node(
        f"Operation.match{mode.title()}", *results, ty(type), reader.source(a, type), reader.source(mask, "b32")
    )


def _reduce(reader: Reader) -> Node:
    reader.need("sync")
    type = reader.need("u32", "s32", "b32", "f32")
    if type == "f32":
        name = reader.need("min", "max")
        function = uninterpreted(".".join([name, *reader.take_all(("abs", "NaN")), type]), commutes=True)
    else:
        name = reader.need(*(("and", "or", "xor") if type == "b32" else ("add", "min", "max")))
        function = node(f"Fn.{name}", ty(type))
    destination, a, mask = reader.operands(3)
    operands = reader.source(a, type), reader.source(mask, "b32")
    return node("Operation.reduce", reader.target(destination, type), function, *operands)


def _active_mask(reader: Reader) -> Node:
    type = reader.need("b32")
    return node("Operation.activeMask", reader.target(reader.operands(1)[0], type))


def _elect(reader: Reader) -> Node:
    reader.need("sync")
    destination, mask = reader.operands(2)
    if not isinstance(destination, Both):
        raise reader.malformed("writes `lane|predicate`")
    return node("Operation.elect", *reader.two_targets(destination, "b32"), reader.source(mask, "b32"))


def _set_registers(reader: Reader) -> Node:
    take_aligned(reader)
    reader.need("inc", "dec")
    reader.need("u32")
    reader.immediate(reader.operands(1)[0], range(24, 257, 8))
    return node("Operation.converge")


def _multiply(reader: Reader) -> Node:
    take_aligned(reader)
    if reader.root == "movmatrix":
        reader.take_all(("m8n8", "trans", "b16"))
        destination, *sources = reader.operands(2)
    else:
        take_shape(reader)
        reader.take_all(_PRODUCT_WORDS)
        destination, *sources = reader.operands(4, 10)
    operands = tuple(map(reader.source, leaves(sources)))
    return node("Operation.multiply", reader.targets(destination), operands)


def _move_matrix(reader: Reader) -> Node:
    take_aligned(reader)
    loads = reader.root == "ldmatrix"
    shape = reader.need("m8n8", *(("m16n16", "m8n16") if loads else ("m16n8",)))
    count = int(reader.need("x1", "x2", "x4")[1]) * (2 if shape == "m16n16" else 1)
    space = reader.space(*OWN_SHARED)
    reader.take_all(("trans", "b16", "b8", "b8x16", "b6x16_p32", "b4x16_p64"))
    if count > 4:
        raise reader.unsupported()
    data, address = reader.operands(2)[:: 1 if loads else -1]
    if loads:
        return node(
            "Operation.loadMatrix", reader.targets(data, "b32", count), reader.address(address, space), 8 * count
        )
    return node("Operation.storeMatrix", reader.address(address, space), reader.sources(data, "b32", count), 8 * count)


def _fragments(reader: Reader) -> Node:
    action = reader.need("load", "store", "mma")
    if action == "mma":
        return _multiply(reader)
    take_aligned(reader)
    matrix = reader.need(*("abc" if action == "load" else "d"))
    m, n, k = take_shape(reader)
    rows, columns = {"a": (m, k), "b": (k, n)}.get(matrix, (m, n))
    lines, length = (rows, columns) if reader.need("row", "col") == "row" else (columns, rows)
    space, bits = reader.space("global", *OWN_SHARED), _ELEMENT_BITS[reader.need(*_ELEMENT_BITS)]
    first, second, *given = reader.operands(2, 3)
    sizes = reader.source(given[0], "u32") if given else constant(length), lines, length, bits
    if action == "load":
        return node("Operation.loadFragment", reader.targets(first), reader.address(second, space), *sizes)
    return node("Operation.storeFragment", reader.address(first, space), reader.sources(second), *sizes)


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("mma", "movmatrix"), _multiply),
    **dict.fromkeys(("ldmatrix", "stmatrix"), _move_matrix),
    "shfl": _shuffle,
    "vote": _vote,
    "match": _match,
    "redux": _reduce,
    "activemask": _active_mask,
    "elect": _elect,
    "setmaxnreg": _set_registers,
    "wmma": _fragments,
}
