"""The objects of global, constant and parameter memory, with the bytes that the launch fixes."""

from msgspec import Struct

from warpproof.ptx.binding import SCALAR_BYTES, Binding, Buffer, Pointer
from warpproof.ptx.facts import Facts
from warpproof.ptx.layout import BELOW_BUFFER, BUFFER_ALIGNMENT, LARGEST_BUFFER, Layout
from warpproof.ptx.lowered import GlobalObject
from warpproof.ptx.syntax import Module, Variable
from warpproof.ptx.variables import initial_bytes
from warpproof.spec.node import Node, node


class Allocation(Struct, frozen=True):
    object: GlobalObject
    owner: Buffer | Variable
    space: str
    alignment: int
    writable: bool
    contents: dict[int, bytes]
    zeroed: bool = False

    @property
    def size(self) -> int:
        return LARGEST_BUFFER if self.object.size is None else self.object.size

    def as_node(self, index: int, lower_bounds: bool) -> Node:
        """It is named by its index, because the user's names must not reach Lean."""
        below = self.object.origin(lower_bounds)
        runs = tuple(node("Prod.mk", below + offset, tuple(run)) for offset, run in self.contents.items() if run)
        extent = self.object.address - below, self.size + below, self.alignment
        return node(
            "Allocation.mk", f"g{index}", node(f"Space.{self.space}"), *extent, self.writable, runs, self.zeroed
        )


def allocations(module: Module, binding: Binding, layout: Layout) -> list[Allocation]:
    def address(pointer: Pointer | None) -> bytes:
        return (layout.buffers[pointer.buffer] + pointer.offset if pointer else 0).to_bytes(8, "little")

    found = []
    for buffer, start in layout.buffers.items():
        below = BELOW_BUFFER if buffer.size is None else 0
        described = GlobalObject(buffer.name, "buffer", buffer.size, start, below)
        table = buffer.runs or {0: buffer.contents or b"".join(map(address, buffer.table))}
        alignment = buffer.alignment or BUFFER_ALIGNMENT
        found.append(Allocation(described, buffer, "global", alignment, not buffer.read_only, table))

    arguments: dict[Variable, dict[int, bytes]] = {parameter: {} for parameter in binding.parameters}
    values = binding.scalars | {place: address(pointer) for place, pointer in binding.pointers.items()}
    for (index, offset), value in sorted(values.items()):
        arguments[binding.parameters[index]][offset] = value
    for variable, (space, start, size, alignment) in layout.variables.items():
        if space == "parameter":
            described = GlobalObject(variable.name, "parameter", size, start)
            found.append(Allocation(described, variable, space, alignment, False, arguments.get(variable, {})))
        elif space in ("global", "constant"):
            # The host commonly fills a variable that has no initialiser, so nothing is known of it.
            initial = None if variable.initial is None else initial_bytes(module, variable)
            described = GlobalObject(variable.name, "variable", size, start)
            known = {0: initial or b""}, initial is not None
            found.append(Allocation(described, variable, space, alignment, space == "global", *known))
    return found


def bounds(facts: Facts, binding: Binding, objects: list[Allocation], lower_bounds: bool) -> tuple[Node, ...]:
    indices = {allocation.owner: index for index, allocation in enumerate(objects)}
    found = []
    for (holder, type, offset), (least, most) in facts.ranges.items():
        index = indices[holder if isinstance(holder, Buffer) else binding.parameters[holder]]
        allocation, size = objects[index], SCALAR_BYTES[type]
        below = allocation.object.origin(lower_bounds)
        start, count = (0, (allocation.size + below) // size) if offset is None else (below + offset, 1)
        found.append(node("Bound.mk", node("Object.global", index), start, size, count, least, most - least))
    return tuple(found)
