"""Small and ragged inputs within the contract, in an order that is the same in every run."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from warpproof.goals.generate import launches_of
from warpproof.inputs.solver import Solver, is_quantified
from warpproof.reference.kernels import operations
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.expr import Cond
from warpproof.spec.launcher import Launcher, Launches, Path

Dims = tuple[int, ...]
Data = Literal["mixed", "positive", "negative", "tiny", "large"]
OTHER_DATA: tuple[Data, ...] = ("positive", "negative", "tiny", "large")

_SCALES = {"tiny": 2**-8, "large": 16}
MAX_ELEMENTS = 2**17
_MAX_CONSTRAINED = 600
"""Elements of the integer tensors that the contract speaks of."""
_LARGEST_TILE = 2**15
_ATTEMPTS = 40
_CHEAP = 400_000
"""Scalar operations."""


@dataclass(frozen=True)
class Sample:
    dims: Dims
    data: Data
    storages: tuple[list[int] | list[float], ...]
    """Of the tensor arguments. Every float is exact in its type."""

    def element(self, buffer: int, offset: int) -> int:
        storage = self.storages[buffer] if buffer < len(self.storages) else []
        return int(storage[offset]) if 0 <= offset < len(storage) else 0


def _buffers_read(cond: Cond) -> list[int]:
    first = (part.args[0] for part in expr.walk(cond) if part.head == "Expr.element")
    return sorted({buffer for buffer in first if isinstance(buffer, int)})


def _constants(launcher: Launcher) -> set[int]:
    """Sizes at which the behaviour may change, besides the extents of the kernels' tensors."""
    found: set[int] = set()
    for path in launcher.paths:
        for launch in launches_of(path):
            constants = [value for _, value in launch.constants if type(value) is int]
            found.update(constants, (a * b for a, b in itertools.combinations(constants, 2)))
            found.update(expr.constant(part) or 0 for e in (*launch.grid, *path.guards) for part in expr.walk(e))
    return found


def random_floats(random: Random, dtype: str, data: Data, count: int) -> list[float]:
    steps = 4 if dtype.startswith("f8") else 64
    signs = {"positive": (1,), "negative": (-1,)}.get(data, (1, -1))
    scale = 1 if dtype.startswith("f8") else _SCALES.get(data, 1)
    return random.choices([sign * scale * k / steps for sign in signs for k in range(1, 2 * steps + 1)], k=count)


def _any_integers(random: Random, dtype: str, count: int) -> list[int]:
    half = 1 << (min(integer_width(dtype) or 0, 32) - 1)
    low, high = (0, 2) if dtype == "bool" else (-half, half)
    return [random.randrange(low, high) for _ in range(count)]


def _indices(random: Random, limits: Sequence[int], count: int) -> list[int]:
    """Of one of the kinds that contracts ask for: positions, lengths, distinct slots or ascending offsets."""
    limit = random.choice(limits)
    match random.randrange(5):
        case 0 if count <= limit:
            return random.sample(range(limit), count)
        case 1:
            return [random.randint(1, limit) for _ in range(count)]
        case 2 if count > 1:
            return [0, *sorted(random.randint(0, limit) for _ in range(count - 2)), limit]
    return [random.randrange(limit) for _ in range(count)]


class Sampler:
    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        conds = launcher.contract + launcher.limits
        self._on_sizes = [cond for cond in conds if not _buffers_read(cond)]
        self._on_contents = [cond for cond in conds if _buffers_read(cond)]
        self._constrained = _buffers_read(expr.all_(self._on_contents))
        self._solver = Solver(self._on_sizes)
        self._inputs = [expr.input_(index) for index in range(len(launcher.inputs))]
        kernels = {id(launch.kernel): launch.kernel for path in launcher.paths for launch in launches_of(path)}
        found = {key: operations(kernel) for key, kernel in kernels.items()}
        self._weights = {key: sum(op.weight for op in ops) for key, ops in found.items()}
        extents = {size for ops in found.values() for op in ops for size in op.shape}
        self._extents, self._constants = (
            sorted(size for size in sizes if 4 <= size <= _LARGEST_TILE)
            for sizes in (extents, _constants(launcher) - extents)
        )

    def _allows(self, dims: Dims) -> bool:
        return all(expr.evaluate(cond, dims) for cond in self._on_sizes)

    def _nearest(self, wanted: Dims, guards: Sequence[Cond] = ()) -> Dims | None:
        """The largest wishes are granted first; a size that cannot be is the least that can above it."""
        if self._allows(wanted) and all(expr.evaluate(guard, wanted) for guard in guards):
            return wanted
        chosen = list(guards)
        for index in sorted(range(len(wanted)), key=lambda index: -wanted[index]):
            size, low = self._inputs[index], wanted[index]
            if not self._solver.possible([*chosen, expr.le(expr.lit(low), size)]):
                continue
            chosen.append(expr.le(expr.lit(low), size))
            high = low + MAX_ELEMENTS
            while low < high:
                middle = min((low + high) // 2, 2 * low - wanted[index])
                is_possible = self._solver.possible([*chosen, expr.le(size, expr.lit(middle))])
                low, high = (low, middle) if is_possible else (middle + 1, high)
            chosen.append(expr.eq(size, expr.lit(low)))
        found = self._solver.example(chosen, self._inputs)
        return tuple(found) if found is not None and self._allows(tuple(found)) else None

    def _wishes(self) -> Iterator[tuple[Dims, Sequence[Cond]]]:
        count = len(self._inputs)
        small = tuple((3, 2, 5)[index % 3] for index in range(count))

        ones = (1,) * count

        def raised(size: int, others: Dims = small) -> Iterator[tuple[Dims, Sequence[Cond]]]:
            yield from (((*others[:index], size, *others[index + 1 :]), ()) for index in range(count))

        yield small, ()
        yield tuple(7 - size for size in small), ()
        for tile in self._extents:
            yield from raised(tile + 1)
            yield from raised(tile + 1, ones)
        yield ones, ()
        yield from raised(3, ones)
        yield from raised(1)
        for path in self._launcher.paths:
            yield small, [guard for guard in path.guards if not _buffers_read(guard)]
        for tile in self._extents:
            yield tuple(tile + 1 + index for index in range(count)), ()
            for size in (2 * tile + 1, tile, tile - 1):
                yield from raised(size, ones)
                yield from raised(size)
        for size in (*(constant + 1 for constant in self._constants), 0, -1):
            yield from raised(size)
        for first, second in itertools.permutations(range(count), 2):
            for long, tile in itertools.product([*self._extents, *self._constants], self._extents[-2:]):
                sizes = {first: long + 1, second: tile + 1}
                yield tuple(sizes.get(index, size) for index, size in enumerate(small)), ()

    def _cost(self, dims: Dims) -> int:
        """Scalar operations, if every loop made one trip."""
        empty = Sample(dims, "mixed", ())
        path = path_of(self._launcher, empty) or self._launcher.paths[0]
        launches = [command.configs[0] for command in path.commands if isinstance(command, Launches)]
        return sum(
            self._weights[id(launch.kernel)] * math.prod(expr.evaluate(n, dims, empty.element) for n in launch.grid)
            for launch in launches
        )

    def shapes(self) -> Iterator[Dims | None]:
        """The slow ones come last. None stands for no new one, so that the caller can look at the clock."""
        seen: set[Dims | None] = {None}
        slow: list[tuple[int, int, Dims]] = []
        for wish in self._wishes():
            dims = self._nearest(*wish)
            is_new = dims not in seen
            seen.add(dims)
            if is_new and dims is not None and (cost := self._cost(dims)) > _CHEAP:
                slow.append((cost, len(slow), dims))
                is_new = False
            yield dims if is_new else None
        yield from (dims for _, _, dims in sorted(slow))

    def smaller(self, dims: Dims, index: int) -> Iterator[Dims]:
        """With that size reduced, least first."""
        sizes = sorted({1, 2, 3, 4, *(tile + extra for tile in self._extents for extra in (0, 1))})
        options = ((*dims[:index], size, *dims[index + 1 :]) for size in sizes if size < dims[index])
        return filter(self._allows, options)

    def sample(self, dims: Dims, data: Data) -> Sample | None:
        tensors, random = self._launcher.tensors, Random(repr((dims, data)))
        counts = [expr.evaluate(tensor.size, dims) for tensor in tensors]
        if sum(counts) > MAX_ELEMENTS or sum(counts[buffer] for buffer in self._constrained) > _MAX_CONSTRAINED:
            return None
        storages: list[list[int] | list[float]] = [
            _any_integers(random, tensor.dtype, count)
            if integer_width(tensor.dtype)
            else random_floats(random, tensor.dtype, data, count)
            for tensor, count in zip(tensors, counts, strict=True)
        ]
        extents = {expr.evaluate(size, dims) for tensor in tensors for size in tensor.shape}
        limits = sorted({1, *(size for size in (*dims, *extents) if size > 0)})
        for _ in range(_ATTEMPTS):
            sample = Sample(dims, data, tuple(storages))
            broken = next((cond for cond in self._on_contents if not self._satisfies(sample, cond)), None)
            if broken is None:
                return sample
            for buffer in _buffers_read(broken):
                dtype = tensors[buffer].dtype
                largest = 2 if dtype == "bool" else 1 << ((integer_width(dtype) or 1) - 1)
                storages[buffer] = _indices(random, [limit for limit in limits if limit < largest], counts[buffer])
        return None

    def _satisfies(self, sample: Sample, cond: Cond) -> bool:
        if not is_quantified(cond):
            return bool(expr.evaluate(cond, sample.dims, sample.element))
        pins = [expr.eq(size, expr.lit(value)) for size, value in zip(self._inputs, sample.dims, strict=True)]
        for buffer in self._constrained:
            width = integer_width(self._launcher.tensors[buffer].dtype) or 0
            for offset, value in enumerate(sample.storages[buffer]):
                pins.append(expr.eq(expr.element(buffer, width, expr.lit(offset)), expr.lit(int(value))))
        return not self._solver.possible([*pins, expr.not_(cond)])


def path_of(launcher: Launcher, sample: Sample) -> Path | None:
    def is_taken(path: Path) -> bool:
        return all(expr.evaluate(guard, sample.dims, sample.element) for guard in path.guards + path.limits)

    for path in filter(is_taken, launcher.paths):
        sizes = [expr.evaluate(buffer.size, sample.dims, sample.element) for buffer in path.buffers]
        return path if sum(sizes) <= 4 * MAX_ELEMENTS else None
    return None
