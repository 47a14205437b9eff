"""Whether what a replay saw in the semantics could happen on hardware, within what the user has promised."""

import re

from warpproof.schedules.answers import Fault, Observation, Race, Replay
from warpproof.schedules.subject import Subject, listed

UNSUPPORTED = "unsupported: "
_RELAXED_SIGNAL = re.compile(r"(@\S+ )?mbarrier\.(arrive|try_wait|test_wait)\S*\.relaxed")
_FAR = 2**36
"""A 32-bit index stays nearer than this to its buffer, and buffers lie much further apart."""


def trap_reason(subject: Subject, message: str) -> str:
    if not message.startswith(UNSUPPORTED):
        return f"the kernel can stop here ({message}), and a theorem is only about launches that never do"
    omitted = subject.lowered.omitted_maps
    detail = f" ({omitted[0]})" if omitted and "tensor map" in message else ""
    return f"the semantics has no meaning for {message.removeprefix(UNSUPPORTED)}{detail}"


def _about_address(subject: Subject, fault: Fault) -> str | None:
    address = fault.address
    if address is None or address.region is None or not (target := subject.described(address.region.object)):
        return None
    below = address.region.start - address.address
    above = address.address + (fault.size or 0) - address.region.start - address.region.size
    if address.base.varies and max(below, above) > _FAR:
        return "a 64-bit offset from memory can lead anywhere; bound it in input.json"
    if target.size is None and (above > 0 or (below > 0 and address.base.varies)):
        return f"the access may leave `{target.name}`, whose `bytes` input.json does not give"
    return None


def _about_order(subject: Subject, race: Race, replay: Replay) -> str | None:
    sites, lines = subject.lowered.sites, subject.lowered.ordering_lines
    if race.first.access.object.kind == "tensor" and any(_RELAXED_SIGNAL.match(site.text) for site in sites):
        return (
            "tcgen05's fences may hand tensor memory over through a `.relaxed` signal; the model does not credit that"
        )
    # A volatile flag is a plain access to the replay, which therefore cannot follow it.
    if lines and (race.ordered_by_atomics or replay.steered or any(".volatile" in site.text for site in sites)):
        pair = f"{subject.line(race.first.step.site)} before {subject.line(race.second.step.site)}"
        return (
            f"only atomics or memory fences can order {pair}, and the model does not credit them (line {listed(lines)})"
        )
    return None


def _about_duplicates(subject: Subject, race: Race) -> str | None:
    first, second = race.first, race.second
    line = subject.line(first.step.site)
    if race.may_agree:
        return f"two warps may write equal bytes at {line}, but the model does not follow those values"
    is_repeated = first.step.site == second.step.site and first.access == second.access and first.access.proxy
    is_one_warp = first.step.home != second.step.home and first.step.home in subject.warp_of(second.step.home)
    is_benign = first.access.object.kind == "global" and subject.lowered.switches["duplicate_tma_store_benign"]
    if is_repeated and is_one_warp and is_benign:
        return f"several lanes issue the store of {line}; `duplicate_tma_store_benign` allows that, the model does not"
    return None


def doubt_about(subject: Subject, seen: Observation, replay: Replay) -> str | None:
    """Why `seen` refutes nothing, if it does not."""
    if isinstance(seen, Fault) and seen.kind == "trap":
        return trap_reason(subject, seen.message)
    if isinstance(seen, Race) and (reason := _about_order(subject, seen, replay) or _about_duplicates(subject, seen)):
        return reason
    what = seen.kind if isinstance(seen, Race | Fault) else "deadlock"
    for step in seen.steps:
        if step.doubt is not None:
            origin = subject.line(step.doubt)
            return f"a fault ({what}) depends on the result of {origin}, which the model leaves open"
    if replay.steered and subject.lowered.unused_facts:
        return f"a fault ({what}) depends on contents that may break a fact: {subject.lowered.unused_facts[0]}"
    return _about_address(subject, seen) if isinstance(seen, Fault) else None
