"""Looks for a schedule and for contents on which a replay shows a fault."""

import dataclasses
import itertools
import re
import time
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from warpproof.schedules import questions
from warpproof.schedules.answers import Complaint, Object, Observation, Race, Replay, Suspicion
from warpproof.schedules.concessions import looser_orders
from warpproof.schedules.doubts import doubt_about
from warpproof.schedules.questions import Contents, Schedule
from warpproof.schedules.subject import WARP, Subject

_ORDERED_COPY = re.compile(r"\bcp\.async\.(c[ag]|bulk\.shared)\b")
_MAX_CLUSTERS = 64
_MAX_SOLVED = 40
_SOLVER_SHARE = 0.15
"""Of the time that is left, for each start."""
_MAX_SOLVED_DEPTH = 6
_RANDOM_SCHEDULES = 12
_OPEN_SCALAR = 4
"""A pattern's word would make a loop over an open parameter endless."""

_PATTERNS = [
    Contents("word", (0,)),
    Contents("small", (1, 4, 1)),
    Contents("word", (0xFFFFFFFF,)),
    Contents("random", (1,)),
    Contents("small", (2, 4096, 2)),
    Contents("word", (0x7F7FFFFF,)),
]


@dataclasses.dataclass(frozen=True)
class Trial:
    schedule: Schedule
    contents: Contents


@dataclasses.dataclass(frozen=True)
class Witness:
    subject: Subject
    trial: Trial
    findings: list[Observation]
    """Those beyond doubt."""
    suspicions: list[Suspicion]
    trace: Replay | None
    """The same run again with the terms of the threads involved, if the contents matter."""


class Search:
    def __init__(self, subject: Subject, complaint: Complaint | None, deadline: float) -> None:
        # Lanes that do not repeat lane 0 would hang on it. Without that reading, those that do are doubted.
        self._subject = dataclasses.replace(subject, repeated_stores=False)
        self._complaint, self._deadline = complaint, deadline
        self._copies = [index for index, site in enumerate(subject.lowered.sites) if _ORDERED_COPY.search(site.text)]
        actors = [complaint.other, complaint.actor] if complaint else []
        self._suspects = [subject.home(actor) for actor in actors if actor]
        named = sorted({subject.cluster_of(thread) for thread in self._suspects})
        rest = [0, 1, subject.clusters - 1, *range(2, _MAX_CLUSTERS)]
        self._clusters = [index for index in dict.fromkeys([*named, *rest]) if index < subject.clusters]
        self._focus = max(2, len(named))
        # Where data may decide the length of a loop, one pattern must not use up the time of the others.
        may_loop = complaint is None or complaint.is_about_control
        self._share = 0.15 if may_loop else 0.9
        self._tried: set[Trial] = set()
        self._witness: Witness | None = None
        self.doubted: list[tuple[Observation, str]] = []
        """What replays saw that refutes nothing, and why."""

    def _replay(self, trial: Trial, clusters: Sequence[int], traced: Sequence[int] = ()) -> Replay:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        options = (self._subject.text, clusters, trial.schedule, trial.contents)
        return questions.replay(*options, seconds=left * self._share, copies=self._copies, traced=traced)

    def _excuse(self, seen: Observation) -> Subject | None:
        """A reading that a proof would concede, had the checker come this far, and in which the race may be none."""
        if not isinstance(seen, Race):
            return None
        facts = {"writes": seen.first.access.writes, "needs_fence": seen.kind == "fence"}
        for looser, _ in looser_orders(self._subject, seen.first.step.actor, seen.second.step.actor, **facts):
            if seen.ordered_if_released or looser.wide_releases == self._subject.wide_releases:
                return looser
        return None

    def _try(self, trial: Trial, traced: Sequence[int] = (), everywhere: bool = False) -> Replay:
        self._tried.add(trial)
        clusters = self._clusters if everywhere else self._clusters[: self._focus]
        replay = self._replay(trial, clusters, traced)
        doubts = [(seen, doubt_about(self._subject, seen, replay)) for seen in replay.findings]
        self.doubted += [(seen, doubt) for seen, doubt in doubts if doubt]
        excuses = [(seen, self._excuse(seen)) for seen, doubt in doubts if not doubt]
        findings = [seen for seen, looser in excuses if not looser]
        if not findings and (looser := next((looser for _, looser in excuses), None)):
            self._subject = looser
            return self._try(trial, traced, everywhere)
        if findings:
            self._witness = Witness(self._subject, trial, findings, replay.suspicions, None)
            if steered := [step.home for seen in findings for step in seen.steps[:2] if step.steered]:
                trace = self._replay(trial, clusters[: replay.clusters], steered)
                self._witness = Witness(self._subject, trial, findings, replay.suspicions, trace)
        return replay

    def _open_scalars(self) -> tuple[tuple[Object, int, bytes], ...]:
        lowered = self._subject.lowered
        index = {each.name: number for number, each in enumerate(lowered.objects) if each.kind == "parameter"}
        return tuple(
            (Object("global", index[scalar.name]), scalar.offset, _OPEN_SCALAR.to_bytes(scalar.size, "little"))
            for scalar in lowered.unknown_scalars
        )

    def _schedules(self, suspicions: Sequence[Suspicion]) -> Iterator[Schedule]:
        """First those that reverse a pair of steps that nothing orders."""
        pairs = [(each.step.home, each.other.home) for each in suspicions[:4]]
        yield Schedule(late=True)
        for threads in [*pairs, tuple(self._suspects)]:
            for thread, late in itertools.product(threads, (False, True)):
                warp = self._subject.warp_of(thread)
                yield Schedule(late=late, starved=warp)
                yield Schedule(late=late, starved=range(thread, thread + 1))
                yield Schedule(late=late, rushed=warp)
        for late in (False, True):
            yield Schedule("lowest", late=late)
            yield Schedule("highest", late=late)
        for seed in range(_RANDOM_SCHEDULES):
            yield Schedule("random" if seed % 3 == 0 else "warps", seed, late=seed % 2 == 1)

    def _vary_schedule(self, contents: Contents, replay: Replay) -> None:
        """Without a suspicion, every schedule of these contents does what this one did."""
        for schedule in self._schedules(replay.suspicions) if replay.suspicions else ():
            if self._witness:
                return
            if (trial := Trial(schedule, contents)) not in self._tried:
                self._try(trial)

    def _solve(self, start: Contents) -> None:
        from warpproof.schedules.solve import better_contents  # Z3 is slow to import.

        size, first = self._subject.block_size, (self._suspects or [0])[-1]
        block = first - first % size
        traced = list(
            dict.fromkeys([*self._suspects, first, block + (first + 1) % size, block + (first + WARP) % size])
        )
        sites = [self._complaint.site, self._complaint.other_site] if self._complaint else []
        settled: set[object] = set()
        deadline = time.monotonic() + _SOLVER_SHARE * (self._deadline - time.monotonic())

        def follow(contents: Contents, depth: int) -> None:
            replay = self._try(Trial(Schedule(), contents), traced)
            if self._witness or depth == _MAX_SOLVED_DEPTH:
                return
            for chosen in better_contents(self._subject, replay, sites, settled, deadline):
                follow(replace(contents, chosen=contents.chosen + chosen), depth + 1)
                if self._witness or len(self._tried) > limit or time.monotonic() > deadline:
                    return

        limit = len(self._tried) + _MAX_SOLVED
        follow(start, 0)

    def _search(self) -> None:
        scalars = self._open_scalars()
        start = Contents(chosen=scalars)
        first = self._try(Trial(Schedule(), start), everywhere=self._complaint is None)
        self._vary_schedule(start, first)
        # Two stores race only if their values differ.
        if not (first.steered or (self._complaint and self._complaint.trouble == "race")):
            return
        varied = bool(first.suspicions)
        for pattern in _PATTERNS:
            if self._witness:
                return
            contents = replace(pattern, chosen=scalars)
            replay = self._try(Trial(Schedule(), contents))
            if replay.suspicions and not varied:
                varied = True
                self._vary_schedule(contents, replay)
        # Small integers keep a thread inside its buffers, so that it gets to its later accesses.
        for contents in (replace(_PATTERNS[4], chosen=scalars), start, replace(_PATTERNS[0], chosen=scalars)):
            if first.steered and not self._witness:
                self._solve(contents)

    def find(self) -> Witness | None:
        """Raises `TimeoutError` if the time is up and nothing was found."""
        try:
            self._search()
        except TimeoutError:
            if self._witness is None:
                raise
        return self._witness

    def glance(self) -> Witness | None:
        """Tries a few contents on one schedule."""
        for contents in (Contents(), *_PATTERNS[:3]):
            if not self._witness:
                self._try(Trial(Schedule(), replace(contents, chosen=self._open_scalars())))
        return self._witness
