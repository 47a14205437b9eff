"""Turns a synthesizer's reply into the file's new text, and refuses one that touches the reference."""

import ast
import re
from pathlib import Path

from warpproof.inputs.suite import Entry
from warpproof.repairs.code import names_in, nodes, parse
from warpproof.repairs.files import read_exactly
from warpproof.repairs.workers import Failed

_FENCED = re.compile(r"^ {0,3}```[ \t]*(?:python3?|py)?[ \t]*\r?\n(.*?)^ {0,3}```[ \t]*\r?$", re.MULTILINE | re.DOTALL)


def _parsed(code: str) -> ast.Module:
    try:
        return parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Failed(f"it is not Python: {error}") from None


def _code_in(reply: str) -> str:
    """The reply itself, or its longest fenced block."""
    try:
        _parsed(reply)
    except Failed:
        return max(_FENCED.findall(reply), key=len, default=reply)
    return reply


def _lines(function: ast.FunctionDef) -> slice:
    return slice(min([function.lineno, *(node.lineno for node in function.decorator_list)]) - 1, function.end_lineno)


def _spliced(original: str, code: str) -> str:
    """A reply of nothing but functions that the file has replaces just those."""
    present = {each.name: each for each in parse(original).body if isinstance(each, ast.FunctionDef)}
    statements = _parsed(code).body
    if not statements:
        raise Failed("it is empty")
    given = {each.name: each for each in statements if isinstance(each, ast.FunctionDef) and each.name in present}
    if len(given) < len(statements):
        return code
    lines, new = original.split("\n"), code.split("\n")
    for name in sorted(given, key=lambda name: -present[name].lineno):
        lines[_lines(present[name])] = new[_lines(given[name])]
    return "\n".join(lines)


def text_from(reply: str, original: str) -> str:
    """With the original's line ends and byte order mark. Raises `Failed`."""
    plain, code = (text.removeprefix("\ufeff").replace("\r\n", "\n") for text in (original, _code_in(reply)))
    text = _spliced(plain, code).rstrip("\n") + plain[len(plain.rstrip("\n")) :]
    text = text.replace("\n", "\r\n") if "\r\n" in original else text
    return "\ufeff" * original.startswith("\ufeff") + text


def _bound_by(statement: ast.stmt) -> set[str]:
    """The global names that it binds, or whose attributes it sets."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name, *(name for each in nodes(statement, ast.Global) for name in each.names)}
    imported = {alias.asname or alias.name.partition(".")[0] for alias in nodes(statement, ast.alias)}
    defined = {each.name for each in nodes(statement, ast.FunctionDef)}
    stored = (each for each in ast.walk(statement) if isinstance(getattr(each, "ctx", None), ast.Store | ast.Del))
    return imported | defined | {name for each in stored for name in names_in(each)}


def _behind(names: set[str], text: str) -> list[str]:
    """The statements of a module on which these names depend."""
    statements, needed = parse(text).body, names | {"*"}
    while True:
        chosen = [statement for statement in statements if _bound_by(statement) & needed]
        more = {name.id for each in chosen for name in nodes(each, ast.Name)} - needed
        if not more:
            return [ast.dump(statement) for statement in chosen]
        needed |= more


def _used_by_reference(entry: Entry, file: Path) -> set[str]:
    source, _, name = (entry.reference or "").rpartition(":")
    home = entry.resolve(source if source.endswith(".py") else f"{source.replace('.', '/')}.py")
    if home.resolve() == file or not home.is_file():
        return {name.partition(".")[0]}
    text = read_exactly(home)
    return (
        set(re.findall(r"\w+", text))
        if re.search(rf"\bimport\b.*\b{file.stem}\b|\b{file.stem} import\b", text)
        else set()
    )


def require_same_reference(entry: Entry, file: Path, before: str, after: str) -> None:
    """A kernel is easily made equal to a reference that may be changed too."""
    names = _used_by_reference(entry, file) if entry.reference else set()
    if names and _behind(names, before) != _behind(names, after):
        raise Failed("it changes the reference, or something that the reference uses")
