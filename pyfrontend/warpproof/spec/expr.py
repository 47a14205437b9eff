"""`Expr` and `Cond` of `Spec/Contract.lean`: building, evaluating and printing them."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, TypeAlias

from warpproof.spec.node import Node, node

Expr: TypeAlias = Node
Cond: TypeAlias = Node

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "Expr.add": operator.add,
    "Expr.sub": operator.sub,
    "Expr.mul": operator.mul,
    "Expr.div": lambda a, b: a // b if b else 0,
    "Expr.mod": lambda a, b: a % b if b else a,
    "Expr.min": min,
    "Expr.max": max,
    "Cond.le": operator.le,
    "Cond.eq": operator.eq,
    "Cond.and": operator.and_,
    "Cond.or": operator.or_,
}


def lit(value: int) -> Expr:
    return node("Expr.lit", value)


def input_(index: int) -> Expr:
    return node("Expr.input", index)


def bound(index: int) -> Expr:
    return node("Expr.bound", index)


def element(buffer: int, width: int, offset: Expr) -> Expr:
    return node("Expr.element", buffer, width, offset)


def constant(e: Expr) -> int | None:
    value = e.args[0] if e.head == "Expr.lit" else None
    return value if isinstance(value, int) else None


def _binary(head: str, a: Expr, b: Expr) -> Expr:
    left, right = constant(a), constant(b)
    return node(head, a, b) if left is None or right is None else lit(_ARITHMETIC[head](left, right))


def add(a: Expr, b: Expr) -> Expr:
    return b if constant(a) == 0 else a if constant(b) == 0 else _binary("Expr.add", a, b)


def sub(a: Expr, b: Expr) -> Expr:
    return a if constant(b) == 0 else _binary("Expr.sub", a, b)


def mul(a: Expr, b: Expr) -> Expr:
    return b if constant(a) == 1 else a if constant(b) == 1 else _binary("Expr.mul", a, b)


def div(a: Expr, b: Expr) -> Expr:
    """Python's `//`. The caller makes sure that `b` is positive, as for `mod`."""
    return a if constant(b) == 1 else _binary("Expr.div", a, b)


def mod(a: Expr, b: Expr) -> Expr:
    return _binary("Expr.mod", a, b)


def min_(a: Expr, b: Expr) -> Expr:
    return _binary("Expr.min", a, b)


def max_(a: Expr, b: Expr) -> Expr:
    return _binary("Expr.max", a, b)


def le(a: Expr, b: Expr) -> Cond:
    return node("Cond.le", a, b)


def lt(a: Expr, b: Expr) -> Cond:
    return not_(le(b, a))


def eq(a: Expr, b: Expr) -> Cond:
    return node("Cond.eq", a, b)


def not_(c: Cond) -> Cond:
    return children(c)[0] if c.head == "Cond.not" else node("Cond.not", c)


TRUE = le(lit(0), lit(0))


def all_(conditions: Sequence[Cond]) -> Cond:
    return reduce(lambda c, d: node("Cond.and", c, d), conditions) if conditions else TRUE


def any_(conditions: Sequence[Cond]) -> Cond:
    return reduce(lambda c, d: node("Cond.or", c, d), conditions) if conditions else not_(TRUE)


def children(e: Node) -> list[Node]:
    return [arg for arg in e.args if isinstance(arg, Node)]


def walk(e: Node) -> Iterator[Node]:
    yield e
    for child in children(e):
        yield from walk(child)


def evaluate(e: Node, inputs: Sequence[int], element: Callable[[int, int], int] | None = None) -> int:
    """The value of an expression or condition without bound variables. `element` reads a buffer at an offset."""
    args: Any = e.args
    match e.head:
        case "Expr.lit":
            return int(args[0])
        case "Expr.input":
            return int(inputs[args[0]])
        case "Cond.not":
            return not evaluate(args[0], inputs, element)
        case "Expr.element" if element:
            return element(args[0], evaluate(args[2], inputs, element))
    return _ARITHMETIC[e.head](evaluate(args[0], inputs, element), evaluate(args[1], inputs, element))


_INFIX = {
    "Cond.or": ("or", 1),
    "Cond.and": ("and", 2),
    "Cond.le": ("<=", 4),
    "Cond.eq": ("==", 4),
    "Expr.add": ("+", 5),
    "Expr.sub": ("-", 5),
    "Expr.mul": ("*", 6),
    "Expr.div": ("//", 6),
    "Expr.mod": ("%", 6),
}
_NEGATED = {"Cond.le": ">", "Cond.eq": "!="}


def show(e: Node, inputs: Sequence[str], buffers: Sequence[str] = (), outer: int = 0) -> str:
    """Python syntax, in the user's names."""
    args: Any = e.args

    def inner(child: Node, level: int = 0) -> str:
        return show(child, inputs, buffers, level)

    match e.head:
        case "Expr.lit":
            return str(args[0])
        case "Expr.input":
            return str(inputs[args[0]])
        case "Expr.bound":
            return f"i{args[0]}"
        case "Expr.element":
            return f"{buffers[args[0]]}[{inner(args[2])}]"
        case "Expr.min" | "Expr.max":
            return f"{e.head[5:]}({inner(args[0])}, {inner(args[1])})"
        case "Cond.not" if args[0].head in _NEGATED:
            left, right = args[0].args
            text, level = f"{inner(left, 5)} {_NEGATED[args[0].head]} {inner(right, 5)}", 4
        case "Cond.not":
            text, level = f"not {inner(args[0], 5)}", 3
        case _:
            symbol, level = _INFIX[e.head]
            text = f"{inner(args[0], level)} {symbol} {inner(args[1], level + 1)}"
    return f"({text})" if level < outer else text
