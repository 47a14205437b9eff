"""Time and peak memory of each stage on corpus/triton.toml, and whole-process time against TileLens."""

import argparse
import json
import statistics
import subprocess
import sys
import time
import tomllib
from pathlib import Path

from tables import machine, print_table, spread
from warpproof.errors import WarpproofError
from warpproof.inputs.arguments import DTYPES, TensorValue, read_arguments
from warpproof.inputs.suite import Entry
from warpproof.report.schema import Report
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.run.targets import entries_of
from warpproof.spec.expr import evaluate

HERE = Path(__file__).resolve().parent
SUITE = str(HERE.parent / "corpus/triton.toml")
SANITIZER = HERE.parent / "build/tilelens/bin/tile-sanitizer"
RESULTS = HERE.parent / "build/bench.json"


def print_stages(report: Report) -> None:
    results = report.results
    stages = list(dict.fromkeys(name for result in results for name in result.stages))
    rows = [
        [result.name, result.status, result.seconds, round(result.peak_mib)]
        + [f"{s.seconds:.1f} / {s.peak_mib:.0f}" if (s := result.stages.get(name)) else "" for name in stages]
        for result in results
    ]
    print_table("Each entry; a stage shows seconds / peak MiB", ["entry", "status", "s", "MiB", *stages], rows)
    rows = []
    for name in stages:
        measured = [result.stages[name] for result in results if name in result.stages]
        rows.append([name, *spread([s.seconds for s in measured]), round(max(s.peak_mib for s in measured))])
    rows.append(["whole entry", *spread([r.seconds for r in results]), round(max(r.peak_mib for r in results))])
    print_table("Each stage", ["stage", "median s", "90th percentile s", "max s", "peak MiB"], rows)


def call_at(entry: Entry, dims: dict[str, int]) -> str:
    """The argument of launch_once.py."""
    signature = read_arguments(entry.args)
    sizes = [dims[name] for name in signature.inputs]
    file, _, function = entry.target.rpartition(":")
    tensors = {
        tensor.name: {"dtype": DTYPES[tensor.dtype], "shape": [evaluate(size, sizes) for size in tensor.shape]}
        for tensor in signature.tensors
    }
    constants = {name: value for name, value in signature.values.items() if not isinstance(value, TensorValue)}
    return json.dumps(
        {"file": str(entry.resolve(file)), "function": function, "tensors": tensors, "constants": constants}
    )


def wall_time(command: list[str]) -> float | None:
    """None if the command fails, since the time of a failure compares with nothing."""
    start = time.monotonic()
    run = subprocess.run(command, capture_output=True, text=True)
    seconds = time.monotonic() - start
    if run.returncode:
        last_words = (run.stderr or run.stdout).strip()[-300:]
        print(f"{Path(command[0]).name} exited with {run.returncode}: {last_words}", file=sys.stderr)
        return None
    return seconds


def compare(entry: Entry, dims: dict[str, int], repeats: int) -> list[float | None]:
    """The median time of warpproof and of TileLens. They take turns, so that a busy moment costs both."""
    commands = [
        [str(Path(sys.executable).with_name("warpproof")), "check", SUITE, "--only", entry.name, "--no-cache"],
        [str(SANITIZER), str(HERE / "launch_once.py"), call_at(entry, dims)],
    ]
    rounds = [[wall_time(command) for command in commands] for _ in range(repeats)]
    return [None if None in times else statistics.median(times) for times in zip(*rounds, strict=True)]


def print_comparison(times: dict[str, list[float | None]]) -> None:
    ratios = {name: ours / theirs for name, (ours, theirs) in times.items() if ours and theirs}
    rows = [
        [name, ours or "not proved", theirs or "failed", f"{ratios[name]:.2f}" if name in ratios else ""]
        for name, (ours, theirs) in times.items()
    ]
    header = ["entry", "warpproof, all shapes, s", "TileLens, one shape, s", "ratio"]
    print_table("Wall time of the whole process, with the cache off", header, rows)
    if ratios:
        print(f"\nMedian ratio: {statistics.median(ratios.values()):.2f}, over {len(ratios)} of {len(times)} entries")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="extend", nargs="+", default=[], metavar="NAME")
    parser.add_argument("--skip", choices=["stages", "tilelens"])
    parser.add_argument("--repeats", type=int, default=3, help="runs of each process in the comparison")
    flags = parser.parse_args()
    entries = entries_of(SUITE, only=flags.only)
    print(f"Machine: {machine()}")
    report, times = Report(), {}
    if flags.skip != "stages":
        report = check_entries(entries, Options(jobs=1, cache=False), lambda r: print(r.name, file=sys.stderr))
        print_stages(report)
    if flags.skip != "tilelens":
        shapes = tomllib.loads((HERE / "tilelens_cases.toml").read_text())
        times = {e.name: compare(e, shapes[e.name], flags.repeats) for e in entries if e.name in shapes}
        print_comparison(times)
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps({**json.loads(report.to_json()), "against_tilelens": times}, indent=2))
    return report.exit_code or int(any(ours is None for ours, _ in times.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WarpproofError as error:
        sys.exit(f"error: {error}")
