"""What `relax` reports. `docs/relax.md` describes each field."""

import msgspec
from msgspec import Struct

from warpproof.errors import Location
from warpproof.report.schema import Finding, Result, Status


class Operation(Struct, kw_only=True):
    line: int
    instruction: str
    category: str
    """`barrier`, `wait`, `commit` or `arrival`."""
    source: list[Location]
    """The innermost position, then each place at which it was inlined."""
    removed: bool
    code: str | None = None
    """Why it stays, as a stable name."""
    reason: str | None = None
    input: str | None = None
    """The launch on which its removal fails."""
    fault: Finding | None = None
    """What a replay of that launch showed without it."""


class Relaxation(Struct, kw_only=True):
    schema: str = "warpproof.relax/v1"
    status: Status
    """`proved` if the reduced kernel was written."""
    candidates: int = 0
    """The operations that some input runs."""
    removed_lines: list[int] = []
    operations: list[Operation] = []
    output: str | None = None
    inputs: list[str] = []
    warnings: list[str] = []
    results: list[Result] = []
    """For each input: of the reduced kernel, or of the one that is not proved."""

    def to_json(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self), indent=2).decode()
