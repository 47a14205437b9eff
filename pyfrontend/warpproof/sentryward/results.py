"""A result in SentryWard's words."""

from collections.abc import Mapping
from typing import Any

import msgspec

from warpproof.ptx.switches import SWITCHES
from warpproof.report.schema import Counterexample, Finding, Result, Step

Document = dict[str, Any]

ANSWERS = {
    "verified",
    "race_free",
    "not_wellsynced",
    "potential_race",
    "invalid_lifecycle",
    "invalid_access",
    "equivalence_not_proven",
    "unsupported",
}
"""The results that exit with 0. `invalid_access` is ours: SentryWard checks neither bounds nor alignment."""

_RESULT_OF_KIND = {
    "deadlock": "not_wellsynced",
    "synchronization": "not_wellsynced",
    "lifetime": "invalid_lifecycle",
    "race": "potential_race",
    "fence": "potential_race",
    "bounds": "invalid_access",
}
"""In the order of precedence: a broken barrier explains the races that follow from it."""

_FAILURES = {"timeout", "memory_budget_exceeded", "analysis_budget_exceeded", "allocation_failed", "tool_failure"}
_RESULT_OF_CODE = {
    "reference_missing": "missing_input",
    "reference_binding_needed": "missing_input",
    "invalid_reference_binding": "invalid_input",
    "reference_mismatch": "invalid_input",
    "reference_unsupported": "unsupported",
}
"""Of a launch that is safe, and has no reference to be compared with after all."""
_CHECKS = {
    "race_free": ("passed", "passed"),
    "not_wellsynced": ("failed", "not_run"),
    "invalid_lifecycle": ("incomplete", "not_run"),
    "potential_race": ("passed", "failed"),
    "invalid_access": ("passed", "failed"),
    "unsupported": ("incomplete", "not_run"),
}
_STAGES = {
    "not_wellsynced": "synchronization_check",
    "invalid_lifecycle": "lifecycle_check",
    "potential_race": "memory_check",
    "invalid_access": "memory_check",
    "equivalence_not_proven": "equivalence_check",
    "invalid_input": "input_configuration",
    "missing_input": "input_validation",
}


def refusal(code: str, message: str, result: str = "invalid_input") -> Document:
    """For a call that never got as far as a kernel."""
    checks = dict.fromkeys(("synchronization", "memory", "equivalence"), "not_run")
    return {"result": result, "checks": checks, "diagnostics": [{"code": code, "message": message}]}


def result_name(result: Result) -> str:
    kinds = {finding.kind for finding in result.findings}
    for kind, name in _RESULT_OF_KIND.items():
        if kind in kinds:
            return name
    if result.status == "proved":
        return "verified" if "equivalence" in result.checks else "race_free"
    if result.theorems and result.code not in _FAILURES:
        return _RESULT_OF_CODE.get(result.code or "", "equivalence_not_proven")
    if result.input_error:
        return "missing_input" if result.code == "input_file_missing" else "invalid_input"
    return result.code if result.code in _FAILURES else "unsupported"


def _diagnostic(code: str, name: str, message: str | None, details: Mapping[str, Any]) -> Document:
    given = {key: value for key, value in msgspec.to_builtins(details).items() if value is not None}
    stage = "reference_capture" if code in _RESULT_OF_CODE else _STAGES.get(name, "ptx_execution")
    return {"code": code, "stage": stage, "message": message, "details": given}


def _diagnostics(result: Result, name: str) -> list[Document]:
    found = [
        _diagnostic(
            finding.code or finding.kind,
            _RESULT_OF_KIND.get(finding.kind, name),
            finding.message,
            {
                "location": finding.location,
                "hint": finding.hint,
                "counterexample": finding.counterexample,
                "mismatch": finding.mismatch,
            },
        )
        for finding in sorted(result.findings, key=lambda finding: _RESULT_OF_KIND.get(finding.kind) != name)
    ]
    if result.reason and not found:
        code = "time_budget" if name == "timeout" else result.code or name
        found.append(_diagnostic(code, name, result.reason, {"location": result.location}))
    return found


def _access(step: Step, ptx: str) -> Document:
    location = msgspec.to_builtins(step.source[0]) if step.source else {"file": ptx, "line": step.line, "column": 1}
    mode = "read" if step.action == "read" else "write"
    known = {"bytes": step.bytes, "block": step.block, "thread": step.thread, "ptx_line": step.line}
    return {"location": location, "mode": mode, **known}


def _race(witness: Counterexample, ptx: str) -> Document:
    race: Document = dict(zip(("first", "second"), (_access(step, ptx) for step in witness.steps), strict=False))
    if place := witness.address:
        size = min(step.bytes or 1 for step in witness.steps)
        race["overlap"] = "both touch this byte in a replayed schedule"
        race["region"] = {"address_space": place.space, "allocation": place.name, "offset": place.offset, "bytes": size}
    return race


def _rejection_kind(findings: list[Finding]) -> str:
    codes = {finding.code for finding in findings}
    known = {
        "deadlock": "reference_deadlock",
        "phase_early_update": "previous_phase_separation",
        "phase_late_update": "phase_boundary",
        "phase_unbalanced": "phase_boundary",
        "phase_early_wait": "wait_condition",
        "phase_late_wait": "wait_condition",
    }
    return next((kind for code, kind in known.items() if code in codes), "semantic_violation")


def document(result: Result, *, ptx: str, switches: Mapping[str, bool], has_reference: bool) -> Document:
    name = result_name(result)
    synchronization, memory = _CHECKS.get("race_free" if result.theorems else name, ("not_run", "not_run"))
    is_compared = bool(result.theorems) and result.code not in _RESULT_OF_CODE
    equivalence = "passed" if name == "verified" else "incomplete" if is_compared else "not_run"
    is_unasked = not has_reference and name in ANSWERS and name != "not_wellsynced"
    races = [
        _race(finding.counterexample, ptx)
        for finding in result.findings
        if finding.counterexample and _RESULT_OF_KIND.get(finding.kind) == "potential_race"
    ]
    return {
        "schema": "spverify.native-result/v1",
        "result": name,
        "checks": {
            "synchronization": synchronization,
            "memory": memory,
            "equivalence": "not_requested" if is_unasked else equivalence,
        },
        "diagnostics": _diagnostics(result, name),
        **({"rejection_kind": _rejection_kind(result.findings)} if name == "not_wellsynced" else {}),
        "races": races,
        "race_count": len(races),
        "race_samples_truncated": False,
        "warnings": [],
        "warning_count": 0,
        "warning_samples_truncated": False,
        "assumptions": [
            {"key": key, "label": SWITCHES[key].label, "text": SWITCHES[key].text, "enabled": on, "triggered": None}
            for key, on in switches.items()
        ],
        "assumption_dependent": bool(result.assumptions),
        "scope": {"operation": "kernel_verification"},
        "elapsed_seconds": result.seconds,
        "peak_rss_mib": result.peak_mib,
        "warpproof": msgspec.to_builtins(result),
    }
