"""Decides one launch, and reports no more than Lean accepted or a replay showed."""

import time
from dataclasses import replace
from pathlib import Path

from warpproof.lean.audit import Rejected
from warpproof.ptx.lowered import Lowered
from warpproof.report.schema import KernelResult, Obligations, Result
from warpproof.report.stages import Stages
from warpproof.schedules.subject import Subject
from warpproof.schedules.theorem import prove

CHECKS = ("bounds", "race", "synchronization", "lifetime")
_CHECK_OF_KIND = {"fence": "race", "deadlock": "synchronization"}
_LEAN_SHARE = 0.85
"""Of the time. If Lean needs more, a replay may still find a fault in the rest."""
_REPLAY_SHARE = 0.1
"""Of the time that is left, when the paths that input.json asks for are safe and only the others may have a fault."""


class _Verdict:
    def __init__(self, name: str, lowered: Lowered, file: Path, deadline: float, stages: Stages) -> None:
        self._file, self._deadline, self._stages = file, deadline, stages
        self._subject = Subject(lowered)
        self.proved: Subject | None = None
        self.result = Result(name=name, status="inconclusive", checks=dict.fromkeys(CHECKS, "inconclusive"))
        for each in lowered.assumptions:
            is_lifted = each.key == "representative_election" and len(self._subject.elections) > 1
            text = "elect.sync picks the first lane that takes part from one fixed lane on; any of the 32 will do."
            self.result.assumptions.append(text if is_lifted else each.text)

    def _give_up(self, code: str, reason: str) -> None:
        self.result.code, self.result.reason = code, reason

    def _prove(self, subject: Subject, share: float) -> None:
        with self._stages.stage("lean"):
            launches = [each.text for each in subject.elections]
            self.result.theorems = prove(self._file, launches, share * (self._deadline - time.monotonic()))
        self.proved = subject

    def _investigate(self, lean_ended: bool) -> None:
        # Imported here, so that a launch that is proved at once does not pay for them.
        from warpproof.schedules.concessions import Reading, on_fewer_paths, weakest_needed
        from warpproof.schedules.findings import findings_of
        from warpproof.schedules.reasons import reason_for
        from warpproof.schedules.search import Search

        with self._stages.stage("check"):
            reading = weakest_needed(self._subject, self._deadline) if lean_ended else Reading(self._subject, None)
            narrower = on_fewer_paths(reading, self._deadline) if reading.complaint else None
        subject, complaint = reading.subject, reading.complaint
        now = time.monotonic()
        deadline = now + (self._deadline - now) * _REPLAY_SHARE if narrower else self._deadline
        search = Search(subject, complaint, deadline)
        witness, is_late = None, False
        with self._stages.stage("refute"):
            try:
                if not subject.lower_bounds:
                    # The concession is for offsets that depend on data, but it would hide a constant one too.
                    strict = replace(subject, lower_bounds=True)
                    witness = Search(strict, complaint, deadline).glance()
                if not witness and (complaint or not lean_ended):
                    witness = search.find()
            except TimeoutError:
                is_late = True
        if witness:
            self.result.findings = findings_of(witness)
        elif narrower:
            self._prove(narrower.subject, 1)
            self.result.assumptions += narrower.assumptions
        elif complaint:
            reason = reason_for(subject, complaint, search.doubted)
            self._give_up(reason.code, reason.text + " (out of time)" * is_late)
            self.result.location = reason.location
        elif lean_ended:
            self._prove(subject, 1)
            self.result.assumptions += reading.assumptions
        else:
            raise TimeoutError

    def decide(self) -> None:
        try:
            try:
                self._prove(self._subject, _LEAN_SHARE)
            except (Rejected, TimeoutError) as error:
                self._investigate(lean_ended=isinstance(error, Rejected))
        except TimeoutError:
            self._give_up("timeout", "ran out of time before the checker had seen the whole launch")
        except Rejected as error:
            self._give_up("tool_failure", f"Lean did not accept the proof, which is a fault in warpproof: {error}")


def decide(
    name: str, lowered: Lowered, *, file: Path, deadline: float, stages: Stages
) -> tuple[Result, Subject | None]:
    """Also gives the reading that was proved, if any, and then keeps the Lean file. `deadline` is on the clock of
    `time.monotonic`."""
    verdict = _Verdict(name, lowered, file, deadline, stages)
    verdict.decide()
    result = verdict.result
    proved = len(result.theorems)
    result.obligations = Obligations(total=max(1, proved), proved=proved, by={"checker": proved} if proved else {})
    if result.theorems:
        result.status, result.checks = "proved", dict.fromkeys(CHECKS, "proved")
    for finding in result.findings:
        result.status = result.checks[_CHECK_OF_KIND.get(finding.kind, finding.kind)] = "refuted"
    result.kernels = [KernelResult(name=lowered.entry, status=result.status, reason=result.reason)]
    return result, verdict.proved
