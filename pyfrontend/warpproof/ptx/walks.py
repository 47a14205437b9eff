"""Follows one thread through instructions that only compute, naming the values that it does not know.

Equal names stand for equal values; different names prove nothing. Only small constants are computed with, which is
enough to follow a flag from `selp` to `setp` to a branch."""

import operator
from collections.abc import Hashable
from typing import Any, TypeAlias

from msgspec import Struct

from warpproof.ptx.program import SINK
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node

LONGEST = 200
"""No walk takes more steps, which keeps the analyses linear."""

Term: TypeAlias = int | str
_LOGIC = {"Fn.and": operator.and_, "Fn.or": operator.or_, "Fn.xor": operator.xor}


class Names:
    def __init__(self) -> None:
        self._known: dict[Hashable, str] = {}

    def of(self, *parts: Hashable) -> str:
        return self._known.setdefault(parts, f"v{len(self._known)}")

    def fresh(self) -> str:
        return self.of(len(self._known))


def _evaluate(function: Any, a: Term, b: Term, c: Term) -> Term | None:
    if function.head == "Fn.move":
        return a
    if function.head == "Fn.select":
        return None if isinstance(c, str) else a if c & 1 else b
    if isinstance(a, str) or isinstance(b, str) or function.head not in (*_LOGIC, "Fn.compare", "Fn.extend"):
        return None
    mask: int = (1 << function.args[-1].args[0]) - 1
    a, b = a & mask, b & mask
    if function.head in _LOGIC:
        return int(_LOGIC[function.head](a, b))
    relation = function.args[0].head.removeprefix("Relation.")
    # Below the sign bit, signed and unsigned types agree.
    if relation not in ("eq", "ne") and max(a, b) > mask >> 1:
        return None
    return a if function.head == "Fn.extend" else int(getattr(operator, relation)(a, b))


class Walk(Struct):
    flow: Flow
    names: Names
    index: int
    values: dict[int, Term]
    """Of the registers written so far."""

    def moved(self, index: int, changes: dict[int, Term] | None = None) -> "Walk":
        return Walk(self.flow, self.names, index, self.values | (changes or {}))

    @property
    def step(self) -> Step | None:
        return self.flow.steps[self.index] if self.index < len(self.flow.steps) else None

    def register(self, register: int) -> Term:
        return self.values.get(register, f"r{register}")

    def operand(self, operand: Node) -> Term:
        number = operand.args[0]
        assert isinstance(number, int)
        return self.register(number) if operand.head == "Operand.register" else number

    def runs(self, step: Step) -> bool | None:
        """Whether the step's guard holds, if that is known."""
        if not step.guard:
            return True
        value = self.register(step.guard.register)
        return None if isinstance(value, str) else bool(value & 1) == step.guard.expected

    def _results(self, step: Step) -> dict[int, Term]:
        def apply(function: Node, *operands: Term) -> Term:
            value = _evaluate(function, *operands)
            return self.names.of(function, *operands) if value is None else value

        match step.kind, step.fields:
            case "compute", (destination, function, *operands):
                return {destination: apply(function, *map(self.operand, operands))}
            case "setPredicate", (p, q, test, a, b, Node("none")) if q == SINK:
                return {p: apply(test, self.operand(a), self.operand(b), 0)}
            case "convert", (destination, target, source, False, a):
                wide = apply(Node("Fn.extend", (source,)), self.operand(a), 0, 0)
                return {destination: apply(Node("Fn.extend", (target,)), wide, 0, 0)}
            case "toGeneric" | "fromGeneric", (destination, *rest):
                return {destination: self.names.of(step.kind, *rest, *map(self.register, step.reads))}
            case "arbitrary", _:
                return {register: self.names.fresh() for register in step.writes}
        inputs = [self.register(register) for register in step.reads]
        return {register: self.names.of(step, register, *inputs) for register in step.writes}

    def advance(self) -> bool:
        """Takes a step, unless it has an effect or is a branch that may go either way."""
        if not (step := self.step):
            return False
        runs = self.runs(step)
        if runs is False:
            self.index += 1
        elif step.kind == "branch" and runs:
            self.index = step.targets[0].index
        elif step.is_pure:
            for register, value in self._results(step).items():
                if runs is None and step.guard:
                    choice = self.register(step.guard.register), step.guard.expected
                    value = self.names.of("if", *choice, value, self.register(register))
                self.values[register] = value
            self.index += 1
        else:
            return False
        return True

    def trail(self) -> list[int]:
        """Advances as far as possible. Returns the indices at which it has been."""
        visited = [self.index]
        while len(visited) < LONGEST and self.advance():
            visited.append(self.index)
        return visited


def converge(first: Walk, second: Walk) -> bool:
    """Whether both come, without any effect, to one place at which every live register is the same in both."""
    first, second = first.moved(first.index), second.moved(second.index)
    ahead = set(first.moved(first.index).trail())
    for _ in range(LONGEST):
        if second.index in ahead or not second.advance():
            break
    if second.index not in ahead:
        return False
    while first.index != second.index:
        first.advance()
    for _ in range(LONGEST):
        differing = [each for each in first.values | second.values if first.register(each) != second.register(each)]
        if not any(first.flow.is_live(register, first.index) for register in differing):
            return True
        if not (first.advance() and second.advance() and first.index == second.index):
            break
    return False
