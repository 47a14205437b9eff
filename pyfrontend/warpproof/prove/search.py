"""Finds the derivation of a goal: a context for its hypotheses, then splits into cases."""

import sys
import time
from collections.abc import Sequence, Set

from warpproof.goals.term import Term, apply
from warpproof.prove import derivation, poly
from warpproof.prove.atoms import Atoms
from warpproof.prove.context import Choice, Context
from warpproof.prove.derivation import Fact, Form
from warpproof.prove.instances import Quantified, lanes_in
from warpproof.prove.laws import mask_modulus

QUICK, THOROUGH = 12, 400
"""Budgets, in splits. Counting splits and not seconds keeps the output the same on every machine."""

sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))


class Memory:
    """What the paths and configurations of a launcher share: atoms, and derivations by their claim."""

    def __init__(self) -> None:
        self.atoms = Atoms()
        self._proofs: dict[Term, list[tuple[frozenset[Term], frozenset[Term], Fact]]] = {}

    def recall(self, facts: frozenset[Term], hyps: Sequence[Term], claim: Term) -> Fact | None:
        for used_facts, used_hyps, proof in self._proofs.get(claim, ()):
            if used_facts <= facts and used_hyps.issubset([*hyps, apply("not", claim)]):
                return proof
        return None

    def keep(self, claim: Term, proof: Fact) -> None:
        steps = list(derivation.derived_from([proof]))
        facts, hyps = (frozenset(step.args[0] for step in steps if step.rule == rule) for rule in ("fact", "hyp"))
        self._proofs.setdefault(claim, []).append((facts, hyps, proof))


class Search:
    """For the goals that share these facts."""

    def __init__(self, facts: Sequence[Term], memory: Memory, deadline: float) -> None:
        self.facts = tuple(facts)
        self.atoms = memory.atoms
        self._fact_set = frozenset(facts)
        self._memory = memory
        self.deadline = deadline
        self._contexts: dict[tuple[Term, ...], Context] = {}
        self._failed: dict[tuple[tuple[Term, ...], Term], int] = {}
        self._splits = 0
        self._of_facts: set[int] = set()

    def prove(self, hyps: tuple[Term, ...], claim: Term, budget: int, lemmas: Sequence[Fact] = ()) -> Fact | None:
        """A contradiction from the hypotheses and the denied claim. Raises `TimeoutError`."""
        if known := self._memory.recall(self._fact_set, hyps, claim):
            return known
        if self._failed.get((hyps, claim), -1) >= budget and not lemmas:
            return None
        denial = self.denial(claim)
        context = self.context(hyps)
        context.introduce(denial.atoms())
        if lemmas:
            context = context.copy()
            for lemma in lemmas:
                context.assume(lemma)
        self._splits = budget
        proof = context.absurd or context.refute(denial)
        if proof is None:
            relevant = self.relevant(hyps, claim, {number for lemma in lemmas for number in lemma.atoms()})
            context.propagate(relevant)
            proof = self._contradict(context, denial, None, relevant, set())
        if proof is None:
            self._failed[hyps, claim] = THOROUGH if self._splits > 0 else budget
        elif not lemmas:
            self._memory.keep(claim, proof)
        return proof

    def close(self, context: Context, relevant: set[int], budget: int) -> Fact | None:
        """A contradiction from what the context holds."""
        self._splits = budget
        return context.absurd or self._close(context.copy(), None, relevant, set())

    def forget_contexts(self) -> None:
        """They take much memory, and are built again if a later goal needs them."""
        self._contexts.clear()

    def denial(self, claim: Term) -> Fact:
        denied = apply("not", claim)
        return self.atoms.state(denied, "hyp", denied)

    def relevant(self, hyps: tuple[Term, ...], claim: Term, also: Set[int] = frozenset()) -> set[int]:
        """The atoms of the goal. A shared context also holds those of other goals."""
        self.context(())
        numbers = {number for term in (*hyps, claim) for number in self.atoms.read(term)[1]}
        numbers |= self._of_facts
        numbers = self.atoms.closure(numbers | also)
        for number in sorted(numbers):
            atom = self.atoms[number]
            if modulus := mask_modulus(atom):
                numbers.add(self.atoms.intern("mod", (), atom.first, poly.const(modulus)).number)
            if atom.op == "div" or (atom.op == "machine" and atom.params[0][:3] in ("div", "rem")):
                dividends = [atom.first] if atom.op == "div" else [atom.first, poly.neg(atom.first)]
                numbers.update(self.atoms.intern("mod", (), dividend, atom.second).number for dividend in dividends)
        return numbers

    def context(self, hyps: tuple[Term, ...]) -> Context:
        """Hypotheses come newest first, so goals at nearby points of a kernel share all but the first few."""
        if hyps not in self._contexts:
            self.check_time()
            if hyps:
                context = self.context(hyps[1:]).copy()
                context.assume(self.atoms.state(hyps[0], "hyp", hyps[0]))
            else:
                context = self._ground()
            self._contexts[hyps] = context
        return self._contexts[hyps]

    def _ground(self) -> Context:
        context = Context(self.atoms, [Quantified(fact, self.atoms) for fact in self.facts if lanes_in(fact)])
        ground = [self.atoms.state(fact, "fact", fact, ()) for fact in self.facts if not lanes_in(fact)]
        for fact in sorted(
            ground, key=lambda fact: (max(map(poly.degree, fact.polys())) > 1, max(fact.atoms(), default=0))
        ):
            context.assume(fact)
        self._of_facts = set(context.introduced)
        return context

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeoutError

    def _contradict(
        self, context: Context, fact: Fact, choice: Choice | None, relevant: set[int], focus: set[int]
    ) -> Fact | None:
        if absurd := context.absurd or context.refute(fact):
            return absurd
        if fact.kind in ("or", "nonzero") and (choice is None or choice.is_guard or fact is choice.fact):
            assumed = derivation.alternatives(fact)
            left = self._contradict(context, assumed[0], choice, relevant, focus)
            if left is None or assumed[0] not in left.assumptions():
                return left
            if choice and fact is choice.fact and choice.is_guard:
                choice = Choice(assumed[1], choice.subject)
            right = self._contradict(context, assumed[1], choice, relevant, focus)
            return right and derivation.cases(fact, assumed, left, right)
        self.check_time()
        context = context.copy()
        context.assume(fact, choice.subject if choice else None, bool(choice and choice.is_instance))
        is_aim = choice is None or (choice.is_guard and fact.kind == "nonneg")
        return self._close(context, fact if is_aim else None, relevant, fact.atoms() if is_aim else focus)

    def _close(self, context: Context, aim: Fact | None, relevant: set[int], focus: set[int]) -> Fact | None:
        if aim is not None:
            context.aims = [aim, *context.aims]
        context.propagate(relevant)
        if aim is not None and aim.kind == "nonneg" and not context.absurd and context.value(aim.poly):
            context.bound_digits(aim)
        for fact in context.aims:
            if absurd := context.absurd or context.refute(fact):
                return absurd
        choice = None
        if self._splits > 0:
            choice = self._first_iteration(context) or self._best_choice(context, relevant, focus)
        if choice is None:
            return self._close(context, None, relevant, focus) if context.solve_remaining() else context.absurd
        self._splits -= 1
        context.choices = [other for other in context.choices if other is not choice]
        return self._contradict(context, choice.fact, choice, relevant, focus)

    def _first_iteration(self, context: Context) -> Choice | None:
        """In `k * wrap(step)`, the step may wrap only if the loop never takes it: split on `k = 0`."""
        for fact in [*context.aims, *(equation for equation, subject in context.unsolved if subject is None)]:
            for monomial in context.value(fact.poly):
                if len(monomial) == 2 and self.atoms[monomial[0]].is_leaf and self.atoms[monomial[1]].op == "wrap":
                    later = poly.shift(poly.atom(monomial[0]), -1)
                    if not (context.known.prove(later) or context.known.prove(poly.negative(later))):
                        return Choice(derivation.excluded_middle(Form("nonneg", later)), None)
        return None

    def _best_choice(self, context: Context, relevant: set[int], focus: set[int]) -> Choice | None:
        """The one nearest to the focus that is not already true."""
        distance: dict[int, int] = {}
        frontier = focus | {n for equation, subject in context.unsolved if subject is None for n in equation.atoms()}
        for step in range(6):
            frontier = (
                frontier | {n for number in frontier for n in poly.atoms_of(context.value(poly.atom(number)))}
            ) - distance.keys()
            distance.update(dict.fromkeys(frontier, step))
            frontier = {
                n for number in frontier for n in context.known.neighbours(number) | self.atoms[number].arguments
            }

        def priority(choice: Choice) -> tuple[int, ...]:
            if choice.subject:
                number = choice.subject.number
                quotient = (
                    self.atoms.intern("div", (), choice.subject.first, choice.subject.second).number
                    if choice.subject.op == "mod"
                    else number
                )
                return (
                    min(distance.get(number, 9), distance.get(quotient, 9)),
                    not choice.is_guard,
                    number if choice.is_guard else -number,
                )
            largest = max(choice.fact.atoms(), default=0)
            return distance.get(largest, 9), 2 + choice.is_instance, -largest

        candidates = [c for c in context.choices if c.subject is None or c.subject.number in relevant]
        for choice in sorted(candidates, key=priority):
            if choice.fact.kind == "nonzero" or not any(map(context.entails, choice.fact.alternatives())):
                return choice
            context.choices.remove(choice)
        return None
