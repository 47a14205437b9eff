"""The oracle's commands about a launch, which each take the text that `Lowered.text` gives."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from warpproof.lean.oracle import ask_text
from warpproof.schedules.answers import Complaint, Exploration, Object, Replay
from warpproof.spec.node import Node, node, pair, render

_GRACE_SECONDS = 5.0
"""For a replay to start, and to print what it has."""


class Schedule(Struct, frozen=True):
    order: Literal["round_robin", "lowest", "highest", "random", "warps"] = "round_robin"
    seed: int = 0
    late: bool = False
    """Asynchronous operations run as late as they can, instead of at once."""
    rushed: range = range(0)
    starved: range = range(0)

    def as_node(self) -> Node:
        order = node(self.order, *[self.seed] * (self.order in ("random", "warps")))
        ranges = [(pair(threads.start, len(threads)),) for threads in (self.rushed, self.starved)]
        return node("Policy", order, self.late, *ranges)


class Contents(Struct, frozen=True):
    """Initial memory. Whatever the launch fixes or bounds stays so."""

    pattern: Literal["floats", "random", "word", "small"] = "floats"
    parameters: tuple[int, ...] = (0,)
    """A seed; for `word` the word; for `small` a seed, a limit and the number of words in an integer."""
    chosen: tuple[tuple[Object, int, bytes], ...] = ()
    """Runs of bytes that replace the pattern, each with its offset. Later ones win."""

    def as_node(self) -> Node:
        runs = tuple(pair(_object(owner), pair(offset, tuple(data))) for owner, offset, data in self.chosen)
        return node("Contents", node(self.pattern, *self.parameters), runs)


def _object(owner: Object) -> Node:
    return node(f"Object.{owner.kind}", owner.index)


def complaint(launch: str, timeout: float | None = None) -> Complaint | None:
    """What the checker that the theorems run has against the launch."""
    answer: Complaint | None = msgspec.json.decode(ask_text("ptx-check", launch, timeout), type=Complaint | None)
    return answer


def replay(
    launch: str,
    clusters: Sequence[int],
    schedule: Schedule = Schedule(),  # noqa: B008
    contents: Contents = Contents(),  # noqa: B008
    *,
    seconds: float = 60.0,
    copies: Sequence[int] = (),
    traced: Sequence[int] = (),
    dumped: Sequence[tuple[Object, int, int]] = (),
) -> Replay:
    """Runs the clusters one after the other. `copies` are the instructions that copy bytes in order, `traced` the
    threads whose `uses` are wanted, and `dumped` the runs of final `memory`, each with its offset and size."""
    runs = tuple(pair(_object(owner), pair(offset, size)) for owner, offset, size in dumped)
    lists = (tuple(clusters), tuple(copies), tuple(traced), runs)
    request = node("Replay", schedule.as_node(), contents.as_node(), *lists, max(0, int(1000 * seconds)))
    answer = ask_text("ptx-replay", f"(Prod.mk {launch}\n{render(request)})", seconds + _GRACE_SECONDS)
    return msgspec.json.decode(answer, type=Replay)


def explore(
    launch: str,
    contents: Contents = Contents(),  # noqa: B008
    *,
    reduced: bool = False,
    states: int = 100_000,
    timeout: float | None = None,
) -> Exploration:
    """Visits every state of a tiny launch, up to `states` of them. With `reduced` it branches only at the arrivals at
    a counting barrier and at the waits for a parity, which makes whole warps feasible."""
    request = node("Explore", contents.as_node(), reduced, states)
    answer = ask_text("ptx-explore", f"(Prod.mk {launch}\n{render(request)})", timeout)
    return msgspec.json.decode(answer, type=Exploration)
