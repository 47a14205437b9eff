"""warpproof: proofs and counterexamples for GPU kernels."""

from warpproof.api import check, repair, verify
from warpproof.errors import InputError, ToolchainError
from warpproof.repairs.schema import Repair, RepairReport
from warpproof.report.schema import Counterexample, Finding, Report, Result

__all__ = [
    "Counterexample",
    "Finding",
    "InputError",
    "Repair",
    "RepairReport",
    "Report",
    "Result",
    "ToolchainError",
    "check",
    "repair",
    "verify",
]
