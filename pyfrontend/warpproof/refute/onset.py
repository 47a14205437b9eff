"""For a launcher that is proved in its scope: the size beyond it at which a wrap makes an access go wrong."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import product

from warpproof.goals.term import Term, apply, fits, from_expr, subterms
from warpproof.prove.paths import LaunchProof
from warpproof.refute.candidates import Candidate, Finder
from warpproof.refute.counterexamples import exact_places, short_loops, unknown_registers
from warpproof.refute.replay import Replayer
from warpproof.report.schema import WrapsAt
from warpproof.spec import expr
from warpproof.spec.launcher import Launcher

_GOALS = 2
_LIMITS = (2**31 + 2**24, 2**40)
"""On the elements of a tensor. The first is just past the offsets that 32 bits can hold."""


def _candidates(launcher: Launcher, proof: LaunchProof, deadline: float) -> Iterator[Candidate]:
    path, origins = proof.owner.path, proof.launch.kernel.origins
    facts = [from_expr(cond) for cond in (*launcher.contract, *path.guards)]
    sizes = [from_expr(buffer.size) for buffer in path.buffers]

    def is_parameter(part: Term) -> bool:
        return part.op == "wrap" and part.params[1] in origins and origins[part.params[1]].operation == "argument"

    def narrow_parts(term: Term) -> int:
        wraps = [part for part in subterms([term]) if part.op == "wrap" and part.params[0] < 64]
        return len(list(subterms(part for part in wraps if not is_parameter(part))))

    goals = [goal for goal in proof.exact_goals().obligations if goal.purpose == "bounds"]
    wrapping = {goal.claim: goal for goal in goals if narrow_parts(goal.claim) and not unknown_registers(proof, goal)}
    chosen = sorted(wrapping.values(), key=lambda goal: (len(goal.hyps), -narrow_parts(goal.claim)))[:_GOALS]
    for limit, goal in product(_LIMITS, chosen):
        # From 2^31 on, a parameter has 64 bits and the kernel is another. The replay traces that one.
        terms = [*goal.hyps, apply("not", goal.claim)]
        conditions = [term.replace(lambda part: part.args[0] if is_parameter(part) else part) for term in terms]
        finder = Finder(len(launcher.inputs), sizes, facts, conditions, programs=1, wraps=True, deadline=deadline)
        session = finder.session
        bounded = [f"(<= {session.number(size)} {limit})" for size in sizes]
        bounded += short_loops(proof, finder, is_race=False)
        fitting = [session.truth(fits(p.args[0], p.params[0])) for p in subterms(terms) if is_parameter(p)]
        for extra in (fitting, []) if fitting else ([],):
            if candidate := finder.search(*bounded, *extra, general=False):
                yield candidate


def wrap_onset(
    launcher: Launcher, proofs: Sequence[LaunchProof], replayer: Replayer, deadline: float
) -> WrapsAt | None:
    """The first that a short search finds, lowered one input at a time and confirmed by a replay.

    Raises `TimeoutError`.
    """
    for proof in {proof.kernel: proof for proof in proofs}.values():
        path = dataclasses.replace(proof.owner.path, limits=())
        for candidate in _candidates(launcher, proof, deadline):
            if witness := replayer.replay(candidate, "bounds", path, proof.index, exact_places(proof), afresh=True):
                sizes = (expr.evaluate(buffer.size, candidate.inputs, candidate.element) for buffer in path.buffers)
                return WrapsAt(
                    dims=dict(zip(launcher.inputs, candidate.inputs, strict=True)),
                    elements=max(sizes),
                    location=witness.launch.kernel.origins[witness.regs[0]].location,
                )
    return None
