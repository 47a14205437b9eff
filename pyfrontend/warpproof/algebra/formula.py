"""`Formula Term` and `RealGoal` of `Check/Algebra/Goal.lean`. Formulas are interned, so identity is equality.

In Lean a fold binds lane 0 and moves the others up. Here a lane is always free, and the variable of a fold is a
`bound` term, so nothing is ever shifted. `to_node` and `read_table` convert.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from warpproof.goals.term import Term, lane
from warpproof.spec.node import Node, Value, node

UNARY = ("neg", "abs", "inv", "exp", "log", "sqrt", "function")
BINARY = ("add", "sub", "mul", "div", "max", "min")
_FIRST_BOUND_TERM = {"fold": 1, "greatest": 1, "all": 1}
"""The operations that bind a variable: in all their arguments, and in their terms from this one on."""


def bound(index: int) -> Term:
    """The variable of the fold that is `index` folds further out than the nearest."""
    return Term("bound", (index,))


@lru_cache(maxsize=1 << 16)
def variables(term: Term) -> frozenset[Term]:
    """Its lanes, symbols and bound variables."""
    inner = frozenset[Term]().union(*map(variables, term.args))
    return inner | {term} if term.op in ("lane", "bound", "sym") else inner


def substitute(term: Term, values: Mapping[Term, Term]) -> Term:
    """Replaces variables, all at once."""
    if term in values:
        return values[term]
    if variables(term).isdisjoint(values):
        return term
    return Term(term.op, term.params, tuple([substitute(arg, values) for arg in term.args]))


def _moved(term: Term, by: int) -> Term:
    return substitute(term, {v: bound(v.params[0] + by) for v in variables(term) if v.op == "bound"})


class Formula:
    """By `op`: const (`param` is a `Fraction`), infinity (whether positive), undefined, parameter (name), load (buffer;
    `terms` has the offset), ofInt, those of `UNARY` (function: name) and `BINARY`, choose (`terms` has the condition),
    ifLess, and fold (sum, max or min; `terms` has the count). Derivations add operations of their own."""

    __slots__ = ("op", "param", "terms", "args", "free", "__weakref__")
    _interned: ClassVar["WeakValueDictionary[object, Formula]"] = WeakValueDictionary()

    op: str
    param: Any
    terms: tuple[Term, ...]
    args: tuple["Formula", ...]
    free: frozenset[Term]

    def __new__(
        cls, op: str, param: Any = None, terms: tuple[Term, ...] = (), args: tuple["Formula", ...] = ()
    ) -> "Formula":
        key = (op, param, terms, args)
        formula = cls._interned.get(key)
        if formula is None:
            formula = cls._interned[key] = super().__new__(cls)
            formula.op, formula.param, formula.terms, formula.args = key
            parts = [*map(variables, terms), *(arg.free for arg in args)]
            if (first := _FIRST_BOUND_TERM.get(op)) is not None:
                parts[first:] = [frozenset(_moved(v, -1) for v in part - {bound(0)}) for part in parts[first:]]
            formula.free = frozenset[Term]().union(*parts)
        return formula

    def __reduce__(self) -> tuple[Any, ...]:
        return Formula, (self.op, self.param, self.terms, self.args)

    def __repr__(self) -> str:
        parts = (*(() if self.param is None else (self.param,)), *self.terms, *self.args)
        return f"{self.op}({', '.join(map(str, parts))})"

    def with_args(self, *args: "Formula") -> "Formula":
        return Formula(self.op, self.param, self.terms, args)

    def depths(self, depth: int) -> tuple[list[int], int]:
        """Under how many binders each term is, and the arguments are, if the formula is under `depth`."""
        first = _FIRST_BOUND_TERM.get(self.op)
        if first is None:
            return [depth] * len(self.terms), depth
        return [depth + (position >= first) for position in range(len(self.terms))], depth + 1

    def substitute(self, values: Mapping[Term, Term]) -> "Formula":
        """Replaces lanes, symbols or dangling bound variables."""
        done: dict[tuple[Formula, int], Formula] = {}
        levels = [values]

        def at(depth: int) -> Mapping[Term, Term]:
            if depth == len(levels):
                levels.append({_moved(old, depth): _moved(new, depth) for old, new in values.items()})
            return levels[depth]

        def visit(f: Formula, depth: int) -> Formula:
            if f.free.isdisjoint(at(depth)):
                return f
            if (f, depth) not in done:
                depths, inner = f.depths(depth)
                terms = tuple([substitute(term, at(d)) for term, d in zip(f.terms, depths, strict=True)])
                done[f, depth] = Formula(f.op, f.param, terms, tuple([visit(arg, inner) for arg in f.args]))
            return done[f, depth]

        return visit(self, 0)

    def body_at(self, value: Term) -> "Formula":
        """The body of a fold, where its variable has this value."""
        return self.args[0].substitute({bound(0): value})

    def replace(self, change: Callable[["Formula"], "Formula"]) -> "Formula":
        """Applies `change` to every subformula, innermost first. Those in folds have dangling bound variables."""
        done: dict[Formula, Formula] = {}
        for part in self.parts():
            done[part] = change(part.with_args(*(done[arg] for arg in part.args)))
        return done[self]

    def parts(self) -> Iterator["Formula"]:
        """Each distinct subformula once, after its own."""
        seen: set[Formula] = set()

        def visit(f: Formula) -> Iterator[Formula]:
            if f not in seen:
                seen.add(f)
                for arg in f.args:
                    yield from visit(arg)
                yield f

        return visit(self)

    def to_node(self, depth: int = 0) -> Node:
        depths, inner = self.depths(depth)
        terms = [as_lanes(term, d).to_node() for term, d in zip(self.terms, depths, strict=True)]
        return formula_node(self.op, self.param, terms, [arg.to_node(inner) for arg in self.args])


def formula_node(op: str, param: Any, integers: Sequence[Value], args: Sequence[Value]) -> Node:
    """A constructor of `Formula`, over any language of integers."""
    if op == "const":
        return node("Formula.ratio", param.numerator, param.denominator)
    params = () if param is None else (param,)
    if op in UNARY:
        return node("Formula.unary", node(f"Unary.{op}", *params), *args)
    if op in BINARY:
        return node("Formula.binary", node(f"Binary.{op}"), *args)
    return node(f"Formula.{op}", *((node(f"Fold.{param}"),) if op == "fold" else params), *integers, *args)


def as_lanes(term: Term, depth: int) -> Term:
    """The term as Lean has it under `depth` binders."""
    moved = {v: lane(v.params[0] + depth * (v.op == "lane")) for v in variables(term) if v.op != "sym"}
    return substitute(term, moved) if depth else term


def _from_lanes(term: Term, depth: int) -> Term:
    axes = [v.params[0] for v in variables(term) if v.op == "lane"]
    return substitute(term, {lane(axis): bound(axis) if axis < depth else lane(axis - depth) for axis in axes})


def read_table(rows: Sequence[Any]) -> tuple[dict[int, Term], Callable[[int], Formula]]:
    """The terms and the formulas, by row, of the table that `Oracle/Formulas.lean` prints."""
    terms: dict[int, Term] = {}
    for number, row in enumerate(rows):
        if len(row) == 3:
            terms[number] = Term(row[0], tuple(row[1]), tuple([terms[arg] for arg in row[2]]))
    done: dict[tuple[int, int], Formula] = {}

    def read(row: int, depth: int = 0) -> Formula:
        if (row, depth) not in done:
            op, params, integers, args = rows[row]
            param = Fraction(*params) if op == "const" else params[0] if params else None
            own = tuple(_from_lanes(terms[integer], depth) for integer in integers)
            done[row, depth] = Formula(op, param, own, tuple(read(arg, depth + (op == "fold")) for arg in args))
        return done[row, depth]

    return terms, read


def const(value: Fraction | int) -> Formula:
    return Formula("const", Fraction(value))


def infinity(positive: bool) -> Formula:
    return Formula("infinity", positive)


def parameter(name: str) -> Formula:
    return Formula("parameter", name)


def load(buffer: int, offset: Term) -> Formula:
    return Formula("load", buffer, (offset,))


def of_int(value: Term) -> Formula:
    return Formula("ofInt", None, (value,))


def call(op: str, *args: Formula) -> Formula:
    """One of `UNARY` or `BINARY`, or `ifLess`."""
    return Formula(op, None, (), args)


def function(name: str, a: Formula) -> Formula:
    return Formula("function", name, (), (a,))


def choose(condition: Term, yes: Formula, no: Formula) -> Formula:
    return Formula("choose", None, (condition,), (yes, no))


def fold(op: str, variable: Term, count: Term, body: Formula) -> Formula:
    """Binds `variable`, a lane or a symbol, in `body`."""
    return Formula("fold", op, (count,), (body.substitute({variable: bound(0)}),))


UNDEFINED = Formula("undefined")
ZERO, ONE = const(0), const(1)


@dataclass(frozen=True)
class RealGoal:
    hyps: tuple[Term, ...]
    wanted: Formula
    actual: Formula

    def to_node(self) -> Node:
        hyps = tuple(hyp.to_node() for hyp in self.hyps)
        return node("RealGoal.mk", hyps, self.wanted.to_node(), self.actual.to_node())
