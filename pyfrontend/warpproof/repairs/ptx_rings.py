"""Writes the waits that a kernel may lack, for the mbarriers whose addresses are constants."""

from collections.abc import Iterator
from itertools import pairwise

from warpproof.ptx.program import Memory
from warpproof.relaxation.code import Code

TURN = "%turn"
"""Stands for a register that starts at 0, and that counts how often the thread has come to the wait."""
_MOST_SINGLES = 3


def _wait(address: str, parity: str) -> tuple[str, ...]:
    return "$await:", f"mbarrier.try_wait.parity.shared::cta.b64 %ready, [{address}], {parity};", "@!%ready bra $await;"


def _rings(code: Code) -> Iterator[tuple[str, list[int]]]:
    """Variables with evenly spaced offsets. Full and empty barriers often lie side by side, or by turns."""
    groups: dict[tuple[str, int | None], set[int]] = {}
    for step in code.of_kind("mbarrierInit"):
        address, count = step.origin.operands
        if isinstance(address, Memory) and (base := code.constant(address.base)) and base.variable:
            groups.setdefault((base.variable, code.number(count)), set()).add(base.number + address.offset)
    for (variable, _), members in groups.items():
        offsets, half = sorted(members), len(members) // 2
        parts = [offsets, offsets[:half], offsets[half:], offsets[::2], offsets[1::2]]
        parts += [offsets[:-1], offsets[-1:]] + [[each] for each in offsets if len(offsets) <= _MOST_SINGLES]
        for part in dict.fromkeys(map(tuple, filter(None, parts))):
            if len({second - first for first, second in pairwise(part)}) <= 1:
                yield variable, list(part)


def waits(code: Code, in_loop: bool) -> Iterator[tuple[str, ...]]:
    """In a loop, each turn waits for the next barrier of a ring: for the phase of the round before, or of this one."""
    for variable, offsets in _rings(code):
        if len(offsets) == 1:
            yield "{", ".reg .pred %ready;", *_wait(variable + f"+{offsets[0]}" * bool(offsets[0]), "0"), "}"
        for lag in (1, 0) if in_loop else ():
            yield (
                *("{", ".reg .pred %ready;", ".reg .b32 %ring, %slot, %parity;", f"mov.u32 %ring, {variable};"),
                f"rem.u32 %slot, {TURN}, {len(offsets)};",
                f"mad.lo.u32 %slot, %slot, {offsets[1 % len(offsets)] - offsets[0]}, %ring;",
                f"div.u32 %parity, {TURN}, {len(offsets)};",
                *["add.u32 %parity, %parity, 1;"] * lag,
                *("and.b32 %parity, %parity, 1;", f"add.u32 {TURN}, {TURN}, 1;"),
                *(*_wait(f"%slot+{offsets[0]}", "%parity"), "}"),
            )
