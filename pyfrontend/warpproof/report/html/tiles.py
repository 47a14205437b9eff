"""Draws a fault of a Triton kernel twice: by the lanes of its tiles, and by the elements of its tensor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from warpproof.report.html.markup import Markup, label, prose, svg, tag
from warpproof.report.schema import Counterexample, Picture, Tile
from warpproof.report.wording import counted

_LEFT, _TOP = 34, 18
_ROW_OF_LANES = 32
_MAX_ROWS, _MAX_COLUMNS = 12, 32
_MEANINGS = {
    "first": "accessed",
    "second": "accessed by the second program",
    "bad": "outside the storage",
    "masked": "masked off",
    "idle": "in the tensor",
    "gap": "in the storage, but not in the tensor",
}
_RACE_MEANINGS = _MEANINGS | {"first": "accessed by the first program", "bad": "accessed by both"}


class _Cell(NamedTuple):
    row: int
    column: int
    style: str
    title: str
    is_witness: bool


def _grid(cells: Sequence[_Cell], rows: Sequence[int], columns: Sequence[int], description: str) -> Markup:
    """`rows` and `columns` label the axes."""
    side = 22 if len(columns) <= 16 and len(rows) <= 16 else 14 if len(columns) <= 32 else 11
    left = max(_LEFT, 7 * max(len(str(row)) for row in rows) + 10)
    every = 1 if side == 22 and abs(columns[-1]) < 100 else 8
    shapes = [
        tag(
            f"rect.cell.{cell.style}{'.witness' * cell.is_witness}",
            tag("title", cell.title),
            x=left + side * cell.column,
            y=_TOP + side * cell.row,
            width=side - 1,
            height=side - 1,
        )
        for cell in sorted(cells, key=lambda cell: cell.is_witness)
    ]
    across = (label(left + side * i + 2, _TOP - 5, str(n), ".tick") for i, n in enumerate(columns) if i % every == 0)
    down = (
        label(left - 5, _TOP + side * i + side / 2 + 3, str(n), ".tick", "end")
        for i, n in enumerate(rows)
        if side > 11 or i % 4 == 0
    )
    return svg(left + side * len(columns) + 24, _TOP + side * len(rows) + 3, description, across, down, shapes)


def _touched(tile: Tile) -> set[int]:
    rows = zip(tile.offsets, tile.enabled, strict=True)
    return {offset for offsets, masks in rows for offset, on in zip(offsets, masks, strict=True) if on}


def _trimmed(tile: Tile) -> Tile:
    """Without most of the rows at its end that are masked off altogether."""
    count = max(row for row, lanes in enumerate(tile.enabled) if any(lanes)) + 4
    return msgspec.structs.replace(tile, offsets=tile.offsets[:count], enabled=tile.enabled[:count])


class _Fault:
    def __init__(self, example: Counterexample, picture: Picture, index: int, size: int) -> None:
        self._name, self._index, self._size, self._picture = example.buffer, index, size, picture
        self._is_race = len(example.programs) > 1
        self._touched = [_touched(tile) for tile in picture.tiles]
        self._styles: set[str] = set()

    def _style(self, offset: int, side: int) -> str:
        is_shared = self._is_race and all(offset in touched for touched in self._touched)
        is_outside = not self._is_race and not 0 <= offset < self._size
        return "bad" if is_shared or is_outside else ("first", "second")[side]

    def _panel(self, caption: str, cells: list[_Cell], rows: Sequence[int], columns: Sequence[int]) -> Markup:
        self._styles |= {cell.style for cell in cells}
        return tag("figure", tag("figcaption", prose(caption)), _grid(cells, rows, columns, caption))

    def _lanes(self, tile: Tile, side: int) -> Markup:
        tile = _trimmed(tile)
        is_folded = len(tile.axes) < 2
        cells = []
        for row, offsets in enumerate(tile.offsets):
            for column, offset in enumerate(offsets):
                lane = list(tile.first)
                for axis, step in zip(tile.axes[::-1], (column, row), strict=False):
                    lane[axis] += step
                style = self._style(offset, side) if tile.enabled[row][column] else "masked"
                place = divmod(column, _ROW_OF_LANES) if is_folded else (row, column)
                cells.append(_Cell(*place, style, f"lane {lane}: element {offset}", lane == tile.lane))
        starts, width = [tile.first[axis] for axis in tile.axes] or [0], len(tile.offsets[0])
        if is_folded:
            rows, columns = range(starts[0], starts[0] + width, _ROW_OF_LANES), range(min(width, _ROW_OF_LANES))
        else:
            rows, columns = range(starts[0], starts[0] + len(tile.offsets)), range(starts[1], starts[1] + width)
        shown = dict(zip(tile.axes[::-1], (width, len(tile.offsets)), strict=False))
        part = "" if all(shown.get(axis, 1) == extent for axis, extent in enumerate(tile.shape)) else "part of "
        what = f"tile of {' × '.join(map(str, tile.shape))} lanes" if tile.shape else "scalar access"
        return self._panel(f"Program {tuple(tile.program)}: {part}its {what}", cells, rows, columns)

    def _pitch(self) -> tuple[int, int]:
        """The elements from one row of the drawing to the next, and how many of them the tensor has."""
        picture = self._picture
        axes = sorted((step, extent) for step, extent in zip(picture.strides, picture.shape, strict=True) if step)
        (step, extent), *outer = [axis for axis in axes if axis[1] > 1] or [(1, 1)]
        if pitch := next((each for each, _ in outer if each >= step * extent), 0):
            return pitch, step * extent
        for tile in picture.tiles:
            steps = [row[1] - row[0] for row in (tile.offsets[0], [row[0] for row in tile.offsets]) if len(row) > 1]
            if len(steps) == 2 and (pitch := max(steps)) > 1:
                return pitch, pitch
        return _MAX_COLUMNS, _MAX_COLUMNS

    def _element(self, offset: int, is_gap: bool) -> str | None:
        if sides := [side for side, touched in enumerate(self._touched) if offset in touched]:
            return self._style(offset, sides[0])
        if offset == self._index:
            return "bad"
        return ("gap" if is_gap else "idle") if 0 <= offset < self._size else None

    def _elements(self) -> Markup:
        pitch, used = self._pitch()
        row, column = divmod(self._index, pitch)
        top = max(row - _MAX_ROWS // 2, min(0, row))
        left = max(0, min(column - _MAX_COLUMNS // 2, pitch - _MAX_COLUMNS))
        columns = range(left, min(pitch, left + _MAX_COLUMNS))
        near = list(range(top, top + _MAX_ROWS))
        # The rows of the tensor that lie nearest, should the access be far from them.
        last = (self._size - 1) // pitch
        rows = sorted({*near, *([0] if row < 0 else range(max(0, last - 1), last + 1) if top > last else [])})
        styles = {(r, c): style for r in rows for c in columns if (style := self._element(r * pitch + c, c >= used))}
        rows = sorted({r for r, _ in styles})
        cells = [
            _Cell(rows.index(r), c - left, style, f"element {r * pitch + c}", (r, c) == (row, column))
            for (r, c), style in styles.items()
        ]
        shape = f" of shape {self._picture.shape}" if self._picture.shape else ""
        caption = f"`{self._name}`{shape}: {counted(self._size, 'element')} of storage, drawn in rows of {pitch}"
        return self._panel(caption, cells, [r * pitch for r in rows], range(left, max(c for _, c in styles) + 1))

    def _legend(self) -> Iterator[Markup]:
        for style, meaning in (_RACE_MEANINGS if self._is_race else _MEANINGS).items():
            if style in self._styles:
                yield tag("li", tag(f"span.swatch.{style}"), meaning)
        yield tag("li", tag("span.swatch.bad.witness"), f"element {self._index}, which the replay reached")

    def drawn(self) -> Markup:
        panels = [*(self._lanes(tile, side) for side, tile in enumerate(self._picture.tiles)), self._elements()]
        return tag("div.picture", tag("div.panels", panels), tag("ul.legend", self._legend()))


def tile_picture(example: Counterexample, picture: Picture | None) -> Markup | None:
    if example.index is None or example.size is None:
        return None
    return _Fault(example, picture or Picture(tiles=[]), example.index, example.size).drawn()
