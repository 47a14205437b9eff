"""A worker that fails costs one result, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest
from warpproof.errors import InputError, Location, Unsupported
from warpproof.report.schema import Result
from warpproof.run.options import Options
from warpproof.run.workers import Task, run_tasks

SLEEPER = [sys.executable, "-c", "import time; time.sleep(600)"]


def succeed(link):
    return Result(name="good", status="proved")


def beside_a_good_task(run, **options):
    first, second = run_tasks([Task("bad", run), Task("good", succeed)], Options(jobs=1, **options))
    assert (first.name, first.status, second.status) == ("bad", "inconclusive", "proved")
    return first


def has_ended(pid):
    for _ in range(300):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.1)
    return False


def test_a_crash_ends_the_children_and_names_the_stage(tmp_path):
    def crash(link):
        (tmp_path / "pid").write_text(str(subprocess.Popen(SLEEPER).pid))
        link.enter("prove")
        link.claim(60, [("module", "kernel")])
        os.kill(os.getpid(), signal.SIGKILL)

    result = beside_a_good_task(crash)
    assert "crashed" in result.reason and "`prove`" in result.reason
    assert [(k.module, k.name, k.status) for k in result.kernels] == [("module", "kernel", "inconclusive")]
    assert has_ended(int((tmp_path / "pid").read_text()))


def test_a_hang_runs_out_of_the_budget_that_it_claimed():
    def hang(link):
        link.claim(0.25, [])
        time.sleep(600)

    assert "ran out of time (0.25 s)" in beside_a_good_task(hang).reason


def test_the_memory_of_children_counts():
    limit = psutil.Process().memory_info().rss // 2**20 + 100

    def grow(link):
        subprocess.run([sys.executable, "-c", "import time; held = b'x' * 600 * 2**20; time.sleep(600)"])

    result = beside_a_good_task(grow, memory_limit_mib=limit)
    assert "ran out of memory" in result.reason and result.peak_mib > limit


@pytest.mark.parametrize(
    ("error", "reason", "is_input"),
    [
        (InputError("no such function"), "no such function", True),
        (Unsupported("inline assembly", Location("k.py", 7)), "k.py:7: inline assembly", False),
        (TimeoutError(), "ran out of time", False),
        (KeyError("x"), "internal error: KeyError: 'x' (test_workers.py:", False),
        (SystemExit(0), "internal error: SystemExit", False),
    ],
)
def test_an_exception_becomes_a_result(error, reason, is_input):
    def fail(link):
        raise error

    result = beside_a_good_task(fail)
    assert result.reason.startswith(reason) and result.input_error == is_input


def test_workers_overlap_and_results_keep_their_order(tmp_path):
    def first(link):
        while not (tmp_path / "second").exists():
            time.sleep(0.01)
        return Result(name="first", status="refuted")

    tasks = [Task("first", first), Task("good", succeed)]
    results = run_tasks(tasks, Options(jobs=2), lambda result: (tmp_path / "second").touch())
    assert [result.status for result in results] == ["refuted", "proved"]


def test_output_goes_to_standard_error(capfd):
    def chatter(link):
        print("from Python")
        os.write(1, b"from C")
        return succeed(link)

    run_tasks([Task("good", chatter)], Options())
    captured = capfd.readouterr()
    assert captured.out == "" and "from Python" in captured.err and "from C" in captured.err


def test_an_interruption_ends_the_workers_and_removes_their_files(tmp_path):
    def linger(link):
        (tmp_path / "left").write_text(f"{os.getpid()} {subprocess.Popen(SLEEPER).pid} {tempfile.mkdtemp()}")
        link.enter("ready")
        time.sleep(600)

    def interrupt(activities):
        if activities[0].stage == "ready":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_tasks([Task("slow", linger)], Options(), on_activity=interrupt)
    worker, child, folder = (tmp_path / "left").read_text().split(" ", 2)
    assert has_ended(int(worker)) and has_ended(int(child)) and not Path(folder).exists()


def test_a_worker_does_not_outlive_a_killed_supervisor(tmp_path):
    script = """
import os, time
from warpproof.run.options import Options
from warpproof.run.workers import Task, run_tasks
run_tasks([Task("slow", lambda link: (print(os.getpid(), flush=True), time.sleep(600)))], Options())
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, env=environment) as supervisor:
        worker = int(supervisor.stderr.readline())
        supervisor.kill()
    assert has_ended(worker)
