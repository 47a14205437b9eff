"""Repairs the synchronisation of a PTX kernel: follows the checker's complaints until it has none, then asks Lean."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from warpproof.errors import WarpproofError
from warpproof.inputs.suite import Entry
from warpproof.ptx.lowered import Site
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit, edited
from warpproof.relaxation.launch import Launch, check_text, read_source
from warpproof.relaxation.pairing import with_probes
from warpproof.repairs.ptx_phases import for_phases
from warpproof.repairs.ptx_remedies import Conflict, Remedy, for_conflict, for_fault
from warpproof.report.schema import Finding, Result
from warpproof.run.options import Options
from warpproof.schedules.answers import Complaint
from warpproof.schedules.concessions import Reading
from warpproof.schedules.subject import Subject

_MAX_TRIALS = 400
_MAX_PROOFS = 3
_SEARCH_SHARE = 0.85
_BARRIERS = ("barrierSync", "warpSync", "clusterArrive")

_Patch = tuple[Remedy, ...]


@dataclass(frozen=True)
class PtxPatch:
    file: Path
    before: str
    after: str
    changes: list[str]
    result: Result
    established: str
    """What is known of the patched kernel's results."""


def _edits(patch: _Patch) -> list[Edit]:
    return [edit for remedy in patch for edit in remedy.edits]


def _distance(subject: Subject, complaint: Complaint) -> str:
    assert complaint.other
    first, second = subject.home(complaint.other), subject.home(complaint.actor)
    if first // subject.block_size == second // subject.block_size:
        return "warp" if second in subject.warp_of(first) else "block"
    return "cluster" if subject.cluster_of(first) == subject.cluster_of(second) else "grid"


def _gist(reading: Reading) -> object:
    """Equal for two complaints about the same thing, in texts whose statements keep their lines."""
    complaint, subject = reading.complaint, reading.subject
    assert complaint
    lines = frozenset(subject.line(site) for site in (complaint.site, complaint.other_site) if site is not None)
    return complaint.trouble, complaint.message, lines


def _is_a_start(complaint: Complaint) -> bool:
    """Whether a further change might help, rather than the last one having broken the kernel."""
    return complaint.trouble in ("race", "phase") or complaint.kind in ("race", "lifetime")


class _Search:
    def __init__(self, entry: Entry, text: str, findings: Sequence[Finding], deadline: float) -> None:
        self._text, self._findings = text, findings
        self.launch = Launch(entry, lambda: deadline)
        self._start = self.launch.read(text)
        self._code = Code(self._start.subject.lowered)
        self._by_line: dict[int, list[int]] = {}
        for index, site in enumerate(self._code.lowered.sites):
            self._by_line.setdefault(site.line, []).append(index)
        self._tried: set[frozenset[Edit]] = set()

    def _read(self, patch: _Patch) -> Reading | None:
        try:
            return self.launch.read(edited(self._text, _edits(patch)))
        except WarpproofError:
            return None

    def _original(self, site: Site | None) -> list[int]:
        """The steps of the unpatched kernel that a site stands for."""
        on_line = self._by_line.get(site.line, []) if site else []
        same = [index for index in on_line if site and self._code.steps[index].origin.site.text == site.text]
        return [index for index in same if not self._code.steps[index].is_pure] or same or on_line

    def _witnessed(self) -> Iterator[Remedy]:
        """The checker may complain first of a consequence, where a replay has shown the cause."""
        for finding in self._findings:
            steps = finding.counterexample.steps if finding.counterexample else []
            if finding.kind != "deadlock" and len(steps) == 2:
                first, second = (self._by_line.get(step.line or 0, []) for step in steps)
                apart = "cluster" if self._start.subject.cluster_size > 1 else "grid"
                distance = "block" if steps[0].block == steps[1].block else apart
                yield from for_conflict(self._code, Conflict(first, second, distance, finding.kind == "fence"))

    def _remedies(self, reading: Reading) -> Iterator[Remedy]:
        complaint, sites = reading.complaint, reading.subject.lowered.sites
        assert complaint
        here, there = (
            self._original(sites[site] if actor and actor.kind != "block" and site < len(sites) else None)
            for actor, site in ((complaint.actor, complaint.site), (complaint.other, complaint.other_site or 0))
        )
        if complaint.trouble == "fault" and here:
            yield from for_fault(self._code, here, complaint.message)
        if complaint.other:
            distance = _distance(reading.subject, complaint)
            yield from for_conflict(self._code, Conflict(there, here, distance, complaint.needs_fence))
        if complaint.trouble in ("phase", "deadlock") or complaint.kind == "synchronization":
            seen = [each for f in self._findings if f.counterexample for each in f.counterexample.barriers]
            yield from for_phases(self._code, seen)

    def _keeps_pairs(self, patch: _Patch, reading: Reading) -> bool:
        """A new barrier must meet only itself, or it would change what the old ones order."""
        code = Code(reading.subject.lowered)
        added = {(edit.site.line, text) for edit in _edits(patch) for text in (*edit.before, *edit.after)}
        new = [step for step in code.of_kind(*_BARRIERS) if (step.origin.site.line, step.origin.site.text) in added]
        text = edited(self._text, _edits(patch))
        for kind in {step.kind for step in new}:
            probed = with_probes(text, code, [step for step in new if step.kind == kind])
            if probed is None or not self.launch.accepts(reading, probed):
                return False
        return True

    def _extensions(self, patch: _Patch, reading: Reading, seen: frozenset[object]) -> Iterator[_Patch]:
        """One change that is enough is preferred to a start on several."""
        postponed = []
        for remedy in chain(self._remedies(reading), () if patch else self._witnessed()):
            longer = (*patch, remedy)
            key = frozenset(_edits(longer))
            if key in self._tried or not remedy.edits or len(self._tried) >= _MAX_TRIALS:
                continue
            self._tried.add(key)
            if (after := self._read(longer)) is None:
                continue
            if after.complaint is None:
                if self._keeps_pairs(longer, after):
                    yield longer
            elif remedy.only_orders and _is_a_start(after.complaint) and (gist := _gist(after)) not in seen:
                if patch:
                    yield from self._extensions(longer, after, seen | {gist})
                else:
                    postponed.append((longer, after, seen | {gist}))
        for start in postponed:
            yield from self._extensions(*start)

    def _trimmed(self, patch: _Patch) -> _Patch:
        """A later change may have made an earlier one needless."""
        patch = tuple(remedy._replace(edits=(edit,)) for remedy in patch for edit in remedy.edits)
        for remedy in patch if len(patch) > 1 else ():
            shorter = tuple(each for each in patch if each is not remedy)
            reading = self._read(shorter)
            if reading and reading.complaint is None and self._keeps_pairs(shorter, reading):
                patch = shorter
        return patch

    def patches(self) -> Iterator[_Patch]:
        """That the checker accepts. Raises `TimeoutError`."""
        if self._start.complaint:
            yield from map(self._trimmed, self._extensions((), self._start, frozenset([_gist(self._start)])))


def _change(edit: Edit) -> str:
    site = edit.site
    source = f" ({site.source[-1]})" if site.source else ""
    if edit.instead:
        return f"Line {site.line}{source} becomes `{edit.instead}`."
    side = "before" if edit.before else "after"
    return f"`{' '.join(edit.before or edit.after)}` is added {side} line {site.line}{source}."


def _established(entry: Entry, patch: _Patch) -> str:
    if entry.reference:
        return "The patched kernel is proved equal to the reference at this launch."
    if all(remedy.only_orders for remedy in patch):
        return (
            "The patch only adds order, and removes no work: each schedule of the patched kernel is one that the "
            "original had. Without a reference, nothing says that this is the order you meant."
        )
    return (
        "The patch changes a count, a mask or a parity of an mbarrier, and no instruction that computes or moves data. "
        "Without a reference, nothing says that each read sees the write you meant: a copy may be missing instead."
    )


def repair_ptx(entry: Entry, refuted: Result, options: Options, deadline: float) -> PtxPatch | None:
    """A patch that `check` proves for this launch, if one is found before `deadline` of `time.monotonic`."""
    file = entry.resolve(entry.target)
    text, now = read_source(file), time.monotonic()
    try:
        search = _Search(entry, text, refuted.findings, now + _SEARCH_SHARE * (deadline - now))
        for _, patch in zip(range(_MAX_PROOFS), search.patches(), strict=False):
            edits = sorted(_edits(patch), key=lambda edit: edit.site.line)
            # A decided branch is named by its line.
            after = edited(text, edits, new_lines=not search.launch.given.branch_decisions)
            if (left := deadline - time.monotonic()) <= 0:
                break
            (result,) = check_text([entry], after, replace(options, timeout=min(options.timeout, left)))
            if result.status == "proved":
                return PtxPatch(file, text, after, list(map(_change, edits)), result, _established(entry, patch))
    except TimeoutError:
        pass
    return None
