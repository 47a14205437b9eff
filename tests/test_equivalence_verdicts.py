"""Launchers with a reference get the right verdict, end to end."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from warpproof.inputs.suite import Entry
from warpproof.reference import trace_reference
from warpproof.trace import trace_launcher

pytest.importorskip("triton")

SOURCE = Path(__file__).parent / "kernels/compared.py"
VECTOR = 'args = { x = "f32[N]" }'
CASES = {
    "right": ("tenth", "tenth_reference", VECTOR),
    "cast": ("tenth_then_cast", "tenth_reference", 'args = { x = "f16[N]" }'),
    "in_place": ("tenth_in_place", "in_place_reference", VECTOR),
    "parameter": ("by_root", "by_root_reference", VECTOR),
    "other_parameter": ("by_root", "by_length", VECTOR),
    "wrong_in_place": ("tenth_in_place", "eleventh_in_place", VECTOR),
    "unwritten": ("tenth_of_one_block", "tenth_reference", VECTOR),
    "three_stores": ("three_parts", "three_parts_reference", VECTOR),
    "large_values": ("tenth", "clamped", VECTOR),
    "untraceable_and_wrong": ("tenth", "sorted_tenth", VECTOR),
    "tuned": (
        "pick_tuned",
        "pick_reference",
        'args = { x = "f32[M,16]", ids = "i32[N]" }\nassume = ["0 <= ids[i] < M"]',
    ),
    "junk": ("total_without_other", "total_reference", 'args = { x = "f16[N]" }\nassume = ["N <= 8"]'),
    "rounding": ("tenth_badly_rounded", "tenth_reference", 'args = { x = "bf16[N]" }'),
    "untraceable": ("tenth", "sorted_back", VECTOR),
    "random": ("tenth", "noisy", VECTOR),
    "count": ("tenth", "two_outputs", VECTOR),
    "shape": ("tenth", "column", VECTOR),
    "by_torch": ("tenth_then_torch", "tenth_reference", VECTOR),
    "missing": ("tenth", "tenth_referenc", VECTOR),
}


def run(*words):
    return subprocess.run([sys.executable, "-m", "warpproof", *map(str, words)], capture_output=True, text=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("equivalence")


@pytest.fixture(scope="module")
def results(folder):
    entry = '[[kernel]]\nname = "{}"\ntarget = "{source}:{}"\nreference = "{source}:{}"\n{}\n'
    (folder / "s.toml").write_text("".join(entry.format(name, *case, source=SOURCE) for name, case in CASES.items()))
    finished = run("check", folder / "s.toml", "--json", "--no-cache", "--timeout=300", "--out", folder / "kept")
    return {result["name"]: result for result in json.loads(finished.stdout)["results"]}


def test_safety_is_proved_whatever_becomes_of_the_reference(results):
    for name, result in results.items():
        assert (result["checks"]["bounds"], result["checks"]["race"]) == ("proved", "proved"), name


@pytest.mark.parametrize("name", ["right", "cast", "in_place", "parameter"])
def test_proved(results, name):
    result = results[name]
    assert (result["status"], result["checks"]["equivalence"]) == ("proved", "proved"), result["reason"]
    assert any(theorem["name"].endswith(".equivalent") for theorem in result["theorems"])
    assert any("rounding and overflow are not modelled" in sentence for sentence in result["assumptions"])


def test_the_kept_theorem_is_rechecked_and_its_constants_are_listed(results, folder):
    assert "The constant 0.1 is read as 1/10." in results["right"]["assumptions"]
    file = folder / "kept/Right.lean"
    assert run("recheck", file).returncode == 0
    honest = file.read_text()
    assert "Formula.ratio 10 1" in honest
    (folder / "Right.lean").write_text(honest.replace("Formula.ratio 10 1", "Formula.ratio 11 1"))
    assert run("recheck", folder / "Right.lean").returncode != 0


def finding_of(result):
    assert (result["status"], result["checks"]["equivalence"]) == ("refuted", "refuted"), result["reason"]
    (finding,) = result["findings"]
    assert finding["kind"] == "not_equivalent"
    return finding


@pytest.mark.parametrize(
    ("name", "actual", "expected"),
    [
        ("wrong_in_place", lambda x, i: x[i] / 10, lambda x, i: x[i] / 11),
        ("other_parameter", lambda x, i: x[i] / len(x) ** 0.5, lambda x, i: x[i] / len(x)),
        ("large_values", lambda x, i: x[i] / 10, lambda x, i: 0.8),
        ("untraceable_and_wrong", lambda x, i: x[i] / 10, lambda x, i: sorted(x)[i] / 10),
        ("three_stores", lambda x, i: x[i - len(x)] ** 2, lambda x, i: abs(x[i - len(x)])),
    ],
)
def test_a_counterexample_has_both_values(results, name, actual, expected):
    finding = finding_of(results[name])
    x, mismatch = finding["counterexample"]["tensors"]["x"], finding["mismatch"]
    assert len(x) == finding["counterexample"]["dims"]["N"] <= 4
    assert mismatch["actual"] == pytest.approx(actual(x, *mismatch["index"]))
    assert mismatch["expected"] == pytest.approx(expected(x, *mismatch["index"]))


def test_the_store_at_fault_is_told_from_the_others(results):
    line = finding_of(results["three_stores"])["location"]["line"]
    assert SOURCE.read_text().splitlines()[line - 1].endswith("# wrong")


def test_an_element_that_is_never_written(results):
    finding = finding_of(results["unwritten"])
    assert finding["counterexample"]["dims"] == {"N": 65}
    assert (finding["mismatch"]["index"], finding["mismatch"]["actual"]) == ([64], None)
    assert "never written" in finding["message"]


def test_a_value_that_depends_on_masked_off_lanes(results):
    assert "masked-off lanes" in finding_of(results["junk"])["hint"]
    assert finding_of(results["three_stores"])["hint"] is None


def test_each_configuration_is_tried_within_the_contract(results):
    example = finding_of(results["tuned"])["counterexample"]
    assert example["constants"] == {"BLOCK": 8}
    assert all(0 <= row < example["dims"]["M"] for row in example["tensors"]["ids"])


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("rounding", "could not prove"),
        ("untraceable", "`sort` is not supported"),
        ("random", "`rand_like` is not supported"),
        ("count", "the launcher returns 1 tensor, but the reference 2 tensors"),
        ("shape", "output 0 has the shape [N], but the reference's has [N, 1]"),
        ("by_torch", "output 0 is computed by PyTorch"),
        ("missing", "has no function `tenth_referenc`"),
    ],
)
def test_inconclusive(results, name, reason):
    result = results[name]
    assert (result["status"], result["checks"]["equivalence"], result["findings"]) == ("inconclusive",) * 2 + ([],)
    assert reason in result["reason"]


def test_a_reference_that_never_returns_is_interrupted():
    entry = Entry(name="endless", target=f"{SOURCE}:tenth", reference=f"{SOURCE}:endless", args={"x": "f32[N]"})
    launcher = trace_launcher(entry, time.monotonic() + 300)
    assert "time ran out" in trace_reference(entry, launcher, time.monotonic() + 1).problem


def test_the_cache_notices_a_change_in_what_the_reference_imports(command, workspace):
    (workspace / "r.py").write_text("import amounts\ndef reference(x):\n    return x / amounts.DIVISOR\n")
    verdicts = []
    for divisor in ("10", "10", "10.5"):
        (workspace / "amounts.py").write_text(f"DIVISOR = {divisor}\n")
        words = ["check", f"{SOURCE}:tenth", "--arg", "x=f32[N]", "--reference", "r.py:reference", "--json"]
        (result,) = json.loads(command(*words, "--timeout=300").stdout)["results"]
        verdicts.append((result["status"], result["cached"]))
    assert verdicts == [("proved", False), ("proved", True), ("refuted", False)]
