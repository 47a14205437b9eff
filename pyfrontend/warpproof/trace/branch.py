"""The decisions of one run of a launcher, and the tree of all runs."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeAlias

from warpproof.errors import Location, Unsupported
from warpproof.inputs.facts import Facts
from warpproof.inputs.formula import Formula, Not, negate, to_cond
from warpproof.inputs.polynomial import Polynomial
from warpproof.inputs.solver import Solver
from warpproof.spec import expr
from warpproof.spec.expr import Cond

Choices: TypeAlias = tuple[Formula, ...]

HOST_VALUES = "host_values"
"""The buffer whose arbitrary initial contents stand for the numbers that the launcher reads back from the GPU."""


def is_pending(term: Polynomial) -> bool:
    """Whether it has a `next_power_of_2` whose value is not yet chosen."""
    return "power" in term.text


class Stop(BaseException):
    """Ends a run. It is no `Exception`, so that the launcher's own handlers let it through."""


@dataclass
class Context:
    """A sequence of guards and limits, with what the solver has said of it."""

    conds: tuple[Cond, ...] = ()
    possible: dict[Formula, bool] = field(default_factory=dict)
    children: dict[Formula, "Context"] = field(default_factory=dict)

    def extend(self, formula: Formula) -> "Context":
        if formula not in self.children:
            self.children[formula] = Context((*self.conds, to_cond(formula)))
        return self.children[formula]


@dataclass
class Tree:
    solver: Solver
    facts: Facts
    deadline: float
    inputs: Sequence[str]
    tensors: Sequence[str]
    root: Context = field(default_factory=Context)
    pending: list[Choices] = field(default_factory=lambda: [()])
    notes: dict[str, None] = field(default_factory=dict)
    """What narrows the theorem, in order of discovery."""

    def show(self, value: Polynomial | Formula) -> str:
        if isinstance(value, Polynomial) and is_pending(value):
            return "a power of two"
        e = value.expr if isinstance(value, Polynomial) else to_cond(value)
        buffers: Any = defaultdict(lambda: HOST_VALUES, enumerate(self.tensors))
        return expr.show(e, self.inputs, buffers)


class Branch:
    """Follows `choices`. Past them it goes one way at each fork and leaves the other to the tree."""

    unknown: Callable[[int], Polynomial]
    """A new integer of that many bits, of which nothing is known. The run's memory provides it."""

    def __init__(self, tree: Tree, choices: Choices) -> None:
        self.tree = tree
        self.facts = tree.facts.copy()
        self.guards: list[Formula] = []
        self.limits: list[Formula] = []
        self.failure: Unsupported | None = None
        self.oversized = False
        self._choices = choices
        self._context = tree.root

    @property
    def conds(self) -> Sequence[Cond]:
        return self._context.conds

    def give_up(self, message: str, location: Location | None) -> NoReturn:
        self.failure = self.failure or Unsupported(message, location)
        raise Stop

    def check_time(self) -> None:
        if time.monotonic() > self.tree.deadline:
            self.give_up("time ran out while tracing the launcher", None)

    def check_complete(self) -> None:
        if len(self.guards) < len(self._choices):
            self._diverged()

    def _diverged(self) -> NoReturn:
        self.give_up("the launcher takes different branches on the same input; it keeps state between calls", None)

    def note(self, sentence: str) -> None:
        self.tree.notes[sentence] = None

    def possible(self, formula: Formula) -> bool:
        formula = self.facts.simplify(formula)
        if isinstance(formula, bool):
            return formula
        answers = self._context.possible
        if formula not in answers:
            self.check_time()
            answers[formula] = self.tree.solver.possible([*self._context.conds, to_cond(formula)])
        return answers[formula]

    def implied(self, formula: Formula) -> bool:
        return not self.possible(negate(formula))

    def decide(self, formula: Formula) -> bool:
        formula = self.facts.simplify(formula)
        if isinstance(formula, bool):
            return formula
        if isinstance(formula, Not):
            return not self.decide(formula.part)
        for answer, consequence in ((True, formula), (False, negate(formula))):
            if self.implied(consequence):
                self.facts.add(consequence)
                return answer
        guard: Formula = formula
        if len(self.guards) < len(self._choices):
            guard = self._choices[len(self.guards)]
            if guard not in (formula, negate(formula)):
                self._diverged()
        else:
            self.tree.pending.append((*self.guards, negate(formula)))
        self.guards.append(guard)
        self._enter(guard)
        return guard == formula

    def limit(self, formula: Formula) -> None:
        self.limits.append(formula)
        self._enter(formula)

    def _enter(self, formula: Formula) -> None:
        self.facts.add(formula)
        self._context = self._context.extend(formula)


_running: list[Branch] = []


def current() -> Branch:
    """Symbolic numbers look their branch up here, since a library may keep one from an earlier run."""
    return _running[-1]


@contextmanager
def following(branch: Branch) -> Iterator[None]:
    _running.append(branch)
    try:
        yield
    finally:
        _running.pop()
