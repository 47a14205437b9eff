"""Where in a PTX kernel an instruction could be put, so that it comes between two others."""

from collections.abc import Sequence
from typing import NamedTuple

from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit
from warpproof.relaxation.removals import CATEGORIES

_MOST = 8


class Place(NamedTuple):
    at: int
    """The index of a step."""
    is_after: bool = False

    def edit(self, code: Code, statements: Sequence[str]) -> Edit:
        site = code.steps[self.at].origin.site
        return Edit(site, after=tuple(statements)) if self.is_after else Edit(site, before=tuple(statements))


def _is_barrier(step: Step) -> bool:
    return step.kind in ("barrierSync", "barrierReduce", "clusterWait")


def _is_usable(code: Code, place: Place) -> bool:
    """Not inside a loop that polls, and not where control never comes."""
    step = code.steps[place.at]
    if step.kind == "mbarrierWait":
        return False
    return step.kind not in ("branch", "exit") if place.is_after else step.kind != "branch"


def _nesting(code: Code, at: int) -> int:
    """How many branches may skip the step. The fewer, the likelier that all threads come there."""
    return sum(source < at < target for target, sources in code.flow.jumps_to.items() for source in sources)


def _landmarks(code: Code, indices: Sequence[int]) -> list[Place]:
    """The starts of basic blocks, both sides of what synchronises, and where the kind of access changes."""
    found: list[Place] = []
    last: int | None = None
    for index in sorted(indices):
        step = code.steps[index]
        if index in code.flow.jumps_to or (index and code.steps[index - 1].kind == "branch"):
            found.append(Place(index))
        if step.kind in CATEGORIES:
            found += [Place(index), Place(index, True)]
        elif not step.is_pure and step.kind != "branch":
            if last is not None and code.steps[last].kind != step.kind:
                found.append(Place(index))
            last = index
    return found


def between(code: Code, first: Sequence[int], second: Sequence[int]) -> list[Place]:
    """The likeliest first: those on every path from `first` to `second` that has no barrier yet."""
    later, earlier = code.reached(first), code.reached(second, backwards=True)
    if later.keys().isdisjoint(second):
        return []
    bare = code.reached(first, _is_barrier).keys() & code.reached(second, _is_barrier, True).keys()
    on_paths = [index for index in later if index in earlier]
    ends = [*(Place(index) for index in second), *(Place(index, True) for index in first)]
    places = [place for place in dict.fromkeys([*ends, *_landmarks(code, on_paths)]) if _is_usable(code, place)]

    def rank(place: Place) -> tuple[bool, bool, int]:
        step = code.steps[place.at]
        cuts = place in ends or code.reached(first, lambda each: each is step).keys().isdisjoint(second)
        return not cuts, place not in ends and place.at not in bare, _nesting(code, place.at)

    nearest = sorted(places, key=lambda place: place not in ends and place.at not in bare)[: 8 * _MOST]
    return sorted(nearest, key=rank)[:_MOST]


def around(code: Code, first: Sequence[int], second: Sequence[int]) -> list[Place]:
    """For two steps that no path joins, as in warps with different roles: beside their signals and their waits."""
    signals = code.next(first, lambda step: step.kind in CATEGORIES)
    waits = code.next(second, lambda step: step.kind in CATEGORIES, backwards=True)
    places = [Place(code.indices(step)[0]) for step in signals]
    places += [Place(code.indices(step)[0], True) for step in waits]
    places += [*(Place(index, True) for index in first), *(Place(index) for index in second)]
    return [place for place in dict.fromkeys(places) if _is_usable(code, place)][:_MOST]


def exits(code: Code, starts: Sequence[int]) -> list[Place]:
    return [Place(index) for index in code.reached(starts) if code.steps[index].kind == "exit"]
