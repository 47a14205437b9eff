"""Measuring and ending a process together with everything that it started."""

import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil


def _family(pid: int) -> list[psutil.Process]:
    try:
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    except psutil.Error:
        return []


def resident_mib(pid: int) -> float:
    """The resident memory of a process and its descendants."""
    total = 0
    for process in _family(pid):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 2**20


def kill_family(pid: int) -> None:
    for process in _family(pid):
        with suppress(psutil.Error):
            process.kill()


def run_to_end(
    command: Sequence[str | Path],
    environment: Mapping[str, str],
    *,
    timeout: float | None = None,
    folder: Path | None = None,
) -> subprocess.CompletedProcess[str]:
    """Like `subprocess.run`, but a time-out or an interruption ends the grandchildren too."""
    with subprocess.Popen(
        command,
        env=environment,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            output, errors = process.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"{Path(command[0]).name} ran out of time") from None
        finally:
            if process.poll() is None:
                kill_family(process.pid)
    return subprocess.CompletedProcess(command, process.returncode, output, errors)
