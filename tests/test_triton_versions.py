"""The oldest Triton that works, which `make test` installs in build/oldest. All other tests use the newest."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import triton
from warpproof.errors import InputError
from warpproof.trace.versions import NEWEST, OLDEST, require_supported

ROOT = Path(__file__).parents[1]
SUITE = ROOT / "tests/kernels/versions.toml"


def run(*words, oldest):
    environment = os.environ | ({"PYTHONPATH": str(ROOT / "build/oldest")} if oldest else {})
    return subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, env=environment).stdout


def results(*words, oldest):
    report = run("-m", "warpproof", "check", SUITE, "--json", "--timeout", 600, "-j1", *words, oldest=oldest)
    return {result["name"]: result for result in json.loads(report)["results"]}


def test_the_tested_versions_are_the_ends_of_the_range():
    assert run("-c", "import triton; print(triton.__version__)", oldest=True).startswith("{}.{}.".format(*OLDEST))
    assert triton.__version__.startswith("{}.{}.".format(*NEWEST))


@pytest.mark.parametrize("version", ["3.5.1", "3.10.0"])
def test_another_version_is_refused(monkeypatch, version):
    monkeypatch.setattr(triton, "__version__", version)
    with pytest.raises(InputError, match=f"Triton 3.6 to 3.9, not {version}"):
        require_supported()


def test_the_oldest_proves_block_pointers_and_descriptors_and_places_faults_as_the_newest_does(workspace):
    old = results(oldest=True)
    statuses = {name: result["status"] for name, result in old.items()}
    assert statuses == {"blocks": "proved", "blocks_bad": "refuted", "tiles": "proved", "spill": "refuted"}
    assert old["tiles"]["checks"]["equivalence"] == old["tiles"]["checks"]["synchronization"] == "proved"
    new = results("--only", "spill", oldest=False)
    assert old["spill"]["findings"][0]["location"] == new["spill"]["findings"][0]["location"]
