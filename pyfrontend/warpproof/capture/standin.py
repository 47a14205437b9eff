"""Builds the libraries that stand in for CUDA's, and the environment in which a program loads them."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from warpproof.errors import InputError, ToolchainError
from warpproof.lean.storage import cache_folder

_SOURCE = Path(__file__).with_name("standin.c")
_LIBRARIES = ("libcudart.so.13", "libcudart.so.12", "libcuda.so.1")
_LINK_NAMES = {"libcudart.so": "libcudart.so.13", "libcuda.so": "libcuda.so.1"}


def _compile(folder: Path, *words: str) -> None:
    if not (compiler := next(filter(None, map(shutil.which, ("cc", "gcc", "clang"))), None)):
        raise ToolchainError("capture needs a C compiler on PATH: cc, gcc or clang")
    finished = subprocess.run([compiler, *words], cwd=folder, capture_output=True, text=True)
    if finished.returncode:
        raise ToolchainError(f"the stand-in for CUDA did not build:\n{finished.stderr.strip()}")


def build(functions: Iterable[str]) -> Path:
    """The folder of the libraries that define these functions."""
    listing = "".join(f"STAND_IN({name})\n" for name in sorted(set(functions)))
    key = hashlib.sha256(_SOURCE.read_bytes() + f"{listing}{platform.machine()}".encode()).hexdigest()[:16]
    folder = cache_folder() / "capture" / key
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, "libraries")).mkdir()
        Path(scratch, "functions.h").write_text(listing)
        _compile(Path(scratch), "-c", "-fPIC", "-I.", str(_SOURCE))
        for library in _LIBRARIES:
            # The runtime's symbols have a version, which is its name; the driver's have none.
            version, pattern = (library, "__cuda*; cuda*") if "cudart" in library else ("", "cu[A-Z]*; warpproof_*")
            Path(scratch, "exports").write_text(f"{version} {{ global: {pattern}; local: *; }};")
            flags = f"-Wl,-soname,{library},--version-script,exports"
            _compile(Path(scratch), "-shared", flags, "standin.o", "-ldl", "-o", str(draft / library))
        for name, library in _LINK_NAMES.items():
            (draft / name).symlink_to(library)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder


def environment(libraries: Path, scratch: Path) -> dict[str, str]:
    """Preloading beats a program's own search path. The link is there because these variables cannot hold a space."""
    link = scratch / libraries.name
    with suppress(FileExistsError):
        link.symlink_to(libraries)
    first = {"LD_PRELOAD": ":".join(str(link / name) for name in _LIBRARIES), "LD_LIBRARY_PATH": str(link)}
    return os.environ | {key: ":".join(filter(None, [value, os.environ.get(key)])) for key, value in first.items()}


def missing_functions(program: str, variables: dict[str, str]) -> set[str]:
    """What the program and its libraries import from CUDA, and the stand-in lacks."""
    if not (ldd := shutil.which("ldd")):
        return set()
    finished = subprocess.run([ldd, "-r", program], env=variables, capture_output=True, text=True, errors="replace")
    if other := re.search(r"\blibcudart\.so\.(?!1[23]\b)([\d.]+)", finished.stdout):
        raise InputError(f"{program} uses the runtime of CUDA {other[1]}; capture stands in for 12 and 13")
    return set(re.findall(r"undefined symbol: ((?:__)?cuda[A-Z]\w*|cu[A-Z]\w*)", finished.stdout + finished.stderr))
