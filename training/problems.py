"""Goals apart from their launchers, and the file in which they are kept."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from warpproof.goals.term import Term, subterms


@dataclass(frozen=True)
class Problem:
    family: str
    facts: tuple[Term, ...]
    hyps: tuple[Term, ...]
    claim: Term
    without_hints: "Problem | None" = None
    """The same access as the generator states it when it is told no invariant, and nothing about wrapping."""


def _terms(problem: Problem | None) -> list[Term]:
    return [*problem.facts, *problem.hyps, problem.claim, *_terms(problem.without_hints)] if problem else []


def save(problems: Sequence[Problem], file: Path) -> None:
    terms = {term: number for number, term in enumerate(subterms(t for problem in problems for t in _terms(problem)))}

    def row(problem: Problem | None) -> list | None:
        if problem is None:
            return None
        facts, hyps = ([terms[term] for term in group] for group in (problem.facts, problem.hyps))
        return [problem.family, facts, hyps, terms[problem.claim], row(problem.without_hints)]

    table = [[term.op, term.params, [terms[arg] for arg in term.args]] for term in terms]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"terms": table, "problems": list(map(row, problems))}))


def load(file: Path) -> list[Problem]:
    document = json.loads(file.read_text())
    terms: list[Term] = []
    for op, params, args in document["terms"]:
        terms.append(Term(op, tuple(params), tuple(terms[arg] for arg in args)))

    def problem(family: str, facts: list[int], hyps: list[int], claim: int, bare: list | None) -> Problem:
        groups = (tuple(terms[number] for number in group) for group in (facts, hyps))
        return Problem(family, *groups, terms[claim], bare and problem(*bare))

    return [problem(*row) for row in document["problems"]]
