"""Chooses the executor's hints: closed forms for loops, and every register as plain that can be proved so."""

from collections.abc import Callable

from warpproof.algebra.integers import Integers
from warpproof.equivalence import loops
from warpproof.equivalence.execution import Execution, IntegerGoal
from warpproof.goals.term import subterms
from warpproof.prove.hints import SIGNED_DIVISIONS
from warpproof.prove.paths import LaunchProof
from warpproof.prove.search import QUICK, THOROUGH, Search
from warpproof.spec.node import Node, node


def _may_wrap(probe: Execution) -> set[int]:
    """The origins of the wraps that an access or a loop depends on."""
    values = [value for loop in probe.loops for param in loop.params for value in (param.first, param.again)]
    formulas = [*(site.value for site in probe.sites), *(value.real for value in values)]
    terms = [term for site in probe.sites for term in (site.offset, *site.hyps)]
    terms += [term for formula in formulas for part in formula.parts() for term in part.terms]
    terms += filter(None, [*(value.term for value in values), *(loop.test for loop in probe.loops)])
    return {term.params[1] for term in subterms(terms) if term.op == "wrap"}


def settle(proof: LaunchProof, execute: Callable[[Node], Execution], search: Search) -> tuple[Node, Execution]:
    """The `Executor.Hints`, and the execution under them. Raises `TimeoutError`."""
    origins = proof.launch.kernel.origins
    expected = proof.hints.plain | proof.hints.required
    plain = expected | {reg for reg, origin in origins.items() if origin.operation in SIGNED_DIVISIONS}

    def hints(of_loops: tuple[Node, ...]) -> Node:
        return node("Executor.Hints.mk", tuple(sorted(plain)), of_loops)

    def fails(reg: int, goal: IntegerGoal) -> bool:
        return search.prove(goal.hyps, goal.claim, THOROUGH // 4 if reg in expected else QUICK) is None

    blanks: tuple[Node, ...] = ()
    probe = execute(hints(blanks))
    while (wanted := loops.placeholders(probe.loops)) != blanks:
        blanks = wanted
        probe = execute(hints(blanks))
    plain |= _may_wrap(probe)
    while True:
        solved = loops.solve(execute(hints(blanks)), Integers(search, probe.grid)) if blanks else ()
        execution = execute(hints(solved))
        goals = [(duty.reg, duty.goal) for duty in execution.duties if duty.reason == "plain"]
        optional = plain - proof.hints.required
        wrong = {reg for reg, goal in goals if reg in optional and isinstance(goal, IntegerGoal) and fails(reg, goal)}
        if not wrong:
            return hints(solved), execution
        plain -= wrong
