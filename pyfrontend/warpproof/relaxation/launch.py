"""Puts variants of a kernel's text to the checker. Its answers steer a search; only Lean's theorem is reported."""

import functools
import os
import pickle
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from warpproof.errors import InputError, WarpproofError
from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.ptx.load import lower_launch
from warpproof.ptx.lowered import Lowered
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.run.workers import Activity, Link, Task, run_tasks
from warpproof.schedules.concessions import Reading, first_complaint, weakest_needed
from warpproof.schedules.subject import Subject

_Answer = TypeVar("_Answer")
Watcher = Callable[[Sequence[Activity]], None]


def read_source(file: Path) -> str:
    """With its own line ends."""
    read_text(file)  # For its errors.
    return file.read_bytes().decode("utf-8-sig")


class Launch:
    def __init__(self, entry: Entry, deadline: Callable[[], float]) -> None:
        """`deadline` is called before each question, and answers on the clock of `time.monotonic`."""
        self.entry, self.deadline = entry, deadline
        self.name = entry.input or ""
        self.given = read_input(read_text(entry.resolve(self.name)), self.name)
        # A search asks several things about one text.
        self.lower = functools.lru_cache(maxsize=4)(self._lower)

    def _lower(self, text: str) -> Lowered:
        module = parse(text, str(self.entry.resolve(self.entry.target)), self.given.entry)
        return lower_launch(module, self.given, self.entry.switches)

    def read(self, text: str) -> Reading:
        """With the concessions that `check` would make. Raises `TimeoutError`."""
        deadline = self.deadline()
        return weakest_needed(Subject(self.lower(text)), deadline)

    def read_like(self, model: Reading, text: str) -> Reading:
        """With the concessions of `model` and no others. Raises `TimeoutError`."""
        deadline = self.deadline()
        return Reading(*first_complaint(replace(model.subject, lowered=self.lower(text)), deadline))

    def accepts(self, model: Reading, text: str) -> bool:
        """For a text with probes, which may not suit the place where they are put."""
        try:
            return self.read_like(model, text).complaint is None
        except WarpproofError:
            return False


def check_text(entries: Sequence[Entry], text: str, options: Options, watch: Watcher = lambda _: None) -> list[Result]:
    """What `check` says of each entry, with `text` in the place of their common file."""
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder:
        file = Path(folder, Path(entries[0].target).name)
        file.write_bytes(text.encode())
        variants = [msgspec.structs.replace(entry, target=os.fspath(file)) for entry in entries]
        return check_entries(variants, options, on_activity=watch).results


def renewing(link: Link, seconds: float) -> Callable[[], float]:
    """A deadline that gives each question `seconds`, however long the worker has run."""

    def deadline() -> float:
        link.claim(time.monotonic() - link.started + seconds, ())
        return time.monotonic() + seconds

    return deadline


class Unfinished(WarpproofError):
    """A worker crashed, or ran out of time or memory."""


def supervised(
    name: str, work: Callable[[Link], _Answer], options: Options, watch: Watcher = lambda _: None
) -> _Answer:
    """Runs `work` in a worker, which is held to the limits of `options`."""
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder:
        file = Path(folder, "answer")

        def run(link: Link) -> Result:
            file.write_bytes(pickle.dumps(work(link)))
            return Result(name=name, status="inconclusive")

        (result,) = run_tasks([Task(name, run)], options, on_activity=watch)
        if result.reason:
            raise (InputError if result.input_error else Unfinished)(result.reason)
        answer: _Answer = pickle.loads(file.read_bytes())
        return answer
