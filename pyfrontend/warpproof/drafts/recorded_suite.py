"""Turns recorded calls into a suite, and checks it in a process that the tests have not touched."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from warpproof.drafts.from_calls import General
from warpproof.drafts.launchers import add_launchers
from warpproof.drafts.suite_text import Draft, add_to_suite, table_text
from warpproof.errors import InputError
from warpproof.inputs.suite import Entry, load_suite
from warpproof.report.schema import Report


def save(file: Path, generals: Sequence[General]) -> list[Draft]:
    """Gives the entries that it added."""
    targets = add_launchers(file.with_name(f"{file.stem}_launchers.py"), generals)
    drafts = [replace(general.draft, target=target) for general, target in zip(generals, targets, strict=True)]
    return add_to_suite(file, drafts)


def _absolute(target: str, root: str = ".") -> str:
    source, _, name = target.rpartition(":")
    return f"{Path(root, source).resolve()}:{name}" if source.endswith(".py") else target


def _launches(entry: Entry, general: General) -> bool:
    """An entry for a kernel without a launcher has the kernel's name, as it was saved."""
    if general.grid is None:
        return _absolute(entry.target, entry.root) == _absolute(general.draft.target)
    return entry.name == general.draft.name or entry.name.rstrip("0123456789") == f"{general.draft.name}_"


def described_in(suite: Path, generals: Sequence[General]) -> tuple[list[Entry], list[General]]:
    """The entries of `suite` that take the place of drafts, and the drafts that remain."""
    entries = [entry for entry in load_suite(suite) if any(_launches(entry, general) for general in generals)]
    return entries, [general for general in generals if not any(_launches(entry, general) for entry in entries)]


def _portable(entry: Entry) -> str:
    """The entry of a launcher, for a suite in any folder."""
    table = msgspec.structs.asdict(entry)
    del table["root"]
    table |= {key: _absolute(table[key], entry.root) for key in ("target", "reference") if table[key]}
    if isinstance(entry.contents, str):
        table["contents"] = str(entry.resolve(entry.contents).resolve())
    return table_text(table)


def check(
    entries: Sequence[Entry], generals: Sequence[General], flags: Sequence[str], folder: Path
) -> tuple[Report, list[Draft]]:
    """Checks both as one suite, which it writes into `folder`."""
    suite = folder / "recorded.toml"
    suite.write_text("\n".join(map(_portable, entries)), encoding="utf-8")
    drafts = save(suite, generals)
    environment = dict(os.environ)
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, [*sys.path, *{entry.root for entry in entries}]))
    command = [sys.executable, "-m", "warpproof", "check", str(suite), "--json", *flags]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            output, _ = process.communicate()
        finally:
            process.terminate()  # Unlike a kill, this lets it end its workers.
    try:
        return msgspec.json.decode(output, type=Report), drafts
    except msgspec.DecodeError:
        raise InputError(f"`warpproof check` gave no report, and exited with {process.returncode}") from None
