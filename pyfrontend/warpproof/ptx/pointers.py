"""Finds the parameters that the kernel loads, and among them the pointers that input.json does not declare.

This is a guess, and the report says what it came to. A pointer that is missed stays an unknown number."""

from collections import defaultdict
from typing import NamedTuple

from warpproof.ptx.binding import Binding, Field
from warpproof.ptx.lowered import UnknownScalar
from warpproof.ptx.program import TYPE_BITS, Instruction, Memory, Register, Symbol, Value

_COPIES = {"mov", "cvta", "#pass", "cvt"}


class Load(NamedTuple):
    field: Field
    size: int
    destination: Value
    line: int


def _root(instruction: Instruction) -> str:
    return instruction.opcode.partition(".")[0]


class ParameterUse:
    def __init__(self, instructions: list[Instruction], binding: Binding) -> None:
        self.instructions = instructions
        self.binding = binding
        self.indices = {parameter: index for index, parameter in enumerate(binding.parameters)}
        self.definitions: dict[Value, list[Instruction]] = defaultdict(list)
        for instruction in instructions:
            if instruction.operands and isinstance(instruction.operands[0], Register):
                self.definitions[instruction.operands[0]].append(instruction)
        self.loads = [load for each in instructions for load in self.loads_of(each)]

    def _field(self, address: Value) -> Field | None:
        """The byte of a parameter that `address` always points to."""
        offset = 0
        for _ in range(20):
            if isinstance(address, Symbol):
                index = self.indices.get(address.variable)
                return None if index is None else Field(index, offset + address.offset)
            if not isinstance(address, Register) or len(definitions := self.definitions.get(address, [])) != 1:
                break
            match definitions[0].operands:
                case [_, source] if _root(definitions[0]) in _COPIES:
                    address = source
                case [_, source, int(step)] if _root(definitions[0]) == "add":
                    address, offset = source, offset + step
                case _:
                    break
        return None

    def loads_of(self, instruction: Instruction) -> list[Load]:
        """The fields that it reads, if it is a load from a fixed place in a parameter."""
        if not instruction.opcode.startswith("ld."):
            return []
        size = TYPE_BITS.get(instruction.opcode.rpartition(".")[2], 0) // 8
        match instruction.operands:
            case [data, Memory(base, offset), *_] if size and (start := self._field(base)):
                return [
                    Load(Field(start.parameter, start.offset + offset + size * at), size, item, instruction.site.line)
                    for at, item in enumerate(data if isinstance(data, tuple) else (data,))
                ]
        return []

    def _bases(self, instruction: Instruction) -> list[Value]:
        """The operands that the result may be an offset from."""
        root, sources = _root(instruction), instruction.operands[1:]
        if root in _COPIES or root in ("sub", "and"):
            sources = sources[:1]
        elif root in ("add", "selp", "or"):
            sources = sources[:2]
        else:
            sources = sources[2:] if root == "mad" else []
        return [source for source in sources if isinstance(source, Symbol) or _is_wide(source)]

    def infer_pointers(self) -> None:
        binding = self.binding
        fields: dict[Value, list[Field]] = defaultdict(list)
        for load in self.loads:
            if load.size == 8:
                fields[load.destination].append(load.field)
        marked = {Field(index, 0) for parameter, index in self.indices.items() if "ptr" in parameter.qualifiers}
        if not any(binding.is_free(place, 8) for places in fields.values() for place in places):
            return

        users: dict[Value, list[Value]] = defaultdict(list)
        for register, definitions in self.definitions.items():
            for base in (base for definition in definitions for base in self._bases(definition)):
                users[base].append(register)

        def onwards(seeds: list[Value]) -> set[Value]:
            reached = set(seeds)
            for value in seeds:
                seeds += (new := [user for user in dict.fromkeys(users.get(value, [])) if user not in reached])
                reached.update(new)
            return reached

        converted = [each for each in self.instructions if _root(each) == "cvta" and len(each.operands) == 2]
        known = marked | set(binding.pointers)
        sure = onwards(
            [register for register, places in fields.items() if known.intersection(places)]
            + [each.operands[0] for each in converted]
            + [base for base in users if isinstance(base, Symbol)]
        )
        possible = onwards([value for value, places in fields.items() if any(binding.is_free(at, 8) for at in places)])

        pending = [each.operands[1] for each in converted]
        pending += [each.base for user in self.instructions for each in user.operands if isinstance(each, Memory)]
        seen, found = set(), set(marked)
        while pending:
            if not _is_wide(value := pending.pop()) or value in seen:
                continue
            seen.add(value)
            found.update(fields.get(value, []))
            for definition in self.definitions.get(value, []):
                bases = self._bases(definition)
                # Of two terms, one at most is a pointer.
                if _root(definition) != "selp" and len(bases) > 1:
                    bases = ([base for base in bases if base in sure] or [base for base in bases if base in possible])[
                        :1
                    ]
                pending += bases
        for place in sorted(found):
            if binding.is_free(place, 8):
                binding.infer_pointer(place)

    def unknown_loads(self) -> list[Load]:
        binding = self.binding
        fixed = {*binding.scalars, *binding.pointers, *binding.descriptors}

        def is_fixed(place: Field, byte: int) -> bool:
            claim = binding.claims.get(Field(place.parameter, place.offset + byte))
            return claim is not None and claim.field in fixed

        return [load for load in self.loads if not all(is_fixed(load.field, byte) for byte in range(load.size))]

    def unknown_scalars(self) -> tuple[UnknownScalar, ...]:
        unknown: dict[tuple[int, int, int], UnknownScalar] = {}
        for (index, offset), size, _, line in self.unknown_loads():
            scalar = UnknownScalar(index, self.binding.parameters[index].name, offset, size, line)
            unknown.setdefault((index, offset, size), scalar)
        return tuple(unknown.values())


def _is_wide(value: Value) -> bool:
    return isinstance(value, Register) and value.bits == 64
