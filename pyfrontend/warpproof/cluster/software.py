"""What a verdict depends on besides the user's files. A node must agree with the driver on all of it."""

import functools
import importlib.metadata
import importlib.util
from collections.abc import Iterable
from pathlib import Path

from warpproof.inputs.suite import Entry
from warpproof.lean.storage import hash_files
from warpproof.report.schema import Result


@functools.cache
def _version(package: str) -> str | None:
    spec = importlib.util.find_spec(package) if package.isidentifier() else None
    if spec is None or not (spec.has_location and spec.origin):
        return None
    if package in ("torch", "triton"):
        return importlib.metadata.version(package).partition("+")[0]
    file = Path(spec.origin)
    return hash_files(file.parent, file.parent.rglob("*.py") if spec.submodule_search_locations else [file])


def versions(packages: Iterable[str]) -> dict[str, str | None]:
    return {package: _version(package) for package in packages}


def packages_of(entry: Entry, result: Result) -> list[str]:
    """Those that hold the launcher, the reference and the kernels, and those that traced them."""
    if (entry.is_ptx or entry.is_ttir) and not entry.reference:
        return []
    sources = [name.rpartition(":")[0] for name in (entry.target, entry.reference) if name and ":" in name]
    modules = [*(name for name in sources if not name.endswith(".py")), *(kernel.module for kernel in result.kernels)]
    return list(
        dict.fromkeys(["torch", *["triton"] * (not entry.is_ptx), *(module.partition(".")[0] for module in modules)])
    )
