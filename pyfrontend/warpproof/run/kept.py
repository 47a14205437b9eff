"""The Lean files that a check leaves in a folder."""

from functools import partial
from pathlib import Path

from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.lean.audit import HEADERS, PTX_HEADER, Rejected, recheck_file
from warpproof.lean.storage import cache_folder, write_atomically
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.goal_folder import SUFFIXES
from warpproof.obligation.names import obligation_file
from warpproof.report.schema import Result
from warpproof.run.options import Options
from warpproof.run.workers import Link, Task


def is_generated(file: Path) -> bool:
    try:
        with file.open(encoding="utf-8", errors="replace") as text:
            return text.readline().rstrip("\n") in (*HEADERS.values(), PTX_HEADER)
    except OSError:
        return False


def keep_lean_file(entry: Entry, result: Result, lean: str | None, key: str, options: Options) -> None:
    """Writes it under `--out`, or else into the cache folder, and points the theorems there."""
    if lean is None:
        return
    file = obligation_file(entry, options.out or cache_folder() / "theorems" / key[:16])
    try:
        write_atomically(file, lean.encode())
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}; choose another folder with --out") from None
    for theorem in result.theorems:
        theorem.file = str(file)


def _recheck(file: Path, options: Options, link: Link) -> Result:
    link.enter("lean")
    try:
        theorems = recheck_file(file, kernel_only=options.kernel_only, timeout=options.timeout)
    except Rejected as error:
        return Result(name=str(file), status="inconclusive", reason=error.message)
    return Result(name=str(file), status="proved", theorems=theorems)


def recheck_tasks(path: Path, options: Options) -> list[Task]:
    """One for each Lean file under `path`, but for open goals and their proofs. None is skipped for its contents, so
    damage cannot hide a file."""
    if not path.exists():
        raise InputError(f"cannot read {path}: no such file or directory")
    files = [path] if path.is_file() else sorted(f for f in path.rglob("*.lean") if not f.name.endswith(SUFFIXES))
    if not files:
        raise InputError(f"there is no Lean file under {path}; `warpproof check --out {path}` keeps them there")
    toolchain()
    return [Task(str(file), partial(_recheck, file, options)) for file in files]
