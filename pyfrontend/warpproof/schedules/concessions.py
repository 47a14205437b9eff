"""The strongest reading of a launch that the checker has no avoidable complaint about."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from warpproof.ptx.lowered import Lowered
from warpproof.ptx.replicas import as_replica, statement_of
from warpproof.schedules import questions
from warpproof.schedules.answers import Actor, Complaint
from warpproof.schedules.subject import Subject, listed

_SIGNALLING_QUEUE = 2
_TENSOR_QUEUES = {3, 5, 6}
"""`Queue.tensor`, `.tensorLoad` and `.tensorStore`."""
_DISCARDED_LOADS = "A thread that loads an element and discards it gets any value, and races with nothing"
_REPLICATED_STORES = (
    "Threads that store to one shared address in one instruction hold copies of one element, which may differ in "
    "rounding; any of them may remain"
)


@dataclass(frozen=True)
class Reading:
    subject: Subject
    complaint: Complaint | None
    assumptions: tuple[str, ...] = ()


def _replicas(subject: Subject, complaint: Complaint) -> Iterator[tuple[Subject, str]]:
    steps, sites = subject.lowered.steps, (complaint.site, complaint.other_site)
    for site in dict.fromkeys(sites) if subject.lowered.given.replicated_layouts else ():
        if site is None or site >= len(steps) or not as_replica(steps[site]):
            continue
        statement, is_load = statement_of(steps[site]), steps[site].kind == "load"
        if statement not in subject.replicas and (is_load or sites[0] == sites[1]):
            lines = {step.origin.site.line for step in steps if statement_of(step) == statement and as_replica(step)}
            text = _DISCARDED_LOADS if is_load else _REPLICATED_STORES
            text += f" (line{'s' * (len(lines) > 1)} {listed(sorted(lines))})."
            yield replace(subject, replicas=subject.replicas | {statement}), text


def _repeated_stores(subject: Subject, complaint: Complaint) -> Iterator[tuple[Subject, str]]:
    steps, site = subject.lowered.steps, complaint.site
    is_allowed = subject.lowered.switches["duplicate_tma_store_benign"] and not subject.repeated_stores
    if is_allowed and complaint.other and complaint.other_site == site < len(steps) and steps[site].is_bulk_write:
        one, other = subject.home(complaint.actor), subject.home(complaint.other)
        if one != other and one in subject.warp_of(other):
            text = f"Lanes that repeat a bulk store of their warp's lane 0 do not race with it ({subject.line(site)})."
            yield replace(subject, repeated_stores=True), text


def looser_orders(
    subject: Subject, earlier: Actor, later: Actor, *, writes: bool, needs_fence: bool
) -> Iterator[tuple[Subject, str]]:
    """The readings that may put two accesses in order; `writes` is of the earlier. Each sentence is a template."""
    if subject.fence_reads and needs_fence and not writes:
        text = "A read needs no proxy fence before an asynchronous write: {there} has none before {here}."
        yield replace(subject, fence_reads=False), text
    # Such an arrival may free a stage for the next copy, but not hand data over.
    frees = not writes or earlier.queue == later.queue == _SIGNALLING_QUEUE
    if subject.lowered.shape.cluster != (1, 1, 1) and not subject.wide_releases and frees:
        text = "An arrival of scope `.cta` releases to other blocks too: only that orders {there} before {here}."
        yield replace(subject, wide_releases=True), text
    if not subject.tensor_in_order and earlier.index == later.index and {earlier.queue, later.queue} <= _TENSOR_QUEUES:
        text = "One thread's tcgen05 operations run in order, also where the ISA does not say so: {there}, {here}."
        yield replace(subject, tensor_in_order=True), text


def _concessions(subject: Subject, complaint: Complaint) -> Iterator[tuple[Subject, str]]:
    here, there = subject.line(complaint.site), subject.line(complaint.other_site)
    if complaint.other and complaint.trouble == "race":
        facts = {"writes": bool(complaint.other_writes), "needs_fence": bool(complaint.needs_fence)}
        for looser, text in looser_orders(subject, complaint.other, complaint.actor, **facts):
            yield looser, text.format(here=here, there=there)
        yield from _replicas(subject, complaint)
        yield from _repeated_stores(subject, complaint)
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


def _narrowed(reading: Reading) -> Lowered | None:
    complaint = reading.complaint
    return reading.subject.lowered.narrow(complaint.site) if complaint and complaint.is_about_control else None


def on_fewer_paths(reading: Reading, deadline: float) -> Reading | None:
    """Decides branches and loops on data, as far as input.json allows, until the checker accepts the launch.

    Such a launch may take a path that no contents lead to, so it serves a proof and never a counterexample."""
    known = reading.subject.lowered.assumptions
    while lowered := _narrowed(reading):
        reading = weakest_needed(Subject(lowered), deadline)
    if reading.complaint:
        return None
    chosen = [each.text for each in reading.subject.lowered.assumptions if each not in known]
    return replace(reading, assumptions=(*chosen, *reading.assumptions))
