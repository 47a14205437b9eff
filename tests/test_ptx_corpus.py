"""The PTX corpus is consistent, and its cheap cases get the right verdicts and findings from the command line."""

import importlib
import json
import re
import sys
from pathlib import Path

from warpproof.ptx.load import load
from warpproof.schedules.questions import complaint

CORPUS = Path(__file__).parents[1] / "corpus/ptx"
sys.path.insert(0, str(CORPUS))
build = importlib.import_module("build")
sys.path.remove(str(CORPUS))
CASES = build.CASES

# A Lean theorem for each architecture, and every kind of finding by several routes.
END_TO_END = """
    gather mailbox tccopy
    axpy_inclusive copyrows_misaligned window_short_local gather_negative histogram_few_bins tctile_wrong_lanes
    scatter_plain clip_late_patch moments_one_barrier wmma_narrow_pitch copyarrive_at_issue splitk_first_stores
    swap_relaxed wgslices_early_read tcstore_no_wait steal_one_waits compact_divergent ring_wrong_parity
    multicast_own_half ragged_short_mask storeasync_half_bytes reuse_no_inval allreduce_early_exit tctile_leak
    tmascale_no_fence mailbox_block_scope
""".split()  # noqa: SIM905


def files(name):
    return build.ptx_file(name), build.BUILT / f"{name}.json"


def test_the_generated_files_and_the_readme_follow_the_cases():
    assert CORPUS.with_suffix(".toml").read_text() == build.suite()
    for name, case in CASES.items():
        assert json.loads(files(name)[1].read_text()) == json.loads(json.dumps(case.launch.input_json())), name
    table = (CORPUS / "README.md").read_text().partition("| Family | Proved | Refuted |\n|---|---|---|\n")[2]
    rows = [[re.findall(r"`(\w+)`", cell) for cell in row.split("|")[2:4]] for row in table.splitlines()]
    for proved, refuted in rows:
        assert {bool(CASES[name].kinds) for name in proved} == {False}
        assert {bool(CASES[name].kinds) for name in refuted} == {True}
    assert {name for row in rows for cell in row for name in cell} == CASES.keys()


def test_large_launches_lower_and_grow(tmp_path):
    for name, (ptx, launch) in build.write_large(tmp_path / "small").items():
        small, large = load(ptx, launch), load(*build.write_large(tmp_path / "large", grid=10)[name])
        assert large.shape.grid[0] * large.shape.grid[1] == 10 * small.shape.grid[0] * small.shape.grid[1]


def test_the_checker_accepts_exactly_the_safe_cases():
    names = [name for name in CASES if "flash" not in name]
    accepted = [name for name in names if complaint(load(*files(name)).text()) is None]
    assert accepted == [name for name in names if CASES[name].is_safe]


def test_verdicts_and_findings(command):
    only = [word for name in END_TO_END for word in ("--only", name)]
    finished = command("check", CORPUS.with_suffix(".toml"), *only, "--json")
    results = json.loads(finished.stdout)["results"]
    assert {r["name"]: r["status"] for r in results} == {
        name: "refuted" if CASES[name].kinds else "proved" for name in END_TO_END
    }
    for result in results:
        kinds = CASES[result["name"]].kinds
        assert bool(result["theorems"]) != bool(kinds), result["name"]
        assert not kinds or any(finding["kind"] in kinds for finding in result["findings"]), result["name"]
        assert all(finding["location"] and finding["counterexample"] for finding in result["findings"])
    assert finished.returncode == 0
