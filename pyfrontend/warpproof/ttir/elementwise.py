"""Rules for constants and for the operations that work lane by lane."""

import math
import re
import struct
from functools import partial
from urllib.parse import quote

from warpproof.spec.dtypes import float_constant
from warpproof.spec.node import node
from warpproof.ttir.builder import Rule, Site, Value, arith_fn, float_fn
from warpproof.ttir.types import integer

_INTEGER_OPS = {
    **{f"arith.{op}i": op for op in ("add", "sub", "mul", "and", "or", "xor")},
    **{f"arith.{op}{sign}i": op + sign for op in ("div", "rem", "shr", "min", "max") for sign in "su"},
    "arith.shli": "shl",
    "tt.mulhiui": "mulhiu",
}

_FLOAT_OPS = {
    1: """arith.negf arith.extf arith.truncf arith.sitofp arith.uitofp arith.fptosi arith.fptoui math.absf math.ceil
        math.cos math.erf math.exp math.exp2 math.floor math.log math.log2 math.round math.roundeven math.rsqrt
        math.sin math.sqrt math.tanh math.trunc tt.precise_sqrt""",
    2: """arith.addf arith.subf arith.mulf arith.divf arith.remf arith.maximumf arith.minimumf arith.maxnumf
        arith.minnumf math.copysign math.powf tt.precise_divf""",
    3: "math.fma",
}

_INTEGER_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
_FLOAT_PREDICATES = (
    *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
    *("ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"),
)

# How `struct` reads each type, and by how many bits it falls short of that format.
_LAYOUTS = {"f64": ("<d", 0), "f32": ("<f", 0), "bf16": ("<f", 16), "f16": ("<e", 0), "f8E5M2": ("<e", 8)}


def _float_of_bits(site: Site, bits: int) -> float:
    if site.type.dtype == "f8E4M3FN" and bits & 0x7F == 0x7F:
        return math.nan
    if site.type.dtype not in _LAYOUTS:
        raise site.unsupported(f"the {site.type.dtype} constant {bits:#x}")
    site.require(bits < 2**site.type.width, "has a value that is too wide for its type")
    layout, missing = _LAYOUTS[site.type.dtype]
    return float(struct.unpack(layout, (bits << missing).to_bytes(struct.calcsize(layout), "little"))[0])


def _constant(site: Site) -> Value:
    site.take(0)
    text = site.text("value")
    text = text[6:-1] if text.startswith("dense<") else text
    if text.startswith(("[", '"')):
        raise site.unsupported("a constant tensor whose elements differ")
    is_hex = re.fullmatch(r"0x[0-9A-Fa-f]{1,16}", text)
    if site.type.kind == "int":
        text = {"true": "1", "false": "0"}.get(text, text)
        site.require(is_hex or re.fullmatch(r"-?[0-9]{1,20}", text), f"needs an integer, not `{text}`")
        return site.constant(site.type, int(text, 16 if is_hex else 10))
    is_decimal = re.fullmatch(r"-?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?", text)
    site.require(site.type.kind == "float" and (is_hex or is_decimal), f"cannot give `{text}` the type {site.type}")
    value = _float_of_bits(site, int(text, 16)) if is_hex else float(text)
    return site.map(site.type, node("Fn.float", float_constant(site.type.dtype, value)))


def _poison(site: Site) -> Value:
    """A shift by the whole width is how the semantics spells an arbitrary value."""
    site.ignore("value")
    width = site.constant(integer(32, site.type.shape), 32)
    return site.map(site.type, arith_fn("shl", 32), width, width)


def _integers(site: Site, count: int) -> list[Value]:
    operands = site.take(count)
    site.require(operands[0].type.kind == "int" and all(other.type == operands[0].type for other in operands))
    return operands


def _cast(site: Site, signed: bool) -> Value:
    site.require(site.type.kind == "int")
    return site.cast(_integers(site, 1)[0], site.type.width, signed)


def _absolute(site: Site) -> Value:
    (value,) = _integers(site, 1)
    return site.map(value.type, node("Fn.abs", value.type.width), value)


def _select(site: Site) -> Value:
    condition, yes, no = site.take(3)
    site.require(condition.type.shaped(()) == integer(1) and yes.type == no.type)
    if yes.shape and not condition.shape:
        condition = site.view(condition, yes.shape)
    return site.map(yes.type, node("Fn.select"), condition, yes, no)


def _float(site: Site, count: int, *extra: str) -> Value:
    operands = site.take(count)
    kinds = {site.type.kind, *(operand.type.kind for operand in operands)}
    if "float" not in kinds or not kinds <= {"int", "float"} or not operands:
        raise site.unsupported(f"`{' '.join([site.operation.name, *extra])}` on these types")
    return site.map(site.type, float_fn(site.operation.name, operands[0].type, site.type, *extra), *operands)


def _clamp(site: Site) -> Value:
    keeps_nan = site.text("propagateNan") not in ("0", "none")
    return _float(site, 3, "all" if keeps_nan else "none")


def _bitcast(site: Site) -> Value:
    (source,) = site.take(1)
    if source.type.kind == site.type.kind == "pointer":
        # Offsets count elements, and a `bool` takes a byte.
        if max(source.type.width, 8) != max(site.type.width, 8):
            raise site.unsupported(f"a cast from a pointer to {source.type.dtype} to a pointer to {site.type.dtype}")
        return Value(source.reg, site.type.shaped(source.shape))
    site.require(source.type.width == site.type.width, "changes the width")
    return source if source.type == site.type else _float(site, 1)


def _extern(site: Site) -> Value:
    if not site.flag("pure"):
        raise site.unsupported("a library function with side effects")
    return _float(site, len(site.operands), quote(site.text("symbol"), safe=""))


def _assembly(site: Site) -> list[Value]:
    code = " ".join(site.text("asm_string").split())
    constraints = site.text("constraints")
    types = [operand.type for operand in site.operands] + site.operation.types
    is_function = site.flag("pure") and site.integer("packed_element") == 1 and "[" not in code
    if not (is_function and site.operands and all(type_.kind == "float" for type_ in types)):
        raise site.unsupported("inline assembly other than a pure, unpacked function of floats")
    names = [quote(text, safe="$,;=") for text in (code, constraints)]
    return [
        site.map(type_, float_fn(site.operation.name, types[0], type_, *names, str(which)), *site.operands)
        for which, type_ in enumerate(site.operation.types)
    ]


def _integer_op(site: Site, op: str) -> Value:
    return site.arith(op, *_integers(site, 2))


RULES: dict[str, Rule] = {
    **{name: partial(_integer_op, op=op) for name, op in _INTEGER_OPS.items()},
    **{name: partial(_float, count=count) for count, names in _FLOAT_OPS.items() for name in names.split()},
    "arith.bitcast": _bitcast,
    "arith.cmpf": lambda site: _float(site, 2, site.choice("predicate", _FLOAT_PREDICATES)),
    "arith.cmpi": lambda site: site.compare(site.choice("predicate", _INTEGER_PREDICATES), *_integers(site, 2)),
    "arith.constant": _constant,
    "arith.extsi": partial(_cast, signed=True),
    "arith.extui": partial(_cast, signed=False),
    "arith.select": _select,
    "arith.trunci": partial(_cast, signed=True),
    "math.absi": _absolute,
    "tt.bitcast": _bitcast,
    "tt.clampf": _clamp,
    "tt.elementwise_inline_asm": _assembly,
    "tt.extern_elementwise": _extern,
    "tt.fp_to_fp": lambda site: _float(site, 1, site.choice("rounding", ("rtz", "rtne"), default="rtne")),
    "ub.poison": _poison,
}
