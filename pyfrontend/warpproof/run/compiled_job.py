"""What one worker does with a launcher under `--ptx`: compile it, check it for all shapes, and check each launch."""

import copy
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from warpproof.compiled import Compilation, compile_launches
from warpproof.compiled.folder import keep_launches
from warpproof.compiled.verdict import Checked, merge, one_shape_only
from warpproof.errors import InputError, Unsupported, WarpproofError
from warpproof.inputs.suite import Entry
from warpproof.obligation.names import obligation_file
from warpproof.report.schema import Result, Stage
from warpproof.report.stages import Stages
from warpproof.run.options import Options
from warpproof.run.ptx_job import check_ptx_entry
from warpproof.run.workers import Link, failure

_Job = Callable[[Entry, Options, Link], Result]


class _Stint(Link):
    """A part of a task, with a budget of its own that starts now."""

    def __init__(self, whole: Link, seconds: float, kernels: Sequence[tuple[str, str]]) -> None:
        self.started, self.scratch = time.monotonic(), whole.scratch
        self._whole, self._kernels = whole, kernels
        self.claim(seconds, kernels)

    def enter(self, stage: str) -> None:
        self._whole.enter(stage)

    def secure(self, result: Result) -> None:
        """The result of a part says nothing of the whole."""

    def claim(self, seconds: float, kernels: Sequence[tuple[str, str]]) -> None:
        self._whole.claim(self.started - self._whole.started + seconds, self._kernels or kernels)


def _attempt(job: _Job, entry: Entry, options: Options, link: Link, tolerated: type[WarpproofError]) -> Result:
    """One part that is left open must not cost the verdicts of the others."""
    try:
        return job(entry, options, link)
    except tolerated as error:
        return msgspec.structs.replace(failure(entry.name, error), input_error=False)
    except TimeoutError:
        return Result(name=entry.name, status="inconclusive", reason="ran out of time", code="timeout")


def _add_stages(total: dict[str, Stage], more: dict[str, Stage], prefix: str = "") -> None:
    for name, stage in more.items():
        both = total.setdefault(prefix + name, Stage())
        both.seconds, both.peak_mib = round(both.seconds + stage.seconds, 3), max(both.peak_mib, stage.peak_mib)


def check_compiled_entry(entry: Entry, options: Options, link: Link, check_all_shapes: _Job) -> Result:
    if options.kernel_only and not entry.native:
        raise InputError(
            "--ptx checks launches by compiled code, which --kernel-only rules out; "
            "drop the flag, or set `native = true` in a suite"
        )
    stages = Stages(link.enter)
    with stages.stage("compile"):
        try:
            compilation = compile_launches(entry, link.started + options.timeout)
        except Unsupported as error:
            compilation = Compilation((), (), (), (error,))
    launches = compilation.launches
    entries = keep_launches(entry, launches, options.out)
    kernels = list(dict.fromkeys((launch.module, launch.kernel) for launch in launches))
    if any(launch.is_gluon for launch in launches):
        result = one_shape_only(entry, compilation)
    else:
        whole = msgspec.structs.replace(entry, at={}, contents=None)
        result = _attempt(check_all_shapes, whole, options, _Stint(link, options.timeout, kernels), Unsupported)
    if options.out and not result.theorems:
        obligation_file(entry, options.out).unlink(missing_ok=True)  # It would be an earlier run's.
    _add_stages(stages.measured, result.stages)
    unfinished = replace(compilation, gaps=(Unsupported("the check of the PTX did not end"),))
    link.secure(merge(copy.deepcopy(result), unfinished, [], entry))
    checked = []
    for launch, each in zip(launches, entries, strict=True):
        beside = replace(options, out=each.resolve(".") if options.out else None)
        # The user wrote neither file, so whatever is wrong with one is no mistake of theirs.
        own = _attempt(check_ptx_entry, each, beside, _Stint(link, options.timeout, kernels), WarpproofError)
        _add_stages(stages.measured, own.stages, "ptx ")
        checked.append(Checked(launch, each, own))
    result.stages = stages.measured
    return merge(result, compilation, checked, entry)
