"""Where a kernel whose `tl.constexpr` sizes were lifted to run-time values may differ from the real one."""

from collections.abc import Iterator
from typing import Any

from warpproof.errors import Location
from warpproof.spec.launcher import Launch
from warpproof.spec.node import Node

_UNSIGNED = {
    *(f"IntOp.{op}" for op in ("divu", "remu", "shru", "minu", "maxu", "mulhiu")),
    *(f"Predicate.{predicate}" for predicate in ("ult", "ule", "ugt", "uge")),
}
_MOVES = ("Action.view", "Action.reshape")


def statements(block: Any) -> Iterator[Any]:
    """Every `Op.mk`, and every `Block.branch` after its arms, in the order in which they define registers."""
    while block.head not in ("Block.yield", "Block.ret"):
        if block.head == "Block.ops":
            yield from block.args[0]
        for part in block.args[:-1]:
            if isinstance(part, Node) and part.head.startswith("Block."):
                yield from statements(part)
        if block.head == "Block.branch":
            yield block
        block = block.args[-1]


def _lifted_parameters(launch: Launch) -> dict[int, str]:
    """The type of each, by register."""
    registers: Any = launch.kernel.value.args[0]
    return {reg: p.dtype for reg, p in zip(registers, launch.kernel.parameters, strict=True) if p.name in launch.lifted}


def _derived(launch: Launch, through_branches: bool) -> set[int]:
    lifted, constants = set(_lifted_parameters(launch)), set()
    for statement in statements(launch.kernel.value.args[1]) if lifted else ():
        if statement.head == "Block.branch":
            if through_branches and statement.args[0] in lifted:
                lifted.update(result.args[0] for result in statement.args[3] if not result.args[1])
            continue
        reg, shape, _, action = statement.args
        if action.head == "Action.map" and not shape:
            operands = set(action.args[1])
            if not operands:
                constants.add(reg)
            elif operands & lifted and operands <= lifted | constants:
                lifted.add(reg)
    return lifted


def computed_in_python(launch: Launch) -> set[int]:
    """The lifted `tl.constexpr` parameters, and the scalars that follow from them and constants alone."""
    return _derived(launch, through_branches=False)


def _place(launch: Launch, reg: int) -> Location:
    return launch.kernel.origins[reg].location or launch.location or Location(launch.kernel.name, 1)


def mismatch(launch: Launch) -> Location | None:
    """The first operation whose type may not be the one that it has in the real kernel.

    There a size is a Python integer, which takes the type of the other operand: `int16 * H` wraps at 16 bits.
    Here it has a type of its own, to which Triton extends the other operand. The IR does not tell that extension
    from one that the user wrote, so both count.
    """
    weak = _derived(launch, through_branches=True)
    for reg, dtype in _lifted_parameters(launch).items():
        # Such a size is a `uint32` up to 2**32, and what follows from it may be an `int32` again.
        if dtype == "i64":
            return _place(launch, reg)
    extended: set[int] = set()
    for statement in statements(launch.kernel.value.args[1]) if weak else ():
        if statement.head != "Op.mk":
            continue
        reg, _, elem, action = statement.args
        if action.head in _MOVES:
            for marked in (weak, extended):
                if action.args[0] in marked:
                    marked.add(reg)
        elif action.head == "Action.map":
            fn, operands = action.args
            # A `bool` would give way to a Python integer, but Triton folds `mask.to(tl.int8)` into its extension.
            if fn.head == "Fn.cast" and fn.args[1] < min(32, fn.args[2]):
                extended.add(reg)
            elif fn.head == "Fn.cast" and operands[0] in weak:
                weak.add(reg)
            elif not weak.isdisjoint(operands):
                # A comparison gives a `bool` in both kernels.
                takes_type = fn.head in ("Fn.arith", "Fn.select") and elem.head == "Elem.int"
                is_unsigned = fn.head in ("Fn.arith", "Fn.compare") and fn.args[0].head in _UNSIGNED
                if is_unsigned or (takes_type and not extended.isdisjoint(operands)):
                    return _place(launch, reg)
    return None
