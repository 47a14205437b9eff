"""Asks Lean's checker what it finds in the launches of one path, and which duties it has."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from warpproof.equivalence.execution import Duty, Execution, Reader
from warpproof.equivalence.regions import Region, term_nodes
from warpproof.goals.term import Term
from warpproof.lean.oracle import ask
from warpproof.spec.encode import launch_node
from warpproof.spec.launcher import Launch
from warpproof.spec.node import Node, node, pair

NO_EVIDENCE = node("Evidence.mk", (), node("Cert.mk", (), ()))


@dataclass(frozen=True)
class Stage:
    """What every configuration of one launch does to memory."""

    written: tuple[int, ...] = ()
    regions: tuple[tuple[Region, tuple[Term, ...]], ...] = ()
    """Each with the indices of the element whose offset is lane 0."""

    def to_node(self, configs: Iterable[Node] = ()) -> Node:
        regions = tuple(pair(region.to_node(), term_nodes(indices)) for region, indices in self.regions)
        return node("Stage.mk", self.written, regions, tuple(configs))


class Questions:
    """Raises `TimeoutError` after the deadline."""

    def __init__(self, floats: tuple[int, ...], intact: tuple[int, ...], deadline: float) -> None:
        self._start = (floats, intact)
        self._deadline = deadline
        self._before: list[Node] = []

    def advance(self, command: Node, stage: Stage) -> None:
        """Later questions are about the memory after this command."""
        self._before.append(pair(command, stage.to_node()))

    def _ask(self, launches: tuple[Node, ...], outputs: Sequence[Node]) -> tuple[Any, Reader]:
        request = node("equivalence", *self._start, tuple(self._before), launches, tuple(outputs))
        answer = ask("equivalence", request, max(self._deadline - time.monotonic(), 0))
        return answer, Reader(answer)

    def execute(self, launch: Launch, stage: Stage, hints: Node, accounts: tuple[Node, ...] = ()) -> Execution:
        config = node("Config.mk", hints, accounts, NO_EVIDENCE)
        answer, reader = self._ask((pair(launch_node(launch), stage.to_node([config])),), ())
        return reader.execution(answer["launches"][0])

    def regions(self, outputs: Sequence[Node]) -> list[Region]:
        answer, reader = self._ask((), outputs)
        return [
            Region(
                row["buffer"],
                row["rank"],
                reader.terms(row["inside"]),
                reader.term[row["offset"]],
                reader.formula(row["formula"]),
            )
            for row in answer["outputs"]
        ]

    def closing(self, outputs: Sequence[Node]) -> list[Duty]:
        answer, reader = self._ask((), outputs)
        return [reader.duty(row) for row in answer["closing"]]
