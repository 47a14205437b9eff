"""The script that times two kernels, against a stand-in for the driver."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nvidia
import pytest
from ptx_snippets import launch, module

TESTS = Path(__file__).parent
TENSOR = {
    **{"parameter": 2, "offset": 128, "object": "x", "element_type": "bf16", "swizzle": "128B", "interleave": "none"},
    **{"global_shape": [128, 16], "global_strides_bytes": [256], "box_shape": [64, 8], "element_strides": [1, 1]},
}


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    folder = tmp_path_factory.mktemp("driver")
    header = next(found for each in nvidia.__path__ for found in Path(each).glob("cu*/include/cuda.h"))
    build = ["cc", "-shared", "-fPIC", "-I", header.parent, TESTS / "stub_driver.c", "-o", folder / "libcuda.so.1"]
    subprocess.run(build, check=True)
    return folder


@pytest.fixture
def timed(driver, tmp_path):
    def run(reduced, size=4096, **environment):
        (tmp_path / "a.ptx").write_text(module("bar.sync 0; bar.sync 0; ret;"))
        (tmp_path / "b.ptx").write_text(module(reduced))
        given = launch(
            launch={"grid_dim": [4, 1, 1], "cluster_dim": [2, 1, 1]},
            declarations=[{"parameter": 0, "type": "pointer", "object": "x", "bytes": size}],
            arguments=[{"parameter": 1, "type": "u32", "value": 77}],
            tma_descriptors=[TENSOR],
        )
        (tmp_path / "k.json").write_text(json.dumps(given))
        command = [sys.executable, TESTS.parent / "benchmarks/time_on_gpu.py", "a.ptx", "b.ptx", "--input", "k.json"]
        environment = os.environ | {"LD_LIBRARY_PATH": str(driver)} | environment
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_the_driver_gets_the_launch_and_the_ratio_is_reported(timed):
    finished = timed("bar.sync 0; ret;")
    assert finished.stderr == "grid 4, block 32, cluster 2, n 77, map 128x16 by 256, box 64x8\n"
    assert finished.returncode == 0 and "is faster: original / reduced has median 2.000" in finished.stdout


def test_equal_times_claim_nothing_and_other_results_fail(timed):
    finished = timed("bar.sync 0; bar.sync 0; ret; // other result")
    assert finished.returncode == 1 and "not measurably" in finished.stdout and "DIFFER in x" in finished.stdout


def test_without_a_gpu_or_a_size_nothing_is_measured(timed):
    absent, unsized = timed("ret;", STUB_HAS_NO_DEVICE="1"), timed("ret;", size=None)
    assert (absent.returncode, absent.stdout, unsized.returncode) == (3, "", 2)
    assert "Nothing was measured" in absent.stderr and "`bytes` of x" in unsized.stderr
