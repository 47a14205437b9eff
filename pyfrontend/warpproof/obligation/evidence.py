"""Gathers the derivations of a path into the advice that Lean checks."""

import dataclasses
from collections.abc import Set

from warpproof.goals.generate import Obligation
from warpproof.obligation.writer import Claim, Evidence
from warpproof.prove.certificate import certificate
from warpproof.prove.paths import LaunchProof, PathProof, written_buffers
from warpproof.spec.launcher import Clobber, Command, Launches, Path
from warpproof.spec.node import node, pair


def _wanted(proof: LaunchProof, claim: Claim) -> list[Obligation]:
    goals = proof.goals.obligations
    return [goal for goal in goals if claim == "safe" or goal.serves("race" if claim == "race_free" else "bounds")]


def _keeping(owner: PathProof, kernels: Set[tuple[str, str]]) -> Path:
    """The path on which every other kernel may leave anything in the buffers that it writes."""
    commands: list[Command] = []
    proofs = iter(owner.launches)
    for command in owner.path.commands:
        configs = [next(proofs) for _ in command.configs] if isinstance(command, Launches) else []
        if all(proof.kernel in kernels for proof in configs):
            commands.append(command)
        else:
            written = {buffer for proof in configs for buffer in written_buffers(proof.launch, proof.goals)}
            commands += [Clobber(buffer, computed=True) for buffer in sorted(written - set(owner.read_only))]
    return dataclasses.replace(owner.path, commands=tuple(commands))


def path_evidence(owner: PathProof, claim: Claim, kernels: Set[tuple[str, str]]) -> tuple[Path, Evidence]:
    """For the launches of `kernels`, all of whose goals for the claim have derivations."""
    proofs = [proof for proof in owner.launches if proof.kernel in kernels]
    goals = [(proof, _wanted(proof, claim)) for proof in proofs]
    lemmas = tuple(dict.fromkeys(x for proof, wanted in goals for goal in wanted for x in proof.lemmas.get(goal, ())))
    facts = [*owner.search.facts, *(lemma.term for lemma in lemmas)]
    launches = tuple(
        pair(
            proof.hints.to_node(),
            certificate(facts, [(g.hyps, proof.derivations[g]) for g in wanted], owner.search.atoms),
        )
        for proof, wanted in goals
    )
    advice = node("Advice.mk", owner.read_only, tuple(rule.value for rule in owner.inductions), launches)
    return _keeping(owner, kernels), Evidence(advice, lemmas)
