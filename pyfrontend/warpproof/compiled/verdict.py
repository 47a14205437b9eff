"""One result from the check for all shapes and those of the compiled launches, in terms of the Python source."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from warpproof.compiled import Compilation
from warpproof.compiled.describe import DescribedLaunch
from warpproof.errors import Location
from warpproof.inputs.suite import Entry
from warpproof.ptx.flatten import flatten
from warpproof.ptx.parse import parse
from warpproof.ptx.shape import choose_entry
from warpproof.report.schema import CompiledLaunch, Finding, KernelResult, Result, Status
from warpproof.schedules.verdict import CHECKS

_TRITON = re.compile(r"[/\\]triton[/\\](language|experimental|tools)[/\\]")
_LINE = re.compile(r"\b(lines? \d)")


@dataclass(frozen=True)
class Checked:
    launch: DescribedLaunch
    entry: Entry
    result: Result


def _combined(statuses: Iterable[Status]) -> Status:
    seen = set(statuses)
    return "refuted" if "refuted" in seen else "inconclusive" if "inconclusive" in seen else "proved"


def _in_ptx(text: str) -> str:
    return _LINE.sub(r"PTX \1", text)


class _Lines:
    """From a line of PTX to the user's line that it came from."""

    def __init__(self, checked: Checked) -> None:
        self._checked = checked

    def python(self, place: Location | None) -> Location | None:
        if place is None:
            return None
        users = [each for each in self._sources.get(place.line, ()) if each.line and not _TRITON.search(each.file)]
        return next((each for each in users if os.path.isfile(each.file)), place)

    @cached_property
    def _sources(self) -> dict[int, tuple[Location, ...]]:
        module = parse(self._checked.launch.ptx, self._checked.entry.target)
        instructions = flatten(module, choose_entry(module, None)).instructions()
        return {each.site.line: each.site.source for each in instructions}


def _finding(finding: Finding, checked: Checked, lines: _Lines, entry: Entry) -> Finding:
    finding.message = f"in the PTX of `{checked.launch.kernel}`, {_in_ptx(finding.message)}"
    finding.location = lines.python(finding.location)
    finding.hint = finding.hint and _in_ptx(finding.hint).replace("in input.json", "with --assume and --contents")
    for related in finding.related:
        related.location = lines.python(related.location)
    if example := finding.counterexample:
        example.dims, example.kernel = dict(entry.at), checked.launch.kernel
        example.constants = dict(checked.launch.constants)
    return finding


def _reason(checked: Checked) -> str | None:
    result, indices = checked.result, checked.launch.open_indices
    if result.status != "inconclusive":
        return None
    reason = _in_ptx((result.reason or "").removeprefix(f"{result.location}: "))
    hint = f"; --contents can give the values of {', '.join(f'`{name}`' for name in indices)}" if indices else ""
    return f"in the PTX of `{checked.launch.kernel}`, {reason}{hint}"


def one_shape_only(entry: Entry, compilation: Compilation) -> Result:
    """What stands in for the check for all shapes if a kernel is written in Gluon."""
    names = ", ".join(dict.fromkeys(f"`{each.kernel}`" for each in compilation.launches if each.is_gluon))
    result = Result(name=entry.name, status="proved", all_shapes=False)
    result.unchecked = [f"every other shape, since Gluon ({names}) is checked only as compiled PTX"]
    if entry.reference:
        result.status = result.checks["equivalence"] = "inconclusive"
        result.reason = f"a launcher with a Gluon kernel ({names}) is not compared with its reference"
    return result


def _add_kernel(result: Result, launch: DescribedLaunch, status: Status, reason: str | None) -> None:
    for kernel in result.kernels:
        if (kernel.module, kernel.name) == (launch.module, launch.kernel):
            kernel.status = _combined([kernel.status, status])
            kernel.reason = kernel.reason or reason if kernel.status == "inconclusive" else None
            return
    # It is on no path that was traced for all shapes.
    status = _combined([status, "inconclusive" if result.all_shapes else "proved"])
    reason = reason or result.reason if status == "inconclusive" else None
    result.kernels.append(KernelResult(name=launch.kernel, module=launch.module, status=status, reason=reason))


def _add_launch(result: Result, checked: Checked, entry: Entry) -> None:
    launch, own, lines, reason = checked.launch, checked.result, _Lines(checked), _reason(checked)
    seen = {(finding.kind, finding.location) for finding in result.findings}
    findings = [_finding(finding, checked, lines, entry) for finding in own.findings]
    # Another configuration, or the check for all shapes, may have found the same fault.
    result.findings += [finding for finding in findings if (finding.kind, finding.location) not in seen]
    result.theorems += own.theorems
    result.assumptions += [f"For the PTX: {_in_ptx(text)}" for text in own.assumptions]
    goals = result.obligations
    goals.total, goals.proved = goals.total + max(1, own.obligations.total), goals.proved + own.obligations.proved
    goals.by = dict(Counter(goals.by) + Counter(own.obligations.by))
    _add_kernel(result, launch, own.status, reason)
    if reason and not result.reason:
        result.reason, result.code, result.location = reason, own.code, lines.python(own.location)
    result.compiled.append(
        CompiledLaunch(
            kernel=launch.kernel,
            target=entry.ptx or "",
            dims=dict(entry.at),
            constants=dict(launch.constants),
            status=own.status,
            reason=reason,
            ptx=str(checked.entry.resolve(checked.entry.target)),
            input=str(checked.entry.resolve(checked.entry.input or "")),
            location=launch.location,
        )
    )


def merge(result: Result, compilation: Compilation, launches: Sequence[Checked], entry: Entry) -> Result:
    """Adds the compiled launches to `result`, which is about all shapes. A check is proved only if it is in both."""
    if result.all_shapes:
        result.checks.setdefault("bounds", "inconclusive")
        result.checks.setdefault("race", "inconclusive")
    result.assumptions += compilation.assumptions
    result.warnings += compilation.warnings
    for checked in launches:
        _add_launch(result, checked, entry)
    for gap in compilation.gaps:
        result.unchecked.append(f"some launches as PTX: {gap}")
        if not result.reason:
            result.reason, result.location = f"for the PTX, {gap.message}", gap.location
        # Any kernel may have a launch among those that are missing.
        for kernel in (kernel for kernel in result.kernels if kernel.status == "proved"):
            kernel.status, kernel.reason = "inconclusive", f"for the PTX, {gap.message}"
    for check in CHECKS:
        statuses = [each.result.checks.get(check, "inconclusive") for each in launches]
        is_whole = launches and not compilation.gaps
        result.checks[check] = _combined(
            [result.checks.get(check, "proved"), *statuses, "proved" if is_whole else "inconclusive"]
        )
    result.status = _combined([result.status, *result.checks.values()])
    if result.status != "inconclusive":
        result.reason = result.code = result.location = None
    result.assumptions = list(dict.fromkeys(result.assumptions))
    result.cached = all(each.result.cached for each in launches) and (result.cached or not result.all_shapes)
    return result
