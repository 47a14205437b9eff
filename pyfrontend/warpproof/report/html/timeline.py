"""Draws a fault of a PTX launch: a row for each group of threads that takes part, and one for each barrier."""

import linecache
import re
import textwrap
from collections.abc import Iterator, Sequence

from warpproof.report.html.markup import Markup, label, svg, tag
from warpproof.report.schema import BarrierState, Counterexample, Finding, Step
from warpproof.report.wording import counted

_WIDTH, _LEFT, _ROW, _TOP = 1040, 190, 74, 26
_BOX, _BOX_HEIGHT, _SIDE_BOX = 250, 42, 120
_MAX_STEPS, _MAX_PIPS = 8, 16
_SYNCHRONISES = re.compile(
    r"(?:^|[\s{;])((?:bar|barrier|fence|membar|mbarrier\.(?:arrive|try_wait|test_wait)"
    r"|(?:cp\.async(?:\.bulk)?|wgmma|tcgen05)\.(?:wait|commit))\b[\w.:]*|\w[\w.]*\.wait_(?:group|all))"
)


def _cut(text: str, width: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"


def _box(x: float, y: float, width: int, style: str, heading: str, detail: str) -> Markup:
    letters = (width - 12) * 10 // 67
    return tag(
        f"g.box.{style}",
        tag("title", f"{heading}\n{detail}"),
        tag("rect", x=x, y=y - _BOX_HEIGHT / 2, width=width, height=_BOX_HEIGHT, rx=5),
        label(x + 7, y - 4, _cut(heading, letters), ".heading"),
        label(x + 7, y + 13, _cut(detail, letters), ".code"),
    )


def _track(y: float, name: str, detail: str) -> list[Markup]:
    line = tag("line.track", x1=_LEFT, y1=y, x2=_WIDTH - 8, y2=y)
    return [line, label(0, y - 3, _cut(name, 26), ".heading"), label(0, y + 13, _cut(detail, 28), ".tick")]


def _actor(step: Step) -> tuple[str, str]:
    block = f"block {tuple(step.block)}"
    if len(step.threads) > 1:
        warps = sorted({thread // 32 for thread in step.threads})
        runs = f"{warps[0]} to {warps[-1]}" if len(warps) == warps[-1] - warps[0] + 1 else ", ".join(map(str, warps))
        name = f"warp {warps[0]}" if len(warps) == 1 else f"warps {runs}"
        return name, f"{len(step.threads)} threads, {block}"
    if step.thread is None:
        return block, "its start or exit"
    x, y, z = step.thread
    thread = f"thread {x}" if y == z == 0 else f"thread {(x, y, z)}"
    name = thread if step.warp is None else f"warp {step.warp}, {thread}"
    return name, f"async, {block}" if step.asynchronous else block


def _nearest(file: str, line: int, direction: int) -> tuple[int, str] | None:
    """The synchronising instruction that is next in the text of the function."""
    lines = linecache.getlines(file)
    for number in range(line + direction, len(lines) + 1 if direction > 0 else 0, direction):
        code = lines[number - 1].partition("//")[0] if number <= len(lines) else ""
        if re.search(r"\.(entry|func)\b", code):
            break
        if found := _SYNCHRONISES.search(code):
            return number, found[1]
    return None


def _step(step: Step, file: str, x: float, y: float, style: str) -> Iterator[Markup]:
    yield from _track(y, *_actor(step))
    size = f" of {counted(step.bytes, 'byte')}" if step.bytes else ""
    heading = f"{step.action}{size}" + (f", line {step.line}" if step.line else "")
    yield _box(x, y, _BOX, style, heading, step.instruction or "")
    sides = {-1: x - _SIDE_BOX - 12} | ({} if step.action == "wait" else {1: x + _BOX + 12})
    for direction, left in sides.items() if step.line else ():
        if near := _nearest(file, step.line or 0, direction):
            yield _box(left, y, _SIDE_BOX, "near", f"line {near[0]}", near[1])


def _barrier(barrier: BarrierState, x: float, y: float) -> Iterator[Markup]:
    yield from _track(y, barrier.name, f"barrier, block {tuple(barrier.block)}")
    expected = barrier.expected or 0
    arrivals = f"{barrier.arrived} of {counted(expected, 'arrival')}" if expected else "no arrivals"
    has_bytes = barrier.bytes_expected or barrier.bytes_delivered
    transfers = f"{barrier.bytes_delivered} of {barrier.bytes_expected} bytes" if has_bytes else ""
    yield _box(x, y, _BOX, "barrier", f"phase {barrier.phase}: {arrivals}", transfers)
    pips = min(expected, _MAX_PIPS if not has_bytes else 6)
    for pip in range(pips):
        is_in = (pip + 1) * expected <= barrier.arrived * pips
        yield tag(f"circle.pip{'.arrived' * is_in}", cx=x + _BOX - 12 - 13 * (pips - 1 - pip), cy=y + 10, r=4.5)


def _waits(finding: Finding, barriers: Sequence[BarrierState], steps: int, x: float, to: float) -> Iterator[Markup]:
    """The remarks of a finding are in the order of its steps, and name the barriers."""
    remarks = [finding.label or "", *(related.message for related in finding.related)]
    for row, remark in enumerate(remarks[:steps]):
        text, y = remark.replace("`", ""), _y(row)
        named = [n for n, barrier in enumerate(barriers) if f"{barrier.name}," in text]
        if len(named) == 1:
            turn = to - 24 - 16 * named[0]
            yield tag("path.link", d=f"M{x} {y}H{turn}V{_y(steps + named[0])}H{to - 1}l-7 -4m7 4l-7 4")
        else:
            for index, line in enumerate(textwrap.wrap(text.partition(" wait")[2].removeprefix("s"), 62)[:2]):
                yield label(x + 10, y - 6 + 20 * index, line, ".alarm")


def _y(row: int) -> float:
    return _TOP + _ROW * row + _ROW / 2


def timeline(finding: Finding, example: Counterexample) -> Markup | None:
    steps, barriers = example.steps[:_MAX_STEPS], example.barriers[:_MAX_STEPS]
    if len(steps) < 2 and not barriers and finding.kind != "deadlock":
        return None
    file = finding.location.file if finding.location else ""
    early, late = _LEFT + _SIDE_BOX + 22, _WIDTH - _SIDE_BOX - _BOX - 30
    last = _WIDTH - _BOX - 14
    is_pair = len(steps) == 2 and finding.kind != "deadlock"
    shapes: list[Markup] = [label(_WIDTH - 8, 14, "time →", ".tick", "end")]
    for row, step in enumerate(steps):
        is_second = is_pair and row == 1
        shapes += _step(step, file, late if is_second else early, _y(row), "other" if is_pair and not row else "fault")
    for row, barrier in enumerate(barriers, start=len(steps)):
        shapes += _barrier(barrier, last, _y(row))
    if is_pair:
        start, y = early + 30, _y(0) + _BOX_HEIGHT / 2
        what = "no proxy fence between them" if finding.kind == "fence" else "nothing orders them"
        shapes.append(tag("path.link.loose", d=f"M{start} {y}v22H{late + _BOX / 2}V{_y(1) - _BOX_HEIGHT / 2}"))
        shapes.append(label(start + 8, y + 17, what, ".alarm"))
    elif finding.kind == "deadlock":
        shapes += _waits(finding, barriers, len(steps), early + _BOX, last)
    height = _TOP + _ROW * (len(steps) + len(barriers))
    caption = "The replay's steps. Beside each, in grey, are the nearest barriers and fences in the text, if any."
    return tag("div.picture", tag("figure", tag("figcaption", caption), svg(_WIDTH, height, finding.message, shapes)))
