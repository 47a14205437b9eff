"""The source around a fault, with a remark under each line that takes part."""

import linecache
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warpproof.errors import Location
from warpproof.report.excerpt import excerpt
from warpproof.report.html.markup import Content, Markup, prose, tag
from warpproof.report.wording import shortened

_BEFORE, _AFTER = 5, 2
_MAX_WIDTH = 400


class Remark(NamedTuple):
    location: Location
    text: str | None
    style: str


def _row(number: str, content: Content, style: str = "") -> Markup:
    return tag(f"div.line{style}", tag("span.number", number), tag("span.text", content))


def _line(number: int, text: str, remarks: Sequence[Remark]) -> Iterator[Markup]:
    shown = excerpt(remarks[0].location) if remarks else None
    if shown is None:
        yield _row(str(number), text.rstrip().expandtabs(4)[:_MAX_WIDTH])
        return
    text, start, end = shown.text[:_MAX_WIDTH], shown.start, shown.end
    yield _row(str(number), [text[:start], tag("mark", text[start:end]), text[end:]], f".{remarks[0].style}")
    for remark in remarks:
        if remark.text:
            indent = f"margin-left:{min((excerpt(remark.location) or shown).start, 40)}ch"
            yield _row("", tag("span.remark", prose(remark.text), style=indent), f".{remark.style}")


def _listing(file: str, remarks: Sequence[Remark]) -> Markup:
    linecache.checkcache(file)
    lines = linecache.getlines(file)
    places = [remark.location.line for remark in remarks]
    wanted = {n for place in places for n in range(max(1, place - _BEFORE), min(len(lines), place + _AFTER) + 1)}
    while wanted and max(wanted) not in places and not lines[max(wanted) - 1].strip():
        wanted.remove(max(wanted))
    rows: list[Markup] = []
    for number in sorted(wanted):
        if rows and number - 1 not in wanted:
            rows.append(_row("⋮", ""))
        rows += _line(number, lines[number - 1], [remark for remark in remarks if remark.location.line == number])
    lost = (remark for remark in remarks if remark.location.line not in wanted)
    rows += [_row(str(each.location.line), prose(each.text or ""), f".{each.style}") for each in lost]
    return tag("figure.source", tag("figcaption", f"{shortened(file)}:{places[0]}"), tag("div.lines", rows))


def listings(remarks: Sequence[Remark]) -> list[Markup]:
    files = dict.fromkeys(remark.location.file for remark in remarks)
    return [_listing(file, [remark for remark in remarks if remark.location.file == file]) for file in files]
