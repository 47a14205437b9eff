"""Finds the pinned Lean, or installs it from conda-forge into the user's cache."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from warpproof.errors import ToolchainError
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
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (marker.exists() and (prefix / "bin" / "lean").exists()):
            print(f"warpproof: installing Lean {version} into {prefix}", file=sys.stderr, flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            try:
                asyncio.run(_download(version, prefix))
            except Exception as error:  # rattler's exceptions share no base class
                raise ToolchainError(
                    f"could not install Lean {version} from conda-forge: {error}. "
                    f"Check the network, or put Lean {version} on PATH."
                ) from error
            marker.touch()
    return prefix


async def _download(version: str, prefix: Path) -> None:
    import rattler

    downloads = prefix.parent / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        # Lake needs a C compiler, and the machine may have none. gperftools has the allocator that checks preload.
        [f"lean4 =={version}", "c-compiler", *["gperftools"] * (sys.platform == "linux")],
        gateway=rattler.Gateway(cache_dir=downloads / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=os.isatty(2))
    shutil.rmtree(downloads, ignore_errors=True)
