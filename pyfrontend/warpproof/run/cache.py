"""Results of earlier runs, each under a hash of everything that it depends on."""

import functools
import hashlib
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from warpproof.inputs.suite import Entry
from warpproof.lean.storage import cache_folder, hash_files, write_atomically
from warpproof.report.schema import Result

if TYPE_CHECKING:
    from warpproof.spec.launcher import Launcher

_PASSING_REASON = re.compile(r"\btime\b|fault in warpproof")


class Record(msgspec.Struct, kw_only=True):
    result: Result
    lean: str | None
    """The text of the entry's Lean file."""
    budget: float
    """The seconds that the check was allowed."""
    goals: dict[str, str] = {}
    """By name, the text of each open goal."""

    @property
    def is_settled(self) -> bool:
        """Whether more time could change nothing."""
        statuses = [self.result.status, *self.result.checks.values(), *(k.status for k in self.result.kernels)]
        return "inconclusive" not in statuses


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@functools.cache
def own_sources() -> str:
    package = Path(__file__).resolve().parents[1]
    return hash_files(package, [*package.rglob("*.py"), *package.rglob("*.lark"), *package.glob("neural/*.json")])


def _contents(file: Path) -> str:
    try:
        return _sha256(file.read_bytes())
    except OSError:
        return "unreadable"


def key_of(entry: Entry, launcher: "Launcher", *, kernel_only: bool, library: str, provers: object = None) -> str:
    """`library` and `provers` are the fingerprints of the Lean library, and of the provers with their proofs."""
    import z3

    from warpproof.run.description import Description

    description = Description()
    traced = description.of(launcher)
    # A replay traces the launcher again, perhaps beyond the scope, so its text matters as well as its trace.
    named = [name.rpartition(":")[0] or name for name in (entry.target, entry.reference, entry.contract) if name]
    files = [*map(Path, sorted(description.files)), *map(entry.resolve, named)]
    tracers = () if entry.is_ttir else ("torch", "triton")
    parts = [
        traced,
        msgspec.structs.replace(entry, expect="proved"),
        [_contents(file) for file in files],
        kernel_only,
        library,
        provers,
        own_sources(),
        z3.get_full_version(),
        [str(getattr(sys.modules.get(name), "__version__", None)) for name in tracers],
    ]
    return _sha256(repr(parts).encode())


def _file(key: str) -> Path:
    return cache_folder() / "results" / key


def _checksum(key: str, body: bytes) -> bytes:
    return _sha256(key.encode() + body).encode()


def load(key: str, budget: float) -> Record | None:
    """None also if the record is damaged, or leaves something open that a larger budget may decide."""
    try:
        checksum, _, body = _file(key).read_bytes().partition(b"\n")
        if checksum != _checksum(key, body):
            return None
        record = msgspec.json.decode(body, type=Record)
    except (OSError, msgspec.DecodeError):
        return None
    return record if record.is_settled or budget <= record.budget else None


def store(key: str, record: Record, seconds: float) -> None:
    """Keeps a record that took `seconds`, unless the clock or a failure cut it short."""
    reasons = [record.result.reason, *(kernel.reason for kernel in record.result.kernels), *record.result.warnings]
    # A search stops well before its deadline, to leave time for Lean.
    may_differ = seconds > record.budget / 2 or any(_PASSING_REASON.search(reason or "") for reason in reasons)
    if record.is_settled or not may_differ:
        body = msgspec.json.encode(record)
        with suppress(OSError):  # A cache that cannot be written only costs time.
            write_atomically(_file(key), _checksum(key, body) + b"\n" + body)
