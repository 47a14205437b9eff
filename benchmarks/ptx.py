"""CPU time and peak memory of whole processes on large PTX launches: against SentryWard, and at ten times the size."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tables import machine, print_table

ROOT = Path(__file__).resolve().parents[1]
WARPPROOF = Path(sys.executable).with_name("warpproof")
SENTRYWARD = ROOT / "build/sentryward/bin/sentryward"
LOOPLESS = {"transpose"}

Files = tuple[Path, Path]


class Cost(NamedTuple):
    seconds: float
    mib: float


def launches(folder: Path, grid: int = 1, loop: int = 1) -> dict[str, Files]:
    folder = folder / f"{grid}-{loop}"
    script = [sys.executable, str(ROOT / "corpus/ptx/build.py"), "--large", str(folder)]
    subprocess.run([*script, "--grid", str(grid), "--loop", str(loop)], check=True, stdout=subprocess.DEVNULL)
    return {file.stem: (ROOT / f"corpus/ptx/built/{file.stem}.ptx", file) for file in sorted(folder.glob("*.json"))}


def run(command: list[str | Path]) -> tuple[Cost, dict]:
    """User and system time of the process and all that it started, and the largest resident size among them."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024), json.loads(output)


def ours(files: Files) -> Cost:
    cost, report = run([WARPPROOF, "check", files[0], "--input", files[1], "--json", "--no-cache", "--timeout", "900"])
    [result] = report["results"]
    if result["status"] != "proved":
        sys.exit(f"{files[1]} is {result['status']}: {result['reason']}")
    return Cost(cost.seconds, max(cost.mib, result["peak_mib"]))


def theirs(files: Files) -> Cost:
    # SentryWard checks no bounds, and refuses the sizes of buffers.
    launch, unsized = json.loads(files[1].read_text()), files[1].with_suffix(".unsized")
    for declaration in launch["declarations"]:
        declaration.pop("bytes", None)
    unsized.write_text(json.dumps(launch))
    cost, report = run([SENTRYWARD, files[0], "--input", unsized])
    if report["result"] != "race_free":
        sys.exit(f"SentryWard says {report['result']} of {files[1]}")
    return cost


def compare(base: dict[str, Files]) -> dict[str, Cost]:
    """warpproof runs before and after SentryWard, so that a busy moment costs both."""
    rows, costs, ratios = [], {}, []
    for name, files in base.items():
        before, peer, after = ours(files), theirs(files), ours(files)
        costs[name] = cost = Cost((before.seconds + after.seconds) / 2, max(before.mib, after.mib))
        ratios.append(cost.seconds / peer.seconds)
        rows.append([name, cost.seconds, round(cost.mib), peer.seconds, round(peer.mib), f"{ratios[-1]:.3f}"])
    header = ["launch", "warpproof s", "MiB", "SentryWard s", "MiB", "ratio"]
    print_table("CPU time of the whole process, with the cache off", header, rows)
    print(f"\nGeometric mean of the ratios: {statistics.geometric_mean(ratios):.3f}")
    return costs


def scale(folder: Path, costs: dict[str, Cost]) -> None:
    rows = []
    for what, larger in (("grid", launches(folder, grid=10)), ("loop", launches(folder, loop=10))):
        for name, base in costs.items():
            if what == "grid" or name not in LOOPLESS:
                cost = ours(larger[name])
                rows.append([name, what, cost.seconds, round(cost.mib), cost.seconds / base.seconds])
    print_table("Ten times the size", ["launch", "ten times the", "s", "MiB", "times as long"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip", choices=["sentryward", "scaling"])
    flags = parser.parse_args()
    print(f"Machine: {machine()}")
    with tempfile.TemporaryDirectory() as folder:
        base = launches(Path(folder))
        costs = {name: ours(files) for name, files in base.items()} if flags.skip == "sentryward" else compare(base)
        if flags.skip != "scaling":
            scale(Path(folder), costs)


if __name__ == "__main__":
    main()
