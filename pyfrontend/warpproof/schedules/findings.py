"""Puts a witness into words: one finding for each defect, with what to do about it."""

from collections.abc import Iterator, Sequence

from warpproof.errors import Location
from warpproof.report.schema import Finding, Kind, Related
from warpproof.report.wording import counted
from warpproof.schedules.answers import Deadlock, Fault, Mark, Race, Record, Suspicion, Tally, Waiter
from warpproof.schedules.evidence import barrier_state, counterexample, place_of, step_of
from warpproof.schedules.search import Witness
from warpproof.schedules.subject import Subject, listed

SLIPS = {
    "early_update": "{step} may update {barrier} before {other} does, and so count in the phase before its own",
    "early_wait": "{step} may wait on {barrier} before {other} has updated it, and so pass on an older phase",
    "late_wait": "{other} may end a phase of {barrier} before {step} has waited for the one before it",
    "late_update": "{other} may end a phase of {barrier} before {step} has announced its bytes",
    "unbalanced": "a phase of {barrier} has all its arrivals, but its bytes do not add up after {step}",
}
_SLIP_HINTS = {
    "early_update": "a phase should expect exactly the arrivals and the bytes that belong to it",
    "early_wait": "a parity tells only two phases apart; check it, and that the waiter cannot run two phases ahead",
    "late_wait": "whoever waits for a phase must be known to have done so before the next one can end",
    "late_update": "announce the bytes with, or before, an arrival of the same phase",
    "unbalanced": "expect_tx should count exactly the bytes that the copies of the phase deliver",
}
_RACE_CODES = {
    "race": "conflicting_accesses_unordered",
    "fence": "proxy_fence_missing",
    "lifetime": "access_outside_lifetime",
}
_MAX_SUSPICIONS = 2
_MAX_WAITERS = 8


def _who(subject: Subject, mark: Mark) -> str:
    if mark.actor.kind == "block":
        return subject.block_name(mark.actor.index)
    name = subject.thread_name(mark.home)
    return f"an asynchronous operation of {name}" if mark.actor.kind == "operation" else name


def _action(record: Record) -> str:
    if record.step.actor.kind == "block":
        return "lifetime"
    return "atomic" if record.access.atomic and not record.access.lifetime else ("read", "write")[record.access.writes]


def _deed(subject: Subject, record: Record) -> str:
    access, who = record.access, _who(subject, record.step)
    if record.step.actor.kind == "block":
        return f"{who} starts or exits"
    if access.lifetime:
        return f"{who} {'sets it up or releases it' if access.writes else 'uses it'}"
    verb = "updates" if access.atomic and access.writes else "writes" if access.writes else "reads"
    return f"{who} {verb} {counted(access.size, 'byte')}" + " atomically" * bool(access.atomic)


def _has_weak_signal(subject: Subject) -> bool:
    """Without one, what would order two accesses if it released is a shuffle or the like, which cannot."""
    sites, is_clustered = subject.lowered.sites, subject.cluster_size > 1
    return any("barrier." in site.text and (is_clustered or ".relaxed" in site.text) for site in sites)


def _race_hint(subject: Subject, race: Race) -> str:
    first, second = race.first, race.second
    before, after = subject.line(first.step.site), subject.line(second.step.site)
    if "block" in (first.step.actor.kind, second.step.actor.kind):
        user = first if second.step.actor.kind == "block" else second
        line = subject.line(user.step.site)
        if user.step.home // subject.block_size == user.access.object.index:
            return f"nothing waits for {line} before the block exits"
        return f"no cluster barrier keeps {line} between the start and the exit of the block that owns the memory"
    if race.kind == "fence":
        return f"no fence.proxy.async lies between {before} and {after}"
    if race.ordered_if_released and _has_weak_signal(subject):
        return f"only a relaxed signal orders {before} before {after}; it must release, and the wait acquire"
    if first.access.atomic and second.access.atomic:
        return "the scope of each atomic must include the other's block, as .gpu does"
    if subject.cluster_of(first.step.home) != subject.cluster_of(second.step.home):
        return "nothing can order these two blocks; give them separate bytes, or make both accesses atomic"
    if first.step.actor.kind == "operation":
        return f"{before} may still be running at {after}: a wait for it, or a barrier after that wait, is missing"
    if before == after:
        return f"two threads get the same address at {after}"
    hint = f"no barrier orders {before} before {after}"
    if second.step.home in subject.warp_of(first.step.home) and second.step.actor.kind == "thread":
        return f"{hint}; the lanes of a warp do not run in lockstep"
    return hint


def _race(witness: Witness, races: Sequence[Race]) -> Finding:
    subject, race = witness.subject, races[0]
    records = [race.first, race.second]
    # The block's own steps have no line to point at.
    other, main = records[::-1] if subject.location(race.second.step.site) is None else records
    byte = subject.byte_name(main.access.object, race.offset)
    message = {
        "race": f"two accesses to {byte} are not ordered",
        "fence": f"an asynchronous access to {byte} may not see an earlier ordinary one",
        "lifetime": f"{byte} may be used outside its lifetime",
    }[race.kind]
    steps = [step_of(subject, record.step, _action(record), record.access.size) for record in records]
    located = [[subject.location(step.site) for step in each.steps] for each in races]
    lines = list(dict.fromkeys(tuple(place.line for place in pair if place) for pair in located))
    address = place_of(subject, main.access.object, race.offset)
    return Finding(
        kind=race.kind,
        code=_RACE_CODES[race.kind],
        message=message,
        location=subject.location(main.step.site) or Location(subject.lowered.file, 1),
        label=_deed(subject, main),
        related=[Related(message=_deed(subject, other), location=subject.location(other.step.site))],
        hint=_race_hint(subject, race),
        counterexample=counterexample(witness, race.steps, steps, address=address, lines=[*map(list, lines)]),
    )


def _related_races(races: Sequence[Race]) -> list[list[Race]]:
    """An unrolled loop makes many pairs of one defect. Races of one kind that share an instruction go together."""
    groups: list[list[Race]] = []

    def sites(race: Race) -> set[object]:
        return {(race.kind, step.site) for step in race.steps}

    for race in races:
        linked = [group for group in groups if any(sites(race) & sites(member) for member in group)]
        if not linked:
            groups.append([race])
            continue
        linked[0] += [*(member for group in linked[1:] for member in group), race]
        groups = [group for group in groups if not any(group is merged for merged in linked[1:])]
    return groups


def _counts(tally: Tally) -> str:
    arrivals = f"{tally.arrived} of {counted(tally.expected, 'arrival')}" if tally.expected else "no arrivals"
    transfers = f" and {tally.delivered} of {tally.promised} bytes" if tally.promised or tally.delivered else ""
    return f"phase {tally.phase} has {arrivals}{transfers}"


def _fault(witness: Witness, faults: Sequence[Fault]) -> Finding:
    subject, fault = witness.subject, faults[0]
    assert fault.kind != "trap"
    kind: Kind = "bounds" if fault.kind == "alignment" else fault.kind
    code = {"bounds": "access_out_of_bounds", "alignment": "access_misaligned"}.get(fault.kind, f"{fault.kind}_misuse")
    label, action, hint, address, barriers = _who(subject, fault.step), "fault", None, None, []
    if fault.address and fault.size is not None:
        action = "write" if fault.writes else "read"
        label += f" {action}s {counted(fault.size, 'byte')} at "
        if region := fault.address.region:
            beyond = fault.address.address - region.start
            address = place_of(subject, region.object, region.offset, beyond)
            if address.name is None:
                address.offset, address.size = beyond, region.size
            label += f"byte {address.offset} of " + (
                f"`{address.name}`" if address.name else f"a {address.space} array"
            )
            label += "" if address.size is None else f", which has {address.size}"
        else:
            label += f"{fault.address.address:#x}, and the launch has no {fault.address.space} memory"
        if fault.kind == "alignment":
            hint = f"the address, and the start of what it points into, must be multiples of {fault.address.alignment}"
        elif fault.address.base.varies:
            hint = "the address depends on data; guard it, or bound the data in input.json"
    if fault.barrier and fault.tally and fault.update:
        action, barriers = "arrival", [barrier_state(subject, fault.barrier, fault.tally)]
        label += f" adds {counted(fault.update.count, 'arrival')} to {subject.barrier_name(fault.barrier)}"
        label += f", which expects {fault.update.expected} and whose {_counts(fault.tally)}"
    places = filter(None, (subject.location(each.step.site) for each in faults))
    lines = [[line] for line in dict.fromkeys(place.line for place in places)]
    steps = [step_of(subject, fault.step, action, fault.size)]
    last = subject.location(len(subject.lowered.sites) - 1) or Location(subject.lowered.file, 1)
    return Finding(
        kind=kind,
        code=code,
        message=fault.message,
        location=subject.location(fault.step.site) or last,
        label=label,
        hint=hint,
        counterexample=counterexample(witness, fault.steps, steps, address=address, barriers=barriers, lines=lines),
    )


def _awaited(subject: Subject, waiter: Waiter, deadlock: Deadlock) -> str:
    if waiter.barrier and waiter.tally:
        parity = "" if waiter.parity is None else f"parity {waiter.parity} of "
        return f"for {parity}{subject.barrier_name(waiter.barrier)}, whose {_counts(waiter.tally)}"
    assert waiter.meeting
    size = subject.block_size
    alike = [each for each in deadlock.waiting if each.meeting == waiter.meeting and each.missing]
    nearest = max(alike, key=lambda each: (each.step.home <= waiter.step.home) * (each.step.home + size), default=None)
    absent = [actor.index for actor in (nearest.missing or [] if nearest else []) if actor.kind == "thread"]
    name = subject.meeting_name(waiter.meeting)
    return f"at {name} for {subject.threads_name(absent)}" if absent else f"for {name}"


def _deadlock(witness: Witness, deadlock: Deadlock) -> Finding:
    subject = witness.subject
    groups: dict[object, list[Waiter]] = {}
    for waiter in deadlock.waiting:
        if waiter.step.actor.kind != "block":
            step = waiter.step
            groups.setdefault((step.home // subject.block_size, step.site, step.actor.kind), []).append(waiter)
    notes, steps, marks = [], [], []
    # Those who wait for a count are nearer to the cause than those who wait for them.
    for group in sorted(groups.values(), key=lambda group: not any(each.barrier for each in group)):
        speaker = next((each for each in group if each.barrier), group[0])
        threads = sorted({each.step.home for each in group})
        who = _who(subject, speaker.step) if len(threads) == 1 else subject.threads_name(threads)
        message = f"{who} {'waits' if len(threads) == 1 else 'wait'} {_awaited(subject, speaker, deadlock)}"
        notes.append(Related(message=message, location=subject.location(speaker.step.site)))
        steps.append(step_of(subject, speaker.step, "wait", threads=threads))
        marks.append(speaker.step)
    tallies = {each.barrier: each.tally for each in deadlock.waiting if each.barrier and each.tally}
    barriers = [barrier_state(subject, barrier, tally) for barrier, tally in tallies.items()]
    waiting = sum(each.step.actor.kind == "thread" for each in deadlock.waiting)
    # Missing bytes may only follow from another wait, but surplus ones cannot.
    full = [tally for tally in tallies.values() if tally.expected and tally.expected == tally.arrived]
    if full and (len(full) == len(tallies) or any(tally.delivered > tally.promised for tally in full)):
        hint = _SLIP_HINTS["unbalanced"]
    elif tallies:
        hint = f"check the counts of {listed(map(subject.barrier_name, tallies))}, and which phase each wait is for"
    else:
        hint = "every thread that a barrier or a mask names must reach it, or exit"
    lines = [[step.line for step in steps if step.line]]
    return Finding(
        kind="deadlock",
        code="deadlock",
        message=f"{counted(waiting, 'thread')} can wait for ever",
        location=notes[0].location or Location(subject.lowered.file, 1),
        label=notes[0].message,
        related=notes[1:_MAX_WAITERS],
        hint=hint,
        counterexample=counterexample(witness, marks, steps, barriers=barriers, lines=lines),
    )


def _suspicion(witness: Witness, suspicion: Suspicion) -> Finding:
    subject, marks = witness.subject, [suspicion.step, suspicion.other]
    barrier = subject.barrier_name(suspicion.barrier)
    action = "wait" if suspicion.slip.endswith("wait") else "arrival"
    steps = [step_of(subject, suspicion.step, action), step_of(subject, suspicion.other, "arrival")]
    lines = [subject.line(mark.site) for mark in marks]
    names = [f"line {steps[0].line}", "another thread" if lines[0] == lines[1] else lines[1]]
    return Finding(
        kind="synchronization",
        code=f"phase_{suspicion.slip}",
        message=SLIPS[suspicion.slip].format(step=names[0], other=names[1], barrier=barrier),
        location=subject.location(suspicion.step.site),
        label=f"{_who(subject, suspicion.step)}, in phase {suspicion.tally.phase}",
        related=[Related(message=_who(subject, suspicion.other), location=subject.location(suspicion.other.site))],
        hint=_SLIP_HINTS[suspicion.slip],
        counterexample=counterexample(
            witness,
            marks,
            steps,
            barriers=[barrier_state(subject, suspicion.barrier, suspicion.tally)],
            lines=[[step.line for step in steps if step.line]],
        ),
    )


def _time(seen: Race | Fault | Deadlock) -> int:
    return max(step.position for step in seen.steps)


def _causes(witness: Witness) -> list[Suspicion]:
    """The first places, before a fault of ordering, at which a phase depends on the schedule."""
    cluster_of = witness.subject.cluster_of
    ends: dict[int, int] = {}
    for seen in witness.findings:
        if not (isinstance(seen, Fault) and seen.kind in ("bounds", "alignment")):
            ends[cluster_of(seen.steps[-1].home)] = _time(seen)
    first: dict[str, Suspicion] = {}
    hangs = any(isinstance(seen, Deadlock) for seen in witness.findings)
    for each in witness.suspicions:
        if hangs and each.slip == "unbalanced":
            continue
        if each.step.doubt is None and each.step.position <= ends.get(cluster_of(each.step.home), -1):
            first.setdefault(each.slip, each)
    return list(first.values())[:_MAX_SUSPICIONS]


def _without_consequences(witness: Witness, causes: Sequence[Suspicion]) -> Iterator[Race | Fault | Deadlock]:
    """Once accesses race or phases slip, a fence or a lifetime that relied on their order fails too."""
    races = [seen for seen in witness.findings if isinstance(seen, Race)]
    racing = {step.site for race in races if race.kind == "race" for step in race.steps}
    unordered = {step.site for race in races if race.kind == "lifetime" for step in race.steps}
    is_plain = any(isinstance(seen, Deadlock) or seen.kind in ("race", "synchronization") for seen in witness.findings)
    slipped = min((each.step.position for each in causes if is_plain), default=None)
    for seen in witness.findings:
        if not isinstance(seen, Deadlock) and seen.kind in ("fence", "lifetime"):
            sites = {step.site for step in seen.steps} - {None}
            if sites & racing or (slipped is not None and slipped <= _time(seen)):
                continue
            if isinstance(seen, Fault) and sites & unordered:
                continue
        yield seen


def findings_of(witness: Witness) -> list[Finding]:
    causes = _causes(witness)
    kept = list(_without_consequences(witness, causes))
    faults: dict[object, list[Fault]] = {}
    for seen in kept:
        if isinstance(seen, Fault):
            region = seen.address.region if seen.address else None
            faults.setdefault((seen.message, region.start if region else None), []).append(seen)
    deadlocks = {frozenset(step.site for step in seen.steps): seen for seen in kept[::-1] if isinstance(seen, Deadlock)}
    return [
        *(_suspicion(witness, each) for each in causes),
        *(_fault(witness, group) for group in faults.values()),
        *(_race(witness, group) for group in _related_races([seen for seen in kept if isinstance(seen, Race)])),
        *(_deadlock(witness, each) for each in deadlocks.values()),
    ]
