"""Which instructions are candidates, which must go together, and what stands in their place."""

import re
from collections.abc import Iterator, Sequence

from warpproof.ptx.polls import PATIENCE, is_blocking
from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code, place
from warpproof.relaxation.edits import Edit, words
from warpproof.schedules.subject import listed

Removal = tuple[Step, ...]
"""Instructions that go or stay together."""

NAMED_BARRIERS = ("barrierSync", "barrierArrive", "barrierReduce")
ARRIVALS = ("mbarrierArrive", "copyArrive", "tensorCommit")
CATEGORIES = {
    **dict.fromkeys(("barrierSync", "barrierArrive", "warpSync", "clusterArrive", "clusterWait"), "barrier"),
    **dict.fromkeys(("mbarrierWait", "copyWait", "copyWaitAll", "bulkWait", "groupWait"), "wait"),
    **dict.fromkeys(("tensorWaitLoads", "tensorWaitStores"), "wait"),
    **dict.fromkeys(("copyCommit", "bulkCommit", "groupCommit", "tensorCommit"), "commit"),
    **dict.fromkeys(("mbarrierArrive", "copyArrive"), "arrival"),
}
_OUTWARD = re.compile(
    r"griddepcontrol|tensormap\.|multimem|fence\.proxy\.tensormap|(fence|membar).*\.(sys|gpu|gl)\b"
    r"|(ld|st|atom|red)\.(?!.*shared).*\b(volatile|mmio|acquire|release|acq_rel|sys)\b"
)


def candidates(code: Code) -> list[Step]:
    """A test of an mbarrier counts only if it amounts to a wait."""
    return [step for step in code.of_kind(*CATEGORIES) if step.kind != "mbarrierWait" or is_blocking(step)]


def barrier_id(code: Code, step: Step) -> int | None:
    return code.number(step.origin.operands[step.kind == "barrierReduce"])


def removals(code: Code) -> list[Removal]:
    """Whatever signals comes after whatever waits, which it may outlive; and loops come first, since they cost most."""
    steps = candidates(code)
    split = {barrier_id(code, step) for step in steps if step.kind == "barrierArrive"} - {None}
    by_id: dict[int | None, list[Step]] = {}
    found: list[Removal] = []
    for step in steps:
        if step.kind in NAMED_BARRIERS and barrier_id(code, step) in split:
            by_id.setdefault(barrier_id(code, step), []).append(step)
        elif step.kind == "clusterArrive":
            waits = code.next(code.indices(step), lambda each: each.kind == "clusterWait")
            found.append((step, *(each for each in steps if any(each.origin.site == w.origin.site for w in waits))))
        else:
            found.append((step,))
    found += map(tuple, by_id.values())
    paired = {step for removal in found for step in removal[1:]}
    return sorted(
        (removal for removal in found if removal[0] not in paired),
        key=lambda removal: (CATEGORIES[removal[0].kind] in ("commit", "arrival"), not code.is_in_loop(removal[0])),
    )


def _answered(step: Step, done: bool) -> Edit:
    guard, _, operands = words(step.origin.site)
    return Edit(step.origin.site, instead=f"{guard}setp.{'eq' if done else 'ne'}.u32 {operands[0]}, 0, 0;")


def deletion(step: Step) -> Edit:
    """A wait for an mbarrier passes at once, and the assembler drops its loop."""
    return _answered(step, True) if step.kind == "mbarrierWait" else Edit(step.origin.site, instead="")


def orphans(before: Code, after: Code) -> list[Edit]:
    """For the tests that were part of a wait which is now gone. An early one fails, as it does in the model."""
    now = {place(step.origin.site): step.fields[PATIENCE] for step in after.of_kind("mbarrierWait")}
    return [
        _answered(step, is_blocking(step))
        for step in before.of_kind("mbarrierWait")
        if now.get(place(step.origin.site), step.fields[PATIENCE]) != step.fields[PATIENCE]
    ]


def _needs_convergence(step: Step) -> bool:
    return step.kind == "activeMask" or (".aligned" in step.origin.opcode and step.kind not in NAMED_BARRIERS)


def _converges(step: Step) -> bool:
    return step.kind in ("warpSync", *NAMED_BARRIERS) or _needs_convergence(step)


def _allocates_in_pair(step: Step) -> bool:
    return step.kind == "tensorAllocate" and "cta_group::2" in step.origin.opcode


def objection(code: Code, removal: Removal) -> str | None:
    """Why it must stay, whatever the checker would say."""
    step = removal[0]
    if step.kind == "mbarrierArrive" and code.is_result_used(step):
        return "its token is used"
    if step.kind == "barrierArrive" and barrier_id(code, step) is None:
        return "it can go only with all other uses of its barrier, whose number is not a constant"
    if step.kind == "clusterArrive":
        following = code.next(code.indices(step), lambda each: each.kind == "clusterArrive" or _allocates_in_pair(each))
        if lines := [each.origin.site.line for each in following if each.kind != "clusterArrive"]:
            return f"the peer block must have started at line {listed(lines)}, which the model takes for granted"
    if step.kind == "warpSync":
        here = code.indices(step)
        may_diverge = any(code.steps[index].kind == "branch" for index in code.reached(here, _converges, True))
        lines = [each.origin.site.line for each in code.next(here, _converges) if _needs_convergence(each)]
        if may_diverge and lines:
            return f"it brings the warp together for line {listed(sorted(lines))}, which the model takes for granted"
    return None


def warnings(code: Code, removed: Sequence[Step]) -> Iterator[str]:
    """Of purposes that no theorem about one launch can see."""
    lines = sorted({step.origin.site.line for step in code.steps if _OUTWARD.match(step.origin.opcode)})
    if lines and removed:
        yield (
            f"another grid, the host or a changed tensor map may rely on order at line {listed(lines)}"
            "; the theorem assumes that none does, so check that no removed operation served them"
        )
