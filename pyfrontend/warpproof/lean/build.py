"""Builds the Lean library, and shows on standard error how far that has come."""

import re
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from warpproof.errors import ToolchainError
from warpproof.processes import kill_family

_STEP = re.compile(r"\[(\d+)/(\d+)\]")
_LINES_IN_ERROR = 40
_STEPS_PER_LINE = 50


def announce(text: str) -> None:
    print(f"warpproof: {text}", file=sys.stderr, flush=True)


@contextmanager
def alone(lock_file: Path) -> Iterator[None]:
    """Keeps other processes out. The lock ends with its process, however that ends."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_file)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        announce("waiting for another process that is setting up Lean")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _display() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and now and then a line in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

        columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("", total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    due = 0

    def log(done: int, total: int) -> None:
        nonlocal due
        if done >= due:
            announce(f"built {done} of {total} parts")
            due = done + _STEPS_PER_LINE

    yield log


def build_library(lake: Path, project: Path, environment: Mapping[str, str]) -> None:
    """What an interrupted build has finished is kept for the next."""
    announce("building the Lean library; the first build takes minutes")
    last_lines: deque[str] = deque(maxlen=_LINES_IN_ERROR)
    with (
        _display() as show,
        subprocess.Popen(
            [lake, "build", "Warpproof", "Warpproof:shared", "oracle"],
            env=environment,
            cwd=project,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        try:
            for line in process.stdout or ():
                if step := _STEP.search(line):
                    show(int(step[1]), int(step[2]))
                if not line.startswith(("✔", "trace:")):
                    last_lines.append(line)
            process.wait()
        finally:
            if process.poll() is None:
                kill_family(process.pid)
    if process.returncode:
        raise ToolchainError(f"`lake build` failed in {project}:\n{''.join(last_lines)}")
