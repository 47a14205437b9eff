"""Lowered instructions, and the flow of control and of values between them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from warpproof.ptx.program import Guard, Instruction, Target
from warpproof.spec.node import Node, node, option

_PURE = {
    *("compute", "convert", "setPredicate", "setValue", "selectBySign", "pack", "unpack", "moves", "insertBits"),
    *("arbitrary", "toGeneric", "fromGeneric", "isSpace", "mapAddress", "rankOf", "nothing"),
}


class Step(Struct, eq=False):
    """One `Instruction` of the launch."""

    operation: Node
    guard: Guard | None
    reads: tuple[int, ...]
    """Apart from the guard, and from special registers."""
    writes: tuple[int, ...]
    targets: tuple[Target, ...]
    origin: Instruction
    if_discarded: "Step | None" = None
    """What takes its place if the load that it belongs to is left to the threads that use the result."""

    @property
    def kind(self) -> str:
        return self.operation.head.removeprefix("Operation.")

    @property
    def fields(self) -> tuple[Any, ...]:
        return self.operation.args

    @property
    def is_pure(self) -> bool:
        """It cannot fault, and only writes its registers."""
        return self.kind in _PURE

    @property
    def is_bulk_write(self) -> bool:
        """A bulk store that is no reduction, so that to repeat it changes nothing."""
        return self.kind == "bulkStore" and not self.fields[3]

    @property
    def falls_through(self) -> bool:
        return bool(self.guard) or self.kind not in ("branch", "branchIndexed", "exit", "trap")

    @property
    def inputs(self) -> tuple[int, ...]:
        return (*self.reads, self.guard.register) if self.guard else self.reads

    def set_field(self, position: int, value: Node | bool) -> None:
        self.operation = node(self.operation.head, *self.fields[:position], value, *self.fields[position + 1 :])

    def as_node(self) -> Node:
        operation = self.operation
        if self.targets:
            indices = tuple(target.index for target in self.targets)
            operation = node(operation.head, *operation.args, indices[0] if self.kind == "branch" else indices)
        guard = self.guard and node("Condition.mk", node("Operand.register", self.guard[0]), not self.guard.expected)
        return node("Instruction.mk", option(guard), operation)


def number(items: list[Step | Target]) -> list[Step]:
    """The steps, with each target set to the index of the step that follows it."""
    steps: list[Step] = []
    for item in items:
        if isinstance(item, Target):
            item.index = len(steps)
        else:
            steps.append(item)
    return steps


class Flow:
    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self.jumps_to: dict[int, list[int]] = defaultdict(list)
        self.readers: dict[int, list[int]] = defaultdict(list)
        for index, step in enumerate(steps):
            for target in step.targets:
                self.jumps_to[target.index].append(index)
            for register in step.inputs:
                self.readers[register].append(index)
        self._live: dict[int, set[int]] = {}

    def predecessors(self, index: int) -> list[int]:
        return self.jumps_to.get(index, []) + ([index - 1] if index and self.steps[index - 1].falls_through else [])

    def is_live(self, register: int, index: int) -> bool:
        """Whether the value that the register has before this step may be read."""
        if register not in self._live:
            pending = list(self.readers.get(register, []))
            live = self._live[register] = set(pending)
            while pending:
                for earlier in self.predecessors(pending.pop()):
                    step = self.steps[earlier]
                    if earlier not in live and (step.guard or register not in step.writes):
                        live.add(earlier)
                        pending.append(earlier)
        return index in self._live[register]

    def dependents(self, registers: Iterable[int]) -> set[int]:
        """These registers, and all that are anywhere computed from them."""
        pending = list(registers)
        reached = set(pending)
        while pending:
            for index in self.readers.get(pending.pop(), []):
                new = set(self.steps[index].writes) - reached
                reached |= new
                pending += new
        return reached
