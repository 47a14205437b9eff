"""What a model is told: the goal, what the analysis knows, and Lean's last error."""

import math
from collections.abc import Set
from dataclasses import dataclass

from warpproof.goals.smt import Session
from warpproof.goals.term import apply, subterms
from warpproof.neural.replies import TACTICS
from warpproof.prove import poly
from warpproof.prove.context import Context
from warpproof.prove.statement import Statement

_CORE_STEPS = 200_000
_ERROR_LENGTH = 1200
_INSTRUCTIONS = f"""\
You prove theorems about integers in Lean 4. Mathlib is absent, so there is no nlinarith, linarith, ring or positivity.
Use only these tactics: {TACTICS}.
`omega` and `grind` decide linear arithmetic, and `grind` also normalises products. State each nonlinear fact with \
`have`, from lemmas like Int.mul_le_mul_of_nonneg_right, Int.mul_nonneg, Int.mul_ediv_add_emod and Int.emod_lt_of_pos.
`wrap w x` is `Int.bmod x (2 ^ w)`; `simp only [wrap, unsigned, IntOp.apply, Int.bmod]` unfolds machine operations.
Reply with the tactics that come next, in one ```lean block."""


@dataclass(frozen=True)
class Prompt:
    proof: str
    """The theorem with its steps so far."""
    state: str
    hints: tuple[str, ...]
    failure: str | None

    def _remarks(self) -> list[str]:
        return [*self.hints, *([f"The last attempt failed: {self.failure[:_ERROR_LENGTH]}"] if self.failure else [])]

    def messages(self) -> list[dict[str, str]]:
        """For a model that chats. The statement is the first state, which need not be said twice."""
        has_steps = not self.proof.endswith(":= by\n")
        parts = [f"```lean\n{self.proof}```", *[f"The goal is now:\n{self.state}"] * has_steps, *self._remarks()]
        return [{"role": "system", "content": _INSTRUCTIONS}, {"role": "user", "content": "\n\n".join(parts)}]

    def source(self) -> str:
        """For a model that continues a file."""
        lines = [line for remark in ["Lean 4, without Mathlib.", *self._remarks()] for line in remark.split("\n")]
        return "".join(f"-- {line}\n" for line in lines) + self.proof

    def goal_first(self) -> str:
        """For a model that maps a state to a tactic. If its input is too long, it is the remarks that are lost."""
        return "\n".join([self.state, *(f"-- {remark}" for remark in self._remarks())])


def hints_for(statement: Statement, context: Context, carried: Set[int], deadline: float) -> tuple[str, ...]:
    """`context` is the search's for the goal, and `carried` has the atoms that loops carry."""
    ranges = []
    for name, value in statement.variables.items():
        low, high = context.known.range(context.value(value))
        if low > -math.inf or high < math.inf:
            ranges.append(f"{low} ≤ " * (low > -math.inf) + name + f" ≤ {high}" * (high < math.inf))
    lanes = {axis for axis, value in enumerate(statement.variables.values()) if poly.as_atom(value) in carried}
    invariants = [
        name
        for name, term in statement.hypotheses.items()
        if any(part.op == "lane" and part.params[0] in lanes for part in subterms([term]))
    ]
    session, names = Session(deadline), list(statement.hypotheses)
    terms = [*statement.hypotheses.values(), apply("not", statement.claim)]
    core = [names[n] for n in session.core(_CORE_STEPS, list(map(session.truth, terms))) or () if n < len(names)]
    lists = {"Ranges": ranges, "Invariants and tests of loops": invariants, "These hypotheses suffice": core}
    return tuple(f"{title}: {', '.join(items)}." for title, items in lists.items() if items)
