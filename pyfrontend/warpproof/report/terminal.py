"""The report as text for a person. Colours are dropped where the stream is not a terminal."""

import os
from collections import Counter
from typing import TextIO

import click

from warpproof.errors import Location
from warpproof.report.excerpt import excerpt
from warpproof.report.schema import Finding, Report, Result
from warpproof.report.wording import counted, notes_of, printable, reason_place, shortened, some, verdict, witness

_COLOURS = {"proved": "green", "refuted": "red", "inconclusive": "yellow"}
_MARGIN = 4


def echo(text: str, error: bool = False, file: TextIO | None = None) -> None:
    click.echo(text, file, err=error, color=False if os.environ.get("NO_COLOR") else None)


def headline(tag: str, colour: str, text: str) -> str:
    return click.style(tag, fg=colour, bold=True) + click.style(f": {shortened(text)}", bold=True)


def _gutter(left: str = "", mark: str = "|") -> str:
    return click.style(f"{left:>{_MARGIN}} {mark}", fg="blue", bold=True)


def note(topic: str, text: str) -> str:
    indent = "\n" + " " * (_MARGIN + len(topic) + 5)
    return f"{_gutter(mark='=')} {click.style(topic, bold=True)}: " + shortened(text).replace("\n", indent)


def _source(location: Location | None, label: str | None, colour: str, mark: str = "^") -> list[str]:
    if location is None:
        return []
    place = f"{location}:{location.column}" if location.column else str(location)
    lines = [f"{' ' * _MARGIN}{click.style('-->', fg='blue', bold=True)} {shortened(place)}"]
    if shown := excerpt(location):
        carets = f"{mark * (shown.end - shown.start)} {printable(label or '')}".rstrip()
        lines += [
            _gutter(),
            f"{_gutter(str(location.line))} {printable(shown.text)}",
            f"{_gutter()} {' ' * shown.start}{click.style(carets, fg=colour, bold=True)}",
        ]
    elif label:
        lines.append(f"{_gutter()} {printable(label)}")
    return lines


def finding_lines(finding: Finding) -> list[str]:
    lines = [headline(f"error[{finding.kind}]", "red", finding.message)]
    lines += _source(finding.location, finding.label, "red")
    for related in finding.related:
        if related.location in (None, finding.location):
            lines.append(note("note", related.message))
        else:
            lines += _source(related.location, related.message, "blue", "-")
    if finding.counterexample:
        lines += [note(*each) for each in witness(finding.counterexample)]
    if finding.hint:
        lines.append(note("help", finding.hint))
    return [*lines, ""]


def error(message: str, location: Location | None = None) -> str:
    if location is None or excerpt(location) is None:
        return headline("error", "red", message)
    return "\n".join(
        [headline("error", "red", message.replace(f"{location}: ", "", 1)), *_source(location, None, "red")]
    )


def describe(result: Result, in_suite: bool = False) -> str:
    """In a suite, the text compares the status with `expect` and ends with an empty line."""
    if result.input_error:
        message = f"kernel `{result.name}`: {result.reason}" if in_suite else result.reason or ""
        return error(message, result.location) + "\n" * in_suite
    lines = [line for finding in result.findings for line in finding_lines(finding)]
    timing = click.style(f" ({result.seconds:.1f} s{', cached' if result.cached else ''})", dim=True)
    lines.append(headline(result.status, _COLOURS[result.status], verdict(result)) + timing)
    lines += _source(reason_place(result), None, "yellow") if result.reason else []
    lines += [note(*each) for each in notes_of(result)]
    return "\n".join(lines) + "\n" * in_suite


def summary(report: Report) -> str:
    counts = Counter("with bad input" if result.input_error else result.status for result in report.results)
    parts = [
        click.style(f"{counts[status]} {status}", fg=_COLOURS.get(status, "red"), bold=True)
        for status in (*_COLOURS, "with bad input")
        if counts[status]
    ]
    surprises = [result.name for result in report.results if result.input_error or result.status != result.expect]
    outcome = f"not as expected: {printable(some(surprises))}" if surprises else "all as expected"
    return f"{len(report.results)} checked: {', '.join(parts)}; {outcome}"


def rechecked(result: Result) -> str:
    if result.status == "proved":
        return f"{click.style('ok', fg='green', bold=True)}: {result.name}, {counted(len(result.theorems), 'theorem')}"
    return f"{click.style('failed', fg='red', bold=True)}: {result.name}: {result.reason}"
