"""Branches, traps, and instructions that have no effect on the model."""

from warpproof.ptx.instructions.arithmetic import arbitrary
from warpproof.ptx.instructions.reader import NOTHING, Handler, Reader
from warpproof.ptx.program import Target
from warpproof.spec.node import Node, node


def _branch(reader: Reader) -> Node:
    """The targets are filled in once the instructions have their final indices."""
    reader.take("uni")
    reader.operands(1)
    return node("Operation.branch")


def _branch_indexed(reader: Reader) -> Node:
    reader.need("idx")
    reader.take("uni")
    index, targets = reader.operands(2)
    if not isinstance(targets, tuple) or not targets or not all(isinstance(each, Target) for each in targets):
        raise reader.malformed("needs the label of a `.branchtargets` before it")
    return node("Operation.branchIndexed", reader.source(index, "u32"))


def _exit(reader: Reader) -> Node:
    reader.take("uni")
    reader.operands(0)
    return node("Operation.exit")


_TRAPS = {"trap": "the kernel traps", "brkpt": "the kernel stops at a breakpoint", "#assertfail": "an assertion fails"}


def _trap(reader: Reader) -> Node:
    reader.operands(0)
    return node("Operation.trap", _TRAPS[reader.root])


def _print(reader: Reader) -> Node:
    return arbitrary(reader, tuple(reader.operands(0, 1)), [])


def _idle(reader: Reader) -> Node:
    if reader.root == "griddepcontrol":
        reader.need("wait", "launch_dependents")
        reader.operands(0)
    else:
        reader.take("u32" if reader.root == "nanosleep" else "mask")
        # Checked, but not counted as read: how long a thread sleeps changes nothing.
        reader.source(reader.operands(1)[0])
        reader.reads.clear()
    return NOTHING


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("ret", "exit"), _exit),
    **dict.fromkeys(_TRAPS, _trap),
    **dict.fromkeys(("nanosleep", "pmevent", "griddepcontrol"), _idle),
    "bra": _branch,
    "brx": _branch_indexed,
    "#vprintf": _print,
}
