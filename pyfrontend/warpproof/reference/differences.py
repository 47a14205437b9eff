"""Compares a run of the launcher in the semantics with the reference, both in double precision."""

import itertools
import math
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from warpproof.goals.generate import launches_of
from warpproof.reference import kernels
from warpproof.reference.concrete import Concrete, Expected
from warpproof.reference.matching import returned_argument
from warpproof.reference.samples import Sample
from warpproof.refute.execute import Contents, execute
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import GRID_LIMITS, Clobber, Launch, Launcher, Path
from warpproof.spec.reference import Returned

_RUN_SECONDS = 8.0
_RELATIVE, _ABSOLUTE = 1e-5, 1e-9
"""Smaller differences are ignored. The first is a share of the values, or of the output's typical size if larger."""
MARGIN = 4
"""A difference must be this many times what rounding is seen to change."""


@dataclass(frozen=True)
class Difference:
    sample: Sample
    path: Path
    """With one configuration of each launch, and with junk."""
    output: int
    index: tuple[int, ...]
    position: int
    """Of `index`, in row-major order."""
    buffer: int
    offset: int
    actual: float
    expected: float
    is_written: bool

    @property
    def size(self) -> float:
        return distance(self.actual, self.expected)


def distance(a: float, b: float) -> float:
    if math.isnan(a) or math.isnan(b):
        return 0 if math.isnan(a) and math.isnan(b) else math.inf
    return 0 if a == b else abs(a - b)


def typical_size(values: Iterable[float]) -> float:
    finite = sorted(abs(value) for value in values if math.isfinite(value))
    return finite[len(finite) // 2] if finite else 0


def tolerance(value: float, typical: float) -> float:
    return _RELATIVE * max(abs(value), typical) + _ABSOLUTE


class Comparer:
    def __init__(self, launcher: Launcher, concrete: Concrete, deadline: float) -> None:
        self._launcher, self._concrete, self._deadline = launcher, concrete, deadline

    def _memory(self, path: Path, sample: Sample) -> Mapping[int, Contents] | None:
        """What the path leaves, unless the run is cut short, goes wrong or has to guess."""
        grids = [zip(launch.grid, GRID_LIMITS, strict=True) for launch in launches_of(path)]
        if any(expr.evaluate(size, sample.dims, sample.element) > limit for grid in grids for size, limit in grid):
            return None
        if any(isinstance(command, Clobber) and command.computed for command in path.commands):
            return None
        contents = {b: Contents(0 if integer_width(each.dtype) else math.nan) for b, each in enumerate(path.buffers)}
        contents |= {b: Contents(0, dict(enumerate(storage))) for b, storage in enumerate(sample.storages)}
        dump = sorted({r.buffer for r in path.returns or () if r.buffer is not None}) or range(len(sample.storages))
        seconds = min(_RUN_SECONDS, self._deadline - time.monotonic())
        run = execute(path, sample.dims, contents, timeout=seconds, dump=dump)
        is_sound = run.finished and run.on_path and not (run.faults or run.races or run.meaningless)
        return run.buffers if is_sound else None

    def _returns(self, path: Path, expected: list[Expected]) -> list[Returned]:
        changed = [returned_argument(self._launcher, each.argument) for each in expected if each.argument is not None]
        return [] if changed and path.returns else list(path.returns or changed)

    def _differences(self, path: Path, sample: Sample, expected: list[Expected]) -> Iterator[Difference]:
        returns = self._returns(path, expected)
        memory = self._memory(kernels.in_doubles(path), sample) if len(returns) == len(expected) else None
        for number, (returned, wanted) in enumerate(zip(returns, expected, strict=True) if memory else ()):
            shape, strides, (start,) = (
                tuple(expr.evaluate(e, sample.dims, sample.element) for e in part)
                for part in (returned.shape, returned.strides, [returned.offset])
            )
            if memory is None or returned.buffer is None or shape != wanted.shape:
                continue
            contents = memory[returned.buffer]
            typical = typical_size(wanted.values)
            for position, index in enumerate(itertools.product(*map(range, shape))):
                offset, value = start + sum(map(int.__mul__, index, strides)), wanted.values[position]
                actual, is_written = contents[offset], offset in contents.cells
                # An infinite result may be an overflow, and so may a NaN on large inputs.
                if not math.isfinite(value) or (sample.data == "large" and is_written and not math.isfinite(actual)):
                    continue
                if distance(actual, value) > tolerance(value, typical):
                    place = (number, index, position, returned.buffer, offset)
                    yield Difference(sample, path, *place, actual, value, is_written)

    def _beyond_rounding(self, found: list[Difference]) -> list[Difference]:
        """Runs both sides again in their own types, and the kernels with their constants a little off."""
        path, sample = found[0].path, found[0].sample
        variants = [path]
        if any(kernels.rounded_constants(launch.kernel) for launch in launches_of(path)):
            variants += [kernels.in_doubles(path, nudge) for nudge in (lambda _: 1, lambda k: 1 if k % 2 else -1)]
        for variant in variants:
            memory = self._memory(variant, sample) if found else None
            if memory is None:
                return []
            found = [d for d in found if MARGIN * distance(memory[d.buffer][d.offset], d.actual) < d.size]
        if native := self._concrete.run(sample, in_doubles=False):
            found = [d for d in found if MARGIN * distance(native[d.output].values[d.position], d.expected) < d.size]
        return found

    def difference(self, path: Path, sample: Sample) -> Difference | None:
        """The element that differs most, if rounding does not explain that."""
        expected = self._concrete.run(sample)
        found = list(self._differences(path, sample, expected)) if expected else []
        return max(self._beyond_rounding(found), key=lambda each: each.size, default=None) if found else None

    def needs_junk(self, difference: Difference, plain: Path) -> bool:
        """Whether the element is right if masked-off lanes hold zeros, as they do when `plain` runs."""
        memory = self._memory(kernels.in_doubles(plain), difference.sample)
        value = memory[difference.buffer][difference.offset] if memory else math.nan
        return MARGIN * distance(value, difference.expected) < min(difference.size, _RELATIVE * abs(value) + _ABSOLUTE)

    def stores(self, difference: Difference) -> list[tuple[Launch, int]]:
        """Those that may write the buffer. If it can be told, the last is the one that the element comes from."""
        path, stores = difference.path, []
        for launch in launches_of(path):
            targets = kernels.pointer_targets(launch)
            writes = [op for op in kernels.operations(launch.kernel) if op.action.head[7:] in ("store", "update")]
            stores += [(launch, op.reg) for op in writes if difference.buffer in targets(op.action.args[1])]
        for store in reversed(stores if len(stores) > 1 and difference.is_written else []):
            memory = self._memory(kernels.in_doubles(kernels.without_store(path, *store)), difference.sample)
            left = memory[difference.buffer] if memory else None
            if left and (difference.offset not in left.cells or distance(left[difference.offset], difference.actual)):
                return [*stores, store]
        return stores
