"""What both benchmarks print with."""

import os
import platform
import statistics
from collections.abc import Iterable, Sequence

import psutil


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    cells = [list(header), *([f"{c:.1f}" if isinstance(c, float) else str(c) for c in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for row in cells:
        print(f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |", flush=True)


def spread(values: Sequence[float]) -> list[float]:
    """The median, the 90th percentile and the maximum."""
    ordered = sorted(values)
    return [float(statistics.median(ordered)), ordered[len(ordered) * 9 // 10], ordered[-1]]


def machine() -> str:
    return f"{platform.machine()}, {os.cpu_count()} processors, {psutil.virtual_memory().total / 2**30:.0f} GiB"
