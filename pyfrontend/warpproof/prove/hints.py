"""Chooses the generator's hints: assume the most, then drop what cannot be proved."""

from collections.abc import Callable
from dataclasses import dataclass, field

from warpproof.goals.generate import LaunchGoals, Loop, Obligation
from warpproof.goals.term import Term, apply, lit, subterms, var
from warpproof.prove import invariants
from warpproof.prove.instances import lanes_in
from warpproof.prove.search import QUICK, THOROUGH, Search
from warpproof.spec.launcher import Launch
from warpproof.spec.node import Node, node
from warpproof.ttir.lifting import computed_in_python

SIGNED_DIVISIONS = ("arith.divsi", "arith.remsi")
_ROUNDS = 40


@dataclass
class Hints:
    launch: Launch
    required: frozenset[int]
    """Registers that must be plain, since the real kernel computes them in Python."""
    plain: set[int] = field(default_factory=set)
    _refused: set[int] = field(default_factory=set)
    _failures: dict[int, int] = field(default_factory=dict)
    """By loop parameter: how often its evolution has been weakened."""
    _evolutions: dict[int, tuple[Node, ...]] = field(default_factory=dict)
    _invariants: dict[int, list[Term]] = field(default_factory=dict)
    _disproved: set[Term] = field(default_factory=set)

    def to_node(self, with_plain: bool = True) -> Node:
        loops = tuple(
            node("LoopHint.mk", loop, evolutions, tuple(term.to_node() for term in self._invariants[loop]))
            for loop, evolutions in self._evolutions.items()
        )
        return node("Hints.mk", tuple(sorted(self.plain)) if with_plain else (), loops)

    def extend(self, goals: LaunchGoals, search: Search) -> None:
        self.plain |= (self._worth_proving_once(goals) - self._refused) | self.required
        used = {part.params[0] for part in subterms(_access_terms(goals)) if part.op == "sym"}
        for loop in goals.loops:
            self._describe(loop, goals, used, search)

    def weaken(self, goals: LaunchGoals, search: Search) -> bool:
        """Drops the hints whose goals fail, and says whether there were any."""

        def fails(goal: Obligation, budget: int) -> bool:
            return search.prove(goal.hyps, goal.claim, budget) is None

        # A loop's goals lean on the plain registers in it, and they on its invariants, so both are tried together.
        wrong = [
            goal
            for goal in goals.obligations
            if (goal.purpose == "plain" and goal.reg not in self.required and fails(goal, QUICK))
            or (goal.purpose in ("evolution", "invariant") and fails(goal, THOROUGH // 4))
        ]
        for reg in {goal.reg for goal in wrong if goal.purpose == "evolution"}:
            self._failures[reg] = self._failures.get(reg, 0) + 1
        for goal in wrong:
            if goal.purpose == "plain":
                self._refused.add(goal.reg)
                self.plain.discard(goal.reg)
            elif goal.purpose == "invariant":
                self._disproved.add(self._invariants[goal.reg][goal.other])
        return bool(wrong)

    def _worth_proving_once(self, goals: LaunchGoals) -> set[int]:
        """All but the tensors of offsets, which may well wrap in lanes that are masked off."""
        terms = [*_access_terms(goals), *(goal.claim for goal in goals.obligations if goal.purpose != "race")]
        parts = list(subterms(terms))
        nested = [arg for part in parts if part.op in ("div", "mod", "min", "max", "machine") for arg in part.args]
        tested = set(subterms([*nested, *(hyp for site in goals.sites for hyp in site.hyps)]))
        regs = {part.params[1] for part in parts if part.op == "wrap" and (part in tested or not lanes_in(part))}
        origins = self.launch.kernel.origins
        regs |= {
            g.reg for g in goals.obligations if g.purpose == "defined" and origins[g.reg].operation in SIGNED_DIVISIONS
        }
        unknown = {part.params[0] for part in parts if part.op == "sym"}
        return regs - unknown - {0}

    def _describe(self, loop: Loop, goals: LaunchGoals, used: set[int], search: Search) -> None:
        evolutions = [node("Evolution.arbitrary")] * loop.size
        drifting = []
        for carried in loop.carried:
            reg = loop.id + 1 + carried.position
            step = invariants.constant_step(
                loop, carried, [each for each in goals.loops if each.id > loop.id], search.atoms
            )
            choices = [node("Evolution.linear", step.to_node(), exact) for exact in (True, False)] if step else []
            choices = [*choices[not carried.is_scalar_int :], node("Evolution.drifting"), node("Evolution.arbitrary")]
            evolution = evolutions[carried.position] = choices[min(self._failures.get(reg, 0), len(choices) - 1)]
            if evolution.head == "Evolution.drifting" and carried.is_scalar_int and carried.head.op == "sym":
                drifting.append(carried)
        if not used & {carried.head.params[0] for carried in drifting}:
            drifting = []
        self._evolutions[loop.id] = tuple(evolutions)
        guesses = invariants.candidates(loop, drifting, search.atoms)
        if _is_counted_afterwards(loop, goals):
            guesses += invariants.no_overshoot(loop)
        self._invariants[loop.id] = [guess for guess in guesses if guess not in self._disproved]


def _access_terms(goals: LaunchGoals) -> list[Term]:
    return [term for site in goals.sites for term in (site.offset, *site.hyps)]


def _is_counted_afterwards(loop: Loop, goals: LaunchGoals) -> bool:
    """Whether an address after the loop, or the step of a loop around it, depends on how often it ran."""
    ended = apply("not", loop.test or lit(0))
    terms = [site.offset for site in goals.sites if ended in site.hyps]
    terms += [carried.again for outer in goals.loops if outer.id < loop.id for carried in outer.carried]
    return var(loop.id) in subterms(terms)


def settle(launch: Launch, generate: Callable[[Node], LaunchGoals], search: Search) -> tuple[Hints, LaunchGoals]:
    hints = Hints(launch, frozenset(computed_in_python(launch)))
    current = hints.to_node()
    goals = generate(current)
    for _ in range(_ROUNDS):
        hints.extend(goals, search)
        if hints.to_node() == current:
            if not hints.weaken(goals, search):
                return hints, goals
            hints.extend(goals, search)
        current = hints.to_node()
        goals = generate(current)
    return hints, goals
