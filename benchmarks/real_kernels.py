"""Verdicts, CPU time and peak memory on the library kernels of corpus/real/, beside SentryWard's on the same files."""

import argparse
import fnmatch
import json
import os
import resource
import statistics
import subprocess
import sys
from collections import defaultdict
from typing import NamedTuple

from real_programs import BUILT, ROOT, WARPPROOF, Kernel, build, digest
from tables import machine, print_table

SENTRYWARD = ROOT / "build/sentryward/bin/sentryward"
SECONDS, MIB = 90, 4096
DECIDED = ("proved", "refuted", "race_free", "potential_race", "not_wellsynced", "invalid_lifecycle")
OURS_ALONE = ("contents", "read_only_objects", "preconditions", "replicated_layouts")
OURS_IN_A_POINTER = ("bytes", "byte_offset", "displacement", "alignment")


class Outcome(NamedTuple):
    verdict: str
    seconds: float
    mib: float
    remark: str = ""

    @property
    def is_decided(self) -> bool:
        return self.verdict in DECIDED and self.seconds <= SECONDS and self.mib <= MIB


def run(command: list[object], limit: int | None = None) -> tuple[dict, float, float]:
    """The report, the CPU time of the process and all that it started, and the largest resident size among them."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        if limit:
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (limit, limit))
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return json.loads(output or "{}"), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def ours(kernel: Kernel, timeout: float) -> Outcome:
    flags = ["--json", "--no-cache", "--timeout", timeout, "--memory-limit-mib", MIB]
    report, seconds, mib = run([WARPPROOF, "check", kernel.ptx, "--input", kernel.input, *flags])
    [result] = report["results"]
    remark = result["findings"][0]["message"] if result["findings"] else result["reason"] or ""
    return Outcome(result["status"], seconds, max(mib, result["peak_mib"] or 0), remark)


def for_sentryward(launch: dict) -> dict:
    """It checks no bounds and refuses sizes. Contents become tables where a pointer leads to their start."""
    for run in launch.get("contents", []):
        pointers = [each for each in launch["declarations"] if each.get("object") == run["object"]]
        if len(pointers) == 1 and not pointers[0].get("byte_offset") and min(run["values"]) >= 0:
            place = {key: pointers[0].get(key, 0) for key in ("parameter", "offset")}
            table = {"shapes": [run["values"]], "element_type": run["element_type"]}
            launch.setdefault("shape_arrays", []).append(place | table)
    for pointer in launch.get("declarations", []) + launch.get("tma_descriptors", []):
        for key in OURS_IN_A_POINTER:
            pointer.pop(key, None)
    return {key: value for key, value in launch.items() if key not in OURS_ALONE}


def theirs(kernel: Kernel) -> Outcome:
    """It is slow, so its outcome is kept for as long as the files stay the same."""
    launch = json.dumps(for_sentryward(json.loads(kernel.input.read_text())))
    pin = (ROOT / "benchmarks/sentryward-requirements.txt").read_text()
    kept = BUILT / "sentryward" / f"{kernel.name}-{digest(kernel.ptx.read_text(), launch, pin, machine())}.json"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        (file := kept.with_suffix(".input")).write_text(launch)
        command = [SENTRYWARD, kernel.ptx, "--input", file, "--timeout", 20 * SECONDS, "--memory-limit-mib", MIB]
        report, seconds, mib = run(command, SECONDS)
        remark = next((each["message"] for each in report.get("diagnostics", [])), "")
        if report.get("result") == "invalid_input" and remark.startswith("$"):
            sys.exit(f"{file} is not in SentryWard's format: {remark}")
        verdict = report.get("result", "tool_failure")
        # The limit may end its native helper instead, and the kernel counts time more coarsely than it reports it.
        if verdict == "tool_failure" and seconds >= 0.9 * SECONDS:
            verdict = "out of time"
        kept.write_text(json.dumps(Outcome(verdict, seconds, mib, remark)))
    return Outcome(*json.loads(kept.read_text()))


def summarise(outcomes: dict[str, list[Outcome]]) -> None:
    groups = defaultdict(list)
    for name, pair in outcomes.items():
        groups[name.partition(".")[0]].append(pair)
    rows = [
        [library, len(pairs), *(sum(each.is_decided for each in tool) for tool in zip(*pairs, strict=True))]
        for library, pairs in [*groups.items(), ("all", list(outcomes.values()))]
    ]
    header = ["library", "kernels", "warpproof", "SentryWard"][: len(rows[0])]
    print_table(f"Decided within {SECONDS} s and {MIB} MiB", header, rows)
    both = [pair for pair in outcomes.values() if len(pair) == 2 and all(each.is_decided for each in pair)]
    if both:
        ratio = statistics.geometric_mean(own.seconds / peer.seconds for own, peer in both)
        print(
            f"\nOn the {len(both)} that both decide, warpproof takes {ratio:.2f} times the CPU time (geometric mean)."
        )
    alarms = [name for name, pair in outcomes.items() if pair in both and pair[0].verdict == "proved"]
    if alarms := [name for name in alarms if outcomes[name][1].verdict != "race_free"]:
        print(f"SentryWard reports a fault in {len(alarms)} that warpproof proves: {', '.join(alarms)}.")
    print()
    for name, (own, *_) in outcomes.items():
        if own.remark:
            print(f"- {name}: {own.remark}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="*", metavar="PATTERN", help="such as 'cutlass.sm100.*'")
    parser.add_argument("--skip", choices=["sentryward"])
    parser.add_argument("--timeout", type=float, default=SECONDS, help="by the clock; raise it on a busy machine")
    flags = parser.parse_args()
    print(f"Machine: {machine()}")
    # Compiling loads PyTorch, and a child's peak memory starts at its parent's.
    subprocess.run([sys.executable, ROOT / "benchmarks/real_programs.py"], check=True)
    if not (kernels := [kernel for kernel in build() if fnmatch.fnmatch(kernel.name, flags.only)]):
        parser.error(f"no kernel matches {flags.only}")
    outcomes = {each.name: [ours(each, flags.timeout), *([] if flags.skip else [theirs(each)])] for each in kernels}
    (BUILT / "results.json").write_text(json.dumps(outcomes, indent=1))
    rows = [
        [name, *(cell for each in pair for cell in (each.verdict, each.seconds, round(each.mib)))]
        for name, pair in outcomes.items()
    ]
    header = ["kernel", "warpproof", "s", "MiB", "SentryWard", "s", "MiB"][: len(rows[0])]
    print_table("CPU time of the whole process, with warpproof's cache off", header, rows)
    summarise(outcomes)


if __name__ == "__main__":
    main()
