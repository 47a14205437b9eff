"""What one worker does with one refuted entry. It runs none of the user's code itself."""

import time

from warpproof.inputs.suite import Entry
from warpproof.repairs.files import diff_of, original
from warpproof.repairs.schema import Evidence, PatchedFile, Repair
from warpproof.repairs.synthesizer import Synthesizer
from warpproof.repairs.workers import Failed
from warpproof.report.schema import Result
from warpproof.run.options import Options
from warpproof.run.workers import Link

NO_SOURCE = "TTIR is a compiler's output; repair the launcher that it comes from"
_CHECK_BUDGETS = 3
"""For a repair, its first check included, and again for each attempt of a synthesizer."""
_HANDOVER_SHARE = 0.1
"""Of the budget of one check. A step that is cut short needs a moment to end."""


def _offer(repair: Repair, files: list[PatchedFile], changes: list[str], after: Result, evidence: Evidence) -> None:
    repair.status, repair.after, repair.evidence = "repaired", after, evidence
    repair.files, repair.diff, repair.changes = files, diff_of(files), changes


class _Job:
    def __init__(self, entry: Entry, options: Options, refuted: Result, link: Link) -> None:
        self._entry, self._options, self._refuted, self._link = entry, options, refuted, link
        self._budget = _CHECK_BUDGETS * options.timeout * max(1, len(refuted.kernels))
        self.repair = Repair(name=entry.name, status="refuted", before=refuted)

    def _claim(self, seconds: float) -> float:
        """The deadline."""
        self._link.claim(time.monotonic() - self._link.started + seconds, ())
        return time.monotonic() + seconds - _HANDOVER_SHARE * self._options.timeout

    def of_ptx(self) -> None:
        from warpproof.repairs.ptx import repair_ptx

        patch = repair_ptx(self._entry, self._refuted, self._options, self._claim(self._budget - self._refuted.seconds))
        if patch is None:
            raise Failed("no barrier, wait or fence was found that removes the fault")
        evidence = Evidence(equal_to_reference="proved" if self._entry.reference else None)
        evidence.notes += [] if self._entry.reference else [patch.established]
        file = PatchedFile(path=str(patch.file.resolve()), before=patch.before, after=patch.after)
        _offer(self.repair, [file], patch.changes, patch.result, evidence)

    def of_launcher(self, synthesizer: Synthesizer | None) -> None:
        from warpproof.repairs.judge import Judge
        from warpproof.repairs.search import Search
        from warpproof.repairs.synthesis import Synthesis

        entry, refuted, rejected = self._entry, self._refuted, self.repair.rejected
        judge = Judge(entry, self._options, refuted, self._claim(self._budget - refuted.seconds))

        def renew_budget() -> None:
            judge.deadline = self._claim(self._budget)

        if synthesizer:
            found = Synthesis(entry, self._options, judge, refuted, rejected).run(synthesizer, renew_budget)
        else:
            found = Search(judge, refuted, rejected).run()
        if found is None:
            raise Failed("no patch passed" if rejected else "no mask, cast or atomic update removes the fault")
        patch, after = found
        files = [PatchedFile(path=str(file), before=original(file), after=text) for file, text in patch.texts]
        _offer(self.repair, files, list(patch.changes), after, judge.evidence(patch))


def repair_entry(
    entry: Entry, options: Options, refuted: Result, synthesizer: Synthesizer | None, link: Link
) -> Repair:
    link.enter("repair")
    job = _Job(entry, options, refuted, link)
    try:
        if entry.is_ttir:
            raise Failed(NO_SOURCE)
        if entry.is_ptx:
            job.of_ptx()
        else:
            job.of_launcher(synthesizer)
    except (Failed, TimeoutError) as failure:
        job.repair.reason = str(failure) if isinstance(failure, Failed) else "time ran out"
    return job.repair
