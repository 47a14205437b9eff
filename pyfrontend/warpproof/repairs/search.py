"""Searches for a patch: mends one access at a time on the inputs so far, and learns an input from each failed proof."""

import ast
import itertools
from collections.abc import Iterator
from pathlib import Path

from warpproof.errors import Location
from warpproof.repairs import edits, proposals
from warpproof.repairs.code import Function, argument, is_access
from warpproof.repairs.conditions import Vocabulary, expressions_near
from warpproof.repairs.cover import masks_for
from warpproof.repairs.faults import Fault, first_faults, lanes_of
from warpproof.repairs.files import original
from warpproof.repairs.judge import Judge, Probes, why_not_proved
from warpproof.repairs.patches import Patch
from warpproof.repairs.proposals import Proposal
from warpproof.repairs.schema import Rejected
from warpproof.repairs.workers import Failed
from warpproof.report.schema import Result

_MAX_EDITS = 16
_MASKS_PER_ACCESS = 3
_MAX_REJECTIONS = 16
_MAX_CHECKS = 8


def _function_at(patch: Patch, location: Location) -> Function | None:
    file = Path(location.file).resolve()
    if file.suffix != ".py" or not file.is_file():
        return None
    return Function.around(file, dict(patch.texts).get(file) or original(file), location.line)


def _access_at(patch: Patch, location: Location | None) -> tuple[Function, ast.Call] | None:
    if location and (function := _function_at(patch, location)):
        for call in function.starting_at(location, ast.Call):
            if is_access(call) and argument(call, "pointer"):
                return function, call
    return None


class Search:
    def __init__(self, judge: Judge, refuted: Result, rejected: list[Rejected]) -> None:
        self._judge, self._rejected = judge, rejected
        self._checked = {Patch(): refuted}
        self._failed: set[Patch] = set()

    def run(self) -> tuple[Patch, Result] | None:
        """A new counterexample starts the search afresh, so that a wrong edit is replaced and not added to."""
        for _ in range(_MAX_CHECKS):
            patch = next(self._candidates(Patch()), None)
            if patch is None:
                break
            try:
                result = self._checked[patch] = self._judge.check(patch)
            except Failed as objection:
                self._reject(patch, objection)
                continue
            if result.status == "proved":
                return patch, result
            self._rejected.append(Rejected(changes=list(patch.changes), reason=why_not_proved(result)))
            self._judge.learn(result)
        return None

    def _reject(self, patch: Patch, objection: Failed) -> None:
        self._failed.add(patch)
        self._rejected.append(Rejected(changes=list(patch.changes), reason=str(objection)))

    def _candidates(self, patch: Patch, may_fill: bool = True) -> Iterator[Patch]:
        """Those that extend the patch, have no fault on any input so far, and pass the tests."""
        judge, checked = self._judge, self._checked.get(patch)
        if patch in self._failed or len(self._failed) >= _MAX_REJECTIONS or len(patch.changes) > _MAX_EDITS:
            return
        findings = checked.findings if checked else []
        places = [*(each.location for each in findings), *(r.location for each in findings for r in each.related)]
        try:
            faults = first_faults(judge.survey(patch), set(filter(None, places)))
            if patch.texts and not checked:
                judge.test(patch, is_whole=not faults)
        except Failed as objection:
            self._reject(patch, objection)
            return
        if not faults and not checked:
            yield patch
        for proposal in self._mendings(patch, faults):
            yield from self._extended(patch, proposal, may_fill)
        for finding in findings if may_fill and not faults else ():
            if finding.kind == "not_equivalent" and finding.location:
                function = _function_at(patch, finding.location)
                for proposal in proposals.neutral_lanes(function) if function else ():
                    yield from self._extended(patch, proposal, may_fill=False)

    def _extended(self, patch: Patch, proposal: Proposal, may_fill: bool) -> Iterator[Patch]:
        function = proposal.function
        text = edits.edited(function.text, proposal.changes)
        if text not in (None, function.text):
            yield from self._candidates(patch.with_text(function.file, text or "", proposal.description), may_fill)

    def _mendings(self, patch: Patch, faults: list[Fault]) -> Iterator[Proposal]:
        for operation, location in faults[0].wraps[:2] if faults else ():
            if function := _function_at(patch, location):
                yield from proposals.widenings(function, operation, location)
        accesses = [(fault, *found) for fault in faults if (found := _access_at(patch, fault.location))]
        for fault, function, access in accesses:
            if rival := _access_at(patch, fault.rival):
                yield from proposals.atomic_updates(function, access, rival[1])
        for fault, function, access in accesses:
            try:
                yield from self._masks(patch, fault, function, access)
            except Failed as failure:
                changes = [*patch.changes, f"{function.file.name}:{access.lineno}: any mask"]
                self._rejected.append(Rejected(changes=changes, reason=f"the lanes cannot be examined: {failure}"))
            if not fault.rival:
                yield from proposals.atomic_updates(function, access, None)

    def _masks(self, patch: Patch, fault: Fault, function: Function, access: ast.Call) -> Iterator[Proposal]:
        expressions = expressions_near(function, access)
        probes = Probes(fault.location, expressions)
        if lanes := lanes_of(self._judge.survey(patch, probes), fault):
            vocabulary = Vocabulary(function, access, expressions, lanes)
            masks = proposals.Masks(function, access, vocabulary, fault.dtype)
            for cover in itertools.islice(masks_for(lanes, list(vocabulary.conditions())), _MASKS_PER_ACCESS):
                yield from masks.proposals(cover)
