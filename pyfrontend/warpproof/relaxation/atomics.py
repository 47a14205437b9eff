"""Keeps the order of atomics, which never race with each other and yet can give other results in another order.

Each atomic is replaced by a plain store of a number. Stores of equal numbers do not race, so the checker then insists
on order between exactly those atomics that are given different numbers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit, words
from warpproof.relaxation.snippets import THREAD

_OPERATION = re.compile(r"\.(add|min|max|and|or|xor)\b")
_TYPE = re.compile(r"\.((?:bf|[bsuf])(\d+)(x2)?)\b")
_FIRST_FAMILY = 16 * 1024
"""Above the number of any thread of a cluster."""


class Standard(NamedTuple):
    """How much of the order of atomics is to be kept."""

    edits: list[Edit]
    warning: str | None = None


def _is_strong(step: Step) -> bool:
    return step.kind in ("load", "store") and bool(re.search(r"\.(relaxed|acquire|release)\b", step.origin.opcode))


def _family(code: Code, step: Step) -> str | None:
    """Updates of one family commute. `None` is for those that commute with nothing."""
    operation, type = _OPERATION.search(step.origin.opcode), _TYPE.search(step.origin.opcode)
    if not operation or code.is_result_used(step):
        return None
    name = type[1] if type else "tensor"
    return f"{operation[1]}.{name if operation[1] in ('min', 'max') else re.sub('^[su]', 'b', name)}"


def _store(code: Code, step: Step, family: int | None) -> Edit:
    """Of the family's number, or else of the thread's."""
    said = words(step.origin.site)
    space = next((f".{word}" for word in said.opcode.split(".") if word.startswith(("shared", "global"))), "")
    type, lanes = _TYPE.search(said.opcode), re.search(r"\.v(\d)\b", said.opcode)
    size = (int(type[2]) * (2 if type[3] else 1) // 8 if type else 1) * (int(lanes[1]) if lanes else 1)
    number = THREAD if family is None else f"mov.u32 %thread, {_FIRST_FAMILY + family};"
    if family is None and code.lowered.shape.cluster != (1, 1, 1):
        number += " mov.u32 %part, %cluster_ctarank; mad.lo.u32 %thread, %part, 1024, %thread;"
    address = said.addresses[0].removesuffix("]")
    offsets = [f"+{offset}" * bool(offset) for offset in range(0, size, 4)]
    stores = [f"{said.guard}st{space}.u{8 * min(size, 4)} {address}{offset}], %thread;" for offset in offsets]
    return Edit(step.origin.site, instead=f"{{ .reg .b32 %thread, %part; {number} {' '.join(stores)} }}")


def standards(code: Code) -> Iterator[Standard]:
    """The strictest first. The first that the original kernel meets is the one to keep."""
    strong = [step for step in code.of_kind("load", "store") if _is_strong(step)]
    updates = [*code.of_kind("atomic"), *(step for step in strong if step.kind == "store")]
    copies = code.of_kind("bulkLoad", "bulkStore", "storeAsync")
    bulk = {_family(code, step) for step in copies if step.origin.opcode.startswith(("cp.reduce", "red"))}
    if len(bulk) > 1 or None in bulk:
        return
    families = {step: _family(code, step) for step in updates}
    names = sorted({name for name in (*families.values(), *bulk) if name})
    rounds = any(re.fullmatch(r"add\.(b?f.*|tensor)", name) for name in names)
    warning = "atomic additions of floats may happen in another order, and so round differently" if rounds else None
    all_commute = len(names) <= 1 and None not in families.values() and not strong
    if updates and (rounds or not all_commute):
        yield Standard([_store(code, step, None) for step in updates], warning if bulk else None)
    numbers = {step: names.index(name) if name else None for step, name in families.items()}
    yield Standard([] if all_commute else [_store(code, step, number) for step, number in numbers.items()], warning)
