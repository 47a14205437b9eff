"""A relaxation, for people."""

import os

import click

from warpproof.relaxation.outcome import Operation, Relaxation
from warpproof.report import terminal
from warpproof.report.wording import counted

_WIDEST_INSTRUCTION = 44


def _row(operation: Operation, several: bool) -> list[str]:
    ends = dict.fromkeys(operation.source[:1] + operation.source[-1:])
    source = " < ".join(f"{os.path.basename(each.file)}:{each.line}" for each in ends) or "-"
    text = operation.instruction.rstrip(";")
    if len(text) > _WIDEST_INSTRUCTION:
        text = text[: _WIDEST_INSTRUCTION - 3] + "..."
    launch = f", with {operation.input}" if several and operation.input else ""
    return [str(operation.line), source, text, "removed" if operation.removed else f"kept: {operation.reason}{launch}"]


def _table(relaxation: Relaxation) -> list[str]:
    ordered = sorted(relaxation.operations, key=lambda operation: not operation.removed)
    rows = [["line", "source", "operation", "outcome"], *(_row(each, len(relaxation.inputs) > 1) for each in ordered)]
    number, source, text = (max(len(row[column]) for row in rows) for column in range(3))
    lines = [f"{row[0]:>{number}}  {row[1]:<{source}}  {row[2]:<{text}}  {row[3]}" for row in rows]
    return [click.style(lines[0], bold=True), *lines[1:], ""]


def describe(relaxation: Relaxation) -> str:
    results = [terminal.describe(result) for result in relaxation.results]
    if relaxation.status != "proved":
        failed = [name for name, r in zip(relaxation.inputs, relaxation.results, strict=True) if r.status != "proved"]
        kernel = "the reduced kernel" if relaxation.operations else "the kernel"
        return "\n".join([*results, terminal.error(f"{kernel} is not proved with {failed[0]}, so nothing is written")])
    lines = [*(_table(relaxation) if relaxation.operations else []), *results]
    lines += [click.style("warning", fg="yellow", bold=True) + f": {each}" for each in relaxation.warnings]
    share = f"{len(relaxation.removed_lines)} of {counted(relaxation.candidates, 'operation')}"
    return "\n".join([*lines, f"removed {share}; {relaxation.output} holds only for {', '.join(relaxation.inputs)}"])
