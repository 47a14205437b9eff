"""Holds every patch of a launcher, whoever wrote it, to the same tests and the same proof."""

import ast
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

import msgspec

from warpproof.errors import Location, WarpproofError
from warpproof.inputs.suite import Entry
from warpproof.reference import trace_reference
from warpproof.reference.kernels import with_config
from warpproof.repairs.code import without_kernels
from warpproof.repairs.files import original
from warpproof.repairs.inputs import Input
from warpproof.repairs.patches import Patch, applied
from warpproof.repairs.points import Surveyor, Touches
from warpproof.repairs.runs import Visible, is_opaque, run
from warpproof.repairs.sampling import Inputs
from warpproof.repairs.schema import Evidence
from warpproof.repairs.work import Baseline, Counts, Tensors, lost_addresses
from warpproof.repairs.workers import Failed, in_worker
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.spec.launcher import Launcher, Path
from warpproof.trace import trace_launcher
from warpproof.trace.probes import probing

_SAMPLING_SHARE = 0.25
_RUN_SHARE = 0.25
"""Of the budget of one check."""
_NUDGED_INPUTS = 3


@dataclass(frozen=True)
class Probes:
    access: Location
    expressions: Sequence[str]


def why_not_proved(result: Result) -> str:
    if result.status == "refuted":
        finding = result.findings[0]
        return f"it is refuted: {finding.message}"
    if result.checks and all(status == "proved" for name, status in result.checks.items() if name != "equivalence"):
        return f"it is proved safe, but not equal to the reference: {result.reason}"
    return f"it is not proved: {result.reason}"


def _narrowings(launcher: Launcher) -> list[str]:
    return [*launcher.assumptions, *(rejection.reason for rejection in launcher.rejections)]


def _without_lines(sentence: str) -> str:
    return re.sub(r"(?<=\.py):\d+", "", sentence)


def _distinct(inputs: Iterable[Input]) -> list[dict[str, int]]:
    return list({str(given): dict(given.dims) for given in inputs}.values())


class Judge:
    """Its methods raise `Failed` with the objection to a patch, and `TimeoutError` after `deadline`."""

    def __init__(self, entry: Entry, options: Options, refuted: Result, deadline: float) -> None:
        self._entry, self._options, self.deadline = entry, options, deadline
        self._kernels = max(1, len(refuted.kernels))
        self._run_seconds = options.timeout * _RUN_SHARE
        # Only an entry with a reference has its returned tensors recorded.
        self._traced_entry = msgspec.structs.replace(entry, reference=entry.reference or entry.target)
        self._launcher, self._referenced = in_worker("trace", self._trace_original, self._budget(self._kernels))
        self._source = Inputs(self._launcher)
        self._paths: dict[tuple[Patch, Input], Path] = {}
        self._outcomes: dict[tuple[Patch, Input], Tensors] = {}
        self._baselines: dict[Input, Baseline] = {}
        self._inputs: list[Input] = []
        self.learn(refuted)
        limit = time.monotonic() + options.timeout * _SAMPLING_SHARE
        self._adopt(self._source.samples(self._inputs, self._surveyor, limit))

    @property
    def _surveyor(self) -> Surveyor:
        return Surveyor(self._launcher, self.deadline)

    def _budget(self, kernels: int = 1) -> Options:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return replace(self._options, timeout=min(self._options.timeout * kernels, left))

    def _trace(self, patch: Patch) -> Launcher:
        with applied(patch, self._entry.target):
            return trace_launcher(self._entry, self.deadline)

    def _trace_original(self) -> tuple[Launcher, set[int]]:
        """Also the arguments whose final contents the reference describes."""
        launcher = self._trace(Patch())
        is_in_place = self._entry.reference and not any(path.returns for path in launcher.paths)
        outputs = trace_reference(self._entry, launcher, self.deadline).outputs if is_in_place else ()
        return launcher, {output.buffer for path in outputs for output in path}

    def _trace_at(self, patch: Patch, inputs: Sequence[Input], probes: Probes | None) -> list[Path | str]:
        found: list[Path | str] = []
        probed = probing(probes.access, probes.expressions) if probes else nullcontext()
        with applied(patch, self._entry.target), probed:
            for given in inputs:
                try:
                    launcher = trace_launcher(self._traced_entry, self.deadline, given.dims)
                except WarpproofError as error:
                    found.append(str(error))
                    continue
                path = next(filter(given.takes, launcher.paths), None)
                excuses = [*(rejection.reason for rejection in launcher.rejections), *launcher.gaps, "no path is taken"]
                found.append(with_config(path, given.config) if path else excuses[0])
        return found

    def _traced(self, patch: Patch, inputs: Sequence[Input], probes: Probes | None = None) -> list[Path | str]:
        return in_worker("trace", lambda: self._trace_at(patch, inputs, probes), self._budget(self._kernels))

    def _paths_of(self, patch: Patch, probes: Probes | None = None) -> list[Path]:
        """What the patched launcher does on each input, with the kernels as Triton really specialises them."""
        known, inputs = {} if probes else self._paths, self._inputs
        missing = [given for given in inputs if (patch, given) not in known]
        for given, path in zip(missing, self._traced(patch, missing, probes) if missing else (), strict=True):
            if isinstance(path, str):
                raise Failed(f"it does not run at {given}: {path.rstrip('.')}")
            known[patch, given] = path
        return [known[patch, given] for given in inputs]

    def survey(self, patch: Patch, probes: Probes | None = None) -> list[list[Touches]]:
        """The accesses of every launch on every input."""
        surveyor, paths = self._surveyor, self._paths_of(patch, probes)
        return [launch for item in zip(paths, self._inputs, strict=True) for launch in surveyor.survey(*item)]

    def _adopt(self, inputs: Sequence[Input]) -> None:
        for given, path in zip(inputs, self._traced(Patch(), inputs) if inputs else (), strict=True):
            if isinstance(path, str):
                continue
            if given.is_small and (baseline := Baseline(path, given, self._run_seconds)).is_usable:
                self._baselines[given] = baseline
            elif given.is_small and not given.programs:
                continue
            self._paths[Patch(), given] = path
            self._inputs.append(given)

    def learn(self, refuted: Result) -> None:
        """Every later patch is also tried on the counterexamples of this check."""
        examples = [
            each.counterexample for each in refuted.findings if each.counterexample and each.counterexample.programs
        ]
        self._adopt([self._source.of_counterexample(example, self._surveyor) for example in examples])

    def _needs_test(self, tensor: Visible) -> bool:
        """A proof of equivalence settles the tensors that the reference describes."""
        return not (self._entry.reference and (tensor.is_returned or tensor.buffer in self._referenced))

    def _outcome(self, patch: Patch, given: Input) -> Tensors:
        if (patch, given) not in self._outcomes:
            seconds = min(2 * self._run_seconds, self._budget().timeout)
            outcome = run(self._paths[patch, given], given, "forward", seconds)
            if outcome.tensors is None:
                raise Failed(f"at {given} it {'is undefined' if outcome.is_faulty else 'does not finish in time'}")
            self._outcomes[patch, given] = outcome.tensors
        return self._outcomes[patch, given]

    def _compare(self, patch: Patch, baselines: Iterable[Baseline], counts: Counts, is_whole: bool) -> None:
        for baseline in baselines:
            if objection := baseline.objection(self._outcome(patch, baseline.given), counts, is_whole):
                kind = "faulty" if baseline.is_faulty else "fault-free"
                raise Failed(f"on the {kind} input {baseline.given}, {objection}")

    def test(self, patch: Patch, is_whole: bool = True) -> None:
        """A patch that is not whole is known to leave faults, and gets only the tests that those cannot spoil."""
        paths = dict(zip(self._inputs, self._paths_of(patch), strict=True))
        self._compare(patch, self._baselines.values(), self._needs_test, is_whole)
        if not is_whole:
            return
        if not self._entry.reference:
            self._require_testable(patch, [*paths.values(), *self._paths_of(Patch())])
            both = {given: (self._paths[Patch(), given], path) for given, path in paths.items()}
            if objection := lost_addresses(self._surveyor, both, self._baselines.keys()):
                raise Failed(objection)
        harmed = sorted(self._harmed(), key=lambda baseline: list(baseline.given.dims.values()).count(1))
        for baseline in harmed[:_NUDGED_INPUTS]:
            given, outcome = baseline.given, self._outcome(patch, baseline.given)
            if any(tensor.changed.any() for tensor in outcome.values() if self._needs_test(tensor)) and (
                objection := baseline.lost_influence(self._launcher.tensors, paths[given], outcome, self._needs_test)
            ):
                raise Failed(f"on the faulty input {given}, {objection}")

    def _harmed(self) -> list[Baseline]:
        return [baseline for baseline in self._baselines.values() if baseline.is_harmed]

    def _require_testable(self, patch: Patch, paths: Sequence[Path]) -> None:
        if not self._baselines:
            raise Failed("no input is small enough to compare its results with the original's; give a --reference")
        for file, text in patch.texts if any(map(is_opaque, paths)) else ():
            if ast.dump(without_kernels(text)) != ast.dump(without_kernels(original(file))):
                raise Failed("it changes a launcher in which PyTorch computes values, which the tests cannot follow")

    def check(self, patch: Patch) -> Result:
        """Under the original's contract. A theorem about fewer inputs would not count."""
        allowed = set(map(_without_lines, _narrowings(self._launcher)))
        for sentence in in_worker("trace", lambda: _narrowings(self._trace(patch)), self._budget(self._kernels)):
            if _without_lines(sentence) not in allowed:
                raise Failed(f"its proof would assume more than the original's: {sentence.rstrip('.')}")
        options = self._budget(self._kernels)
        with applied(patch, self._entry.target):
            return check_entries([self._entry], replace(options, timeout=options.timeout / self._kernels)).results[0]

    def evidence(self, patch: Patch) -> Evidence:
        """For a patch that has passed `test` and is proved."""
        clean = [baseline for baseline in self._baselines.values() if not baseline.is_faulty]
        evidence = Evidence(equal_to_reference="proved" if self._entry.reference else None)
        try:
            self._compare(patch, clean, lambda tensor: True, is_whole=True)
        except Failed as difference:
            evidence.notes.append(f"The results differ from the original's: {difference}.")
        else:
            evidence.unchanged_on_fault_free_inputs = "tested" if clean else None
            evidence.fault_free_inputs = _distinct(baseline.given for baseline in clean)
        if self._entry.reference:
            return evidence
        evidence.faulty_inputs = _distinct(each.given for each in self._baselines.values() if each.is_faulty)
        if not clean:
            evidence.notes.append("No fault-free input was found, so none could be compared.")
        if self._harmed():
            evidence.notes.append(
                "On some faulty inputs the fault spoils the original's results. "
                "Only a --reference can show that the new ones are those intended."
            )
        if large := dict.fromkeys(str(given) for given in self._inputs if given not in self._baselines):
            evidence.notes.append(f"Only addresses were compared at {', '.join(large)}.")
        if names := sorted({name.split(" ")[0] for each in self._baselines.values() for name in each.meaningless}):
            evidence.notes.append(f"The runs took these functions to be zero: {', '.join(names)}.")
        return evidence
