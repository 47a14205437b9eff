"""One case of a proof by contradiction, and the steps that can be taken in it. Each step is a rule of certificates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from warpproof.neural.relaxation import Relaxation
from warpproof.prove import derivation, poly
from warpproof.prove.atoms import varies
from warpproof.prove.context import Choice, Context
from warpproof.prove.derivation import Fact, Form
from warpproof.prove.digits import strides
from warpproof.prove.poly import Key, Monomial, Poly

Kind = Literal["product", "multiple", "choice", "digit", "order", "least", "fraction", "division"]
KINDS: tuple[Kind, ...] = ("product", "multiple", "choice", "digit", "order", "least", "fraction", "division")
_FACTORS = 40
_NEW_MONOMIALS = 3
_LARGE = 2**15
"""A bound with a larger constant is a limit of the hardware, which is no use as a factor."""


@dataclass(frozen=True, eq=False)
class Step:
    """A `product` of two inequalities, a `multiple` of an equation, the law of a new `division`, or else a split."""

    kind: Kind
    fact: Fact
    """What it adds, or the disjunction that it splits. For a division, only its `poly` counts: the remainder."""
    factors: tuple[Fact, ...] = ()
    choice: Choice | None = None

    @property
    def branches(self) -> bool:
        return self.kind not in ("product", "multiple")


class Case:
    def __init__(self, context: Context, facts: Sequence[Fact], aims: Sequence[Fact], relevant: set[int]) -> None:
        """`facts` and `aims` are inequalities and equations. The context forgets those that it cannot orient."""
        self.context, self.relevant = context, relevant | context.introduced
        self.given, self.given_aims = facts, aims
        self.relaxation = Relaxation()
        self.signs: dict[Monomial, set[bool]] = {}
        """Whether each monomial has a positive coefficient somewhere, and a negative one."""
        self._known: set[Key] = set()
        self.aims = [reduced for aim in aims if (reduced := context.reduce(aim)).poly]
        self.products: list[Fact] = []
        self._steps: list[Step] | None = None
        self._factors: list[Fact] = []
        self._offered: set[object] = set()
        everything = [*self.aims, *map(context.reduce, facts), *context.digest(set(), self.relevant)]
        basis = [f for f in everything if f.kind in ("nonneg", "zero")]
        self.equations = list({poly.key(f.poly): f for f in basis if f.kind == "zero" and f.poly}.values())
        for fact in basis:
            self._learn(fact)
        self._degree = max(2, *map(len, self.signs), 0)
        self.curved = {number for monomial in self.signs if len(monomial) > 1 for number in monomial}
        """The atoms that occur in products."""

    def _learn(self, fact: Fact) -> None:
        for side in map(derivation.tighten, derivation.sides(fact) if fact.kind == "zero" else [fact]):
            if (key := poly.key(side.poly)) not in self._known:
                self._known.add(key)
                self.relaxation.add(side)
                for monomial, coefficient in side.poly.items():
                    self.signs.setdefault(monomial, set()).add(coefficient > 0)

    def take(self, step: Step) -> None:
        """A step that branches is only struck off; its cases are the caller's."""
        assert self._steps is not None
        self._steps.remove(step)
        if not step.branches:
            self._learn(step.fact)
            self.products.append(step.fact)
            if step.kind == "product":
                self._steps += self._products([(step.fact, other) for other in self._factors if len(other.poly) <= 3])

    def steps(self) -> list[Step]:
        if self._steps is None:
            self._factors = self._choose_factors()
            pairs = [(a, b) for n, a in enumerate(self._factors) for b in self._factors[n:]]
            self._steps = [*self._products(pairs), *self._multiples(), *self._splits(), *self._divisions()]
        point = self.relaxation.point()
        for (number,), value in ((m, value) for m, value in point.items() if len(m) == 1 and value % 1):
            self._steps += self._split("fraction", poly.shift(poly.atom(number), -math.ceil(value)))
        return self._steps

    def _choose_factors(self) -> list[Fact]:
        """The short inequalities about atoms of products, and that each cofactor of an atom is at least 0."""
        sides = {poly.key(side.poly) for equation in self.equations for side in derivation.sides(equation)}
        facts = [f for f in self.relaxation.facts if f.atoms() & self.curved and poly.key(f.poly) not in sides]
        cofactors = {m[:n] + m[n + 1 :] for m in self.signs if len(m) > 1 for n in range(len(m))}
        facts += filter(None, (self.context.known.prove({monomial: 1}) for monomial in sorted(cofactors)))
        useful = {poly.key(fact.poly): fact for fact in facts if abs(fact.poly.get((), 0)) < _LARGE}
        return sorted(useful.values(), key=lambda fact: len(fact.poly))[:_FACTORS]

    def _is_worth_offering(self, p: Poly) -> bool:
        new = sum(monomial not in self.signs for monomial in p)
        has_known_product = any(len(monomial) > 1 and monomial in self.signs for monomial in p)
        if new > _NEW_MONOMIALS or not has_known_product or (key := poly.key(p)) in self._offered:
            return False
        self._offered.add(key)
        return key not in self._known

    def _products(self, pairs: Sequence[tuple[Fact, Fact]]) -> Iterator[Step]:
        for a, b in pairs:
            if poly.degree(a.poly) + poly.degree(b.poly) <= self._degree:
                product = derivation.mul(a, b)
                if self._is_worth_offering(product.poly):
                    yield Step("product", product, (a, b))

    def _multiples(self) -> Iterator[Step]:
        for equation in self.equations:
            for number in sorted(self.curved):
                multiple = derivation.scale(poly.atom(number), equation)
                if poly.degree(multiple.poly) <= self._degree + 1 and self._is_worth_offering(multiple.poly):
                    yield Step("multiple", multiple, (equation,))

    def _split(self, kind: Kind, p: Poly) -> Iterator[Step]:
        """On whether `p` is at least 0, unless that is known."""
        if (key := (poly.key(p), "split")) not in self._offered:
            self._offered.add(key)
            if not (self.context.known.prove(p) or self.context.known.prove(poly.negative(p))):
                yield Step(kind, derivation.excluded_middle(Form("nonneg", p)))

    def _splits(self) -> Iterator[Step]:
        context = self.context
        for choice in context.choices:
            is_relevant = choice.subject is None or choice.subject.number in self.relevant
            if is_relevant and not any(map(context.entails, choice.fact.alternatives())):
                yield Step("choice", choice.fact, choice=choice)
        for fact in [*self.aims, *self.equations]:
            for stride in strides(fact.poly):
                digit = poly.divide(fact.poly, stride)[0]
                if poly.degree(stride) and poly.degree(digit):
                    for p in (digit, poly.shift(digit, -1)):
                        yield from self._split("digit", p)
        for a, b in combinations(sorted(self.curved), 2):
            if varies(a) and varies(b) and context.atoms[a].op == context.atoms[b].op:
                for difference in (poly.sub(poly.atom(a), poly.atom(b)), poly.sub(poly.atom(b), poly.atom(a))):
                    yield from self._split("order", poly.shift(difference, -1))
        for fact in list(self.relaxation.facts):
            if poly.as_atom(poly.shift(fact.poly, -fact.poly.get((), 0))) in self.curved:
                yield from self._split("least", poly.shift(fact.poly, -1))

    def _divisions(self) -> Iterator[Step]:
        """Of an atom by a divisor that the goal has elsewhere."""
        atoms = self.context.atoms
        divisors = {poly.key(atoms[n].second): atoms[n].second for n in sorted(self.relevant) if atoms[n].op == "mod"}
        for number in (number for number in sorted(self.curved) if atoms[number].is_leaf):
            for divisor in (divisor for divisor in divisors.values() if number not in poly.atoms_of(divisor)):
                remainder = atoms.intern("mod", (), poly.atom(number), divisor).number
                if remainder not in self.context.introduced:
                    yield Step("division", derivation.assumption(Form("nonneg", poly.atom(remainder))))
