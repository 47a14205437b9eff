"""Finds the pinned Lean, or installs it from conda-forge into the user's cache."""

import shutil
import subprocess
import sys
from pathlib import Path

from warpproof.errors import ToolchainError
from warpproof.lean.build import alone, announce
from warpproof.lean.storage import cache_folder


def locate_lean(version: str) -> Path:
    """The folder whose `bin` holds `lean` and `lake` of this version."""
    return _lean_on_path(version) or _installed_lean(version)


def _lean_on_path(version: str) -> Path | None:
    lean = shutil.which("lean")
    if lean is None:
        return None

    def ask(option: str) -> str:
        return subprocess.run([lean, option], capture_output=True, text=True, check=True, timeout=60).stdout.strip()

    try:
        # `lean` may be elan's proxy, so its own folder says nothing.
        return Path(ask("--print-prefix")) if ask("--short-version") == version else None
    except (OSError, subprocess.SubprocessError):
        return None


def _installed_lean(version: str) -> Path:
    # A conda environment cannot be moved, so a marker, not a rename, says that it is whole.
    prefix = cache_folder() / f"lean-{version}"
    marker = prefix / ".complete"
    with alone(Path(f"{prefix}.lock")):
        if not (marker.exists() and (prefix / "bin" / "lean").exists()):
            announce(f"installing Lean {version} into {prefix}")
            shutil.rmtree(prefix, ignore_errors=True)
            _download(version, prefix)
            marker.touch()
    return prefix


def _download(version: str, prefix: Path) -> None:
    finished = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("download.py"), version, prefix],
        stdout=subprocess.PIPE,
        text=True,
    )
    if finished.returncode:
        raise ToolchainError(
            f"could not install Lean {version} from conda-forge: {finished.stdout.strip()}\n"
            f"Without a network, put Lean {version} and a C compiler on PATH, or run `warpproof setup` on a machine "
            f"that has one and copy {prefix.parent} to the same path here."
        )
