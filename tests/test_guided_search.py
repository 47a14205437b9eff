"""The guided search proves goals that the plain one leaves, with certificates that Lean accepts, and no false goal."""

import dataclasses
import itertools
import math
import random
from pathlib import Path

import pytest
import warpproof
from test_search import rejected_by_lean, term
from warpproof.neural import policy
from warpproof.neural.best_first import BestFirst
from warpproof.neural.features import heuristic
from warpproof.neural.relaxation import Relaxation
from warpproof.prove import derivation
from warpproof.prove.certificate import certificate
from warpproof.prove.derivation import Form
from warpproof.prove.search import THOROUGH, Memory, Search
from warpproof.spec.node import node, render

ROOT = Path(__file__).parents[1]
# Each with a change that makes it false.
GOALS = [
    ("0 <= i < N; 0 <= j <= i", "i * (i + 1) // 2 + j < N * (N + 1) // 2", ("j <= i", "j <= i + 1")),
    ("0 <= i < M; 0 <= j < N", "i * N + j + i % 2 * (N - 1 - 2 * j) < M * N", ("N - 1 - 2", "N - 2")),
    ("0 <= i; 0 <= k; 0 <= j <= 2 * i; 0 <= l <= 2 * k; i * i + j == k * k + l", "i == k", ("l <= 2", "l <= 3")),
]
GUIDES = {"heuristic": lambda: heuristic, "policy": policy.load}


def goal_of(hyps, claim):
    return tuple(map(term, reversed(hyps.split("; ")))), term(claim)


def fresh():
    return Search([], Memory(), math.inf)


def test_each_guide_finds_certificates_that_lean_accepts(tmp_path):
    checks = []
    for (hyps, claim), guide in itertools.product([goal_of(*goal[:2]) for goal in GOALS], GUIDES.values()):
        search = fresh()
        proof = BestFirst(search, guide()).prove(hyps, claim)
        assert proof, claim
        goal = node("Goal.mk", tuple(hyp.to_node() for hyp in hyps), claim.to_node())
        checks.append(f"Cert.check {render(certificate([], [(hyps, proof)], search.atoms))} [] [{render(goal)}]")
    assert rejected_by_lean(checks, tmp_path) == []
    assert not all(fresh().prove(*goal_of(*goal[:2]), THOROUGH) for goal in GOALS)


@pytest.mark.parametrize(("hyps", "claim", "change"), GOALS)
def test_a_false_variant_uses_no_more_than_its_budget(hyps, claim, change):
    search = BestFirst(fresh(), heuristic, budget=20)
    assert search.prove(*goal_of(hyps.replace(*change), claim.replace(*change))) is None and search.steps <= 20


def test_the_relaxation_gives_a_refutation_or_a_point():
    generator, refuted = random.Random(0), 0
    for _ in range(100):
        relaxation = Relaxation()
        for _ in range(6):
            p = {monomial: c for monomial in [(), (1,), (2,), (2, 1)] if (c := generator.randint(-3, 3))}
            relaxation.add(derivation.assumption(Form("nonneg", p)))
        if absurd := relaxation.refute():
            assert absurd.is_absurd and absurd.assumptions() <= set(relaxation.facts)
            refuted += 1
        else:
            point = relaxation.point()
            assert all(sum(c * point.get(m, 0) for m, c in fact.poly.items()) > -1e-9 for fact in relaxation.facts)
    assert 10 < refuted < 90


def test_training_teaches_the_steps_of_a_proof_and_the_weights_survive_a_file(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "training")
    import train
    from problems import Problem

    exercise = train.practise(Problem("snake", (), *goal_of(*GOALS[1][:2])))
    fitted = train.fit([dataclasses.replace(exercise, lessons=exercise.lessons[:1])])
    fitted.save(tmp_path / "policy.json")
    features, used = exercise.lessons[0]
    scores = policy.load(tmp_path / "policy.json")(features)
    assert scores == pytest.approx(fitted(features), abs=0.02) and used[scores.index(max(scores))]
    assert policy.WEIGHTS.stat().st_size < 5_000_000


@pytest.mark.parametrize(("guide", "method"), [(None, "heuristic"), ("policy", "policy")])
def test_a_kernel_is_proved_by_the_guided_search(workspace, guide, method):
    kernels = ROOT / "tests/kernels"
    (result,) = warpproof.check(
        kernels / "snake.ttir", contract=kernels / "snake.toml", guide=guide, timeout=600
    ).results
    assert result.status == "proved" and result.obligations.by[method] >= 1
