"""Finds the advice for `Launcher.equivalent_of_check`, and writes the theorem."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warpproof.algebra.formula import RealGoal
from warpproof.equivalence import hints
from warpproof.equivalence.accounts import writers
from warpproof.equivalence.evidence import Open, Prover
from warpproof.equivalence.execution import Execution
from warpproof.equivalence.questions import Questions, Stage
from warpproof.equivalence.regions import Account
from warpproof.equivalence.sums import Sums, adders
from warpproof.equivalence.targets import Target, by_binders, by_offset, whole_buffer
from warpproof.errors import Unsupported
from warpproof.obligation.layout import broken, comment, quoted
from warpproof.prove.paths import LaunchProof, PathProof, written_buffers
from warpproof.spec.dtypes import integer_width
from warpproof.spec.encode import path_node
from warpproof.spec.launcher import Launcher, Launches, PointerArgument
from warpproof.spec.node import Node, node, pair, render
from warpproof.spec.reference import Output

_SOME_LAUNCH = node("Command.launch", ())


@dataclass(frozen=True)
class Proof:
    imports: list[str]
    blocks: list[str]
    """Lean text that defines `reference`, and proves `equivalent` from `launcher` and `covered`."""


def _output_node(output: Output) -> Node:
    axes = tuple(pair(extent, stride) for extent, stride in zip(output.shape, output.strides, strict=True))
    return node("Output.mk", output.buffer, output.offset, axes, output.formula)


def _written(configs: Sequence[LaunchProof]) -> set[int]:
    return {buffer for proof in configs for buffer in written_buffers(proof.launch, proof.goals)}


class _PathAttempt:
    def __init__(
        self, launcher: Launcher, owner: PathProof, floats: tuple[int, ...], outputs: Sequence[Output], deadline: float
    ) -> None:
        self._launcher, self._owner, self._outputs = launcher, owner, outputs
        self._questions = Questions(floats, owner.read_only, deadline)
        self._prover = Prover(owner.search)
        self._regions = self._questions.regions([_output_node(output) for output in outputs])

    def advice(self) -> Node:
        owner, questions = self._owner, self._questions
        proofs = iter(owner.launches)
        configs = [[next(proofs) for _ in c.configs] if isinstance(c, Launches) else [] for c in owner.path.commands]
        commands = path_node(owner.path).args[2]
        assert isinstance(commands, tuple)
        stages = []
        for position, command in enumerate(commands):
            assert isinstance(command, Node)
            later = [proof for each in configs[position + 1 :] for proof in each]
            stage, proved = self._launch(configs[position], later) if configs[position] else (Stage(), [])
            stages.append(stage.to_node(proved))
            questions.advance(_SOME_LAUNCH if configs[position] else command, stage)
        closing = self._prover.evidence(questions.closing([_output_node(output) for output in self._outputs]))
        if isinstance(closing, Open):
            raise Unsupported(closing.describe(self._launcher, owner.path, None, {}))
        inductions = tuple(rule.value for rule in owner.inductions)
        return node("Advice.mk", owner.read_only, inductions, tuple(stages), closing)

    def _launch(self, configs: Sequence[LaunchProof], later: Sequence[LaunchProof]) -> tuple[Stage, list[Node]]:
        """An output is established by the last launch that writes its buffer."""
        search = self._owner.search
        written = tuple(sorted(_written(configs)))
        last = set(written) - _written(later)
        finals = [each for each in zip(self._outputs, self._regions, strict=True) if each[0].buffer in last]
        passed = {a.buffer for proof in later for a in proof.launch.arguments if isinstance(a, PointerArgument)}
        settled = [self._settle(proof, Stage(written)) for proof in configs]
        targets = [Target(region, output=output) for output, region in finals]
        for buffer in filter(self._holds_floats, sorted(passed.intersection(written))):
            targets += self._handed_on(buffer, configs, settled[0], written)
        stage = Stage(written, tuple((target.region, target.indices) for target in targets))
        return stage, [
            self._config(proof, stage, chosen, [target.accounts(execution, search) for target in targets])
            for proof, (chosen, execution) in zip(configs, settled, strict=True)
        ]

    def _handed_on(
        self, buffer: int, configs: Sequence[LaunchProof], first: tuple[Node, Execution], written: tuple[int, ...]
    ) -> list[Target]:
        """What later launches may read. The first configuration's account of it must be true of the others."""
        (chosen, execution), search = first, self._owner.search
        whole = whole_buffer(buffer, self._owner.path.buffers[buffer].size)
        if adders(execution, buffer):
            stage, sums = Stage(written, ((whole.region, ()),)), whole.accounts(execution, search)[-1]
            total = self._questions.execute(configs[0].launch, stage, chosen, (sums.to_node(),)).duties[-1].goal
            assert isinstance(total, RealGoal)
            return [replace(whole, region=replace(whole.region, formula=total.actual))]
        sites = writers(execution, buffer)
        if len(configs) > 1:
            return [by_offset(execution, site, whole, search) for site in sites]
        return [by_binders(execution, site, search) for site in sites]

    def _holds_floats(self, buffer: int) -> bool:
        return integer_width(self._owner.path.buffers[buffer].dtype) is None

    def _settle(self, proof: LaunchProof, stage: Stage) -> tuple[Node, Execution]:
        return hints.settle(proof, lambda each: self._questions.execute(proof.launch, stage, each), self._owner.search)

    def _config(
        self, proof: LaunchProof, stage: Stage, chosen: Node, choices: Sequence[Sequence[Account | Sums]]
    ) -> Node:
        """Tries the next account of every region while some element is not known to be stored."""
        first = ""
        for number in range(max(map(len, choices), default=1)):
            accounts = tuple(each[min(number, len(each) - 1)].to_node() for each in choices)
            execution = self._questions.execute(proof.launch, stage, chosen, accounts)
            evidence = self._prover.evidence(execution.duties)
            if not isinstance(evidence, Open):
                return node("Config.mk", chosen, accounts, evidence)
            reason = evidence.describe(self._launcher, self._owner.path, proof.launch.kernel, execution.unknown)
            first = first or reason
            if evidence.duty.reason != "written":
                break
        raise Unsupported(first)


def prove(launcher: Launcher, paths: Sequence[PathProof], *, kernel_only: bool) -> Proof:
    """`paths` are the ladder's, complete. Raises `Unsupported` if no proof is found, or `TimeoutError`."""
    assert launcher.reference
    if kernel_only:
        raise Unsupported("a proof of equivalence needs `native_decide`, which --kernel-only rules out")
    floats = tuple(number for number, tensor in enumerate(launcher.tensors) if integer_width(tensor.dtype) is None)
    outputs = launcher.reference.outputs
    advice = []
    for owner, own in zip(paths, outputs, strict=True):
        advice.append(quoted(render(_PathAttempt(launcher, owner, floats, own, owner.search.deadline).advice())))
        owner.search.forget_contexts()
    reference = node("Reference.mk", floats, tuple(tuple(map(_output_node, own)) for own in outputs))
    listed = ",\n  ".join(advice)
    blocks = [
        comment("The buffers that hold floats, and for each path the tensors that the launcher must return."),
        f"def reference : Reference := Reference.read {quoted(broken(reference, 2))}",
        f"def equivalence : List Equivalence.Advice := Equivalence.Advice.read [\n  {listed}]",
        "theorem equivalent : launcher.Equivalent reference :=\n"
        "  Launcher.equivalent_of_check equivalence covered (by native_decide)",
    ]
    return Proof(["Warpproof.Equivalence"], blocks)
