"""Regenerates obligations/ from the corpus's suites, and saves the counterexample of each faulty kernel."""

import argparse
import json
import os
import sys
from pathlib import Path

import msgspec
from warpproof.errors import WarpproofError
from warpproof.inputs.suite import Entry
from warpproof.report import terminal, wording
from warpproof.report.schema import Finding, Report, Result
from warpproof.run.batch import check_entries
from warpproof.run.kept import is_generated
from warpproof.run.options import Options
from warpproof.run.progress import Progress
from warpproof.run.targets import entries_of, select

ROOT = Path(__file__).resolve().parents[1]
# Each has a folder of its own under --out, since their kernels share names.
SUITES = {
    ROOT / "corpus/triton.toml": ".",
    ROOT / "corpus/ptx.toml": "ptx",
    ROOT / "corpus/equivalence.toml": "equivalence",
}
TRITON_FIELDS = ("dims", "tensors", "programs", "constants", "kernel", "buffer", "index", "size")


def saved(finding: Finding) -> dict:
    """Nothing in it depends on the machine or on the run."""
    place = finding.location and f"{os.path.relpath(finding.location.file, ROOT)}:{finding.location.line}"
    example = finding.counterexample
    if example and (mismatch := finding.mismatch):
        # The last digits of the two values depend on the machine's mathematical library.
        shape = {} if example.steps else {"tuple": wording.counterexample_tuple(example)}
        return {"kind": finding.kind, "location": place, **shape, "output": mismatch.output, "index": mismatch.index}
    if example and example.steps:
        witness = {"lines": example.lines, "schedule": example.schedule, "tensors": example.tensors}
        return {"kind": finding.kind, "location": place, "message": finding.message, **witness}
    return {
        "kind": finding.kind,
        "location": place,
        "tuple": example and wording.counterexample_tuple(example),
        "counterexample": example and {name: msgspec.to_builtins(getattr(example, name)) for name in TRITON_FIELDS},
    }


def save_counterexamples(report: Report, file: Path, is_whole: bool) -> None:
    found = {} if is_whole or not file.exists() else json.loads(file.read_text())
    for result in report.results:
        found[result.name] = [saved(finding) for finding in result.findings]
    file.write_text(json.dumps({name: found[name] for name in sorted(found) if found[name]}, indent=2) + "\n")


def remove_stale_files(report: Report, folder: Path) -> None:
    current = {Path(theorem.file).name for result in report.results for theorem in result.theorems}
    for file in folder.glob("*.lean"):
        if file.name not in current and is_generated(file):
            file.unlink()


def line_of(result: Result) -> str:
    if result.status != result.expect or result.input_error:
        return terminal.describe(result, in_suite=True)
    faults = [
        f"{fault['kind']} at {fault['location']}" + (f" with {fault['tuple']}" if "tuple" in fault else "")
        for fault in map(saved, result.findings)
    ]
    return f"{result.status:8} {result.name:24} {result.seconds:5.1f} s  {'; '.join(faults)}".rstrip()


def prove(entries: list[Entry], out: Path, flags: argparse.Namespace) -> Report:
    kernel_only = not all(entry.is_ptx for entry in entries)
    options = Options(timeout=flags.timeout, jobs=flags.jobs, out=out, cache=False, kernel_only=kernel_only)
    with Progress(len(entries)) as progress:

        def show(result: Result) -> None:
            with progress.finishing_one():
                terminal.echo(line_of(result))

        report = check_entries(entries, options, show, progress.update)
    if not flags.only:
        remove_stale_files(report, out)
    save_counterexamples(report, out / "counterexamples.json", is_whole=not flags.only)
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", type=Path, help="only this one")
    parser.add_argument("--out", type=Path, default=ROOT / "obligations")
    parser.add_argument("--only", action="extend", nargs="+", default=[], metavar="NAME")
    parser.add_argument("--jobs", type=int)
    # Generous, so that a slow machine writes the same files as a fast one.
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS")
    flags = parser.parse_args()
    suites = {suite: entries_of(str(suite)) for suite in ([flags.suite] if flags.suite else SUITES)}
    everything = [entry for entries in suites.values() for entry in entries]
    wanted = select(everything, flags.only, str(flags.suite or "the corpus"))
    report = Report()
    for suite, entries in suites.items():
        if chosen := [entry for entry in entries if entry in wanted]:
            report.results += prove(chosen, flags.out / SUITES.get(suite.resolve(), "."), flags).results
    terminal.echo(terminal.summary(report))
    return report.exit_code


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WarpproofError as error:
        sys.exit(f"error: {error}")
