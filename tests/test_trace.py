import itertools
import math
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from warpproof.errors import InputError, Unsupported
from warpproof.inputs.suite import Entry
from warpproof.spec import expr
from warpproof.spec.launcher import Clobber, Fill, IntArgument, Launches, PointerArgument
from warpproof.trace import trace_launcher

torch = pytest.importorskip("torch")
triton = pytest.importorskip("triton")

PRELUDE = """\
import functools
import math
import torch
import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor

@triton.jit
def copy(x, y, n, BLOCK: tl.constexpr = 4):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(x + i, mask=i < n), mask=i < n)

@triton.jit(do_not_specialize=["a", "b", "c", "d"])
def probe(x, a=0, b=0, c=0, d=0):
    tl.load(x, volatile=True)
"""


@pytest.fixture
def trace(tmp_path):
    def trace(body, args, *assume, extra="", at=None, seconds=60, **fields):
        body = textwrap.indent(textwrap.dedent(body), "    ")
        source = f"{PRELUDE}{textwrap.dedent(extra)}\ndef run({', '.join(args)}):\n{body}\n"
        (tmp_path / "launcher.py").write_text(source)
        entry = Entry(name="t", target="launcher.py:run", args=args, assume=assume, root=str(tmp_path), **fields)
        return trace_launcher(entry, time.monotonic() + seconds, at)

    return trace


def holds(conds, inputs):
    return all(expr.evaluate(cond, inputs) for cond in conds)


def path_at(launcher, *inputs):
    (path,) = [path for path in launcher.paths if holds(path.guards + path.limits, inputs)]
    return path


def is_rejected(launcher, *inputs):
    return any(holds(rejection.guards, inputs) for rejection in launcher.rejections)


def launches(path):
    return [command.configs for command in path.commands if isinstance(command, Launches)]


def integers(launch, *inputs):
    return [expr.evaluate(a.value, inputs) for a in launch.arguments if isinstance(a, IntArgument)]


def pointers(launch, *inputs):
    return [(a.buffer, expr.evaluate(a.offset, inputs)) for a in launch.arguments if isinstance(a, PointerArgument)]


def first(launcher, *inputs):
    return launches(path_at(launcher, *inputs))[0][0]


def elements(e):
    return [part.args[0] for part in expr.walk(e) if part.head == "Expr.element"]


X = {"x": "f32[N]"}


def test_a_plain_launcher(trace):
    body = "out = torch.empty_like(x); copy[(triton.cdiv(x.numel(), 4),)](x, out, x.numel())"
    launcher = trace(body, {"x": "f32[M,N]"})
    (path,) = launcher.paths
    launch = first(launcher, 3, 5)
    assert not (path.guards or path.limits or launcher.rejections or launcher.gaps)
    assert [(buffer.name, expr.evaluate(buffer.size, [3, 5])) for buffer in path.buffers] == [("x", 15), ("out", 15)]
    assert path.commands[0] == Clobber(1, computed=False)
    assert expr.show(launch.grid[0], launcher.inputs) == "(M * N + 3) // 4"
    assert launch.constants == (("BLOCK", 4),) and Path(launch.location.file).name == "launcher.py"
    assert trace(body, {"x": "f32[M,N]"}) == launcher


@pytest.mark.parametrize(
    "value",
    [
        "min(n, 7) + max(n, 3, k)",
        "(n + k) // 3 - k % 4",
        "n // k if k else 0",
        "n % k if k else 0",
        "-(-n // 4) * 4",
        "abs(k - n)",
        "int(n) + len(x) + isinstance(n, int)",
        "math.ceil(n / 3) + math.floor(k / 2) + int(k / 2)",
        "triton.next_power_of_2(n) + triton.next_power_of_2(k)",
        "triton.cdiv(n, min(8, max(2, triton.next_power_of_2(n))))",
        "1 << (n - 1).bit_length()",
        "2 ** math.ceil(math.log2(n))",
        "math.ceil(math.log(n, 3)) + 4 * int(math.log(n)) + 16 * round(math.log10(n)) + 64 * math.floor(math.log2(n))",
        "(n & 3) + ((n + 7) & ~7) + (k >> 1) + (n | 2)",
        "sum(i for i in range(k, n, 5)) + len(range(n, 0, -7))",
        "sum(divmod(n, 5)) + (n > k) + round(float(n))",
        "{1: 5}.get(k, 6)",
    ],
)
def test_arithmetic_agrees_with_python(trace, value):
    launcher = trace(f"n = x.shape[0]; probe[(1,)](x, {value})", {**X, "k": "i32"}, "N <= 12", "-3 <= k <= 3")
    assert not launcher.gaps
    for n, k in itertools.product(range(1, 13), range(-3, 4)):
        expected = eval(value, {"n": n, "k": k, "x": [0] * n, "math": math, "triton": triton})
        assert integers(first(launcher, n, k), n, k)[0] == expected


def test_a_rounded_logarithm_has_a_path_for_each_result(trace):
    launcher = trace("probe[(1,)](x, math.ceil(math.log(x.shape[0], 2)))", X)
    assert not launcher.gaps and len(launcher.paths) <= 31
    # In floating point, the logarithm of 2**29 is just above 29.
    for n in {2**k + step for k in range(1, 30) for step in (-1, 0, 1)}:
        assert integers(first(launcher, n), n)[0] == math.ceil(math.log(n, 2))


def test_a_matrix_product_has_the_type_that_is_asked_for(trace):
    launcher = trace("probe[(1,)](torch.mm(x, x.t(), out_dtype=torch.float32))", {"x": "bf16[M,N]"})
    product = path_at(launcher, 3, 5).buffers[1]
    assert (product.dtype, expr.evaluate(product.size, [3, 5])) == ("f32", 9)


@pytest.mark.parametrize(
    "view",
    [
        "x.transpose(0, 2)",
        "x.transpose(0, 1).contiguous()",
        "x.transpose(1, 2).reshape(x.shape[0], -1)",
        "x[:, :, 1:].flatten(0, 1)",
        "x[:, :1].flatten(1)",
        "x[-1, ::2, -2:]",
        "x[:, 0].contiguous()",
        "x.view(-1, x.shape[2]).t()",
        "x.squeeze()",
        "x.sum(1, keepdim=True).expand(-1, 3, -1)",
        "x.unsqueeze(1).permute(3, 1, 0, 2).clone()",
        "x.chunk(2, dim=1)[-1]",
        "(x.transpose(0, 1) * 2).to(torch.float16)",
        "x[0] + x[:, 0]",
        "torch.cat([x, x], dim=1)",
        "torch.nn.functional.pad(x, (0, 3))",
        "x.float()",
        "torch.nn.functional.dropout(x, 0.0)",
        "torch.inference_mode()(lambda: torch.atleast_3d(x[0]).type_as(x).half())()",
        "torch.broadcast_tensors(x[0], x[:, 0])[0]",
        "x[0] @ x[:, 0].t()",
        "x[0] @ x[0]",
        "torch.addmm(x[0], x[0] @ x[0].t(), x[0])",
        "torch.addmm(x[0, :1], x[0] @ x[0].t(), x[0])",
        "x[-1].t().addmm_(x[0].t() @ x[0], x[0].t())",
        "x.repeat(1, 2, 1).unbind(0)[0] if x.shape[0] < 4 else x",
        "torch.where(x > 0, x, 0.0).split([1, x.shape[2] - 1], dim=2)[1]",
    ],
)
def test_views_agree_with_real_tensors(trace, view):
    body = f"y = {view}\nprobe[(1,)](y, *y.shape)\nprobe[(1,)](y, *y.stride())"
    launcher = trace(body, {"x": "f32[A,B,C]"})
    assert not launcher.gaps
    for shape in itertools.product((1, 2, 3), repeat=3):
        x = torch.zeros(shape)
        try:
            y = eval(view, {"x": x, "torch": torch})
        except RuntimeError:
            assert is_rejected(launcher, *shape)
            continue
        path = path_at(launcher, *shape)
        (sizes,), (strides,) = launches(path)
        ((buffer, offset),) = pointers(sizes, *shape)
        assert integers(sizes, *shape) == [*y.shape, 0, 0, 0, 0][:4]
        assert (buffer == 0) == (y.untyped_storage().data_ptr() == x.untyped_storage().data_ptr())
        assert expr.evaluate(path.buffers[buffer].size, shape) * y.element_size() == y.untyped_storage().nbytes()
        if y.numel():
            assert offset == y.storage_offset()
            found = zip(y.shape, y.stride(), integers(strides, *shape), strict=False)
            assert all(real == traced for size, real, traced in found if size > 1)


@pytest.mark.parametrize(
    ("statement", "command"),
    [
        ("t.zero_()", Fill(0, 0)),
        ("t.view(-1).fill_(7)", Fill(0, 7)),
        ("t[1:].zero_()", Clobber(0, True)),
        ("t[0] = 1", Clobber(0, True)),
        ("t += 1", Clobber(0, True)),
        ("torch.neg(t, out=t)", Clobber(0, True)),
        ("t.detach().copy_(t.flip(0))", Clobber(0, True)),
        ("t.data.clamp_(0, 3)", Clobber(0, True)),
        ("t[t > 0] = 0", Clobber(0, True)),
        ("t.view(torch.float32).fill_(1.0)", Clobber(0, True)),
        ("torch._foreach_add_([t], 1)", Clobber(0, True)),
        ("t.contiguous().to(torch.int32).mul_(2)", Clobber(0, True)),
        ("t.clone().zero_(); t + 1; t.unsqueeze_(0)", None),
    ],
)
def test_writes_by_torch(trace, statement, command):
    launcher = trace(f"{statement}\nprobe[(1,)](t)", {"t": "i32[N]"}, "N >= 2")
    for path in launcher.paths:
        assert [c for c in path.commands if getattr(c, "buffer", None) == 0] == ([command] if command else [])
        assert isinstance(path.commands[-1], Launches)


def test_allocations(trace):
    body = """
        for t in (torch.full((3,), 2.5, device="cuda"), x.new_zeros(2), x * 2, torch.empty(4).to(x.device)):
            probe[(1,)](t)
    """
    (path,) = trace(body, X).paths
    assert path.commands[::2] == (Fill(1, 2.5), Fill(2, 0), Clobber(3, True), Clobber(4, True))


def test_an_oversized_allocation_is_a_rejection(trace):
    launcher = trace("probe[(1,)](x.new_empty(len(x), len(x)))", X, max_elements=100)
    (path,) = launcher.paths
    assert not path.guards and holds(path.limits, [10]) and not holds(path.limits, [11])
    assert [is_rejected(launcher, n) for n in (10, 11)] == [False, True]


def test_powers_of_two_take_few_paths(trace):
    launcher = trace("copy[(1,)](x, x, len(x), BLOCK=max(16, min(64, triton.next_power_of_2(len(x)))))", X)
    assert len(launcher.paths) == 3
    assert [first(launcher, n).constants[0][1] for n in (1, 16, 17, 32, 33, 10**6)] == [16, 16, 32, 32, 64, 64]


def test_branches_that_do_the_same_are_one_path(trace):
    (path,) = trace("copy[(1,)](x, x, len(x), num_warps=8 if len(x) > 99 else 4)", X).paths
    assert path.guards == ()


def test_a_block_that_triton_refuses_is_a_rejection(trace):
    launcher = trace("copy[(1,)](x, x, len(x), BLOCK=triton.next_power_of_2(len(x)))", X, "2**19 < N <= 2**22")
    assert len(launcher.paths) == len(launcher.rejections) == 1
    assert [is_rejected(launcher, n) for n in (2**20, 2**20 + 1, 2**22)] == [False, True, True]


def test_an_assertion_is_a_rejection(trace):
    launcher = trace("assert len(x) % 4 == 0, f'bad {len(x):d}'\nprobe[(1,)](x)", X)
    assert [is_rejected(launcher, n) for n in (4, 5)] == [False, True]
    assert launcher.rejections[0].guards == tuple(map(expr.not_, launcher.paths[0].guards))
    assert "N % 4 != 0" in launcher.rejections[0].reason and "launcher.py:18" in launcher.rejections[0].reason


@pytest.mark.parametrize("statement", ["len(x).to_bytes(8, 'big')", "assert type(len(x)) is int"])
def test_an_error_that_only_symbolic_sizes_cause_is_no_rejection(trace, statement):
    launcher = trace(f"if len(x) > 9: {statement}\nprobe[(1,)](x)", X)
    assert launcher.gaps and not launcher.rejections


def test_integer_types(trace):
    body = "probe[(1,)](x, len(x))"
    assert len(trace(body, X).paths) == 1
    launcher = trace(body, X, max_elements=2**36)
    assert [first(launcher, n).arguments[1].width for n in (2**31 - 1, 2**31)] == [32, 64]


def test_an_exact_division_is_simplified(trace):
    launcher = trace("probe[(1,)](x, len(x) // groups)", {"x": "f32[G*C]", "groups": "i32"}, "groups == G")
    assert launches(launcher.paths[0])[0][0].arguments[1].value == expr.input_(1)


SIZED = """
@triton.jit
def sized(x, N: tl.constexpr, WIDTH: tl.constexpr):
    tl.store(x + N + tl.arange(0, WIDTH), 0.0)
"""


def test_constexpr_sizes_are_lifted_where_they_can_be(trace):
    launcher = trace("sized[(1,)](x, *x.shape)", {"x": "f32[N,W]"}, "W <= 4", extra=SIZED)
    launch = first(launcher, 9, 4)
    assert (launch.lifted, launch.constants, integers(launch, 9, 4)) == (("N",), (("WIDTH", 4),), [9])
    assert is_rejected(launcher, 9, 3) and not launcher.gaps


def test_at_given_sizes_triton_specialises(trace):
    body = "sized[(1,)](x, len(x), 4); copy[(len(x),)](x, x.clone(), x.shape[1])"
    launcher = trace(body, {"x": "f32[N,W]"}, extra=SIZED, at={"N": 2**40, "W": 1})
    (path,) = launcher.paths
    (one,), (two,) = launches(path)
    assert (one.lifted, one.constants) == ((), (("N", 2**40), ("WIDTH", 4)))
    assert len(two.arguments) == 2 and two.grid[0] == path.buffers[1].size == expr.lit(2**40)
    assert launcher.inputs == ("N", "W") and not path.guards and not path.limits


def test_at_rejected_sizes(trace):
    launcher = trace("assert len(x) > 3\nprobe[(1,)](x)", X, at={"N": 2})
    assert not launcher.paths and is_rejected(launcher, 2)


def test_a_size_with_too_many_values_leaves_a_gap(trace):
    launcher = trace("for _ in range(len(x)): probe[(1,)](x)", X)
    assert launcher.paths and "`N` as a plain integer" in launcher.gaps[0]


TUNED = """
configs = [triton.Config({"BLOCK": b}, num_warps=w) for b in (2, 4, 8) for w in (1, 2)]

@triton.autotune(configs, key=["n"], reset_to_zero=["x"])
@triton.heuristics({"EVEN": lambda args: args["n"] % 2 == 0})
@triton.jit
def tuned(x, n, BLOCK: tl.constexpr, EVEN: tl.constexpr):
    tl.static_assert(BLOCK < 8)
    tl.store(x + tl.arange(0, BLOCK), EVEN)
"""


def test_autotuner_and_heuristics(trace):
    launcher = trace("tuned[lambda meta: (len(x) // meta['BLOCK'],)](x, len(x))", X, extra=TUNED)
    for n in (12, 13):
        clobber, call = path_at(launcher, n).commands
        found = [(dict(config.constants), expr.evaluate(config.grid[0], [n])) for config in call.configs]
        assert found == [({"BLOCK": block, "EVEN": n == 12}, n // block) for block in (2, 4)]
        assert clobber == Clobber(0, True)


def test_the_best_config_may_be_any(trace):
    launcher = trace("tuned[(1,)](x, 2); probe[(1,)](x, tuned.best_config.kwargs['BLOCK'])", X, extra=TUNED)
    found = [
        ([c.constants[0][1] for c in tuned], integers(probe[0])[0]) for tuned, probe in map(launches, launcher.paths)
    ]
    assert sorted(found) == [([2], 2), ([4], 4)]


@pytest.mark.parametrize(
    ("before", "value", "is_tied"),
    [
        ("", "t[-1].item()", True),
        ("", "int(t.long().cpu()[1])", True),
        ("probe[(1,)](t)", "t.tolist()[0]", True),
        ("copy[(1,)](t, t, 2)", "t[0].item()", False),
        ("t[1] += 1", "t[0].item()", False),
        ("", "t.max().item()", False),
    ],
)
def test_item_is_tied_only_to_an_unwritten_argument(trace, before, value, is_tied):
    (path,) = trace(f"{before}\nprobe[(1,)](t, {value})", {"t": "i32[3]"}).paths
    (buffer,) = elements(launches(path)[-1][0].arguments[1].value)
    assert (buffer == 0) == is_tied
    assert is_tied or Clobber(buffer, True) in path.commands


def test_a_size_read_from_the_gpu(trace):
    launcher = trace("probe[(1,)](t.new_empty(int(t.sum().item())))", {"t": "i32[N]"})
    (path,) = launcher.paths
    assert [path.buffers[buffer].name for buffer in elements(path.buffers[-1].size)] == ["host_values"]
    assert "negative" in launcher.rejections[0].reason and not launcher.gaps


def test_both_sides_of_a_branch_on_data(trace):
    launcher = trace("probe[(1,)](x, 2 if x.sum() > 0 else 3)", X)
    assert sorted(integers(launches(path)[0][0])[0] for path in launcher.paths) == [2, 3]
    assert not any(path.guards for path in launcher.paths)


def test_autograd_and_custom_operators(trace):
    extra = """
        @torch.library.custom_op("warpproof_test::double", mutates_args=())
        def double(x: torch.Tensor) -> torch.Tensor:
            probe[(1,)](x, 2)
            return x * 2

        class Function(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                return double(x)

            @staticmethod
            def backward(ctx, grad):
                assert grad.is_cuda
                probe[(1,)](grad, 3, grad.stride(0))
                return grad
    """
    (path,) = trace("Function.apply(x.requires_grad_()).sum().backward()", X, "N > 1", extra=extra).paths
    assert [integers(configs[0], 5)[:2] for configs in launches(path)] == [[2, 0], [3, 0]]
    assert path.buffers[1].size == expr.lit(1)


def test_tuples_strides_and_descriptors(trace):
    extra = """
        @triton.jit
        def mixed(pair, descriptor):
            tl.store(pair[0] + pair[1], tl.sum(descriptor.load([0, 0])))
    """
    body = "mixed[(1,)](pair, TensorDescriptor.from_tensor(x, [4, 4]))"
    launcher = trace(body, {"pair": "(f32[], i32)", "x": "f32[M,N] strides(S,1)"}, "S <= 64", extra=extra)
    launch = first(launcher, -7, 3, 5, 8)
    assert pointers(launch) == [(0, 0), (1, 0)] and integers(launch, -7, 3, 5, 8)[:5] == [-7, 3, 5, 8, 1]
    assert is_rejected(launcher, 0, 3, 5, 6)


def test_a_cache_carries_nothing_between_paths(trace):
    extra = "@functools.lru_cache\ndef block(n): return 8 if n > 5 else 2"
    launcher = trace("copy[(1,)](x, x, len(x), BLOCK=block(len(x)))", X, extra=extra)
    assert [first(launcher, n).constants[0][1] for n in (5, 6)] == [2, 8] and not launcher.gaps


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("raise ValueError('no')", "launcher.py:18: .*ValueError: no"),
        ("x.view(len(x) + 1)", "launcher.py:18: .*invalid for input"),
        ("copy[(1,)](x)", "launcher.py:18: .*missing"),
        ("copy[(1,)](x, x, 2, BLOCK=3)", "launcher.py:10: .*power of 2"),
        ("probe[(1,)](torch.zeros(3))", "CPU tensor"),
        ("probe[(1.5,)](x)", "grid"),
        ("return x + 1", "launches no Triton kernel"),
        ("def", "SyntaxError"),
    ],
)
def test_broken_launchers(trace, body, message):
    with pytest.raises(InputError, match=message):
        trace(body, X)


@pytest.mark.parametrize(
    "body",
    [
        "x.resize_(5); probe[(1,)](x)",
        "copy[(1,)](x, x.view(torch.int32), 2)",
        "try: x.numpy()\nexcept BaseException: pass\nprobe[(1,)](x)",
        "with torch.cuda.stream(torch.cuda.Stream()): probe[(1,)](x)",
        "with torch.autocast('cuda'): probe[(1,)](x @ x)",
    ],
)
def test_what_has_no_meaning_is_unsupported(trace, body):
    with pytest.raises(Unsupported, match=r"launcher\.py:18"):
        trace(body, X)


@pytest.mark.parametrize(
    ("target", "args", "message"),
    [
        ("absent.py:run", X, "cannot read"),
        ("absent_module:run", X, "cannot import absent_module"),
        ("launcher.py:rnu", X, "did you mean `run`"),
        ("launcher.py:copy", X, "is a kernel"),
        ("launcher.py:run", {"X": "f32[N]"}, "did you mean `x`"),
        ("launcher.py:run", {}, "no argument is given for `x`"),
    ],
)
def test_bad_targets(tmp_path, target, args, message):
    (tmp_path / "launcher.py").write_text(PRELUDE + "def run(x): pass")
    with pytest.raises(InputError, match=message):
        trace_launcher(Entry(name="t", target=target, args=args, root=str(tmp_path)), time.monotonic() + 60)


def test_a_deadline_that_has_passed(trace):
    with pytest.raises(Unsupported, match="time ran out"):
        trace("probe[(1,)](x)", X, seconds=-1)


def test_tracing_leaves_torch_as_it_was(trace):
    before = torch.cuda.is_available, triton.JITFunction.run
    trace("probe[(1,)](x)", X)
    assert before == (torch.cuda.is_available, triton.JITFunction.run)


def test_a_simple_launcher_needs_neither_sympy_nor_dynamo():
    code = """
        import sys, time
        from warpproof.inputs.suite import load_suite
        from warpproof.trace import trace_launcher
        (entry,) = [entry for entry in load_suite("corpus/triton.toml") if entry.name == "splitk_a"]
        print(len(trace_launcher(entry, time.monotonic() + 60).paths), {"sympy", "torch._dynamo"} & set(sys.modules))
    """
    command = [sys.executable, "-c", textwrap.dedent(code)]
    assert subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[1]).stdout == "1 set()\n"
