"""A reference at one launch: `Purpose` of `Spec/Ptx/Flow/Detail.lean`, with the names that a report needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from warpproof.errors import Location
from warpproof.inputs.suite import Entry
from warpproof.purpose.details import details
from warpproof.purpose.tensors import Destination, Tensor
from warpproof.report.schema import Result
from warpproof.schedules.subject import Subject
from warpproof.spec.node import Node, node, pair, render


@dataclass(frozen=True)
class Claim:
    call: Entry
    """Its `reference` and `args` call the reference on contiguous tensors."""
    inputs: dict[str, Tensor]
    """By parameter, in the order of the formulas' buffers."""
    tables: dict[int, list[int]]
    """The contents of the inputs that the launch fixes."""
    stages: tuple[Node, ...]
    outputs: list[tuple[Destination, Node]]
    binding: str
    """Where each tensor lies, as a clause."""
    caveats: list[str]
    doubts: list[str]
    """Why a difference may not be the kernel's fault."""
    guess: str | None
    """Says which inputs were taken to fill their buffers, if any were."""

    @property
    def assumptions(self) -> list[str]:
        return [f"For the reference, {self.binding}.", *self.caveats]

    def text(self, subject: Subject) -> str:
        def start(tensor: Tensor) -> tuple[int, int]:
            origin = subject.lowered.objects[tensor.allocation].origin(subject.lower_bounds)
            return tensor.allocation, origin + tensor.view.offset

        def outputs() -> Iterator[Node]:
            for (_, _, tensor), formula in self.outputs:
                axes = tuple(pair(*axis) for axis in tensor.view.axes)
                yield node("Output.mk", *start(tensor), tensor.format, axes, formula)

        inputs = tuple(node("Input.mk", *start(each), each.span, each.format) for each in self.inputs.values())
        tables = tuple(tuple(self.tables.get(buffer, ())) for buffer in range(len(inputs) if self.tables else 0))
        parts = "\n   ".join([render(inputs), render(tables), render(self.stages), render(tuple(outputs()))])
        return f"(Purpose.mk\n  {render(tuple(details(subject.lowered)))}\n  (Reference.mk\n   {parts}))"


def leave_open(result: Result, code: str, reason: str, location: Location | None = None) -> None:
    """Records why equivalence is undecided. Whatever is wrong with safety stays the result's reason."""
    result.checks["equivalence"] = "inconclusive"
    reason = f"{location}: {reason}" if location else reason
    if result.status == "proved":
        result.status, result.code, result.reason, result.location = "inconclusive", code, reason, location
    else:
        result.warnings.append(reason)
