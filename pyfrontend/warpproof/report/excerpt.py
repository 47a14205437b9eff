"""The source line of a location, and the part of it to underline."""

import ast
import linecache
import re
from dataclasses import dataclass

from warpproof.errors import Location

_OPCODE = re.compile(rb"(?:@\S+\s+)?([^\s;]+)")


@dataclass(frozen=True)
class Excerpt:
    text: str
    start: int
    end: int


def _call_or_expression(location: Location, offset: int) -> ast.expr | None:
    """What starts at a byte offset of the line: the innermost call there, else the widest expression."""
    try:
        tree = ast.parse("".join(linecache.getlines(location.file)))
    except (SyntaxError, ValueError):
        return None
    here = [
        n for n in ast.walk(tree) if isinstance(n, ast.expr) and (n.lineno, n.col_offset) == (location.line, offset)
    ]
    calls = [node for node in here if isinstance(node, ast.Call)]
    # In `tl.load(p).to(t)` both calls start here, and the access is the inner one.
    return calls[-1] if calls else next(iter(here), None)


def excerpt(location: Location, tab_size: int = 4) -> Excerpt | None:
    """None if the line cannot be read. Columns count from 1; without one, the whole line is underlined."""
    linecache.checkcache(location.file)
    line = linecache.getline(location.file, location.line).rstrip()
    if not line:
        return None
    raw = line.encode()
    start, end = len(raw) - len(raw.lstrip()), len(raw)
    if location.column is not None and start < location.column <= end:
        if location.file.endswith(".ptx") and (opcode := _OPCODE.match(raw, location.column - 1)):
            start, end = opcode.span(1)
        elif not location.file.endswith(".py"):
            start = location.column - 1
        elif node := _call_or_expression(location, location.column - 1):
            start = node.col_offset
            if node.end_lineno == node.lineno and node.end_col_offset:
                end = node.end_col_offset

    def width(offset: int) -> int:
        return len(raw[:offset].decode(errors="ignore").expandtabs(tab_size))

    return Excerpt(line.expandtabs(tab_size), width(start), width(end))
