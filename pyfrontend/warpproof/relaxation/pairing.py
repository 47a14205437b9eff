"""Shows that a removal only takes order away, and leaves the other operations with the partners that they had.

Then every schedule of the longer kernel is one of the shorter. The checker accepts a kernel only if all its schedules
read the same values, so the two read the same values. A wait or a group's commit can only take order away. A barrier or
an arrival can also shift who meets whom, so that a read sees another write and yet nothing races. To rule that out, the
longer kernel gets probes which the checker accepts only if nothing shifts."""

import math
import re
from collections.abc import Sequence

from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code, place
from warpproof.relaxation.edits import Edit, edited, with_zeros, words
from warpproof.relaxation.removals import ARRIVALS, NAMED_BARRIERS, barrier_id

_IDS = range(16)
_MAX_ROUNDS = 1 << 24
_UP_TO_BODY = re.compile(r"(?://[^\n]*|/\*.*?\*/|[^{])*\{", re.DOTALL)


def _trap_on(operand: str, ids: set[int]) -> str:
    return (
        f"{{ .reg .b32 %probe; .reg .pred %hit; shr.b32 %probe, {sum(1 << each for each in ids)}, {operand};"
        " and.b32 %probe, %probe, 1; setp.ne.u32 %hit, %probe, 0; @%hit trap; }"
    )


def _named_barriers(code: Code, going: Sequence[Step], staying: Sequence[Step]) -> list[Edit] | None:
    """Those that go must fill a barrier by themselves, so each also meets on one that nothing else uses."""
    ids = {step: barrier_id(code, step) for step in (*going, *staying)}
    known = {each for each in ids.values() if each is not None}
    edits = []
    if any(step.kind == "barrierArrive" for step in going):
        reserved = {each for step in going if (each := ids[step]) is not None}
        if any(ids[step] in reserved for step in staying):
            return None
    else:
        used = {ids[step] for step in going}
        spare = [each for each in reversed(_IDS) if each not in known]
        shadows = {each: each + 8 for each in range(8)} if None in used else dict(zip(used, spare, strict=False))
        reserved = set(shadows.values())
        if reserved & known or not used - {None} <= shadows.keys():
            return None
        for step in going:
            said = words(step.origin.site)
            twin = said._replace(operands=("%shadow", *said.operands[1:]))
            own = ids[step]
            number = f"{said.operands[0]}, 8" if own is None else f"{shadows[own]}, 0"
            edits.append(Edit(step.origin.site, (f"{{ .reg .b32 %shadow; add.u32 %shadow, {number}; {twin} }}",)))
    unknown = [step for step, each in ids.items() if each is None]
    numbers = [words(step.origin.site).operands[step.kind == "barrierReduce"] for step in unknown]
    return [Edit(s.origin.site, (_trap_on(n, reserved),)) for s, n in zip(unknown, numbers, strict=True)] + edits


def _warp_barrier(step: Step) -> Edit:
    """A lane that is at another warp barrier never comes to this vote."""
    guard, _, (mask,) = words(step.origin.site)
    return Edit(step.origin.site, (f"{{ .reg .pred %probe; {guard}vote.sync.any.pred %probe, %probe, {mask}; }}",))


def _arrival(code: Code, step: Step) -> Edit:
    """It promises a byte that never comes instead, so no wait may depend on this phase or a later one."""
    said = words(step.origin.site)
    space = next((f".{word}" for word in said.opcode.split(".") if word.startswith("shared")), "")
    promise = f"mbarrier.expect_tx.relaxed.cluster{space}.b64"
    if ".multicast" not in said.opcode:
        return Edit(step.origin.site, instead=f"{said.guard}{promise} {said.addresses[0]}, 1;")
    base, _, offset = said.addresses[0].strip("[]").partition("+")
    bits = 32 if space else 64
    parts = [f"{{ .reg .b{bits} %there; .reg .b16 %bit; .reg .pred %named;"]
    for rank in range(math.prod(code.lowered.shape.cluster)):
        test = f"setp.ne.and.u16 %named, %bit, 0, {said.guard[1:]};" if said.guard else "setp.ne.u16 %named, %bit, 0;"
        parts += [f"mapa{space}.u{bits} %there, {base}, {rank}; and.b16 %bit, {said.operands[1]}, {1 << rank};", test]
        parts.append(f"@%named {promise} [%there+{offset or 0}], 1;")
    return Edit(step.origin.site, instead=" ".join([*parts, "}"]))


def _cluster_arrival(step: Step, goes: bool) -> Edit:
    """Each round has a byte for the arrivals that go and one for those that stay, and only one of them may be set."""
    guard = words(step.origin.site).guard
    probe = (
        "{ .reg .b64 %cell; .reg .b32 %other; .reg .pred %hit; mov.u64 %cell, $rounds; add.u64 %cell, %cell, %round;"
        f" mov.u32 %other, 0; {guard}st.global.u8 [%cell+{int(goes)}], 1; {guard}ld.global.u8 %other,"
        f" [%cell+{int(not goes)}]; setp.ne.u32 %hit, %other, 0; @%hit trap; {guard}add.u64 %round, %round, 2; }}"
    )
    return Edit(step.origin.site, (probe,))


def _with_round_counter(text: str, entry: str) -> str | None:
    for head in re.finditer(rf"\.entry\s+{re.escape(entry)}(?![\w$])", text):
        if body := _UP_TO_BODY.match(text, head.end()):
            counted = f"{text[: body.end()]} .reg .b64 %round; mov.u64 %round, 0; {text[body.end() :]}"
            return with_zeros(counted, "$rounds", _MAX_ROUNDS)
    return None


def with_probes(text: str, code: Code, going: Sequence[Step]) -> str | None:
    """`code` is that of `text`. Returns `text` itself if nothing can shift, and `None` if there is no probe."""
    places = {place(step.origin.site) for step in going}

    def goes(step: Step) -> bool:
        return place(step.origin.site) in places

    edits = [_warp_barrier(step) for step in going if step.kind == "warpSync"]
    edits += [_arrival(code, step) for step in going if step.kind in ARRIVALS]
    if named := [step for step in going if step.kind in NAMED_BARRIERS]:
        probes = _named_barriers(code, named, [step for step in code.of_kind(*NAMED_BARRIERS) if not goes(step)])
        if probes is None:
            return None
        edits += probes
    if any(step.kind == "clusterArrive" for step in going):
        edits += [_cluster_arrival(step, goes(step)) for step in code.of_kind("clusterArrive")]
        return _with_round_counter(edited(text, edits), code.lowered.entry)
    return edited(text, edits)
