"""Chooses the inputs on which patches are tried: counterexamples, and small samples with and without the fault."""

import itertools
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from warpproof.goals.generate import launches_of
from warpproof.reference.kernels import Operation, operations, with_config
from warpproof.reference.samples import Dims, Sample, Sampler, path_of
from warpproof.refute.execute import Contents
from warpproof.repairs.faults import first_faults
from warpproof.repairs.inputs import Input, offsets_of
from warpproof.repairs.points import Surveyor, Touches
from warpproof.report.schema import Counterexample
from warpproof.spec import expr
from warpproof.spec.expr import Cond
from warpproof.spec.launcher import Launcher, Launches, Path

_SHAPES = 72
_CHEAP, _MODERATE, _AFFORDABLE = 400_000, 2_500_000, 20_000_000
"""In scalar operations."""
_EACH_KIND = 4
_FAR_INPUTS = 2


def _weight(operation: Operation) -> int:
    """The semantics computes each element of a scan afresh."""
    is_scan = operation.action.head == "Action.scan"
    return operation.weight * (operation.shape[operation.action.args[1]] // 2 if is_scan else 1)


def _work(path: Path, launches: Sequence[Sequence[Touches]]) -> int:
    """As if every operation were in the innermost loop."""
    return sum(
        sum(map(_weight, operations(launch.kernel))) * max((touches.steps for touches in accesses), default=1)
        for launch, accesses in zip(launches_of(path), launches, strict=True)
    )


def _contents(sample: Sample) -> dict[int, Contents]:
    return {buffer: Contents(0, dict(enumerate(storage))) for buffer, storage in enumerate(sample.storages)}


class _Found(NamedTuple):
    work: int
    reach: set[tuple[int, int, int]]
    """For each launch and each axis of its grid, or its loops, whether there is a second step and a third."""
    given: Input


def _reach(path: Path, launches: Sequence[Sequence[Touches]], given: Input) -> set[tuple[int, int, int]]:
    reach: set[tuple[int, int, int]] = set()
    for number, (launch, accesses) in enumerate(zip(launches_of(path), launches, strict=True)):
        grid = list(map(given.value, launch.grid))
        trips = math.ceil(max((touches.steps for touches in accesses), default=0) / max(math.prod(grid), 1))
        reach |= {(number, axis, step) for axis, size in enumerate([*grid, trips]) for step in (2, 3) if size >= step}
    return reach


def _traits(given: Input) -> set[tuple[str, int]]:
    return {("", given.config), *((name, size.bit_length() // 2) for name, size in given.dims.items() if size != 1)}


def _chosen(found: list[_Found], needs_one: bool) -> list[Input]:
    """To run: the one that reaches furthest at a moderate cost, and cheap ones of varied sizes and configurations.

    To compare addresses alone: those that reach further still. On two tiles, many wrong masks look right.
    """
    found = sorted(found, key=lambda each: each.work)
    moderate = [each for each in found if each.work <= _MODERATE]
    moderate = moderate or [each for each in found[:needs_one] if each.work <= _AFFORDABLE]
    chosen = [max(moderate, key=lambda each: len(each.reach))] if moderate else []
    while len(chosen) < _EACH_KIND and (cheap := [f for f in found if f.work <= _CHEAP and f not in chosen]):
        seen = {trait for each in chosen for trait in _traits(each.given)}
        chosen.append(max(cheap, key=lambda each: len(_traits(each.given) - seen)))
    inputs = [each.given for each in reversed(chosen)]
    reached = {step for each in chosen for step in each.reach}
    for _ in range(_FAR_INPUTS if found else 0):
        if (far := max(found, key=lambda each: len(each.reach - reached))).reach - reached:
            inputs.append(replace(far.given, is_small=far.work <= _CHEAP))
            reached |= far.reach
    return inputs


class Inputs(Sampler):
    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher)
        calls = (command for path in launcher.paths for command in path.commands if isinstance(command, Launches))
        self._configs = max((len(call.configs) for call in calls), default=1)

    def _wishes(self) -> Iterator[tuple[Dims, Sequence[Cond]]]:
        """Whole tiles come first, since a kernel that lacks its masks is fault-free only on those."""
        count = len(self._inputs)
        for tile in dict.fromkeys([*self._extents[-2:], *self._constants[:1]]):
            yield (tile,) * count, ()
            for pair, size in itertools.product(itertools.combinations(range(min(count, 4)), 2), (tile, tile + 1)):
                yield tuple(size if index in pair else 1 for index in range(count)), ()
            for index in range(count):
                yield tuple(tile if other == index else 2 for other in range(count)), ()
        yield from super()._wishes()

    def _long_shapes(self) -> Iterator[Dims | None]:
        """Of three tiles and more, which `shapes` leaves to the last."""
        count = len(self._inputs)
        for tile, extra in itertools.product(self._extents[-2:], (1, 0)):
            for long in [*([index] for index in range(count)), range(count)]:
                yield self._nearest(tuple(3 * tile + extra if index in long else 1 for index in range(count)))

    def _input(self, dims: Dims, contents: Mapping[int, Contents], config: int) -> Input:
        named = dict(zip(self._launcher.inputs, dims, strict=True))
        return Input(named, contents, config, constrained=self._constrained)

    def of_counterexample(self, example: Counterexample, surveyor: Surveyor) -> Input:
        """Contents that do not matter to the fault are random."""
        dims = tuple(example.dims[name] for name in self._launcher.inputs)
        unconstrained = Sampler(replace(self._launcher, contract=(), limits=()))
        sample = unconstrained.sample(dims, "mixed") if self._cost(dims) <= _AFFORDABLE else None
        contents = _contents(sample) if sample else {}
        for buffer, tensor in enumerate(self._launcher.tensors):
            if tensor.name in example.tensors:
                shape, strides = ([expr.evaluate(e, dims) for e in part] for part in (tensor.shape, tensor.strides))
                values = np.ravel(example.tensors[tensor.name]).tolist()
                contents[buffer] = Contents(0, dict(zip(offsets_of(0, shape, strides), values, strict=True)))
        programs = tuple((x, y, z) for x, y, z in example.programs)
        found = replace(self._input(dims, contents, 0), programs=programs, is_small=False)
        if path := next(filter(found.takes, self._launcher.paths), None):
            found = replace(found, config=self._config_of(path, example))
            path = with_config(path, found.config)
            if sample and path_of(self._launcher, sample) and _work(path, surveyor.survey(path, found)) <= _AFFORDABLE:
                return replace(found, is_small=True)
        return found

    def _config_of(self, path: Path, example: Counterexample) -> int:
        for config in range(self._configs):
            for launch in launches_of(with_config(path, config)):
                if launch.kernel.name == example.kernel and dict(launch.constants).items() <= example.constants.items():
                    return config
        return 0

    def _with_padding(self, sample: Sample, paddings: Mapping[int, Sequence[int]]) -> Sample:
        """Random indices are never negative, so the last one gets a value that a counterexample had."""
        for buffer, values in paddings.items():
            storages = list(sample.storages)
            storage = storages[buffer] = [int(value) for value in storages[buffer]]
            storage[-1:] = [Random(repr(sample.dims)).choice(values)] if len(storage) > 1 else storage
            padded = replace(sample, storages=tuple(storages))
            sample = padded if all(self._satisfies(padded, cond) for cond in self._on_contents) else sample
        return sample

    def samples(self, known: Sequence[Input], surveyor: Surveyor, deadline: float) -> list[Input]:
        """A few on which the launcher seems to have a fault and a few on which it has none, of varied sizes."""
        paddings = {
            buffer: negative
            for each in known
            for buffer in self._constrained
            if (negative := sorted({int(x) for x in each.contents.get(buffer, Contents()).cells.values() if x < 0}))
        }
        clean: list[_Found] = []
        faulty: list[_Found] = []
        short = itertools.islice((dims for dims in self.shapes() if dims is not None), _SHAPES)
        for number, dims in enumerate(itertools.chain(self._long_shapes(), short)):
            if time.monotonic() > deadline:
                break
            if dims is None or self._cost(dims) > _AFFORDABLE:
                continue
            sample = self.sample(dims, "mixed")
            sample = self._with_padding(sample, paddings) if sample and number % 2 else sample
            if sample and (path := path_of(self._launcher, sample)):
                given = self._input(dims, _contents(sample), number % self._configs)
                path = with_config(path, given.config)
                launches = surveyor.survey(path, given)
                work = _work(path, launches) + 10 * sum(map(len, sample.storages))
                kind = faulty if first_faults(launches, set()) else clean
                kind.append(_Found(work, _reach(path, launches, given), given))
        return [*_chosen(clean, True), *_chosen(faulty, not any(each.is_small for each in known))]
