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
from warpproof.report.schema import Report, Result
from warpproof.run.cache import own_sources
from warpproof.run.kept import is_generated
from warpproof.run.options import Options
from warpproof.run.workers import Activity, Task, failure, run_tasks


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
    from warpproof.decide import obligation_file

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


def _prepare(entry: Entry) -> None:
    """Finds the mistakes that are quick to find before the slow imports and the first build of Lean."""
    from warpproof.inputs.arguments import read_arguments
    from warpproof.trace import preload

    source = entry.target if entry.is_ttir else entry.target.rpartition(":")[0]
    if entry.is_ttir or source.endswith(".py"):
        read_text(entry.resolve(source))
    if not entry.is_ttir:
        read_arguments(entry.args)
        preload()


def check_entries(
    entries: Sequence[Entry],
    options: Options,
    on_result: Callable[[Result], None] = lambda result: None,
    on_activity: Callable[[Sequence[Activity]], None] = lambda activities: None,
) -> Report:
    """A mistake in one entry becomes its result. Raises `InputError` for `options`, and `ToolchainError`."""
    by_name = {entry.name: entry for entry in entries}
    results: dict[str, Result] = {}
    kept: dict[str, Path] = {}

    def finish(result: Result) -> None:
        result.expect = by_name[result.name].expect
        if result.name in kept and not result.theorems:
            with suppress(OSError):  # The proof of an earlier run is not about this launcher.
                kept[result.name].unlink()
        results[result.name] = result
        on_result(result)

    try:
        with _importing():
            from warpproof.run.job import check_entry

            if options.out:
                kept = _prepare_out(entries, options.out)
            for entry in entries:
                try:
                    _prepare(entry)
                except InputError as error:
                    finish(failure(entry.name, error))
        tasks = [Task(e.name, partial(check_entry, e, options)) for e in entries if e.name not in results]
        if tasks:
            # Both are remembered, so the workers inherit them.
            toolchain()
            own_sources()
            run_tasks(tasks, options, finish, on_activity)
    finally:
        gc.unfreeze()
    return Report(results=[results[entry.name] for entry in entries])
