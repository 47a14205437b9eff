"""Hands the entries to the cluster, and keeps what comes back where a local run would."""

import hashlib
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import redirect_stdout
from pathlib import Path

from warpproof.cluster.connection import connected
from warpproof.cluster.node import Answer, CheckerLost, check_on_node, moved
from warpproof.cluster.shipment import Shipment, files_under, pack
from warpproof.cluster.software import versions
from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.lean.storage import cache_folder, write_atomically
from warpproof.report.schema import Report, Result
from warpproof.report.wording import listed
from warpproof.run.batch import Collector
from warpproof.run.options import Options
from warpproof.run.provers import goal_folder
from warpproof.run.workers import Activity, failure

_RETRIES = 3
_POLL_SECONDS = 0.2


def _open(name: str, reason: str) -> Result:
    return Result(name=name, status="inconclusive", reason=reason, code="tool_failure")


def accept(answer: Answer, entry: Entry, shipment: Shipment, options: Options) -> Result:
    """Writes the files of an answer, unless it is about other code than the driver has."""
    result = answer.result
    ours = versions(name for name in answer.versions if name == "warpproof" or not shipment.has_module(name))
    if different := [f"`{name}`" for name, version in ours.items() if version not in (None, answer.versions[name])]:
        return _open(result.name, f"the node that checked it has another version of {listed(different)}, or none")
    out = options.out or cache_folder() / "theorems" / hashlib.sha256(repr(answer.files).encode()).hexdigest()[:16]
    folders = {"out": out, "goals": goal_folder(entry, options).path.parent}
    for name, data in answer.files.items():
        folder, *rest = Path(name).parts
        file = folders[folder].joinpath(*rest)
        try:
            if data is None:
                file.unlink(missing_ok=True)
            else:
                write_atomically(file, data)
        except OSError as error:
            return failure(result.name, InputError(f"cannot write {file}: {error.strerror}"))
    for folder, path in folders.items():
        result = moved(result, str(Path(answer.scratch, folder)), str(path))
    return result


def check_on_cluster(
    address: str,
    entries: Sequence[Entry],
    options: Options,
    on_result: Callable[[Result], None] = lambda result: None,
    on_activity: Callable[[Sequence[Activity]], None] = lambda activities: None,
) -> Report:
    """As `check_entries`. An entry whose worker or node dies starts again elsewhere."""
    collector = Collector(entries, options, on_result)
    shipment = pack(entries)
    waiting = list(entries)[::-1]
    running: dict[Future[Answer], Entry] = {}
    # Ray prints its news, such as the death of a worker, where the report belongs.
    with redirect_stdout(sys.stderr), connected(address) as ray:
        task = ray.remote(num_cpus=1, max_retries=_RETRIES, retry_exceptions=[CheckerLost])(check_on_node)
        shared = ray.put(shipment)
        while waiting or running:
            while waiting and len(running) < (options.jobs or len(entries)):
                entry = waiting.pop()
                goals = files_under(goal_folder(entry, options).path)
                running[task.remote(entry, options, shared, goals).future()] = entry
            on_activity([])
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                entry = running.pop(future)
                if error := future.exception():
                    cause = str(error).strip().rpartition("\n")[2] or type(error).__name__
                    collector.add(_open(entry.name, f"the cluster failed to check it: {cause}"))
                else:
                    collector.add(accept(future.result(), entry, shipment, options))
    return collector.report()
