"""Fixtures for tests that run the product as a user does."""

import subprocess
import sys

import pytest
from warpproof.lean.toolchain import toolchain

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
