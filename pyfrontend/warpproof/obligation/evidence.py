"""Gathers the derivations of a path into the advice that Lean checks."""

import dataclasses
from collections.abc import Sequence, Set

from warpproof.goals.generate import Obligation
from warpproof.obligation.writer import Claim
from warpproof.prove.certificate import certificate
from warpproof.prove.paths import LaunchProof, PathProof, written_buffers
from warpproof.prove.tactics import Lemma
from warpproof.spec.launcher import Clobber, Command, Launches, Path
from warpproof.spec.node import Node, node, pair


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


def path_evidence(
    owner: PathProof, claim: Claim, kernels: Set[tuple[str, str]], lemmas: Sequence[Lemma]
) -> tuple[Path, Node]:
    """For the launches of `kernels`, all of whose goals for the claim have derivations."""
    facts = [*owner.search.facts, *(lemma.term for lemma in lemmas)]
    launches = []
    for proof in owner.launches:
        if proof.kernel in kernels:
            derivations = [(goal.hyps, proof.derivations[goal]) for goal in _wanted(proof, claim)]
            launches.append(pair(proof.hints.to_node(), certificate(facts, derivations, owner.search.atoms)))
    advice = node("Advice.mk", owner.read_only, tuple(rule.value for rule in owner.inductions), tuple(launches))
    return _keeping(owner, kernels), advice
