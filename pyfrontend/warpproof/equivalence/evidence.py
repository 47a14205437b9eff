"""Proves the checker's duties, or says which one is open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from warpproof.algebra.formula import RealGoal
from warpproof.algebra.search import Derived, Mismatch, derive
from warpproof.equivalence.execution import Duty, IntegerGoal
from warpproof.goals.readable import source_namer
from warpproof.prove.certificate import certificate
from warpproof.prove.derivation import Fact
from warpproof.prove.search import THOROUGH, Search
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import Launcher, Path
from warpproof.spec.node import Node, node

_SUBJECTS = {
    "plain": "an integer does not wrap",
    "determined": "an address or a condition does not depend on a masked-off lane",
    "carried": "a loop's variable has the closed form that was guessed",
    "trips": "a loop runs as often as was guessed",
    "order": "a program never loads what it has stored",
    "apart": "no program loads what another stores",
    "confined": "a store stays with its tensor",
    "indices": "a store's address determines an element of the tensor",
    "value": "the stored value is the reference's",
    "written": "every element of the result is stored",
    "kept": "an element that no kernel stores is the reference's",
}


@dataclass(frozen=True)
class Open:
    duty: Duty
    mismatch: Mismatch | None = None

    def describe(self, launcher: Launcher, path: Path, kernel: Kernel | None, unknown: Mapping[int, str]) -> str:
        def place(reg: int) -> str:
            origin = kernel.origins.get(reg) if kernel else None
            return f"{origin.location}: " if origin and origin.location else ""

        if self.duty.reason == "unsupported":
            return f"{place(self.duty.reg)}the proof of equivalence does not follow {self.duty.what}"
        lines = [f"{place(self.duty.reg)}could not prove that {_SUBJECTS[self.duty.reason]}"]
        lines += [f"{place(reg)}nothing is known of {what}" for reg, what in unknown.items()]
        if self.mismatch and not unknown:
            names = source_namer(launcher.inputs, [buffer.name for buffer in path.buffers], None, is_race=False)
            lines.append(self.mismatch.describe(names))
        return "; ".join(lines)


class Prover:
    """For the duties of one path. Raises `TimeoutError`."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self._derived: dict[RealGoal, Derived | Mismatch] = {}

    def _derive(self, goal: RealGoal) -> Derived | Mismatch:
        if goal not in self._derived:
            self._derived[goal] = derive(goal, self.search)
        return self._derived[goal]

    def evidence(self, duties: Sequence[Duty]) -> Node | Open:
        derivations: list[Node] = []
        proofs: list[tuple[IntegerGoal, Fact]] = []
        for duty in duties:
            if isinstance(duty.goal, RealGoal):
                derived = self._derive(duty.goal)
                if isinstance(derived, Mismatch):
                    return Open(duty, derived)
                derivations.append(derived.node)
                goals = [IntegerGoal(*goal) for goal in derived.goals]
            else:
                goals = [duty.goal]
            for goal in goals:
                proof = self.search.prove(goal.hyps, goal.claim, THOROUGH)
                if proof is None:
                    return Open(duty)
                proofs.append((goal, proof))
        cert = certificate(self.search.facts, [(goal.hyps, proof) for goal, proof in proofs], self.search.atoms)
        return node("Evidence.mk", tuple(derivations), cert)
