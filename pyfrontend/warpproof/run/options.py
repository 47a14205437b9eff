"""How a run is carried out, as opposed to what it checks."""

import importlib.util
import math
import os
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import InputError

DEFAULT_TIMEOUT = 90.0
DEFAULT_MEMORY_LIMIT_MIB = 8192
GUIDES = ("policy", "heuristic", "none")
_TYPICAL_WORKER_BYTES = 3 * 2**30


def require(feature: str, extra: str, *modules: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise InputError(f"{feature} needs {module}; install the `{extra}` extra: pip install '.[{extra}]'")


@dataclass(frozen=True)
class Options:
    timeout: float = DEFAULT_TIMEOUT
    """Seconds for each distinct kernel of an entry."""
    memory_limit_mib: int = DEFAULT_MEMORY_LIMIT_MIB
    jobs: int | None = None
    out: Path | None = None
    cache: bool = True
    kernel_only: bool = False
    proofs: Path | None = None
    """The folder of open goals and their proofs."""
    prover: str | None = None
    """A Hugging Face model, by name or folder, or the URL of an endpoint."""
    prover_model: str | None = None
    guide: str | None = None
    """One of `GUIDES`, or the default."""

    def __post_init__(self) -> None:
        for name in ("timeout", "memory_limit_mib", "jobs"):
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                raise InputError(f"--{name.replace('_', '-')} must be a positive number, not {value:g}")
        if self.proofs and self.proofs.exists() and not self.proofs.is_dir():
            raise InputError(f"--proofs {self.proofs}: that is not a folder")
        if self.guide not in (None, *GUIDES):
            raise InputError(f"--guide must be one of {', '.join(GUIDES)}, not {self.guide}")
        if self.guide == "policy":
            require("--guide policy", "triton", "torch")
        if self.prover is not None or self.prover_model is not None:
            self._check_prover(self.prover or "")

    def _check_prover(self, prover: str) -> None:
        from warpproof.endpoint import Endpoint, is_url

        if is_url(prover):
            Endpoint(prover)
            require("--prover", "endpoint", "leanclient")
        elif self.prover_model is not None:
            raise InputError("--prover-model names a model of an endpoint; give the endpoint's URL with --prover")
        elif not prover or (prover.startswith(("/", ".", "~")) and not Path(prover).is_dir()):
            raise InputError(f"--prover '{prover}': expected a model's name, a folder that holds one, or a URL")
        else:
            require("--prover", "prover", "leanclient", "transformers", "torch")

    @property
    def goal_folder(self) -> Path | None:
        """Where the user wants open goals and their proofs, if anywhere."""
        return self.proofs or (self.out and self.out / "goals")

    @property
    def workers(self) -> int:
        """`jobs`, or as many as the processors and the memory can serve."""
        if self.jobs:
            return self.jobs
        processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        return max(1, min(processors, memory // _TYPICAL_WORKER_BYTES))
