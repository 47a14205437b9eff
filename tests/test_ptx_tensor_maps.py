"""Tensor maps that a kernel builds, and the `contents` of input.json."""

import pytest
from ptx_snippets import lower
from warpproof.errors import InputError
from warpproof.schedules import questions

ZERO = "@%p1 st.shared.b32 [%r2], 0;"
FIELDS = [
    ("global_address", "b64", "%d1"),
    ("rank", "b32", "0"),
    ("box_dim", "b32", "0, 32"),
    ("global_dim", "b32", "0, %r5"),
    ("element_stride", "b32", "0, 1"),
    ("elemtype", "b32", "7"),
]
SYNC = "bar.warp.sync 0xffffffff;"
RELEASE = (
    "@%p1 tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%d2], [map], 128;"
)
ACQUIRE = "@%p1 fence.proxy.tensormap::generic.acquire.gpu [%d2], 128;"
STORE = "@%p3 cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%d2, {%r6}], [tile]; cp.async.bulk.commit_group;"
WAIT = "cp.async.bulk.wait_group 0;"
KERNEL = "\n".join(
    [
        ".shared .align 128 .b8 map[128]; .shared .align 128 .b8 tile[128];",
        "ld.param.u64 %d1, [x]; ld.param.u64 %d2, [scratch]; ld.param.u32 %r5, [n]; mov.u32 %r6, 0;",
        "mov.u32 %r1, %tid.x; mov.u32 %r3, map; mad.lo.u32 %r2, %r1, 4, %r3;",
        "setp.lt.u32 %p1, %r1, 32; setp.eq.u32 %p2, %r1, 0; setp.eq.u32 %p3, %r1, 32;",
        ZERO + SYNC,
        *(
            f"@%p2 tensormap.replace.tile.{name}.shared::cta.b1024.{type} [map], {value};"
            for name, type, value in FIELDS
        ),
        SYNC + RELEASE + ACQUIRE,
        "bar.sync 0;",
        STORE + WAIT,
    ]
)
"""The first warp builds a map of `n` floats at `x`, and the second stores a box of 32 through it."""


def lowered(body, n=20, **more):
    given = {
        "launch": {"grid_dim": [1, 1, 1], "block_dim": [64, 1, 1]},
        "declarations": [
            {"parameter": 0, "type": "pointer", "object": "x", "bytes": 80},
            {"parameter": 1, "type": "pointer", "object": "scratch", "bytes": 128},
        ],
        "arguments": [{"parameter": 2, "type": "u32", "value": n}],
    }
    return lower(body, given=given | more, parameters=".param .u64 x, .param .u64 scratch, .param .u32 n")


def complaint(body, **more):
    found = questions.complaint(lowered(body, **more).text(fence_reads=True), 600)
    return found and f"{found.trouble}: {found.message}"


def test_a_box_is_clipped_to_the_size_that_was_stored():
    assert complaint(KERNEL) is None
    assert complaint(KERNEL, n=21) == "fault: the access is out of bounds"


def test_each_thread_may_acquire_for_itself():
    assert complaint(KERNEL.replace(ACQUIRE, "").replace(STORE, ACQUIRE.removeprefix("@%p1") + STORE)) is None


REBUILD = "@%p2 tensormap.replace.tile.global_dim.global.b1024.b32 [%d2], 0, 8;"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (ACQUIRE, "", "no fence.proxy.tensormap has acquired"),
        ("bar.sync 0;", f"{SYNC} {REBUILD} bar.sync 0;", "no fence.proxy.tensormap has acquired"),
        (SYNC + RELEASE, RELEASE, "race"),
        (STORE, f"{STORE} bar.sync 0; {REBUILD}", "race"),
        (ZERO, "", "unknown_operand"),
        (SYNC + RELEASE, f"@%p2 st.shared.b32 [map+40], 8; {SYNC} {RELEASE}", "did not build from zeros"),
        ("[map], %d1;", "[map], 8;", "multiples of 16"),
        ("0, 32;", "0, 512;", "out of range"),
        ("[map], 7;", "[map], 13;", "smaller than a byte"),
    ],
)
def test_a_map_that_is_built_wrongly_is_not_accepted(old, new, expected):
    assert old in KERNEL and expected in complaint(KERNEL.replace(old, new))


COPIED_INDEX = """
.shared .align 16 .b8 slot[256]; ld.param.u64 %d1, [x]; ld.param.u64 %d2, [scratch];
mov.u32 %r1, %tid.x; mov.u32 %r3, slot; mad.lo.u32 %r2, %r1, 4, %r3;
cp.async.ca.shared.global [%r2], [%d2+4], 4; cp.async.wait_all; ld.shared.u32 %r4, [%r2];
mad.wide.s32 %d3, %r4, 4, %d1; ld.global.u32 %r5, [%d3+4];
"""


def contents(*values, offset=4):
    return {"object": "scratch", "element_type": "s32", "values": values, "byte_offset": offset}


def test_contents_pass_through_cp_async():
    assert complaint(COPIED_INDEX, contents=[contents(-1)]) is None
    assert complaint(COPIED_INDEX, contents=[contents(-2)]) == "fault: the access is out of bounds"
    assert complaint(COPIED_INDEX.replace("cp.async.wait_all;", ""), contents=[contents(-1)]) is not None


def test_a_read_only_object_may_not_be_written():
    assert complaint(KERNEL, read_only_objects=["x"]) == "fault: the write is to read-only memory"


@pytest.mark.parametrize(
    ("runs", "message"),
    [
        ([contents(1, 2), contents(3, offset=8)], r"overlaps \$.contents\[0\]"),
        ([contents(1, offset=126)], "ends past the 128 bytes"),
        ([contents(2**31)], "does not fit in s32"),
        ([contents(1) | {"object": "scrach"}], "did you mean `scratch`"),
    ],
)
def test_bad_contents(runs, message):
    with pytest.raises(InputError, match=message):
        lowered(COPIED_INDEX, contents=runs)
