"""Concrete runs of a launcher that has one launch. Neither the prover nor Z3 has a say in their sizes."""

import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from warpproof.goals.generate import launches_of
from warpproof.refute.execute import Contents, Program, execute
from warpproof.report.schema import Finding
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Launcher
from warpproof.spec.node import Node
from warpproof.ttir.lifting import statements

_TINY = (1, 2, 2, 3, 3, 5)
_AWKWARD = (7, 16, 17, 31, 33, 64, 65, 70, 129, 200, 257, 1025, 2051, 4099)
_TRIES = 200
_RUNS = 6
_RUN_SECONDS = 2.0
_RERUN_SECONDS = 20.0
_MOST_LANES = 8_000_000
"""Over all operations of all programs, with each loop counted once."""
_MOST_INSTANCES = 20_000


@dataclass(frozen=True)
class Sample:
    inputs: tuple[int, ...]
    contents: Mapping[int, Contents]

    def element(self, buffer: int, offset: int) -> int:
        return int(self.contents.get(buffer, Contents())[offset])


def _bound_as_inputs(e: Any, numbers: Mapping[int, int]) -> Any:
    if not isinstance(e, Node):
        return e
    if e.head == "Expr.bound":
        return expr.input_(numbers[e.args[0]])
    return Node(e.head, tuple(_bound_as_inputs(arg, numbers) for arg in e.args))


def in_contract(launcher: Launcher, sample: Sample) -> bool | None:
    """None if there are too many subscripts to try."""
    indexed = [tensor for tensor in launcher.tensors if integer_width(tensor.dtype)]
    longest = max((expr.evaluate(extent, sample.inputs) for tensor in indexed for extent in tensor.shape), default=0)
    subscripts, verdict = range(-1, longest + 2), True
    for condition in launcher.contract:
        bound = sorted({part.args[0] for part in expr.walk(condition) if part.head == "Expr.bound"})
        if len(subscripts) ** len(bound) > _MOST_INSTANCES:
            verdict = None
            continue
        if bound:
            condition = _bound_as_inputs(condition, {k: len(sample.inputs) + i for i, k in enumerate(bound)})
        for values in itertools.product(*[subscripts] * len(bound)):
            if not expr.evaluate(condition, [*sample.inputs, *values], sample.element):
                return False
    return verdict


def _draw(launcher: Launcher, chance: random.Random) -> Sample:
    """An integer tensor holds zeros, or rises from zero to about one of the sizes."""
    inputs = tuple(chance.choice(chance.choice((_TINY, _AWKWARD))) for _ in launcher.inputs)
    contents = {}
    for buffer, tensor in enumerate(launcher.tensors):
        size = expr.evaluate(tensor.size, inputs)
        if tensor.dtype in ("i32", "i64") and inputs and 1 < size <= max(_AWKWARD) and chance.random() < 0.7:
            top = chance.choice(inputs) - chance.randrange(2)
            contents[buffer] = Contents(0, {i: i * top // (size - 1) for i in range(size)})
    return Sample(inputs, contents)


def small_samples(launcher: Launcher, chance: random.Random) -> list[Sample]:
    """A few inputs within the contract at which the whole grid is quick to run."""
    (launch,) = launches_of(launcher.paths[0])
    lanes = sum(math.prod(op.args[1]) for op in statements(launch.kernel.value.args[1]) if op.head == "Op.mk")
    grids: dict[tuple[int, ...], tuple[Sample, list[int]]] = {}
    for _ in range(_TRIES):
        sample = _draw(launcher, chance)
        grid = [expr.evaluate(extent, sample.inputs, sample.element) for extent in launch.grid]
        if 0 < math.prod(grid) * max(lanes, 2000) <= _MOST_LANES and in_contract(launcher, sample):
            grids[sample.inputs] = sample, grid
    # Half of them have several programs along as many axes as can be had, and no more than that needs.
    widest = sorted(grids.values(), key=lambda item: (item[1].count(1), math.prod(item[1])))[: _RUNS // 2]
    chosen = {sample.inputs: sample for sample, _ in [*widest, *grids.values()]}
    return list(chosen.values())[:_RUNS]


def _is_faulty(
    launcher: Launcher, sample: Sample, seconds: float, programs: Sequence[Program] | None = None
) -> bool | None:
    """None if the run tells nothing. Floats are computed only if they may have steered it."""
    only = None if programs is None else (0, programs)
    for skip_floats in (True, False):
        run = execute(
            launcher.paths[0], sample.inputs, sample.contents, only=only, timeout=seconds, skip_floats=skip_floats
        )
        if not run.guessed:
            return True if run.faults or run.races else False if run.finished else None
    return None


def first_faulty(launcher: Launcher, samples: Sequence[Sample]) -> tuple[Sample | None, int]:
    """With the number of runs before it that ended clean."""
    clean = 0
    for sample in samples:
        is_faulty = _is_faulty(launcher, sample, _RUN_SECONDS)
        if is_faulty:
            return sample, clean
        clean += is_faulty is False
    return None, clean


def _cells(nested: Any, strides: Sequence[int], offset: int = 0) -> Iterator[tuple[int, int]]:
    if not strides:
        yield offset, nested
        return
    for index, inner in enumerate(nested):
        yield from _cells(inner, strides[1:], offset + index * strides[0])


def confirms(launcher: Launcher, finding: Finding) -> bool:
    """Whether the counterexample, as the report gives it, lies in the contract and shows a fault."""
    example = finding.counterexample
    if example is None:
        return False
    inputs = tuple(example.dims[name] for name in launcher.inputs)
    contents = {
        buffer: Contents(0, dict(_cells(example.tensors[t.name], [expr.evaluate(s, inputs) for s in t.strides])))
        for buffer, t in enumerate(launcher.tensors)
        if t.name in example.tensors
    }
    sample = Sample(inputs, contents)
    if in_contract(launcher, sample) is False:
        return False
    # The programs that it names come first, since the whole grid may be vast.
    named = [(x, y, z) for x, y, z in example.programs]
    return any(_is_faulty(launcher, sample, _RERUN_SECONDS, programs) for programs in (named, None))
