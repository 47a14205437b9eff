"""The semantics against Triton's own interpreter, on single kernels. Set WARPPROOF_SEEDS to try more."""

import math
import os
import random
import struct
from pathlib import Path

import pytest
from differential import random_kernels
from differential.harness import ask_triton, run_semantics
from warpproof.ttir import lower_text

pytest.importorskip("triton")

SEEDS = range(int(os.environ.get("WARPPROOF_SEEDS", "6")))
RNG = random.Random(0)
EDGES = [0.0, -0.0, math.inf, -math.inf, math.nan, 65504.0, 2.0**-24, 2.0**-14, 1.0, 2049.0, 2.5, -3.5]


def floats(dtype, count, edges=()):
    layout = {"f16": "e", "f32": "f", "f64": "d"}[dtype]
    values = [RNG.choice(edges) if edges and RNG.random() < 0.4 else RNG.gauss(0, 2) for _ in range(count)]
    return {"dtype": dtype, "values": [struct.unpack(layout, struct.pack(layout, value))[0] for value in values]}


def integers(dtype, count, least=-128, most=127):
    return {"dtype": dtype, "values": [RNG.randint(least, most) for _ in range(count)]}


def fixed(function, *arguments, grid=(1, 1, 1), tolerance=0):
    file = str(Path(__file__).parent / "differential/fixed_kernels.py")
    return {"file": file, "function": function, "grid": grid, "arguments": arguments, "tolerance": tolerance}


FIXED = {
    **{
        f"exact_{dtype}": fixed("exact_floats", floats(dtype, 64, EDGES), floats(dtype, 64, EDGES), floats("f64", 896))
        for dtype in ("f16", "f32", "f64")
    },
    "functions": fixed("functions", floats("f32", 64), floats("f32", 768), tolerance=1e-5),
    "float_atomics": fixed("float_atomics", floats("f32", 192), floats("f32", 24), grid=(3, 1, 1), tolerance=1e-5),
    "integer_product": fixed("product", integers("i8", 1030), integers("i8", 2060), integers("i32", 512), 2),
    "half_product": fixed("product", floats("f16", 1030), floats("f16", 2060), floats("f32", 512), 2, tolerance=1e-4),
    "batched": fixed("batched_product", floats("f32", 1024), floats("f32", 512), floats("f32", 1024), tolerance=1e-5),
    "descriptors": fixed("descriptors", floats("f32", 72), floats("f32", 112), 6, 9, grid=(2, 2, 1)),
    "histogram": fixed("histogram", integers("i32", 64), integers("i32", 16)),
    "whole_reductions": fixed("whole_reductions", integers("i8", 64), integers("i32", 3)),
    "flags": fixed("flags", integers("bool", 64, 0, 1), integers("bool", 64, 0, 1)),
}
NAMES = [*FIXED, *(f"seed_{seed}" for seed in SEEDS)]


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("differential")
    jobs = [*FIXED.values(), *(random_kernels.write_job(seed, folder) for seed in SEEDS)]
    answers = zip(jobs, ask_triton("compile", jobs, folder), ask_triton("interpret", jobs, folder), strict=True)
    return dict(zip(NAMES, answers, strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_memory_agrees_with_the_interpreter(cases, name):
    job, ttir, expected = cases[name]
    assert ttir["generic"].count('"tt.func"') and not ttir["custom"].count('"tt.func"')
    kernel = lower_text(ttir["generic"], name)
    assert lower_text(ttir["custom"], name).value == kernel.value
    tolerance = job.get("tolerance")
    for found, wanted in zip(run_semantics(kernel, job), expected, strict=True):
        if tolerance:
            assert found == pytest.approx(wanted, rel=tolerance, abs=tolerance)
        else:
            assert [repr(value + 0) for value in found] == [repr(value + 0) for value in wanted]
