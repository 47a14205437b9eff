"""Evaluates expressions at arbitrary numbers, to tell which of them are worth comparing."""

import math
import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache

from warpproof.algebra.formula import Formula
from warpproof.algebra.polynomial import rank
from warpproof.goals.term import subterms

_OPERATIONS: dict[str, Callable[..., float]] = {
    "add": lambda a, b: a + b,
    "mul": lambda a, b: a * b,
    "max": max,
    "inv": lambda a: 1 / a if a else 0.0,
    "exp": lambda a: math.exp(min(a, 100)),
    "log": lambda a: math.log(abs(a) or 1),
    "sqrt": lambda a: math.sqrt(abs(a)),
    "pick": lambda test, yes, no: yes if test > 0 else no,
}


def _arbitrary(key: Hashable) -> float:
    return 0.25 + zlib.crc32(repr(key).encode()) * 2654435761 % 2**32 / 2**32


def _evaluate(x: Formula, leaf: Callable[[Formula, list[float]], float]) -> float:
    values: dict[Formula, float] = {}
    for part in x.parts():
        args = [values[arg] for arg in part.args]
        if part.op == "const":
            values[part] = float(max(-(10**100), min(part.param, 10**100)))
        elif part.op == "function":
            values[part] = math.atan(args[0]) + _arbitrary(part.param)
        else:
            values[part] = _OPERATIONS[part.op](*args) if part.op in _OPERATIONS else leaf(part, args)
    return values[x]


def _close(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-7, abs_tol=1e-12)


@lru_cache(maxsize=1 << 12)
def _sample(x: Formula, seed: int) -> float:
    def leaf(part: Formula, _: list[float]) -> float:
        is_negative = part.op == "load" and _arbitrary((seed, rank(part), "sign")) < 0.75
        return _arbitrary((rank(part), seed)) * (-1 if is_negative else 1)

    return _evaluate(x, leaf)


def agree(x: Formula, y: Formula) -> bool:
    """Whether they seem equal when loads and folds that are written differently have nothing to do with each other."""
    return all(_close(_sample(x, seed), _sample(y, seed)) for seed in range(4))


@lru_cache(maxsize=1 << 12)
def _outline(x: Formula) -> float:
    def leaf(part: Formula, args: list[float]) -> float:
        if part.op == "choose":
            return args[0] or args[1]
        return args[0] if args else 1.0 if part.op == "ofInt" else _arbitrary((part.op, part.param))

    return _evaluate(x, leaf)


def look_alike(x: Formula, y: Formula) -> bool:
    """Whether they are equal when each buffer is constant, and each fold has one term."""
    return _close(_outline(x), _outline(y))


@lru_cache(maxsize=1 << 12)
def _sources(x: Formula) -> frozenset[Hashable]:
    parts = list(x.parts())
    converted = subterms(part.terms[0] for part in parts if part.op == "ofInt")
    floats = [part.param for part in parts if part.op in ("load", "parameter")]
    return frozenset([*floats, *(term.params[0] for term in converted if term.op == "mem")])


def resembles(x: Formula, y: Formula) -> bool:
    """Whether they read the same buffers and parameters."""
    return _sources(x) == _sources(y)
