"""A reference is bound to a launch and cut into stages, and both keep its meaning. No Lean runs here."""

import itertools
import json
import math
import random
import time

import pytest
import torch
from ptx_snippets import EXPF, code, lower
from test_reference_lowering import ARGS, PRELUDE, REFERENCES, Evaluator, storage_for
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.suite import Entry
from warpproof.purpose.details import details
from warpproof.purpose.tensors import Unbound
from warpproof.purpose.tracing import trace_claim
from warpproof.purpose.views import View, carried
from warpproof.spec import expr
from warpproof.spec.node import render

STORES = "ld.param.u64 %d1, [p0]; ld.param.u64 %d2, [p1]; ld.global.f32 %f1, [%d1]; st.global.f32 [%d2], %f1; ret;"


def pointers(*names, **sizes):
    declared = {**dict.fromkeys(names), **sizes}
    return [
        {"parameter": at, "type": "pointer", "object": name, **({"bytes": size} if size else {})}
        for at, (name, size) in enumerate(declared.items())
    ]


def claim_of(folder, source, declarations, *, args=None, binding=None, body=STORES, **given):
    parameters = ", ".join([*(f".param .u64 p{at}" for at in range(len(declarations))), ".param .f32 scale"])
    lowered = lower(body, parameters=parameters, given={"declarations": declarations, **given})
    (folder / "r.py").write_text(PRELUDE + source)
    if binding:
        (folder / "reference_binding.json").write_text(json.dumps(binding))
    entry = Entry(name="k", target="k.ptx", input="k.json", reference="r.py", args=args or {}, root=str(folder))
    return trace_claim(entry, lowered, time.monotonic() + 600)


class Staged(Evaluator):
    def __init__(self, claim, storages):
        super().__init__((), list(storages))
        self.stages, self.known = claim.stages, {}

    def load(self, buffer, offset):
        if buffer < len(self.storages):
            return super().load(buffer, offset)
        shape, formula = self.stages[buffer - len(self.storages)].args
        assert 0 <= offset < math.prod(shape)
        if (buffer, offset) not in self.known:
            self.known[buffer, offset] = self.value(formula, View.dense(shape).index(offset))
        return self.known[buffer, offset]

    def memory(self, output):
        """By byte."""
        (_, _, tensor), formula = output
        values = (self.value(formula, index) for index in itertools.product(*map(range, tensor.shape)))
        return dict(zip(tensor.view.places(), values, strict=True))


ON_UNKNOWN_INTEGERS = (
    "nibbles.float() * x, packed.long().t(), torch.where(mask, x, 1), (~mask) * x, (nibbles > 100) | mask, mask.sum(0)"
)


@pytest.mark.parametrize("text", [*REFERENCES, ON_UNKNOWN_INTEGERS])
def test_staged_formulas_agree_with_torch(tmp_path, text):
    signature, dims = read_arguments(ARGS), {"M": 2, "N": 3, "K": 4}
    inputs, args, tensors, storages, contents = [dims[name] for name in signature.inputs], {}, [], [], []
    torch.manual_seed(0)
    for declared in signature.tensors:
        shape, strides = ([expr.evaluate(e, inputs) for e in part] for part in (declared.shape, declared.strides))
        storage = storage_for(declared, inputs, dims["M"])
        args[declared.name] = f"{declared.dtype}{shape} strides({str(strides)[1:-1]})"
        tensors.append(storage.as_strided(shape, strides))
        storages.append(storage.tolist())
        if not storage.is_floating_point() and text != ON_UNKNOWN_INTEGERS:
            type = declared.dtype.replace("i", "s").replace("bool", "u8")
            contents.append({"object": declared.name, "element_type": type, "values": storage.long().tolist()})
    *statements, result = text.split("; ")
    last = "return {f'out{k}': each for k, each in enumerate(found if isinstance(found, tuple) else [found])}"
    body = "".join(f"    {line}\n" for line in ["M, N = x.shape", *statements, f"found = {result}", last])
    source = f"TABLE = torch.tensor([0.5, 2, -1])\ndef reference({', '.join(ARGS)}):\n{body}"
    buffers = pointers(*ARGS, *(f"out{k}" for k in range(12)))
    claim = claim_of(tmp_path, source, buffers, args=args, body="ret;", contents=contents)
    exec(PRELUDE + source, names := {})
    evaluator = Staged(claim, storages)
    for output, wanted in zip(claim.outputs, names["reference"](*tensors).values(), strict=True):
        tolerance = 1e-6 * wanted.is_floating_point()
        wanted = pytest.approx(wanted.double().flatten().tolist(), rel=tolerance, abs=tolerance)
        assert list(evaluator.memory(output).values()) == wanted, output[0].result


def test_a_fold_is_written_once_and_a_product_is_not_stored(tmp_path):
    source = "def reference(x):\n    return F.layer_norm((x @ x.T).softmax(-1) @ x, [4])"
    claim = claim_of(tmp_path, source, pointers("x", "y"), args={"x": "f32[6,4]"})
    assert render((*claim.stages, claim.outputs[0][1])).count("Formula.fold") == 5
    assert max(math.prod(stage.args[0]) for stage in claim.stages) == 6 * 6


def test_a_carried_view_has_the_places_that_each_element_moves_to():
    chance, successes = random.Random(0), 0
    for _ in range(2000):
        shape = [chance.randint(1, 4) for _ in range(chance.randint(1, 3))]
        order = chance.sample(range(len(shape)), len(shape))
        dense = View.dense([shape[axis] + (chance.random() < 0.2) for axis in order])
        old = View.of(chance.randint(0, 1), shape, [dense.axes[order.index(axis)][1] for axis in range(len(shape))])
        new = View.of(chance.randint(0, 9), shape, [chance.randint(0, 30) for _ in shape])
        view = View.dense([chance.randint(1, 4) for _ in range(2)], chance.randint(1, 2), chance.randint(0, 3))
        moves = dict(zip(old.places(), new.places(), strict=True))
        assert carried(old, old, new).places() == new.places()
        if found := carried(view, old, new):
            assert found.places() == [moves[place] for place in view.places()]
            successes += 1
    assert successes > 200


def layout(shape, source, target=None, offset=0):
    strides = {"source_strides_bytes": source, "target_strides_bytes": target or source}
    return {"source_offset": offset, "target_offset": 0, "element_bytes": 4, "shape": shape, **strides}


def dense(name, shape, left, right, offset=0):
    sides = {"left_allocation": name, "right_allocation": f"6:global{len(name)}:{name}", "right_offset": offset}
    strides = {"left_strides_bytes": left, "right_strides_bytes": right}
    return {"kind": "dense_tensor", "element_bytes": 4, "shape": shape, "left_offset": 0, **sides, **strides}


def binding():
    """`x` is stored transposed, with padding, after 8 bytes. The first output is stored transposed too."""
    return {
        "left_inputs": {"allocations": {"mine": "data"}, "layouts": {"mine": layout([6], [4])}},
        "right_inputs": {
            "allocations": {"6:global1:x": "data"},
            "layouts": {"6:global1:x": layout([2, 3], [4, 16], [12, 4], offset=8)},
        },
        "outputs": {
            "kind": "dense_tensors",
            "tensors": [dense("y", [2, 3], [12, 4], [4, 8]), dense("z", [2], [4], [4], offset=16)],
        },
        "reference": {
            "arguments": [
                {"name": "x", "allocation": "mine", "dtype": "float32"},
                {"name": "scale", "parameter": "scale"},
                {"name": "rows", "value": {"input": "/launch/grid_dim/0"}},
            ]
        },
    }


BOUND = "def reference(x, scale, rows):\n    return x.view(rows, -1) * scale, x.view(rows, -1).sum(1)"
SCALE = [{"parameter": "scale", "type": "f32", "value": 0.5}]


def test_a_written_binding_follows_layouts_scalars_and_pointers(tmp_path):
    claim = claim_of(tmp_path, BOUND, pointers("x", "y", "z"), binding=binding(), arguments=SCALE)
    assert (claim.inputs["x"].view.offset, claim.inputs["x"].span) == (8, 10)
    evaluator = Staged(claim, [[1, 4, None, None, 2, 5, None, None, 3, 6]])
    assert evaluator.memory(claim.outputs[0]) == {0: 0.5, 8: 1, 16: 1.5, 4: 2, 12: 2.5, 20: 3}
    assert evaluator.memory(claim.outputs[1]) == {16: 6, 20: 15}
    assert not claim.doubts


def test_a_float_without_a_value_is_an_input(tmp_path):
    claim = claim_of(tmp_path, BOUND, pointers("x", "y", "z"), binding=binding())
    assert (claim.inputs["scale"].dtype, claim.inputs["scale"].shape) == ("f32", ())


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("reference", None, "$.reference: expected `object`"),
        ("output_value_semantics", "bits", "$.output_value_semantics"),
        ("reference/arguments/0/dtype", "float16", "have 4 bytes, but the `dtype` has 2"),
        ("reference/arguments/0/dtype", "real", "$.reference.arguments[0].dtype: expected one of"),
        ("reference/arguments/0/allocation", "other", "`other` is not in $.left_inputs.allocations"),
        ("reference/arguments/0/shape", [7], "the left layout of `mine` does not hold"),
        ("reference/arguments/0/value", 1, "exactly one of"),
        ("reference/arguments/1/name", "x", "`x` is given twice"),
        ("reference/arguments/1/name", "scales", "no parameter `scales`"),
        ("reference/arguments/1/parameter", 9, "no parameter `9`"),
        ("reference/arguments/1/parameter", 0, "gives that field no value"),
        ("reference/arguments/2/value", {"input": "/launch/grid_dim/3"}, "leads to nothing"),
        ("right_inputs/allocations", {"6:global1:w": "data"}, "no object `w`"),
        ("right_inputs/layouts", {}, "`6:global1:x` has no layout"),
        ("right_inputs/layouts/6:global1:x/shape", [2, 2], "the right layout"),
        ("right_inputs/layouts/6:global1:x/shape", [6], "2 strides for the shape [6]"),
        ("right_inputs/layouts/6:global1:x/source_offset", 12, "ends at byte 52, but `x` has 48"),
        ("right_inputs/layouts/6:global1:x/source_strides_bytes", [4, 10], "not multiples"),
        ("outputs", dense("y", [2, 3], [12, 4], [12, 4]), "returns 2 tensors, but the binding has 1"),
        ("outputs/tensors/0/shape", [3, 2], "output 0 has the shape [3, 2] in the binding"),
        ("outputs/tensors/0/right_strides_bytes", [4, 4], "elements overlap"),
        ("outputs/tensors/0/left_strides_bytes", [16, 4], "not a part of a tensor"),
    ],
)
def test_a_mistake_in_a_binding_is_named(tmp_path, path, value, words):
    holder = document = binding()
    *keys, last = (int(key) if key.isdigit() else key for key in path.split("/"))
    for key in keys:
        holder = holder[key]
    holder[last] = value
    with pytest.raises(Unbound) as raised:
        claim_of(tmp_path, BOUND, pointers(x=48, y=24, z=24), binding=document, arguments=SCALE)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("source", "sizes", "args", "words"),
    [
        ("x): return x", {}, {}, "add --arg 'x=f32[SHAPE]'"),
        ("z): return z", {}, {}, "no object or scalar of input.json has that name"),
        ("x): return x.t()", {"x": 24, "y": 24}, {}, "give each with --arg 'x=TYPE[SHAPE]'"),
        ("x): return x.sum(1)", {"x": 24, "y": 8}, {}, "give each with --arg 'x=TYPE[SHAPE]'"),
        ("x): return x", {"x": 24, "y": 28}, {}, "is f32[6], but `y` has 28 bytes"),
        ("x): return x", {"x": 24, "y": 24}, {"x": "f32[7]"}, "ends at byte 28"),
        ("x): return x", {}, {"x": "f32[N]"}, "`N` must be a number"),
        ("x): return x", {}, {"x": "f32[2]", "y": "f32[3]"}, "is f32[2], but `y` is f32[3]"),
        ("x): return x", {}, {"x": "f32[2]", "w": "f32[2]"}, "`w` is neither"),
        ("x): return x, x", {}, {"x": "f32[2]"}, "returns 2 tensors, but the kernel seems to write `y`"),
        ("x): return x.half()", {}, {"x": "f32[2]"}, "is f16[2], but the kernel seems to store f32"),
        ("x): return x.mul_(2) + 1", {}, {"x": "f32[2]"}, "changes `x` and returns something else"),
        ("x, y): return x", {"z": 8}, {"x": "f32[2]", "y": "f32[2]"}, "writes its input `y`, and not `z`"),
        ("x): pass", {}, {"x": "f32[2]"}, "returns no tensor"),
        ("x): return torch.empty_like(x)", {}, {"x": "f32[2]"}, "uninitialised"),
        ("x): return x.sort().values", {}, {"x": "f32[2]"}, "r.py:4: the reference cannot be traced: `sort`"),
        ("x): return 1 / 0", {}, {"x": "f32[2]"}, "ZeroDivisionError"),
        ("x: return", {}, {}, "SyntaxError"),
    ],
)
def test_what_cannot_be_derived_is_asked_for(tmp_path, source, sizes, args, words):
    with pytest.raises(Unbound) as raised:
        claim_of(tmp_path, f"def reference({source}", pointers("x", "y", **sizes), args=args)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("result", "is_sure"),
    [
        ("F.silu(x) * scale", True),
        ("x.view(2, 3).softmax(1)", True),
        ("(2 * x).softmax(-1)", False),
        ("x.flip(0)", False),
    ],
)
def test_a_guessed_shape_that_matters_is_doubted(tmp_path, result, is_sure):
    claim = claim_of(tmp_path, f"def reference(x, scale): return {result}", pointers(x=24, y=24), arguments=SCALE)
    assert (claim.inputs["x"].shape, not claim.doubts) == ((6,), is_sure)


def test_a_changed_argument_that_is_no_output_is_listed(tmp_path):
    claim = claim_of(tmp_path, "def reference(x): return x.mul_(2)", pointers(x=24, y=24))
    assert claim.caveats == ["The reference also changes `x`, which is not compared."]


def vector(register, count):
    return "{" + ", ".join(f"{register}{k}" for k in range(count)) + "}"


MMA = f"mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {vector('%f', 4)}, {vector('%r', 4)}, {vector('%r', 2)}, "
WGMMA = f"wgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {vector('%f', 4)}, %d1, %d2, "
TCGEN = "tcgen05.mma.cta_group::1.kind::f16 [%r1], %d1, %d2, %r2, "


@pytest.mark.parametrize(
    ("instruction", "detail"),
    [
        (MMA + vector("%f", 4), 'Detail.product 16 "f16" "f16"'),
        (MMA + "{0f3F800000, %f1, %f1, %f1}", "Detail.product"),
        (MMA + "{1.0, %f1, %f1, %f1}", None),
        (MMA.replace("k16", "k8") + vector("%f", 4), None),
        (MMA.replace("f32", "f16") + vector("%f", 4), None),
        (MMA.replace("mma", "mma.sp") + vector("%f", 4) + ", %r1, 0", None),
        ("ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%r1}, [%r2]", "Detail.matrix true"),
        ("ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8 {%r1, %r3}, [%r2]", None),
        (WGMMA + "0, 1, 1, 0, 1", 'Detail.group "bf16" "bf16" (Condition.mk (Operand.constant 0) false)'),
        (WGMMA + "%p1, 1, -1, 0, 0", None),
        (TCGEN + "!%p1", ") true)"),
        (TCGEN + vector("%r", 4) + ", 1", "Detail.tensor (Condition.mk (Operand.constant 1) false)"),
        (TCGEN + "%p1, 2", None),
    ],
)
def test_an_instruction_has_a_detail_only_if_it_is_true(instruction, detail):
    found = [render(each) for each in details(lower(instruction + ";"))]
    assert len(found) == (detail is not None)
    assert detail is None or detail in found[0]


@pytest.mark.parametrize("change", [{}, {"oob_fill": "nan"}, {"element_type": "tf32"}, {"swizzle": "128B_atom32B"}])
def test_a_box_has_a_detail_only_with_plain_maps(change):
    plain = {"parameter": "blob", "object": "a", "element_type": "f32", "global_shape": [64], "box_shape": [32]}
    plain |= {"element_strides": [1], "swizzle": "none", "interleave": "none", "oob_fill": "zero"}
    copy = "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%d1, {0}], [%r1];"
    body = copy + copy.replace("cp.", "cp.reduce.").replace(".bulk_group", ".add.bulk_group")
    assert len(list(details(lower(body, given={"tma_descriptors": [plain | change]})))) == (not change)


@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ("", "", ["residue", "powerOfTwo"]),
        ("fma.rm", "fma.rz", []),
        ("cvt.sat", "cvt.rni", []),
        ("0f437C0000", "0f43FC0000", []),
        ("mov.f32 %f5", "mov.f32 %f5, %f1; @%p1 mov.f32 %f5", []),
        ("%r2, 23", "%r2, 22", ["residue"]),
        ("0f32A57060", "0fB2A57060", ["powerOfTwo"]),
        ("%f12, %f1,", "%f12, %f3,", ["powerOfTwo"]),
        ("mov.f32 %f11", "neg.f32 %f1, %f1; mov.f32 %f11", ["powerOfTwo"]),
    ],
)
def test_a_part_of_expf_is_found_only_with_all_that_leads_to_it(old, new, parts):
    assert [each.args[1].head for each in details(lower(EXPF.replace(old, new)))] == [
        f"Detail.{part}" for part in parts
    ]


def test_no_name_hides_an_operand_or_the_width_of_a_literal():
    two, three, half = code(lower("max.f32 %f1, %f2, %f3; max.f32 %f1, %f2, %f3, %f4; add.f16 %h1, %h2, 0f3F800000;"))[
        :3
    ]
    assert '"max.f32"' in two
    assert '"max.f32.3"' in three
    assert half.startswith("arbitrary")
