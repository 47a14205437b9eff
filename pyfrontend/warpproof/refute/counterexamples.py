"""Looks for an execution that breaks an open goal: small sizes first, then those at which integers wrap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warpproof.goals.generate import Check, Obligation
from warpproof.goals.term import Term, apply, from_expr, subterms
from warpproof.prove.paths import LaunchProof
from warpproof.refute.candidates import Candidate, Finder
from warpproof.refute.replay import Replayer, Witness
from warpproof.spec.launcher import Launcher

_CAPS = (8, 2**8, 2**13)


@dataclass(frozen=True)
class Refutation:
    witness: Witness
    proof: LaunchProof
    goal: Obligation


def unknown_registers(proof: LaunchProof, goal: Obligation, terms: Sequence[Term] = ()) -> list[int]:
    """Those whose values the goal depends on and says nothing about, such as loads from a written buffer."""
    symbols = {part.params[0] for part in subterms(terms or [*goal.hyps, goal.claim]) if part.op == "sym"}
    regs = {symbol // 2 for symbol in symbols} if goal.purpose == "race" else symbols
    return sorted(regs - {0, 1, 2} - {loop.id for loop in proof.goals.loops})


def awaits_atomic(proof: LaunchProof, goal: Obligation) -> bool:
    """Whether an atomic's result decides if the access happens. The kernel may then hold a lock."""
    origins = proof.launch.kernel.origins
    conditions = goal.hyps[1:] if goal.purpose == "race" else goal.hyps
    return any("atomic" in origins[reg].operation for reg in unknown_registers(proof, goal, conditions))


def exact_twin(proof: LaunchProof, goal: Obligation) -> Obligation | None:
    key = (goal.purpose, goal.reg, goal.other)
    return next((twin for twin in proof.exact_goals().obligations if (twin.purpose, twin.reg, twin.other) == key), None)


def _candidates(launcher: Launcher, proof: LaunchProof, goal: Obligation, deadline: float) -> Iterator[Candidate]:
    sizes = [from_expr(buffer.size) for buffer in proof.owner.path.buffers]
    conditions = [*goal.hyps, apply("not", goal.claim)]
    for wraps in (False, True):
        finder = Finder(
            len(launcher.inputs),
            sizes,
            proof.owner.given,
            conditions,
            programs=2 if goal.purpose == "race" else 1,
            wraps=wraps,
            deadline=deadline,
        )
        for caps in ([],) if wraps else (*map(finder.within, _CAPS), []):
            if candidate := finder.find(*caps):
                smallest = finder.shrink(candidate)
                yield smallest
                if smallest.inputs != candidate.inputs:
                    yield candidate
                break


def refute(
    launcher: Launcher, proof: LaunchProof, goal: Obligation, replayer: Replayer, deadline: float
) -> Refutation | None:
    """For a goal of bounds or of races. Raises `TimeoutError`."""
    check: Check = "race" if goal.purpose == "race" else "bounds"
    exact = exact_twin(proof, goal)
    if exact is None or (check == "race" and awaits_atomic(proof, exact)):
        return None
    is_exact = not unknown_registers(proof, exact)
    for candidate in _candidates(launcher, proof, exact, deadline):
        path = proof.owner.path
        if witness := replayer.replay(candidate, check, path, proof.index, goal.reg, is_exact=is_exact, afresh=False):
            return Refutation(witness, proof, exact)
    return None
