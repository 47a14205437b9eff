"""A repair as text for a person. The diff is printed apart from it."""

from collections import Counter
from collections.abc import Iterator

from warpproof.repairs.schema import Evidence, Repair, RepairReport
from warpproof.report import terminal
from warpproof.report.wording import assignments

_MAX_REJECTED = 6


def _sizes(inputs: list[dict[str, int]]) -> str:
    return ", ".join(map(assignments, inputs))


def _evidence(evidence: Evidence) -> Iterator[str]:
    if evidence.equal_to_reference:
        yield terminal.note("equal to the reference", "proved")
    if evidence.unchanged_on_fault_free_inputs:
        yield terminal.note(
            "unchanged on fault-free inputs", f"tested, not proved, at {_sizes(evidence.fault_free_inputs)}"
        )
    if evidence.faulty_inputs:
        yield terminal.note(
            "no work dropped on faulty inputs", f"tested, not proved, at {_sizes(evidence.faulty_inputs)}"
        )
    yield from (terminal.note("note", sentence) for sentence in evidence.notes)


def describe(repair: Repair, in_suite: bool) -> str:
    lines = [terminal.describe(repair.before, in_suite=in_suite).rstrip("\n")]
    if repair.after and repair.evidence:
        lines = [*(line for finding in repair.before.findings for line in terminal.finding_lines(finding))]
        lines.append(terminal.headline("repaired", "green", f"`{repair.name}` ({repair.seconds:.1f} s)"))
        lines += [terminal.note("change", change) for change in repair.changes]
        lines += [*_evidence(repair.evidence), "", "With the patch:", terminal.describe(repair.after)]
    elif repair.status == "refuted":
        lines += ["", terminal.headline("not repaired", "red", repair.reason or "")]
        for rejected in repair.rejected[:_MAX_REJECTED]:
            lines.append(terminal.note("rejected", "\n".join([*rejected.changes, f"because {rejected.reason}"])))
        if len(repair.rejected) > _MAX_REJECTED:
            lines.append(terminal.note("note", f"--json lists all {len(repair.rejected)} rejected patches"))
    elif not repair.before.input_error:
        why = "there is nothing to repair" if repair.status == "proved" else "a repair needs a counterexample"
        lines.append(terminal.note("note", why))
    return "\n".join(lines) + "\n" * in_suite


def summary(report: RepairReport) -> str:
    words = {"repaired": "repaired", "proved": "proved already", "refuted": "not repaired"}
    counts = Counter(
        "with bad input" if repair.before.input_error else words.get(repair.status, repair.status)
        for repair in report.results
    )
    return f"{len(report.results)} checked: {', '.join(f'{count} {word}' for word, count in counts.items())}"
