"""CUDA's inlined maths routines, and branches on data, in kernels that the pinned nvcc compiles."""

import json
import re

import pytest
import warpproof
from cuda_toolkit import nvcc
from ptx_snippets import launch
from routine_forms import by_triton, forms, lowered, steps_of
from warpproof.purpose.routines import ROUTINES, calls
from warpproof.schedules.questions import complaint

# The kernel's expression in `v`, and the reference's in `x`.
EQUAL = {
    "gelu": ("0.5f * v * (1 + erff(v * 0.70710678f))", "F.gelu(x)"),
    "capped": ("30 * tanhf(v / 30)", "30 * (x / 30).tanh()"),
    "softplus": ("v > 20 ? v : log1pf(expf(v))", "F.softplus(x)"),
    "elu": ("v > 0 ? v : expm1f(v)", "F.elu(x)"),
    "logarithms": (
        "logf(1 + v * v) + log2f(2 + v * v) * atanf(v)",
        "(1 + x * x).log() + (2 + x * x).log2() * x.atan()",
    ),
    "nested": (
        "v < 0 ? expf(v) : v < 1 ? 2 / (1 + v * v) : x[0]",
        "(2 / (1 + x * x)).where(x < 1, x[0]).where(x >= 0, x.exp())",
    ),
}
UNEQUAL = {
    "other_routine": ("erff(v)", "x.tanh()"),
    "other_argument": ("erff(v * 0.7f)", "(x / 2**0.5).erf()"),
    "other_arm": ("v < 0 ? v : expm1f(v)", "F.elu(x)"),
}
KERNEL = """extern "C" __global__ void {}(const float *x, float *y) {{
  for (int i = threadIdx.x; i < 64; i += blockDim.x) {{
    float v = x[i];
    y[i] = {};
    __syncthreads();
  }}
}}
"""


def compiled(folder, expressions, arch):
    (folder / "k.cu").write_text("".join(KERNEL.format(*item) for item in expressions.items()))
    nvcc("-ptx", f"-arch=compute_{arch}", folder / "k.cu", "-o", folder / "k.ptx")
    return (folder / "k.ptx").read_text()


def test_the_table_has_the_compilers_forms_and_no_others(tmp_path):
    assert set(forms(tmp_path)) == set(ROUTINES.items())


@pytest.mark.parametrize("name", ["tanh", "erf", "log"])
def test_a_routine_with_any_other_constant_is_not_recognised(tmp_path, name):
    text = compiled(tmp_path, {"k": f"{name}f(v)"}, 80)
    assert [call.name for call in calls(steps_of(text, "k")).values()][:1] == [name]
    constants = set(re.findall(r"0f[0-9A-F]{8}", text))
    assert len(constants) > 8
    for constant in constants:
        assert not calls(steps_of(text.replace(constant, f"0f{int(constant[2:], 16) ^ 1:08X}"), "k")), constant


@pytest.mark.parametrize(("guard", "is_found"), [("", True), ("@%p0", False)])
def test_a_constant_may_come_from_afar_if_it_is_always_set(tmp_path, guard, is_found):
    text = compiled(tmp_path, {"k": "tanhf(v)"}, 80)
    [move] = re.findall(r"mov\.f32\s+%f\d+, 0fBD563CAE;", text)
    text = text.replace(move, "").replace("ld.param", f"{guard} {move} ld.param", 1)
    assert bool(calls(steps_of(text, "k"))) == is_found


@pytest.mark.parametrize("extra", ["st.global.f32 [%rd1], 0f00000000;", "add.s32 %r1, %r1, 1;"])
def test_a_branch_that_does_more_than_the_routine_is_not_skipped(tmp_path, extra):
    text = compiled(tmp_path, {"k": "erff(v)"}, 80).replace("ret;", "st.global.u32 [%rd1], %r1; ret;")
    assert calls(steps_of(text, "k"))
    assert not calls(steps_of(text.replace("ex2.approx", f"{extra} ex2.approx"), "k"))


@pytest.mark.parametrize("arch", [80, 100])
def test_sines_and_cosines_stay_inside_their_table(tmp_path, arch):
    assert complaint(lowered(compiled(tmp_path, {"k": "sinf(v) + cosf(v) * cosf(3 * v)"}, arch), "k").text()) is None
    assert complaint(lowered(by_triton("sin"), "apply").text()) is None


@pytest.mark.parametrize("arch", [80, 100])
def test_verdicts(workspace, arch):
    cases = EQUAL | UNEQUAL
    compiled(workspace, {name: expression for name, (expression, _) in cases.items()}, arch)
    buffers = [{"parameter": at, "type": "pointer", "object": each, "bytes": 256} for at, each in enumerate("xy")]
    suite, references = "", "import torch.nn.functional as F\n"
    for name, (_, result) in cases.items():
        given = launch(entry=name, launch={"grid_dim": [1, 1, 1]}, declarations=buffers)
        (workspace / f"{name}.json").write_text(json.dumps(given))
        references += f"def {name}(x):\n    return {result}\n"
        suite += f'[[kernel]]\nname = "{name}"\ntarget = "k.ptx"\ninput = "{name}.json"\nreference = "r.py:{name}"\n'
        suite += 'args = { x = "f32[64]" }\n'
    (workspace / "r.py").write_text(references)
    (workspace / "suite.toml").write_text(suite)
    results = {each.name: each for each in warpproof.check("suite.toml", timeout=600).results}
    verdicts = {name: each.reason or each.checks["equivalence"] for name, each in results.items()}
    assert verdicts == dict.fromkeys(EQUAL, "proved") | dict.fromkeys(UNEQUAL, "refuted")
    assert any("`atanf`, `log2f` and `logf`" in sentence for sentence in results["logarithms"].assumptions)
