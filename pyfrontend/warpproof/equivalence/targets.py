"""The regions that a launch establishes: outputs, and what it hands to later launches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warpproof.algebra.formula import UNDEFINED, substitute
from warpproof.algebra.integers import Integers
from warpproof.equivalence.accounts import OUTSIDE, output_accounts, writers
from warpproof.equivalence.execution import Execution, Site
from warpproof.equivalence.inversion import binders, given_index, invert
from warpproof.equivalence.regions import ALWAYS, Account, Region, Witness
from warpproof.equivalence.sums import Sums, adders, output_sums
from warpproof.goals.term import Term, from_expr, lane, lit, within
from warpproof.prove.search import Search
from warpproof.spec.expr import Expr
from warpproof.spec.node import node
from warpproof.spec.reference import Output


@dataclass(frozen=True)
class Target:
    """Has the tensor whose layout guides the guesses, or else its one account."""

    region: Region
    indices: tuple[Term, ...] = ()
    """Of the element whose offset is lane 0, for the loads of later launches."""
    output: Output | None = None
    account: Account | None = None

    def accounts(self, execution: Execution, search: Search) -> Sequence[Account | Sums]:
        if self.account:
            return [self.account]
        assert self.output
        guess = output_sums if adders(execution, self.region.buffer) else output_accounts
        return guess(execution, self.output, self.region, search)


def whole_buffer(buffer: int, size: Expr) -> Target:
    """With the offset for its index, and as yet no formula."""
    output = Output(buffer, node("Expr.lit", 0), (size,), (node("Expr.lit", 1),), node("Formula.undefined"))
    region = Region(buffer, 1, (within(lane(0), lit(0), from_expr(size)),), lane(0), UNDEFINED)
    return Target(region, (lane(0),), output)


def by_offset(execution: Execution, site: Site, whole: Target, search: Search) -> Target:
    """What one site stores, in a form that does not depend on the tiling."""
    inverse = invert(site, [(site.offset, given_index(0))], Integers(search, ()))
    inside = (*inverse.conditions, *map(inverse.place, site.hyps + execution.grid), *whole.region.inside)
    return replace(whole, region=replace(whole.region, inside=inside, formula=site.value.substitute(inverse.values)))


def by_binders(execution: Execution, site: Site, search: Search) -> Target:
    """What one site stores, with its own binders for indices, which leaves almost nothing to prove."""
    symbols, coordinates = binders(site)
    own = (*symbols, *coordinates)
    renamed = {binder: lane(axis) for axis, binder in enumerate(own)}
    inside = tuple(substitute(hyp, renamed) for hyp in site.hyps + execution.grid)
    region = Region(site.buffer, len(own), inside, substitute(site.offset, renamed), site.value.substitute(renamed))
    inverse = invert(site, [(site.offset, given_index(0))], Integers(search, ()))
    sites, lanes = writers(execution, site.buffer), tuple(renamed.values())
    witness = Witness(ALWAYS, sites.index(site), lanes[: len(symbols)], lanes[len(symbols) :])
    account = Account(tuple(own if other is site else OUTSIDE for other in sites), (witness,))
    return Target(region, tuple(map(inverse.place, own)), account=account)
