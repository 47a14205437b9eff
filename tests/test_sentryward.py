import json
import subprocess
import sys
from pathlib import Path

import pytest
import warpproof

BUILT = Path(__file__).parents[1] / "corpus/ptx/built"


def verify(name, **arguments):
    return warpproof.verify(BUILT / f"{name}.ptx", input=BUILT / f"{name}.json", **arguments)


def command(*arguments):
    run = subprocess.run([sys.executable, "-m", "warpproof", *map(str, arguments)], capture_output=True, text=True)
    return run.returncode, json.loads(run.stdout)


@pytest.mark.parametrize(
    ("name", "result", "synchronization", "memory", "equivalence"),
    [
        ("axpy", "race_free", "passed", "passed", "not_requested"),
        ("axpy_inclusive", "invalid_access", "passed", "failed", "not_requested"),
        ("handoff_no_release", "not_wellsynced", "failed", "not_run", "not_run"),
        ("reuse_no_inval", "invalid_lifecycle", "incomplete", "not_run", "not_requested"),
    ],
)
def test_results_and_checks_have_sentrywards_names(name, result, synchronization, memory, equivalence):
    answer = verify(name)
    assert answer["result"] == result
    assert answer["checks"] == {"synchronization": synchronization, "memory": memory, "equivalence": equivalence}
    assert bool(answer["diagnostics"]) == (result != "race_free")
    assert bool(answer["warpproof"]["theorems"]) == (result == "race_free")


def test_a_race_exits_with_0_and_names_both_accesses():
    name = BUILT / "transpose_no_barrier"
    code, answer = command("--input", name.with_suffix(".json"), name.with_suffix(".ptx"))
    assert (code, answer["result"]) == (0, "potential_race")
    assert answer["diagnostics"][0]["code"] == "conflicting_accesses_unordered"
    race = answer["races"][0]
    assert {race["first"]["mode"], race["second"]["mode"]} == {"read", "write"}
    assert race["region"]["address_space"] == "shared"
    assert race["first"]["location"]["file"].endswith("transpose.cu")


def test_a_reference_is_never_called_verified_without_a_proof(tmp_path):
    (tmp_path / "reference.py").write_text("def reference(x, y):\n    return x\n")
    answer = verify("axpy", reference=tmp_path / "reference.py")
    assert answer["result"] == "equivalence_not_proven"
    assert answer["checks"] == {"synchronization": "passed", "memory": "passed", "equivalence": "incomplete"}
    assert answer["diagnostics"][0]["details"]["mismatch"]["index"] == [0]


@pytest.mark.parametrize(
    ("file", "result", "equivalence"),
    [("reference.py", "verified", "passed"), ("absent.py", "missing_input", "not_run")],
)
def test_a_reference_is_verified_or_missed_and_safety_stands(tmp_path, file, result, equivalence):
    (tmp_path / "reference.py").write_text("def reference(x, y):\n    return y + 2 * x\n")
    answer = verify("axpy", reference=tmp_path / file)
    assert answer["result"] == result
    assert answer["checks"] == {"synchronization": "passed", "memory": "passed", "equivalence": equivalence}


@pytest.mark.parametrize(
    ("arguments", "result", "code"),
    [
        (["nowhere.ptx", "--input", "nothing.json"], "missing_input", "input_file_missing"),
        ([BUILT / "axpy.ptx"], "invalid_input", "invalid_arguments"),
        ([BUILT / "axpy.ptx", "--input", BUILT / "axpy.json", "--timeout", "0"], "invalid_input", "invalid_arguments"),
        ([BUILT / "axpy.ptx", "--input", BUILT / "axpy.ptx"], "invalid_input", "invalid_configuration"),
        ([BUILT / "axpy.ptx", "--input", BUILT / "axpy.json", "--assume", "x"], "invalid_input", "unknown_assumption"),
    ],
)
def test_bad_calls_print_json_and_exit_with_2(arguments, result, code):
    status, answer = command(*arguments)
    assert (status, answer["result"], answer["diagnostics"][0]["code"]) == (2, result, code)
    assert set(answer["checks"].values()) == {"not_run"}


def test_flags_override_the_assumptions_of_the_file():
    _, answer = command(BUILT / "axpy.ptx", "--input", BUILT / "axpy.json", "--no-assume", "clc_always_fails")
    enabled = {each["key"]: each["enabled"] for each in answer["assumptions"]}
    assert not enabled["clc_always_fails"] and enabled["representative_election"]


@pytest.mark.parametrize(
    ("budget", "result"), [({"timeout_seconds": 0.3}, "timeout"), ({"memory_limit_mib": 20}, "memory_budget_exceeded")]
)
def test_a_spent_budget_gives_a_report(tmp_path, budget, result):
    launch = json.loads((BUILT / "transpose.json").read_text())
    launch["launch"]["grid_dim"] = [2000, 2000, 1]
    (tmp_path / "huge.json").write_text(json.dumps(launch))
    answer = warpproof.verify(BUILT / "transpose.ptx", input=tmp_path / "huge.json", **budget)
    assert answer["result"] == result
    assert answer["resource"]["limit"] == next(iter(budget.values()))
