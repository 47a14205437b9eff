"""Writes the goals of the corpus and of some library kernels to build/goals/, a file for each launcher."""

import argparse
import time
from functools import partial
from pathlib import Path

from problems import Problem, save
from warpproof.goals.generate import NO_HINTS, Generator, launches_of
from warpproof.inputs.suite import Entry, load_suite
from warpproof.lean.toolchain import toolchain
from warpproof.prove.paths import begin_path, prove_launch
from warpproof.prove.search import Memory
from warpproof.report.schema import Result
from warpproof.run.options import Options
from warpproof.run.workers import Link, Task, run_tasks
from warpproof.trace import preload, trace_launcher

ROOT = Path(__file__).resolve().parents[1]
GOALS = ROOT / "build/goals"
LIBRARY_STRIDE = 16
"""Every so-manyth launcher of a library is enough, since neighbours share their index patterns."""
SECONDS = 600.0


def family_of(entry: Entry) -> str:
    """`liger.rope.train` is `liger.rope`; `varlen_attention_a` and `flash_gqa` are `attention`."""
    if "." in entry.name:
        return ".".join(entry.name.split(".")[:2])
    return "attention" if "attention" in entry.name or "flash" in entry.name else entry.name.partition("_")[0]


def collect(entry: Entry, link: Link) -> Result:
    """The last path, which is the most general. The launcher is proved in CI, so each goal is true."""
    deadline = time.monotonic() + SECONDS
    launcher = trace_launcher(entry, deadline)
    path = max(reversed(launcher.paths), key=lambda path: len(launches_of(path)))
    owner = begin_path(path, Generator(launcher, deadline), Memory(), deadline)
    problems = []
    family, facts = family_of(entry), owner.search.facts
    for index, launch in enumerate({launch.kernel.name: launch for launch in launches_of(path)}.values()):
        proof = prove_launch(owner, index, launch, lambda kernel, goal: True)
        bare = owner.generator.goals(path, launch, owner.read_only, NO_HINTS).obligations
        twins = {(g.purpose, g.reg, g.other): Problem(family, facts, g.hyps, g.claim) for g in bare}
        for goal in proof.goals.obligations:
            if goal.purpose in ("bounds", "race"):
                twin = twins.get((goal.purpose, goal.reg, goal.other))
                problems.append(Problem(family, facts, goal.hyps, goal.claim, twin))
    save(list(dict.fromkeys(problems)), GOALS / f"{entry.name}.json")
    return Result(name=entry.name, status="proved")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    flags = parser.parse_args()
    entries = load_suite(ROOT / "corpus/triton.toml")
    for library in ("liger", "fla"):
        entries += load_suite(ROOT / f"corpus/libraries/{library}.toml")[1::LIBRARY_STRIDE]
    wanted = [e for e in entries if e.expect == "proved" and not (GOALS / f"{e.name}.json").exists()]
    toolchain()
    preload()
    tasks = [Task(entry.name, partial(collect, entry)) for entry in wanted]
    run_tasks(tasks, Options(timeout=SECONDS, jobs=flags.jobs), lambda r: print(r.name, r.reason or "", flush=True))


if __name__ == "__main__":
    main()
