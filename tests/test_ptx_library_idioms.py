"""What library kernels do: branch on a float argument, repeat a bulk store, free a stage in another block."""

import itertools
import math
import operator
import struct
import time

import pytest
from ptx_snippets import lower
from warpproof.report.stages import Stages
from warpproof.schedules.answers import Object
from warpproof.schedules.questions import complaint, replay
from warpproof.schedules.verdict import decide

OUT = {"parameter": 0, "type": "pointer", "object": "x", "bytes": 1 << 14}
RELATIONS = [
    *(name + unordered for name in ("eq", "ne", "lt", "le", "gt", "ge") for unordered in ("", "u")),
    "num",
    "nan",
]


def compares(relation, a, b):
    if math.isnan(a) or math.isnan(b):
        return relation == "nan" or relation.endswith("u")
    return relation == "num" if relation in ("num", "nan") else getattr(operator, relation[:2])(a, b)


@pytest.mark.parametrize(
    ("type", "code", "register", "tiny"),
    [("f16", "e", "%h", 6e-8), ("f32", "f", "%f", 1e-45), ("ftz.f32", "f", "%f", 1e-45), ("f64", "d", "%g", 5e-324)],
)
def test_float_arguments_compare_as_on_the_host(type, code, register, tiny):
    values, size = [0.0, -0.0, -2.5, 1.0, tiny, -math.inf, math.inf, math.nan], struct.calcsize(code)
    pairs = list(itertools.product(range(len(values)), repeat=2))
    lines = ["ld.param.u64 %d1, [x];"]
    lines += [f"ld.param.b{8 * size} {register}{at}, [blob+{size * at}];" for at in range(len(values))]
    cases = [(relation, a, b) for index, (a, b) in enumerate(pairs) for relation in RELATIONS[index % 3 :: 3]]
    for at, (relation, a, b) in enumerate(cases):
        test = f"setp.{relation}.{type} %p1, {register}{a}, {register}{b};"
        lines.append(f"{test} selp.u32 %r1, 1, 0, %p1; st.global.u8 [%d1+{at}], %r1;")
    bits = [int.from_bytes(struct.pack(code, value), "little") for value in values]
    arguments = [{"parameter": 2, "offset": size * at, "type": f"u{8 * size}", "value": b} for at, b in enumerate(bits)]
    launch = {"grid_dim": [1, 1, 1], "block_dim": [1, 1, 1]}
    lowered = lower("\n".join(lines), given={"launch": launch, "declarations": [OUT], "arguments": arguments})
    [results] = replay(lowered.text(), [0], dumped=[(Object("global", 0), 0, len(cases))], seconds=600).memory
    read = [0.0 if "ftz" in type and value == tiny else value for value in values]
    assert list(results) == [compares(relation, read[a], read[b]) for relation, a, b in cases]


@pytest.fixture
def verdict(tmp_path):
    def of(body, *, overrides=None, launch=None, **given):
        shape = {"grid_dim": [1, 1, 1], "block_dim": [32, 1, 1]} | (launch or {})
        given = {"launch": shape, "declarations": [OUT], **given}
        start = "ld.param.u64 %d1, [x]; mov.u32 %r1, %tid.x; setp.eq.u32 %p1, %r1, 0; mov.u32 %r2, tile;\n"
        lowered = lower(start + body, given=given, overrides=overrides, before=".shared .align 128 .b8 tile[512];")
        return decide("k", lowered, file=tmp_path / "K.lean", deadline=time.monotonic() + 600, stages=Stages())[0]

    return of


def test_a_float_argument_may_decide_on_a_barrier(verdict):
    body = """ld.param.f32 %f1, [blob]; setp.neu.f32 %p2, %f1, 0f00000000;
        @%p1 st.shared.u32 [tile], 1; @%p2 bar.sync 0; ld.shared.u32 %r3, [tile];"""
    for beta, status in ((0.5, "proved"), (-0.0, "refuted")):
        assert verdict(body, arguments=[{"parameter": 2, "type": "f32", "value": beta}]).status == status


STORE = "cp.async.bulk.global.shared::cta.bulk_group [%d1], [%r2], 16; cp.async.bulk.commit_group;\n"


def test_lanes_may_repeat_a_bulk_store(verdict):
    body = STORE + "cp.async.bulk.wait_group 0; bar.sync 0; @%p1 st.global.u32 [%d1], 1;"
    result = verdict(body)
    assert result.status == "proved" and "repeat a bulk store" in result.assumptions[-1]
    assert verdict(body, overrides={"duplicate_tma_store_benign": False}).status == "refuted"


@pytest.mark.parametrize(
    "body",
    [
        STORE
        + "@%p1 cp.async.bulk.wait_group.read 0; bar.sync 0; @%p1 st.shared.u32 [tile], 1; cp.async.bulk.wait_group 0;",
        STORE + "@%p1 cp.async.bulk.wait_group 0; @%p1 st.global.u32 [%d1], 1; cp.async.bulk.wait_group 0;",
        "mad.lo.u32 %r2, %r1, 16, %r2;" + STORE + "cp.async.bulk.wait_group 0;",
        STORE + STORE + "cp.async.bulk.wait_group 0;",
    ],
    ids=["source reused", "destination rewritten", "other sources", "two stores"],
)
def test_a_repeated_store_hides_no_other_race(verdict, body):
    assert verdict(body).status != "proved"


RING = """mov.u32 %r3, %cluster_ctarank; setp.eq.u32 %p2, %r3, 0; mov.u32 %r4, bar;
    mbarrier.init.shared.b64 [bar], 1; mbarrier.init.shared.b64 [bar+8], 1;
    barrier.cluster.arrive; barrier.cluster.wait;
    @!%p2 bra consumer;
    mapa.shared::cluster.u32 %r5, %r2, 1; mapa.shared::cluster.u32 %r6, %r4, 1;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%r5], [%d1], 16, [%r6];
    empty: mbarrier.try_wait.parity.shared.b64 %p3, [bar+8], 0; @!%p3 bra empty;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%r5], [%d1], 16, [%r6];
    bra done;
    consumer: mbarrier.arrive.expect_tx.shared.b64 _, [bar], 16;
    first: mbarrier.try_wait.parity.shared.b64 %p3, [bar], 0; @!%p3 bra first;
    mapa.shared::cluster.u32 %r6, %r4, 0; mbarrier.arrive.shared::cluster.b64 _, [%r6+8];
    mbarrier.arrive.expect_tx.shared.b64 _, [bar], 16;
    second: mbarrier.try_wait.parity.shared.b64 %p3, [bar], 1; @!%p3 bra second;
    done: barrier.cluster.arrive; barrier.cluster.wait;"""


def test_a_narrow_arrival_may_free_a_stage_of_another_block(verdict):
    launch = {"grid_dim": [2, 1, 1], "block_dim": [1, 1, 1], "cluster_dim": [2, 1, 1]}
    result = verdict(RING, launch=launch)
    assert result.status == "proved" and "releases to other blocks too" in result.assumptions[-1]
    # The checker stops before it meets the stage, and a replay must not then call that a race.
    early = "ld.global.u32 %r9, [%d1+64]; setp.eq.u32 %p8, %r9, 0; @%p8 bar.sync 0;\n"
    assert verdict(early + RING, launch=launch).status == "inconclusive"


STEERED = "ld.global.u32 %r9, [%d1]; setp.eq.u32 %p8, %r9, 0;"


@pytest.mark.parametrize(
    ("body", "switch", "listed"),
    [
        (f"{STEERED} @%p8 bra D;\nbar.sync 0; D: ret;", "representative_branches", "is never taken"),
        (f"L: bar.sync 0; {STEERED} @!%p8 bra L;", "bounded_computation_loops", "stays in its loop 3 times"),
    ],
)
def test_a_switch_decides_what_data_would(verdict, body, switch, listed):
    result = verdict(body, overrides={switch: True})
    assert result.status == "proved" and listed in result.assumptions[-1]


def test_a_decided_branch_hides_no_fault_and_invents_none(verdict):
    switches = {"representative_branches": True}
    racy = "st.shared.u32 [tile], %r1;"
    assert verdict(f"{STEERED} @%p8 bra D;\nbar.sync 0; D: ret;").status == "inconclusive"
    assert verdict(f"{STEERED} @%p8 bra D;\nbar.sync 0; ret; D: {racy}", overrides=switches).status == "refuted"
    never = "ld.global.u32 %r9, [%d1]; mul.lo.u32 %r8, %r9, %r9; setp.ne.u32 %p8, %r8, 2;"
    assert verdict(f"{never} @%p8 bra D;\nbar.sync 0; {racy} D: ret;", overrides=switches).status == "inconclusive"


@pytest.mark.parametrize(
    ("between", "hint"),
    [
        ("shfl.sync.bfly.b32 %r4, %r1, 1, 31, -1;", "no barrier orders"),
        ("barrier.cluster.arrive.relaxed; barrier.cluster.wait;", "only a relaxed signal"),
    ],
)
def test_a_shuffle_is_not_called_a_relaxed_signal(verdict, between, hint):
    [finding] = verdict(f"@%p1 st.shared.u32 [tile], 1;\n{between}\nld.shared.u32 %r3, [tile];").findings
    assert finding.hint.startswith(hint)


@pytest.mark.parametrize(("mask", "trouble"), [(8191, None), (-1, "unbounded_loop")])
def test_a_loop_on_data_with_two_exits_is_followed_to_its_bound(mask, trouble):
    body = f"""ld.param.u64 %d1, [x]; ld.global.u32 %r3, [%d1]; and.b32 %r3, %r3, {mask}; mov.u32 %r4, 0;
        L: ld.global.u32 %r5, [%d1+4]; setp.eq.u32 %p2, %r5, %r4; @%p2 bra found;
        add.u32 %r4, %r4, 1; setp.lt.u32 %p3, %r4, %r3; @%p3 bra L;
        mov.u32 %r4, 0; found: ret;"""
    found = complaint(lower(body, given={"launch": {"block_dim": [1, 1, 1]}, "declarations": [OUT]}).text())
    assert (found and found.trouble) == trouble


LARGE = """ld.param.u64 %d1, [x]; ld.global.f32 %f1, [%d1]; abs.f32 %f2, %f1;
    setp.ltu.f32 %p1, %f2, 0f40000000; @%p1 bra D;
    S: mov.b32 %r1, %f1; shr.u32 %r2, %r1, 23; and.b32 %r3, %r2, 224; add.s32 %r4, %r3, -128; shr.u32 %r5, %r4, 3;
    mov.u32 %r6, bar; add.u32 %r6, %r6, %r5; ld.shared.u32 %r7, [%r6]; D: ret;"""


@pytest.mark.parametrize(
    ("old", "new", "is_accepted"),
    [
        ("", "", True),
        ("setp.ltu.f32 %p1, %f2, 0f40000000; @", "setp.ge.f32 %p1, %f2, 0f40000000; @!", True),
        ("0f40000000", "0f3FFFFFFF", False),
        ("0f40000000", "0fC0000000", False),
        ("@%p1", "@!%p1", False),
        ("setp.ltu", "setp.gtu", False),
        ("setp.ltu.f32 %p1", "setp.ltu.f32 %p2|%p1", False),
        ("abs.f32 %f2, %f1;", "abs.f32 %f2, %f1; ld.global.f32 %f1, [%d1+4];", False),
        ("S:", "S: ld.global.f32 %f1, [%d1+4];", False),
        ("abs.f32", "setp.eq.f32 %p2, %f1, 0f00000000; @%p2 bra S; abs.f32", False),
        ("D: ret;", "ld.global.f32 %f1, [%d1+4]; @!%p3 bra D; mov.pred %p3, 0; bra S; D: ret;", False),
        ("23;", "22;", False),
    ],
)
def test_the_exponent_of_a_large_float_is_bounded_only_behind_its_test(old, new, is_accepted):
    found = complaint(lower(LARGE.replace(old, new), given={"declarations": [OUT]}).text())
    assert (found and found.kind) == (None if is_accepted else "bounds")
