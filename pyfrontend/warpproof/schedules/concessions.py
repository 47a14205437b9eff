"""The strongest reading of a launch that the checker has no avoidable complaint about."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from warpproof.ptx.replicas import as_replica, statement_of
from warpproof.schedules import questions
from warpproof.schedules.answers import Complaint
from warpproof.schedules.subject import Subject, listed

_TENSOR_QUEUES = {3, 5, 6}
"""`Queue.tensor`, `.tensorLoad` and `.tensorStore`."""


@dataclass(frozen=True)
class Reading:
    subject: Subject
    complaint: Complaint | None
    assumptions: tuple[str, ...] = ()


def _replicas(subject: Subject, complaint: Complaint) -> Iterator[tuple[Subject, str]]:
    steps = subject.lowered.steps
    if (
        not subject.lowered.given.replicated_layouts
        or complaint.site != complaint.other_site
        or complaint.site >= len(steps)
    ):
        return
    statement = statement_of(steps[complaint.site])
    if as_replica(steps[complaint.site]) and statement not in subject.replicas:
        lines = sorted(
            {step.origin.site.line for step in steps if statement_of(step) == statement and as_replica(step)}
        )
        text = (
            "Threads that store to one shared address in one instruction hold copies of one element, which may differ "
            f"in rounding; any of them may remain (line{'s' * (len(lines) > 1)} {listed(lines)})."
        )
        yield replace(subject, replicas=subject.replicas | {statement}), text


def _concessions(subject: Subject, complaint: Complaint) -> Iterator[tuple[Subject, str]]:
    here, there = subject.line(complaint.site), subject.line(complaint.other_site)
    other = complaint.other
    if other and complaint.trouble == "race":
        if subject.fence_reads and complaint.needs_fence and not complaint.other_writes:
            text = f"A read needs no proxy fence before an asynchronous write: {there} has none before {here}."
            yield replace(subject, fence_reads=False), text
        is_cluster = subject.lowered.shape.cluster != (1, 1, 1)
        if is_cluster and not subject.wide_releases and not complaint.other_writes:
            text = f"An arrival of scope `.cta` releases to other blocks too: only that orders {there} before {here}."
            yield replace(subject, wide_releases=True), text
        yield from _replicas(subject, complaint)
        is_one_issuer = other.index == complaint.actor.index
        if not subject.tensor_in_order and is_one_issuer and {other.queue, complaint.actor.queue} <= _TENSOR_QUEUES:
            text = f"One thread's tcgen05 operations run in order, also where the ISA does not say so: {there}, {here}."
            yield replace(subject, tensor_in_order=True), text
    unsized = [f"`{each.name}`" for each in subject.lowered.objects if each.size is None]
    if subject.lower_bounds and unsized and complaint.kind == "bounds" and not complaint.certain:
        text = f"Accesses before the start of {listed(unsized)} are unchecked: the offset at {here} depends on data."
        yield replace(subject, lower_bounds=False), text


def first_complaint(subject: Subject, deadline: float) -> tuple[Subject, Complaint | None]:
    for each in subject.elections:
        if complaint := questions.complaint(each.text, max(0.0, deadline - time.monotonic())):
            return each, complaint
    return subject.elections[0], None


def weakest_needed(subject: Subject, deadline: float) -> Reading:
    """Concedes one point at a time, for as long as that changes the complaint. Raises `TimeoutError`."""
    reading = Reading(*first_complaint(subject, deadline))
    while reading.complaint:
        for conceded, text in _concessions(reading.subject, reading.complaint):
            weaker, complaint = first_complaint(conceded, deadline)
            if complaint != reading.complaint:
                reading = Reading(weaker, complaint, (*reading.assumptions, text))
                break
        else:
            break
    return reading
