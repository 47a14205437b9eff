"""`replicated_layouts`: the compiler has given several threads the same element of a tile, as Triton does."""

from collections import defaultdict
from collections.abc import Hashable

from msgspec.structs import replace

from warpproof.ptx.binding import Binding
from warpproof.ptx.instructions.reader import NOTHING, SELECT, compute, constant, register
from warpproof.ptx.origins import base_of, computed_from, pointing_into
from warpproof.ptx.pointers import Load
from warpproof.ptx.program import Guard, Program, Target
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node, node, option

_SHARED = (node("Space.shared"), node("Space.cluster"))
_GLOBAL = (node("Space.global"), node("Space.generic"))
_REPEATABLE = ("compute", "convert", "setPredicate")
_DEEPEST = 16


def statement_of(step: Step) -> Hashable:
    """The same for the loads, or the stores, of one statement of the source, whichever lines of the PTX change."""
    return step.origin.opcode.startswith("ld"), step.origin.site.source or step.origin.site.text


def as_replica(step: Step) -> Step | None:
    """What a load from, or a store to, a tile becomes once its threads are taken to hold replicas."""
    if step.kind == "storeMatrix":
        return replace(step, operation=node("Operation.storeMatrixReplica", *step.fields))
    if step.kind == "store" and step.fields[0].args[0] in _SHARED and step.fields[3] == option(None):
        address, values, size, _ = step.fields
        return replace(step, operation=node("Operation.storeReplica", address, values, size * len(values)))
    return step.if_discarded


class _Definitions:
    def __init__(self, flow: Flow) -> None:
        self._writers: dict[int, list[Step]] = defaultdict(list)
        for step in flow.steps:
            for written in step.writes:
                self._writers[written].append(step)

    def _only(self, written: int) -> Step | None:
        """The one step that writes the register, if no other writes any of its results."""
        if not (writers := self._writers.get(written)) or writers[0].guard or writers[0].kind not in _REPEATABLE:
            return None
        return writers[0] if all(len(self._writers[each]) == 1 for each in writers[0].writes) else None

    def implied(self, guard: Guard | None, depth: int = _DEEPEST) -> set[Guard]:
        """The predicates that hold whenever the guard does."""
        if guard is None:
            return set()
        step = self._only(guard.register)
        is_conjunction = step and depth and guard.expected and step.origin.opcode == "and.pred"
        parts = step.reads if step and is_conjunction else ()
        return {guard}.union(*(self.implied(Guard(part, True), depth - 1) for part in parts))

    def recipe(self, written: int, depth: int = _DEEPEST) -> list[Step] | None:
        """The steps that compute the register, if it depends on nothing but the thread's position."""
        if not depth or not (step := self._only(written)):
            return None
        steps: list[Step] = []
        for read in dict.fromkeys(step.reads):
            if (part := self.recipe(read, depth - 1)) is None:
                return None
            steps += part
        return [*dict.fromkeys(steps), step]


def _only_if_used(load: Step, flow: Flow, definitions: _Definitions, program: Program) -> list[Step] | None:
    """The load after some empty steps. Their alternatives leave it to the threads that can use its result; the others
    probe its address and get arbitrary values, so the theorem does not rest on this analysis."""
    readers = {index for each in computed_from(flow, load.writes) for index in flow.readers.get(each, [])}
    conditions = [definitions.implied(flow.steps[index].guard) for index in readers if not flow.steps[index].is_pure]
    needed = set.intersection(*conditions) - definitions.implied(load.guard) if conditions else set()
    recipes = [(guard, recipe) for guard in sorted(needed) if (recipe := definitions.recipe(guard.register))]
    if not recipes:
        return None
    expected = load.guard.expected if load.guard else True
    mask, never = register(load.guard.register) if load.guard else constant(1), constant(not expected)
    reads = (load.guard.register,) if load.guard else ()
    using, idle = program.register(1).index, program.register(1).index

    def choose(target: int, guard: Guard, then: Node, otherwise: Node) -> Step:
        choices = (then, otherwise) if guard.expected else (otherwise, then)
        operation = compute(target, SELECT, *choices, register(guard.register))
        return Step(operation, None, (*reads, guard.register, using, idle), (target,), (), load.origin)

    steps = [replace(step, origin=load.origin) for _, recipe in recipes for step in recipe]
    for position, (guard, _) in enumerate(recipes):
        steps.append(choose(using, guard, register(using) if position else mask, never))
        steps.append(choose(idle, guard, register(idle) if position else never, mask))
    destinations, address, size, *_ = load.fields
    probe = node("Operation.probe", address, size * len(destinations))
    for operation in (probe, node("Operation.arbitrary", destinations, ())):
        steps.append(Step(operation, Guard(idle, expected), load.reads, load.writes, (), load.origin))
    empty = [Step(NOTHING, None, (), (), (), load.origin, if_discarded=step) for step in steps]
    return [*empty, replace(load, if_discarded=replace(load, guard=Guard(using, expected)))]


def prepare_discarded_loads(
    items: list[Step | Target], flow: Flow, loads: list[Load], binding: Binding, program: Program
) -> list[Step | Target]:
    """In a kernel that works in place, every holder of an element loads it, and only the first stores the result."""
    plain = [step for step in flow.steps if step.kind == "load" and step.fields[1].args[0] in _GLOBAL]
    stored = {
        base_of(step.fields[0]) for step in flow.steps if step.kind == "store" and step.fields[0].args[0] in _GLOBAL
    }
    definitions, rewritten = _Definitions(flow), {}
    for buffer in binding.buffers.values():
        pointers = pointing_into(flow, loads, binding, buffer)
        for load in plain if pointers & stored else ():
            if base_of(load.fields[1]) in pointers and load.fields[4] == option(None) and load not in rewritten:
                rewritten[load] = _only_if_used(load, flow, definitions, program)
    changed: list[Step | Target] = []
    for item in items:
        changed += (rewritten.get(item) if isinstance(item, Step) else None) or (item,)
    return changed
