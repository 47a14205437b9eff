"""input.json: what it puts into the launch, and how it is refused."""

import json
import random
import re

import pytest
from ptx_snippets import FIRST_LINE, launch, lower, module, shorten
from warpproof.ptx.errors import BadInput, NotModelled, PtxError
from warpproof.ptx.load import lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input

X = {"parameter": 0, "type": "pointer", "object": "x"}
N = {"parameter": 1, "type": "u32", "value": 5}
MAP = {
    "parameter": 2,
    "offset": 128,
    "object": "t",
    "element_type": "f16",
    "base_byte_offset": 32,
    "global_shape": [320, 256],
    "box_shape": [64, 128],
    "global_strides_bytes": [640],
    "element_strides": [1, 1],
    "swizzle": "128B",
    "interleave": "none",
}
LOWER = {"object": "x", "element_type": "s32", "property": "lower_bound", "value": -1}
UPPER = LOWER | {"property": "upper_bound", "value": 9}
ELEMENT = {"operator": "gather", "symbol": "tensor_property:x:s32", "args": [8]}


def records(text, name):
    return [shorten(line.strip(" [],")) for line in text.splitlines() if f"({name}.mk" in line]


def allocation(lowered, name, **variant):
    """Address, size, alignment, whether it is writable, and the known bytes."""
    index = [each.name for each in lowered.objects].index(name)
    record = records(lowered.text(**variant), "Allocation")[index]
    address, size, alignment, writable = record.split()[2:6]
    runs = {int(at): bytes(json.loads(run)) for at, run in re.findall(r"\((\d+) (\[[\d, ]+\])\)", record)}
    return int(address), int(size), int(alignment), writable == "true", runs


def word(value):
    return value.to_bytes(8, "little")


def test_arguments():
    declarations = [{"parameter": "blob", "offset": at, "type": "s16", "name": "both"} for at in (0, 6)]
    arguments = [
        {"field": "both", "value": -2},
        {"parameter": 2, "offset": 8, "type": "f32", "value": 1},
        {"parameter": 2, "offset": 12, "type": "bool", "value": True},
        {"parameter": 2, "offset": 16, "type": "pointer", "value": None},
        {"parameter": 2, "offset": 24, "type": "u64", "value": 2**64 - 1},
    ]
    lowered = lower(given={"declarations": declarations, "arguments": arguments})
    expected = {0: b"\xfe\xff", 6: b"\xfe\xff", 8: b"\0\0\x80\x3f", 12: b"\1", 16: word(0), 24: b"\xff" * 8}
    assert allocation(lowered, "blob")[1:] == (256, 64, False, expected)


def test_sized_buffers_and_aliases():
    alias = {"parameter": 2, "type": "pointer", "object": "x", "byte_offset": 12}
    lowered = lower(given={"declarations": [X | {"bytes": 100, "alignment": 4}, alias]}, parameters=THREE)
    start, *rest = allocation(lowered, "x")
    assert rest == [100, 4, True, {}]
    assert start % 8 == 4
    assert allocation(lowered, "x", lower_bounds=False)[:2] == (start, 100)
    assert [allocation(lowered, name)[4] for name in "ac"] == [{0: word(start)}, {0: word(start + 12)}]
    assert "unchecked_sizes" not in [each.key for each in lowered.assumptions]


THREE = ".param .u64 a, .param .u64 b, .param .u64 c"


def test_unsized_buffers():
    lowered = lower(given={"declarations": [X]})
    buffer = lowered.objects[0]
    start, size, *_ = allocation(lowered, "x")
    below = buffer.origin(lower_bounds=False)
    assert (buffer.size, buffer.address, buffer.origin()) == (None, start, 0) and below > 2**32
    assert allocation(lowered, "x", lower_bounds=False)[:2] == (start - below, size + below)
    assert "`x`" in lowered.assumptions[0].text


def test_variants():
    assert lower().text().split()[-4:] == ["0", "false", "false", "false)"]
    assert lower().text(elected_lane=31, fence_reads=True).split()[-4:] == ["31", "true", "false", "false)"]
    assert lower().text(wide_releases=True).split()[-2:] == ["false", "true)"]


LOADS = "ld.param.u64 %d1, [a]; ld.param.u64 %d2, [b]; ld.param.u64 %d3, [c];"


@pytest.mark.parametrize(
    ("body", "pointers"),
    [
        ("ld.u32 %r1, [%d2];", [1]),
        ("cvta.to.global.u64 %d4, %d2; add.s64 %d5, %d1, %d4; ld.global.u32 %r1, [%d5];", [1]),
        ("shl.b64 %d4, %d1, 2; add.s64 %d5, %d4, %d3; st.u32 [%d5], 0;", [2]),
        ("mad.lo.s64 %d4, %d1, %d2, %d3; st.u32 [%d4], 0;", [2]),
        ("selp.b64 %d4, %d1, %d2, %p1; L: add.s64 %d4, %d4, 4; st.u32 [%d4], 0; @%p1 bra L;", [0, 1]),
        ("st.shared.u64 [bar], %d1;", []),
    ],
)
def test_undeclared_pointers(body, pointers):
    lowered = lower(LOADS + body, parameters=THREE)
    assert [each.name for each in lowered.objects if each.kind == "buffer"] == [f"input.arg{n}.0" for n in pointers]
    assert [each.parameter for each in lowered.unknown_scalars] == [n for n in range(3) if n not in pointers]
    assert ("inferred_pointers" in [each.key for each in lowered.assumptions]) == bool(pointers)


def test_fields_of_a_structure():
    body = "mov.b64 %d1, blob; add.s64 %d2, %d1, 16; ld.param.v2.u64 {%d3, %d4}, [%d2+16]; st.global.u64 [%d4], %d3;"
    lowered = lower(body)
    assert lowered.objects[0].name == "input.arg2.40"
    (scalar,) = lowered.unknown_scalars
    assert (scalar.name, scalar.offset, scalar.size, scalar.line) == ("blob", 32, 8, FIRST_LINE)


def test_tables():
    entries = [{"object": "y", "byte_offset": 16, "extent_bytes": 48}, None, {"object": "z"}]
    given = {
        "shape_arrays": [{"parameter": 0, "shapes": [[1, 2], [3, 258]]}],
        "pointer_arrays": [{"parameter": 1, "entries": entries}],
    }
    lowered = lower(given=given, parameters=THREE)
    assert allocation(lowered, "input.arg0.0")[1:] == (16, 256, False, {0: b"\1\0\0\0\2\0\0\0\3\0\0\0\2\1\0\0"})
    y, z = allocation(lowered, "y"), allocation(lowered, "z")
    assert allocation(lowered, "input.arg1.0")[1:] == (24, 256, False, {0: word(y[0] + 16) + word(0) + word(z[0])})
    assert [each.size for each in lowered.objects if each.name in "yz"] == [64, None]


def test_bounds():
    given = {
        "declarations": [X | {"bytes": 40}],
        "tensor_properties": [LOWER, UPPER, {"object": "x", "element_type": "s32", "property": "injective"}],
        "address_invariants": [
            {"term": ELEMENT, "lower_bound": 4, "multiple_of": 2},
            {"term": {"operator": "param", "symbol": "n"}, "lower_bound": 1, "upper_bound": 3},
            {"term": {"operator": "add", "operands": [1, ELEMENT]}, "upper_bound": 7},
            {"joint_injective": ["p", "q"]},
            {"gather": "p", "lower_bound": 0},
            {"distinct_allocations": ["x"]},
        ],
    }
    lowered = lower(given=given)
    expected = ["((global 0) 0 4 10 (-1) 10)", "((global 0) 8 4 1 4 5)", "((global 2) 0 4 1 1 2)"]
    assert records(lowered.text(), "Bound") == expected
    assert not allocation(lowered, "x")[3]
    assert [fact.split(":")[0] for fact in lowered.unused_facts] == [
        "$.tensor_properties[2]",
        *(f"$.address_invariants[{index}]" for index in (0, 2, 3, 4)),
    ]
    assert sum(each.key == "address_invariants" for each in lowered.assumptions) == 3


def test_bounds_that_might_contradict_are_not_used():
    """Otherwise no memory would satisfy the contract, and every kernel would be safe."""
    unsigned = LOWER | {"element_type": "u32", "value": 100}
    lowered = lower(given={"declarations": [X], "tensor_properties": [LOWER | {"value": 0}, UPPER, unsigned]})
    assert len(records(lowered.text(), "Bound")) == len(lowered.unused_facts) == 1
    given = {
        "declarations": [X],
        "arguments": [N],
        "shape_arrays": [{"parameter": 0, "shapes": [[50]]}],
        "tensor_properties": [UPPER],
        "address_invariants": [{"term": {"operator": "param", "symbol": "n"}, "lower_bound": 1, "upper_bound": 3}],
    }
    lowered = lower(given=given)
    assert (records(lowered.text(), "Bound"), len(lowered.unused_facts)) == ([], 2)


TRANSFER = "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%d1, {0, 0}], [%r1];"


def test_tensor_maps():
    other_dialect = {key: value for key, value in MAP.items() if key != "global_strides_bytes"}
    other_dialect |= {"rank": 2, "coordinate_strides_bytes": [2, 640], "oob_fill": "nan"}
    for descriptor in (MAP, other_dialect):
        lowered = lower(TRANSFER, given={"tma_descriptors": [descriptor, {"parameter": 2}]})
        address, base = 2**38 + allocation(lowered, "blob")[0] + 128, allocation(lowered, "t")[0] + 32
        assert records(lowered.text(), "TensorMap") == [f"({address} {base} 2 [320, 256] [2, 640] [64, 128] 128)"]
        assert lowered.omitted_maps == ("$.tma_descriptors[1].object is not given",)


@pytest.mark.parametrize("change", [{"interleave": "16B"}, {"element_strides": [1, 2]}, {"swizzle": None}])
def test_tensor_maps_that_are_not_modelled(change):
    given = {"tma_descriptors": [MAP | change]}
    assert len(lower(given=given).omitted_maps) == 1
    with pytest.raises(NotModelled, match=re.escape(f"$.tma_descriptors[0].{next(iter(change))}")):
        lower(TRANSFER, given=given)


def test_switches():
    cancel = "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%r1], [%r2];"
    given = {"assumptions": {"clc_always_fails": False, "order_independent_atomics": True}}
    with pytest.raises(NotModelled, match="clc_always_fails"):
        lower(cancel, given=given)
    lowered = lower(cancel + "elect.sync _|%p1, -1;", given=given, overrides={"clc_always_fails": True})
    assert lowered.switches["order_independent_atomics"] and lowered.elects
    assert [each.key for each in lowered.assumptions] == ["placement", "representative_election", "clc_always_fails"]


@pytest.mark.parametrize(
    ("given", "code", "path"),
    [
        ({"schema": "v2"}, "invalid_schema", "$.schema"),
        ({"lunch": 1}, "unknown_field", "$.lunch"),
        ({"launch": {"foo": 1}}, "unknown_field", "$.launch.foo"),
        ({"launch": {"grid_dim": [0, 1, 1]}}, "invalid_value", "$.launch.grid_dim[0]"),
        ({"launch": {"grid_dim": [True, 1, 1]}}, "invalid_type", "$.launch.grid_dim[0]"),
        ({"launch": {"grid_dim": [1, 1]}}, "invalid_value", "$.launch.grid_dim"),
        ({"launch": {"grid_dim": [1, 65536, 1]}}, "invalid_launch", "$.launch.grid_dim"),
        ({"launch": {"block_dim": [64, 32, 1]}}, "invalid_launch", "$.launch.block_dim"),
        ({"launch": {"cluster_dim": [4, 1, 1]}}, "invalid_launch", "$.launch.cluster_dim"),
        ({"entry": "q"}, "unknown_entry", "$.entry"),
        ({"declarations": [X | {"parameter": 3}]}, "unknown_parameter", "$.declarations[0].parameter"),
        ({"declarations": [X | {"parameter": "y"}]}, "unknown_parameter", "$.declarations[0].parameter"),
        ({"declarations": [X | {"parameter": 1}]}, "field_out_of_bounds", "$.declarations[0]"),
        ({"declarations": [X | {"type": "bf16"}]}, "invalid_scalar_type", "$.declarations[0].type"),
        ({"declarations": [X | {"type": "u64"}]}, "invalid_value", "$.declarations[0].object"),
        ({"declarations": [X | {"alignment": 12}]}, "invalid_value", "$.declarations[0].alignment"),
        ({"declarations": [X | {"bytes": 4, "byte_offset": 8}]}, "invalid_value", "$.declarations[0].byte_offset"),
        ({"declarations": [X, X]}, "conflicting_declaration", "$.declarations[1]"),
        (
            {"declarations": [X | {"bytes": 4}, X | {"parameter": 2, "bytes": 8}]},
            "conflicting_declaration",
            "$.declarations[1].bytes",
        ),
        ({"arguments": [N | {"type": "s32"}]}, "inconsistent_parameter_type", "$.arguments[0].type"),
        ({"arguments": [N | {"value": -1}]}, "invalid_value", "$.arguments[0].value"),
        ({"arguments": [N | {"value": 1.5}]}, "invalid_type", "$.arguments[0].value"),
        ({"arguments": [N | {"value": True}]}, "invalid_type", "$.arguments[0].value"),
        ({"arguments": [{"parameter": 2, "type": "f16", "value": 1e9}]}, "invalid_value", "$.arguments[0].value"),
        ({"arguments": [N, N]}, "duplicate_argument", "$.arguments[1]"),
        (
            {"arguments": [N | {"parameter": 2}, N | {"parameter": 2, "offset": 2}]},
            "conflicting_declaration",
            "$.arguments[1]",
        ),
        ({"arguments": [{"field": "q", "value": 1}]}, "unknown_argument_field", "$.arguments[0].field"),
        (
            {"arguments": [{"parameter": 0, "type": "pointer", "value": 4096}]},
            "physical_pointer_value",
            "$.arguments[0].value",
        ),
        (
            {"declarations": [X], "arguments": [{"parameter": 0, "type": "pointer", "value": None}]},
            "inconsistent_pointer_declaration",
            "$.arguments[0]",
        ),
        ({"shape_arrays": [{"parameter": 0, "shapes": [[1, 2], [3]]}]}, "invalid_shape_array", "$.shape_arrays[0]"),
        ({"shape_arrays": [{"parameter": 0, "shapes": [[2**31]]}]}, "invalid_value", "$.shape_arrays[0].shapes[0][0]"),
        ({"tma_descriptors": [MAP | {"offset": 192}]}, "field_out_of_bounds", "$.tma_descriptors[0]"),
        ({"tma_descriptors": [MAP | {"rank": 3}]}, "inconsistent_tma_descriptor", "$.tma_descriptors[0].global_shape"),
        (
            {"tma_descriptors": [MAP | {"box_shape": [128, 1]}]},
            "inconsistent_tma_descriptor",
            "$.tma_descriptors[0].box_shape",
        ),
        ({"tensor_properties": [LOWER]}, "invalid_value", "$.tensor_properties[0].object"),
        (
            {"declarations": [X], "tensor_properties": [LOWER | {"value": 10}, UPPER]},
            "invalid_value",
            "$.tensor_properties[1]",
        ),
        (
            {
                "declarations": [X],
                "tensor_properties": [UPPER],
                "address_invariants": [{"term": ELEMENT, "lower_bound": 10}],
            },
            "invalid_value",
            "$.address_invariants[0]",
        ),
        ({"address_invariants": [{"term": 1}]}, "invalid_value", "$.address_invariants[0]"),
        (
            {"address_invariants": [{"term": {"operator": "param"}, "lower_bound": 0}]},
            "invalid_value",
            "$.address_invariants[0].term",
        ),
        ({"assumptions": {"luck": True}}, "unknown_assumption", "$.assumptions.luck"),
        ({"assumptions": {"clc_always_fails": 1}}, "invalid_assumption_type", "$.assumptions.clc_always_fails"),
    ],
)
def test_bad_input(given, code, path):
    with pytest.raises(BadInput) as raised:
        lower(given=given)
    assert (raised.value.code, raised.value.path) == (code, path)
    assert str(raised.value).startswith(f"{path}: ")


@pytest.mark.parametrize(
    ("tuning", "shape"),
    [
        (".reqntid 16, 2", {}),
        (".maxntid 16, 1, 1", {}),
        (".explicitcluster", {}),
        (".reqnctapercluster 2, 1, 1", {"cluster_dim": [1, 1, 1]}),
        (".reqnctapercluster 4", {}),
        (".maxclusterrank 1", {"cluster_dim": [2, 1, 1]}),
    ],
)
def test_launches_that_the_driver_refuses(tuning, shape):
    with pytest.raises(BadInput) as raised:
        lower(tuning=tuning, given={"launch": shape})
    assert raised.value.code == "invalid_launch"


def test_launch_shape():
    assert lower(tuning=".maxntid 8, 4 .minnctapersm 1 .reqnctapercluster 2").shape.cluster == (2, 1, 1)
    with pytest.raises(BadInput, match="the entries are other, k") as raised:
        lower(before=".entry other() { ret; }")
    assert raised.value.code == "entry_required"


@pytest.mark.parametrize(("text", "line"), [("", 1), ('{\n"schema" 1}', 2), ('{\n\n"entry": "k"', 3)])
def test_broken_json(text, line):
    with pytest.raises(BadInput, match=f"^input.json:{line}: ") as raised:
        read_input(text, "input.json")
    assert raised.value.code == "invalid_configuration"


def test_damaged_inputs_get_a_message():
    """Each mutant is lowered or refused: nothing else is raised."""
    whole = launch(
        declarations=[X | {"bytes": 40, "alignment": 16, "byte_offset": 0}],
        arguments=[N, {"parameter": 2, "offset": 16, "type": "f64", "value": 0.5}],
        tma_descriptors=[MAP],
        shape_arrays=[{"parameter": 2, "shapes": [[1]]}],
        pointer_arrays=[
            {"parameter": 2, "offset": 8, "entries": [{"object": "y", "byte_offset": 0, "extent_bytes": 8}]}
        ],
        tensor_properties=[LOWER],
        address_invariants=[{"term": ELEMENT, "upper_bound": 3}],
    )
    kernel, generator = parse(module(TRANSFER), "k.ptx"), random.Random(0)
    values = [None, True, -1, 0, 2, 0.5, 2**62, 2**64, 10**400, "", "x", "pointer", [], [0], {}]
    refused = 0
    for _ in range(1500):
        given = holder = json.loads(json.dumps(whole))
        while True:
            key = generator.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or generator.random() < 0.1:
                break
            holder = holder[key]
        holder[key] = generator.choice(values)
        try:
            lower_launch(kernel, read_input(json.dumps(given), "input.json")).text()
        except PtxError:
            refused += 1
    assert 750 < refused < 1500
