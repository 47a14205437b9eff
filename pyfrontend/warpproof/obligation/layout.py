"""Lays Lean values out for reading: an operation on each line, with its place in the source."""

from pathlib import PurePath
from typing import Any

from warpproof.spec.kernel import Kernel
from warpproof.spec.node import Node, Value, render

_WIDTH = 116


def comment(text: str) -> str:
    return "-- " + " ".join(text.split())


def _origin(kernel: Kernel, reg: int) -> str:
    origin = kernel.origins[reg]
    place = f"{PurePath(origin.location.file).name}:{origin.location.line}" if origin.location else ""
    return comment(f"{place} {origin.name or ''} {origin.operation}")


def _block(block: Any, kernel: Kernel, depth: int) -> list[str]:
    indent = "  " * depth
    lines = []
    while block.head not in ("Block.yield", "Block.ret"):
        if block.head == "Block.ops":
            ops = block.args[0]
            lines.append(f"{indent}Block.ops [")
            for position, op in enumerate(ops, start=1):
                end = "," if position < len(ops) else "] <|"
                lines.append(f"{indent}  {render(op)[1:-1]}{end}  {_origin(kernel, op.args[0])}")
            if not ops:
                lines[-1] += "] <|"
        else:
            lines.append(indent + block.head)
            for arg in block.args[:-1]:
                if isinstance(arg, Node) and arg.head.startswith("Block."):
                    lines += [f"{indent}  (", *_block(arg, kernel, depth + 2), f"{indent}  )"]
                else:
                    lines[-1] += f" {render(arg)}"
            lines[-1] += " <|"
        block = block.args[-1]
    return [*lines, indent + render(block)]


def kernel_text(kernel: Kernel) -> str:
    params: Any = kernel.value.args[0]
    return "\n".join([f"Kernel.mk {render(params)} <|", *_block(kernel.value.args[1], kernel, 1)])


def broken(value: Value, levels: int, depth: int = 1) -> str:
    """With a line for each item of the long lists in the outer `levels`."""
    text = render(value)
    if levels == 0 or len(text) <= _WIDTH or not isinstance(value, Node | tuple):
        return text
    if isinstance(value, Node):
        return f"({value.head} {' '.join(broken(arg, levels, depth) for arg in value.args)})"
    indent = "  " * depth
    return "[\n" + ",\n".join(indent + broken(item, levels - 1, depth + 1) for item in value) + "]"
