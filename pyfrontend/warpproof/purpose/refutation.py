"""Looks for inputs on which an element that was not proved equal does differ, by more than rounding explains.

The kernel's side is what the semantics computed for the element. The reference runs in PyTorch, without the lowering.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import torch

from warpproof.purpose.answers import Loaded, Stray, Unequal
from warpproof.purpose.claim import Claim
from warpproof.purpose.intervals import evaluate
from warpproof.purpose.tensors import FLOAT_FORMATS, Tensor
from warpproof.purpose.views import View
from warpproof.reference.concrete import Concrete
from warpproof.reference.differences import MARGIN, distance, tolerance, typical_size
from warpproof.reference.loading import until
from warpproof.reference.refutation import reported
from warpproof.reference.samples import MAX_ELEMENTS, OTHER_DATA, Data, Sample, random_floats
from warpproof.report.schema import Counterexample, Finding, Mismatch, Step
from warpproof.schedules.subject import Subject

_TRIALS: tuple[Data, ...] = ("mixed", "mixed", *OTHER_DATA, "mixed", "mixed")
_JUNK = 3
"""What memory holds that is no input."""
_SMALL_INTEGERS = {"b": range(2), "u": range(16), "i": range(-8, 8)}


class _Inputs:
    """Tensors that share memory share its numbers."""

    def __init__(self, claim: Claim, data: Data, seed: int) -> None:
        self._tensors, random = list(claim.inputs.values()), Random(seed)
        self._memory: dict[tuple[int, int], float] = {}
        for buffer, tensor in enumerate(self._tensors):
            places = range(tensor.view.offset, tensor.view.last + 1, tensor.size)
            if tensor.dtype in FLOAT_FORMATS:
                self._fill(tensor, places, random_floats(random, tensor.dtype, data, len(places)))
            elif buffer not in claim.tables:
                self._fill(tensor, places, random.choices(_SMALL_INTEGERS[tensor.dtype[0]], k=len(places)))
        for buffer, table in claim.tables.items():
            self._fill(self._tensors[buffer], self._tensors[buffer].view.places(), table)
        storages = ([self._memory[each.allocation, at] for at in each.view.places()] for each in self._tensors)
        self.sample = Sample((), data, tuple(storages))

    def _fill(self, tensor: Tensor, places: range | list[int], values: list[float] | list[int]) -> None:
        self._memory.update(zip(((tensor.allocation, place) for place in places), values, strict=True))

    def read(self, node: Loaded | Stray) -> float:
        if isinstance(node, Stray):
            return _JUNK
        tensor = self._tensors[node.buffer]
        return self._memory.get((tensor.allocation, tensor.view.offset + node.element * tensor.size), _JUNK)


@dataclass(frozen=True)
class Difference:
    sample: Sample
    output: int
    index: list[int]
    actual: float | None
    """`None` if the element is never written."""
    expected: float


def _strays(unequal: Unequal) -> list[Stray]:
    return [] if unequal.is_unwritten else [node for node in unequal.nodes if isinstance(node, Stray)]


def _may_be_meant(stray: Stray, claim: Claim, subject: Subject) -> bool:
    """Whether the host may have filled it. Next to an input, and in that input's type, it is taken not to have."""
    own = [each for each in claim.inputs.values() if each.shape and each.allocation == stray.owner.index]
    is_overrun = not claim.guess and any(FLOAT_FORMATS.get(each.dtype) == stray.format for each in own)
    holds_output = any(each.tensor.allocation == stray.owner.index for each, _ in claim.outputs)
    holder = subject.described(stray.owner)
    return holder is not None and (holder.kind != "buffer" or holds_output or not is_overrun)


def doubts(claim: Claim, unequal: Unequal, subject: Subject) -> Iterator[str]:
    """Why a difference may not be one that a real launch can show."""
    yield from claim.doubts
    if claim.guess and unequal.site is None:
        yield claim.guess
    if stray := next((each for each in _strays(unequal) if _may_be_meant(each, claim, subject)), None):
        place = subject.byte_name(stray.owner, stray.offset)
        yield f"it reads {place} as {stray.format}, which is no input; for the reference, {claim.binding}"
    lowered = subject.lowered
    if any(
        each.key in ("branch_decisions", "representative_branches", "bounded_computation_loops")
        for each in lowered.assumptions
    ):
        yield "the direction of a branch was assumed"
    if lowered.given.preconditions:
        yield "input.json has `preconditions`, which those inputs may break"
    restricted = {each.object for each in lowered.given.tensor_properties}
    restricted |= {name for name, each in lowered.binding.buffers.items() if each.contents or each.runs or each.table}
    tensors = list(claim.inputs.values())
    for buffer, (name, tensor) in enumerate(claim.inputs.items()):
        may_be_bounded = bool(lowered.given.address_invariants) and tensor.dtype not in FLOAT_FORMATS
        if buffer not in claim.tables and (may_be_bounded or lowered.objects[tensor.allocation].name in restricted):
            yield f"input.json restricts the contents of `{name}`"
        for other in tensors:
            overlaps = (
                other.view.offset < tensor.view.last + tensor.size and tensor.view.offset < other.view.last + other.size
            )
            is_alike = other.dtype == tensor.dtype and (other.view.offset - tensor.view.offset) % tensor.size == 0
            if other.allocation == tensor.allocation and overlaps and not is_alike:
                yield f"`{name}` shares its bytes with a tensor of other numbers"


def _trial(claim: Claim, unequal: Unequal, concrete: Concrete, inputs: _Inputs) -> Difference | None:
    number, taken, _ = claim.outputs[unequal.output][0]
    position, actual = taken.place(unequal.number), None
    bounds = None if unequal.is_unwritten else evaluate(unequal.nodes, inputs.read, rounds=True)
    exact = concrete.run(inputs.sample) if bounds or unequal.is_unwritten else None
    if not exact or not math.isfinite(expected := exact[number].values[position]):
        return None
    if bounds:
        native = concrete.run(inputs.sample, in_doubles=False)
        noise = MARGIN * distance(native[number].values[position], expected) if native else 0
        gap = 0 if bounds.low <= expected <= bounds.high else min(distance(each, expected) for each in bounds)
        point = evaluate(unequal.nodes, inputs.read, rounds=False)
        if point is None or gap <= noise + tolerance(expected, typical_size(exact[number].values)):
            return None
        actual = point.low
    return Difference(inputs.sample, number, View.dense(exact[number].shape).index(position), actual, expected)


def find_difference(claim: Claim, unequal: Unequal, deadline: float) -> Difference | None:
    """Raises `TimeoutError`."""
    with until(deadline):
        concrete = Concrete(claim.call, deadline)
        trials = (_trial(claim, unequal, concrete, _Inputs(claim, data, seed)) for seed, data in enumerate(_TRIALS))
        return next(filter(None, trials), None)


def _counterexample(found: Difference, claim: Claim, unequal: Unequal, subject: Subject) -> Counterexample:
    tensor = claim.outputs[unequal.output][0].tensor
    holder = subject.lowered.objects[tensor.allocation]
    example = Counterexample(
        kernel=subject.lowered.entry,
        buffer=holder.name,
        index=tensor.view.place(unequal.number) // tensor.size,
        size=None if holder.size is None else holder.size // tensor.size,
    )
    if sum(map(len, found.sample.storages)) > MAX_ELEMENTS:
        example.contents = f"random numbers, too many to list ({found.sample.data})"
    else:
        for (name, given), values in zip(claim.inputs.items(), found.sample.storages, strict=True):
            dtype = torch.float64 if given.dtype in FLOAT_FORMATS else torch.int64
            example.tensors[name] = torch.tensor(values, dtype=dtype).reshape(given.shape).tolist()
    if unequal.site is not None:
        site = subject.lowered.sites[unequal.site]
        place = {"line": site.line, "instruction": site.text, "source": subject.sources(unequal.site)}
        example.steps = [Step(action="write", block=[], thread=None, bytes=tensor.size, **place)]  # type: ignore[arg-type]
    return example


def describe(found: Difference, claim: Claim, unequal: Unequal, subject: Subject, near: int | None) -> Finding:
    """`near` is a store to the same buffer, to point at if none wrote the element."""
    element, hint = f"output {found.output} at {found.index}", None
    if found.actual is None or unequal.site is None:
        message, label = f"{element} is never written", "never reaches that element"
        message += "" if found.actual is None else f" and stays {found.actual:.6g}"
        hint = "check the grid, the loop's bounds and the store's guard against the output's shape"
    else:
        message, label = f"{element} is {found.actual:.6g}", f"stores {found.actual:.6g}"
        hint = "a NaN comes from 0 / 0, 0 * inf or inf - inf" if math.isnan(found.actual) else None
        if strays := _strays(unequal):
            place = subject.byte_name(strays[0].owner, strays[0].offset)
            hint = f"the value is computed from {place}, which is uninitialised or outside the inputs; it held {_JUNK}"
    actual = None if found.actual is None else reported(found.actual)
    return Finding(
        kind="not_equivalent",
        message=f"{message}, but the reference gives {found.expected:.6g}",
        location=subject.location(near if unequal.site is None else unequal.site),
        counterexample=_counterexample(found, claim, unequal, subject),
        hint=hint,
        label=label,
        code="output_not_written" if unequal.site is None else "output_differs",
        mismatch=Mismatch(output=found.output, index=found.index, actual=actual, expected=found.expected),
    )
