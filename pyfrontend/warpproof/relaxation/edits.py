"""Changes to the text of a PTX file, statement by statement."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from warpproof.ptx.lowered import Site

_STATEMENT = re.compile(r"(?://[^\n]*|/\*.*?\*/|[^;])*;", re.DOTALL)
_PARTS = re.compile(r"(@ ?!? ?[\w$%]+ ?)?([\w.:]+) ?(.*?) ?;")
_OPERAND = re.compile(r"(?:\[[^\]]*\]|\{[^}]*\}|\([^)]*\)|[^,])+")


class Words(NamedTuple):
    """A statement as it is written."""

    guard: str
    """Such as `@!%p1 `, or empty."""
    opcode: str
    operands: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.guard}{self.opcode} {', '.join(self.operands)}".rstrip() + ";"

    @property
    def addresses(self) -> list[str]:
        return [operand for operand in self.operands if operand.startswith("[")]


def words(site: Site) -> Words:
    parts = _PARTS.fullmatch(site.text)
    assert parts, site.text
    return Words(parts[1] or "", parts[2], tuple(operand.strip() for operand in _OPERAND.findall(parts[3])))


class Edit(NamedTuple):
    site: Site
    before: tuple[str, ...] = ()
    instead: str | None = None
    after: tuple[str, ...] = ()


def _covering(statement: str, replacement: str) -> str:
    """Blanks fill up the replacement, so that what follows keeps its line and its column."""
    blanks = re.sub(r"[^\r\n]", " ", statement)
    room = len(blanks) - len(blanks.lstrip(" "))
    return replacement + blanks[min(room, len(replacement)) :]


def edited(text: str, edits: Iterable[Edit], new_lines: bool = False) -> str:
    """Every statement keeps its line, unless `new_lines` gives each inserted one a line of its own."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    by_place: dict[tuple[int, int], list[Edit]] = {}
    for edit in edits:
        by_place.setdefault((edit.site.line, edit.site.column), []).append(edit)
    pieces, done = [], 0
    for (line, column), group in sorted(by_place.items()):
        start = starts[line - 1] + column - 1
        statement = _STATEMENT.match(text, start)
        assert statement
        middle, indent = statement[0], text[starts[line - 1] : start]
        line_end = "\r\n" if "\r\n" in text[: starts[min(1, len(starts) - 1)]] else "\n"
        separator = line_end + indent if new_lines and not indent.strip() else " "
        for edit in group:
            if edit.instead is not None:
                middle = edit.instead if new_lines else _covering(statement[0], edit.instead)
        parts = [*(each for edit in group for each in edit.before), middle]
        parts += [each for edit in group for each in edit.after]
        pieces += [text[done:start], separator.join(parts)]
        done = statement.end()
    return "".join([*pieces, text[done:]])


def with_zeros(text: str, name: str, size: int) -> str:
    """With one more array in global memory."""
    return text.rstrip("\0\n") + f"\n.global .align 8 .b8 {name}[{size}] = {{0}};\n"
