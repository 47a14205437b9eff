"""Changed source text, and a process's view of the files as if it had been written."""

import io
import linecache
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

from warpproof.trace.patches import patch as replace_attributes


@dataclass(frozen=True)
class Patch:
    texts: tuple[tuple[Path, str], ...] = ()
    """By resolved path."""
    changes: tuple[str, ...] = field(default=(), compare=False)

    def with_text(self, file: Path, text: str, change: str) -> "Patch":
        return Patch(tuple(sorted((dict(self.texts) | {file: text}).items())), (*self.changes, change))


def _forget_modules(files: set[str], target: str) -> None:
    """A caller of the Python API may have imported them, with the text that they had then."""
    packages = {target.rpartition(":")[0].partition(".")[0]} if ".py:" not in target else set()
    names = {os.path.basename(file) for file in files}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and os.path.basename(file) in names and os.path.realpath(file) in files:
            packages.add(name.partition(".")[0])
    for name in [name for name in sys.modules if name.partition(".")[0] in packages - {"__main__"}]:
        del sys.modules[name]


@contextmanager
def applied(patch: Patch, target: str) -> Iterator[None]:
    """Imports, Triton and the cache see the patched text under the file's own name. Only for a worker's process."""
    texts = {str(file): text for file, text in patch.texts}
    read_bytes, get_code, getlines = Path.read_bytes, SourceFileLoader.get_code, linecache.getlines

    def patched_bytes(path: Path) -> bytes:
        text = texts.get(os.path.realpath(path))
        return read_bytes(path) if text is None else text.encode()

    def patched_code(loader: SourceFileLoader, name: str) -> Any:
        text = texts.get(os.path.realpath(loader.path))
        return get_code(loader, name) if text is None else loader.source_to_code(text.encode(), loader.path)

    def patched_lines(filename: str, module_globals: dict[str, Any] | None = None) -> list[str]:
        text = texts.get(os.path.realpath(filename))
        if text is None:
            return getlines(filename, module_globals)
        return io.StringIO(text.removeprefix("\ufeff").removesuffix("\n") + "\n", newline=None).readlines()

    _forget_modules(set(texts), target)
    with ExitStack() as stack:
        replace_attributes(stack, Path, read_bytes=patched_bytes)
        replace_attributes(stack, SourceFileLoader, get_code=patched_code)
        replace_attributes(stack, linecache, getlines=patched_lines)
        yield
