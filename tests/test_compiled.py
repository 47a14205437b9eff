"""`check --ptx`: the launch descriptions that it derives, and its verdicts."""

import json
import time
from pathlib import Path

import pytest
import warpproof
from warpproof.compiled import compile_launches
from warpproof.compiled.given import read_given
from warpproof.errors import InputError
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.run.targets import entries_of

FILE = Path(__file__).parent / "kernels/compiled.py"
GATHER = {"x": "f32[V]", "ids": "i32[N]"}
IN_RANGE = ("0 <= ids[i] < V",)


def line_of(text):
    return next(number for number, line in enumerate(FILE.read_text().splitlines(), start=1) if text in line)


def compiled(function, args, ptx="sm_80", **more):
    return compile_launches(
        Entry(name="k", target=f"{FILE}:{function}", args=args, ptx=ptx, **more), time.monotonic() + 600
    )


def described(*args, **more):
    compilation = compiled(*args, **more)
    assert not compilation.gaps
    return [json.loads(launch.input) for launch in compilation.launches]


def known(launch):
    return {run["object"]: run["values"] for run in launch.get("contents", [])}


@pytest.fixture
def check(workspace):
    def result(function, args, ptx="sm_90a", **more):
        return warpproof.check(f"{FILE}:{function}", args=args, ptx=ptx, timeout=600, cache=False, **more).results[0]

    return result


def test_contents_outlast_only_launches_that_cannot_write_them():
    given = {"at": {"V": 9, "N": 3}, "contents": {"ids": [8, 0, 4]}}
    first, second = described("gather_after_reading", GATHER, **given)
    assert known(second) == {"ids": [8, 0, 4]} and first["read_only_objects"] == ["ids"]
    first, second = described("gather_after_writing", GATHER, **given)
    assert known(first) == {"ids": [8, 0, 4]} and "read_only_objects" not in first
    assert known(second) == {} and "`ids` is computed" in second["preconditions"][0]
    assert [each["byte_offset"] for each in first["declarations"]] == [4, 4]


def test_indices_that_pytorch_computes_have_their_values():
    args, at = {"x": "f32[V]", "lens": "i32[B]"}, {"V": 9, "B": 4}
    [launch] = described("gather_starts", args, at=at, contents={"lens": [2, 0, 3, 1]})
    assert list(known(launch).values()) == [[0, 2, 5, 0, 1]]
    assert "reads back from the GPU" in compiled("gather_starts", args, at=at).gaps[0].message


def test_host_descriptors_are_maps_on_hopper_and_pointers_on_ampere():
    [hopper] = described("tiles", {"x": "f32[M,32]"}, "sm_90a", at={"M": 20})
    source = hopper["tma_descriptors"][0]
    assert (source["object"], source["bytes"], source["global_shape"]) == ("x", 2560, [32, 20])
    assert (source["global_strides_bytes"], source["box_shape"], source["swizzle"]) == ([128], [32, 16], "128B")
    [ampere] = described("tiles", {"x": "f32[M,32]"}, at={"M": 20})
    assert "tma_descriptors" not in ampere and ampere["declarations"][0]["object"] == "x"


def test_every_configuration_is_proved_and_kept(check, workspace):
    result = check("add_rows", {"x": "f32[2,N]"}, assume="N <= 32", at={"N": 19}, out="out")
    assert result.status == "proved" and result.all_shapes
    assert set(result.checks) == {"bounds", "race", "synchronization", "lifetime"}
    assert [each.constants["num_warps"] for each in result.compiled] == [1, 2]
    assert any("discards it" in sentence for sentence in result.assumptions)
    assert all(Path(theorem.file).is_file() for theorem in result.theorems)
    kept = entries_of(str(Path(result.compiled[0].ptx).with_name("suite.toml")))
    assert [str(each.resolve(each.input)) for each in kept] == [each.input for each in result.compiled]


def test_a_race_inside_one_program_points_at_python(check):
    result = check("shift", {"x": "f32[65]"}, "sm_80")
    assert (result.status, result.checks["race"]) == ("refuted", "refuted")
    [finding] = result.findings
    assert (finding.location.file, finding.location.line) == (str(FILE), line_of("x + lanes + 1"))


def test_replicas_that_differ_in_rounding_are_an_assumption(check):
    result = check("dot", {"x": "f32[64]", "y": "f32[64]"})
    assert result.status == "proved" and any("differ in rounding" in each for each in result.assumptions)
    given = json.loads(Path(result.compiled[0].input).read_text())
    Path("strict.json").write_text(json.dumps(given | {"replicated_layouts": False}))
    assert warpproof.check(result.compiled[0].ptx, input="strict.json", timeout=600).results[0].status != "proved"


def test_assumptions_bound_contents_that_are_not_given(check):
    assert check("gather", GATHER, assume=IN_RANGE, at="V=9,N=3").status == "proved"


def test_a_map_built_on_the_device_has_the_sizes_that_the_kernel_stored(check):
    result = check("own_tiles", {"x": "f32[20,32]", "extra": 1})
    assert [each.status for each in result.compiled] == ["refuted"]
    assert {finding.kind for finding in result.findings} == {"bounds"}


def test_gluon_is_proved_at_one_shape_and_says_so(check):
    result = check("staged", {"x": "f32[M,32]"}, at={"M": 5})
    assert (result.status, result.all_shapes, result.inputs) == ("proved", False, [])
    assert "every other shape" in result.unchecked[0]
    finding = check("staged", {"x": "f32[M,32]", "waits": False}, at={"M": 5}).findings[0]
    lines = {finding.location.line, finding.related[0].location.line}
    assert finding.kind == "race" and lines == {line_of("tma.async_load"), line_of("tile.load")}
    assert finding.counterexample.dims == {"M": 5}


def test_a_shape_that_the_launcher_rejects_is_an_error():
    with pytest.raises(InputError, match="on the A100, the launcher raises AssertionError: TMA needs Hopper"):
        compiled("staged", {"x": "f32[5,32]"})


def given(at, contents, assume=(), args=GATHER):
    [entry] = entries_of("k.py:k", ptx="sm_80", at=at, contents=contents)
    return read_given(entry, read_scope(read_arguments(args), assume, 2**30))


@pytest.mark.parametrize(
    ("at", "contents", "assume", "message"),
    [
        ("V=9", None, (), "no value is given for N; add --at V=9,N=..."),
        ("V=9,N=3,n=1", None, (), "`n` is not a dimension.*did you mean `N`"),
        ("V=9,N=0", None, (), "breaks the assumption 1 <= N"),
        ("V=9,N=3", None, ("N % 2 == 0",), "--at V=9,N=3 breaks the assumption 'N % 2 == 0'"),
        ("V=9,N", None, (), "expected NAME=INTEGER"),
        ("V=9,V=9", None, (), "`V` is given twice"),
        ("V=9,N=3", {"ids": [0, 9, 0]}, IN_RANGE, "with 9 at element 1 of `ids`"),
        ("V=9,N=3", {"ids": [4, 1, 4]}, ("distinct(ids)",), "breaks the assumption 'distinct"),
        ("V=9,N=3", {"ids": [0, 2, 1]}, ("ids[i] <= ids[i+1]",), "2 at element 1 of `ids`, 1 at element 2"),
        ("V=9,N=3", {"ids": [0, 2, 8]}, ("ids[N-1] == V",), "8 at element 2"),
        ("V=1,N=3", None, ("1 <= ids[i] < V",), "no contents satisfy"),
        ("V=9,N=3", {"ids": [0, 1]}, (), r"must have the shape \[3\]"),
        ("V=9,N=3", {"ids": [0, 1, 2**31]}, (), "which is no i32"),
        ("V=9,N=3", {"ids": [0, 1, 0.5]}, (), "which is no i32"),
        ("V=9,N=3", {"x": [0] * 9}, (), "holds floats"),
        ("V=9,N=3", {"id": [0]}, (), "did you mean `ids`"),
        ("V=9,N=3", "absent.json", (), "cannot read absent.json"),
    ],
)
def test_bad_shapes_and_contents(at, contents, assume, message):
    with pytest.raises(InputError, match=message):
        given(at, contents, assume)


def test_contents_of_views_and_ranges_of_tables():
    args = {"a": "i64[2,2] strides(4,1)", "b": "u32[2,W]"}
    read = given("W=3", {"a": [[-1, 2**40], [3, 4]]}, ("a[i,j] >= -1", "5 <= b[i,j] < 4 * W"), args)
    assert read.contents == {"a": {0: -1, 1: 2**40, 4: 3, 5: 4}}
    assert read.ranges == {"b": (5, 11)} and read.constrained == {"b"}


@pytest.mark.parametrize(
    ("target", "flags", "message"),
    [
        ("k.py:k", {"at": "N=1"}, "it is not given"),
        ("k.py:k", {"ptx": "sm_70"}, "--ptx takes sm_80, sm_90a, sm_100a"),
        ("k.ptx", {"ptx": "sm_80", "input": "k.json"}, "compiles a launcher"),
        ("suite.toml", {"ptx": "sm_80"}, "does not apply to a suite"),
    ],
)
def test_flags_that_do_not_fit(target, flags, message):
    with pytest.raises(InputError, match=message):
        entries_of(target, **flags)


def test_files_of_the_user_are_not_replaced(check, workspace):
    theirs = workspace / "out/Shift_sm_80/suite.toml"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("# mine")
    with pytest.raises(InputError, match="was not written by warpproof"):
        check("shift", {"x": "f32[65]"}, "sm_80", out="out")
    assert theirs.read_text() == "# mine"
