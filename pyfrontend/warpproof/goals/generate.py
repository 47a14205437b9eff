"""Asks Lean's generator for goals. Python has no generator of its own."""

import dataclasses
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from warpproof.goals.term import Term
from warpproof.lean.oracle import ask
from warpproof.spec.encode import contract_node, path_node, rejections_node
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import Launch, Launcher, Launches, Path, PointerArgument
from warpproof.spec.node import Node, node, render

Check = Literal["bounds", "race"]
CHECKS: tuple[Check, ...] = ("bounds", "race")


@dataclass(frozen=True)
class Obligation:
    """`purpose` is a `Purpose` of `Check/Ttir/Operation.lean`."""

    purpose: str
    reg: int
    hyps: tuple[Term, ...]
    claim: Term
    other: int = 0
    """The second register of a race, or the number of an invariant."""

    def serves(self, check: Check) -> bool:
        return self.purpose != "race" if check == "bounds" else self.purpose not in ("bounds", "defined")


@dataclass(frozen=True)
class Site:
    reg: int
    hyps: tuple[Term, ...]
    buffer: int
    offset: Term
    writes: bool
    atomic: bool


@dataclass(frozen=True)
class Carried:
    """An integer or a pointer that a loop carries: before the loop, at its head, and after an iteration."""

    position: int
    width: int
    is_scalar_int: bool
    first: Term
    head: Term
    again: Term


@dataclass(frozen=True)
class Loop:
    id: int
    size: int
    carried: tuple[Carried, ...]
    test: Term | None


@dataclass(frozen=True)
class LaunchGoals:
    obligations: tuple[Obligation, ...]
    sites: tuple[Site, ...]
    loops: tuple[Loop, ...]


NO_HINTS = node("Hints.mk", (), ())


def launches_of(path: Path) -> list[Launch]:
    return [launch for command in path.commands if isinstance(command, Launches) for launch in command.configs]


def _terms(answer: Any) -> list[Term]:
    terms: list[Term] = []
    for op, params, args in answer["terms"]:
        terms.append(Term(op, tuple(params), tuple([terms[arg] for arg in args])))
    return terms


def _loop(loop: Any, terms: Sequence[Term]) -> Loop:
    carried = tuple(
        Carried(
            position,
            head["width"],
            head["scalar"] and head["kind"] == "int",
            *(terms[value["term"]] for value in (first, head, again)),
        )
        for position, (first, head, again) in enumerate(zip(loop["first"], loop["head"], loop["again"], strict=False))
        if first and head and again
    )
    return Loop(loop["id"], len(loop["head"]), carried, None if loop["test"] is None else terms[loop["test"]])


class Generator:
    """Raises `TimeoutError` after the deadline."""

    def __init__(self, launcher: Launcher, deadline: float) -> None:
        self._launcher = launcher
        self._deadline = deadline
        self._answers: dict[object, LaunchGoals] = {}
        self._texts: dict[int, Node] = {}

    def _as_text(self, kernel: Kernel) -> Node:
        if id(kernel) not in self._texts:
            self._texts[id(kernel)] = node(render(kernel.value))
        return self._texts[id(kernel)]

    def _ask(self, command: str, request: Node) -> Any:
        return ask(command, request, max(self._deadline - time.monotonic(), 0))

    def facts(self, path: Path) -> list[Term]:
        """One for each of the contract, its limits, the guards and their limits, in that order."""
        bare = path_node(dataclasses.replace(path, commands=()))
        answer = self._ask("goals", node("goals", contract_node(self._launcher), bare, (), ()))
        terms = _terms(answer)
        return [terms[fact] for fact in answer["facts"]]

    def coverage(self) -> tuple[list[Term], Term]:
        """The facts and the claim."""
        launcher = self._launcher
        paths = tuple(path_node(dataclasses.replace(path, commands=())) for path in launcher.paths)
        answer = self._ask("coverage", node("Launcher.mk", contract_node(launcher), paths, rejections_node(launcher)))
        terms = _terms(answer)
        return [terms[fact] for fact in answer["facts"]], terms[answer["claim"]]

    def goals(self, path: Path, launch: Launch, read_only: tuple[int, ...], hints: Node) -> LaunchGoals:
        """Equal launches share their goals, on whichever paths they are."""
        passed = [argument.buffer for argument in launch.arguments if isinstance(argument, PointerArgument)]
        sizes = tuple(path.buffers[buffer].size for buffer in passed)
        key = (id(launch.kernel), launch.grid, launch.arguments, sizes, read_only, hints)
        if key not in self._answers:
            alone = path_node(Path((), (), path.buffers, (Launches((launch,)),)), self._as_text)
            answer = self._ask("goals", node("goals", (), alone, read_only, (hints,)))
            terms = _terms(answer)
            (found,) = answer["launches"]

            def hyps(row: Any) -> tuple[Term, ...]:
                return tuple([terms[hyp] for hyp in row["hyps"]])

            self._answers[key] = LaunchGoals(
                tuple(
                    Obligation(o["purpose"], o["reg"], hyps(o), terms[o["claim"]], o.get("other", 0))
                    for o in found["obligations"]
                ),
                tuple(
                    Site(s["reg"], hyps(s), s["buffer"], terms[s["offset"]], s["writes"], s["atomic"])
                    for s in found["sites"]
                ),
                tuple(_loop(loop, terms) for loop in found["loops"]),
            )
        return self._answers[key]
