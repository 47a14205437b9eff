"""`Detail` of `Spec/Ptx/Flow/Detail.lean`. An instruction gets one only if its doc comment is exactly true of it."""

import re
from collections.abc import Iterator

from warpproof.ptx.instructions.reader import constant, register
from warpproof.ptx.lowered import Lowered
from warpproof.ptx.program import Not, Register, Value, leaves
from warpproof.ptx.steps import Step
from warpproof.ptx.syntax import Real
from warpproof.purpose.exponentials import Exponentials
from warpproof.purpose.routines import calls
from warpproof.spec.node import Node, node, pair

_FACTOR = "f16|bf16|tf32|e4m3|e5m2"
_PRODUCT = re.compile(rf"mma\.m16n8k(\d+)\.row\.col\.f32\.({_FACTOR})\.({_FACTOR})\.f32")
_GROUP = re.compile(rf"wgmma\.mma_async\.m64n\d+k\d+\.f32\.({_FACTOR})\.({_FACTOR})")
_TENSOR = re.compile(r"tcgen05\.mma(\.(cta_group::\d|kind::(f16|tf32|f8f6f4)|collector::a::(fill|discard)))+")
_DEPTHS = {"f16": (8, 16), "bf16": (8, 16), "tf32": (4, 8), "e4m3": (16, 32), "e5m2": (16, 32)}
_PLAIN_FIELDS = {"fill_mode": {0}, "swizzle_atomicity": {0}, "elemtype": {0, 1, 2, 3, 4, 5, 6, 7, 9, 10}}
"""Of `tensormap.replace`. The other types flush, round or unpack."""


def _opcode(step: Step) -> str:
    return ".".join(word for word in step.origin.opcode.split(".") if word not in ("sync", "aligned"))


def _condition(flag: Value) -> Node | None:
    source = flag.register if isinstance(flag, Not) else flag
    if isinstance(source, int):
        return node("Condition.mk", constant(int(source != 0)), False)
    if isinstance(source, Register) and source.bits == 1:
        return node("Condition.mk", register(source.index), isinstance(flag, Not))
    return None


def _is_word(value: Value) -> bool:
    if isinstance(value, Real):
        return value.bits == 32 or value.pattern == 0
    return value.bits == 32 if isinstance(value, Register) else value == 0


def _product(step: Step) -> Node | None:
    found, operands = _PRODUCT.fullmatch(_opcode(step).replace(".kind::f8f6f4", "")), step.origin.operands
    if not found or len(operands) != 4 or not all(map(_is_word, leaves(operands))):
        return None
    k, a, b = int(found[1]), found[2], found[3]
    if k not in _DEPTHS[a] or (a != b and not a[0] == b[0] == "e"):
        return None
    words = _DEPTHS[a].index(k) + 1
    is_whole = [len(list(leaves([each]))) for each in operands] == [4, 2 * words, words, 4]
    return node("Detail.product", k, a, b) if is_whole else None


def _matrix(step: Step) -> Node | None:
    words = set(_opcode(step).split("."))
    is_plain = {"m8n8", "b16"} <= words and not words & {"b8", "b8x16", "b6x16_p32", "b4x16_p64"}
    return node("Detail.matrix", "trans" in words) if is_plain else None


def _group(step: Step) -> Node | None:
    found, (flag, *immediates) = _GROUP.fullmatch(_opcode(step)), step.origin.operands[3:]
    accumulates = _condition(flag)
    return (
        node("Detail.group", *found.groups(), accumulates) if found and accumulates and -1 not in immediates else None
    )


def _tensor(step: Step) -> Node | None:
    if not _TENSOR.fullmatch(_opcode(step)):
        return None
    flag, *scale = (each for each in step.origin.operands[4:] if not isinstance(each, tuple))
    accumulates = _condition(flag)
    return node("Detail.tensor", accumulates) if accumulates and scale in ([], [0]) else None


def _maps_are_plain(lowered: Lowered) -> bool:
    """Which map an instruction uses is known only when it runs, so all of them count."""
    for given in lowered.given.tma_descriptors:
        if given.oob_fill == "nan" or given.element_type == "tf32" or "atom" in (given.swizzle or ""):
            return False
    return all(
        step.origin.operands[-1] in _PLAIN_FIELDS[word]
        for step in lowered.steps
        if step.kind == "mapReplace"
        for word in step.origin.opcode.split(".")
        if word in _PLAIN_FIELDS
    )


def _is_box_copy(step: Step) -> bool:
    return step.kind in ("bulkLoad", "bulkStore") and step.origin.opcode.startswith("cp.async.bulk.tensor")


_DETAILS = {
    "multiply": _product,
    "loadMatrix": _matrix,
    "storeMatrix": _matrix,
    "groupMultiply": _group,
    "tensorMultiply": _tensor,
}


def details(lowered: Lowered) -> Iterator[Node]:
    box = node("Detail.box") if _maps_are_plain(lowered) else None
    for site, step in enumerate(lowered.steps):
        if detail := box if _is_box_copy(step) else _DETAILS[step.kind](step) if step.kind in _DETAILS else None:
            yield pair(site, detail)
    for site, name in Exponentials(lowered.steps).parts():
        yield pair(site, node(f"Detail.{name}"))
    for site, call in calls(lowered.steps).items():
        yield pair(site, node("Detail.routine", *call))
