"""The worked examples of docs/extending.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from warpproof.lean.toolchain import toolchain

EXAMPLES = Path(__file__).parents[1] / "examples/extending"


def checked(program, *words):
    command = [sys.executable, *program, "check", *words, "--json", "--no-cache", "--timeout", "600"]
    return json.loads(subprocess.run(command, capture_output=True, text=True).stdout)["results"][0]


@pytest.mark.parametrize(
    ("script", "kernel", "flag", "launch", "unknown", "fault", "kind"),
    [
        ("ceildiv.py", "tiles.ttir", "--contract", "tiles.toml", "arith.ceildivsi", ("+ 2", "+ 1"), "bounds"),
        ("absdiff.py", "mirror.ptx", "--input", "mirror.json", "vabsdiff", ("31", "16"), "race"),
    ],
)
def test_a_new_rule_turns_unknown_into_a_verdict(workspace, script, kernel, flag, launch, unknown, fault, kind):
    before = checked(["-m", "warpproof"], EXAMPLES / kernel, flag, EXAMPLES / launch)
    assert before["status"] == "inconclusive" and unknown in before["reason"]
    assert checked([EXAMPLES / script], EXAMPLES / kernel, flag, EXAMPLES / launch)["status"] == "proved"
    (workspace / launch).write_text((EXAMPLES / launch).read_text().replace(*fault))
    assert [found["kind"] for found in checked([EXAMPLES / script], EXAMPLES / kernel, flag, launch)["findings"]] == [
        kind
    ]


def test_a_new_property_and_a_new_meaning_pass_lean():
    (axioms,) = toolchain().run(EXAMPLES / "Determinism.lean", 600)
    assert axioms.severity == "information" and "swapping_deterministic" in axioms.text and "sorry" not in axioms.text
