"""CPU time and peak memory of whole processes on large PTX launches: against SentryWard, at ten times the size, and
with a reference."""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from tables import machine, print_table

ROOT = Path(__file__).resolve().parents[1]
WARPPROOF = Path(sys.executable).with_name("warpproof")
SENTRYWARD = ROOT / "build/sentryward/bin/sentryward"
LOOPLESS = {"transpose"}
BUILT = ROOT / "corpus/ptx/built"
SHARED_PROOFS = {
    "rowdot": ("(a * x).sum(dim=1)", {"a": [8, 64], "x": [64], "y": [8]}),
    "sgemm": ("a @ b", {"a": [32, 48], "b": [48, 32], "c": [32, 32]}),
    "transpose": ("x.t().contiguous()", {"x": [70, 50], "y": [50, 70]}),
}
"""What both tools prove equal: the reference, and the shapes of the inputs and then of the output."""

Files = tuple[Path, Path]


class Cost(NamedTuple):
    seconds: float
    mib: float


def launches(folder: Path, grid: int = 1, loop: int = 1) -> dict[str, Files]:
    folder = folder / f"{grid}-{loop}"
    script = [sys.executable, str(ROOT / "corpus/ptx/build.py"), "--large", str(folder)]
    subprocess.run([*script, "--grid", str(grid), "--loop", str(loop)], check=True, stdout=subprocess.DEVNULL)
    return {file.stem: (BUILT / f"{file.stem}.ptx", file) for file in sorted(folder.glob("*.json"))}


def run(command: list[str | Path], environment: dict[str, str] | None = None) -> tuple[Cost, dict]:
    """User and system time of the process and all that it started, and the largest resident size among them."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024), json.loads(output)


def check(*words: str | Path) -> Cost:
    cost, report = run([WARPPROOF, "check", *words, "--json", "--no-cache", "--timeout", "900"])
    [result] = report["results"]
    if result["status"] != result["expect"]:
        sys.exit(f"{result['name']} is {result['status']}: {result['reason']}")
    return Cost(cost.seconds, max(cost.mib, result["peak_mib"]))


def reference_flags(files: Files) -> list[str | Path]:
    reference = files[1].with_name("reference.py")
    return ["--reference", reference] if reference.exists() else []


def ours(files: Files) -> Cost:
    return check(files[0], "--input", files[1], *reference_flags(files))


def theirs(files: Files) -> Cost:
    # SentryWard checks no bounds, and refuses the sizes of buffers.
    launch, unsized = json.loads(files[1].read_text()), files[1].with_suffix(".unsized")
    for declaration in launch["declarations"]:
        declaration.pop("bytes", None)
    unsized.write_text(json.dumps(launch))
    # Both tools trace a reference with the same PyTorch.
    flags, environment = reference_flags(files), os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
    cost, report = run([SENTRYWARD, files[0], "--input", unsized, *flags], environment if flags else None)
    if report["result"] != ("verified" if flags else "race_free"):
        sys.exit(f"SentryWard says {report['result']} of {files[1]}")
    return cost


def binding(shapes: dict[str, list[int]]) -> dict:
    """For contiguous tensors of f32."""
    *inputs, output = shapes
    ids = {name: f"6:global{len(name)}:{name}" for name in shapes}

    def both(name: str, *sides: str) -> dict:
        strides = [4 * math.prod(shapes[name][axis + 1 :]) for axis in range(len(shapes[name]))]
        fields = {f"{side}_offset": 0 for side in sides} | {f"{side}_strides_bytes": strides for side in sides}
        return {"element_bytes": 4, "shape": shapes[name], **fields}

    layouts = {ids[name]: both(name, "source", "target") for name in inputs}
    side = {"allocations": {ids[name]: name for name in inputs}, "parameters": {}, "layouts": layouts}
    place = {"kind": "dense_tensor", "left_allocation": ids[output], "right_allocation": ids[output]}
    return {
        "schema": "spverify.equivalence-mapping.v1",
        "left_inputs": side,
        "right_inputs": side,
        "outputs": place | both(output, "left", "right"),
        "reference": {"arguments": [{"name": name, "allocation": ids[name], "dtype": "float32"} for name in inputs]},
    }


def with_references(folder: Path) -> dict[str, Files]:
    for name, (result, shapes) in SHARED_PROOFS.items():
        own = folder / name
        own.mkdir()
        (own / "input.json").write_text((BUILT / f"{name}.json").read_text())
        (own / "reference.py").write_text(f"def reference({', '.join(list(shapes)[:-1])}):\n    return {result}\n")
        (own / "reference_binding.json").write_text(json.dumps(binding(shapes)))
    return {name: (BUILT / f"{name}.ptx", folder / name / "input.json") for name in SHARED_PROOFS}


def tensor_cores() -> None:
    suite, rows = ROOT / "corpus/ptx.toml", []
    for entry in tomllib.loads(suite.read_text())["kernel"]:
        if "reference" in entry:
            cost = check(suite, "--only", entry["name"])
            rows.append([entry["name"], entry["expect"], cost.seconds, round(cost.mib)])
    print_table("The corpus's launches with a reference", ["launch", "verdict", "s", "MiB"], rows)


def compare(base: dict[str, Files], title: str = "CPU time of the whole process") -> dict[str, Cost]:
    """warpproof runs before and after SentryWard, so that a busy moment costs both."""
    rows, costs, ratios = [], {}, []
    for name, files in base.items():
        before, peer, after = ours(files), theirs(files), ours(files)
        costs[name] = cost = Cost((before.seconds + after.seconds) / 2, max(before.mib, after.mib))
        ratios.append(cost.seconds / peer.seconds)
        rows.append([name, cost.seconds, round(cost.mib), peer.seconds, round(peer.mib), f"{ratios[-1]:.3f}"])
    header = ["launch", "warpproof s", "MiB", "SentryWard s", "MiB", "ratio"]
    print_table(f"{title}, with the cache off", header, rows)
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
    parser.add_argument("--only", choices=["safety", "equivalence"])
    flags = parser.parse_args()
    print(f"Machine: {machine()}")
    with tempfile.TemporaryDirectory() as folder:
        if flags.only != "equivalence":
            base = launches(Path(folder))
            costs = {name: ours(files) for name, files in base.items()} if flags.skip == "sentryward" else compare(base)
            if flags.skip != "scaling":
                scale(Path(folder), costs)
        if flags.only != "safety":
            if flags.skip != "sentryward":
                compare(with_references(Path(folder)), "CPU time of a proof of equivalence")
            tensor_cores()


if __name__ == "__main__":
    main()
