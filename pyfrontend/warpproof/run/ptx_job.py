"""What one worker does with a PTX entry: lower it, decide it or recall it, and keep its Lean file."""

import gc
import hashlib
import time

from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.names import obligation_file
from warpproof.ptx.load import load
from warpproof.report.schema import Result
from warpproof.report.stages import Stages
from warpproof.run import cache
from warpproof.run.kept import keep_lean_file
from warpproof.run.options import Options
from warpproof.run.workers import Link
from warpproof.schedules.verdict import decide


def _key(entry: Entry, with_sources: bool) -> str:
    files = [entry.resolve(entry.target), entry.resolve(entry.input or "")]
    parts = [entry.name, entry.switches, files, [read_text(file) for file in files], toolchain().fingerprint]
    return hashlib.sha256(repr([parts, with_sources and cache.own_sources()]).encode()).hexdigest()


def check_ptx_entry(entry: Entry, options: Options, link: Link) -> Result:
    # The syntax of a kernel lives to the end, so collecting would only walk it.
    gc.set_threshold(50_000, 20, 100)
    stages = Stages(link.enter)
    with stages.stage("lower"):
        lowered = load(entry.resolve(entry.target), entry.resolve(entry.input or ""), entry.switches)
    link.claim(options.timeout, [("", lowered.entry)])
    key = _key(entry, with_sources=options.cache)
    record = cache.load(key, options.timeout) if options.cache else None
    if record is None:
        # In the scratch folder, so that a worker that is killed leaves no unaudited file behind.
        file = obligation_file(entry, link.scratch)
        result = decide(entry.name, lowered, file=file, deadline=link.started + options.timeout, stages=stages)
        lean = file.read_text(encoding="utf-8") if result.theorems else None
        record = cache.Record(result=result, lean=lean, budget=options.timeout)
        if options.cache:
            cache.store(key, record, time.monotonic() - link.started)
    else:
        record.result.cached = True
    result = record.result
    keep_lean_file(entry, result, record.lean, key, options)
    if entry.reference:
        result.checks["equivalence"] = "inconclusive"
        if result.status == "proved":
            result.status, result.code = "inconclusive", "not_proven"
            result.reason = "equivalence with the reference is not checked"
    result.stages = stages.measured
    return result
