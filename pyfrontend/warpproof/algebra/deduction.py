"""Claims, and facts that remember how they were derived. Each rule is a `Step` of `Check/Algebra/Step.lean`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from warpproof.algebra.formula import ONE, ZERO, Formula, bound, call, choose, const
from warpproof.goals.term import Term, apply, lit, within

TRUE, FALSE = lit(1), lit(0)


def add(a: Formula, b: Formula) -> Formula:
    return call("add", a, b)


def mul(a: Formula, b: Formula) -> Formula:
    return call("mul", a, b)


def neg(a: Formula) -> Formula:
    return mul(const(-1), a)


def sub(a: Formula, b: Formula) -> Formula:
    return add(a, neg(b))


def indicator(condition: Term) -> Formula:
    return choose(condition, ONE, ZERO)


def is_indicator(x: Formula) -> bool:
    return x.op == "choose" and x.args == (ONE, ZERO)


def is_masked_load(x: Formula) -> bool:
    return x.op == "choose" and x.args[0].op == "load" and x.args[1].op == "const"


def step(test: Formula) -> Formula:
    return call("pick", test, ONE, ZERO)


def summed(count: Term, body: Formula) -> Formula:
    """The body has its variable bound already."""
    return Formula("fold", "sum", (count,), (body,))


def negation(condition: Term) -> Term:
    return apply("not", condition)


def conjunction(conditions: Sequence[Term]) -> Term:
    if len(conditions) <= 1:
        return conditions[0] if conditions else TRUE
    return apply("and", conditions[0], conjunction(conditions[1:]))


def in_range(value: Term, count: Term) -> Term:
    return within(value, lit(0), count)


def holds(condition: Term) -> Formula:
    return Formula("holds", None, (condition,))


def equal(a: Formula, b: Formula) -> Formula:
    return call("equal", a, b)


def has_sign(sign: str, a: Formula) -> Formula:
    return Formula("sign", sign, (), (a,))


def finite(formula: Formula, value: Formula) -> Formula:
    return call("finite", formula, value)


def infinite(formula: Formula, positive: bool) -> Formula:
    return Formula("infinite", positive, (), (formula,))


def implies(*claims: Formula) -> Formula:
    return claims[0] if len(claims) == 1 else call("implies", claims[0], implies(*claims[1:]))


def for_all(count: Term, body: Formula) -> Formula:
    return Formula("all", None, (count,), (body,))


@dataclass(frozen=True, eq=False)
class Fact:
    """`args` are those of the step, or the name and the arguments of a law."""

    claim: Formula
    assumptions: frozenset[Formula]
    rule: str
    args: tuple[Any, ...]
    premises: tuple["Fact", ...] = ()

    @property
    def left(self) -> Formula:
        return self.claim.args[0]

    @property
    def right(self) -> Formula:
        """Of an equation; or the value of a finite formula, or what has a sign."""
        return self.claim.args[-1]


def assumed_by(facts: Sequence[Fact]) -> frozenset[Formula]:
    return frozenset[Formula]().union(*(fact.assumptions for fact in facts))


def assume(claim: Formula) -> Fact:
    return Fact(claim, frozenset([claim]), "assume", (claim,))


def arithmetic(hyps: tuple[Term, ...], claim: Term) -> Fact:
    return Fact(holds(claim), frozenset(map(holds, hyps)), "arithmetic", (hyps, claim))


def discharge(assumption: Formula, fact: Fact) -> Fact:
    return Fact(implies(assumption, fact.claim), fact.assumptions - {assumption}, "discharge", (assumption,), (fact,))


def generalize(variable: Term, count: Term, fact: Fact) -> Fact:
    claim = for_all(count, fact.claim.substitute({variable: bound(0)}))
    others = fact.assumptions - {holds(in_range(variable, count))}
    return Fact(claim, others, "generalize", (variable.params[0], count), (fact,))


def ring(a: Formula, b: Formula, *rows: tuple[Formula, Fact]) -> Fact:
    """`a = b`, since `a - b` is the sum of each factor times its equation's `left - right`."""
    rows = tuple(row for row in rows if row[1].left is not row[1].right)
    if len(rows) == 1 and rows[0][1].claim is equal(a, b):
        return rows[0][1]
    equations = tuple(equation for _, equation in rows)
    return Fact(equal(a, b), assumed_by(equations), "ring", (a, b, tuple(factor for factor, _ in rows)), equations)


def chain(*equations: Fact) -> Fact:
    return ring(equations[0].left, equations[-1].right, *((ONE, equation) for equation in equations))


def flip(equation: Fact) -> Fact:
    return ring(equation.right, equation.left, (const(-1), equation))
