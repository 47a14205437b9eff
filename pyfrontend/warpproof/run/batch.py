"""Checks many entries: does once what they share, then gives each a worker."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from warpproof.errors import InputError
from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.names import obligation_file
from warpproof.report.schema import Report, Result
from warpproof.run.cache import own_sources
from warpproof.run.kept import is_generated
from warpproof.run.options import Options
from warpproof.run.workers import Activity, Link, Task, failure, run_tasks

_Job = Callable[[Entry, Options, Link], Result]


@contextmanager
def _importing() -> Iterator[None]:
    """Imports make no garbage, and a collector that visits their objects makes each worker copy them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()


def _prepare_out(entries: Sequence[Entry], out: Path) -> dict[str, Path]:
    files = {entry.name: obligation_file(entry, out) for entry in entries}
    for file in files.values():
        if file.exists() and not is_generated(file):
            raise InputError(f"{file} was not written by warpproof and would be replaced; choose another --out")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"--out {out}: cannot make the folder: {(error.strerror or '').lower()}") from None
    if not os.access(out, os.W_OK):
        raise InputError(f"--out {out}: the folder is not writable")
    return files


class Collector:
    """Prepares `--out`, and gathers the results of a run as they arrive."""

    def __init__(self, entries: Sequence[Entry], options: Options, on_result: Callable[[Result], None]) -> None:
        self._entries = {entry.name: entry for entry in entries}
        self._kept = _prepare_out(entries, options.out) if options.out else {}
        self._on_result = on_result
        self._results: dict[str, Result] = {}

    def add(self, result: Result) -> None:
        result.expect = self._entries[result.name].expect
        if result.name in self._kept and not result.theorems:
            with suppress(OSError):  # The proof of an earlier run is not about this launcher.
                self._kept[result.name].unlink()
        self._results[result.name] = result
        self._on_result(result)

    def report(self) -> Report:
        return Report(results=[self._results[name] for name in self._entries])


def _launcher_job(entry: Entry) -> _Job:
    from warpproof.inputs.arguments import read_arguments
    from warpproof.run.job import check_entry
    from warpproof.trace import preload

    source = entry.target if entry.is_ttir else entry.target.rpartition(":")[0]
    if entry.is_ttir or source.endswith(".py"):
        read_text(entry.resolve(source))
    if not entry.is_ttir:
        read_arguments(entry.args)
        preload()
    return check_entry


def _ptx_job(entry: Entry, options: Options) -> _Job:
    from warpproof.ptx.errors import MissingInput
    from warpproof.run.ptx_job import check_ptx_entry

    if options.kernel_only and not entry.native:
        raise InputError(
            "a PTX launch is checked by compiled code, which --kernel-only rules out; "
            "drop the flag, or set `native = true` in a suite"
        )
    for name in filter(None, (entry.target, entry.input)):
        if not entry.resolve(name).is_file():
            raise MissingInput("input_file_missing", f"cannot read {entry.resolve(name)}: there is no such file")
    if entry.reference:
        from warpproof.trace import preload

        with suppress(InputError):  # The worker says what is missing.
            preload()
    return check_ptx_entry


def _prepare(entry: Entry, options: Options) -> Task:
    """Imports what the entry needs and no more, and finds the quick mistakes before the first build of Lean."""
    job = _ptx_job(entry, options) if entry.is_ptx else _launcher_job(entry)
    return Task(entry.name, partial(job, entry, options))


def check_entries(
    entries: Sequence[Entry],
    options: Options,
    on_result: Callable[[Result], None] = lambda result: None,
    on_activity: Callable[[Sequence[Activity]], None] = lambda activities: None,
) -> Report:
    """A mistake in one entry becomes its result. Raises `InputError` for `options`, and `ToolchainError`."""
    collector = Collector(entries, options, on_result)
    tasks: list[Task] = []
    try:
        with _importing():
            for entry in entries:
                try:
                    tasks.append(_prepare(entry, options))
                except InputError as error:
                    collector.add(failure(entry.name, error))
        if tasks:
            # Both are remembered, so the workers inherit them.
            toolchain()
            if options.cache:
                own_sources()
            run_tasks(tasks, options, collector.add, on_activity)
    finally:
        gc.unfreeze()
    return collector.report()
