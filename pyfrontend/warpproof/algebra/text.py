"""A fact's derivation as the rows of `Check/Algebra/Derivation.lean`."""

from typing import Any

from warpproof.algebra.deduction import Fact
from warpproof.algebra.formula import UNARY, Formula, as_lanes, formula_node
from warpproof.algebra.laws import LAWS
from warpproof.goals.term import Term
from warpproof.spec.node import Node, Value, node, render

_SORTS = {"f": "formula", "x": "total", "c": "claim"}
_CLAIM_SORTS = {"equal": "xx", "sign": "x", "finite": "fx", "implies": "cc", "all": "c"}
"""The arguments of the other claims are formulas."""


def in_order(last: Fact) -> list[Fact]:
    """Each step once, after its premises."""
    done: dict[Fact, None] = {}
    stack = [(last, False)]
    while stack:
        fact, expanded = stack.pop()
        if expanded:
            done[fact] = None
        elif fact not in done:
            stack += [(fact, True), *((premise, False) for premise in reversed(fact.premises))]
    return list(done)


class Rows:
    def __init__(self, last: Fact) -> None:
        self.goals: list[tuple[tuple[Term, ...], Term]] = []
        """What each arithmetic step assumes and claims."""
        self._names: dict[str, int] = {}
        self._rows: dict[str, int] = {}
        self._counts: dict[str, int] = {}
        self._numbers: dict[object, int] = {}
        for fact in in_order(last):
            before = len(self._rows)
            self._numbers[fact] = self._row("step", self._step(fact))
            if fact.rule == "arithmetic" and len(self._rows) > before:
                self.goals.append((fact.args[0], fact.args[1]))

    def node(self) -> Node:
        return node("Derivation.mk", tuple(self._names), tuple(self._rows))

    def _row(self, sort: str, value: Node) -> int:
        text = f"{sort} {render(value)}"
        if text not in self._rows:
            self._rows[text] = self._counts.get(sort, 0)
            self._counts[sort] = self._rows[text] + 1
        return self._rows[text]

    def _name(self, name: str) -> int:
        return self._names.setdefault(name, len(self._names))

    def _term(self, term: Term, depth: int = 0) -> int:
        term = as_lanes(term, depth)
        if term not in self._numbers:
            args = [self._term(arg) for arg in term.args]
            if term.op == "machine":
                value = node("bin", node("Bin.machine", node(f"IntOp.{term.params[0]}"), term.params[1]), *args)
            else:
                value = (
                    node("bin", node(f"Bin.{term.op}"), *args) if len(args) == 2 else node(term.op, *term.params, *args)
                )
            self._numbers[term] = self._row("term", value)
        return self._numbers[term]

    def _function(self, fn: Formula) -> Node:
        return node("named", self._name(fn.param)) if fn.op == "function" else node(fn.op)

    def _expression(self, sort: str, e: Formula, depth: int = 0) -> int:
        if (sort, e, depth) not in self._numbers:
            depths, inner = e.depths(depth)
            terms = [self._term(term, d) for term, d in zip(e.terms, depths, strict=True)]
            sorts = _CLAIM_SORTS.get(e.op, "ff") if sort == "c" else sort * len(e.args)
            args = [self._expression(s, arg, inner) for s, arg in zip(sorts, e.args, strict=False)]
            self._numbers[sort, e, depth] = self._row(_SORTS[sort], self._constructor(sort, e, terms, args))
        return self._numbers[sort, e, depth]

    def _constructor(self, sort: str, e: Formula, terms: list[int], args: list[int]) -> Node:
        param = self._name(e.param) if e.op in ("parameter", "function") else e.param
        if sort == "f":
            return formula_node(e.op, param, terms, args)
        if e.op == "const":
            return node("ratio", param.numerator, param.denominator)
        if e.op in UNARY:
            return node("apply", self._function(e), *args)
        if e.op == "sign":
            return node("sign", node(f"Sign.{param}"), *args)
        if e.op == "infinite":
            return node("infinite", *args, param)
        return node("sum", *terms, *args) if e.op == "fold" else node(e.op, *_present(param), *terms, *args)

    def _arguments(self, sorts: str, given: tuple[Any, ...]) -> list[Value]:
        values: list[Value] = []
        for letter, arg in zip(sorts, given, strict=True):
            sort, depth = letter.lower(), int(letter.isupper())
            if sort in _SORTS:
                values.append(self._expression(sort, arg, depth))
            elif sort == "t":
                values.append(self._term(arg, depth))
            elif sort == "q":
                values += [arg.numerator, arg.denominator]
            elif sort in "so":
                values.append(node(f"{'Sign' if sort == 's' else 'Fold'}.{arg}"))
            else:
                values.append(self._name(arg) if sort == "n" else self._function(arg) if sort == "u" else arg)
        return values

    def _nest(self, total: Formula, depth: int, maps: tuple[Term, ...]) -> tuple[Node, Value]:
        counts = []
        for level in range(depth):
            counts.append(self._term(total.terms[0], level))
            total = total.args[0]
        mask, body = self._term(total.args[0].terms[0], depth), self._expression("x", total.args[1], depth)
        return node("mk", tuple(counts), mask, body), tuple(self._term(value, depth) for value in maps)

    def _step(self, fact: Fact) -> Node:
        premises = tuple(self._numbers[premise] for premise in fact.premises)
        args = fact.args
        if fact.rule == "reindex":
            there, back = args
            source, forth = self._nest(fact.left, len(back), there)
            target, home = self._nest(fact.right, len(there), back)
            return node("fold", node("reindex", source, target, forth, home), premises)
        if fact.rule in LAWS:
            return node(fact.rule, node(args[0], *self._arguments(LAWS[fact.rule][args[0]][0], args[1:])), premises)
        if fact.rule == "arithmetic":
            return node("arithmetic", tuple(self._term(hyp) for hyp in args[0]), self._term(args[1]))
        if fact.rule == "ring":
            factors = tuple(self._expression("x", factor) for factor in args[2])
            return node("ring", *self._arguments("xx", args[:2]), factors, premises)
        return node(fact.rule, *self._arguments("-t" if fact.rule == "generalize" else "c", args), *premises)


def _present(param: Any) -> tuple[Any, ...]:
    return () if param is None else (param,)
