"""Guesses which of an atomic addition's binders the element determines. The checker sums over the others."""

from dataclasses import dataclass

from warpproof.algebra.formula import substitute, variables
from warpproof.algebra.integers import Integers, conjuncts
from warpproof.equivalence.accounts import split_offset
from warpproof.equivalence.execution import Execution, Site
from warpproof.equivalence.inversion import binders, invert
from warpproof.equivalence.regions import Region, term_nodes
from warpproof.goals.term import Term, apply, lit
from warpproof.prove.search import QUICK, Search
from warpproof.spec.node import Node, node, option
from warpproof.spec.reference import Output


@dataclass(frozen=True)
class Sums:
    """The advice of `Region.summed`, in terms of the element's indices."""

    pins: tuple[tuple[Term | None, ...], ...]
    """For each site and each of its binders, the only value at which it reaches the element."""
    steps: tuple[Term, ...]

    def to_node(self) -> Node:
        pins = tuple(tuple(option(pin.to_node() if pin else None) for pin in site) for site in self.pins)
        return node("Account.sums", pins, term_nodes(self.steps))


def adders(execution: Execution, buffer: int) -> list[Site]:
    return [site for site in execution.sites if site.kind == "add" and site.buffer == buffer]


def output_sums(execution: Execution, output: Output, region: Region, search: Search) -> list[Sums]:
    """First with every element reached by every site, and then with fewer claims about that."""
    pins = []
    digits: list[Term] = []
    reached: list[Term] = []
    for site in adders(execution, output.buffer):
        hyps = execution.grid + site.hyps
        split = split_offset(site, execution.grid, output, region, search)
        inverse = invert(site, split.equations, Integers(search, ()))
        own = [binder for part in binders(site) for binder in part]
        pinned = {
            binder: inverse.values[binder]
            for binder in own
            if inverse.values[binder] is not lit(0) or search.prove(hyps, apply("eq", binder, lit(0)), QUICK)
        }
        pins.append(tuple(map(pinned.get, own)))
        digits += inverse.steps
        conditions = [part for hyp in hyps for part in conjuncts(hyp) if variables(part) <= pinned.keys()]
        reached += [substitute(condition, pinned) for condition in conditions]
        if variables(site.offset) <= pinned.keys():
            reached.append(apply("eq", substitute(site.offset, pinned), region.offset))
    return [Sums(tuple(pins), tuple(dict.fromkeys(steps))) for steps in (digits + reached, digits)]
