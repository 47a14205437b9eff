"""Shows on standard error what the workers are doing, if that is a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from warpproof.run.workers import Activity

if TYPE_CHECKING:
    from rich.live import Live


class Progress:
    """It has no thread and draws only in `update`, since its process forks."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._live: Live | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._erase()

    def _erase(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    @contextmanager
    def finishing_one(self) -> Iterator[None]:
        """Clears the display, so that a result can be printed."""
        self._erase()
        yield
        self._done += 1

    def update(self, activities: Sequence[Activity]) -> None:
        if not sys.stderr.isatty():
            return
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        table = Table.grid(padding=(0, 2))
        for activity in activities:
            clock = f"{activity.seconds:.0f} of {activity.budget:g} s"
            table.add_row(Text(activity.stage.rjust(10), "bold cyan"), Text(activity.name), Text(clock, "dim"))
        if self._total > 1:
            table.add_row("", ProgressBar(self._total, self._done, width=30), f"{self._done} of {self._total} done")
        if self._live is None:
            self._live = Live(
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._live.start()
        self._live.update(table, refresh=True)
