"""How many kernels of the libraries in corpus/libraries/ are proved, refuted and open, and at what cost."""

import argparse
import dataclasses
import fnmatch
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import msgspec
from tables import machine, print_table, spread
from warpproof.errors import InputError, WarpproofError
from warpproof.goals.generate import NO_HINTS, Generator, launches_of
from warpproof.inputs.suite import Entry, load_suite
from warpproof.lean.storage import write_atomically
from warpproof.report.schema import KernelResult, Obligations, Report, Result
from warpproof.run.batch import check_entries
from warpproof.run.options import DEFAULT_TIMEOUT, Options
from warpproof.run.workers import Link, Task, run_tasks
from warpproof.trace import trace_launcher

ROOT = Path(__file__).resolve().parents[1]
MANIFESTS = ROOT / "corpus/libraries"
WORST_FIRST = ["refuted", "inconclusive", "proved"]
COUNTING_SECONDS = 900.0


def library_of(result: Result) -> str:
    return result.name.partition(".")[0]


def kernel_verdicts(results: Sequence[Result], reached: Mapping[str, Sequence[str]]) -> list[KernelResult]:
    """The worst verdict on each kernel. `reached` has the names of the kernels that each entry should launch."""
    verdicts = defaultdict(list)
    for result in results:
        for kernel in result.kernels:
            reason = kernel.reason or result.reason
            verdicts[kernel.module, kernel.name].append(msgspec.structs.replace(kernel, reason=reason))
    for result in results:
        for name in set(reached.get(result.name, ())) - {kernel.name for kernel in result.kernels}:
            # The module of a kernel that was not traced is unknown, so every kernel of its name is open.
            for module, _ in [key for key in verdicts if key[1] == name] or [("", name)]:
                reason = f"not traced: {result.reason or 'no path reaches it'}"
                verdicts[module, name].append(
                    KernelResult(name=name, module=module, status="inconclusive", reason=reason)
                )
    return [min(found, key=lambda kernel: WORST_FIRST.index(kernel.status)) for found in verdicts.values()]


def kind_of(reason: str | None) -> str:
    """The reason without its places and numbers, so that like ones count together."""
    text = re.sub(r"(at )?\(?\S+\.py:\d+(:\d+)?\)?:? ?", "", (reason or "no reason given").partition("\n")[0])
    return re.sub(r"\b\d+\b", "N", text).strip()[:100]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "none"


def was_cut_short(result: Result) -> bool:
    """Whether the check may have ended before every launch had its goals."""
    reasons = [result.reason, *(kernel.reason for kernel in result.kernels)]
    is_late = any(re.search(r"\btime\b", reason or "") for reason in reasons)
    return result.status == "inconclusive" and (is_late or not result.obligations.total)


def count_goals(entry: Entry, link: Link) -> Result:
    """Generates the goals and proves none. Those that justify hints are missing, so the number is a lower bound."""
    deadline = link.started + COUNTING_SECONDS
    launcher = trace_launcher(entry, deadline)
    generator = Generator(launcher, deadline)
    goals = [generator.goals(path, launch, (), NO_HINTS) for path in launcher.paths for launch in launches_of(path)]
    total = 1 + sum(len(each.obligations) for each in goals)
    return Result(name=entry.name, status="inconclusive", obligations=Obligations(total=total))


def count_unfinished(results: Sequence[Result], entries: Sequence[Entry], options: Options) -> None:
    """Else an entry that is killed, or stops early, would raise the share of obligations that are proved."""
    unfinished = {result.name: result for result in results if was_cut_short(result)}
    tasks = [Task(entry.name, partial(count_goals, entry)) for entry in entries if entry.name in unfinished]
    for counted in run_tasks(tasks, dataclasses.replace(options, timeout=COUNTING_SECONDS)):
        goals = unfinished[counted.name].obligations
        goals.total = max(goals.total, counted.obligations.total)


def print_report(results: Sequence[Result]) -> None:
    reached = json.loads((MANIFESTS / "kernels.json").read_text())
    groups = {name: [r for r in results if library_of(r) == name] for name in dict.fromkeys(map(library_of, results))}
    kernels = {name: kernel_verdicts(group, reached) for name, group in groups.items()}
    reasons = {
        name: Counter(kind_of(kernel.reason) for kernel in found if kernel.status == "inconclusive")
        for name, found in kernels.items()
    }
    if len(groups) > 1:
        groups["all"], kernels["all"] = list(results), [kernel for found in kernels.values() for kernel in found]

    rows = []
    for name, found in kernels.items():
        count = Counter(kernel.status for kernel in found)
        decided = share(count["proved"] + count["refuted"], len(found))
        rows.append([name, len(groups[name]), count["proved"], count["refuted"], count["inconclusive"], decided])
    print_table("Kernels", ["library", "entries", "proved", "refuted", "inconclusive", "decided"], rows)

    rows = [[name, number, reason] for name, count in reasons.items() for reason, number in count.most_common()]
    print_table("Inconclusive kernels, by reason", ["library", "kernels", "reason"], rows)

    methods = sorted({method for result in results for method in result.obligations.by})
    rows = []
    for name, group in groups.items():
        goals = [result.obligations for result in group if result.status != "refuted"]
        proved = share(sum(g.proved for g in goals), sum(g.total for g in goals))
        rows.append([name, proved, *(sum(g.by.get(method, 0) for g in goals) for method in methods)])
    print_table("Obligations of the entries that are not refuted", ["library", "proved", *methods], rows)
    if uncounted := [result.name for result in results if not result.obligations.total]:
        print(f"\nThe obligations of these entries could not be counted: {', '.join(uncounted)}")

    rows = []
    for name, group in groups.items():
        if fresh := [result for result in group if not result.cached]:
            times = [r.seconds / max(1, len(r.kernels)) for r in fresh for _ in range(max(1, len(r.kernels)))]
            rows.append([name, len(fresh), *spread(times), round(max(result.peak_mib for result in fresh))])
    header = ["library", "entries", "median s", "90th percentile s", "max s", "peak MiB"]
    print_table("Time per kernel (an entry's time over its kernels), cached entries left out", header, rows)


def chosen(patterns: Sequence[str]) -> list[Entry]:
    entries = [entry for manifest in sorted(MANIFESTS.glob("*.toml")) for entry in load_suite(manifest)]
    for pattern in patterns:
        if not fnmatch.filter([entry.name for entry in entries], pattern):
            raise InputError(f"no entry matches `{pattern}`")
    return [entry for entry in entries if any(fnmatch.fnmatch(entry.name, p) for p in patterns or ["*"])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="extend", nargs="+", default=[], metavar="NAME", help="or a pattern: 'fla.*'")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--timeout", type=float, default=DEFAULT_TIMEOUT, metavar="SECONDS")
    parser.add_argument("--memory-limit-mib", type=int, default=4096, metavar="N")
    parser.add_argument("--no-cache", action="store_true")
    parser.add_argument("--results", type=Path, default=ROOT / "build/bench-libraries.json", metavar="FILE")
    parser.add_argument("--resume", action="store_true", help="keep what FILE holds, and check only the other entries")
    parser.add_argument("--show", action="store_true", help="print the tables of FILE, and check nothing")
    flags = parser.parse_args()
    entries, report = chosen(flags.only), Report()
    if (flags.resume or flags.show) and flags.results.exists():
        report = msgspec.json.decode(flags.results.read_bytes(), type=Report)
    done = {result.name for result in report.results}

    def keep(result: Result) -> None:
        report.results.append(result)
        write_atomically(flags.results, report.to_json().encode())
        reason = (result.reason or "").partition("\n")[0][:150]
        print(f"{result.status:12} {result.name:45} {result.seconds:6.1f} s  {reason}".rstrip(), file=sys.stderr)

    if not flags.show:
        options = Options(flags.timeout, flags.memory_limit_mib, flags.jobs, cache=not flags.no_cache)
        check_entries([entry for entry in entries if entry.name not in done], options, keep)
        count_unfinished(report.results, entries, options)
        write_atomically(flags.results, report.to_json().encode())
    names = {entry.name for entry in entries}
    results = [result for result in report.results if result.name in names]
    print(f"Machine: {machine()}. {len(results)} of {len(entries)} entries; the results are in {flags.results}")
    print_report(results)


if __name__ == "__main__":
    try:
        main()
    except WarpproofError as error:
        sys.exit(f"error: {error}")
