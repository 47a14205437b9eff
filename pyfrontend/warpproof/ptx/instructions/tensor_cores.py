"""The asynchronous tensor cores: Hopper's wgmma and Blackwell's tcgen05."""

from warpproof.ptx.instructions.reader import NOTHING, Handler, Reader, signed
from warpproof.ptx.instructions.warps import take_aligned, take_shape
from warpproof.ptx.program import Memory, Not, Value
from warpproof.spec.node import Node, node, option

_OPERAND_BITS = {"f16": 16, "bf16": 16, "tf32": 32, "e4m3": 8, "e5m2": 8, "s8": 8, "u8": 8, "b1": 1}
_KINDS = {"f16": "f16", "tf32": "tf32", "i8": "i8", "f8f6f4": "f8", "mxf8f6f4": "f8", "mxf4": "f4", "mxf4nvf4": "f4"}
_SCALE_SIZES = ("scale_vec::1X", "scale_vec::2X", "scale_vec::4X", "block16", "block32")
# A collector may keep A, but is also free to read it again.
_COLLECTORS = tuple(f"collector::a::{use}" for use in ("fill", "use", "lastuse", "discard"))
_COPY_SHAPES = {
    "128x256b": (),
    "4x256b": (),
    "128x128b": (),
    "64x128b": ("warpx2::02_13", "warpx2::01_23"),
    "32x128b": ("warpx4",),
}


def _read_flag(reader: Reader, value: Value) -> None:
    """Whether to accumulate changes the numbers, but not what is touched."""
    reader.source(value.register if isinstance(value, Not) else value)


def _group_multiply(reader: Reader) -> Node:
    m, n, k = take_shape(reader)
    result = reader.need("f16", "f32", "s32")
    bits, other = (_OPERAND_BITS[reader.need(*_OPERAND_BITS)] for _ in range(2))
    reader.take_all(("satfinite", "and", "popc"))
    accumulators, a, b, accumulate, *immediates = reader.operands(4, 8 if bits == 16 else 6)
    if m != 64 or n % 8 or n > 256 or k * bits != 256 or bits != other:
        raise reader.malformed("has a shape that its types do not allow")
    in_registers = isinstance(a, tuple)
    if len(immediates) not in (0, 2, 4 - in_registers):
        raise reader.malformed("takes two scales, then a transposition for each matrix in shared memory")
    for scale in immediates[:2]:
        reader.immediate(scale, (-1, 1))
    *_, transpose_a, transpose_b = 0, 0, *(reader.immediate(each, (0, 1)) for each in immediates[2:])
    _read_flag(reader, accumulate)
    count = n // (4 if result == "f16" else 2)
    reader.sources(accumulators, "b32", count)
    fragment = tuple(each.args[0] for each in reader.sources(a, "b32", 4)) if in_registers else ()
    if in_registers and any(isinstance(each, int) for each in reader.elements(a)):
        raise reader.unsupported("with a literal in its fragment")
    return node(
        "Operation.groupMultiply",
        reader.targets(accumulators, "b32", count),
        fragment,
        option(None if in_registers else reader.source(a, "b64")),
        reader.source(b, "b64"),
        n,
        max(bits // 8, 1),
        bool(transpose_a),
        bool(transpose_b),
    )


def _warpgroup(reader: Reader) -> Node:
    action = reader.need("mma_async", "fence", "commit_group", "wait_group")
    take_aligned(reader)
    if action == "mma_async":
        return _group_multiply(reader)
    if action == "wait_group":
        return node("Operation.groupWait", reader.immediate(reader.operands(1)[0]))
    reader.operands(0)
    return node("Operation.groupFence" if action == "fence" else "Operation.groupCommit")


def _is_pair(reader: Reader) -> bool:
    return reader.need("cta_group::1", "cta_group::2") == "cta_group::2"


def _tensor_address(reader: Reader, value: Value) -> tuple[Node, int]:
    memory = reader.bracketed(value)
    return reader.source(memory.base, "b32"), signed(memory.offset)


def _allocation(reader: Reader, action: str) -> Node:
    take_aligned(reader)
    pair = _is_pair(reader)
    if action == "relinquish_alloc_permit":
        reader.operands(0)
        return node("Operation.tensorRelinquish")
    reader.need("b32")
    space = reader.space("shared::cta") if action == "alloc" else None
    place, columns = reader.operands(2)
    if space:
        return node("Operation.tensorAllocate", reader.address(place, space), reader.source(columns, "b32"), pair)
    return node("Operation.tensorFree", reader.source(place, "b32"), reader.source(columns, "b32"), pair)


def _transfer(reader: Reader, action: str) -> Node:
    take_aligned(reader)
    reader.need("b32")
    loads = action == "ld"
    lanes, bits, *split = reader.need("16x64b", "16x128b", "16x256b", "32x32b", "16x32bx2").replace("b", "").split("x")
    repeats = int(reader.need(*(f"x{1 << power}" for power in range(8)))[1:])
    packed = bool(reader.take("pack::16b" if loads else "unpack::16b"))
    operands = reader.operands(3 if split else 2)
    data, address, *second = operands if loads else (operands[-1], *operands[:-1])
    second_half = option(reader.immediate(second[0]) if split else None)
    shape = node("TensorShape.mk", int(lanes), int(bits), repeats, packed, second_half)
    count = int(lanes) * int(bits) * repeats * (2 if split else 1) // 1024
    place = _tensor_address(reader, address)
    if loads:
        return node("Operation.tensorLoad", reader.targets(data, "b32", count), *place, shape)
    return node("Operation.tensorStore", *place, reader.sources(data, "b32", count), shape)


def _multiply(reader: Reader, _: str) -> Node:
    pair, kind = _is_pair(reader), reader.need(*(f"kind::{kind}" for kind in _KINDS)).removeprefix("kind::")
    scaled = kind.startswith("mx")
    if scaled:
        reader.need("block_scale")
        reader.take(*_SCALE_SIZES)
    reader.take(*_COLLECTORS)
    result, a, b, shape, *rest = reader.operands(7 if scaled else 5, 7)
    scales = tuple(node("Prod.mk", *_tensor_address(reader, rest.pop(0))) for _ in range(2 * scaled))
    disabled = reader.sources(rest.pop(0), "b32", 8 if pair else 4) if isinstance(rest[0], tuple) else ()
    if len(rest) not in (1, 2):
        raise reader.malformed("ends with whether to accumulate, and perhaps a scale")
    _read_flag(reader, rest[0])
    for scale in rest[1:]:
        reader.immediate(scale, range(16))
    return node(
        "Operation.tensorMultiply",
        node(f"TensorKind.{_KINDS[kind]}"),
        pair,
        *_tensor_address(reader, result),
        node("TensorOperand.tensor", *_tensor_address(reader, a))
        if isinstance(a, Memory)
        else node("TensorOperand.descriptor", reader.source(a, "b64")),
        reader.source(b, "b64"),
        reader.source(shape, "b32"),
        scales,
        disabled,
    )


def _copy(reader: Reader, _: str) -> Node:
    pair, shape = _is_pair(reader), reader.need(*_COPY_SHAPES)
    if _COPY_SHAPES[shape]:
        reader.need(*_COPY_SHAPES[shape])
    if reader.take("b8x16"):
        reader.need("b6x16_p32", "b4x16_p64")
    address, descriptor = reader.operands(2)
    rows, bits = map(int, shape[:-1].split("x"))
    operands = *_tensor_address(reader, address), reader.source(descriptor, "b64")
    return node("Operation.tensorCopy", pair, *operands, rows, bits)


def _commit(reader: Reader, _: str) -> Node:
    _is_pair(reader)
    reader.need("mbarrier::arrive::one")
    reader.need("b64")
    space, multicast = reader.space("shared::cluster"), reader.take("multicast::cluster")
    barrier, *mask = reader.operands(2 if multicast else 1)
    blocks = option(reader.source(mask[0], "b16") if mask else None)
    return node("Operation.tensorCommit", reader.address(barrier, space), blocks)


def _order(reader: Reader, action: str) -> Node:
    if action.startswith("wait"):
        take_aligned(reader)
    reader.operands(0)
    return {"wait::ld": node("Operation.tensorWaitLoads"), "wait::st": node("Operation.tensorWaitStores")}.get(
        action, NOTHING
    )


_ACTIONS = {
    **dict.fromkeys(("alloc", "dealloc", "relinquish_alloc_permit"), _allocation),
    **dict.fromkeys(("ld", "st"), _transfer),
    **dict.fromkeys(("wait::ld", "wait::st", "fence::before_thread_sync", "fence::after_thread_sync"), _order),
    "mma": _multiply,
    "cp": _copy,
    "commit": _commit,
}


def _fifth_generation(reader: Reader) -> Node:
    if not (action := reader.take(*_ACTIONS)):
        raise reader.unsupported()
    return _ACTIONS[action](reader, action)


HANDLERS: dict[str, Handler] = {"wgmma": _warpgroup, "tcgen05": _fifth_generation}
