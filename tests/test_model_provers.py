"""Models suggest, Lean decides, and what is found is kept."""

import json
import math
import subprocess
import sys
from pathlib import Path

import pytest
import warpproof
from chat_server import ChatServer
from warpproof.errors import InputError
from warpproof.goals.term import Term, apply, less, lit, var, within
from warpproof.lean.source import Rejected
from warpproof.neural.dialogue import Dialogue
from warpproof.neural.models import Local, ModelError
from warpproof.neural.prompt import Prompt
from warpproof.neural.replies import check_step, read_reply, with_safe_names
from warpproof.neural.stepper import stepping
from warpproof.prove.search import Memory, Search
from warpproof.prove.statement import state
from warpproof.run.options import Options

KERNELS = Path(__file__).parent / "kernels"
KEY = "sk-a-key-for-this-test"
UNFOLD = "simp only [IntOp.apply, wrap, unsigned, Int.bmod]"


def fenced(code):
    return f"Let's see.\n```lean\n{code}\n```"


def check(**options):
    files = {"target": KERNELS / "clamp.ttir", "contract": KERNELS / "clamp.toml"}
    return warpproof.check(**files, proofs="proofs", guide="none", timeout=600, **options)


@pytest.fixture(scope="module")
def statement():
    row, rows, width = var(0), Term("input", (0,)), Term("input", (1,))
    hyps = (less(lit(0), width), within(row, lit(0), rows))
    claim = apply("le", apply("mul", row, width), apply("mul", rows, width))
    return state(Search([], Memory(), math.inf), hyps, claim, {row: "r", rows: "M", width: "N"}.get)


@pytest.fixture(scope="module")
def stepper():
    with stepping(math.inf) as stepper:
        yield stepper


class Scripted:
    def __init__(self, *replies):
        self.replies, self.prompts = iter(replies), []

    def suggest(self, prompt, deadline):
        self.prompts.append(prompt)
        return [next(self.replies)]


def test_a_found_proof_is_saved_replayed_and_exported(workspace, command, monkeypatch):
    monkeypatch.setenv("WARPPROOF_API_KEY", KEY)
    with ChatServer([429, "", fenced("omega"), fenced(f"{UNFOLD}\nomega")]) as server:
        report = check(prover=server.url, prover_model="large")
    assert (report.results[0].status, report.results[0].obligations.by["model"]) == ("proved", 1)
    first, second = (request["messages"][-1]["content"] for request in server.requests[2:])
    assert "theorem goal" in first and "1 ≤ N ≤ 1073741824" in first
    assert "omega could not prove" in second and "omega could not prove" not in first
    (found,) = (workspace / "proofs/Clamp").iterdir()
    assert found.name.endswith(".found.lean") and KEY not in report.to_json() + found.read_text()

    replayed = check(kernel_only=True).results[0]
    assert (replayed.status, replayed.cached, replayed.obligations.by["model"]) == ("proved", False, 1)

    (workspace / "proofs/Clamp/open.goal.lean").write_text(found.read_text().partition(UNFOLD)[0] + "sorry\n")
    assert command("export", "proofs", "-o", "dojo.json").returncode == 0
    proved, unproved = json.loads((workspace / "dojo.json").read_text())
    assert [step["tactic"] for step in proved["traced_tactics"]] == [UNFOLD, "omega"]
    assert (proved["proved"], unproved["proved"], unproved["traced_tactics"]) == (True, False, [])
    assert proved["traced_tactics"][0]["state_before"] == unproved["state"]
    assert proved["traced_tactics"][-1]["state_after"] == "no goals"
    if sys.version_info < (3, 13):  # LeanDojo supports no later one.
        # In a process of its own, since it loads Ray. With a token it would call GitHub.
        monkeypatch.delenv("GITHUB_ACCESS_TOKEN", raising=False)
        script = "import lean_dojo, sys; print(lean_dojo.parse_goals(sys.argv[1]))"
        parsed = subprocess.run([sys.executable, "-c", script, unproved["state"]], capture_output=True, text=True)
        assert "Declaration(ident='pid0', lean_type='Int')" in parsed.stdout, parsed.stderr
        assert "lean_type='pid0 < M')], conclusion='0 ≤ wrap 32" in parsed.stdout


def test_a_failing_endpoint_leaves_the_goal_open_and_the_key_unsaid(workspace, monkeypatch):
    monkeypatch.setenv("WARPPROOF_API_KEY", KEY)
    with ChatServer([401]) as server:
        report = check(prover=server.url)
    (result,) = report.results
    assert (result.checks, len(result.goal_files)) == ({"bounds": "inconclusive", "race": "proved"}, 1)
    assert "refused the key" in result.warnings[0] and KEY not in report.to_json()
    assert not (workspace / "cache/results").exists()


@pytest.mark.parametrize(
    ("reply", "refusal"),
    [
        ("sorry", "`sorry` is not on the list"),
        ("have h : False := by admit\nexact h.elim", "`admit` is not on the list"),
        ("axiom wish : False\nexact wish.elim", "`axiom` is not on the list"),
        ("axiom wish : False\nHEADER by\n  exact wish.elim", "only the proof, and not `axiom wish"),
        ("exact Lean.ofReduceBool _ _ rfl", "`Lean.ofReduceBool` is not on the list"),
        ("theorem goal (r : Int) : r = r := by\n  rfl", "changes the statement"),
        ('run_tac IO.FS.writeFile "TOUCHED" ""', "`run_tac` is not on the list"),
        ("have h := by_elab IO.Process.exit 0", "`by_elab` is not on the list"),
        ("sleep 100000", "`sleep` is not on the list"),
        ("decide +native", "`native` is not on the list"),
        ("exact?", "`t?` is not allowed"),
        ('have h := "a"', "no string"),
        ("nlinarith", "`nlinarith` is not on the list"),
    ],
)
def test_a_suggestion_is_rejected(statement, stepper, tmp_path, reply, refusal):
    reply = reply.replace("HEADER", statement.header).replace("TOUCHED", str(tmp_path / "touched"))
    dialogue = Dialogue(Scripted(fenced(reply)), stepper, statement, ())
    assert list(dialogue.proofs(math.inf, rounds=1)) == []
    assert refusal in dialogue.failure and not (tmp_path / "touched").exists()


def test_good_steps_are_kept_when_a_later_one_fails(statement, stepper):
    first = "apply Int.mul_le_mul_of_nonneg_right\nnlinarith"
    model = Scripted(fenced(f"import Mathlib\n{statement.header} by\n  " + first.replace("\n", "\n  ")))
    (proof,) = Dialogue(model, stepper, statement, ()).proofs(math.inf, rounds=1)
    assert proof.endswith("by\n  apply Int.mul_le_mul_of_nonneg_right\n  all_goals first | omega | grind\n")


def test_the_next_prompt_starts_where_the_steps_lead(statement, stepper):
    last = "exact Int.mul_le_mul_of_nonneg_right h_order (by omega)"
    model = Scripted("have order : r ≤ M := by\n  omega", last)
    (proof,) = Dialogue(model, stepper, statement, ()).proofs(math.inf, rounds=2)
    assert "h_order : r ≤ M" in model.prompts[1].state and proof.endswith(f"    omega\n  {last}\n")


def test_binding_a_keyword_does_not_allow_it():
    steps = with_safe_names(read_reply("intro sleep\nsleep 9", "").steps, set())
    assert steps == ["intro h_sleep", "h_sleep 9"]
    with pytest.raises(Rejected):
        check_step("sleep 9", set())


def test_a_real_model_is_asked(statement, stepper):
    model = Local("HuggingFaceTB/SmolLM2-135M-Instruct", samples=1, tokens=8)
    dialogue = Dialogue(model, stepper, statement, ())
    proofs = list(dialogue.proofs(math.inf, rounds=1))
    assert dialogue.replies == 1 and (proofs or dialogue.failure)


@pytest.mark.parametrize("is_causal", [True, False], ids=["causal", "sequence-to-sequence"])
def test_a_model_loads_from_a_folder(tmp_path, is_causal):
    import transformers

    if is_causal:
        model = transformers.GPT2LMHeadModel(transformers.GPT2Config(vocab_size=259, n_embd=8, n_layer=1, n_head=1))
    else:
        sizes = {"vocab_size": 259, "d_model": 8, "d_kv": 4, "d_ff": 8, "num_layers": 1, "num_heads": 1}
        model = transformers.T5ForConditionalGeneration(transformers.T5Config(**sizes, decoder_start_token_id=0))
    model.save_pretrained(tmp_path / "model")
    transformers.ByT5Tokenizer().save_pretrained(tmp_path / "model")
    assert Local(str(tmp_path / "model"), tokens=32).suggest(Prompt("", "⊢ True", (), None), math.inf)
    with pytest.raises(ModelError, match="cannot load the model"):
        Local(str(tmp_path))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"prover": "./absent"}, "a folder that holds one"),
        ({"prover": "a/model", "prover_model": "large"}, "give the endpoint's URL"),
        ({"prover": "http://"}, "an endpoint is a URL"),
        ({"guide": "luck"}, "must be one of"),
        ({"proofs": Path(__file__)}, "not a folder"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        Options(**options)
