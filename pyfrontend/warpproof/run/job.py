"""What one worker does with one entry: trace it, decide it or recall it, and keep its Lean file."""

import gc
import time
from dataclasses import replace

from warpproof.decide import decide, obligation_file
from warpproof.inputs.suite import Entry
from warpproof.inputs.written import launcher_from_contract
from warpproof.lean.toolchain import toolchain
from warpproof.reference import trace_reference
from warpproof.report.schema import Result
from warpproof.report.stages import Stages
from warpproof.run import cache
from warpproof.run.kept import keep_lean_file
from warpproof.run.options import Options
from warpproof.run.provers import goal_folder, provers_of
from warpproof.run.workers import Link
from warpproof.spec.launcher import Launcher, Launches
from warpproof.trace import trace_launcher

_REFERENCE_SHARE = 0.2
"""Of the time that tracing the launcher leaves."""


def _claim_budget(launcher: Launcher, options: Options, link: Link) -> float:
    kernels = dict.fromkeys(
        (launch.module, launch.kernel.name)
        for path in launcher.paths
        for command in path.commands
        if isinstance(command, Launches)
        for launch in command.configs
    )
    budget = options.timeout * max(1, len(kernels))
    link.claim(budget, list(kernels))
    return budget


def _trace(entry: Entry, options: Options, link: Link) -> tuple[Launcher, float]:
    """The launcher, and the seconds that its kernels earn together."""
    deadline = link.started + options.timeout
    launcher = launcher_from_contract(entry) if entry.is_ttir else trace_launcher(entry, deadline)
    budget = _claim_budget(launcher, options, link)
    if launcher.gaps and time.monotonic() > deadline and budget > 2 * options.timeout:
        # The first attempt had the time of one kernel, since their number was unknown.
        launcher = trace_launcher(entry, link.started + budget - options.timeout / 2)
        budget = _claim_budget(launcher, options, link)
    return launcher, budget


def _check_all_shapes(entry: Entry, options: Options, link: Link) -> Result:
    # Derivations are millions of objects that live to the end, and collecting would walk them again and again.
    gc.set_threshold(50_000, 20, 100)
    stages = Stages(link.enter)
    with stages.stage("trace"):
        launcher, budget = _trace(entry, options, link)
        if entry.reference:
            limit = (now := time.monotonic()) + (link.started + budget - now) * _REFERENCE_SHARE
            launcher = replace(launcher, reference=trace_reference(entry, launcher, limit))
    kernel_only = options.kernel_only and not entry.native
    provers = provers_of(entry, options)
    key = cache.key_of(
        entry, launcher, kernel_only=kernel_only, library=toolchain().fingerprint, provers=provers.fingerprint
    )
    # The key has the reference's formulas. Without them it could miss a change in a module that the reference imports.
    uses_cache = options.cache and not (launcher.reference and launcher.reference.problem)
    record = cache.load(key, budget) if uses_cache else None
    if record is None:
        # In the scratch folder, so that a worker that is killed leaves no unaudited file behind.
        deadline = link.started + budget
        result = decide(
            entry,
            launcher,
            folder=link.scratch,
            kernel_only=kernel_only,
            deadline=deadline,
            stages=stages,
            provers=provers,
        )
        lean = obligation_file(entry, link.scratch).read_text(encoding="utf-8") if result.theorems else None
        record = cache.Record(result=result, lean=lean, budget=budget, goals=provers.open_goals)
        if uses_cache and not provers.has_asked:
            cache.store(key, record, time.monotonic() - link.started)
    else:
        record.result.cached = True
    keep_lean_file(entry, record.result, record.lean, key, options)
    goal_folder(entry, options).publish(record.goals, record.result)
    record.result.stages = stages.measured
    return record.result


def check_entry(entry: Entry, options: Options, link: Link) -> Result:
    if entry.ptx is None:
        return _check_all_shapes(entry, options, link)
    from warpproof.run.compiled_job import check_compiled_entry

    return check_compiled_entry(entry, options, link, _check_all_shapes)
