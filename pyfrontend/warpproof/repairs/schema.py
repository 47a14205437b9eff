"""The report of a repair, as Python values and as JSON. `docs/repair.md` describes each field."""

from typing import Literal

import msgspec
from msgspec import Struct

from warpproof.report.schema import Result

RepairStatus = Literal["repaired", "proved", "refuted", "inconclusive"]


class PatchedFile(Struct, kw_only=True):
    path: str
    before: str
    after: str


class Evidence(Struct, kw_only=True):
    """What is known of the patched kernel's results."""

    equal_to_reference: Literal["proved"] | None = None
    unchanged_on_fault_free_inputs: Literal["tested"] | None = None
    fault_free_inputs: list[dict[str, int]] = []
    """The sizes at which the original has no fault, and both versions were run."""
    faulty_inputs: list[dict[str, int]] = []
    """The sizes at which it has one, and the patch was seen to drop no work."""
    notes: list[str] = []
    """Sentences on what else is known, and what is not."""


class Rejected(Struct, kw_only=True):
    changes: list[str]
    reason: str


class Repair(Struct, kw_only=True):
    name: str
    status: RepairStatus
    """Unless it is `repaired`, the status of the source as it is."""
    diff: str = ""
    files: list[PatchedFile] = []
    changes: list[str] = []
    """A sentence for each edit."""
    evidence: Evidence | None = None
    before: Result
    """The check of the source as it is."""
    after: Result | None = None
    """The check of the patched source."""
    rejected: list[Rejected] = []
    reason: str | None = None
    """Why a refuted kernel has no patch."""
    seconds: float = 0.0


class RepairReport(Struct, kw_only=True):
    schema: str = "warpproof.repair/v1"
    results: list[Repair] = []

    @property
    def exit_code(self) -> int:
        """0 if each kernel is repaired or needs no repair; else 2 for bad input, 1 if one stays refuted, or 3."""
        if any(result.before.input_error for result in self.results):
            return 2
        statuses = {result.status for result in self.results}
        return 1 if "refuted" in statuses else 3 if "inconclusive" in statuses else 0

    def to_json(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self), indent=2).decode()
