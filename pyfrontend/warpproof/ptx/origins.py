"""Which buffers the addresses in registers come from. This only chooses among lowerings that are all sound."""

from collections.abc import Iterable

from warpproof.ptx.binding import Binding, Buffer
from warpproof.ptx.pointers import Load
from warpproof.ptx.program import Register
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node


def computed_from(flow: Flow, registers: Iterable[int]) -> set[int]:
    """These registers, and all that arithmetic anywhere makes of them."""
    pending = list(registers)
    reached = set(pending)
    while pending:
        for step in (flow.steps[index] for index in flow.readers.get(pending.pop(), [])):
            new = set(step.writes) - reached if step.is_pure else set()
            reached |= new
            pending += new
    return reached


def base_of(address: Node) -> object:
    """The register of an `Address`, if it has one."""
    base = address.args[1]
    return base.args[0] if isinstance(base, Node) and base.head == "Operand.register" else None


def pointing_into(flow: Flow, loads: Iterable[Load], binding: Binding, buffer: Buffer) -> set[int]:
    pointers = [load for load in loads if (pointer := binding.pointers.get(load.field)) and pointer.buffer is buffer]
    return computed_from(flow, (load.destination.index for load in pointers if isinstance(load.destination, Register)))


def index_copies(flow: Flow, loads: list[Load], binding: Binding, known: Iterable[Buffer]) -> list[Step]:
    """The `cp.async`s out of buffers of whose contents something is known."""
    copies = [step for step in flow.steps if step.kind == "copy"]
    pointers = set().union(*(pointing_into(flow, loads, binding, buffer) for buffer in known if copies))
    return [step for step in copies if base_of(step.fields[1]) in pointers]
