"""Writes entries into a suite."""

import json
import os
import re
import tomllib
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from warpproof.errors import InputError
from warpproof.inputs.suite import load_suite
from warpproof.report.wording import printable


@dataclass
class Draft:
    name: str
    target: str
    """A file in it is absolute, or relative to the working directory."""
    args: dict[str, str]
    assume: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    """What to look into, by argument."""


def unused(name: str, taken: Container[str], separator: str = "_") -> str:
    return next(each for each in chain([name], (f"{name}{separator}{n}" for n in count(2))) if each not in taken)


def toml_value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {toml_value(item)}' for key, item in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return str(value)


def table_text(table: dict[str, object]) -> str:
    return "[[kernel]]\n" + "".join(
        f"{key} = {toml_value(value)}\n" for key, value in table.items() if value is not None
    )


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml_value(name)


def _comment(text: str) -> str:
    return "# " + printable(" ".join(text.split()))


def entry_text(draft: Draft, folder: Path) -> str:
    """For a suite in `folder`."""
    source, _, function = draft.target.rpartition(":")
    if source.endswith(".py"):
        source = os.path.relpath(Path(source).resolve(), folder.resolve())
    table = table_text({"name": draft.name, "target": f"{source}:{function}", "assume": draft.assume})
    lines = [*map(_comment, draft.remarks), table.rstrip()]
    for name, value in draft.args.items():
        doubt = f"  {_comment(draft.doubts[name])}" if name in draft.doubts else ""
        lines.append(f"args.{_key(name)} = {toml_value(value)}{doubt}")
    return "\n".join(lines) + "\n"


def add_to_suite(file: Path, drafts: Sequence[Draft]) -> list[Draft]:
    """Appends those that it does not have yet, under names that are free, and gives them."""
    if file.suffix != ".toml":
        raise InputError(f"{file}: the name of a suite ends in .toml")
    try:
        before = file.read_bytes() if file.exists() else b""
        entries = load_suite(file) if re.search(rb"(?m)^\s*[^#\s]", before) else []
        known = [(entry.target, entry.args, list(entry.assume)) for entry in entries]
        names = {entry.name for entry in entries}
        added: dict[str, Draft] = {}
        for draft in drafts:
            (table,) = tomllib.loads(entry_text(draft, file.parent))["kernel"]
            if (table["target"], draft.args, draft.assume) not in known:
                draft.name = unused(draft.name, names | added.keys())
                added[draft.name] = draft
        gap = "" if not before else "\n" if before.endswith(b"\n") else "\n\n"
        text = (gap + "\n".join(entry_text(draft, file.parent) for draft in added.values())).encode() if added else b""
        tomllib.loads((before + text).decode("utf-8-sig"))
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("ab") as suite:
            suite.write(text.replace(b"\n", b"\r\n") if b"\r\n" in before else text)
    except OSError as error:
        raise InputError(f"cannot write {file}: {(error.strerror or '').lower()}") from None
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise InputError(f"cannot add a [[kernel]] table to {file}: {error}") from None
    return list(added.values())
