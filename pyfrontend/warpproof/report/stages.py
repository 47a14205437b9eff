"""Measures the wall time and the peak memory of each stage of a check."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from warpproof.processes import resident_mib
from warpproof.report.schema import Stage

_SAMPLE_SECONDS = 0.1


class Stages:
    """`with stages.stage("prove"): ...` adds to `measured["prove"]`. A nested stage counts in both."""

    def __init__(self, on_start: Callable[[str], None] | None = None) -> None:
        self.measured: dict[str, Stage] = {}
        self._on_start = on_start

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        if self._on_start:
            self._on_start(name)
        record = self.measured.setdefault(name, Stage())
        finished = threading.Event()

        def sample() -> None:
            record.peak_mib = max(record.peak_mib, round(resident_mib(os.getpid()), 1))

        def keep_sampling() -> None:
            while not finished.wait(_SAMPLE_SECONDS):
                sample()

        sampler = threading.Thread(target=keep_sampling, daemon=True)
        start = time.monotonic()
        sampler.start()
        try:
            yield
        finally:
            finished.set()
            sampler.join()
            if not record.peak_mib:
                sample()
            record.seconds = round(record.seconds + time.monotonic() - start, 3)
