"""`check --ptx` on every correct launcher of a folder, for each GPU, at the most ragged of its sample shapes.

The folder has a suite `cases.toml`, `expected.json` with the `status` of each case, and `samples.json` with its
`samples`, each of `dims` and of `tensors`, the contents of index tensors.
"""

import argparse
import json
import math
import resource
import sys
from pathlib import Path

import msgspec
from tables import machine, print_table
from warpproof.inputs.suite import PTX_TARGETS, load_suite
from warpproof.run.batch import check_entries
from warpproof.run.options import Options


def raggedness(sample: dict) -> tuple[int, int]:
    """How many sizes leave a partial tile, and then how large the shape is."""
    sizes = sample["dims"].values()
    return sum(size > 1 and size % 16 != 0 for size in sizes), math.prod(sizes)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", action="append", choices=PTX_TARGETS, help="default: all")
    parser.add_argument("--only", action="append", metavar="NAME")
    parser.add_argument("--timeout", type=float, default=300)
    given = parser.parse_args()
    expected, samples = (json.loads((given.folder / f"{name}.json").read_text()) for name in ("expected", "samples"))
    targets = given.target or PTX_TARGETS
    rows, proved = [], dict.fromkeys(targets, 0)
    for entry in load_suite(given.folder / "cases.toml"):
        if expected[entry.name]["status"] != "proved" or entry.name not in (given.only or [entry.name]):
            continue
        sample = max(samples[entry.name]["samples"], key=raggedness)
        row = [entry.name, ",".join(f"{name}={size}" for name, size in sample["dims"].items())]
        for target in targets:
            compiled = msgspec.structs.replace(entry, ptx=target, at=sample["dims"], contents=sample["tensors"])
            before = cpu_seconds()
            [result] = check_entries([compiled], Options(timeout=given.timeout, jobs=1, cache=False)).results
            row.append(f"{result.status}, {cpu_seconds() - before:.1f} s")
            proved[target] += result.status == "proved"
            problem = result.reason or "; ".join(finding.message for finding in result.findings)
            print(entry.name, target, row[-1], problem, file=sys.stderr)
        rows.append(row)
    print(machine())
    print_table("check --ptx", ["Launcher", "Shape", *(f"{target} (CPU time)" for target in targets)], rows)
    print("; ".join(f"{target}: {count} of {len(rows)} proved" for target, count in proved.items()))
    return int(any(count < len(rows) for count in proved.values()))


if __name__ == "__main__":
    sys.exit(main())
