"""Launchers get the right verdict, end to end."""

import dataclasses
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from warpproof.decide import decide
from warpproof.goals.generate import NO_HINTS, Generator, launches_of
from warpproof.inputs.suite import load_suite
from warpproof.report.stages import Stages
from warpproof.spec import expr
from warpproof.spec.launcher import Buffer
from warpproof.trace import trace_launcher

ROOT = Path(__file__).parents[1]
PATTERNS = ROOT / "tests/kernels/patterns.toml"
CORPUS = ROOT / "corpus/triton.toml"
FROM_CORPUS = [
    "bias_add_tuned",
    "blocksparse_attention",
    "flash_gqa",
    "matmul_descriptor",
    "matmul_grouped",
    "moe_gather",
    "paged_decode_b",
    "scaled_add",
    "splitk_b",
    "stagger_blocks",
    "token_to_sequence",
    "varlen_attention_b",
    "xor_swizzle",
]


def check(*words):
    command = [sys.executable, "-m", "warpproof", "check", *map(str, words), "--json", "--no-cache", "--timeout=300"]
    finished = subprocess.run(command, capture_output=True, text=True)
    return {result["name"]: result for result in json.loads(finished.stdout)["results"]}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    out = tmp_path_factory.mktemp("theorems")
    only = [word for name in FROM_CORPUS for word in ("--only", name)]
    return check(PATTERNS, "--out", out) | check(CORPUS, *only, "--out", out)


@pytest.mark.parametrize("name", [entry.name for entry in load_suite(PATTERNS)] + FROM_CORPUS)
def test_the_verdict_is_the_expected_one(results, name):
    assert results[name]["status"] == results[name]["expect"], results[name]["reason"]


def test_a_counterexample_is_small_and_names_the_place(results):
    bounds = results["bias_add_tuned"]["findings"][0]
    example = bounds["counterexample"]
    assert (bounds["kind"], bounds["location"]["line"]) == ("bounds", 22)
    assert (example["dims"], example["constants"]["BLOCK"]) == ({"M": 1, "N": 256}, 512)
    assert (example["index"], example["size"]) == (256, 256)


def test_a_wrap_in_scope_is_a_fault_with_its_repair(results):
    (finding,) = results["moe_gather"]["findings"]
    example = finding["counterexample"]
    assert example["tensors"]["rows"][0][0] * example["dims"]["H"] >= 2**31
    assert "tl.int64" in finding["hint"]


def test_a_wrap_beyond_the_scope_is_reported_where_it_starts(results):
    assert results["scaled_add"]["wraps_at"]["dims"] == {"N": 2**31 + 1}


@pytest.mark.parametrize(
    ("name", "assumption"),
    [
        ("unconstrained", "0 <= index[i] < V"),
        ("scatter_repeating", "distinct(index)"),
        ("ragged_unordered", "starts[i] <= starts[i+1]"),
    ],
)
def test_open_contents_come_with_the_assumption_that_rules_them_out(results, name, assumption):
    assert f"--assume '{assumption}'" in results[name]["findings"][0]["hint"]


@pytest.mark.parametrize(("name", "method"), [("stagger_blocks", "omega"), ("xor_swizzle", "bv_decide")])
def test_tactics_close_what_certificates_leave(results, name, method):
    assert results[name]["obligations"]["by"][method] >= 1


def test_a_race_says_whether_the_stored_values_are_equal(results):
    assert "are equal" in results["equal_stores"]["findings"][0]["message"]
    assert "are equal" not in results["unequal_stores"]["findings"][0]["message"]


def test_a_mask_of_low_bits_needs_no_tactic(results):
    assert set(results["paged_by_bits"]["obligations"]["by"]) == {"certificate"}


def test_the_other_check_of_a_refuted_kernel_keeps_its_theorem(results):
    result = results["splitk_b"]
    assert result["checks"] == {"bounds": "proved", "race": "refuted"}
    assert {theorem["name"] for theorem in result["theorems"]} == {"SplitkB.in_bounds", "SplitkB.covered"}


def test_a_safe_kernel_beside_a_faulty_one_has_a_theorem_of_its_own(results):
    result = results["one_good_one_bad"]
    assert {kernel["name"]: kernel["status"] for kernel in result["kernels"]} == {
        "_iota": "refuted",
        "_gather": "proved",
    }
    assert "OneGoodOneBad.Part.safe" in {theorem["name"] for theorem in result["theorems"]}


def test_only_goals_that_lean_checked_count_as_proved(results):
    for result in results.values():
        goals = result["obligations"]
        assert (goals["proved"] > 0) == bool(result["theorems"])
        assert (goals["proved"] == goals["total"]) == (result["status"] == "proved")


def test_goals_with_derivations_are_open_if_lean_runs_out_of_time(monkeypatch, tmp_path):
    def give_up(*args, **kwargs):
        raise TimeoutError

    monkeypatch.setattr("warpproof.decide.verdict.audit_file", give_up)
    (entry,) = (entry for entry in load_suite(CORPUS) if entry.name == "scaled_add")
    deadline = time.monotonic() + 300
    launcher = trace_launcher(entry, deadline)
    result = decide(entry, launcher, folder=tmp_path, kernel_only=False, deadline=deadline, stages=Stages())
    assert result.status == "inconclusive" and result.obligations.total > result.obligations.proved == 0


def test_a_launch_shares_its_goals_unless_a_buffer_that_it_is_given_differs():
    (entry,) = (entry for entry in load_suite(CORPUS) if entry.name == "scaled_add")
    deadline = time.monotonic() + 300
    launcher = trace_launcher(entry, deadline)
    generator, path = Generator(launcher, deadline), launcher.paths[0]
    tiny = Buffer("tiny", "f32", expr.lit(1))
    original, extended, shrunk = (
        generator.goals(dataclasses.replace(path, buffers=buffers), launches_of(path)[0], (), NO_HINTS)
        for buffers in (path.buffers, (*path.buffers, tiny), (tiny, *path.buffers[1:]))
    )
    assert extended is original and shrunk != original


def test_lanes_that_may_meet_are_listed_as_unchecked(results):
    assert "may meet in `x`" in results["shift_lanes"]["unchecked"][0]
    assert results["scaled_add"]["unchecked"] == []


def test_an_open_goal_is_a_lean_statement(results, tmp_path):
    from warpproof.lean.toolchain import toolchain

    goals = [goal for name in ("gather_sorted", "locked") for goal in results[name]["open_goals"]]
    file = tmp_path / "Goals.lean"
    statements = "".join(f"example : Prop := {goal}\n" for goal in goals)
    file.write_text(f"import Warpproof.Obligation\nopen Warpproof\n{statements}")
    assert goals and [message.text for message in toolchain().run(file, 300) if message.severity == "error"] == []


def test_bv_decide_is_refused_under_kernel_only(tmp_path):
    target = f"{ROOT}/corpus/triton/xor_swizzle.py:run"
    result = check(target, "--arg=x=f16[M,64]", "--kernel-only", "--out", tmp_path)["run"]
    assert result["status"] == "inconclusive" and "bv_decide" in result["reason"]


def test_a_library_launcher_is_proved_unedited(tmp_path):
    name = "liger.layer_norm.forward"
    assert check(ROOT / "corpus/libraries/liger.toml", "--only", name, "--out", tmp_path)[name]["status"] == "proved"
