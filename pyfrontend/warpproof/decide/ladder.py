"""Takes each goal of a launcher up the ladder: a quick search, Z3 for a counterexample, a long search, tactics,
a guided search, and last the proofs of people and models."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from warpproof.decide.open_goals import OpenGoals
from warpproof.decide.provers import Provers
from warpproof.goals.generate import CHECKS, Check, Generator, Obligation, launches_of
from warpproof.neural.best_first import BestFirst
from warpproof.neural.features import Guide, heuristic
from warpproof.prove import tactics
from warpproof.prove.coverage import Coverage, cover
from warpproof.prove.paths import LaunchProof, PathProof, begin_path, prove_launch
from warpproof.prove.search import THOROUGH, Memory, Search
from warpproof.refute.counterexamples import Refutation, refute, unknown_registers
from warpproof.refute.replay import Replayer
from warpproof.report.stages import Stages
from warpproof.spec.launcher import Launcher

KernelKey = tuple[str, str]
_REFUTATION_ATTEMPTS = 12
_REFUTATION_SECONDS = 25.0
_GUESSWORK_COST = 6
_GIVE_UP_AFTER = 3
"""Goals of one kernel that resist everything. More would not change the verdict."""


class Ladder:
    def __init__(
        self, launcher: Launcher, replayer: Replayer, kernel_only: bool, deadline: float, provers: Provers | None = None
    ) -> None:
        self.launcher = launcher
        self.paths: list[PathProof] = []
        self.refutations: dict[tuple[KernelKey, Check], Refutation] = {}
        self.coverage: Coverage | None = None
        self.is_complete = False
        """Whether every launch has its goals."""
        self.timed_out = False
        self.needs_native = False
        """A goal is open only because `bv_decide` is ruled out."""
        self._replayer, self._kernel_only, self._deadline = replayer, kernel_only, deadline
        self._provers = provers or Provers()
        self.open_goals = OpenGoals(launcher, self._undecided, self._provers, kernel_only, deadline)
        self._generator = Generator(launcher, deadline)
        self._memory = Memory()
        self._refuting: defaultdict[KernelKey, float] = defaultdict(float)
        """Seconds spent."""
        self._tried: dict[tuple[KernelKey, Check], list[tuple[LaunchProof, Obligation]]] = {}

    @property
    def launches(self) -> list[LaunchProof]:
        return [proof for path in self.paths for proof in path.launches]

    @property
    def lemmas(self) -> list[tactics.Lemma]:
        used = [lemma for proof in self.launches for lemmas in proof.lemmas.values() for lemma in lemmas]
        return list(dict.fromkeys([*(self.coverage.lemmas if self.coverage else ()), *used]))

    def climb(self, stages: Stages) -> None:
        try:
            with stages.stage("certificates"):
                self._cover()
            for path in self.launcher.paths:
                with stages.stage("certificates"):
                    owner = begin_path(path, self._generator, self._memory, self._deadline)
                    self.paths.append(owner)
                    for index, launch in enumerate(launches_of(path)):
                        owner.launches.append(prove_launch(owner, index, launch, self._is_refuted))
                self._refute(owner.launches, stages, attempts=2)
                owner.search.forget_contexts()
            self.is_complete = True
            if self._provers.proofs:
                with stages.stage("proofs"):
                    self.open_goals.use_stored()
            with stages.stage("certificates"):
                self._search_longer()
            self._refute(self.launches, stages, _REFUTATION_ATTEMPTS)
            if any(self._undecided()):
                with stages.stage("tactics"):
                    self._use_tactics()
            if any(self._undecided()):
                with stages.stage("guided"):
                    self._search_afresh()
            if self._provers.proofs and any(self._undecided()):
                with stages.stage("proofs"):
                    self.open_goals.use_outdated()
            if self._provers.model and any(self._undecided()):
                with stages.stage("model"):
                    self.open_goals.ask_model(self._provers.model)
        except TimeoutError:
            self.timed_out = True

    def _is_refuted(self, kernel: KernelKey, goal: Obligation) -> bool:
        return all((kernel, check) in self.refutations for check in CHECKS if goal.serves(check))

    def _undecided(self) -> Iterator[tuple[LaunchProof, Obligation]]:
        for proof in self.launches:
            yield from ((proof, goal) for goal in proof.open_goals() if not self._is_refuted(proof.kernel, goal))

    def _cover(self) -> None:
        facts, claim = self._generator.coverage()
        search = Search(facts, self._memory, self._deadline)
        lemmas: list[tactics.Lemma] = []
        proof = cover(search, claim)
        if proof is None and not self.launcher.gaps:
            attempt = tactics.by_arithmetic(search, (), claim, self._deadline)
            if attempt and tactics.provable(attempt[1], self._deadline):
                proof, lemmas = attempt
        if proof:
            self.coverage = Coverage(search, proof, lemmas)

    def _refute(self, proofs: list[LaunchProof], stages: Stages, attempts: int) -> None:
        """Tries at most `attempts` goals of each check of each kernel, those at lines not yet tried first."""
        for check in CHECKS:
            pending = [(proof, goal) for proof in proofs for goal in proof.open_goals() if goal.purpose == check]
            while pending := [
                item
                for item in pending
                if (item[0].kernel, check) not in self.refutations
                and item not in (tried := self._tried.setdefault((item[0].kernel, check), []))
                and len(tried) < attempts
                and self._refuting[item[0].kernel] < _REFUTATION_SECONDS
            ]:
                proof, goal = min(pending, key=lambda item: self._attempts_at_line(item[0], item[1], check))
                # Z3 can only guess at a register of which nothing is known, so such a goal is worth few attempts.
                cost = _GUESSWORK_COST if unknown_registers(proof, goal) else 1
                self._tried[proof.kernel, check] += [(proof, goal)] * cost
                start = time.monotonic()
                # One hard query must leave time for the other goals and for the proofs.
                limit = start + min(_REFUTATION_SECONDS, (self._deadline - start) / 3)
                with stages.stage("refute"), suppress(TimeoutError):
                    if found := refute(self.launcher, proof, goal, self._replayer, limit):
                        self.refutations[proof.kernel, check] = found
                self._refuting[proof.kernel] += time.monotonic() - start

    def _attempts_at_line(self, proof: LaunchProof, goal: Obligation, check: Check) -> int:
        place = proof.launch.kernel.origins[goal.reg].location
        return sum(p.launch.kernel.origins[g.reg].location == place for p, g in self._tried[proof.kernel, check])

    def _search_longer(self) -> None:
        failures: dict[KernelKey, int] = {}
        for proof, goal in self._undecided():
            if failures.get(proof.kernel, 0) < _GIVE_UP_AFTER:
                proof.attempt([goal], THOROUGH)
                failures[proof.kernel] = failures.get(proof.kernel, 0) + (goal not in proof.derivations)

    def _use_tactics(self) -> None:
        attempts = []
        failures: dict[KernelKey, int] = {}
        for proof, goal in self._undecided():
            if failures.get(proof.kernel, 0) >= _GIVE_UP_AFTER:
                continue
            search = proof.owner.search
            attempt = tactics.by_bits(search, goal.hyps, goal.claim)
            if attempt and attempt[1] and self._kernel_only:
                self.needs_native, attempt = True, None
            attempt = attempt or tactics.by_arithmetic(search, goal.hyps, goal.claim, self._deadline)
            if attempt:
                attempts.append((proof, goal, *attempt))
            if attempt is None or any(lemma.tactic == "grind" for lemma in attempt[1]):
                failures[proof.kernel] = failures.get(proof.kernel, 0) + 1
        proved = tactics.provable(list(dict.fromkeys(x for *_, lemmas in attempts for x in lemmas)), self._deadline)
        for proof, goal, derivation, lemmas in attempts:
            if proved.issuperset(lemmas):
                proof.derivations[goal], proof.lemmas[goal] = derivation, lemmas

    def _search_afresh(self) -> None:
        failures: Counter[KernelKey] = Counter()
        for proof, goal in self._undecided():
            if failures[proof.kernel] < _GIVE_UP_AFTER:
                if not self.open_goals.seems_false((proof, goal)):
                    with suppress(TimeoutError):
                        self._search_alone(proof, goal)
                proof.owner.search.check_time()
                failures[proof.kernel] += goal not in proof.derivations

    def _search_alone(self, proof: LaunchProof, goal: Obligation) -> None:
        """In contexts of its own: a shared one holds the atoms of other goals, which can lead the search astray."""
        now = time.monotonic()
        search = Search(proof.owner.search.facts, self._memory, now + (self._deadline - now) / 3)
        derivation = search.prove(goal.hyps, goal.claim, THOROUGH)
        if derivation is None and (name := self._provers.guide) != "none":
            search.forget_contexts()
            if derivation := BestFirst(search, _guide(name)).prove(goal.hyps, goal.claim):
                self._memory.keep(goal.claim, derivation)
                proof.guides[goal] = name
        if derivation:
            proof.derivations[goal] = derivation


def _guide(name: str) -> Guide:
    if name == "heuristic":
        return heuristic
    from warpproof.neural import policy

    return policy.load()
