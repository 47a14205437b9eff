"""Looks for an execution that breaks an open goal: small sizes first, then those at which integers wrap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warpproof.errors import Location
from warpproof.goals.generate import Check, Obligation
from warpproof.goals.term import Term, apply, from_expr, subterms, var
from warpproof.prove.paths import LaunchProof
from warpproof.prove.search import QUICK
from warpproof.refute.candidates import Candidate, Finder
from warpproof.refute.replay import Replayer, Witness
from warpproof.spec.launcher import Launcher

_ITERATIONS = 40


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


def exact_places(proof: LaunchProof) -> set[Location | None]:
    """The places at which no access depends on an unknown register."""
    origins = proof.launch.kernel.origins
    goals = [goal for goal in proof.exact_goals().obligations if goal.purpose == "bounds"]
    inexact = {origins[goal.reg].location for goal in goals if unknown_registers(proof, goal)}
    return {origins[goal.reg].location for goal in goals} - inexact


def awaits_atomic(proof: LaunchProof, goal: Obligation) -> bool:
    """Whether an atomic's result decides if the access happens. The kernel may then hold a lock."""
    origins = proof.launch.kernel.origins
    conditions = goal.hyps[1:] if goal.purpose == "race" else goal.hyps
    return any("atomic" in origins[reg].operation for reg in unknown_registers(proof, goal, conditions))


def exact_twin(proof: LaunchProof, goal: Obligation) -> Obligation | None:
    key = (goal.purpose, goal.reg, goal.other)
    return next((twin for twin in proof.exact_goals().obligations if (twin.purpose, twin.reg, twin.other) == key), None)


def short_loops(proof: LaunchProof, finder: Finder, is_race: bool) -> list[str]:
    """That no loop runs for longer than a replay can afford."""
    ids = [loop.id for loop in proof.goals.loops]
    counters = [2 * loop + side for loop in ids for side in (0, 1)] if is_race else ids
    return [f"(<= {finder.session.number(var(counter))} {_ITERATIONS})" for counter in counters]


def _unwrapped(part: Term) -> Term:
    return part.args[0] if part.op == "wrap" else part


def _candidates(launcher: Launcher, proof: LaunchProof, goal: Obligation, deadline: float) -> Iterator[Candidate]:
    sizes = [from_expr(buffer.size) for buffer in proof.owner.path.buffers]
    conditions = [*goal.hyps, apply("not", goal.claim)]
    *hyps, claim = (term.replace(_unwrapped) for term in (*goal.hyps, goal.claim))
    needs_wrap = proof.owner.search.prove(tuple(hyps), claim, QUICK) is not None
    for wraps in (True,) if needs_wrap else (False, True):
        finder = Finder(
            len(launcher.inputs),
            sizes,
            proof.owner.given,
            conditions,
            programs=2 if goal.purpose == "race" else 1,
            wraps=wraps,
            deadline=deadline,
        )
        short = short_loops(proof, finder, goal.purpose == "race")
        if (candidate := finder.search(*short)) or short and not wraps and (candidate := finder.search(general=False)):
            yield candidate


def refute(
    launcher: Launcher, proof: LaunchProof, goal: Obligation, replayer: Replayer, deadline: float
) -> Refutation | None:
    """For a goal of bounds or of races. Raises `TimeoutError`."""
    check: Check = "race" if goal.purpose == "race" else "bounds"
    exact = exact_twin(proof, goal)
    if exact is None or (check == "race" and awaits_atomic(proof, exact)):
        return None
    places = None if unknown_registers(proof, exact) else exact_places(proof)
    for candidate in _candidates(launcher, proof, exact, deadline):
        if witness := replayer.replay(candidate, check, proof.owner.path, proof.index, places):
            return Refutation(witness, proof, _goal_of(witness, proof, exact))
    return None


def _goal_of(witness: Witness, proof: LaunchProof, asked: Obligation) -> Obligation:
    """The run may have shown a fault at an earlier access than the one that was asked about."""
    origins = proof.launch.kernel.origins
    shown = {witness.launch.kernel.origins[reg].location for reg in witness.regs}
    for goal in (asked, *proof.open_goals()):
        regs = (goal.reg, goal.other) if goal.purpose == "race" else (goal.reg,)
        if goal.purpose == asked.purpose and {origins[reg].location for reg in regs} == shown:
            return exact_twin(proof, goal) or asked
    return asked
