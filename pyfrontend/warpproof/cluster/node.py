"""Checks one entry on a node.

A worker of Ray has threads, so it must not fork. It keeps a plain process, which imports PyTorch once and forks.
"""

import functools
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from warpproof.cluster.shipment import Shipment, files_under
from warpproof.cluster.software import packages_of, versions
from warpproof.errors import WarpproofError
from warpproof.inputs.suite import Entry
from warpproof.lean.storage import write_atomically
from warpproof.obligation.names import module_name
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.run.workers import Activity, failure, use_one_thread


@dataclass(frozen=True)
class Answer:
    result: Result
    scratch: str
    """The folder in which the result's files were: `out` and `goals`."""
    files: dict[str, bytes | None]
    """Those that are new, changed or gone, by their paths in `scratch`."""
    versions: dict[str, str | None]


class CheckerLost(Exception):
    """The process that checks was killed, which is no fact about the entry."""


def moved(result: Result, old: str, new: str) -> Result:
    """With `new` for `old` in every path, also inside sentences."""

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [*map(walk, value)]
        return value.replace(old, new) if isinstance(value, str) else value

    return msgspec.convert(walk(msgspec.to_builtins(result)), Result)


def _under(prefix: str, entry: Entry) -> Entry:
    fields = ("root", "target", "reference", "contract", "input", "reference_binding", "contents")
    values = {field: getattr(entry, field) for field in fields}
    paths = {field: prefix + path for field, path in values.items() if isinstance(path, str) and os.path.isabs(path)}
    return msgspec.structs.replace(entry, **paths)


def _check(entry: Entry, options: Options, goals: dict[str, bytes], prefix: str, directory: str) -> Answer:
    parent = os.getppid()

    def end_with_parent(activities: Sequence[Activity]) -> None:
        if os.getppid() != parent:
            raise SystemExit

    os.chdir(prefix + directory)
    with tempfile.TemporaryDirectory(prefix="warpproof-") as scratch:
        for name, data in goals.items():
            write_atomically(Path(scratch, "goals", module_name(entry), name), data)
        before = files_under(Path(scratch))
        try:
            options = replace(options, out=Path(scratch, "out"), proofs=Path(scratch, "goals"))
            (result,) = check_entries([_under(prefix, entry)], options, on_activity=end_with_parent).results
        except WarpproofError as error:
            result = failure(entry.name, error)
        after = files_under(Path(scratch))
    files = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    used = versions(["warpproof", *packages_of(entry, result)])
    return Answer(moved(result, prefix, "") if prefix else result, scratch, files, used)


def _serve() -> None:
    use_one_thread()
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as answers:
        # The user's code must not reach the pipes.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        while requests.peek(1):
            pickle.dump(_check(*pickle.load(requests)), answers)
            answers.flush()


@functools.cache
def _checker() -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-c", f"import {__name__} as node; node._serve()"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def check_on_node(entry: Entry, options: Options, shipment: Shipment, goals: dict[str, bytes]) -> Answer:
    request = entry, options, goals, shipment.unpack(), shipment.directory
    checker = _checker()
    assert checker.stdin and checker.stdout
    try:
        pickle.dump(request, checker.stdin)
        checker.stdin.flush()
        answer: Answer = pickle.load(checker.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        _checker.cache_clear()
        checker.kill()
        raise CheckerLost(f"the checking process ended with status {checker.wait()}") from None
    return answer
