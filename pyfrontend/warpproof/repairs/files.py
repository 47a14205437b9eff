"""Source files exactly as they are, line ends included: reading, comparing and replacing them."""

import difflib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from warpproof.errors import InputError
from warpproof.repairs.schema import PatchedFile


def read_exactly(path: Path) -> str:
    try:
        with open(path, encoding="utf-8", newline="") as file:
            return file.read()
    except OSError as error:
        raise InputError(f"cannot read {path}: {(error.strerror or str(error)).lower()}") from None
    except UnicodeDecodeError:
        raise InputError(f"cannot repair {path}: it is not UTF-8 text") from None


original = cache(read_exactly)
"""As a worker first saw it, so that a later change to the file is noticed when the patch is written."""


def shown(path: str | Path) -> str:
    """Relative to the working directory, if it lies there."""
    whole = Path(path).resolve()
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def _diff_lines(file: PatchedFile) -> Iterator[str]:
    name = shown(file.path).lstrip("/")
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (file.before, file.after))
    for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}"):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def diff_of(files: Sequence[PatchedFile]) -> str:
    """As `git apply` and `patch -p1` read it."""
    return "".join(line for file in files for line in _diff_lines(file))


def write_exactly(path: Path, text: str) -> None:
    """An existing file keeps its permissions and the links to it, and is never left half written."""
    path = path.resolve()
    try:
        if not path.is_file():
            path.write_bytes(text.encode())
            return
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".warpproof-") as folder:
            draft = Path(folder) / path.name
            draft.write_bytes(text.encode())
            shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {(error.strerror or str(error)).lower()}") from None


def write_in_place(files: Sequence[PatchedFile]) -> None:
    """Writes all of them or, if one has changed since it was read or has two different patches, none."""
    by_path: dict[str, PatchedFile] = {}
    for file in files:
        name = shown(file.path)
        if by_path.setdefault(name, file).after != file.after:
            raise InputError(f"{name} has several patches, each proved alone; write one at a time with --only")
        if read_exactly(Path(file.path)) != file.before:
            raise InputError(f"{name} has changed since it was checked, so nothing was written")
        if not os.access(file.path, os.W_OK):
            raise InputError(f"{name} is not writable, so nothing was written")
    for file in by_path.values():
        write_exactly(Path(file.path), file.after)
