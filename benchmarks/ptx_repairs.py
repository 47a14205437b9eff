"""How many faulty PTX kernels `repair` mends: those of a suite, or its correct ones with one operation deleted."""

import argparse
import fnmatch
import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from tables import machine, print_table
from warpproof.inputs.suite import Entry, load_suite
from warpproof.ptx.load import load
from warpproof.relaxation import removals
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import edited
from warpproof.relaxation.launch import read_source
from warpproof.repairs.ptx import repair_ptx
from warpproof.run.batch import check_entries
from warpproof.run.options import Options

CORPUS = Path(__file__).resolve().parents[1] / "corpus/ptx.toml"


def mutants(entry: Entry, folder: Path) -> Iterator[tuple[str, Entry]]:
    file = entry.resolve(entry.target)
    for removal in removals.removals(Code(load(file, entry.resolve(entry.input)))):
        name = f"{entry.name}_line{removal[0].origin.site.line}"
        (mutant := folder / f"{name}.ptx").write_text(edited(read_source(file), map(removals.deletion, removal)))
        yield removals.CATEGORIES[removal[0].kind], replace(entry, name=name, target=str(mutant))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", type=Path, default=CORPUS)
    parser.add_argument("--only", nargs="+", default=["*"], metavar="PATTERN")
    parser.add_argument("--delete", action="store_true", help="seed the faults, by deleting one operation at a time")
    parser.add_argument("--timeout", type=float, default=90, help="by the clock; raise it on a busy machine")
    flags = parser.parse_args()
    print(f"Machine: {machine()}")
    options, faulty, repaired = Options(timeout=flags.timeout, jobs=1), Counter(), Counter()
    wanted = "proved" if flags.delete else "refuted"
    entries = [each for each in load_suite(flags.suite) if any(fnmatch.fnmatch(each.name, p) for p in flags.only)]
    with tempfile.TemporaryDirectory() as folder:
        for entry in (each for each in entries if each.expect == wanted):
            for category, case in mutants(entry, Path(folder)) if flags.delete else [(None, entry)]:
                started = sum(os.times()[:4])
                (result,) = check_entries([case], options).results
                if result.status == "refuted":
                    patch = repair_ptx(case, result, options, time.monotonic() + 3 * flags.timeout)
                    kind = category or result.findings[0].kind
                    faulty[kind] += 1
                    repaired[kind] += patch is not None
                    changes = " ".join(patch.changes) if patch else "No patch."
                    print(f"{case.name} ({kind}, {sum(os.times()[:4]) - started:.0f} CPU s): {changes}", flush=True)
    rows = [[kind, count, repaired[kind]] for kind, count in sorted(faulty.items())]
    header = ["deleted" if flags.delete else "fault", "refuted", "repaired"]
    print_table("Patches that are proved", header, [*rows, ["all", faulty.total(), repaired.total()]])


if __name__ == "__main__":
    main()
