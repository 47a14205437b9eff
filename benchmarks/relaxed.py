"""The share of synchronisation that `relax` removes from the library kernels of corpus/real/."""

import argparse
import fnmatch
import os
from collections import Counter, defaultdict
from pathlib import Path

from real_programs import BUILT, build
from tables import machine, print_table
from warpproof.inputs.suite import Entry, load_suite
from warpproof.relaxation.job import relax
from warpproof.relaxation.launch import Unfinished
from warpproof.relaxation.outcome import Relaxation
from warpproof.relaxation.search import NOT_RUN
from warpproof.run.options import Options

CATEGORIES = ("barrier", "wait", "commit", "arrival")


def share(removed: int, candidates: int) -> str:
    return f"{removed} of {candidates}" + (f" ({removed / candidates:.0%})" if candidates else "")


def tally(relaxations: list[Relaxation], category: str | None = None) -> str:
    run = [each for relaxation in relaxations for each in relaxation.operations if each.code != NOT_RUN]
    chosen = [each for each in run if category in (None, each.category)]
    return share(sum(each.removed for each in chosen), len(chosen))


def is_short(relaxation: Relaxation) -> bool:
    return any("pipeline stage" in warning for warning in relaxation.warnings)


def measure(entry: Entry, folder: Path, options: Options, replays: bool) -> Relaxation:
    started = sum(os.times()[:4])
    try:
        relaxation = relax([entry], folder / f"{entry.name}.ptx", options, replays=replays)
    except Unfinished as error:
        relaxation = Relaxation(status="inconclusive", warnings=[str(error)])
    (folder / f"{entry.name}.json").write_text(relaxation.to_json())
    outcome = tally([relaxation]) if relaxation.status == "proved" else relaxation.status
    print(f"{entry.name}: {outcome}, {sum(os.times()[:4]) - started:.0f} CPU s", flush=True)
    return relaxation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=["*"], metavar="PATTERN", help="such as 'cutlass.sm100.*'")
    parser.add_argument("--suite", type=Path, help="other PTX kernels than those of corpus/real/")
    parser.add_argument("--faults", action="store_true", help="also replay the fault of each operation that stays")
    parser.add_argument("--timeout", type=float, default=90, help="by the clock; raise it on a busy machine")
    flags = parser.parse_args()
    print(f"Machine: {machine()}")
    if not flags.suite:
        build()
    suite = load_suite(flags.suite or BUILT / "suite.toml")
    if not (entries := [each for each in suite if any(fnmatch.fnmatch(each.name, only) for only in flags.only)]):
        parser.error(f"no kernel matches {' '.join(flags.only)}")
    (folder := BUILT / "relaxed").mkdir(parents=True, exist_ok=True)
    options = Options(timeout=flags.timeout, jobs=1)
    groups = defaultdict(list)
    for entry in entries:
        if (relaxation := measure(entry, folder, options, flags.faults)).status == "proved":
            groups[entry.name.partition(".")[0]].append(relaxation)
    proved = [each for group in groups.values() for each in group]
    rows = [
        [name, len(group), tally(group), *(tally(group, each) for each in CATEGORIES), sum(map(is_short, group))]
        for name, group in [*groups.items(), ("all", proved)]
    ]
    header = ["library", "kernels", "removed", *(f"{each}s" for each in CATEGORIES), "warned of short launch"]
    print_table("Operations that the launch runs", header, rows)
    kept = Counter(each.code for relaxation in proved for each in relaxation.operations if not each.removed)
    print(f"\nKept: {', '.join(f'{count} {code}' for code, count in kept.most_common())}.")
    print(f"{len(entries) - len(proved)} of {len(entries)} kernels are not proved, and not counted. Files: {folder}")


if __name__ == "__main__":
    main()
