"""How the benchmark on libraries counts kernels and obligations."""

import importlib
from pathlib import Path

from warpproof.inputs.suite import load_suite
from warpproof.report.schema import KernelResult, Obligations, Result
from warpproof.run.options import Options


def test_a_kernel_is_proved_only_if_every_entry_that_reaches_it_proves_it(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")

    def entry(name, *kernels):
        found = [KernelResult(module=module, name=kernel, status=status) for module, kernel, status in kernels]
        return Result(name=name, status="inconclusive", kernels=found)

    results = [
        entry("first", ("a", "safe", "proved"), ("a", "mixed", "proved"), ("a", "shared", "proved")),
        entry("second", ("b", "safe", "refuted"), ("a", "mixed", "inconclusive")),
        entry("untraced"),
    ]
    verdicts = importlib.import_module("libraries").kernel_verdicts(results, {"untraced": ["shared", "unseen"]})
    assert {(kernel.module, kernel.name): kernel.status for kernel in verdicts} == {
        ("a", "safe"): "proved",
        ("b", "safe"): "refuted",
        ("a", "mixed"): "inconclusive",
        ("a", "shared"): "inconclusive",
        ("", "unseen"): "inconclusive",
    }


def test_an_entry_that_was_killed_counts_its_obligations_as_open(monkeypatch, capsys):
    root = Path(__file__).parents[1]
    monkeypatch.syspath_prepend(root / "benchmarks")
    libraries = importlib.import_module("libraries")
    killed = Result(name="scaled_add", status="inconclusive", reason="ran out of memory (1 MiB) in the stage `lean`")
    finished = Result(name="row_scale", status="proved", obligations=Obligations(total=1, proved=1))
    libraries.count_unfinished([killed, finished], load_suite(root / "corpus/triton.toml"), Options())
    assert killed.obligations.total > 3 and finished.obligations.total == 1
    libraries.print_report([killed, finished])
    assert f"1 of {killed.obligations.total + 1} (" in capsys.readouterr().out
