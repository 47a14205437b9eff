"""Questions about sizes and strides.

To lay out a result, PyTorch asks of every size whether it is 0 or 1. The answer changes only strides that
no index is multiplied by, but following both would double the paths for each dimension. So within an
operation such sizes count as larger. Whatever decides a shape or an alias is asked `exactly`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from warpproof.inputs.formula import All, AtMost, Equal, Formula, Not, all_of, any_of, negate
from warpproof.inputs.polynomial import Polynomial, polynomial, product
from warpproof.trace import arithmetic
from warpproof.trace.branch import current

_ZERO, _ONE = polynomial(0), polynomial(1)
_exact = [False]


@contextmanager
def exactly(exact: bool = True) -> Iterator[None]:
    _exact.append(exact)
    try:
        yield
    finally:
        _exact.pop()


def _for_large_sizes(formula: Formula) -> Formula:
    facts = current().facts
    match formula:
        case Not(part):
            return negate(_for_large_sizes(part))
        case All(parts):
            return all_of(map(_for_large_sizes, parts))
        case AtMost(term, value) | Equal(term, value):
            if facts.nonnegative(term - value - 1, least=2):
                return False
            if isinstance(formula, AtMost) and facts.nonnegative(-term + value, least=2):
                return True
            if isinstance(formula, Equal) and facts.nonnegative(-term + value - 1, least=2):
                return False
    return formula


def decide(formula: Formula) -> bool:
    formula = current().facts.simplify(formula)
    return current().decide(formula if _exact[-1] else _for_large_sizes(formula))


def contiguous_strides(sizes: Sequence[Polynomial]) -> list[Polynomial]:
    steps = [arithmetic.maximum(size, _ONE) for size in sizes[1:]]
    return [product(steps[axis:]) for axis in range(len(sizes))]


def is_contiguous(sizes: Sequence[Polynomial], strides: Sequence[Polynomial]) -> Formula:
    if list(strides) == contiguous_strides(sizes):
        return True
    packed = [
        any_of([arithmetic.eq(size, _ONE), arithmetic.eq(stride, product(list(sizes[axis + 1 :])))])
        for axis, (size, stride) in enumerate(zip(sizes, strides, strict=True))
    ]
    return any_of([*(arithmetic.eq(size, _ZERO) for size in sizes), all_of(packed)])


def is_channels_last(sizes: Sequence[Polynomial], strides: Sequence[Polynomial]) -> Formula:
    order = [0, *range(2, len(sizes)), 1]
    return len(sizes) in (4, 5) and is_contiguous([sizes[i] for i in order], [strides[i] for i in order])


def prefers_channels_last(sizes: Sequence[Polynomial], strides: Sequence[Polynomial]) -> Formula:
    return all_of([is_channels_last(sizes, strides), negate(is_contiguous(sizes, strides))])


def is_dense(sizes: Sequence[Polynomial], strides: Sequence[Polynomial]) -> Formula:
    """Whether some order of the dimensions is contiguous."""
    if decide(is_contiguous(sizes, strides)):
        return True
    left = [
        (size, stride) for size, stride in zip(sizes, strides, strict=True) if not decide(arithmetic.eq(size, _ONE))
    ]
    expected = _ONE
    while left:
        found = next((pair for pair in left if pair[1] == expected), None)
        found = found or next((pair for pair in left if decide(arithmetic.eq(pair[1], expected))), None)
        if found is None:
            return False
        left.remove(found)
        expected *= found[0]
    return True


def view_strides(
    sizes: Sequence[Polynomial], strides: Sequence[Polynomial], shape: Sequence[Polynomial]
) -> list[Polynomial] | None:
    """The strides with which the same elements have `shape`; None if they must be copied."""
    if list(strides) == contiguous_strides(sizes):
        return contiguous_strides(shape)
    if list(shape) == list(sizes):
        return list(strides)
    if (found := _regroup(sizes, strides, shape)) is not None:
        return found
    with exactly():
        if decide(arithmetic.eq(product(list(sizes)), _ZERO)):
            return contiguous_strides(shape)
        return _regroup(sizes, strides, shape)


def _regroup(
    sizes: Sequence[Polynomial], strides: Sequence[Polynomial], shape: Sequence[Polynomial]
) -> list[Polynomial] | None:
    """Cuts the tensor into evenly spaced runs, last first; each must be a whole number of new dimensions."""
    wanted, result = list(shape), []
    run, step = _ONE, strides[-1]
    for axis in reversed(range(len(sizes))):
        run *= sizes[axis]
        if axis and decide(
            any_of([arithmetic.eq(strides[axis - 1], run * step), arithmetic.eq(sizes[axis - 1], _ONE)])
        ):
            continue
        taken = _ONE
        while wanted and (not decide(arithmetic.le(run, taken)) or decide(arithmetic.eq(wanted[-1], _ONE))):
            result.append(taken * step)
            taken *= wanted.pop()
        if not current().decide(arithmetic.eq(taken, run)):
            return None
        run, step = _ONE, strides[axis - 1]
    return None if wanted else result[::-1]
