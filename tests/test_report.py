"""The report as JSON and as text."""

import click
import msgspec
import pytest
from warpproof.errors import Location
from warpproof.report import terminal
from warpproof.report.excerpt import excerpt
from warpproof.report.schema import Counterexample, Finding, Related, Report, Result, Theorem, WrapsAt

SOURCE = """\
def kernel(x_ptr, offs):
    x = tl.load(x_ptr + offs).to(tl.float32) * 2
    tl.store(x_ptr + offs,
             x)
    é = 1; y = tl.load(p)
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "k.py").write_text(SOURCE, encoding="utf-8")
    return str(tmp_path / "k.py")


def text(result):
    return click.unstyle(terminal.describe(result))


@pytest.mark.parametrize(
    ("line", "column", "underlined"),
    [
        (2, 9, "tl.load(x_ptr + offs)"),
        (2, None, "x = tl.load(x_ptr + offs).to(tl.float32) * 2"),
        (2, 500, "x = tl.load(x_ptr + offs).to(tl.float32) * 2"),
        (3, 5, "tl.store(x_ptr + offs,"),
        (5, 17, "tl.load(p)"),
    ],
)
def test_the_carets_mark_the_access(source, line, column, underlined):
    shown = excerpt(Location(source, line, column))
    assert shown.text[shown.start : shown.end] == underlined


def test_a_missing_line_has_no_excerpt(source):
    assert excerpt(Location(source, 99)) is None and excerpt(Location("absent.py", 1)) is None


def test_a_fault_shows_its_place_witness_and_repair(source):
    example = Counterexample(
        dims={"seq_len": 2051}, constants={"BLOCK_M": 64}, programs=[[32, 0, 0]], buffer="x", index=2051, size=2051
    )
    finding = Finding(
        kind="bounds",
        message="a load reads past the end of `x`",
        location=Location(source, 2, 9),
        label="no mask",
        related=[Related(message="stored here", location=Location(source, 3, 5))],
        counterexample=example,
        hint="add a mask",
    )
    assert text(Result(name="run", status="refuted", findings=[finding])).splitlines()[:13] == [
        "error[bounds]: a load reads past the end of `x`",
        "    --> k.py:2:9",
        "     |",
        "   2 |     x = tl.load(x_ptr + offs).to(tl.float32) * 2",
        "     |         ^^^^^^^^^^^^^^^^^^^^^ no mask",
        "    --> k.py:3:5",
        "     |",
        "   3 |     tl.store(x_ptr + offs,",
        "     |     ---------------------- stored here",
        "     = counterexample: (seq_len=2051, BLOCK_M=64)",
        "     = program: (32, 0, 0)",
        "     = index: 2051 of `x`, which has 2051 elements",
        "     = help: add a mask",
    ]


def test_a_proof_shows_all_that_narrows_it():
    shown = text(
        Result(
            name="run",
            status="proved",
            checks={"bounds": "proved", "race": "proved"},
            inputs=["M", "N"],
            scope=["N <= 4096"],
            theorems=[Theorem(name="Run.safe", file="out/Run.lean", axioms=["propext"])],
            assumptions=["the device has 108 SMs"],
            unchecked=["lanes of one program"],
            wraps_at=WrapsAt(dims={"M": 524289, "N": 4096}, elements=2147487744),
        )
    )
    assert shown.startswith("proved: `run` is in bounds and free of races for all M and N")
    for part in ("N <= 4096", "Run.safe", "out/Run.lean", "kernel alone", "108 SMs", "lanes", "(M=524289, N=4096)"):
        assert part in shown


def test_an_open_result_claims_only_what_was_proved():
    result = Result(
        name="run",
        status="inconclusive",
        checks={"bounds": "proved", "race": "inconclusive"},
        theorems=[Theorem(name="Run.in_bounds", file="Run.lean")],
        reason="7 goals are open",
        open_goals=[f"goal {number}" for number in range(7)],
    )
    shown = text(result)
    assert "proved: in bounds" in shown and "free of races" not in shown
    assert "7 goals are open" in shown and "goal 0" in shown and "all 7 open goals" in shown


@pytest.mark.parametrize(
    ("outcomes", "code"),
    [
        ([("proved", "proved"), ("refuted", "refuted")], 0),
        ([("refuted", "proved"), ("inconclusive", "proved")], 1),
        ([("proved", "refuted")], 1),
        ([("proved", "proved"), ("inconclusive", "refuted")], 3),
    ],
)
def test_the_exit_code_compares_with_what_was_expected(outcomes, code):
    report = Report(results=[Result(name="k", status=status, expect=expect) for status, expect in outcomes])
    assert report.exit_code == code and ("all as expected" in terminal.summary(report)) == (code == 0)
    report.results.append(Result(name="bad", status="inconclusive", input_error=True))
    assert report.exit_code == 2
    assert msgspec.json.decode(report.to_json(), type=Report) == report
