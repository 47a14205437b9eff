"""Asks a model for tactics, keeps those that Lean accepts, and asks again from where they lead."""

from collections.abc import Iterator
from dataclasses import dataclass

from warpproof.lean.source import Rejected
from warpproof.neural.models import Model
from warpproof.neural.prompt import Prompt
from warpproof.neural.replies import check_step, read_reply, with_safe_names
from warpproof.neural.stepper import DONE, Stepper
from warpproof.prove.statement import Statement
from warpproof.prove.written import with_steps

ROUNDS = 8
_FINISH = "all_goals first | omega | grind"
_STEPS_PER_REPLY = 60


@dataclass
class _Position:
    steps: list[str]
    state: str
    visits: int = 0


class Dialogue:
    def __init__(self, model: Model, stepper: Stepper, statement: Statement, hints: tuple[str, ...]) -> None:
        self._model, self._stepper, self._statement, self._hints = model, stepper, statement, hints
        self._names = {*statement.variables, *statement.functions.values(), *statement.hypotheses}
        self._positions: dict[str, _Position] = {}
        self.replies = 0
        self.failure: str | None = None
        """Why the last reply did not prove the goal."""

    def proofs(self, deadline: float, rounds: int = ROUNDS) -> Iterator[str]:
        """Texts that leave no goal in the language server. Raises `ModelError`, `ToolchainError` or `TimeoutError`."""
        state = self._stepper.after(with_steps(self._statement, [])).state
        self._positions[state] = _Position([], state)
        for _ in range(rounds):
            position = min(self._positions.values(), key=lambda each: (each.visits, -len(each.steps)))
            position.visits += 1
            prompt = Prompt(with_steps(self._statement, position.steps), position.state, self._hints, self.failure)
            replies = self._model.suggest(prompt, deadline)
            self.replies += len(replies)
            self.failure = None if replies else "the reply was empty"
            for reply in dict.fromkeys(replies):
                if steps := self._follow(position, reply):
                    yield with_steps(self._statement, steps)

    def _follow(self, position: _Position, reply: str) -> list[str] | None:
        """All steps of a proof, if the reply leads to one. Its steps count up to the first that fails."""
        reached = position
        try:
            script = read_reply(reply, self._statement.header)
            taken = [] if script.is_whole else position.steps
            for step in with_safe_names(script.steps[:_STEPS_PER_REPLY], self._names):
                check_step(step, self._names)
                outcome = self._stepper.after(with_steps(self._statement, taken := [*taken, step]))
                if outcome.error:
                    raise Rejected(f"`{step}`: {outcome.error}")
                if outcome.state == DONE:
                    return taken
                reached = _Position(taken, outcome.state)
        except Rejected as refusal:
            self.failure = refusal.message
        if self._positions.setdefault(reached.state, reached) is not reached or reached is position:
            return None
        finished = [*reached.steps, _FINISH]
        return finished if self._stepper.after(with_steps(self._statement, finished)).state == DONE else None
