"""The advice of `Check/Equivalence/Region.lean`."""

from collections.abc import Iterable
from dataclasses import dataclass

from warpproof.algebra.formula import Formula
from warpproof.goals.term import Term, lit
from warpproof.spec.node import Node, node

ALWAYS = lit(1)
"""The condition of a witness that leaves no element to the others."""


def term_nodes(terms: Iterable[Term]) -> tuple[Node, ...]:
    return tuple(term.to_node() for term in terms)


@dataclass(frozen=True)
class Region:
    """Elements of a buffer and their values, by indices, which are the lanes below `rank`."""

    buffer: int
    rank: int
    inside: tuple[Term, ...]
    offset: Term
    formula: Formula

    def to_node(self) -> Node:
        inside = term_nodes(self.inside)
        return node("Region.mk", self.buffer, self.rank, inside, self.offset.to_node(), self.formula.to_node())


@dataclass(frozen=True)
class Witness:
    """The lane that stores an element for which `condition` holds, in terms of the element's indices."""

    condition: Term
    site: int
    symbols: tuple[Term, ...]
    """The program id, and then the counter of each loop."""
    coordinates: tuple[Term, ...]
    steps: tuple[Term, ...] = ()

    def to_node(self) -> Node:
        symbols, lists = term_nodes(self.symbols), map(term_nodes, (self.coordinates, self.steps))
        return node("Witness.mk", self.condition.to_node(), self.site, *symbols[:3], symbols[3:], *lists)


@dataclass(frozen=True)
class Account:
    indices: tuple[tuple[Term, ...], ...]
    """For each site that writes the region's buffer, the indices of the element that it stores."""
    witnesses: tuple[Witness, ...]

    def to_node(self) -> Node:
        witnesses = tuple(witness.to_node() for witness in self.witnesses)
        return node("Account.mk", tuple(map(term_nodes, self.indices)), witnesses)
