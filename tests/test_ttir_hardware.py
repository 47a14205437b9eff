"""What the semantics must not take on trust: the scope of atomics, hints, and the types of lifted sizes."""

import re
import textwrap
import time

import pytest
from warpproof.decide import decide
from warpproof.errors import Unsupported
from warpproof.goals.generate import launches_of
from warpproof.inputs.suite import Entry
from warpproof.refute.execute import execute
from warpproof.report.stages import Stages
from warpproof.trace import trace_launcher
from warpproof.ttir import lower_text
from warpproof.ttir.lifting import computed_in_python, mismatch

pytest.importorskip("torch")
pytest.importorskip("triton")

SOURCE = """\
import triton
import triton.language as tl

@triton.jit
def kernel(x, H: tl.constexpr):
    i = tl.arange(0, 4)
{body}

def run(x):
    kernel[(2,)](x, x.numel())
"""
FIRST_LINE = 7


@pytest.fixture
def trace(tmp_path):
    def trace(body, dtype="i32", at=None, assume=("N >= 8",), **fields):
        (tmp_path / "k.py").write_text(SOURCE.format(body=textwrap.indent(textwrap.dedent(body).strip(), "    ")))
        entry = Entry(name="k", target="k.py:run", args={"x": f"{dtype}[N]"}, assume=assume, root=tmp_path, **fields)
        return entry, trace_launcher(entry, time.monotonic() + 120, at)

    return trace


def only_launch(launcher):
    ((launch,),) = map(launches_of, launcher.paths)
    return launch


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('tl.atomic_add(x, 1, scope="cta")', "refuted"),
        ('tl.atomic_cas(x, 0, 1, scope="cta")', "refuted"),
        ('tl.atomic_add(x + tl.program_id(0), 1, scope="cta")', "proved"),
        ('tl.atomic_add(x, 1, scope="gpu")', "proved"),
        ('tl.atomic_add(x, 1, scope="sys")', "proved"),
    ],
)
def test_an_atomic_of_one_program_races_with_other_programs(trace, tmp_path, body, status):
    result = decide(*trace(body), folder=tmp_path, kernel_only=False, deadline=time.monotonic() + 300, stages=Stages())
    assert result.status == status
    assert [(f.kind, f.location.line) for f in result.findings] == [("race", FIRST_LINE)] * (status == "refuted")


def test_an_atomic_of_one_program_still_updates(trace):
    _, launcher = trace('tl.atomic_add(x + tl.program_id(0) + 0 * i, i, mask=i != 1, scope="cta")')
    run = execute(launcher.paths[0], [8], {}, timeout=60, dump=[0])
    assert not run.races and [run.buffers[0][k] for k in range(3)] == [5, 5, 0]


ACCESSES = """\
tt.func public @k(%p: !tt.ptr<i32> {tt.divisibility = 16 : i32}) {
  %v = tt.atomic_load relaxed, SCOPE, %p : (!tt.ptr<i32>) -> i32
  tt.atomic_store relaxed, SCOPE, %p, %v : !tt.ptr<i32>
  tt.return
}
"""


@pytest.mark.parametrize(("scope", "is_atomic"), [("cta", False), ("gpu", True)])
def test_atomic_loads_and_stores_have_a_scope(scope, is_atomic):
    ops = lower_text(ACCESSES.replace("SCOPE", scope), "k.ttir").value.args[1].args[0]
    assert [op.args[3].args[0] for op in ops] == [is_atomic, is_atomic]


def test_an_unknown_scope_is_refused():
    with pytest.raises(Unsupported, match=r"k\.ttir:2: .*scope = warp"):
        lower_text(ACCESSES.replace("SCOPE", "warp"), "k.ttir")


def test_hints_on_parameters_are_listed():
    (sentence,) = lower_text(ACCESSES.replace("SCOPE", "gpu"), "k.ttir").unchecked
    assert "`tt.divisibility` on parameters in `k` (line 1)" in sentence


def test_descriptors_are_listed():
    text = """tt.func public @k(%p: !tt.ptr<i32>, %n: i32, %stride: i64) {
      %d = tt.make_tensor_descriptor %p, [%n], [%stride] : <i32>, <4xsi32>
      tt.return
    }"""
    (sentence,) = lower_text(text, "k.ttir").unchecked
    assert "alignment of a tensor descriptor" in sentence and "(line 2)" in sentence


def test_each_kind_of_promise_is_listed_once_with_its_lines(trace):
    _, launcher = trace("""
        a = tl.max_contiguous(tl.multiple_of(i + 4, 4), 4)
        b = tl.max_constancy(i // 2, 2)
        for k in range(0, H, 4):
            tl.store(x + tl.multiple_of(a, 4), b)
            a += k
    """)
    found = [
        re.search(r"trusts (.*) in `kernel` \(lines? (.*)\)", s).groups()
        for s in only_launch(launcher).kernel.unchecked
    ]
    assert dict(found) == {
        "`tl.multiple_of`": "7, 9",
        "`tl.max_contiguous`": "7",
        "`tl.max_constancy`": "8",
    }
    assert only_launch(trace("tl.store(x + i, i)")[1]).kernel.unchecked == ()


def stored(launcher, size):
    return execute(launcher.paths[0], [size], {}, timeout=60, dump=[0]).buffers[0].cells


@pytest.mark.parametrize(
    ("value", "differs"),
    [
        ("v.to(tl.int16) * H", True),
        ("v.to(tl.uint8) + (H - 1)", True),
        ("(v.to(tl.int16) % H + 50) * 1000", True),
        ("tl.where(i < 2, v.to(tl.int16), H) * 1000", True),
        ("v.to(tl.int16) * (40000 // H if H > 9 else H)", True),
        ("v * H", False),
        ("v.to(tl.int64) * H", False),
        ("(v > 201).to(tl.int16) * H * 1000", True),
        ("(v.to(tl.int16) < H) + 1000", False),
        ("(v.to(tl.int16) + i) * H", False),
        ("v.to(tl.uint32) * H - 50000", False),
    ],
)
def test_a_lifted_size_is_flagged_where_the_real_kernel_computes_otherwise(trace, value, differs):
    body = f"v = i + 200\ntl.store(x + i, {value})"
    lifted, real = trace(body, "i64")[1], trace(body, "i64", at={"N": 200})[1]
    assert only_launch(lifted).lifted == ("H",) and mismatch(only_launch(real)) is None
    assert (stored(lifted, 200) != stored(real, 200)) == differs
    place = mismatch(only_launch(lifted))
    assert (place and place.line) == (FIRST_LINE + 1 if differs else None)


def test_a_size_is_not_lifted_beside_a_narrow_constant(trace):
    body = "tl.store(x + i, tl.full([4], 3, tl.int16) * H * 1000)"
    symbolic, real = trace(body, "i64", assume=("N == 200",))[1], trace(body, "i64", at={"N": 200})[1]
    assert only_launch(symbolic).lifted == () and stored(symbolic, 200) == stored(real, 200)
    paths = trace(body, "i64", assume=("200 <= N <= 201",))[1].paths
    assert [launch.lifted for path in paths for launch in launches_of(path)] == [(), ()]


def test_unsigned_uses_and_sizes_beyond_32_bits_are_flagged(trace):
    assert mismatch(only_launch(trace("tl.store(x + i, i, mask=i.to(tl.uint32) < H)")[1])).line == FIRST_LINE
    _, wide = trace("tl.store(x + i, i, mask=i < H)", assume=(f"N >= {2**31}",), max_elements=2**32)
    assert mismatch(only_launch(wide))


def test_python_computes_what_follows_from_sizes_alone(trace):
    launch = only_launch(trace("tl.store(x + (H // 2 + tl.program_id(0)), 0)")[1])
    origins = launch.kernel.origins
    assert {origins[reg].operation for reg in computed_in_python(launch)} == {"argument", "arith.divsi"}
