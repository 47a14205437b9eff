"""Through which parameters a kernel may write. Each other buffer is then declared read-only, so Lean confirms this."""

from collections import defaultdict
from functools import lru_cache

from warpproof.ptx.flatten import flatten
from warpproof.ptx.parse import parse
from warpproof.ptx.passing import place_arguments
from warpproof.ptx.program import Memory, Register, Symbol, Value, leaves
from warpproof.ptx.shape import choose_entry

_READERS = ("ld.", "ldu.", "prefetch", "cp.async.ca.", "cp.async.cg.")


def _holder(value: Value) -> object:
    return value.index if isinstance(value, Register) else value.variable if isinstance(value, Symbol) else None


@lru_cache(maxsize=64)
def written_parameters(ptx: str) -> frozenset[int]:
    """Those whose values may reach any operand of an instruction that accesses memory and does not only read it."""
    module = parse(ptx, "the compiled PTX")
    entry = choose_entry(module, None)
    program = flatten(module, entry)
    place_arguments(program, module)
    sources: dict[object, set[object]] = defaultdict(set)
    pending: list[object] = []
    for instruction in program.instructions():
        opcode, operands = instruction.opcode, instruction.operands
        if opcode.startswith("ld.param") or not any(isinstance(operand, Memory) for operand in operands):
            for destination in leaves(operands[:1]):
                sources[_holder(destination)].update(map(_holder, leaves(operands[1:])))
        elif not opcode.startswith(_READERS):
            pending += map(_holder, leaves(operands))
    reached: set[object] = {None}
    while pending:
        if (holder := pending.pop()) not in reached:
            reached.add(holder)
            pending += sources[holder]
    return frozenset(index for index, parameter in enumerate(entry.parameters) if parameter in reached)
