"""Searches for an input on which the launcher differs from its reference, shrinks it and describes it."""

import itertools
import math
import time
from collections.abc import Iterator

from warpproof.errors import InputError, Unsupported
from warpproof.goals.generate import launches_of
from warpproof.inputs.suite import Entry
from warpproof.reference import kernels
from warpproof.reference.concrete import Concrete, tensor_of
from warpproof.reference.differences import Comparer, Difference
from warpproof.reference.loading import until
from warpproof.reference.samples import OTHER_DATA, Data, Dims, Sampler, path_of
from warpproof.report.schema import Counterexample, Finding, Mismatch
from warpproof.spec import expr
from warpproof.spec.launcher import FloatArgument, Launch, Launcher, Launches
from warpproof.trace import trace_launcher

_MAX_CONFIGS = 8
_SHRINKING_RUNS = 16
_SHAPES_BEFORE_OTHER_DATA = 10


def _is_generic(launch: Launch) -> bool:
    return bool(launch.lifted) or any(isinstance(a, FloatArgument) and a.value is None for a in launch.arguments)


def reported(value: float) -> float | str:
    return value if math.isfinite(value) else str(value)


class Refuter:
    """A search can be resumed, so that a short one comes before the attempt at a proof and a long one after."""

    def __init__(self, entry: Entry, launcher: Launcher, deadline: float) -> None:
        self._entry, self._launcher, self._deadline = entry, launcher, deadline
        self._trials: Iterator[Finding | None] = self._search()
        self._found: Difference | None = None

    def search(self, seconds: float) -> Finding | None:
        """Starts no trial after `seconds`."""
        limit = time.monotonic() + seconds
        try:
            with until(self._deadline):
                for finding in self._trials:
                    if finding or time.monotonic() > limit:
                        return finding
        except TimeoutError:
            return self._describe(self._found, []) if self._found else None
        except InputError:
            pass  # The reference cannot be imported, which its trace has reported.
        return None

    def _search(self) -> Iterator[Finding | None]:
        self._sampler = Sampler(self._launcher)
        self._comparer = Comparer(self._launcher, Concrete(self._entry, self._deadline), self._deadline)
        calls = [c for path in self._launcher.paths for c in path.commands if isinstance(c, Launches)]
        configs = range(min(_MAX_CONFIGS, max((len(call.configs) for call in calls), default=1)))
        for trial in self._plan(configs):
            if trial and (found := self._try(*trial)):
                found = self._shrunk(found, trial[2])
                yield self._describe(found, self._comparer.stores(found), self._comparer.needs_junk(found, self._plain))
                return
            yield None

    def _plan(self, configs: range) -> Iterator[tuple[Dims, Data, int] | None]:
        """Most faults need a certain shape, so other data come only after some shapes."""
        tried: list[Dims] = []
        shapes = self._sampler.shapes()
        for limit in (_SHAPES_BEFORE_OTHER_DATA, math.inf):
            for dims in shapes:
                yield None
                if dims is not None:
                    tried.append(dims)
                    yield from ((dims, "mixed", config) for config in configs)
                if len(tried) >= limit:
                    break
            if limit != math.inf:
                yield from ((dims, data, 0) for dims in tried[:2] for data in OTHER_DATA)

    def _try(self, dims: Dims, data: Data, config: int) -> Difference | None:
        sample = self._sampler.sample(dims, data)
        path = path_of(self._launcher, sample) if sample else None
        if sample and path and any(map(_is_generic, launches_of(path))):
            at = dict(zip(self._launcher.inputs, dims, strict=True))
            try:
                path = path_of(trace_launcher(self._entry, self._deadline, at), sample)
            except (InputError, Unsupported):
                return None
        if not (sample and path):
            return None
        plain = kernels.with_config(path, config)
        found = self._comparer.difference(kernels.with_junk(plain), sample)
        if found:
            self._found, self._plain = found, plain
        return found

    def _shrunk(self, found: Difference, config: int) -> Difference:
        runs = itertools.count(1)
        for index in range(len(found.sample.dims)):
            for dims in self._sampler.smaller(found.sample.dims, index):
                if next(runs) <= _SHRINKING_RUNS and (smaller := self._try(dims, found.sample.data, config)):
                    found = smaller
                    break
        return found

    def _describe(self, found: Difference, stores: list[tuple[Launch, int]], needs_junk: bool = False) -> Finding:
        launcher, sample, buffer = self._launcher, found.sample, found.path.buffers[found.buffer]
        places = [(each, each.location) for each in launches_of(found.path)]
        places += [(each, each.kernel.origins[reg].location) for each, reg in stores]
        launch, location = places[-1] if places else (None, None)
        example = Counterexample(
            dims=dict(zip(launcher.inputs, sample.dims, strict=True)),
            tensors={
                tensor.name: tensor_of(tensor, storage, sample.dims, in_doubles=True).tolist()
                for tensor, storage in zip(launcher.tensors, sample.storages, strict=True)
            },
            constants=dict(launch.constants if launch else ()),
            kernel=launch.kernel.name if launch else None,
            buffer=buffer.name,
            index=found.offset,
            size=expr.evaluate(buffer.size, sample.dims, sample.element),
        )
        element = f"output {found.output} at {list(found.index)}"
        if found.is_written:
            message, label = f"{element} is {found.actual:.6g}", f"stores {found.actual:.6g}"
            hint = "a NaN comes from uninitialised memory, 0 / 0 or inf - inf" if math.isnan(found.actual) else None
            if needs_junk:
                hint = "the value depends on masked-off lanes, which hold anything; give the load `other=0.0`"
        else:
            message, label = f"{element} is never written", "never reaches that element"
            hint = "check the grid, the loop's bounds and the store's mask against the output's shape"
        return Finding(
            kind="not_equivalent",
            message=f"{message}, but the reference gives {found.expected:.6g}",
            location=location,
            counterexample=example,
            hint=hint,
            label=label,
            mismatch=Mismatch(
                output=found.output,
                index=list(found.index),
                actual=reported(found.actual) if found.is_written else None,
                expected=found.expected,
            ),
        )
