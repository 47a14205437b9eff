"""Lays Lean values out for reading: an operation on each line, with its place in the source."""

import re
from pathlib import PurePath
from typing import Any

from warpproof.spec.kernel import Kernel
from warpproof.spec.node import Node, Value, render

_WIDTH = 116


def comment(text: str) -> str:
    return "-- " + " ".join(re.sub(r"[{}]", "", text).split())


def _origin(kernel: Kernel, reg: int) -> str:
    origin = kernel.origins[reg]
    place = f"{PurePath(origin.location.file).name}:{origin.location.line}" if origin.location else ""
    return comment(f"{place} {origin.name or ''} {origin.operation}")


def _block(block: Any, kernel: Kernel, depth: int) -> list[str]:
    indent = "  " * depth
    lines: list[str] = []
    unclosed = 0
    while block.head not in ("Block.yield", "Block.ret"):
        unclosed += 1
        lines.append(f"{indent}({block.head}")
        if block.head == "Block.ops" and block.args[0]:
            lines[-1] += " ["
            for op in block.args[0]:
                end = "]" if op is block.args[0][-1] else ","
                lines.append(f"{indent}  {render(op)}{end}  {_origin(kernel, op.args[0])}")
        else:
            for arg in block.args[:-1]:
                if isinstance(arg, Node) and arg.head.startswith("Block."):
                    lines += _block(arg, kernel, depth + 1)
                else:
                    lines[-1] += f" {render(arg)}"
        block = block.args[-1]
    return [*lines, indent + render(block) + ")" * unclosed]


def kernel_text(kernel: Kernel) -> str:
    signature = comment(f"{kernel.name}({', '.join(parameter.name for parameter in kernel.parameters)})")
    opening = f"(Kernel.mk {render(kernel.value.args[0])}  {signature}"
    return "\n".join([opening, *_block(kernel.value.args[1], kernel, 1)]) + ")"


def quoted(text: str) -> str:
    """A Lean string."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def broken(value: Value, levels: int, depth: int = 1) -> str:
    """With a line for each item of the long lists in the outer `levels`."""
    text = render(value)
    if levels == 0 or len(text) <= _WIDTH or not isinstance(value, Node | tuple):
        return text
    if isinstance(value, Node):
        arguments = " ".join(broken(arg, levels, depth) for arg in value.args)
        return f"({value.head} {arguments})" if arguments else text
    indent = "  " * depth
    return "[\n" + ",\n".join(indent + broken(item, levels - 1, depth + 1) for item in value) + "]"
