"""`Term` of `Check/Term.lean`. Terms are interned, so identity is equality."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from warpproof.spec.node import Node, node

BINARY = ("add", "sub", "mul", "div", "mod", "min", "max", "le", "eq", "and", "or")
CONDITIONS = ("le", "eq", "and", "or", "not")


class Term:
    """By `op`, the `params` are: lit (value), input (index), lane (axis), sym (symbol), mem (buffer, width),
    wrap (width, origin), machine (name of the `IntOp`, width); none for `BINARY`, `not` and `ite`."""

    __slots__ = ("op", "params", "args", "__weakref__")
    _interned: ClassVar["WeakValueDictionary[object, Term]"] = WeakValueDictionary()

    op: str
    params: tuple[Any, ...]
    args: tuple["Term", ...]

    def __new__(cls, op: str, params: tuple[Any, ...] = (), args: tuple["Term", ...] = ()) -> "Term":
        key = (op, params, args)
        term = cls._interned.get(key)
        if term is None:
            term = cls._interned[key] = super().__new__(cls)
            term.op, term.params, term.args = key
        return term

    def __reduce__(self) -> tuple[Any, ...]:
        return Term, (self.op, self.params, self.args)

    def __repr__(self) -> str:
        return f"{self.op}({', '.join(map(repr, self.params + self.args))})"

    def to_node(self) -> Node:
        args = [arg.to_node() for arg in self.args]
        if self.op in BINARY:
            return node("Term.bin", node(f"Bin.{self.op}"), *args)
        if self.op == "machine":
            return node("Term.bin", node("Bin.machine", node(f"IntOp.{self.params[0]}"), self.params[1]), *args)
        return node(f"Term.{self.op}", *self.params, *args)

    def replace(self, change: Callable[["Term"], "Term"]) -> "Term":
        """Applies `change` to every subterm, innermost first."""
        done: dict[Term, Term] = {}
        for term in subterms([self]):
            done[term] = change(Term(term.op, term.params, tuple(done[arg] for arg in term.args)))
        return done[self]


def lit(value: int) -> Term:
    return Term("lit", (value,))


def var(symbol: int) -> Term:
    return Term("sym", (symbol,), (lit(0),))


def apply(op: str, *args: Term) -> Term:
    return Term(op, (), args)


def lane(axis: int) -> Term:
    return Term("lane", (axis,))


def less(a: Term, b: Term) -> Term:
    return apply("not", apply("le", b, a))


def within(term: Term, low: Term, high: Term) -> Term:
    return apply("and", apply("le", low, term), less(term, high))


def fits(term: Term, width: int) -> Term:
    return within(term, lit(-(2 ** (width - 1))), lit(2 ** (width - 1)))


def subterms(terms: Iterable[Term]) -> Iterator[Term]:
    """Each distinct subterm once, after its own subterms."""
    seen: set[Term] = set()
    stack = [(term, False) for term in reversed(list(terms))]
    while stack:
        term, expanded = stack.pop()
        if expanded:
            yield term
        elif term not in seen:
            seen.add(term)
            stack.append((term, True))
            stack.extend((arg, False) for arg in reversed(term.args))


def from_expr(e: Node) -> Term:
    """An `Expr` or a `Cond` as a term, with its bound variables as lanes."""
    op = e.head.partition(".")[2]
    params = tuple(arg for arg in e.args if not isinstance(arg, Node))
    args = tuple(from_expr(arg) for arg in e.args if isinstance(arg, Node))
    return Term({"bound": "lane", "element": "mem"}.get(op, op), params, args)
