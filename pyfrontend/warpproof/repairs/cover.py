"""Asks Z3 for the cheapest conditions that together turn off every faulty lane seen so far."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import z3

from warpproof.repairs.conditions import Condition
from warpproof.repairs.faults import Lanes
from warpproof.repairs.points import Flags, Numbers

_FAULTY_LANES = 60
_ELEMENTS = 80
_LANES_OF_AN_ELEMENT = 8
"""Each of these three is for one launch."""
_MAX_CONDITIONS = 150
_MAX_CONJUNCTS = 4
_MAX_LOSS = 0.75
_REFINEMENTS = 4
_STEPS = 5_000_000


def _spread(items: Numbers, count: int) -> Numbers:
    """Both ends, and some between."""
    if len(items) <= count:
        return items
    between = np.random.default_rng(0).choice(items, count // 2, replace=False)
    return np.unique(np.concatenate([items[: count // 4], items[-(count // 4) :], between]))


class _Sample:
    """Few enough lanes to evaluate thousands of conditions on them."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self.faults: list[tuple[int, int]] = []
        """One lane of each pair must be turned off."""
        self.add_faults(np.ones_like(lanes.forbidden))
        needed = []
        for launch in np.unique(lanes.launches):
            rightful = np.flatnonzero((lanes.launches == launch) & ~lanes.forbidden)
            elements = lanes.elements[rightful]
            chosen = rightful[np.isin(elements, _spread(np.unique(elements), _ELEMENTS))]
            chosen = chosen[np.argsort(lanes.elements[chosen], kind="stable")]
            groups = np.split(chosen, np.flatnonzero(np.diff(lanes.elements[chosen])) + 1)
            needed += [_spread(group, _LANES_OF_AN_ELEMENT) for group in groups if len(group)]
        self._starts = np.cumsum([0, *map(len, needed)])[:-1]
        every = np.concatenate([np.zeros(0, dtype=np.int64), *needed])
        self._needed = {probe: values[every] for probe, values in lanes.values.items()}

    def add_faults(self, kept: Flags) -> bool:
        """Of those that are left if only these lanes are kept. False if there is none."""
        lanes, count = self._lanes, len(self.faults)
        alone = np.flatnonzero(kept & lanes.forbidden)
        clashes = np.array(list(lanes.clashes(kept)), dtype=np.int64).reshape(-1, 2)
        for pairs in (np.stack([alone, alone], axis=1), clashes):
            for launch in np.unique(lanes.launches[pairs[:, 0]]):
                rows = _spread(np.flatnonzero(lanes.launches[pairs[:, 0]] == launch), _FAULTY_LANES)
                self.faults += map(tuple, pairs[rows].tolist())
        return len(self.faults) > count

    def weighed(self, conditions: Iterable[Condition]) -> list[tuple[int, Condition, Flags]]:
        """Those that stop some fault, cheapest first, one of each behaviour, each with the faults that it stops."""
        both = np.array(self.faults).ravel()
        faulty = {probe: values[both] for probe, values in self._lanes.values.items()}
        best: dict[bytes, tuple[int, Condition, Flags]] = {}
        for condition in conditions:
            off = ~condition.at(faulty)
            if not off.any():
                continue
            kept = condition.at(self._needed)
            loss = 1 - np.logical_or.reduceat(kept, self._starts).mean() if len(kept) else 0.0
            if loss > _MAX_LOSS:
                continue
            # An element that nobody touches any more may be dead, but that is likelier if the kernel says so itself.
            penalty = 0 if not loss else 1 + 4 * loss if condition.is_written else 8 + 20 * loss
            # Among equals, the stricter leaves fewer lanes that stray into another program's part.
            weight = round(100 * (condition.cost + penalty) + (20 * kept.mean() if len(kept) else 0))
            key = np.packbits(np.concatenate([off, kept])).tobytes()
            if key not in best or weight < best[key][0]:
                best[key] = weight, condition, off[::2] | off[1::2]
        return sorted(best.values(), key=lambda each: each[0])[:_MAX_CONDITIONS]


def _covers(choices: Sequence[tuple[int, Condition, Flags]]) -> Iterator[list[Condition]]:
    """Cheapest first. None contains an earlier one."""
    context = z3.Context()
    solver = z3.Optimize(ctx=context)
    solver.set(rlimit=_STEPS)
    used = [z3.Bool(f"use{number}", context) for number in range(len(choices))]
    for stoppers in np.unique(np.array([stops for _, _, stops in choices]).T, axis=0):
        solver.add(z3.Or(*itertools.compress(used, stoppers), z3.BoolVal(False, context)))
    solver.add(z3.AtMost(*used, _MAX_CONJUNCTS))
    for variable, (weight, _, _) in zip(used, choices, strict=True):
        solver.add_soft(z3.Not(variable), weight)
    while solver.check() == z3.sat:
        model = solver.model()
        chosen = [number for number, variable in enumerate(used) if z3.is_true(model.eval(variable))]
        yield sorted((choices[number][1] for number in chosen), key=lambda condition: condition.left.axes)
        solver.add(z3.Or([z3.Not(used[number]) for number in chosen]))


def masks_for(lanes: Lanes, conditions: Sequence[Condition]) -> Iterator[list[Condition]]:
    """A cover of the sample is tried on all lanes, and the faults that it leaves join the sample."""
    sample = _Sample(lanes)
    for _ in range(_REFINEMENTS if sample.faults else 0):
        choices = sample.weighed(conditions)
        for cover in _covers(choices) if choices else ():
            if sample.add_faults(np.all([condition.at(lanes.values) for condition in cover], axis=0)):
                break
            yield cover
        else:
            return
