"""The report as text for a person. Colours are dropped where the stream is not a terminal."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping

import click

from warpproof.errors import Location
from warpproof.report.excerpt import excerpt
from warpproof.report.schema import Counterexample, Finding, Report, Result

_COLOURS = {"proved": "green", "refuted": "red", "inconclusive": "yellow"}
_CLAIMS = {
    "bounds": "in bounds",
    "race": "free of races",
    "synchronization": "well synchronised",
    "lifetime": "within every lifetime",
    "equivalence": "equal to its reference",
}
_MARGIN = 4
_MAX_LISTED = 5
_MAX_CONTENTS = 200


def echo(text: str, error: bool = False) -> None:
    click.echo(text, err=error, color=False if os.environ.get("NO_COLOR") else None)


def _shortened(text: str) -> str:
    """With paths under the working directory made relative."""
    return re.sub(rf"(?<![\w./-]){re.escape(os.getcwd() + os.sep)}", "", text)


def _headline(tag: str, colour: str, text: str) -> str:
    return click.style(tag, fg=colour, bold=True) + click.style(f": {_shortened(text)}", bold=True)


def _gutter(left: str = "", mark: str = "|") -> str:
    return click.style(f"{left:>{_MARGIN}} {mark}", fg="blue", bold=True)


def _note(topic: str, text: str) -> str:
    indent = "\n" + " " * (_MARGIN + len(topic) + 5)
    return f"{_gutter(mark='=')} {click.style(topic, bold=True)}: " + _shortened(text).replace("\n", indent)


def _source(location: Location | None, label: str | None, colour: str, mark: str = "^") -> list[str]:
    if location is None:
        return []
    place = f"{location}:{location.column}" if location.column else str(location)
    lines = [f"{' ' * _MARGIN}{click.style('-->', fg='blue', bold=True)} {_shortened(place)}"]
    if shown := excerpt(location):
        carets = f"{mark * (shown.end - shown.start)} {label or ''}".rstrip()
        lines += [
            _gutter(),
            f"{_gutter(str(location.line))} {shown.text}",
            f"{_gutter()} {' ' * shown.start}{click.style(carets, fg=colour, bold=True)}",
        ]
    elif label:
        lines.append(f"{_gutter()} {label}")
    return lines


def _listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _assignments(values: Mapping[str, object]) -> str:
    return f"({', '.join(f'{name}={value}' for name, value in values.items())})"


def counterexample_tuple(example: Counterexample) -> str:
    """Such as `(seq_len=2051, BLOCK_M=64)`."""
    constants = {name: value for name, value in example.constants.items() if name not in example.dims}
    return _assignments({**example.dims, **constants})


def _launch_witness(example: Counterexample) -> list[str]:
    lines = []
    # The outermost position is in the kernel's own source.
    for source, line in {step.source[-1]: step.line for step in example.steps[:_MAX_LISTED] if step.source}.items():
        shown = excerpt(source)
        lines.append(_note("source", f"line {line} is {source}" + (f": {shown.text.strip()}" if shown else "")))
    if others := ["/".join(map(str, occurrence)) for occurrence in example.lines[1:]]:
        if len(others) > _MAX_LISTED:
            others[_MAX_LISTED:] = [f"{len(others) - _MAX_LISTED} more"]
        lines.append(_note("also at", f"line{'s' * (len(others) > 1 or '/' in others[0])} {_listed(others)}"))
    for name, cells in example.tensors.items():
        values = (f"{cell['value']:#0{2 + 2 * cell['bytes']}x} at byte {cell['offset']}" for cell in cells)
        lines.append(_note("contents", f"`{name}` holds {_listed(values)}"))
    return [*lines, _note("schedule", example.schedule or "")]


def _witness(example: Counterexample) -> list[str]:
    if example.steps:
        return _launch_witness(example)
    lines = [_note("counterexample", counterexample_tuple(example))] if example.dims or example.constants else []
    for name, contents in example.tensors.items():
        text = str(contents)
        shown = text if len(text) <= _MAX_CONTENTS else f"{text[:_MAX_CONTENTS]}... (--json has the rest)"
        lines.append(_note("contents", f"{name} = {shown}"))
    if example.programs:
        ids = _listed(str(tuple(program)) for program in example.programs)
        topic = "program" if len(example.programs) == 1 else "programs"
        lines.append(_note(topic, f"{ids} of `{example.kernel}`" if example.kernel else ids))
    if example.index is not None:
        size = "" if example.size is None else f", which has {_count(example.size, 'element')}"
        lines.append(
            _note("index", f"{example.index} of {f'`{example.buffer}`' if example.buffer else 'a buffer'}{size}")
        )
    return lines


def _finding(finding: Finding) -> list[str]:
    lines = [_headline(f"error[{finding.kind}]", "red", finding.message)]
    lines += _source(finding.location, finding.label, "red")
    for related in finding.related:
        if related.location in (None, finding.location):
            lines.append(_note("note", related.message))
        else:
            lines += _source(related.location, related.message, "blue", "-")
    if finding.counterexample:
        lines += _witness(finding.counterexample)
    if finding.hint:
        lines.append(_note("help", finding.hint))
    return [*lines, ""]


def _claim(result: Result) -> str | None:
    claims = [_CLAIMS.get(name, f"safe as to {name}") for name, status in result.checks.items() if status == "proved"]
    if not claims:
        return None
    if "synchronization" in result.checks:
        return f"{_listed(claims)} at this launch, for all contents and schedules"
    return _listed(claims) + (f" for all {_listed(result.inputs)}" if result.inputs else " for the given shapes")


def _verdict(result: Result) -> str:
    if result.status == "proved":
        return f"`{result.name}` is {_claim(result) or 'safe'}"
    if result.status == "refuted":
        return f"`{result.name}` has {_count(len(result.findings), 'fault')}"
    return f"`{result.name}` was neither proved nor refuted"


def _reason(result: Result) -> list[str]:
    if not result.reason:
        return []
    location = result.location
    if location is None and (start := re.match(r"(.+?):(\d+): ", result.reason)) and os.path.isfile(start[1]):
        location = Location(start[1], int(start[2]))
    return [*_source(location, None, "yellow"), _note("reason", result.reason.removeprefix(f"{location}: "))]


def _theorems(result: Result) -> list[str]:
    if not result.theorems:
        return []
    lines = []
    if result.status != "proved" and (claim := _claim(result)):
        lines.append(_note("proved", claim))
    if result.scope:
        lines.append(_note("scope", "; ".join(result.scope)))
    names = [theorem.name for theorem in result.theorems]
    if len(names) > _MAX_LISTED:
        names[_MAX_LISTED:] = [f"{len(names) - _MAX_LISTED} more"]
    lines.append(_note("theorem" if len(names) == 1 else "theorems", _listed(names)))
    lines += [_note("file", file) for file in dict.fromkeys(theorem.file for theorem in result.theorems)]
    is_native = any("._native." in axiom for theorem in result.theorems for axiom in theorem.axioms)
    lines.append(_note("checked by", "Lean's kernel and its compiler" if is_native else "Lean's kernel alone"))
    return lines + [_note("assumes", assumption) for assumption in result.assumptions]


def _kernels(result: Result) -> list[str]:
    if len({kernel.status for kernel in result.kernels}) == 1:
        names = _listed(f"`{kernel.name}`" for kernel in result.kernels)
        return [_note("kernel" if len(result.kernels) == 1 else "kernels", names)]
    return [
        _note("kernel", f"`{kernel.name}` is {kernel.status}" + (f": {kernel.reason}" if kernel.reason else ""))
        for kernel in result.kernels
    ]


def _goals(result: Result) -> list[str]:
    goals, lines = result.obligations, []
    if goals.total and "synchronization" not in result.checks:
        methods = ", ".join(f"{number} by {method}" for method, number in goals.by.items())
        lines.append(_note("goals", f"{goals.proved} of {goals.total} proved" + (f" ({methods})" if methods else "")))
    lines += [_note("open goal", goal) for goal in result.open_goals[:_MAX_LISTED]]
    if len(result.open_goals) > _MAX_LISTED:
        lines.append(_note("note", f"--json lists all {len(result.open_goals)} open goals"))
    if result.goal_files:
        lines.append(_note("help", f"to prove one yourself, see {result.goal_files[0]}"))
    return lines


def _caveats(result: Result) -> list[str]:
    lines = [_note("unchecked", sentence) for sentence in result.unchecked]
    if wraps := result.wraps_at:
        place = f" at {wraps.location}" if wraps.location else ""
        sizes = f"{_assignments(wraps.dims)}, a tensor of {wraps.elements:,} elements"
        lines.append(_note("warning", f"beyond the scope, an integer wraps{place} with {sizes}"))
    return lines + [_note("warning", warning) for warning in result.warnings]


def error(message: str, location: Location | None = None) -> str:
    if location is None or excerpt(location) is None:
        return _headline("error", "red", message)
    return "\n".join(
        [_headline("error", "red", message.replace(f"{location}: ", "", 1)), *_source(location, None, "red")]
    )


def describe(result: Result, in_suite: bool = False) -> str:
    """In a suite, the text compares the status with `expect` and ends with an empty line."""
    if result.input_error:
        message = f"kernel `{result.name}`: {result.reason}" if in_suite else result.reason or ""
        return error(message, result.location) + "\n" * in_suite
    lines = [line for finding in result.findings for line in _finding(finding)]
    timing = click.style(f" ({result.seconds:.1f} s{', cached' if result.cached else ''})", dim=True)
    lines.append(_headline(result.status, _COLOURS[result.status], _verdict(result)) + timing)
    lines += _reason(result)
    if result.expect != "proved":
        lines.append(_note("expected", result.expect))
    if result.status == "refuted" and (still_open := [c for c, s in result.checks.items() if s == "inconclusive"]):
        lines.append(_note("undecided", _listed(still_open)))
    lines += [*_kernels(result), *_theorems(result), *_goals(result), *_caveats(result)]
    return "\n".join(lines) + "\n" * in_suite


def summary(report: Report) -> str:
    counts = Counter("with bad input" if result.input_error else result.status for result in report.results)
    parts = [
        click.style(f"{counts[status]} {status}", fg=_COLOURS.get(status, "red"), bold=True)
        for status in (*_COLOURS, "with bad input")
        if counts[status]
    ]
    surprises = [result.name for result in report.results if result.input_error or result.status != result.expect]
    if len(surprises) > _MAX_LISTED:
        surprises[_MAX_LISTED:] = [f"{len(surprises) - _MAX_LISTED} more"]
    outcome = f"not as expected: {_listed(surprises)}" if surprises else "all as expected"
    return f"{len(report.results)} checked: {', '.join(parts)}; {outcome}"


def rechecked(result: Result) -> str:
    if result.status == "proved":
        return f"{click.style('ok', fg='green', bold=True)}: {result.name}, {_count(len(result.theorems), 'theorem')}"
    return f"{click.style('failed', fg='red', bold=True)}: {result.name}: {result.reason}"
