"""Decides whether a launch that is proved safe equals its reference. Its theorems stand whatever happens here."""

import re
import struct
import time
from collections.abc import Iterator
from pathlib import Path

from warpproof.algebra.constants import OVER_THE_REALS, readings
from warpproof.errors import Location
from warpproof.lean.audit import Rejected
from warpproof.ptx.lowered import Lowered
from warpproof.ptx.program import leaves
from warpproof.ptx.syntax import Real
from warpproof.purpose.answers import Meaningless, Stopped, Stray, Unequal, compare
from warpproof.purpose.claim import Claim, leave_open
from warpproof.purpose.exponentials import Exponentials
from warpproof.purpose.launch import LaunchFacts
from warpproof.purpose.routines import calls
from warpproof.reference.kernels import literals_in
from warpproof.report.schema import Result
from warpproof.report.stages import Stages
from warpproof.schedules.subject import Subject, listed
from warpproof.schedules.theorem import prove

_LEAN_SHARE = 0.95
_DEFINED = "Nothing is claimed of inputs on which the reference divides by zero or leaves a function's domain."
_EXPF = "The instructions of CUDA's `expf` are read as the exponential, without the correction to its rounded log2(e)."
_OUTPUTS_ONLY = "What the kernel writes outside the outputs is not compared."
_ZERO_FILL = "A tensor map without an `oob_fill` fills with zeros."


def _routines(lowered: Lowered) -> Iterator[str]:
    if names := sorted({f"`{call.name.replace('lg2', 'log2')}f`" for call in calls(lowered.steps).values()}):
        yield f"The instructions of CUDA's {listed(names)} are read as the function that they approximate."


def _constants(claim: Claim, lowered: Lowered) -> Iterator[tuple[str, float]]:
    for operand in leaves(operand for step in lowered.steps for operand in step.origin.operands):
        if isinstance(operand, Real):
            bits = operand.pattern.to_bytes(operand.bits // 8, "little")
            yield f"f{operand.bits}", struct.unpack("<f" if operand.bits == 32 else "<d", bits)[0]
    for field, bits in lowered.binding.scalars.items():
        if (type := lowered.binding.claims[field].type) in ("f32", "f64"):
            yield type, struct.unpack("<f" if type == "f32" else "<d", bits)[0]
    for formula in (*claim.stages, *(formula for _, formula in claim.outputs)):
        yield from literals_in(formula)


class Comparison:
    def __init__(self, claim: Claim, subject: Subject, result: Result, deadline: float, stages: Stages) -> None:
        self._claim, self._subject, self._result = claim, subject, result
        self._deadline, self._stages = deadline, stages

    def _seconds(self) -> float:
        return self._deadline - time.monotonic()

    def _prove(self, file: Path) -> None:
        result, lowered, elections = self._result, self._subject.lowered, self._subject.elections
        with self._stages.stage("equivalence"):
            purpose = self._claim.text(self._subject)
            result.theorems = prove(file, [each.text for each in elections], _LEAN_SHARE * self._seconds(), purpose)
        result.checks["equivalence"] = "proved"
        result.obligations.total = result.obligations.proved = result.obligations.by["checker"] = len(result.theorems)
        result.assumptions += [
            *self._claim.assumptions,
            OVER_THE_REALS,
            _DEFINED,
            _OUTPUTS_ONLY,
            *readings(_constants(self._claim, lowered)),
            *_routines(lowered),
        ]
        result.assumptions += [_EXPF] * any(Exponentials(lowered.steps).parts())
        result.assumptions += [_ZERO_FILL] * any(each.oob_fill is None for each in lowered.given.tma_descriptors)

    def _unmet(self, unequal: Unequal) -> tuple[str, Location | None]:
        number, taken, _ = self._claim.outputs[unequal.output][0]
        element = f"output {number} at {taken.index(unequal.number)} is not shown to equal the reference"
        causes = [node for node in unequal.nodes if isinstance(node, Meaningless)]
        causes += [
            Meaningless(f"{self._subject.byte_name(node.owner, node.offset)} as {node.format}, which is no input")
            for node in unequal.nodes
            if isinstance(node, Stray)
        ][:1]
        if not causes:
            names = list(self._claim.inputs)
            sides = re.sub(r"\binput(\d+)\[", lambda found: f"{names[int(found[1])]}[", unequal.reason)
            return f"{element}: {sides}", self._subject.location(unequal.site)
        if cause := next((each for each in causes if each.site is not None), None):
            return f"{element}: it depends on {cause.why}", self._subject.location(cause.site)
        what = "is never written" if unequal.is_unwritten else f"depends on {causes[0].why}"
        return f"{element}: it {what}; for the reference, {self._claim.binding}", self._subject.location(unequal.site)

    def _refute(self, unequal: Unequal, subject: Subject) -> None:
        from warpproof.purpose.refutation import describe, doubts, find_difference

        try:
            with self._stages.stage("refute"):
                found = find_difference(self._claim, unequal, self._deadline)
        except TimeoutError:
            reason, location = self._unmet(unequal)
            return leave_open(self._result, "not_proven", f"{reason} (out of time)", location)
        if found is None:
            return leave_open(self._result, "not_proven", *self._unmet(unequal))
        holder = subject.lowered.objects[self._claim.outputs[unequal.output][0].tensor.allocation]
        stores = LaunchFacts(subject.lowered).stores(holder.name) if unequal.site is None else None
        finding = describe(found, self._claim, unequal, subject, stores[-1] if stores else None)
        if doubt := next(doubts(self._claim, unequal, subject), None):
            reason = f"on some inputs {finding.message}; that may be no fault, since {doubt}"
            return leave_open(self._result, "not_proven", reason, finding.location)
        self._result.status = self._result.checks["equivalence"] = "refuted"
        self._result.findings.append(finding)
        self._result.assumptions += self._claim.assumptions

    def _investigate(self, rejection: Rejected) -> None:
        for subject in self._subject.elections:
            with self._stages.stage("check"):
                answer = compare(subject.text, self._claim.text(subject), self._seconds())
            if isinstance(answer, Unequal):
                return self._refute(answer, subject)
            if isinstance(answer, Stopped):
                reason = f"the launch cannot be compared with its reference: {answer.reason}"
                return leave_open(self._result, "not_proven", reason, subject.location(answer.site))
        reason = f"Lean did not accept the proof of equivalence, which is a fault in warpproof: {rejection}"
        leave_open(self._result, "tool_failure", reason)

    def decide(self, file: Path) -> None:
        """`file` has the theorems of safety, and is replaced only by one that passes its own audit."""
        try:
            try:
                self._prove(file)
            except Rejected as rejection:
                self._investigate(rejection)
        except TimeoutError:
            leave_open(self._result, "timeout", "ran out of time while the launch was compared with its reference")
        except Exception as error:
            reason = f"the check of equivalence failed, which is a fault in warpproof: {error!r}"
            leave_open(self._result, "tool_failure", reason)
