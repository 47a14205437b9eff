"""The goals that the ladder has left: their statements, the proofs that are stored for them, and a model's."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from warpproof.decide import reasons
from warpproof.decide.provers import Provers
from warpproof.errors import ToolchainError
from warpproof.goals.generate import Obligation
from warpproof.goals.term import subterms, var
from warpproof.lean.source import Rejected
from warpproof.obligation.goal_folder import PROOF, StoredProof, file_text
from warpproof.prove import poly, written
from warpproof.prove.paths import LaunchProof
from warpproof.prove.statement import Statement, state
from warpproof.spec.launcher import Launcher

if TYPE_CHECKING:
    from warpproof.neural.dialogue import Dialogue

Item = tuple[LaunchProof, Obligation]
_WRITTEN_GOALS = 20
_TRANSPLANTS = 12
_DOUBT_SECONDS = 3.0


@dataclass(eq=False)
class _Stated:
    name: str
    statement: Statement
    item: Item
    deadline: float

    @cached_property
    def counterexample(self) -> dict[str, int] | None:
        with suppress(TimeoutError):
            return self.statement.counterexample(self.deadline)
        return None


class OpenGoals:
    """Goals that have the same statement share one proof."""

    def __init__(
        self,
        launcher: Launcher,
        undecided: Callable[[], Iterator[Item]],
        provers: Provers,
        kernel_only: bool,
        deadline: float,
    ) -> None:
        self._launcher, self._undecided, self._provers = launcher, undecided, provers
        self._kernel_only, self._deadline = kernel_only, deadline
        self._stated: dict[Item, _Stated | None] = {}
        self._lemmas: dict[str, written.WrittenLemma] = {}
        self.warnings: list[str] = []

    def _state(self, item: Item) -> _Stated | None:
        if item not in self._stated:
            proof, goal = item
            statement = state(proof.owner.search, goal.hyps, goal.claim, reasons.namer(self._launcher, proof, goal))
            name = f"{goal.purpose}_{statement and statement.digest}"
            self._stated[item] = _Stated(name, statement, item, self._deadline) if statement else None
        return self._stated[item]

    def seems_false(self, item: Item) -> bool:
        """Of what the goal knows. No prover can help then."""
        stated = self._state(item)
        return stated is not None and stated.counterexample is not None

    def _pending(self) -> Iterator[_Stated]:
        """Each statement once. A lemma that is added for it closes all of its goals. Raises `TimeoutError`."""
        seen = set()
        for item in self._undecided():
            item[0].owner.search.check_time()
            if stated := self._state(item):
                if stated.name not in seen and stated.name not in self._lemmas:
                    seen.add(stated.name)
                    yield stated
                self._close(stated)

    def _close(self, stated: _Stated) -> None:
        if known := self._lemmas.get(stated.name):
            proof, goal = stated.item
            # The theorem is the same, but the functions that it is applied to may be others.
            lemma = written.lemma_of(stated.statement, known.text, known.tactic)
            proof.derivations[goal], proof.lemmas[goal] = stated.statement.derive(lemma, proof.owner.search), [lemma]

    def _accept(self, stated: _Stated, text: str, author: str, share: float = 1.0) -> None:
        """Raises `Rejected`, also if its share of the time is not enough."""
        seconds = (self._deadline - time.monotonic()) * share
        try:
            lemma = written.accept(stated.statement, text, author, kernel_only=self._kernel_only, timeout=seconds)
        except TimeoutError:
            raise Rejected("out of time while Lean checked it") from None
        self._lemmas[stated.name] = lemma

    def use_stored(self) -> None:
        for stated in self._pending() if self._provers.proofs else ():
            problems = []
            for stored in (stored for stored in self._provers.proofs if stored.goal == stated.name):
                try:
                    stored.check_version()
                    self._accept(stated, stored.text, stored.author)
                    break
                except Rejected as error:
                    problems.append(f"{stored.file} is not accepted: {error.message}")
            else:
                self.warnings += problems

    def use_outdated(self) -> None:
        """After a change to the kernel, a proof of an earlier statement often proves the new one."""
        pending = list(self._pending())
        current = {*self._lemmas, *(stated.name for stated in pending)}
        outdated = [stored for stored in self._provers.proofs if stored.goal not in current]
        used: set[StoredProof] = set()
        attempts = 0
        for stated in self._pending() if outdated else ():
            for stored in sorted(outdated, key=lambda stored: -written.likeness(stored.text, stated.statement)):
                if attempts < _TRANSPLANTS and stated.counterexample is None:
                    attempts += 1
                    with suppress(Rejected):
                        stored.check_version()
                        self._accept(stated, written.restated(stored.text, stated.statement), stored.author, 0.5)
                        used.add(stored)
                        break
        if any(self._undecided()):
            unused = [stored.file for stored in outdated if stored not in used and stored.author == "person"]
            self.warnings += [f"{file} proves none of the goals that are open now" for file in unused]

    def ask_model(self, prover: str) -> None:
        from warpproof.neural.dialogue import Dialogue
        from warpproof.neural.models import ModelError, open_model
        from warpproof.neural.stepper import stepping

        if all(stated.counterexample is not None for stated in self._pending()):
            return
        self._provers.has_asked = True
        try:
            model = open_model(prover, self._provers.served_model)
            with stepping(self._deadline) as stepper:
                for stated in (stated for stated in self._pending() if stated.counterexample is None):
                    self._converse(stated, Dialogue(model, stepper, stated.statement, self._hints(stated)))
        except (ModelError, ToolchainError) as error:
            self.warnings.append(f"the prover stopped: {error.message}")

    def _hints(self, stated: _Stated) -> tuple[str, ...]:
        from warpproof.neural.prompt import hints_for

        proof, goal = stated.item
        search = proof.owner.search
        heads = [carried.head for loop in proof.goals.loops for carried in loop.carried]
        symbols = {part.params[0] for part in subterms(heads) if part.op == "sym"}
        symbols = {2 * symbol + side for symbol in symbols for side in (0, 1)} if goal.purpose == "race" else symbols
        carried = {number for symbol in symbols for number in poly.atoms_of(search.atoms.polynomial(var(symbol)))}
        return hints_for(stated.statement, search.context(goal.hyps), carried, self._deadline)

    def _converse(self, stated: _Stated, dialogue: "Dialogue") -> None:
        for text in dialogue.proofs(self._deadline):
            try:
                self._accept(stated, text, "model")
            except Rejected as error:
                dialogue.failure = error.message
                continue
            try:
                if folder := self._provers.folder:
                    folder.save_found(stated.name, file_text([_subject(stated.item), "A model found the proof."], text))
            except OSError as error:
                self.warnings.append(f"cannot save the proof of {stated.name} in {error.filename}: {error.strerror}")
            return
        last = f"; the last: {' '.join(dialogue.failure.split())[:200]}" if dialogue.failure else ""
        self.warnings.append(f"the prover's {dialogue.replies} replies did not prove {stated.name}{last}")

    def texts(self, deadline: float) -> dict[str, str]:
        """The files of the first goals, by name."""
        texts: dict[str, str] = {}
        doubts_end = min(deadline, time.monotonic() + _DOUBT_SECONDS)
        for item in self._undecided():
            if len(texts) >= _WRITTEN_GOALS or (texts and time.monotonic() > deadline):
                break
            if (stated := self._state(item)) and stated.name not in texts:
                stated.deadline = doubts_end
                remarks = [_subject(item), f"To prove it, copy this file to {stated.name}{PROOF} and replace `sorry`."]
                if (values := stated.counterexample) is not None:
                    point = ", ".join(f"{name} = {value}" for name, value in values.items())
                    remarks.append(f"It seems to be false as it stands: Z3 finds that it fails at {point}.")
                texts[stated.name] = file_text(remarks, written.with_steps(stated.statement, ["sorry"]))
        return texts


def _subject(item: Item) -> str:
    proof, goal = item
    origin = proof.launch.kernel.origins.get(goal.reg)
    place = f" ({PurePath(origin.location.file).name}:{origin.location.line})" if origin and origin.location else ""
    return f"In `{proof.launch.kernel.name}`{place}: {reasons.SUBJECTS[goal.purpose]}."
