"""How the benchmark on libraries counts kernels."""

import importlib
from pathlib import Path

from warpproof.report.schema import KernelResult, Result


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
