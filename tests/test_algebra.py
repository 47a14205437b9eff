"""The search for derivations of real goals, and Lean's replay of them."""

import functools
import json
import math
import random
import re

import pytest
from algebra.notation import FACTS, N, goal, i, total, x
from algebra.real_goals import RIGHT, WRONG
from warpproof.algebra.deduction import arithmetic, assume, equal, generalize, ring
from warpproof.algebra.formula import RealGoal
from warpproof.algebra.laws import field_law, fold_law, value_law
from warpproof.algebra.search import Derived, Mismatch, derive
from warpproof.algebra.text import Rows
from warpproof.algebra.values import revalued
from warpproof.goals.term import apply, lit
from warpproof.lean.toolchain import toolchain
from warpproof.prove.certificate import certificate
from warpproof.prove.search import THOROUGH, Memory, Search
from warpproof.spec.node import node, render

REPLAY = """\
import Warpproof.Check.Algebra.Derivation
import Warpproof.Check.Cert.Decode
open Warpproof

instance : Decode RealGoal := ⟨Tree.construct "RealGoal" [entry "RealGoal.mk" RealGoal.mk]⟩

def verdict (facts : List Term) (goal : RealGoal) (derivation : Derivation) (cert : Cert) : String :=
  match derivation.goals goal with
  | none => "rejected"
  | some goals => if cert.check facts goals then "proved" else "open"

#eval do
  for line in ← IO.FS.lines {path} do
    IO.println (← IO.ofExcept (Tree.construct "a case" [entry "verdict" verdict] (Tree.parse line)) : String)
"""


def new_search():
    return Search(FACTS, Memory(), math.inf)


@functools.cache
def evidence(name):
    search = new_search()
    derived = derive(RIGHT[name], search)
    assert isinstance(derived, Derived), derived.describe()
    proofs = [(hyps, search.prove(hyps, claim, THOROUGH)) for hyps, claim in derived.goals]
    return derived.node, certificate(FACTS, proofs, search.atoms)


def replay(folder, cases):
    """Lean's verdict on each goal, derivation and certificate."""
    facts = tuple(fact.to_node() for fact in FACTS)
    lines = [render(node("verdict", facts, real.to_node(), *given)) for real, *given in cases]
    (folder / "cases.txt").write_text("\n".join(lines))
    (folder / "Replay.lean").write_text(REPLAY.format(path=json.dumps(str(folder / "cases.txt"))))
    (message,) = toolchain().run(folder / "Replay.lean", 600)
    assert message.severity == "information", message.text
    return message.text.split()


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_goal_is_derived(name):
    assert evidence(name)[0].head == "Derivation.mk"


def test_lean_accepts_each_derivation(tmp_path):
    verdicts = replay(tmp_path, [(real, *evidence(name)) for name, real in RIGHT.items()])
    assert dict(zip(RIGHT, verdicts, strict=True)) == dict.fromkeys(RIGHT, "proved")


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_goal_is_not_derived(name):
    assert isinstance(derive(WRONG[name], new_search()), Mismatch)


def test_the_same_goal_gives_the_same_derivation():
    assert derive(RIGHT["attention_step"], new_search()).node == evidence("attention_step")[0]


def test_a_mismatch_shows_both_expressions():
    def name(term):
        return "x" if term.op == "mem" else "n"

    text = derive(goal([], total(N, x), total(N - 1, x)), new_search()).describe(name)
    assert text.splitlines()[1:] == ["  wanted: sum(x[j0] for j0 < n)", "  actual: sum(x[j0] for j0 < n - 1)"]


def test_a_derivation_does_not_prove_the_wrong_sibling(tmp_path):
    shared = [name for name in WRONG if name in RIGHT]
    assert set(replay(tmp_path, [(WRONG[name], *evidence(name)) for name in shared])) == {"rejected"}


def test_a_tampered_derivation_is_rejected(tmp_path):
    derivation, cert = evidence("softmax")
    names, rows = derivation.args
    cases = []
    for position in random.Random(0).sample([p for p, row in enumerate(rows) if re.match(r"step .*\d\]\)$", row)], 12):
        changed = re.sub(r"\d+(?=\]\)$)", lambda number: str(int(number.group()) + 1), rows[position])
        for new in ([changed], []):
            tampered = node("Derivation.mk", names, (*rows[:position], *new, *rows[position + 1 :]))
            cases.append((RIGHT["softmax"], tampered, cert))
    assert set(replay(tmp_path, cases)) == {"rejected"}


def loaded(real):
    return value_law("load", real.it.param, *real.it.terms)


def summed(count, term):
    each = generalize(i.it, count.it, loaded(term))
    return value_law("sum", count.it, *each.right.args, each)


def concluded(wanted, actual, equation, hyps=()):
    real = RealGoal(tuple(hyp.it for hyp in hyps), wanted.left, actual.left)
    last = value_law("refinesFinite", wanted.left, actual.left, wanted.right, wanted, revalued(actual, equation))
    return real, Rows(last).node(), node("Cert.mk", (), ())


def test_forged_steps_prove_nothing(tmp_path):
    here, first = x(i).it, x(0).it
    is_first = apply("eq", i.it, lit(0))
    by_hypothesis = field_law("loadCongr", 0, i.it, lit(0), arithmetic((), is_first))
    constant = generalize(i.it, N.it, by_hypothesis)
    sums = summed(N, x(i)), summed(N, x(0))
    same_sums = fold_law("congr", N.it, *constant.right.args, constant)
    cases = {
        "an identity of rings": concluded(loaded(x(i)), loaded(x(0)), ring(here, first)),
        "an assumption left over": concluded(loaded(x(i)), loaded(x(0)), assume(equal(here, first))),
        "a lane that a hypothesis fixes": concluded(*sums, same_sums, [i <= 0, i >= 0]),
        "a false claim about integers": concluded(*sums, same_sums),
    }
    verdicts = replay(tmp_path, cases.values())
    assert verdicts == ["rejected", "rejected", "rejected", "open"]
