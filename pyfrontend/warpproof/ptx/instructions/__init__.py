"""Lowers instructions to Lean's `Operation`. Each module is one family, with a table from opcode to handler."""

from warpproof.ptx.instructions import arithmetic, barriers, control, copies, memory, tensor_cores, tensor_maps, warps
from warpproof.ptx.instructions.reader import Context, Reader
from warpproof.ptx.program import Instruction, Target, leaves
from warpproof.ptx.steps import Step

HANDLERS = {
    root: handler
    for family in (arithmetic, barriers, control, copies, memory, tensor_cores, tensor_maps, warps)
    for root, handler in family.HANDLERS.items()
}


def lower(context: Context, instruction: Instruction) -> list[Step]:
    reader = Reader(context, instruction)
    if reader.root not in HANDLERS:
        raise reader.unsupported()
    lowered = HANDLERS[reader.root](reader)
    reader.finish()
    jumps = reader.root in ("bra", "brx")
    targets = tuple(each for each in leaves(instruction.operands) if isinstance(each, Target)) if jumps else ()
    return [
        Step(operation, instruction.guard, tuple(reader.reads), tuple(reader.writes), targets, instruction)
        for operation in (lowered if isinstance(lowered, list) else [lowered])
    ]
