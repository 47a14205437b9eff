"""What each prover adds on families of goals that the policy was not trained on, and what the analysis's hints add."""

import argparse
import bisect
import itertools
import math
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from patterns import generate
from problems import Problem
from tables import machine, print_table
from train import all_exercises, fit, fresh_search, real_problems
from warpproof.goals.term import Term
from warpproof.lean.toolchain import toolchain
from warpproof.neural.best_first import STEPS, BestFirst
from warpproof.neural.features import Guide, heuristic
from warpproof.prove import written
from warpproof.prove.certificate import certificate
from warpproof.prove.search import THOROUGH
from warpproof.prove.statement import Statement, state
from warpproof.spec.node import node, render

TACTICS = ["try simp only [wrap, Int.bmod] at *", "all_goals first | omega | grind"]
HEARTBEATS = 10_000
CPU_SECONDS = 0.5
FOLDS = 2
REAL_STRIDE = 6
MODEL_GOALS = 8


@dataclass(frozen=True)
class Run:
    check: str | None
    """If a certificate was found, Lean source that says that it is valid."""
    steps: int
    seconds: float


def name(term: Term) -> str:
    return f"{term.op[0]}{term.params[0]}"


def statement_of(problem: Problem) -> Statement:
    return state(fresh_search(problem), problem.hyps, problem.claim, name)


def accepted(commands: Sequence[str], heartbeats: int = 0) -> list[bool]:
    """Whether Lean accepts each."""
    starts = list(itertools.accumulate((command.count("\n") + 1 for command in commands), initial=2))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Goals.lean")
        opening = f"{written.PRELUDE} set_option Elab.async false set_option maxHeartbeats {heartbeats}"
        file.write_text("\n".join([opening, *commands, ""]))
        errors = [message for message in toolchain().run(file, 36_000) if message.severity == "error"]
    failed = {bisect.bisect(starts, error.line) - 1 for error in errors}
    if -1 in failed or any("maximum number of errors" in error.text for error in errors):
        raise SystemExit(f"error: Lean did not finish: {errors[-1].text}")
    return [number not in failed for number in range(len(commands))]


def by_tactics(problems: Sequence[Problem]) -> list[bool]:
    proofs = [written.with_steps(statement_of(problem), TACTICS) for problem in problems]
    examples = [proof.replace("theorem goal", "example") for proof in proofs]
    # Lean stops at its hundredth error.
    return [ok for start in range(0, len(examples), 80) for ok in accepted(examples[start : start + 80], HEARTBEATS)]


def by_search(problem: Problem, guide: Guide | None = None) -> Run:
    search, start, steps = fresh_search(problem), time.process_time(), 0
    if guide:
        guided = BestFirst(search, guide)
        proof, steps = guided.prove(problem.hyps, problem.claim), guided.steps
    else:
        proof = search.prove(problem.hyps, problem.claim, THOROUGH)
    seconds = time.process_time() - start
    if proof is None:
        return Run(None, steps, seconds)
    facts, hyps = (tuple(term.to_node() for term in terms) for terms in (problem.facts, problem.hyps))
    cert = certificate(problem.facts, [(problem.hyps, proof)], search.atoms)
    goal = node("Goal.mk", hyps, problem.claim.to_node())
    return Run(f"#guard Cert.check {render(cert)} {render(facts)} [{render(goal)}]", steps, seconds)


def held_out_policies(families: Sequence[str]) -> dict[str, Guide]:
    """For each family, a policy that has seen none of its goals."""
    exercises, policies = all_exercises(), {}
    for fold in range(FOLDS):
        held = set(families[fold::FOLDS])
        policies |= dict.fromkeys(held, fit([each for each in exercises if each.problem.family not in held]))
    return policies


def compare_provers() -> None:
    groups = {"Kernels": real_problems()[::REAL_STRIDE], "Patterns": generate(variants=2, seed=2)}
    problems = [problem for group in groups.values() for problem in group]
    policies = held_out_policies(sorted({problem.family for problem in problems}))
    tactics = set(itertools.compress(problems, by_tactics(problems)))
    plain = tactics | {problem for problem in problems if by_search(problem).check}
    hard = [problem for problem in problems if problem not in plain]
    runs = {
        "heuristic": {problem: by_search(problem, heuristic) for problem in hard},
        "policy": {problem: by_search(problem, policies[problem.family]) for problem in hard},
    }
    if not all(accepted([run.check for found in runs.values() for run in found.values() if run.check])):
        raise SystemExit("error: Lean rejects a certificate of the guided search")
    closed = {guide: {problem for problem, run in found.items() if run.check} for guide, found in runs.items()}
    arms = {"Tactics alone": tactics, "Plus certificates": plain}
    arms |= {f"Plus the {guide}": plain | found for guide, found in closed.items()}
    print_table(
        "Goals closed",
        ["Provers", *(f"{title} ({len(group)})" for title, group in groups.items())],
        [[arm, *(len(found.intersection(group)) for group in groups.values())] for arm, found in arms.items()],
    )
    both = closed["heuristic"] & closed["policy"]
    print_table(
        f"The {len(hard)} goals that need a guide; both close {len(both)}",
        ["Guide", f"In {STEPS} steps", f"In {CPU_SECONDS} CPU s", "By it alone", "Steps on both's", "CPU s on both's"],
        [
            [
                guide,
                len(closed[guide]),
                sum(found[problem].seconds <= CPU_SECONDS for problem in closed[guide]),
                len(closed[guide] - both),
                sum(found[problem].steps for problem in both),
                sum(found[problem].seconds for problem in both),
            ]
            for guide, found in runs.items()
        ],
    )


def by_model(problems: Sequence[Problem], prover: str, with_hints: bool) -> list[bool]:
    """One reply of 48 tokens for each goal."""
    from warpproof.neural.dialogue import Dialogue
    from warpproof.neural.models import Local
    from warpproof.neural.prompt import hints_for
    from warpproof.neural.stepper import stepping

    model, proofs = Local(prover, samples=1, tokens=48), []
    with stepping(math.inf) as stepper:
        for problem in problems:
            search = fresh_search(problem)
            statement = state(search, problem.hyps, problem.claim, name)
            hints = hints_for(statement, search.context(problem.hyps), set(), math.inf) if with_hints else ()
            proofs.append(next(Dialogue(model, stepper, statement, hints).proofs(math.inf, rounds=1), None))
    return [bool(proof) and accepted([proof])[0] for proof in proofs]


def compare_hints(prover: str) -> None:
    hinted = [problem for problem in real_problems()[::REAL_STRIDE] if problem.without_hints]
    sides = {"With hints": hinted, "Without": [problem.without_hints for problem in hinted]}
    shortest = sorted(range(len(hinted)), key=lambda n: len(statement_of(hinted[n]).header))[:MODEL_GOALS]
    asked = (by_model([side[n] for n in shortest], prover, side is hinted) for side in sides.values())
    rows = [
        ["Tactics", len(hinted), *(sum(by_tactics(side)) for side in sides.values())],
        ["Certificates", len(hinted), *(sum(bool(by_search(p).check) for p in side) for side in sides.values())],
        [prover, len(shortest), *map(sum, asked)],
    ]
    print_table("Goals of kernels closed", ["Prover", "Goals", *sides], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["provers", "hints"])
    parser.add_argument("--prover", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a Hugging Face model")
    flags = parser.parse_args()
    print(machine())
    if flags.only != "hints":
        compare_provers()
    if flags.only != "provers":
        compare_hints(flags.prover)


if __name__ == "__main__":
    main()
