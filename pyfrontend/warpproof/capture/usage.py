"""What a kernel does with its parameters and variables, whatever the order of its instructions."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import Struct

from warpproof.ptx.binding import Binding, Field
from warpproof.ptx.errors import PtxError
from warpproof.ptx.flatten import flatten
from warpproof.ptx.passing import place_arguments
from warpproof.ptx.pointers import ParameterUse
from warpproof.ptx.program import Instruction, Memory, Register, Symbol, Value, leaves, space_of
from warpproof.ptx.schema import KernelInput, Launch
from warpproof.ptx.syntax import Function, Module
from warpproof.ptx.variables import storage

_NO_LAUNCH = KernelInput(schema="spverify.kernel-input/v1", launch=Launch(grid_dim=(1, 1, 1), block_dim=(1, 1, 1)))
_ONLY_READ = ("ld", "ldu", "prefetch", "prefetchu", "wmma.load", "cp.async.bulk.prefetch")


class AnyField(NamedTuple):
    parameter: int


Holder = Field | AnyField | int | str
"""What leads to memory. A number is the index of a parameter and stands for its address; a string names a variable."""


class Origin(NamedTuple):
    holder: Holder
    is_loaded: bool = False
    """The value was read from that memory, instead of pointing into it."""


class Usage(Struct):
    """Errs towards too much."""

    loaded: set[Field] = set()
    """By byte."""
    indexed: set[int] = set()
    """The parameters that are also read at offsets that are not constants."""
    written: set[Origin] = set()
    addressing: set[Holder] = set()
    """Memory whose contents go into an address."""
    compared: set[Holder] = set()
    """Memory whose contents are compared as integers."""
    variables: set[str] = set()
    shared_bytes: int = 0
    """Of its static variables."""

    def reads(self, byte: Field) -> bool:
        return byte in self.loaded or byte.parameter in self.indexed

    def writes(self, holders: set[Holder], is_loaded: bool = False) -> bool:
        return any(Origin(holder, is_loaded) in self.written for holder in holders)


def _is(instruction: Instruction, *prefixes: str) -> bool:
    return any(f"{instruction.opcode}.".startswith(f"{prefix}.") for prefix in prefixes)


def _origins(use: ParameterUse) -> dict[Value, set[Origin]]:
    """For each register and symbol, the memory that its value may come from."""
    origins: dict[Value, set[Origin]] = defaultdict(set)
    users: dict[Value, list[tuple[Value, bool]]] = defaultdict(list)
    for load in use.loads:
        if load.size == 8:
            origins[load.destination].add(Origin(load.field))
    for instruction in use.instructions:
        for symbol in (each for each in leaves(instruction.operands) if isinstance(each, Symbol)):
            if symbol.variable in use.indices:
                origins[symbol].add(Origin(use.indices[symbol.variable]))
            elif space_of(symbol.variable) in ("global", "const"):
                origins[symbol].add(Origin(symbol.variable.name))
        if instruction.operands and not isinstance(instruction.operands[0], Memory) and not use.loads_of(instruction):
            results = [each for each in leaves(instruction.operands[:1]) if isinstance(each, Register)]
            for operand in instruction.operands[1:]:
                for source in leaves([operand]):
                    users[source] += [(result, isinstance(operand, Memory)) for result in results]

    pending = list(origins)
    while pending:
        source = pending.pop()
        for result, is_load in users[source]:
            passed = {_through_load(origin) for origin in origins[source]} if is_load else origins[source]
            if not passed <= origins[result]:
                origins[result] |= passed
                pending.append(result)
    return origins


def _through_load(origin: Origin) -> Origin:
    holder = origin.holder
    return Origin(AnyField(holder)) if isinstance(holder, int) else Origin(holder, is_loaded=True)


def _everything(module: Module, entry: Function) -> Usage:
    indices = set(range(len(entry.parameters)))
    holders: list[Holder] = [*indices, *map(AnyField, indices), *module.variables]
    written = {Origin(holder, is_loaded) for holder in holders for is_loaded in (False, True)}
    return Usage(indexed=indices, written=written, variables=set(module.variables))


def usage_of(module: Module, entry: Function) -> Usage:
    try:
        program = flatten(module, entry)
        place_arguments(program, module)
    except PtxError:
        # The launch is still recorded, and `check` says what is wrong.
        return _everything(module, entry)
    use = ParameterUse(program.instructions(), Binding(module, entry, _NO_LAUNCH))
    origins = _origins(use)

    def behind(operands: list[Value]) -> set[Origin]:
        return {origin for value in leaves(operands) for origin in origins.get(value, ())}

    usage = Usage()
    usage.loaded = {Field(index, offset + byte) for (index, offset), size, _, _ in use.loads for byte in range(size)}
    named = {each.variable for user in use.instructions for each in leaves(user.operands) if isinstance(each, Symbol)}
    usage.variables = {variable.name for variable in named if space_of(variable) in ("global", "const")}
    usage.shared_bytes = sum(storage(module, each).size or 0 for each in named if space_of(each) == "shared")
    for instruction in use.instructions:
        addresses: list[Value] = [each for each in instruction.operands if isinstance(each, Memory)]
        usage.addressing |= {holder for holder, is_loaded in behind(addresses) if is_loaded}
        if _is(instruction, "setp") and "f" not in instruction.opcode.rpartition(".")[2]:
            usage.compared |= {holder for holder, is_loaded in behind(instruction.operands[1:]) if is_loaded}
        if not addresses or use.loads_of(instruction):
            continue
        # A pointer that is stored may be loaded again, and used for anything.
        touched = behind(instruction.operands[:1] if _is(instruction, "cp") else instruction.operands)
        if _is(instruction, "ld", "ldu", "st"):
            usage.indexed |= {holder for holder, _ in touched if isinstance(holder, int)}
        if not _is(instruction, *_ONLY_READ):
            usage.written |= touched
    return usage
