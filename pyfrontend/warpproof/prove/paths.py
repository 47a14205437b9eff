"""The goals of each launch of a path, with the derivations found so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from warpproof.goals.generate import NO_HINTS, Check, Generator, LaunchGoals, Obligation, launches_of
from warpproof.goals.term import Term, from_expr
from warpproof.prove.derivation import Fact
from warpproof.prove.hints import Hints, settle
from warpproof.prove.induction import Induction, inductions
from warpproof.prove.search import QUICK, Memory, Search
from warpproof.prove.tactics import Lemma
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Launch, Launches, Path, PointerArgument


@dataclass(eq=False)
class PathProof:
    path: Path
    given: list[Term]
    """The contract and the guards."""
    inductions: list[Induction]
    read_only: tuple[int, ...]
    search: Search
    generator: Generator
    launches: list["LaunchProof"] = field(default_factory=list)


@dataclass(eq=False)
class LaunchProof:
    owner: PathProof
    index: int
    """Among all configurations of all launches of the path."""
    launch: Launch
    hints: Hints
    goals: LaunchGoals
    derivations: dict[Obligation, Fact] = field(default_factory=dict)
    lemmas: dict[Obligation, list[Lemma]] = field(default_factory=dict)
    """For the derivations that rest on tactics."""
    guides: dict[Obligation, str] = field(default_factory=dict)
    """For those that a guided search found."""

    @property
    def kernel(self) -> tuple[str, str]:
        return self.launch.module, self.launch.kernel.name

    def open_goals(self, check: Check | None = None) -> list[Obligation]:
        return [g for g in self.goals.obligations if g not in self.derivations and (not check or g.serves(check))]

    def method(self, goal: Obligation) -> str:
        lemmas = self.lemmas.get(goal)
        return lemmas[0].tactic if lemmas else self.guides.get(goal, "certificate")

    def attempt(self, goals: Iterable[Obligation], budget: int) -> None:
        for goal in goals:
            if derivation := self.owner.search.prove(goal.hyps, goal.claim, budget):
                self.derivations[goal] = derivation

    def exact_goals(self) -> LaunchGoals:
        """The goals with every wrap left in, so that their models are executions."""
        owner = self.owner
        return owner.generator.goals(owner.path, self.launch, owner.read_only, self.hints.to_node(with_plain=False))


def written_buffers(launch: Launch, goals: LaunchGoals) -> set[int]:
    if any(goal.purpose in ("pointer", "well_formed") for goal in goals.obligations):
        return {argument.buffer for argument in launch.arguments if isinstance(argument, PointerArgument)}
    return {site.buffer for site in goals.sites if site.writes}


def _read_only(path: Path, generator: Generator) -> tuple[int, ...]:
    """The integer buffers that keep their initial contents."""
    buffers = {number for number, buffer in enumerate(path.buffers) if integer_width(buffer.dtype)}
    buffers -= {command.buffer for command in path.commands if not isinstance(command, Launches)}
    for launch in launches_of(path):
        if any(isinstance(a, PointerArgument) and a.buffer in buffers for a in launch.arguments):
            buffers -= written_buffers(launch, generator.goals(path, launch, (), NO_HINTS))
    return tuple(sorted(buffers))


def begin_path(path: Path, generator: Generator, memory: Memory, deadline: float) -> PathProof:
    given = generator.facts(path)
    derived = inductions(given, [from_expr(buffer.size) for buffer in path.buffers], memory, deadline)
    search = Search([*given, *(rule.fact for rule in derived)], memory, deadline)
    return PathProof(path, given, derived, _read_only(path, generator), search, generator)


def prove_launch(
    owner: PathProof, index: int, launch: Launch, is_settled: Callable[[tuple[str, str], Obligation], bool]
) -> LaunchProof:
    """Settles the hints and gives each goal a quick try, but for those that a counterexample has settled."""
    hints, goals = settle(
        launch, lambda hints: owner.generator.goals(owner.path, launch, owner.read_only, hints), owner.search
    )
    proof = LaunchProof(owner, index, launch, hints, goals)
    proof.attempt((goal for goal in goals.obligations if not is_settled(proof.kernel, goal)), QUICK)
    return proof
