"""The values of the operations of `Check/Term.lean` on constants."""

from typing import Any


def wrap(width: int, value: int) -> int:
    half = (1 << width) >> 1
    return (value + half) % (1 << width) - half


def _divmod(a: int, b: int) -> tuple[int, int]:
    """Lean's: the remainder is never negative, and dividing by 0 gives 0."""
    remainder = a % abs(b) if b else a
    return (a - remainder) // b if b else 0, remainder


def _machine(op: str, width: int, a: int, b: int) -> int:
    ua, ub = a % (1 << width), b % (1 << width)
    shift = min(width, max(b, 0))
    truncated = 0 if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    results = {
        "mulhiu": ua * ub >> width,
        "divs": truncated,
        "rems": a - b * truncated,
        "divu": _divmod(ua, ub)[0],
        "remu": _divmod(ua, ub)[1],
        "and": a & b,
        "or": a | b,
        "xor": a ^ b,
        "shl": a << shift,
        "shrs": a >> shift,
        "shru": ua >> shift,
        "minu": min(ua, ub),
        "maxu": max(ua, ub),
    }
    return wrap(width, results[op])


def apply_binary(op: str, params: tuple[Any, ...], a: int, b: int) -> int:
    """For `div`, `mod`, `min`, `max` and `machine`."""
    if op == "machine":
        return _machine(params[0], params[1], a, b)
    if op in ("div", "mod"):
        return _divmod(a, b)[op == "mod"]
    return min(a, b) if op == "min" else max(a, b)
