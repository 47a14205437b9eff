"""What an instruction's lowering takes from the code around it, apart from the patience of polls."""

from warpproof.ptx.polls import answered, is_blocking
from warpproof.ptx.steps import Flow, Step
from warpproof.ptx.walks import LONGEST, Names, Walk
from warpproof.spec.node import Node, node

_SCOPES = {"cta": 0, "cluster": 1, "gpu": 2, "gl": 2, "sys": 2}
_SILENT_ON_DATA = {"proxy", "mbarrier_init", "sync_restrict::shared::cta", "sync_restrict::shared::cluster"}


def _words(step: Step) -> list[str]:
    return step.origin.opcode.split(".")


def _scope(step: Step) -> int:
    return max(_SCOPES.get(word, 0) for word in _words(step))


def _is_fence(step: Step, unless: str = "") -> bool:
    """Of ordinary accesses to every space."""
    words = _words(step)
    return words[0] in ("fence", "membar") and unless not in words and _SILENT_ON_DATA.isdisjoint(words)


def absorb_fences(flow: Flow) -> None:
    """A relaxed arrival just after a fence releases, and a relaxed wait just before one acquires."""

    def covers(fence: Step, step: Step, unless: str) -> bool:
        return _is_fence(fence, unless) and not fence.guard and _scope(fence) >= _scope(step)

    for index, step in enumerate(flow.steps):
        position = {"clusterArrive": 0, "mbarrierArrive": 4}.get(step.kind)
        if position is not None and not step.fields[position]:
            for earlier in range(index - 1, max(index - LONGEST, -1), -1):
                if earlier + 1 in flow.jumps_to or not flow.steps[earlier].is_pure:
                    break
                if covers(flow.steps[earlier], step, "acquire"):
                    step.set_field(position, True)
        elif is_blocking(step) and not step.fields[3]:
            passed = answered(Walk(flow, Names(), index, {}), True).trail()[:-1]
            if any(covers(flow.steps[later], step, "release") for later in passed):
                step.set_field(3, True)


def ordering_lines(steps: list[Step]) -> tuple[int, ...]:
    """The reads through which a thread may learn that another's writes are visible."""
    fenced = any(map(_is_fence, steps))
    lines = set()
    for step in steps:
        if step.kind == "load" or (step.kind == "atomic" and step.writes):
            words = set(_words(step))
            is_strong = step.kind == "atomic" or not words.isdisjoint(("volatile", "relaxed"))
            if not words.isdisjoint(("acquire", "acq_rel")) or (fenced and is_strong):
                lines.add(step.origin.site.line)
    return tuple(sorted(lines))


def _is_from_data(step: Step) -> bool:
    if step.kind == "load":
        return bool(step.fields[1].args[0] != node("Space.parameter"))
    return step.kind in ("atomic", "arbitrary", "multiply", "loadMatrix", "loadFragment", "groupMultiply", "tensorLoad")


def loosen_shuffles(flow: Flow) -> None:
    """The checker cannot follow a shuffle from an unknown lane, but it can take the result to be arbitrary."""
    shuffles = [step for step in flow.steps if step.kind == "shuffle" and step.fields[4].head == "Operand.register"]
    if shuffles:
        data = flow.dependents(register for step in flow.steps if _is_from_data(step) for register in step.writes)
        for step in shuffles:
            if step.fields[4].args[0] in data:
                step.set_field(2, node("ShuffleMode.any"))


def unknown_registers(flow: Flow, unknown_lines: set[int]) -> set[int]:
    """Those that may depend on more than the launch. `unknown_lines` load parameters that have no value."""
    sources = [step for step in flow.steps if _is_unknown(step) or step.origin.site.line in unknown_lines]
    return flow.dependents(register for step in sources for register in step.writes)


def _is_unknown(step: Step) -> bool:
    parts = [part for part in step.fields if isinstance(part, Node)]
    opaque = any(part.head in ("Fn.float", "Patience.poll") for part in parts)
    return opaque or _is_from_data(step) or step.kind == "activeMask"
