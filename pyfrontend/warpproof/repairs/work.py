"""Tests that a patch does not buy safety by dropping work. Each gives its objection as a sentence, or None."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from warpproof.refute.execute import Contents
from warpproof.repairs.inputs import Input, offsets_of
from warpproof.repairs.points import Numbers, Surveyor, Touches
from warpproof.repairs.runs import Mode, Outcome, Visible, run
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Path, TensorInput

Tensors = Mapping[str, Visible]
Counts = Callable[[Visible], bool]
"""Whether a tensor takes part in the comparison."""

_NUDGE = 64.0
"""Enough to become the maximum of any sample."""
_NUDGED_TENSORS = 6


def _element(name: str, tensor: Visible, position: int) -> str:
    return f"{name} at {[int(index) for index in np.unravel_index(position, tensor.shape)]}"


def _differs(base: Tensors, nudged: Tensors | None, counts: Counts) -> bool:
    if nudged is None:
        return True
    pairs = ((tensor, nudged[name]) for name, tensor in base.items() if counts(tensor))
    return any((~old.equals(new) & (old.changed | new.changed)).any() for old, new in pairs)


class Baseline:
    """What the original does on one small input."""

    def __init__(self, path: Path, given: Input, seconds: float) -> None:
        self._path, self.given, self._seconds = path, given, seconds
        self._strict = self._run("strict")
        self.is_faulty = self._strict.is_faulty
        self._forward = self._strict if self._strict.tensors is not None else self._run("forward")
        self.meaningless = self._forward.meaningless

    def _run(self, mode: Mode, given: Input | None = None) -> Outcome:
        return run(self._path, given or self.given, mode, self._seconds)

    @property
    def is_usable(self) -> bool:
        return self._forward.tensors is not None and (self.is_faulty or self._strict is self._forward)

    @cached_property
    def _backward(self) -> Tensors:
        return self._run("backward").tensors or {}

    @cached_property
    def is_harmed(self) -> bool:
        """Whether the fault shows in the results: they depend on memory out of bounds, or on the order of programs."""
        forward = self._forward.tensors or {}
        return self.is_faulty and not all(
            name in self._backward and tensor.equals(self._backward[name]).all() for name, tensor in forward.items()
        )

    def objection(self, patched: Tensors, counts: Counts, is_whole: bool) -> str | None:
        """A patch that is not whole leaves other faults, which may harm the results in new ways."""
        for name, old in (self._forward.tensors or {}).items():
            new = patched.get(name)
            if not counts(old):
                continue
            if new is None or new.shape != old.shape:
                return f"{name} is gone or has another shape"
            wrong = ~old.equals(new)
            for position in np.flatnonzero(wrong & old.changed & ~new.changed)[:1]:
                return f"{_element(name, old, position)} is no longer written"
            if wrong.any() and (not self.is_faulty or (is_whole and not self.is_harmed)):
                # Masked-off lanes without `other` hold zeros in that run, as they tend to on a GPU.
                wrong &= ~self._backward.get(name, old).equals(new)
                for position in np.flatnonzero(wrong)[:1]:
                    change = f"{old.values[position]:.6g} to {new.values[position]:.6g}"
                    return f"{_element(name, old, position)} changes from {change}"
        return None

    def _nudged(self, buffer: int, dtype: str, offset: int) -> Input:
        contents = self.given.contents[buffer]
        value = int(contents[offset]) ^ 1 if integer_width(dtype) else contents[offset] + _NUDGE
        changed = Contents(contents.default, {**contents.cells, offset: value})
        return replace(self.given, contents={**self.given.contents, buffer: changed})

    def _depends_on(self, nudged: Input, counts: Counts) -> bool:
        """In a race either winner counts. Otherwise an element that only junk leads to does not."""
        bases: dict[Mode, Tensors] = {"forward": self._forward.tensors or {}, "backward": self._backward}
        effects = (_differs(base, self._run(mode, nudged).tensors, counts) for mode, base in bases.items())
        return any(effects) if self._forward.is_faulty else all(effects)

    def lost_influence(
        self, tensors: Sequence[TensorInput], path: Path, patched: Tensors, counts: Counts
    ) -> str | None:
        """Where results cannot be compared, an input element that affected them must still affect them."""
        free = [(buffer, each) for buffer, each in enumerate(tensors) if buffer not in self.given.constrained]
        for buffer, tensor in free[:_NUDGED_TENSORS]:
            shape, strides = (list(map(self.given.value, part)) for part in (tensor.shape, tensor.strides))
            offsets = offsets_of(0, shape, strides)
            chosen = dict.fromkeys([*offsets[-1:], *offsets[:1], *Random(buffer).sample(offsets, min(len(offsets), 1))])
            nudged = {offset: self._nudged(buffer, tensor.dtype, offset) for offset in chosen}
            silent = [
                offset
                for offset, given in nudged.items()
                if not _differs(patched, run(path, given, "forward", self._seconds).tensors, counts)
            ]
            # A softmax or a norm over one element rightly ignores its input.
            if len(silent) < len(chosen) or 1 not in shape:
                for offset in silent:
                    if self._depends_on(nudged[offset], counts):
                        return f"element {offset} of `{tensor.name}` no longer affects the results"
        return None


def _footprints(launches: list[list[Touches]], path: Path) -> dict[tuple[str, bool], Numbers]:
    """The elements in bounds that are touched, by buffer and by whether they are written."""
    parts: dict[tuple[str, bool], list[Numbers]] = {}
    for touches in (touches for launch in launches for touches in launch):
        parts.setdefault((path.buffers[touches.buffer].name, touches.writes), []).append(
            touches.offsets[~touches.outside]
        )
    return {key: np.unique(np.concatenate(offsets)) for key, offsets in parts.items()}


def _dropped(surveyor: Surveyor, original: Path, patched: Path, given: Input) -> Iterator[tuple[str, bool, int]]:
    """A buffer, whether it is written, and an element that only the original touches, had none of its integers wrapped.

    If only some programs were surveyed, an element may have passed to another, unless wrapping was the whole fault.
    Then it counts only if all of a program's elements are gone.
    """
    ideal = surveyor.survey(original, given, wraps=False)
    every = [touches for launch in ideal for touches in launch]
    wraps = any(touches.overflows for launch in surveyor.survey(original, given) for touches in launch)
    is_strict = all(each.is_complete for each in every) or (wraps and not any(each.outside.any() for each in every))
    kept = _footprints(surveyor.survey(patched, given), patched)
    for touches in (touches for touches in every if touches.is_exact):
        name, inside = original.buffers[touches.buffer].name, ~touches.outside
        offsets, programs = touches.offsets[inside], touches.programs[inside]
        lost = ~np.isin(offsets, kept.get((name, touches.writes), []))
        lost &= is_strict or ~np.isin(programs, programs[~lost])
        yield from ((name, touches.writes, int(offset)) for offset in offsets[lost][:1])


def lost_addresses(surveyor: Surveyor, paths: Mapping[Input, tuple[Path, Path]], ran: Set[Input]) -> str | None:
    """For the inputs that are too large to run. `paths` has the original's and the patched one's.

    A buffer may lose reads only if it also does on an input that `ran`, where the results showed them to be needless.
    """
    for given in (given for given in paths if given not in ran):
        for name, writes, offset in _dropped(surveyor, *paths[given], given):
            elsewhere = (drop[:2] for other in ran for drop in _dropped(surveyor, *paths[other], other))
            if writes or (name, False) not in elsewhere:
                return f"at {given}, element {offset} of `{name}` is no longer {'written' if writes else 'read'}"
    return None
