"""Guesses which element each store writes, and which store writes each element."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from warpproof.algebra.formula import substitute
from warpproof.algebra.integers import Integers
from warpproof.equivalence.execution import Execution, Site
from warpproof.equivalence.inversion import binders, given_index, invert
from warpproof.equivalence.regions import ALWAYS, Account, Region, Witness
from warpproof.goals.term import Term, apply, from_expr, lane, lit
from warpproof.prove import poly
from warpproof.prove.search import QUICK, Search
from warpproof.spec.reference import Output

OUTSIDE = (lit(-1),)
"""The indices for a site that misses a region. Its real goal then holds for want of an element."""


@dataclass(frozen=True)
class Split:
    """A store's offset, as indices."""

    indices: tuple[Term, ...]
    equations: tuple[tuple[Term, Term], ...]
    """For `invert`."""


def writers(execution: Execution, buffer: int) -> list[Site]:
    return [site for site in execution.sites if site.kind != "load" and site.buffer == buffer]


def _split(site: Site, output: Output, integers: Integers, merged: int) -> Split:
    """An axis whose stride the offset does not show shares a count with the next, as do the `merged` outermost."""
    extents = [from_expr(extent) for extent in output.shape]
    strides = [integers.read(from_expr(stride)) for stride in output.strides]
    axes = [axis for axis, extent in enumerate(extents) if strides[axis] and integers.read(extent) != poly.ONE]
    axes.sort(key=lambda axis: poly.size(strides[axis]), reverse=True)
    rest = poly.sub(integers.read(site.offset), integers.read(from_expr(output.offset)))
    indices = [lit(0)] * len(extents)
    equations = []
    sharing: list[int] = []
    for position, axis in enumerate(axes):
        sharing.append(axis)
        quotient, remainder = poly.divide(rest, strides[axis])
        if axis != axes[-1] and (position < merged or not quotient):
            continue
        count, rest = integers.write(quotient), remainder
        target = given_index(sharing[0])
        for inner in sharing[1:]:
            target = apply("add", apply("mul", target, extents[inner]), given_index(inner))
        equations.append((count, target))
        for inner in reversed(sharing[1:]):
            count, indices[inner] = apply("div", count, extents[inner]), apply("mod", count, extents[inner])
        indices[sharing[0]], sharing = count, []
    return Split(tuple(indices), tuple(equations))


def _unmerged_splits(site: Site, output: Output, integers: Integers) -> Iterator[Split]:
    """Where an offset has no part for an outer axis, the store may also lie at its index 0."""
    split = _split(site, output, integers, 0)
    indices, equations = list(split.indices), []
    for axis, index in enumerate(split.indices):
        if index.op in ("div", "mod") and all(index is not count for count, _ in split.equations):
            is_innermost = index.op == "mod" and any(index.args[0] is count for count, _ in split.equations)
            indices[axis] = index.args[0] if is_innermost else lit(0)
        equations.append((indices[axis], given_index(axis)))
    if tuple(indices) != split.indices:
        yield Split(tuple(indices), tuple(equations))


def split_offset(site: Site, grid: tuple[Term, ...], output: Output, region: Region, search: Search) -> Split:
    """The simplest reading whose indices are in range."""
    hyps = site.hyps + grid
    integers = Integers(search, hyps)
    merging = [_split(site, output, integers, merged) for merged in range(max(region.rank, 1))]
    candidates = list(dict.fromkeys([*_unmerged_splits(site, output, integers), *merging]))
    for split in candidates[:-1]:
        placed = {lane(axis): index for axis, index in enumerate(split.indices)}
        if all(search.prove(hyps, substitute(bound, placed), 4 * QUICK) for bound in region.inside):
            return split
    return candidates[-1]


def _conjunction(terms: Sequence[Term]) -> Term:
    return reduce(lambda a, b: apply("and", a, b), terms) if terms else apply("le", lit(0), lit(0))


def _provable(guesses: Sequence[Term], hyps: tuple[Term, ...], search: Search) -> tuple[Term, ...]:
    """Each may rely on those before it."""
    kept: list[Term] = []
    for guess in guesses:
        if search.prove((*reversed(kept), *hyps), guess, 4 * QUICK):
            kept.append(guess)
    return tuple(kept)


def _misses(site: Site, grid: tuple[Term, ...], region: Region, search: Search) -> bool:
    given = {lane(axis): given_index(axis) for axis in range(region.rank)}
    hyps = (*(substitute(bound, given) for bound in region.inside), *site.hyps, *grid)
    meets = apply("eq", site.offset, substitute(region.offset, given))
    return search.prove((meets, *hyps), lit(0), 4 * QUICK) is not None


def output_accounts(execution: Execution, output: Output, region: Region, search: Search) -> list[Account]:
    """First with every element stored, and then with some left as they were."""
    sites = writers(execution, output.buffer)
    splits = [split_offset(site, execution.grid, output, region, search) for site in sites]
    integers = Integers(search, ())
    extents = [from_expr(extent) for extent in output.shape]
    inverses = [invert(site, split.equations, integers, extents) for site, split in zip(sites, splits, strict=True)]
    missing = [len(sites) > 1 and _misses(site, execution.grid, region, search) for site in sites]
    hitting = [number for number, misses in enumerate(missing) if not misses]

    def witness(number: int, is_complete: bool, grid: tuple[Term, ...]) -> Witness:
        site, inverse = sites[number], inverses[number]
        condition = _conjunction([*inverse.conditions, *map(inverse.place, site.hyps + grid)])
        symbols, coordinates = (tuple(map(inverse.place, part)) for part in binders(site))
        is_last = is_complete and number == hitting[-1]
        steps = _provable(inverse.steps, region.inside if is_last else (condition, *region.inside), search)
        return Witness(ALWAYS if is_last else condition, number, symbols, coordinates, steps)

    indices = tuple(split.indices if number in hitting else OUTSIDE for number, split in enumerate(splits))
    return [
        Account(indices, tuple(witness(number, is_complete, grid) for number in hitting))
        for is_complete, grid in ((True, ()), (False, ()), (False, execution.grid))
    ]
