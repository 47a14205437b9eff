"""How a run is carried out, as opposed to what it checks."""

import math
import os
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import InputError

DEFAULT_TIMEOUT = 90.0
DEFAULT_MEMORY_LIMIT_MIB = 8192
_TYPICAL_WORKER_BYTES = 3 * 2**30


@dataclass(frozen=True)
class Options:
    timeout: float = DEFAULT_TIMEOUT
    """Seconds for each distinct kernel of an entry."""
    memory_limit_mib: int = DEFAULT_MEMORY_LIMIT_MIB
    jobs: int | None = None
    out: Path | None = None
    cache: bool = True
    kernel_only: bool = False

    def __post_init__(self) -> None:
        for name in ("timeout", "memory_limit_mib", "jobs"):
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                raise InputError(f"--{name.replace('_', '-')} must be a positive number, not {value:g}")

    @property
    def workers(self) -> int:
        """`jobs`, or as many as the processors and the memory can serve."""
        if self.jobs:
            return self.jobs
        processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        return max(1, min(processors, memory // _TYPICAL_WORKER_BYTES))
