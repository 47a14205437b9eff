"""What may be assumed at one place of a derivation, and what the certificate search can tell from that."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from warpproof.algebra.deduction import FALSE, Fact, arithmetic, assume, discharge, holds, in_range, negation
from warpproof.algebra.formula import Formula, variables
from warpproof.algebra.integers import Integers
from warpproof.algebra.laws import field_law
from warpproof.goals.term import Term, lane

T = TypeVar("T")
Binder = tuple[Term, Term]
"""A lane, and the count that it stays below."""

MAX_ASSUMPTIONS = 24
MAX_EFFORT = 4000
"""How many times two expressions may be compared. Counting these and not seconds keeps the output the same."""


class Split(Exception):
    """The work must be done again in each case of the condition."""

    def __init__(self, condition: Term) -> None:
        self.condition = condition


class Stuck(Exception):
    """The search gives up. The expressions say where."""

    def __init__(self, reason: str, *expressions: Formula) -> None:
        self.reason, self.expressions = reason, expressions


@dataclass
class Work:
    """What all scopes of one goal share. The functions are here since the parts of the search call each other."""

    integers: Integers
    normal: Callable[["Scope", Formula], Fact]
    equal: Callable[["Scope", Formula, Formula], Fact | None]
    sign: Callable[["Scope", str, Formula], Fact | None]
    last_trips: Mapping[Term, Term]
    """From `n + 1` to `n`, for each count of a fold in the actual formula. The last term is split off such folds."""
    keeps_masks: bool
    """Whether a masked load is an atom. Two trips of a loop mask theirs alike, so there the cases need not be split."""
    given: list[Fact] = field(default_factory=list)
    """What follows from the wanted formula's being defined, without assumptions about any scope."""
    found: dict[Hashable, list[Fact]] = field(default_factory=dict)
    tried: set[Hashable] = field(default_factory=set)
    effort: int = 0


@dataclass(frozen=True)
class Scope:
    work: Work
    fresh: int
    """Lanes from this one on are unused."""
    claims: tuple[Formula, ...] = ()
    """The newest first."""
    binders: tuple[Binder, ...] = ()
    epoch: int = 0
    """Normal forms are shared within one. Those from a scope that knew less may keep masks that are needless here."""

    def supposing(self, claim: Formula) -> "Scope":
        return self if claim in self.claims else replace(self, claims=(claim, *self.claims))

    def given(self, condition: Term) -> "Scope":
        return self.supposing(holds(condition))

    def enter(self, count: Term, variable: Term | None = None) -> tuple["Scope", Term]:
        """The scope of a fold's body, and its variable."""
        variable = variable or lane(self.fresh)
        inner = replace(self, fresh=max(self.fresh, variable.params[0] + 1), binders=(*self.binders, (variable, count)))
        return inner.given(in_range(variable, count)), variable

    def skipping(self, lanes: int) -> "Scope":
        return replace(self, fresh=self.fresh + lanes)

    def recall(self, key: Hashable) -> Fact | None:
        return next((fact for fact in self.work.found.get(key, ()) if fact.assumptions.issubset(self.claims)), None)

    def keep(self, key: Hashable, fact: Fact) -> Fact:
        self.work.found.setdefault(key, []).append(fact)
        return fact

    def once(self, key: Hashable, find: Callable[[], Fact | None]) -> Fact | None:
        """Remembers success and failure. An attempt that needs itself fails."""
        if (fact := self.recall(key)) or (key, self.claims) in self.work.tried:
            return fact
        self.work.tried.add((key, self.claims))
        try:
            fact = find()
        except Split:
            self.work.tried.discard((key, self.claims))
            raise
        return fact and self.keep(key, fact)

    def prove(self, condition: Term, hard: bool = False) -> Fact | None:
        """`hard` is for what is probably true."""
        claim = holds(condition)
        if claim in self.claims:
            return assume(claim)
        if fact := self.recall(claim):
            return fact
        own = tuple(claim.terms[0] for claim in self.claims if claim.op == "holds")
        used = self.work.integers.prove(own, condition, hard)
        return None if used is None else self.keep(claim, arithmetic(used, condition))

    def prove_all(self, condition: Term) -> Fact | None:
        """Proves a conjunction part by part, which takes fewer splits, and fails sooner."""
        if condition.op != "and":
            return self.prove(condition, hard=True)
        first = self.prove_all(condition.args[0])
        second = first and self.prove_all(condition.args[1])
        return second and field_law("both", *condition.args, first, second)

    def require(self, condition: Term) -> Fact:
        """For what follows by logic alone."""
        if fact := self.prove(condition, hard=True) or self.prove_all(condition):
            return fact
        raise Stuck("a condition on integers could not be proved", holds(condition))

    def absurd(self, claim: Formula) -> Fact:
        return field_law("absurd", claim, self.require(FALSE))

    def decide(self, condition: Term) -> tuple[bool, Fact]:
        """Raises `Split`, on a part of the condition if one is open."""
        if holds(negation(condition)) in self.claims:
            return False, assume(holds(negation(condition)))
        if fact := self.prove(condition):
            return True, fact
        if fact := self.prove(negation(condition)):
            return False, fact
        if condition.op in ("and", "or", "not"):
            for part in condition.args:
                self.decide(part)
        raise Split(condition)

    def by_cases(self, prove: Callable[["Scope"], Fact | None]) -> Fact | None:
        """`prove` gives the same claim in every scope."""
        try:
            return prove(self)
        except Split as split:
            condition = split.condition
        if len(self.claims) > MAX_ASSUMPTIONS:
            return None
        yes = self.given(condition).by_cases(prove)
        no = yes and self.given(negation(condition)).by_cases(prove)
        return yes and no and cases(condition, yes, no)

    def tree(self, variable: Term, compute: Callable[["Scope"], T]) -> "Tree[T]":
        """Splits on conditions about the variable. The others are left to the scopes outside its fold."""
        try:
            return Leaf(self, compute(self))
        except Split as split:
            if variable not in variables(split.condition):
                raise
            condition = split.condition
        if len(self.claims) > MAX_ASSUMPTIONS:
            raise Stuck("there are too many cases", holds(condition))
        yes, no = (self.given(case).tree(variable, compute) for case in (condition, negation(condition)))
        return Branch(condition, yes, no)


def cases(condition: Term, yes: Fact, no: Fact) -> Fact:
    branches = (discharge(holds(condition), yes), discharge(holds(negation(condition)), no))
    return field_law("cases", condition, yes.claim, *branches)


@dataclass(frozen=True)
class Leaf(Generic[T]):
    scope: Scope
    result: T

    def leaves(self) -> Iterator["Leaf[T]"]:
        yield self

    def join(self, prove: Callable[["Leaf[T]"], Fact]) -> Fact:
        return prove(self)


@dataclass(frozen=True)
class Branch(Generic[T]):
    condition: Term
    yes: "Tree[T]"
    no: "Tree[T]"

    def leaves(self) -> Iterator[Leaf[T]]:
        yield from self.yes.leaves()
        yield from self.no.leaves()

    def join(self, prove: Callable[[Leaf[T]], Fact]) -> Fact:
        """One claim, from its proof at each leaf."""
        return cases(self.condition, self.yes.join(prove), self.no.join(prove))


Tree = Leaf[T] | Branch[T]
