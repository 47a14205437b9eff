"""Z3 on conditions. Its effort is counted in steps, not seconds, so its answers do not depend on the machine."""

import itertools
from collections.abc import Sequence
from typing import Any

import z3

from warpproof.spec import expr
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.node import Node

_STEPS = 150_000
_MAX_INSTANCES = 64


def _bound_variables(cond: Cond) -> list[Node]:
    return list(dict.fromkeys(part for part in expr.walk(cond) if part.head == "Expr.bound"))


def is_quantified(cond: Cond) -> bool:
    return bool(_bound_variables(cond))


def _elements(conds: Sequence[Cond]) -> list[Expr]:
    return list(dict.fromkeys(part for cond in conds for part in expr.walk(cond) if part.head == "Expr.element"))


class Solver:
    """A quantified condition is used at a few instances only, so "impossible" is sure and "possible" is not."""

    def __init__(self, contract: Sequence[Cond]) -> None:
        self._context = z3.Context()
        self._terms: dict[Node, Any] = {}
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set(rlimit=_STEPS)
        self._quantified = [cond for cond in contract if is_quantified(cond)]
        self._ground = [cond for cond in contract if not is_quantified(cond)]
        self._solver.add(*map(self._term, self._ground), *self._ranges(self._ground))

    def _term(self, e: Node) -> Any:
        if e not in self._terms:
            self._terms[e] = self._translate(e)
        return self._terms[e]

    def _translate(self, e: Node) -> Any:
        parts = [self._term(child) for child in expr.children(e)]
        match e.head.partition(".")[2], parts:
            case "lit", _:
                return z3.IntVal(e.args[0], self._context)
            case "input" | "bound", _:
                return z3.Int(f"{e.head}{e.args[0]}", self._context)
            case "element", [offset]:
                return z3.Function(f"buffer{e.args[0]}", offset.sort(), offset.sort())(offset)
            case "not", [c]:
                return z3.Not(c)
            case "and", _:
                return z3.And(parts)
            case "or", _:
                return z3.Or(parts)
            case "min", [a, b]:
                return z3.If(a <= b, a, b)
            case "max", [a, b]:
                return z3.If(a <= b, b, a)
        method = {"Expr.div": "truediv"}.get(e.head, e.head.partition(".")[2])
        return getattr(parts[0], f"__{method}__")(parts[1])

    def _ranges(self, conds: Sequence[Cond]) -> list[Any]:
        ranges = []
        for element in _elements(conds):
            width: Any = element.args[1]
            ranges.append(z3.And(self._term(element) >= -(2 ** (width - 1)), self._term(element) < 2 ** (width - 1)))
        return ranges

    def _instances(self, conds: Sequence[Cond]) -> list[Any]:
        offsets = [expr.children(element)[0] for element in _elements([*conds, *self._ground])]
        near = [expr.sub(offset, expr.lit(1)) for offset in offsets]
        points = [self._term(point) for point in dict.fromkeys([expr.lit(0), expr.lit(1), *offsets, *near])]
        instances = []
        for cond in self._quantified:
            variables = [self._term(variable) for variable in _bound_variables(cond)]
            body = z3.And(self._term(cond), *self._ranges([cond]))
            for values in itertools.islice(itertools.product(points, repeat=len(variables)), _MAX_INSTANCES):
                instances.append(z3.substitute(body, *zip(variables, values, strict=True)))
        return instances

    def _check(self, terms: Sequence[Any], wanted: Sequence[Expr] = ()) -> tuple[Any, list[int]]:
        self._solver.push()
        try:
            self._solver.add(*terms)
            answer = self._solver.check()
            if answer != z3.sat or not wanted:
                return answer, []
            model = self._solver.model()
            return answer, [model.eval(self._term(e), model_completion=True).as_long() for e in wanted]
        finally:
            self._solver.pop()

    def _question(self, conds: Sequence[Cond]) -> list[Any]:
        ranges = self._ranges(conds)
        return [*map(self._term, conds), *ranges, *(self._instances(conds) if ranges else ())]

    def possible(self, conds: Sequence[Cond]) -> bool:
        return bool(self._check(self._question(conds))[0] != z3.unsat)

    def example(self, conds: Sequence[Cond], wanted: Sequence[Expr]) -> list[int] | None:
        answer, values = self._check(self._question(conds), wanted)
        return values if answer == z3.sat else None

    def contradictory(self) -> bool:
        if self._check(self._instances([]))[0] == z3.unsat:
            return True
        if not self._quantified:
            return False
        closed = [z3.ForAll([self._term(v) for v in _bound_variables(c)], self._term(c)) for c in self._quantified]
        self._solver.set(rlimit=_STEPS // 10)
        try:
            return bool(self._check(closed)[0] == z3.unsat)
        finally:
            self._solver.set(rlimit=_STEPS)
