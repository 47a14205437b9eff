"""The check against a reference: a short search for a difference, then a proof, then a longer search."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from warpproof.algebra.constants import OVER_THE_REALS, readings
from warpproof.equivalence.attempt import Proof, prove
from warpproof.errors import Unsupported
from warpproof.goals.generate import launches_of
from warpproof.inputs.suite import Entry
from warpproof.lean.audit import Rejected, audit_file
from warpproof.lean.storage import write_atomically
from warpproof.obligation.names import module_name
from warpproof.obligation.writer import Section, obligation
from warpproof.prove.paths import PathProof
from warpproof.prove.tactics import Lemma
from warpproof.reference.kernels import constant_in, literals_in, parts
from warpproof.report.schema import Finding, Result, Status
from warpproof.report.stages import Stages
from warpproof.spec.launcher import FloatArgument, Launcher, Launches
from warpproof.spec.reference import Reference

_SHORT_SECONDS, _LONG_SECONDS = 3.0, 20.0
_RESERVE_SECONDS = 3.0
"""Kept for the report."""
_DEFINED = "Nothing is claimed of an element whose reference divides by zero or leaves a function's domain."
_TUNED = "An autotuned kernel runs once; the runs with which the tuner times its configurations are not modelled."


def _constants(launcher: Launcher, reference: Reference) -> Iterator[tuple[str, float]]:
    launches = [launch for path in launcher.paths for launch in launches_of(path)]
    for kernel in {id(launch.kernel): launch.kernel for launch in launches}.values():
        yield from filter(None, map(constant_in, parts(kernel.value)))
    for argument in (argument for launch in launches for argument in launch.arguments):
        if isinstance(argument, FloatArgument) and argument.value is not None:
            yield argument.dtype, argument.value
    for formula in {id(output.formula): output.formula for path in reference.outputs for output in path}.values():
        yield from literals_in(formula)


def assumptions(launcher: Launcher, reference: Reference) -> list[str]:
    """What a theorem of equivalence takes for granted."""
    calls = [command for path in launcher.paths for command in path.commands if isinstance(command, Launches)]
    return [
        OVER_THE_REALS,
        _DEFINED,
        *readings(_constants(launcher, reference)),
        *[_TUNED] * any(len(call.configs) > 1 for call in calls),
    ]


class Equivalence:
    def __init__(self, entry: Entry, launcher: Launcher, kernel_only: bool, deadline: float) -> None:
        self._entry, self._launcher, self._kernel_only, self._deadline = entry, launcher, kernel_only, deadline
        self._reference = launcher.reference or Reference(problem="the reference was not traced")
        self._finding: Finding | None = None
        self._proof: Proof | None = None
        self.status: Status = "inconclusive"
        self.reason = self._reference.problem or "equivalence is proved only of a launcher that is proved safe"

    def search(self, safe_paths: list[PathProof] | None, stages: Stages) -> None:
        """Without a derivation of safety, only a counterexample is looked for."""
        if self._entry.is_ttir:
            return
        from warpproof.reference.refutation import Refuter

        refuter = Refuter(self._entry, self._launcher, self._deadline - _RESERVE_SECONDS)
        with stages.stage("refute"), self._contained():
            self._finding = refuter.search(_SHORT_SECONDS)
        if not self._finding and safe_paths and not self._reference.problem:
            with stages.stage("equivalence"), self._contained():
                self._prove(safe_paths)
        if not self._finding and not self._proof:
            with stages.stage("refute"), self._contained():
                self._finding = refuter.search(_LONG_SECONDS)

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """The verdict on safety must not be lost to a failure here."""
        try:
            yield
        except Exception as error:
            self.reason = f"the check of equivalence failed, which is a fault in warpproof: {error!r}"

    def _prove(self, paths: list[PathProof]) -> None:
        try:
            self._proof = prove(self._launcher, paths, kernel_only=self._kernel_only)
        except Unsupported as obstacle:
            self.reason = str(obstacle)
        except TimeoutError:
            self.reason = "out of time in the search for a proof of equivalence"

    def conclude(
        self, result: Result, file: Path, lemmas: Sequence[Lemma], sections: Sequence[Section], stages: Stages
    ) -> None:
        """`file` has the audited theorems of safety, and is replaced only by one that passes its own audit."""
        if self._finding:
            self.status = "refuted"
            result.findings.append(self._finding)
        elif self._proof and result.theorems:
            module, proof = module_name(self._entry), self._proof
            text, names = obligation(
                module, self._launcher, lemmas, sections, self._kernel_only, proof.imports, proof.blocks
            )
            self._audit(result, file, text, names, stages)

    def _audit(self, result: Result, file: Path, text: str, names: list[str], stages: Stages) -> None:
        draft = file.with_name(f"{file.stem}_Equivalence.lean")
        write_atomically(draft, text.encode())
        try:
            with stages.stage("lean"):
                seconds = self._deadline - time.monotonic()
                theorems = audit_file(draft, names, kernel_only=self._kernel_only, timeout=seconds)
        except TimeoutError:
            self.reason = "out of time while Lean checked the proof of equivalence"
        except Rejected as error:
            self.reason = f"a proof of equivalence was not accepted, which is a fault in warpproof: {error.message}"
        else:
            draft.replace(file)
            for theorem in theorems:
                theorem.file = str(file)
            self.status, result.theorems = "proved", theorems
            result.assumptions += assumptions(self._launcher, self._reference)
        finally:
            draft.unlink(missing_ok=True)
