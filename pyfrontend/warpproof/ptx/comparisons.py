"""Comparisons of float arguments, such as `beta == 0`, as integer arithmetic on their bits.

Other floating-point instructions are unknown functions. These often decide which barriers a kernel uses."""

from collections import defaultdict
from collections.abc import Iterable

from warpproof.ptx.instructions.reader import MOVE, SELECT, ZERO, compute, constant, register, ty
from warpproof.ptx.program import Program, Target
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node, node

_FORMATS = {"f16": (16, 10), "bf16": (16, 7), "f32": (32, 23), "f64": (64, 52)}
"""The bits of the whole, and of the fraction."""
_TEST_FIELD = 2
_WIDE = ty("s64")


def _is_copy(step: Step) -> bool:
    return step.kind == "compute" and step.fields[1] in (MOVE, SELECT)


def _registers(operands: Iterable[Node]) -> list[int]:
    return [index for each in operands if each.head == "Operand.register" and isinstance(index := each.args[0], int)]


class _Sources:
    def __init__(self, flow: Flow, unknown_lines: set[int]) -> None:
        self._unknown_lines = unknown_lines
        self._writers: dict[int, list[Step]] = defaultdict(list)
        for step in flow.steps:
            for written in step.writes:
                self._writers[written].append(step)

    def is_argument(self, first: int) -> bool:
        """Whether the register is only ever loaded or copied, and may be a parameter whose value is given."""
        pending, seen, found = [first], {first}, False
        while pending:
            for step in self._writers[pending.pop()]:
                if step.kind == "load":
                    is_parameter = step.fields[1].args[0] == node("Space.parameter")
                    found |= is_parameter and step.origin.site.line not in self._unknown_lines
                elif _is_copy(step):
                    pending += (new := set(_registers(step.fields[2:4])) - seen)
                    seen |= new
                else:
                    return False
        return found


def _exactly(step: Step, words: list[str], program: Program) -> list[Step]:
    relation, (bits, fraction) = words[1], _FORMATS[words[-1]]
    steps: list[Step] = []

    def value(function: Node, *operands: Node) -> Node:
        result = program.register(64).index
        operation = compute(result, function, *operands)
        steps.append(Step(operation, step.guard, tuple(_registers(operands)), (result,), (), step.origin))
        return register(result)

    def holds(name: str, a: Node, b: Node) -> Node:
        return value(node("Fn.compare", node(f"Relation.{name}"), _WIDE), a, b)

    def read(operand: Node) -> tuple[Node, Node]:
        """An integer that is ordered as the float is, and whether that is NaN."""
        magnitude = value(node("Fn.and", _WIDE), operand, constant((1 << bits - 1) - 1))
        if "ftz" in words:
            magnitude = value(SELECT, ZERO, magnitude, holds("lt", magnitude, constant(1 << fraction)))
        is_negative = holds("ne", value(node("Fn.and", _WIDE), operand, constant(1 << bits - 1)), ZERO)
        key = value(SELECT, value(node("Fn.sub", _WIDE), ZERO, magnitude), magnitude, is_negative)
        return key, holds("gt", magnitude, constant((1 << bits - 1) - (1 << fraction)))

    *results, _, a, b, combination = step.fields
    (left, left_is_nan), (right, right_is_nan) = read(a), read(b)
    ordered = constant(relation == "num") if relation in ("num", "nan") else holds(relation[:2], left, right)
    unordered = constant(relation == "nan" or relation.endswith("u"))
    answer = value(SELECT, unordered, ordered, value(node("Fn.or", ty("pred")), left_is_nan, right_is_nan))
    test = node("Fn.compare", node("Relation.ne"), _WIDE)
    operation = node(step.operation.head, *results, test, answer, ZERO, combination)
    return [*steps, Step(operation, step.guard, (*step.reads, *_registers([answer])), step.writes, (), step.origin)]


def compare_arguments_exactly(
    items: list[Step | Target], flow: Flow, unknown_lines: set[int], program: Program
) -> list[Step | Target]:
    """`unknown_lines` load parameters that have no value."""
    tests = [step for step in flow.steps if step.kind in ("setPredicate", "setValue")]
    if not (tests := [step for step in tests if step.fields[_TEST_FIELD].head == "Fn.float"]):
        return items
    sources = _Sources(flow, unknown_lines)
    rewritten: dict[Step | Target, list[Step]] = {}
    for step in tests:
        test, a, b = step.fields[_TEST_FIELD : _TEST_FIELD + 3]
        words = test.args[0].split(".")
        if words[-1] in _FORMATS and all(map(sources.is_argument, _registers([a, b]))):
            rewritten[step] = _exactly(step, words, program)
    return [each for item in items for each in rewritten.get(item, (item,))]
