"""warpproof: proofs and counterexamples for GPU kernels."""

from warpproof.api import check, verify
from warpproof.errors import InputError, ToolchainError
from warpproof.report.schema import Counterexample, Finding, Report, Result

__all__ = ["Counterexample", "Finding", "InputError", "Report", "Result", "ToolchainError", "check", "verify"]
