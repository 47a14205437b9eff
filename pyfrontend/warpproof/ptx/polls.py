"""Finds the tests of mbarriers that amount to a blocking wait. The theorem trusts this, so every doubt means no."""

from collections.abc import Hashable

from warpproof.ptx.steps import Flow, Step
from warpproof.ptx.walks import LONGEST, Names, Walk, converge
from warpproof.spec.node import node

PATIENCE = 4
"""The position of that field in `Operation.mbarrierWait`."""
_BLOCK = node("Patience.block")
_BUDGET = 10 * LONGEST


def is_blocking(step: Step) -> bool:
    return step.kind == "mbarrierWait" and step.fields[PATIENCE] == _BLOCK


def answered(walk: Walk, done: bool) -> Walk:
    """Just after the test at which `walk` stands."""
    return walk.moved(walk.index + 1, {walk.flow.steps[walk.index].fields[0]: int(done)})


def _question(walk: Walk, step: Step) -> Hashable:
    _, barrier, phase, acquire, _ = step.fields
    space, base, offset = barrier.args
    guard = step.guard and (walk.register(step.guard.register), step.guard.expected)
    return space, walk.operand(base), offset, walk.operand(phase), "parity" in step.origin.opcode, acquire, guard


def _arrival(flow: Flow, index: int) -> Walk:
    """What holds whenever control comes to this step: the results of the straight line of pure steps before it."""
    start = index
    while 0 < start > index - LONGEST // 4 and start not in flow.jumps_to and flow.steps[start - 1].is_pure:
        start -= 1
    walk = Walk(flow, Names(), start, {})
    while walk.index < index:
        walk.advance()
    return walk


def _retries(test: Walk, success: Walk) -> list[Walk] | None:
    """The states in which a failure comes back to the test.

    `None` unless every path has no effect, and ends there or in a wait for the same thing. Any other test on the way
    must ask the same, and its success must be as good as `success`."""
    steps = test.flow.steps
    question = _question(test, steps[test.index])
    returned: list[Walk] = []
    pending: list[tuple[Walk, set[int]]] = [(answered(test, False), set())]
    for _ in range(_BUDGET):
        if not pending:
            return returned
        walk, seen = pending.pop()
        if (step := walk.step) is None or walk.index in seen:
            return None
        seen.add(walk.index)
        if step.kind == "mbarrierWait":
            if _question(walk, step) != question:
                return None
            if walk.index == test.index:
                returned.append(walk)
            elif not converge(success, answered(walk, True)):
                return None
            elif not is_blocking(step):
                pending.append((answered(walk, False), seen))
        elif walk.advance():
            pending.append((walk, seen))
        elif step.kind == "branch":
            pending += [(walk.moved(index), set(seen)) for index in (walk.index + 1, step.targets[0].index)]
        else:
            return None
    return None


def _blocks(flow: Flow, index: int) -> bool:
    """Whether failing any number of times and then succeeding is the same as succeeding at once.

    `state` stands for the thread after any number of failures. A register that one more failure may change, such as a
    count for backing off, is forgotten in it, until no other changes."""
    first = _arrival(flow, index)
    step, success = flow.steps[index], answered(first, True)
    state, forgotten = first, set[int]()
    while (returned := _retries(state, success)) is not None:
        changed = {each for walk in returned for each in walk.values if walk.register(each) != state.register(each)}
        if changed <= forgotten:
            return _question(state, step) == _question(first, step) and converge(success, answered(state, True))
        forgotten |= changed
        state = first.moved(index, {register: first.names.fresh() for register in forgotten})
    return False


def find_waits(flow: Flow) -> None:
    tests = [index for index, step in enumerate(flow.steps) if step.kind == "mbarrierWait"]
    # A test that is peeled off a loop is known to block only once the loop is, wherever the two lie.
    for index in [*reversed(tests), *tests]:
        if not is_blocking(flow.steps[index]) and _blocks(flow, index):
            flow.steps[index].set_field(PATIENCE, _BLOCK)
