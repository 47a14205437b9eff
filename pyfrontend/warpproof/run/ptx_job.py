"""What one worker does with a PTX entry: lower it, decide it or recall it, and keep its Lean file."""

import gc
import hashlib
import time

from warpproof.errors import InputError
from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.names import obligation_file
from warpproof.ptx.load import load
from warpproof.ptx.lowered import Lowered
from warpproof.purpose.claim import Claim, leave_open
from warpproof.purpose.tensors import Unbound
from warpproof.report.schema import Result
from warpproof.report.stages import Stages
from warpproof.run import cache
from warpproof.run.kept import keep_lean_file
from warpproof.run.options import Options
from warpproof.run.workers import Link
from warpproof.schedules.verdict import decide

_REFERENCE_SHARE = 0.4
"""Of the time that is left."""


def _key(entry: Entry, claim: Claim | None, with_sources: bool) -> str:
    files = [entry.resolve(entry.target), entry.resolve(entry.input or "")]
    parts: list[object] = [
        entry.name,
        entry.switches,
        files,
        [read_text(file) for file in files],
        toolchain().fingerprint,
    ]
    if claim:
        # The trace shows a change in whatever the reference imports, and a replay runs the text itself.
        source = entry.resolve(claim.call.target.rpartition(":")[0])
        parts += [claim, source.is_file() and source.read_bytes()]
    return hashlib.sha256(repr([parts, with_sources and cache.own_sources()]).encode()).hexdigest()


def _claim(entry: Entry, lowered: Lowered, deadline: float) -> Claim | Unbound:
    from warpproof.trace import preload

    try:
        preload()
    except InputError:
        return Unbound("reference_missing", "a reference needs PyTorch and Triton, which the `triton` extra installs")
    from warpproof.purpose.tracing import trace_claim

    try:
        return trace_claim(entry, lowered, (now := time.monotonic()) + (deadline - now) * _REFERENCE_SHARE)
    except Unbound as problem:
        return problem


def _decide(
    entry: Entry, lowered: Lowered, claim: Claim | None, key: str, options: Options, link: Link, stages: Stages
) -> cache.Record:
    # In the scratch folder, so that a worker that is killed leaves no unaudited file behind.
    file, deadline = obligation_file(entry, link.scratch), link.started + options.timeout
    result, subject = decide(entry.name, lowered, file=file, deadline=deadline, stages=stages)
    if claim:
        result.checks["equivalence"] = "inconclusive"
    if claim and subject:
        from warpproof.purpose.verdict import Comparison

        keep_lean_file(entry, result, file.read_text(encoding="utf-8"), key, options)
        link.secure(result)
        Comparison(claim, subject, result, deadline, stages).decide(file)
    lean = file.read_text(encoding="utf-8") if result.theorems else None
    return cache.Record(result=result, lean=lean, budget=options.timeout)


def check_ptx_entry(entry: Entry, options: Options, link: Link) -> Result:
    # The syntax of a kernel lives to the end, so collecting would only walk it.
    gc.set_threshold(50_000, 20, 100)
    stages = Stages(link.enter)
    with stages.stage("lower"):
        lowered = load(entry.resolve(entry.target), entry.resolve(entry.input or ""), entry.switches)
    link.claim(options.timeout, [("", lowered.entry)])
    traced = None
    if entry.reference:
        with stages.stage("trace"):
            traced = _claim(entry, lowered, link.started + options.timeout)
    claim = traced if isinstance(traced, Claim) else None
    key = _key(entry, claim, with_sources=options.cache)
    record = cache.load(key, options.timeout) if options.cache else None
    if record is None:
        record = _decide(entry, lowered, claim, key, options, link, stages)
        if options.cache:
            cache.store(key, record, time.monotonic() - link.started)
    else:
        record.result.cached = True
    result = record.result
    keep_lean_file(entry, result, record.lean, key, options)
    if isinstance(traced, Unbound):
        leave_open(result, traced.code, traced.message, traced.location)
    result.stages = stages.measured
    return result
