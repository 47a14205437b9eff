"""Where warpproof keeps files between runs, and how it writes them."""

import hashlib
import os
import threading
from collections.abc import Iterable
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("WARPPROOF_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "warpproof"


def write_atomically(file: Path, data: bytes) -> None:
    """A reader sees the old contents or the new, even if the writer is killed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def hash_files(root: Path, files: Iterable[Path]) -> str:
    """Depends on the contents and on the names under `root`, but not on where `root` is."""
    digest = hashlib.sha256()
    for file in sorted(files):
        contents = file.read_bytes()
        digest.update(f"{file.relative_to(root)}\0{len(contents)}\0".encode() + contents)
    return digest.hexdigest()
