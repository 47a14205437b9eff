"""The tiles of a replayed fault, for its picture: which element each lane touches, and which lanes are masked."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from warpproof.goals.arithmetic import apply_binary, wrap
from warpproof.goals.generate import Site
from warpproof.goals.smt import Session, numeral
from warpproof.goals.term import Term, lane, lit, subterms, var, within
from warpproof.refute.candidates import Candidate
from warpproof.refute.counterexamples import Refutation
from warpproof.refute.execute import Contents, Program, Race
from warpproof.report.schema import Picture, Tile
from warpproof.spec import expr
from warpproof.spec.launcher import Launcher

_WINDOWS = {0: (), 1: (256,), 2: (32, 64)}
_STEPS = 200_000
_SECONDS = 2.0
_MAX_CELLS = 256
_OPERATIONS: dict[str, Callable[..., int]] = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "le": lambda a, b: a <= b,
    "eq": lambda a, b: a == b,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
    "not": lambda a: not a,
    "ite": lambda condition, a, b: a if condition else b,
}


def _shape(site: Site) -> list[int]:
    """The hypotheses of a site hold the bounds of its lanes."""
    shape: list[int] = []
    for hyp in site.hyps:
        extents = (part for part in subterms([hyp]) if part.op == "lit")
        shape += [extent.params[0] for extent in extents if hyp is within(lane(len(shape)), lit(0), extent)]
    return shape


def _function(term: Term, candidate: Candidate) -> Callable[..., int]:
    op, params = term.op, term.params
    if op == "mem":
        return lambda offset: wrap(params[1], candidate.element(params[0], offset))
    if op == "wrap":
        return lambda value: wrap(params[0], value)
    return _OPERATIONS.get(op) or (lambda a, b: apply_binary(op, params, a, b))


def _evaluate(terms: Sequence[Term], given: Mapping[Term, list[int]], candidate: Candidate) -> list[list[int]]:
    """In all lanes at once. A list of one value stands for that value in each."""
    values = dict(given)
    for term in subterms(terms):
        if term.op == "lit":
            values[term] = [term.params[0]]
        elif term not in values:
            operands = [values[arg] for arg in term.args]
            count = max(map(len, operands))
            values[term] = list(map(_function(term, candidate), *(each * (count // len(each)) for each in operands)))
    return [values[term] for term in terms]


def _locate(site: Site, known: Mapping[Term, int], candidate: Candidate, offset: int) -> dict[Term, int] | None:
    """The lane and the loop counters with which the site touches `offset`."""

    def element(term: Term, index: str) -> str:
        contents = candidate.contents.get(term.params[0], Contents())
        cells = list(contents.cells.items())[:_MAX_CELLS]
        choices = "".join(f"(ite (= o {numeral(at)}) {numeral(int(value))} " for at, value in cells)
        return f"(let ((o {index})) {choices}{numeral(int(contents.default))}{')' * len(cells)})"

    session = Session(time.monotonic() + _SECONDS, element=element)
    *hyps, address = (
        term.replace(lambda part: lit(known[part]) if part in known else part) for term in (*site.hyps, site.offset)
    )
    session.require(*map(session.truth, hyps), f"(= {session.number(address)} {numeral(offset)})")
    free = [part for part in subterms([*hyps, address]) if part.op in ("lane", "sym")]
    names = [session.number(part) for part in free]
    return dict(zip(free, session.values(names), strict=True)) if session.check(_STEPS) else None


def _tile(site: Site, candidate: Candidate, program: Program, offset: int) -> Tile | None:
    known = {Term("input", (index,)): value for index, value in enumerate(candidate.inputs)}
    known |= {var(axis): value for axis, value in enumerate(program)}
    if (found := _locate(site, known, candidate, offset)) is None:
        return None
    shape = _shape(site)
    at = [found[lane(axis)] for axis in range(len(shape))]
    axes = [axis for axis, extent in enumerate(shape) if extent > 1][-2:]
    ranges = [range(index, index + 1) for index in at]
    for axis, width in zip(axes, _WINDOWS[len(axes)], strict=True):
        start = max(0, min(at[axis] - width // 2, shape[axis] - width))
        ranges[axis] = range(start, min(start + width, shape[axis]))
    lanes = list(product(*ranges))
    given = {term: [value] for term, value in (known | found).items()}
    given |= {lane(axis): [each[axis] for each in lanes] for axis in range(len(shape))}
    offsets, *conditions = (
        values * (len(lanes) // len(values)) for values in _evaluate([site.offset, *site.hyps], given, candidate)
    )
    enabled = [all(condition[index] for condition in conditions) for index in range(len(lanes))]
    position = lanes.index(tuple(at))
    if not enabled[position] or offsets[position] != offset:
        return None
    width = len(ranges[axes[-1]]) if axes else 1

    def rows(values: list[Any]) -> list[list[Any]]:
        return [values[start : start + width] for start in range(0, len(values), width)]

    return Tile(
        program=list(program),
        shape=shape,
        lane=at,
        axes=axes,
        first=list(lanes[0]),
        offsets=rows(offsets),
        enabled=rows(enabled),
    )


def _tile_of(refutation: Refutation, reg: int, program: Program) -> Tile | None:
    """The replay may have run a kernel that was specialised anew, so sites are matched by their places."""
    proof, witness = refutation.proof, refutation.witness
    place = witness.launch.kernel.origins[reg].location
    goals = proof.exact_goals()
    counters = {var(symbol) for symbol in (0, 1, 2, *(loop.id for loop in goals.loops))}
    for site in goals.sites:
        is_there = proof.launch.kernel.origins[site.reg].location == place and site.buffer == witness.event.buffer
        if is_there and all(part in counters for part in subterms([site.offset, *site.hyps]) if part.op == "sym"):
            with suppress(TimeoutError):
                if tile := _tile(site, witness.candidate, program, witness.event.offset):
                    return tile
    return None


def picture_of(launcher: Launcher, refutation: Refutation) -> Picture:
    """It has no tiles where an address or a mask depends on a value that the kernel computed from memory."""
    witness, event = refutation.witness, refutation.witness.event
    programs = event.programs if isinstance(event, Race) else (event.program,)
    tiles = [_tile_of(refutation, reg, program) for reg, program in zip(witness.regs, programs, strict=True)]
    picture = Picture(tiles=list(filter(None, tiles)) if all(tiles) else [])
    if event.buffer is not None and event.buffer < len(launcher.tensors):
        tensor = launcher.tensors[event.buffer]
        picture.shape, picture.strides = (
            [expr.evaluate(e, witness.candidate.inputs) for e in part] for part in (tensor.shape, tensor.strides)
        )
    return picture
