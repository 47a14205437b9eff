"""Rules for memory, and for the other operations that do more than give a value."""

from functools import partial

from warpproof.spec.node import Node, node, option
from warpproof.ttir.builder import Rule, Site, Value, arith_fn, close_block, float_fn, registers
from warpproof.ttir.types import Type, integer

_UPDATES = ("and", "or", "xor", "add", "fadd", "max", "min", "umax", "umin", "exch")
_SCOPES = ("gpu", "cta", "sys")
_INTEGER_UPDATES = {"max": "maxs", "min": "mins", "umax": "maxu", "umin": "minu"}


def _check_access(site: Site, pointer: Value, mask: Value | None, *data: Value | None) -> None:
    site.require(pointer.type.kind == "pointer", "needs a pointer")
    site.require(mask is None or mask.type == integer(1, pointer.shape), "has a mask of the wrong type")
    site.require(all(value is None or value.type == pointer.type.pointee for value in data))


def _optional(value: Value | None) -> Node:
    return option(None if value is None else value.reg)


def add_pointer(site: Site, pointer: Value, offset: Value) -> Value:
    site.require(pointer.type.kind == "pointer" and offset.type.kind == "int")
    return site.map(pointer.type, node("Fn.addptr", offset.type.width), pointer, offset)


def load(
    site: Site, pointer: Value, mask: Value | None = None, other: Value | None = None, *, atomic: bool = False
) -> Value:
    _check_access(site, pointer, mask, other)
    return site.emit(pointer.type.pointee, "load", atomic, pointer.reg, _optional(mask), _optional(other))


def store(site: Site, pointer: Value, value: Value, mask: Value | None = None, *, atomic: bool = False) -> list[Value]:
    _check_access(site, pointer, mask, value)
    site.emit(value.type, "store", atomic, pointer.reg, value.reg, _optional(mask))
    return []


def _update_fn(site: Site, kind: str, type_: Type) -> Node:
    if kind == "exch":
        return node("Fn.pick", 1)
    if (kind == "fadd") != (type_.kind == "float"):
        raise site.unsupported(f"an atomic `{kind}` of {type_.dtype}")
    if kind == "fadd":
        return float_fn("arith.addf", type_, type_)
    return arith_fn(_INTEGER_UPDATES.get(kind, kind), type_.width)


def update(site: Site, kind: str, pointer: Value, value: Value, mask: Value | None = None) -> Value:
    _check_access(site, pointer, mask, value)
    fn = _update_fn(site, kind, value.type)
    return site.emit(value.type, "update", fn, pointer.reg, (value.reg,), _optional(mask))


def _spans_programs(site: Site) -> bool:
    """Whether an atomic is one for other programs too."""
    return site.choice("scope", _SCOPES, first=1, default="gpu") != "cta"


def _expose_if_local(site: Site, pointer: Value, mask: Value | None) -> None:
    """An update is always atomic in the semantics. Writing back what is there changes nothing for the program
    itself, and races with every access of another."""
    if not _spans_programs(site):
        store(site, pointer, load(site, pointer, mask), mask)


def _read_modify_write(site: Site) -> Value:
    pointer, value, *masks = site.take(2, 3)
    mask = masks[0] if masks else None
    _expose_if_local(site, pointer, mask)
    return update(site, site.choice("atomic_rmw_op", _UPDATES, first=1), pointer, value, mask)


def _compare_and_swap(site: Site) -> Value:
    pointer, *operands = site.take(3)
    _check_access(site, pointer, None, *operands)
    _expose_if_local(site, pointer, None)
    fn = node("Fn.swapIfEqual", pointer.type.width)
    return site.emit(pointer.type.pointee, "update", fn, pointer.reg, registers(operands), option(None))


def _is_plain_access(site: Site) -> None:
    """Older versions print the attributes of block pointers on every access."""
    site.ignore("operandSegmentSizes")
    if site.text("boundaryCheck", "array<i32>") != "array<i32>":
        raise site.unsupported("an access through a block pointer")


def _load(site: Site, atomic: bool) -> Value:
    _is_plain_access(site)
    return load(site, *site.take(1, 3), atomic=atomic and _spans_programs(site))


def _store(site: Site, atomic: bool) -> list[Value]:
    _is_plain_access(site)
    return store(site, *site.take(2, 3), atomic=atomic and _spans_programs(site))


def _condition(site: Site) -> Value:
    (condition,) = site.take(1)
    site.require(condition.type.shaped(()) == integer(1), "needs a condition")
    return condition


def _assume(site: Site) -> list[Value]:
    condition = _condition(site)
    site.emit(condition.type, "assume", condition.reg)
    return []


def _assert(site: Site) -> list[Value]:
    """A failed assertion traps, so the program does nothing more."""
    site.ignore("message")
    holds = _condition(site)
    if holds.shape:
        holds = site.fold("and", site.reshape(holds, (holds.type.size,)), 0)
    site.builder.statements.append(node("Block.branch", holds.reg, close_block([], []), close_block([], None), ()))
    return []


def _barrier(site: Site) -> list[Value]:
    site.emit(integer(1), "barrier")
    return []


def _print(site: Site) -> list[Value]:
    site.ignore("prefix", "hex", "isSigned")
    return []


RULES: dict[str, Rule] = {
    "gpu.barrier": _barrier,
    "llvm.intr.assume": _assume,
    "tt.addptr": lambda site: add_pointer(site, *site.take(2)),
    "tt.assert": _assert,
    "tt.atomic_cas": _compare_and_swap,
    "tt.atomic_load": partial(_load, atomic=True),
    "tt.atomic_rmw": _read_modify_write,
    "tt.atomic_store": partial(_store, atomic=True),
    "tt.load": partial(_load, atomic=False),
    "tt.print": _print,
    "tt.store": partial(_store, atomic=False),
    "ttg.barrier": _barrier,
}
