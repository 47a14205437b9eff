"""Finds the tests of mbarriers whose answer only decides whether a later blocking wait is skipped.

Such a peek is made to fail, so that the wait always happens. That is right only if the wait asks what the peek asked.
The answer may travel far, and round loops, so this is left to the checker: a tag that names the barrier and the parity
travels beside it, and a run in which the two do not match is unsupported."""

from collections import defaultdict
from typing import NamedTuple

from warpproof.ptx.instructions.reader import MOVE, SELECT, ZERO, compute, constant, register, ty
from warpproof.ptx.polls import PATIENCE, answered, is_blocking
from warpproof.ptx.program import Guard, Program, Target
from warpproof.ptx.steps import Flow, Step
from warpproof.ptx.walks import Names, Walk, converge
from warpproof.spec.node import Node, node

_MISMATCH = node("Operation.unsupported", "an early test of an mbarrier that is not followed by the same wait")


class _Skip(NamedTuple):
    branch: Step
    wait: Step
    taken: bool
    """Whether the wait is skipped by taking the branch."""


def _skip(flow: Flow, index: int) -> _Skip | None:
    """If the two sides of this branch differ by one blocking wait and nothing else."""
    branch = flow.steps[index]
    start = Walk(flow, Names(), index, {})
    sides = {True: branch.targets[0].index, False: index + 1}
    for taken in sides:
        waiting = start.moved(sides[not taken])
        waiting.trail()
        wait = waiting.step
        if (
            wait
            and is_blocking(wait)
            and not wait.guard
            and converge(start.moved(sides[taken]), answered(waiting, True))
        ):
            return _Skip(branch, wait, taken)
    return None


def _skips(flow: Flow, answers: set[int]) -> list[_Skip] | None:
    """All that the registers `answers` decide, if it is only to skip waits."""
    skips = []
    for index in sorted({index for answer in answers for index in flow.readers.get(answer, [])}):
        step = flow.steps[index]
        if step.kind == "branch" and (skip := _skip(flow, index)):
            skips.append(skip)
        elif not _passes_on(step, answers):
            return None
    return skips


def _passes_on(step: Step, answers: set[int]) -> bool:
    """Whether its result comes from one answer at a time, so that one tag can go with it."""
    if not step.is_pure or (step.guard and step.guard.register in answers):
        return False
    return len(answers.intersection(step.reads)) == 1 or _chooses(step, answers)


def _chooses(step: Step, answers: set[int]) -> bool:
    """Whether it is a `selp` whose predicate is no answer."""
    if step.kind != "compute" or step.fields[1] != SELECT:
        return False
    return step.fields[4] not in [register(each) for each in step.reads if each in answers]


class _Tagger:
    def __init__(self, program: Program, answers: set[int]) -> None:
        self.tags = {answer: program.register(64).index for answer in sorted(answers)}
        """0, unless the register holds something computed from a peek's answer."""
        self.asked, self.scratch, self.flag = (program.register(64).index for _ in range(3))
        self.before: dict[Step, list[Step]] = defaultdict(list)

    def add(self, step: Step, guard: Guard | None, *operations: Node) -> None:
        self.before[step] += [Step(operation, guard, (), (), (), step.origin) for operation in operations]

    def tag_of(self, operand: Node) -> Node:
        match operand:
            case Node("Operand.register", (int(number),)) if number in self.tags:
                return register(self.tags[number])
        return ZERO

    def question(self, test: Step, into: int) -> list[Node]:
        """The barrier's address, which is even, plus the parity. Bit 32 keeps it from being 0."""
        _, base, offset = test.fields[1].args
        return [
            compute(self.scratch, node("Fn.add", ty("u32")), base, constant(offset)),
            compute(self.flag, node("Fn.and", ty("u32")), test.fields[2], constant(1)),
            compute(self.flag, node("Fn.or", ty("u64")), register(self.flag), constant(1 << 32)),
            compute(into, node("Fn.or", ty("u64")), register(self.scratch), register(self.flag)),
        ]

    def carry(self, step: Step, is_peek: bool) -> None:
        for written in (each for each in step.writes if each in self.tags):
            tag = self.tags[written]
            if is_peek:
                self.add(step, step.guard, *self.question(step, tag))
            elif _chooses(step, self.tags.keys() & step.reads):
                a, b, choice = step.fields[2:]
                self.add(step, step.guard, compute(tag, SELECT, self.tag_of(a), self.tag_of(b), choice))
            else:
                sources = [register(self.tags[each]) for each in step.reads if each in self.tags]
                self.add(step, step.guard, compute(tag, MOVE, *sources[:1]))

    def refuse(self, step: Step, a: Node, b: Node) -> None:
        """Ends the run before `step` unless `a` is `b`."""
        self.add(step, None, compute(self.flag, node("Fn.compare", node("Relation.ne"), ty("u64")), a, b))
        self.add(step, Guard(self.flag, True), _MISMATCH)

    def check_branch(self, skip: _Skip) -> None:
        """A peek fails, so its answer must not be what skips the wait."""
        assert skip.branch.guard
        predicate, expected = skip.branch.guard
        tag = register(self.tags[predicate])
        on_skipping = (tag, ZERO) if expected == skip.taken else (ZERO, tag)
        self.add(skip.branch, None, compute(self.asked, MOVE, tag))
        self.add(skip.branch, None, compute(self.scratch, SELECT, *on_skipping, register(predicate)))
        self.refuse(skip.branch, register(self.scratch), ZERO)

    def check_wait(self, wait: Step) -> None:
        asked = register(self.asked)
        self.add(wait, None, *self.question(wait, self.scratch))
        self.add(wait, None, compute(self.flag, node("Fn.compare", node("Relation.eq"), ty("u64")), asked, ZERO))
        self.add(wait, None, compute(self.scratch, SELECT, ZERO, register(self.scratch), register(self.flag)))
        self.refuse(wait, register(self.scratch), asked)
        self.add(wait, None, compute(self.asked, MOVE, ZERO))


def find_peeks(flow: Flow, items: list[Step | Target], program: Program) -> tuple[list[Step | Target], list[Step]]:
    """Returns the code with its checks, and the peeks."""
    peeks: dict[Step, None] = {}
    answers: set[int] = set()
    for step in flow.steps:
        if step.kind == "mbarrierWait" and not is_blocking(step):
            reached = flow.dependents(step.writes)
            skips = _skips(flow, reached)
            # A wait that is skipped must not acquire more than the peek did.
            if skips and all(_stands_for(step, skip.wait) for skip in skips):
                peeks[step] = None
                answers |= reached
    # The answers of different peeks may meet in one instruction.
    if not peeks or (skips := _skips(flow, answers)) is None:
        return items, []

    tagger = _Tagger(program, answers)
    for step in flow.steps:
        if step in peeks:
            step.set_field(PATIENCE, node("Patience.peek"))
        tagger.carry(step, step in peeks)
    for skip in skips:
        tagger.check_branch(skip)
    for wait in dict.fromkeys(skip.wait for skip in skips):
        tagger.check_wait(wait)
    checked: list[Step | Target] = [Step(compute(tagger.asked, MOVE), None, (), (), (), flow.steps[0].origin)]
    for item in items:
        checked += [item] if isinstance(item, Target) else [*tagger.before.get(item, []), item]
    return checked, list(peeks)


def _stands_for(peek: Step, wait: Step) -> bool:
    by_parity = all("parity" in step.origin.opcode for step in (peek, wait))
    return by_parity and (peek.fields[3] or not wait.fields[3])
