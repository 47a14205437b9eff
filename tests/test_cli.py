"""The command and the Python interface, used as a user does."""

import json
import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
import warpproof

FILL = ("check", "fill.ttir", "--contract", "fill.toml")
SPILL = ("check", "spill.ttir", "--contract", "fill.toml")

LAUNCHER = """\
import os
import torch
import triton
import triton.language as tl

print("imported")


@triton.jit
def double(x_ptr, n, BLOCK_M: tl.constexpr):
    offs = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)
    tl.store(x_ptr + offs, 2 * tl.load(x_ptr + offs), mask=offs < n)


def run(x):
    os.write(1, b"launching")
    double[(triton.cdiv(x.numel(), 64),)](x, x.numel(), BLOCK_M=64)


def crash():
    os._exit(7)


def hang():
    open("hanging", "w").close()
    while True:
        pass
"""


def write_suite(workspace, **entries):
    """Each entry is its target and any further lines."""
    (workspace / "k.py").write_text(LAUNCHER)
    tables = [
        f'[[kernel]]\nname = "{name}"\ntarget = "{target}"\n'
        + ('contract = "fill.toml"\n' if target.endswith(".ttir") else "")
        + "".join(f"{line}\n" for line in lines)
        for name, (target, *lines) in entries.items()
    ]
    (workspace / "suite.toml").write_text("\n".join(tables))


def results_of(finished):
    return {result["name"]: result for result in json.loads(finished.stdout)["results"]}


def test_version_and_help(command):
    assert command("--version").stdout.startswith("warpproof 0.")
    assert "--kernel-only" in command("check", "--help").stdout
    assert command().returncode == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["check", "absent.py:run"], "cannot read absent.py"),
        (["check", "k.py"], "FILE.py:FUNCTION"),
        (["check", "k.py:run", "--arg", "x"], "expected NAME=VALUE"),
        (["check", "k.py:run", "--arg", "x=f33[N]"], "unknown element type `f33`"),
        (["check", "k.py:rum"], "did you mean `run`?"),
        (["check", "fill.ttir"], "needs a written contract"),
        (["check", "k.ptx"], "PTX needs a launch"),
        (["check", "k.ptx", "--input", "input.json"], "cannot read k.ptx"),
        ([*FILL, "--assume", "N < 0"], "contradictory"),
        ([*FILL, "--timeout", "0"], "--timeout must be a positive number"),
        ([*FILL, "--jobs", "many"], "not a valid integer"),
        ([*FILL, "--only", "fill"], "not a .toml file"),
        ([*FILL, "--out", "fill.toml"], "cannot make the folder"),
        (["recheck", "absent"], "cannot read absent"),
        (["recheck", "."], "no Lean file"),
    ],
)
def test_bad_input_gets_one_message_and_exit_code_2(command, workspace, words, message):
    (workspace / "k.py").write_text(LAUNCHER)
    finished = command(*words)
    assert (finished.returncode, finished.stdout, finished.stderr.count(message)) == (2, "", 1)


def test_a_kept_proof_passes_recheck_until_its_kernel_is_altered(command, workspace):
    finished = command(*FILL, "--kernel-only", "--out", "out/deep")
    assert finished.returncode == 0 and "is in bounds and free of races for all N" in finished.stdout
    assert command("recheck", "out", "--kernel-only").returncode == 0
    (file,) = (workspace / "out").rglob("*.lean")
    text = file.read_text()
    assert "slt" in text
    file.write_text(text.replace("slt", "sle"))
    failed = command("recheck", "out")
    assert failed.returncode == 1 and "0 of 1 files pass" in failed.stdout


def test_out_loses_a_stale_proof_but_never_a_foreign_file(command, workspace):
    assert command(*FILL, "--out", "out").returncode == 0
    (file,) = (workspace / "out").iterdir()
    (workspace / "fill.ttir").write_text("not TTIR")
    assert command(*FILL, "--out", "out").returncode == 2 and not file.exists()
    file.write_text("-- mine")
    assert "not written by warpproof" in command(*FILL, "--out", "out").stderr and file.read_text() == "-- mine"


def test_a_faulty_launcher_gets_its_line_and_tuple_and_cannot_corrupt_the_json(command, workspace):
    (workspace / "k.py").write_text(LAUNCHER)
    words = ("check", "k.py:run", "--arg", "x=f32[seq_len]")
    finished = command(*words, "--json")
    finding = results_of(finished)["run"]["findings"][0]
    assert finished.returncode == 1 and "imported" in finished.stderr and "launching" in finished.stderr
    assert (finding["kind"], finding["location"]["line"]) == ("bounds", 12)
    shown = command(*words).stdout
    assert f"(seq_len={finding['counterexample']['dims']['seq_len']}, BLOCK_M=64)" in shown
    assert "--> k.py:12:" in shown and f" {'^' * len('tl.load(x_ptr + offs)')}" in shown


def test_bad_entries_do_not_cost_the_others(command, workspace):
    write_suite(
        workspace,
        absent=["absent.py:run"],
        crash=["k.py:crash"],
        fill=["fill.ttir"],
        spill=["spill.ttir", 'expect = "refuted"'],
    )
    finished = command("check", "suite.toml", "--json")
    results = results_of(finished)
    assert finished.returncode == 2 and "cannot read absent.py" in finished.stderr
    assert [result["status"] for result in results.values()] == ["inconclusive", "inconclusive", "proved", "refuted"]
    assert results["absent"]["input_error"] and "exit status 7" in results["crash"]["reason"]
    chosen = command("check", "suite.toml", "--only", "fill", "--only", "spill")
    assert chosen.returncode == 0 and chosen.stdout.endswith("2 checked: 1 proved, 1 refuted; all as expected\n")


def test_kernel_only_spares_native_entries(command, workspace):
    write_suite(workspace, strict=["fill.ttir"], native=["fill.ttir", "native = true"])
    results = results_of(command("check", "suite.toml", "--json", "--kernel-only"))
    headers = {name: Path(r["theorems"][0]["file"]).read_text().splitlines()[0] for name, r in results.items()}
    assert headers["strict"].endswith("(kernel-only)") and headers["native"].endswith("(native)")


def test_an_interrupted_run_resumes_from_the_cache(command, workspace):
    write_suite(workspace, fill=["fill.ttir"], hang=["k.py:hang"])
    words = [sys.executable, "-m", "warpproof", "check", "suite.toml", "--jobs", "1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not (workspace / "hanging").exists():
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        output, errors = process.communicate(timeout=120)
    assert process.returncode == 128 + signal.SIGTERM and errors.endswith("interrupted\n") and "proved" in output
    assert results_of(command("check", "suite.toml", "--only", "fill", "--json"))["fill"]["cached"]


def test_a_launcher_that_hangs_is_inconclusive(command, workspace):
    (workspace / "k.py").write_text(LAUNCHER)
    finished = command("check", "k.py:hang", "--timeout", "1")
    assert finished.returncode == 3 and "time" in finished.stdout


def test_progress_goes_to_a_terminal_only(command, monkeypatch):
    assert command(*SPILL).stderr == ""
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()
    words = [sys.executable, "-m", "warpproof", *SPILL, "--json", "--no-cache"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=theirs) as process, open(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # That is how a terminal ends.
            while chunk := screen.read(4096):
                shown += chunk
        assert json.load(process.stdout)["results"][0]["status"] == "refuted"
    assert b"of 90 s" in shown


def test_ttir_needs_neither_torch_nor_triton(workspace):
    script = """
import sys
sys.modules.update(torch=None, triton=None)
import warpproof
sys.exit(warpproof.check("fill.ttir", contract="fill.toml").exit_code)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=600).returncode == 0


def test_the_python_interface_returns_a_report_and_raises_on_bad_input(workspace):
    (workspace / "k.py").write_text(LAUNCHER)
    report = warpproof.check("k.py:run", args={"x": "f32[N]"}, assume="N % 64 == 0")
    assert isinstance(report, warpproof.Report) and report.exit_code == 0
    assert [(kernel.module, kernel.name) for kernel in report.results[0].kernels] == [("k", "double")]
    with pytest.raises(warpproof.InputError, match="no parameter `y`"):
        warpproof.check("k.py:run", args={"x": "f32[N]", "y": 0.5})
