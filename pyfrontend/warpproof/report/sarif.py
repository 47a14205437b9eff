"""The report as SARIF 2.1.0, which code hosts show beside the source."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes

from warpproof.errors import Location
from warpproof.report.excerpt import excerpt
from warpproof.report.schema import Finding, Report, Result
from warpproof.report.wording import Note, notes_of, reason_place, shortened, verdict, witness

_RULES = {
    "bounds": "An access lies outside its tensor or buffer",
    "race": "Two accesses conflict and nothing orders them",
    "deadlock": "Threads can wait for ever",
    "synchronization": "A barrier is misused",
    "lifetime": "Memory or a barrier is used outside its lifetime",
    "fence": "A proxy fence is missing",
    "not_equivalent": "An output differs from the reference",
    "inconclusive": "The kernel was neither proved nor refuted",
    "unexpected_proof": "The kernel was proved, against the suite's expectation",
    "bad_input": "The description of the kernel has a mistake",
}
_ROOT = "SRCROOT"


def _message(text: str) -> dict[str, str]:
    """SARIF reads braces as placeholders, and `[text](target)` as a link."""
    text = re.sub(r"[{}]", r"\g<0>\g<0>", shortened(text))
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text) if "](" in text else text}


def _location(place: Location) -> dict[str, Any]:
    file = Path(place.file).resolve()
    artifact = {"uri": file.as_uri()}
    if file.is_relative_to(Path.cwd()):
        artifact = {"uri": quote_from_bytes(bytes(file.relative_to(Path.cwd()))), "uriBaseId": _ROOT}
    region = {"startLine": max(1, place.line)}
    if place.column and (shown := excerpt(place, tab_size=1)):
        region |= {"startColumn": shown.start + 1, "endColumn": shown.end + 1}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _result(result: Result, rule: str, headline: str, notes: list[Note], place: Location | None) -> dict[str, Any]:
    is_expected = result.status == result.expect and not result.input_error
    return {
        "ruleId": rule,
        "level": "note" if is_expected else "warning" if rule == "inconclusive" else "error",
        "message": _message("\n".join([headline, *(f"{topic}: {text}" for topic, text in notes)])),
        "locations": [_location(place)] if place else [],
        "properties": {"entry": result.name},
    }


def _fault(result: Result, finding: Finding, source: Location | None) -> dict[str, Any]:
    notes = [Note("here", finding.label)] if finding.label else []
    notes += [Note("note", each.message) for each in finding.related if not each.location]
    notes += witness(finding.counterexample) if finding.counterexample else []
    notes += [Note("help", finding.hint)] if finding.hint else []
    related = [
        {"id": number, **_location(each.location), "message": _message(each.message)}
        for number, each in enumerate(finding.related)
        if each.location
    ]
    described = _result(result, finding.kind, finding.message, notes, finding.location or source)
    return described | {"relatedLocations": related}


def _results(result: Result, source: Location | None) -> Iterator[dict[str, Any]]:
    yield from (_fault(result, finding, source) for finding in result.findings)
    if result.input_error:
        yield _result(result, "bad_input", f"`{result.name}`: {result.reason}", [], result.location or source)
    elif result.status == "inconclusive":
        yield _result(result, "inconclusive", verdict(result), notes_of(result), reason_place(result) or source)
    elif result.status == "proved" != result.expect:
        yield _result(result, "unexpected_proof", verdict(result), [Note("expected", result.expect)], source)


def to_sarif(report: Report, source: Location | None = None) -> str:
    """A result without a place of its own is put at `source`, since GitHub refuses one that has none."""
    rules = [{"id": rule, "shortDescription": {"text": text}} for rule, text in _RULES.items()]
    run = {
        "tool": {"driver": {"name": "warpproof", "version": version("warpproof"), "rules": rules}},
        "originalUriBaseIds": {_ROOT: {"uri": Path.cwd().as_uri().rstrip("/") + "/"}},
        "columnKind": "unicodeCodePoints",
        "results": [each for result in report.results for each in _results(result, source)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"
