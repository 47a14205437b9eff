"""Integer, logical and floating-point instructions, moves and conversions."""

from typing import NamedTuple

from warpproof.ptx.instructions.reader import MOVE, SELECT, ZERO, Handler, Reader, compute, constant, ty
from warpproof.ptx.program import TYPE_BITS, Not, Register, Special, Symbol, Value, leaves
from warpproof.ptx.specials import is_unpredictable
from warpproof.ptx.syntax import Real
from warpproof.spec.node import Node, node, option

_SIGNED = ("s16", "s32", "s64")
_INTEGERS = ("u16", "u32", "u64", *_SIGNED)
_WORDS = ("u32", "s32", "u64", "s64")
_BITS = ("b16", "b32", "b64")
_LOGICAL = (*_BITS, "pred")
_PLAIN = (*_BITS, *_INTEGERS, "f32", "f64")
_CONVERTIBLE = ("u8", "s8", *_INTEGERS)
_FLOATS = ("f16", "f16x2", "bf16", "bf16x2", "f32", "f32x2", "f64")
_PACKED = ("u16x2", "s16x2")
_TINY_FLOATS = ("e4m3", "e5m2", "e2m1", "e2m3", "e3m2", "ue8m0")
_NARROW_FLOATS = ("tf32", *(f"{kind}x{lanes}" for kind in _TINY_FLOATS for lanes in "24"))
_ROUNDING = ("rn", "rz", "rm", "rp", "rna", "rs", "rni", "rzi", "rmi", "rpi")
_FLOAT_WORDS = {*_ROUNDING, "ftz", "sat", "satfinite", "approx", "full", "relu", "oob", "NaN", "xorsign", "abs"}
_FLOAT_WORDS |= {"finite", "infinite", "number", "notanumber", "normal", "subnormal"}


def special(name: str, type: str, *arguments: Node | int | bool) -> Node:
    return node("Fn.special", node(f"Special.{name}", *arguments), ty(type))


def uninterpreted(name: str, commutes: bool = False) -> Node:
    return node("Fn.float", name, commutes)


def arbitrary(reader: Reader, destination: Value, sources: list[Value]) -> Node:
    operands = tuple(reader.source(each.register if isinstance(each, Not) else each) for each in leaves(sources))
    return node("Operation.arbitrary", tuple(map(reader.target, leaves([destination]))), operands)


def _apply(reader: Reader, function: Node, result: str, *types: str) -> Node:
    destination, *sources = reader.operands(1 + len(types))
    operands = [reader.source(source, type) for source, type in zip(sources, types, strict=True)]
    return compute(reader.target(destination, result), function, *operands)


class _Row(NamedTuple):
    """An instruction that is one function. In `signature`, the result comes first; `t` is the instruction's type
    and `w` is a 32-bit word."""

    function: str
    types: tuple[str, ...]
    signature: str


_ROWS = {
    "div": _Row("Fn.div", _INTEGERS, "ttt"),
    "rem": _Row("Fn.rem", _INTEGERS, "ttt"),
    "min": _Row("Fn.min", _INTEGERS, "ttt"),
    "max": _Row("Fn.max", _INTEGERS, "ttt"),
    "and": _Row("Fn.and", _LOGICAL, "ttt"),
    "or": _Row("Fn.or", _LOGICAL, "ttt"),
    "xor": _Row("Fn.xor", _LOGICAL, "ttt"),
    "shl": _Row("Fn.shiftLeft", _BITS, "ttw"),
    "shr": _Row("Fn.shiftRight", _BITS + _INTEGERS, "ttw"),
    "abs": _Row("abs", _SIGNED, "tt"),
    "sad": _Row("distance", _INTEGERS, "tttt"),
    "popc": _Row("countOnes", ("b32", "b64"), "wt"),
    "clz": _Row("leadingZeros", ("b32", "b64"), "wt"),
    "brev": _Row("reverse", ("b32", "b64"), "tt"),
    "bfe": _Row("extractBits", _WORDS, "ttww"),
}


def _tabled(reader: Reader) -> Node:
    row = _ROWS[reader.root]
    type = reader.need(*row.types)
    function = node(row.function, ty(type)) if row.function.startswith("Fn.") else special(row.function, type)
    return _apply(reader, function, *(type if letter == "t" else "b32" for letter in row.signature))


def _carrying(reader: Reader, type: str, product: Node | None) -> Node:
    carry_out = bool(reader.take("cc"))
    destination, *sources = reader.operands(4 if product else 3)
    a, b, c, *_ = *(reader.source(source, type) for source in sources), ZERO
    flags = reader.root.startswith("sub"), reader.root.endswith("c"), carry_out
    return node("Operation.carrying", reader.target(destination, type), ty(type), *flags, option(product), a, b, c)


def _add(reader: Reader) -> Node:
    type = reader.need(*_INTEGERS)
    if reader.root.endswith("c") or "cc" in reader.words:
        return _carrying(reader, type, None)
    saturates = type == "s32" and reader.take("sat")
    function = special(f"{reader.root}Saturated", type) if saturates else node(f"Fn.{reader.root}", ty(type))
    return _apply(reader, function, type, type, type)


def _multiply(reader: Reader) -> Node:
    type, half = reader.need(*_INTEGERS), reader.need("lo", "hi", "wide")
    result = type
    if reader.root.endswith("24") and half != "wide" and TYPE_BITS[type] == 32:
        function = special("mul24", type, half == "hi")
    elif reader.root.endswith("24") or (half == "wide" and TYPE_BITS[type] == 64):
        raise reader.unsupported()
    elif half == "wide":
        function, result = node("Fn.mulAddWide", ty(type)), f"{type[0]}{2 * TYPE_BITS[type]}"
    else:
        function = node("Fn.mulAdd", ty(type)) if half == "lo" else special("mulHigh", type)
        if reader.root == "madc" or (reader.root == "mad" and "cc" in reader.words):
            return _carrying(reader, type, function)
    return _apply(reader, function, result, type, type, *[result] * reader.root.startswith("mad"))


def _unary(reader: Reader) -> Node:
    type = reader.need(*{"neg": _SIGNED, "not": _LOGICAL, "cnot": _BITS}[reader.root])
    destination, source = reader.operands(2)
    a, result = reader.source(source, type), reader.target(destination, type)
    if reader.root == "neg":
        return compute(result, node("Fn.sub", ty(type)), ZERO, a)
    if reader.root == "not":
        return compute(result, node("Fn.xor", ty(type)), a, constant(-1))
    return compute(result, node("Fn.compare", node("Relation.eq"), ty(type)), a, ZERO)


def _find_bit(reader: Reader) -> Node:
    type = reader.need(*_WORDS)
    return _apply(reader, special("findHighest", type, bool(reader.take("shiftamt"))), "u32", type)


def _insert_bits(reader: Reader) -> Node:
    type = reader.need("b32", "b64")
    destination, *sources = reader.operands(5)
    operands = map(reader.source, sources, (type, type, "u32", "u32"))
    return node("Operation.insertBits", reader.target(destination, type), ty(type), *operands)


def _clamping(reader: Reader) -> Node:
    type = reader.need(*(("u32", "s32") if reader.root == "szext" else ("b32",)))
    clamp = reader.need("clamp", "wrap") == "clamp"
    if reader.root == "shf":
        return _apply(reader, special("funnel", type, reader.need("l", "r") == "l", clamp), type, type, type, type)
    return _apply(reader, special("extendFrom" if reader.root == "szext" else "bitMask", type, clamp), type, type, type)


_PERMUTATIONS = {"f4e": "forward", "b4e": "backward", "ecl": "clampLeft", "ecr": "clampRight"}
_PERMUTATIONS |= {"rc8": "replicate8", "rc16": "replicate16"}


def _permute(reader: Reader) -> Node:
    type, mode = reader.need("b32"), _PERMUTATIONS.get(reader.take(*_PERMUTATIONS) or "", "general")
    return _apply(reader, special("permute", type, node(f"PermuteMode.{mode}")), type, type, type, type)


def _truth_table(reader: Reader) -> Node:
    type = reader.need("b32")
    destination, *sources, table = reader.operands(5)
    function = special("logic", type, reader.immediate(table, range(256)))
    return compute(reader.target(destination, type), function, *(reader.source(each, type) for each in sources))


def _dot(reader: Reader) -> Node:
    a, b = reader.need("u32", "s32"), reader.need("u32", "s32")
    if reader.root == "dp4a":
        return _apply(reader, special("dot4", a, b == "s32"), a, a, b, a)
    return _apply(reader, special("dot2", a, b == "s32", reader.need("lo", "hi") == "hi"), a, a, b, a)


_RELATIONS = {name: name for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_UNSIGNED_RELATIONS = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}
_FLOAT_RELATIONS = (*_RELATIONS, *(f"{name}u" for name in _RELATIONS), "num", "nan")
_TRUTH = {"u16": 0xFFFF, "s16": 0xFFFF, "u32": 0xFFFFFFFF, "s32": 0xFFFFFFFF}
_TRUTH |= {"f16": 0x3C00, "bf16": 0x3F80, "f32": 0x3F800000}


def _test(reader: Reader, type: str, relation: str | None = None) -> Node:
    if type in _FLOATS:
        relation = relation or reader.need(*_FLOAT_RELATIONS)
        return uninterpreted(".".join(["setp", relation, *reader.take_all(["ftz"]), type]))
    names = _RELATIONS | _UNSIGNED_RELATIONS if type[0] == "u" else _RELATIONS
    return node("Fn.compare", node(f"Relation.{names[relation or reader.need(*names)]}"), ty(type))


def _compare(reader: Reader) -> Node:
    result = reader.need(*_TRUTH, "f16x2", "bf16x2") if reader.root == "set" else "pred"
    type = reader.need(*_BITS, *_INTEGERS, *_FLOATS)
    test, joiner = _test(reader, type), reader.take("and", "or", "xor")
    destination, *sources = reader.operands(4 if joiner else 3)
    if type.endswith("x2") or result.endswith("x2"):
        return arbitrary(reader, destination, sources)
    a, b = reader.source(sources[0], type), reader.source(sources[1], type)
    joined = node("Combination.mk", node(f"Fn.{joiner}", ty("pred")), reader.condition(sources[2])) if joiner else None
    if reader.root == "set":
        return node(
            "Operation.setValue", reader.target(destination, result), _TRUTH[result], test, a, b, option(joined)
        )
    return node("Operation.setPredicate", *reader.two_targets(destination, "pred"), test, a, b, option(joined))


def _select(reader: Reader) -> Node:
    type = reader.need(*_PLAIN)
    destination, a, b, c = reader.operands(4)
    if isinstance(c, Not):
        a, b, c = b, a, c.register
    operands = reader.source(a, type), reader.source(b, type), reader.source(c, "pred")
    return compute(reader.target(destination, type), SELECT, *operands)


def _select_by_sign(reader: Reader) -> Node:
    type, judged = reader.need(*_PLAIN), reader.need("s32", "f32")
    test = _test(reader, judged, "ge")
    destination, *sources = reader.operands(4)
    operands = map(reader.source, sources, (type, type, judged))
    return node("Operation.selectBySign", reader.target(destination, type), test, *operands)


def _moves(targets: tuple[int, ...], sources: tuple[Node, ...]) -> Node:
    return node("Operation.moves", tuple(node("Prod.mk", *pair) for pair in zip(targets, sources, strict=True)))


def _repack(reader: Reader, type: str, destination: Value, source: Value) -> list[Node]:
    packs = isinstance(source, tuple) and len(source) > 1
    parts = reader.elements(source if packs else destination)
    bits = TYPE_BITS[type] // len(parts)
    if type[0] != "b" or len(parts) not in (2, 4) or bits < 8:
        raise reader.malformed(f"cannot split its type in {len(parts)}")
    if packs:
        words, pieces = reader.targets(destination, type, 1), reader.sources(source, f"b{bits}")
        if bits == 64:
            return [_moves(words, pieces)]
        step = len(parts) // len(words)
        return [node("Operation.pack", word, bits, pieces[step * at :][:step]) for at, word in enumerate(words)]
    wholes, targets = reader.sources(source, type, 1), reader.targets(destination, f"b{bits}")
    if bits == 64:
        return [_moves(targets, wholes)]
    step = len(parts) // len(wholes)
    return [node("Operation.unpack", targets[step * at :][:step], bits, whole) for at, whole in enumerate(wholes)]


def _move(reader: Reader) -> Node | list[Node]:
    lanes, type = int((reader.take("v2", "v4") or "v1")[1]), reader.need(*_PLAIN, "pred", "b128", "f16", "f16x2")
    destination, source = reader.operands(2)
    if lanes == 1 and max(len(reader.elements(destination)), len(reader.elements(source))) > 1:
        return _repack(reader, type, destination, source)
    if lanes > 1 or type == "b128":
        return _moves(reader.targets(destination, type, lanes), reader.sources(source, type, lanes))
    result = reader.target(destination, type)
    if isinstance(source, Special) and is_unpredictable(source.name):
        return node("Operation.arbitrary", (result,), ())
    if isinstance(source, Not) and type == "pred":
        return compute(result, node("Fn.xor", ty(type)), reader.source(source.register, type), constant(1))
    if isinstance(source, Symbol) and (start := reader.symbol(source))[0] != ZERO:
        return compute(result, node("Fn.add", ty("u64")), start[0], constant(start[1]))
    return compute(result, MOVE, reader.source(source, type))


def _pass(reader: Reader) -> Node:
    """A load or store of a call's argument that is kept in a register."""
    type = reader.need(*TYPE_BITS)
    return _apply(reader, MOVE if TYPE_BITS[type] == 64 else node("Fn.extend", ty(type)), type, type)


def _opaque(reader: Reader, type: str, least: int, most: int, commutes: bool = False) -> Node:
    """The function's name is the opcode. It is safe to print, because every word of it was found in a table."""
    destination, *sources = reader.operands(1 + least, 1 + most)
    if len(sources) > 3 or any(isinstance(source, tuple) and len(source) > 1 for source in sources):
        return arbitrary(reader, destination, sources)
    # A literal needs a width, but the registers of instructions of mixed precision differ in theirs.
    literal = type if type in ("f32", "f64") else None
    if literal is None and any(isinstance(each, Real) for each in leaves(sources)):
        return arbitrary(reader, destination, sources)
    operands = (reader.source(each, None if isinstance(each, Register) else literal) for each in sources)
    # The opcode alone does not say that a third operand takes part.
    name = reader.instruction.opcode + ".3" * (reader.root in ("min", "max") and len(sources) == 3)
    return compute(reader.target(destination), uninterpreted(name, commutes), *operands)


def _convert(reader: Reader) -> Node:
    if reader.take("pack"):
        reader.need("sat")
        reader.take_all((*_CONVERTIBLE, "u4", "s4", "u2", "s2", "b32"))
        return _opaque(reader, "s32", 2, 3)
    types = [reader.need(*_CONVERTIBLE, *_FLOATS, *_NARROW_FLOATS) for _ in range(2)]
    if not set(types) <= set(_CONVERTIBLE):
        reader.take_all(_FLOAT_WORDS)
        return _opaque(reader, types[1], 1, 3 if "rs" in reader.instruction.opcode.split(".") else 2)
    saturate = bool(reader.take("sat"))
    destination, source = reader.operands(2)
    if isinstance(source, Special) and is_unpredictable(source.name):
        return node("Operation.arbitrary", (reader.target(destination, types[0]),), ())
    a = reader.source(source, types[1])
    return node("Operation.convert", reader.target(destination, types[0]), *map(ty, types), saturate, a)


class _Floating(NamedTuple):
    least: int
    most: int
    commutes: bool = False


_FLOATING = {
    **dict.fromkeys(("add", "mul"), _Floating(2, 2, commutes=True)),
    **dict.fromkeys(("min", "max"), _Floating(2, 3, commutes=True)),
    **dict.fromkeys(("fma", "mad"), _Floating(3, 3, commutes=True)),
    **dict.fromkeys(("sub", "div", "copysign"), _Floating(2, 2)),
    **dict.fromkeys(
        ("abs", "neg", "rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh", "testp"), _Floating(1, 1)
    ),
}

_INTEGER: dict[str, Handler] = {
    **dict.fromkeys(_ROWS, _tabled),
    **dict.fromkeys(("add", "sub", "addc", "subc"), _add),
    **dict.fromkeys(("mul", "mad", "madc", "mul24", "mad24"), _multiply),
    **dict.fromkeys(("neg", "not", "cnot"), _unary),
}


def _numeric(reader: Reader) -> Node | list[Node]:
    types = reader.take_all(_FLOATS + _PACKED) if reader.root in _FLOATING else []
    if not types:
        if reader.root not in _INTEGER:
            raise reader.unsupported()
        return _INTEGER[reader.root](reader)
    reader.take_all(_FLOAT_WORDS)
    least, most, commutes = _FLOATING[reader.root]
    # In `add.f32.f16` the first operand is the narrow one, so the two cannot swap.
    return _opaque(reader, types[0], least, most, commutes and len(types) == 1)


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys((*_INTEGER, *_FLOATING), _numeric),
    **dict.fromkeys(("shf", "szext", "bmsk"), _clamping),
    **dict.fromkeys(("dp4a", "dp2a"), _dot),
    **dict.fromkeys(("setp", "set"), _compare),
    "bfind": _find_bit,
    "bfi": _insert_bits,
    "prmt": _permute,
    "lop3": _truth_table,
    "selp": _select,
    "slct": _select_by_sign,
    "mov": _move,
    "#pass": _pass,
    "cvt": _convert,
}
