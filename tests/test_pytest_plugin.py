"""`pytest --warpproof`, on a small project whose tests all pass."""

import os
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from warpproof.drafts.calls import Call, Constant, Indices, Integer, Tensor
from warpproof.drafts.from_calls import generalise
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope

LIBRARY = """\
import torch
import triton
import triton.language as tl


@triton.jit
def copy_kernel(x_ptr, y_ptr, n, BLOCK: tl.constexpr):
    offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y_ptr + offs, tl.load(x_ptr + offs, mask=offs < n), mask=offs < n)


@triton.jit
def double_kernel(x_ptr, BLOCK: tl.constexpr):
    offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(x_ptr + offs, tl.cdiv(BLOCK + offs * 0, 32) * tl.load(x_ptr + offs))


def _launch(x, y, n):
    copy_kernel[(triton.cdiv(n, 64),)](x, y, n, BLOCK=64)


def copy(x):
    x = x.view(-1)
    y = torch.empty_like(x)
    _launch(x, y, x.numel())
    return y


def double(x):
    double_kernel[(triton.cdiv(x.numel(), 64),)](x, BLOCK=64)
"""

TESTS = """\
import pytest
import torch
import triton
import triton.language as tl
from library import copy, copy_kernel, double


@pytest.mark.parametrize("shape", [(3, 5), (7, 20)])
def test_copy(shape):
    x = torch.randn(shape)
    assert torch.equal(copy(x), x.view(-1))


def test_double():
    x = torch.ones(128)
    double(x)
    assert x.sum() == 256


def test_kernel():
    x, y = torch.ones(100), torch.zeros(100)
    copy_kernel[lambda meta: (triton.cdiv(100, meta["BLOCK"]),)](x, y, 100, BLOCK=32)
    assert y.sum() == 100


def test_local_kernel():
    @triton.jit
    def one(x_ptr):
        tl.store(x_ptr, 1)

    one[(1,)](x := torch.zeros(1))
    assert x == 1
"""


def run_pytest(*flags):
    words = [sys.executable, "-m", "pytest", "-q", "--junitxml=tests.xml", *flags]
    environment = os.environ | {"TRITON_INTERPRET": "1", "PYTEST_ADDOPTS": ""}
    finished = subprocess.run(words, capture_output=True, text=True, timeout=1200, env=environment)
    cases = ElementTree.parse("tests.xml").iter("testcase")
    return finished, {case.get("name"): case[0].tag if len(case) else "passed" for case in cases}


@pytest.fixture
def project(workspace):
    (workspace / "library.py").write_text(LIBRARY)
    (workspace / "test_library.py").write_text(TESTS)
    return workspace


def test_a_fault_that_the_tested_sizes_miss_fails_the_run_until_the_suite_rules_it_out(project):
    finished, outcomes = run_pytest("--warpproof", "--warpproof-save=suite.toml", "--warpproof-args=--timeout 600")
    ours = {name: outcome for name, outcome in outcomes.items() if not name.startswith("test_")}
    assert finished.returncode == 1 and "--> library.py:15:" in finished.stdout, finished.stdout
    assert ours == {"copy": "passed", "double": "failure", "copy_kernel": "passed"}
    assert outcomes["test_double"] == "passed"
    assert outcomes["test_library.test_local_kernel.<locals>.one"] == "skipped"
    suite = project / "suite.toml"
    saved = {table["name"]: table for table in tomllib.loads(suite.read_text())["kernel"]}
    assert (saved["copy"]["target"], saved["copy"]["args"]) == ("library.py:copy", {"x": "f32[M,N]"})
    assert "[(cdiv(x_ptr.shape[0], 32),)]" in (project / "suite_launchers.py").read_text()

    suite.write_text(suite.read_text().replace(':double"\nassume = []', ':double"\nassume = ["M % 64 == 0"]'))
    flags = ["--warpproof-suite=suite.toml", "--warpproof-args=--timeout 600", "--numprocesses=1", "-k", "double"]
    finished, outcomes = run_pytest("--warpproof", *flags)
    assert (finished.returncode, outcomes) == (0, {"test_double": "passed", "double": "passed"}), finished.stdout


def test_without_the_flag_nothing_of_the_package_is_imported_or_watched(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test_plain.py").write_text(
        "import sys\n"
        "def test_plain():\n"
        "    assert 'pytest_warpproof' in sys.modules and sys.getprofile() is None\n"
        "    assert not {'warpproof', 'torch', 'triton', 'msgspec', 'z3'} & set(sys.modules)\n"
    )
    assert run_pytest()[1] == {"test_plain": "passed"}


def tensor(*shape, dtype="f32", strides=None, values=None):
    indices = values and Indices(
        values[0],
        values[-1],
        min(values),
        max(values),
        len({value for value in values if value < 0}) == 1,
        values == sorted(values),
        len(set(values)) == len(values),
    )
    return lambda storage: Tensor("i64" if values else dtype, shape, strides, storage, indices)


def drafted(*calls, grid=None, constexprs=()):
    def value(given, number):
        if callable(given):
            return given(number)
        return Integer(given) if type(given) is int else Constant(repr(given), repr(given))

    described = [tuple((name, value(given, n)) for n, (name, given) in enumerate(call.items())) for call in calls]
    generals = generalise([Call("k.py:run", args, grid, constexprs) for args in described])
    for general in generals:
        read_scope(read_arguments(general.draft.args), general.draft.assume, 2**30)
    return [(*general.draft.args.values(), *general.draft.assume, *(general.grid or ())) for general in generals]


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ([{"a": tensor(4, 8), "b": tensor(8, 32)}], [("f32[M,N]", "f32[N,K]")]),
        ([{"a": tensor(2, 3)}, {"a": tensor(4, 5)}], [("f32[M,N]",)]),
        ([{"a": tensor(4, 4)}], [("f32[M,M]",)]),
        ([{"a": tensor(4, 4)}, {"a": tensor(4, 6)}], [("f32[M,N]",)]),
        ([{"a": tensor(4, 6), "out": tensor(24), "n": 24}], [("f32[M,N]", "f32[M*N]", "i64", "n == M*N")]),
        ([{"a": tensor(64), "n": 64, "BLOCK": 64}], [("f32[n]", "i64", "64")]),
        ([{"a": tensor(5, 1), "k": 2}, {"a": tensor(5, 1), "k": 3}], [("f32[M,1]", "2"), ("f32[M,1]", "3")]),
        ([{"a": tensor(5)}, {"a": tensor(5, dtype="f16")}], [("f32[M]",), ("f16[M]",)]),
        (
            [{"a": tensor(3, 10), "b": tensor(5)}, {"a": tensor(3, 14), "b": tensor(7)}],
            [("f32[M,N]", "f32[N//2]", "N % 2 == 0")],
        ),
        (
            [{"a": tensor(3, 5), "b": tensor(3, 5)}, {"a": tensor(7, 9), "b": tensor(1, 9)}],
            [("f32[M,N]", "f32[M,N]"), ("f32[M,N]", "f32[1,N]")],
        ),
        ([{"a": tensor(3, 5, strides=(1, 3))}], [("f32[M,N] strides(1,M)",)]),
        ([{"a": tensor(3, 5, strides=(8, 1))}], [("f32[M,N] strides(S,1)", "S >= N")]),
        (
            [{"w": tensor(10, 4), "ids": tensor(3, values=[9, -100, 9])}],
            [("f32[M,N]", "i64[K]", "ids[i] == -100 or 0 <= ids[i] < M")],
        ),
        (
            [{"x": tensor(9, 2), "cu": tensor(4, values=[0, 5, 5, 9])}],
            [("f32[M,N]", "i64[K]", "0 <= cu[i] <= M", "cu[i] <= cu[i+1]", "cu[0] == 0", "cu[-1] == M")],
        ),
    ],
)
def test_sizes_become_names_and_what_always_held_is_assumed(calls, expected):
    assert drafted(*calls) == expected


@pytest.mark.parametrize(
    ("call", "grid", "expected"),
    [
        ({"x": tensor(64), "C": 64}, (1,), ("f32[64]", "64", "1")),
        ({"x": tensor(192), "C": 64}, (3,), ("f32[M]", "64", "M % 64 == 0", "cdiv(M, 64)")),
        ({"x": tensor(5, 64), "stride": 64, "C": 64}, (5,), ("f32[M,64]", "64", "64", "M")),
        ({"x": tensor(50), "n": 50, "C": 64}, (7,), ("f32[50]", "50", "64", "7")),
    ],
)
def test_a_bare_kernel_keeps_the_sizes_that_it_is_not_told(call, grid, expected):
    assert drafted(call, grid=grid, constexprs=("C",)) == [expected]
