"""Moves the `.param` variables of inlined calls into registers, or else into local memory."""

from collections import defaultdict

from msgspec.structs import replace

from warpproof.ptx.program import TYPE_BITS, Instruction, Memory, Program, Register, Symbol, Target, Value, leaves
from warpproof.ptx.syntax import Module, Variable
from warpproof.ptx.variables import Storage, storage


def _is_passed(value: Value) -> bool:
    return isinstance(value, Symbol) and {"local", "param"} <= set(value.variable.qualifiers)


def _pieces(instruction: Instruction) -> tuple[Variable, list[tuple[int, str, Value]]] | None:
    """For a plain `ld.param` or `st.param` of a passed variable: the offset, type and operand of each element."""
    root, *words = instruction.opcode.replace(".param::func", ".param").split(".")
    if root not in ("ld", "st") or words[:1] != ["param"] or len(instruction.operands) != 2:
        return None
    data, address = instruction.operands[:: 1 if root == "ld" else -1]
    if not isinstance(address, Memory) or not isinstance(address.base, Symbol) or not _is_passed(address.base):
        return None
    items = data if isinstance(data, tuple) else (data,)
    if words[1:-1] != [f"v{len(items)}"] * (len(items) > 1) or not 8 <= TYPE_BITS.get(words[-1], 0) <= 64:
        return None
    size = TYPE_BITS[words[-1]] // 8
    return address.base.variable, [(address.offset + size * at, words[-1], item) for at, item in enumerate(items)]


def _is_partition(slots: set[tuple[int, int]], declared: Storage) -> bool:
    end = 0
    for offset, size in sorted(slots):
        if offset < end or offset % size:
            return False
        end = offset + size
    return end <= (declared.size or 0)


def _in_local_memory(instruction: Instruction) -> Instruction:
    root, _, rest = instruction.opcode.partition(".")
    space, _, rest = rest.partition(".")
    if root not in ("ld", "st") or space not in ("param", "param::func"):
        return instruction
    passed = instruction.inlined or any(map(_is_passed, leaves(instruction.operands)))
    return replace(instruction, opcode=f"{root}.local.{rest}") if passed else instruction


def place_arguments(program: Program, module: Module) -> None:
    """A variable goes into registers if its address is not taken and its accesses split it into fixed pieces."""
    plain = {}
    slots: dict[Variable, set[tuple[int, int]]] = defaultdict(set)
    escaped = set()
    for instruction in program.instructions():
        if found := _pieces(instruction):
            plain[instruction] = found
            slots[found[0]] |= {(offset, TYPE_BITS[type] // 8) for offset, type, _ in found[1]}
        else:
            symbols = [each for each in leaves(instruction.operands) if isinstance(each, Symbol)]
            escaped |= {symbol.variable for symbol in symbols}
    registers: dict[tuple[Variable, int], Register] = {
        (variable, offset): program.register(8 * size)
        for variable, pieces in slots.items()
        if variable not in escaped and _is_partition(pieces, storage(module, variable))
        for offset, size in sorted(pieces)
    }
    items: list[Instruction | Target] = []
    for item in program.items:
        if isinstance(item, Target):
            items.append(item)
        elif item in plain and (plain[item][0], plain[item][1][0][0]) in registers:
            variable, pieces = plain[item]
            for offset, type, operand in pieces:
                operands = [operand, registers[variable, offset]][:: 1 if item.opcode.startswith("ld") else -1]
                items.append(replace(item, opcode=f"#pass.{type}", operands=operands))
        else:
            items.append(_in_local_memory(item))
    program.items = items
