"""For a launcher that is proved in its scope: the size beyond it at which an integer wraps and an access goes wrong."""

from collections.abc import Iterator, Sequence

from warpproof.goals.generate import Site
from warpproof.goals.term import Term, apply, fits, from_expr, lit, subterms, within
from warpproof.prove.paths import LaunchProof
from warpproof.refute.candidates import Candidate, Finder
from warpproof.refute.counterexamples import unknown_registers
from warpproof.refute.replay import Replayer
from warpproof.report.schema import WrapsAt
from warpproof.spec import expr
from warpproof.spec.launcher import Launcher

_STEPS = 40_000
_SITES = 3
_LARGEST = 2**40
_NEAR = 2**31 + 2**13
"""Just past the first offset that a 32-bit integer cannot hold."""


def _overflows(site: Site, proof: LaunchProof) -> tuple[Term, list[Term]] | None:
    """That a 32-bit part of the offset does not fit, and that the kernel's 32-bit parameters do."""
    origins = proof.launch.kernel.origins
    wraps = [part for part in subterms([site.offset, *site.hyps]) if part.op == "wrap" and part.params[0] == 32]
    parameters = [part for part in wraps if part.params[1] and origins[part.params[1]].operation == "argument"]
    computed = [part for part in subterms([site.offset]) if part in wraps and part not in parameters]
    if not computed:
        return None
    overflow = lit(0)
    for part in computed:
        overflow = apply("or", apply("not", fits(part.args[0], 32)), overflow)
    return overflow, [fits(part.args[0], 32) for part in parameters]


def _smallest(finder: Finder, sizes: Sequence[Term], inputs_fit: Sequence[Term]) -> Candidate | None:
    def at_most(limit: int) -> list[str]:
        return [f"(<= {finder.session.number(size)} {limit})" for size in sizes]

    fitting = list(map(finder.session.truth, inputs_fit))
    for extra in (fitting, []) if fitting else ([],):
        if best := finder.find(*at_most(_LARGEST), *extra, steps=_STEPS):
            for limit in (_NEAR, 2**31 + 2**20, 2**32 + 2**20, 2**33, 2**36):
                if found := finder.find(*at_most(limit), *extra, steps=_STEPS):
                    best = found
                    break
            for limit in (2**31 + 1, 2**31, 2**30 + 2**29):
                if not (found := finder.find(*at_most(limit), *extra, steps=_STEPS)):
                    break
                best = found
            return best
    return None


def _candidates(launcher: Launcher, proof: LaunchProof, deadline: float) -> Iterator[tuple[Site, Candidate]]:
    path = proof.owner.path
    facts = [from_expr(cond) for cond in (*launcher.contract, *path.guards)]
    sizes = [from_expr(buffer.size) for buffer in path.buffers]
    goals = proof.exact_goals()
    exact = {goal.reg for goal in goals.obligations if goal.purpose == "bounds" and not unknown_registers(proof, goal)}
    sites = {site.offset: site for site in goals.sites if site.reg in exact}
    overflowing = [(site, found) for site in sites.values() if (found := _overflows(site, proof))]
    overflowing.sort(key=lambda item: -len(list(subterms([item[0].offset]))))
    for site, (overflow, inputs_fit) in overflowing[:_SITES]:
        inside = within(site.offset, lit(0), sizes[site.buffer])
        conditions = [*site.hyps, overflow, inside]
        finder = Finder(len(launcher.inputs), sizes, facts, conditions, programs=1, wraps=False, deadline=deadline)
        if candidate := _smallest(finder, sizes, inputs_fit):
            yield site, candidate


def wrap_onset(
    launcher: Launcher, proofs: Sequence[LaunchProof], replayer: Replayer, deadline: float
) -> WrapsAt | None:
    """The smallest that a short search finds and a replay confirms. Raises `TimeoutError`."""
    widest = {proof.kernel: proof for proof in sorted(proofs, key=lambda proof: repr(proof.launch.constants).__len__())}
    found = []
    for proof in widest.values():
        for site, candidate in _candidates(launcher, proof, deadline):
            path = proof.owner.path
            elements = max(expr.evaluate(buffer.size, candidate.inputs, candidate.element) for buffer in path.buffers)
            found.append((elements, proof, site, candidate))
            if elements <= _NEAR:
                break
    for elements, proof, site, candidate in sorted(found, key=lambda item: item[0]):
        path = proof.owner.path
        unlimited = type(path)(path.guards, (), path.buffers, path.commands)
        if replayer.replay(candidate, "bounds", unlimited, proof.index, site.reg, is_exact=True, afresh=True):
            dims = dict(zip(launcher.inputs, candidate.inputs, strict=True))
            return WrapsAt(dims=dims, elements=elements, location=proof.launch.kernel.origins[site.reg].location)
    return None
