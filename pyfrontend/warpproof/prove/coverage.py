"""Proves that some path's guards hold, by walking the tree of decisions that they form."""

from collections.abc import Sequence
from dataclasses import dataclass

from warpproof.goals.term import Term
from warpproof.prove import derivation
from warpproof.prove.certificate import certificate
from warpproof.prove.context import Context
from warpproof.prove.derivation import Fact
from warpproof.prove.search import QUICK, Search
from warpproof.prove.tactics import Lemma
from warpproof.spec.node import Node


@dataclass(frozen=True)
class Coverage:
    search: Search
    derivation: Fact
    lemmas: Sequence[Lemma]

    def certificate(self, all_lemmas: Sequence[Lemma]) -> Node:
        facts = [*self.search.facts, *(lemma.term for lemma in all_lemmas)]
        return certificate(facts, [((), self.derivation)], self.search.atoms)


def cover(search: Search, claim: Term) -> Fact | None:
    """Each conjunct of the denied claim says that one path's first guard fails, or else one of its later ones."""
    denial = search.denial(claim)
    relevant = search.relevant((), claim)

    def walk(context: Context, clauses: list[Fact]) -> Fact | None:
        search.check_time()
        undecided = []
        for clause in clauses:
            while clause.kind == "or":
                assumed = derivation.alternatives(clause)
                context.introduce(assumed[0].atoms())
                if not (absurd := context.refute(assumed[0])):
                    break
                clause = derivation.cases(clause, assumed, absurd, assumed[1])
            if clause.kind != "or":
                if absurd := context.refute(clause):
                    return absurd
            elif not context.entails(clause.parts[0]):
                undecided.append(clause)
        if not undecided:
            return search.close(context, relevant, QUICK)
        failure = undecided[0].parts[0]
        either = derivation.excluded_middle(failure)
        cases = derivation.alternatives(either)
        branches = []
        for case in cases:
            narrowed = context.copy()
            narrowed.assume(case)
            # A guard that is itself a disjunction is settled by its form, which the context would not see.
            same, opposite = case.key(), case.negate().key()
            remaining = [
                derivation.stated(each.parts[1], "resolve", each, case) if each.parts[0].key() == opposite else each
                for each in undecided
                if each.parts[0].key() != same
            ]
            if not (absurd := narrowed.absurd or walk(narrowed, remaining)) or case not in absurd.assumptions():
                return absurd
            branches.append(absurd)
        return derivation.cases(either, cases, *branches)

    return walk(search.context(()), list(derivation.conjuncts(denial)))
