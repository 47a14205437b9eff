"""Single faults, put into the lowered IR of a kernel."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from warpproof.errors import Location
from warpproof.spec import expr
from warpproof.spec.launcher import Launch
from warpproof.spec.node import Node, node, option
from warpproof.ttir.lifting import statements

KINDS = ("mask", "offset", "program_id")

_MASK_POSITION = {"Action.load": 2, "Action.store": 3, "Action.update": 3}
_REGISTER_POSITIONS = {
    **dict.fromkeys(["Kernel.mk", "Op.mk", "Decl.mk", "Block.branch", "Block.yield"], (0,)),
    **{f"Action.{name}": (0,) for name in ("view", "reshape", "split", "reduce", "scan", "assume")},
    **dict.fromkeys(_MASK_POSITION, (1, 2, 3)),
    "Action.map": (1,),
    "Action.join": (0, 1),
    "Action.gather": (0, 3),
    "Action.dot": (0, 1, 2),
    "Combiner.mk": (0, 1, 2),
    "Block.loop": (0, 2),
    "Block.forLoop": (0, 3, 4, 5, 7, 9),
}


@dataclass(frozen=True)
class Mutant:
    launch: Launch
    change: str
    location: Location | None


def _renumbered(value: Any, number: Callable[[int], int], is_register: bool = False) -> Any:
    if isinstance(value, tuple):
        return tuple(_renumbered(item, number, is_register) for item in value)
    if not isinstance(value, Node):
        return number(value) if is_register else value
    if value.head in ("some", "Prod.mk"):
        return Node(value.head, _renumbered(value.args, number, is_register))
    positions = _REGISTER_POSITIONS.get(value.head, ())
    return Node(value.head, tuple(_renumbered(arg, number, i in positions) for i, arg in enumerate(value.args)))


def _spliced(value: Any, reg: int, ops: list[Node]) -> Any:
    """With `ops` in place of the operation that defines `reg`."""
    if not isinstance(value, Node) or not value.head.startswith(("Kernel.", "Block.")):
        return value
    args = [_spliced(arg, reg, ops) for arg in value.args]
    if value.head == "Block.ops":
        args[0] = tuple(new for op in args[0] for new in (ops if op.args[0] == reg else [op]))
    return Node(value.head, tuple(args))


def _with(value: Node, position: int, arg: Any) -> Node:
    return Node(value.head, (*value.args[:position], arg, *value.args[position + 1 :]))


def _operations(launch: Launch) -> list[Any]:
    return [op for op in statements(launch.kernel.value.args[1]) if op.head == "Op.mk"]


def _replaced(launch: Launch, reg: int, ops: list[Node]) -> Launch:
    return replace(launch, kernel=replace(launch.kernel, value=_spliced(launch.kernel.value, reg, ops)))


def shift_access(launch: Launch, reg: int, by: int) -> Launch:
    """Moves the address of the access `reg`, which makes room for two operations before it."""

    def number(old: int) -> int:
        return old + 2 * (old >= reg)

    kernel = launch.kernel
    origins = {number(old): origin for old, origin in kernel.origins.items()}
    origins[reg] = replace(kernel.origins[reg], operation="arith.constant", name=None)
    origins[reg + 1] = replace(kernel.origins[reg], operation="tt.addptr", name=None)
    launch = replace(launch, kernel=replace(kernel, value=_renumbered(kernel.value, number), origins=origins))
    (access,) = (op for op in _operations(launch) if op.args[0] == reg + 2)
    _, shape, _, action = access.args
    step = node("Op.mk", reg, shape, node("Elem.int", 32), node("Action.map", node("Fn.const", 32, by), ()))
    add = node("Action.map", node("Fn.addptr", 32), (action.args[1], reg))
    moved = node("Op.mk", reg + 1, shape, node("Elem.ptr"), add)
    return _replaced(launch, reg + 2, [step, moved, _with(access, 3, _with(action, 1, reg + 1))])


def _can_have(kind: str, action: Any, launch: Launch) -> bool:
    if kind == "program_id":
        return action.head == "Action.programId" and expr.constant(launch.grid[action.args[0]]) != 1
    if action.head not in _MASK_POSITION:
        return False
    return kind == "offset" or action.args[_MASK_POSITION[action.head]].head == "some"


def mutate(launch: Launch, kind: str, chance: random.Random) -> Mutant | None:
    """None if the kernel has no place for a fault of this kind."""
    places = [op for op in _operations(launch) if _can_have(kind, op.args[3], launch)]
    if not places:
        return None
    op = chance.choice(places)
    reg, action = op.args[0], op.args[3]
    origin = launch.kernel.origins[reg]
    if kind == "offset":
        by = chance.choice((1, -1))
        return Mutant(shift_access(launch, reg, by), f"`{origin.operation}` moved by {by}", origin.location)
    if kind == "mask":
        change = f"`{origin.operation}` without its mask"
        action = _with(action, _MASK_POSITION[action.head], option(None))
    else:
        change = f"0 for `tl.program_id({action.args[0]})`"
        action = node("Action.map", node("Fn.const", 32, 0), ())
    return Mutant(_replaced(launch, reg, [_with(op, 3, action)]), change, origin.location)
