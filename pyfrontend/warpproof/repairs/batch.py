"""Checks many entries, then gives each refuted one a worker that looks for its patch."""

import importlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.obligation.names import obligation_file
from warpproof.repairs.files import read_exactly, write_exactly, write_in_place
from warpproof.repairs.job import NO_SOURCE, repair_entry
from warpproof.repairs.schema import Repair, RepairReport
from warpproof.repairs.synthesizer import Synthesizer
from warpproof.repairs.workers import Answer, task_for
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.options import Options, require
from warpproof.run.workers import Activity, run_tasks

_SUPERVISOR_MIB = 2048
"""On top of the limit that each step has for itself."""


def _is_launcher(entry: Entry) -> bool:
    return not (entry.is_ptx or entry.is_ttir)


def _require_repairable(entries: Sequence[Entry], synthesizer: Synthesizer | None) -> None:
    if any(map(_is_launcher, entries)):
        require("repairing a launcher", "triton", "torch", "triton", "libcst")
    elif all(entry.is_ttir for entry in entries):
        raise InputError(NO_SOURCE)
    elif synthesizer:
        raise InputError("--synthesizer takes a Triton launcher, not PTX")


def repair_entries(
    entries: Sequence[Entry],
    options: Options,
    synthesizer: Synthesizer | None = None,
    on_repair: Callable[[Repair], None] = lambda repair: None,
    on_activity: Callable[[Sequence[Activity]], None] = lambda activities: None,
) -> RepairReport:
    """Writes no source file. Raises `InputError` and `ToolchainError` as `check_entries` does."""
    _require_repairable(entries, synthesizer)
    by_name = {entry.name: msgspec.structs.replace(entry, expect="proved") for entry in entries}
    repairs: dict[str, Repair] = {}

    def checked(result: Result) -> None:
        repairs[result.name] = Repair(name=result.name, status=result.status, before=result, seconds=result.seconds)
        if result.status != "refuted":
            on_repair(repairs[result.name])

    def searched(result: Result) -> None:
        repair = repairs[result.name] = result.value if isinstance(result, Answer) else repairs[result.name]
        repair.reason = repair.reason or result.reason
        repair.seconds = round(repair.before.seconds + result.seconds, 2)
        if options.out and repair.status != "repaired" and (repair.rejected or result.reason):
            repair.before.theorems = []
            with suppress(OSError):  # It may be about a rejected patch.
                obligation_file(by_name[result.name], options.out).unlink()
        on_repair(repair)

    results = check_entries(list(by_name.values()), options, checked, on_activity).results
    refuted = [result for result in results if result.status == "refuted"]
    if any(_is_launcher(by_name[result.name]) for result in refuted):
        importlib.import_module("warpproof.repairs.search")  # Once, for all the workers.
    tasks = [task_for(r.name, partial(repair_entry, by_name[r.name], options, r, synthesizer)) for r in refuted]
    supervised = replace(options, memory_limit_mib=options.memory_limit_mib + _SUPERVISOR_MIB)
    run_tasks(tasks, supervised, searched, on_activity)
    return RepairReport(results=[repairs[name] for name in by_name])


def _own_file(entry: Entry) -> Path | None:
    name = entry.target if entry.is_ptx else entry.target.rpartition(":")[0]
    return entry.resolve(name) if entry.is_ptx or name.endswith(".py") else None


class Destination:
    """Where patched source goes. Mistakes are found when it is made, before any work is done."""

    def __init__(self, entries: Sequence[Entry], output: Path | None, write: bool) -> None:
        self._entries, self._output, self._write = entries, output, write
        if output is None:
            return
        if len(entries) > 1:
            raise InputError("-o names one file; choose one entry of the suite with --only")
        if output.is_dir() or not output.parent.is_dir():
            raise InputError(f"-o {output}: {'that is a folder' if output.is_dir() else 'its folder does not exist'}")
        entry = entries[0]
        named = [name.rpartition(":")[0] or name for name in (entry.reference, entry.input) if name]
        self._require_other(output, [*filter(None, [_own_file(entry)]), *map(entry.resolve, named)])

    @staticmethod
    def _require_other(output: Path, sources: Sequence[Path]) -> None:
        if output.exists() and any(source.exists() and output.samefile(source) for source in sources):
            raise InputError(f"-o {output} is a source file; only --write changes one")

    def save(self, report: RepairReport) -> list[Path]:
        """The files written. A kernel that is proved as it is gives `output` a copy of its file."""
        files = [file for repair in report.results for file in repair.files]
        written = []
        if output := self._output:
            own = _own_file(self._entries[0]) if report.results[0].status == "proved" else None
            if len(files) > 1:
                raise InputError(
                    f"the patch changes {len(files)} files, and -o names one; apply the diff or use --write"
                )
            self._require_other(output, [Path(file.path) for file in files])
            for text in [read_exactly(own)] if own else [file.after for file in files]:
                write_exactly(output, text)
                written.append(output)
        if self._write:
            write_in_place(files)
            written += dict.fromkeys(Path(file.path) for file in files)
        return written
