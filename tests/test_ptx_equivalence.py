"""PTX launches against their references, from the command line: proofs, counterexamples and what is left open."""

import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from ptx_snippets import EXPF, FIRST_LINE, launch, module
from warpproof.lean.audit import Rejected, recheck_file
from warpproof.lean.toolchain import toolchain
from warpproof.purpose.answers import Applied, Loaded
from warpproof.purpose.intervals import evaluate

CORPUS = Path(__file__).parents[1] / "corpus"
PARAMETERS = ".param .u64 px, .param .u64 py, .param .f32 scale"
LOAD = (
    "ld.param.u64 %d1, [px]; ld.param.u64 %d2, [py]; ld.param.f32 %f9, [scale]; mov.u32 %r1, %tid.x;"
    " mul.wide.u32 %d3, %r1, 4; add.u64 %d1, %d1, %d3; add.u64 %d2, %d2, %d3; ld.global.f32 %f1, [%d1];"
)
STORE = "st.global.f32 [%d2], %f2;"
SHAPED = {"x": "f32[32]"}

# The instructions from `%f1` to `%f2` and the store; the reference's result; `args`.
KERNELS = {
    "in_place": ("ld.global.f32 %f3, [%d2]; fma.rn.f32 %f2, %f9, %f1, %f3;\n" + STORE, "scale * x + y", {}),
    "exponential": (EXPF + STORE, "x.exp()", {}),
    "third_operand": ("neg.f32 %f3, %f1; max.f32 %f2, %f1, 0f00000000, %f3;\n" + STORE, "x.relu()", {}),
    "short": ("setp.lt.u32 %p1, %r1, 31; mov.f32 %f2, %f1;\n@%p1 " + STORE, "x", SHAPED),
    "short_of_a_guess": ("setp.lt.u32 %p1, %r1, 31; mov.f32 %f2, %f1;\n@%p1 " + STORE, "x", {}),
    "magic_rounding": ("add.f32 %f2, %f1, 0f4B400000; sub.f32 %f2, %f2, 0f4B400000;\n" + STORE, "x.round()", {}),
    "narrow_constant": ("mov.b16 %h1, 0x2E66; cvt.f32.f16 %f3, %h1; mul.f32 %f2, %f1, %f3;\n" + STORE, "x * 0.1", {}),
    "bits": ("mov.b32 %r2, %f1; mul.lo.u32 %r2, %r2, 3; mov.b32 %f2, %r2;\n" + STORE, "x", {}),
    "steered": ("setp.gt.f32 %p1, %f1, 0f00000000; mov.f32 %f2, %f1;\n@%p1 " + STORE, "x", {}),
    "untraceable": ("mov.f32 %f2, %f1;\n" + STORE, "x.sort().values", SHAPED),
    "uninitialised": ("ld.shared.f32 %f3, [bar]; add.f32 %f2, %f1, %f3;\n" + STORE, "x", {}),
    "accumulating": ("ld.global.f32 %f3, [%d2]; add.f32 %f2, %f1, %f3;\n" + STORE, "x", {}),
    "racy": ("ld.param.u64 %d2, [py]; mov.f32 %f2, %f1;\n" + STORE, "x", {}),
}


def write_kernel(folder, name):
    body, result, args = KERNELS[name]
    declarations = [{"parameter": at, "type": "pointer", "object": each, "bytes": 128} for at, each in enumerate("xy")]
    parameters = "x, y, scale" if name == "in_place" else "x"
    (folder / f"{name}.ptx").write_text(module(LOAD + body + " ret;", parameters=PARAMETERS))
    (folder / f"{name}.json").write_text(json.dumps(launch(launch={"grid_dim": [1, 1, 1]}, declarations=declarations)))
    (folder / f"{name}.py").write_text(f"def reference({parameters}):\n    return {result}\n")
    described = ", ".join(f'{key} = "{value}"' for key, value in args.items())
    files = f'target = "{name}.ptx"\ninput = "{name}.json"\nreference = "{name}.py"'
    return f'[[kernel]]\nname = "{name}"\n{files}\nargs = {{ {described} }}\n'


def check(*words):
    command = [sys.executable, "-m", "warpproof", "check", *map(str, words), "--json", "--timeout", "600"]
    finished = subprocess.run(command, capture_output=True, text=True)
    return {result["name"]: result for result in json.loads(finished.stdout)["results"]}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    toolchain()
    folder = tmp_path_factory.mktemp("equivalence")
    (folder / "suite.toml").write_text("".join(write_kernel(folder, name) for name in KERNELS))
    return check(folder / "suite.toml", "--no-cache", "--out", folder / "out")


def test_a_proof_has_both_theorems_and_lists_what_it_assumes(results):
    for name in ("in_place", "exponential"):
        assert results[name]["status"] == results[name]["checks"]["equivalence"] == "proved", results[name]["reason"]
        assert [each["name"].partition(".")[2] for each in results[name]["theorems"]] == ["safe", "equivalent"]
    assert "The constant 1.442695 is read as log2(e)." in results["exponential"]["assumptions"]
    assert any("`expf`" in sentence for sentence in results["exponential"]["assumptions"])
    assert any("`scale` is f32[]" in sentence for sentence in results["in_place"]["assumptions"])


def test_a_kept_proof_is_checked_against_its_own_purpose(results, tmp_path):
    kept = Path(results["exponential"]["theorems"][0]["file"])
    assert len(recheck_file(kept, kernel_only=False, timeout=600)) == 2
    (tmp_path / kept.name).write_text(kept.read_text().replace("Unary.exp", "Unary.abs"))
    with pytest.raises(Rejected):
        recheck_file(tmp_path / kept.name, kernel_only=False, timeout=600)


def test_a_counterexample_has_both_values_and_the_store(results):
    [finding] = results["third_operand"]["findings"]
    mismatch, x = finding["mismatch"], finding["counterexample"]["tensors"]["x"]
    assert (finding["kind"], finding["location"]["line"]) == ("not_equivalent", FIRST_LINE + 1)
    assert (mismatch["actual"], mismatch["expected"]) == (-x[mismatch["index"][0]], 0)
    assert len(results["third_operand"]["theorems"]) == 1


def test_an_element_that_is_never_written_is_a_counterexample(results):
    [finding] = results["short"]["findings"]
    assert (finding["mismatch"]["index"], finding["mismatch"]["actual"]) == ([31], None)
    assert finding["location"]["line"] == FIRST_LINE + 1


def test_a_sum_with_uninitialised_memory_is_a_counterexample(results):
    [finding] = results["uninitialised"]["findings"]
    assert finding["mismatch"]["actual"] == finding["mismatch"]["expected"] + 3
    assert "byte 0 of `bar`" in finding["hint"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("short_of_a_guess", "--arg 'x=TYPE[SHAPE]'"),
        ("magic_rounding", "the kernel gives x[0], and the reference roundeven(x[0])"),
        ("narrow_constant", "and the reference 1/10*x[0]"),
        ("accumulating", "it reads byte 0 of `y`"),
        ("bits", "no meaning over the reals"),
        ("steered", "cannot be compared"),
        ("untraceable", "`sort` is not supported"),
    ],
)
def test_what_is_left_open_is_explained_and_safety_stands(results, name, words):
    result = results[name]
    assert result["status"] == result["checks"]["equivalence"] == "inconclusive"
    assert words in result["reason"]
    assert result["checks"]["race"] == "proved"
    assert "equivalent" not in Path(result["theorems"][0]["file"]).read_text()


def test_an_unsafe_launch_is_not_compared(results):
    assert [finding["kind"] for finding in results["racy"]["findings"]] == ["race"]
    assert results["racy"]["checks"]["equivalence"] == "inconclusive"


def test_the_cache_sees_a_change_in_what_the_reference_imports(workspace):
    write_kernel(workspace, "exponential")
    (workspace / "exponential.py").write_text("from helper import reference\n")
    statuses = []
    for result in ("x.exp()", "x.exp().mul(2)"):
        (workspace / "helper.py").write_text(f"def reference(x):\n    return {result}\n")
        [found] = check("exponential.ptx", "--input", "exponential.json", "--reference", "exponential.py").values()
        statuses.append(found["status"])
    assert statuses == ["proved", "refuted"]


def test_kernels_that_triton_compiled_for_tensor_cores():
    names = ["wgattention", "tcmatmul", "attention_no_rescale"]
    results = check(CORPUS / "ptx.toml", "--no-cache", *(word for name in names for word in ("--only", name)))
    assert {name: result["checks"]["equivalence"] for name, result in results.items()} == {
        name: results[name]["expect"] for name in names
    }
    [step] = results["attention_no_rescale"]["findings"][0]["counterexample"]["steps"]
    assert Path(step["source"][-1]["file"]).name == "triton_kernels.py"


def operand(number):
    return f"(Formula.load {number} (Index.number (Expr.lit 0)))"


@pytest.mark.parametrize(("format", "dtype"), [("f16", np.float16), ("f32", np.float32)])
def test_an_interval_holds_the_exact_and_the_rounded_value(format, dtype):
    binary = {"add": np.add, "sub": np.subtract, "mul": np.multiply, "div": np.divide, "max": np.fmax}
    unary = {"Unary.exp": np.exp, "Unary.sqrt": np.sqrt, "Unary.abs": np.abs, '(Unary.function "floor")': np.floor}
    recipes = {f"(Formula.binary Binary.{name} {operand(0)} {operand(1)})": f for name, f in binary.items()}
    recipes |= {f"(Formula.unary {name} {operand(0)})": lambda a, _, f=f: f(a) for name, f in unary.items()}
    chance, bounded = random.Random(0), 0
    for _ in range(1000):
        inputs = [float(dtype(chance.uniform(-4, 4))) for _ in range(3)]
        nodes, runs = [Loaded(0, k) for k in range(3)], [list(map(dtype, inputs)), list(map(np.float64, inputs))]
        for _ in range(6):
            text, operands = chance.choice(list(recipes)), [len(nodes) - 1, chance.randrange(len(nodes))]
            nodes.append(Applied(text, operands, format))
            with np.errstate(all="ignore"):
                for values in runs:
                    values.append(recipes[text](*(values[k] for k in operands)))
        if interval := evaluate(nodes, lambda node, inputs=inputs: inputs[node.element], rounds=True):
            bounded += not interval.is_nan
            for *_, value in runs:
                assert np.isnan(value) if interval.is_nan else interval.low <= float(value) <= interval.high
    assert bounded > 500


def test_no_counterexample_breaks_an_invariant_or_invents_a_parameter(tmp_path):
    pointers = [{"parameter": at, "type": "pointer", "object": each, "bytes": 128} for at, each in enumerate("xy")]
    fields = [{"parameter": 2, "offset": 4 * at, "type": "f32", "name": each} for at, each in enumerate(("a", "b"))]
    digits = {"gather": "tensor_property:x:s32", "lower_bound": 0, "upper_bound": 7}
    cases = {
        "bounded": (
            "ld.global.s32 %r2, [%d1]; cvt.rn.f32.s32 %f2, %r2;",
            {"declarations": pointers, "address_invariants": [digits]},
            "def reference(x):\n    return x.float().abs()\n",
            "i32",
        ),
        "unbound": (
            "ld.param.f32 %f8, [scale+4]; fma.rn.f32 %f2, %f1, %f9, %f8;",
            {"declarations": pointers + fields},
            "def reference(x, a, bias=0.0):\n    return x * a + bias\n",
            "f32",
        ),
    }
    parameters = PARAMETERS.replace(".f32 scale", ".align 4 .b8 scale[8]")
    for name, (body, given, reference, dtype) in cases.items():
        ptx, described, source = (tmp_path / f"{name}.{suffix}" for suffix in ("ptx", "json", "py"))
        ptx.write_text(module(LOAD + body + STORE + " ret;", parameters=parameters))
        described.write_text(json.dumps(launch(launch={"grid_dim": [1, 1, 1]}, **given)))
        source.write_text(reference)
        words = "--input", described, "--reference", source, "--arg", f"x={dtype}[32]", "--no-cache"
        [result] = check(ptx, *words).values()
        assert (result["checks"]["race"], result["status"], result["code"]) == ("proved", "inconclusive", "not_proven")
