"""Narrows a launch to some of its paths: `branch_decisions`, `representative_branches`, `bounded_computation_loops`."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from warpproof.ptx.errors import wrong
from warpproof.ptx.instructions.reader import MOVE, NOTHING, SELECT, ZERO, compute, constant, register, ty
from warpproof.ptx.lowered import Assumption
from warpproof.ptx.program import Guard, Instruction, Program, Target
from warpproof.ptx.schema import BranchDecision
from warpproof.ptx.steps import Step
from warpproof.spec.node import Node, node

_DISAGREES = node("Operation.unsupported", "a branch that goes the other way than `branch_decisions` says")


class Choice(NamedTuple):
    """What becomes of a guarded instruction."""

    key: str
    runs: bool
    after: int = 0
    """It first does the opposite this many times, and so on in turn."""


def _direction(decision: BranchDecision, path: str) -> bool:
    if (decision.taken == "random") != (decision.seed is not None):
        raise wrong("invalid_value", f"{path}.seed", 'a seed goes with `"taken": "random"`, and with nothing else')
    if decision.taken == "random":
        return zlib.crc32(f"{decision.seed}:{decision.line}".encode()).bit_count() % 2 == 1
    return decision.taken


def decided_branches(steps: list[Step], decisions: list[BranchDecision]) -> dict[Instruction, Choice]:
    branches: dict[int, list[Instruction]] = {}
    for step in steps:
        if step.kind == "branch" and step.guard and not step.origin.inlined:
            branches.setdefault(step.origin.site.line, []).append(step.origin)
    choices = {}
    for index, decision in enumerate(decisions):
        path, line = f"$.branch_decisions[{index}]", decision.line
        if len(found := branches.get(line, [])) != 1:
            raise wrong(
                "invalid_branch_target", f"{path}.line", f"line {line} is not a conditional branch of the entry"
            )
        if found[0] in choices:
            raise wrong("duplicate_branch_decision", path, f"line {line} is already decided")
        choices[found[0]] = Choice("branch_decisions", _direction(decision, path))
    return choices


def describe(instruction: Instruction, choice: Choice) -> Assumption:
    line = instruction.site.line
    if choice.key == "bounded_computation_loops":
        return Assumption(choice.key, f"The branch at line {line} stays in its loop {choice.after} times, then leaves.")
    if instruction.opcode.startswith("bra"):
        return Assumption(choice.key, f"The branch at line {line} is {'always' if choice.runs else 'never'} taken.")
    return Assumption(choice.key, f"The guard at line {line} always holds.")


def impose(
    items: list[Step | Target], choices: Mapping[Instruction, Choice], unknown: set[int], program: Program
) -> list[Step | Target]:
    """A guard that is not among the `unknown` registers is decided by the launch, and must agree with the choice."""
    start: list[Step | Target] = []
    changed: list[Step | Target] = []
    for item in items:
        if isinstance(item, Step) and item.guard and (choice := choices.get(item.origin)):
            predicate, expected = item.guard
            if choice.after:
                count, due = program.register(64).index, program.register(1).index
                start.append(Step(compute(count, MOVE, ZERO), None, (), (count,), (), item.origin))
                for written, *rest in _counting(count, due, choice.after):
                    changed.append(Step(compute(written, *rest), None, (count, due), (written,), (), item.origin))
                item.guard = Guard(due, choice.runs)
            else:
                if predicate not in unknown:
                    changed.append(Step(_DISAGREES, Guard(predicate, expected != choice.runs), (), (), (), item.origin))
                item.guard = None
                if not choice.runs:
                    item.operation, item.targets = NOTHING, ()
        changed.append(item)
    return start + changed


def _counting(count: int, due: int, limit: int) -> list[tuple[int, Node, Node, Node, Node]]:
    return [
        (due, node("Fn.compare", node("Relation.eq"), ty("u64")), register(count), constant(limit), ZERO),
        (count, node("Fn.add", ty("u64")), register(count), constant(1), ZERO),
        (count, SELECT, ZERO, register(count), register(due)),
    ]
