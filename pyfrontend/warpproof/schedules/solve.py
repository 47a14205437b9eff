"""Has Z3 change the contents of memory, so that a traced thread leaves its bounds, meets another, or branches the
other way. Its answers are only candidates for a replay."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import z3

from warpproof.schedules.answers import Addressing, Branch, Function, Loaded, Object, Replay, Traced
from warpproof.schedules.subject import Subject

Chosen = tuple[tuple[Object, int, bytes], ...]

_QUERY_MILLISECONDS = 2000
_TRIES_PER_GOAL = 3
_NEAR = (256, 2**34)
"""How far outside its region an access should land; nearer makes the better example."""

_ARITHMETIC: dict[str, Callable[[Any, Any, Any], Any]] = {
    "add": lambda a, b, c: a + b,
    "sub": lambda a, b, c: a - b,
    "mulAdd": lambda a, b, c: a * b + c,
    "and": lambda a, b, c: a & b,
    "or": lambda a, b, c: a | b,
    "xor": lambda a, b, c: a ^ b,
}
_RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": lambda a, b: a == b,
    "ne": lambda a, b: a != b,
    "lt": lambda a, b: a < b,
    "le": lambda a, b: a <= b,
    "gt": lambda a, b: a > b,
    "ge": lambda a, b: a >= b,
}


def _widened(value: Any, signed: bool = False, bits: int = 64) -> Any:
    return (z3.SignExt if signed else z3.ZeroExt)(bits - value.size(), value)


def _truth(condition: Any) -> Any:
    return z3.If(condition, z3.BitVecVal(1, 64), z3.BitVecVal(0, 64))


def _integer(function: Function, a: Any, b: Any, c: Any) -> Any:
    """As `Fn.exact`, or `None` for the rarer functions."""
    name, bits, signed = function.name, function.bits, function.signed
    x, y, z = (z3.Extract(bits - 1, 0, each) for each in (a, b, c))
    less = (lambda p, q: p < q) if signed else z3.ULT
    amount = _widened(z3.Extract(31, 0, b))

    def wrap(value: Any, width: int = bits) -> Any:
        return _widened(z3.Extract(min(width, 64) - 1, 0, value))

    if name in _ARITHMETIC:
        return _widened(_ARITHMETIC[name](x, y, z))
    if name in _RELATIONS:
        return _truth(_RELATIONS[name](_widened(x, signed, 65), _widened(y, signed, 65)))
    table: dict[str, Callable[[], Any]] = {
        "move": lambda: a,
        "select": lambda: z3.If(c & 1 == 1, a, b),
        "extend": lambda: _widened(x, signed),
        "mulAddWide": lambda: wrap(_widened(x, signed) * _widened(y, signed) + c, 2 * bits),
        "mulHigh": lambda: wrap((_widened(x, signed, 128) * _widened(y, signed, 128)) >> bits),
        "div": lambda: _widened(x / y if signed else z3.UDiv(x, y)),
        "rem": lambda: _widened(z3.SRem(x, y) if signed else z3.URem(x, y)),
        "min": lambda: _widened(z3.If(less(y, x), y, x)),
        "max": lambda: _widened(z3.If(less(x, y), y, x)),
        "abs": lambda: _widened(z3.If(x < 0, -x, x)),
        "shiftLeft": lambda: wrap(a << amount),
        "shiftRight": lambda: wrap(_widened(x, True) >> amount if signed else z3.LShR(_widened(x), amount)),
    }
    return table[name]() if name in table else None


def _floating(name: str, *operands: Any) -> Any:
    """The common instructions on `f32`, or else `None`."""
    root, *words = name.split(".")
    if words[-1:] != ["f32"]:
        return None
    a, b, c = (z3.fpBVToFP(z3.Extract(31, 0, each), z3.Float32()) for each in operands)
    if root == "setp" and words[0][:2] in _RELATIONS:
        unordered = z3.Or(z3.fpIsNaN(a), z3.fpIsNaN(b))
        relation = {"eq": z3.fpEQ, "ne": z3.fpNEQ}.get(words[0][:2], _RELATIONS[words[0][:2]])(a, b)
        return _truth(z3.If(unordered, words[0].endswith("u"), relation))
    if root == "cvt" and words[-2:-1] in (["s32"], ["u32"]):
        modes = {"rzi": z3.RTZ, "rni": z3.RNE, "rmi": z3.RTN, "rpi": z3.RTP}
        return z3.fpToSBV(modes[words[0]](), a, z3.BitVecSort(64)) if words[0] in modes else None
    table: dict[str, Callable[[], Any]] = {
        "add": lambda: a + b,
        "sub": lambda: a - b,
        "mul": lambda: a * b,
        "fma": lambda: z3.fpFMA(z3.RNE(), a, b, c),
        "neg": lambda: -a,
        "abs": lambda: z3.fpAbs(a),
        "min": lambda: z3.fpMin(a, b),
        "max": lambda: z3.fpMax(a, b),
    }
    return _widened(z3.fpToIEEEBV(table[root]())) if root in table else None


class _Terms:
    """A function that is not translated keeps the value that it had."""

    def __init__(self, replay: Replay) -> None:
        self.bytes: dict[str, tuple[Object, int]] = {}
        self.bounds: list[Any] = []
        self._terms: dict[int, Any] = {}
        for each in replay.terms:
            term = each.term
            if isinstance(term, Loaded):
                value = self._loaded(term)
            else:
                operands = [self.of(operand) for operand in term.operands]
                function = term.function
                value = _integer(function, *operands) if function.bits else _floating(function.name, *operands)
            self._terms[each.number] = z3.BitVecVal(each.value, 64) if value is None else value

    def _loaded(self, term: Loaded) -> Any:
        names = {f"{term.object}@{at}": (term.object, at) for at in range(term.offset, term.offset + term.size)}
        self.bytes |= names
        parts = [z3.BitVec(name, 8) for name in reversed(names)]
        value = z3.Concat(*parts) if len(parts) > 1 else parts[0]
        if term.bound:
            self.bounds.append(z3.ULE(value - term.bound[0], term.bound[1]))
        return _widened(value)

    def of(self, traced: Traced) -> Any:
        return z3.BitVecVal(traced.value, 64) if traced.term is None else self._terms[traced.term]


@dataclass(frozen=True)
class _Touch:
    thread: int
    access: Addressing
    owner: Object
    offset: Any
    """In the object."""
    inside: Any
    path: list[Any]
    """What takes the thread here."""


@dataclass(frozen=True)
class _Goal:
    key: tuple[object, ...]
    sites: tuple[int | None, ...]
    alternatives: list[list[Any]]
    """Each a list of conditions; the first that has a solution counts."""


def _walk(subject: Subject, replay: Replay, terms: _Terms) -> tuple[list[_Touch], list[_Goal]]:
    touches, goals = [], []
    paths: dict[int, list[Any]] = {}
    flips: dict[tuple[int | None, int], dict[int, list[Any]]] = {}
    for each in replay.uses:
        use, path = each.use, paths.get(each.thread, [])
        value, taken = terms.of(use.value), None
        if isinstance(use, Addressing):
            address, region = use.address, use.address.region
            if region is None:
                continue
            moved = z3.Extract(address.bits - 1, 0, value + (address.address - use.value.value - region.start) % 2**64)
            within = _widened(moved, signed=True)
            aligned = (within + region.start) & (address.alignment - 1) == 0
            taken = z3.And(within >= 0, within <= region.size - use.size, aligned)
            touches.append(_Touch(each.thread, use, region.object, within + region.offset, taken, path))
            described = subject.described(region.object)
            if use.value.term is not None:
                wrong = z3.Not(aligned if described and described.size is None else taken)
                near = [[*path, wrong, within > -far, within < region.size + far] for far in _NEAR]
                goals.append(_Goal(("bounds", use.site), (use.site,), near))
        elif use.value.term is not None:
            taken = value & 1 == use.value.value & 1 if isinstance(use, Branch) else value == use.value.value
            flips.setdefault((use.site, use.value.value & 1), {}).setdefault(each.thread, [*path, z3.Not(taken)])
        if use.value.term is not None:
            paths[each.thread] = [*path, taken]
    # A race needs two threads in a rare branch, and a divergent barrier needs one in it and one outside.
    for (site, way), threads in reversed(flips.items()):
        together = [condition for conditions in threads.values() for condition in conditions]
        goals.append(_Goal(("all", site, way), (), [together]))
        goals.append(_Goal(("one", site, way), (), list(threads.values())))
    return touches, goals


def _meetings(touches: Sequence[_Touch]) -> Iterator[_Goal]:
    indirect = [touch for touch in touches if touch.access.value.term is not None]
    counts: dict[tuple[object, ...], int] = {}
    for a, b in itertools.product(indirect, touches):
        if a.thread == b.thread or a.owner != b.owner or not (a.access.writes or b.access.writes):
            continue
        key = ("race", frozenset([a.access.site, b.access.site]))
        counts[key] = counts.get(key, 0) + 1
        if counts[key] <= _TRIES_PER_GOAL:
            overlap = [a.offset < b.offset + b.access.size, b.offset < a.offset + a.access.size]
            yield _Goal(key, (a.access.site, b.access.site), [[*a.path, *b.path, a.inside, b.inside, *overlap]])


def _solution(terms: _Terms, conditions: list[Any]) -> Chosen | None:
    solver = z3.Solver()
    solver.set(timeout=_QUERY_MILLISECONDS)
    solver.add(*terms.bounds, *conditions)
    if solver.check() != z3.sat:
        return None
    model = solver.model()
    return tuple(
        (*terms.bytes[name.name()], bytes([model[name].as_long()])) for name in model if name.name() in terms.bytes
    )


def better_contents(
    subject: Subject, replay: Replay, sites: Sequence[int | None], settled: set[object], deadline: float
) -> Iterator[Chosen]:
    """Goals at `sites` come first. A goal that is met joins `settled`, and is not pursued again."""
    terms = _Terms(replay)
    touches, goals = _walk(subject, replay, terms)
    tries: dict[tuple[object, ...], int] = {}
    for goal in sorted([*_meetings(touches), *goals], key=lambda goal: -sum(site in sites for site in goal.sites)):
        tries[goal.key] = tries.get(goal.key, 0) + 1
        if goal.key in settled or tries[goal.key] > _TRIES_PER_GOAL:
            continue
        if time.monotonic() > deadline:
            return
        if chosen := next(filter(None, (_solution(terms, conditions) for conditions in goal.alternatives)), None):
            settled.add(goal.key)
            if goal.key[0] in ("all", "one"):
                # The way back leads to where the search has been.
                settled.update((kind, goal.key[1], int(not goal.key[2])) for kind in ("all", "one"))
            yield chosen
