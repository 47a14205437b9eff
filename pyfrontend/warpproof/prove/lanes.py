"""Finds the accesses of one program whose lanes may conflict. It informs the report, and no theorem."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from warpproof.goals.generate import Site
from warpproof.goals.term import Term, apply, lane, lit, subterms
from warpproof.prove.paths import LaunchProof
from warpproof.prove.search import QUICK

_OTHER_LANES = 16


def _may_meet(proof: LaunchProof, a: Site, b: Site) -> bool:
    """At different lanes, in the same iteration of the loops around both."""

    def other(term: Term) -> Term:
        return term.replace(lambda part: lane(part.params[0] + _OTHER_LANES) if part.op == "lane" else part)

    axes = sorted({part.params[0] for part in subterms([*a.hyps, *b.hyps]) if part.op == "lane"})
    same = lit(1)
    for axis in axes:
        same = apply("and", apply("eq", lane(axis), other(lane(axis))), same)
    hyps = (apply("eq", a.offset, other(b.offset)), *(h for h in map(other, b.hyps) if h not in a.hyps), *a.hyps)
    return bool(axes) and proof.owner.search.prove(hyps, same, QUICK) is None


def lane_conflicts(proof: LaunchProof) -> Iterator[tuple[Site, Site]]:
    barriers = [reg for reg, origin in proof.launch.kernel.origins.items() if "barrier" in origin.operation]
    found: set[int] = set()
    for a, b in combinations_with_replacement(proof.goals.sites, 2):
        may_conflict = a.buffer == b.buffer and (a.writes or b.writes) and not (a.atomic and b.atomic)
        is_ordered = any(a.reg < barrier < b.reg for barrier in barriers)
        if may_conflict and not is_ordered and a.buffer not in found and _may_meet(proof, a, b):
            found.add(a.buffer)
            yield a, b
