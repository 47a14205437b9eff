"""Tries the removals one at a time, and keeps those that every launch allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from warpproof.ptx.steps import Step
from warpproof.relaxation import atomics, removals, reuse
from warpproof.relaxation.code import Code, place
from warpproof.relaxation.edits import Edit, edited, words
from warpproof.relaxation.launch import Launch
from warpproof.relaxation.outcome import Operation
from warpproof.relaxation.pairing import with_probes
from warpproof.relaxation.removals import Removal
from warpproof.report.schema import Finding
from warpproof.schedules.concessions import Reading
from warpproof.schedules.findings import findings_of
from warpproof.schedules.reasons import reason_for
from warpproof.schedules.search import Search as FaultSearch
from warpproof.schedules.subject import listed

NOT_RUN = "not_run"


class Refusal(NamedTuple):
    code: str
    reason: str
    launch: int | None = None
    edits: tuple[Edit, ...] = ()
    """That make the text which the checker rejects for that launch."""


@dataclass
class _Pass:
    edits: list[Edit] = field(default_factory=list)
    removed: list[Step] = field(default_factory=list)
    refused: dict[Removal, Refusal] = field(default_factory=dict)


class Reduced(NamedTuple):
    text: str
    operations: list[Operation]
    warnings: list[str]


class Search:
    def __init__(
        self, text: str, launches: Sequence[Launch], announce: Callable[[str], None], confirm: Callable[[str], bool]
    ) -> None:
        """The checker must accept each launch of `text`. `confirm` has the last word on each shorter text."""
        self._text, self._announce, self._confirm = text, announce, confirm
        self._launches = [(launch, launch.read(text)) for launch in launches]
        self._code = Code(self._launches[0][1].subject.lowered)
        standards = atomics.standards(self._code)
        self._standard = next((each for each in standards if self._passes(edited(text, each.edits), text)), None)
        self._runs: dict[Step, bool] = {}

    def _passes(self, text: str, known: str | None = None) -> bool:
        return text == known or all(launch.accepts(model, text) for launch, model in self._launches)

    def _lowered(self, edits: Sequence[Edit]) -> Code:
        return Code(self._launches[0][0].lower(edited(self._text, edits)))

    def _deletions(self, earlier: Sequence[Edit], removal: Removal) -> list[Edit]:
        edits = [*earlier, *map(removals.deletion, removal)]
        while removal[0].kind == "mbarrierWait" and (more := removals.orphans(self._code, self._lowered(edits))):
            edits += more
        return edits

    def _rejection(self, edits: Sequence[Edit]) -> Refusal | None:
        text = edited(self._text, edits)
        for index, (launch, model) in enumerate(self._launches):
            if launch.read_like(model, text).complaint:
                return Refusal("not_proved", "the checker does not accept the kernel without it", index, tuple(edits))
        return None

    def _is_run(self, step: Step, edits: Sequence[Edit]) -> bool:
        """`edits` make an accepted text, so any complaint is about the trap."""
        if step not in self._runs:
            trap = Edit(step.origin.site, instead=f"{words(step.origin.site).guard}trap;")
            self._runs[step] = self._rejection([*edits, trap]) is not None
        return self._runs[step]

    def _change(self, earlier: Sequence[Edit], edits: Sequence[Edit], removal: Removal) -> Refusal | None:
        """How the results might differ, although the shorter kernel is safe."""
        before, after = edited(self._text, earlier), edited(self._text, edits)
        probed = with_probes(before, self._lowered(earlier), removal)
        if probed is None or not self._passes(probed, before):
            return Refusal("changes_pairing", "other operations may then pair up differently, and read other writes")
        if not self._standard or not self._passes(edited(self._text, [*edits, *self._standard.edits]), after):
            return Refusal("orders_atomics", "it may order atomic operations whose results depend on their order")
        if not self._confirm(after):
            return Refusal("not_confirmed", "`check` does not prove the kernel without it")
        return None

    def _try(self, state: _Pass, removal: Removal) -> Refusal | None:
        if objection := removals.objection(self._code, removal):
            return Refusal("outside_model", objection)
        edits = self._deletions(state.edits, removal)
        if refusal := self._rejection(edits):
            return refusal
        if not all(self._is_run(step, edits) for step in removal):
            return Refusal(NOT_RUN, "no input runs " + ("it" if len(removal) == 1 else "all that would have to go"))
        if refusal := self._change(state.edits, edits, removal):
            return refusal
        state.edits = edits
        state.removed += [step for step in removal if step not in state.removed]
        return None

    def _pass(self, order: Sequence[Removal], settled: dict[Removal, Refusal]) -> _Pass:
        state = _Pass(refused=dict(settled))
        for number, removal in enumerate(order, 1):
            self._announce(f"{number}/{len(order)}")
            try:
                if removal not in settled and (refusal := self._try(state, removal)):
                    state.refused[removal] = refusal
            except TimeoutError:
                state.refused[removal] = Refusal("timeout", "the checker ran out of time without it")
        return state

    def _best_pass(self) -> _Pass:
        """One removal can block several others, so if it did, a second pass starts with those."""
        order = removals.removals(self._code)
        first = self._pass(order, {})
        blocked, settled = [], {}
        for removal, refusal in first.refused.items():
            try:
                alone = self._deletions([], removal)
                if len(refusal.edits) > len(alone) and not self._rejection(alone):
                    blocked.append(removal)
                elif refusal.code == "not_proved" and removal[0].kind not in removals.ARRIVALS:
                    settled[removal] = refusal._replace(edits=tuple(alone))
            except TimeoutError:
                settled[removal] = refusal
        if len(blocked) < 2:
            return first
        second = self._pass([*blocked, *(each for each in order if each not in blocked)], settled)
        return second if len(second.removed) > len(first.removed) else first

    def _fault(self, refusal: Refusal) -> tuple[Refusal, Finding | None]:
        """A complaint is a fault only once a replay has shown it."""
        for launch, model in self._launches[refusal.launch :] if refusal.edits else ():
            try:
                reading = launch.read_like(model, edited(self._text, refusal.edits))
                if reading.complaint is None:
                    continue
                refusal = refusal._replace(launch=[each for each, _ in self._launches].index(launch))
                search = FaultSearch(reading.subject, reading.complaint, launch.deadline())
                refusal = refusal._replace(reason=_doubt(reading, search))
                if witness := search.find():
                    # A bad address can only follow from another fault.
                    finding = min(findings_of(witness), key=lambda each: each.kind == "bounds")
                    return refusal._replace(code="fault", reason=_summary(finding)), finding
            except TimeoutError:
                pass
            break
        return refusal, None

    def run(self, replays: bool = True) -> Reduced:
        """Without `replays`, no fault is looked for behind a complaint."""
        best = self._best_pass()
        operations = {place(step.origin.site): _operation(step, removed=True) for step in best.removed}
        for number, (removal, refusal) in enumerate(best.refused.items(), 1):
            self._announce(f"fault {number}/{len(best.refused)}")
            refusal, fault = self._fault(refusal) if replays else (refusal, None)
            for step in removal:
                operation = operations.setdefault(place(step.origin.site), _operation(step, removed=False))
                if not operation.removed:
                    operation.code, operation.reason, operation.fault = refusal.code, refusal.reason, fault
                    operation.input = None if refusal.launch is None else self._launches[refusal.launch][0].name
        self._announce("stages")
        warnings = [*reuse.warnings(self._launches, self._text, self._code, best.removed)]
        warnings += removals.warnings(self._code, best.removed)
        unrun = [each.line for each in operations.values() if each.code == NOT_RUN]
        if best.removed and unrun:
            warnings.append(f"no input runs line {listed(sorted(unrun))}; a launch that does may need what is removed")
        if best.removed and self._standard and self._standard.warning:
            warnings.append(self._standard.warning)
        return Reduced(edited(self._text, best.edits), [operations[key] for key in sorted(operations)], warnings)


def _operation(step: Step, removed: bool) -> Operation:
    site, category = step.origin.site, removals.CATEGORIES[step.kind]
    return Operation(
        line=site.line, instruction=site.text, category=category, source=list(site.source), removed=removed
    )


def _doubt(reading: Reading, search: FaultSearch) -> str:
    assert reading.complaint
    return "not proved without it: " + reason_for(reading.subject, reading.complaint, search.doubted).text


def _summary(finding: Finding) -> str:
    places = [finding.location, *(each.location for each in finding.related[:1])]
    lines = sorted({each.line for each in places if each})
    return f"{finding.kind}: {finding.message}" + (f" (line{'s' * (len(lines) > 1)} {listed(lines)})" if lines else "")
