"""What the launch and the kernel's text say of the buffers and scalars that a reference may be bound to."""

import struct
from functools import cached_property
from typing import Any

from warpproof.ptx.binding import Field
from warpproof.ptx.lowered import Lowered
from warpproof.ptx.pointers import ParameterUse
from warpproof.ptx.program import Register
from warpproof.ptx.steps import Flow
from warpproof.purpose.tensors import FLOAT_FORMATS, Tensor, size_of
from warpproof.purpose.views import View

_STORES = ("store", "atomic", "storeFragment", "bulkStore")
_INTEGER_CODES = {
    "i8": "b",
    "u8": "B",
    "bool": "B",
    "i16": "h",
    "u16": "H",
    "i32": "i",
    "u32": "I",
    "i64": "q",
    "u64": "Q",
}
_DTYPE_OF = {format: dtype for dtype, format in FLOAT_FORMATS.items()} | {"tf32": "f32"}


def dtype_of(type: str) -> str:
    """Of a type of PTX or of a tensor map."""
    return _DTYPE_OF.get(type) or type.replace("s", "i")


class LaunchFacts:
    def __init__(self, lowered: Lowered) -> None:
        self.lowered, self.binding, self.given = lowered, lowered.binding, lowered.given
        self.allocations = {each.name: at for at, each in enumerate(lowered.objects) if each.kind != "parameter"}

    def field(self, parameter: int | str, offset: int) -> Field | None:
        names = [each.name for each in self.binding.parameters]
        if isinstance(parameter, str):
            return Field(names.index(parameter), offset) if parameter in names else None
        return Field(parameter, offset) if parameter < len(names) else None

    def fields_named(self, name: str) -> list[Field]:
        """By a declaration, or else by the PTX."""
        declared = [self.field(each.parameter, each.offset) for each in self.given.declarations if each.name == name]
        return [field for field in declared or [self.field(name, 0)] if field]

    def scalar(self, field: Field) -> Any:
        """The value as input.json spells it; a tensor without axes for a float that it leaves open; else `None`."""
        for each in self.given.arguments:
            own = [] if each.parameter is None else [self.field(each.parameter, each.offset or 0)]
            if field in (self.fields_named(each.field) if each.field else own):
                return each.value
        claim, declared = self.binding.claims.get(field), self.binding.storage[field.parameter].type
        type = claim.type if claim and claim.field == field else declared if not (claim or field.offset) else None
        owner = ("parameter", self.binding.parameters[field.parameter].name)
        holders = [at for at, each in enumerate(self.lowered.objects) if (each.kind, each.name) == owner]
        return Tensor(type, (), holders[0], View(field.offset, ())) if type in FLOAT_FORMATS and holders else None

    @cached_property
    def float_types(self) -> set[str]:
        """Those that the kernel's instructions name."""
        words = {word for opcode in {step.origin.opcode for step in self.lowered.steps} for word in opcode.split(".")}
        return {_DTYPE_OF[word.removesuffix("x2")] for word in words if word.removesuffix("x2") in _DTYPE_OF}

    def float_type(self, size: int) -> str | None:
        """The only one of this size that can be meant."""
        fitting = {dtype for dtype in FLOAT_FORMATS if size_of(dtype) == size}
        fitting = fitting if len(fitting) == 1 else fitting & self.float_types
        return fitting.pop() if len(fitting) == 1 else None

    @cached_property
    def _uses(self) -> dict[str, set[int]]:
        """For each buffer, the instructions that seem to take a pointer to it. No proof rests on this."""
        steps = self.lowered.steps
        readers = Flow(list(steps)).readers
        found: dict[str, set[int]] = {}
        for load in ParameterUse(list(dict.fromkeys(step.origin for step in steps)), self.binding).loads:
            pointer = self.binding.pointers.get(load.field)
            if pointer is None or not isinstance(load.destination, Register):
                continue
            pending, reached = [load.destination.index], found.setdefault(pointer.buffer.name, set())
            while pending:
                new = set(readers.get(pending.pop(), ())) - reached
                reached |= new
                pending += [register for site in new if steps[site].is_pure for register in steps[site].writes]
        return found

    def stores(self, buffer: str) -> list[int]:
        return sorted(site for site in self._uses.get(buffer, ()) if self.lowered.steps[site].kind in _STORES)

    def accessed_type(self, buffer: str) -> str | None:
        """The float type that the loads and stores of a buffer point to, if they agree."""
        steps = (self.lowered.steps[site] for site in self._uses.get(buffer, ()))
        types = {step.origin.opcode.rpartition(".")[2] for step in steps if step.kind in ("load", "store")}
        if types and types <= {"b16", "u16"}:
            return self.float_type(2)
        return types.pop() if len(types) == 1 and types <= {"f32", "f64"} else None

    def _known_runs(self, allocation: int) -> dict[int, bytes]:
        buffer = self.binding.buffers.get(self.lowered.objects[allocation].name)
        return (buffer.runs or ({0: buffer.contents} if buffer.contents else {})) if buffer else {}

    def table(self, tensor: Tensor) -> list[int] | None:
        """The integers of a tensor, if the launch fixes them all."""
        runs = self._known_runs(tensor.allocation)
        if tensor.dtype not in _INTEGER_CODES or not runs:
            return None
        known = {start + at: byte for start, run in runs.items() for at, byte in enumerate(run)}
        try:
            data = bytes(known[place + at] for place in tensor.view.places() for at in range(tensor.size))
        except KeyError:
            return None
        return [value for (value,) in struct.iter_unpack(f"<{_INTEGER_CODES[tensor.dtype]}", data)]

    def misfit(self, tensor: Tensor) -> str | None:
        """Why the tensor cannot lie in its buffer."""
        holder = self.lowered.objects[tensor.allocation]
        if not tensor.view.is_aligned(tensor.size):
            return f"its strides are not multiples of the {tensor.size} bytes of an element"
        if holder.size is not None and (end := tensor.view.last + tensor.size) > holder.size:
            return f"it ends at byte {end}, but `{holder.name}` has {holder.size}"
        return None
