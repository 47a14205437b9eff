"""Facts about a tensor that need induction: from neighbours in order to all pairs in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warpproof.goals.term import Term, apply, lane, less, lit, subterms
from warpproof.prove.certificate import certificate
from warpproof.prove.search import QUICK, Memory, Search
from warpproof.spec.node import Node, node

_DISTANCE, _START = lane(0), lane(1)


@dataclass(frozen=True)
class Induction:
    fact: Term
    value: Node
    """An `Induction` of `Check/Cert/Proof.lean`."""


def _at(claim: Term, value: Term) -> Term:
    return claim.replace(lambda part: value if part is _DISTANCE else part)


def _claims(params: tuple[int, ...], size: Term) -> Iterator[list[Term]]:
    """For each direction, the stronger claim first."""
    end = apply("add", _START, _DISTANCE)
    outside = apply("or", less(_START, lit(0)), apply("le", size, end))
    near, far = Term("mem", params, (_START,)), Term("mem", params, (end,))
    for low, high in ((near, far), (far, near)):
        yield [apply("or", outside, apply("le", least, high)) for least in (apply("add", low, _DISTANCE), low)]


def inductions(facts: Sequence[Term], sizes: Sequence[Term], memory: Memory, deadline: float) -> list[Induction]:
    """`sizes` are those of the buffers."""
    chained = {}
    for fact in facts:
        parts = list(subterms([fact]))
        if {part for part in parts if part.op == "lane"} == {_DISTANCE}:
            elements = [part.params for part in parts if part.op == "mem"]
            chained.update({params: True for params in elements if elements.count(params) > 1})
    search = Search(facts, memory, deadline)
    found = []
    for claims in (claims for params in chained for claims in _claims(params, sizes[params[0]])):
        for claim in claims:
            step = (apply("le", lit(0), _DISTANCE), claim)
            goals = [((), _at(claim, lit(0))), (step, _at(claim, apply("add", _DISTANCE, lit(1))))]
            proofs = [(hyps, proof) for hyps, goal in goals if (proof := search.prove(hyps, goal, QUICK))]
            if len(proofs) == len(goals):
                value = node("Induction.mk", claim.to_node(), certificate(facts, proofs, memory.atoms))
                found.append(Induction(apply("or", less(_DISTANCE, lit(0)), claim), value))
                break
    return found
