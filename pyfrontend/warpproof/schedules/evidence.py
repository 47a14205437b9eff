"""The facts of a witness, in the types of the report."""

from collections.abc import Sequence
from typing import Any

from warpproof.report.schema import BarrierState, Counterexample, Place, Step
from warpproof.schedules.answers import Addressing, Barrier, Loaded, Mark, Object, Replay, Tally, Traced
from warpproof.schedules.questions import Contents, Schedule
from warpproof.schedules.search import Witness
from warpproof.schedules.subject import WARP, Subject

_MAX_CELLS = 8
_ORDERS = {
    "round_robin": "threads take turns",
    "lowest": "the lowest thread that can move does",
    "highest": "the highest thread that can move does",
    "random": "threads move in a random order",
    "warps": "warps have random priorities",
}


def step_of(subject: Subject, mark: Mark, action: str, size: int | None = None, threads: Sequence[int] = ()) -> Step:
    location = subject.location(mark.site)
    site = mark.site if location else None
    return Step(
        action=action,
        block=list(subject.block_id(mark.home // subject.block_size)),
        thread=None if mark.actor.kind == "block" else list(subject.thread_id(mark.home)),
        warp=None if mark.actor.kind == "block" else mark.home % subject.block_size // WARP,
        asynchronous=mark.actor.kind == "operation",
        line=location.line if location else None,
        instruction=None if site is None else subject.lowered.sites[site].text,
        source=[] if site is None else subject.sources(site),
        bytes=size,
        threads=sorted(thread % subject.block_size for thread in threads),
    )


def place_of(subject: Subject, owner: Object, offset: int, beyond: int = 0) -> Place:
    """Of the byte that lies `beyond` the one at `offset`, in terms of the variable that holds the latter."""
    name, within, size = subject.variable(owner, offset)
    block = owner.index // subject.block_size if owner.kind == "local" else owner.index
    block_id = None if owner.kind == "global" else list(subject.block_id(block))
    return Place(space=owner.kind, name=name, block=block_id, offset=within + beyond, size=size)


def barrier_state(subject: Subject, barrier: Barrier, tally: Tally) -> BarrierState:
    return BarrierState(
        name=subject.barrier_name(barrier).replace("`", ""),
        block=list(subject.block_id(barrier.block)),
        phase=tally.phase,
        arrived=tally.arrived,
        expected=tally.expected or None,
        bytes_expected=tally.promised,
        bytes_delivered=tally.delivered,
    )


def _schedule_text(subject: Subject, schedule: Schedule) -> str:
    parts = [_ORDERS[schedule.order] + (f" (seed {schedule.seed})" if schedule.order in ("random", "warps") else "")]
    if schedule.rushed:
        parts.append(f"{subject.threads_name(schedule.rushed)} first")
    if schedule.starved:
        parts.append(f"{subject.threads_name(schedule.starved)} last")
    if schedule.late:
        parts.append("asynchronous operations as late as possible")
    if subject.elected_lane:
        parts.append(f"elect.sync picks lane {subject.elected_lane}")
    return "; ".join(parts)


def _contents_text(contents: Contents) -> str:
    first = contents.parameters[0]
    return {
        "floats": "random floats",
        "random": "random bytes",
        "word": f"the word {first:#x} throughout",
        "small": "small random integers",
    }[contents.pattern]


def _cells(subject: Subject, trace: Replay, marks: Sequence[Mark]) -> dict[str, Any]:
    """The initial memory on which the last branches and addresses before each step depend."""
    terms = {each.number: each for each in trace.terms}
    found: dict[str, list[dict[str, int]]] = {}
    for mark in marks[:2]:
        uses = [each.use for each in trace.uses if each.thread == mark.home]
        stop = next(
            (i + 1 for i, use in enumerate(uses) if isinstance(use, Addressing) and use.site == mark.site), None
        )
        pending: list[Traced] = [use.value for use in uses[:stop] if use.value.term is not None][-2:]
        seen: set[int] = set()
        while pending and sum(map(len, found.values())) < _MAX_CELLS:
            number = pending.pop().term
            if number is None or number in seen:
                continue
            seen.add(number)
            term = terms[number].term
            if not isinstance(term, Loaded):
                pending += term.operands
                continue
            name, offset, _ = subject.variable(term.object, term.offset)
            cell = {"offset": offset, "bytes": term.size, "value": terms[number].value}
            if cell not in (cells := found.setdefault(name or f"{term.object.kind} memory", [])):
                cells.append(cell)
    return found


def counterexample(witness: Witness, marks: Sequence[Mark], steps: list[Step], **facts: Any) -> Counterexample:
    subject = witness.subject
    steered = [mark for mark in marks if mark.steered]
    return Counterexample(
        kernel=subject.lowered.entry,
        tensors=_cells(subject, witness.trace, steered) if witness.trace else {},
        programs=[list(block) for block in dict.fromkeys(tuple(step.block) for step in steps)],
        steps=steps,
        schedule=_schedule_text(subject, witness.trial.schedule),
        contents=_contents_text(witness.trial.contents),
        **facts,
    )
