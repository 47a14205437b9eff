"""`warpproof init`."""

import tomllib

import pytest
from warpproof.drafts.from_source import draft_of
from warpproof.errors import InputError
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.suite import load_suite

SOURCE = '''\
import torch
import triton

raise SystemExit("init must not run this")


@triton.jit
def kernel(x_ptr, n):
    start = x_ptr + 1
    tl.load(start + n)


def matmul(a, b, *, alpha=1.0):
    assert a.dtype == torch.float16 and a.shape[1] == b.shape[0]
    M, K = a.shape
    _, N = b.contiguous().shape


def attention(q: torch.Tensor, k: torch.Tensor, causal: bool, scale: float):
    """
    q (Tensor): queries of shape `[B, T, D]`.
    """
    if k.shape != q.shape or q.size(-1) != 64:
        raise ValueError


def bare(data, count):
    kernel[(1,)](data, n=count)


def _inner(rows):
    R, C = rows.shape


def outer(x, weight, ids, eps):
    _inner(x)


class Function(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, eps, flag=True):
        _inner(x)


alias = Function.apply
'''


@pytest.fixture
def source(workspace):
    (workspace / "pack").mkdir()
    (workspace / "pack/__init__.py").write_text("from .ops import matmul as product\n")
    (workspace / "pack/ops.py").write_text(SOURCE)
    return "pack/ops.py"


@pytest.mark.parametrize(
    ("target", "values", "guessed"),
    [
        ("pack/ops.py:matmul", ["f16[M,K]", "f32[K,N]"], []),
        ("pack:product", ["f16[M,K]", "f32[K,N]"], []),
        ("pack.ops:attention", ["f32[B,T,64]", "f32[B,T,64]", "False", "0.5"], ["k", "causal", "scale"]),
        ("pack.ops:bare", ["f32[N]", "i32"], ["data", "count"]),
        ("pack.ops:outer", ["f32[R,C]", "f32[C]", "i64[R]", "1e-5"], ["weight", "ids", "eps"]),
        ("pack.ops:alias", ["[f32[R,C], 1e-5]"], []),
    ],
)
def test_shapes_come_from_the_source_and_guesses_are_marked(source, target, values, guessed):
    draft = draft_of(target, {}, [])
    read_arguments(draft.args)
    assert (list(draft.args.values()), list(draft.doubts)) == (values, guessed)


@pytest.mark.parametrize(
    ("target", "given", "message"),
    [
        ("pack/ops.py:kernel", {}, "is a kernel"),
        ("pack/ops.py:matmull", {}, "did you mean `matmul`"),
        ("pack/ops.py:matmul", {"alpah": "1"}, "did you mean `alpha`"),
        ("pack.absent:run", {}, "cannot find the source"),
        ("absent.py:run", {}, "cannot read absent.py"),
    ],
)
def test_a_bad_launcher_is_bad_input(source, target, given, message):
    with pytest.raises(InputError, match=message):
        draft_of(target, given, [])


def test_an_entry_is_added_once_and_the_suite_keeps_its_text(source, command, workspace):
    printed = command("init", f"{source}:matmul", "--arg", "alpha=0.5", "--assume", "K % 16 == 0").stdout
    (table,) = tomllib.loads(printed)["kernel"]
    assert (table["args"]["alpha"], table["assume"]) == ("0.5", ["K % 16 == 0"])
    suite = workspace / "pack/suite.toml"
    suite.write_bytes(mine := b'# mine\r\n[[kernel]]\r\nname = "matmul"\r\ntarget = "other.py:run"')
    assert "Added `matmul_2`" in command("init", f"{source}:matmul", "-o", suite).stdout
    assert "already" in command("init", f"{source}:matmul", "-o", suite).stdout
    assert suite.read_bytes().startswith(mine)
    assert [entry.target for entry in load_suite(suite)] == ["other.py:run", "ops.py:matmul"]
    before = (workspace / "fill.toml").read_text()
    assert command("init", f"{source}:matmul", "-o", "fill.toml").returncode == 2
    assert (workspace / "fill.toml").read_text() == before
