"""Repairs of Triton kernels from end to end, and patches that must not be offered."""

import importlib
import json
import re
import sys
import time
from pathlib import Path

import pytest
import warpproof
from chat_server import ChatServer
from click.testing import CliRunner
from warpproof.commands.repair import repair
from warpproof.repairs.judge import Judge
from warpproof.repairs.patches import Patch
from warpproof.repairs.workers import Failed
from warpproof.run.options import Options
from warpproof.run.targets import entries_of

TIMEOUT = 1800
HEADER = "import torch\nimport triton\nimport triton.language as tl\n\n\n@triton.jit\n"
PEAKS = f"""{HEADER}def peaks(x, out, n, BLOCK: tl.constexpr):
    offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + offs)  # One tile.
    tl.store(out + tl.program_id(0), tl.max(values))


def run(x):
    out = x.new_empty(triton.cdiv(len(x), 4))
    peaks[(len(out),)](x, out, len(x), BLOCK=4)
    return out
"""
MASKED = 'tl.load(x + offs, mask=offs < n, other=-float("inf"))'
ROWS = f"""{HEADER}def first_column(x, out, stride):
    row = tl.program_id(0)
    tl.store(out + row, tl.load(x + row * stride))


def run(x):
    out = x.new_empty(len(x))
    first_column[(len(x),)](x, out, x.stride(0))
    return out
"""
TOTAL = f"""{HEADER}def total(x, out):
    tl.store(out, tl.load(out) + tl.load(x + tl.program_id(0)))


def run(x):
    out = x.new_zeros(1)
    total[(len(x),)](x, out)
    return out
"""


def fenced(text):
    return f"Here it is.\n```python\n{text}```\n"


def test_the_command_prints_a_diff_and_leaves_the_source(workspace):
    source = PEAKS.replace("\n", "\r\n").encode()
    Path("k.py").write_bytes(source)
    words = ["k.py:run", "--arg", "x=f32[N]", "-o", "fixed.py", "--timeout", TIMEOUT, "--out", "kept"]
    done = CliRunner().invoke(repair, list(map(str, words)), standalone_mode=False, catch_exceptions=False)
    assert done.return_value == 0
    assert done.stdout.startswith("--- a/k.py\n+++ b/k.py\n")
    assert f"\n+    values = {MASKED}  # One tile." in done.stdout
    assert re.search(r"unchanged on fault-free inputs: tested, not proved, at .*\(N=4\)", done.stderr)
    assert Path("k.py").read_bytes() == source
    assert Path("fixed.py").read_bytes() == source.replace(b"tl.load(x + offs)", MASKED.encode())
    assert list(Path("kept").glob("*.lean"))


def test_a_module_that_is_imported_already_is_widened_in_place(workspace, monkeypatch):
    Path("rows_to_repair.py").write_text(ROWS)
    monkeypatch.syspath_prepend(workspace)
    monkeypatch.setitem(sys.modules, "rows_to_repair", importlib.import_module("rows_to_repair"))
    report = warpproof.repair(
        "rows_to_repair:run", args={"x": "f32[M,N]"}, max_elements=2**34, write=True, timeout=TIMEOUT
    )
    (found,) = report.results
    assert (found.status, found.before.status, found.after.status) == ("repaired", "refuted", "proved")
    assert Path("rows_to_repair.py").read_text() == ROWS.replace("program_id(0)", "program_id(0).to(tl.int64)")
    assert json.loads(report.to_json())["results"][0]["evidence"]["equal_to_reference"] is None


def test_a_race_is_not_repaired_by_silencing_programs(workspace):
    Path("k.py").write_text(TOTAL)
    (found,) = warpproof.repair("k.py:run", args={"x": "f32[N]"}, timeout=TIMEOUT).results
    assert "+    tl.atomic_add(out, tl.load(x + tl.program_id(0)))\n" in found.diff
    assert any("output 0 at [0] changes from" in each.reason for each in found.rejected)


def test_no_winner_is_chosen_among_different_values(workspace):
    Path("k.py").write_text(TOTAL.replace("tl.load(out) + ", ""))
    report = warpproof.repair("k.py:run", args={"x": "f32[N]"}, output="fixed.py", timeout=TIMEOUT)
    assert (report.exit_code, report.results[0].diff, Path("fixed.py").exists()) == (1, "", False)
    assert "of `x` no longer affects the results" in report.results[0].rejected[0].reason


def test_a_synthesizer_hears_why_each_reply_fails(workspace):
    Path("k.py").write_text(PEAKS)
    good = PEAKS.replace("tl.load(x + offs)", MASKED)
    replies = {
        "I cannot help with that.": "not Python",
        fenced(good.replace("tl.max(values)", "tl.sum(values)")): "on the fault-free input",
        fenced(good.replace("(len(out),)", "(len(x) // 4,)")): "is no longer written",
        fenced(good.replace("    return out", "    assert len(x) < 10**6\n    return out")): "would assume more",
        fenced(good.replace("offs < n", "offs <= n")): "it is refuted",
    }
    with ChatServer([*replies, fenced(good)]) as server:
        report = warpproof.repair("k.py:run", args={"x": "f32[N]"}, synthesizer=server.url, attempts=6, timeout=TIMEOUT)
    (found,) = report.results
    assert [file.after for file in found.files] == [good]
    prompts = [request["messages"][0]["content"] for request in server.requests]
    assert all(part in prompts[0] for part in (PEAKS, "counterexample: (N=1", found.before.findings[0].hint))
    for reason, rejected, prompt in zip(replies.values(), found.rejected, prompts[1:], strict=True):
        assert reason in rejected.reason and reason in prompt


def test_a_command_is_held_to_the_reference(workspace):
    source = f"{ROWS}\n\ndef reference(x):\n    return 2 * x[:, 0]\n"
    Path("k.py").write_text(source)
    Path("writer.py").write_text(
        "import json, sys\n"
        "request = json.load(sys.stdin)\n"
        "assert request['counterexample']['dims']\n"
        "change = [('2 * x', 'x'), ('tl.load', '2 * tl.load')][request['attempt'] - 1]\n"
        "print(request['source'].replace(*change))\n"
    )
    (found,) = warpproof.repair(
        "k.py:run",
        args={"x": "f32[M,N]"},
        reference="k.py:reference",
        synthesizer=f"{sys.executable} writer.py",
        timeout=TIMEOUT,
    ).results
    assert [each.reason[:24] for each in found.rejected] == ["it changes the reference"]
    assert (found.evidence.equal_to_reference, found.evidence.unchanged_on_fault_free_inputs) == ("proved", None)
    assert found.after.checks["equivalence"] == "proved"
    assert Path("k.py").read_text() == source


def test_a_wrap_is_not_repaired_by_skipping_far_rows(workspace):
    Path("k.py").write_text(ROWS)
    (entry,) = entries_of("k.py:run", args=["x=f32[M,N]"], max_elements=2**34)
    (refuted,) = warpproof.check("k.py:run", args={"x": "f32[M,N]"}, max_elements=2**34, timeout=TIMEOUT).results
    judge = Judge(entry, Options(timeout=TIMEOUT), refuted, time.monotonic() + TIMEOUT)
    lazy = ROWS.replace("row * stride)", "row * stride, mask=row <= (2**31 - 1) // stride, other=0.0)")
    with pytest.raises(Failed, match="of `x` is no longer read"):
        judge.test(Patch().with_text(Path("k.py").resolve(), lazy, "skip"))
