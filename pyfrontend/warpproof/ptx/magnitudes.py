"""What a branch on the magnitude of a float says of its exponent.

The slow path of `sinf` and `cosf` indexes a table by the exponent less 128, and runs only for large arguments. The
checker knows nothing of floats, so the code here spells out that the exponent's top bit is set. No value changes."""

import heapq
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from warpproof.ptx.instructions.reader import MOVE, compute, constant, register, ty
from warpproof.ptx.program import Target
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node, node

_TWO, _INFINITY = 0x40000000, 0x7F800000
_TOP_BIT, _EXPONENT = 128, 255
_FRACTION_BITS = constant(23)
_WORD = ty("u32")
_AND, _SHIFT = node("Fn.and", _WORD), node("Fn.shiftRight", _WORD)
_ABSOLUTE = re.compile(r"abs(\.ftz)?\.f32")
_TEST = re.compile(r"setp\.([lg])[te]u?(\.ftz)?\.f32")


class _Fact(NamedTuple):
    """About a float `number`, which is large if it is NaN or of magnitude 2 or more."""

    kind: Literal["magnitude", "large if true", "large if false", "large", "exponent"]
    """What `holder` is: the number's magnitude, a test of it, a large float, or one without its fraction."""
    holder: int
    number: int | None = None


_Facts = frozenset[_Fact]


def _index(operand: Node) -> int:
    return index if operand.head == "Operand.register" and isinstance(index := operand.args[0], int) else -1


def _test(step: Step) -> re.Match[str] | None:
    """Of a comparison that has a result which only large magnitudes give."""
    if step.kind != "setPredicate" or (limit := step.fields[4]).head != "Operand.constant":
        return None
    return _TEST.fullmatch(step.origin.opcode) if _TWO <= limit.args[0] <= _INFINITY else None


def _made(step: Step, facts: _Facts) -> Iterator[_Fact]:
    if found := _test(step):
        for fact in facts:
            if (fact.kind, fact.holder) == ("magnitude", _index(step.fields[3])):
                yield _Fact("large if true" if found[1] == "g" else "large if false", step.fields[0], fact.number)
    elif step.kind == "compute":
        result, function, source, amount, _ = step.fields
        if _ABSOLUTE.fullmatch(step.origin.opcode) and _index(source) not in (-1, result):
            yield _Fact("magnitude", result, _index(source))
        elif _Fact("large", _index(source)) in facts:
            if function == MOVE:
                yield _Fact("large", result)
            elif (function, amount) == (_SHIFT, _FRACTION_BITS):
                yield _Fact("exponent", result)


def _successors(flow: Flow, site: int, facts: _Facts) -> Iterator[tuple[int, _Facts]]:
    step = flow.steps[site]
    made = () if step.guard else _made(step, facts)
    kept = (each for each in facts if each.holder not in step.writes and each.number not in step.writes)
    after = frozenset(kept).union(each for each in made if each.number not in step.writes)

    def on_edge(is_taken: bool) -> _Facts:
        if step.kind != "branch" or not step.guard:
            return after
        test = "large if true" if is_taken == step.guard.expected else "large if false", step.guard.register
        return after | {_Fact("large", each.number) for each in after if each[:2] == test and each.number is not None}

    for target in step.targets:
        yield target.index, on_edge(True)
    if step.falls_through:
        yield site + 1, on_edge(False)


def _facts(flow: Flow) -> dict[int, _Facts]:
    """What holds before each instruction, however it is reached."""
    known: dict[int, _Facts] = {0: frozenset()}
    pending = [0]
    while pending:
        site = heapq.heappop(pending)
        for later, facts in _successors(flow, site, known[site]):
            if later < len(flow.steps) and (later not in known or not known[later] <= facts):
                known[later] = known.get(later, facts) & facts
                heapq.heappush(pending, later)
    return known


def _spelt_out(step: Step, facts: _Facts) -> Iterator[Step]:
    """What follows a step that masks the exponent of a large float."""
    if step.kind != "compute" or step.guard:
        return
    result, function, source, mask, _ = step.fields
    is_mask = function == _AND and mask.head == "Operand.constant" and _TOP_BIT <= mask.args[0] <= _EXPONENT
    if is_mask and _Fact("exponent", _index(source)) in facts:
        for function, operand in ((_AND, mask.args[0] - _TOP_BIT), (node("Fn.add", _WORD), _TOP_BIT)):
            operation = compute(result, function, register(result), constant(operand))
            yield Step(operation, None, step.writes, step.writes, (), step.origin)


def bound_exponents(items: list[Step | Target], flow: Flow) -> list[Step | Target]:
    steps = flow.steps
    if not any(map(_test, steps)) or not any(step.fields[1:4:2] == (_SHIFT, _FRACTION_BITS) for step in steps):
        return items
    added: dict[Step | Target, list[Step]] = {
        steps[site]: list(_spelt_out(steps[site], facts)) for site, facts in _facts(flow).items()
    }
    return [each for item in items for each in (item, *added.get(item, ()))]
