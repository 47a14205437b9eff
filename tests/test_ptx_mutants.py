"""The checker passes no mutant in which an exhaustive exploration of `Step` finds a fault."""

import json
import random
from collections import Counter

import pytest
from mutation.mutants import SHAPES, input_json, mutants, original
from warpproof.ptx.load import lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input
from warpproof.schedules.questions import Contents, complaint, explore

MUTANTS = 80
SECONDS = 60


def outcome(name, ptx):
    """`faulty`, or for a safe kernel whether the checker has `passed` or `declined` it."""
    launch = lower_launch(parse(ptx, f"{name}.ptx"), read_input(json.dumps(input_json(name)), "input.json")).text()
    passes = complaint(launch, SECONDS) is None
    # Data steers a kernel only through `%odd`.
    for contents in [Contents("word", (0,)), Contents("word", (1,))] if "%odd" in ptx else [Contents()]:
        found = explore(launch, contents, timeout=SECONDS)
        assert found.verdict != "unfinished" and "unsupported" not in (found.message or ""), ptx
        if found.verdict == "violation":
            assert not passes, f"{found}\n{ptx}"
            return "faulty"
    return "passed" if passes else "declined"


@pytest.mark.parametrize("name", SHAPES)
def test_no_faulty_mutant_passes(name):
    assert outcome(name, original(name)) == "passed"
    counts = Counter(outcome(name, ptx) for ptx in mutants(name, random.Random(name), MUTANTS))
    print(name, dict(counts))
    assert counts["faulty"] >= MUTANTS // 4 and counts["passed"] >= MUTANTS // 16
    assert counts["declined"] <= counts["passed"] // 4
