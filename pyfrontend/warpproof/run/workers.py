"""Runs each task in a forked process with a budget of its own, so that a crash or a hang costs one result."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path

from warpproof.errors import InputError, WarpproofError
from warpproof.processes import kill_family, resident_mib
from warpproof.report.schema import KernelResult, Result
from warpproof.run.options import Options

_POLL_SECONDS = 0.2
_MAX_GRACE_SECONDS = 10.0


@dataclass(frozen=True)
class _Budget:
    seconds: float
    kernels: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class _Secured:
    result: Result


class Link:
    """What a task knows of its supervisor."""

    def __init__(self, connection: Connection, started: float, scratch: Path) -> None:
        self.started = started
        """Budgets count from here, on the clock of `time.monotonic`."""
        self.scratch = scratch
        """A folder that is removed however the task ends."""
        self._connection = connection
        self._lock = threading.Lock()

    def enter(self, stage: str) -> None:
        self.send(stage)

    def claim(self, seconds: float, kernels: Sequence[tuple[str, str]]) -> None:
        """Replaces the budget. If the task fails, the kernels, each a module and a name, are reported as open."""
        self.send(_Budget(seconds, kernels))

    def secure(self, result: Result) -> None:
        """If the task fails later, this is reported, as inconclusive and with the failure as its reason."""
        self.send(_Secured(result))

    def send(self, message: str | _Budget | _Secured | Result) -> None:
        with self._lock:
            self._connection.send(message)


@dataclass(frozen=True)
class Task:
    name: str
    run: Callable[[Link], Result]


@dataclass(frozen=True)
class Activity:
    name: str
    stage: str
    seconds: float
    budget: float


def use_one_thread() -> None:
    """Nothing here does arithmetic on real tensors, and pools of threads are slow to start and unsafe to fork."""
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")


def failure(name: str, error: WarpproofError) -> Result:
    return Result(
        name=name,
        status="inconclusive",
        reason=str(error),
        code=getattr(error, "code", None),
        location=error.location,
        input_error=isinstance(error, InputError),
    )


def _end_with(supervisor: int) -> None:
    while os.getppid() == supervisor:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


def _work(task: Task, link: Link, supervisor: int) -> None:
    # In a session of its own, Ctrl-C reaches the supervisor alone, and one signal ends all that the task started.
    os.setsid()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=(supervisor,), daemon=True).start()
    # Standard output belongs to the report.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    tempfile.tempdir = str(link.scratch)
    try:
        result = task.run(link)
    except WarpproofError as error:
        result = failure(task.name, error)
    except (TimeoutError, MemoryError) as error:
        resource, code = ("time", "timeout") if isinstance(error, TimeoutError) else ("memory", "allocation_failed")
        result = Result(name=task.name, status="inconclusive", reason=f"ran out of {resource}", code=code)
    except BaseException as error:
        if os.environ.get("WARPPROOF_DEBUG") == "1":
            traceback.print_exc()
        frame = traceback.extract_tb(error.__traceback__)[-1]
        reason = f"internal error: {type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
        result = Result(name=task.name, status="inconclusive", reason=reason, code="tool_failure")
    with suppress(OSError, ValueError):
        sys.stderr.flush()
    link.send(result)


class _Worker:
    def __init__(self, task: Task, options: Options) -> None:
        self._name = task.name
        self._memory_limit_mib = options.memory_limit_mib
        self._budget = _Budget(options.timeout, ())
        self._stage = "start"
        self._secured = Result(name=task.name, status="inconclusive")
        self._peak_mib = 0.0
        self._started = self._measured = time.monotonic()
        self._scratch = Path(tempfile.mkdtemp(prefix="warpproof-"))
        context = multiprocessing.get_context("fork")
        self.connection, theirs = context.Pipe(duplex=False)
        link = Link(theirs, self._started, self._scratch)
        self._process = context.Process(target=_work, args=(task, link, os.getpid()))
        self._process.start()
        theirs.close()

    @property
    def activity(self) -> Activity:
        return Activity(self._name, self._stage, time.monotonic() - self._started, self._budget.seconds)

    def poll(self) -> Result | None:
        """The result, once there is one or there can be none."""
        result = self._receive() or self._overrun()
        if result is not None:
            result.seconds = round(time.monotonic() - self._started, 2)
            result.peak_mib = round(max([self._peak_mib, *(stage.peak_mib for stage in result.stages.values())]), 1)
            if result.status == "inconclusive" and not result.kernels:
                result.kernels = [
                    KernelResult(name=name, module=module, status="inconclusive", reason=result.reason)
                    for module, name in self._budget.kernels
                ]
        return result

    def _receive(self) -> Result | None:
        was_alive = self._process.is_alive()
        try:
            while self.connection.poll():
                message = self.connection.recv()
                if isinstance(message, Result):
                    return message
                if isinstance(message, _Budget):
                    self._budget = message
                elif isinstance(message, _Secured):
                    self._secured = message.result
                else:
                    self._stage = message
        except (EOFError, OSError):
            self._process.join(_POLL_SECONDS)
        if was_alive:
            return None
        code = self._process.exitcode or 0
        cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        return self._open("tool_failure", f"the worker crashed ({cause})")

    def _overrun(self) -> Result | None:
        now, budget = time.monotonic(), self._budget.seconds
        # A task that heeds its deadline needs a moment to hand over what it has.
        if now - self._started > budget + min(budget / 4, _MAX_GRACE_SECONDS):
            return self._open("timeout", f"ran out of time ({budget:g} s)")
        if now - self._measured >= _POLL_SECONDS and self._process.pid:
            self._measured = now
            self._peak_mib = max(self._peak_mib, resident_mib(self._process.pid))
            if self._peak_mib > self._memory_limit_mib:
                return self._open("memory_budget_exceeded", f"ran out of memory ({self._memory_limit_mib} MiB)")
        return None

    def _open(self, code: str, what: str) -> Result:
        result = self._secured
        result.status, result.code, result.reason = "inconclusive", code, f"{what} in the stage `{self._stage}`"
        return result

    def end(self) -> None:
        if pid := self._process.pid:
            if self._process.is_alive():
                kill_family(pid)
            # The children of a worker that crashed are no longer its family, but still its group.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
        self._process.join()
        self.connection.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


def run_tasks(
    tasks: Sequence[Task],
    options: Options,
    on_result: Callable[[Result], None] = lambda result: None,
    on_activity: Callable[[Sequence[Activity]], None] = lambda activities: None,
) -> list[Result]:
    """One result for each task, in their order. No process outlives the call, whatever it raises."""
    waiting = list(enumerate(tasks))[::-1]
    running: dict[int, _Worker] = {}
    results: dict[int, Result] = {}
    width = options.workers
    try:
        while waiting or running:
            while waiting and len(running) < width:
                index, task = waiting.pop()
                running[index] = _Worker(task, options)
            on_activity([worker.activity for worker in running.values()])
            wait([worker.connection for worker in running.values()], _POLL_SECONDS)
            for index, worker in list(running.items()):
                if (result := worker.poll()) is not None:
                    worker.end()
                    del running[index]
                    results[index] = result
                    on_result(result)
    finally:
        for worker in running.values():
            worker.end()
    return [results[index] for index in range(len(tasks))]
