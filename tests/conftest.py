"""Fixtures for tests that run the product as a user does."""

import os
import subprocess
import sys
import sysconfig

import pytest
from warpproof.lean.toolchain import toolchain
from warpproof.run.workers import use_one_thread

use_one_thread()
# For ptxas, where the machine has none of its own.
os.environ["PATH"] += f"{os.pathsep}{sysconfig.get_path('purelib')}/nvidia/cu13/bin"

# Files are handed to the workers in order, and a long one that starts last would leave the other worker idle.
LONG = """
    verdicts equivalence_verdicts ptx_equivalence ptx_routines install cluster ptx_corpus launch_equivalence
    differential differential_corpus
""".split()  # noqa: SIM905

FILL_TTIR = """\
tt.func public @fill(%out: !tt.ptr<i32>, %n: i32) {
  %block = arith.constant 64 : i32
  %pid = tt.get_program_id x : i32
  %start = arith.muli %pid, %block : i32
  %lanes = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32>
  %starts = tt.splat %start : i32 -> tensor<64xi32>
  %offsets = arith.addi %starts, %lanes : tensor<64xi32>
  %limit = tt.splat %n : i32 -> tensor<64xi32>
  %mask = arith.cmpi slt, %offsets, %limit : tensor<64xi32>
  %base = tt.splat %out : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>>
  %pointers = tt.addptr %base, %offsets : tensor<64x!tt.ptr<i32>>, tensor<64xi32>
  tt.store %pointers, %offsets, %mask : tensor<64x!tt.ptr<i32>>
  tt.return
}
"""

FILL_CONTRACT = """\
version = 1
grid = ["cdiv(N, 64)"]
args = { out = "i32[N]", n = "N" }
"""


def pytest_collection_modifyitems(items):
    ranks = {f"test_{name}": rank for rank, name in enumerate(LONG)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(LONG)))


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A working directory with an empty cache, `fill.ttir`, its faulty twin `spill.ttir`, and `fill.toml`."""
    toolchain()  # First, so that Lean is not installed into the temporary cache.
    monkeypatch.setenv("WARPPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fill.ttir").write_text(FILL_TTIR)
    (tmp_path / "spill.ttir").write_text(FILL_TTIR.replace("%offsets, %mask :", "%offsets :"))
    (tmp_path / "fill.toml").write_text(FILL_CONTRACT)
    return tmp_path


@pytest.fixture
def command(workspace):
    """Runs `warpproof` in the workspace."""

    def run(*words):
        finished = subprocess.run(
            [sys.executable, "-m", "warpproof", *map(str, words)], capture_output=True, text=True, timeout=600
        )
        assert "Traceback" not in finished.stderr
        return finished

    return run
