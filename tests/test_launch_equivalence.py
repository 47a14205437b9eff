"""What launches leave in memory: proofs for launchers that are right, and none that Lean accepts for their twins."""

import dataclasses
import functools
import time
from pathlib import Path

import pytest
from warpproof.decide.ladder import Ladder
from warpproof.equivalence.attempt import prove
from warpproof.errors import Unsupported
from warpproof.inputs.suite import load_suite
from warpproof.lean.audit import Rejected, audit_file
from warpproof.obligation.evidence import path_evidence
from warpproof.obligation.writer import Section, obligation
from warpproof.refute.replay import Replayer
from warpproof.report.stages import Stages
from warpproof.spec.launcher import Fill
from warpproof.trace import trace_launcher

pytest.importorskip("torch")
pytest.importorskip("triton")
from warpproof.reference import trace_reference

SUITES = [Path(__file__).parent / f"equivalence/{name}.toml" for name in ("launchers", "loops")]
ENTRIES = {entry.name: entry for suite in SUITES for entry in load_suite(suite)}
SECONDS = 600


@functools.cache
def traced(name):
    deadline = time.monotonic() + SECONDS
    launcher = trace_launcher(ENTRIES[name], deadline)
    return dataclasses.replace(launcher, reference=trace_reference(ENTRIES[name], launcher, deadline))


def climbed(launcher):
    deadline = time.monotonic() + SECONDS
    ladder = Ladder(launcher, Replayer(launcher, None, deadline), False, deadline)
    ladder.climb(Stages())
    return ladder


def audit(launcher, ladder, proof, folder):
    kernels = {each.kernel for each in ladder.launches}
    paths = [path_evidence(owner, "in_bounds", kernels, ladder.lemmas) for owner in ladder.paths]
    section = Section("", "", "in_bounds", ladder.coverage.certificate(ladder.lemmas), paths)
    text, names = obligation("Case", launcher, ladder.lemmas, [section], False, proof.imports, proof.blocks)
    file = folder / "Case.lean"
    file.write_text(text)
    return {theorem.name for theorem in audit_file(file, names, kernel_only=False, timeout=SECONDS)}


def proof_of(launcher):
    return prove(launcher, climbed(launcher).paths, kernel_only=False)


@pytest.mark.parametrize("name", [name for name, entry in ENTRIES.items() if entry.expect == "proved"])
def test_lean_accepts_the_proof(name, tmp_path):
    launcher = traced(name)
    ladder = climbed(launcher)
    assert "Case.equivalent" in audit(launcher, ladder, prove(launcher, ladder.paths, kernel_only=False), tmp_path)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("short_grid", "every element of the result is stored"),
        ("one_tuning_short", "every element of the result is stored"),
        ("badly_padded", "every element of the result is stored"),
        ("backwards_in_place", "no program loads what another stores"),
        ("once_too_often", "the stored value is the reference's"),
        ("decayed", "the stored value is the reference's"),
    ],
)
def test_the_search_says_what_it_cannot_prove(name, reason):
    with pytest.raises(Unsupported, match=reason):
        proof_of(traced(name))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("flat", "short_grid"),
        ("tuned", "one_tuning_short"),
        ("padded", "badly_padded"),
        ("backwards", "backwards_in_place"),
        ("in_place", "once_too_often"),
    ],
)
def test_lean_rejects_the_proof_of_a_twin(right, wrong, tmp_path):
    launcher = traced(wrong)
    with pytest.raises(Rejected, match="Equivalence.verify"):
        audit(launcher, climbed(launcher), proof_of(traced(right)), tmp_path)


def test_a_later_write_undoes_what_a_launch_established(tmp_path):
    right = traced("flat")
    (path,) = right.paths
    cleared = dataclasses.replace(path, commands=(*path.commands, Fill(right.reference.outputs[0][0].buffer, 0.0)))
    wrong = dataclasses.replace(right, paths=(cleared,))
    with pytest.raises(Unsupported, match="an element that no kernel stores"):
        proof_of(wrong)
    with pytest.raises(Rejected, match="Equivalence.verify"):
        audit(wrong, climbed(wrong), proof_of(right), tmp_path)


def test_a_grid_that_cuda_refuses_is_outside_the_scope():
    (rejection,) = traced("rotate_first_part").rejections
    assert "H above 65535" in rejection.reason
