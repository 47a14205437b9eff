"""Every element that each access of a launch touches on a concrete input, computed from the generator's terms.

This only steers the search and compares addresses at sizes too large to run. No verdict rests on it.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from warpproof.errors import Location
from warpproof.goals.generate import Generator, LaunchGoals, Site, launches_of
from warpproof.goals.term import Term, apply, subterms, var
from warpproof.prove.hints import Hints
from warpproof.prove.search import Memory, Search
from warpproof.refute.execute import Contents
from warpproof.repairs.inputs import Input
from warpproof.spec.dtypes import integer_width
from warpproof.spec.kernel import Origin
from warpproof.spec.launcher import GRID_LIMITS, Launch, Launcher, Path
from warpproof.trace.probes import Probe, probe_at

Numbers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

_MAX_PROGRAMS = 256
_MAX_ITERATIONS = 256
_MAX_POINTS = 2**17
_MAX_STEPS = 2**10
_HINT_ROUNDS = 6


def _wrapped(x: Any, width: int) -> Any:
    return x if width >= 64 else (x + 2 ** (width - 1)) % 2**width - 2 ** (width - 1)


def _floor(a: Any, b: Any) -> Any:
    return np.sign(b) * (a // np.maximum(np.abs(b), 1))


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": _floor,
    "mod": lambda a, b: a - b * _floor(a, b),
    "min": np.minimum,
    "max": np.maximum,
    "le": np.less_equal,
    "eq": np.equal,
    "and": np.logical_and,
    "or": np.logical_or,
    "not": np.logical_not,
    "ite": np.where,
}
_MACHINE: dict[str, Callable[..., Any]] = {
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "shl": np.left_shift,
    "shrs": np.right_shift,
    "divs": lambda a, b: np.sign(a) * _floor(np.abs(a), b),
    "rems": lambda a, b: np.fmod(a, np.where(b == 0, 1, b)),
}
_UNSIGNED: dict[str, Callable[..., Any]] = {
    "shru": np.right_shift,
    "divu": _floor,
    "remu": _OPERATIONS["mod"],
    "minu": np.minimum,
    "maxu": np.maximum,
}


def _machine(name: str, width: int, a: Any, b: Any) -> Any:
    if name in _MACHINE:
        return _wrapped(_MACHINE[name](a, b), width)
    a, b = (x % 2 ** min(width, 62) for x in (a, b))
    return _wrapped(_UNSIGNED[name](a, b) if name in _UNSIGNED else a * b >> width, width)


def _elements(contents: Contents, offsets: Any) -> Any:
    distinct, positions = np.unique(offsets, return_inverse=True)
    return np.array([int(contents[offset]) for offset in distinct.tolist()], dtype=np.int64)[positions]


class _Valuation:
    """Gives each term a value at each point. A register of which nothing is known counts as zero."""

    def __init__(self, given: Input, bound: Mapping[Term, Numbers], wraps: bool) -> None:
        self._given, self._wraps = given, wraps
        self._count = len(bound[var(0)])
        self._values: dict[Term, Any] = dict(bound)

    def __call__(self, term: Term) -> Numbers:
        for part in subterms([term]):
            if part not in self._values:
                self._values[part] = np.asarray(self._compute(part), dtype=np.int64)
        return np.broadcast_to(self._values[term], self._count)

    def _compute(self, term: Term) -> Any:
        args = [self._values[arg] for arg in term.args]
        match term.op:
            case "lit":
                return min(max(term.params[0], -(2**63)), 2**63 - 1)
            case "input":
                return list(self._given.dims.values())[term.params[0]]
            case "sym" | "lane":
                return 0
            case "mem":
                return _elements(self._given.contents.get(term.params[0], Contents()), np.atleast_1d(args[0]))
            case "wrap":
                return _wrapped(args[0], term.params[0]) if self._wraps else args[0]
            case "machine":
                return _machine(term.params[0], term.params[1], args[0], args[1])
        return _OPERATIONS[term.op](*args)


@dataclass(frozen=True)
class Touches:
    """The lanes of one operation that are not masked off, in some programs and iterations."""

    location: Location | None
    buffer: int
    dtype: str
    writes: bool
    atomic: bool
    is_exact: bool
    """No register of unknown value takes part."""
    is_complete: bool
    """No program or iteration was left out."""
    steps: int
    """How often the programs together reach it."""
    programs: Numbers
    offsets: Numbers
    outside: Flags
    overflows: Sequence[tuple[Origin, Flags]] = ()
    """The operations that wrap, innermost first, and where."""
    probed: Mapping[Probe, Numbers] = field(default_factory=dict)


def _conjuncts(terms: Sequence[Term]) -> Iterator[Term]:
    for term in terms:
        yield from _conjuncts(term.args) if term.op == "and" else [term]


def _variables(term: Term) -> set[Term]:
    return {part for part in subterms([term]) if part.op in ("sym", "lane")}


def _programs(grid: Sequence[int], given: Input) -> Numbers:
    """All of a small grid; else its corners, and the programs around those of a counterexample."""
    if any(size > limit for size, limit in zip(grid, GRID_LIMITS, strict=True)):
        return np.zeros((0, 3), dtype=np.int64)
    if math.prod(grid) <= _MAX_PROGRAMS:
        chosen = set(itertools.product(*map(range, grid)))
    else:
        chosen = set(itertools.product(*((0, 1, size - 1) for size in grid)))
        for program in given.programs:
            chosen |= set(itertools.product(*((index - 1, index, index + 1) for index in program)))
    ordered = sorted(chosen, key=lambda ids: (ids not in given.programs, ids))
    inside = [ids for ids in ordered if all(0 <= index < size for index, size in zip(ids, grid, strict=True))]
    return np.array(inside, dtype=np.int64).reshape(-1, 3)


def _ends(count: int, room: int) -> Numbers:
    """Faults lie at the edges."""
    every = np.arange(count)
    return every if count <= room else np.concatenate([every[: room // 2], every[room // 2 - room :]])


class _Launch:
    def __init__(self, path: Path, launch: Launch, goals: LaunchGoals, given: Input, wraps: bool) -> None:
        self._path, self._launch, self._goals, self._given, self._wraps = path, launch, goals, given, wraps
        grid = [given.value(size) for size in launch.grid]
        self._programs, self._count = _programs(grid, given), math.prod(grid)

    def _where(self, bound: dict[Term, Numbers], conditions: Sequence[Term]) -> dict[Term, Numbers]:
        value = _Valuation(self._given, bound, self._wraps)
        holds = np.ones(len(bound[var(0)]), dtype=np.bool_)
        for condition in conditions:
            if _variables(condition) <= bound.keys():
                holds &= value(condition) != 0
        return {name: values[holds] for name, values in bound.items()}

    def _points(self, site: Site) -> tuple[dict[Term, Numbers], int, bool]:
        """Also the number of steps, and whether all of them are there."""
        conditions = list(_conjuncts(site.hyps))
        used = _variables(apply("and", site.offset, *site.hyps))
        extents: dict[Term, int] = {}
        for condition in conditions:  # A lane's range comes after its mask.
            match condition:
                case Term(op="not", args=(Term(op="le", args=(Term(op="lit") as extent, Term(op="lane") as axis)),)):
                    extents[axis] = extent.params[0]
        bound = {var(axis): self._programs[:, axis] for axis in range(3)}
        for loop in sorted(self._goals.loops, key=lambda loop: loop.id):
            if (counter := var(loop.id)) in used:
                rows = var(-1)
                bound[rows] = np.arange(len(bound[var(0)]))
                bound = self._where(_extended(bound, counter, _MAX_ITERATIONS), conditions)
                kept = np.arange(len(bound[rows]))
                if loop.test and apply("not", loop.test) in site.hyps:  # The access follows the loop.
                    kept = np.unique(bound[rows], return_index=True)[1]
                bound = {name: values[kept[_ends(len(kept), _MAX_STEPS)]] for name, values in bound.items()}
        steps = len(bound[var(0)]) * self._count // max(len(self._programs), 1)
        kept = _ends(len(bound[var(0)]), max(_MAX_POINTS // math.prod(extents.values()), 4))
        bound = {name: values[kept] for name, values in bound.items()}
        for axis, count in extents.items():
            bound = _extended(bound, axis, count)
        return self._where(bound, conditions), steps, len(kept) == steps < _MAX_ITERATIONS

    def touches(self, site: Site, probes: Mapping[Probe, Term]) -> Touches:
        (bound, steps, is_complete), origins = self._points(site), self._launch.kernel.origins
        value = _Valuation(self._given, bound, self._wraps)
        offsets = value(site.offset)
        parts = list(subterms([site.offset, *site.hyps]))
        wraps = [part for part in parts if part.op == "wrap" and part.params[1] in origins]
        overflows = [(origins[part.params[1]], value(part) != value(part.args[0])) for part in wraps]
        return Touches(
            location=origins[site.reg].location,
            buffer=site.buffer,
            dtype=self._path.buffers[site.buffer].dtype,
            writes=site.writes,
            atomic=site.atomic,
            is_exact=all(part in bound for part in parts if part.op == "sym"),
            is_complete=is_complete,
            steps=steps,
            programs=(bound[var(0)] << 32) + (bound[var(1)] << 16) + bound[var(2)],
            offsets=offsets,
            outside=(offsets < 0) | (offsets >= self._given.value(self._path.buffers[site.buffer].size)),
            overflows=[(origin, where) for origin, where in overflows if where.any()],
            probed={probe: value(offset) - offsets for probe, offset in probes.items()},
        )


def _extended(bound: dict[Term, Numbers], name: Term, count: int) -> dict[Term, Numbers]:
    repeated = {other: np.repeat(values, count) for other, values in bound.items()}
    return repeated | {name: np.tile(np.arange(count), len(bound[var(0)]))}


class Surveyor:
    def __init__(self, launcher: Launcher, deadline: float) -> None:
        self._generator = Generator(launcher, deadline)
        self._known: dict[int, tuple[Launch, LaunchGoals]] = {}
        self._search = Search((), Memory(), deadline)
        self._tables = tuple(number for number, tensor in enumerate(launcher.tensors) if integer_width(tensor.dtype))

    def _goals(self, path: Path, launch: Launch) -> LaunchGoals:
        """Closed forms for loops are assumed, not proved."""
        hints, asked = Hints(launch, frozenset()), None
        for _ in range(_HINT_ROUNDS):
            asked = hints.to_node(with_plain=False)
            goals = self._generator.goals(path, launch, self._tables, asked)
            hints.extend(goals, self._search)
            if hints.to_node(with_plain=False) == asked:
                break
        return goals

    def survey(self, path: Path, given: Input, wraps: bool = True) -> list[list[Touches]]:
        """For each launch, its accesses in the order of the source."""
        found: list[list[Touches]] = []
        for launch in launches_of(path):
            if id(launch) not in self._known:
                self._known[id(launch)] = launch, self._goals(path, launch)
            goals = self._known[id(launch)][1]
            running = _Launch(path, launch, goals, given, wraps)
            probes: dict[Probe, Term] = {}
            found.append([])
            for site in goals.sites:
                if probe := probe_at(launch.kernel.origins[site.reg].location):
                    probes[probe] = site.offset
                else:
                    found[-1].append(running.touches(site, probes))
                    probes = {}
        return found
