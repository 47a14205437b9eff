"""Has Lean check what the search found, and reports no more than Lean accepted or a replay showed."""

import time
from collections import Counter
from collections.abc import Mapping, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from warpproof.decide import reasons
from warpproof.decide.equivalence import Equivalence
from warpproof.decide.ladder import KernelKey, Ladder
from warpproof.decide.missing_assumption import missing_assumption
from warpproof.decide.provers import Provers
from warpproof.goals.generate import CHECKS, Check, launches_of
from warpproof.inputs.suite import Entry
from warpproof.lean.audit import Rejected, audit_file
from warpproof.lean.storage import write_atomically
from warpproof.obligation.evidence import path_evidence
from warpproof.obligation.names import module_name, obligation_file
from warpproof.obligation.writer import Claim, Section, obligation
from warpproof.refute.findings import describe
from warpproof.refute.onset import wrap_onset
from warpproof.refute.replay import Replayer
from warpproof.report.schema import KernelResult, Obligations, Result, Status, Theorem
from warpproof.report.stages import Stages
from warpproof.spec.launcher import Launcher
from warpproof.trace import trace_launcher
from warpproof.ttir.lifting import mismatch

_SEARCH_SHARE = 0.7
"""Of the time; Lean gets the rest."""
_EXTRAS_SECONDS = 10.0
_ONSET_SECONDS = 4.0
_SHOWN_GOALS = 3
_CLAIMS: dict[Check, Claim] = {"bounds": "in_bounds", "race": "race_free"}
_PART = "Part"


def _combined(statuses: list[Status]) -> Status:
    return "refuted" if "refuted" in statuses else "inconclusive" if "inconclusive" in statuses else "proved"


class _Verdict:
    def __init__(self, entry: Entry, launcher: Launcher, kernel_only: bool, deadline: float, provers: Provers) -> None:
        self._entry, self._launcher, self._kernel_only, self._deadline = entry, launcher, kernel_only, deadline
        now = time.monotonic()
        self._replayer = Replayer(launcher, None if entry.is_ttir else self._retrace, deadline)
        self._ladder = Ladder(launcher, self._replayer, kernel_only, now + (deadline - now) * _SEARCH_SHARE, provers)
        self._provers = provers
        launches = Counter((each.module, each.kernel.name) for path in launcher.paths for each in launches_of(path))
        self._launch_counts = dict(launches)
        self._lean_problem: str | None = None
        self._equivalence = Equivalence(entry, launcher, kernel_only, deadline) if entry.reference else None
        self._mistyped = {
            (launch.module, launch.kernel.name): place
            for launch in {id(each.kernel): each for path in launcher.paths for each in launches_of(path)}.values()
            if (place := mismatch(launch))
        }

    def _retrace(self, dims: Mapping[str, int]) -> Launcher:
        return trace_launcher(self._entry, self._deadline, at=dims)

    def _derived(self, kernel: KernelKey, check: Check | None = None) -> bool:
        proofs = [proof for proof in self._ladder.launches if proof.kernel == kernel]
        is_faithful = len(proofs) == self._launch_counts[kernel] and kernel not in self._mistyped
        return is_faithful and not any(proof.open_goals(check) for proof in proofs)

    def _sections(self) -> list[Section]:
        ladder = self._ladder
        if not (ladder.is_complete and ladder.coverage):
            return []
        lemmas = ladder.lemmas
        coverage = ladder.coverage.certificate(lemmas)

        def section(namespace: str, remark: str, claim: Claim, kernels: set[KernelKey]) -> Section:
            paths = []
            for owner in ladder.paths:
                if time.monotonic() > self._deadline:
                    raise TimeoutError
                paths.append(path_evidence(owner, claim, kernels, lemmas))
            return Section(namespace, remark, claim, coverage, paths)

        every = set(self._launch_counts)
        safe = {kernel for kernel in every if self._derived(kernel)}
        if safe == every:
            return [section("", "The launcher.", "safe", every)]
        whole = [check for check in CHECKS if all(self._derived(kernel, check) for kernel in every)]
        sections = [section("", "The launcher.", _CLAIMS[check], every) for check in whole[:1]]
        if safe:
            names = ", ".join(sorted(name for _, name in safe))
            remark = f"Only {names}. In place of each other launch, the buffers that it writes get arbitrary contents."
            sections.append(section(_PART, remark, "safe", safe))
        return sections

    def _audit(self, file: Path, names: list[str], stages: Stages) -> list[Theorem]:
        try:
            with stages.stage("lean"):
                return audit_file(file, names, kernel_only=self._kernel_only, timeout=self._deadline - time.monotonic())
        except TimeoutError:
            self._lean_problem = "out of time while Lean checked the certificates"
        except Rejected as error:
            self._lean_problem = f"a certificate was not accepted, which is a fault in warpproof: {error.message}"
        file.unlink(missing_ok=True)
        return []

    def result(self, file: Path, stages: Stages) -> Result:
        entry, ladder = self._entry, self._ladder
        result = Result(name=entry.name, status="inconclusive", expect=entry.expect)
        file.unlink(missing_ok=True)
        ladder.climb(stages)
        with stages.stage("certificates"):
            try:
                sections = self._sections()
            except TimeoutError:
                sections, self._lean_problem = [], "out of time while writing the certificates"
            text, names = obligation(module_name(entry), self._launcher, ladder.lemmas, sections, self._kernel_only)
            if sections:
                write_atomically(file, text.encode())
        with ThreadPoolExecutor(1) as lean:
            audited = lean.submit(self._audit, file, names, stages) if sections else None
            is_safe = all(map(self._derived, self._launch_counts))
            if self._equivalence and not ladder.refutations:
                self._equivalence.search(ladder.paths if is_safe and sections else None, stages)
            with stages.stage("explain"):
                self._explain(result, is_safe)
            result.theorems = audited.result() if audited else []
        if self._equivalence:
            self._equivalence.conclude(result, file, ladder.lemmas, sections, stages)
        self._judge(result)
        result.warnings += ladder.open_goals.warnings
        if self._provers.folder and result.status == "inconclusive":
            self._provers.open_goals = ladder.open_goals.texts(self._deadline)
        return result

    def _explain(self, result: Result, is_safe: bool) -> None:
        """What the report adds to the verdict. Lean runs meanwhile."""
        entry, launcher, ladder = self._entry, self._launcher, self._ladder
        limit = min(self._deadline, time.monotonic() + _EXTRAS_SECONDS)
        for refutation in ladder.refutations.values():
            assumption = None
            with suppress(TimeoutError):
                assumption = missing_assumption(entry, launcher, refutation, limit)
            result.findings.append(describe(launcher, refutation, assumption))
        result.inputs = list(launcher.inputs)
        result.scope = [*entry.assume, f"every tensor has at most {entry.max_elements} elements"]
        result.assumptions = list(dict.fromkeys([*launcher.assumptions, *(r.reason for r in launcher.rejections)]))
        if not ladder.refutations:
            distinct = {id(proof.launch.kernel): proof for proof in ladder.launches}
            try:
                result.unchecked = reasons.unchecked(list(distinct.values()))
            except TimeoutError:
                result.unchecked = ["the threads inside one program were not examined for conflicts"]
            result.unchecked += dict.fromkeys(
                line for proof in distinct.values() for line in proof.launch.kernel.unchecked
            )
        if is_safe:
            with suppress(TimeoutError):
                limit = min(self._deadline, time.monotonic() + _ONSET_SECONDS)
                replayer = Replayer(launcher, None if entry.is_ttir else self._retrace, limit)
                result.wraps_at = wrap_onset(launcher, ladder.launches, replayer, limit)

    def _judge(self, result: Result) -> None:
        ladder = self._ladder
        proved = {theorem.name.partition(".")[2] for theorem in result.theorems}
        refuted = {check for _, check in ladder.refutations}
        for check, claim in _CLAIMS.items():
            result.checks[check] = "refuted" if check in refuted else "proved" if claim in proved else "inconclusive"
        for kernel in self._launch_counts:
            status: Status = "inconclusive"
            if any((kernel, check) in ladder.refutations for check in CHECKS):
                status = "refuted"
            elif "safe" in proved or (f"{_PART}.safe" in proved and self._derived(kernel)):
                status = "proved"
            reason = self._reason(kernel) if status == "inconclusive" else None
            result.kernels.append(KernelResult(name=kernel[1], module=kernel[0], status=status, reason=reason))
        if self._equivalence:
            result.checks["equivalence"] = self._equivalence.status
        result.status = _combined(list(result.checks.values()))
        result.obligations = self._obligations(proved)
        if result.status == "inconclusive":
            first = next((kernel.reason for kernel in result.kernels if kernel.reason), None)
            result.reason = first or self._reason(None)
            undecided = [(proof, goal) for proof in ladder.launches for goal in proof.open_goals()]
            result.open_goals = [reasons.readable_goal(self._launcher, *item) for item in undecided[:_SHOWN_GOALS]]
        problem = self._launcher.reference and self._launcher.reference.problem
        if problem and problem != result.reason and result.checks["equivalence"] == "inconclusive":
            result.warnings.append(problem)

    def _reason(self, kernel: KernelKey | None) -> str:
        ladder = self._ladder
        if self._launcher.gaps and not ladder.coverage:
            return "; ".join(self._launcher.gaps)
        if kernel and kernel in self._mistyped:
            return f"{self._mistyped[kernel]}: a `tl.constexpr` size meets a narrow or unsigned integer; fix that size"
        undecided = [
            (proof, goal) for proof in ladder.launches if proof.kernel == kernel for goal in proof.open_goals()
        ]
        if undecided and ladder.needs_native:
            return "the proof needs `bv_decide`, which --kernel-only rules out"
        if undecided:
            return reasons.why_open(*undecided[0]) + " (out of time)" * ladder.timed_out
        if not ladder.is_complete:
            return "out of time in the search for certificates"
        if not ladder.coverage:
            return "could not prove that the traced paths cover the scope"
        return self._lean_problem or (self._equivalence and self._equivalence.reason) or "no theorem was proved"

    def _obligations(self, theorems: Set[str]) -> Obligations:
        """A goal counts as proved only if Lean checked it, as part of one of these theorems."""
        ladder = self._ladder
        whole = [check for check, claim in _CLAIMS.items() if claim in theorems]
        safe = {kernel for kernel in self._launch_counts if f"{_PART}.safe" in theorems and self._derived(kernel)}
        methods = [
            proof.method(goal)
            for proof in ladder.launches
            for goal in proof.goals.obligations
            if proof.kernel in safe or any(map(goal.serves, whole))
        ]
        if ladder.coverage and theorems:
            methods.append(next((lemma.tactic for lemma in ladder.coverage.lemmas), "certificate"))
        total = 1 + sum(len(proof.goals.obligations) for proof in ladder.launches)
        return Obligations(total=total, proved=len(methods), by=dict(sorted(Counter(methods).items())))


def decide(
    entry: Entry,
    launcher: Launcher,
    *,
    folder: Path,
    kernel_only: bool,
    deadline: float,
    stages: Stages,
    provers: Provers | None = None,
) -> Result:
    """Keeps the Lean file in `folder` if it proves anything. `deadline` is on the clock of `time.monotonic`."""
    verdict = _Verdict(entry, launcher, kernel_only, deadline, provers or Provers())
    return verdict.result(obligation_file(entry, folder), stages)
