"""A launcher's kernels as PTX for one GPU at one shape, each with the input.json that describes its launch."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

from warpproof.compiled.describe import DescribedLaunch, describe
from warpproof.compiled.given import read_given
from warpproof.compiled.writes import written_parameters
from warpproof.errors import Unsupported
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.trace import preload


@dataclass(frozen=True)
class Compilation:
    launches: tuple[DescribedLaunch, ...]
    """The distinct ones, in the order of the launcher, with one for each configuration of an autotuner."""
    assumptions: tuple[str, ...]
    warnings: tuple[str, ...]
    gaps: tuple[Unsupported, ...]
    """Why some launches may be missing."""


def _compile(entry: Entry, deadline: float, first_config: bool) -> Compilation:
    from warpproof.trace.concrete import Request, trace_ptx

    scope = read_scope(read_arguments(entry.args), entry.assume, entry.max_elements)
    given = read_given(entry, scope)
    trace = trace_ptx(entry, scope, Request(given.inputs, given.contents, written_parameters, first_config), deadline)
    distinct: dict[tuple[str, str], DescribedLaunch] = {}
    for launch in (describe(each, given) for each in trace.launches):
        distinct.setdefault((launch.ptx, launch.input), launch)
    return Compilation(tuple(distinct.values()), trace.assumptions, given.warnings, trace.gaps)


def compile_launches(entry: Entry, deadline: float, first_config: bool = False) -> Compilation:
    """For the `ptx`, `at` and `contents` of the entry. `first_config` takes one configuration of each autotuner.

    `deadline` is on the clock of `time.monotonic`. Raises `InputError` and `Unsupported`.
    """
    preload()
    # In a process of its own: libraries remember the GPU and their tensors, and a compiler can abort.
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        try:
            return child.submit(_compile, entry, deadline, first_config).result()
        except BrokenProcessPool:
            raise Unsupported(f"the process that compiled the kernels for {entry.ptx} crashed") from None
