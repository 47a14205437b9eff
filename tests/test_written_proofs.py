"""An open goal is written out, and a proof beside it counts only if it proves that goal."""

import json
import math
import re
from pathlib import Path

import pytest
import warpproof
from warpproof.goals.term import Term, apply, lane, less, lit, var, within
from warpproof.lean.source import Rejected
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.goal_folder import GoalFolder, StoredProof, file_text
from warpproof.prove import written
from warpproof.prove.certificate import certificate
from warpproof.prove.search import Memory, Search
from warpproof.prove.statement import state
from warpproof.report.schema import Result
from warpproof.spec.node import node, render

KERNELS = Path(__file__).parent / "kernels"
PROOF = "simp only [IntOp.apply, wrap, unsigned, Int.bmod]\n  omega"
N = Term("input", (0,))


def name(term):
    return f"{term.op}{term.params[0]}"


@pytest.fixture(scope="module")
def statement():
    return state(Search([], Memory(), math.inf), (within(var(0), lit(0), N),), apply("le", var(0), N), name)


def test_a_proof_is_picked_up_and_outlives_a_change_to_the_contract(workspace, command):
    contract = workspace / "clamp.toml"
    contract.write_text((KERNELS / "clamp.toml").read_text())

    def check():
        target = KERNELS / "clamp.ttir"
        return warpproof.check(target, contract=contract, out="out", guide="none", timeout=600).results[0]

    (goal,) = map(Path, check().goal_files)
    text = goal.read_text()
    assert text.startswith("-- warpproof goal v1") and "(clamp.ttir:7)" in text and ": pid0 < M)" in text
    goal.unlink()
    assert check().cached and goal.read_text() == text

    proof = goal.with_name(goal.name.replace(".goal.", ".proof."))
    proof.write_text(text.replace("  sorry", f"  {PROOF}"))
    result = check()
    assert (result.status, result.cached, result.obligations.by["person"], result.goal_files) == (
        "proved",
        False,
        1,
        [],
    )
    assert list(goal.parent.iterdir()) == [proof]
    assert command("recheck", "out", "--timeout=600").returncode == 0

    contract.write_text(contract.read_text() + 'assume = ["N <= 4096"]\n')
    assert check().status == "proved"
    assert proof.read_text() == text.replace("  sorry", f"  {PROOF}")


def test_a_statement_with_contents_and_choices_yields_a_certificate(tmp_path):
    def element(index):
        return Term("mem", (3, 32), (index,))

    facts = [apply("or", apply("not", within(lane(0), lit(0), N)), within(element(lane(0)), lit(0), N))]
    index = apply("ite", less(var(1), lit(0)), lit(0), apply("min", var(1), apply("sub", N, lit(1))))
    hyps = (apply("eq", Term("sym", (2,), (lane(0),)), element(apply("add", lit(0), index))), less(lit(0), N))
    claim = apply("and", less(Term("sym", (2,), (lane(0),)), N), lit(1))
    search = Search(facts, Memory(), math.inf)
    stated = state(search, hyps, claim, name)
    assert "(sym2 mem3 : Int → Int)" in stated.header and stated.header.endswith("sym2 lane0 < input0 :=")

    lemma = written.lemma_of(stated, written.with_steps(stated, ["omega"]), "person")
    cert = certificate([*facts, lemma.term], [(hyps, stated.derive(lemma, search))], search.atoms)
    goal = node("Goal.mk", tuple(hyp.to_node() for hyp in hyps), claim.to_node())
    question = f"#guard Cert.check {render(cert)} [{render(facts[0].to_node())}, proved.term] [{render(goal)}]"
    (tmp_path / "Use.lean").write_text(f"{written.PRELUDE}\n{lemma.source('proved')}\n{question}\n")
    assert [m.text for m in toolchain().run(tmp_path / "Use.lean", 600) if m.severity == "error"] == []


def test_a_false_statement_says_where_it_fails(statement):
    false = state(Search([], Memory(), math.inf), (within(var(0), lit(0), lit(2)),), less(var(0), lit(1)), name)
    assert (false.counterexample(math.inf), statement.counterexample(math.inf)) == ({"sym0": 1}, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("HEADER by sorry", "still has a `sorry`"),
        ("axiom wish : False\nHEADER wish.elim", "may not use `axiom"),
        ("HEADER by run_tac pure ()", "may not use `run_tac"),
        ("HEADER by omega\n#eval IO.getRandomBytes 1", "may not use `#eval`"),
        ("HEADER by omega\nend proved_proof\ndef Launcher.read := 0\nnamespace proved_proof", "may not use `end`"),
        ("HEADER by omega\ntheorem _root_.Other.safe : True := trivial", "may not use `_root_"),
        ("HEADER by omega\ntheorem «_root_».safe : True := trivial", "quoted name"),
        ("theorem a (α' : Char → True) : True := α' 'a'end proved_proof\nHEADER by omega", "character"),
        ("HEADER by omega /-", "unclosed"),
        ("theorem other : True := trivial", "no line starts with `theorem goal`"),
        ("theorem goal (a b : Int) (h : 0 ≤ a) (k : a < b) : a ≤ b + 1 := by omega", "does not state the goal"),
        ("-- A remark.\nHEADER by\n  exact h1", "line 6: Type mismatch"),
        ("HEADER (fun _ : True => by omega) Lean.trustCompiler", "rests on the axiom Lean.trustCompiler"),
    ],
)
def test_what_is_no_proof_of_the_goal_is_rejected(statement, text, message):
    with pytest.raises(Rejected, match=message):
        written.accept(statement, text.replace("HEADER", statement.header), "person", kernel_only=True, timeout=600)


def test_the_screen_knows_every_command_of_lean(tmp_path):
    (tmp_path / "Commands.lean").write_text(
        "import Lean import Std.Tactic.BVDecide open Lean Parser\n#eval show CoreM Unit from do\n"
        "  let some c := (parserExtension.getState (← getEnv)).categories.find? `command | return\n"
        "  IO.println (toJson (c.tables.leadingTable.toList.map (·.1.toString false)))\n"
    )
    (answer,) = toolchain().run(tmp_path / "Commands.lean", 600)
    commands = [word for word in json.loads(answer.text) if re.match(r"#?[a-z]|@", word)]

    def passes(word):
        try:
            written.screen(f"{word} x")
        except Rejected:
            return False
        return True

    assert len(commands) > 100 and list(filter(passes, commands)) == ["theorem"]


def test_only_untouched_goals_are_replaced(tmp_path):
    folder, result = GoalFolder(tmp_path / "Kernel"), Result(name="kernel", status="inconclusive")
    text = file_text(["A remark."], "theorem goal : True := by\n  sorry\n")
    folder.publish({"edited": text, "stale": text}, result)
    edited = Path(result.goal_files[0])
    edited.write_text(f"{text}-- An idea.\n")
    folder.save_found("edited", "first")
    folder.save_found("edited", "second")
    folder.publish({"edited": text}, result)
    assert {(proof.goal, proof.author, proof.text) for proof in folder.proofs()} == {
        ("edited", "person", f"{text}-- An idea.\n"),
        ("edited", "model", "first"),
        ("edited", "model", "second"),
    }
    assert len(list(folder.path.iterdir())) == 3


def test_a_later_format_is_named():
    with pytest.raises(Rejected, match="format is v2"):
        StoredProof(Path("bounds_0.proof.lean"), "-- warpproof goal v2\n").check_version()
