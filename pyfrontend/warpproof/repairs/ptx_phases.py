"""Changes to the counts and parities of a PTX kernel's barriers, for a launch that hangs or whose phases slip."""

import math
from collections.abc import Iterable, Iterator, Sequence

from warpproof.ptx.polls import is_blocking
from warpproof.ptx.program import Memory
from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit, words
from warpproof.repairs.ptx_remedies import Remedy, rewritten
from warpproof.report.schema import BarrierState
from warpproof.schedules.subject import WARP

_FILLS = ("bulkLoad", "copy")
_NO_ACCESS = ("branch", "mbarrierWait", "mbarrierArrive", "mbarrierExpect", "elect", "warpSync", "proxyFence", "exit")


def _variable(code: Code, step: Step) -> str | None:
    address = next((each for each in step.origin.operands if isinstance(each, Memory)), None)
    base = code.constant(address.base) if address else None
    return base.variable if base else None


def _alike(code: Code, steps: Sequence[Step]) -> Iterator[tuple[int, Sequence[Step]]]:
    """Those that end in one constant: all of them, then those of one array, then each."""
    numbers = {step: number for step in steps if (number := code.number(step.origin.operands[-1])) is not None}
    keys: list[dict[Step, object]] = [
        dict.fromkeys(numbers),
        {step: _variable(code, step) for step in numbers},
        {step: step for step in numbers},
    ]
    yield from dict.fromkeys(
        (number, tuple(each for each in numbers if (numbers[each], key[each]) == (number, key[step])))
        for key in keys
        for step, number in numbers.items()
    )


def _renumbered(steps: Sequence[Step], old: int, numbers: Iterable[int]) -> Iterator[Remedy]:
    for number in dict.fromkeys(numbers):
        if number > 0 and number != old:
            edits = (rewritten(step, None, [*words(step.origin.site).operands[:-1], str(number)]) for step in steps)
            yield Remedy(tuple(edits), only_orders=False)


def _with_operand(step: Step, position: int, type: str, setting: str) -> Edit:
    """`setting` computes the operand into `%new`."""
    said = words(step.origin.site)
    changed = said._replace(operands=(*said.operands[:position], "%new", *said.operands[position + 1 :]))
    return Edit(step.origin.site, instead=f"{{ .reg .{type} %new; {setting} {changed} }}")


def _other_parity(code: Code) -> Iterator[Remedy]:
    """Only of a wait that guards a refill. One that guards a read could then pass on data that has not come."""
    for step in filter(is_blocking, code.of_kind("mbarrierWait")):
        said = words(step.origin.site)
        touches = code.next(code.indices(step), lambda each: not each.is_pure and each.kind not in _NO_ACCESS)
        if ".parity" in said.opcode and touches and all(each.kind in _FILLS for each in touches):
            yield Remedy((_with_operand(step, 2, "b32", f"xor.b32 %new, {said.operands[2]}, 1;"),), only_orders=False)


def for_phases(code: Code, seen: Sequence[BarrierState]) -> Iterator[Remedy]:
    """`seen` are the barriers of a counterexample, whose tallies suggest numbers."""
    yield from _other_parity(code)
    promises = [step for step in code.of_kind("mbarrierArrive", "mbarrierExpect") if "expect_tx" in step.origin.opcode]
    for old, steps in _alike(code, promises):
        yield from _renumbered(steps, old, [2 * old, *(each.bytes_delivered for each in seen), old // 2])
    threads, blocks = math.prod(code.lowered.shape.block), math.prod(code.lowered.shape.cluster)
    multicasts = [step for step in code.of_kind("tensorCommit") if ".multicast" in step.origin.opcode]
    for old, steps in _alike(code, multicasts):
        if old != 2**blocks - 1:
            masked = (_with_operand(step, 1, "b16", f"mov.b16 %new, {2**blocks - 1};") for step in steps)
            yield Remedy(tuple(masked), only_orders=False)
    for old, steps in _alike(code, code.of_kind("mbarrierInit")):
        tallied = [each.arrived for each in seen if each.expected == old]
        usual = [old + 1, old - 1, 2 * old, old // 2, old * blocks, old * WARP, old // WARP, threads, threads // WARP]
        yield from _renumbered(steps, old, [*tallied, *usual])
