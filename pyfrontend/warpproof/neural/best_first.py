"""A best-first search for a certificate, in which a guide ranks the steps."""

import heapq
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from warpproof.goals.term import Term
from warpproof.neural.case import Case, Step
from warpproof.neural.features import Features, Guide, describe
from warpproof.prove import derivation
from warpproof.prove.context import Choice, Context
from warpproof.prove.derivation import Fact
from warpproof.prove.instances import lanes_in
from warpproof.prove.search import QUICK, Search

STEPS = 80
"""The budget of a goal. A step is a split, or a few products together."""
_PRODUCTS_AT_ONCE = 4
_PRODUCT_COST, _SPLIT_COST = 0.25, 1.0

Lesson = tuple[list[Features], list[bool]]
"""The steps that could be taken at one moment, and whether the proof used each."""


@dataclass(eq=False)
class _Node:
    case: Case
    cost: float
    parent: "_Node | None"
    on_proof: Callable[[Fact], None]
    proof: Fact | None = None
    choices: list[tuple[list[Step], list[Features]]] = field(default_factory=list)
    closed_by: Step | None = None

    @property
    def is_wanted(self) -> bool:
        return self.proof is None and (self.parent is None or self.parent.is_wanted)


def _arithmetic(facts: Sequence[Fact]) -> list[Fact]:
    return [part for fact in facts for part in derivation.conjuncts(fact) if part.kind in ("nonneg", "zero")]


class BestFirst:
    """For one goal. Without `eliminates`, the aims are kept from the plain search, so that easy goals teach too."""

    def __init__(self, search: Search, guide: Guide, budget: int = STEPS, eliminates: bool = True) -> None:
        self._search, self._guide, self._budget, self._eliminates = search, guide, budget, eliminates
        self.steps = 0
        self._queue: list[tuple[float, int, _Node]] = []
        self._serial = itertools.count()
        self._proved: list[_Node] = []

    def prove(self, hyps: tuple[Term, ...], claim: Term) -> Fact | None:
        """A contradiction from the hypotheses and the denied claim. Raises `TimeoutError`."""
        search, atoms = self._search, self._search.atoms
        facts = [atoms.state(fact, "fact", fact, ()) for fact in search.facts if not lanes_in(fact)]
        facts += [atoms.state(hyp, "hyp", hyp) for hyp in hyps]
        denial = search.denial(claim)
        context = search.context(hyps).copy()
        context.introduce(denial.atoms())
        return self._refute(context, _arithmetic(facts), denial, search.relevant(hyps, claim))

    def lessons(self, proof: Fact) -> list[Lesson]:
        used = set(derivation.derived_from([proof]))
        found = [
            (features, [step is node.closed_by or (step.fact in used and not step.branches) for step in steps])
            for node in self._proved
            if node.proof in used
            for steps, features in node.choices
        ]
        return [lesson for lesson in found if any(lesson[1])]

    def _refute(self, context: Context, facts: list[Fact], denial: Fact, relevant: set[int]) -> Fact | None:
        """Takes the ways in which the claim may fail in turn, and knows in each that the earlier ones are out."""
        if denial.kind == "or":
            either = derivation.excluded_middle(denial.parts[0])
            holds, fails = assumed = derivation.alternatives(either)
            if not (left := self._refute(context, facts, holds, relevant)):
                return None
            later = context.copy()
            later.assume(fails)
            rest = derivation.stated(denial.parts[1], "resolve", denial, fails)
            right = self._refute(later, [*facts, *_arithmetic([fails])], rest, relevant)
            return right and derivation.cases(either, assumed, left, right)
        if denial.kind == "nonzero":
            assumed = derivation.alternatives(denial)
            left = self._refute(context, facts, assumed[0], relevant)
            right = left and self._refute(context, facts, assumed[1], relevant)
            return left and right and derivation.cases(denial, assumed, left, right)
        found: list[Fact] = []
        self._queue.clear()
        self._open(context, facts, [], relevant, denial, None, None, 0.0, found.append)
        while self._queue and not found and self.steps < self._budget:
            if (node := heapq.heappop(self._queue)[2]).is_wanted:
                self._search.check_time()
                self._expand(node)
        return found[0] if found else None

    def _open(
        self,
        context: Context,
        facts: Sequence[Fact],
        aims: Sequence[Fact],
        relevant: set[int],
        assumed: Fact,
        choice: Choice | None,
        parent: _Node | None,
        cost: float,
        on_proof: Callable[[Fact], None],
    ) -> None:
        context = context.copy()
        context.choices = [other for other in context.choices if other is not choice]
        absurd = context.absurd or (context.refute(assumed) if self._eliminates or parent else None)
        if absurd is None and (self._eliminates or parent):
            context.assume(assumed, choice.subject if choice else None, bool(choice and choice.is_instance))
            context.aims = [*_arithmetic([assumed]), *context.aims]
        context.propagate(relevant)
        if absurd := absurd or context.absurd or self._search.close(context, relevant, 0 if parent else QUICK):
            on_proof(absurd)
            return
        node = _Node(Case(context, facts, [*aims, *_arithmetic([assumed])], relevant), cost, parent, on_proof)
        self._settle(node)

    def _settle(self, node: _Node) -> None:
        if absurd := node.case.relaxation.refute():
            self._close(node, absurd)
        else:
            heapq.heappush(self._queue, (node.cost, -next(self._serial), node))

    def _close(self, node: _Node, absurd: Fact, step: Step | None = None) -> None:
        node.proof, node.closed_by = absurd, step
        self._proved.append(node)
        node.on_proof(absurd)

    def _expand(self, node: _Node) -> None:
        steps = list(node.case.steps())
        features = describe(node.case, steps)
        # A product that the point satisfies, and that has nothing new, would leave the point where it is.
        kept = [n for n, f in enumerate(features) if steps[n].branches or f.violated or f.new_monomials]
        if not kept:
            return
        self.steps += 1
        steps, features = [steps[n] for n in kept], [features[n] for n in kept]
        node.choices.append((steps, features))
        scores = self._guide(features)
        ranked = sorted(range(len(steps)), key=lambda n: -scores[n])
        best = steps[ranked[0]]
        if not best.branches:
            for n in itertools.takewhile(lambda n: not steps[n].branches, ranked[:_PRODUCTS_AT_ONCE]):
                node.case.take(steps[n])
            node.cost += _PRODUCT_COST
            self._settle(node)
            return
        # The surer the guide is of a split, the longer its cases are searched before another is tried.
        sureness = 1 / sum(math.exp(score - scores[ranked[0]]) for score in scores)
        cost = node.cost + _PRODUCT_COST
        node.cost += _SPLIT_COST * (0.5 + sureness)
        node.case.take(best)
        self._settle(node)
        self._branch(node, best, cost)

    def _branch(self, node: _Node, step: Step, cost: float) -> None:
        case = node.case

        def enter(context: Context, assumed: Fact, on_proof: Callable[[Fact], None]) -> None:
            self._open(context, case.given, case.given_aims, case.relevant, assumed, step.choice, node, cost, on_proof)

        if step.kind == "division":
            context = case.context.copy()
            context.introduce(step.fact.atoms())
            enter(context, derivation.ZERO, lambda absurd: self._close(node, absurd, step))
            return
        assumed = derivation.alternatives(step.fact)

        def after_first(left: Fact) -> None:
            def after_second(right: Fact) -> None:
                is_needed = assumed[1] in right.assumptions()
                self._close(node, derivation.cases(step.fact, assumed, left, right), step if is_needed else None)

            if assumed[0] in left.assumptions():
                enter(case.context, assumed[1], after_second)
            else:
                self._close(node, left)

        enter(case.context, assumed[0], after_first)
