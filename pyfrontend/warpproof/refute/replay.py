"""Runs a candidate in the semantics. Only what such a run shows is a counterexample."""

import time
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, replace
from random import Random

from warpproof.errors import InputError, Location, Unsupported
from warpproof.goals.generate import Check, launches_of
from warpproof.refute.candidates import Candidate
from warpproof.refute.execute import Contents, Fault, Race, Run, execute
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Clobber, Launch, Launcher, Launches, Path
from warpproof.ttir.influence import Influence

_SECONDS = 8.0
_WHOLE_RUN_SECONDS = 2.0
_WHOLE_RUN_ELEMENTS = 2**18
_RANDOM_ELEMENTS = 2**15

Retrace = Callable[[Mapping[str, int]], Launcher]
"""The launcher at these sizes, with its kernels as Triton really specialises them."""


@dataclass(frozen=True)
class Witness:
    candidate: Candidate
    path: Path
    launch: Launch
    event: Fault | Race

    @property
    def regs(self) -> tuple[int, ...]:
        return self.event.regs if isinstance(self.event, Race) else (self.event.reg,)


class Replayer:
    def __init__(self, launcher: Launcher, retrace: Retrace | None, deadline: float) -> None:
        self._launcher, self._retrace, self._deadline = launcher, retrace, deadline

    def replay(
        self,
        candidate: Candidate,
        check: Check,
        path: Path,
        index: int,
        exact: Set[Location | None] | None,
        afresh: bool = False,
    ) -> Witness | None:
        """With `exact`, the places whose accesses depend on no contents but the candidate's, just its programs run;
        otherwise the whole path does. With `afresh`, the path is traced again even if nothing in it was lifted."""
        if any(buffer >= len(self._launcher.tensors) for buffer in candidate.contents):
            return None  # The launcher read a value that the GPU computed, which no input chooses freely.
        launch = launches_of(path)[index]
        indices = [index]
        if self._retrace and (afresh or any(each.lifted for each in launches_of(path))):
            real = self._real_path(candidate)
            if real is None:
                return None
            path = real
            indices = [i for i, each in enumerate(launches_of(path)) if each.kernel.name == launch.kernel.name]
            indices.sort(key=lambda i: not set(launch.constants) <= set(launches_of(path)[i].constants))
        for index in indices[:4]:
            if exact is not None:
                run = self._run(path, candidate, only=index)
            elif _is_small(path, candidate) and not _is_steered_by_torch(path, index):
                run = self._run(path, candidate, config=_config_of(path, index))
            else:
                continue
            real_launch = launches_of(path)[index]
            events: list[Fault | Race] = [*(run.faults if check == "bounds" else run.races)]
            for event in (event for event in events if event.launch == index):
                witness = Witness(candidate, path, real_launch, event)
                places = {real_launch.kernel.origins[reg].location for reg in witness.regs}
                is_certain = not run.guessed if exact is None else places <= exact
                if run.on_path and event.buffer is not None and is_certain:
                    return self._with_values(witness, index)
        return None

    def _with_values(self, witness: Witness, index: int) -> Witness:
        """Two stores of floats are run again on random data, to tell whether they store the same."""
        race, path, candidate = witness.event, witness.path, witness.candidate
        sizes = [expr.evaluate(buffer.size, candidate.inputs, candidate.element) for buffer in path.buffers]
        if not isinstance(race, Race) or not all(race.writes) or sum(sizes) > _RANDOM_ELEMENTS:
            return witness
        random = Random(0)
        floats = {
            number: Contents(0, {offset: random.uniform(0.5, 2) for offset in range(size)})
            for number, size in enumerate(sizes)
            if not integer_width(path.buffers[number].dtype)
        }
        seconds = min(_WHOLE_RUN_SECONDS, self._deadline - time.monotonic())
        run = execute(path, candidate.inputs, floats | candidate.contents, only=(index, race.programs), timeout=seconds)
        is_equal = any(again.equal and {*again.regs} == {*race.regs} for again in run.races)
        return replace(witness, event=replace(race, equal=is_equal))

    def _real_path(self, candidate: Candidate) -> Path | None:
        assert self._retrace
        try:
            paths = self._retrace(dict(zip(self._launcher.inputs, candidate.inputs, strict=True))).paths
        except (InputError, Unsupported):
            return None
        for path in paths:
            if (
                len(paths) == 1
                or execute(_without_commands(path), candidate.inputs, candidate.contents, timeout=1).on_path
            ):
                return path
        return None

    def _run(self, path: Path, candidate: Candidate, only: int | None = None, config: int = 0) -> Run:
        return execute(
            path,
            candidate.inputs,
            candidate.contents,
            only=None if only is None else (only, candidate.programs),
            config=config,
            timeout=min(_SECONDS if only is not None else _WHOLE_RUN_SECONDS, self._deadline - time.monotonic()),
            skip_floats=True,
        )


def _without_commands(path: Path) -> Path:
    return Path(path.guards, path.limits, path.buffers, ())


def _is_small(path: Path, candidate: Candidate) -> bool:
    sizes = (expr.evaluate(buffer.size, candidate.inputs, candidate.element) for buffer in path.buffers)
    return max(sizes, default=0) <= _WHOLE_RUN_ELEMENTS


def _config_of(path: Path, index: int) -> int:
    for command in path.commands:
        if isinstance(command, Launches):
            if index < len(command.configs):
                break
            index -= len(command.configs)
    return index


def _is_steered_by_torch(path: Path, index: int) -> bool:
    """Whether contents that PyTorch computed, and that no run knows, can decide what the launch touches."""
    influence = Influence(frozenset())
    target = launches_of(path)[index]
    for command in path.commands:
        if isinstance(command, Launches):
            if any(map(influence.steers, command.configs)):
                return True
            if any(launch is target for launch in command.configs):
                break
        elif isinstance(command, Clobber) and command.computed:
            influence.buffers.add(command.buffer)
        else:
            influence.buffers.discard(command.buffer)
    return False
