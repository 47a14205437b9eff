"""Why a launch is neither proved nor refuted."""

from collections.abc import Sequence
from typing import NamedTuple

from warpproof.errors import Location
from warpproof.schedules.answers import Complaint, Observation
from warpproof.schedules.doubts import UNSUPPORTED, trap_reason
from warpproof.schedules.findings import SLIPS
from warpproof.schedules.subject import Subject, listed

_CONTROL = {
    "unknown_operand": "an operand that decides how threads synchronise depends on data",
    "divergent": "data decides whether a thread synchronises here",
    "unbounded_loop": "data decides when this loop ends",
}


class Reason(NamedTuple):
    code: str
    text: str
    location: Location | None = None


def _complained(subject: Subject, complaint: Complaint) -> tuple[str, str]:
    here, there = subject.line(complaint.site), subject.line(complaint.other_site)
    if complaint.trouble in _CONTROL:
        text = _CONTROL[complaint.trouble]
        if scalars := subject.lowered.unknown_scalars:
            places = listed(f"{each.parameter}+{each.offset}" if each.offset else each.parameter for each in scalars)
            return "control_parameter_value_missing", f"{text}; input.json gives no value for parameter {places}"
        return "control_predicate_not_static", text
    if complaint.kind == "trap":
        code = "unsupported_ptx_instruction" if complaint.message.startswith(UNSUPPORTED) else "reachable_trap"
        return code, trap_reason(subject, complaint.message)
    if complaint.trouble == "race" and complaint.object:
        byte = subject.byte_name(complaint.object, complaint.offset)
        return "dynamic_address_overlap_unresolved", f"{here} may race with {there} at {byte}"
    if complaint.slip and complaint.barrier:
        barrier = subject.barrier_name(complaint.barrier)
        return "phase_depends_on_schedule", SLIPS[complaint.slip].format(step=here, other=there, barrier=barrier)
    if complaint.trouble == "fault":
        return "fault_not_excluded", f"the checker cannot rule out a fault ({complaint.message})"
    if complaint.trouble == "deadlock":
        return "fault_not_excluded", "the checker cannot rule out a deadlock"
    return "analysis_budget_exceeded", f"the checker gave up here ({complaint.message or complaint.trouble})"


def reason_for(subject: Subject, complaint: Complaint, doubted: Sequence[tuple[Observation, str]]) -> Reason:
    code, text = _complained(subject, complaint)
    if complaint.kind != "trap":
        # A doubt about the checker's own instruction says more than one about a later fault.
        ranked = sorted(doubted, key=lambda each: all(step.site != complaint.site for step in each[0].steps))
        text += f"; {ranked[0][1]}" if ranked else "; no replay showed a fault"
    return Reason(code, text, subject.location(complaint.site))
