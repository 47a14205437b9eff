"""The page: a table of the suite, then each entry, with those that need attention first."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

import click

from warpproof.report import terminal
from warpproof.report.html.markup import Content, Markup, prose, tag
from warpproof.report.html.source import Remark, listings
from warpproof.report.html.tiles import tile_picture
from warpproof.report.html.timeline import timeline
from warpproof.report.schema import Finding, Report, Result
from warpproof.report.wording import Note, notes_of, reason_place, shortened, verdict, witness

_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_MARKS = {"proved": "✓", "refuted": "✗", "inconclusive": "?"}
_CHECKS = ("bounds", "race", "synchronization", "lifetime", "equivalence")


def _is_surprise(result: Result) -> bool:
    return result.input_error or result.status != result.expect


def _badge(result: Result) -> Markup:
    return (
        tag("span.badge.refuted", "bad input")
        if result.input_error
        else tag(f"span.badge.{result.status}", result.status)
    )


def _notes(notes: Iterable[Note]) -> Markup:
    return tag("dl", ([tag("dt", topic), tag("dd", prose(text))] for topic, text in notes))


def _remarks(finding: Finding) -> Iterator[Remark]:
    if finding.location:
        yield Remark(finding.location, finding.label, "fault")
    yield from (Remark(each.location, each.message, "other") for each in finding.related if each.location)
    for step in finding.counterexample.steps if finding.counterexample else ():
        if step.source:
            yield Remark(step.source[-1], f"line {step.line} of the PTX", "other")


def _finding(finding: Finding) -> Markup:
    notes = [Note("note", each.message) for each in finding.related if not each.location]
    source, picture = listings(list(dict.fromkeys(_remarks(finding)))), None
    if example := finding.counterexample:
        notes += [note for note in witness(example) if note.topic != "source"]
        picture = timeline(finding, example) if example.steps else tile_picture(example, finding.picture)
    return tag(
        "article.finding",
        tag("h3", tag("span.kind", finding.kind.replace("_", " ")), prose(finding.message)),
        # PTX is harder to read than its picture, and Python easier.
        [picture, source] if example and example.steps else [source, picture],
        _notes(notes),
        finding.hint and tag("p.help", tag("strong", "Help: "), prose(finding.hint)),
    )


def _entry(number: int, result: Result, is_open: bool) -> Markup:
    place = reason_place(result)
    heading = f"`{result.name}` could not be checked" if result.input_error else verdict(result)
    return tag(
        "details.entry",
        tag("summary", _badge(result), tag("h2", prose(heading))),
        # A link to something inside a closed `details` opens it.
        tag(
            "div",
            map(_finding, result.findings),
            listings([Remark(place, None, "other")] if place else []),
            _notes(notes_of(result)),
            id=f"entry-{number}",
        ),
        open="" if is_open else None,
    )


def _row(number: int, result: Result, checks: Sequence[str]) -> Markup:
    statuses = map(result.checks.get, checks)
    goals = result.obligations
    remark = result.findings[0].message if result.findings else result.reason or ""
    return tag(
        "tr",
        tag("th", tag("a", result.name, href=f"#entry-{number}")),
        tag("td", _badge(result), tag("small", f"expected {result.expect}") if result.expect != "proved" else None),
        (tag(f"td.check.{each}", _MARKS[each], title=each) if each else tag("td") for each in statuses),
        tag("td.figure", f"{goals.proved}/{goals.total}" if goals.total > 1 else ""),
        tag("td.figure", "cached" if result.cached else f"{result.seconds:.1f} s"),
        tag("td.why", prose(remark if len(remark) <= 160 else f"{remark[:160]}…")),
    )


def _table(results: Sequence[Result]) -> Content:
    checks = [check for check in _CHECKS if any(check in result.checks for result in results)]
    head = [tag("th", "entry"), tag("th", "status"), *(tag("th.check", check) for check in checks)]
    head += [tag("th.figure", "goals"), tag("th.figure", "time"), tag("th")]
    rows = (_row(number, result, checks) for number, result in enumerate(results))
    return tag("div.table", tag("table", tag("thead", tag("tr", head)), tag("tbody", rows)))


def to_html(report: Report, title: str) -> str:
    results = sorted(report.results, key=lambda result: not _is_surprise(result))
    style = Markup(files(__package__).joinpath("page.css").read_text(encoding="utf-8"))
    head = tag("head", Markup(_HEAD), tag("title", f"warpproof: {shortened(title)}"), tag("style", style))
    header = tag(
        "header",
        tag("h1", tag("span.brand", "warpproof"), shortened(title)),
        tag("p", click.unstyle(terminal.summary(report))),
    )
    entries = (_entry(n, result, _is_surprise(result) or len(results) == 1) for n, result in enumerate(results))
    return f"<!doctype html>\n{tag('html', head, tag('body', header, _table(results), entries), lang='en').text}\n"
