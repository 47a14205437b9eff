"""Strided views of memory, and how one is carried from one layout into another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class View:
    offset: int
    axes: tuple[tuple[int, int], ...]
    """The extent and the stride of each. The elements are in row-major order."""

    @staticmethod
    def of(offset: int, shape: Sequence[int], strides: Sequence[int]) -> "View":
        return View(offset, tuple(zip(shape, strides, strict=True)))

    @staticmethod
    def dense(shape: Sequence[int], size: int = 1, offset: int = 0) -> "View":
        return View.of(offset, shape, [size * math.prod(shape[axis + 1 :]) for axis in range(len(shape))])

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(extent for extent, _ in self.axes)

    @property
    def count(self) -> int:
        return math.prod(self.shape)

    @property
    def last(self) -> int:
        return self.offset + sum((extent - 1) * stride for extent, stride in self.axes)

    def index(self, number: int) -> list[int]:
        return [number // step % extent for extent, step in View.dense(self.shape).axes]

    def place(self, number: int) -> int:
        return self.offset + sum(i * stride for i, (_, stride) in zip(self.index(number), self.axes, strict=True))

    def places(self) -> list[int]:
        found = [self.offset]
        for extent, stride in self.axes:
            found = [start + i * stride for start in found for i in range(extent)]
        return found

    def is_aligned(self, size: int) -> bool:
        return all(stride % size == 0 for extent, stride in self.axes if extent > 1)

    def in_elements(self, size: int, start: int) -> "View":
        """Of a view in bytes, counted from the byte `start`."""
        return View((self.offset - start) // size, tuple((extent, stride // size) for extent, stride in self.axes))

    def merged(self) -> "View":
        """The same elements in the same order, on as few axes as can be."""
        axes: list[tuple[int, int]] = []
        for extent, stride in self.axes:
            if axes and axes[-1][1] == extent * stride:
                axes[-1] = (axes[-1][0] * extent, stride)
            elif extent > 1:
                axes.append((extent, stride))
        return View(self.offset, tuple(axes))

    def overlaps_itself(self) -> bool:
        """True also of axes that interleave without a collision."""
        reach = 0
        for stride, extent in sorted((stride, extent) for extent, stride in self.axes if extent > 1):
            if stride <= reach:
                return True
            reach += (extent - 1) * stride
        return False


def carried(view: View, old: View, new: View) -> View | None:
    """Where the elements of `view` go when each element of `old` moves to its place in `new`, which has the same
    shape. An axis may be split. `None` if some element is not in `old`, or if the result has no strides."""
    if old.overlaps_itself():
        return None
    digits: list[tuple[int, int, int]] = []
    for stride, extent, moved in sorted(((s, n, t) for (n, s), (_, t) in zip(old.axes, new.axes, strict=True)))[::-1]:
        if digits and (digits[-1][0], digits[-1][2]) == (extent * stride, extent * moved):
            digits[-1] = (stride, digits[-1][1] * extent, moved)
        elif extent > 1:
            digits.append((stride, extent, moved))
    rest, offset, highest = view.offset - old.offset, new.offset, []
    for stride, _, moved in digits:
        digit, rest = divmod(rest, stride)
        offset += digit * moved
        highest.append(digit)
    if rest or any(digit < 0 for digit in highest):
        return None
    axes, pending = [], list(view.merged().axes)
    while pending:
        count, step = pending.pop()
        axis = next((axis for axis, digit in enumerate(digits) if digit[0] <= step), None)
        if axis is None or step % digits[axis][0]:
            return None
        stride, extent, moved = digits[axis]
        fitting = -(-extent // (step // stride))
        if 1 < fitting < count and count % fitting == 0:
            pending.append((count // fitting, step * fitting))
            count = fitting
        highest[axis] += (count - 1) * (step // stride)
        axes.append((count, step // stride * moved))
    fits = all(digit < extent for digit, (_, extent, _) in zip(highest, digits, strict=True))
    return View(offset, tuple(reversed(axes))) if fits else None
