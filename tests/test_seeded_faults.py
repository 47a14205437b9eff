"""The benchmark of seeded faults, on kernels of the corpus."""

import dataclasses
import importlib
import random
import time
from pathlib import Path

import msgspec
import pytest
from warpproof.inputs.suite import load_suite
from warpproof.refute.execute import Contents, execute
from warpproof.spec.launcher import Launches
from warpproof.trace import trace_launcher

pytest.importorskip("torch")
pytest.importorskip("triton")

ROOT = Path(__file__).parents[1]
SECONDS = 300


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return importlib.import_module("seeded_faults")


def trace(entry):
    return trace_launcher(entry, time.monotonic() + SECONDS)


def entries(*names):
    return [entry for entry in load_suite(ROOT / "corpus/triton.toml") if entry.name in names]


def test_real_faults_are_refuted_and_a_wrong_verdict_would_be_noticed(bench):
    subjects = bench.proved_subjects(entries("scaled_add", "rmsnorm_fwd"), trace, 0, SECONDS)
    trials = list(bench.trials(subjects, 0, SECONDS))
    assert len(trials) == 4 and {trial.kind for trial in trials} == set(bench.KINDS)
    assert all(trial.shown_at and trial.result.status == "refuted" and not trial.problem for trial in trials)
    for trial in trials:
        assert dataclasses.replace(trial, result=msgspec.structs.replace(trial.result, status="proved")).problem
        assert bench.first_faulty(trial.subject.launcher, trial.subject.samples)[0] is None
        assert not bench.confirms(trial.subject.launcher, trial.result.findings[0])


def test_making_room_for_a_fault_changes_nothing_else(bench):
    mutations = importlib.import_module("seeded_mutations")
    (entry,) = entries("attention_causal")
    launcher = trace(entry)
    (path,) = launcher.paths
    (launch,) = path.commands[-1].configs
    first = min(reg for reg, origin in launch.kernel.origins.items() if origin.operation == "tt.load")
    chance = random.Random(0)
    contents = {b: Contents(0, {i: chance.random() for i in range(3 * 32)}) for b in range(3)}

    def output(launch):
        alone = dataclasses.replace(path, commands=(Launches((launch,)),))
        return execute(alone, [1, 3], contents, timeout=SECONDS, dump=[3]).buffers[3].cells

    assert output(mutations.shift_access(launch, first, 0)) == output(launch)
    assert output(mutations.shift_access(launch, first, 1)) != output(launch)
