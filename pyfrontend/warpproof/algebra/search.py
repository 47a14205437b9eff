"""Finds the derivation of a real goal, or says what did not meet."""

from collections.abc import Mapping
from dataclasses import dataclass

from warpproof.algebra import given
from warpproof.algebra.deduction import Fact, assume, discharge
from warpproof.algebra.equality import prove_equal
from warpproof.algebra.formula import Formula, RealGoal, call, infinity, variables
from warpproof.algebra.integers import Integers
from warpproof.algebra.laws import defined, field_law, value_law
from warpproof.algebra.normal import normal
from warpproof.algebra.readable import plain_name, show
from warpproof.algebra.scope import Scope, Stuck, Work
from warpproof.algebra.signs import prove_sign
from warpproof.algebra.text import Rows
from warpproof.algebra.values import is_finite, revalued, value_of
from warpproof.goals.readable import Namer
from warpproof.goals.term import Term, apply, lit
from warpproof.prove.search import Search
from warpproof.spec.node import Node

_DIFFERENT = "the two expressions could not be proved equal"
_MAX_LENGTH = 600


@dataclass(frozen=True)
class Derived:
    node: Node
    """The `Derivation`."""
    goals: tuple[tuple[tuple[Term, ...], Term], ...]
    """The hypotheses and the claim of each integer goal that it leaves, in order. The search has proved them."""


@dataclass(frozen=True)
class Mismatch:
    reason: str
    wanted: Formula
    actual: Formula
    culprits: tuple[Formula, ...] = ()
    """What the reason speaks of."""

    def describe(self, name: Namer = plain_name, parameters: Mapping[str, str] | None = None) -> str:
        def text(formula: Formula) -> str:
            whole = show(formula, name, parameters)
            return whole if len(whole) <= _MAX_LENGTH else f"{whole[:_MAX_LENGTH]}…"

        headline = ": ".join([self.reason, *map(text, self.culprits)])
        return f"{headline}\n  wanted: {text(self.wanted)}\n  actual: {text(self.actual)}"


def derive(goal: RealGoal, search: Search) -> Derived | Mismatch:
    """Raises `TimeoutError`."""
    counts = [part.terms[0] for part in goal.actual.parts() if part.op == "fold" and part.terms[0].op == "sym"]
    last_trips = {apply("add", count, lit(1)): count for count in counts}
    integers = Integers(search, goal.hyps)
    if any(part.op == "fold" and part.terms[0] in last_trips for part in goal.wanted.parts()):
        quick = _derive(goal, Work(integers, normal, prove_equal, prove_sign, last_trips, keeps_masks=True))
        if isinstance(quick, Derived):
            return quick
    return _derive(goal, Work(integers, normal, prove_equal, prove_sign, last_trips, keeps_masks=False))


def _derive(goal: RealGoal, work: Work) -> Derived | Mismatch:
    used = goal.wanted.free.union(goal.actual.free, *map(variables, goal.hyps))
    fresh = max((variable.params[0] + 1 for variable in used if variable.op == "lane"), default=0)
    premise = defined(goal.wanted)
    scope = Scope(work, fresh, (premise,))
    try:
        fact = scope.by_cases(lambda where: _refines(where, goal))
    except Stuck as stuck:
        if stuck.reason == _DIFFERENT:
            return Mismatch(stuck.reason, stuck.expressions[0], stuck.expressions[1])
        return Mismatch(stuck.reason, goal.wanted, goal.actual, stuck.expressions)
    if fact is None:
        return Mismatch("there are too many cases", goal.wanted, goal.actual)
    rows = Rows(value_law("refinesIfDefined", goal.wanted, goal.actual, discharge(premise, fact)))
    return Derived(rows.node(), tuple((own + goal.hyps, claim) for own, claim in rows.goals))


def _refines(scope: Scope, goal: RealGoal) -> Fact:
    if goal.wanted is goal.actual:
        return value_law("refinesSelf", goal.wanted)
    try:
        return _by_values(scope, goal)
    except Stuck:
        if not (absurd := given.absurdity(scope)):
            raise
    return field_law("absurd", call("refines", goal.wanted, goal.actual), absurd)


def _by_values(scope: Scope, goal: RealGoal) -> Fact:
    wanted = value_of(scope, goal.wanted, assume(defined(goal.wanted)))
    actual = value_of(scope, goal.actual)
    if is_finite(wanted) and is_finite(actual):
        if equation := prove_equal(scope, wanted.right, actual.right):
            return value_law(
                "refinesFinite", goal.wanted, goal.actual, wanted.right, wanted, revalued(actual, equation)
            )
    elif wanted.claim.param == actual.claim.param:
        return value_law("refinesInfinite", goal.wanted, goal.actual, wanted.claim.param, wanted, actual)
    raise Stuck(
        _DIFFERENT, *(fact.right if is_finite(fact) else infinity(fact.claim.param) for fact in (wanted, actual))
    )
