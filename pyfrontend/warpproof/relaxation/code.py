"""What can be read off a lowered kernel without running it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from warpproof.ptx.lowered import Lowered, Site
from warpproof.ptx.program import Register, Symbol, Value
from warpproof.ptx.steps import Flow, Step

_DEEPEST = 20


class Constant(NamedTuple):
    number: int
    variable: str | None = None
    """To whose address the number is added."""


class Code:
    def __init__(self, lowered: Lowered) -> None:
        self.lowered = lowered
        self.steps = lowered.steps
        self.flow = Flow(list(lowered.steps))

    def of_kind(self, *kinds: str) -> list[Step]:
        """One for each statement, although a function may be inlined many times."""
        return list({place(step.origin.site): step for step in self.steps if step.kind in kinds}.values())

    def indices(self, step: Step) -> list[int]:
        """Of the step and of its inlined copies."""
        return self._copies[place(step.origin.site), step.kind]

    def successors(self, index: int) -> list[int]:
        step = self.steps[index]
        following = [index + 1] * step.falls_through + [target.index for target in step.targets]
        return [each for each in following if each < len(self.steps)]

    def reached(
        self, starts: Iterable[int], stops: Callable[[Step], bool] = lambda step: False, backwards: bool = False
    ) -> dict[int, int]:
        """The steps after any of `starts` with their distances, nearest first, up to and including the `stops`."""
        neighbours = self.flow.predecessors if backwards else self.successors
        distances: dict[int, int] = {}
        front, distance = list(starts), 0
        while front:
            distance += 1
            new = dict.fromkeys(each for index in front for each in neighbours(index) if each not in distances)
            distances |= dict.fromkeys(new, distance)
            front = [index for index in new if not stops(self.steps[index])]
        return distances

    def next(self, starts: Iterable[int], wanted: Callable[[Step], bool], backwards: bool = False) -> list[Step]:
        """The first such step on each path."""
        return [self.steps[index] for index in self.reached(starts, wanted, backwards) if wanted(self.steps[index])]

    def is_in_loop(self, step: Step) -> bool:
        """A loop that only polls does not count."""
        return not self._looped.isdisjoint(self.indices(step))

    def is_result_used(self, step: Step) -> bool:
        copies = self.indices(step)
        return any(self.flow.is_live(each, index + 1) for index in copies for each in self.steps[index].writes if each)

    def constant(self, value: Value, depth: int = 0) -> Constant | None:
        """If the operand is one, or is a register that is set only once, from constants."""
        if isinstance(value, int):
            return Constant(value)
        if isinstance(value, Symbol):
            return Constant(value.offset, value.variable.name)
        writers = self._writers[value.index] if isinstance(value, Register) else []
        if len(writers) != 1 or writers[0].guard or depth > _DEEPEST:
            return None
        root, sources = writers[0].origin.opcode.partition(".")[0], writers[0].origin.operands[1:]
        if root not in ("mov", "add"):
            return None
        terms = list(filter(None, (self.constant(source, depth + 1) for source in sources)))
        variables = [term.variable for term in terms if term.variable]
        if len(terms) < len(sources) or len(variables) > 1:
            return None
        return Constant(sum(term.number for term in terms), *variables)

    def number(self, value: Value) -> int | None:
        constant = self.constant(value)
        return constant.number if constant and not constant.variable else None

    @cached_property
    def _copies(self) -> dict[tuple[tuple[int, int], str], list[int]]:
        copies = defaultdict(list)
        for index, step in enumerate(self.steps):
            copies[place(step.origin.site), step.kind].append(index)
        return copies

    @cached_property
    def _writers(self) -> dict[int, list[Step]]:
        writers = defaultdict(list)
        for step in self.steps:
            for register in step.writes:
                writers[register].append(step)
        return writers

    @cached_property
    def _looped(self) -> set[int]:
        import networkx  # It is slow to load.

        edges = [(index, each) for index in range(len(self.steps)) for each in self.successors(index)]
        polling = ("mbarrierWait", "branch")
        return {
            index
            for part in networkx.strongly_connected_components(networkx.DiGraph(edges))
            if len(part) > 1 and not all(self.steps[each].is_pure or self.steps[each].kind in polling for each in part)
            for index in part
        }


def place(site: Site) -> tuple[int, int]:
    return site.line, site.column
