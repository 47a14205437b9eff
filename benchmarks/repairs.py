"""Repairs refuted kernels, and compares each patched launcher with a known fix under Triton's interpreter."""

import argparse
import ast
import itertools
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import libcst as cst
import msgspec
from tables import machine, print_table
from warpproof.inputs.suite import Entry, load_suite
from warpproof.repairs import edits
from warpproof.repairs.batch import repair_entries
from warpproof.repairs.code import argument, is_access, nodes, parse
from warpproof.repairs.workers import in_worker
from warpproof.run.options import Options
from warpproof.run.workers import use_one_thread

CORPUS = Path(__file__).parents[1] / "corpus" / "triton.toml"
_SAMPLES = 6


@dataclass
class Case:
    entry: Entry
    note: str = ""
    fixed: str | None = None
    """The text of a version that is known to be right."""
    samples: list[dict[str, Any]] = field(default_factory=list)


def _file(entry: Entry) -> Path:
    return entry.resolve(entry.target.rpartition(":")[0])


def listed_cases(folder: Path) -> Iterator[Case]:
    expected, samples = (json.loads((folder / name).read_text()) for name in ("expected.json", "samples.json"))
    for entry in load_suite(folder / "cases.toml"):
        if expected[entry.name].get("repairable"):
            own = samples[entry.name]
            yield Case(entry, "", _file(entry).read_text().replace(*own["fix"]), own["samples"])


def _without_mask(call: cst.Call) -> cst.Call:
    *first, last = [arg for arg in call.args if not (arg.keyword and arg.keyword.value in ("mask", "other"))]
    return call.with_changes(args=[*first, last.with_changes(comma=cst.MaybeSentinel.DEFAULT)])


def _faults(text: str) -> dict[str, list[tuple[ast.expr, edits.Change]]]:
    kernels = [function for function in nodes(parse(text), ast.FunctionDef) if function.decorator_list]
    every = [node for kernel in kernels for node in nodes(kernel, ast.expr)]
    conjunctions = [n for n in every if isinstance(n, ast.BinOp) and isinstance(n.op, ast.BitAnd)]
    bounds = [n for n in every if isinstance(n, ast.Compare) and isinstance(n.ops[0], ast.Lt)]
    return {
        "no mask": [
            (n, _without_mask) for n in every if isinstance(n, ast.Call) and is_access(n) and argument(n, "mask")
        ],
        "half a mask": [(n, edits.reduced_to(side)) for n in conjunctions for side in ("left", "right")],
        "<= for <": [(n, edits.compared("<=", ast.unparse(n.comparators[0]))) for n in bounds],
    }


def _samples(entry: Entry) -> list[dict[str, Any]]:
    from warpproof.reference.concrete import tensor_of
    from warpproof.reference.samples import Sampler
    from warpproof.trace import trace_launcher

    launcher = trace_launcher(entry, time.monotonic() + 600)
    sampler = Sampler(launcher)
    shapes = list(itertools.islice(filter(None, sampler.shapes()), 5 * _SAMPLES))
    found = [sample for dims in shapes if (sample := sampler.sample(dims, "mixed"))]
    return [
        {
            "dims": dict(zip(launcher.inputs, sample.dims, strict=True)),
            "tensors": {
                tensor.name: tensor_of(tensor, storage, sample.dims, in_doubles=True).tolist()
                for tensor, storage in zip(launcher.tensors, sample.storages, strict=True)
            },
        }
        for sample in found[:: max(1, len(found) // _SAMPLES)]
    ]


def seeded_cases(seed: int, scratch: Path) -> Iterator[Case]:
    """One fault in each proved kernel of the corpus. No reference is given, so nothing but the tests guides a patch."""
    for entry in load_suite(CORPUS):
        text, chance = _file(entry).read_text(), random.Random(f"{seed}{entry.name}")
        kinds = {kind: places for kind, places in _faults(text).items() if places}
        if entry.expect == "proved" and kinds and "autotune" not in text:
            kind = chance.choice(list(kinds))
            node, change = chance.choice(kinds[kind])
            file = scratch / f"{entry.name}.py"
            file.write_text(edits.edited(text, {node: change}) or text)
            target = f"{file}:{entry.target.rpartition(':')[2]}"
            yield Case(
                msgspec.structs.replace(entry, target=target, reference=None), f"{kind}, line {node.lineno}", text
            )


def _cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def _compared(pairs: list[dict[str, Any]], scratch: Path) -> list[str]:
    (scratch / "pairs.json").write_text(json.dumps(pairs))
    command = [sys.executable, Path(__file__).with_name("interpret_pairs.py"), scratch / "pairs.json"]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()


def measure(cases: list[Case], options: Options, scratch: Path) -> list[list[Any]]:
    rows: list[list[Any]] = []
    pairs = {}
    for case in cases:
        start = _cpu_seconds()
        (repair,) = repair_entries([case.entry], options).results
        print(f"{repair.name} {case.note}: {repair.status} {repair.reason or ''}\n{repair.diff}", file=sys.stderr)
        print(*(f"  {each.changes}: {each.reason}\n" for each in repair.rejected), sep="", end="", file=sys.stderr)
        spent = _cpu_seconds() - start
        if repair.status == "repaired" and case.fixed:
            samples = case.samples or in_worker("samples", lambda case=case: _samples(case.entry), options)
            texts = [repair.files[0].after, case.fixed]
            pairs[len(rows)] = {"entry": msgspec.to_builtins(case.entry), "texts": texts, "samples": samples}
        rows.append([repair.name, case.note, repair.status, len(repair.changes), len(repair.rejected), spent, ""])
    for number, verdict in zip(pairs, _compared(list(pairs.values()), scratch) if pairs else [], strict=True):
        rows[number][-1] = verdict
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, metavar="DIR", help="with cases.toml, expected.json and samples.json")
    parser.add_argument("--seeded", type=int, metavar="SEED", help="put one fault into each proved corpus kernel")
    parser.add_argument("--only", nargs="+")
    parser.add_argument("--timeout", type=float, default=Options().timeout)
    given = parser.parse_args()
    use_one_thread()
    from warpproof.trace import preload

    preload()
    with tempfile.TemporaryDirectory() as folder:
        if given.cases:
            cases = list(listed_cases(given.cases))
        elif given.seeded is not None:
            cases = list(seeded_cases(given.seeded, Path(folder)))
        else:
            cases = [Case(entry) for entry in load_suite(CORPUS) if entry.expect == "refuted"]
        cases = [case for case in cases if case.entry.name in (given.only or [case.entry.name])]
        rows = measure(cases, Options(timeout=given.timeout, jobs=1, cache=False), Path(folder))
    header = ["Kernel", "Fault", "Status", "Edits", "Rejected", "CPU s", "Results against the known fix"]
    print_table(f"Repairs on {machine()}", header, rows)
    counts = Counter(row[2] for row in rows)
    differing = sum(not row[-1].startswith("equal") for row in rows if row[-1])
    print(f"\n{counts['repaired']} of {counts['repaired'] + counts['refuted']} refuted kernels repaired", end="")
    print(f"; {differing} of {sum(bool(row[-1]) for row in rows)} compared patches differ from the known fix")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
